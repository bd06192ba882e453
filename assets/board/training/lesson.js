// The exercises of the course, one after another on one board.

import { Board, after } from "../board/board.js";
import { chime, knock } from "../board/feedback.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { keep } from "../shell/params.js";
import { settings } from "../shell/settings.js";
import { attempt, button, buttons, link, loadStyle } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { playFirstGame } from "./learn.js";

/** @import { LessonBoard, Ply, Render } from "../types.js" */
/** @import { Screen } from "../shell/screen.js" */

/** A beginner needs a moment to see each move. */
const PAUSE_MILLISECONDS = 450;

/** @param {number} milliseconds */
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

class Lesson {
  #screen;
  #shown;
  #board;
  #root = make("div", { ariaLabel: words.board, className: "with-marks" });
  #remark = make("p", { className: "remark" });
  #task = make("strong", {});
  #controls = buttons();

  /**
   * @param {Screen} screen
   * @param {LessonBoard} shown
   */
  constructor(screen, shown) {
    this.#screen = screen;
    this.#shown = shown;
    this.#root.dataset.theme = document.body.dataset.theme;
    this.#root.toggleAttribute("data-repeats", true);
    this.#board = new Board(this.#root, {
      moved: (ply) => attempt(() => this.#play(ply)),
      tried: (route) => attempt(() => this.#explain(route)),
      explain: (text) => this.#say(text, true),
      landed: knock,
    });
    this.#board.isAnimated = settings.animation;
  }

  begin() {
    const { step, title, idea, layout, side } = this.#shown;
    keep(this.#screen, { variant: step.variant, lesson: step.lesson });
    this.#board.setUp(layout.size, layout.squares, side);
    const status = make("div", { className: "status", role: "status" }, this.#task, this.#remark);
    const parts = [make("p", { className: "idea" }, idea), this.#root, status, this.#controls];
    this.#screen.show(title, make("div", { className: "lesson" }, ...parts));
    this.#draw();
    if (step.lesson === "move") this.#say(words.lessonHow, false);
  }

  /** @type {(last: string[], tried?: string) => Promise<LessonBoard>} */
  #ask(last, tried) {
    const { step, plies } = this.#shown;
    const moves = plies.filter((_, index) => index % 2 === 0).map(({ text }) => text);
    return call("play_lesson", { step, moves: [...moves, ...last], tried: tried ?? null });
  }

  /** @param {string[]} route */
  async #explain(route) {
    const shown = this.#shown;
    const { remark } = await this.#ask([], route.join("-"));
    if (shown === this.#shown) this.#say(remark, true);
  }

  /** @param {Ply} ply */
  async #play(ply) {
    const known = this.#shown.plies.length;
    this.#board.allow(null, null);
    this.#board.point([]);
    this.#controls.inert = true;
    try {
      const [judged] = await Promise.all([this.#ask([ply.text]), wait(this.#board.play(ply))]);
      const reply = [...judged.plies, ...judged.mistake][known + 1];
      if (reply) await wait(PAUSE_MILLISECONDS);
      if (this.#screen.signal.aborted) return;
      if (reply) await wait(this.#board.play(reply));
      if (judged.mistake.length) {
        this.#say(judged.remark, true);
        await wait(2 * PAUSE_MILLISECONDS);
      } else if (!judged.advice) chime("won");
      this.#shown = judged;
    } finally {
      // A move that was wrong, or that never reached the server, is taken back.
      this.#draw();
    }
  }

  /** @type {(text: string | null, isBad: boolean) => void} */
  #say(text, isBad) {
    this.#remark.textContent = text;
    this.#remark.classList.toggle("bad", isBad);
  }

  #draw() {
    const { layout, side, plies, legal, advice, task, remark, mistake } = this.#shown;
    this.#board.show(plies.reduce(after, new Map(Object.entries(layout.start))), plies.at(-1));
    this.#board.allow(advice ? side : null, advice ? legal : null);
    this.#board.point([]);
    this.#task.textContent = task;
    this.#say(remark, mistake.length > 0);
    this.#controls.inert = false;
    this.#controls.replaceChildren(...(advice ? [button(words.hint, () => this.#board.point([advice.route]))] : this.#waysOn()));
    if (!advice) this.#controls.querySelector("button")?.focus({ preventScroll: true });
  }

  #waysOn() {
    const { step: { variant }, next, ends_the_rules: endsTheRules } = this.#shown;
    if (!next) {
      const puzzles = link(words.toPuzzles, { screen: "puzzles", variant, difficulty: "easy" }, "primary");
      return [puzzles, link(words.toDrills, { screen: "drills", variant })];
    }
    const goOn = async () => {
      this.#shown = await call("play_lesson", { step: next, moves: [], tried: null });
      this.begin();
    };
    if (!endsTheRules) return [button(words.lessonNext, goOn, "primary")];
    return [button(words.learnPlay, () => playFirstGame(variant), "primary"), button(words.lessonNext, goOn)];
  }
}

/** @type {Render} */
export async function render(screen) {
  const asked = call("open_lesson", { variant: screen.params.get("variant"), lesson: screen.params.get("lesson") });
  const [shown] = await Promise.all([asked, loadStyle(new URL("lessons.css", import.meta.url))]);
  new Lesson(screen, shown).begin();
}
