// The dialog about one move: its mark and comment, and promoting or deleting its line.

import { find } from "../shell/dom.js";
import { submit } from "./submit.js";
import { words } from "../shell/words.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { AnalysisAction } from "../types.js" */

const dialog = find("note", HTMLDialogElement);
const comment = find("comment", HTMLTextAreaElement);
const form = find("note-form", HTMLFormElement);
const marks = /** @type {RadioNodeList} */ (form.elements.namedItem("mark"));

/** @param {Analysis} analysis */
export function openNote(analysis) {
  const { tree, cursor: node } = analysis;
  /** @param {AnalysisAction[]} actions */
  const finish = async (actions) => {
    for (const action of actions) if (!(await submit(dialog, analysis.ask(action, node)))) return;
    dialog.close();
  };
  find("note-title", HTMLElement).textContent = node.ply ? tree.label(node) : words.start;
  find("marks", HTMLElement).hidden = !node.ply;
  marks.value = node.mark || "none";
  Object.assign(comment, { value: node.comment, maxLength: tree.data.longest_comment });
  comment.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  /** @returns {AnalysisAction[]} */
  const changes = () => {
    const mark = marks.value === "none" ? "" : marks.value;
    return [
      ...(comment.value === node.comment ? [] : [{ comment: comment.value }]),
      ...(mark === node.mark ? [] : [{ mark: mark || null }]),
    ];
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    finish(changes());
  };
  const promote = () => form.reportValidity() && finish([...changes(), "promote"]);
  Object.assign(find("promote", HTMLElement), { hidden: node.isMain, onclick: promote });

  const remove = find("delete", HTMLElement);
  const isEmpty = !node.ply && !node.children.length;
  Object.assign(remove, { hidden: isEmpty, className: "", textContent: words.delete });
  remove.onclick = () => {
    if (remove.className) return finish(["delete"]);
    Object.assign(remove, { className: "danger", textContent: node.ply ? words.reallyDelete : words.reallyDeleteAll });
  };
  find("note-error", HTMLElement).textContent = "";
  dialog.showModal();
}
