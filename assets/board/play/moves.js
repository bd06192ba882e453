// The list of moves.

import { find, make } from "../shell/dom.js";

/** @import { Game } from "./game.js" */

const list = find("moves", HTMLElement);
/** @type {HTMLButtonElement[]} */
let buttons = [];

/** @type {(game: Game, stepTo: (plies: number) => void) => void} */
export function drawMoves({ line, cursor, setup }, stepTo) {
  list.dataset.title = setup.title;
  // Only added to, where it can be, so that a button keeps the focus.
  if (!line.length || buttons.some((button, index) => button.textContent !== line[index]?.text)) {
    buttons = [];
    list.replaceChildren();
  }
  for (let index = buttons.length; index < line.length; index++) {
    const half = index + Number(setup.starts_with_reply);
    if (half % 2 === 0 || index === 0) {
      const number = make("span", {}, `${Math.floor(half / 2) + 1}.`);
      list.append(make("li", {}, number, half % 2 === 1 && make("i", {}, "…")));
    }
    buttons.push(make("button", { onclick: () => stepTo(index + 1) }, line[index].text));
    list.lastElementChild?.append(buttons[index]);
  }
  const current = buttons[(cursor ?? line.length) - 1];
  for (const button of buttons) {
    button.ariaCurrent = button === current ? "step" : null;
    button.tabIndex = button === current ? 0 : -1;
  }
  list.scrollTo({
    left: current ? current.offsetLeft - list.clientWidth / 2 : 0,
    top: current ? current.offsetTop - list.clientHeight / 2 : 0,
  });
}
