// The move tree, set out as in a book: each variation is indented under the move that it replaces.

import { find, make } from "../shell/dom.js";
import { words } from "../shell/words.js";

/** @import { MoveTree, TreeNode } from "./tree.js" */

const pane = find("tree", HTMLElement);
/** @type {Map<TreeNode, HTMLElement>} */
const buttons = new Map();
/** @type {HTMLElement | undefined} */
let current;

/** @type {(tree: MoveTree, cursor: TreeNode, go: (node: TreeNode) => void) => void} */
export function drawVariations(tree, cursor, go) {
  const hadFocus = pane.contains(document.activeElement);
  if (!buttons.has(cursor)) build(tree, go);
  const button = buttons.get(cursor);
  if (!button || button === current) return;
  if (current) Object.assign(current, { ariaCurrent: null, tabIndex: -1 });
  current = Object.assign(button, { ariaCurrent: "step", tabIndex: 0 });
  if (hadFocus) button.focus({ preventScroll: true });
  // With a comment, the room goes to what follows the move.
  pane.scrollTop = button.offsetTop - (cursor.comment ? 2 : (pane.clientHeight - button.offsetHeight) / 2);
}

/** @type {(tree: MoveTree, go: (node: TreeNode) => void) => void} */
function build(tree, go) {
  /** @type {(into: HTMLElement, node: TreeNode, isApart: boolean) => void} */
  const add = (into, node, isApart) => {
    const label = node.ply ? tree.label(node, isApart) : words.start;
    const button = make("button", { tabIndex: -1, onclick: () => go(node) }, label);
    button.dataset.mark = node.mark;
    buttons.set(node, button);
    into.append(button);
    if (node.comment) into.append(make("bdi", {}, node.comment));
  };
  /** @type {(into: HTMLElement, first: TreeNode) => HTMLElement} */
  const addLine = (into, first) => {
    add(into, first, true);
    let isApart = !first.ply;
    for (let node = first; node.children.length; [node] = node.children) {
      const [main, ...others] = node.children;
      add(into, main, isApart || Boolean(node.comment));
      for (const other of others) into.append(addLine(make("div", { role: "group", ariaLabel: words.variation }), other));
      isApart = others.length > 0;
    }
    return into;
  };
  buttons.clear();
  const [root] = tree.nodes;
  pane.replaceChildren(addLine(make("div", {}), root));
  if (!root.children.length && !root.comment) pane.firstElementChild?.append(make("bdi", {}, words.moveEitherSide));
}
