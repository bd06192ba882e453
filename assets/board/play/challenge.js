// A challenge: its host shares the link and waits, and its invitee accepts or declines.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { HOME, back, go } from "../shell/router.js";
import { button, buttons, link, loadStyle, note, section, shareLink } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @type {import("../types.js").Render} */
export async function render(screen) {
  screen.onNews(() => screen.refresh());
  const code = screen.params.get("code") ?? "";
  const [shown] = await Promise.all([call("challenge", { code }), loadStyle(new URL("home.css", import.meta.url))]);
  const { is_own: isOwn, is_open: isOpen, invitation } = shown;
  /** @param {"accept" | "decline" | "cancel"} answer */
  const answer = async (answer) => {
    const game = await call("answer_challenge", { code, answer });
    if (game) go({ game }, { replace: true });
    else if (!screen.signal.aborted) back();
  };
  const answers = isOwn
    ? [button(words.cancelChallenge, () => answer("cancel"))]
    : [button(words.decline, () => answer("decline")), button(words.accept, () => answer("accept"), "primary")];
  screen.show(
    words.challenge,
    make("div", { className: "card" },
      make("h2", {}, invitation ? words.sendLink : shown.heading),
      make("p", {}, shown.terms),
      make("p", {}, shown.colour),
      make("p", { className: "note", role: "status" }, shown.status),
    ),
    invitation && section(null, shareLink(invitation.url, invitation.words), note(`${words.orCommand} ${invitation.command}`)),
    buttons(...(isOpen ? answers : [link(words.home, HOME, "primary")])),
  );
}
