// The page's words, from the bot's translation files.

import { stored } from "./settings.js";

/** @type {Record<string, string>} */
export const words = {};
/**
 * Each game's name in the protocol and its label, in the order in which they are offered.
 *
 * @type {[string, string][]}
 */
export let variants = [];

/** The language of the page before it was reloaded. */
export const spokenLast = () => stored("sessionStorage", "language");

/**
 * Says whether the language has changed.
 *
 * @param {string} locale
 */
export async function speak(locale) {
  if (locale === words.language) return false;
  const response = await fetch(new URL(`../${encodeURIComponent(locale)}.json`, import.meta.url));
  const loaded = await response.json();
  Object.assign(words, loaded);
  variants = loaded.variants;
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll("[data-word], [data-label]")) {
    const [word, label] = [element.getAttribute("data-word"), element.getAttribute("data-label")];
    if (word) element.textContent = words[word];
    if (label) element.ariaLabel = words[label];
    if (label && element instanceof HTMLButtonElement) element.title = words[label];
    if (label && element instanceof HTMLTextAreaElement) element.placeholder = words[label];
  }
  stored("sessionStorage", "language", words.language);
  return true;
}
