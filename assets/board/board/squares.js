// The board's elements: where each square is, what it shows, and pieces in motion.

import { make, svg } from "../shell/dom.js";
import { sideBySide } from "./lanes.js";

/** @import { DarkSquare, Piece, Side } from "../types.js" */

export const JUMP_MILLISECONDS = 170;

/** @type {(className: string) => HTMLElement} */
const disc = (className) => make("span", { className }, svg("svg", {}, svg("use", { href: "#piece" })));

export class Squares {
  /** @type {Map<string, {button: HTMLElement, piece: HTMLElement, x: number, y: number}>} */
  #cells = new Map();
  #size = 8;
  #lines = svg("svg", { class: "lines", "aria-hidden": "true" });
  #arrows = svg("svg", { class: "lines arrows", "aria-hidden": "true" });
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.classList.add("board");
    root.role = "group";
  }

  /** @type {(size: number, squares: DarkSquare[], bottom: Side) => void} */
  build(size, squares, bottom) {
    this.#size = size;
    this.#cells.clear();
    // In the order in which they are seen, which is the order in which they are read aloud.
    for (const [name, row, file] of bottom === "white" ? squares : [...squares].reverse()) {
      const [x, y] = bottom === "white" ? [file, row] : [size - 1 - file, size - 1 - row];
      const piece = disc("piece");
      const button = make("button", { tabIndex: this.#cells.size ? -1 : 0 }, piece);
      button.dataset.square = name;
      button.style.gridArea = `${y + 1} / ${x + 1}`;
      if (/^\d/.test(name)) button.append(make("small", { className: "number" }, name));
      else {
        if (x < 2) button.append(make("small", { className: x ? "beside" : "" }, name[1]));
        if (y > size - 3) button.append(make("small", { className: y < size - 1 ? "file below" : "file" }, name[0]));
      }
      this.#cells.set(name, { button, piece, x, y });
    }
    this.#root.style.setProperty("--squares", String(size));
    const layers = [this.#lines, this.#arrows];
    for (const layer of layers) layer.setAttribute("viewBox", `-.5 -.5 ${size} ${size}`);
    this.#root.replaceChildren(...[...this.#cells.values()].map(({ button }) => button), ...layers);
  }

  get names() {
    return [...this.#cells.keys()];
  }

  /** @param {string} name */
  #cell(name) {
    const cell = this.#cells.get(name);
    if (!cell) throw new RangeError(`there is no square ${name}`);
    return cell;
  }

  /**
   * The dark square between two others in a line, if there is just one.
   *
   * @type {(from: string, to: string) => string | undefined}
   */
  between(from, to) {
    const [a, b] = [this.#cell(from), this.#cell(to)];
    // A jump spans two squares each way or, in Frisian draughts, four along a row or a file.
    if (Math.abs(a.x - b.x) + Math.abs(a.y - b.y) !== 4) return undefined;
    return [...this.#cells].find(([, { x, y }]) => 2 * x === a.x + b.x && 2 * y === a.y + b.y)?.[0];
  }

  /** @type {(name: string, piece: Piece | undefined, marks: string[], label: string) => void} */
  draw(name, piece, marks, label) {
    const { button } = this.#cell(name);
    if (piece) button.dataset.piece = piece;
    else delete button.dataset.piece;
    button.className = marks.join(" ");
    button.ariaLabel = label;
    button.ariaPressed = marks.includes("picked") ? "true" : null;
  }

  /** @param {{route: string[], kind: string}[]} lines */
  drawLines(lines) {
    /** @type {(name: string) => string} */
    const point = (name) => `${this.#cell(name).x},${this.#cell(name).y}`;
    const shapes = lines.map(({ route, kind }) => svg("polyline", { class: kind, points: route.map(point).join(" ") }));
    this.#lines.replaceChildren(...shapes);
  }

  /** @param {string[][]} routes */
  drawArrows(routes) {
    const arrows = sideBySide(routes.map((route) => route.map((name) => this.#cell(name)))).map((points) => {
      const [from, to] = points.slice(-2);
      const step = Math.hypot(to.x - from.x, to.y - from.y) / Math.SQRT2;
      const [across, down] = [(to.x - from.x) / step, (to.y - from.y) / step];
      /** @type {(back: number, aside: number) => string} */
      const near = (back, aside) => `${to.x - back * across + aside * down},${to.y - back * down - aside * across}`;
      const shaft = [...points.slice(0, -1).map(({ x, y }) => `${x},${y}`), near(0.2, 0)];
      const head = [near(-0.05, 0), near(0.25, 0.17), near(0.25, -0.17)];
      return svg("g", {}, svg("polyline", { points: shaft.join(" ") }), svg("polygon", { points: head.join(" ") }));
    });
    // The first is drawn last, over the others.
    this.#arrows.replaceChildren(...arrows.reverse());
  }

  /**
   * The dark square under a pointer. A finger that just misses one still means it.
   *
   * @type {(pointer: {clientX: number, clientY: number}) => string | null}
   */
  at({ clientX, clientY }) {
    const { left, top, width } = this.#root.getBoundingClientRect();
    const [across, down] = [clientX - left, clientY - top].map((pixels) => (pixels / width) * this.#size - 0.5);
    let [nearest, least] = [/** @type {string | null} */ (null), 0.75];
    for (const [name, { x, y }] of this.#cells) {
      const distance = Math.hypot(x - across, y - down);
      if (distance < least) [nearest, least] = [name, distance];
    }
    return nearest;
  }

  /**
   * Moves the keyboard's focus to the next dark square. Up and down zigzag within a pair of files.
   *
   * @type {(from: string, across: number, down: number) => void}
   */
  focusBeside(from, across, down) {
    const { x, y } = this.#cell(from);
    const wanted = down ? x ^ 1 : x + 2 * across;
    const cells = [...this.#cells.values()];
    const next = cells.find((cell) => cell.x === wanted && cell.y === y + down);
    if (!next) return;
    for (const cell of cells) cell.button.tabIndex = cell === next ? 0 : -1;
    next.button.focus();
  }

  /**
   * Holds a square's piece under a pointer or, with none, puts it back.
   *
   * @type {(name: string, pointer: {clientX: number, clientY: number} | null) => void}
   */
  carry(name, pointer) {
    const cell = this.#cells.get(name);
    if (!cell) return;
    const { left, top, width } = cell.button.getBoundingClientRect();
    cell.piece.classList.toggle("carried", pointer !== null);
    cell.piece.style.translate = pointer
      ? `${pointer.clientX - left - width / 2}px ${pointer.clientY - top - width / 2}px`
      : "";
    const under = pointer && this.at(pointer);
    for (const [other, { button }] of this.#cells) button.toggleAttribute("data-under", other === under);
  }

  /**
   * Shows the piece that is already at the end of a route on its way there.
   *
   * @param {string[]} route
   */
  slide(route) {
    const end = this.#cell(route[route.length - 1]);
    const frames = route.map((name) => {
      const { x, y } = this.#cell(name);
      return { translate: `${(x - end.x) * 100}% ${(y - end.y) * 100}%`, zIndex: 4, easing: "ease-in-out" };
    });
    end.piece.animate(frames, (route.length - 1) * JUMP_MILLISECONDS);
  }

  /**
   * Shows a piece that has already been taken, until it has been jumped.
   *
   * @type {(name: string, piece: Piece, jump: number) => void}
   */
  fade(name, piece, jump) {
    const ghost = disc("piece ghost");
    ghost.dataset.ghost = piece;
    this.#cell(name).button.append(ghost);
    const timing = { delay: (jump + 0.6) * JUMP_MILLISECONDS, duration: JUMP_MILLISECONDS };
    const fading = ghost.animate({ opacity: 0, scale: 0.7 }, timing);
    fading.onfinish = fading.oncancel = () => ghost.remove();
  }

  /** Ends all motion at once. */
  settle() {
    for (const piece of this.#root.querySelectorAll(".piece")) {
      for (const animation of piece.getAnimations()) animation.cancel();
    }
  }
}
