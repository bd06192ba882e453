// The page while a game or a puzzle is open: it joins the game, the board and the panel.

import { announcePly, chime } from "../board/feedback.js";
import { Game, opposite } from "./game.js";
import { drawMoves } from "./moves.js";
import { Panel } from "./panel.js";
import { settings } from "../shell/settings.js";

/** @import { Action, Clocks, Keys, Ply, Shell, Side, State } from "../types.js" */

/** Between the moves of a puzzle, which are there to be understood. */
const PUZZLE_PAUSE_MILLISECONDS = 350;
/** How long the end of a refutation stays, before the puzzle's position comes back. */
const REFUTED_MILLISECONDS = 1500;

export class GamePage {
  /** @type {Keys} */
  keys = {
    ArrowLeft: () => this.#step(-1),
    ArrowRight: () => this.#step(1),
    Home: () => this.#stepTo(0),
    End: () => this.#stepTo(Infinity),
    f: () => this.#turnTo(opposite(this.#bottom)),
  };
  /** @type {Game | null} */
  #game = null;
  /** @type {Side | null} */
  #side = null;
  /** @type {Side} */
  #bottom = "white";
  #isResuming = false;
  #hasAskedForRematch = false;
  /**
   * The moves that are on the board. While one is animated, the game may be further on.
   *
   * @type {Ply[] | null}
   */
  #drawn = null;
  #animation = 0;
  #shell;
  #panel;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#panel = new Panel({ act: (action) => this.#act(action), open: shell.open, redraw: () => this.redraw(), refute: (isShown) => this.#refute(isShown) });
    setInterval(() => this.#game && this.#panel.drawClocks(this.#game, this.#bottom), 100);
  }

  get isPuzzle() {
    return this.#game !== null && this.#game.setup.kind !== "game";
  }

  /** @param {Side | null} side */
  connected(side) {
    [this.#side, this.#isResuming, this.#panel.trouble] = [side, true, ""];
  }

  /** @param {string} trouble */
  lost(trouble) {
    this.#panel.trouble = trouble;
    // If it is the bot that has gone, the clocks are standing still. Only the server can say.
    this.#game?.clocks.stop();
    this.redraw();
  }

  close() {
    [this.#game, this.#hasAskedForRematch] = [null, false];
    this.#panel.close();
    this.#shell.board.point([]);
  }

  /** @param {Ply} ply */
  moved(ply) {
    this.#send(ply);
    this.#panel.reset();
    this.#stopWaiting();
  }

  /** @param {string[]} route */
  tried(route) {
    this.#act({ explain: route.join("-") });
  }

  /** @param {string} text */
  toast(text) {
    this.#panel.toast(text);
  }

  /** @param {string} text */
  refused(text) {
    // A premove that was to follow the refused move goes with it.
    if (this.#game?.pending) this.#shell.board.cancel();
    if (this.#game) this.#game.pending = null;
    this.#panel.awaitsHint = false;
    this.toast(text);
  }

  /** @param {Ply[]} plies */
  refuted(plies) {
    if (!this.#game) return;
    [this.#game.pending, this.#game.refutation] = [null, plies];
    this.#refute(true);
  }

  /** @param {Clocks | null} clocks */
  correctClocks(clocks) {
    if (!this.#game?.pending) this.#game?.clocks.set(clocks);
  }

  /** @param {State} state */
  update(state) {
    const [old, side] = [this.#game?.state, this.#side];
    if (this.#game && !this.#game.leadsTo(state)) this.#shell.board.cancel();
    // A hint that gives the idea comes as a remark.
    const hasNews = state.revision !== old?.revision || state.remark !== old.remark;
    if (hasNews || this.#isResuming) this.#panel.awaitsHint = false;
    if (this.#game) this.#game.update(state);
    else if (state.setup) {
      this.#game = new Game(state.setup, state, side);
      this.#turnTo(side ?? "white");
    } else return;

    // The server never got this move, or it would be at another revision.
    if (this.#isResuming && this.#game.pending) this.#send(this.#game.pending);
    this.#isResuming = false;
    const premove = this.#game.isMyTurn && this.#shell.board.takePremove(state.legal);
    if (premove) this.#send(premove);
    this.redraw();

    if (!old) return;
    if (state.result && !old.result) {
      chime(side && state.result.winner === side ? "won" : "ended");
      this.#shell.resultShown();
    }
    if (side && state.offer && state.offer.by !== side && state.offer.text !== old.offer?.text) chime("offer");
    const next = state.result?.rematch;
    if (!next || next === old.result?.rematch) return;
    // Whoever has tapped Rematch has seen the result. A watcher goes on by the button.
    if (this.#hasAskedForRematch) this.#shell.open(next);
    else if (side) this.#shell.openNext(next);
  }

  /** @returns {void} */
  redraw() {
    const [game, { board }] = [this.#game, this.#shell];
    if (!game) return;
    const line = game.shownLine;
    if (!this.#animation) this.#advance(game, line);
    const isLive = game.cursor === null && game.turn !== null;
    const canMove = game.isMyTurn && this.#drawn?.length === line.length;
    const canPremove = settings.premoves && game.setup.kind === "game" && !game.setup.is_drill;
    const isOpen = isLive && !this.#panel.trouble && (canMove || canPremove);
    // A premove may have been entered after the opponent's move arrived, and before it was shown.
    const premove = isOpen && canMove && board.takePremove(game.state.legal);
    if (premove) {
      this.#send(premove);
      return this.redraw();
    }
    board.allow(isOpen ? game.side : null, isOpen && canMove ? game.state.legal : null);
    board.point(game.hint ? [game.hint.route] : []);
    this.#panel.draw(game, this.#bottom);
    drawMoves(game, (plies) => this.#stepTo(plies));
  }

  /** @param {boolean} isShown */
  #refute(isShown) {
    if (this.#game) [this.#game.isRefuting, this.#game.cursor] = [isShown, null];
    if (isShown) this.redraw();
    else this.#stopWaiting();
  }

  /** @param {Action} action */
  #act(action) {
    this.#hasAskedForRematch ||= action === "rematch" || action === "retry_drill";
    if (this.#game) this.#shell.send({ type: "act", revision: this.#game.state.revision, action });
  }

  /** @param {Ply} ply */
  #send(ply) {
    if (!this.#game) return;
    [this.#game.pending, this.#game.refutation] = [ply, null];
    this.#game.clocks.stop();
    this.#act({ move: ply.text });
  }

  /** @param {Side} bottom */
  #turnTo(bottom) {
    if (!this.#game) return;
    [this.#bottom, this.#drawn] = [bottom, null];
    this.#shell.board.setUp(this.#game.setup.size, this.#game.setup.squares, bottom);
    this.#stopWaiting();
  }

  /** @param {number} plies */
  #step(plies) {
    this.#stepTo((this.#game?.shownLine.length ?? 0) + plies);
  }

  /** @param {number} plies */
  #stepTo(plies) {
    this.#game?.stepTo(plies);
    this.#stopWaiting();
  }

  /** What the person does is shown at once, even in the middle of an animation. */
  #stopWaiting() {
    clearTimeout(this.#animation);
    this.#animation = 0;
    this.redraw();
  }

  /**
   * Brings the board one move nearer to a line or, if it is not just behind, all the way.
   *
   * @type {(game: Game, line: Ply[]) => void}
   */
  #advance(game, line) {
    const [drawn, { board }] = [this.#drawn, this.#shell];
    const isOnTheWay = drawn?.every(({ text }, index) => text === line[index]?.text);
    const behind = line.length - (drawn?.length ?? 0);
    if (isOnTheWay && behind === 0) {
      // Somebody who has stepped back into the line is left there.
      if (game.isRefuting && game.cursor === null) this.#animation = setTimeout(() => this.#refute(false), REFUTED_MILLISECONDS);
      return;
    }
    const isPuzzle = game.setup.kind !== "game" && game.cursor === null;
    if (!drawn || !isOnTheWay || (behind > 2 && !isPuzzle)) {
      this.#drawn = line;
      return board.show(game.piecesAfter(line), line.at(-1));
    }
    const ply = line[drawn.length];
    this.#drawn = [...drawn, ply];
    announcePly(ply);
    const pause = board.play(ply) + (isPuzzle ? PUZZLE_PAUSE_MILLISECONDS : 0);
    this.#animation = setTimeout(() => this.#stopWaiting(), pause);
  }
}
