// A code that the person is to send to the bot.

import { make } from "../shell/dom.js";
import { button, buttons, loadStyle, toast } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { InAChat } from "../types.js" */

export const styled = () => loadStyle(new URL("guests.css", import.meta.url));

/** @param {InAChat} code */
export function chatCode({ command, telegram }) {
  const text = make("code", { className: "command", translate: false }, command);
  const select = () => getSelection()?.selectAllChildren(text);
  // A page that is not served over https has no clipboard.
  const copy = () => navigator.clipboard?.writeText(command).then(() => toast(words.commandCopied), select) ?? select();
  const open = telegram && make("a", { className: "action", href: telegram, target: "_blank", rel: "noreferrer" }, words.openInTelegram);
  return [text, buttons(open, button(words.copyCommand, copy))];
}
