// Home: a game in one tap, what waits for the person, their games, and the way to all else.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { acting, list, loadStyle, row, section } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { gameRow } from "./menu.js";
import { openNewGame, playBot } from "./new-game.js";

/** @import { Home, Render, Waiting } from "../types.js" */

/** Seeks and challenges by username come with no news. */
const REFRESH_MILLISECONDS = 20_000;
/** @type {Record<Waiting["kind"], {icon: string, screen?: string, isUrgent?: boolean}>} */
const WAITING = {
  rematch: { icon: "🔁", isUrgent: true },
  challenge: { icon: "⚔️", screen: "challenge", isUrgent: true },
  own_challenge: { icon: "🤝", screen: "challenge" },
  seek: { icon: "🌍", screen: "lobby" },
  tournament: { icon: "🏆", screen: "tournament" },
  homework: { icon: "📝", screen: "homework" },
};

/** @type {Render} */
export async function render(screen) {
  screen.onNews(() => screen.refresh());
  screen.refreshAfter(REFRESH_MILLISECONDS);
  const [home] = await Promise.all([call("home", {}), loadStyle(new URL("home.css", import.meta.url))]);
  screen.show(
    words.name,
    play(home),
    home.waiting.length > 0 && section(words.waitsForYou, list(home.waiting.map(waitingRow))),
    home.games.length > 0 && section(words.games, list(home.games.map(gameRow))),
    section(words.train, tiles([["🎓", words.toLearn, "learn"], ["🧩", words.toPuzzles, "puzzles"], ["🎯", words.toDrills, "drills"], ["🪜", words.toLevels, "levels"]])),
    section(null, list(others(home))),
  );
}

/** @param {Home} home */
function play({ usual, seekers, is_guest: isGuest }) {
  const { name, face } = usual.levels[usual.level - 1];
  const now = make(
    "button",
    { type: "button", className: "action primary hero" },
    make("span", { className: "text" }, make("b", {}, words.playNow), " ", make("small", {}, `${name} · ${usual.summary}`)),
    make("span", { className: "icon", ariaHidden: "true" }, face),
  );
  const ways = [
    !isGuest && tile("🤝", words.withFriend, () => openNewGame(usual, "friend")),
    !isGuest && tile("🌍", words.withAnybody, () => go({ screen: "lobby" }), seekers),
    tile("🎛️", words.otherTerms, () => openNewGame(usual, "bot", isGuest)),
  ];
  return section(null, acting(now, () => playBot(usual.terms, usual.level)), make("div", { className: "tiles" }, ...ways));
}

/** @param {Waiting} waiting */
function waitingRow({ kind, code, title, detail }) {
  const { icon, screen, isUrgent = false } = WAITING[kind];
  return row({ icon, title, detail, badge: isUrgent && words.toAnswer, isUrgent, to: screen ? { screen, code } : { game: code } });
}

/** @type {(icon: string, label: string, action: () => unknown, count?: number) => HTMLElement} */
function tile(icon, label, action, count = 0) {
  const parts = [make("span", { className: "icon", ariaHidden: "true" }, icon), label, count > 0 && make("em", {}, String(count))];
  return acting(make("button", { type: "button", className: "action tile" }, ...parts), action);
}

/** @param {[string, string, string][]} links */
function tiles(links) {
  return make("div", { className: "tiles" }, ...links.map(([icon, label, screen]) => tile(icon, label, () => go({ screen }))));
}

/** @param {Home} home */
function others({ is_guest: isGuest }) {
  const links = [
    ["🏆", words.toTournaments, "tournaments"],
    ["🗂️", words.toHistory, "history"],
    ["🔍", words.toAnalyses, "analyses"],
    ["📈", words.toProfile, "profile"],
    ["💡", words.insightsTitle, "insights"],
    !isGuest && ["🏅", words.toLeaderboards, "leaderboards"],
    ["🎓", words.classes, "classes"],
    ["📝", words.toHomework, "homework"],
    isGuest && ["🔑", words.toGuest, "guest"],
    ["⚙️", words.toSettings, "settings"],
  ];
  return links.flatMap((link) => (link ? [row({ icon: link[0], title: link[1], to: { screen: link[2] } })] : []));
}
