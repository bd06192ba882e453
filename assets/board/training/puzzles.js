// A person's puzzle rating, and the choice of the next puzzle.

import { loadRecordStyle, ratingChart } from "../play/records.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { keep, revise } from "../shell/params.js";
import { go } from "../shell/router.js";
import { button, choices, list, row, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { PuzzleDifficulty, Render } from "../types.js" */

/** @type {Render} */
export async function render(screen) {
  const [{ variant, rating, history }] = await Promise.all([call("puzzles", { variant: screen.params.get("variant") }), loadRecordStyle()]);
  /** @type {[PuzzleDifficulty, string][]} */
  const difficulties = [
    ["fitting", words.puzzlesFitting],
    ["easy", words.puzzlesEasy],
    ["medium", words.puzzlesMedium],
    ["hard", words.puzzlesHard],
  ];
  const difficulty = () => difficulties.find(([name]) => name === screen.params.get("difficulty"))?.[0] ?? "fitting";
  const start = async () => go({ game: await call("start_puzzle", { variant, difficulty: difficulty() }) });
  const head = row({ title: words.puzzlesRating });
  head.append(make("b", { className: "rating" }, rating));
  screen.show(
    words.puzzlesTitle,
    list(rating ? [make("div", {}, head, ratingChart(history))] : [], words.puzzlesNone),
    button(words.puzzlesSolve, start, "primary"),
    variantPicker(variant, (chosen) => revise(screen, { variant: chosen })),
    choices(words.puzzlesDifficulty, difficulties, difficulty(), (chosen) => keep(screen, { difficulty: chosen })),
  );
}
