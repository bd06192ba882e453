// Homework: a person's sets, a pupil's way through one, and its results for the coach.

import { diagram, loadDiagramStyle } from "../board/diagram.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { downloadFile } from "../shell/files.js";
import { revise } from "../shell/params.js";
import { back, go } from "../shell/router.js";
import { acting, button, buttons, confirm, field, link, list, note, row, section, shareLink, sheet } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { homeworkList, lines, score, styled } from "./homework-list.js";

/** @import { Screen } from "../shell/screen.js" */
/** @import { Child, HomeworkClass, HomeworkMark, HomeworkSet, MissedPosition, Render, ShownTask } from "../types.js" */

const SOLVING_MILLISECONDS = 1500;
/** A pupil's other wrong moves are shown on a tap. */
const FIRST_WRONG_MOVES = 4;

/** @type {(code: string, number: number) => Promise<void>} */
const playOut = async (code, number) => go({ game: await call("play_homework", { code, number }) });

/** @type {(code: string, marks: HomeworkMark[]) => HTMLElement} */
function grid(code, marks) {
  const cells = marks.map(({ number, sign, text, is_played: isPlayed }) => {
    const face = [String(number), make("span", { role: "img", ariaLabel: text }, sign)];
    if (!isPlayed) return make("li", {}, make("div", { title: text }, ...face));
    return make("li", {}, acting(make("button", { type: "button" }, ...face), () => playOut(code, number)));
  });
  return make("ol", { className: "marks" }, ...cells);
}

/** @type {(code: string, marks: HomeworkMark[]) => HTMLElement} */
function tasks(code, marks) {
  /** @param {ShownTask} task */
  const begin = async ({ is_drill: isDrill, variant, name }) => {
    await call("solve_homework", { code });
    go(isDrill ? { game: await call("start_drill", { name }) } : { screen: "lesson", variant, lesson: name });
  };
  return list(marks.flatMap(({ sign, text, task }) => (task ? [row({ icon: sign, title: task.title, detail: text, action: () => begin(task) })] : [])));
}

/** @param {MissedPosition} position */
const missed = ({ title, lines, board }) =>
  make("div", { className: "missed" }, board && diagram(...board), make("div", {}, make("b", {}, title), ...lines.map(note)));

/** @param {HomeworkClass["pupils"][number]} pupil */
function pupilRow({ name, score, wrong_moves: wrong }) {
  const hasMore = wrong.length > FIRST_WRONG_MOVES;
  const first = wrong.length > 0 && `✗ ${wrong.slice(0, FIRST_WRONG_MOVES).join(", ")}${hasMore ? ", …" : ""}`;
  return row({ title: name, detail: lines(score, first), action: hasMore ? () => sheet(name, lines(...wrong)) : undefined });
}

/** @type {(screen: Screen, set: HomeworkSet, results: HomeworkClass) => void} */
function edit(screen, { code, title }, results) {
  const was = results.last_day ?? "";
  const labels = [field(words.homeworkName, { value: results.name ?? "" }), field(words.homeworkLastDay, { type: "date", value: was })];
  const [name, day] = labels.map((label) => /** @type {HTMLInputElement} */ (label.control));
  const save = async () => {
    if (!day.reportValidity()) return;
    await call("change_homework", { code, name: name.value, last_day: day.value === was ? null : day.value });
    dialog.close();
    await screen.refresh();
  };
  const remove = async () => {
    if (!(await confirm(words.homeworkReallyDelete, words.delete))) return;
    await call("delete_homework", { code });
    dialog.close();
    back();
  };
  const dialog = sheet(title, ...labels, buttons(button(words.delete, remove), button(words.save, save, "primary")));
}

/** @type {(screen: Screen, set: HomeworkSet, results: HomeworkClass, page: number) => Child[]} */
function forTheCoach(screen, set, results, page) {
  const { link: url, remarks, pupils, has_more: hasMore, legend, most_missed: mostMissed } = results;
  const more = hasMore && link(words.more, { screen: "homework", code: set.code, page: String(page + 1) });
  return [
    ...remarks.map(note),
    url !== null && section(words.homeworkLink, shareLink(url, set.title)),
    mostMissed.length > 0 && section(words.homeworkMostMissed, list(mostMissed.map(missed))),
    section(words.homeworkPupils, list(pupils.map(pupilRow), words.homeworkNoPupils), more, pupils.length > 0 && note(legend)),
    buttons(
      button("CSV", () => downloadFile("homework", set.code)),
      button(words.homeworkEdit, () => edit(screen, set, results)),
    ),
  ];
}

/** @type {Render} */
export async function render(screen) {
  const [code, job] = [screen.params.get("code"), screen.params.get("job")];
  if (!code) {
    const [sets, { is_guest: isGuest }] = await Promise.all([call("homework_sets", {}), call("classes", {}), styled()]);
    return screen.show(words.homework, homeworkList(sets, words.noHomework), !isGuest && link(words.homeworkSet, { screen: "set-homework" }));
  }
  if (job) {
    // It is not awaited: a refresh waits for this very render to end.
    if (await call("homework_is_ready", { code, job })) return void revise(screen, { job: null });
    screen.refreshAfter(SOLVING_MILLISECONDS);
    screen.onNews(() => screen.refresh());
    return screen.show(words.homework, list([], words.homeworkSolving));
  }

  const page = Number(screen.params.get("page")) || 0;
  const [{ set, set_by: setBy, marks, class: results }] = await Promise.all([call("homework", { code, page }), styled(), loadDiagramStyle()]);
  const [puzzles, positions] = [false, true].map((isPlayed) => marks.filter((mark) => !mark.task && mark.is_played === isPlayed));
  const solve = async () => {
    const game = await call("solve_homework", { code });
    const position = positions.find((mark) => !mark.is_done);
    if (game) go({ game });
    else if (position) await playOut(code, position.number);
    else await screen.refresh();
  };
  const hasTasks = marks.some((mark) => mark.task);
  const header = list([row({ icon: "📚", title: set.title, detail: lines(!results && setBy, set.summary, set.deadline), badge: !results && score(set) })]);
  if (results) {
    const own = hasTasks ? tasks(code, marks) : !set.is_finished && button(words.homeworkTry, solve);
    return screen.show(words.homework, header, ...forTheCoach(screen, set, results, page), own);
  }
  const next = set.is_finished ? note(words.homeworkFinished) : !hasTasks && button(words.homeworkSolve, solve, "primary");
  const played = positions.length > 0 && section(null, note(words.homeworkPlayHow), grid(code, positions));
  screen.show(words.homework, header, next, hasTasks && tasks(code, marks), puzzles.length > 0 && grid(code, puzzles), played);
}
