// The form on which a coach puts homework together.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { button, choices, field, list, section } from "../shell/ui.js";
import { variants, words } from "../shell/words.js";
import { styled } from "./homework-list.js";

/** @import { Child, HomeworkForm, HomeworkMaterial, Render } from "../types.js" */

const COUNTS = [5, 10, 15, 20];
const [EASY, MEDIUM, HARD] = [900, 1200, 1700];
/** How much of a book is chosen at first. */
const FIRST_PART = 20;

/** @type {(label: string, options: [string, string][], value: string, changed?: (value: string) => unknown) => [HTMLElement, HTMLSelectElement]} */
function menu(label, options, value, changed) {
  const select = make("select", {}, ...options.map(([option, text]) => make("option", { value: option, selected: option === value }, text)));
  select.onchange = () => changed?.(select.value);
  return [make("label", { className: "field" }, make("span", {}, label), select), select];
}

/** @type {(label: string, properties: Partial<HTMLInputElement>) => [HTMLElement, HTMLInputElement]} */
function box(label, properties) {
  const element = field(label, properties);
  return [element, /** @type {HTMLInputElement} */ (element.control)];
}

/** @typedef {{controls: Child[], read?: () => HomeworkMaterial}} Source */

/** @type {(form: HomeworkForm) => Source} */
function puzzles({ variant, themes }) {
  let [difficulty, count] = [MEDIUM, COUNTS[0]];
  const [themeMenu, theme] = menu(words.homeworkTheme, [["", words.homeworkAnyTheme], ...themes], "");
  /** @type {[number, string][]} */
  const levels = [
    [EASY, words.puzzlesEasy],
    [MEDIUM, words.puzzlesMedium],
    [HARD, words.puzzlesHard],
  ];
  return {
    controls: [
      themeMenu,
      choices(words.puzzlesDifficulty, levels, difficulty, (chosen) => (difficulty = chosen)),
      choices(words.homeworkHowMany, COUNTS.map((one) => [one, String(one)]), count, (chosen) => (count = chosen)),
    ],
    read: () => ({ kind: "puzzles", variant, theme: theme.value || null, difficulty, count }),
  };
}

/** @type {(kind: "lessons" | "drills", form: HomeworkForm) => Source} */
function course(kind, form) {
  /** @type {[string, string][]} */
  const options = form[kind].map((title, at) => [String(at + 1), `${at + 1}. ${title}`]);
  const [fromMenu, from] = menu(words.homeworkFrom, options, "1", () => (to.selectedIndex = Math.max(to.selectedIndex, from.selectedIndex)));
  const [toMenu, to] = menu(words.homeworkTo, options, "1", () => (from.selectedIndex = Math.min(to.selectedIndex, from.selectedIndex)));
  return { controls: [fromMenu, toMenu], read: () => ({ kind, variant: form.variant, part: [Number(from.value), Number(to.value)] }) };
}

/** @type {(form: HomeworkForm) => Source} */
function book({ books }) {
  if (!books.length) return { controls: [list([], words.homeworkNoBooks)] };
  const [[fromBox, from], [toBox, to]] = [words.homeworkFrom, words.homeworkTo].map((label) => box(label, { type: "number", min: "1", required: true }));
  const reset = () => {
    const { positions } = books[chosen.selectedIndex];
    from.max = to.max = String(positions);
    [from.value, to.value] = ["1", String(Math.min(positions, FIRST_PART))];
  };
  const [bookMenu, chosen] = menu(words.homeworkBook, books.map(({ code, title }) => [code, title]), books[0].code, reset);
  const [variantMenu, variant] = menu(words.variant, [["", words.homeworkFilesGame], ...variants], "");
  const whole = button(words.homeworkWholeBook, () => ([from.value, to.value] = ["1", to.max]));
  reset();
  return {
    controls: [bookMenu, make("div", { className: "side-by-side" }, fromBox, toBox), whole, variantMenu],
    read: () => ({ kind: "book", book: chosen.value, variant: variant.value || null, part: [from.valueAsNumber, to.valueAsNumber] }),
  };
}

/** @type {Render} */
export async function render(screen) {
  const forClass = screen.params.get("class");
  let [form] = await Promise.all([call("homework_form", { class: forClass, variant: null }), styled()]);
  const [nameBox, name] = box(words.homeworkName, { maxLength: form.longest_name });
  const [dayBox, day] = box(words.homeworkLastDay, { type: "date" });
  const body = section(null);
  /** @type {HomeworkMaterial["kind"]} */
  let kind = "puzzles";
  /** @type {Source["read"]} */
  let read;

  /** @param {string} variant */
  const changeGame = async (variant) => {
    form = await call("homework_form", { class: forClass, variant }).catch((error) => (screen.fail(error), form));
    draw();
  };
  const draw = () => {
    const source = kind === "puzzles" ? puzzles(form) : kind === "book" ? book(form) : course(kind, form);
    const game = kind !== "book" && menu(words.variant, variants, form.variant, changeGame)[0];
    body.replaceChildren(...[game, ...source.controls].filter((control) => control instanceof Node));
    read = source.read;
    submit.disabled = !read;
  };
  const send = async () => {
    // Half a date has no value, and must not pass for none.
    if (!read || ![day, ...body.querySelectorAll("input")].every((input) => input.reportValidity())) return;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const { code, job } = await call("set_homework", { class: forClass, name: name.value, last_day: day.value, zone, material: read() });
    go({ screen: "homework", code, ...(job && { job }) }, { replace: true });
  };
  const submit = button(words.homeworkSet, send, "primary");
  /** @type {[HomeworkMaterial["kind"], string][]} */
  const kinds = [
    ["puzzles", words.homeworkPuzzles],
    ["lessons", words.homeworkLessons],
    ["drills", words.homeworkDrills],
    ["book", words.homeworkBook],
  ];
  const picker = choices(words.homeworkMadeOf, kinds, /** @type {HomeworkMaterial["kind"]} */ (kind), (chosen) => {
    kind = chosen;
    draw();
  });
  draw();
  screen.show(words.homeworkSet, picker, body, section(null, nameBox, dayBox), submit);
}
