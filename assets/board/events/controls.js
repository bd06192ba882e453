// What a person can do in a tournament: as an entrant, and as its host or an admin.

import { call } from "../shell/api.js";
import { button, buttons, confirm, link, list, note, row, section, shareLink, sheet } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { downloadGames } from "../study/games-file.js";
import { planSheet } from "./plan-sheet.js";

/** @import { Child, TournamentAction, TournamentPage } from "../types.js" */

export class Controls {
  #code;
  #changed;

  /**
   * @param {string} code
   * @param {() => Promise<TournamentPage>} changed Reads the page again, and shows it.
   */
  constructor(code, changed) {
    this.#code = code;
    this.#changed = changed;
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
  first({ own }) {
    if (!own) return [];
    return [
      own.game && link(words.tourYourGame, { game: own.game }, "primary"),
      own.may_join && button(words.tourJoin, () => this.#act("join"), "primary"),
      own.may_start && button(words.tourStart, () => this.#act("start"), "primary"),
      !own.may_start && own.form && note(words.tourNeedsTwo),
    ];
  }

  /** @type {(page: TournamentPage) => Child[]} */
  invitation({ invitation, title, terms }) {
    return [invitation && section(words.tourInvite, shareLink(invitation, `${title} · ${terms}`))];
  }

  /** @type {(page: TournamentPage) => Child[]} */
  rest({ own, phase, pages, is_in_a_club: isInAClub }) {
    if (!own) return [];
    const { form } = own;
    const leave = async () => {
      if (phase === "open" || (await confirm(words.tourReallyLeave, words.tourLeave, words.tourAboutLeaving))) await this.#act("leave");
    };
    const cancel = async () => {
      if (await confirm(words.tourReallyCancel, words.tourCancelYes, words.tourAboutCancelling)) await this.#act("cancel");
    };
    const common = [pages > 0 && button(words.export, () => downloadGames(this.#code)), own.may_leave && button(words.tourLeave, leave)];
    const managing = buttons(
      form && button(words.tourChange, () => planSheet(form, false, (plan) => this.#act({ replan: plan }))),
      button(words.tourRemove, () => this.#remove()),
      button(words.tourCancel, cancel),
    );
    const isOver = phase === "finished" || phase === "cancelled";
    return [
      common.some(Boolean) && buttons(...common),
      own.may_manage ? section(words.tourManage, managing) : isInAClub && !isOver && note(words.tourForAdmins),
    ];
  }

  async #remove() {
    const { rows } = await this.#changed();
    const removable = rows.flatMap(({ name, code }) => (code ? [{ name, code }] : [])).sort((a, b) => a.name.localeCompare(b.name));
    const lines = removable.map(({ name, code }) => {
      const action = async () => {
        if (!(await confirm(`${words.tourReallyRemove} ${name}`, words.tourRemoveYes, words.tourAboutRemoving))) return;
        await this.#act({ remove: code });
        dialog.close();
      };
      return row({ title: name, action });
    });
    const dialog = sheet(words.tourRemoveWhom, list(lines, words.tourNobody));
  }
}
