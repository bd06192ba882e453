// The page: it joins the socket and the board to whatever is open, a game or an analysis.

import { AnalysisPage } from "./study/analysis-page.js";
import { Board } from "./board/board.js";
import { Connection } from "./shell/connection.js";
import { find } from "./shell/dom.js";
import { knock } from "./board/feedback.js";
import { GamePage } from "./play/game-page.js";
import { firstCode, locale, remember } from "./shell/launch.js";
import { listGames, openMenu } from "./shell/menu.js";
import { settings } from "./shell/settings.js";
import { guardControls } from "./shell/settle.js";
import * as telegram from "./shell/telegram.js";
import { speak, words } from "./shell/words.js";

/** @import { ServerEvent, Shell } from "./types.js" */

let code = firstCode;
/**
 * None until its first state has come.
 *
 * @type {GamePage | AnalysisPage | null}
 */
let page = null;

const board = new Board(find("board", HTMLElement), {
  moved: (ply) => page?.moved(ply),
  landed: knock,
  explain: (text) => page?.toast(text),
});
const connection = new Connection({
  received,
  lost(trouble) {
    const isFinal = trouble === "expired" || trouble === "notFound";
    if (page && !isFinal) return page.lost(words[trouble]);
    page?.close();
    page = null;
    for (const dialog of document.querySelectorAll("dialog")) if (isFinal) dialog.close();
    showSplash(words[trouble]);
  },
});
/** @type {Shell} */
const shell = { board, open, send: (request) => connection.send(request) };
const [gamePage, analysisPage] = [new GamePage(shell), new AnalysisPage(shell)];

/** @param {string} next */
function open(next) {
  page?.close();
  [code, page] = [next, null];
  board.allow(null, null);
  remember(next);
  connection.open(next);
}

/** @param {ServerEvent} event */
async function received(event) {
  switch (event.type) {
    case "welcome":
      await speak(event.language);
      document.body.classList.toggle("anonymous", !event.is_signed_in);
      find("menu-title", HTMLElement).textContent = event.is_signed_in ? words.games : words.menu;
      gamePage.connected(event.side);
      analysisPage.connected();
      find("board", HTMLElement).dataset.theme = event.theme;
      if (!code) showMenu();
      break;
    case "state":
      show(gamePage).update(event);
      break;
    case "analysis":
      show(analysisPage).update(event);
      break;
    case "evaluation":
      analysisPage.evaluated(event);
      break;
    case "ping":
      gamePage.correctClocks(event.clocks);
      break;
    case "games":
      listGames(event, code, open);
      break;
    case "refused":
      if (page) gamePage.refused(event.text);
      else showSplash(event.text);
      break;
    case "open":
      open(event.code);
  }
}

/** @type {<Page extends GamePage | AnalysisPage>(next: Page) => Page} */
function show(next) {
  if (!page) find("table", HTMLElement).dataset.mode = next === gamePage ? "game" : "analysis";
  find("splash", HTMLElement).hidden = true;
  find("table", HTMLElement).hidden = false;
  page = next;
  return next;
}

/** @param {string} text */
function showSplash(text) {
  find("splash-text", HTMLElement).textContent = text;
  find("splash", HTMLElement).hidden = false;
  find("table", HTMLElement).hidden = true;
}

function applySettings() {
  board.isAnimated = settings.animation;
  find("board", HTMLElement).classList.toggle("with-marks", settings.marks);
  find("board", HTMLElement).classList.toggle("with-coordinates", settings.coordinates);
  page?.redraw();
}

function showMenu() {
  if (!page) find("splash-text", HTMLElement).textContent = "";
  connection.send({ type: "games" });
  openMenu(applySettings);
}

addEventListener("keydown", (event) => {
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  if (isTaken || event.target instanceof HTMLInputElement || document.querySelector("dialog[open]")) return;
  const run = event.key === "Escape" ? () => board.cancel() : page?.keys[event.key];
  if (!run) return;
  event.preventDefault();
  run();
});
find("open-menu", HTMLElement).onclick = showMenu;
for (const [id, key] of Object.entries({ flip: "f", previous: "ArrowLeft", next: "ArrowRight" })) {
  find(id, HTMLElement).onclick = () => page?.keys[key]?.();
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = ({ target }) => {
    // A slip of the finger must not throw away a comment.
    const isOutside = target === dialog && dialog.id !== "note";
    if (isOutside || (target instanceof Element && target.closest(".close"))) dialog.close();
  };
}
// With no game open, the menu is all that there is to show, so it opens again.
find("menu", HTMLElement).onclose = () => code || find("splash-text", HTMLElement).textContent || showMenu();

guardControls();
telegram.start((isMinimised) => connection.minimise(isMinimised));
applySettings();
// If this fails, it is tried again once the socket is open.
await speak(locale).catch(reportError);
showSplash(words.connecting);
connection.open(code);
