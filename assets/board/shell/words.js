// The page's words, from the bot's translation files.

/** @type {Record<string, string>} */
export const words = {};

/** @param {string} locale */
export async function speak(locale) {
  if (locale === words.language) return;
  const response = await fetch(new URL(`../${encodeURIComponent(locale)}.json`, import.meta.url));
  Object.assign(words, await response.json());
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll("[data-word], [data-label]")) {
    const [word, label] = [element.getAttribute("data-word"), element.getAttribute("data-label")];
    if (word) element.textContent = words[word];
    if (label) element.ariaLabel = words[label];
    if (label && element instanceof HTMLButtonElement) element.title = words[label];
    if (label && element instanceof HTMLTextAreaElement) element.placeholder = words[label];
  }
}
