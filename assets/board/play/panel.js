// The notice and the buttons under the board.

import { announce } from "../board/feedback.js";
import { find } from "../shell/dom.js";
import { agenda } from "../shell/follow.js";
import { go, here } from "../shell/router.js";
import { attempt } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { drawClocks, drawSeats } from "./seats.js";
import * as talk from "./talk.js";

/** @import { Game } from "./game.js" */
/** @import { Action, Side } from "../types.js" */
/** @typedef {{label: string, meaning?: string, run: () => void}} Choice */
/** @typedef {{text: string, detail?: string | null, kind?: string, yes?: Choice | null, no?: Choice | null}} Notice */

const TOAST_MILLISECONDS = 2000;
const MILLISECONDS_A_LETTER = 40;

/** @param {string} id */
const button = (id) => find(id, HTMLButtonElement);

/** @type {(id: string, choice: Choice | null | undefined) => void} */
function offerChoice(id, choice) {
  Object.assign(button(id), { hidden: !choice, textContent: choice?.label, onclick: choice?.run });
  button(id).dataset.meaning = choice?.meaning ?? "";
}

/** @type {(game: Game) => Choice | null} */
function toTournament({ details }) {
  const code = details?.tournament;
  return code ? { label: words.toTournament, run: () => go({ screen: "tournament", code }) } : null;
}

export class Panel {
  /** What is wrong with the connection. */
  trouble = "";
  /** Whether a hint has been asked for in this position. */
  awaitsHint = false;
  #toast = "";
  #toastTimer = 0;
  /** @type {"resign" | "draw" | null} */
  #confirming = null;
  #announced = "";
  #page;

  /** @param {{act: (action: Action) => void, open: (code: string) => void, redraw: () => void, refute: (isShown: boolean) => void}} page */
  constructor(page) {
    this.#page = page;
    button("take-back").onclick = () => page.act("take_back");
    button("analyse").onclick = () => page.act("analyse");
    button("review").onclick = () => go({ screen: "review", code: here().game });
    button("talk").onclick = () => talk.open(here().game);
    button("menu-report").onclick = () => attempt(async () => (await import("../people/report.js")).open({ game: here().game }));
    button("hint").onclick = () => {
      this.awaitsHint = true;
      this.#choice(words.hint, "hint").run();
    };
    for (const action of /** @type {const} */ (["resign", "draw"])) {
      button(action).onclick = () => this.#confirm(this.#confirming === action ? null : action);
    }
    talk.onChange(page.redraw);
  }

  reset() {
    [this.#confirming, this.#toast, this.awaitsHint] = [null, "", false];
  }

  close() {
    this.reset();
    button("menu-tournament").hidden = button("menu-report").hidden = true;
  }

  /** @param {string} text */
  toast(text) {
    this.#toast = text;
    clearTimeout(this.#toastTimer);
    if (text) this.#toastTimer = setTimeout(() => this.toast(""), TOAST_MILLISECONDS + MILLISECONDS_A_LETTER * text.length);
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
    const { classList } = find("table", HTMLElement);
    classList.toggle("seated", setup.kind === "game" && side !== null);
    classList.toggle("over", setup.kind === "game" && Boolean(state.result));
    drawSeats(game, bottom, talk.justSaid(here().game));
    this.drawClocks(game, bottom);
    this.#drawButtons(game);
    this.#drawNotice(this.#notice(game));
  }

  /** @type {(game: Game, bottom: Side) => void} */
  drawClocks(game, bottom) {
    drawClocks(game, bottom, Boolean(this.trouble));
  }

  /** @param {Game} game */
  #drawButtons(game) {
    const { setup, state, side, details } = game;
    const isPlaying = setup.kind === "game" && side !== null && !state.result;
    const [isOver, hasBot] = [setup.kind === "game" && Boolean(state.result), Boolean(details?.faces.some(Boolean))];
    for (const id of ["take-back", "draw", "resign"]) {
      const isOffered = id !== "resign" && state.offer?.by === side;
      const isShown = isPlaying && (id === "resign" || !setup.is_drill);
      Object.assign(button(id), { hidden: !isShown, disabled: Boolean(this.trouble) || isOffered });
    }
    button("take-back").hidden ||= Boolean(details?.tournament);
    button("take-back").disabled ||= game.line.length < (game.isMyTurn ? 2 : 1);
    // After any move or take-back, it would take back a different move.
    button("take-back").dataset.meaning = String(state.revision);
    Object.assign(button("hint"), { hidden: !(isPlaying && hasBot) && !state.puzzle?.offers_hint, disabled: Boolean(this.trouble) || !game.isMyTurn });
    const hasUnread = talk.hasUnread(here().game);
    Object.assign(button("talk"), { hidden: !details || !side || hasBot, ariaLabel: hasUnread ? words.talkUnread : null });
    button("talk").classList.toggle("marked", hasUnread);
    button("analyse").hidden = !isOver;
    button("review").hidden = !isOver || !game.line.length;
    if (!isPlaying) this.#confirming = null;
    button("menu-report").hidden = !agenda || setup.kind !== "game" || (hasBot && side !== null);
    offerChoice("menu-tournament", toTournament(game));

    const onward = this.#onward(game);
    offerChoice("onward", onward);
    const isAsked = onward?.meaning === "rematch" && (state.offer?.by ?? details?.rematch_refused_to) === side;
    button("onward").disabled = Boolean(this.trouble) || isAsked;
    const goesUp = Boolean(side && details?.next_level) && state.result?.winner === side;
    button("onward").classList.toggle("primary", Boolean(state.result) && !goesUp);
    button("previous").disabled = game.shownLine.length === 0;
    button("next").disabled = game.cursor === null;
    button("next").classList.toggle("behind", game.cursor !== null && !state.result);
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
  #onward(game) {
    const { setup: { kind, is_drill: isDrill }, state: { result, offer }, side } = game;
    const isRun = game.state.puzzle?.is_run;
    if (kind !== "game" && !result) return this.#choice(isRun ? words.puzzlesSkip : words.answer, "show_answer");
    // While its clock goes on, a run moves to the next puzzle by itself.
    if (isRun) return game.state.clocks ? null : this.#choice(words.puzzlesRunAgain, "next_puzzle");
    if (kind === "puzzle") return this.#choice(words.nextPuzzle, "next_puzzle");
    if (kind !== "game" || !result) return null;
    const code = result.rematch;
    const rematch = side && this.#choice(isDrill ? words.another : words.rematch, "rematch");
    if (side && offer) return rematch;
    return code ? { label: words.nextGame, run: () => this.#page.open(code) } : (toTournament(game) ?? rematch);
  }

  /** @type {(game: Game) => Notice | null} */
  #notice(game) {
    const { state: { offer, result, remark }, side, cursor, details, hint } = game;
    if (this.trouble) return { text: this.trouble, kind: "trouble" };
    if (this.#toast) return { text: this.#toast, kind: "trouble" };
    if (this.#confirming) {
      const [text, label] =
        this.#confirming === "resign" ? [words.reallyResign, words.resign] : [words.reallyDraw, words.offer];
      const no = { label: words.cancel, run: () => this.#confirm(null) };
      return { text, kind: this.#confirming, yes: this.#choice(label, this.#confirming), no };
    }
    const kind = cursor === null ? "" : "aside";
    if (game.state.puzzle && !hint) return { ...this.#puzzleNotice(game), kind };
    const no = offer && side && offer.by !== side ? this.#choice(words.decline, "decline") : null;
    if (result) {
      if (offer && no) return { text: result.text, detail: offer.text, kind: "offered", no };
      if (game.setup.is_drill && side && result.winner !== side && !result.rematch) {
        return { text: result.text, kind, yes: this.#choice(words.samePosition, "retry_drill") };
      }
      const level = side && details?.next_level && this.#choice(details.next_level, "next_level");
      const detail = offer?.text ?? (details?.rematch_refused_to ? remark : (details?.score ?? details?.unrated));
      return { text: result.text, detail, kind, ...(level && { [result.winner === side ? "yes" : "no"]: level }) };
    }
    if (offer && no) return { text: offer.text, yes: this.#choice(words.accept, offer.of), no };
    if (hint) return { text: `💡 ${words.tryMove} ${hint.text}`, detail: details?.unrated };
    const text = this.awaitsHint ? words.thinking : (offer?.text ?? remark);
    return text ? { text, kind } : null;
  }

  /** @type {(game: Game) => Notice} */
  #puzzleNotice({ state: { result, remark, puzzle }, refutation, isRefuting }) {
    const label = isRefuting ? words.puzzlesTryAgain : words.puzzlesShowAgain;
    const no = refutation && { label, run: () => this.#page.refute(!isRefuting) };
    // A note's emoji must not be left behind at the end of a line.
    const notes = puzzle?.notes.map((note) => note.replace(/^(\p{Extended_Pictographic}) /u, "$1\u00a0"));
    // The note is then the line's moves, for which a small screen has no room beside the button.
    return { text: result?.text ?? remark ?? "", detail: no ? null : notes?.join(" "), no };
  }

  /** @param {Notice | null} notice */
  #drawNotice(notice) {
    const [text, detail] = [notice?.text ?? "", notice?.detail ?? ""];
    Object.assign(find("notice", HTMLElement), { hidden: !notice, className: notice?.kind ?? "" });
    const room = notice?.yes && notice.no ? 36 : notice?.yes || notice?.no ? 56 : 76;
    Object.assign(find("notice-text", HTMLElement), { textContent: text, className: text.length > room ? "long" : "" });
    find("notice-detail", HTMLElement).textContent = detail;
    offerChoice("yes", notice?.yes);
    offerChoice("no", notice?.no);
    const spoken = `${text} ${detail}`.trim();
    if (spoken && spoken !== this.#announced) announce(spoken);
    this.#announced = spoken;
  }
}
