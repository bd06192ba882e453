// The engine's opinion: the bar, its lines or the tables' results, and their arrows.

import { find, make } from "../shell/dom.js";
import { words } from "../shell/words.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { Candidate, Ply } from "../types.js" */

const MOST_ARROWS = 3;
const [bar, list, remark] = ["bar", "lines", "remark"].map((id) => find(id, HTMLElement));

/** @type {(analysis: Analysis) => Candidate[]} */
function candidates({ isCurrent, state, evaluation }) {
  return (isCurrent && state.exact) || evaluation?.lines || [];
}

/**
 * Best first. Where the result is known, a move that does worse gets no arrow.
 *
 * @param {Analysis} analysis
 */
export function arrows(analysis) {
  const best = candidates(analysis).filter(({ outcome }, _, [first]) => outcome === first.outcome);
  return best.slice(0, MOST_ARROWS).map(({ ply }) => ply.route);
}

/** @type {(analysis: Analysis, play: (ply: Ply) => void) => void} */
export function drawEvaluation(analysis, play) {
  const { isCurrent, state, evaluation } = analysis;
  const lines = candidates(analysis);
  const isThinking = !isCurrent || (!lines.length && !state.note);
  // What is there stays, faded, until the next opinion comes. Stepping would flicker otherwise.
  list.ariaBusy = String(isThinking);
  list.inert = isThinking;
  if (isThinking) return drawDepth(words.thinking);

  const judgement = state.judgement ?? evaluation?.judgement;
  const percent = Math.round((judgement?.share ?? 0.5) * 100);
  Object.assign(bar, { ariaValueNow: percent, ariaValueText: judgement?.text ?? words.noEvaluation });
  bar.style.setProperty("--share", `${percent}%`);
  bar.classList.toggle("closed", !judgement);
  find("score", HTMLElement).textContent = judgement?.text ?? "";
  drawDepth(state.judgement ? "" : (evaluation?.depth ?? ""));

  const note = state.note ?? evaluation?.note ?? "";
  if (remark.textContent !== note) remark.textContent = note;
  list.classList.toggle("exact", Boolean(state.exact));
  // The buttons are kept, so that one does not lose the focus or a tap as the search deepens.
  while (list.children.length > lines.length) list.lastElementChild?.remove();
  lines.forEach(({ ply, score, text, outcome }, index) => {
    const button = list.children[index] ?? list.appendChild(make("button", {}, make("b", {}), " ", make("span", {})));
    Object.assign(button, { className: outcome ?? "", onclick: () => play(ply) });
    [button.children[0].textContent, button.children[1].textContent] = outcome ? [text, score] : [score, text];
  });
}

/** @param {string} text */
function drawDepth(text) {
  find("depth", HTMLElement).textContent = text;
}
