//! `damka setup`: asks for the tokens and the address, checks each, and writes `.env`.

use std::collections::BTreeMap;
use std::io::{IsTerminal, stdin};

use anyhow::Context;
use url::{Host, Url};

use super::console::{next_line, print_line};
use super::serve::Settings;
use super::{doctor, env_file};
use crate::platform::{Finding, Severity, choose_tls, discord, telegram};

/// The settings that the answers change. An empty value unsets one.
#[derive(Clone, Default)]
struct Answers(BTreeMap<&'static str, String>);

impl Answers {
    fn with(&self, name: &'static str, value: impl Into<String>) -> Self {
        let mut answers = self.clone();
        answers.0.insert(name, value.into());
        answers
    }

    /// The settings that the bot will have.
    fn settings(&self) -> anyhow::Result<Settings> {
        let flag = |(name, value): (&&str, _)| {
            format!("--{}={value}", name.to_lowercase().replace('_', "-"))
        };
        Settings::from_flags(self.0.iter().map(flag), |flag| flag)
    }
}

pub(super) fn run() -> anyhow::Result<()> {
    choose_tls();
    tokio::runtime::Runtime::new()?.block_on(interview())
}

async fn interview() -> anyhow::Result<()> {
    print_line("Enter alone leaves a setting as it is.")?;
    let (mut answers, mut steps) = (Answers::default(), Vec::new());
    let check = async |settings: &Settings| telegram::diagnose(&settings.telegram, None).await;
    let question = "Telegram token (send /newbot to @BotFather)";
    steps.extend(ask_token(&mut answers, "TELEGRAM_TOKEN", question, check).await?);
    let check = async |settings: &Settings| discord::diagnose(&settings.discord).await;
    let question = "Discord token (from the Bot page of Discord's developer portal)";
    steps.extend(ask_token(&mut answers, "DISCORD_TOKEN", question, check).await?);
    ask_address(&mut answers).await?;

    env_file::update(&answers.0)?;
    print_line("Wrote .env, which only its owner may read.")?;

    let settings = answers.settings()?;
    let site = settings.public_url.site()?;
    let profiles = [
        telegram::set_profile(&settings.telegram, site.as_deref()).await,
        (discord::set_profile(&settings.discord).await).map(|()| Vec::new()),
    ];
    for profile in profiles {
        steps.extend(profile.unwrap_or_else(|error| vec![format!("{error}. Run setup again")]));
    }
    print_line("\nLeft to do:\n- Start the bot, or restart it")?;
    (steps.iter()).try_for_each(|step| print_line(&format!("- {step}")).map(drop))
}

/// Asks until the platform accepts a token or none is given. Gives what else `doctor` would advise.
async fn ask_token(
    answers: &mut Answers,
    name: &'static str,
    question: &str,
    check: impl AsyncFn(&Settings) -> Vec<Finding>,
) -> anyhow::Result<Vec<String>> {
    loop {
        let token = ask_secret(question)?;
        if token.is_empty() {
            return Ok(Vec::new());
        }
        let tried = answers.with(name, token);
        let findings = check(&tried.settings()?).await;
        let (token, others) = findings.split_at(1);
        if report(token)? {
            *answers = tried;
            let advice = others.iter().filter(|other| other.level != Severity::Fine);
            return Ok(advice.map(|finding| finding.text.clone()).collect());
        }
    }
}

async fn ask_address(answers: &mut Answers) -> anyhow::Result<()> {
    loop {
        let address = ask("For the app, this server's domain or public IP address")?;
        let address = match address.parse::<std::net::Ipv6Addr>() {
            _ if address.is_empty() => return Ok(()),
            _ if address.contains("://") => address,
            Ok(ip) => format!("https://[{ip}]"),
            Err(_) => format!("https://{address}"),
        };
        let mut tried = answers.with("PUBLIC_URL", address);
        let settings = tried.settings()?;
        if let Ok(Some(url)) = settings.public_url.url() {
            tried = tried.with("HTTPS_ADDR", ask_https(&url, &settings)?);
        }
        let settings = tried.settings()?;
        let mut findings = doctor::https(&settings);
        if findings.is_empty() {
            findings.push(settings.public_url.diagnose().await);
        }
        if report(&findings)? {
            *answers = tried;
            return Ok(());
        }
    }
}

/// The value of `HTTPS_ADDR`, which is empty if a proxy serves HTTPS.
fn ask_https(url: &Url, settings: &Settings) -> anyhow::Result<String> {
    if url.scheme() != "https" {
        return Ok(String::new());
    }
    print_line(
        "Damka can serve HTTPS on port 443, with a certificate from Let's Encrypt, whose terms you then accept: https://letsencrypt.org/repository/",
    )?;
    let everywhere = match url.host() {
        Some(Host::Ipv6(_)) => "[::]:443",
        _ => "0.0.0.0:443",
    };
    loop {
        let answer = ask("Do that? Say no if a proxy serves HTTPS here (yes/no)")?;
        match answer.to_lowercase().as_str() {
            "y" | "yes" => return Ok(settings.https.address().unwrap_or(everywhere).into()),
            "n" | "no" => return Ok(String::new()),
            _ => {}
        }
    }
}

/// Prints findings, and tells whether none is broken.
fn report(findings: &[Finding]) -> anyhow::Result<bool> {
    for Finding { level, text } in findings {
        print_line(&format!("{level:6}  {text}"))?;
    }
    Ok(findings.iter().all(|one| one.level != Severity::Broken))
}

fn ask(question: &str) -> anyhow::Result<String> {
    eprint!("{question}: ");
    let line = next_line()?.context("the answers ended early, so nothing was written")?;
    Ok(line.trim().to_owned())
}

/// A terminal does not show what is typed.
fn ask_secret(question: &str) -> anyhow::Result<String> {
    if !stdin().is_terminal() {
        return ask(question);
    }
    let prompt = dialoguer::Password::new().allow_empty_password(true);
    Ok(prompt.with_prompt(question).interact()?.trim().to_owned())
}
