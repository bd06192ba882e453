//! A crowd that is written as a sequence of steps, and runs as a task of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::BoxFuture;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::crowds::{Crowd, FIRST_STRANGER};
use crate::telegram::{Server, Shown, Telegram};

const REPLY_TIMEOUT: Duration = Duration::from_secs(30);
/// People who act one after another do so this far apart: 20 a second.
const CROWDS_PACE: Duration = Duration::from_millis(50);
/// A move changes two boards, so moves come half as often: on 50 boards, one each five seconds.
const MOVE_PAUSES: u32 = 2;
/// Lets the bot finish with the last answer, which is not to be timed.
const REST: Duration = Duration::from_millis(10);

/// Whether a group is a script's, and not that of a running game. Its id is its admin's, negated.
pub fn is_a_clubs(chat: i64) -> bool {
    -chat >= FIRST_STRANGER
}

/// What a script types and taps with, and the messages that it has not read yet.
pub struct Client {
    server: Arc<Server>,
    inbox: mpsc::UnboundedReceiver<Shown>,
    unread: HashMap<i64, Vec<Shown>>,
    pace: Duration,
}

impl Client {
    pub async fn say(&self, chat: i64, who: i64, text: &str) {
        self.pause(1).await;
        self.server.say(chat, who, text);
    }

    pub async fn tap(&self, who: i64, message: &Shown, label: &str) -> Result<()> {
        self.pause(1).await;
        (self.server).tap(message.chat, who, message.id, message.button(label)?);
        Ok(())
    }

    /// Makes the first move that a board offers. Says whether there was one.
    pub async fn make_a_move(&self, board: &Shown) -> bool {
        let Some(data) = board.with_squares(2).into_iter().next() else {
            return false;
        };
        self.pause(MOVE_PAUSES).await;
        self.server.tap(board.chat, board.chat, board.id, &data);
        true
    }

    pub async fn resign(&self, player: i64) {
        self.pause(2 * MOVE_PAUSES).await;
        self.server.say(player, player, "/resign");
    }

    async fn pause(&self, times: u32) {
        if !self.pace.is_zero() {
            tokio::time::sleep(times * self.pace).await;
        }
    }

    /// The next message of a chat that fits. Those before it are dropped.
    pub async fn next(&mut self, chat: i64, fits: impl Fn(&Shown) -> bool) -> Result<Shown> {
        loop {
            let unread = self.unread.entry(chat).or_default();
            if let Some(found) = unread.iter().position(&fits) {
                return unread.drain(..=found).next_back().context("it is there");
            }
            let last = unread.last().map(|last| last.text.clone());
            let shown = tokio::time::timeout(REPLY_TIMEOUT, self.inbox.recv()).await;
            let shown = shown.ok().flatten();
            let shown = shown.with_context(|| format!("no fitting answer after {last:?}"))?;
            self.unread.entry(shown.chat).or_default().push(shown);
        }
    }

    pub async fn next_with(&mut self, chat: i64, text: &str) -> Result<Shown> {
        let found = self.next(chat, |shown| shown.holds(text)).await;
        found.with_context(|| format!("waiting for {text:?}"))
    }

    /// Types something. Gives the answer that has `awaited` in its text or on a button, and its wait.
    pub async fn ask(&mut self, chat: i64, who: i64, text: &str, awaited: &str) -> Result<Answer> {
        let asked = self.rested(chat).await;
        self.server.say(chat, who, text);
        Answer::since(asked, self.next_with(chat, awaited).await?)
    }

    /// The same for a tap.
    pub async fn press(
        &mut self,
        who: i64,
        message: &Shown,
        label: &str,
        awaited: &str,
    ) -> Result<Answer> {
        let asked = self.rested(message.chat).await;
        (self.server).tap(message.chat, who, message.id, message.button(label)?);
        Answer::since(asked, self.next_with(message.chat, awaited).await?)
    }

    /// Waits a moment, and drops what a chat has had so far.
    async fn rested(&mut self, chat: i64) -> Instant {
        tokio::time::sleep(REST).await;
        while let Ok(shown) = self.inbox.try_recv() {
            self.unread.entry(shown.chat).or_default().push(shown);
        }
        self.unread.remove(&chat);
        Instant::now()
    }
}

pub struct Answer {
    pub shown: Shown,
    pub wait: Duration,
}

impl Answer {
    fn since(asked: Instant, shown: Shown) -> Result<Self> {
        let wait = shown.at.checked_duration_since(asked);
        let wait = wait.context("an answer came before its question")?;
        Ok(Self { shown, wait })
    }
}

pub struct Script<T> {
    to_client: mpsc::UnboundedSender<Shown>,
    steps: Option<BoxFuture<'static, Result<T>>>,
    task: Option<JoinHandle<Result<T>>>,
}

impl<T: Send + 'static> Script<T> {
    /// Its people act one after another, as a crowd does.
    pub fn paced<F>(telegram: &Telegram, steps: impl FnOnce(Client) -> F) -> Self
    where
        F: Future<Output = Result<T>> + Send + 'static,
    {
        Self::new(telegram, CROWDS_PACE, steps)
    }

    fn new<F>(telegram: &Telegram, pace: Duration, steps: impl FnOnce(Client) -> F) -> Self
    where
        F: Future<Output = Result<T>> + Send + 'static,
    {
        let (to_client, inbox) = mpsc::unbounded_channel();
        let client = Client {
            server: telegram.sender(),
            inbox,
            unread: HashMap::new(),
            pace,
        };
        Self {
            to_client,
            steps: Some(Box::pin(steps(client))),
            task: None,
        }
    }

    /// Runs steps flat out, while nobody else uses the bot.
    pub async fn alone<F>(telegram: &mut Telegram, steps: impl FnOnce(Client) -> F) -> Result<T>
    where
        F: Future<Output = Result<T>> + Send + 'static,
    {
        let mut script = Self::new(telegram, Duration::ZERO, steps);
        let mut steps = script.steps.take().context("a new script has its steps")?;
        loop {
            tokio::select! {
                outcome = &mut steps => return outcome,
                Ok(shown) = telegram.next() => script.see(telegram, &shown, true),
            }
        }
    }

    pub async fn outcome(self) -> Result<T> {
        self.task.context("the script has not run")?.await?
    }
}

impl<T: Send + 'static> Crowd for Script<T> {
    fn arrive(&mut self, _: &Telegram) {
        self.task = self.steps.take().map(tokio::spawn);
    }

    fn see(&mut self, _: &Telegram, shown: &Shown, _: bool) {
        // A script that has ended needs no more messages.
        let _ = self.to_client.send(shown.clone());
    }

    fn is_served(&self) -> bool {
        self.task.as_ref().is_some_and(JoinHandle::is_finished)
    }
}

/// Each player gets a board, and both sides of each game move once. Gives those who moved first.
pub async fn open_games(client: &mut Client, players: &[i64]) -> Result<Vec<i64>> {
    let (mut boards, mut first, mut second) = (Vec::new(), Vec::new(), Vec::new());
    // Nobody moves until all have a board, or the second player's would offer moves too.
    for &player in players {
        let board = client.next(player, |shown| shown.has_picture && shown.holds("Resign"));
        boards.push(board.await.context("waiting for a first board")?);
    }
    for board in &boards {
        match client.make_a_move(board).await {
            true => first.push(board.chat),
            false => second.push(board.chat),
        }
    }
    let offers_moves = |board: &Shown| !board.with_squares(2).is_empty();
    for &player in &second {
        let board = client.next(player, offers_moves).await?;
        client.make_a_move(&board).await;
    }
    for &player in &first {
        client.next(player, offers_moves).await?;
    }
    Ok(first)
}
