// The endgame drills of a variant, and how far a person has got with each.

import { call } from "../shell/api.js";
import { revise } from "../shell/params.js";
import { go } from "../shell/router.js";
import { list, loadStyle, note, row, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Render } from "../types.js" */

/** @type {Render} */
export async function render(screen) {
  const asked = call("drills", { variant: screen.params.get("variant") });
  const [{ variant, how, passes, drills }] = await Promise.all([asked, loadStyle(new URL("training.css", import.meta.url))]);
  const next = drills.find(({ passed }) => passed < passes);
  const rows = drills.map((drill, index) => {
    const isLearnt = drill.passed >= passes;
    return row({
      title: drill.title,
      detail: [isLearnt && words.drillsLearnt, drill.record].filter(Boolean).join(" · "),
      icon: isLearnt ? "✅" : String(index + 1),
      badge: drill === next && words.drillsNext,
      isUrgent: true,
      action: async () => go({ game: await call("start_drill", { name: drill.name }) }),
    });
  });
  screen.show(
    words.drillsTitle,
    variantPicker(variant, (chosen) => revise(screen, { variant: chosen })),
    drills.length > 0 && note(how),
    list(rows, words.drillsNone),
  );
}
