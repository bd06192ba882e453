// The ladder: the bot's eight characters, and how far the person has climbed.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { list, note, row } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { playBot } from "./new-game.js";

/** @type {import("../types.js").Render} */
export async function render(screen) {
  const { levels, terms, summary } = await call("usual", {});
  const rows = levels.map(({ level, name, face, line, rank, is_beaten: isBeaten, is_next: isNext }) =>
    row({
      icon: face,
      title: name,
      detail: make("span", {}, rank, make("br", {}), make("q", {}, line)),
      badge: isBeaten ? `✓ ${words.beaten}` : isNext && words.nextStep,
      isUrgent: isNext && !isBeaten,
      action: () => playBot(terms, level),
    }),
  );
  screen.show(words.toLevels, note(`${summary}. ${words.ladderHow}`), list(rows));
}
