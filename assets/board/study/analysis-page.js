// The page while an analysis is open: it joins the analysis, the board and all that is around it.

import { Analysis } from "./analysis.js";
import { drawChart } from "./chart.js";
import { find } from "../shell/dom.js";
import { Editor } from "./editor.js";
import { arrows, drawEvaluation } from "./evaluation.js";
import { Explorer } from "./explorer.js";
import { announce, announcePly } from "../board/feedback.js";
import { opposite } from "../play/game.js";
import { openNote } from "./note.js";
import { openTools } from "./tools.js";
import { drawVariations } from "./variations.js";
import { words } from "../shell/words.js";

/** @import { AnalysisUpdate, Evaluation, Keys, Ply, Reply, Shell, Side } from "../types.js" */
/** @import { MoveTree, TreeNode } from "./tree.js" */

const TOAST_MILLISECONDS = 4000;

export class AnalysisPage {
  /** @type {Keys} */
  keys = {
    ArrowLeft: () => this.#step(({ parent }) => parent),
    ArrowRight: () => this.#step(({ children }) => children[0]),
    ArrowUp: () => this.#step((node) => sibling(node, -1)),
    ArrowDown: () => this.#step((node) => sibling(node, 1)),
    Home: () => this.#step(() => this.#analysis?.tree.nodes[0]),
    End: () => this.#step(({ end }) => end),
    c: () => this.#analysis && !this.#editor.isOpen && openNote(this.#analysis),
    e: () => this.#explorer.toggle(),
    f: () => this.#flip(),
  };
  /** @type {Analysis | null} */
  #analysis = null;
  /**
   * What is on the board.
   *
   * @type {{line: Ply[], bottom: Side} | null}
   */
  #drawn = null;
  #trouble = "";
  #toast = "";
  #toastTimer = 0;
  #shell;
  #editor;
  #explorer = new Explorer((ply) => this.moved(ply), () => this.redraw());

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#editor = new Editor(shell.board, {
      submit: (fen) => this.#follow(this.#analysis?.ask({ set_up: fen })),
      read: async (fen) => {
        const asked = this.#analysis?.ask({ read_fen: fen });
        this.#follow(asked);
        return (await asked)?.position;
      },
      closed: () => {
        this.#drawn = null;
        this.redraw();
      },
    });
    find("annotate", HTMLElement).onclick = () => this.keys.c?.();
    find("open-tools", HTMLElement).onclick = () => {
      const analysis = this.#analysis;
      if (analysis) openTools(analysis, () => this.#editor.open(analysis));
    };
  }

  connected() {
    // A page that comes back into view connects again without having lost its socket.
    this.lost("");
  }

  /** @param {string} trouble */
  lost(trouble) {
    this.#trouble = trouble;
    this.#analysis?.disconnected();
    this.redraw();
  }

  close() {
    this.#analysis?.close();
    [this.#analysis, this.#drawn, this.#toast] = [null, null, ""];
    this.#editor.close();
    this.#explorer.clear();
    this.#shell.board.point([]);
    for (const id of ["note", "tools"]) find(id, HTMLDialogElement).close();
    find("alert", HTMLElement).textContent = "";
  }

  /** @param {Ply} ply */
  moved(ply) {
    if (!this.#analysis?.isCurrent) return;
    this.#toast = "";
    this.#follow(this.#analysis.play(ply));
    this.redraw(ply);
  }

  /** @param {string[]} route */
  tried(route) {
    this.#follow(this.#analysis?.ask({ explain: route.join("-") }));
  }

  /** @param {string} text */
  toast(text) {
    this.#toast = text;
    clearTimeout(this.#toastTimer);
    if (text) this.#toastTimer = setTimeout(() => this.toast(""), TOAST_MILLISECONDS);
    this.redraw();
  }

  /** @param {AnalysisUpdate} state */
  update(state) {
    if (this.#analysis) this.#analysis.update(state);
    else if (state.tree) this.#analysis = new Analysis(state.tree, state, this.#shell.send);
    if (state.reply?.code) this.#shell.open(state.reply.code);
    else this.redraw();
  }

  /** @param {Evaluation} evaluation */
  evaluated(evaluation) {
    if (this.#analysis) this.#analysis.evaluation = evaluation;
    this.redraw();
  }

  /** @param {Ply} [entered] The move that the hand has just made. */
  redraw(entered) {
    const [analysis, { board }] = [this.#analysis, this.#shell];
    if (!analysis) return;
    const [alert, text] = [find("alert", HTMLElement), this.#trouble || this.#toast];
    if (alert.textContent !== text) alert.textContent = text;
    if (this.#editor.isOpen) return;

    const { tree, cursor, state } = analysis;
    document.title = find("title", HTMLElement).textContent = tree.data.title;
    this.#drawBoard(analysis, entered);
    const canMove = analysis.isCurrent && !this.#trouble;
    board.allow(canMove ? state.turn : null, canMove ? state.legal : null);
    board.point(arrows(analysis));
    /** @param {TreeNode} node */
    const go = (node) => this.#step(() => node);
    drawEvaluation(analysis, (ply) => this.moved(ply));
    drawReview(tree, cursor, go);
    drawVariations(tree, cursor, go);
    this.#explorer.draw(analysis);
    find("previous", HTMLButtonElement).disabled = !cursor.parent;
    Object.assign(find("next", HTMLButtonElement), { disabled: !cursor.children.length, className: "" });
  }

  /** @type {(analysis: Analysis, entered?: Ply) => void} */
  #drawBoard({ tree, cursor, bottom }, entered) {
    const [{ board }, { line }, isNew] = [this.#shell, cursor, !this.#drawn];
    const drawn = this.#drawn?.bottom === bottom ? this.#drawn.line : null;
    const isOnTheWay = drawn?.every(({ text }, index) => text === line[index]?.text);
    if (isOnTheWay && drawn?.length === line.length) return;
    this.#drawn = { line, bottom };
    if (!drawn) board.setUp(tree.data.size, tree.data.squares, bottom);
    if (isOnTheWay && cursor.ply && drawn?.length === line.length - 1) {
      board.play(entered ?? cursor.ply);
      announcePly(cursor.ply);
    } else {
      board.show(tree.piecesAt(cursor), cursor.ply ?? undefined);
      if (!isNew) announce(cursor.ply ? tree.label(cursor) : words.start);
    }
    if (cursor.comment) announce(cursor.comment);
  }

  /** @param {(cursor: TreeNode) => TreeNode | null | undefined} choose */
  #step(choose) {
    const analysis = this.#analysis;
    const node = analysis && !this.#editor.isOpen && choose(analysis.cursor);
    if (!node || node === analysis.cursor) return;
    this.#follow(analysis.go(node));
    this.redraw();
  }

  #flip() {
    if (!this.#analysis || this.#editor.isOpen) return;
    this.#analysis.bottom = opposite(this.#analysis.bottom);
    this.#follow(this.#analysis.ask("flip"));
    this.redraw();
  }

  /** @param {Promise<Reply | null> | undefined} asked */
  async #follow(asked) {
    const refusal = (await asked)?.refusal;
    if (refusal) this.toast(refusal);
  }
}

/** @type {(node: TreeNode, offset: number) => TreeNode | undefined} */
const sibling = (node, offset) => node.parent?.children[node.parent.children.indexOf(node) + offset];

/** @type {(tree: MoveTree, cursor: TreeNode, go: (node: TreeNode) => void) => void} */
function drawReview(tree, cursor, go) {
  const [chart, points] = [find("chart", HTMLElement), tree.data.chart ?? []];
  chart.hidden = points.length < 2;
  find("table", HTMLElement).classList.toggle("charted", !chart.hidden);
  if (chart.hidden) return;
  // In a variation, the chart shows where it left the game.
  let shown = cursor;
  while (shown.parent && points[shown.depth]?.node !== shown.index) shown = shown.parent;
  const here = { at: shown.depth, label: shown.ply ? tree.label(shown) : words.start };
  drawChart(chart, points, here, (ply) => go(tree.nodes[points[ply].node]));
}
