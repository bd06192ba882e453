// What the person has turned off, kept in their browser.

export const settings = {
  sound: true,
  haptics: true,
  premoves: true,
  marks: true,
  coordinates: true,
  animation: !matchMedia("(prefers-reduced-motion: reduce)").matches,
};

/**
 * Reads a stored value, after writing it if one is given. A browser may refuse storage to a page in
 * a frame. The result is then null, and the page works without it.
 *
 * @type {(storage: "localStorage" | "sessionStorage", key: string, value?: string | null) => string | null}
 */
export function stored(storage, key, value) {
  try {
    if (value) window[storage].setItem(`board.${key}`, value);
    return window[storage].getItem(`board.${key}`);
  } catch {
    return null;
  }
}

export const SETTING_NAMES = /** @type {(keyof typeof settings)[]} */ (Object.keys(settings));

for (const name of SETTING_NAMES) {
  const value = stored("localStorage", name);
  if (value) settings[name] = value === "true";
}

/** @type {(name: keyof typeof settings, isOn: boolean) => void} */
export function change(name, isOn) {
  settings[name] = isOn;
  stored("localStorage", name, String(isOn));
}
