// The explorer: the moves that were played from the position on the board, and their games.

import { call, explain } from "../shell/api.js";
import { find, make } from "../shell/dom.js";
import { go, here } from "../shell/router.js";
import { button, choices, list, note, row } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { Explored, ExploredGame, ExploredMove, Ply } from "../types.js" */

const RETRY_MILLISECONDS = 2000;
/** A narrower part of the bar has no room for its number. */
const LABELLED_SHARE = 0.16;
const [pane, opener] = ["explorer", "open-explorer"].map((id) => find(id, HTMLElement));

export class Explorer {
  /**
   * None until the person chooses one.
   *
   * @type {string | null}
   */
  #source = null;
  /** What the pane shows or is waiting for. */
  #wanted = "";
  #retry = 0;
  #isOpen = false;
  #play;
  #redraw;

  /**
   * @param {(ply: Ply) => void} play
   * @param {() => void} redraw
   */
  constructor(play, redraw) {
    this.#play = play;
    this.#redraw = redraw;
    opener.onclick = () => this.toggle();
  }

  toggle() {
    this.#isOpen = !this.#isOpen;
    opener.ariaPressed = String(this.#isOpen);
    find("table", HTMLElement).classList.toggle("exploring", this.#isOpen);
    this.clear();
    this.#redraw();
  }

  clear() {
    this.#wanted = "";
    clearTimeout(this.#retry);
    pane.replaceChildren(note(words.loading));
  }

  /** @param {Analysis} analysis */
  draw({ isCurrent, state, cursor }) {
    if (!this.#isOpen) return;
    const moves = cursor.line.map(({ text }) => text);
    // Waiting for the server to confirm a step keeps a held key within the limit on calls.
    const wanted = isCurrent ? [state.is_closed, this.#source, ...moves].join() : "";
    if (wanted && wanted === this.#wanted) return;
    this.#wanted = wanted;
    clearTimeout(this.#retry);
    // The last position's moves stay, faded, so that stepping does not flicker. They cannot be tapped.
    for (const part of pane.querySelectorAll("ul")) part.inert = true;
    pane.ariaBusy = "true";
    if (isCurrent) this.#load({ code: here().game, moves, source: this.#source, page: 0 });
  }

  /** @param {import("../types.js").Explore} question */
  async #load(question) {
    const wanted = this.#wanted;
    const ask = () => this.#load(question);
    const parts = await call("explore", question).then(
      (reply) => {
        if (reply.is_incomplete && wanted === this.#wanted) this.#retry = setTimeout(ask, RETRY_MILLISECONDS);
        return this.#parts(question, reply);
      },
      (why) => [note(explain(why)), ...(why.kind === "refused" ? [] : [button(words.explorerRetry, ask)])],
    );
    if (wanted !== this.#wanted) return;
    const hadFocus = pane.contains(document.activeElement);
    pane.replaceChildren(...parts);
    if (pane.ariaBusy) pane.scrollTop = 0;
    pane.ariaBusy = null;
    if (hadFocus) pane.focus({ preventScroll: true });
  }

  /** @type {(question: import("../types.js").Explore, reply: Explored) => HTMLElement[]} */
  #parts(question, reply) {
    const sources = choices(words.explorerSource, reply.sources, reply.source, (source) => {
      this.#source = source;
      this.#redraw();
    });
    const moves = reply.moves.map((move) => moveRow(move, () => this.#play(move.ply)));
    return [sources, ...(moves.length ? [list(moves)] : []), ...games({ ...question, source: reply.source }, reply)];
  }
}

/** @type {(move: ExploredMove, play: () => void) => HTMLElement} */
function moveRow({ ply, games: count, results, label }, onclick) {
  const parts = results.map((games) => {
    const part = make("i", {}, games / count >= LABELLED_SHARE && `${Math.round((100 * games) / count)}%`);
    part.style.width = `${(100 * games) / count}%`;
    return part;
  });
  const bar = make("span", { className: "results", role: "img", ariaLabel: label, title: label }, ...parts);
  return make("button", { className: "move", onclick }, make("b", {}, ply.text), make("span", {}, String(count)), bar);
}

/**
 * A page of games, and under it the way to the next.
 *
 * @type {(question: import("../types.js").Explore, reply: Explored) => HTMLElement[]}
 */
function games(question, reply) {
  const rows = reply.games.map((game) => row({ title: game.title, detail: game.detail, action: () => open(game) }));
  const more = button(words.explorerMore, async () => {
    const next = { ...question, page: question.page + 1 };
    more.replaceWith(...games(next, await call("explore", next)));
  });
  return [rows.length > 0 && list(rows), reply.has_more && more, reply.note !== null && note(reply.note)].filter((part) => part !== false);
}

/** @param {ExploredGame} game */
async function open({ code, number, ply }) {
  go({ game: await (number === null ? call("analyse_game", { code, ply }) : call("analyse_sent_game", { code, number, ply })) });
}
