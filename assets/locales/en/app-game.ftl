## A game in the app

live-hint = Hint
live-try-move = Try
live-premove = premove
live-captured = Pieces captured
live-match-points = Points so far
live-to-tournament = Tournament
rematch-declined = Your opponent has declined a rematch.

## Talk

live-talk = Talk
live-talk-unread = Talk: a new message
live-talk-empty = Only your opponent sees what you write here.
live-talk-write = Message
live-talk-send = Send
live-talk-sent = Sent.
live-talk-you = You
live-mute = Mute
live-block = Block
live-muted = You get no messages from this player. They are not told.
live-blocked = You get no messages or rematches from this player, and a seek will not pair you.
phrase = { $phrase ->
        [good_luck] Good luck!
        [well_played] Well played!
        [oops] Oops!
        [good_game] Good game!
        [must_go] I have to go.
       *[thanks] Thanks!
    }

## The review

live-review = Review
live-reviewing = Reviewing the game…
live-accuracy = accuracy
live-turning-points = Turning points
live-own-mistakes = Your mistakes
live-their-mistakes = Your opponent's mistakes
live-no-own-mistakes = No turning point was a mistake of yours.
live-no-mistakes = Neither side made a serious mistake.
live-better = Better
live-show-better = Better move
live-as-played = As played
live-next-mistake = Next mistake
live-to-game = To the game

## The list of analyses

live-analyses = Analyses
live-no-analyses = You have no analyses yet. Start one here, or tap Analysis after a game.
live-analyses-kept = An analysis with a name, a move or a note of yours is kept until you delete it. The others make way for newer ones.
live-analyses-newer = Newer
live-analyses-older = Older
live-new-analysis = New analysis
live-paste-game = Paste a game
live-paste-what = A game as PDN, or a position as FEN
live-detect-variant = Tell from the text
live-analysis-name = Name
live-rename-or-delete = Rename or delete
live-really-delete-analysis = Delete this analysis with its notes?
paste-one-game = That text holds { $count } games. Paste one at a time.
analysis-name-too-long = A name has at most { $most } characters.
