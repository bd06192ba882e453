// The types that the page's modules share. Those of the protocol are generated, and passed on from here.

import type { Board } from "./board/board.js";
import type { Screen } from "./shell/screen.js";
import type { AnalysisEvent, Event, Piece, Request } from "./protocol.js";

export type * from "./protocol.js";

export type ServerEvent = Event | AnalysisEvent;
export type AnalysisUpdate = Extract<ServerEvent, { type: "analysis" }>;
export type Evaluation = Extract<ServerEvent, { type: "evaluation" }>;

/** The pieces on the board, by square. */
export type Pieces = Map<string, Piece>;

/** What an element may hold. Whatever is false or missing is left out. */
export type Child = Node | string | false | null | undefined;
/** What a screen's module exports: it fetches what it needs, and calls `screen.show`. */
export type Render = (screen: Screen) => Promise<void>;

/** What table.js gives to the game's page and to the analysis's page. */
export type Shell = {
  board: Board;
  send: (request: Request) => void;
  open: (code: string) => void;
  /** The game on the screen has just ended, so no other replaces it for a moment. */
  resultShown: () => void;
  /** Opens the game that follows this one, once its result has been seen. */
  openNext: (code: string) => void;
};
/** What each key does on a page. */
export type Keys = Record<string, (() => void) | undefined>;
