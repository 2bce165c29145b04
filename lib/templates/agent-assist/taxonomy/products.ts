import { group, leaf } from "./branches";

export const products = group(
  "Products",
  group(
    "Sending back",
    leaf(
      "Return an item",
      "The customer wants to send something back.",
      `How do I return an item?
      I don't like the rug and want to send it back.
      Where do I get a return label, and is the postage free?
      What is your return policy? How many days do I have?
      These cushions don't suit the room. Can I bring them back?
      Hi, I want to start a return for the kettle, it is unused.
      Am I too late to return something I got three weeks ago?
      I'm not happy with the quality and would like to return it for a refund.
      kettle not for me, how do i send back
      need a label for the duvet 47720
      side table looks naff in my lounge, take it back?
      pans unopened dont want em, what now
      retrun rug pls
      threw the box out can mirror still go back
      where do i drop off unwanted curtains
      got toaster as a gift, dont need it, money back ok?
      The floor lamp came yesterday and there's nothing wrong with it, but my wife can't stand it.
      We were given two air fryers for our wedding. One is still sealed and I'd like you to have it back.
      Now the bar stools are in the kitchen I've gone off them. Could someone come and collect them?
      I've had the comforter for 26 days and never unwrapped it. Is there still time to mail it back?
      The towels aren't as soft as I'd hoped. I don't want others, just a refund once you have them.
      I don't own a printer, so how do I get the wall clock from order 81355 back to you?
      We tried the planter in every room and it just doesn't work for us. What do I do to be rid of it?
      I bought three doormats to choose from and am keeping one. Who pays to post the other two?`,
    ),
    leaf(
      "Exchange an item",
      "The customer wants another size or color.",
      `Can I exchange these sheets for a larger size?
      It was a gift and doesn't fit. Can I swap it for another color?
      The blanket is too small. I would like a bigger one instead.
      Can I trade the gray throw for the white one?
      How do exchanges work?
      I bought the wrong size. Can I switch it for a smaller one?
      The blinds are too long, could I change them for shorter ones?
      swap kettle for the black one?
      got double duvet, need king, my bad
      side table too low can i have the taller one
      rug 5x7 looks tiny want 8x10 insted
      exchnage pan for the 28cm pls
      curtains clash, switch to navy? 59214
      hand towels for bath size, unused, doable?
      prefer the brass mirror now ive seen this one
      I measured badly and the bookcase won't go in the alcove. Could I have the narrow one in its place?
      Mum loves the toaster I gave her but would rather have it in cream. How do we go about that?
      The comforter is the twin I asked for, but her dorm bed turns out to be XL. Can we go up a size?
      The bar stools I chose are too high for our island. I'd like to trade them for the counter height.
      I picked the mustard floor lamp and regret it. If I post it to you, will you send the grey?
      The air fryer is great but too small for five of us. Could I move up to the family size?
      I don't want my money back for the planter, only the same thing in green.
      The mattress topper from 70563 hangs over the edge. Could you take it and give me the next size down?`,
    ),
  ),
  group(
    "Item problems",
    leaf(
      "Arrived damaged",
      "An item was broken or marked when it came.",
      `The vase arrived broken.
      The box was crushed and two plates are cracked.
      The table came scratched and dented.
      The glasses were smashed when I opened the package.
      There is a tear in the cushion and the mug is chipped.
      Hello, my order came today and sadly the teapot is in pieces.
      The frame was shattered and the glass is everywhere.
      Two of the cups were broken when I unpacked them. Can you replace them?
      A leg snapped off the stool and the seat is stained and bent.
      duvet seam split, feathers evrywhere
      side table has a big gouge out the box
      rug came with a stain n frayed edge
      mirror in bits. 52790
      I unwrapped the wine glasses this morning and three of the stems had snapped off.
      The bookcase looks like it was dropped off the truck. One corner is completely caved in.
      When I hung the curtains I found a rip about six inches long near the hem.
      The nightstand drawer is so warped that it won't close. It has been like that from day one.
      The casserole dish was rattling in its box, and sure enough there's a crack right across the base.`,
    ),
    leaf(
      "Stopped working",
      "An item has failed in use, and may be under warranty.",
      `My toaster stopped working after three months. Is it under warranty?
      The lamp is defective and won't turn on.
      The fan died after a few weeks and there is no power at all.
      The kettle leaks from the bottom.
      The blender I bought last year doesn't work any more.
      kettle wont heat up anymore
      coating peeling off pans after 3 wks
      toaster lever wont stay down
      clock dead even w new battery
      We've had the air fryer since March, and now the screen just blinks and nothing happens.
      The cutlery has rust spots after a fortnight, although I've only washed it by hand.
      My floor lamp from order 64418 cuts out after a minute whatever bulb I try. Am I still covered?
      How long is the guarantee on electrical goods?
      Is my coffee machine still under warranty? It gave up after a year.
      can you repair the vacuum, the motor has packed in`,
    ),
    leaf(
      "Wrong item",
      "The parcel held something other than what was ordered.",
      `You sent me the wrong item.
      I ordered blue towels and received green ones.
      This is not what I ordered, I got a different product.
      I chose the king size but you sent a double.
      I got someone else's order instead of mine.
      I picked white and the one that came is brown, the wrong color.
      Hello, I opened the box and found a toaster instead of a kettle.
      The model you shipped is incorrect and doesn't match my order.
      orderd a kettle got a blender
      asked for king duvet, label says single
      this isnt the side table i picked
      rug is red?? invoice says grey
      why have i got mugs, i bought pans
      43906 round mirror paid for, square one sent
      box has some other persons towels in it
      u sent 2 slice toaster i bought the 4
      I was expecting a floor lamp and have just unpacked a coat stand. I think the labels got mixed up.
      My confirmation clearly says oak, but the bookcase in my hallway is black.
      The packet says 90 inch curtains, which is what I chose, but the ones inside are 54.
      I've no idea whose laundry basket this is, but it's not the shoe rack I paid for.
      Your warehouse seems to have picked tumblers when order 78125 was for wine glasses.
      The air fryer that turned up is the basic model, and I was billed for the dual drawer.
      I selected the striped comforter for my son and you've given us one with pink flowers.
      Two bar stools came, but one is from a completely different range than the pair I bought.`,
    ),
    leaf(
      "Missing item or part",
      "The parcel came, but something was not in it.",
      `One item is missing from my parcel.
      I paid for four bowls but only two were in the box.
      The shelf came without its screws and other parts.
      The pot came with no lid.
      Half of my order was not in the package.
      The set should have six knives and there are only five. One is missing.
      Hi, the lamp came but the shade was left out of the box.
      There are no bolts or instructions included with the bed.
      kettle came, no base in the box
      duvet here but not the pillows that were w it
      side table only has 3 legs in the pack
      3 pc pan set, got 2
      no allen key or fixings w the bookcase
      1 curtain in the bag, sposed to be a pair
      short 2 towels on 69054
      rug arrived, underlay on the slip but not inside
      I'm halfway through building the nightstand and there's no sign of the bag of handles.
      The packing slip lists a toaster and a bread bin, but the toaster was all the box held.
      We counted the cutlery twice and there are no teaspoons at all, though it's sold as 24 pieces.
      The mirror is lovely, but I can't hang it as the brackets it should come with weren't there.
      I've been through all the packaging and can't find the tray that goes inside the air fryer.
      Order 35671 came today with five wine glasses and an empty slot where the sixth should be.
      The floor lamp has a pole and a shade but no foot. Could you send that piece on?
      The comforter set is meant to include two shams and mine didn't have either.`,
    ),
  ),
  group(
    "Before buying",
    leaf(
      "Size, material and care",
      "A question about a product.",
      `What are the dimensions of the bookcase?
      Can the plates go in the microwave or the dishwasher?
      Is the duvet cover made of cotton or polyester?
      How do I clean the wool rug? Is it machine washable?
      Is this pot oven safe, and does it work on an induction hob?
      How wide and how heavy is the mirror?
      Does the desk need assembly, and what wood is it?
      how many litres does the kettle hold
      what tog is the duvet
      side table solid oak or veneer
      does the jute rug shed
      pans ok on gas? metal utensils?
      can i tumble dry the towles
      curtains full blackout or just lined
      seat height on bar stools pls
      My alcove is 78 cm across. Would the tall bookcase go in with a bit of room to spare?
      I can't have feathers in the house, so what is the comforter filled with?
      We'd like to leave the planter outside all winter. Will it stand up to frost?
      What's the best way to get a coffee ring off the nightstand without spoiling the finish?
      Are the slots on the toaster wide enough for bagels, and how long is the cord?
      Does the chopping board need oiling, and if so how often?
      I'm putting the mirror on drywall and need to know what it weighs first.
      Are the wine glasses real crystal, and do they have to be washed by hand?`,
    ),
    leaf(
      "Out of stock",
      "The customer wants something that is sold out.",
      `The lamp is sold out. Will you get more?
      When are you restocking the linen sheets?
      Can you notify me when it is available again?
      It says out of stock in my size.
      Has the blue teapot been discontinued, or is it coming back?
      Do you have any more of these in stock?
      green kettle back when?
      king duvet greyed out, more coming?
      side table unavailble for weeks now
      any 8x10 rugs left at all
      waitlist for the copper pans?
      cant add mirror to basket says none left
      ping me when sage towels r back
      cream toaster gone for good?
      I've had my eye on the walnut bookcase for months, and now I'm ready to buy they've all gone.
      We bought two bar stools last year and want a third, but the page says currently unavailable.
      Someone beat me to the last floor lamp while it was in my cart. Is another batch on the way?
      Every length of the linen curtains is crossed out except the shortest. Will that change soon?
      The air fryer was snapped up within an hour of the sale starting. Are you expecting more?
      The speckled planter has vanished from your site. Have you stopped making it?
      Is there any chance you have one striped comforter tucked away? Online it shows zero.
      I'd love the fluted wine glasses for Christmas, but there's only a Notify me button. Any date?`,
    ),
  ),
);
