// The types that the page's modules share. Those of the protocol are generated, and passed on from here.

import type { Board } from "./board/board.js";
import type { AnalysisEvent, Event, Piece, Request } from "./protocol.js";

export type * from "./protocol.js";

export type ServerEvent = Event | AnalysisEvent;
export type AnalysisUpdate = Extract<ServerEvent, { type: "analysis" }>;
export type Evaluation = Extract<ServerEvent, { type: "evaluation" }>;
export type Listing = Extract<ServerEvent, { type: "games" }>;

/** The pieces on the board, by square. */
export type Pieces = Map<string, Piece>;

/** What main.js gives to the game's page and to the analysis's page. */
export type Shell = { board: Board; send: (request: Request) => void; open: (code: string) => void };
/** What each key does on a page. */
export type Keys = Record<string, (() => void) | undefined>;
