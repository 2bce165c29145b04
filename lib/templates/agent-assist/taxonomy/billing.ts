import { group, leaf } from "./branches";

export const billing = group(
  "Billing",
  group(
    "Payments",
    leaf(
      "Charged twice",
      "One order shows as two charges.",
      `I was charged twice for the same order.
      There are two identical payments on my statement.
      You took the money two times.
      I see a duplicate charge on my credit card.
      Why was I double billed?
      My bank shows the same $45 going out twice.
      Hi, I think I paid twice, as the page froze and I clicked again.
      One purchase, two charges. Please refund the extra one.
      You debited my account again for an order I had already paid for.
      I have been overcharged: the amount was taken a second time.
      1 kettle 2 payments
      duvet came out my bank twise
      89.99 x2 for one side table??
      billed again for the rug i alredy paid
      pans showing double on my card
      46158 two debits same day same amount
      paid for mirror mon and u took it again weds
      2 pending charges, only bought one toaster
      I bought a single bookcase, yet my statement has $140 to you on two lines, one under the other.
      The page hung when I paid for the curtains so I refreshed. I have one order but both payments left.
      My banking app pinged two times for the floor lamp, a minute apart. Is one of them just a hold?
      I'm overdrawn because you helped yourselves to the price of the bar stools a second time.
      You took the money for the towels when I ordered, and then the same sum when they shipped.
      The air fryer was 70 pounds but I'm 140 down, in two equal lots. I'd like one of them back.
      Going through our joint account, I see the comforter on order 82046 has been paid for twice over.
      I have one nightstand and one confirmation email, so why are there a pair of matching charges?`,
    ),
    leaf(
      "Payment declined",
      "A payment does not go through.",
      `My card keeps getting declined at checkout.
      The payment failed and I can't complete my purchase.
      I get an error when I try to pay.
      My Visa was rejected although I have enough funds.
      The checkout page refuses my debit card.
      My payment won't go through.
      It says transaction unsuccessful every time I enter my card details.
      card wont work trying to buy kettle
      duvet in basket, pay button just errors
      declinded 3 times on a side table
      keeps saying cant authorise, want the rug
      tried 2 cards for the pans both no good
      bank code screen fails evry time, buying mirror
      says cvv invalid but its right, towels in cart
      wont take my money lol, just want a toaster
      I've been trying to buy the bookcase all evening and it throws me out at the very last step of paying.
      My bank says nothing is blocked at their end, yet your site won't accept my card for the curtains.
      I approve the floor lamp in my banking app and then your page says something went wrong.
      There's plenty in the account, so I don't see why $60 for a comforter keeps bouncing.
      I got an email that you couldn't collect the money for the bar stools on 57392. What do I do?
      The same card worked at the grocery store an hour ago, but not for your air fryer.
      Checkout insists my zip code doesn't match my card, so I can't finish buying the cutlery.
      Whenever I confirm the wine glasses, the wheel spins and it tells me to try a different card.`,
    ),
    leaf(
      "Payment methods",
      "The ways to pay.",
      `Do you accept PayPal or Apple Pay?
      Which payment methods can I use?
      Do you take American Express or Mastercard?
      Can I pay by bank transfer, in cash or in installments?
      Is Google Pay an option?
      What cards are accepted?
      Are there other ways to pay than by credit card?
      can i pay cash on the door for a kettle
      duvet on buy now pay later?
      split side table over 3 months poss?
      u take cheques? its for a rug
      prepaid card ok for the pans
      any finance on the bookcase
      can i use my phone wallet for towels
      do u do crypto, want the mirror
      I don't own a credit card. Is a debit one all right for buying the toaster?
      Four bar stools is a lot in one go. Is there a way to spread the cost?
      My roommate and I are going halves on the air fryer. Can we put it on two cards?
      I'd rather not type my card number online. How else could I settle up for the curtains?
      Our school would like to wire you the money for six wall clocks. Is that something you allow?
      My grandmother wants the comforter and only uses checks. Could she mail you one?
      Before I fill my basket with cutlery and glasses, which cards are you set up for?
      Do you offer layaway or a monthly plan on things like the nightstand?`,
    ),
  ),
  group(
    "Refunds",
    leaf(
      "Refund status",
      "The customer is waiting for money back.",
      `When will I get my refund?
      I returned the item two weeks ago and have not been refunded.
      You received my return, so where is my money?
      The refund is not showing in my bank account yet.
      How long do refunds take?
      I am still waiting to get my money back.
      I mailed the lamp back a month ago and have heard nothing since.
      You promised a refund but nothing has been credited to my card.
      Has my return been processed? I have not been paid back.
      Hello, I dropped off the return on the 2nd. When will I be reimbursed?
      The email says refunded, but I haven't seen the money.
      I am chasing the $60 you owe me for the sheets I sent back.
      kettle went back 2 wks ago, no money
      refnd for duvet?? 44871
      side table collected on the 5th still not credited
      u got the rug back, wheres my 120
      still out of pocket for the pans i returned
      cancelled mirror last mon, cash not back yet
      towels money how much longer
      told 5 days for toaster refund its been 15
      The post office receipt shows you signed for the curtains on the 9th, but my balance hasn't changed.
      Your colleague agreed to pay me back for the bookcase three weeks ago and I've yet to see a penny.
      I had an email saying $85 was on its way for the floor lamp. My bank can find no trace of it.
      Rent is due on Friday and I was counting on the money from the bar stools I sent back.
      I mailed back the comforter and the pillows together, and so far only the pillows have been repaid.
      Could you check whether the air fryer reached your warehouse and when I can expect the credit?
      Order 76503 has said return received for ten days. When does the wine glass money land?
      It's been two card statements since you picked up the nightstand, and neither shows anything from you.`,
    ),
  ),
  group(
    "Prices and receipts",
    leaf(
      "Discount code",
      "A promo code, coupon or voucher.",
      `My discount code doesn't work.
      The promo code says invalid or expired.
      I forgot to apply my coupon. Can you add it now?
      Can I use two vouchers together?
      The 10% off was not taken off my total.
      SPRING20 is rejected when I enter it at checkout.
      Where do I type in my promo code?
      I was charged full price even though I used a discount.
      Hi, the offer code from your newsletter isn't applying to my cart.
      Is my coupon valid on sale items?
      WELCOME10 not working on kettle
      duvet still full price after code
      forgot my voucher on the side table, 53348
      wheres the box for coupons, buying a rug
      says code alredy used, it isnt. pans in cart
      HOME15 + free ship code together on mirror?
      20% didnt come off the towels
      promo ran out last nite can i still use on toaster
      I signed up to get ten percent off the bookcase, but the letters you sent me aren't recognised.
      The flyer in my last box promised $15 off, and it does nothing when I try it on the curtains.
      I paid for the floor lamp and then found your birthday offer in my inbox. Can it be applied after?
      My basket of bar stools is well over the minimum spend, yet it says I don't qualify for SAVE25.
      The saving showed on the comforter until the last page, and then the total jumped back up.
      Is the air fryer excluded from AUTUMN30? I keep getting a message that no items are eligible.
      You gave me a goodwill code last month, and it comes up red when I use it for wine glasses.
      My friend passed on her referral code, but typing it in takes nothing off the nightstand.`,
    ),
    leaf(
      "Invoice",
      "A copy of an invoice or receipt.",
      `Can you send me an invoice?
      I need a receipt for my expenses.
      Where can I download a VAT invoice?
      Please put my company name and tax number on the invoice.
      My accountant needs proof of purchase.
      Please email the invoice for order 30215.
      I lost my receipt. Could you resend it?
      Hello, can I get a copy of the bill as a PDF?
      I never got a receipt by email for what I bought in May.
      The invoice needs to show our business address.
      reciept for kettle pls
      need vat breakdown on duvet 49605
      side table paperwork for my tax return
      pdf showing what i paid for the rug?
      pans invoce in company name pls
      proof i bought the mirror, for insurance
      itemized bill for towels asap
      need doc w sales tax on it for the toaster
      I bought the bookcase for the office, and finance won't pay me back without something official.
      My landlord will cover the curtains if I can show him what they cost. Could you email me that?
      We furnish holiday lets and our bookkeeper wants the documents for all the duvets bought this year.
      The bill for the bar stools is made out to me, but it has to be in the name of the cafe.
      There was no paper in the box showing the price of the floor lamp, and I need one for my records.
      Could you reissue the paperwork for the wall clocks with our PO number at the top?
      I'm claiming the air fryer on expenses and the confirmation email isn't enough for them.
      Where can I print a dated record of order 80734, the nightstand, with the tax shown separately?`,
    ),
  ),
);
