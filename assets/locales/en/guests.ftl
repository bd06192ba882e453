# Guests: people who play in a browser, with no messenger account.

# The mark stands first, so that a name that is cut short keeps it.
guest-name = Guest { $name }
guest-erased = Guest
guest-link = Or in any browser, with no account:

guests-members-only = Guests cannot do this. Open the bot in a messenger: you can take your games there with you.
guests-turned-off = This bot takes no guests. Join from a messenger instead.
guests-link-full = This link has reached its limit on guests, which is { $most }. Join from a messenger instead.
guests-no-room = There is no room for more guests just now. Join from a messenger instead.
guests-bad-name = Give a name of up to { $most } characters, with a letter or a digit in it.
guests-dead-link = This invitation is incomplete or no longer exists. Ask for a new link.
guests-cannot-sign-out = A guest could never sign in again. Move your games to a messenger account, or erase them.
guests-not-a-guest = You are signed in with a messenger account, not as a guest.

transfer-question =
    Are you { $guest }, who has { $games ->
        [one] one game
       *[other] { $games } games
    } here? They would become yours, and their opponents would see your name.

    Say yes only if you have just asked for this code yourself, in your own browser.
button-transfer-yes = Yes, that is me
transfer-now-confirm = One step is left. Go back to the guest’s page in your browser, and confirm there within { $minutes } minutes.
transfer-declined = Nothing has been moved, and that code no longer works.
transfer-done = The games that you played as a guest are now yours. /games lists them.
transfer-lapsed = That code has been used or has run out. Get a new one on the guest’s page.
transfer-in-a-group = Send me this code in a private chat.
transfer-in-a-tournament = You are in a tournament’s table. Your games can move once it is over.
transfer-in-a-live-game = Finish your timed game first.
transfer-plays-the-account = You are playing against that very account. Finish that game first.

## An invitation's page

invites-to-a-game = { $host } invites you to a game
invites-to-a-tournament = { $host } invites you to a tournament
invites-to-homework = { $host } has set you some puzzles
invitation-entrants = Players so far: { $count }
invitation-coach-sees = Your coach will see your name, your results and your wrong moves.
invitation-accept = Play
invitation-join = Join
invitation-begin = Begin
live-invitation-title = Invitation
live-your-name = Your name
live-as-a-guest = You need no account. This browser will remember you as a guest, and your games are unrated.
live-you-are = Signed in as
live-have-an-account = Or use a messenger
live-send-the-bot = Send this to the bot in a private chat:
live-open-in-telegram = Open in Telegram
live-copy-command = Copy
live-command-copied = Copied

## A guest's own page

guest-remembered = Only this browser remembers you. If you stay away for { $days } days, you are erased.
transfer-send-this = Send this to the bot in a private chat within { $minutes } minutes, and then come back here:
transfer-confirm = Is “{ $name }” { $platform ->
        [telegram] on Telegram
        [discord] on Discord
       *[browser] in the browser chat
    } you? That account gets your games, and this browser forgets you. It cannot be undone.
live-guest-title = Guest
live-keep-games = Keep your games
live-keep-games-why = Move them to your messenger account. There you can also play rated games, invite people, and be told when it is your turn.
live-move-games = Move to an account
live-move-games-yes = Yes, move my games
live-games-moved = Your games are now in your account. Go on in the bot’s chat.
live-erase-guest = Erase my data
live-erase-guest-question = Erase your data?
live-erase-guest-detail = You resign your running games and leave your tournaments. Your opponents keep their games, without your name. It cannot be undone.
live-erase-guest-yes = Erase
live-guest-erased = Your data has been erased.

## Homework in the app

homework-set-by = Set by { $coach }
homework-mark = { $mark ->
        [solved] Solved
        [solved-after-mistake] Solved after a mistake
        [answer-seen] Answer seen
       *[unsolved] Not solved yet
    }
live-homework = Homework
live-no-homework = No homework yet. It appears here once you open a coach’s link.
live-homework-solve = Solve
live-homework-finished = All done. Your coach can see your results.
live-homework-link = The link for pupils
live-homework-pupils = Pupils
live-homework-no-pupils = Nobody has begun yet.
live-homework-try = Try it yourself
