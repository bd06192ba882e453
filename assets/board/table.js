// The table: the board, and the game, puzzle or analysis that is open on it.

import { Board } from "./board/board.js";
import { knock } from "./board/feedback.js";
import { GamePage } from "./play/game-page.js";
import { openMenu } from "./play/menu.js";
import { find } from "./shell/dom.js";
import { openNext, resultShown } from "./shell/follow.js";
import { go } from "./shell/router.js";
import { settings } from "./shell/settings.js";
import { words } from "./shell/words.js";

/** @import { Connection, Trouble } from "./shell/connection.js" */
/** @import { AnalysisPage } from "./study/analysis-page.js" */
/** @import { ServerEvent, Shell } from "./types.js" */

export class Table {
  /**
   * None until its first state has come.
   *
   * @type {GamePage | AnalysisPage | null}
   */
  #page = null;
  /**
   * It is loaded when the first analysis is opened.
   *
   * @type {AnalysisPage | undefined}
   */
  #analysisPage;
  #board = new Board(find("board", HTMLElement), {
    moved: (ply) => this.#page?.moved(ply),
    tried: (route) => this.#page?.tried(route),
    landed: knock,
    explain: (text) => this.#page?.toast(text),
  });
  #gamePage;
  /** @type {Shell} */
  #shell;

  /** @param {Connection} connection */
  constructor(connection) {
    const open = (/** @type {string} */ game) => go({ game });
    this.#shell = { board: this.#board, open, openNext, resultShown, send: (request) => connection.send(request) };
    this.#gamePage = new GamePage(this.#shell);
    addEventListener("keydown", (event) => this.#keyPressed(event));
    find("open-menu", HTMLElement).onclick = () => openMenu(() => this.#applySettings());
    for (const [id, key] of Object.entries({ flip: "f", "menu-flip": "f", previous: "ArrowLeft", next: "ArrowRight" })) {
      find(id, HTMLElement).onclick = () => this.#page?.keys[key]?.();
    }
  }

  open() {
    this.#applySettings();
    showSplash(words.connecting);
  }

  close() {
    this.#page?.close();
    this.#page = null;
    this.#board.allow(null, null);
    find("splash", HTMLElement).hidden = find("table", HTMLElement).hidden = true;
  }

  /** @param {Trouble} trouble */
  lost(trouble) {
    const isFinal = trouble === "expired" || trouble === "notFound";
    if (this.#page && !isFinal) return this.#page.lost(words[trouble]);
    this.close();
    for (const dialog of document.querySelectorAll("dialog")) if (isFinal) dialog.close();
    showSplash(words[trouble], trouble === "notFound");
  }

  /** @param {ServerEvent} event */
  async received(event) {
    switch (event.type) {
      case "welcome":
        this.#gamePage.connected(event.side);
        this.#analysisPage?.connected();
        break;
      case "state":
        this.#show(this.#gamePage).update(event);
        break;
      case "analysis":
        this.#analysisPage ??= new (await import("./study/analysis-page.js")).AnalysisPage(this.#shell);
        // The person may have left while the module was loading.
        if (this.#page || !find("splash", HTMLElement).hidden) this.#show(this.#analysisPage).update(event);
        break;
      case "evaluation":
        this.#analysisPage?.evaluated(event);
        break;
      case "ping":
        this.#gamePage.correctClocks(event.clocks);
        break;
      case "refused":
        if (this.#page) this.#gamePage.refused(event.text);
        else showSplash(event.text, true);
        break;
      case "refuted":
        this.#gamePage.refuted(event.plies);
        break;
      case "explained":
        if (event.text) this.#page?.toast(event.text);
        break;
      case "homework":
        go({ screen: "homework", code: event.code }, { replace: true });
        break;
      case "open":
        // A code that only led on, and a puzzle that has been left, are not places to come back to.
        go({ game: event.code }, { replace: !this.#page || this.#gamePage.isPuzzle });
    }
  }

  /** @type {<Page extends GamePage | AnalysisPage>(next: Page) => Page} */
  #show(next) {
    if (!this.#page) find("table", HTMLElement).dataset.mode = next === this.#gamePage ? "game" : "analysis";
    find("splash", HTMLElement).hidden = true;
    find("table", HTMLElement).hidden = false;
    this.#page = next;
    return next;
  }

  #applySettings() {
    this.#board.isAnimated = settings.animation;
    find("board", HTMLElement).classList.toggle("with-marks", settings.marks);
    find("board", HTMLElement).classList.toggle("with-coordinates", settings.coordinates);
    this.#page?.redraw();
  }

  /** @param {KeyboardEvent} event */
  #keyPressed(event) {
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (!this.#page || isTaken || event.target instanceof HTMLInputElement || document.querySelector("dialog[open]")) return;
    const run = event.key === "Escape" ? () => this.#board.cancel() : this.#page.keys[event.key];
    if (!run) return;
    event.preventDefault();
    run();
  }
}

/** @type {(text: string, leadsHome?: boolean) => void} */
function showSplash(text, leadsHome = false) {
  find("splash-text", HTMLElement).textContent = text;
  find("splash-home", HTMLElement).hidden = !leadsHome;
  find("splash", HTMLElement).hidden = false;
  find("table", HTMLElement).hidden = true;
}
