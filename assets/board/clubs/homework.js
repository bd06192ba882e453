// Homework: a person's sets, a pupil's way through one, and its results for the coach.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { button, link, list, loadStyle, note, row, section, shareLink } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { HomeworkClass, HomeworkSet, Render } from "../types.js" */

/** @param {HomeworkSet} set */
const score = ({ solved, marks }) => `${solved}/${marks.length}`;

/** @param {HomeworkSet} set */
function setRow(set) {
  const { code, title, summary: detail, is_coach: isCoach, is_finished: isFinished } = set;
  return row({ icon: "📚", title, detail, badge: !isCoach && score(set), isUrgent: !isFinished, to: { screen: "homework", code } });
}

/** @param {HomeworkSet} set */
function marks(set) {
  const cells = set.marks.map(({ sign, text }, at) =>
    make("li", { title: text }, String(at + 1), make("span", { role: "img", ariaLabel: text }, sign)),
  );
  return make("ol", { className: "marks" }, ...cells);
}

/** @type {(set: HomeworkSet, results: HomeworkClass, page: number) => (HTMLElement | false)[]} */
function forTheCoach(set, { link: url, pupils, has_more: hasMore, legend }, page) {
  const rows = pupils.map(([title, detail]) => row({ title, detail }));
  const more = hasMore && link(words.more, { screen: "homework", code: set.code, page: String(page + 1) });
  return [
    url !== null && section(words.homeworkLink, shareLink(url, set.summary)),
    section(words.homeworkPupils, list(rows, words.homeworkNoPupils), more, rows.length > 0 && note(legend)),
  ];
}

/** @type {Render} */
export async function render(screen) {
  const code = screen.params.get("code");
  if (!code) return screen.show(words.homework, list((await call("homework_sets", {})).map(setRow), words.noHomework));

  const page = Number(screen.params.get("page")) || 0;
  const [{ set, class: results }] = await Promise.all([call("homework", { code, page }), loadStyle(new URL("homework.css", import.meta.url))]);
  const solve = async () => {
    const game = await call("solve_homework", { code });
    if (game) go({ game });
    else await screen.refresh();
  };
  const header = list([row({ icon: "📚", title: set.title, detail: set.summary, badge: !results && score(set) })]);
  if (results) screen.show(words.homework, header, ...forTheCoach(set, results, page), !set.is_finished && button(words.homeworkTry, solve));
  else screen.show(words.homework, header, set.is_finished ? note(words.homeworkFinished) : button(words.homeworkSolve, solve, "primary"), marks(set));
}
