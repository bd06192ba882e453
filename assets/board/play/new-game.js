// The sheet on which the terms of a new game are chosen.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { stored } from "../shell/settings.js";
import { button, choices, field, sheet, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { ChosenTerms, Usual } from "../types.js" */
/** @typedef {"bot" | "friend" | "stranger"} Opponent */
/** @typedef {ChosenTerms["clock"]} Clock */

/** Strangers meet only on the same terms, so all of them begin from this clock. */
const STRANGERS_CLOCK = "5+3";
const OTHER_CLOCK = "other";
const MATCH_LENGTHS = [1, 2, 4, 6];

/** @type {(terms: ChosenTerms, level: number) => Promise<void>} */
export async function playBot(terms, level) {
  go({ game: await call("play_bot", { terms, level }) });
}

/**
 * The terms last chosen in this browser against such an opponent, or else the usual ones.
 *
 * @type {(usual: ChosenTerms, opponent: Opponent) => ChosenTerms}
 */
function firstTerms(usual, opponent) {
  const clock = opponent === "stranger" ? (usual.clock ?? STRANGERS_CLOCK) : usual.clock;
  const colour = usual.colour === "first" && opponent === "friend" ? "random" : usual.colour;
  return { ...usual, clock, colour, ...JSON.parse(stored("localStorage", `terms.${opponent}`) ?? "{}"), variant: usual.variant };
}

/** @type {(usual: Usual, first: Opponent, isGuest?: boolean) => void} */
export function openNewGame(usual, first, isGuest = false) {
  let [opponent, terms, level, games] = [first, firstTerms(usual.terms, first), usual.level, 1];
  const details = make("div", { className: "terms" });

  const start = async () => {
    if (opponent === "bot") await playBot(terms, level);
    else if (opponent === "friend") {
      go({ screen: "challenge", code: await call("issue_challenge", { terms, games: games > 1 ? games : null }) });
    } else {
      const game = await call("seek", { terms });
      go(game ? { game } : { screen: "lobby" });
    }
    stored("localStorage", `terms.${opponent}`, JSON.stringify(terms));
  };
  const submit = button("", start, "primary");

  const draw = () => {
    const colours = /** @type {const} */ (["first", "white", "black", "random"]);
    const colourNames = [words.moveFirst, words.white, words.black, words.random];
    const parts = [
      opponent === "bot" && levelPicker(usual.levels, level, (chosen) => (level = chosen)),
      variantPicker(terms.variant, (variant) => (terms.variant = variant)),
      clockPicker(usual.clocks, terms.clock, (clock) => (terms.clock = clock)),
      opponent !== "stranger" &&
        choices(words.colour, colours.map((colour, at) => [colour, colourNames[at]]), terms.colour, (colour) => (terms.colour = colour)),
      !isGuest && choices(words.stakes, [[false, words.rated], [true, words.casual]], terms.is_casual, (is) => (terms.is_casual = is)),
      opponent === "friend" && choices(words.matchGames, MATCH_LENGTHS.map((count) => [count, String(count)]), games, (count) => (games = count)),
    ];
    details.replaceChildren(...parts.filter((part) => part !== false));
    submit.textContent = { bot: words.startGame, friend: words.makeLink, stranger: words.findOpponent }[opponent];
  };
  /** @type {[Opponent, string][]} */
  const opponents = [["bot", words.theBot], ["friend", words.aFriend], ["stranger", words.anybody]];
  const picker = choices(words.opponent, opponents, opponent, (chosen) => {
    [opponent, terms] = [chosen, firstTerms({ ...usual.terms, variant: terms.variant }, chosen)];
    draw();
  });
  draw();
  sheet(words.newGame, !isGuest && picker, details).append(make("div", { className: "actions submit" }, submit));
}

/** @type {(levels: Usual["levels"], value: number, changed: (level: number) => void) => HTMLElement} */
function levelPicker(levels, value, changed) {
  const caption = make("p", { className: "note" });
  /** @param {number} level */
  const choose = (level) => {
    const { name, rank } = levels[level - 1];
    caption.textContent = `${name} · ${rank}`;
    changed(level);
  };
  const picker = choices(words.level, levels.map(({ level, face }) => [level, face]), value, choose);
  picker.querySelectorAll("input").forEach((input, at) => (input.ariaLabel = `${levels[at].name}, ${levels[at].rank}`));
  picker.classList.add("faces");
  picker.append(caption);
  choose(value);
  return picker;
}

/** @type {(offered: [string, string][], value: Clock, changed: (clock: Clock) => void) => HTMLElement} */
function clockPicker(offered, value, changed) {
  const isOther = value !== null && !offered.some(([clock]) => clock === value);
  const [minutes, increment] = (isOther ? value : "20+0").split("+");
  const fields = [
    field(words.minutes, { inputMode: "numeric", maxLength: 3, value: minutes }),
    field(words.increment, { inputMode: "numeric", maxLength: 3, value: increment }),
  ];
  const typed = () => fields.map((box) => /** @type {HTMLInputElement} */ (box.control).value.trim()).join("+");
  const own = make("div", { className: "own-clock", hidden: !isOther, oninput: () => changed(typed()) }, ...fields);

  /** @type {[Clock, string][]} */
  const options = [[null, words.noClock], ...offered, [OTHER_CLOCK, words.otherClock]];
  const picker = choices(words.clock, options, isOther ? OTHER_CLOCK : value, (clock) => {
    own.hidden = clock !== OTHER_CLOCK;
    changed(own.hidden ? clock : typed());
  });
  picker.append(own);
  return picker;
}
