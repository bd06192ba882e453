//! `/challenge`, `/match` and `/join`: games between people.

use std::time::Duration;

use super::board::messages;
use super::{against_bot, game_thread};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, Reply};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::people::guests;
use crate::chat::study::showing::Look;
use crate::chat::{
    Answer, Art, Button, ChatKind, Command, Language, Span, Target, Text, View, say,
};
use crate::game::{Challenge, ChallengeId, Invitee, Series, Terms};
use crate::i18n::names::{colour, disc};
use crate::preferences::{Colour, Preferences};
use crate::rules::Side;
use crate::service::Refusal;
use crate::service::people::invitations;
use crate::service::play::challenges::{self, Audience, Open};
use crate::store::Result;
use crate::store::messages::NewMessage;

pub(in crate::chat) async fn issue(
    cx: &mut Context<'_>,
    command: Command,
    arguments: &str,
    target: Option<&Target>,
) -> Handled {
    let language = cx.language;
    let arguments = Arguments::read(arguments, command, language).map_err(Stop::Refused)?;
    let games = (command == Command::Match)
        .then(|| u8::try_from(arguments.count.unwrap_or(Series::USUAL_GAMES.into())))
        .transpose()
        .map_err(|_| Refusal::MatchLength)?;
    let audience = match (target, arguments.handle.clone()) {
        (Some(_), Some(_)) => return Err(Stop::Refused(say!(language, "challenge-one-name"))),
        (Some(Target::ThisBot), None) if games.is_some() => {
            return Err(Stop::Refused(say!(language, "match-with-the-bot")));
        }
        (Some(Target::ThisBot), None) => return against_bot::against_bot(cx, &arguments).await,
        _ if arguments.level.is_some() => {
            return Err(Stop::Refused(say!(language, "challenge-level")));
        }
        (Some(Target::Person(person)), _)
            if cx.is_private() && person.account == cx.event.from.account =>
        {
            Audience::CodeHolder
        }
        // Whoever gets the link may use it, on any platform.
        (None, None) if cx.is_private() => Audience::CodeHolder,
        _ if cx.is_private() => {
            return Err(Stop::Refused(say!(language, "challenge-name-in-private")));
        }
        (None, Some(handle)) => Audience::Only(Invitee::Handle(handle)),
        (Some(Target::OtherBot), _) => {
            return Err(Stop::Refused(say!(language, "challenge-other-bot")));
        }
        (Some(Target::Person(person)), _) if person.is_anonymous => {
            return Err(Stop::Refused(say!(language, "challenge-crowd")));
        }
        (Some(Target::Person(person)), _) => Audience::Only(Invitee::Account {
            account: person.account.clone(),
            name: person.tidy_name(),
        }),
        (None, None) => Audience::Anyone,
    };
    cx.make_room().await?;
    let terms = arguments
        .terms(&cx.settings, language)
        .map_err(Stop::Refused)?;
    let id = challenges::issue(&mut cx.tx, &cx.actor, terms, games, audience)
        .await?
        .id;
    cx.focus_on(id.into()).await?;
    cx.post_live(id.into(), &ViewSpec::Challenge(id), Duration::ZERO)
        .await
}

pub(in crate::chat) async fn join(cx: &mut Context<'_>, code: &str) -> Handled {
    if code.is_empty() {
        return Err(Stop::Refused(say!(cx.language, "join-what")));
    }
    let challenge = Open::lock_by_code(&mut cx.tx, &cx.actor, code).await?;
    accept(cx, challenge).await
}

pub(in crate::chat) async fn reply(
    cx: &mut Context<'_>,
    id: ChallengeId,
    reply: &Reply,
) -> Handled {
    let challenge = Open::lock(&mut cx.tx, id).await?;
    let is_here = match cx.chat.kind {
        ChatKind::Inline => challenge.is_reusable() && *reply == Reply::Accept,
        _ => cx
            .tx
            .outbox()
            .about_in(id.into(), cx.chat.id)
            .await?
            .is_some(),
    };
    match reply {
        _ if !is_here => Err(cx.dead_button()),
        Reply::Accept => accept(cx, challenge).await,
        Reply::Cancel => Ok(challenge.cancel(&mut cx.tx, &cx.actor).await?),
        Reply::Decline => Ok(challenge.decline(&mut cx.tx, &cx.actor).await?),
    }
}

/// Cancels a challenge of the person's, and gives the arguments that would issue it again.
pub(in crate::chat) async fn cancel(cx: &mut Context<'_>, id: ChallengeId) -> Handled<Arguments> {
    let open = Open::lock(&mut cx.tx, id).await?;
    let (terms, games) = (open.challenge().terms, open.challenge().games);
    open.cancel(&mut cx.tx, &cx.actor).await?;
    Ok(Arguments {
        variant: Some(terms.start.variant()),
        colour: Some(match terms.side {
            Side::White => Colour::White,
            Side::Black => Colour::Black,
        }),
        clock: Some(terms.clock),
        count: games.map(u16::from),
        is_casual: Some(terms.is_casual),
        ..Arguments::default()
    })
}

/// Answers the Share button on a platform that has no share sheet, with words to pass on.
pub(in crate::chat) async fn share(cx: &mut Context<'_>, code: &str) -> Handled {
    let open = Open::lock_by_code(&mut cx.tx, &cx.actor, code).await?;
    let terms = summary(&open.challenge().terms, cx.language);
    let code = open.challenge().code.clone().unwrap_or_default();
    let mut words = say!(cx.language, "challenge-to-copy", terms = terms, code = code);
    // The browser chat's own addresses are relative, and of no use anywhere else.
    let link = invitations::to_challenge(&cx.tx, open.challenge());
    if let Some(link) = link.filter(|link| link.admits_guests && !link.url.starts_with('/')) {
        words += &format!(
            "\n{}",
            say!(cx.language, "challenge-to-copy-link", url = link.url)
        );
    }
    cx.answer_with(Answer::ToPassOn(words));
    Ok(())
}

async fn accept(cx: &mut Context<'_>, challenge: Open) -> Handled {
    let chat = cx.chat.id;
    let game = challenge.accept(&mut cx.tx, &cx.actor).await?;
    messages::enrol(&mut cx.tx, &game, chat).await?;
    if cx.chat.kind != ChatKind::Inline {
        return game_thread::post_new_game(cx, &game).await;
    }
    // The message that the host posted itself becomes the board.
    let posted = cx.event.message.clone().ok_or_else(|| cx.dead_button())?;
    if cx.tx.outbox().sent_as(chat, &posted).await?.is_some() {
        return Err(Refusal::ChallengeTaken.into());
    }
    let board = NewMessage {
        subject: Some(game.id.into()),
        spec: messages::spec(&game).json(),
        sent_as: Some(posted),
        ..NewMessage::default()
    };
    Ok(cx.tx.outbox().add(chat, board).await?)
}

pub(in crate::chat) fn summary(terms: &Terms, language: Language) -> String {
    language.offered(terms.start.variant(), terms.clock, terms.is_casual)
}

/// Who challenges whom, to what.
pub(in crate::chat) fn announcement(challenge: &Challenge, host: &str, language: Language) -> Text {
    let terms = &challenge.terms;
    Text::titled(language.challenge_heading(challenge, host))
        .lines(
            challenge
                .games
                .map(|games| say!(language, "match-length", games = games)),
        )
        .line(summary(terms, language))
        .lines(terms.is_balloted.then(|| say!(language, "ballot")))
        .line(format!(
            "{} {}",
            disc(terms.side),
            say!(
                language,
                "challenge-colour",
                host = host,
                side = colour(terms.side)
            )
        ))
}

pub(in crate::chat) fn accept_button(challenge: &Challenge, language: Language) -> Button {
    Button::new(
        say!(language, "button-accept"),
        &CallbackData::Challenge(challenge.id, Reply::Accept),
    )
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: ChallengeId,
) -> Result<Option<View>> {
    let Some(shown) = challenges::view(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let (language, challenge, host) = (cx.language, shown.challenge, shown.host);
    let start = challenge.terms.start;
    let look = Look {
        bottom: start.turn(),
        theme: Preferences::of(&host).theme,
    };
    let picture = (start != start.variant().start()).then(|| Art::Board(look.frame(start)));
    let host = language.player(&host);

    if let Some(fate) = challenge.fate {
        let fate = language.fate(fate, shown.accepted_by.as_ref());
        let terms = summary(&challenge.terms, language);
        let text = Text::new(format!("{host} · {terms}")).line(fate);
        return Ok(Some(View::new(text).art(picture)));
    }
    let text = announcement(&challenge, &host, language);
    let lifetime = language.challenge_lifetime(&challenge, cx.tx.now());
    let button = |label, reply| Button::new(label, &CallbackData::Challenge(id, reply));
    let view = match &challenge.code {
        Some(code) => {
            let text = text
                .paragraph(say!(language, "challenge-send-this"))
                .line(Span::Invitation(code.clone()));
            let text = text
                .line(say!(language, "challenge-other-platform") + " ")
                .then(Span::Code(format!("/join {code}")));
            let text =
                guests::with_link(text, invitations::to_challenge(cx.tx, &challenge), language);
            let share = Button::new(
                say!(language, "button-share"),
                &CallbackData::Share(code.clone()),
            );
            View::new(text.paragraph(lifetime)).row([share])
        }
        None => View::new(text.paragraph(lifetime)).row([accept_button(&challenge, language)]),
    };
    let decline = challenge
        .invitee
        .is_some()
        .then(|| button(say!(language, "button-decline"), Reply::Decline));
    // The buttons that change terms know neither a set position nor a drawn opening.
    let is_plain = picture.is_none() && !challenge.terms.is_balloted;
    let change = (challenge.code.is_some() && is_plain).then(|| {
        Button::new(
            say!(language, "button-change"),
            &CallbackData::ChangeChallenge(id),
        )
    });
    Ok(Some(
        view.art(picture).row(
            decline
                .into_iter()
                .chain(change)
                .chain([button(say!(language, "button-cancel"), Reply::Cancel)]),
        ),
    ))
}
