//! Permission to download one small file from the app.
//!
//! Telegram's app fetches a file by itself, so the permission is a signed ticket in its address.
//! The ticket only says who is asking: their right to the file is checked when it is written.

use std::time::Duration;

use super::links::Signer;
use super::sign_ins::SignIn;
use crate::game::{Moment, Subject};
use crate::service::actor::Actor;
use crate::service::{Refusal, Result, Transaction};

/// Long enough to answer Telegram's question whether to download the file.
const LIFETIME: Duration = Duration::from_mins(5);

/// A ticket works for one `kind` of file only.
pub(crate) fn issue(
    signer: &Signer,
    kind: &str,
    subject: Subject,
    who: &SignIn,
    now: Moment,
) -> String {
    let expires = (now + LIFETIME).0;
    let claim = format!("{subject}-{}-{expires}", who.id);
    signer.sign(&format!("file-{kind}"), claim)
}

/// Who was given a ticket, and for what. Refuses one that is wrong or old, or whose sign-in has
/// ended.
pub(crate) async fn redeem(
    tx: &mut Transaction,
    signer: &Signer,
    kind: &str,
    ticket: &str,
) -> Result<(Actor, Subject)> {
    let now = tx.wall_clock();
    let read = |claim: &str| {
        let mut fields = claim.split('-');
        let named = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        (now.0 < fields.next()?.parse().ok()?).then_some(named)
    };
    let claim = signer.verify(&format!("file-{kind}"), ticket);
    let (subject, sign_in) = claim.and_then(read).ok_or(Refusal::NotFound)?;
    let row = tx.db.sign_ins().get(sign_in).await?;
    let player = row.and_then(|row| row.player).ok_or(Refusal::SignedOut)?;
    let player = tx.db.players().get(player).await?;
    let account = player.account.ok_or(Refusal::SignedOut)?;
    Ok((Actor::new(player.id, player.platform, &account), subject))
}
