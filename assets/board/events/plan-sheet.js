// The sheet on which a tournament is planned, or its plan is changed.

import { make } from "../shell/dom.js";
import { button, choices, field, note, sheet, toggle, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { StartingTime, TournamentForm, TournamentPlan } from "../types.js" */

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
  if (format === "round_robin") return [];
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
 * @param {TournamentForm} form
 * @param {boolean} isNew Only a new tournament can be given a starting time.
 * @param {(plan: TournamentPlan, start: StartingTime | null) => Promise<unknown>} submit
 */
export function planSheet(form, isNew, submit) {
  const plan = { ...form.plan };
  const [about, lengthPicker] = [note(""), make("div", {})];
  const drawLengths = () => {
    about.textContent = { swiss: words.tourAboutSwiss, arena: words.tourAboutArena, round_robin: words.tourAboutRoundRobin }[plan.format];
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
  const time = field(words.tourStartingTime, { type: "time" });
  const send = async () => {
    const box = /** @type {HTMLInputElement} */ (time.control);
    // Half a time has no value, and must not pass for none.
    if (!box.reportValidity()) return;
    await submit(plan, box.value ? { time: box.value, zone: Intl.DateTimeFormat().resolvedOptions().timeZone } : null);
    dialog.close();
  };
  const dialog = sheet(
    isNew ? words.tourNew : words.tourChange,
    choices(words.tourFormat, formats, plan.format, (format) => {
      Object.assign(plan, { format, length: null });
      drawLengths();
    }),
    about,
    variantPicker(plan.variant, (variant) => (plan.variant = variant)),
    choices(words.tourClock, form.clocks, plan.clock, (clock) => {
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
    isNew && time,
  );
  dialog.append(make("div", { className: "actions submit" }, button(isNew ? words.tourCreate : words.save, send, "primary")));
}
