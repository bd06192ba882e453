// The sheet on which a name, or an opponent's line, is reported.

import { call } from "../shell/api.js";
import { button, confirm, list, note, row, section, sheet, toast } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { GetReportable, Report } from "../types.js" */

/** @param {GetReportable} place */
export async function open(place) {
  const { names, lines } = await call("reportable", place);
  /** @type {(title: string, report: Report) => HTMLElement} */
  const choice = (title, report) => {
    const action = async () => {
      // In a long list, a finger can land on the wrong name.
      if (names.length > 2 && !(await confirm(title, words.report))) return;
      await call("report", report);
      dialog.addEventListener("close", () => toast(words.reported));
      dialog.close();
    };
    return row({ title, action });
  };
  const dialog = sheet(
    words.report,
    names.length > 0 && note(words.reportHow),
    list(names.map(([name, text]) => choice(text, { name })), words.reportNobody),
    lines.length > 0 && section(words.reportLine, list(lines.map(([line, text]) => choice(text, { line })))),
  );
}

/** @param {GetReportable} place */
export const reportButton = (place) => button(words.reportName, () => open(place));
