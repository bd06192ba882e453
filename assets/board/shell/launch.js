// What the address says: who has opened the page, and what Telegram was asked to open.

import { stored } from "./settings.js";

/** @import { Credential } from "../types.js" */

const query = new URLSearchParams(location.search);

// The fragment holds the sign-in. It moves to the tab's storage, where a reload finds it, so that
// the address is safe to copy or to show on a stream. Where storage is refused, it has to stay.
const kept = stored("sessionStorage", "launch", location.hash);
export const fragment = new URLSearchParams((kept ?? location.hash).slice(1));
if (kept) history.replaceState(history.state, "", location.pathname + location.search);
// A second link to the same game differs only in its fragment, which does not load the page anew.
addEventListener("hashchange", () => location.reload());

const [telegram, token] = [fragment.get("tgWebAppData"), fragment.get("token")];
const launchData = new URLSearchParams(telegram ?? "");

const randomSecret = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** A personal link works only together with the secret of the first browser that opened it. */
function browserSecret() {
  const fresh = randomSecret();
  return stored("localStorage", "browser") ?? stored("localStorage", "browser", fresh) ?? fresh;
}

/** The guest's secret that this page has last signed in with. */
let guest = stored("localStorage", "guest");

/** @type {Credential | null} */
export let credential = telegram ? { telegram } : token ? { link: { token, browser: browserSecret() } } : guest ? { guest } : null;

/**
 * The secret for becoming a guest. It is stored before it is sent, so a lost reply does not lose the
 * guest. A stored one that this page has not signed in with is an earlier try's, or another tab's.
 */
export function newGuestSecret() {
  const latest = stored("localStorage", "guest");
  const secret = latest && latest !== guest ? latest : randomSecret();
  stored("localStorage", "guest", secret);
  return secret;
}

/** @param {string} secret */
export function signInAsGuest(secret) {
  guest = secret;
  credential = { guest };
}

/** Goes on signed out, and says whether the person was a guest. The secret stays stored, since guests may only be turned off. */
export function forgetGuest() {
  const wasGuest = credential !== null && "guest" in credential;
  if (wasGuest) credential = null;
  return wasGuest;
}

export const startParameter = launchData.get("start_param") ?? query.get("tgWebAppStartParam");
export const locale = fragment.get("locale") ?? navigator.language;
