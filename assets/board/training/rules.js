// The rules of a variant, with their pictures.

import { Squares } from "../board/squares.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { revise } from "../shell/params.js";
import { link, loadStyle, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Render, RulePage } from "../types.js" */

/** @param {RulePage} page */
function picture({ layout, turn, example }) {
  const board = make("div", { className: "with-coordinates", inert: true });
  const squares = new Squares(board);
  squares.build(layout.size, layout.squares, turn);
  for (const name of squares.names) squares.draw(name, layout.start[name], [], name);
  squares.drawArrows([example.route]);
  return make("div", { className: "rule-picture", role: "img", ariaLabel: `${words.learnExample}: ${example.text}` }, board);
}

/** @param {RulePage} page */
const rule = (page) =>
  make("section", { className: "rule" }, make("h2", {}, page.heading), picture(page), ...page.sentences.map((line) => make("p", {}, line)));

/** @type {Render} */
export async function render(screen) {
  const asked = call("rulebook", { variant: screen.params.get("variant") });
  const [{ variant, pages }] = await Promise.all([asked, loadStyle(new URL("training.css", import.meta.url))]);
  screen.show(
    words.learnRules,
    variantPicker(variant, (chosen) => revise(screen, { variant: chosen })),
    ...pages.map(rule),
    link(words.learnPractise, { screen: "learn", variant }, "primary"),
  );
}
