// One game or puzzle as the page knows it: what the server has confirmed, the move that is on its
// way there, and which position the person is looking at.

import { after } from "../board/board.js";
import { GameClocks } from "./clocks.js";

/** @import { GameDetails, Pieces, Ply, Setup, Side, State } from "../types.js" */

export class Game {
  /** @type {Ply[]} */
  #confirmed = [];
  /**
   * A move that has been sent. It counts only for as long as the game is at the revision that it was made on.
   *
   * @type {Ply | null}
   */
  pending = null;
  /**
   * How many plies are shown, while the person has stepped back.
   *
   * @type {number | null}
   */
  cursor = null;
  /**
   * The last wrong move in a puzzle, and the play that answers it.
   *
   * @type {Ply[] | null}
   */
  refutation = null;
  /** Whether that line is on the board. */
  isRefuting = false;
  clocks = new GameClocks();
  /**
   * A puzzle has none.
   *
   * @type {GameDetails | null}
   */
  details = null;

  /**
   * @param {Setup} setup
   * @param {State} state
   * @param {Side | null} side
   */
  constructor(setup, state, side) {
    this.setup = setup;
    this.state = state;
    this.side = side;
    this.update(state);
  }

  /** @param {State} state */
  update(state) {
    if (state.revision === this.state.revision) {
      // The board drops a half-entered move when it is given a new list, so the old one is kept.
      state.legal = this.state.legal;
    } else {
      [this.pending, this.refutation, this.isRefuting] = [null, null, false];
      if (this.side) this.cursor = null;
    }
    this.#confirmed = state.setup ? state.plies : [...this.#confirmed, ...state.plies];
    this.setup = state.setup ?? this.setup;
    this.details = state.details ?? this.details;
    this.state = state;
    this.clocks.set(state.clocks);
    if (this.pending) this.clocks.stop();
    this.stepTo(this.cursor ?? Infinity);
  }

  /**
   * Whether a state only adds moves to the game as it is shown. It does not after a take-back, which
   * raises the revision without adding a move, or if the pending move has not been played.
   *
   * @param {State} state
   */
  leadsTo(state) {
    const added = state.setup ? state.plies.slice(this.#confirmed.length) : state.plies;
    const keepsPending = !this.pending || !added.length || added[0].text === this.pending.text;
    return keepsPending && state.revision - this.state.revision === added.length;
  }

  get line() {
    if (this.isRefuting && this.refutation) return [...this.#confirmed, ...this.refutation];
    return this.pending ? [...this.#confirmed, this.pending] : this.#confirmed;
  }

  get shownLine() {
    return this.line.slice(0, this.cursor ?? undefined);
  }

  /** @returns {Side | null} */
  get turn() {
    if (this.state.result || this.isRefuting) return null;
    return this.pending ? opposite(this.state.turn) : this.state.turn;
  }

  get isMyTurn() {
    return this.side !== null && this.turn === this.side;
  }

  /** The hint, while it is about the position on the board. */
  get hint() {
    return (this.isMyTurn && this.cursor === null && this.state.hint) || null;
  }

  /** @param {number} plies */
  stepTo(plies) {
    this.cursor = plies >= this.line.length ? null : Math.max(0, plies);
  }

  /** @type {(plies: Ply[]) => Pieces} */
  piecesAfter(plies) {
    return plies.reduce(after, new Map(Object.entries(this.setup.start)));
  }
}

/** @type {(side: Side) => Side} */
export const opposite = (side) => (side === "white" ? "black" : "white");
