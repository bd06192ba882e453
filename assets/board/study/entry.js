// A move while it is being entered: jump by jump, or by its last square.

/** @import { Ply } from "../types.js" */

export class Entry {
  /** How many jumps have been entered. */
  jumps = 0;
  #fitting;

  /** @param {Ply[]} moves Those of one piece. There is at least one. */
  constructor(moves) {
    this.#fitting = moves;
  }

  /** The piece's start, and where it has landed so far. */
  get route() {
    return this.#fitting[0].route.slice(0, this.jumps + 1);
  }

  get taken() {
    return this.#fitting[0].taken?.slice(0, this.jumps) ?? [];
  }

  get nextSquares() {
    return this.#fitting.map(({ route }) => route[this.jumps + 1]);
  }

  /** The squares on which one tap can finish the move. */
  get lastSquares() {
    return this.#fitting.map(({ route }) => route[route.length - 1]).filter((square) => square !== this.route.at(-1));
  }

  /**
   * Gives the move if the square settles it, and null if it fits none.
   *
   * @param {string} square
   * @returns {Ply | "jumped" | "ambiguous" | null}
   */
  choose(square) {
    // A tap on the piece itself puts it down, even if a capture could go round and end there.
    if (square === this.route.at(-1)) return null;
    const landing = this.#fitting.filter(({ route }) => route[this.jumps + 1] === square);
    const ending = this.#fitting.filter(({ route }) => route.at(-1) === square);
    const complete = landing.find(({ route }) => route.length === this.jumps + 2);
    if (complete) return complete;
    if (ending.length && [...landing, ...ending].every(({ text }) => text === ending[0].text)) return ending[0];
    if (landing.length) {
      this.#fitting = landing;
      this.jumps += 1;
      return "jumped";
    }
    if (!ending.length) return null;
    this.#fitting = ending;
    while (new Set(this.nextSquares).size === 1 && this.nextSquares[0] !== square) this.jumps += 1;
    return "ambiguous";
  }
}
