// What a tournament's host or an admin can do, each on a sheet of its own.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { button, buttons, confirm, list, note, row, section, sheet } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { boxOf, dateFields, nameField, onThisDevice } from "./date-fields.js";
import { termsSheet } from "./plan-sheet.js";

/** @import { Child, NamedCode, ShownPairing, TournamentAction, TournamentPage } from "../types.js" */

/** @type {[number, number][]} */
const RESULTS = [[2, 0], [1, 1], [0, 2], [0, 0]];

export class Organiser {
  #code;
  #act;
  #read;

  /**
   * @param {string} code
   * @param {(action: TournamentAction) => Promise<void>} act
   * @param {() => Promise<TournamentPage>} read Reads the page again.
   */
  constructor(code, act, read) {
    this.#code = code;
    this.#act = act;
    this.#read = read;
  }

  /** @type {(page: TournamentPage) => Child} */
  section(page) {
    const { own, phase, team_match: match } = page;
    if (!own?.may_amend) return false;
    const { form, may_manage: mayManage } = own;
    const endSeries = async () => (await confirm(words.tourReallyEndSeries, words.seasonEndYes)) && this.#act("end_series");
    /** @type {[unknown, string, () => unknown][]} */
    const offers = [
      [form, words.tourChange, () => form && termsSheet(form, (plan) => this.#act({ replan: plan }))],
      [phase === "open", words.tourSchedule, () => this.#schedule()],
      [mayManage, words.tourRename, () => this.#rename()],
      [mayManage && !match, words.tourEnrol, () => this.#enrol()],
      [mayManage, words.tourRemove, () => this.#remove()],
      [page.pages > 0, words.tourCorrect, () => this.#correct()],
      [!match, words.seasonChoose, () => this.#season()],
      [mayManage && page.is_weekly, words.tourEndSeries, endSeries],
      [mayManage && (!match || phase === "open"), words.tourCancel, () => this.#cancel(page.is_weekly)],
    ];
    return section(words.tourManage, list(offers.filter(([isOffered]) => isOffered).map(([, title, action]) => row({ title, action }))));
  }

  /**
   * Acts, and then closes the sheet on which that was asked for.
   *
   * @type {(action: TournamentAction, dialog: HTMLDialogElement) => Promise<void>}
   */
  async #finish(action, dialog) {
    await this.#act(action);
    dialog.close();
  }

  async #schedule() {
    const { start, club_zone: zone, is_weekly: isWeekly, team_match: match } = await this.#read();
    const fields = dateFields(zone, start ? (start.in_club ?? onThisDevice(start.at)) : undefined, match ? null : isWeekly);
    const save = () => {
      const schedule = fields.read();
      return schedule !== undefined && this.#finish({ schedule }, dialog);
    };
    const dialog = sheet(words.tourSchedule, fields.element, buttons(button(words.save, save, "primary")));
  }

  async #rename() {
    const name = nameField((await this.#read()).name ?? "");
    const save = () => this.#finish({ rename: boxOf(name).value }, dialog);
    const dialog = sheet(words.tourRename, name, buttons(button(words.save, save, "primary")));
  }

  async #enrol() {
    const people = await call("candidates", { code: this.#code });
    const lines = people.map(({ name, code }) => row({ title: name, action: () => this.#finish({ enrol: code }, dialog) }));
    const dialog = sheet(words.tourEnrol, lines.length > 0 && note(words.tourAboutEnrolling), list(lines, words.tourNobodyToEnrol));
  }

  async #remove() {
    const { rows } = await this.#read();
    const removable = rows.flatMap(({ name, code }) => (code ? [{ name, code }] : [])).sort((a, b) => a.name.localeCompare(b.name));
    const lines = removable.map(({ name, code }) => {
      const action = async () => {
        if (await confirm(`${words.tourReallyRemove} ${name}`, words.tourRemoveYes, words.tourAboutRemoving)) await this.#finish({ remove: code }, dialog);
      };
      return row({ title: name, action });
    });
    const dialog = sheet(words.tourRemoveWhom, list(lines, words.tourNobody));
  }

  async #correct() {
    const { pages, is_arena: isArena } = await this.#read();
    const body = make("div", { className: "tour-part" });
    /** @param {ShownPairing} pairing */
    const choose = ({ number, names, points }) => {
      const others = RESULTS.filter((result) => result.join() !== points?.join());
      const results = others.map((result) => button(result.join("–"), () => this.#finish({ correct: [number, result] }, dialog)));
      body.replaceChildren(make("b", {}, `${names[0]} ${points?.join("–")} ${names[1]}`), note(words.tourAboutCorrecting), buttons(...results));
    };
    /** @param {number} page */
    const turnTo = async (page) => {
      const scored = (await call("pairings", { code: this.#code, page })).filter(({ names, points }) => points && names.length > 1);
      const lines = scored.map((one) => row({ title: one.names.join(" – "), badge: one.points?.join("–"), action: () => choose(one) }));
      const steps = [page > 1 && button(words.tourEarlier, () => turnTo(page - 1)), page < pages && button(words.tourLater, () => turnTo(page + 1))];
      body.replaceChildren(section(`${isArena ? words.tourPage : words.tourRound} ${page}`, list(lines, words.tourNoResults)), buttons(...steps));
    };
    await turnTo(pages);
    const dialog = sheet(words.tourCorrect, body);
  }

  async #season() {
    const [seasons, page] = await Promise.all([call("season_choices", { code: this.#code }), this.#read()]);
    /** @type {(season: NamedCode | null) => HTMLElement} */
    const line = (season) => {
      const action = () => this.#finish({ season: season?.code ?? null }, dialog);
      return row({ title: season?.name ?? words.seasonNone, badge: season?.code === page.season?.code && "✓", action });
    };
    const name = nameField(page.name ?? "", words.seasonName);
    const begin = button(words.seasonNew, () => this.#finish({ new_season: boxOf(name).value }, dialog));
    const dialog = sheet(words.seasonChoose, note(words.seasonAbout), list([...seasons, null].map(line)), name, buttons(begin));
  }

  /** @param {boolean} isWeekly */
  async #cancel(isWeekly) {
    if (!isWeekly) {
      if (await confirm(words.tourReallyCancel, words.tourCancelYes, words.tourAboutCancelling)) await this.#act("cancel");
      return;
    }
    const thisWeek = button(words.tourCancelThisWeek, () => this.#finish("cancel", dialog), "danger");
    const forGood = button(words.tourCancelSeries, () => this.#finish("cancel_series", dialog), "danger");
    const dialog = sheet(words.tourReallyCancel, note(words.tourAboutCancelling), thisWeek, forGood);
  }
}
