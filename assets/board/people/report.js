// The sheet on which an opponent's name, or a line of theirs, is reported.

import { call } from "../shell/api.js";
import { list, note, row, section, sheet, toast } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Report } from "../types.js" */

/** @param {string} code A game's. */
export async function open(code) {
  const { opponent, lines } = await call("reportable", { code });
  /** @type {(title: string, report: Report) => HTMLElement} */
  const choice = (title, report) => {
    const action = async () => {
      await call("report", report);
      dialog.addEventListener("close", () => toast(words.reported));
      dialog.close();
    };
    return row({ title, action });
  };
  const dialog = sheet(
    words.report,
    note(words.reportHow),
    section(words.reportName, list([choice(opponent, { name: code })])),
    lines.length > 0 && section(words.reportLine, list(lines.map(([line, text]) => choice(text, { line })))),
  );
}
