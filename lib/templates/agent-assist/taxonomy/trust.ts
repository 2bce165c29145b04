import { group, leaf } from "./branches";

export const trust = group(
  "Trust",
  group(
    "Fraud",
    leaf(
      "Hacked account or card",
      "Someone else has used the customer's account or card.",
      `My account has been hacked.
      Someone placed an order with my account and it wasn't me.
      There is a charge from you that I never authorized.
      A stranger logged in and changed my details.
      My stolen card was used in your shop. This is fraud.
      I don't recognize this purchase and I got a suspicious sign-in alert.
      I see orders in my history that I did not place.
      Your name is on my bank statement, but I have never bought anything from you.
      I think somebody else has my password and is using my account.
      These transactions are fraudulent and unauthorized.
      My account was compromised and a scammer is buying things with my saved card.
      i never orderd 3 kettles, who did
      duvet bought on my acct, not by me
      side table going to some adress ive never heard of
      240 taken for a rug?? never shopped here
      sum1 got in my account n bought pans
      login alert from another country wasnt me
      card nicked, thief got a mirror off u
      67912 isnt mine, did not buy any toaster
      I woke up to a confirmation for four air fryers. I was asleep when that order was placed.
      There's a name I don't know in my saved addresses and a bookcase on its way to them.
      My bank rang about $600 of bar stools from your store, and no one in this house bought them.
      You emailed to say my password was changed, but I didn't do it, and now there are towels on order.
      I lost my wallet on Sunday, and on Monday somebody used it to get a floor lamp from you.
      My elderly father has no computer, yet his statement shows curtains from your website.
      I clicked a link in a fake text, and since then comforters keep showing up in my order history.
      Whoever has got into my profile has swapped the phone number and spent my card on cutlery.`,
    ),
  ),
  group(
    "Privacy",
    leaf(
      "Personal data",
      "A request to see or delete personal data.",
      `Delete my account and all my data.
      Send me a copy of the personal information you hold on me.
      This is a GDPR request to erase my details.
      I want to close my account permanently.
      Do you sell or share my data with third parties?
      Remove everything you know about me from your systems.
      What information do you store about me?
      I am using my right to be forgotten.
      How can I deactivate my profile for good?
      I have a privacy concern about how my personal details are used.
      wipe my info, only ever bought a kettle
      delet acct for good
      what do u have on file on me from the duvet order
      who gets my details when i buy a side table
      subject access request, last order 45260
      got the rug, now erase my address n number
      ccpa do not sell my info
      how long u keep my details after buying pans
      I made a profile just to buy one mirror and would like every trace of it removed.
      Since ordering curtains I've had post from other firms. Did you pass my name along to them?
      Please export everything linked to me, including the chats I had with you about the bookcase.
      I won't be shopping with you again, so shut the account down and purge whatever is in it.
      Why did you need my date of birth to sell me a toaster, and what do you do with it?
      I'm not comfortable with you keeping a history of every towel and lamp I've looked at.
      The driver took a picture of my home with the bar stools. I want it off your servers.
      My late mother bought a comforter from you once. Could you clear her records from your database?`,
    ),
  ),
  group(
    "Legal and safety",
    leaf(
      "Legal threat",
      "The customer mentions a lawyer, a court or a regulator.",
      `You will be hearing from my lawyer.
      I am going to sue you.
      Refund me or I will take legal action.
      I am taking this to small claims court.
      My attorney is preparing a lawsuit against your company.
      I am reporting you to the consumer protection regulator and my solicitor.
      I have contacted a lawyer about this.
      This is illegal, a breach of contract, and I will see you in court.
      I am filing a complaint with the ombudsman and trading standards.
      Consider this formal notice before legal proceedings.
      sort the kettle or i sue
      solicitor has the duvet emails now
      see u in court over this side table
      reporting u to trading standards re the rug
      pans, 54781. next msg is from my attorny
      letter before action re mirror
      filing w the attorney general abt the towels
      7 days then small claims, toaster 72236
      I've taken advice about the bookcase and am told I have a strong case against you.
      Please give me your registered address so that papers can be served over the bar stools.
      My sister is a barrister and will be handling the matter of the curtains from here on.
      If the floor lamp isn't resolved by Friday, a judge can decide who is right.
      Preserve all records of my air fryer order, as I have retained counsel and intend to seek damages.
      I've found other buyers of this comforter and we're talking to a firm about a class action.
      You've broken consumer law over my nightstand, and I'm passing the file to the watchdog.
      I've filled in the county court form about the wine glasses and will submit it on Monday.`,
    ),
    leaf(
      "Injury or danger",
      "A product hurt someone, or could.",
      `The heater caught fire.
      My child was injured when the shelf collapsed.
      I got an electric shock from the lamp.
      The blender started smoking and sparking. It is dangerous.
      The glass exploded and cut me, and I had to go to hospital.
      The pan handle melted and I was burned. This is unsafe and someone will get hurt.
      Flames came out of the toaster.
      My baby swallowed a small part and was choking.
      The iron overheated and scorched my arm.
      I had an allergic reaction and a rash from the pillow.
      The chair gave way and I fell and hurt my back.
      The sharp edge sliced my hand and it was bleeding.
      The kettle scalded me and the plug smells of burning.
      kettle handle came off, boiling water on my leg
      duvet brought my son out in hives
      side table glass burst, cut my foot
      rug fumes making us dizzy n sick
      pan flared up burnt my wrist
      mirror fell nearly hit the baby
      toaster zapped me
      bare wires on the lamp, gets red hot
      The bookcase tipped onto my three-year-old and we spent the night in A&E.
      I smelled melting plastic and found the air fryer filling the kitchen with black smoke.
      One of the bar stools buckled under my dad and he hit his head on the tile.
      A wine glass shattered in my hand as I dried it, and I needed four stitches at urgent care.
      My toddler got the cord from the curtains round her neck. You need to warn other parents.
      There was a pin left in the towel from order 63197, and it went into my daughter's arm.
      The heated throw has scorched a hole in our sheets. We could have been killed in our sleep.
      The button battery drops right out of the wall clock, and I found it in my son's mouth.`,
    ),
  ),
);
