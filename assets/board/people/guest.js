// A guest's own page: moving their games to a messenger account, or erasing them.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { forgetGuest } from "../shell/launch.js";
import { go } from "../shell/router.js";
import { button, buttons, confirm, list, note, row, section } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { chatCode, styled } from "./chat-code.js";

/** @import { Render, Transfer } from "../types.js" */

/** @param {"moved" | "erased"} done */
function leave(done) {
  forgetGuest();
  go({ screen: "guest", done }, { replace: true });
}

/** @param {string} inBackups */
async function erase(inBackups) {
  if (!(await confirm(words.eraseGuestQuestion, words.eraseGuestYes, `${words.eraseGuestDetail} ${inBackups}`))) return;
  await call("forget", {});
  leave("erased");
}

/** @type {Render} */
export async function render(screen) {
  const done = screen.params.get("done");
  if (done) {
    const text = done === "moved" ? words.gamesMoved : words.guestErased;
    return screen.show(words.guestTitle, make("p", { className: "state", role: "status" }, text));
  }
  screen.onNews(() => screen.refresh());
  const [{ name, remembered, in_backups: inBackups, transfer }] = await Promise.all([call("guest", {}), styled()]);

  /** @param {Transfer} step */
  const take = (step) => async () => {
    try {
      await call("transfer", step);
      if (step.step === "finish") leave("moved");
    } finally {
      await screen.refresh();
    }
  };
  const cancel = button(words.cancel, take({ step: "cancel" }));
  const steps = () => {
    if (!transfer) return [note(words.keepGamesWhy), button(words.moveGames, take({ step: "begin" }), "primary")];
    const text = make("p", { className: "step", role: "status" }, transfer.text);
    if (transfer.stage === "offered") return [text, ...chatCode(transfer.code), cancel];
    return [text, buttons(button(words.moveGamesYes, take({ step: "finish", account: transfer.account }), "primary"), cancel)];
  };
  const keeping = section(words.keepGames, ...steps());
  screen.show(
    words.guestTitle,
    list([row({ icon: "👤", title: name, detail: remembered })]),
    keeping,
    !transfer && button(words.eraseGuest, () => erase(inBackups)),
  );
  // An account's request can appear under a finger. This keeps that tap off it: see settle.js.
  keeping.dataset.meaning = transfer?.stage ?? "";
}
