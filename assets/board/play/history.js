// A person's finished games, with a search by opponent, variant and result.

import { diagram, loadDiagramStyle } from "../board/diagram.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { revise } from "../shell/params.js";
import { HOME, here } from "../shell/router.js";
import { attempt, button, buttons, field, link, list, row } from "../shell/ui.js";
import { variants, words } from "../shell/words.js";
import { downloadGames } from "../study/games-file.js";
import { loadRecordStyle, opponentNames, opponentRow } from "./records.js";

/** @import { Screen } from "../shell/screen.js" */
/** @import { OwnResult, PastGame, Render } from "../types.js" */

/** The search waits this long after a key for the next. */
const TYPING_MILLISECONDS = 200;

/** @param {PastGame} game */
function gameRow({ code, opponent, terms, length, result, change, began, side, diagram: position }) {
  const isThisYear = new Date(began).getFullYear() === new Date().getFullYear();
  const date = new Date(began).toLocaleDateString(words.language, { day: "numeric", month: "short", year: isThisYear ? undefined : "numeric" });
  const verdict = { won: words.historyWon, drawn: words.historyDrawn, lost: words.historyLost }[result];
  const gain = change === null ? "" : ` ${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  const outcome = make("span", {}, make("b", { className: result }, verdict + gain), ` · ${date}`);
  const detail = make("span", { className: "past-game" }, outcome, make("span", {}, `${terms} · ${length.replace(" ", "\u00a0")}`));
  return row({ title: opponent, detail, icon: diagram(position, side), to: { game: code } });
}

/** @type {(screen: Screen, name: string, label: string, options: [string, string][]) => HTMLElement} */
function filter(screen, name, label, options) {
  const chosen = screen.params.get(name) ?? "";
  const items = options.map(([value, text]) => make("option", { value, selected: value === chosen }, text));
  const select = make("select", { ariaLabel: label, onchange: () => revise(screen, { [name]: select.value, before: null }) }, ...items);
  return select;
}

/** @param {Screen} screen */
function opponentSearch(screen) {
  const found = make("div", { className: "found", ariaLive: "polite" });
  const search = field(words.opponent, { type: "search", placeholder: words.historySearch, maxLength: 100 });
  const box = /** @type {HTMLInputElement} */ (search.control);
  search.firstElementChild?.classList.add("unseen");
  const find = async () => {
    const text = box.value.trim();
    const opponents = text ? await call("opponents", { text }) : [];
    if (text !== box.value.trim()) return;
    const rows = opponents.map((one) => opponentRow(one, (opponent) => revise(screen, { opponent, before: null })));
    found.replaceChildren(text && list(rows, words.historyNobody));
  };
  let typing = 0;
  box.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => attempt(find), TYPING_MILLISECONDS);
  };
  box.onkeydown = ({ key }) => void (key === "Enter" && found.querySelector("button")?.click());
  return make("div", {}, search, found);
}

/** @type {Render} */
export async function render(screen) {
  const [opponent, variant, asked, before] = ["opponent", "variant", "result", "before"].map((name) => screen.params.get(name));
  const result = /** @type {OwnResult | null} */ (asked);
  const [{ games, next }] = await Promise.all([call("history", { opponent, variant, result, before }), loadDiagramStyle(), loadRecordStyle()]);
  if (!games.length && !(opponent || variant || result || before)) {
    screen.onNews(() => screen.refresh());
    screen.show(words.historyTitle, list([], words.historyNone), link(words.historyPlay, HOME, "primary"));
    return;
  }
  const name = games.at(0)?.opponent ?? opponentNames.get(opponent ?? "") ?? words.opponent;
  const anybody = Object.assign(button(`${name} ✕`, () => revise(screen, { opponent: null, before: null })), {
    ariaLabel: `${name}. ${words.historyAnybody}`,
  });
  /** @type {[string, string][]} */
  const results = [
    ["", words.historyAnyResult],
    ["won", words.historyWins],
    ["drawn", words.historyDraws],
    ["lost", words.historyLosses],
  ];
  const filters = make(
    "div",
    { className: "filters", role: "search" },
    opponent ? anybody : opponentSearch(screen),
    filter(screen, "variant", words.variant, [["", words.historyAnyVariant], ...variants]),
    filter(screen, "result", words.historyResult, results),
  );
  screen.show(
    words.historyTitle,
    filters,
    list(games.map(gameRow), words.historyNoneFit),
    buttons(next && link(words.historyOlder, { ...here(), before: next }), button(words.historyExport, () => downloadGames(null))),
  );
}
