// A review's chart of White's chances, on which a touch goes to that move.

import { find, svg } from "../shell/dom.js";
import { words } from "../shell/words.js";

/** @import { MoveTree, TreeNode } from "./tree.js" */

const chart = find("chart", HTMLElement);
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity };

/** @type {(tree: MoveTree, cursor: TreeNode, go: (node: TreeNode) => void) => void} */
export function drawChart(tree, cursor, go) {
  const points = tree.data.chart ?? [];
  const last = points.length - 1;
  chart.hidden = last < 1;
  find("table", HTMLElement).classList.toggle("charted", !chart.hidden);
  if (chart.hidden) return;

  // In a variation, the chart shows where it left the game.
  let shown = cursor;
  while (shown.parent && points[shown.depth]?.node !== shown.index) shown = shown.parent;
  const at = shown.depth;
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
  const label = `${shown.ply ? tree.label(shown) : words.start}, ${words.white} ${Math.round(points[at].share * 100)}%`;
  Object.assign(chart, { ariaValueMax: last, ariaValueNow: at, ariaValueText: label });

  /** @param {number} ply */
  const goTo = (ply) => go(tree.nodes[points[Math.max(0, Math.min(last, ply))].node]);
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
