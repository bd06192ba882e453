// What a person's games say of their play, and the one thing to practise next.

import { loadRecordStyle } from "../play/records.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { revise } from "../shell/params.js";
import { HOME, go } from "../shell/router.js";
import { button, choices, link, list, note, row, section } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { InsightsAdvice, Render } from "../types.js" */

const REFRESH_MILLISECONDS = 10_000;

/** @type {(advice: InsightsAdvice, variant: string) => Promise<unknown>} */
async function practise({ practice, theme }, variant) {
  if (practice === "drills") return go({ screen: "drills", variant });
  if (practice === "run") return go({ game: await call("start_own_puzzle", { variant, kind: "run", zone: "" }) });
  return go({ game: await call("start_puzzle", { variant, difficulty: "fitting", theme }) });
}

/** @param {[string, string, string | null]} cells */
function figureRow([title, figure, detail]) {
  const item = row({ title, detail });
  item.append(make("b", { className: "rating" }, figure));
  return item;
}

/** @type {Render} */
export async function render(screen) {
  const asked = call("insights", { variant: screen.params.get("variant") });
  const [{ variant, variants, basis, is_waiting: isWaiting, advice, sections }] = await Promise.all([asked, loadRecordStyle()]);
  const next = advice && section(words.insightsNext, make("p", {}, advice.why));
  const hasOthers = variants.some(([name]) => name !== variant);
  screen.show(
    words.insightsTitle,
    hasOthers && choices(words.variant, variants, variant, (chosen) => revise(screen, { variant: chosen })),
    note(basis.join(" ")),
    next,
    advice && button(advice.label, () => practise(advice, variant), "primary"),
    ...sections.map(({ title, rows }) => section(title, list(rows.map(figureRow)))),
    !advice && link(words.historyPlay, HOME, "primary"),
  );
  if (isWaiting) screen.refreshAfter(REFRESH_MILLISECONDS);
}
