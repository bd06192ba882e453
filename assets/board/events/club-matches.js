// A club's record in team matches, and the ways to offer and to accept one.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { button, buttons, field, list, loadStyle, note, row, section, sheet } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { boxOf } from "./date-fields.js";
import { newTournamentSheet } from "./plan-sheet.js";

/** @import { Render } from "../types.js" */

/** @param {string} club */
function acceptSheet(club) {
  const typed = field(words.teamCode, { required: true, autocomplete: "off", spellcheck: false });
  const accept = async () => {
    if (!boxOf(typed).reportValidity()) return;
    go({ screen: "tournament", code: await call("accept_match", { club, challenge: boxOf(typed).value }) });
    dialog.close();
  };
  const submit = button(words.teamAccept, accept, "primary");
  boxOf(typed).onkeydown = ({ key }) => void (key === "Enter" && submit.click());
  const dialog = sheet(words.teamAccept, typed, buttons(submit));
}

/** @type {Render} */
export async function render(screen) {
  const code = screen.params.get("code") ?? "";
  const [matches] = await Promise.all([call("club_matches", { club: code }), loadStyle(new URL("events.css", import.meta.url))]);
  const { name, zone, record, results, form } = matches;
  const lines = results.map(({ code, opponents, points: [own, other] }) => {
    const icon = own > other ? "🥇" : own === other ? "🤝" : "🥈";
    return row({ title: opponents, icon, badge: `${own}–${other}`, to: { screen: "tournament", code } });
  });
  const offer = () => form && newTournamentSheet({ ...form, plan: { ...form.plan, format: "team" } }, { code, zone });
  screen.show(
    words.teamMatches,
    section(name, make("p", { className: "team-verdict" }, record), lines.length > 0 && list(lines)),
    form && button(words.teamNew, offer, "primary"),
    form ? button(words.teamAccept, () => acceptSheet(code)) : note(words.teamForAdmins),
  );
}
