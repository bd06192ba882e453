// A person's totals, their ratings in each variant, and their last opponents.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { HOME, go } from "../shell/router.js";
import { link, list, note, section } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { loadRecordStyle, opponentRow, ratingChart, recordText } from "./records.js";

/** @import { LadderProfile, Render, VariantProfile } from "../types.js" */

/** @param {VariantProfile[]} variants */
function totals(variants) {
  const counts = [0, 1, 2].map((column) => variants.reduce((sum, { people, bot }) => sum + people.record[column] + bot.record[column], 0));
  const labels = [words.historyWins, words.historyDraws, words.historyLosses];
  const tiles = ["won", "drawn", "lost"].map((result, column) => {
    const count = make("b", { className: result }, counts[column].toLocaleString(words.language));
    return make("button", { type: "button", className: "action", onclick: () => go({ screen: "history", result }) }, count, labels[column]);
  });
  return make("div", { className: "totals" }, ...tiles);
}

/** @type {(title: string, ladder: LadderProfile) => HTMLElement[]} */
function ladder(title, { rating, history, record }) {
  const hasGames = record.some(Boolean);
  if (!rating && !hasGames) return [];
  const text = make("span", { className: "text" }, make("bdi", {}, title), hasGames && make("small", {}, recordText(record)));
  const head = make("div", { className: "item" }, text, rating ? make("b", { className: "rating" }, rating) : make("em", {}, words.profileNoRating));
  return [make("div", {}, head, ratingChart(history))];
}

/** @type {Render} */
export async function render(screen) {
  const [{ name, variants, opponents }] = await Promise.all([call("profile", {}), loadRecordStyle()]);
  if (!variants.length) {
    screen.show(name, list([], words.profileNone), link(words.historyPlay, HOME, "primary"));
    return;
  }
  const sections = variants.map(({ name: title, people, bot, puzzles }) =>
    section(title, list([...ladder(words.profilePeople, people), ...ladder(words.profileBot, bot), ...ladder(words.puzzlesTitle, puzzles)])),
  );
  const isUnsettled = variants.some(({ people, bot, puzzles }) => [people, bot, puzzles].some(({ rating }) => rating?.includes("?")));
  const rivals = opponents.map((one) => opponentRow(one, (opponent) => go({ screen: "history", opponent })));
  screen.show(
    name,
    totals(variants),
    ...sections,
    isUnsettled && note(words.profileUnsettled),
    rivals.length > 0 && section(words.profileOpponents, list(rivals)),
  );
}
