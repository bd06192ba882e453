// A person's classes, and making one.

import { call } from "../shell/api.js";
import { go } from "../shell/router.js";
import { button, field, list, note, row, sheet } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Render } from "../types.js" */

/** @param {number} maxLength */
function create(maxLength) {
  const label = field(words.className, { maxLength, required: true, autofocus: true, enterKeyHint: "go" });
  const name = /** @type {HTMLInputElement} */ (label.control);
  const send = async () => {
    if (!name.reportValidity()) return;
    const code = await call("create_class", { name: name.value, zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
    dialog.close();
    go({ screen: "class", code });
  };
  const submit = button(words.classCreate, send, "primary");
  name.onkeydown = ({ key }) => void (key === "Enter" && submit.click());
  const dialog = sheet(words.classNew, label, submit);
}

/** @type {Render} */
export async function render(screen) {
  const { classes, is_guest: isGuest, longest_name: longest } = await call("classes", {});
  const rows = classes.map(({ code, name, is_coach: isCoach }) =>
    row({ icon: "🎓", title: name, detail: isCoach && words.classYouTeach, to: { screen: "class", code } }),
  );
  screen.show(words.classes, list(rows, words.classNone), !isGuest && button(words.classNew, () => create(longest), "primary"), !isGuest && note(words.classAbout));
}
