// The dialog about the whole analysis: playing on from it, the editor, its file and its tags.

import { find, make } from "../shell/dom.js";
import { submit } from "./submit.js";
import * as telegram from "../shell/telegram.js";
import { words } from "../shell/words.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { ExportedFile } from "../types.js" */

const FILE_NAME = "analysis.pdn";
const dialog = find("tools", HTMLDialogElement);
const level = find("level", HTMLSelectElement);
const text = find("pdn", HTMLTextAreaElement);

/** @type {(analysis: Analysis, openEditor: () => void) => void} */
export function openTools(analysis, openEditor) {
  const { title, tags, levels, level: usual } = analysis.tree.data;
  find("tools-title", HTMLElement).textContent = title;
  level.replaceChildren(...levels.map((name, index) => new Option(name, String(index + 1))));
  level.value = String(usual);
  find("play-on", HTMLElement).onclick = () => submit(dialog, analysis.ask({ play: Number(level.value) }));
  find("set-up", HTMLElement).onclick = () => {
    dialog.close();
    openEditor();
  };
  find("export", HTMLElement).onclick = async () => {
    const file = (await submit(dialog, analysis.ask("export")))?.file;
    if (file) download(file);
  };
  const rows = tags.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, make("bdi", {}, value))]);
  find("tags", HTMLElement).replaceChildren(...rows);
  find("tools-error", HTMLElement).textContent = "";
  find("exported", HTMLElement).hidden = true;
  dialog.showModal();
}

/**
 * The page cannot tell whether the file was saved, so its text is shown as well.
 *
 * @param {ExportedFile} file
 */
function download({ pdn, address }) {
  const { href } = new URL(address, location.href);
  if (!telegram.download(href, FILE_NAME)) make("a", { href, download: FILE_NAME }).click();
  text.value = pdn;
  find("exported", HTMLElement).hidden = false;
  const copy = find("copy", HTMLElement);
  copy.textContent = words.copy;
  copy.onclick = async () => {
    text.select();
    // Where the clipboard is refused, the text stays selected for the person to copy.
    await navigator.clipboard?.writeText(pdn).then(() => (copy.textContent = words.copied), () => {});
  };
}
