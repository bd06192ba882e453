// A move entered during the opponent's turn, when nobody knows yet which moves will be legal.

/** @import { DarkSquare, Ply } from "../types.js" */

export class Premove {
  /**
   * Its start, and each square that has been named since.
   *
   * @type {string[]}
   */
  route = [];
  /** @type {Map<string, {row: number, file: number}>} */
  #places = new Map();

  /** @param {DarkSquare[]} squares */
  setUp(squares) {
    this.#places = new Map(squares.map(([name, row, file]) => [name, { row, file }]));
  }

  /** The square from which it can go on: its start, or the end of a jump. */
  get held() {
    const { route } = this;
    return route.length === 1 || (route.length > 1 && this.couldJump(route[0], route[1])) ? route[route.length - 1] : null;
  }

  /**
   * Whether two squares are in a line, with room for a piece between them.
   *
   * @type {(from: string, to: string) => boolean}
   */
  couldJump(from, to) {
    const [a, b] = [this.#places.get(from), this.#places.get(to)];
    if (!a || !b) return false;
    const [rows, files] = [Math.abs(a.row - b.row), Math.abs(a.file - b.file)];
    return rows === files ? rows >= 2 : rows * files === 0 && rows + files >= 4;
  }

  /**
   * The one move that it means, if there is just one. It may name every square of that move, only some
   * with the last among them, or only its first jumps.
   *
   * @param {Ply[]} moves
   */
  choose(moves) {
    const named = this.route;
    /** @type {(route: string[]) => boolean} */
    const beginsSo = (route) => named.every((square, index) => square === route[index]);
    /** @type {(route: string[]) => boolean} */
    const endsSo = (route) =>
      route[0] === named[0] &&
      route.at(-1) === named.at(-1) &&
      route.reduce((found, square) => found + Number(square === named[found]), 0) === named.length;
    /** @type {(route: string[]) => boolean} */
    const isExact = (route) => route.length === named.length && beginsSo(route);
    const fitting = [isExact, endsSo, beginsSo]
      .map((fits) => moves.filter(({ route }) => fits(route)))
      .find(({ length }) => length);
    return fitting?.every(({ text }) => text === fitting[0].text) ? fitting[0] : undefined;
  }
}
