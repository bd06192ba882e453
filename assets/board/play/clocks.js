// The two clocks, run on from the server's last word.

/** @import { Clocks, Side } from "../types.js" */

export const LOW_MILLISECONDS = 15_000;
const HOUR = 3_600_000;

/** @param {number} milliseconds */
export function format(milliseconds) {
  /** @type {(amount: number, unit: string) => string} */
  const count = (amount, unit) =>
    Math.floor(amount).toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });
  const hours = milliseconds / HOUR;
  if (hours >= 24) return `${count(hours / 24, "day")} ${count(hours % 24, "hour")}`;
  const seconds = Math.floor(milliseconds / 1000);
  const [minutes, rest] = [Math.floor(seconds / 60), String(seconds % 60).padStart(2, "0")];
  if (hours >= 1) return `${Math.floor(hours)}:${String(minutes % 60).padStart(2, "0")}:${rest}`;
  return `${minutes}:${rest}${seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : ""}`;
}

export class GameClocks {
  /** @type {Clocks | null} */
  #clocks = null;
  #setAt = 0;

  /** @param {Clocks | null | undefined} clocks */
  set(clocks) {
    [this.#clocks, this.#setAt] = [clocks ?? null, performance.now()];
  }

  stop() {
    this.set(this.#clocks && { left: [this.left("white"), this.left("black")], running: null });
  }

  /** @param {Side} side */
  isRunning(side) {
    return this.#clocks?.running === side;
  }

  /** @param {Side} side */
  left(side) {
    const left = this.#clocks?.left[side === "white" ? 0 : 1] ?? null;
    return left !== null && this.isRunning(side) ? Math.max(0, left - (performance.now() - this.#setAt)) : left;
  }
}
