// The Telegram app around a Mini App: its theme, safe areas, haptics, downloads and Back button, and
// whether it has minimised the page. Outside Telegram the page follows the system's theme.

import { fragment } from "./launch.js";

/** @typedef {{postEvent: (type: string, data: string) => void}} Bridge */
/** @typedef {{minimised: (isMinimised: boolean) => void, back: () => void}} Listener */

/** The first version of the Mini App interface that can download a file. */
const DOWNLOADS_SINCE = 8;
/** The page's colours, and Telegram's names for them. */
const COLOURS = {
  page: "bg_color",
  well: "secondary_bg_color",
  ink: "text_color",
  faint: "hint_color",
  accent: "button_color",
  "on-accent": "button_text_color",
};

export const isMiniApp = fragment.has("tgWebAppData");
const root = document.documentElement;
/** @type {Listener | undefined} */
let listener;

/** @type {(eventType: string, eventData?: object) => void} */
export function post(eventType, eventData = {}) {
  const bridge = /** @type {{TelegramWebviewProxy?: Bridge}} */ (window).TelegramWebviewProxy;
  if (bridge) bridge.postEvent(eventType, JSON.stringify(eventData));
  // The server lets only Telegram's own sites frame the page, so the parent is one of them.
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * Has Telegram download a file, which a Mini App may not do by itself. False if it cannot be asked.
 *
 * @type {(url: string, name: string) => boolean}
 */
export function download(url, name) {
  const canAsk = isMiniApp && parseFloat(fragment.get("tgWebAppVersion") ?? "") >= DOWNLOADS_SINCE;
  if (canAsk) post("web_app_request_file_download", { url, file_name: name });
  return canAsk;
}

/** @param {Record<string, string | undefined>} theme */
function applyTheme(theme) {
  for (const [own, theirs] of Object.entries(COLOURS)) {
    const colour = theme[theirs];
    if (colour && /^#[\da-f]{6}$/i.test(colour)) root.style.setProperty(`--${own}`, colour);
  }
  if (!theme.bg_color) return;
  const green = parseInt(theme.bg_color.slice(3, 5), 16);
  root.dataset.scheme = green < 128 ? "dark" : "light";
  post("web_app_set_header_color", { color_key: "bg_color" });
}

/** @type {(type: string, data: any) => void} */
function receiveEvent(type, data) {
  const area = { safe_area_changed: "device", content_safe_area_changed: "app" }[type];
  if (area) {
    for (const edge of ["top", "right", "bottom", "left"]) {
      root.style.setProperty(`--${area}-${edge}`, `${Number(data[edge]) || 0}px`);
    }
  }
  if (type === "theme_changed") applyTheme(data.theme_params);
  if (type === "visibility_changed") listener?.minimised(!data.is_visible);
  if (type === "back_button_pressed") listener?.back();
}

/** @param {Listener} given */
export function start(given) {
  if (!isMiniApp) return;
  listener = given;
  Object.assign(window, { Telegram: { WebView: { receiveEvent } }, TelegramGameProxy: { receiveEvent } });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || parent === window) return;
    const { eventType, eventData } = JSON.parse(data);
    receiveEvent(eventType, eventData);
  });
  applyTheme(JSON.parse(fragment.get("tgWebAppThemeParams") ?? "{}"));
  post("iframe_ready");
  // Without this, dragging a piece downward would close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const request of ["expand", "request_theme", "request_safe_area", "request_content_safe_area", "ready"]) {
    post(`web_app_${request}`);
  }
}
