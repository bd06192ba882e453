// A tournament's running games, each on a small board that opens it.

import { diagram } from "../board/diagram.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { timer } from "./timer.js";

/** @import { Side, TournamentBoard, TournamentEvent } from "../types.js" */

export class Boards {
  element = make("div", { className: "tour-boards" });
  /** Whether the server has said yet which games are running. */
  isKnown = false;
  /**
   * A button lasts as long as its game, so that a move does not take the focus or a tap from it.
   *
   * @type {Map<string, HTMLButtonElement>}
   */
  #buttons = new Map();

  get isEmpty() {
    return !this.#buttons.size;
  }

  /** @param {Extract<TournamentEvent, {type: "boards"}>} news */
  update({ is_whole: isWhole, changed, gone }) {
    this.isKnown = true;
    const ended = isWhole ? [...this.#buttons.keys()].filter((code) => !changed.some((board) => board.code === code)) : gone;
    for (const code of ended) {
      this.#buttons.get(code)?.remove();
      this.#buttons.delete(code);
    }
    for (const board of changed) this.#draw(board);
  }

  /** @param {TournamentBoard} board */
  #draw({ code, names, bottom, turn, diagram: position, clocks }) {
    const button = this.#buttons.get(code) ?? this.element.appendChild(make("button", { type: "button", onclick: () => go({ game: code }) }));
    this.#buttons.set(code, button);
    /** @param {Side} side */
    const seat = (side) => {
      const index = side === "white" ? 0 : 1;
      const left = clocks?.left[index];
      const clock = typeof left === "number" && timer(left, clocks?.running === side);
      return make("span", { className: side === turn ? "tour-seat to-move" : "tour-seat" }, make("bdi", {}, names[index]), clock);
    };
    // The button's own text stays the same, or it would take no tap for a moment after each move.
    const face = button.firstElementChild ?? button.appendChild(make("span", {}));
    face.replaceChildren(seat(bottom === "white" ? "black" : "white"), diagram(position, bottom), seat(bottom));
    button.ariaLabel = (bottom === "white" ? names : [...names].reverse()).join(" – ");
  }
}
