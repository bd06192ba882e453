// A tournament's page. It follows the socket, and redraws only the parts that have changed.

import { loadDiagramStyle } from "../board/diagram.js";
import { call, explain } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { keep } from "../shell/params.js";
import { button, choices, list, loadStyle, note, section } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { Boards } from "./boards.js";
import { Controls } from "./controls.js";
import { entrants, pairingList, standings } from "./standings.js";
import { Teams, results } from "./teams.js";
import { tick, timer } from "./timer.js";

/** @import { Screen } from "../shell/screen.js" */
/** @import { Child, Render, TournamentEvent, TournamentPage } from "../types.js" */

const TICK_MILLISECONDS = 250;
/** In a large arena the table changes every second, and the pairings are asked for less often. */
const PAIRINGS_MILLISECONDS = 3000;

/** A part of the page. It keeps its elements, and so the focus, while what it shows is the same. */
class Part {
  element = make("div", { className: "tour-part" });
  #shown = "";

  /** @type {(basis: unknown, draw: () => Child[]) => void} */
  show(basis, draw) {
    const text = JSON.stringify([words.language, basis]);
    if (text === this.#shown) return;
    this.#shown = text;
    const controls = () => [...this.element.querySelectorAll("button")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    this.element.replaceChildren(...draw().filter((child) => child instanceof Node));
    if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
  }
}

class Page {
  #parts = { head: new Part(), score: new Part(), first: new Part(), invitation: new Part(), tabs: new Part(), body: new Part(), rest: new Part() };
  #status = make("p", { className: "tour-status", role: "status" });
  #pairings = new Part();
  #boards = new Boards();
  /** @type {TournamentPage | null} */
  #page = null;
  #pairingsTimer = 0;
  #screen;
  #code;
  #controls;
  #teams;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#code = screen.params.get("code") ?? "";
    this.#controls = new Controls(this.#code, () => this.#read());
    this.#teams = new Teams(this.#code, () => this.#read());
    const ticking = setInterval(tick, TICK_MILLISECONDS);
    screen.signal.addEventListener("abort", () => {
      clearInterval(ticking);
      clearTimeout(this.#pairingsTimer);
    });
  }

  async render() {
    await Promise.all([this.#read(), loadDiagramStyle(), loadStyle(new URL("events.css", import.meta.url))]);
    this.#show();
    this.#screen.watch(this.#code, (event) => this.#received(event));
  }

  async #read() {
    const page = await call("tournament", { code: this.#code });
    this.#take(page);
    return page;
  }

  /** @param {TournamentEvent} event */
  #received(event) {
    if (event.type === "tournament") this.#take(event);
    if (event.type !== "boards") return;
    this.#boards.update(event);
    this.#drawBody();
  }

  /** @param {TournamentPage} page */
  #take(page) {
    const old = this.#page;
    if (old && page.version < old.version) return;
    this.#page = page;
    const { head, score, first, invitation, rest } = this.#parts;
    const { phase, terms, progress, countdown, remarks, own, pages } = page;
    head.show([terms, progress, countdown, remarks], () => [
      make("p", { className: `tour-progress ${phase}` }, progress, countdown !== null && timer(countdown, true)),
      make("p", {}, terms),
      ...remarks.map(note),
    ]);
    if (this.#status.textContent !== (own?.status ?? "")) this.#status.textContent = own?.status ?? "";
    score.show(page.team_match, () => (page.team_match ? this.#teams.head(page.team_match) : []));
    const rights = { ...own, row: null, status: null };
    first.show([rights, page.is_paused], () => this.#controls.first(page));
    invitation.show([page.invitation, terms], () => this.#controls.invitation(page));
    rest.show([rights, phase, pages > 0, page.start, page.season, page.is_weekly], () => this.#controls.rest(page));
    this.#drawBody();
    if (old && (old.title !== page.title || old.phase !== phase)) this.#show();
    if (this.#tab !== "rounds" || old?.version === page.version) return;
    if (old?.pages === pages) this.#pairingsTimer ||= setTimeout(() => this.#readPairings(), PAIRINGS_MILLISECONDS);
    else this.#readPairings();
  }

  #show() {
    if (!this.#page) return;
    const { head, score, first, invitation, tabs, body, rest } = this.#parts;
    head.element.classList.add("tour-head");
    // Until it starts, gathering players matters most.
    const middle = this.#page.phase === "open" ? [invitation, body] : [tabs, body, invitation];
    this.#screen.show(this.#page.title, head.element, this.#status, ...[score, first, ...middle, rest].map((part) => part.element));
  }

  /** The boards are there only while it runs. */
  get #tab() {
    const [asked, isRunning] = [this.#screen.params.get("tab"), this.#page?.phase === "running"];
    return asked === "rounds" || asked === "table" ? asked : isRunning ? "boards" : "table";
  }

  #drawBody() {
    const [page, tab, boards, { tabs, body }] = [this.#page, this.#tab, this.#boards, this.#parts];
    if (!page) return;
    const match = page.team_match;
    const hasBegun = page.phase === "running" || page.pages > 0;
    tabs.show([page.phase, hasBegun], () => {
      /** @type {[string, string][]} */
      const options = [
        ["boards", words.tourBoards],
        ["table", match ? words.teamResults : words.tourStandings],
      ];
      if (!match) options.push(["rounds", page.is_arena ? words.tourGames : words.tourRounds]);
      const picker = choices(words.tourShow, options.slice(page.phase === "running" ? 0 : 1), tab, (chosen) => this.#turnTo({ tab: chosen }));
      picker.firstElementChild?.classList.add("unseen");
      return [hasBegun && (!match || page.phase === "running") && picker];
    });
    if (match && !hasBegun) body.show(match, () => (page.phase === "open" ? this.#teams.lineups(match) : []));
    else if (match && tab !== "boards") body.show([match, page.corrections], () => results(match, page.corrections));
    else if (!hasBegun) body.show([page.rows, page.own?.row], () => [section(`${words.tourPlayers}: ${page.rows.length}`, entrants(page))]);
    else if (tab === "table") body.show([tab, page.rows, page.corrections], () => standings(page));
    else if (tab === "rounds") body.show([tab, this.#round, page.pages], () => [this.#pager(page), this.#pairings.element]);
    else {
      const idle = boards.isKnown ? words.tourNoBoards : words.loading;
      body.show([tab, boards.isEmpty, idle], () => [boards.isEmpty ? list([], idle) : boards.element]);
    }
  }

  /** With none chosen, it follows the latest. */
  get #round() {
    const [asked, last] = [Math.floor(Number(this.#screen.params.get("round"))), this.#page?.pages ?? 0];
    return asked >= 1 && asked <= last ? asked : last;
  }

  /** @param {TournamentPage} page */
  #pager({ pages, is_arena: isArena }) {
    const round = this.#round;
    /** @type {(sign: string, label: string, to: number) => HTMLElement} */
    const step = (sign, label, to) => {
      const control = button(sign, () => this.#turnTo({ round: to < pages ? String(to) : null }));
      return Object.assign(control, { ariaLabel: label, disabled: to < 1 || to > pages });
    };
    const name = make("b", {}, `${isArena ? words.tourPage : words.tourRound} ${round} / ${pages}`);
    const pager = make("div", { className: "tour-pager" }, step("‹", words.tourEarlier, round - 1), name, step("›", words.tourLater, round + 1));
    pager.toggleAttribute("data-repeats");
    return pages > 1 && pager;
  }

  /** @param {Record<string, string | null>} changes */
  async #turnTo(changes) {
    keep(this.#screen, changes);
    this.#drawBody();
    if (this.#tab === "rounds") await this.#readPairings();
  }

  async #readPairings() {
    clearTimeout(this.#pairingsTimer);
    this.#pairingsTimer = 0;
    const page = this.#round;
    try {
      const pairings = await call("pairings", { code: this.#code, page });
      if (page === this.#round) this.#pairings.show(pairings, () => pairingList(pairings));
    } catch (error) {
      const text = explain(error);
      this.#pairings.show(text, () => [list([], text), button(words.again, () => this.#readPairings())]);
    }
  }
}

/** @type {WeakMap<Screen, Page>} */
const pages = new WeakMap();

/** @type {Render} */
export function render(screen) {
  const page = pages.get(screen) ?? new Page(screen);
  pages.set(screen, page);
  return page.render();
}
