//! What the real binary prints.

use serde_json::json;

use super::Discord;
use super::fake::{ATTACH_FILES, GROUP, SEND_IN_THREADS, SEND_MESSAGES, TOKEN, VIEW_CHANNEL};
use crate::bot::eventually;
use crate::doctor::run;
use crate::stage::Stage;
use crate::stage::Who::Anna;

/// Runs the bot until it fails, and gives its output and its log.
async fn serve(flags: Vec<String>) -> (String, String) {
    let (status, printed, log, _) = run("serve", &flags).await;
    assert_eq!(status, Some(1), "{log}");
    (printed, log)
}

#[tokio::test]
async fn a_wrong_setting_ends_the_bot_with_one_line_that_names_it() {
    let discord = Discord::start().await;
    for (flag, value, setting) in [
        ("--discord-token", "mistaken", "DISCORD_TOKEN"),
        ("--discord-public-key", "abc", "DISCORD_PUBLIC_KEY"),
        ("--discord-gateway-url", "127.0.0.1", "DISCORD_GATEWAY_URL"),
    ] {
        let mut flags = discord.flags();
        flags.retain(|given| !given.starts_with(flag));
        flags.push(format!("{flag}={value}"));
        let (_, log) = serve(flags).await;
        let complaints: Vec<_> = log
            .lines()
            .filter(|line| !line.contains(" INFO ") && !line.contains(" DEBUG "))
            .collect();
        assert!(
            matches!(complaints[..], [line] if line.contains(setting)),
            "{log}"
        );
        assert!(!log.contains("mistaken"), "{log}");
    }
}

#[tokio::test]
async fn the_invitation_is_printed_and_no_token_ever_is() {
    let discord = Discord::start().await;
    let troubles = async {
        discord.connect(([127, 0, 0, 1], 0).into()).await;
        let unreadable = json!({"token": "interaction-token-0"});
        discord
            .world()
            .gateway
            .dispatch("INTERACTION_CREATE", &unreadable);
        discord.world().fail("PATCH /webhooks", 500, "");
        discord.command(GROUP, Anna, "help", json!({})).await;
        eventually("help", async || discord.world().public(GROUP).pop()).await;
        // The token has been reset.
        discord.world().gateway.close(4004);
    };
    let ((printed, log), ()) = tokio::join!(serve(discord.flags()), troubles);

    let least = VIEW_CHANNEL | SEND_MESSAGES | SEND_IN_THREADS | ATTACH_FILES;
    let invitation = format!("client_id=900&scope=bot+applications.commands&permissions={least}\n");
    assert!(printed.contains(&invitation), "{printed}");
    for words in ["could not be read", "500", "refuses DISCORD_TOKEN"] {
        assert!(log.contains(words), "{log}");
    }
    for token in [TOKEN, "interaction-token"] {
        assert!(!log.contains(token) && !printed.contains(token), "{log}");
    }
}
