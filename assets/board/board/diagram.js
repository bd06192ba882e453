// A small board that is only looked at. It is one picture, so a page can hold a hundred.

import { make, svg } from "../shell/dom.js";
import { loadStyle } from "../shell/ui.js";

/** @import { Diagram, Side } from "../types.js" */

/** Wait for it before showing a diagram. */
export const loadDiagramStyle = () => loadStyle(new URL("diagram.css", import.meta.url));

/** @type {(diagram: Diagram, bottom: Side) => HTMLElement} */
export function diagram({ size, cells, last }, bottom) {
  const squares = [...cells].map((cell, index) => {
    const shown = bottom === "white" ? index : cells.length - 1 - index;
    return { cell, index, x: shown % size, y: Math.floor(shown / size) };
  });
  /** @type {(some: typeof squares) => string} */
  const tiles = (some) => some.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
  /** @type {(letters: string, radius: number) => string} */
  const discs = (letters, radius) =>
    squares
      .filter(({ cell }) => letters.includes(cell))
      .map(({ x, y }) => `M${x + 0.5 - radius} ${y + 0.5}a${radius} ${radius} 0 1 0 0-.001z`)
      .join("");
  const side = (/** @type {string} */ man) => {
    const king = man.toUpperCase();
    const shapes = [svg("path", { class: "men", d: discs(man + king, 0.39) }), svg("path", { class: "kings", d: discs(king, 0.19) })];
    return svg("g", { "data-ghost": man }, ...shapes);
  };
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}` },
    svg("path", { class: "dark", d: tiles(squares.filter(({ cell }) => cell !== "-")) }),
    svg("path", { class: "moved", d: tiles(squares.filter(({ index }) => last.includes(index))) }),
    side("w"),
    side("b"),
  );
  return make("i", { className: "board diagram", ariaHidden: "true" }, picture);
}
