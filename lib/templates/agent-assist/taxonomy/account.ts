import { group, leaf } from "./branches";

export const account = group(
  "Account",
  group(
    "Access",
    leaf(
      "Cannot sign in",
      "A forgotten password or a locked account.",
      `I forgot my password.
      I can't log in to my account.
      The password reset email never arrives.
      I am locked out after too many login attempts.
      The site says my password is incorrect when I sign in.
      I am unable to access my account.
      How do I reset my password?
      Login doesn't work, it just sends me back to the same page.
      Hi, my account is blocked and I can't get in.
      The reset link has expired and I still cannot sign in.
      cant get in to reorder the kettle
      pasword not accepted, duvet sat in my basket
      locked out, was buying a side table
      no reset mail, checked junk. want the rug
      login loops, pans r in my saved list
      forgot my details cant see order 50427
      6 digit signin code never comes
      says too many tries?? just want towels
      I bought a mirror from you last spring and can't for the life of me remember what I log on with.
      I've got a new phone and the site no longer lets me in. My curtains are saved on the wish list.
      I made a new password to look at my bookcase order, and now it won't take that one either.
      Each time I click the link you sent, it says the token is invalid. I only wanted to buy a toaster.
      It says there's no user with my email, although I used it for a floor lamp only last month.
      My mom mistyped a few times while shopping for a comforter, and now she's been shut out.
      I enter everything correctly and land back on the welcome screen, so I can't get to my bar stools.
      The browser used to remember me, but it's been wiped and I can't reach the cart with my air fryer.`,
    ),
  ),
  group(
    "Emails",
    leaf(
      "Change email address",
      "A new email address for the account.",
      `How do I change the email address on my account?
      I have a new email and want to update my profile.
      My old email no longer works. Can you switch my account to another one?
      There is a typo in the email address on my profile.
      Please use my work email from now on instead of the Hotmail one.
      new email, how do i swap it
      kettle confirmation went to my old inbox, update pls
      put .con not .com when i bought the duvet
      chnage e-mail on acct, last order 61589
      side table updates going to ex's email, use mine
      cant edit the email box in my profile
      rug order has my uni email, need personal on there
      switching inbox, pls update b4 i order pans
      I'm leaving my job and the account I bought the mirror on uses my work email. Can I move it?
      I've gone back to my maiden name and have a new email to match. Where do I put it in?
      We changed broadband provider and are losing the mailbox you have on file for us.
      My daughter registered me with her email when we got the curtains. I have my own now.
      I misspelled my name before the @ when ordering the toaster, so your messages go nowhere.
      If I replace the email on my profile, will the bookcase and my other past orders stay there?
      I hardly check the inbox I gave you for the towels. Could you write to a different one in future?
      My husband and I shared an email when we bought the floor lamp. I'd like the account under mine.`,
    ),
    leaf(
      "Unsubscribe",
      "The customer wants fewer emails.",
      `Please unsubscribe me from your newsletter.
      Stop sending me marketing emails.
      Take me off your mailing list.
      I get too many promotional emails from you.
      How do I opt out of the spam?
      I unsubscribed but the newsletters keep coming.
      bought 1 kettle now 5 emails a day. stop
      no more duvet offers pls
      unsubcribe
      quit emailing me about side tables
      enough w the rug sale mails
      opt out link does nothing, still getting pan ads
      remove me from ur mailouts
      stop the u left a mirror in ur cart reminders
      I love the towels, but I really don't need to hear from you every single morning.
      Ever since I ordered a toaster, my inbox has been full of your deals. Please make it end.
      I only want messages about my bookcase order, not the weekly inspiration ones.
      I'm sure I unticked the offers box when I bought the curtains, yet here's another flash sale.
      Could you cut it down to once a month? I've already got a floor lamp and don't need ten more.
      Keep my account open, but leave me out of the Black Friday blasts this year.
      We've finished decorating, so there's no point in sending us your new arrivals any more.
      This is my third time asking you to lay off the bedding promos, and two more came today.`,
    ),
  ),
);
