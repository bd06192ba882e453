// A review's chart of White's chances, on which a touch goes to that move.

import { svg } from "../shell/dom.js";
import { words } from "../shell/words.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity };

/**
 * @param {HTMLElement} chart A slider that holds an empty picture.
 * @param {{share: number, is_slip?: boolean}[]} points One for each position, and at least two.
 * @param {{at: number, label: string}} here The position on the board, and the move that led to it.
 * @param {(ply: number) => void} go
 */
export function drawChart(chart, points, { at, label }, go) {
  const last = points.length - 1;
  const x = (/** @type {number} */ ply) => (ply / last) * 100;
  const y = (/** @type {number} */ ply) => (1 - points[ply].share) * 100;
  const outline = points.map((_, ply) => `${x(ply)},${y(ply)}`).join(" ");
  const slips = points.flatMap(({ is_slip: isSlip }, ply) => (isSlip ? [`M${x(ply)} ${y(ply)}h0`] : []));
  chart.firstElementChild?.replaceChildren(
    svg("polygon", { points: `0,100 ${outline} 100,100` }),
    svg("path", { class: "level", d: "M0 50h100" }),
    svg("path", { class: "here", d: `M${x(at)} 0v100` }),
    svg("path", { class: "slips", d: slips.join("") }),
  );
  const ariaValueText = `${label}, ${words.white} ${Math.round(points[at].share * 100)}%`;
  Object.assign(chart, { ariaValueMax: last, ariaValueNow: at, ariaValueText });

  /** @param {number} ply */
  const goTo = (ply) => go(Math.max(0, Math.min(last, ply)));
  chart.onpointerdown = chart.onpointermove = (event) => {
    if (event.buttons !== 1) return;
    const { left, width } = chart.getBoundingClientRect();
    goTo(Math.round(((event.clientX - left) / width) * last));
  };
  chart.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    goTo(at + step);
  };
}
