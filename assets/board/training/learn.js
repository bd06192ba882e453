// The lessons of a variant, how far a person has got with them, and the other ways to practise.

import { playBot } from "../play/new-game.js";
import { call } from "../shell/api.js";
import { revise } from "../shell/params.js";
import { link, list, loadStyle, row, section, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Render } from "../types.js" */

/** @param {string} variant */
export const playFirstGame = (variant) => playBot({ variant, colour: "first", clock: null, is_casual: false }, 1);

/** @type {Render} */
export async function render(screen) {
  const asked = call("lessons", { variant: screen.params.get("variant") });
  const [{ variant, is_begun: isBegun, lessons }] = await Promise.all([asked, loadStyle(new URL("lessons.css", import.meta.url))]);
  const rows = lessons.map(({ name, title, is_finished: isFinished }, index) =>
    row({
      title,
      detail: isFinished && words.lessonsFinished,
      icon: isFinished ? "⭐" : String(index + 1),
      to: { screen: "lesson", variant, lesson: name },
    }),
  );
  const ideas = rows.splice(lessons.findIndex((lesson) => !lesson.is_about_the_rules));
  const game = row({ title: words.learnPlay, detail: words.learnPlayDetail, icon: "▶️", action: () => playFirstGame(variant) });
  const practice = list([
    row({ title: words.puzzlesTitle, detail: words.learnPuzzlesDetail, icon: "🧩", to: { screen: "puzzles", variant, difficulty: "easy" } }),
    row({ title: words.drillsTitle, detail: words.learnDrillsDetail, icon: "🎯", to: { screen: "drills", variant } }),
    row({ title: words.learnRules, icon: "📖", to: { screen: "rules", variant } }),
  ]);
  screen.show(
    words.learnTitle,
    lessons.some((lesson) => !lesson.is_finished) &&
      link(isBegun ? words.lessonsContinue : words.lessonsBegin, { screen: "lesson", variant }, "primary"),
    variantPicker(variant, (chosen) => revise(screen, { variant: chosen })),
    section(words.lessonsRules, list([...rows, game])),
    section(words.lessonsIdeas, list(ideas)),
    section(null, practice),
  );
}
