// A finished review on a board of its own, on which the game can be stepped through. A turning point plays
// its refutation, and then asks for a better move.

import { Board, after } from "../board/board.js";
import { knock } from "../board/feedback.js";
import { call } from "../shell/api.js";
import { make, svg } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { settings } from "../shell/settings.js";
import { button, buttons, link, list, note, row, section } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { drawChart } from "./chart.js";

/** @import { GameReview, Ply, TurningPoint } from "../types.js" */

/** Between the moves of a refutation, and after its last. */
const [MOVE_MILLISECONDS, END_MILLISECONDS] = [650, 1500];

/** @type {(label: string, path: string, onclick: () => void) => HTMLButtonElement} */
const arrow = (label, path, onclick) =>
  make("button", { ariaLabel: label, title: label, onclick }, svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: path })));

export class ReviewBoard {
  /** How many of the game's plies are on the board. */
  #ply = 0;
  /**
   * A line that leaves the game there: a refutation, the better line, or the person's try.
   *
   * @type {Ply[]}
   */
  #line = [];
  /** How many plies of that line are on the board. */
  #aside = 0;
  /**
   * The turning points whose better move has been found or shown.
   *
   * @type {Set<TurningPoint>}
   */
  #answered = new Set();
  /** What was said of the last try. */
  #verdict = "";
  #timer = 0;
  #root = make("div", { ariaLabel: words.board });
  /** The place in the list of the turning point that was last shown. */
  #visited = -1;
  /** @type {Ply[] | null} */
  #drawn = null;
  #review;
  #board;
  #caption = make("div", { className: "caption", role: "status" });
  #chart = make("div", { className: "chart", role: "slider", tabIndex: 0, ariaLabel: words.chart });
  #previous = arrow(words.previous, "M15 5l-7 7 7 7", () => this.#step(-1));
  #next = arrow(words.next, "M9 5l7 7-7 7", () => this.#step(1));
  #again = arrow(words.replayRefutation, "M5 12a7 7 0 1 0 2.5-5.4M7 3v4h4", () => this.#refute());
  #better = make("button", { className: "action", onclick: () => this.#toggleBetter() });
  #onward = make("button", { className: "action primary", onclick: () => this.#visit(this.#visited + 1) }, words.nextMistake);

  /**
   * @param {GameReview} review
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor(review, code, signal) {
    this.#review = review;
    const root = this.#root;
    root.dataset.theme = document.body.dataset.theme;
    root.classList.toggle("with-coordinates", settings.coordinates);
    /** @param {string} text */
    const explain = (text) => {
      this.#verdict = text;
      this.#describe();
    };
    this.#board = new Board(root, { moved: (ply) => this.#guess(ply), tried() {}, explain, landed: knock });
    this.#board.isAnimated = settings.animation;
    this.#board.setUp(review.size, review.squares, review.bottom);
    this.#chart.append(svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }));
    for (const control of [this.#previous, this.#next, root]) control.toggleAttribute("data-repeats", true);
    this.#onward.hidden = !review.points.length;

    const analyse = async () => go({ game: await call("analyse_game", { code, ply: this.#ply }) });
    const controls = make("nav", {}, this.#previous, this.#next, this.#again, this.#better, this.#onward);
    const ways = buttons(button(words.analysis, analyse), link(words.toGame, { game: code }));
    const rest = make("div", { className: "rest" }, ...this.#lists(), ways);
    this.element = make("div", { className: "review" }, this.#accuracy(), root, this.#chart, controls, this.#caption, rest);

    addEventListener("keydown", (event) => this.#keyPressed(event), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.element.remove();
    });
    if (review.points.length) this.#visit(0);
    else this.#show(review.plies.length);
  }

  #accuracy() {
    const { names, accuracy, bottom } = this.#review;
    const cells = (bottom === "white" ? [0, 1] : [1, 0]).map((at) => {
      const disc = make("i", { role: "img", ariaLabel: at ? words.black : words.white, className: at ? "black" : "" });
      const figure = make("span", {}, make("strong", {}, `${accuracy[at]}%`), ` ${words.accuracy}`);
      return make("p", {}, disc, make("bdi", {}, names[at]), figure);
    });
    return make("div", { className: "accuracy" }, ...cells);
  }

  #lists() {
    const { points, is_own: isOwn } = this.#review;
    /** @type {(title: string, chosen: TurningPoint[], empty: string) => HTMLElement} */
    const group = (title, chosen, empty) => {
      const rows = chosen.map((point) => {
        const action = () => {
          this.#visit(points.indexOf(point));
          this.element.scrollIntoView({ block: "start" });
        };
        const badge = `−${point.loss}%`;
        return row({ title: point.played, detail: point.reason ?? point.cost, badge, action });
      });
      return section(title, list(rows, empty));
    };
    if (!points.length) return [];
    if (!isOwn) return [group(words.turningPoints, points, "")];
    const [own, others] = [true, false].map((wanted) => points.filter((point) => point.is_own === wanted));
    return [group(words.ownMistakes, own, words.noOwnMistakes), others.length > 0 && group(words.theirMistakes, others, "")];
  }

  get #point() {
    return this.#review.points.find(({ ply }) => ply === this.#ply);
  }

  /** Whether the better move of the turning point on the board is still to be found. */
  get #isAsking() {
    const point = this.#point;
    return point !== undefined && point.choices.length > 0 && !this.#answered.has(point);
  }

  /** @param {number} place */
  #visit(place) {
    const { points } = this.#review;
    this.#visited = place % points.length;
    this.#show(points[this.#visited].ply);
    this.#refute();
  }

  /** Plays the mistake and the answer to it, and returns to the position before them. */
  #refute() {
    const [ply, line] = [this.#ply, this.#point?.refutation ?? []];
    /** @param {number} aside */
    const play = (aside) => {
      const isLast = aside === line.length;
      const wait = this.#show(ply, line, aside) + (isLast ? END_MILLISECONDS : MOVE_MILLISECONDS);
      this.#timer = setTimeout(() => (isLast ? this.#show(ply) : play(aside + 1)), wait);
    };
    if (line.length) play(0);
  }

  /** @param {Ply} ply */
  #guess(ply) {
    const point = this.#point;
    const choice = point?.choices.find((one) => one.ply.text === ply.text);
    if (!point || !choice) return;
    const verdict = `${ply.text} · ${choice.verdict}`;
    if (choice.is_right) this.#answered.add(point);
    const line = ply.text === point.better[0]?.text ? point.better : [ply];
    const wait = this.#show(point.ply, line, 1, verdict) + MOVE_MILLISECONDS;
    if (!choice.is_right) this.#timer = setTimeout(() => this.#show(point.ply, [], 0, verdict), wait);
  }

  #toggleBetter() {
    const point = this.#point;
    if (!point) return;
    this.#answered.add(point);
    if (this.#line === point.better) this.#show(this.#ply);
    else this.#show(this.#ply, point.better, 1);
  }

  /** @param {number} plies */
  #step(plies) {
    const aside = Math.min(this.#aside + plies, this.#line.length);
    if (!this.#line.length) this.#show(this.#ply + plies);
    else if (aside > 0) this.#show(this.#ply, this.#line, aside);
    else this.#show(this.#ply);
  }

  /** @param {KeyboardEvent} event */
  #keyPressed(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") this.#step(event.key === "ArrowLeft" ? -1 : 1);
  }

  /**
   * Stops whatever was being played, and says for how many milliseconds a piece moves.
   *
   * @type {(ply: number, line?: Ply[], aside?: number, verdict?: string) => number}
   */
  #show(ply, line = [], aside = 0, verdict = "") {
    const { plies, shares, points, start } = this.#review;
    clearTimeout(this.#timer);
    [this.#ply, this.#line, this.#aside, this.#verdict] = [Math.max(0, Math.min(ply, plies.length)), line, aside, verdict];
    const [at, point, drawn] = [this.#ply, this.#point, this.#drawn];
    const shown = [...plies.slice(0, at), ...line.slice(0, aside)];
    const last = shown.at(-1);
    const follows = last && drawn?.length === shown.length - 1 && drawn.every((one, index) => one === shown[index]);
    const milliseconds = follows ? this.#board.play(last) : 0;
    if (!follows) this.#board.show(shown.reduce(after, new Map(Object.entries(start))), last);
    this.#drawn = shown;
    const better = this.#isAsking ? [] : (point?.better.slice(0, 1) ?? []);
    this.#board.point(point && !aside ? [...better, plies[at]].map(({ route }) => route) : []);
    const asked = this.#isAsking && !line.length ? point : undefined;
    this.#board.allow(asked?.side ?? null, asked?.choices.map((choice) => choice.ply) ?? null);
    this.#root.classList.toggle("asking", asked !== undefined);

    const marked = shares.map((share, index) => ({ share, is_slip: points.some((one) => one.ply === index) }));
    drawChart(this.#chart, marked, { at, label: this.#label }, (to) => this.#show(to));
    this.#describe();
    this.#previous.disabled = !shown.length;
    this.#next.disabled = line.length ? aside === line.length : at === plies.length;
    Object.assign(this.#again, { hidden: !points.length, disabled: !point?.refutation.length });
    const textContent = line === point?.better ? words.asPlayed : words.showBetter;
    Object.assign(this.#better, { textContent, hidden: !points.length, disabled: !point?.better.length });
    return milliseconds;
  }

  /** The last move of the game that is on the board. */
  get #label() {
    return this.#ply ? this.#review.labels[this.#ply - 1] : words.start;
  }

  #describe() {
    this.#caption.replaceChildren(...this.#paragraphs());
  }

  #paragraphs() {
    const [point, line, { plies, points, result, question }] = [this.#point, this.#line, this.#review];
    /** @type {(className: string, text: string) => HTMLElement} */
    const strong = (className, text) => make("strong", { className }, text);
    if (!point) {
      const heading = this.#ply === plies.length ? `${this.#label} · ${result}` : this.#label;
      return [make("p", {}, strong("", heading)), ...(points.length ? [] : [note(words.noMistakes)])];
    }
    const steps = line.flatMap(({ text }, index) => [index + 1 === this.#aside ? strong("", text) : text, " "]);
    const moves = make("p", { className: "note" }, ...steps);
    const better = `${words.better}: ${point.better[0]?.text ?? "–"}`;
    if (!this.#isAsking && line.length && line !== point.refutation) {
      const idea = line === point.better ? (point.idea ?? "") : better;
      return [make("p", {}, strong("good", this.#verdict || better)), make("p", {}, idea), moves];
    }
    const mistake = strong("bad", `${point.played} ${point.is_blunder ? words.blunder : words.mistake}`);
    const task = this.#isAsking ? strong("", this.#verdict || question) : strong("good", better);
    return [
      make("p", {}, mistake, make("bdi", { className: "note" }, point.mover)),
      make("p", {}, point.reason ?? point.cost),
      line === point.refutation ? moves : make("p", {}, task),
    ];
  }
}
