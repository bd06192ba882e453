//! What Discord demands of a message and of a command, and how a message reads.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;
use url::Url;

use super::{Message, account, name};
use crate::stage::{Button, Who};

pub const EPHEMERAL: u64 = 1 << 6;
const LOCALES: &str = "ar bg cs da de el en-GB en-US es-419 es-ES fi fr he hi hr \
    hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// A request's JSON, and its files.
#[derive(Default)]
pub struct Form {
    pub json: Value,
    pub files: Vec<Vec<u8>>,
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn ensure(holds: bool, rule: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| rule.to_owned())
}

fn sized(value: &Value, length: RangeInclusive<usize>) -> Result<String, String> {
    let text = value.as_str().unwrap_or_default();
    let rule = format!("{text:?} must have {length:?} characters");
    ensure(length.contains(&text.chars().count()), &rule).map(|()| text.to_owned())
}

impl Form {
    /// The message as this form leaves it. What the form leaves out stays.
    pub fn apply(&self, mut message: Message) -> Result<Message, String> {
        if let Some(content) = self.json.get("content") {
            let allowed = &self.json["allowed_mentions"];
            let is_explicit = allowed.is_object() && list(&allowed["parse"]).is_empty();
            ensure(is_explicit, "text must say whom it may ping")?;
            let content = sized(content, 0..=2000)?;
            message.shown.text = read(&content)?;
            message.pings = [Who::Anna, Who::Boris].into();
            message
                .pings
                .retain(|&who| list(&allowed["users"]).contains(&account(who).to_string().into()));
        }
        if let Some(rows) = self.json.get("components") {
            message.shown.buttons = buttons(rows)?;
            message.is_menu |= !message.shown.buttons.is_empty();
        }
        // An edit adds its files to the old ones, unless it lists those to keep.
        if let Some(kept) = self.json.get("attachments") {
            ensure(
                list(kept).len() == self.files.len(),
                "each file is listed once",
            )?;
            message.shown.file = None;
        }
        for file in &self.files {
            ensure(file.len() <= 10 << 20, "a file has at most 10 MiB")?;
            let old = message.shown.file.replace(file.clone());
            ensure(old.is_none(), "a message holds one file")?;
        }
        let is_empty = message.shown.text.is_empty() && message.shown.file.is_none();
        ensure(!is_empty, "a message cannot be empty")?;
        message.loading = false;
        Ok(message)
    }
}

const LINK_STYLE: u8 = 5;

fn link(address: &Value) -> Result<String, String> {
    let address = sized(address, 1..=512)?;
    let is_web = Url::parse(&address).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
    ensure(is_web, "a link is a whole web address").map(|()| address)
}

/// A link's data is its address.
fn buttons(rows: &Value) -> Result<Vec<Vec<Button>>, String> {
    ensure(list(rows).len() <= 5, "at most five rows")?;
    let (mut read, mut ids) = (Vec::new(), HashSet::new());
    for row in list(rows).iter().map(|row| list(&row["components"])) {
        ensure((1..=5).contains(&row.len()), "one to five buttons a row")?;
        let row = row.iter().map(|button| {
            let data = match button["style"] == LINK_STYLE {
                true => link(&button["url"])?,
                false => sized(&button["custom_id"], 1..=100)?,
            };
            ensure(ids.insert(data.clone()), "a custom_id is unique")?;
            let label = sized(&button["label"], 1..=80)?;
            Ok(Button { label, data })
        });
        read.push(row.collect::<Result<_, String>>()?);
    }
    Ok(read)
}

/// Markdown as its reader sees it. Any markup but bold, code and mentions is someone's injection.
fn read(content: &str) -> Result<String, String> {
    let (mut text, mut rest, mut is_bold) = (String::new(), content, false);
    let stray = || format!("stray markup in {content:?}");
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        match letter {
            '\\' if rest.starts_with(|next: char| next.is_ascii_punctuation()) => {
                text.push_str(&rest[..1]);
                rest = &rest[1..];
            }
            '*' if rest.starts_with('*') => (is_bold, rest) = (!is_bold, &rest[1..]),
            '`' => {
                let (code, after) = rest.split_once('`').ok_or_else(stray)?;
                text.push_str(code);
                rest = after;
            }
            '<' => {
                let (mention, after) = rest.split_once('>').ok_or_else(stray)?;
                let is_meant = |who: &Who| mention == format!("@{}", account(*who));
                let who = [Who::Anna, Who::Boris].into_iter().find(is_meant);
                text.push_str(name(who.ok_or_else(stray)?));
                rest = after;
            }
            '\\' | '*' | '_' | '~' | '|' | '[' | '@' => return Err(stray()),
            '#' | '>' | '-' if text.is_empty() || text.ends_with('\n') => return Err(stray()),
            _ => text.push(letter),
        }
    }
    ensure(!is_bold, &stray()).map(|()| text)
}

pub fn check_commands(commands: &[Value]) -> Result<(), String> {
    check_siblings(commands, 100)
}

/// Checks an application's commands, or a command's options.
fn check_siblings(siblings: &[Value], most: usize) -> Result<(), String> {
    ensure(siblings.len() <= most, "too many commands or options")?;
    for locale in LOCALES.split(' ') {
        let mut names = HashSet::new();
        let is_unique = siblings.iter().all(|one| {
            let translated = one["name_localizations"][locale].as_str();
            names.insert(translated.or(one["name"].as_str()))
        });
        ensure(is_unique, &format!("a name is repeated in {locale}"))?;
    }
    siblings.iter().try_for_each(check_command)
}

/// Checks a command, or one of its options.
fn check_command(command: &Value) -> Result<(), String> {
    for field in ["name_localizations", "description_localizations"] {
        for (locale, _) in command[field].as_object().into_iter().flatten() {
            let is_known = LOCALES.split(' ').any(|known| known == locale);
            ensure(is_known, &format!("{locale} is not a locale"))?;
        }
    }
    for name in in_every_language(command, "name") {
        let name = sized(name, 1..=32)?;
        let is_fit = |c: char| c.is_alphanumeric() && !c.is_uppercase() || "-_".contains(c);
        ensure(name.chars().all(is_fit), &format!("{name:?} is not a name"))?;
    }
    in_every_language(command, "description").try_for_each(|d| sized(d, 1..=100).map(drop))?;
    check_choices(&command["choices"])?;
    let options = list(&command["options"]);
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    ensure(required_first, "required options come first")?;
    check_siblings(options, 25)
}

pub fn check_choices(choices: &Value) -> Result<(), String> {
    ensure(list(choices).len() <= 25, "at most 25 choices")?;
    let mut names = list(choices)
        .iter()
        .flat_map(|c| in_every_language(c, "name"));
    names.try_for_each(|name| sized(name, 1..=100).map(drop))
}

fn in_every_language<'a>(holder: &'a Value, field: &str) -> impl Iterator<Item = &'a Value> {
    let translations = holder[format!("{field}_localizations")].as_object();
    let translations = translations.into_iter().flat_map(|all| all.values());
    translations.chain([&holder[field]])
}
