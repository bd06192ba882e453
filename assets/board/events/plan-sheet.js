// The sheet on which a tournament is planned, or its plan is changed.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { button, choices, note, sheet, toggle, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { boxOf, dateFields, nameField } from "./date-fields.js";

/** @import { Child, TournamentForm, TournamentPlan } from "../types.js" */

const ROUNDS = [3, 4, 5, 7, 9];
const ARENA_MINUTES = [15, 30, 45, 60, 90, 120];
const ARENA_DAYS = [3, 7, 14];
const MINUTES_A_DAY = 24 * 60;

/** @type {(unit: string, count: number) => string} */
const span = (unit, count) => new Intl.NumberFormat(words.language, { style: "unit", unit }).format(count);

/**
 * The lengths that suit a plan's format and clock. Null leaves it to the server.
 *
 * @type {(plan: TournamentPlan) => [number | null, string][]}
 */
function lengths({ format, clock }) {
  if (format === "round_robin" || format === "team") return [];
  const arena = clock.endsWith("d") ? ARENA_DAYS.map((days) => days * MINUTES_A_DAY) : ARENA_MINUTES;
  return [null, ...(format === "swiss" ? ROUNDS : arena)].map((length) => lengthOption(format, length));
}

/** @type {(format: TournamentPlan["format"], length: number | null) => [number | null, string]} */
function lengthOption(format, length) {
  if (length === null) return [null, words.tourUsualLength];
  if (format === "swiss") return [length, String(length)];
  return [length, length % MINUTES_A_DAY ? span("minute", length) : span("day", length / MINUTES_A_DAY)];
}

/**
 * The controls that change a plan in place.
 *
 * @type {(plan: TournamentPlan, clocks: TournamentForm["clocks"]) => Child[]}
 */
function termsFields(plan, clocks) {
  const [about, lengthPicker] = [note(""), make("div", {})];
  const drawLengths = () => {
    about.textContent = { swiss: words.tourAboutSwiss, arena: words.tourAboutArena, round_robin: words.tourAboutRoundRobin, team: words.teamAbout }[plan.format];
    const options = lengths(plan);
    // A length that was typed in a chat stays on offer.
    if (plan.length && !options.some(([length]) => length === plan.length)) options.push(lengthOption(plan.format, plan.length));
    const label = plan.format === "swiss" ? words.tourRounds : words.tourLength;
    lengthPicker.hidden = !options.length;
    lengthPicker.replaceChildren(choices(label, options, plan.length, (length) => (plan.length = length)));
  };
  drawLengths();
  /** @type {[TournamentPlan["format"], string][]} */
  const formats = [
    ["swiss", words.tourSwiss],
    ["arena", words.tourArena],
    ["round_robin", words.tourRoundRobin],
  ];
  return [
    plan.format !== "team" && choices(words.tourFormat, formats, plan.format, (format) => {
      Object.assign(plan, { format, length: null });
      drawLengths();
    }),
    about,
    variantPicker(plan.variant, (variant) => (plan.variant = variant)),
    choices(words.tourClock, clocks, plan.clock, (clock) => {
      if (plan.format === "arena" && clock.endsWith("d") !== plan.clock.endsWith("d")) plan.length = null;
      plan.clock = clock;
      drawLengths();
    }),
    lengthPicker,
    make(
      "div",
      {},
      toggle(words.tourRated, !plan.is_casual, (isRated) => (plan.is_casual = !isRated)),
      toggle(words.tourBallot, plan.is_balloted, (isOn) => (plan.is_balloted = isOn)),
    ),
  ];
}

/** @type {(label: string, send: () => unknown) => HTMLElement} */
const submitRow = (label, send) => make("div", { className: "actions submit" }, button(label, send, "primary"));

/** @type {(form: TournamentForm, save: (plan: TournamentPlan) => Promise<unknown>) => void} */
export function termsSheet(form, save) {
  const plan = { ...form.plan };
  const dialog = sheet(words.tourChange, ...termsFields(plan, form.clocks));
  dialog.append(submitRow(words.save, () => save(plan).then(() => dialog.close())));
}

/** @type {(form: TournamentForm, club: {code: string, zone: string} | null) => void} */
export function newTournamentSheet(form, club) {
  const [plan, name, when] = [{ ...form.plan }, nameField(""), dateFields(club?.zone ?? null, undefined, form.plan.format === "team" ? null : false)];
  const send = async () => {
    const start = when.read();
    if (start === undefined) return;
    const code = await call("open_tournament", { plan, name: boxOf(name).value, start, club: club?.code ?? null });
    go({ screen: "tournament", code });
    dialog.close();
  };
  const dialog = sheet(plan.format === "team" ? words.teamNew : words.tourNew, name, ...termsFields(plan, form.clocks), when.element);
  dialog.append(submitRow(words.tourCreate, send));
}
