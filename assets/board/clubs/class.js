// A class: a pupil's homework and choices, or the coach's homework, roster and boards.

import { reportButton } from "../people/report.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { revise } from "../shell/params.js";
import { go } from "../shell/router.js";
import { button, buttons, choices, confirm, field, link, list, note, row, section, shareLink, sheet, toggle, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { showBoards } from "./class-boards.js";
import { homeworkList, lines, styled } from "./homework-list.js";

/** @import { Screen } from "../shell/screen.js" */
/** @import { Child, ClassAction, ClassPage, CoachsPart, PupilsPart, Render, RosterRow } from "../types.js" */

const REFRESH_MILLISECONDS = 15_000;

/** @param {Screen} screen */
const codeOf = (screen) => screen.params.get("code") ?? "";

/**
 * The screen is drawn again even after a refusal, so that no switch shows what was not stored.
 *
 * @type {(screen: Screen, action: ClassAction) => Promise<unknown>}
 */
const act = (screen, action) => call("act_in_class", { code: codeOf(screen), action }).finally(() => screen.refresh());

/** @type {(screen: Screen, action: ClassAction, question: string, yes: string) => Promise<void>} */
async function quit(screen, action, question, yes) {
  if (!(await confirm(question, yes))) return;
  await call("act_in_class", { code: codeOf(screen), action });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  go({ screen: "classes" }, { replace: true });
}

/** @type {(screen: Screen, page: ClassPage, own: PupilsPart) => Child[]} */
const forAPupil = (screen, { summary, notice, homework }, { code: pupil, shares, is_present: isPresent }) => [
  note(summary),
  section(null, toggle(words.classHere, isPresent, (isOn) => act(screen, { type: "present", pupil, is_present: isOn })), note(words.classAboutHere)),
  section(words.homework, homeworkList(homework, words.classNoHomework)),
  section(null, note(notice), toggle(words.classShare, shares, (isOn) => act(screen, { type: "share", shares: isOn }))),
  button(words.classLeave, () => quit(screen, { type: "remove", pupil }, words.classReallyLeave, words.classLeave)),
  reportButton({ class: codeOf(screen) }),
];

/** @type {(screen: Screen, page: ClassPage, coach: CoachsPart) => void} */
function settings(screen, page, coach) {
  let { variant, clock, is_open: isOpen } = coach;
  const labels = [field(words.className, { value: page.name, maxLength: coach.longest_name }), field(words.classZone, { value: coach.zone })];
  const [name, zone] = labels.map((label) => /** @type {HTMLInputElement} */ (label.control));
  const save = async () => {
    await act(screen, { type: "change", name: name.value, variant, clock, zone: zone.value === coach.zone ? null : zone.value, is_open: isOpen });
    dialog.close();
  };
  const dialog = sheet(
    words.classSettings,
    ...labels,
    variantPicker(variant, (chosen) => (variant = chosen)),
    choices(words.tourClock, coach.clocks, clock, (chosen) => (clock = chosen)),
    toggle(words.classIsOpen, isOpen, (isOn) => (isOpen = isOn)),
    button(words.delete, () => quit(screen, { type: "delete" }, words.classReallyDelete, words.delete)),
  );
  dialog.append(make("div", { className: "actions submit" }, button(words.save, save, "primary")));
}

/** @type {(screen: Screen, page: ClassPage, coach: CoachsPart) => Child[]} */
function homeworkTab(screen, page, coach) {
  const invitation = coach.link !== null && coach.is_open && section(words.homeworkLink, shareLink(coach.link, page.name));
  const homework = section(null, link(words.homeworkSet, { screen: "set-homework", class: codeOf(screen) }, "primary"), homeworkList(page.homework, words.classNoHomework));
  return [...(coach.has_pupils ? [homework, invitation] : [invitation, homework]), button(words.classSettings, () => settings(screen, page, coach))];
}

/** @type {(screen: Screen, pupil: RosterRow, week: string) => void} */
function pupilSheet(screen, { code: pupil, name, lines: work, is_present: isPresent }, week) {
  const remove = async () => {
    if (!(await confirm(words.classReallyRemove, words.classRemove))) return;
    await act(screen, { type: "remove", pupil });
    dialog.close();
  };
  const present = toggle(words.classPresent, isPresent, (isOn) => act(screen, { type: "present", pupil, is_present: isOn }));
  const dialog = sheet(name, note(week), lines(...work), present, buttons(button(words.classRemove, remove)));
}

/** @type {(screen: Screen) => Promise<Child[]>} */
async function rosterTab(screen) {
  const weeksAgo = Math.min(99, Math.max(0, Math.floor(Number(screen.params.get("week"))) || 0));
  const { week, has_earlier: hasEarlier, pupils } = await call("roster", { code: codeOf(screen), weeks_ago: weeksAgo });
  /** @type {(sign: string, ariaLabel: string, to: number, isThere: boolean) => HTMLElement} */
  const step = (sign, ariaLabel, to, isThere) => Object.assign(button(sign, () => revise(screen, { week: String(to) })), { ariaLabel, disabled: !isThere });
  const pager = make("div", { className: "week" }, step("‹", words.classEarlier, weeksAgo + 1, hasEarlier), make("b", {}, week), step("›", words.classLater, weeksAgo - 1, weeksAgo > 0));
  const rows = pupils.map((pupil) => row({ title: pupil.name, detail: pupil.brief, badge: pupil.is_present && "🟢", action: () => pupilSheet(screen, pupil, week) }));
  return [section(null, pager, list(rows, words.classNoPupils), rows.length > 0 && note(words.classLegend)), rows.length > 0 && reportButton({ class: codeOf(screen) })];
}

/** @type {Render} */
export async function render(screen) {
  const [page] = await Promise.all([call("class", { code: codeOf(screen) }), styled()]);
  screen.onNews(() => screen.refresh());
  screen.refreshAfter(REFRESH_MILLISECONDS);
  if (page.pupil) return screen.show(page.name, ...forAPupil(screen, page, page.pupil));
  if (!page.coach) return;
  const tab = screen.params.get("tab") ?? "homework";
  /** @type {[string, string][]} */
  const tabs = [
    ["homework", words.homework],
    ["roster", words.classRoster],
    ["boards", words.classBoards],
  ];
  const picker = choices(page.summary, tabs, tab, (chosen) => revise(screen, { tab: chosen }));
  const body = tab === "roster" ? await rosterTab(screen) : tab === "boards" ? [await showBoards(screen)] : homeworkTab(screen, page, page.coach);
  screen.show(page.name, picker, ...body);
}
