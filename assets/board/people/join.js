// An invitation's page: who invites to what, and one step to take part.

import { Failure, call, explain } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { credential, newGuestSecret, signInAsGuest } from "../shell/launch.js";
import { HOME, go } from "../shell/router.js";
import { field, note, section, shareLink, toast } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { chatCode, styled } from "./chat-code.js";

/** @import { InvitationPage, Render } from "../types.js" */

/** @param {Record<string, string | undefined>} place */
const goOn = (place) => go(/** @type {Record<string, string>} */ (place), { replace: true });

/** @type {(code: string, page: InvitationPage) => HTMLFormElement} */
function form(code, { name, longest_name: maxLength, action }) {
  const properties = { id: "guest-name", required: true, autofocus: true, maxLength, enterKeyHint: "go" };
  const label = name === null ? field(words.yourName, { ...properties, autocomplete: "given-name" }) : null;
  const box = label?.querySelector("input");
  const submit = make("button", { type: "submit", className: "action primary" }, action);
  const problem = make("p", { className: "problem", role: "alert" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.ariaBusy) return;
    [submit.ariaBusy, problem.textContent] = ["true", ""];
    try {
      const guest = box ? { name: box.value, secret: newGuestSecret() } : null;
      const place = await call("accept_invitation", { code, guest });
      if (guest) signInAsGuest(guest.secret);
      goOn(place);
    } catch (error) {
      problem.textContent = explain(error);
    }
    submit.ariaBusy = null;
  }

  const who = box ? note(words.asAGuest) : make("p", { className: "note" }, `${words.youAre} `, make("bdi", {}, name));
  return make("form", { className: "group", onsubmit }, label, submit, problem, who);
}

/**
 * An invitation is removed long before a slow game from it ends, so somebody who is signed in goes
 * Home, where their games are.
 *
 * @param {unknown} error
 */
function deadLink(error) {
  if (!credential || !(error instanceof Failure) || error.kind !== "refused") throw error;
  toast(error.message);
  return null;
}

/** @type {Render} */
export async function render(screen) {
  const code = screen.params.get("code") ?? "";
  const [page] = await Promise.all([call("invitation", { code }).catch(deadLink), styled()]);
  if (screen.signal.aborted) return;
  if (!page) return goOn(HOME);
  if (page.place) return goOn(page.place);
  if (page.is_own) screen.onNews(() => screen.refresh());
  screen.show(
    words.invitationTitle,
    make(
      "header",
      { className: "invitation" },
      make("span", { ariaHidden: "true" }, page.icon),
      make("h2", {}, page.heading),
      ...page.terms.map(note),
    ),
    page.refusal ? make("p", { className: "empty", role: "status" }, page.refusal) : form(code, page),
    page.is_own && shareLink(location.pathname + location.search, page.heading),
    page.in_a_chat && section(words.haveAnAccount, note(words.sendTheBot), ...chatCode(page.in_a_chat)),
  );
}
