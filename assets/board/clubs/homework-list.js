// A list of homework, as a person's own screen and a class's both show it.

import { make } from "../shell/dom.js";
import { list, loadStyle, row } from "../shell/ui.js";

/** @import { Child, HomeworkSet } from "../types.js" */

export const styled = () => loadStyle(new URL("homework.css", import.meta.url));

/** @param {...Child} texts Each on a line of its own. */
export const lines = (...texts) => make("span", { className: "lines" }, ...texts.map((text) => text && make("span", {}, text)));

/** @param {HomeworkSet} set */
export const score = ({ solved, size }) => `${solved}/${size}`;

/** @param {HomeworkSet} set */
function setRow(set) {
  const { code, title, summary, deadline, finishers, is_coach: isCoach, is_finished: isFinished } = set;
  const detail = lines(summary, deadline, finishers);
  return row({ icon: "📚", title, detail, badge: !isCoach && score(set), isUrgent: !isFinished, to: { screen: "homework", code } });
}

/** @type {(sets: HomeworkSet[], emptyText: string) => HTMLElement} */
export const homeworkList = (sets, emptyText) => list(sets.map(setRow), emptyText);
