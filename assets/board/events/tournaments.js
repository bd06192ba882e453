// The list of a person's tournaments and their clubs', and the way to a new one.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { button, list, loadStyle, note, row, section } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { planSheet } from "./plan-sheet.js";

/** @import { ListedTournament, Render } from "../types.js" */

const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {ListedTournament} tournament */
function tournamentRow({ code, title, terms, progress, players, place, starts_at: startsAt, is_over: isOver, is_running: isRunning }) {
  /** @type {Intl.DateTimeFormatOptions} */
  const format = isOver ? { day: "numeric", month: "short" } : { weekday: "short", hour: "numeric", minute: "2-digit" };
  const when = startsAt && !isRunning ? new Date(startsAt).toLocaleString(words.language, format) : null;
  const facts = [(isOver || !when) && progress, when, players].filter(Boolean).join(" · ");
  const detail = make("span", { className: "tour-facts" }, make("span", {}, terms), make("span", { className: isRunning ? "running" : "" }, facts));
  return row({ title, detail, badge: place !== null && (MEDALS[place - 1] ?? `#${place}`), to: { screen: "tournament", code } });
}

/** @type {Render} */
export async function render(screen) {
  const [{ tournaments, form }] = await Promise.all([call("tournaments", {}), loadStyle(new URL("events.css", import.meta.url))]);
  /** @type {(title: string, fits: (tournament: ListedTournament) => boolean) => HTMLElement | false} */
  const group = (title, fits) => tournaments.some(fits) && section(title, list(tournaments.filter(fits).map(tournamentRow)));
  const create = () => {
    if (!form) return;
    planSheet(form, true, async (plan, start) => go({ screen: "tournament", code: await call("open_tournament", { plan, start }) }));
  };
  screen.onNews(() => screen.refresh());
  screen.show(
    words.tourList,
    form && button(words.tourNew, create, "primary"),
    !tournaments.length && list([], form ? words.tourNone : words.tourNoneForGuest),
    group(words.tourYours, (one) => !one.is_over && one.is_own),
    group(words.tourOfClubs, (one) => !one.is_over && !one.is_own),
    group(words.tourPast, (one) => one.is_over),
    form && note(words.tourAboutClubs),
  );
}
