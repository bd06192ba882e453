// The socket, which connects again by itself after any loss.

import { credential, locale } from "./launch.js";

/** @import { Hello, Request, ServerEvent } from "../types.js" */
/** @typedef {"reconnecting" | "tooMany" | "expired" | "notFound"} Trouble */

/** @type {Record<number, Trouble | undefined>} */
const CLOSE_CODES = { 4401: "expired", 4404: "notFound", 4409: "tooMany" };
/** The server pings every five seconds. */
const SILENCE_MILLISECONDS = 8000;
const REPLY_MILLISECONDS = 3000;
const LONGEST_BACKOFF_MILLISECONDS = 3000;
/** A tab that has been hidden for this long leaves the game to the chat, which can notify. */
const HIDDEN_MILLISECONDS = 15_000;

export class Connection {
  /** If no chat can reach the person, only the page can call them back, so it stays connected out of sight. */
  hasChat = true;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {string | null} */
  #code = null;
  /** A screen that needs no sign-in has no socket. */
  #isWanted = false;
  #failures = 0;
  #timer = 0;
  #hiddenTimer = 0;
  #isMinimised = false;
  /** Events are handled in order, though handling one may take a while. */
  #handled = Promise.resolve();
  #listener;

  /** @param {{received: (event: ServerEvent) => unknown, lost: (trouble: Trouble) => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leaveIfHidden();
      // After a sleep a socket may look open and be dead, and the page's clocks may have stood still.
      else this.#connect();
    });
  }

  /**
   * Whoever minimises a Mini App is looking at the chat, so the game goes back there at once.
   *
   * @param {boolean} isMinimised
   */
  minimise(isMinimised) {
    if (isMinimised === this.#isMinimised || (isMinimised && !this.hasChat)) return;
    this.#isMinimised = isMinimised;
    if (isMinimised) this.#lose("reconnecting");
    else this.#connect();
  }

  /** @param {string | null} code */
  open(code) {
    [this.#code, this.#isWanted] = [code, true];
    this.#connect();
  }

  /**
   * Leaves the open subject. From one screen to the next, the socket stays as it is.
   *
   * @param {boolean} wantsNews
   */
  idle(wantsNews) {
    if (this.#code === null && this.#isWanted === wantsNews) return;
    [this.#code, this.#isWanted] = [null, wantsNews];
    this.#connect();
  }

  /** @param {Request} request */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    if (request.type !== "pong") this.#expectWithin(REPLY_MILLISECONDS);
  }

  #leaveIfHidden() {
    clearTimeout(this.#hiddenTimer);
    if (document.hidden) this.#hiddenTimer = setTimeout(() => this.hasChat && this.#lose("reconnecting"), HIDDEN_MILLISECONDS);
  }

  #connect() {
    this.#disconnect();
    this.#leaveIfHidden();
    if (this.#isMinimised || !this.#isWanted) return;
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#expectWithin(SILENCE_MILLISECONDS);
    /** @type {Hello} */
    const hello = { credential, code: this.#code, locale };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onclose = ({ code }) => this.#lose(CLOSE_CODES[code] ?? "reconnecting");
    socket.onmessage = ({ data }) => {
      /** @type {ServerEvent} */
      const event = JSON.parse(data);
      this.#failures = 0;
      this.#expectWithin(SILENCE_MILLISECONDS);
      if (event.type === "ping") this.send({ type: "pong" });
      const handle = async () => void (socket === this.#socket && (await this.#listener.received(event)));
      this.#handled = this.#handled.then(handle).catch((error) => {
        reportError(error);
        this.#lose("reconnecting");
      });
    };
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose("reconnecting"), milliseconds);
  }

  /** @param {Trouble} trouble */
  #lose(trouble) {
    this.#disconnect();
    this.#listener.lost(trouble);
    if ((document.hidden && this.hasChat) || this.#isMinimised || trouble === "expired" || trouble === "notFound") return;
    // At random, so that a restarted server does not get every page back in one instant.
    const backoff = Math.min(250 * 2 ** this.#failures++, LONGEST_BACKOFF_MILLISECONDS);
    this.#timer = setTimeout(() => this.#connect(), backoff * (0.5 + Math.random() / 2));
  }
}
