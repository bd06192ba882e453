// The lobby: the person's own seek, and those of others that they can accept.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { button, buttons, list, loadStyle, note, row, section } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { openNewGame } from "./new-game.js";

/** Other people's seeks come with no news. */
const REFRESH_MILLISECONDS = 3000;
let lastListed = "";

/** @type {import("../types.js").Render} */
export async function render(screen) {
  screen.onNews(() => screen.refresh());
  screen.refreshAfter(REFRESH_MILLISECONDS);
  const [{ own, others }] = await Promise.all([call("lobby", {}), loadStyle(new URL("home.css", import.meta.url))]);
  const choose = async () => openNewGame(await call("usual", {}), "stranger");
  const cancel = () => call("cancel_seek", {}).then(() => screen.refresh());
  /** @param {string} code */
  const accept = (code) => call("accept_seek", { code }).then((game) => go({ game })).finally(() => screen.refresh());

  const waiting = own && [
    make("div", { className: "card" },
      make("span", { className: "icon searching", ariaHidden: "true" }, "🌍"),
      make("h2", {}, words.searching),
      make("p", {}, own.terms),
      note(own.lifetime),
    ),
    buttons(button(words.changeTerms, choose), button(words.cancel, cancel)),
  ];
  const rows = others.map(({ code, name, rating, terms }) =>
    row({ title: `${name} · ${rating}`, detail: terms, badge: words.accept, isUrgent: true, action: () => accept(code) }),
  );
  const seeks = section(words.othersWaiting, list(rows, words.nobodyWaiting));
  screen.show(words.lobby, section(null, ...(waiting || [button(words.findOpponent, choose, "primary")])), seeks);
  // When the list shifts, another person's seek may lie under the finger. See settle.js.
  const listed = others.map(({ code }) => code).join();
  if (listed !== lastListed) seeks.dataset.meaning = lastListed = listed;
}
