// The parts that show a person's results: a record, an opponent, and the course of a rating.

import { make, svg } from "../shell/dom.js";
import { loadStyle, row } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { OpponentRecord } from "../types.js" */

/** A chart spans at least this many points, so that a small change looks small. */
const LEAST_SPAN = 60;

export const loadRecordStyle = () => loadStyle(new URL("records.css", import.meta.url));

/**
 * The names of the opponents that have been shown, by their codes. The address holds only the code.
 *
 * @type {Map<string, string>}
 */
export const opponentNames = new Map();

/** @param {number[]} record Wins, draws and losses. */
export function recordText([won, drawn, lost]) {
  const spoken = `${words.historyWins}: ${won}, ${words.historyDraws}: ${drawn}, ${words.historyLosses}: ${lost}`;
  const parts = [make("i", { className: "won" }, `+${won} `), `=${drawn} `, make("i", { className: "lost" }, `−${lost}`)];
  return make("span", { className: "record", role: "img", ariaLabel: spoken }, ...parts);
}

/** @type {(opponent: OpponentRecord, chosen: (code: string) => unknown) => HTMLElement} */
export function opponentRow({ code, name, record }, chosen) {
  opponentNames.set(code, name);
  return row({ title: name, badge: recordText(record), action: () => chosen(code) });
}

/** @param {number[]} history */
export function ratingChart(history) {
  if (history.length < 2) return null;
  const [lowest, highest] = [Math.min(...history), Math.max(...history)];
  const span = Math.max(highest - lowest, LEAST_SPAN);
  const y = (/** @type {number} */ rating) => 50 - ((rating - (lowest + highest) / 2) / span) * 84;
  const points = history.map((rating, index) => `${(index / (history.length - 1)) * 100},${y(rating)}`).join(" ");
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { d: `M0 ${y(lowest)}h100M0 ${y(highest)}h100` }),
    svg("polygon", { points: `0,100 ${points} 100,100` }),
    svg("polyline", { points }),
  );
  const marks = (highest - lowest < LEAST_SPAN / 4 ? [highest] : [highest, lowest]).map((rating) => {
    const mark = make("small", {}, String(rating));
    mark.style.top = `${y(rating)}%`;
    return mark;
  });
  const label = `${words.profileChart}: ${history[0]} → ${history.at(-1)}. ${words.profileBest}: ${highest}`;
  return make("div", { className: "rating-chart", role: "img", ariaLabel: label }, picture, ...marks);
}
