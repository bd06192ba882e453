// A club's events: what is coming, its seasons, and what has been.

import { call } from "../shell/api.js";
import { button, link, list, loadStyle, note } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { linkSection, tournamentSection } from "./listed.js";
import { newTournamentSheet } from "./plan-sheet.js";

/** @import { Render } from "../types.js" */

/** @type {Render} */
export async function render(screen) {
  const [code, after] = [screen.params.get("code") ?? "", screen.params.get("after")];
  const [events] = await Promise.all([call("club_events", { club: code, after }), loadStyle(new URL("events.css", import.meta.url))]);
  const { name, zone, coming, seasons, past, next, form } = events;
  screen.onNews(() => screen.refresh());
  screen.show(
    name,
    form && button(words.tourNew, () => newTournamentSheet(form, { code, zone }), "primary"),
    !coming.length && !past.length && list([], words.tourClubHasNone),
    tournamentSection(words.tourComing, coming),
    !after && link(words.teamMatches, { screen: "matches", code }),
    linkSection(words.seasons, "season", seasons),
    tournamentSection(words.tourPast, past),
    next && link(words.tourEarlier, { screen: "events", code, after: next }),
    form && !after && link(words.barsTitle, { screen: "bars", code }),
    !form && note(words.tourNewForAdmins),
  );
}
