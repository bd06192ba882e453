// What a person can do in a tournament: as an entrant, and as its host or an admin.

import { reportButton } from "../people/report.js";
import { call } from "../shell/api.js";
import { downloadFile } from "../shell/files.js";
import { button, buttons, confirm, link, list, note, row, section, shareLink } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { downloadGames } from "../study/games-file.js";
import { Organiser } from "./organiser.js";

/** @import { Child, TournamentAction, TournamentPage } from "../types.js" */

export class Controls {
  #code;
  #changed;
  #organiser;

  /**
   * @param {string} code
   * @param {() => Promise<TournamentPage>} changed Reads the page again, and shows it.
   */
  constructor(code, changed) {
    this.#code = code;
    this.#changed = changed;
    this.#organiser = new Organiser(code, (action) => this.#act(action), changed);
  }

  /** @param {TournamentAction} action */
  async #act(action) {
    await call("change_tournament", { code: this.#code, action });
    await this.#changed();
  }

  /**
   * What most people came for. It stands above the boards.
   *
   * @type {(page: TournamentPage) => Child[]}
   */
  first({ own, is_paused: isPaused, team_match: match }) {
    if (!own) return [];
    return [
      own.game && link(words.tourYourGame, { game: own.game }, "primary"),
      own.may_join && button(words.tourJoin, () => this.#act("join"), "primary"),
      own.may_start && button(match ? words.teamStart : words.tourStart, () => this.#act("start"), "primary"),
      own.may_pause && button(isPaused ? words.tourResume : words.tourPause, () => this.#act({ pause: !isPaused }), isPaused ? "primary" : undefined),
      !own.may_start && own.form && !match && note(words.tourNeedsTwo),
    ];
  }

  /** @type {(page: TournamentPage) => Child[]} */
  invitation({ invitation, title, terms }) {
    return [invitation && section(words.tourInvite, shareLink(invitation, `${title} · ${terms}`))];
  }

  /** @type {(page: TournamentPage) => Child[]} */
  rest(page) {
    const { own, phase, pages, start, season } = page;
    if (!own) return [];
    const leave = async () => {
      if (phase === "open" || (await confirm(words.tourReallyLeave, words.tourLeave, words.tourAboutLeaving))) await this.#act("leave");
    };
    const isOver = phase === "finished" || phase === "cancelled";
    const common = [
      phase === "open" && start && button(words.tourCalendar, () => downloadFile("calendar", this.#code)),
      pages > 0 && button(words.export, () => downloadGames(this.#code)),
      pages > 0 && isOver && button(words.tourCsv, () => downloadFile("standings", this.#code)),
      own.may_leave && button(words.tourLeave, leave),
    ];
    return [
      season && list([row({ title: season.name, icon: "🏆", to: { screen: "season", code: season.code } })]),
      common.some(Boolean) && buttons(...common),
      this.#organiser.section(page) || (page.club_zone !== null && phase !== "cancelled" && note(words.tourForAdmins)),
      reportButton({ tournament: this.#code }),
    ];
  }
}
