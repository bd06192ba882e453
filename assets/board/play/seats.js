// The two seats: who sits there, what they have captured, their points in a match, and their clock.

import { after } from "../board/board.js";
import { announce, chime } from "../board/feedback.js";
import { find, make } from "../shell/dom.js";
import { words } from "../shell/words.js";
import { LOW_MILLISECONDS, format } from "./clocks.js";
import { opposite } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Piece, Side } from "../types.js" */

let wasLow = false;

/** @type {(bottom: Side) => [HTMLElement, Side][]} */
const seats = (bottom) => [
  [find("near", HTMLElement), bottom],
  [find("far", HTMLElement), opposite(bottom)],
];

/** @type {(seat: HTMLElement, selector: string) => HTMLElement} */
const part = (seat, selector) => /** @type {HTMLElement} */ (seat.querySelector(selector));

/** @type {(game: Game, bottom: Side, said: string) => void} */
export function drawSeats(game, bottom, said) {
  const { setup, side, details } = game;
  const captured = capturedIn(game);
  for (const [seat, colour] of seats(bottom)) {
    const at = colour === "white" ? 0 : 1;
    const [face, points] = [details?.faces[at] ?? "", details?.points?.[at] ?? ""];
    seat.dataset.side = colour;
    seat.classList.toggle("to-move", game.turn === colour);
    Object.assign(part(seat, "i"), { role: "img", ariaLabel: words[colour], textContent: face, className: face && "with-face" });
    part(seat, "bdi").textContent = setup.seats[at].name;
    part(seat, "small").textContent = setup.seats[at].rating;
    part(seat, "q").textContent = side && colour !== side ? said : "";
    const isWatched = !side && colour === bottom;
    part(seat, "em").textContent = colour === side && game.isMyTurn ? words.yourTurn : isWatched ? words.watching : "";
    Object.assign(part(seat, "data"), { textContent: points, ariaLabel: `${words.matchPoints}: ${points}` });
    const lost = captured.filter((piece) => piece.toLowerCase() === colour[0]);
    drawCaptured(part(seat, ".captured"), captured.filter((piece) => !lost.includes(piece)), lost.length);
  }
}

/**
 * The pieces that have been taken up to the position on the board.
 *
 * @param {Game} game
 */
function capturedIn(game) {
  /** @type {Piece[]} */
  const captured = [];
  let pieces = game.piecesAfter([]);
  for (const ply of game.shownLine) {
    for (const square of ply.taken ?? []) captured.push(/** @type {Piece} */ (pieces.get(square)));
    pieces = after(pieces, ply);
  }
  return captured;
}

/** @type {(element: HTMLElement, taken: Piece[], lost: number) => void} */
function drawCaptured(element, taken, lost) {
  const discs = taken.sort().reverse().map((piece) => make("span", { className: /[WB]/.test(piece) ? "king" : "" }));
  element.replaceChildren(...discs, ...(taken.length > lost ? [`+${taken.length - lost}`] : []));
  element.ariaLabel = `${words.captured}: ${taken.length}`;
}

/** @type {(game: Game, bottom: Side, isUnsure: boolean) => void} */
export function drawClocks({ clocks, side }, bottom, isUnsure) {
  for (const [seat, colour] of seats(bottom)) {
    const [time, left] = [part(seat, "time"), clocks.left(colour)];
    const [text, isLow] = [left === null ? "" : format(left), left !== null && left < LOW_MILLISECONDS];
    if (time.textContent !== text) time.textContent = text;
    time.classList.toggle("low", isLow);
    time.classList.toggle("unsure", isUnsure);
    if (colour !== side || !clocks.isRunning(side)) continue;
    if (isLow && !wasLow) {
      chime("low");
      announce(words.lowTime);
    }
    wasLow = isLow;
  }
}
