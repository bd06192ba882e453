// A tournament's table, and the pairings of its rounds.

import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { list, note, row } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { MEDALS } from "./listed.js";

/** @import { ShownPairing, TournamentPage } from "../types.js" */

/** By the points that a game gave. */
const RESULT_CLASSES = ["lost", "drawn", "won"];

/** @param {TournamentPage} page */
export function standings({ rows, own, corrections, tie_breaks: tieBreaks }) {
  /** @type {(text: string, title?: string) => HTMLElement} */
  const heading = (text, title) => make("th", { scope: "col", ariaLabel: title ?? null }, text);
  const head = make("tr", {}, heading("#", words.tourPlace), heading(words.tourPlayer), heading(words.tourPointsShort, words.tourPoints));
  head.append(...tieBreaks.map(([short, full]) => heading(short, full)));
  const body = rows.map(({ name, place, points, recent, has_medal: hasMedal, is_out: isOut, tie_breaks: values }, index) => {
    const results = recent.map((won) => make("i", { className: RESULT_CLASSES[won] }, `${won} `));
    const who = make("th", { scope: "row" }, make("bdi", {}, name), make("small", {}, ...results, isOut && words.tourOut));
    const medal = hasMedal && MEDALS[place - 1];
    const line = make("tr", {}, make("td", {}, medal || String(place)), who, make("td", { className: "points" }, String(points)));
    line.append(...tieBreaks.map((_, column) => make("td", {}, String(values[column] ?? ""))));
    line.classList.toggle("own", index === own?.row);
    line.classList.toggle("out", Boolean(isOut));
    return line;
  });
  const table = make("table", { className: "tour-table", ariaLabel: words.tourStandings }, make("thead", {}, head), make("tbody", {}, ...body));
  return [table, ...corrections.map((text) => note(`✏️ ${text}`)), note(`${words.tourTies} ${tieBreaks.map(([short, full]) => `${full} (${short})`).join(", ")}.`)];
}

/** @param {TournamentPage} page */
export const entrants = ({ rows, own }) =>
  list(
    rows.map(({ name }, index) => row({ title: name, badge: index === own?.row && words.tourYou })),
    words.tourNobody,
  );

/** @param {ShownPairing[]} pairings */
export function pairingList(pairings) {
  const lines = pairings.map(({ names, points, games, is_played: isPlayed, is_corrected: isCorrected, is_own: isOwn }) => {
    const score = points ? points.slice(0, names.length).join("–") + (isCorrected ? " ✏️" : isPlayed ? "" : "*") : games.length ? words.tourPlaying : "…";
    const second = names.length > 1 ? make("bdi", {}, names[1]) : make("small", {}, words.tourBye);
    const parts = [make("bdi", {}, names[0]), make("b", { className: points ? "" : "running" }, score), second];
    const className = `item tour-pairing${isOwn ? " own" : ""}`;
    const game = games.at(-1);
    if (!game) return make("div", { className }, ...parts);
    const last = make("button", { type: "button", className, onclick: () => go({ game }) }, ...parts);
    if (games.length === 1) return last;
    const first = make("button", { type: "button", className: "tour-earlier", onclick: () => go({ game: games[0] }) }, words.tourFirstGame);
    return make("div", {}, last, first);
  });
  return [list(lines, words.tourNoRounds), ...(pairings.every((one) => one.is_played) ? [] : [note(words.tourUnplayed)])];
}
