// The person's analyses: opening, naming and deleting them, and starting another.

import { call, explain } from "../shell/api.js";
import { make, svg } from "../shell/dom.js";
import { go, remember } from "../shell/router.js";
import { button, buttons, confirm, field, list, loadStyle, note, row, sheet, variantPicker } from "../shell/ui.js";
import { variants, words } from "../shell/words.js";

/** @import { Screen } from "../shell/screen.js" */
/** @import { ListedAnalysis } from "../types.js" */

/** @type {import("../types.js").Render} */
export async function render(screen) {
  const page = Math.max(0, Math.floor(Number(screen.params.get("page")) || 0));
  const [reply] = await Promise.all([call("analyses", { page }), loadStyle(new URL("analyses.css", import.meta.url))]);
  /** @param {number} to */
  const turn = (to) => {
    screen.params.set("page", String(to));
    remember({ screen: "analyses", page: String(to) });
    screen.refresh();
  };
  if (page && !reply.analyses.length) return turn(0);
  const rows = reply.analyses.map((analysis) => listed(analysis, reply.longest_name, screen));
  const pages = [page > 0 && button(words.analysesNewer, () => turn(page - 1)), reply.has_more && button(words.analysesOlder, () => turn(page + 1))];
  screen.show(
    words.analyses,
    buttons(button(words.newAnalysis, () => askForGame(reply.variant), "primary"), button(words.pasteGame, askForText)),
    list(rows, words.noAnalyses),
    pages.some(Boolean) && buttons(...pages),
    rows.length > 0 && note(words.analysesKept),
  );
}

/** @type {(analysis: ListedAnalysis, longestName: number, screen: Screen) => HTMLElement} */
function listed(analysis, longestName, screen) {
  const { code, title, variant, made_at: madeAt } = analysis;
  const date = new Date(madeAt).toLocaleDateString(words.language, { dateStyle: "medium" });
  const pencil = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" }));
  const edit = make("button", { ariaLabel: `${words.renameOrDelete}: ${title}`, title: words.renameOrDelete }, pencil);
  edit.onclick = () => manage(analysis, longestName, screen);
  return make("div", { className: "analysis" }, row({ title, detail: `${variant} · ${date}`, to: { game: code } }), edit);
}

/** @type {(analysis: ListedAnalysis, longestName: number, screen: Screen) => void} */
function manage({ code, title, is_named: isNamed }, maxLength, screen) {
  const label = field(words.analysisName, { value: isNamed ? title : "", placeholder: title, maxLength, enterKeyHint: "done" });
  const box = /** @type {HTMLInputElement} */ (label.control);
  const save = button(words.save, async () => {
    await call("rename_analysis", { code, name: box.value });
    dialog.close();
    await screen.refresh();
  }, "primary");
  const remove = button(words.delete, async () => {
    if (!(await confirm(words.reallyDeleteAnalysis, words.delete, title))) return;
    await call("delete_analysis", { code });
    dialog.close();
    await screen.refresh();
  });
  box.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && save.click());
  const dialog = sheet(words.analysis, label, buttons(remove, save));
}

/** @param {string} variant */
function askForGame(variant) {
  const start = async () => go({ game: await call("new_analysis", { variant, text: "" }) });
  sheet(words.newAnalysis, variantPicker(variant, (chosen) => (variant = chosen)), button(words.open, start, "primary"));
}

function askForText() {
  const box = make("textarea", { rows: 5, spellcheck: false, autocapitalize: "off", placeholder: "1. c3-d4 f6-g5 …" });
  const games = [new Option(words.detectVariant, ""), ...variants.map(([name, label]) => new Option(label, name))];
  const [game, error] = [make("select", {}, ...games), make("p", { role: "alert", hidden: true })];
  // The reason stays beside the text, which has to be mended by it.
  const start = async () => {
    if (!box.value.trim()) return box.focus();
    await call("new_analysis", { variant: game.value || null, text: box.value }).then(
      (code) => go({ game: code }),
      (why) => Object.assign(error, { hidden: false, textContent: explain(why) }),
    );
  };
  /** @type {(text: string, control: HTMLElement) => HTMLElement} */
  const labelled = (text, control) => make("label", { className: "field" }, make("span", {}, text), control);
  sheet(words.pasteGame, labelled(words.pasteWhat, box), labelled(words.variant, game), error, button(words.open, start, "primary"));
}
