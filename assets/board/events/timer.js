// A time that counts down by itself, for as long as a screen keeps calling `tick`.

import { make } from "../shell/dom.js";
import { words } from "../shell/words.js";

const [HOUR, DAY] = [3600, 24 * 3600];

/** @type {WeakMap<Element, number>} */
const deadlines = new WeakMap();

/** @param {number} milliseconds */
function written(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds >= 2 * DAY) return new Intl.NumberFormat(words.language, { style: "unit", unit: "day" }).format(Math.floor(seconds / DAY));
  const pair = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${seconds < HOUR ? minutes : `${Math.floor(seconds / HOUR)}:${pair(minutes)}`}:${pair(seconds)}`;
}

/** @type {(milliseconds: number, isRunning: boolean) => HTMLElement} */
export function timer(milliseconds, isRunning) {
  const time = make("time", {}, written(milliseconds));
  if (isRunning) deadlines.set(time, performance.now() + milliseconds);
  return time;
}

export function tick() {
  for (const time of document.querySelectorAll("#content time")) {
    const deadline = deadlines.get(time);
    const text = deadline && written(deadline - performance.now());
    if (text && text !== time.textContent) time.textContent = text;
  }
}
