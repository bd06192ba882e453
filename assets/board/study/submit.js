// A request made from a dialog, which stays open with the reason if it fails.

import { words } from "../shell/words.js";

/** @import { Reply } from "../types.js" */

/**
 * Gives the reply, unless the request failed.
 *
 * @type {(dialog: HTMLDialogElement, asked: Promise<Reply | null>) => Promise<Reply | null>}
 */
export async function submit(dialog, asked) {
  // Disabled while waiting, so that a second tap cannot start a second game.
  const buttons = [...dialog.querySelectorAll("button")].filter(({ className }) => className !== "close");
  for (const button of buttons) button.disabled = true;
  const reply = await asked;
  for (const button of buttons) button.disabled = false;
  const error = reply ? reply.refusal : words.tryAgain;
  dialog.querySelector("[role=alert]")?.replaceChildren(error ?? "");
  return error ? null : reply;
}
