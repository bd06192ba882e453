// The position editor. It only writes pieces into a FEN. The server reads a FEN that is pasted or
// typed, and says whether the pieces make a position.

import { find } from "../shell/dom.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { Board } from "../board/board.js" */
/** @import { EditorPosition, Piece, Pieces } from "../types.js" */

const form = find("editor", HTMLFormElement);
const fen = find("fen", HTMLInputElement);
const [brush, turn] = ["brush", "turn"].map((name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name)));

export class Editor {
  isOpen = false;
  /** @type {Pieces} */
  #pieces = new Map();
  /** The FEN that has been dealt with. If the field holds another, the person has put it there. */
  #known = "";
  /** Changes are made in order, because one may have to wait for the server. */
  #changes = Promise.resolve();
  #board;
  #listener;

  /**
   * @param {Board} board
   * @param {{submit: (fen: string) => void, read: (fen: string) => Promise<EditorPosition | null | undefined>, closed: () => void}} listener
   */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    form.onsubmit = (event) => {
      event.preventDefault();
      // A FEN that has not been read yet is sent as it is.
      this.#changes.then(() => this.isOpen && listener.submit(fen.value));
    };
    find("turns", HTMLElement).onchange = () => {
      const chosen = turn.value;
      this.#change(() => {
        turn.value = chosen;
        this.#show(this.#pieces);
      });
    };
    find("clear", HTMLElement).onclick = () => this.#show(new Map());
    find("cancel", HTMLElement).onclick = () => this.close();
    fen.onfocus = () => fen.select();
    fen.oninput = (event) => {
      // A phone's keyboard may paste by inserting the whole text as if it were typed.
      const isPaste = event instanceof InputEvent && (event.inputType === "insertFromPaste" || event.data === fen.value);
      if (isPaste && fen.value.length > 1) this.#change(() => {});
    };
  }

  /** @param {Analysis} analysis */
  open({ tree, cursor, state }) {
    this.isOpen = true;
    find("table", HTMLElement).dataset.mode = "editor";
    find("reset", HTMLElement).onclick = () => {
      turn.value = tree.data.first_mover;
      this.#show(new Map(Object.entries(tree.data.opening)));
    };
    turn.value = state.turn;
    this.#board.allow(null, null);
    this.#board.point([]);
    this.#board.paint = (square) => {
      const piece = brush.value;
      this.#change(() => this.#paint(square, piece));
    };
    this.#show(tree.piecesAt(cursor));
    form.querySelector("input")?.focus();
  }

  close() {
    if (!this.isOpen) return;
    [this.isOpen, this.#board.paint] = [false, null];
    find("table", HTMLElement).dataset.mode = "analysis";
    this.#listener.closed();
  }

  /**
   * Makes a change, after putting on the board any FEN that the person has entered. If that FEN
   * cannot be read, it stays in the field to be corrected, and the change is not made.
   *
   * @param {() => void} change
   */
  #change(change) {
    this.#changes = this.#changes.then(async () => {
      const entered = fen.value;
      if (entered !== this.#known && entered.trim()) {
        this.#known = entered;
        const position = await this.#listener.read(entered);
        if (!position || !this.isOpen || fen.value !== entered) return;
        turn.value = position.turn;
        this.#show(new Map(Object.entries(position.pieces)));
        // A FEN may say more than the pieces do, such as which Frisian king has to rest.
        this.#known = fen.value = entered;
      }
      if (this.isOpen) change();
    });
  }

  /**
   * A second tap with the same piece takes it off again.
   *
   * @type {(square: string, piece: string) => void}
   */
  #paint(square, piece) {
    const pieces = new Map(this.#pieces);
    if (piece === "none" || piece === pieces.get(square)) pieces.delete(square);
    else pieces.set(square, /** @type {Piece} */ (piece));
    this.#show(pieces);
  }

  /** @param {Pieces} pieces */
  #show(pieces) {
    this.#pieces = pieces;
    this.#board.show(pieces);
    const lists = ["W", "B"].map((king) => {
      const own = [...pieces].filter(([, piece]) => piece.toUpperCase() === king);
      return king + own.map(([square, piece]) => (piece === king ? `K${square}` : square)).join(",");
    });
    this.#known = fen.value = [turn.value[0].toUpperCase(), ...lists].join(":");
  }
}
