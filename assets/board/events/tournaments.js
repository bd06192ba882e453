// The list of a person's tournaments and their clubs', and the way to a new one.

import { call } from "../shell/api.js";
import { button, list, loadStyle, note } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { linkSection, tournamentSection } from "./listed.js";
import { newTournamentSheet } from "./plan-sheet.js";

/** @import { Render } from "../types.js" */

/** @type {Render} */
export async function render(screen) {
  const [{ tournaments, seasons, clubs, form }] = await Promise.all([call("tournaments", {}), loadStyle(new URL("events.css", import.meta.url))]);
  const coming = tournaments.filter((one) => !one.is_over).sort((a, b) => (a.starts_at ?? 0) - (b.starts_at ?? 0));
  screen.onNews(() => screen.refresh());
  screen.show(
    words.tourList,
    form && button(words.tourNew, () => newTournamentSheet(form, null), "primary"),
    !tournaments.length && list([], form ? words.tourNone : words.tourNoneForGuest),
    tournamentSection(words.tourYours, coming.filter((one) => one.is_own)),
    tournamentSection(words.tourOfClubs, coming.filter((one) => !one.is_own)),
    linkSection(words.tourClubs, "events", clubs),
    linkSection(words.seasons, "season", seasons),
    tournamentSection(words.tourPast, tournaments.filter((one) => one.is_over)),
    form && note(words.tourAboutClubs),
  );
}
