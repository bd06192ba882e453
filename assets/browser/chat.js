// The page: who is using it, which room is open, and keeping that room up to date.

import { Composer } from "./composer.js";
import { find, make } from "./dom.js";
import * as server from "./server.js";
import { Thread, quote } from "./thread.js";

/** @import { Actor, Message, Receipt, Room, User } from "./server.js" */

/** @type {User[]} */
const USERS = ["anna", "boris", "vera", "gleb"];
/** @type {Room[]} */
const ROOMS = [...USERS, "group"];
const TOAST_MILLISECONDS = 4500;

const userButtons = find("users", HTMLElement).querySelectorAll("button");
const roomButtons = find("rooms", HTMLElement).querySelectorAll("button");
const languages = find("language", HTMLSelectElement);

/** @type {Map<Room, Message[]>} */
const rooms = new Map();
/** @type {Set<Room>} */
const unread = new Set();
/**
 * The rooms being read, and whether each has changed again meanwhile.
 *
 * @type {Map<Room, boolean>}
 */
const reading = new Map();
let toastTimer = 0;

/** @type {Actor} */
const actor = {
  room: "anna",
  user: "anna",
  setup: await server.readSetup(localStorage.getItem("language") ?? navigator.language),
};

const composer = new Composer({ say, upload: (file) => report(server.upload(actor, file)) });
const thread = new Thread({
  say,
  tap: (message, data) => report(server.tap(actor, message, data)),
  reply: (message) => composer.reply(message.id, quote(message, actor.setup)),
  join(code) {
    // An invitation in a private chat is for somebody else.
    const next = USERS[(USERS.indexOf(actor.user) + 1) % USERS.length];
    open(actor.room === "group" ? actor.user : next, false);
    say(`/start ${code}`);
  },
});

/** @type {(text: string, replyTo?: string) => Promise<boolean>} */
function say(text, replyTo) {
  return report(server.say(actor, text, replyTo));
}

/**
 * Shows what became of a request, and says whether it went through.
 *
 * @type {(request: Promise<Receipt>) => Promise<boolean>}
 */
async function report(request) {
  // The same notice twice in a row must be seen to come twice.
  toast("");
  try {
    const { notice, copy, link } = await request;
    if (notice) toast(notice);
    if (copy) copyOut(copy);
    if (link) location.assign(link);
    return true;
  } catch (error) {
    toast((error instanceof server.Refusal && error.message) || actor.setup.words.notSent);
    return false;
  }
}

/**
 * A browser may refuse the clipboard. The words are then only shown.
 *
 * @param {string} text
 */
function copyOut(text) {
  navigator.clipboard?.writeText(text).then(
    () => toast(`${actor.setup.words.copied} ${text}`),
    () => toast(text),
  );
}

/** @param {string} text */
function toast(text) {
  find("toast", HTMLElement).textContent = text;
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(toast, TOAST_MILLISECONDS, "");
}

/**
 * Reads a room again. One read at a time, so that an old answer never lands on a newer one.
 *
 * @param {Room} room
 */
async function refresh(room) {
  const isUnderWay = reading.has(room);
  reading.set(room, isUnderWay);
  if (isUnderWay) return;
  const messages = await server.readRoom(room).catch(() => null);
  const hasChanged = reading.get(room);
  reading.delete(room);
  if (messages) {
    rooms.set(room, messages);
    if (room === actor.room) drawRoom();
  }
  if (hasChanged || !messages) setTimeout(refresh, messages ? 0 : 1000, room);
}

/** @type {(user: User, inGroup: boolean) => void} */
function open(user, inGroup) {
  actor.user = user;
  actor.room = inGroup ? "group" : user;
  // In the address, so that a reload keeps it and two windows can be two people.
  history.replaceState(null, "", `#${user}${inGroup ? "/group" : ""}`);
  unread.delete(actor.room);
  composer.reply();
  thread.clear();
  toast("");
  drawHeader();
  drawRoom();
}

function openAddress() {
  const [user, room] = location.hash.slice(1).split("/");
  open(USERS.find((known) => known === user) ?? "anna", room === "group");
}

function drawHeader() {
  /** @type {(button: HTMLButtonElement, isCurrent: boolean, room: string) => void} */
  const draw = (button, isCurrent, room) => {
    const hasNews = !isCurrent && [...unread].some((other) => other === room);
    button.ariaPressed = String(isCurrent);
    button.classList.toggle("unread", hasNews);
    button.title = hasNews ? actor.setup.words.unread : "";
  };
  userButtons.forEach((button) => draw(button, button.value === actor.user, button.value));
  for (const button of roomButtons) {
    const room = button.value === "group" ? "group" : actor.user;
    draw(button, room === actor.room, room);
  }
}

function drawRoom() {
  const { room, setup } = actor;
  const messages = rooms.get(room);
  find("empty", HTMLElement).hidden = messages?.length !== 0;
  find("intro", HTMLElement).textContent = setup.words[room === "group" ? "groupIntro" : "privateIntro"];
  thread.show(messages ?? [], actor);
}

function translate() {
  const { language, words, commands } = actor.setup;
  document.documentElement.lang = languages.value = language;
  document.title = words.bot;
  composer.commands = commands;
  find("draft", HTMLTextAreaElement).placeholder = words.message;
  for (const element of document.querySelectorAll("[data-word], [data-label]")) {
    const [word, label] = [element.getAttribute("data-word"), element.getAttribute("data-label")];
    if (word) element.textContent = words[word];
    if (label) element.ariaLabel = words[label];
    if (label && element instanceof HTMLButtonElement) element.title = words[label];
  }
  openAddress();
}

for (const button of userButtons) {
  button.onclick = () => open(/** @type {User} */ (button.value), actor.room === "group");
}
for (const button of roomButtons) {
  button.onclick = () => open(actor.user, button.value === "group");
}
find("app", HTMLElement).onclick = () => report(server.enterApp(actor));
find("start", HTMLElement).onclick = () => say("/start");
window.onhashchange = openAddress;
languages.append(...actor.setup.languages.map(({ code, name }) => make("option", { value: code }, name)));
languages.onchange = async () => {
  localStorage.setItem("language", languages.value);
  actor.setup = await server.readSetup(languages.value).catch(() => actor.setup);
  translate();
};

translate();
server.follow({
  opened() {
    find("offline", HTMLElement).hidden = true;
    ROOMS.forEach(refresh);
  },
  changed(room) {
    if (room !== actor.room) unread.add(room);
    drawHeader();
    refresh(room);
  },
  lost() {
    find("offline", HTMLElement).hidden = false;
  },
});
