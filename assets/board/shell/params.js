// A screen's own choices, kept in the address so that a reload and Back return to them.

import { remember } from "./router.js";

/** @import { Screen } from "./screen.js" */

/**
 * Puts choices in the address. Null removes one.
 *
 * @type {(screen: Screen, changes: Record<string, string | null>) => void}
 */
export function keep({ params, signal }, changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value) params.set(name, value);
    else params.delete(name);
  }
  if (!signal.aborted) remember(Object.fromEntries(params));
}

/**
 * The same, and draws the screen again.
 *
 * @type {(screen: Screen, changes: Record<string, string | null>) => Promise<void>}
 */
export function revise(screen, changes) {
  keep(screen, changes);
  return screen.refresh();
}
