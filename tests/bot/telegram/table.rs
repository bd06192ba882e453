//! A game played through its buttons, beside a record of its own that every board must agree with.

use std::collections::BTreeSet;

use damka::notation::{pdn, read_move, write_move};
use damka::rules::{Line, Move, Side, Variant};
use fastrand::Rng;

use super::fake::{Chat, Posted, Telegram, User};

fn is_square(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'a'..=b'h' | b'1'..=b'5', b'0'..=b'9'] | [b'1'..=b'9']
    )
}

fn is_move(text: &str) -> bool {
    !is_square(text) && text.split(['-', ':', 'x']).all(is_square)
}

impl Posted {
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.buttons.iter().flatten().map(|button| &*button.label)
    }

    /// The data of the button with this label, or else of the first whose label holds it.
    pub fn button(&self, label: &str) -> &str {
        let all = || self.buttons.iter().flatten();
        let exact = all().find(|button| button.label == label);
        let found = exact.or_else(|| all().find(|button| button.label.contains(label)));
        &found
            .unwrap_or_else(|| panic!("no {label} under {}", self.text))
            .data
    }

    /// The game and the revision that a board's buttons carry.
    pub fn game(&self) -> Option<(&str, u32)> {
        let mut buttons = self.buttons.iter().flatten();
        let data = buttons.find_map(|button| button.data.strip_prefix("b:"))?;
        let mut fields = data.split(':');
        Some((fields.next()?, fields.next()?.parse().ok()?))
    }

    pub fn is_over(&self) -> bool {
        self.labels().any(|label| label.contains("Rematch"))
    }

    /// A kill may repeat the last board of an earlier game, and the copy may come late.
    fn is_running(&self) -> bool {
        self.game().is_some() && !self.is_over()
    }

    fn awaits_a_player(&self) -> bool {
        self.is_over()
            || self
                .labels()
                .any(|label| is_move(label) || is_square(label))
    }

    fn last_move(&self) -> Option<&str> {
        self.text.split_whitespace().rfind(|word| is_move(word))
    }
}

impl Telegram {
    /// The newest of the bot's messages in a chat that fits, once there is one.
    pub async fn shown(&self, chat: Chat, what: &str, fits: impl Fn(&Posted) -> bool) -> Posted {
        self.wait(what, || self.messages(chat).into_iter().rfind(&fits))
            .await
    }

    /// Says something, and gives the bot's next message that fits.
    pub async fn ask_for(
        &self,
        chat: Chat,
        who: &User,
        text: &str,
        fits: impl Fn(&Posted) -> bool,
    ) -> Posted {
        let said = self.say(chat, who, text)["message_id"].as_i64();
        let what = format!("reply to {text}");
        self.shown(chat, &what, |reply| Some(reply.id) > said && fits(reply))
            .await
    }

    pub async fn ask(&self, chat: Chat, who: &User, text: &str) -> Posted {
        self.ask_for(chat, who, text, |_| true).await
    }

    /// Taps a button by its label, and gives the private answer, which may be empty.
    pub async fn press(&self, who: &User, message: &Posted, label: &str) -> String {
        let answer = self
            .answer(&self.tap(who, message, message.button(label)))
            .await;
        answer["text"].as_str().unwrap_or_default().to_owned()
    }
}

pub struct Table {
    pub telegram: Telegram,
    pub chat: Chat,
    /// White and Black. The bot's seat is empty.
    seats: [Option<User>; 2],
    /// The moves that were made, as the players know them.
    pub line: Line,
    pub board: Posted,
}

impl Table {
    /// The person plays White.
    pub async fn against_bot(
        telegram: &Telegram,
        chat: Chat,
        who: &User,
        variant: Variant,
    ) -> Self {
        let command = format!("/play {variant} 1 white");
        let is_board = |board: &Posted| board.is_running() && board.text.contains(&who.name);
        let board = telegram.ask_for(chat, who, &command, is_board).await;
        Self::at(telegram, board, [Some(who.clone()), None], variant).await
    }

    pub async fn between(
        telegram: &Telegram,
        chat: Chat,
        [white, black]: [&User; 2],
        variant: Variant,
    ) -> Self {
        let command = format!("/challenge {variant} white");
        let is_ours = |message: &Posted| {
            message.text.contains(&white.name) && !message.buttons.is_empty() && !message.is_over()
        };
        let offer = telegram.ask_for(chat, white, &command, is_ours).await;
        telegram.tap(black, &offer, &offer.buttons[0][0].data);
        let is_board = |board: &Posted| board.id > offer.id && board.is_running() && is_ours(board);
        let board = telegram.shown(chat, "first board", is_board).await;
        Self::at(
            telegram,
            board,
            [white, black].map(|who| Some(who.clone())),
            variant,
        )
        .await
    }

    /// Sits down at the first board of a game.
    pub async fn at(
        telegram: &Telegram,
        board: Posted,
        seats: [Option<User>; 2],
        variant: Variant,
    ) -> Self {
        let mut table = Self {
            telegram: telegram.clone(),
            chat: board.chat,
            seats,
            line: Line::new(variant.start()),
            board,
        };
        table.catch_up(0).await;
        table
    }

    fn seat(&self) -> Option<&User> {
        self.seats[usize::from(self.line.position().turn() == Side::Black)].as_ref()
    }

    /// Whose turn it is.
    pub fn mover(&self) -> User {
        let anybody = || self.seats.iter().flatten().next();
        self.seat().or_else(anybody).unwrap().clone()
    }

    pub fn pick(&self, rng: &mut Rng) -> Move {
        rng.choice(self.line.position().legal_moves()).unwrap()
    }

    pub fn label(&self, mv: Move) -> String {
        write_move(&self.line.position(), mv)
    }

    /// Taps a move, once, and goes on without waiting for its board.
    pub async fn tap(&mut self, mv: Move) {
        let (label, who) = (self.label(mv), self.mover());
        let offers_it = |board: &Posted| board.labels().any(|offered| offered == label);
        if !offers_it(&self.board) {
            let piece = self.board.button(&mv.from().name(self.line.variant()));
            self.telegram.tap(&who, &self.board, piece);
            let fits = |board: &Posted| board.game() == self.board.game() && offers_it(board);
            self.board = self
                .telegram
                .shown(self.chat, "moves of a piece", fits)
                .await;
        }
        self.telegram
            .tap(&who, &self.board, self.board.button(&label));
        self.line.push(mv).unwrap();
    }

    /// Types a move, and goes on without waiting for its board.
    pub fn type_in(&mut self, mv: Move) {
        let command = format!("/move {}", self.label(mv));
        self.telegram.say(self.chat, &self.mover(), &command);
        self.line.push(mv).unwrap();
    }

    /// Waits for the board that follows some moves, and checks it.
    pub async fn see(&mut self, moves: u32) {
        let before = self.board.file.clone();
        self.catch_up(moves).await;
        if let Some((before, after)) = before.zip(self.board.file.as_ref()) {
            assert!(before.bytes != after.bytes, "the picture is the old one");
        }
    }

    async fn catch_up(&mut self, revisions: u32) {
        let (game, seen) = self.board.game().unwrap();
        let is_next = |board: &Posted| {
            let is_new = |(its, revision)| its == game && revision >= seen + revisions;
            board.game().is_some_and(is_new) && board.awaits_a_player()
        };
        let what = format!(
            "board after ply {} in chat {}",
            self.line.len(),
            self.chat.id
        );
        self.board = self.telegram.shown(self.chat, &what, is_next).await;
        if self.seat().is_none() && self.line.verdict().is_none() {
            let reply = read_move(&self.line.position(), self.board.last_move().unwrap());
            self.line
                .push(reply.expect("the bot's move is legal"))
                .unwrap();
        }
        self.check(&self.board);
    }

    /// A board must name the last move, and offer exactly the legal ones.
    fn check(&self, board: &Posted) {
        let (line, text) = (&self.line, &board.text);
        let last = line.len().checked_sub(1);
        let last = last.map(|ply| write_move(&line.positions()[ply], line.moves()[ply]));
        assert_eq!(board.last_move(), last.as_deref(), "{text}");
        let labels = board
            .labels()
            .filter(|label| is_move(label) || is_square(label));
        let offered: BTreeSet<_> = labels.map(str::to_owned).collect();
        let legal = line.position().legal_moves();
        let name = |&mv: &Move| match legal.len() {
            ..=20 => self.label(mv),
            _ => mv.from().name(line.variant()),
        };
        let expected = legal
            .iter()
            .filter(|_| !board.is_over())
            .map(name)
            .collect();
        assert_eq!(offered, expected, "{text}");
        assert!(line.verdict().is_none() || board.is_over(), "{text}");
    }

    /// Taps random moves, fewer if the game ends.
    pub async fn play(&mut self, moves: usize, rng: &mut Rng) {
        for _ in 0..moves {
            if !self.board.is_over() {
                self.tap(self.pick(rng)).await;
                self.see(1).await;
            }
        }
    }

    pub async fn resign(&mut self) {
        if !self.board.is_over() {
            self.telegram.say(self.chat, &self.mover(), "/resign");
            self.catch_up(1).await;
            assert!(self.board.is_over());
        }
    }

    /// The game that the bot has stored must be the one that was played.
    pub async fn compare_records(&self) {
        // A kill may repeat an earlier game's file, and the copy may come late.
        let earlier = self.telegram.messages(self.chat);
        let earlier: Vec<_> = earlier
            .into_iter()
            .filter_map(|message| message.file)
            .collect();
        let is_file = |reply: &Posted| {
            reply.file.as_ref().is_some_and(|file| {
                file.kind == "document" && earlier.iter().all(|old| old.bytes != file.bytes)
            })
        };
        let reply = self
            .telegram
            .ask_for(self.chat, &self.mover(), "/pdn", is_file)
            .await;
        let mut games = pdn::read(&reply.file.unwrap().bytes, None).unwrap();
        assert_eq!(games.remove(0).unwrap().line, self.line);
    }
}
