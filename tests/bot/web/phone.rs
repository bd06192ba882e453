//! A phone with the live board open: its finger, its keys, and what its screen shows.

use std::collections::BTreeMap;
use std::net::TcpListener;

use damka::notation::read_move;
use damka::rules::{Line, Move, Position, Rank, Side, Variant};
use fastrand::Rng;
use serde_json::{Value, json};
use url::form_urlencoded::byte_serialize;

use super::club::{code, launch_data};
use crate::bot::eventually;
use crate::browser::chromium::Chromium;
use crate::faults::process::Rig;
use crate::telegram::fake::{Posted, User};

pub const SMALL_PHONE: [u32; 2] = [375, 553];

#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    Tap,
    Drag,
}

/// The bot keeps its port through a restart.
pub async fn start() -> Rig {
    start_with(&[]).await
}

pub async fn start_with(settings: &[(&str, &str)]) -> Rig {
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    // Telegram takes no other scheme in a button. The browser goes straight to `HTTP_ADDR`.
    let site = format!("https://{address}");
    let address = address.to_string();
    let own = [("HTTP_ADDR", address.as_str()), ("PUBLIC_URL", &site)];
    Rig::start(&[&own, settings].concat()).await
}

pub async fn address(rig: &Rig, who: &User, board: &Posted) -> String {
    let data: String = byte_serialize(launch_data(who, 0).as_bytes()).collect();
    let (bot, code) = (rig.bot.address().await, code(board));
    format!("http://{bot}/board/?game={code}#tgWebAppData={data}")
}

pub async fn open(rig: &Rig, who: &User, board: &Posted) -> Chromium {
    let page = Chromium::open_sized(&address(rig, who, board).await, SMALL_PHONE).await;
    page.wait_for("[data-piece]", "").await;
    page
}

fn pieces(position: &Position) -> Value {
    let variant = position.variant();
    let letters = variant.squares().into_iter().filter_map(|square| {
        let piece = position.piece_at(square)?;
        let letters = if piece.side == Side::White {
            ["w", "W"]
        } else {
            ["b", "B"]
        };
        Some((
            square.name(variant),
            letters[usize::from(piece.rank == Rank::King)],
        ))
    });
    json!(letters.collect::<BTreeMap<_, _>>())
}

impl Chromium {
    pub async fn shows(&self, position: &Position) {
        let shown = "Object.fromEntries([...document.querySelectorAll('[data-piece]')]
            .map(({dataset}) => [dataset.square, dataset.piece]))";
        let is_so = async || (self.evaluate(shown).await == pieces(position)).then_some(());
        eventually(&format!("position {}", pieces(position)), is_so).await;
    }

    /// The game by its list of moves, once `side` is to move in it or it is over.
    pub async fn line(&self, variant: Variant, side: Side) -> Line {
        let read = async || {
            let texts =
                "[...document.querySelectorAll('#moves button')].map(move => move.textContent)";
            let mut line = Line::new(variant.start());
            for text in self.evaluate(texts).await.as_array()? {
                line.push(read_move(&line.position(), text.as_str()?).unwrap())
                    .unwrap();
            }
            (line.verdict().is_some() || line.position().turn() == side).then_some(line)
        };
        let line = eventually("turn", read).await;
        self.shows(&line.position()).await;
        line
    }

    /// Puts a finger down on the first square, and lifts it from the last.
    pub async fn stroke(&self, squares: &[&str]) {
        let mut actions = Vec::new();
        for square in squares {
            let middle = format!(
                "(({{x, y, width}}) => [x, y].map(edge => Math.round(edge + width / 2)))
                    (document.querySelector('[data-square=\"{square}\"]').getBoundingClientRect())"
            );
            let at = self.evaluate(&middle).await;
            actions.push(json!({"type": "pointerMove", "x": at[0], "y": at[1], "duration": 0}));
        }
        actions.insert(1, json!({"type": "pointerDown", "button": 0}));
        actions.push(json!({"type": "pointerUp", "button": 0}));
        let touch = json!({"pointerType": "touch"});
        self.perform(
            json!({"type": "pointer", "id": "finger", "parameters": touch, "actions": actions}),
        )
        .await;
    }

    pub async fn tap(&self, squares: &[&str]) {
        for square in squares {
            self.stroke(&[square]).await;
        }
    }

    pub async fn press(&self, keys: &[char]) {
        let stroke = |key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        let actions: Vec<_> = keys.iter().flat_map(stroke).collect();
        self.perform(json!({"type": "key", "id": "keys", "actions": actions}))
            .await;
    }

    /// A tap names only the last square if that is enough. A drag goes jump by jump.
    pub async fn play(&self, position: &Position, mv: Move, hand: Hand) {
        let names = position
            .route(mv)
            .into_iter()
            .map(|square| square.name(position.variant()));
        let names: Vec<_> = names.collect();
        let route: Vec<_> = names.iter().map(String::as_str).collect();
        self.wait_for(&format!("[data-square='{}'].movable", route[0]), "")
            .await;
        let mut of_the_piece = position.legal_moves();
        of_the_piece.retain(|other| other.from() == mv.from());
        match hand {
            Hand::Tap if of_the_piece.len() == 1 => {
                self.tap(&[route[0], route[route.len() - 1]]).await
            }
            Hand::Tap => self.tap(&route).await,
            Hand::Drag => {
                for jump in route.windows(2) {
                    self.stroke(jump).await;
                }
            }
        }
    }

    /// Plays at random against the bot, and checks every position.
    pub async fn play_out(&self, variant: Variant, hand: Hand) {
        let (mut rng, mut played) = (Rng::with_seed(1), Vec::new());
        loop {
            let line = self.line(variant, Side::White).await;
            assert!(line.moves().starts_with(&played), "another move was made");
            if line.verdict().is_some() {
                self.wait_for("#notice", "wins|Draw").await;
                return;
            }
            let mv = rng.choice(line.position().legal_moves()).unwrap();
            self.play(&line.position(), mv, hand).await;
            played = [line.moves(), &[mv]].concat();
        }
    }

    pub async fn fits_its_screen(&self) {
        let outside =
            "[...document.querySelectorAll('#board, .seat, #info, #tree, nav button, dialog[open]')].filter(node => {
            const {left, top, right, bottom} = node.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
        }).map(node => node.id)";
        assert_eq!(self.evaluate(outside).await, json!([]));
    }
}
