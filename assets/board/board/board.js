// The board: it shows a position, and lets a person enter one of the moves that it is given.
// It knows no rules, and nothing of games or servers.

import { Entry } from "../study/entry.js";
import { listen } from "./gestures.js";
import { Premove } from "./premove.js";
import { JUMP_MILLISECONDS, Squares } from "./squares.js";
import { words } from "../shell/words.js";

/** @import { DarkSquare, Piece, Pieces, Ply, Side } from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(ply: Ply) => void} moved
 * @property {(text: string) => void} explain Why nothing was moved.
 * @property {(route: string[]) => void} tried A route that is none of the moves.
 * @property {(delays: number[], isCapture: boolean) => void} landed When a piece touches down, in milliseconds from now.
 */

/** @type {Record<Piece, string>} */
const PIECE_WORDS = { w: "whiteMan", W: "whiteKing", b: "blackMan", B: "blackKing" };

/** @type {(pieces: Pieces, ply: Ply) => Pieces} */
export function after(pieces, { route, taken = [], crowns }) {
  const next = new Map(pieces);
  const piece = /** @type {Piece} */ (pieces.get(route[0]));
  for (const square of [route[0], ...taken]) next.delete(square);
  return next.set(route[route.length - 1], crowns ? /** @type {Piece} */ (piece.toUpperCase()) : piece);
}

export class Board {
  isAnimated = true;
  /**
   * While it is set, it is told of each tap, and no move is entered.
   *
   * @type {((square: string) => void) | null}
   */
  paint = null;
  /** @type {Pieces} */
  #pieces = new Map();
  /** @type {Ply | undefined} */
  #last;
  /** @type {Side | null} */
  #side = null;
  /** @type {Ply[] | null} */
  #moves = null;
  /** @type {Entry | null} */
  #entry = null;
  /**
   * A piece that has been picked though it has no move, so that its owner can be told why not.
   *
   * @type {string | null}
   */
  #stuck = null;
  #premove = new Premove();
  #showsCaptures = false;
  /**
   * The move just entered, and how many of its jumps the hand has already made.
   *
   * @type {{ply: Ply, jumps: number} | null}
   */
  #entered = null;
  #squares;
  #listener;

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(root, listener) {
    this.#squares = new Squares(root);
    this.#listener = listener;
    listen(root, this.#squares, {
      held: () => this.#held,
      tap: (square) => (this.paint ? this.paint(square) : this.#touch(square, false)),
      drop: (square) => this.#touch(square, true),
      cancel: () => this.cancel(),
    });
  }

  /** @type {(size: number, squares: DarkSquare[], bottom: Side) => void} */
  setUp(size, squares, bottom) {
    this.#squares.build(size, squares, bottom);
    this.#premove.setUp(squares);
    [this.#last, this.#showsCaptures] = [undefined, false];
    this.cancel();
  }

  /**
   * Shows a position at once, with the move that led to it marked.
   *
   * @type {(pieces: Pieces, last?: Ply) => void}
   */
  show(pieces, last) {
    this.#squares.settle();
    [this.#pieces, this.#last, this.#entry, this.#showsCaptures] = [pieces, last, null, false];
    this.#stuck = null;
    if (!this.#isOwn(this.#premove.route[0])) this.#premove.route = [];
    this.#draw();
  }

  /**
   * Shows a move being made, and says for how many milliseconds.
   *
   * @param {Ply} ply
   */
  play(ply) {
    const [before, jumps] = [this.#pieces, this.#entered?.ply === ply ? this.#entered.jumps : 0];
    this.show(after(before, ply), ply);
    const route = this.isAnimated ? ply.route.slice(jumps) : [];
    const landings = route.slice(1).map((_, jump) => (jump + 1) * JUMP_MILLISECONDS);
    if (landings.length) {
      this.#squares.slide(route);
      ply.taken?.slice(jumps).forEach((square, jump) => {
        this.#squares.fade(square, /** @type {Piece} */ (before.get(square)), jump);
      });
    }
    this.#entered = null;
    this.#listener.landed(landings.length ? landings : [0], Boolean(ply.taken));
    return landings.at(-1) ?? 0;
  }

  /**
   * Says whose pieces may be touched, and their moves. With no list, a move is kept as a premove.
   *
   * @type {(side: Side | null, moves: Ply[] | null) => void}
   */
  allow(side, moves) {
    if (side === this.#side && moves === this.#moves) return;
    const held = this.#premove.route.length > 1 ? null : this.#held;
    [this.#side, this.#moves, this.#entry, this.#stuck] = [side, moves, null, null];
    if (moves || !side) this.#premove.route = [];
    if (moves && held) this.#entry = this.#entryFor(held);
    this.#draw();
  }

  /**
   * Gives up the premove, and gives the one move that it fits, if there is just one.
   *
   * @param {Ply[]} moves
   */
  takePremove(moves) {
    if (this.#premove.route.length < 2) return undefined;
    const chosen = this.#premove.choose(moves);
    this.cancel();
    return chosen;
  }

  /**
   * Draws an arrow along each route, the first of them boldest.
   *
   * @param {string[][]} routes
   */
  point(routes) {
    this.#squares.drawArrows(routes);
  }

  cancel() {
    [this.#entry, this.#stuck, this.#premove.route] = [null, null, []];
    this.#draw();
  }

  get #held() {
    return this.#entry?.route.at(-1) ?? this.#stuck ?? this.#premove.held;
  }

  /** @param {string} square */
  #isOwn(square) {
    return this.#side !== null && this.#pieces.get(square)?.toLowerCase() === this.#side[0];
  }

  /** @param {string} square */
  #entryFor(square) {
    const moves = this.#moves?.filter(({ route }) => route[0] === square);
    return moves?.length ? new Entry(moves) : null;
  }

  /** @type {(square: string, isDrop: boolean) => void} */
  #touch(square, isDrop) {
    const held = this.#held;
    const picks = !isDrop && square !== held && this.#isOwn(square);
    if (!this.#moves) this.#extendPremove(square, picks);
    else if (!this.#enter(square, isDrop)) {
      const tried = !picks && held && square !== held ? [...(this.#entry?.route ?? [held]), square] : null;
      this.#entry = picks ? this.#entryFor(square) : null;
      this.#stuck = picks && !this.#entry ? square : null;
      this.#showsCaptures = Boolean(tried ?? this.#stuck) && this.#moves.some(({ taken }) => taken);
      if (tried) this.#listener.tried(tried);
      else if (this.#showsCaptures) this.#listener.explain(words.mustCapture);
    }
    this.#draw();
  }

  /** @type {(square: string, picks: boolean) => void} */
  #extendPremove(square, picks) {
    const { route, held } = this.#premove;
    const fits = held !== null && square !== held && (route.length === 1 || this.#premove.couldJump(held, square));
    // A recapture may land where the piece that is about to be taken still stands.
    const jumped = fits && this.#squares.between(held, square);
    const goesOn = fits && (!picks || (jumped && !this.#isOwn(jumped)));
    this.#premove.route = goesOn ? [...route, square] : picks ? [square] : [];
  }

  /**
   * Says whether the square continues the move that is being entered.
   *
   * @type {(square: string, isDrop: boolean) => boolean}
   */
  #enter(square, isDrop) {
    const entry = this.#entry;
    const jumps = entry?.jumps ?? 0;
    const choice = entry?.choose(square);
    if (!entry || !choice) return false;
    this.#showsCaptures = false;
    if (typeof choice === "object") {
      const isPlaced = isDrop && choice.route.length === jumps + 2;
      [this.#entered, this.#entry] = [{ ply: choice, jumps: isPlaced ? jumps + 1 : jumps }, null];
      this.#listener.moved(choice);
      return true;
    }
    if (choice === "ambiguous") this.#listener.explain(words.chooseRoute);
    else this.#listener.landed([0], true);
    if (this.isAnimated && !isDrop && entry.jumps > jumps) this.#squares.slide(entry.route.slice(jumps));
    return true;
  }

  #draw() {
    const [entry, last, held] = [this.#entry, this.#last, this.#held];
    const moves = this.#moves ?? [];
    const premove = this.#premove.route.length > 1 ? this.#premove.route : [];
    const pieces = entry ? after(this.#pieces, { text: "", route: entry.route }) : this.#pieces;
    const marked = Object.entries({
      last: last ? [last.route[0], last.route.at(-1)] : [],
      movable: entry?.jumps ? [] : moves.map(({ route }) => route[0]),
      due: this.#showsCaptures ? moves.map(({ route }) => route[0]) : [],
      picked: premove.length ? [] : [held],
      target: entry?.nextSquares ?? [],
      end: entry?.lastSquares ?? [],
      taken: entry?.taken ?? [],
      premove,
    });
    for (const square of this.#squares.names) {
      const marks = marked.filter(([, squares]) => squares.some((other) => other === square)).map(([mark]) => mark);
      const piece = pieces.get(square);
      const canLand = marks.includes("target") || marks.includes("end");
      const use = canLand ? words.canLand : marks.includes("movable") && words.canMove;
      const plan = marks.includes("premove") && words.premove;
      const label = [square, words[piece ? PIECE_WORDS[piece] : "empty"], use, plan].filter(Boolean).join(", ");
      this.#squares.draw(square, piece, marks, label);
    }
    this.#squares.drawLines([
      ...(last?.taken ? [{ route: last.route, kind: "trail" }] : []),
      ...(premove.length > 2 ? [{ route: premove, kind: "planned" }] : []),
      ...(entry?.jumps ? [{ route: entry.route, kind: "entered" }] : []),
      ...(this.#showsCaptures ? moves.map(({ route }) => ({ route, kind: "due" })) : []),
    ]);
  }
}
