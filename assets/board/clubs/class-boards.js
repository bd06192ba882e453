// All of a class's boards on one page, under the button that pairs it.

import { loadDiagramStyle } from "../board/diagram.js";
import { Boards } from "../events/boards.js";
import { tick } from "../events/timer.js";
import { call } from "../shell/api.js";
import { button, list, loadStyle, note, row, section } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Screen } from "../shell/screen.js" */

const TICK_MILLISECONDS = 250;
const POLL_MILLISECONDS = 2000;

/** It lasts as long as its screen, so that a move takes no tap or focus from a board. */
class Page {
  #boards = new Boards();
  #waiting = note("");
  #finished = section(null);
  #shown = "";
  #isReading = false;
  #code;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#code = screen.params.get("code") ?? "";
    const pair = async () => {
      await call("act_in_class", { code: this.#code, action: { type: "pair" } });
      await this.read();
    };
    this.element = section(null, button(words.classPair, pair, "primary"), this.#waiting, this.#boards.element, this.#finished);
    const poll = () => {
      // The screen's own refresh tells of a failure that lasts.
      if (this.element.isConnected && !document.hidden && !this.#isReading) this.read().catch(() => {});
    };
    const timers = [setInterval(tick, TICK_MILLISECONDS), setInterval(poll, POLL_MILLISECONDS)];
    screen.signal.addEventListener("abort", () => timers.forEach(clearInterval));
  }

  async read() {
    this.#isReading = true;
    const { running, finished, waiting } = await call("class_boards", { code: this.#code }).finally(() => (this.#isReading = false));
    this.#boards.update({ type: "boards", is_whole: true, changed: running, gone: [] });
    this.#waiting.textContent = waiting;
    const basis = JSON.stringify([finished, running.length]);
    if (basis === this.#shown) return;
    this.#shown = basis;
    const rows = finished.map(([game, title]) => row({ title, to: { game } }));
    this.#finished.replaceChildren(...(rows.length || !running.length ? [list(rows, words.classNoGames)] : []));
  }
}

/** @type {WeakMap<Screen, Page>} */
const pages = new WeakMap();

/** @param {Screen} screen */
export async function showBoards(screen) {
  const page = pages.get(screen) ?? new Page(screen);
  pages.set(screen, page);
  await Promise.all([page.read(), loadDiagramStyle(), loadStyle(new URL("../events/events.css", import.meta.url))]);
  return page.element;
}
