// The app: it joins the address and the socket to what is open, the table or a screen.

import { chime } from "./board/feedback.js";
import { takeNewLines } from "./play/talk.js";
import { ROUTES } from "./routes.js";
import { Failure } from "./shell/api.js";
import { Connection } from "./shell/connection.js";
import { find } from "./shell/dom.js";
import * as follow from "./shell/follow.js";
import { credential, forgetGuest, locale } from "./shell/launch.js";
import * as router from "./shell/router.js";
import { Screen } from "./shell/screen.js";
import { guardControls } from "./shell/settle.js";
import * as telegram from "./shell/telegram.js";
import { speak, spokenLast, words } from "./shell/words.js";
import { Table } from "./table.js";

/** @import { Place } from "./shell/router.js" */
/** @import { ServerEvent } from "./types.js" */

/**
 * None while the table is open.
 *
 * @type {Screen | null}
 */
let screen = null;
let visits = 0;

const connection = new Connection({
  received,
  lost(trouble) {
    if (trouble === "expired" && forgetGuest()) show(router.here());
    else if (!screen) table.lost(trouble);
    else if (trouble === "expired" || trouble === "notFound") screen.fail(new Failure(trouble));
    else find("offline", HTMLElement).textContent = words[trouble];
  },
});
const table = new Table(connection);

/** @param {Place} place */
function show(place) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  screen?.close();
  table.close();
  document.body.dataset.place = place.game ? "table" : place.screen === "home" ? "home" : "screen";
  // The second half of a double tap must not land on the new screen. See settle.js.
  if (visits++) find("screen", HTMLElement).dataset.meaning = String(visits);
  find("offline", HTMLElement).textContent = "";
  telegram.post("web_app_setup_back_button", { is_visible: place.screen !== "home" });
  if (place.game) table.open();
  if (place.game) connection.open(place.game);
  else connection.idle(Boolean(credential));
  screen = place.game ? null : new Screen(place, Object.hasOwn(ROUTES, place.screen) ? ROUTES[place.screen] : undefined, connection);
  follow.arrived();
}

/** @param {ServerEvent} event */
async function received(event) {
  if (event.type === "welcome") {
    if (await speak(event.language)) screen?.refresh();
    document.body.classList.toggle("anonymous", !event.is_signed_in);
    document.body.dataset.theme = find("board", HTMLElement).dataset.theme = event.theme;
    find("offline", HTMLElement).textContent = "";
  }
  // A socket that has just connected may have missed any news.
  if (event.type === "news" || (event.type === "welcome" && event.is_signed_in)) {
    follow.refresh();
    takeNewLines();
    screen?.hadNews();
  }
  await (screen ?? table).received(event);
}

function back() {
  const dialog = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
  if (dialog) dialog.close();
  else router.back();
}

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const dialog = target.closest("dialog");
  // A slip of the finger must not throw away a comment.
  if (target === dialog ? dialog.id !== "note" : target.closest(".close")) dialog?.close();
  if (target.closest("[data-home]")) router.go(router.HOME);
});
find("back", HTMLElement).onclick = back;

guardControls();
telegram.start({ minimised: (isMinimised) => connection.minimise(isMinimised), back });
follow.start(() => chime("offer"));
follow.onAgenda(() => (connection.hasChat = follow.agenda?.has_chat ?? true));
document.body.classList.toggle("anonymous", !credential);
// If this fails, it is tried again once the socket is open.
await speak(spokenLast() ?? locale).catch(reportError);
router.start(show);
