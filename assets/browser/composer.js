// The line at the bottom: the draft, the command menu, the reply and the file picker.

import { find, make } from "./dom.js";

/** @import { Setup } from "./server.js" */

/**
 * @typedef {object} Actions
 * @property {(text: string, replyTo?: string) => Promise<boolean>} say Resolves to whether it was sent.
 * @property {(file: File) => unknown} upload
 */

/** Commands that mean nothing without more words. */
const UNFINISHED = ["move", "join", "open"];

export class Composer {
  /** @type {Setup["commands"]} */
  commands = [];
  #form = find("composer", HTMLFormElement);
  #draft = find("draft", HTMLTextAreaElement);
  #menu = find("menu", HTMLElement);
  #opener = find("commands", HTMLButtonElement);
  #replying = find("replying", HTMLElement);
  /** @type {Setup["commands"]} */
  #offered = [];
  #chosen = 0;
  /** @type {string | undefined} */
  #replyTo;
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    this.#draft.oninput = () => {
      const typed = this.#draft.value.toLowerCase();
      this.#offer(this.commands.filter(({ name }) => typed && `/${name}`.startsWith(typed)));
    };
    this.#form.onkeydown = (event) => {
      if (!event.isComposing && this.#press(event)) event.preventDefault();
    };
    this.#opener.onclick = () => this.#offer(this.#menu.hidden ? this.commands : []);
    find("unquote", HTMLElement).onclick = () => this.reply();
    document.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Node && !this.#form.contains(target)) this.#offer([]);
    });
    document.addEventListener("keydown", ({ key }) => {
      if (key === "/") this.#draft.focus();
    });
    this.#takeFiles();
    this.#offer([]);
  }

  /**
   * Makes the draft a reply to a message or, given none, an ordinary one.
   *
   * @param {string} [id]
   * @param {Node[]} [quoted]
   */
  reply(id, quoted = []) {
    this.#replyTo = id;
    this.#replying.hidden = !id;
    find("quoted", HTMLElement).replaceChildren(...quoted);
    if (id) this.#draft.focus();
  }

  #takeFiles() {
    const picker = find("file", HTMLInputElement);
    /** @param {FileList | null | undefined} files */
    const upload = (files) => [...(files ?? [])].forEach((file) => this.#actions.upload(file));
    find("attach", HTMLElement).onclick = () => picker.click();
    picker.onchange = () => {
      upload(picker.files);
      picker.value = "";
    };
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      upload(event.dataTransfer?.files);
    };
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was used.
   */
  #press({ key, shiftKey, target }) {
    const count = this.#offered.length;
    const isTyping = target === this.#draft;
    if (key === "Escape" && count) this.#offer([]);
    else if (key === "Escape") this.reply();
    else if (key === "ArrowDown" && count) this.#choose((this.#chosen + 1) % count);
    else if (key === "ArrowUp" && count) this.#choose((this.#chosen + count - 1) % count);
    else if (shiftKey) return false;
    else if (key === "Tab" && count && isTyping) this.#complete(this.#offered[this.#chosen].name);
    else if (key === "Enter" && count) this.#run(this.#offered[this.#chosen].name);
    else if (key === "Enter" && isTyping) this.#send();
    else return false;
    return true;
  }

  /** @param {Setup["commands"]} commands */
  #offer(commands) {
    this.#offered = commands;
    this.#menu.hidden = commands.length === 0;
    this.#opener.ariaExpanded = String(commands.length > 0);
    const options = commands.map(({ name, description }) => {
      const properties = { id: `command-${name}`, role: "option", onclick: () => this.#run(name) };
      return make("li", properties, make("b", {}, `/${name}`), description);
    });
    this.#menu.replaceChildren(...options);
    this.#choose(0);
  }

  /** @param {number} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    const options = [...this.#menu.children];
    options.forEach((option, index) => (option.ariaSelected = String(index === chosen)));
    options.at(chosen)?.scrollIntoView({ block: "nearest" });
    this.#draft.setAttribute("aria-activedescendant", options.at(chosen)?.id ?? "");
  }

  /** @param {string} name */
  #complete(name) {
    this.#draft.value = `/${name} `;
    this.#draft.focus();
    this.#offer([]);
  }

  /** @param {string} name */
  #run(name) {
    if (UNFINISHED.includes(name)) this.#complete(name);
    else this.#send(`/${name}`);
  }

  async #send(text = this.#draft.value) {
    const [draft, replyTo] = [this.#draft.value, this.#replyTo];
    if (!text.trim()) return;
    if (text.toLowerCase().startsWith(draft.toLowerCase())) this.#draft.value = "";
    this.#offer([]);
    if (await this.#actions.say(text, replyTo)) {
      if (this.#replyTo === replyTo) this.reply();
    } else {
      this.#draft.value ||= draft;
    }
  }
}
