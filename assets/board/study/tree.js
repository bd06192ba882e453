// An analysis's moves as linked nodes. The server numbers them anew after each edit, so a node is
// known again by the moves that lead to it.

import { after } from "../board/board.js";

/** @import { Pieces, Ply, MoveTree as TreeData } from "../types.js" */

export class TreeNode {
  /** @type {TreeNode[]} */
  children = [];

  /**
   * @param {TreeNode | null} parent
   * @param {number | null} index Its place in the server's list. A move on its way there has none.
   * @param {Omit<TreeData["nodes"][number], "parent">} content
   */
  constructor(parent, index, { ply, mark, glyphs = "", comment = "" }) {
    this.parent = parent;
    this.index = index;
    this.ply = ply;
    this.mark = mark ?? "";
    this.glyphs = glyphs;
    this.comment = comment;
    /** @type {number} */
    this.depth = parent ? parent.depth + 1 : 0;
    /** @type {boolean} */
    this.isMain = !parent || (parent.isMain && !parent.children.length);
    parent?.children.push(this);
  }

  /** The moves from the start. */
  get line() {
    /** @type {Ply[]} */
    const plies = [];
    for (let node = /** @type {TreeNode | null} */ (this); node?.ply; node = node.parent) plies.push(node.ply);
    return plies.reverse();
  }

  /** Where its main continuations lead. */
  get end() {
    let node = /** @type {TreeNode} */ (this);
    while (node.children.length) [node] = node.children;
    return node;
  }

  /** @param {Ply} ply */
  child({ text }) {
    return this.children.find(({ ply }) => ply?.text === text);
  }
}

export class MoveTree {
  /** @type {TreeNode[]} */
  nodes = [];

  /** @param {TreeData} data */
  constructor(data) {
    this.data = data;
    for (const { parent, ...content } of data.nodes) {
      this.nodes.push(new TreeNode(typeof parent === "number" ? this.nodes[parent] : null, this.nodes.length, content));
    }
  }

  /**
   * The node that some moves lead to, or the last on their way that this tree has.
   *
   * @param {Ply[]} line
   */
  follow(line) {
    let [node] = this.nodes;
    for (const ply of line) {
      const next = node.child(ply);
      if (!next) break;
      node = next;
    }
    return node;
  }

  /** @type {(node: TreeNode) => Pieces} */
  piecesAt(node) {
    return node.line.reduce(after, new Map(Object.entries(this.data.start)));
  }

  /**
   * A move with its number, which the second half of a move has only when it stands apart.
   *
   * @type {(node: TreeNode, isApart?: boolean) => string}
   */
  label({ ply, depth, mark, glyphs }, isApart = true) {
    const half = depth - 1 + Number(this.data.starts_with_reply);
    const number = half % 2 && !isApart ? "" : `${Math.floor(half / 2) + this.data.first_number}${half % 2 ? "…" : "."} `;
    return `${number}${ply?.text}${mark}${glyphs}`;
  }
}
