// A screen while it is open: its frame, and its loading, offline and error states.

import { Failure, call, explain } from "./api.js";
import { find, make } from "./dom.js";
import { scrolled } from "./router.js";
import { button } from "./ui.js";
import { words } from "./words.js";

/** @import { Child, Render, ServerEvent } from "../types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Place } from "./router.js" */

const FOCUSABLE = "button, input, select, textarea, [tabindex]";
const [heading, content] = [find("heading", HTMLElement), find("content", HTMLElement)];
let hasMissedModule = false;

/**
 * A browser may never ask again for a module that it once failed to fetch. So at a second failure the
 * page is loaded anew, once the server answers.
 *
 * @type {(error: unknown) => Promise<never>}
 */
async function notLoaded(error) {
  if (!(error instanceof TypeError)) throw error;
  if (hasMissedModule) await call("agenda", {}).then(() => location.reload());
  hasMissedModule = true;
  throw new Failure("offline");
}

export class Screen {
  #left = new AbortController();
  /** It aborts when the screen is left. */
  signal = this.#left.signal;
  /** @type {"loading" | "shown" | "failed"} */
  #state = "loading";
  /** One render at a time, so that an older reply cannot replace a newer one. */
  #rendering = Promise.resolve();
  #isQueued = false;
  #timer = 0;
  #onNews = () => {};
  /** @type {((event: any) => unknown) | null} */
  #onEvent = null;
  /** @type {string | null} */
  #watched = null;
  #load;
  #connection;

  /**
   * @param {Place} place
   * @param {(() => Promise<{render: Render}>) | undefined} load
   * @param {Connection} connection
   */
  constructor(place, load, connection) {
    this.params = new URLSearchParams(place);
    this.#load = load;
    this.#connection = connection;
    heading.textContent = "";
    content.dataset.screen = place.screen;
    content.ariaBusy = "true";
    content.replaceChildren(make("p", { className: "state loading", role: "status" }, words.loading));
    this.refresh();
  }

  /** @type {(title: string, ...children: Child[]) => void} */
  show(title, ...children) {
    if (this.signal.aborted) return;
    const focused = [...content.querySelectorAll(FOCUSABLE)].findIndex((control) => control === document.activeElement);
    const [isFirst, top] = [this.#state === "loading", content.scrollTop];
    this.#state = "shown";
    heading.textContent = document.title = title;
    content.ariaBusy = "false";
    content.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
    content.scrollTop = isFirst ? scrolled() : top;
    const first = content.querySelector("[autofocus]") ?? heading;
    const next = isFirst ? first : content.querySelectorAll(FOCUSABLE)[focused];
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** Runs the screen's `render` again. What it showed stays until then. */
  refresh() {
    if (!this.#isQueued) this.#rendering = this.#rendering.then(() => this.#render());
    this.#isQueued = true;
    return this.#rendering;
  }

  /**
   * For what changes with no news. A page that is out of sight waits until its socket is back.
   *
   * @param {number} milliseconds
   */
  refreshAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.hidden || this.refresh(), milliseconds);
  }

  /** @param {() => unknown} listener Called when something concerns the person, or may have while they were offline. */
  onNews(listener) {
    this.#onNews = listener;
  }

  /** @type {(code: string, listener: (event: any) => unknown) => void} */
  watch(code, listener) {
    if (this.signal.aborted) return;
    this.#onEvent = listener;
    if (code !== this.#watched) this.#connection.open(code);
    this.#watched = code;
  }

  /** @param {ServerEvent} event */
  received(event) {
    return this.#onEvent?.(event);
  }

  hadNews() {
    if (this.#state === "failed") this.refresh();
    else this.#onNews();
  }

  /** @param {unknown} error */
  fail(error) {
    const kind = error instanceof Failure ? error.kind : null;
    // What is on the screen is still worth reading, and the page says by itself that it is offline.
    if (this.signal.aborted || (this.#state === "shown" && (kind === "offline" || kind === "tooFast"))) return;
    const again = kind !== "expired" && button(words.again, () => this.refresh());
    const state = make("div", { className: "state" }, make("p", { role: "alert" }, explain(error)), again);
    this.show(heading.textContent || words.name, state);
    this.#state = "failed";
  }

  close() {
    this.#left.abort();
  }

  async #render() {
    this.#isQueued = false;
    if (this.signal.aborted) return;
    try {
      if (!this.#load) throw new Failure("notFound");
      const module = await this.#load().catch(notLoaded);
      await module.render(this);
    } catch (error) {
      this.fail(error);
    }
  }
}
