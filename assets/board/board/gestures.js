// Touches, the mouse and the keyboard, turned into what they mean on a board.

/** @import { Squares } from "./squares.js" */

/**
 * @typedef {object} Hand
 * @property {() => string | null} held The square of the piece that is picked.
 * @property {(square: string) => void} tap
 * @property {(square: string) => void} drop
 * @property {() => void} cancel
 */

/** A press that moves less than this is a tap. */
const SLOP_PIXELS = 6;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(event: Event) => string | undefined} */
const squareOf = ({ target }) =>
  (target instanceof Element && target.closest("[data-square]")?.getAttribute("data-square")) || undefined;

/** @type {(root: HTMLElement, squares: Squares, hand: Hand) => void} */
export function listen(root, squares, hand) {
  /** @type {{from: string, start: PointerEvent, wasHeld: boolean, hasMoved: boolean} | null} */
  let drag = null;
  let wasPressed = false;

  root.onpointerdown = (event) => {
    if (!event.isPrimary) return;
    wasPressed = true;
    const square = squares.at(event);
    if (!square || event.button !== 0) return hand.cancel();
    const wasHeld = hand.held() === square;
    // Acting on the press, not the release, saves about a tenth of a second a move.
    if (!wasHeld) hand.tap(square);
    if (hand.held() !== square) return;
    drag = { from: square, start: event, wasHeld, hasMoved: false };
    root.setPointerCapture(event.pointerId);
  };

  root.onpointermove = (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { clientX, clientY } = drag.start;
    drag.hasMoved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP_PIXELS;
    if (drag.hasMoved) squares.carry(drag.from, event);
  };

  root.onpointerup = root.onpointercancel = (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { from, wasHeld } = drag;
    drag = null;
    squares.carry(from, null);
    // The piece may have been taken while it was carried.
    if (event.type === "pointercancel" || hand.held() !== from) return;
    const square = squares.at(event);
    if (!square) hand.cancel();
    else if (square !== from) hand.drop(square);
    else if (wasHeld) hand.tap(square);
  };

  // A keyboard or a screen reader clicks without pressing.
  root.onclick = (event) => {
    const square = squareOf(event);
    if (square && !(wasPressed && event.detail > 0)) hand.tap(square);
    wasPressed = false;
  };

  root.onkeydown = (event) => {
    const [square, arrow] = [squareOf(event), ARROWS[event.key]];
    if (event.key === "Escape") hand.cancel();
    if (!square || !arrow) return;
    event.preventDefault();
    squares.focusBeside(square, ...arrow);
  };

  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  root.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  // A click must not take the focus, or the arrow keys would stop stepping through the game.
  for (const type of ["mousedown", "contextmenu"]) root.addEventListener(type, (event) => event.preventDefault());
}
