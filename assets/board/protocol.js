// The types of what the page and the server say to each other, as in src/web/protocol.rs and
// src/web/analysis/protocol.rs.
// Squares go by their names, and pairs of values are White's, then Black's.

/** @typedef {"white" | "black"} Side */
/** @typedef {"w" | "b" | "W" | "B"} Piece */
/** @typedef {Map<string, Piece>} Pieces */
/** @typedef {{name: string, row: number, file: number}} DarkSquare */
/** @typedef {{text: string, route: string[], taken?: string[], crowns?: boolean}} Ply */
/** @typedef {{left: (number | null)[], running: Side | null}} Clocks */
/** @typedef {{code: string, opponent: string, terms: string, is_your_turn: boolean}} ListedGame */
/** @typedef {{games: ListedGame[], analyses: {code: string, title: string, terms: string}[]}} Listing */
/** @typedef {{link: {token: string, browser: string}} | {telegram: string}} Credential */

/**
 * @typedef {object} Setup
 * @property {"game" | "puzzle" | "race"} kind
 * @property {boolean} [is_drill]
 * @property {string} title
 * @property {{name: string, rating: string | null}[]} seats
 * @property {number} size
 * @property {DarkSquare[]} squares
 * @property {Record<string, Piece>} start
 * @property {boolean} starts_with_reply
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {Setup} [setup] With it, `plies` are all of the game's. Without, they are the new ones.
 * @property {Ply[]} plies
 * @property {number} revision
 * @property {Side} turn
 * @property {Ply[]} legal
 * @property {Clocks} [clocks]
 * @property {{by: Side, of: "draw" | "take_back" | "rematch", text: string}} [offer]
 * @property {string} [remark]
 * @property {{text: string, winner: Side | null, rematch: string | null}} [result]
 */

/**
 * @typedef {object} Tree
 * @property {string} title
 * @property {string[][]} tags
 * @property {number} size
 * @property {DarkSquare[]} squares
 * @property {Record<string, Piece>} start
 * @property {boolean} starts_with_reply
 * @property {{parent?: number, ply?: Ply, mark?: string, glyphs?: string, comment?: string}[]} nodes
 * @property {{node: number, share: number, is_slip?: boolean}[]} [chart]
 * @property {Record<string, Piece>} opening
 * @property {Side} first_mover
 * @property {string[]} levels
 * @property {number} level
 * @property {number} longest_comment
 */

/** @typedef {{text: string, share: number}} Judgement */
/** @typedef {{ply: Ply, text: string, score: string, outcome?: "win" | "draw" | "loss"}} Candidate */
/** @typedef {{pdn: string, address: string}} ExportedFile */
/** @typedef {{pieces: Record<string, Piece>, turn: Side}} EditorPosition */
/** @typedef {{refusal?: string, code?: string, file?: ExportedFile, position?: EditorPosition}} Reply */
/** @typedef {{type: "evaluation", judgement: Judgement, depth: string, lines: Candidate[], note?: string}} Evaluation */

/**
 * @typedef {object} AnalysisState
 * @property {"analysis"} type
 * @property {Tree} [tree] Only when it has changed.
 * @property {number} version
 * @property {number} cursor
 * @property {Side} bottom
 * @property {Side} turn
 * @property {Ply[]} legal
 * @property {boolean} is_closed
 * @property {string} [note]
 * @property {Judgement} [judgement]
 * @property {Candidate[]} [exact]
 * @property {Reply} [reply]
 */

/**
 * @typedef {State | AnalysisState | Evaluation
 *   | {type: "welcome", language: string, theme: string, side: Side | null, is_signed_in: boolean}
 *   | {type: "ping", clocks: Clocks | null}
 *   | ({type: "games"} & Listing)
 *   | {type: "refused", text: string}
 *   | {type: "open", code: string}} ServerEvent
 */

/**
 * @typedef {{move: string} | "draw" | "take_back" | "decline" | "resign" | "rematch"
 *   | "show_answer" | "next_puzzle" | "analyse"} Action
 */

/**
 * @typedef {"go" | "flip" | "promote" | "delete" | "export" | {move: string} | {comment: string}
 *   | {mark: string | null} | {play: number} | {set_up: string} | {read_fen: string}} AnalysisAction
 */

/**
 * @typedef {{type: "pong" | "games"}
 *   | {type: "act", revision: number, action: Action}
 *   | {type: "analyse", version: number, node: number, action: AnalysisAction}} Request
 */

export {};
