// One analysis as the page knows it. Steps and moves are shown at once, and the server is told of
// them one request at a time.

import { MoveTree, TreeNode } from "./tree.js";

/** @import { AnalysisAction, AnalysisUpdate, Evaluation, Ply, Reply, Request, MoveTree as TreeData } from "../types.js" */
/** @typedef {{line: Ply[], action: AnalysisAction, settle: (reply: Reply | null) => void, tries: number}} Task */

/** A held arrow key must stay within the server's limit of ten messages a second. */
const PACE_MILLISECONDS = 120;
/** Doing one of these twice is the same as doing it once. */
const REPEATABLE = ["go", "move", "comment", "mark", "promote", "export", "read_fen"];

export class Analysis {
  /** @type {Evaluation | null} */
  #evaluation = null;
  /** @type {Task[]} */
  #waiting = [];
  /** @type {Task | null} */
  #sent = null;
  #isConnected = true;
  #pause = 0;
  #send;

  /**
   * @param {TreeData} tree
   * @param {AnalysisUpdate} state
   * @param {(request: Request) => void} send
   */
  constructor(tree, state, send) {
    this.tree = new MoveTree(tree);
    this.state = state;
    this.cursor = this.tree.nodes[state.cursor];
    this.bottom = state.bottom;
    this.#send = send;
  }

  /** Whether the server's last state is about the position on the board. */
  get isCurrent() {
    return this.cursor.index === this.state.cursor;
  }

  get evaluation() {
    return this.isCurrent && !this.state.is_closed ? this.#evaluation : null;
  }

  set evaluation(evaluation) {
    this.#evaluation = evaluation;
  }

  /** @param {AnalysisUpdate} state */
  update(state) {
    const [line, before] = [this.cursor.line, this.tree.nodes[this.state.cursor].line];
    // Rebuilding the tree also removes the node that was added for a move that has been refused.
    if (state.tree || state.reply?.refusal) this.tree = new MoveTree(state.tree ?? this.tree.data);
    const confirmed = this.tree.nodes[state.cursor];
    // The board drops a half-entered move when it is given a new list, so the old one is kept.
    if (confirmed.depth === before.length && confirmed === this.tree.follow(before)) state.legal = this.state.legal;
    else this.#evaluation = null;
    this.state = state;
    if (state.reply) {
      this.#sent?.settle(state.reply);
      this.#sent = null;
    }
    this.#isConnected = true;
    this.#sendNext();
    if (this.#sent || this.#waiting.length) this.cursor = this.tree.follow(line);
    else [this.cursor, this.bottom] = [confirmed, state.bottom];
  }

  /** The request on its way may or may not have arrived. */
  disconnected() {
    const task = this.#sent;
    [this.#isConnected, this.#sent] = [false, null];
    if (!task) return;
    const name = typeof task.action === "string" ? task.action : Object.keys(task.action)[0];
    if (REPEATABLE.includes(name) && task.tries < 2) this.#waiting.unshift(task);
    else task.settle(null);
  }

  /** @param {TreeNode} node */
  go(node) {
    this.cursor = node;
    if (this.#waiting.at(-1)?.action === "go") this.#waiting.pop()?.settle(null);
    return this.ask("go", node);
  }

  /** @param {Ply} ply */
  play(ply) {
    const from = this.cursor;
    this.cursor = from.child(ply) ?? new TreeNode(from, null, { ply });
    return this.ask({ move: ply.text }, from);
  }

  /**
   * Gives null if the request was overtaken or its answer lost.
   *
   * @type {(action: AnalysisAction, node?: TreeNode) => Promise<Reply | null>}
   */
  ask(action, node = this.cursor) {
    return new Promise((settle) => {
      this.#waiting.push({ line: node.line, action, settle, tries: 0 });
      this.#sendNext();
    });
  }

  close() {
    this.#isConnected = false;
  }

  #sendNext() {
    while (this.#isConnected && !this.#sent && !this.#pause) {
      const task = this.#waiting.shift();
      if (!task) return;
      const { index, depth } = this.tree.follow(task.line);
      if (index === null || depth < task.line.length) {
        task.settle(null);
        continue;
      }
      this.#sent = task;
      task.tries += 1;
      this.#send({ type: "analyse", version: this.state.version, node: index, action: task.action });
      this.#pause = setTimeout(() => {
        this.#pause = 0;
        this.#sendNext();
      }, PACE_MILLISECONDS);
    }
  }
}
