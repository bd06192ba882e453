// Every request that the page makes.

/** @typedef {"anna" | "boris" | "vera" | "gleb"} User */
/** @typedef {User | "group"} Room */
/** @typedef {{kind: "plain" | "bold" | "code" | "mention" | "invitation", text: string}} Span */
/** @typedef {{kind: "picture" | "animation" | "document", name: string, size: number}} FileLabel */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {number} sent_at
 * @property {{user: User} | null} author Null for the bot.
 * @property {string | null} reply_to
 * @property {Span[]} text
 * @property {FileLabel | null} file
 * @property {string | null} file_url
 * @property {{label: string, data: string}[][]} buttons
 */

/**
 * @typedef {object} Setup
 * @property {string} language
 * @property {{code: string, name: string}[]} languages
 * @property {{name: string, description: string}[]} commands
 * @property {number} largest_file
 * @property {Record<string, string>} words
 */

/** @typedef {{room: Room, user: User, setup: Setup}} Actor */
/** @typedef {{notice: string | null, copy: string | null, link: string | null}} Receipt */

/** The server said no. The message, if there is one, is for the person. */
export class Refusal extends Error {}

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<T>}
 */
async function ask(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Refusal(await response.text());
  return response.json();
}

/** @type {(locale: string) => Promise<Setup>} */
export const readSetup = (locale) => ask(`/setup/${encodeURIComponent(locale)}`);

/** @type {(room: Room) => Promise<Message[]>} */
export const readRoom = (room) => ask(`/rooms/${room}`);

/**
 * @param {Actor} actor
 * @param {string} deed
 * @param {Blob | null} body
 * @param {Record<string, string>} [details]
 * @returns {Promise<Receipt>}
 */
function act({ room, user, setup }, deed, body, details) {
  const query = new URLSearchParams({ user, name: setup.words[user], locale: setup.language, ...details });
  return ask(`/rooms/${room}/${deed}?${query}`, { method: "POST", body });
}

/** @type {(value: object) => Blob} */
const json = (value) => new Blob([JSON.stringify(value)], { type: "application/json" });

/** @type {(actor: Actor, text: string, replyTo?: string) => Promise<Receipt>} */
export const say = (actor, text, replyTo) => act(actor, "text", json({ text, reply_to: replyTo }));

/** @type {(actor: Actor, message: string, data: string) => Promise<Receipt>} */
export const tap = (actor, message, data) => act(actor, "tap", json({ message, data }));

/**
 * Asks for a link that signs the user in to the app.
 *
 * @type {(actor: Actor) => Promise<Receipt>}
 */
export const enterApp = (actor) => act(actor, "app", null);

/** @type {(actor: Actor, file: File) => Promise<Receipt>} */
export function upload(actor, file) {
  const body = file.size <= actor.setup.largest_file ? file : null;
  return act(actor, "file", body, { file: file.name, size: String(file.size) });
}

/**
 * Follows changes while the page is in view: a browser has only six connections for all its tabs.
 *
 * @param {{opened: () => void, changed: (room: Room) => void, lost: () => void}} listener
 */
export function follow({ opened, changed, lost }) {
  /** @type {EventSource | undefined} */
  let source;
  const connect = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource("/changes");
    source.onopen = opened;
    source.onmessage = (event) => changed(event.data);
    source.onerror = () => {
      source?.close();
      lost();
      setTimeout(connect, 1000);
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
