// The parts that screens are made of.

import { explain } from "./api.js";
import { find, make, svg } from "./dom.js";
import { go } from "./router.js";
import { isMiniApp, post } from "./telegram.js";
import { variants, words } from "./words.js";

/** @import { Child } from "../types.js" */
/** @import { Place } from "./router.js" */

const TOAST_MILLISECONDS = 4000;
/** A newcomer chooses among this many games. The rest are under More. */
const FIRST_VARIANTS = 3;
let [toastTimer, groups] = [0, 0];

/** @type {(title: string | null, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) => make("section", { className: "group" }, title && make("h2", {}, title), ...children);

/** @param {string} text */
export const note = (text) => make("p", { className: "note" }, text);

/** @type {(rows: Node[], emptyText?: string) => HTMLElement} */
export function list(rows, emptyText = "") {
  if (!rows.length) return make("p", { className: "empty" }, emptyText);
  return make("ul", { className: "list" }, ...rows.map((item) => make("li", {}, item)));
}

/**
 * A line of a list. It is a button if it leads `to` a place or has an `action`.
 *
 * @param {{title: string, detail?: Child, badge?: Child, isUrgent?: boolean, icon?: Child, to?: Place, action?: () => unknown}} parts
 */
export function row({ title, detail, badge, isUrgent, icon, to, action = to && (() => go(to)) }) {
  const children = [
    icon && make("span", { className: "icon", ariaHidden: "true" }, icon),
    make("span", { className: "text" }, make("bdi", {}, title), detail && make("small", {}, detail)),
    badge && make("em", { className: isUrgent ? "urgent" : "" }, badge),
  ];
  if (!action) return make("div", { className: "item" }, ...children);
  return acting(make("button", { type: "button", className: "item" }, ...children), action);
}

/** @type {(label: string, action: () => unknown, look?: "primary" | "danger") => HTMLButtonElement} */
export const button = (label, action, look) =>
  acting(make("button", { type: "button", className: `action ${look ?? ""}` }, label), action);

/** @type {(label: string, place: Place, look?: "primary") => HTMLButtonElement} */
export const link = (label, place, look) => button(label, () => go(place), look);

/** @param {...Child} controls */
export const buttons = (...controls) => make("div", { className: "actions" }, ...controls);

/**
 * Makes a button run an action, one at a time. A refusal or a lost connection becomes a toast.
 *
 * @type {(control: HTMLButtonElement, action: () => unknown) => HTMLButtonElement}
 */
export function acting(control, action) {
  control.onclick = async () => {
    // A disabled button would lose the keyboard's focus.
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    await attempt(action);
    control.ariaBusy = null;
  };
  return control;
}

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(explain(error));
  }
}

/**
 * One choice among a few, as radio buttons.
 *
 * @type {<Value>(label: string, options: [Value, string][], value: Value, changed: (value: Value) => unknown) => HTMLFieldSetElement}
 */
export function choices(label, options, value, changed) {
  const name = `choice-${groups++}`;
  const chips = options.map(([option, text]) => {
    const onchange = () => attempt(() => changed(option));
    return make("label", {}, make("input", { type: "radio", name, checked: option === value, onchange }), make("span", {}, text));
  });
  return make("fieldset", { className: "choices" }, make("legend", {}, label), make("div", { role: "none" }, ...chips));
}

/** @type {(value: string, changed: (variant: any) => unknown) => HTMLFieldSetElement} */
export function variantPicker(value, changed) {
  const picker = choices(words.variant, variants, value, changed);
  const rest = [...picker.querySelectorAll("label")].filter((_, at) => at >= FIRST_VARIANTS && variants[at][0] !== value);
  for (const chip of rest) chip.hidden = true;
  const more = make("button", { type: "button", hidden: !rest.length }, `${words.more}…`);
  more.onclick = () => {
    for (const chip of rest) chip.hidden = false;
    rest[0].querySelector("input")?.focus();
    more.remove();
  };
  picker.lastElementChild?.append(more);
  return picker;
}

/** @type {(label: string, isOn: boolean, changed: (isOn: boolean) => unknown) => HTMLElement} */
export function toggle(label, isOn, changed) {
  const box = make("input", { type: "checkbox", role: "switch", checked: isOn });
  box.onchange = () => attempt(() => changed(box.checked));
  return make("label", { className: "toggle" }, label, box);
}

/**
 * A text box under its label. The box is the label's `control`.
 *
 * @type {(label: string, properties: Partial<HTMLInputElement>) => HTMLLabelElement}
 */
export const field = (label, properties) =>
  make("label", { className: "field" }, make("span", {}, label), make("input", { autocomplete: "off", ...properties }));

/**
 * Opens a sheet from the bottom of the screen. It is removed when it closes, as it does on any Back.
 *
 * @type {(title: string, ...children: Child[]) => HTMLDialogElement}
 */
export function sheet(title, ...children) {
  const cross = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: "M6 6l12 12M18 6L6 18" }));
  const close = make("button", { type: "button", className: "close", ariaLabel: words.close }, cross);
  const header = make("header", {}, make("h2", {}, title), close);
  const dialog = make("dialog", { className: "sheet", ariaLabel: title }, header, make("div", { className: "body" }, ...children));
  dialog.addEventListener("close", () => {
    document.body.append(find("toast", HTMLElement));
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {(question: string, yes: string, detail?: string) => Promise<boolean>} */
export function confirm(question, yes, detail) {
  const answers = buttons(
    button(words.cancel, () => dialog.close()),
    button(yes, () => dialog.close("yes"), "danger"),
  );
  const dialog = sheet(question, detail && note(detail), answers);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** @param {string} text */
export function toast(text) {
  const element = find("toast", HTMLElement);
  // All else lies under an open dialog.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), TOAST_MILLISECONDS + 30 * text.length);
}

/**
 * An address, with a button that shares it and one that copies it.
 *
 * @type {(url: string, text: string) => HTMLElement}
 */
export function shareLink(url, text) {
  const address = new URL(url, location.href).href;
  const box = make("input", { value: address, readOnly: true, ariaLabel: words.link, onfocus: () => box.select() });
  // Telegram Web's frame may lack the clipboard. The address is then left selected.
  const copy = () => navigator.clipboard.writeText(address).then(() => toast(words.copied), () => box.focus());
  const share = () => {
    const query = `url=${encodeURIComponent(address)}&text=${encodeURIComponent(text)}`;
    if (isMiniApp) post("web_app_open_tg_link", { path_full: `/share/url?${query}` });
    // It also rejects when the person closes the sheet.
    else navigator.share({ url: address, text }).catch(() => {});
  };
  const canShare = isMiniApp || "share" in navigator;
  const controls = buttons(canShare && button(words.share, share, "primary"), button(words.copyLink, copy, canShare ? undefined : "primary"));
  return make("div", { className: "share" }, box, controls);
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Adds a style sheet, once. Wait for it before showing what it styles.
 *
 * @param {URL} url
 */
export function loadStyle({ href }) {
  const load = (/** @type {(value: unknown) => void} */ done) => {
    const onerror = () => done(styles.delete(href));
    document.head.append(make("link", { rel: "stylesheet", href, onload: done, onerror }));
  };
  if (!styles.has(href)) styles.set(href, new Promise(load));
  return styles.get(href);
}
