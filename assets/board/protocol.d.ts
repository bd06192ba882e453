// Generated from the types in src/web. Do not edit it: run
// `UPDATE_TYPES=1 cargo test --lib web::typescript`.

export type Calls = {
  "agenda": [GetAgenda, Agenda];
  "analyse-game": [AnalyseGame, string];
  "analyses": [ListAnalyses, AnalysisList];
  "delete-analysis": [DeleteAnalysis, null];
  "limit-opponent": [LimitOpponent, null];
  "new-analysis": [NewAnalysis, string];
  "rename-analysis": [RenameAnalysis, null];
  "review": [GetReview, ReviewState];
  "say": [Say, Talk];
  "take-lines": [TakeLines, Array<NewLine>];
  "talk": [GetTalk, Talk];
};

export type Action = { "move": string } | "draw" | "take_back" | "decline" | "resign" | "rematch" | "hint" | "next_level" | { "explain": string } | "show_answer" | "next_puzzle" | "analyse";

export type Agenda = {
/**
 * Their running games. Those in which it is their turn come first.
 */
games: Array<RunningGame>, };

/**
 * Gives the code of the person's analysis of a game, which then stands after `ply` of its moves.
 */
export type AnalyseGame = { code: string, ply: number, };

export type AnalysisAction = "go" | "flip" | { "move": string } | "promote" | "delete" | { "comment": string } | { "mark": string | null } | { "play": number } | { "set_up": string } | { "read_fen": string } | { "explain": string } | "export";

export type AnalysisEvent = { "type": "analysis",
/**
 * Only when it has changed.
 */
tree?: MoveTree | null,
/**
 * The answer to a request. Every request gets exactly one.
 */
reply?: Reply | null,
/**
 * It changes whenever the nodes are numbered anew.
 */
version: number, cursor: number, bottom: Side, turn: Side, legal: Array<Ply>,
/**
 * Whether fair play withholds all help.
 */
is_closed: boolean,
/**
 * Why help is withheld, or how the rules end the game here.
 */
note?: string | null,
/**
 * Only if the result is certain, from the rules or the tables.
 */
judgement?: Judgement | null,
/**
 * Every move with its result from the tables, best first.
 */
exact?: Array<Candidate> | null, } | { "type": "evaluation", judgement: Judgement, depth: string, lines: Array<Candidate>,
/**
 * A warning that a draw rule would end the game before the win.
 */
note?: string | null, };

export type AnalysisList = {
/**
 * The last used first.
 */
analyses: Array<ListedAnalysis>, has_more: boolean,
/**
 * The variant in the person's settings.
 */
variant: string, longest_name: number, };

export type AnalysisRequest = {
/**
 * The version of the tree in which `node` was counted.
 */
version: number, node: number, action: AnalysisAction, };

/**
 * A move that could be played next.
 */
export type Candidate = { ply: Ply,
/**
 * The move, with the line that the engine expects after it.
 */
text: string, score: string,
/**
 * `win`, `draw` or `loss` for the side that makes it, where the tables know.
 */
outcome?: string | null, };

export type ChartPoint = { node: number,
/**
 * White's expected share of the point.
 */
share: number,
/**
 * Whether the move that led to it is a turning point.
 */
is_slip?: boolean, };

export type Clocks = {
/**
 * Milliseconds. The bot has no clock.
 */
left: [number | null, number | null], running: Side | null, };

export type Credential = { "link": { token: string, browser: string, } } | { "telegram": string };

export type DarkSquare = { name: string, row: number, file: number, };

export type DeleteAnalysis = { code: string, };

/**
 * What a FEN holds.
 */
export type EditorPosition = { pieces: { [key in string]: Piece }, turn: Side, };

export type Event = { "type": "welcome", language: string, theme: string,
/**
 * The side that this person moves, unless they only watch.
 */
side: Side | null, is_signed_in: boolean, } | { "type": "state" } & State | { "type": "ping", clocks: Clocks | null, } | { "type": "news" } | { "type": "refused", text: string, } | { "type": "explained", text: string | null, } | { "type": "open", code: string, };

export type ExportedFile = { pdn: string,
/**
 * Where it can be downloaded for the next few minutes, relative to the page.
 */
address: string, };

/**
 * What a game's page shows besides the position.
 */
export type GameDetails = {
/**
 * The bot has one.
 */
faces: [string | null, string | null],
/**
 * In a match, or a run of rematches.
 */
points: [string, string] | null,
/**
 * The same in a sentence.
 */
score: string | null,
/**
 * Why it does not count for ratings.
 */
unrated: string | null,
/**
 * The code of its tournament.
 */
tournament: string | null,
/**
 * The label of the button that starts a game against another level.
 */
next_level: string | null,
/**
 * The side whose offer of a rematch has been declined.
 */
rematch_refused_to: Side | null, };

export type GameReview = { bottom: Side,
/**
 * Whether the person played in it.
 */
is_own: boolean, names: [string, string], result: string,
/**
 * In per cent.
 */
accuracy: [number, number], plies: Array<Ply>,
/**
 * Each ply with its move's number.
 */
labels: Array<string>,
/**
 * White's expected share of the point in each position.
 */
shares: Array<number>,
/**
 * The person's own come first.
 */
points: Array<TurningPoint>, size: number, squares: Array<DarkSquare>, start: { [key in string]: Piece },
/**
 * Whether the first ply is the second half of move one.
 */
starts_with_reply: boolean, };

export type GetAgenda = Record<symbol, never>;

export type GetReview = {
/**
 * The game's.
 */
code: string,
/**
 * Whether the page has asked before. A review that has failed is then not begun again.
 */
is_waiting: boolean, };

export type GetTalk = { code: string, };

/**
 * The page's first message. It has no `Debug`, so that it cannot reach a log.
 */
export type Hello = {
/**
 * With none, the page can only watch a game.
 */
credential: Credential | null,
/**
 * The code of a game, a puzzle or an analysis. With none, the page only gets news.
 */
code: string | null, locale: string, };

/**
 * What the evaluation bar shows.
 */
export type Judgement = { text: string,
/**
 * White's expected share of the point.
 */
share: number, };

export type Kind = "game" | "puzzle" | "race";

export type Limit = "muted" | "blocked";

export type LimitOpponent = { code: string, limit: Limit | null, };

export type ListAnalyses = { page: number, };

export type ListedAnalysis = { code: string, title: string,
/**
 * Whether the title is one that the person gave it.
 */
is_named: boolean, variant: string,
/**
 * In Unix milliseconds.
 */
made_at: number, };

/**
 * The part of an analysis that stays the same while the person steps through it.
 */
export type MoveTree = { title: string, tags: Array<[string, string]>,
/**
 * The root, and then each node after its parent and its elder siblings.
 */
nodes: Array<Node>,
/**
 * A point for each position of the reviewed game that the tree still has.
 */
chart?: Array<ChartPoint>,
/**
 * The variant's first position, for the editor.
 */
opening: { [key in string]: Piece }, first_mover: Side,
/**
 * An extract from a game does not begin at move 1.
 */
first_number: number,
/**
 * The bot's names from level 1 up, and the level in the person's settings.
 */
levels: Array<string>, level: number, longest_comment: number, size: number, squares: Array<DarkSquare>, start: { [key in string]: Piece },
/**
 * Whether the first ply is the second half of move one.
 */
starts_with_reply: boolean, };

/**
 * Gives the new analysis's code.
 */
export type NewAnalysis = {
/**
 * With none, it is told from the text.
 */
variant: string | null,
/**
 * One game as PDN, a FEN, or nothing for the first position.
 */
text: string, };

export type NewLine = {
/**
 * Its game's.
 */
code: string, author: string, text: string, };

export type Node = { parent?: number | null, ply?: Ply | null, mark?: string | null,
/**
 * A file's other signs, such as `±`.
 */
glyphs?: string, comment?: string, };

export type Offer = { by: Side, of: Proposal, text: string, };

export type Outcome = { text: string, winner: Side | null,
/**
 * The code of the game that followed.
 */
rematch: string | null, };

/**
 * A line that is sent with one tap, and read in the reader's language.
 */
export type Phrase = "good_luck" | "well_played" | "oops" | "thanks" | "good_game" | "must_go";

export type Piece = "w" | "W" | "b" | "B";

export type Ply = { text: string,
/**
 * Its start, and each square that it lands on.
 */
route: Array<string>,
/**
 * The piece that each jump takes.
 */
taken?: Array<string>, crowns?: boolean, };

/**
 * What one side may propose and the other accept.
 */
export type Proposal = "draw" | "take_back" | "rematch";

export type RenameAnalysis = { code: string,
/**
 * An empty one brings back the title that it had by itself.
 */
name: string, };

export type Reply = {
/**
 * Why nothing was changed.
 */
refusal?: string | null,
/**
 * The code of the game or analysis that was made, which the page is to open.
 */
code?: string | null, file?: ExportedFile | null, position?: EditorPosition | null, };

/**
 * Every later message of the page's.
 */
export type Request = { "type": "pong" } | { "type": "act", revision: number, action: Action, } | { "type": "analyse" } & AnalysisRequest;

export type ReviewState = { "type": "working", percent: number, } | { "type": "ready" } & GameReview;

export type RunningGame = { code: string, opponent: string, terms: string, is_your_turn: boolean,
/**
 * Whether its clock is in minutes.
 */
is_live: boolean, is_against_bot: boolean, };

export type Say = { code: string, words: Words, };

export type SeatLabel = { name: string, rating: string | null, };

/**
 * The part of a game that stays the same from move to move.
 */
export type Setup = { kind: Kind, is_drill?: boolean, title: string, seats: [SeatLabel, SeatLabel], size: number, squares: Array<DarkSquare>, start: { [key in string]: Piece },
/**
 * Whether the first ply is the second half of move one.
 */
starts_with_reply: boolean, };

/**
 * One of the two players.
 */
export type Side = "white" | "black";

export type SpokenLine = { text: string, is_own: boolean, };

export type State = {
/**
 * If it is there, `plies` is the whole game. If not, `plies` continues what the page has.
 */
setup?: Setup | null, plies: Array<Ply>, revision: number, turn: Side,
/**
 * A capture is here once for each route by which it can be made.
 */
legal: Array<Ply>, clocks?: Clocks | null, offer?: Offer | null,
/**
 * A declined offer, or the task of a puzzle or a drill.
 */
remark?: string | null, result?: Outcome | null, hint?: Ply | null,
/**
 * A game has them whenever it has `setup`.
 */
details?: GameDetails | null, };

/**
 * Asks for the lines that wait for the person, in any game. Their chat then does not get them.
 */
export type TakeLines = Record<symbol, never>;

export type Talk = { opponent: string,
/**
 * Oldest first.
 */
lines: Array<SpokenLine>, limit: Limit | null, phrases: Array<[Phrase, string]>, longest_line: number, };

export type TurningPoint = {
/**
 * How many plies came before it.
 */
ply: number, mover: string, is_own: boolean,
/**
 * With its number and its mark.
 */
played: string, is_blunder: boolean,
/**
 * The share of the point that it gave away, in per cent.
 */
loss: number,
/**
 * The same in a sentence.
 */
cost: string,
/**
 * The better move, and the play expected after it.
 */
better: Array<Ply>, };

export type Words = { "text": string } | { "phrase": Phrase };
