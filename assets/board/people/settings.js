// A person's settings, those whom they have blocked, and their account.

import { diagram, loadDiagramStyle } from "../board/diagram.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { SETTING_NAMES, change, settings } from "../shell/settings.js";
import { button, choices, confirm, link, list, loadStyle, note, row, section, toggle, variantPicker } from "../shell/ui.js";
import { speak, words } from "../shell/words.js";

/** @import { Screen } from "../shell/screen.js" */
/** @import { ChangeSetting, Render, SettingsPage } from "../types.js" */

/**
 * Ends the visit. The socket is about to be closed, and its complaint must not replace these words.
 *
 * @type {(screen: Screen, text: string) => void}
 */
function farewell(screen, text) {
  screen.show(words.name, make("p", { className: "state", role: "alert" }, text));
  screen.close();
  document.body.classList.add("anonymous");
}

/** @type {(screen: Screen, page: SettingsPage) => HTMLElement} */
function account(screen, { is_guest: isGuest, erasure }) {
  // A guest's own page joins their games to an account, or erases them.
  if (isGuest) return section(words.settingsAccount, link(words.settingsGuest, { screen: "guest" }));
  const signOut = async () => {
    if (!(await confirm(words.settingsReallySignOut, words.settingsSignOutYes, words.settingsAboutSigningOut))) return;
    await call("sign_out_everywhere", {});
    farewell(screen, words.settingsSignedOut);
  };
  const forget = async () => {
    if (!(await confirm(words.settingsReallyErase, words.settingsEraseYes, erasure))) return;
    await call("forget", {});
    farewell(screen, words.settingsErased);
  };
  const erase = button(words.settingsErase, forget);
  erase.classList.add("erase");
  return section(words.settingsAccount, button(words.settingsSignOut, signOut), erase);
}

/** @type {(screen: Screen, page: SettingsPage) => HTMLElement} */
function blockList(screen, { blocked }) {
  const rows = blocked.map(({ code, name, is_only_muted: isMuted }) => {
    const label = isMuted ? words.settingsUnmute : words.settingsUnblock;
    const lift = button(label, () => call("unblock", { code }).then(() => screen.refresh()));
    lift.ariaLabel = `${label}: ${name}`;
    const line = row({ title: name, detail: isMuted ? words.settingsIsMuted : words.settingsIsBlocked });
    line.append(lift);
    return line;
  });
  return section(words.settingsBlocked, list(rows, words.settingsNobodyBlocked));
}

/** @type {Render} */
export async function render(screen) {
  const [page] = await Promise.all([call("settings", {}), loadDiagramStyle(), loadStyle(new URL("settings.css", import.meta.url))]);
  await speak(page.spoken);
  document.body.dataset.theme = page.theme;
  // Drawing it again also puts back a choice that could not be saved.
  const save = (/** @type {ChangeSetting} */ setting) => call("change_setting", setting).finally(() => screen.refresh());

  const themes = choices(words.settingsTheme, page.themes, page.theme, (theme) => save({ theme }));
  themes.classList.add("themes");
  themes.querySelectorAll("label > span").forEach((chip, index) => {
    const sample = diagram(page.sample, "white");
    sample.dataset.theme = page.themes[index][0];
    chip.prepend(sample);
  });
  const switches = SETTING_NAMES.map((name) => toggle(words[name], settings[name], (isOn) => change(name, isOn)));
  /** @type {[string | null, string][][]} */
  const [languages, clocks] = [
    [[null, words.settingsAutomatic], ...page.languages],
    [[null, words.settingsNoClock], ...page.clocks],
  ];
  screen.show(
    words.settingsTitle,
    choices(words.settingsLanguage, languages, page.language, (language) => save({ language })),
    themes,
    section(words.settingsOnThisDevice, make("div", {}, ...switches)),
    make("h2", { className: "settings-part" }, words.settingsUsual),
    variantPicker(page.variant, (variant) => save({ variant })),
    choices(words.tourClock, clocks, page.clock, (clock) => save({ clock })),
    choices(words.settingsColour, page.colours, page.colour, (colour) => save({ colour })),
    choices(words.settingsLevel, page.levels, page.level, (level) => save({ level })),
    note(words.settingsAboutUsual),
    blockList(screen, page),
    account(screen, page),
  );
}
