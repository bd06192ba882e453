//! Challenges, from their issue until a game starts or they are closed.

use super::{ballots, games};
use crate::game::{Challenge, ChallengeId, Fate, Game, Invitee, Seat, Series, Terms};
use crate::model::Player;
use crate::service::actor::Actor;
use crate::service::people::{blocks, sharing, stream};
use crate::service::{Change, Reader, Refusal, Result, Transaction};
use crate::store::{self, new_id};

/// Each set of terms of a reusable challenge is a row, and each keystroke may ask for one. An old
/// row is never given other terms, as it may have been passed on, so past this many there are no new ones.
const MOST_REUSABLE: usize = 60;

/// No two of these look alike, in Latin or in Cyrillic, and no code can be read as a move.
const CODE_LETTERS: &[u8; 16] = b"DFGJLNQRSUVWZ479";
const CODE_LENGTH: usize = 9;

pub(in crate::service) fn new_code() -> String {
    let mut bytes = [0; CODE_LENGTH];
    aws_lc_rs::rand::fill(&mut bytes).expect("the system has a source of randomness");
    // The first is always a letter.
    bytes[0] %= 13;
    bytes
        .iter()
        .map(|byte| char::from(CODE_LETTERS[usize::from(byte % 16)]))
        .collect()
}

/// A code, or the one that ends an invitation link, in any case and spacing.
pub(in crate::service) fn clean_code(text: &str) -> String {
    let code = text.rsplit(['=', ':']).next().unwrap_or(text);
    code.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_uppercase)
        .collect()
}

pub(crate) fn is_code(text: &str) -> bool {
    let code = clean_code(text);
    code.len() == CODE_LENGTH && code.bytes().all(|letter| CODE_LETTERS.contains(&letter))
}

fn is_invited(actor: &Actor, invitee: &Invitee) -> bool {
    invitee.is(&actor.account, actor.handle.as_deref())
}

/// Who may take up a challenge.
pub(crate) enum Audience {
    /// Whoever sees it.
    Anyone,
    Only(Invitee),
    /// Whoever is given its code.
    CodeHolder,
}

pub(crate) async fn issue(
    tx: &mut Transaction,
    host: &Actor,
    terms: Terms,
    games: Option<u8>,
    audience: Audience,
) -> Result<Challenge> {
    host.must_be_member()?;
    host.must_be_in_games_place()?;
    let (invitee, code) = match audience {
        Audience::Anyone => (None, None),
        Audience::Only(invitee) if is_invited(host, &invitee) => {
            return Err(Refusal::ChallengesThemselves.into());
        }
        Audience::Only(invitee) => (Some(invitee), None),
        Audience::CodeHolder => (None, Some(new_code())),
    };
    if !terms.are_playable() {
        return Err(Refusal::PositionOver.into());
    }
    if games.is_some_and(|games| !(1..=Series::MOST_GAMES).contains(&games)) {
        return Err(Refusal::MatchLength.into());
    }
    if terms.is_balloted && games.is_some_and(|games| games % 2 == 1) {
        return Err(Refusal::OddBallotMatch.into());
    }
    if let Some(most) = tx.limits().map(|limits| limits.challenges) {
        let open = tx.db.challenges().open_by(host.player).await?;
        if open.iter().filter(|challenge| !challenge.inline).count() >= most {
            return Err(Refusal::TooManyChallenges { most }.into());
        }
    }
    let challenge = Challenge {
        id: new_id(),
        host: host.player,
        terms,
        games,
        invitee,
        inline: false,
        expires: tx.now() + Challenge::lifetime(&terms, code.is_none()),
        code,
        fate: None,
    };
    tx.db.challenges().save(&challenge).await?;
    sharing::show(tx, host, challenge.id.into()).await?;
    tell_its_people(tx, &challenge).await?;
    Ok(challenge)
}

/// A challenge for each of these terms that any number of people may accept, each for a game of
/// their own. One that is open already is renewed.
pub(crate) async fn issue_reusable(
    tx: &mut Transaction,
    host: &Actor,
    all_terms: &[Terms],
) -> store::Result<Vec<Challenge>> {
    let host = host.player;
    let open = tx.db.challenges().open_by(host).await?;
    let mut issued = Vec::new();
    for &terms in all_terms.iter().filter(|terms| terms.are_playable()) {
        let id = match open.iter().find(|open| open.inline && open.terms == terms) {
            Some(same) => same.id,
            None if open.len() < MOST_REUSABLE => new_id(),
            None => continue,
        };
        let challenge = Challenge {
            id,
            host,
            terms,
            games: None,
            invitee: None,
            code: None,
            inline: true,
            expires: tx.now() + Challenge::lifetime(&terms, false),
            fate: None,
        };
        tx.db.challenges().save(&challenge).await?;
        issued.push(challenge);
    }
    Ok(issued)
}

/// A challenge that is still open, held against other writers.
pub(crate) struct Open(Challenge);

impl Open {
    pub(crate) async fn lock(tx: &mut Transaction, id: ChallengeId) -> Result<Self> {
        let found = tx.db.challenges().lock(id).await?;
        Self::new(tx, found.ok_or(Refusal::ChallengeClosed)?)
    }

    /// A challenge, for its host or the person whom it names.
    pub(crate) async fn lock_own(
        tx: &mut Transaction,
        actor: &Actor,
        id: ChallengeId,
    ) -> Result<Self> {
        let shown = view_own(tx, actor, id).await?;
        Self::new(tx, shown.challenge)
    }

    pub(crate) async fn lock_by_code(
        tx: &mut Transaction,
        guest: &Actor,
        code: &str,
    ) -> Result<Self> {
        guest.must_be_in_games_place()?;
        if !is_code(code) {
            return Err(Refusal::UnknownCode.into());
        }
        let found = tx.db.challenges().lock_by_code(&clean_code(code)).await?;
        Self::new(tx, found.ok_or(Refusal::UnknownCode)?)
    }

    fn new(tx: &Transaction, challenge: Challenge) -> Result<Self> {
        match challenge.fate_at(tx.now()) {
            None => Ok(Self(challenge)),
            Some(Fate::Accepted(_)) => Err(Refusal::ChallengeTaken.into()),
            Some(_) => Err(Refusal::ChallengeClosed.into()),
        }
    }

    pub(crate) fn challenge(&self) -> &Challenge {
        &self.0
    }

    pub(crate) fn is_reusable(&self) -> bool {
        self.0.inline
    }

    pub(crate) async fn accept(self, tx: &mut Transaction, guest: &Actor) -> Result<Game> {
        let (challenge, origin) = (&self.0, guest.origin);
        if challenge.host == guest.player {
            return Err(Refusal::AcceptsOwnChallenge.into());
        }
        if challenge
            .invitee
            .as_ref()
            .is_some_and(|invitee| !is_invited(guest, invitee))
            || blocks::has_blocked(tx, challenge.host, guest.player).await?
        {
            return Err(Refusal::NotInvited.into());
        }
        games::must_be_free(
            tx,
            challenge.host,
            challenge.terms.clock,
            challenge.id.into(),
        )
        .await?;
        let [host, other] = [challenge.host, guest.player].map(Seat::Player);
        let mut game = ballots::new_game(&challenge.terms, host, other, tx.now());
        game.state.series = challenge.games.map(Series::of);
        let game = games::create(tx, game, guest.player).await?;
        // The host plays where they issued the challenge, and the guest where they accepted it.
        let issued_in = tx.db.shares().of(challenge.id.into()).await?;
        for chat in issued_in.into_iter().chain(origin) {
            sharing::play_in(tx, game.id, chat).await?;
        }
        if !challenge.inline {
            tx.notify(Change::ChallengeAccepted {
                challenge,
                game: &game,
                origin,
            })
            .await?;
            close(tx, self.0, Fate::Accepted(guest.player)).await?;
        }
        Ok(game)
    }

    pub(crate) async fn decline(self, tx: &mut Transaction, guest: &Actor) -> Result<()> {
        if !self
            .0
            .invitee
            .as_ref()
            .is_some_and(|invitee| is_invited(guest, invitee))
        {
            return Err(Refusal::NotInvited.into());
        }
        Ok(close(tx, self.0, Fate::Declined).await?)
    }

    pub(crate) async fn cancel(self, tx: &mut Transaction, actor: &Actor) -> Result<()> {
        if self.0.host != actor.player {
            return Err(Refusal::NotTheHost.into());
        }
        Ok(close(tx, self.0, Fate::Cancelled).await?)
    }
}

/// Closes a challenge if its time is up.
pub(crate) async fn expire(tx: &mut Transaction, id: ChallengeId) -> store::Result<()> {
    match tx.db.challenges().lock(id).await? {
        Some(open) if open.fate.is_none() && open.expires <= tx.now() => {
            close(tx, open, Fate::Expired).await
        }
        _ => Ok(()),
    }
}

pub(in crate::service) async fn close(
    tx: &mut Transaction,
    mut challenge: Challenge,
    fate: Fate,
) -> store::Result<()> {
    challenge.fate = Some(fate);
    tx.db.challenges().save(&challenge).await?;
    tx.db.shares().remove(challenge.id.into()).await?;
    tell_its_people(tx, &challenge).await?;
    tx.notify(Change::ChallengeClosed(&challenge)).await
}

/// Puts a challenge in the streams of its host and, if their account is known, its invitee.
async fn tell_its_people(tx: &mut Transaction, challenge: &Challenge) -> store::Result<()> {
    let mut people = vec![challenge.host];
    if let Some(Invitee::Account { account, .. }) = &challenge.invitee {
        let platform = tx.db.players().get(challenge.host).await?.platform;
        let invitee = tx.db.players().find(platform, account).await?;
        people.extend(invitee.map(|invitee| invitee.id));
    }
    for event in stream::of_offer(people, challenge.id.into()) {
        tx.db.tell(event);
    }
    Ok(())
}

/// The open challenges that a person has issued or been named in, oldest first.
pub(crate) async fn own(tx: &mut Transaction, actor: &Actor) -> store::Result<Vec<ChallengeView>> {
    let (account, handle) = (&actor.account, actor.handle.as_deref());
    let mut open = (tx.db.challenges().inviting(actor.platform, account, handle)).await?;
    open.extend(tx.db.challenges().open_by(actor.player).await?);
    open.retain(|challenge| !challenge.inline && challenge.fate_at(tx.now()).is_none());
    open.sort_by_key(|challenge| challenge.id.get());
    let mut shown = Vec::new();
    for challenge in open {
        if !blocks::has_blocked(tx, actor.player, challenge.host).await? {
            shown.push(ChallengeView::of(tx, challenge).await?);
        }
    }
    Ok(shown)
}

/// A challenge, for its host or the person whom it names.
pub(crate) async fn view_own(
    tx: &mut Transaction,
    actor: &Actor,
    id: ChallengeId,
) -> Result<ChallengeView> {
    let challenge = tx.db.challenges().lock(id).await?;
    let shown = ChallengeView::of(tx, challenge.ok_or(Refusal::ChallengeClosed)?).await?;
    let is_named = |invitee| shown.host.platform == actor.platform && is_invited(actor, invitee);
    match shown.host.id == actor.player || shown.challenge.invitee.as_ref().is_some_and(is_named) {
        true => Ok(shown),
        false => Err(Refusal::NotInvited.into()),
    }
}

/// A challenge as its message shows it.
pub(crate) struct ChallengeView {
    pub challenge: Challenge,
    pub host: Player,
    pub accepted_by: Option<Player>,
}

/// While a challenge can be taken up by its code, only its host sees it, and the chat in which they
/// issued it.
pub(crate) async fn view(
    tx: &mut Transaction,
    reader: Reader,
    id: ChallengeId,
) -> store::Result<Option<ChallengeView>> {
    let Some(challenge) = tx.db.challenges().lock(id).await? else {
        return Ok(None);
    };
    if challenge.code.is_some() && challenge.fate.is_none() && !reader.is(challenge.host) {
        let issued_in = tx.db.shares().of(id.into()).await?;
        if !reader.chat.is_some_and(|chat| issued_in.contains(&chat)) {
            return Ok(None);
        }
    }
    ChallengeView::of(tx, challenge).await.map(Some)
}

impl ChallengeView {
    async fn of(tx: &mut Transaction, challenge: Challenge) -> store::Result<Self> {
        let accepted_by = match challenge.fate {
            Some(Fate::Accepted(guest)) => Some(tx.db.players().get(guest).await?),
            _ => None,
        };
        Ok(Self {
            host: tx.db.players().get(challenge.host).await?,
            accepted_by,
            challenge,
        })
    }
}
