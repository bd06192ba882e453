// What a team match shows on a tournament's page: the score, the line-ups and the boards.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { button, buttons, list, note, row, section, toast } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Child, MatchPart, ShownTeam, TeamAction, TournamentPage } from "../types.js" */

export class Teams {
  #code;
  #changed;

  /**
   * @param {string} code
   * @param {() => Promise<unknown>} changed Reads the page again, and shows it.
   */
  constructor(code, changed) {
    this.#code = code;
    this.#changed = changed;
  }

  /** @type {(side: ShownTeam, action: TeamAction) => Promise<void>} */
  async #act({ team }, action) {
    await call("change_team", { code: this.#code, team, action });
    await this.#changed();
  }

  /**
   * The two clubs and their score, with the ways to enter and to pass the challenge on.
   *
   * @type {(match: MatchPart) => Child[]}
   */
  head({ teams, boards, challenge, verdict }) {
    const [home, away] = teams;
    const score = make("b", {}, boards.length ? `${home.points}–${away.points}` : "–");
    const opponents = away ? make("bdi", {}, away.name) : make("small", {}, words.teamAwaited);
    return [
      make("p", { className: "team-score" }, make("bdi", {}, home.name), score, opponents),
      verdict && make("p", { className: "team-verdict" }, verdict),
      ...teams.map((side) => side.join && button(side.join, () => this.#act(side, "join"), "primary")),
      challenge && passOn(challenge),
    ];
  }

  /** @type {(match: MatchPart) => Child[]} */
  lineups({ teams }) {
    const boards = teams.length > 1 ? Math.min(...teams.map(({ lineup }) => lineup.length)) : Infinity;
    const sections = teams.map((side) => {
      const lines = side.lineup.map(({ name, code, is_own: isOwn, is_placed: isPlaced }, index) => {
        const marks = [isOwn && words.tourYou, index >= boards && words.teamReserve, isPlaced && "📌"];
        const action = code && !isPlaced ? () => this.#act(side, { place: code }) : undefined;
        return row({ title: `${index + 1}. ${name}`, badge: marks.filter(Boolean).join(" · "), action });
      });
      const mayOrder = side.may_set_boards && lines.length > 1;
      return section(
        side.name,
        note(`${side.captain} · ${side.record}`),
        list(lines, words.teamNobody),
        mayOrder && note(words.teamHowToOrder),
        mayOrder && side.lineup[0].is_placed && buttons(button(words.teamByRating, () => this.#act(side, "by_rating"))),
      );
    });
    return [...sections, note(words.teamRule)];
  }
}

/** @param {string} command */
function passOn(command) {
  const box = make("input", { value: command, readOnly: true, ariaLabel: words.teamCode, onfocus: () => box.select() });
  // Where there is no clipboard, the text is left selected.
  const copy = () => navigator.clipboard.writeText(command).then(() => toast(words.copied), () => box.focus());
  return section(null, note(words.teamPassOn), make("div", { className: "share" }, box, buttons(button(words.teamCopy, copy))));
}

/** @type {(match: MatchPart, corrections: TournamentPage["corrections"]) => Child[]} */
export function results({ boards }, corrections) {
  const lines = boards.map(({ names, points, game, home_side: side, is_played: isPlayed, is_own: isOwn }, index) => {
    const score = points ? points.join("–") + (isPlayed ? "" : "*") : game ? words.tourPlaying : "…";
    const home = make("bdi", {}, `${index + 1}. ${side === "white" ? "⚪\uFE0F" : "⚫\uFE0F"} ${names[0]}`);
    const parts = [home, make("b", { className: points ? "" : "running" }, score), make("bdi", {}, names[1])];
    const className = `item tour-pairing${isOwn ? " own" : ""}`;
    return game ? make("button", { type: "button", className, onclick: () => go({ game }) }, ...parts) : make("div", { className }, ...parts);
  });
  return [list(lines), boards.some((board) => !board.is_played) && note(words.tourUnplayed), ...corrections.map(note)];
}
