// Talk with an opponent: new lines, on whatever screen is open, and the sheet with a game's whole talk.

import { announce, chime } from "../board/feedback.js";
import { Failure, call, explain } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { here } from "../shell/router.js";
import { attempt, button, buttons, field, note, sheet, toast, toggle } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Talk, Words } from "../types.js" */

const SHOWN_MILLISECONDS = 8000;

/**
 * The games with lines that have come since their sheet was last open.
 *
 * @type {Set<string>}
 */
const unread = new Set();
/** @type {{code: string, text: string} | null} */
let latest = null;
/** @type {{code: string, reload: () => void} | null} */
let opened = null;
let timer = 0;
let changed = () => {};

/** @param {() => void} listener */
export const onChange = (listener) => void (changed = listener);
/** @param {string} code */
export const hasUnread = (code) => unread.has(code);
/** @param {string} code */
export const justSaid = (code) => (latest?.code === code ? latest.text : "");

/** Shows the lines that wait for the person. Those that are not taken within a few seconds go to their chat. */
export async function takeNewLines() {
  if (document.hidden) return;
  const lines = await call("take_lines", {}).catch((error) => (error instanceof Failure ? [] : Promise.reject(error)));
  if (!lines.length) return;
  chime("said");
  const elsewhere = [];
  for (const line of lines) {
    const spoken = `${line.author}: ${line.text}`;
    if (line.code !== opened?.code) unread.add(line.code);
    if (line.code === here().game) {
      latest = line;
      announce(spoken);
    } else elsewhere.push(`💬 ${spoken}`);
  }
  if (elsewhere.length) toast(elsewhere.slice(-3).join(" "));
  opened?.reload();
  clearTimeout(timer);
  timer = setTimeout(() => {
    latest = null;
    changed();
  }, SHOWN_MILLISECONDS);
  changed();
}

/** @param {string} code */
export function open(code) {
  const [lines, controls] = [make("div", {}, note(words.loading)), make("div", { className: "group" })];
  const dialog = sheet(words.talk, lines, controls);
  /** @param {Talk} talk */
  const show = (talk) => {
    drawLines(lines, talk);
    if (!controls.childElementCount) controls.append(...composer(code, talk, show, () => dialog.close()), ...limits(code, talk));
  };
  const reload = () =>
    call("talk", { code }).then(show, (error) => {
      lines.replaceChildren(make("div", { className: "group" }, note(explain(error)), button(words.again, reload)));
    });
  opened = { code, reload };
  dialog.addEventListener("close", () => (opened = null));
  unread.delete(code);
  changed();
  reload();
}

/** @type {(holder: HTMLElement, talk: Talk) => void} */
function drawLines(holder, { lines, opponent }) {
  const items = lines.map(({ text, is_own: isOwn }) => {
    const author = make("span", { className: "unseen" }, `${isOwn ? words.talkYou : opponent}: `);
    return make("li", { className: isOwn ? "own" : "" }, author, make("bdi", {}, text));
  });
  const list = make("ol", { className: "talk", tabIndex: 0, ariaLabel: words.talk }, ...items);
  holder.replaceChildren(items.length ? list : note(words.talkEmpty));
  list.scrollTop = list.scrollHeight;
}

/** @type {(code: string, talk: Talk, show: (talk: Talk) => void, close: () => void) => HTMLElement[]} */
function composer(code, { phrases, longest_line: maxLength }, show, close) {
  const say = async (/** @type {Words} */ line) => show(await call("say", { code, words: line }));
  // A phrase is for a player who is short of time, so it leads straight back to the board.
  const quick = phrases.map(([phrase, text]) =>
    button(text, async () => {
      await say({ phrase });
      close();
      toast(words.talkSent);
    }),
  );
  const label = field("", { maxLength, ariaLabel: words.talkWrite, placeholder: words.talkWrite, enterKeyHint: "send" });
  const box = /** @type {HTMLInputElement} */ (label.control);
  label.replaceChildren(box);
  const send = button(words.talkSend, async () => {
    const text = box.value.trim();
    if (!text) return box.focus();
    await say({ text });
    if (box.value.trim() === text) box.value = "";
  }, "primary");
  const form = make("form", { className: "say" }, label, send);
  form.onsubmit = (event) => {
    event.preventDefault();
    send.click();
  };
  const row = buttons(...quick);
  row.classList.add("phrases");
  return [row, form];
}

/** @type {(code: string, talk: Talk) => HTMLElement[]} */
function limits(code, { limit }) {
  /** @param {Talk["limit"]} wanted */
  const set = async (wanted) => {
    await attempt(async () => {
      await call("limit_opponent", { code, limit: wanted });
      limit = wanted;
    });
    draw();
  };
  const mute = toggle(words.mute, false, (isOn) => set(isOn ? "muted" : null));
  const block = toggle(words.block, false, (isOn) => set(isOn ? "blocked" : null));
  const meaning = make("p", { className: "note", role: "status" });
  const draw = () => {
    Object.assign(mute.lastElementChild ?? {}, { checked: limit !== null });
    Object.assign(block.lastElementChild ?? {}, { checked: limit === "blocked" });
    meaning.textContent = limit && words[limit];
  };
  draw();
  const report = button(words.report, async () => (await import("../people/report.js")).open({ game: code }));
  return [make("div", { className: "limits" }, mute, block), meaning, report];
}
