// A season: its table, and the tournaments that it adds up.

import { reportButton } from "../people/report.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { downloadFile } from "../shell/files.js";
import { button, buttons, confirm, list, loadStyle, note } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { MEDALS, tournamentSection } from "./listed.js";

/** @import { Render, SeasonLine } from "../types.js" */

/** @param {SeasonLine[]} rows */
function table(rows) {
  /** @type {(text: string, title?: string) => HTMLElement} */
  const heading = (text, title) => make("th", { scope: "col", ariaLabel: title ?? null }, text);
  const head = [heading("#", words.tourPlace), heading(words.tourPlayer), heading(words.tourPointsShort, words.tourPoints)];
  const body = rows.map(({ name, place, points, played, first_places: firsts, has_medal: hasMedal, is_own: isOwn }) =>
    make(
      "tr",
      { className: isOwn ? "own" : "" },
      make("td", {}, hasMedal ? MEDALS[place - 1] : String(place)),
      make("th", { scope: "row" }, make("bdi", {}, name)),
      make("td", { className: "points" }, String(points)),
      make("td", {}, String(firsts)),
      make("td", {}, String(played)),
    ),
  );
  const top = make("thead", {}, make("tr", {}, ...head, heading(words.seasonWon), heading(words.seasonPlayed)));
  return make("table", { className: "tour-table", ariaLabel: words.tourStandings }, top, make("tbody", {}, ...body));
}

/** @type {Render} */
export async function render(screen) {
  const code = screen.params.get("code") ?? "";
  const [season] = await Promise.all([call("season", { code }), loadStyle(new URL("events.css", import.meta.url))]);
  const end = async () => {
    if (!(await confirm(words.seasonReallyEnd, words.seasonEndYes, words.seasonAboutEnding))) return;
    await call("end_season", { code });
    screen.refresh();
  };
  const hasRows = season.rows.length > 0;
  screen.onNews(() => screen.refresh());
  screen.show(
    season.title,
    make("p", { className: "tour-progress" }, season.progress),
    hasRows ? table(season.rows) : list([], words.seasonEmpty),
    hasRows && note(words.seasonTies),
    buttons(hasRows && button(words.tourCsv, () => downloadFile("season", code)), season.may_end && button(words.seasonEnd, end)),
    tournamentSection(words.tourList, season.tournaments),
    hasRows && reportButton({ season: code }),
  );
}
