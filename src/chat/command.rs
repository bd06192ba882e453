//! The chat commands.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play,
    Challenge,
    Puzzle,
    Move,
    Board,
    Hint,
    Undo,
    Draw,
    Resign,
    Games,
    Review,
    Replay,
    Pdn,
    Open,
    Stats,
    Top,
    Join,
    Rules,
    Settings,
    Forget,
    Help,
    Start,
}

impl Command {
    /// In the order of a command menu.
    pub(crate) const ALL: [(Self, &str); 22] = [
        (Self::Play, "play"),
        (Self::Challenge, "challenge"),
        (Self::Puzzle, "puzzle"),
        (Self::Move, "move"),
        (Self::Board, "board"),
        (Self::Hint, "hint"),
        (Self::Undo, "undo"),
        (Self::Draw, "draw"),
        (Self::Resign, "resign"),
        (Self::Games, "games"),
        (Self::Review, "review"),
        (Self::Replay, "replay"),
        (Self::Pdn, "pdn"),
        (Self::Open, "open"),
        (Self::Stats, "stats"),
        (Self::Top, "top"),
        (Self::Join, "join"),
        (Self::Rules, "rules"),
        (Self::Settings, "settings"),
        (Self::Forget, "forget"),
        (Self::Help, "help"),
        (Self::Start, "start"),
    ];

    /// The command with this name, in any case and without its slash.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(name))
            .map(|&(command, _)| command)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}
