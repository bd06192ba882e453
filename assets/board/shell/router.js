// Where the person is. A place is the address's query, so Back, a reload and a link all lead to it.

import { find } from "./dom.js";
import { startParameter } from "./launch.js";

/** @typedef {Record<string, string>} Place Either `{game}`, or `{screen}` with that screen's parameters. */

export const HOME = { screen: "home" };

/** @type {(place: Place) => void} */
let arrived = () => {};

/** @returns {Place} */
export const here = () => Object.fromEntries(new URLSearchParams(location.search));

/** How many of the app's own places lie behind this one. */
const depth = () => Number(history.state?.depth ?? 0);

/** How far this place had been scrolled when the person went on from it. Back returns there. */
export const scrolled = () => Number(history.state?.top ?? 0);

/** @param {Place} place */
const address = (place) => `?${new URLSearchParams(place)}${location.hash}`;

/**
 * Changes the address, but not what is shown: for a screen's own search box or tabs.
 *
 * @param {Place} place
 */
export function remember(place) {
  history.replaceState({ depth: depth() }, "", address(place));
}

/** @type {(place: Place, how?: {replace?: boolean}) => void} */
export function go(place, { replace = false } = {}) {
  if (replace || address(place) === address(here())) remember(place);
  else {
    history.replaceState({ depth: depth(), top: find("content", HTMLElement).scrollTop }, "");
    history.pushState({ depth: depth() + 1 }, "", address(place));
  }
  arrived(place);
}

/** From the first place that was opened, it leads to Home. */
export function back() {
  if (depth()) history.back();
  else go(HOME, { replace: true });
}

/** Telegram's start parameter is a board's code, which is hexadecimal, or a screen's name and a code: `join-CODE`. */
function firstPlace() {
  const place = here();
  if (place.game || place.screen) return place;
  if (!startParameter) return HOME;
  const [, screen, code] = startParameter.match(/^([a-z]*[g-z][a-z]*)-(.*)/) ?? [];
  return screen ? { screen, code } : { game: startParameter };
}

/** @param {(place: Place) => void} onArrival */
export function start(onArrival) {
  arrived = onArrival;
  addEventListener("popstate", () => arrived(firstPlace()));
  go(firstPlace(), { replace: true });
}
