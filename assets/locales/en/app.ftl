## The app's frame

live-name = Damka
live-home = Home
live-back = Back
live-open = Open
live-loading = Loading…
live-again = Try again
live-offline = No connection.
live-unavailable = The server could not answer. Try again in a moment.
live-too-fast = That was too many taps at once. Wait a moment.
live-too-long = That text is too long. The most is 64 kB.
live-old-browser = This browser is too old for Damka's app. It needs Chrome 111, Safari 16.2 or Firefox 121, or a later one. You can still play in the chat.
live-variant = Game
live-link = Link
live-share = Share
live-copy-link = Copy the link
live-new-game = New game
