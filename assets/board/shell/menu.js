// The menu: the person's running games and last analyses, and their settings.

import { find, make } from "./dom.js";
import { SETTING_NAMES, settings, stored } from "./settings.js";
import { words } from "./words.js";

/** @import { Listing } from "../types.js" */

const dialog = find("menu", HTMLDialogElement);

/** @param {() => void} changed Called when a setting has changed. */
export function openMenu(changed) {
  const switches = SETTING_NAMES.map((name) => {
    const box = make("input", { type: "checkbox", role: "switch", name, checked: settings[name] });
    box.onchange = () => {
      settings[name] = box.checked;
      stored("localStorage", name, String(box.checked));
      changed();
    };
    return make("label", {}, words[name], box);
  });
  find("settings", HTMLElement).replaceChildren(...switches);
  if (!dialog.open) dialog.showModal();
}

/** @type {(listing: Listing, current: string | null, open: (code: string) => void) => void} */
export function listGames({ games, analyses }, current, open) {
  /** @type {(code: string, name: string, status: HTMLElement, terms: string) => HTMLElement} */
  const item = (code, name, status, terms) => {
    const properties = { onclick: () => open(code), ariaCurrent: code === current ? "true" : null };
    return make("li", {}, make("button", properties, make("bdi", {}, name), status, make("small", {}, terms)));
  };
  const running = games.map(({ code, opponent, terms, is_your_turn: isYours }) => {
    const status = make("em", { className: isYours ? "yours" : "" }, isYours ? words.yourTurn : words.theirTurn);
    return item(code, opponent, status, terms);
  });
  find("games", HTMLElement).replaceChildren(
    ...(running.length ? running : [make("li", {}, words.noGames)]),
    ...analyses.map(({ code, title, terms }) => item(code, title, make("em", {}, words.analysis), terms)),
  );
}
