// A finished review on a board of its own, on which the game and each better line can be stepped through.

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

/** @type {(label: string, path: string, onclick: () => void) => HTMLButtonElement} */
const arrow = (label, path, onclick) =>
  make("button", { ariaLabel: label, title: label, onclick }, svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: path })));

export class ReviewBoard {
  /** How many of the game's plies are on the board. */
  #ply = 0;
  /** How many plies of the better line follow them. */
  #aside = 0;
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
  #better = make("button", { className: "action", onclick: () => this.#show(this.#ply, this.#aside ? 0 : 1) });
  #onward = make("button", { className: "action primary", onclick: () => this.#visit(this.#visited + 1) }, words.nextMistake);

  /**
   * @param {GameReview} review
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor(review, code, signal) {
    this.#review = review;
    const root = make("div", { ariaLabel: words.board });
    root.dataset.theme = document.body.dataset.theme;
    root.classList.toggle("with-coordinates", settings.coordinates);
    this.#board = new Board(root, { moved() {}, tried() {}, explain() {}, landed: knock });
    this.#board.isAnimated = settings.animation;
    this.#board.setUp(review.size, review.squares, review.bottom);
    this.#chart.append(svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }));
    for (const control of [this.#previous, this.#next, root]) control.toggleAttribute("data-repeats", true);
    this.#onward.hidden = !review.points.length;

    const analyse = async () => go({ game: await call("analyse_game", { code, ply: this.#ply }) });
    const controls = make("nav", {}, this.#previous, this.#next, this.#better, this.#onward);
    const ways = buttons(button(words.analysis, analyse), link(words.toGame, { game: code }));
    const rest = make("div", { className: "rest" }, ...this.#lists(), ways);
    this.element = make("div", { className: "review" }, this.#accuracy(), root, this.#chart, this.#caption, controls, rest);

    addEventListener("keydown", (event) => this.#keyPressed(event), { signal });
    signal.addEventListener("abort", () => this.element.remove());
    if (review.points.length) this.#visit(0);
    else this.#show(review.plies.length, 0);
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
        return row({ title: point.played, detail: `${words.better}: ${point.better[0]?.text ?? "–"}`, badge, action });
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

  /** @param {number} place */
  #visit(place) {
    const { points } = this.#review;
    this.#visited = place % points.length;
    this.#show(points[this.#visited].ply, 0);
  }

  /** @param {number} plies */
  #step(plies) {
    if (this.#aside) this.#show(this.#ply, Math.min(this.#aside + plies, this.#point?.better.length ?? 0));
    else this.#show(this.#ply + plies, 0);
  }

  /** @param {KeyboardEvent} event */
  #keyPressed(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") this.#step(event.key === "ArrowLeft" ? -1 : 1);
  }

  /** @type {(ply: number, aside: number) => void} */
  #show(ply, aside) {
    const { plies, labels, shares, points, start } = this.#review;
    [this.#ply, this.#aside] = [Math.max(0, Math.min(ply, plies.length)), aside];
    const [at, point, drawn] = [this.#ply, this.#point, this.#drawn];
    const line = [...plies.slice(0, at), ...(point?.better.slice(0, aside) ?? [])];
    const last = line.at(-1);
    if (last && drawn?.length === line.length - 1 && drawn.every((one, index) => one === line[index])) this.#board.play(last);
    else this.#board.show(line.reduce(after, new Map(Object.entries(start))), last);
    this.#drawn = line;
    this.#board.point(point && !aside ? [...point.better.slice(0, 1), plies[at]].map(({ route }) => route) : []);

    const label = at ? labels[at - 1] : words.start;
    const marked = shares.map((share, index) => ({ share, is_slip: points.some((one) => one.ply === index) }));
    drawChart(this.#chart, marked, { at, label }, (to) => this.#show(to, 0));
    this.#caption.replaceChildren(...this.#describe(label));
    this.#previous.disabled = !line.length;
    this.#next.disabled = aside ? aside === point?.better.length : at === plies.length;
    Object.assign(this.#better, { textContent: aside ? words.asPlayed : words.showBetter, disabled: !point?.better.length });
    this.#better.hidden = !points.length;
  }

  /** @param {string} label The last move of the game that is on the board. */
  #describe(label) {
    const [point, { plies, points, result }] = [this.#point, this.#review];
    /** @type {(className: string, text: string) => HTMLElement} */
    const strong = (className, text) => make("strong", { className }, text);
    if (!point) {
      const heading = this.#ply === plies.length ? `${label} · ${result}` : label;
      return [make("p", {}, strong("", heading)), ...(points.length ? [] : [note(words.noMistakes)])];
    }
    const better = strong("good", `${words.better}: ${point.better[0]?.text ?? "–"}`);
    if (this.#aside) {
      const moves = point.better.map(({ text }, index) => (index + 1 === this.#aside ? strong("good", text) : text));
      return [make("p", {}, better), make("p", { className: "note" }, ...moves.flatMap((move) => [move, " "]))];
    }
    const verdict = strong("bad", `${point.played} ${point.is_blunder ? words.blunder : words.mistake}`);
    return [make("p", {}, verdict, " ", better), make("p", { className: "note" }, make("bdi", {}, point.mover), `. ${point.cost}`)];
  }
}
