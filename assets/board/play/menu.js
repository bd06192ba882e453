// The table's menu: the way Home, the person's running games, and their settings.

import { find } from "../shell/dom.js";
import { agenda, onAgenda } from "../shell/follow.js";
import { here } from "../shell/router.js";
import { SETTING_NAMES, change, settings } from "../shell/settings.js";
import { row, list, toggle } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { RunningGame } from "../types.js" */

/** @param {RunningGame} game */
export const gameRow = ({ code, opponent, terms, is_your_turn: isYours, has_offer: hasOffer }) =>
  row({
    title: opponent,
    detail: terms,
    badge: isYours ? words.yourTurn : hasOffer ? words.hasOffer : words.theirTurn,
    isUrgent: isYours || hasOffer,
    to: { game: code },
  });

/** @param {() => void} changed Called when a setting has changed. */
export function openMenu(changed) {
  const switches = SETTING_NAMES.map((name) =>
    toggle(words[name], settings[name], (isOn) => {
      change(name, isOn);
      changed();
    }),
  );
  find("settings", HTMLElement).replaceChildren(...switches);
  listOtherGames();
  find("menu", HTMLDialogElement).showModal();
}

function listOtherGames() {
  const others = agenda?.games.filter(({ code }) => code !== here().game) ?? [];
  find("games", HTMLElement).replaceChildren(...(others.length ? [list(others.map(gameRow))] : []));
  find("open-menu", HTMLElement).classList.toggle("marked", others.some((game) => game.is_your_turn));
}

onAgenda(listOtherGames);
