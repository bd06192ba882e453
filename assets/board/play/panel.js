// All that surrounds the board: the two seats, the notice and the buttons.

import { LOW_MILLISECONDS, format } from "./clocks.js";
import { find } from "../shell/dom.js";
import { announce, chime } from "../board/feedback.js";
import { opposite } from "./game.js";
import { words } from "../shell/words.js";

/** @import { Game } from "./game.js" */
/** @import { Action, Side } from "../types.js" */
/** @typedef {{label: string, meaning?: string, run: () => void}} Choice */
/** @typedef {{text: string, kind?: string, yes?: Choice, no?: Choice}} Notice */

const TOAST_MILLISECONDS = 2500;

/** @param {string} id */
const button = (id) => find(id, HTMLButtonElement);

/** @type {(id: string, choice: Choice | null | undefined) => void} */
function offerChoice(id, choice) {
  Object.assign(button(id), { hidden: !choice, textContent: choice?.label, onclick: choice?.run });
  button(id).dataset.meaning = choice?.meaning ?? "";
}

export class Panel {
  /** What is wrong with the connection. */
  trouble = "";
  #toast = "";
  #toastTimer = 0;
  /** @type {"resign" | "draw" | null} */
  #confirming = null;
  #announced = "";
  #wasLow = false;
  #page;

  /** @param {{act: (action: Action) => void, open: (code: string) => void, redraw: () => void}} page */
  constructor(page) {
    this.#page = page;
    button("take-back").onclick = () => page.act("take_back");
    button("analyse").onclick = () => page.act("analyse");
    for (const action of /** @type {const} */ (["resign", "draw"])) {
      button(action).onclick = () => this.#confirm(this.#confirming === action ? null : action);
    }
  }

  reset() {
    this.#confirming = null;
    this.#toast = "";
  }

  /** @param {string} text */
  toast(text) {
    this.#toast = text;
    clearTimeout(this.#toastTimer);
    if (text) this.#toastTimer = setTimeout(() => this.toast(""), TOAST_MILLISECONDS);
    this.#page.redraw();
  }

  /** @param {"resign" | "draw" | null} action */
  #confirm(action) {
    this.#confirming = action;
    this.toast("");
    if (action) button("no").focus();
  }

  /** @type {(game: Game, bottom: Side) => void} */
  draw(game, bottom) {
    const { setup, state, side } = game;
    find("title", HTMLElement).textContent = setup.title;
    document.title = game.isMyTurn ? `● ${words.yourTurn}` : setup.title;
    for (const [seat, colour] of seats(bottom)) {
      const [disc, name, rating, status] = seat.children;
      const label = setup.seats[colour === "white" ? 0 : 1];
      seat.dataset.side = colour;
      seat.classList.toggle("to-move", game.turn === colour);
      Object.assign(disc, { role: "img", ariaLabel: words[colour] });
      name.textContent = label.name;
      rating.textContent = label.rating;
      const isWatched = !side && colour === bottom;
      status.textContent = colour === side && game.isMyTurn ? words.yourTurn : isWatched ? words.watching : "";
    }
    this.drawClocks(game, bottom);

    const isPlaying = setup.kind === "game" && side !== null && !state.result;
    for (const id of ["take-back", "draw", "resign"]) {
      const isOffered = id !== "resign" && state.offer?.by === side;
      const isShown = isPlaying && (id === "resign" || !setup.is_drill);
      Object.assign(button(id), { hidden: !isShown, disabled: Boolean(this.trouble) || isOffered });
    }
    button("take-back").disabled ||= game.line.length < (game.isMyTurn ? 2 : 1);
    // After any move or take-back, it would take back a different move.
    button("take-back").dataset.meaning = String(state.revision);
    button("analyse").hidden = setup.kind !== "game" || !state.result;
    if (!isPlaying) this.#confirming = null;
    offerChoice("onward", this.#onward(game));
    button("onward").disabled = Boolean(this.trouble) || (state.offer?.by === side && !state.result?.rematch);
    button("onward").classList.toggle("primary", Boolean(state.result));
    button("previous").disabled = game.shownLine.length === 0;
    button("next").disabled = game.cursor === null;
    button("next").classList.toggle("behind", game.cursor !== null && !state.result);
    this.#drawNotice(this.#notice(game));
  }

  /** @type {(game: Game, bottom: Side) => void} */
  drawClocks({ clocks, side }, bottom) {
    for (const [seat, colour] of seats(bottom)) {
      const [time, left] = [/** @type {HTMLElement} */ (seat.lastElementChild), clocks.left(colour)];
      const [text, isLow] = [left === null ? "" : format(left), left !== null && left < LOW_MILLISECONDS];
      if (time.textContent !== text) time.textContent = text;
      time.classList.toggle("low", isLow);
      time.classList.toggle("unsure", Boolean(this.trouble));
      if (colour !== side || !clocks.isRunning(side)) continue;
      if (isLow && !this.#wasLow) {
        chime("low");
        announce(words.lowTime);
      }
      this.#wasLow = isLow;
    }
  }

  /** @type {(label: string, action: Action) => Choice} */
  #choice(label, action) {
    const run = () => {
      this.#confirm(null);
      this.#page.act(action);
    };
    return { label, meaning: String(action), run };
  }

  /** @type {(game: Game) => Choice | null} */
  #onward({ setup: { kind, is_drill: isDrill }, state: { result }, side }) {
    if (kind !== "game" && !result) return this.#choice(words.answer, "show_answer");
    if (kind === "puzzle") return this.#choice(words.nextPuzzle, "next_puzzle");
    const code = result?.rematch;
    if (code) return { label: words.nextGame, run: () => this.#page.open(code) };
    return kind === "game" && result && side ? this.#choice(isDrill ? words.another : words.rematch, "rematch") : null;
  }

  /** @type {(game: Game) => Notice | null} */
  #notice({ state: { offer, result, remark }, side, cursor }) {
    if (this.trouble) return { text: this.trouble, kind: "trouble" };
    if (this.#toast) return { text: this.#toast, kind: "trouble" };
    if (this.#confirming) {
      const [text, label] =
        this.#confirming === "resign" ? [words.reallyResign, words.resign] : [words.reallyDraw, words.offer];
      const no = { label: words.cancel, run: () => this.#confirm(null) };
      return { text, kind: this.#confirming, yes: this.#choice(label, this.#confirming), no };
    }
    if (offer && side && offer.by !== side && !result) {
      return { text: offer.text, yes: this.#choice(words.accept, offer.of), no: this.#choice(words.decline, "decline") };
    }
    const text = offer?.text ?? result?.text ?? remark;
    return text ? { text, kind: cursor === null ? "" : "aside" } : null;
  }

  /** @param {Notice | null} notice */
  #drawNotice(notice) {
    const text = notice?.text ?? "";
    Object.assign(find("notice", HTMLElement), { hidden: !notice, className: notice?.kind ?? "" });
    const isLong = text.length > (notice?.yes ? 36 : 76);
    Object.assign(find("notice-text", HTMLElement), { textContent: text, className: isLong ? "long" : "" });
    offerChoice("yes", notice?.yes);
    offerChoice("no", notice?.no);
    if (text && text !== this.#announced) announce(text);
    this.#announced = text;
  }
}

/** @type {(bottom: Side) => [HTMLElement, Side][]} */
const seats = (bottom) => [
  [find("near", HTMLElement), bottom],
  [find("far", HTMLElement), opposite(bottom)],
];
