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

/** A personal link works only together with the secret of the first browser that opened it. */
function browserSecret() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return stored("localStorage", "browser") ?? stored("localStorage", "browser", fresh) ?? fresh;
}

/** @type {Credential | null} */
export const credential = telegram ? { telegram } : token ? { link: { token, browser: browserSecret() } } : null;
export const startParameter = launchData.get("start_param") ?? query.get("tgWebAppStartParam");
export const locale = fragment.get("locale") ?? navigator.language;
