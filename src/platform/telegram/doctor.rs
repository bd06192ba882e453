//! What `damka doctor` says about Telegram. It only reads, so it may run beside the bot.

use anyhow::anyhow;
use serde_json::json;
use teloxide::RequestError;
use teloxide::types::{ChatId, Me};
use url::Url;

use super::api::{Api, WRONG_TOKEN, is_wrong_token};
use super::mini_app;
use super::settings::Settings;
use super::wire::{Chat, ChatMember, WebhookInfo};
use crate::platform::Finding;
use crate::platform::Severity::{self, Advice, Broken, Fine};

fn found(level: Severity, text: impl Into<String>) -> Finding {
    let text = text.into();
    Finding { level, text }
}

/// Nothing, if Telegram is off. `site` is the live board's address, if it has one.
pub(crate) async fn diagnose(settings: &Settings, site: Option<&str>) -> Vec<Finding> {
    let findings = examine(settings, site).await;
    findings.unwrap_or_else(|error| vec![found(Broken, error.to_string())])
}

async fn examine(settings: &Settings, site: Option<&str>) -> anyhow::Result<Vec<Finding>> {
    let Some(api) = Api::new(settings)? else {
        return Ok(Vec::new());
    };
    let (wanted, storage) = (settings.webhook()?, settings.storage_chats()?);
    let unreachable = |error: RequestError| match is_wrong_token(&error) {
        true => anyhow!(WRONG_TOKEN),
        false => anyhow!(
            "cannot reach Telegram: {}. Check the network, and TELEGRAM_API_URL if it is set",
            api.cause(&error)
        ),
    };
    let me = api.me().await.map_err(unreachable)?;
    let info = api.webhook_info().await.map_err(unreachable)?;
    let mut findings = vec![
        found(Fine, format!("the token is that of {}", me.mention())),
        updates(wanted.as_ref().map(|webhook| &webhook.url), &info),
        groups(me),
        inline_mode(me, &storage),
    ];
    if site.is_some_and(|site| !mini_app::can_open(site)) {
        findings.push(found(Advice, mini_app::UNUSABLE_SITE));
    }
    for chat in storage {
        let text = match may_post_photos(&api, chat, me).await {
            Ok(true) => continue,
            Ok(false) => format!(
                "the bot may not post photos in the storage chat {chat}. Make it an admin there that may post, or correct TELEGRAM_STORAGE_CHAT"
            ),
            Err(error) => format!(
                "the storage chat {chat} is out of reach ({}). Add the bot to it as an admin, or correct TELEGRAM_STORAGE_CHAT",
                api.cause(&error)
            ),
        };
        findings.push(found(Broken, text));
    }
    Ok(findings)
}

async fn may_post_photos(api: &Api, id: ChatId, me: &Me) -> Result<bool, RequestError> {
    let chat: Chat = api.call("getChat", json!({"chat_id": id})).await?;
    let bot = json!({"chat_id": id, "user_id": me.id});
    let bot: ChatMember = api.call("getChatMember", bot).await?;
    let members_may = chat.permissions.and_then(|all| all.can_send_photos) != Some(false);
    Ok(match bot.status.as_str() {
        "creator" => true,
        _ if chat.kind == "channel" => bot.can_post_messages == Some(true),
        "administrator" => true,
        "member" => members_may,
        "restricted" => members_may && [bot.is_member, bot.can_send_photos] == [Some(true); 2],
        _ => false,
    })
}

fn updates(wanted: Option<&Url>, info: &WebhookInfo) -> Finding {
    // A webhook's path may be its password.
    let url = info.url();
    let host = url.as_ref().and_then(Url::host_str).unwrap_or_default();
    let stuck = (info.last_error_message.as_ref()).filter(|_| info.pending_update_count > 0);
    match (wanted, &url, stuck) {
        (None, None, _) => found(Fine, "updates come by long polling"),
        (None, Some(_), _) => found(
            Advice,
            format!(
                "a webhook at {host} takes the updates, and starting here removes it. To keep it, set TELEGRAM_WEBHOOK_URL, or use another bot's token here"
            ),
        ),
        (Some(_), None, _) => found(
            Advice,
            "the webhook is not registered yet. Start the bot to register it",
        ),
        (Some(wanted), Some(set), _) if wanted != set => found(
            Advice,
            format!(
                "another webhook, at {host}, takes the updates. Start the bot to replace it with TELEGRAM_WEBHOOK_URL"
            ),
        ),
        (.., Some(cause)) => found(
            Broken,
            format!(
                "Telegram cannot deliver to the webhook ({cause}). Check that the bot runs, and that TELEGRAM_WEBHOOK_URL leads to /telegram on HTTP_ADDR"
            ),
        ),
        (.., None) => found(Fine, format!("updates come by webhook, at {host}")),
    }
}

fn groups(me: &Me) -> Finding {
    match (me.can_join_groups, me.can_read_all_group_messages) {
        (false, _) => found(
            Advice,
            "the bot cannot be added to groups. Send /setjoingroups to @BotFather, and choose Enable",
        ),
        (true, true) => found(
            Advice,
            "privacy mode is off, so the bot is sent all talk in its groups, which it has no use for. Send /setprivacy to @BotFather, and choose Enable",
        ),
        (true, false) => found(
            Fine,
            "privacy mode is on: in groups the bot hears commands, and replies to itself",
        ),
    }
}

fn inline_mode(me: &Me, storage: &[ChatId]) -> Finding {
    match (me.supports_inline_queries, storage) {
        (false, _) => found(
            Advice,
            "inline mode is off, so games need the bot in the chat. Send /setinline to @BotFather",
        ),
        (true, []) => found(
            Advice,
            "inline games get a text board. For pictures, set TELEGRAM_STORAGE_CHAT to a channel where the bot may post",
        ),
        (true, _) => found(Fine, "inline mode is on, with pictures"),
    }
}
