// A tournament as a line of a list, and the parts that the lists share.

import { make } from "../shell/dom.js";
import { list, row, section } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { ListedTournament, NamedCode } from "../types.js" */

export const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {ListedTournament} tournament */
function tournamentRow(tournament) {
  const { code, title, terms, progress, players, place, starts_at: startsAt, is_over: isOver, is_running: isRunning } = tournament;
  /** @type {Intl.DateTimeFormatOptions} */
  const format = isOver ? { dateStyle: "medium" } : { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  const when = startsAt && !isRunning ? new Date(startsAt).toLocaleString(words.language, format) : null;
  const facts = [(isOver || !when) && progress, when, players].filter(Boolean).join(" · ");
  const detail = make("span", { className: "tour-facts" }, make("span", {}, terms), make("span", { className: isRunning ? "running" : "" }, facts));
  const badge = place === null ? tournament.is_weekly && "🔁" : tournament.has_medal ? MEDALS[place - 1] : `#${place}`;
  return row({ title, detail, badge, to: { screen: "tournament", code } });
}

/** @type {(title: string, tournaments: ListedTournament[]) => HTMLElement | false} */
export const tournamentSection = (title, tournaments) => tournaments.length > 0 && section(title, list(tournaments.map(tournamentRow)));

/** @type {(title: string, screen: "season" | "events", named: NamedCode[]) => HTMLElement | false} */
export const linkSection = (title, screen, named) =>
  named.length > 0 && section(title, list(named.map(({ name, code }) => row({ title: name, to: { screen, code } }))));
