// The fields in which a tournament is given its name and its date.

import { make } from "../shell/dom.js";
import { field, note, toggle } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { StartingTime } from "../types.js" */

const LONGEST_NAME = 48;
const MILLISECONDS_A_MINUTE = 60_000;

/** @type {(label: HTMLLabelElement) => HTMLInputElement} */
export const boxOf = (label) => /** @type {HTMLInputElement} */ (label.control);

/** @type {(value: string, label?: string) => HTMLLabelElement} */
export const nameField = (value, label = words.tourName) => field(label, { value, maxLength: LONGEST_NAME });

/**
 * What this device's clock shows at a moment, as in `2027-03-14T19:30`.
 *
 * @param {number} at
 */
export const onThisDevice = (at) => new Date(at - new Date(at).getTimezoneOffset() * MILLISECONDS_A_MINUTE).toISOString().slice(0, 16);

/**
 * @param {string | null} clubZone With none, times are in the device's zone.
 * @param {string} [local] The present choice, as in `2027-03-14T19:30`.
 * @param {boolean | null} [isWeekly] Null for what cannot be repeated.
 */
export function dateFields(clubZone, local = "T", isWeekly = false) {
  const [day, hour] = local.split("T");
  const [date, time] = [field(words.tourDay, { type: "date", value: day }), field(words.tourStartingTime, { type: "time", value: hour })];
  const deviceZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const element = make(
    "div",
    { className: "tour-part" },
    date,
    time,
    note(`🕒 ${clubZone ?? deviceZone}. ${words.tourAboutTime}`),
    isWeekly !== null && toggle(words.tourWeekly, isWeekly, (isOn) => (isWeekly = isOn)),
  );
  /**
   * Gives undefined, and shows why, if the fields cannot be sent as they are.
   *
   * @returns {StartingTime | null | undefined}
   */
  const read = () => {
    const [dateBox, timeBox] = [boxOf(date), boxOf(time)];
    timeBox.required = isWeekly || dateBox.value !== "";
    // Half a time has no value, and must not pass for none.
    if (!dateBox.reportValidity() || !timeBox.reportValidity()) return undefined;
    return timeBox.value ? { date: dateBox.value || null, time: timeBox.value, zone: clubZone ? null : deviceZone, is_weekly: Boolean(isWeekly) } : null;
  };
  return { element, read };
}
