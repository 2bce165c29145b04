import { group, leaf } from "./branches";

export const orders = group(
  "Orders",
  group(
    "Delivery",
    leaf(
      "Late order",
      "The parcel is delayed, or the customer wants to track it.",
      `Where is my order?
      My parcel still hasn't arrived and it has been ten days.
      The tracking number has shown no update since Monday.
      Has my order shipped yet? I never got a tracking link.
      The delivery date has passed and I am still waiting for my package.
      My shipment is stuck in transit at the depot.
      I ordered two weeks ago and nothing has come.
      I bought a rug on the 12th and it is still not here.
      Hello, could you give me an update on order 20417? It was due yesterday.
      Why is my delivery taking so long?
      When will my lamp arrive? It should have been here by now.
      The status has said processing for a week. When will it be dispatched?
      No sign of the chairs I paid for. What is going on?
      Can you track my parcel for me?
      kettle ordered 9 days ago, still nothing
      48213 any news?? duvet was due tues
      side table eta pls, been ages
      wheres my pans
      curtains stuck on label created since the 3rd
      still waitng on the bar stools #60934
      2 wks and no mirror. not good enough
      air fryer hasnt moved from the hub in 6 days
      I stayed home all Friday for the bookcase and nobody turned up. Is it actually on its way?
      We have guests coming on Saturday and the towels I bought on the 4th are yet to appear.
      The date for my nightstand has been pushed back three times now. What's the holdup?
      Your email said 3 to 5 days for the wine glasses, and today is day eleven.
      I paid for next day so I'd have the toaster on Wednesday. It's Friday and I'm still without it.
      Just wondering whether order 55102, the laundry basket, has left your warehouse yet.
      My daughter's comforter has been sitting in a sorting facility in Ohio for over a week.
      The wall clock has been out for delivery since Monday. Has the van got lost?`,
    ),
    leaf(
      "Parcel marked delivered",
      "Tracking says delivered, but the customer does not have it.",
      `It says delivered but I never received it.
      The courier marked my package as delivered and it is not here.
      I think my parcel was stolen from the porch.
      The driver left the box at the wrong house.
      The delivery photo shows a door that isn't mine.
      Supposedly signed for, but my neighbors don't have it either.
      FedEx says it was left at my front door but there is nothing there.
      The carrier claims they delivered it today, but I was in and no one rang.
      I got a text that it was dropped off, and I can't find it anywhere.
      According to the app my order was handed to a resident. We did not get it.
      DHL lost my package.
      Delivered? I have checked the mailbox, the lobby and the garden.
      says left in porch. no kettle. no porch either
      duvet shows deliverd 2:14pm, nothing here
      who signed for my side table?? not me
      71845 status complete but i never got the rug
      pans left in safe place apparently, where
      thats not my house in the pic, wheres the mirror
      towels swiped off my stoop b4 i got home
      app says in mailroom, no toaster there
      I had an email saying the curtains arrived at noon, but my doorbell camera shows nobody came.
      The driver claims he gave the floor lamp to reception. Our building doesn't have one.
      A card says the cutlery is with number 14, but they swear they never took anything in.
      Your site thinks I've had the shoe rack since Tuesday. I've asked the whole street and no one has it.
      The note says the planter was put behind the wheelie bins, and there's nothing there at all.
      I got the drop-off alert for my air fryer at work, and by six the front step was empty.
      Order 39027 shows as received, but the signature isn't mine and I have no comforter.
      You've asked how I like my bar stools as they supposedly came on the 8th. They never reached us.`,
    ),
    leaf(
      "Shipping cost and speed",
      "What delivery costs and how long it takes.",
      `How much does shipping cost?
      Is there express or next day delivery?
      How much do I need to spend for free shipping?
      How long does standard delivery take?
      Can I pay extra to get it faster? I need it by the weekend.
      If I buy today, how soon could it get here?
      Why is there a delivery fee?
      how much p&p on a kettle
      duvet by friday if i order now?
      do u charge extra to bring a side table
      rug is 48 bucks, does that ship free
      cutoff time for overnight? want some pans
      usual wait on curtains before i buy
      15 quid postage for a doormat, really?
      quickest option for a toaster + price pls
      I'm thinking of getting the bookcase. Roughly how many days would it take to reach Denver?
      My basket has two towels in it and $5 has been added for carriage. Can I avoid that?
      It's my sister's birthday on Thursday. Would the wine glasses make it if I bought them tonight?
      Before I commit to the mirror, do big heavy things cost more to send?
      We move in on the 20th, so how far ahead should I order a mattress topper?
      If I buy four bar stools, do I pay one lot of postage or four?
      I haven't checked out yet. What would it run me to rush the air fryer here by tomorrow?
      Is there a slower, cheaper way to have the planter sent? I'm in no hurry for it.`,
    ),
    leaf(
      "International shipping",
      "Delivery to other countries.",
      `Do you ship to Canada or Australia?
      Can you deliver abroad, and will I pay customs duties?
      Do you deliver to France, Spain or Ireland?
      What are the postage rates to Europe?
      Which countries do you send to? I live overseas.
      Can I order from the UK or from Japan?
      Are import taxes included outside the US?
      can u post a kettle to portugal
      duvet to new zealand possible?
      side table to toronto, any duty to pay
      im in germany can i get the rug
      pans to dubai y/n
      norway not in the country dropdown, want the lamp
      how long for towels to reach sydney from the states
      do u do worldwide, after the wall clock
      My son is studying in Amsterdam and I'd like to get a comforter to him. Can that be done?
      We've retired to Cyprus and love your curtains. Do you come out this far?
      If I buy the cutlery from Dublin, will I be stung with fees at the border?
      I'm based in Singapore. Is the mirror only for customers in America?
      What would it cost to get two planters over to our holiday home in Italy?
      I'd like to send wine glasses to a wedding in Mexico. Do your parcels go outside the country?
      Would the casserole dish get held at customs on its way to Sweden, and who does the forms?
      I'm living in South Africa for a year and wondered if you could get a doormat out to me.`,
    ),
  ),
  group(
    "Changes",
    leaf(
      "Cancel order",
      "The customer no longer wants an order that has not arrived.",
      `Please cancel my order.
      I ordered by mistake, can you stop it before it ships?
      How do I cancel something I just bought?
      Is it too late to call off the purchase I made this morning?
      I placed the order by accident and need a cancellation.
      I changed my mind and no longer want the chair. Please don't ship it.
      Cancel order 77120, thanks.
      I found it cheaper elsewhere, so I would like my order cancelled.
      Hi, I clicked buy too quickly. Can you undo that order?
      I don't need the towels any more, please withdraw the order before it is dispatched.
      dont send the kettle, changed my mind
      cancle 48377 pls
      scrap the duvet order
      toddler bought a side table on my phone, stop it
      rug no longer needed, hasnt shipped yet
      pls void the pans i just orderd
      forget the mirror, kill the whole order
      oops didnt mean to buy that toaster, undo
      My husband had already bought curtains without telling me, so please don't go ahead with mine.
      Our house purchase has fallen through and we won't need the bookcase. Can you pull it before it goes?
      I ordered bar stools an hour ago and have realised I can't afford them. I'd like to back out.
      A friend has just given us her air fryer, so there's no need to fulfill order 62019.
      I've slept on it and decided against the floor lamp. It still says processing, so can you halt it?
      If the nightstand is still in your warehouse, keep it there and give me my money back.
      The wedding is off, so please drop the entire wine glass order before anything is packed.
      I was only checking the total for the towels and it went through. I don't want any of it.`,
    ),
    leaf(
      "Change delivery address",
      "An order should go somewhere else.",
      `I entered the wrong delivery address.
      Can you send my order to my office instead?
      I am moving house and need to update the shipping address.
      I left the apartment number off my address.
      The order is heading to my previous home. Can you redirect it?
      Hi, there is a typo in my street name and zip code. Please correct it.
      Could it be delivered to my mother's place rather than mine?
      kettle going to old flat, help
      shud be no. 42 not 24, order 51866
      send duvet to my work insted
      wrong postcode on the side table order
      rug needs to go to unit 5B not 5D
      reroute pans to my dads pls
      autofill put my ex's place for the mirror
      mixed up billing and ship to on the towels
      We get the keys earlier than planned, so could the bookcase come to the new house?
      The toaster is a present for my niece, but I put my own street down instead of hers.
      I'll be staying at my sister's when the curtains are due. Could you point them there?
      I just read the confirmation for the floor lamp and it has Portland, Maine. I'm in Oregon.
      My son has switched dorms since I ordered his comforter. It needs to go to the east hall now.
      Our office is shut next week, so please have the wall clock brought to my home instead.
      I wrote Mill Road on order 73410 when we live on Mill Lane. Can you fix it before the stools go?
      The cutlery is set to go to a place I left two years ago. Where do I give you the current one?`,
    ),
    leaf(
      "Add or remove items",
      "Other items or quantities for an order that has not shipped.",
      `Can I add another item to the order I just placed?
      I want to change the quantity on my order before it goes out.
      Please take the candles off my order and keep the rest.
      I meant to order three, not one. Can you amend it?
      Hi, I forgot the pillowcases. Could you include them in the same order?
      Is it possible to edit my order and add one more plate?
      can u chuck a kettle in with 40982
      make that 2 duvets not 1
      drop the side table, keep everything else
      forgot the rug pad, tack it on pls
      put 11 pans by accident only want 1
      bump towels up to 6 b4 it ships
      knock the doormat off 66231, rest is fine
      need 1 more curtain on todays order
      I bought two bar stools this morning, but the counter has room for three. Can you make it three?
      If the bookcase hasn't been packed yet, could you pop a wall clock in with it?
      I still want the mirror and the planter, just not the laundry basket. Can that line come off?
      Two more people are coming for Thanksgiving, so I'd like eight wine glasses on 58840, not six.
      The toaster ended up in my cart twice and I only noticed after paying. Please just send the one.
      I checked out before remembering bulbs for the floor lamp. Can they go on the same order?
      My wife wants a matching nightstand for her side. Could it join the one I ordered last night?
      Please cut the chopping boards down from four to two and leave the cutlery as it is.`,
    ),
  ),
);
