//! Signing in to the live board, with a personal link, Telegram's launch data or a guest's secret.
//!
//! A sign-in is a row, and every request made under it checks that row again. A socket that is
//! still open therefore has no more rights than a new one.

use std::collections::HashSet;
use std::fmt;
use std::time::Duration;

use aws_lc_rs::{digest, rand};

use super::players;
use crate::game::{Moment, PlayerId};
use crate::model::{Platform, Player};
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::{GameService, GuestRefusal, ModerationRefusal, Refusal, Result, Transaction};
use crate::store;
pub(crate) use crate::store::SignInId;

/// A personal link must be opened within this time.
pub(crate) const LINK_MINUTES: u64 = 5;
/// How long the browser that opened a link stays signed in.
const BROWSER_LIFETIME: Duration = Duration::from_hours(12);
/// A browser's secret that is any shorter could be guessed by somebody who has its link.
const SHORTEST_SECRET: usize = 32;

/// A platform, and its id for a person.
pub(crate) type Account = (Platform, String);

/// The secret in a personal link.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct LinkToken(String);

impl LinkToken {
    pub(in crate::service) fn expose(&self) -> &str {
        &self.0
    }
}

/// It hides the secret, so that a token cannot reach a log.
impl fmt::Debug for LinkToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("LinkToken")
    }
}

/// A platform's word, already verified, on who has opened the page.
pub(crate) struct Launch {
    pub account: Account,
    pub name: String,
    pub handle: Option<String>,
    /// See [`players::register`].
    pub own_game: Option<Variant>,
    /// It tells this launch from every other.
    pub signature: Vec<u8>,
    pub time_left: Duration,
}

/// A person who has signed in. They are stored as a player only when they first change something.
pub(crate) struct SignIn {
    pub id: SignInId,
    pub account: Account,
    pub name: String,
    /// Their username, if the platform has just vouched for it.
    handle: Option<String>,
    /// For a person who is not stored yet.
    own_game: Option<Variant>,
}

impl SignIn {
    /// Refuses a sign-in that has ended. Gives its player, if the person is stored.
    pub(crate) async fn check(&self, service: &GameService) -> Result<Option<PlayerId>> {
        self.check_in(&mut service.read().await?).await
    }

    async fn check_in(&self, tx: &mut Transaction) -> Result<Option<PlayerId>> {
        let row = tx.db.sign_ins().get(self.id).await?;
        Ok(row.ok_or(Refusal::SignedOut)?.player)
    }

    /// Begins a transaction on the person's behalf, and stores them if they are new. Refuses a
    /// sign-in that has ended.
    pub(crate) async fn begin(
        &self,
        service: &GameService,
        priority: Priority,
    ) -> Result<(Transaction, Actor)> {
        let mut tx = service.begin_at(priority).await?;
        if let Some(player) = self.check_in(&mut tx).await? {
            return Ok((tx, self.actor(player)));
        }
        let (platform, account) = &self.account;
        let player =
            players::register(&mut tx, *platform, account, &self.name, self.own_game).await?;
        // A ban comes back with somebody who had erased their data.
        if tx.db.bans().include(player.id).await? {
            return Err(ModerationRefusal::Banned.into());
        }
        tx.db.sign_ins().set_player(self.id, player.id).await?;
        Ok((tx, self.actor(player.id)))
    }

    /// The same for a read. A person who is new is stored first, since an actor is a player.
    pub(crate) async fn read(&self, service: &GameService) -> Result<(Transaction, Actor)> {
        let mut tx = service.read().await?;
        if let Some(player) = self.check_in(&mut tx).await? {
            return Ok((tx, self.actor(player)));
        }
        drop(tx);
        let (tx, actor) = self.begin(service, Priority::Answer).await?;
        tx.commit().await?;
        Ok((service.read().await?, actor))
    }

    pub(in crate::service) fn actor(&self, player: PlayerId) -> Actor {
        Actor {
            handle: self.handle.clone(),
            ..Actor::new(player, self.account.0, &self.account.1)
        }
    }
}

/// The token for a person's own link to the app.
pub(crate) async fn link_for(tx: &mut Transaction, actor: &Actor) -> store::Result<LinkToken> {
    issue_link(tx, actor.player).await
}

pub(in crate::service) async fn issue_link(
    tx: &mut Transaction,
    player: PlayerId,
) -> store::Result<LinkToken> {
    let mut secret = [0; 16];
    rand::fill(&mut secret).expect("the system gives random bytes");
    let token = hex::encode(secret);
    let expires_at = tx.wall_clock() + Duration::from_mins(LINK_MINUTES);
    let proof = hash("link", token.as_bytes());
    tx.db
        .sign_ins()
        .add(&proof, Some(player), expires_at)
        .await?;
    Ok(LinkToken(token))
}

/// Signs in with a personal link. `browser` is a secret that the page has made up: the first one
/// to come with the link is the only one that the link will ever work with.
pub(crate) async fn by_link(
    service: &GameService,
    token: &str,
    browser: &str,
) -> Result<(SignIn, Player)> {
    if browser.len() < SHORTEST_SECRET {
        return Err(Refusal::SignedOut.into());
    }
    let proof = hash("link", token.as_bytes());
    let browser = hash("browser", browser.as_bytes());
    let mut row = service.read().await?.db.sign_ins().find(&proof).await?;
    if let Some(unopened) = row.take_if(|row| row.browser.is_none()) {
        let mut tx = service.begin().await?;
        let expires_at = tx.wall_clock() + BROWSER_LIFETIME;
        tx.db
            .sign_ins()
            .claim(unopened.id, &browser, expires_at)
            .await?;
        row = tx.db.sign_ins().get(unopened.id).await?;
        tx.commit().await?;
    }
    let row = row.filter(|row| row.browser == Some(browser));
    let (id, player) =
        (row.and_then(|row| Some((row.id, row.player?)))).ok_or(Refusal::SignedOut)?;
    let player = service.read().await?.db.players().get(player).await?;
    let account = player.account.clone().ok_or(Refusal::SignedOut)?;
    let sign_in = SignIn {
        id,
        account: (player.platform, account),
        name: player.name.clone(),
        handle: None,
        own_game: None,
    };
    Ok((sign_in, player))
}

/// Signs in with launch data. Also gives the player, unless the person has never used the bot.
pub(crate) async fn by_launch(
    service: &GameService,
    launch: Launch,
) -> Result<(SignIn, Option<Player>)> {
    let (proof, (platform, account)) = (hash("launch", &launch.signature), &launch.account);
    let mut tx = service.read().await?;
    let player = tx.db.players().find(*platform, account).await?;
    let mut row = tx.db.sign_ins().find(&proof).await?;
    drop(tx);
    let player_id = player.as_ref().map(|player| player.id);
    if row.as_ref().is_none_or(|row| row.player != player_id) {
        // If a power cut loses this row, the page's next socket adds it again.
        let mut tx = service.begin_unsynced().await?;
        let expires_at = tx.wall_clock() + launch.time_left;
        tx.db.sign_ins().add(&proof, player_id, expires_at).await?;
        row = tx.db.sign_ins().find(&proof).await?;
        if let Some((row, player)) = row.as_ref().zip(player_id)
            && row.player.is_none()
        {
            tx.db.sign_ins().set_player(row.id, player).await?;
        }
        tx.commit().await?;
    }
    let sign_in = SignIn {
        id: row.ok_or(Refusal::SignedOut)?.id,
        account: launch.account,
        name: launch.name,
        handle: launch.handle,
        own_game: launch.own_game,
    };
    Ok((sign_in, player))
}

/// Lets the browser that has this secret sign in as a new guest. A secret serves only once.
pub(super) async fn add_guest(
    tx: &mut Transaction,
    player: PlayerId,
    secret: &str,
    expires_at: Moment,
) -> Result<()> {
    let proof = hash("guest", secret.as_bytes());
    tx.db
        .sign_ins()
        .add(&proof, Some(player), expires_at)
        .await?;
    let added = tx.db.sign_ins().find(&proof).await?;
    match secret.len() >= SHORTEST_SECRET && added.is_some_and(|row| row.player == Some(player)) {
        true => Ok(()),
        false => Err(Refusal::SignedOut.into()),
    }
}

/// The guest whose browser has this secret.
pub(super) async fn find_guest(
    tx: &mut Transaction,
    secret: &str,
) -> store::Result<Option<(SignIn, Player)>> {
    let row = tx
        .db
        .sign_ins()
        .find(&hash("guest", secret.as_bytes()))
        .await?;
    let Some((id, player)) = row.and_then(|row| Some((row.id, row.player?))) else {
        return Ok(None);
    };
    let player = tx.db.players().get(player).await?;
    Ok(player.account.clone().map(|account| {
        let (account, name) = ((Platform::Guest, account), player.name.clone());
        (
            SignIn {
                id,
                account,
                name,
                handle: None,
                own_game: None,
            },
            player,
        )
    }))
}

/// Signs a person out of every browser and Mini App. A guest is refused, because they could never
/// sign in again, not even to erase their data.
pub(crate) async fn end_all(tx: &mut Transaction, actor: &Actor) -> Result<()> {
    if actor.is_guest() {
        return Err(GuestRefusal::CannotSignOut.into());
    }
    Ok(tx.db.sign_ins().end_all(actor.player).await?)
}

/// Those of these sign-ins that have expired, or whose person has been signed out.
pub(crate) async fn ended_among(
    service: &GameService,
    mut ids: Vec<SignInId>,
) -> store::Result<Vec<SignInId>> {
    let mut tx = service.read().await?;
    let valid = HashSet::<SignInId>::from_iter(tx.db.sign_ins().valid_among(&ids).await?);
    ids.retain(|id| !valid.contains(id));
    Ok(ids)
}

/// Only hashes are stored, so that a backup signs nobody in. The purpose keeps one kind of secret
/// from passing for another.
fn hash(purpose: &str, secret: &[u8]) -> String {
    let text = [purpose.as_bytes(), b":", secret].concat();
    hex::encode(digest::digest(&digest::SHA256, &text))
}
