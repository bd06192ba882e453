// The app follows the person: it keeps their agenda, and takes them to a new game of theirs.

import { call } from "./api.js";
import { find } from "./dom.js";
import { go, here } from "./router.js";
import { stored } from "./settings.js";
import { isMiniApp, post } from "./telegram.js";
import { words } from "./words.js";

/** @import { Agenda, RunningGame } from "../types.js" */

/** A result stays on the screen for this long before the next game replaces it. */
const RESULT_MILLISECONDS = 3000;
const BANNER_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 2000;

const banner = find("banner", HTMLElement);
/**
 * None until it has first come.
 *
 * @type {Agenda | null}
 */
export let agenda = null;
/** @type {Set<() => void>} */
const listeners = new Set();
/**
 * The games that the person knows of. A reload must not take them for new.
 *
 * @type {Set<string>}
 */
const known = new Set(JSON.parse(stored("sessionStorage", "known") ?? "[]"));
/**
 * The game to open as soon as nothing holds the person where they are.
 *
 * @type {string | null}
 */
let next = null;
let [heldUntil, openTimer, bannerTimer, retryTimer] = [0, 0, 0, 0];
let [isAsking, isStale, asksBeforeClosing] = [false, false, false];
let announced = () => {};

/** @param {string | null | undefined} code */
const running = (code) => agenda?.games.find((game) => game.code === code);

const isAwaitingOne = () => ["challenge", "lobby"].includes(here().screen);

/** @param {() => void} listener */
export const onAgenda = (listener) => void listeners.add(listener);

/** Asks for the agenda again. News that comes meanwhile makes it ask once more. */
export async function refresh() {
  isStale = true;
  if (isAsking) return;
  isAsking = true;
  clearTimeout(retryTimer);
  try {
    while (isStale) {
      isStale = false;
      take(await call("agenda", {}));
    }
  } catch (error) {
    // A lost socket asks again when it is back, but one call can fail while the socket holds.
    if (!(error instanceof Error && "kind" in error)) throw error;
    if (error.kind !== "expired") retryTimer = setTimeout(refresh, RETRY_MILLISECONDS);
  } finally {
    isAsking = false;
  }
}

/** @param {Agenda} fresh */
function take(fresh) {
  const [isFirst, open] = [!agenda, here().game];
  const wasRunning = running(open);
  agenda = fresh;
  if (wasRunning && !running(open)) resultShown();
  for (const game of fresh.games.filter(({ code }) => !known.has(code) && code !== open)) {
    // Games that were running before the app was opened are no news, unless a person waits on
    // their clock. Even then, a link to another board leads to that board.
    const isUrgent = game.is_live && !game.is_against_bot;
    if (isUrgent || !isFirst) announce(game);
    if (isFirst ? isUrgent && !open : game.is_live || isAwaitingOne()) next = game.code;
  }
  known.clear();
  for (const { code } of fresh.games) known.add(code);
  stored("sessionStorage", "known", JSON.stringify([...known]));
  if (!running(banner.dataset.meaning)) banner.hidden = true;
  for (const listener of listeners) listener();
  arrived();
}

/** @param {RunningGame} game */
function announce({ code, opponent, terms, is_live: isLive }) {
  find("banner-text", HTMLElement).textContent = opponent;
  find("banner-terms", HTMLElement).textContent = `${words.newGame} · ${terms}`;
  find("banner-open", HTMLElement).onclick = () => go({ game: code });
  banner.dataset.meaning = code;
  banner.hidden = false;
  announced();
  clearTimeout(bannerTimer);
  if (!isLive) bannerTimer = setTimeout(() => (banner.hidden = true), BANNER_MILLISECONDS);
}

/** The game on the screen has just ended. */
export function resultShown() {
  heldUntil = Math.max(heldUntil, performance.now() + RESULT_MILLISECONDS);
}

/**
 * Opens the game that follows the one on the screen, once its result has been seen.
 *
 * @param {string} code
 */
export function openNext(code) {
  next = code;
  known.add(code);
  openIfFree();
}

function openIfFree() {
  clearTimeout(openTimer);
  const [code, open, wait] = [next, here().game, heldUntil - performance.now()];
  const shown = running(open);
  // A clock that a person is waiting on keeps the player at this board until its game ends.
  if (!code || (shown?.is_live && !shown.is_against_bot)) return;
  if (open && wait > 0) openTimer = setTimeout(openIfFree, wait);
  else go({ game: code }, { replace: isAwaitingOne() || (Boolean(open) && !shown) });
}

/** To be called when the place has changed. */
export function arrived() {
  const open = here().game;
  if (open) known.add(open);
  if (next === open || (next && !known.has(next))) next = null;
  if (banner.dataset.meaning === open) banner.hidden = true;
  const isLive = Boolean(running(open)?.is_live);
  if (isMiniApp && isLive !== asksBeforeClosing) post("web_app_setup_closing_behavior", { need_confirmation: isLive });
  asksBeforeClosing = isLive;
  openIfFree();
}

/** @param {() => void} onAnnounced */
export function start(onAnnounced) {
  announced = onAnnounced;
  find("banner-close", HTMLElement).onclick = () => (banner.hidden = true);
  addEventListener("beforeunload", (event) => {
    // A browser asks only on a page that has been touched.
    if (asksBeforeClosing && navigator.userActivation?.hasBeenActive !== false) event.preventDefault();
  });
}
