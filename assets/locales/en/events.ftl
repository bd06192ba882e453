## Tournaments

tournament-title = { $format ->
        [round-robin] Round-robin tournament
        [arena] Arena tournament
        [team] Team match
       *[swiss] Swiss tournament
    }
# How a format's name may begin, in lower case.
stems-format = { $format ->
        [round-robin] round-robin roundrobin robin all-play-all
        [arena] arena
        [team] team
       *[swiss] swiss
    }
words-count = round rounds game games
rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
tournament-host = Host: { $host }
tournament-host-starts = Begins when the host says
# The time comes with its zone, as in “19:30 Europe/Berlin”. The day is “Friday 1 January”.
tournament-starts-at = Begins at { $time } on { $day }
# How long until the start.
tournament-in = in { $time }
tournament-under-way = Under way
tournament-players = Players ({ $count }): { $list }
tournament-link = Each plays in their own chat with me. This link enters anybody:
tournament-link-for-unreachable = Each plays in their own chat with me. ✉️ I can't write to you yet, so open this to get your games:
tournament-other-platform = Or, in any messenger, send me in private:
tournament-round = Round { $round } of { $rounds }
tournament-time-left = Time left: { $time }
tournament-last-games = Time is up. The last games still count.
tournament-finished = Final standings
tournament-cancelled = Cancelled
tournament-entered = You are in. Your games will come to your private chat with me.
tournament-write-first = You are in, but I can't write to you yet. Send me /start in private, or open the tournament's link.
tournament-left = You are out. A game that you are playing still counts, and Join brings you back.
tournament-free-round = 🏟 You have no game in round { $round }. Points for it: { $points }.
tournament-waits-for-you = 🏟 Round { $round } has begun. Your game starts when your present live game ends. If that takes more than { $time }, you forfeit this round.
tournament-waits-for-opponent = 🏟 Round { $round } has begun, but your opponent is finishing another game. Yours starts after it. If that takes more than { $time }, you win by forfeit.
tournament-missed-round = 🏟 You were still in another game, so you forfeit round { $round }. You stay in the tournament.
tournament-no-show = You did not begin your game, so you lose it by forfeit and are out of the tournament.
tournament-come-back = To play on, tap Join.
tournament-your-place = Your place: { $place } of { $count }. Points: { $points }.
tournament-will-end-early = These players can be paired without a repeat only up to round { $round }. It will be the last, unless more join.
tournament-ended-early = It ended after round { $round } of { $rounds }: the remaining players could not be paired without a repeat or a second free win.
tournament-none-here = There is no tournament here for you to manage.
tournament-remove-whom = Whom do you want to remove?
tournament-really-remove = Remove { $name }? Their results stand, a running game is played out, and they cannot join again.
tournament-removed = { $name } has been removed.
tournament-already-out = That player has already left.
tournament-you-are-removed = 🏟 The host or an admin has removed you from the tournament. A game that you are playing still counts.
tournament-really-cancel = Cancel the tournament for everybody? Running games go on as ordinary games.
tournament-mark = round { $round }
tournament-needs-clock = A tournament needs a clock, such as 5+3 or 1d.
tournament-over = This tournament is over.
tournament-started = It is too late for that: the tournament is under way.
tournament-full = This format takes at most { $most } players.
tournament-not-entered = You are not in this tournament.
tournament-not-host = Only the host can do that.
tournament-not-host-or-admin = Only the host can do that, or an admin of the group in which it was opened.
tournament-barred = You have been removed from this tournament.
tournament-too-few = It needs two players whom I can write to in private.
tournament-bad-length = { $most ->
        [0] A round-robin has as many rounds as it needs. Leave the number out.
       *[other] The number is a Swiss's rounds or an arena's minutes: here, from { $least } to { $most }.
    }
too-many-tournaments = You host { $most } tournaments already. Finish or cancel one first.
no-undo-in-tournament = There are no take-backs in a tournament.
no-draw-before-play = In a tournament, a draw can be agreed only once both sides have moved.
forfeited = 🏆 { $name } wins by forfeit: { $loser } did not play.
arena-has-no-rounds = An arena lasts for a time, not for “{ $word }”. For example: /tournament arena 5+3 45 min
arena-days-unclear = Is “{ $word }” the clock, or how long the arena lasts? Give both, as in /tournament arena 1d 10 days or /tournament arena 5+3 2 days
zone-needs-time = “{ $word }” needs a starting time beside it. For example: /tournament 19:30 utc+3
bye = Bye
points-short = Pts
tie-breaks = Ties: { $list }.
tie-break = { $name ->
        [median-solkoff] median Solkoff
        [short-solkoff] short Solkoff
        [direct] games between them
        [sonneborn-berger] Sonneborn–Berger
       *[wins] wins
    }
tie-break-short = { $name ->
        [median-solkoff] MS
        [short-solkoff] SS
        [direct] H2H
        [sonneborn-berger] SB
       *[wins] W
    }
button-tournament = 🏟 Tournament
button-join = ✅ Join
button-leave = Leave
button-start = ▶ Start
button-format = Format
button-cancel-tournament = Yes, cancel it
button-entrants = Remove…
button-remove-entrant = Yes, remove
button-crosstable = 📊 Crosstable

## Matches

match-length = A match of { $games } { $games ->
        [one] game
       *[other] games
    }
match-game = Game { $number } of { $games }
match-over = Match over
series-score = Score
bad-match-length = A match has from 1 to { $most } games.
match-with-the-bot = A match is between people. Against me, use /play: Rematch keeps the score.
button-match = ⚔️ Match

## Strangers

seek-title = Looking for an opponent…
seek-waiting = I look for somebody near your rating, then further, for up to { $time }. Their board will come here.
seek-found = An opponent has been found.
seek-cancelled = No longer looking for an opponent.
seek-expired = Nobody came. Try again with /seek
seek-in-another-game = You have begun another live game, so I have stopped looking. Send /seek again after it.
seek-during-live-game = You are playing a live game. Finish it before you look for another.
button-seek = 🔎 Opponent
button-bot-meanwhile = ▶ Play me meanwhile
say-length = After /say, write up to { $most } characters for your opponent.
say-here = Your opponent plays in this chat, so write to them here.
say-to-the-bot = That game is against me, and I only play.
say-too-often = That is a lot of messages. Wait a minute.
say-sent = Sent.
button-mute = 🔇 Mute
button-block = 🚫 Block
block-state = { $state ->
        [muted] Muted: I will pass on nothing from them. Tap again to undo.
        [blocked] Blocked: no messages or rematches from them, and /seek will not pair you. Tap again to undo.
       *[none] They are no longer muted or blocked.
    }

## Playing in private

button-private = 🔒 Private
suggest-private = 🐢 This group is slowing the boards down. Tap Private to play in private.
played-in-private = 🔒 Played in private chats
private-write-first = I can't write to { $name } yet. They need to send me /start in private first.
