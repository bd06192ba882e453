// The leaderboards of a person's clubs, of their opponents, and of all who have asked to be listed.

import { reportButton } from "../people/report.js";
import { loadRecordStyle } from "../play/records.js";
import { call } from "../shell/api.js";
import { revise } from "../shell/params.js";
import { choices, list, note, row, section, toggle, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { RankedPlayer, Render } from "../types.js" */

const MEDALS = ["🥇", "🥈", "🥉"];

/** @type {(players: RankedPlayer[], havePlaces: boolean) => HTMLElement} */
function ranked(players, havePlaces) {
  const rows = players.map(({ name, rating, is_own: isOwn }, index) => {
    const line = row({ title: name, badge: havePlaces ? String(rating) : `${rating}?`, icon: havePlaces && (MEDALS[index] ?? String(index + 1)) });
    line.classList.toggle("own", isOwn);
    // Here the icon is the place, which a screen reader should say.
    line.querySelector(".icon")?.removeAttribute("aria-hidden");
    return line;
  });
  const table = list(rows, words.topNobody);
  table.classList.add("ranked");
  return table;
}

/** @type {Render} */
export async function render(screen) {
  const asked = { field: screen.params.get("field"), variant: screen.params.get("variant") };
  const [board] = await Promise.all([call("leaderboard", asked), loadRecordStyle()]);
  const listMe = (/** @type {boolean} */ isListed) => call("set_listed", { is_listed: isListed }).finally(() => screen.refresh());
  screen.show(
    words.topTitle,
    board.fields.length > 1 && choices(words.topAmong, board.fields, board.field, (field) => revise(screen, { field })),
    variantPicker(board.variant, (variant) => revise(screen, { variant })),
    ranked(board.placed, true),
    board.unsettled.length > 0 && section(words.topUnsettled, ranked(board.unsettled, false)),
    board.is_listed !== null && section(null, toggle(words.topListMe, board.is_listed, listMe), note(words.topOptIn)),
    note(board.rule),
    board.placed.length + board.unsettled.length > 0 && reportButton({ leaderboard: board.field }),
  );
}
