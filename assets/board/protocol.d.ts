// Generated from the types in src/web. Do not edit it: run
// `UPDATE_TYPES=1 cargo test --lib web::typescript`.

export type Calls = {
  "accept_invitation": [AcceptInvitation, { [key in string]: string }];
  "accept_seek": [AcceptSeek, string];
  "agenda": [GetAgenda, Agenda];
  "analyse_game": [AnalyseGame, string];
  "analyses": [ListAnalyses, AnalysisList];
  "answer_challenge": [AnswerChallenge, string | null];
  "cancel_seek": [CancelSeek, null];
  "challenge": [GetChallenge, ShownChallenge];
  "change_setting": [ChangeSetting, null];
  "change_tournament": [ChangeTournament, null];
  "delete_analysis": [DeleteAnalysis, null];
  "drills": [GetDrills, DrillList];
  "export_games": [ExportGames, string];
  "forget": [ForgetMe, null];
  "guest": [ReadGuest, GuestPage];
  "history": [GetHistory, HistoryPage];
  "home": [GetHome, Home];
  "homework": [ReadHomework, HomeworkPage];
  "homework_sets": [ListHomework, Array<HomeworkSet>];
  "invitation": [ReadInvitation, InvitationPage];
  "issue_challenge": [IssueChallenge, string];
  "leaderboard": [GetLeaderboard, Leaderboard];
  "limit_opponent": [LimitOpponent, null];
  "lobby": [GetLobby, Lobby];
  "new_analysis": [NewAnalysis, string];
  "open_tournament": [OpenTournament, string];
  "opponents": [FindOpponents, Array<OpponentRecord>];
  "pairings": [GetPairings, Array<ShownPairing>];
  "play_bot": [PlayBot, string];
  "profile": [GetProfile, Profile];
  "puzzles": [GetPuzzles, PuzzleRecord];
  "rename_analysis": [RenameAnalysis, null];
  "review": [GetReview, ReviewState];
  "rulebook": [GetRulebook, Rulebook];
  "say": [Say, Talk];
  "seek": [StartSeek, string | null];
  "set_listed": [SetListed, null];
  "settings": [GetSettings, SettingsPage];
  "sign_out_everywhere": [SignOutEverywhere, null];
  "solve_homework": [SolveHomework, string | null];
  "start_drill": [StartDrill, string];
  "start_puzzle": [StartPuzzle, string];
  "take_lines": [TakeLines, Array<NewLine>];
  "talk": [GetTalk, Talk];
  "tournament": [GetTournament, TournamentPage];
  "tournaments": [ListTournaments, TournamentList];
  "transfer": [Transfer, null];
  "unblock": [Unblock, null];
  "usual": [GetUsual, Usual];
};

/**
 * Takes up an invitation, and gives the place to go to.
 */
export type AcceptInvitation = { code: string,
/**
 * It is ignored for somebody who is signed in.
 */
guest: NewGuest | null, };

/**
 * It is answered with the new game's code.
 */
export type AcceptSeek = { code: string, };

export type Action = { "move": string } | "draw" | "take_back" | "decline" | "resign" | "rematch" | "hint" | "next_level" | { "explain": string } | "show_answer" | "next_puzzle" | "analyse";

export type Agenda = { games: Array<RunningGame>,
/**
 * Whether the bot can write to them while the app is out of sight.
 */
has_chat: boolean, };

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
 * If it accepts, it is answered with the new game's code.
 */
export type AnswerChallenge = { code: string, answer: ChallengeAnswer, };

export type BlockedPerson = { code: string, name: string, is_only_muted: boolean, };

export type CancelSeek = Record<symbol, never>;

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

export type ChallengeAnswer = "accept" | "decline" | "cancel";

/**
 * What the host passes on.
 */
export type ChallengeInvitation = { url: string, words: string,
/**
 * What a friend can send to the bot in place of opening the link.
 */
command: string, };

export type ChangeSetting = { "language": string | null } | { "theme": string } | { "variant": string } | { "level": number } | { "colour": string } | { "clock": string | null };

export type ChangeTournament = { code: string, action: TournamentAction, };

export type ChartPoint = { node: number,
/**
 * White's expected share of the point.
 */
share: number,
/**
 * Whether the move that led to it is a turning point.
 */
is_slip?: boolean, };

export type ChosenTerms = { variant: string, colour: "first" | "white" | "black" | "random",
/**
 * `5+3`, or `1d`.
 */
clock: string | null, is_casual: boolean, };

export type Clocks = {
/**
 * Milliseconds. The bot has no clock.
 */
left: [number | null, number | null], running: Side | null, };

export type Credential = { "link": { token: string, browser: string, } } | { "telegram": string } | { "guest": string };

/**
 * Its name, row and file. It has no field names, since a socket's buffer stays as large as its
 * largest message, and these squares would be half of that.
 */
export type DarkSquare = [string, number, number];

export type DeleteAnalysis = { code: string, };

export type Diagram = { size: number,
/**
 * A character for each square, row by row as White sees them: a piece's letter, `.` for an
 * empty dark square, and `-` for a light one.
 */
cells: string,
/**
 * Where the last move began and ended, as indices in `cells`.
 */
last: Array<number>, };

export type DrillList = { variant: string, how: string,
/**
 * How many passes make an ending learnt.
 */
passes: number,
/**
 * The easiest first.
 */
drills: Array<ListedDrill>, };

/**
 * What a FEN holds.
 */
export type EditorPosition = { pieces: { [key in string]: Piece }, turn: Side, };

export type Event = { "type": "welcome", language: string, theme: string,
/**
 * The side that this person moves, unless they only watch.
 */
side: Side | null, is_signed_in: boolean, } | { "type": "state" } & State | { "type": "ping", clocks: Clocks | null, } | { "type": "news" } | { "type": "refused", text: string, } | { "type": "explained", text: string | null, } | { "type": "homework", code: string, } | { "type": "open", code: string, };

export type ExportGames = {
/**
 * With none, the person's own games.
 */
tournament: string | null, };

export type ExportedFile = { pdn: string,
/**
 * Where it can be downloaded for the next few minutes, relative to the page.
 */
address: string, };

export type FindOpponents = {
/**
 * Each of its words must occur in a name, in any case.
 */
text: string, };

export type ForgetMe = Record<symbol, never>;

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

export type GetChallenge = { code: string, };

export type GetDrills = {
/**
 * With none, their usual one.
 */
variant: string | null, };

export type GetHistory = {
/**
 * The code of an [`OpponentRecord`].
 */
opponent: string | null, variant: string | null, result: OwnResult | null,
/**
 * The `next` of the page before.
 */
before: string | null, };

export type GetHome = Record<symbol, never>;

export type GetLeaderboard = {
/**
 * One of a reply's `fields`. With none, the first of them.
 */
field: string | null, variant: string | null, };

export type GetLobby = Record<symbol, never>;

export type GetPairings = { code: string,
/**
 * From 1.
 */
page: number, };

export type GetProfile = Record<symbol, never>;

export type GetPuzzles = {
/**
 * With none, their usual one.
 */
variant: string | null, };

export type GetReview = {
/**
 * The game's.
 */
code: string,
/**
 * Whether the page has asked before. A review that has failed is then not begun again.
 */
is_waiting: boolean, };

export type GetRulebook = {
/**
 * With none, their usual one.
 */
variant: string | null, };

export type GetSettings = Record<symbol, never>;

export type GetTalk = { code: string, };

export type GetTournament = { code: string, };

export type GetUsual = Record<symbol, never>;

export type GuestPage = { name: string,
/**
 * Where and for how long they are remembered.
 */
remembered: string, transfer: TransferStage | null, };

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

export type HistoryPage = { games: Array<PastGame>, next: string | null, };

export type Home = { usual: Usual, games: Array<RunningGame>, waiting: Array<Waiting>,
/**
 * How many strangers' seeks the person could accept.
 */
seekers: number, is_guest: boolean, };

export type HomeworkClass = { link: string | null,
/**
 * Each pupil's name and score.
 */
pupils: Array<[string, string]>, has_more: boolean, legend: string, };

export type HomeworkMark = { sign: string, text: string, };

export type HomeworkPage = { set: HomeworkSet,
/**
 * Only the coach gets it.
 */
class: HomeworkClass | null, };

export type HomeworkSet = { code: string, title: string, summary: string,
/**
 * The person's own mark for each exercise.
 */
marks: Array<HomeworkMark>, solved: number, is_finished: boolean, is_coach: boolean, };

/**
 * A code for the bot's chat.
 */
export type InAChat = { command: string,
/**
 * A link that sends it in Telegram.
 */
telegram: string | null, };

export type InvitationPage = { icon: string,
/**
 * Who invites to what.
 */
heading: string, terms: Array<string>,
/**
 * The label of the button that accepts it.
 */
action: string,
/**
 * The name that the person would take part under. With none, they are asked for one.
 */
name: string | null, longest_name: number,
/**
 * Where they belong, if they take part already.
 */
place: { [key in string]: string } | null,
/**
 * Why they cannot take part.
 */
refusal: string | null,
/**
 * Whether it is their own challenge, which they may pass on.
 */
is_own: boolean,
/**
 * What to send the bot instead, for somebody who is not signed in.
 */
in_a_chat: InAChat | null, };

/**
 * It is answered with the challenge's code.
 */
export type IssueChallenge = { terms: ChosenTerms,
/**
 * How many games, if it is to a match.
 */
games: number | null, };

/**
 * What the evaluation bar shows.
 */
export type Judgement = { text: string,
/**
 * White's expected share of the point.
 */
share: number, };

export type Kind = "game" | "puzzle" | "race";

export type LadderProfile = {
/**
 * None while it is a mere guess.
 */
rating: string | null,
/**
 * The rating before the latest results, and after each of them.
 */
history: Array<number>,
/**
 * Wins, draws and losses.
 */
record: [number, number, number], };

export type LadderStep = { level: number, name: string, face: string, line: string,
/**
 * "Level 5, club player".
 */
rank: string, is_beaten: boolean, is_next: boolean, };

/**
 * The board, and the pieces before the first ply.
 */
export type Layout = { size: number, squares: Array<DarkSquare>, start: { [key in string]: Piece },
/**
 * Whether the first ply is the second half of move one.
 */
starts_with_reply: boolean, };

export type Leaderboard = {
/**
 * Each leaderboard's name and label.
 */
fields: Array<[string, string]>, field: string, variant: string, placed: Array<RankedPlayer>, unsettled: Array<RankedPlayer>, rule: string,
/**
 * On the leaderboard of all chats, whether they have asked to be on it.
 */
is_listed: boolean | null, };

export type Limit = "muted" | "blocked";

export type LimitOpponent = { code: string, limit: Limit | null, };

export type ListAnalyses = { page: number, };

/**
 * Lists what a person has set or begun.
 */
export type ListHomework = Record<symbol, never>;

export type ListTournaments = Record<symbol, never>;

export type ListedAnalysis = { code: string, title: string,
/**
 * Whether the title is one that the person gave it.
 */
is_named: boolean, variant: string,
/**
 * In Unix milliseconds.
 */
made_at: number, };

export type ListedDrill = { name: string, title: string, passed: number,
/**
 * Their passes and tries in words, once they have tried it.
 */
record: string | null, };

export type ListedSeek = { code: string, name: string, rating: number, terms: string, };

export type ListedTournament = { code: string, title: string, terms: string, progress: string, players: string, is_own: boolean, is_over: boolean, is_running: boolean,
/**
 * Unix milliseconds.
 */
starts_at: number | null,
/**
 * Their own final place.
 */
place: number | null, };

export type Lobby = { own: OwnSeek | null, others: Array<ListedSeek>, };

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

/**
 * It has no `Debug`, so that it cannot reach a log.
 */
export type NewGuest = { name: string,
/**
 * The browser makes it up, and signs in with it from then on.
 */
secret: string, };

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

export type OpenTournament = { plan: TournamentPlan,
/**
 * With none, the host starts it.
 */
start: StartingTime | null, };

export type OpponentRecord = { code: string, name: string,
/**
 * Wins, draws and losses against them.
 */
record: [number, number, number], };

export type Outcome = { text: string, winner: Side | null,
/**
 * The code of the game that followed.
 */
rematch: string | null, };

export type OwnPart = { row: number | null, status: string | null,
/**
 * The game that they are playing in it.
 */
game: string | null, may_join: boolean, may_leave: boolean, may_start: boolean, may_manage: boolean,
/**
 * It is there if they may change the plan.
 */
form: TournamentForm | null, };

export type OwnResult = "won" | "drawn" | "lost";

export type OwnSeek = { terms: string, lifetime: string, };

export type PastGame = { code: string, opponent: string, terms: string, length: string, result: OwnResult,
/**
 * What it added to their rating.
 */
change: number | null,
/**
 * Unix milliseconds.
 */
began: number, side: Side, diagram: Diagram, };

/**
 * A line that is sent with one tap, and read in the reader's language.
 */
export type Phrase = "good_luck" | "well_played" | "oops" | "thanks" | "good_game" | "must_go";

export type Piece = "w" | "W" | "b" | "B";

/**
 * It is answered with the new game's code.
 */
export type PlayBot = { terms: ChosenTerms, level: number, };

export type Ply = { text: string,
/**
 * Its start, and each square that it lands on.
 */
route: Array<string>,
/**
 * The piece that each jump takes.
 */
taken?: Array<string>, crowns?: boolean, };

export type Profile = { name: string,
/**
 * Their usual variant comes first.
 */
variants: Array<VariantProfile>,
/**
 * The last few whom they have played.
 */
opponents: Array<OpponentRecord>, };

/**
 * What one side may propose and the other accept.
 */
export type Proposal = "draw" | "take_back" | "rematch";

export type PuzzleDifficulty = "fitting" | "easy" | "medium" | "hard";

export type PuzzleRecord = { variant: string, rating: string | null,
/**
 * The rating before the latest puzzles, and after each of them.
 */
history: Array<number>, };

export type RankedPlayer = { name: string, rating: number, is_own: boolean, };

/**
 * Reads a guest's own page.
 */
export type ReadGuest = Record<symbol, never>;

export type ReadHomework = { code: string,
/**
 * Of the coach's list of pupils, from 0.
 */
page: number, };

/**
 * Reads an invitation. It changes nothing.
 */
export type ReadInvitation = { code: string, };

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

export type RulePage = { heading: string, sentences: Array<string>, layout: Layout, turn: Side,
/**
 * The move that the page is about.
 */
example: Ply, };

export type Rulebook = { variant: string, pages: Array<RulePage>, };

export type RunningGame = { code: string, opponent: string, terms: string, is_your_turn: boolean,
/**
 * Whether the opponent has offered something.
 */
has_offer: boolean,
/**
 * Whether its clock is in minutes.
 */
is_live: boolean, is_against_bot: boolean, };

export type Say = { code: string, words: Words, };

export type SeatLabel = { name: string, rating: string | null, };

export type SetListed = { is_listed: boolean, };

/**
 * Each list of options has a value and its label.
 */
export type SettingsPage = {
/**
 * The language in which they are spoken to now.
 */
spoken: string,
/**
 * None follows their app.
 */
language: string | null, languages: Array<[string, string]>, theme: string, themes: Array<[string, string]>,
/**
 * A board on which to show the themes.
 */
sample: Diagram, variant: string, level: number, levels: Array<[number, string]>, colour: string, colours: Array<[string, string]>, clock: string | null, clocks: Array<[string, string]>, blocked: Array<BlockedPerson>, is_guest: boolean,
/**
 * What erasing their data would do.
 */
erasure: string, };

/**
 * The part of a game that stays the same from move to move.
 */
export type Setup = { kind: Kind, is_drill?: boolean, title: string, seats: [SeatLabel, SeatLabel], size: number, squares: Array<DarkSquare>, start: { [key in string]: Piece },
/**
 * Whether the first ply is the second half of move one.
 */
starts_with_reply: boolean, };

/**
 * A challenge as its host or its invitee sees it.
 */
export type ShownChallenge = { is_own: boolean,
/**
 * Who challenges whom.
 */
heading: string, terms: string, colour: string,
/**
 * How long it stays open, or what became of it.
 */
status: string, is_open: boolean, invitation: ChallengeInvitation | null, };

export type ShownPairing = {
/**
 * The first mover's first. A bye has only one.
 */
names: Array<string>, points: [number, number] | null,
/**
 * False for points that were given without play.
 */
is_played: boolean,
/**
 * The codes of its games: two if it has a drawn opening.
 */
games: Array<string>, is_own: boolean, };

/**
 * One of the two players.
 */
export type Side = "white" | "black";

export type SignOutEverywhere = Record<symbol, never>;

/**
 * Gives the code of the pupil's next puzzle, or none once they have finished.
 */
export type SolveHomework = { code: string, };

export type SpokenLine = { text: string, is_own: boolean, };

export type StartDrill = { name: string, };

export type StartPuzzle = { variant: string, difficulty: PuzzleDifficulty, };

/**
 * It is answered with the code of a game, if somebody was waiting for the same.
 */
export type StartSeek = { terms: ChosenTerms, };

export type StartingTime = {
/**
 * `19:30`, which means the next time that the clocks show it.
 */
time: string,
/**
 * A name from the IANA database.
 */
zone: string, };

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

export type TournamentAction = "join" | "leave" | "start" | "cancel" | { "replan": TournamentPlan } | { "remove": string };

export type TournamentBoard = { code: string,
/**
 * White's, then Black's.
 */
names: [string, string],
/**
 * The side that moves first, which is shown at the bottom.
 */
bottom: Side, turn: Side, diagram: Diagram, clocks: Clocks | null, };

export type TournamentEvent = { "type": "tournament" } & TournamentPage | { "type": "boards",
/**
 * If so, `changed` is every running game.
 */
is_whole: boolean, changed: Array<TournamentBoard>,
/**
 * The codes of the games that have ended.
 */
gone: Array<string>, };

/**
 * A plan, and the clocks that may be chosen for it.
 */
export type TournamentForm = { plan: TournamentPlan, clocks: Array<[string, string]>, };

export type TournamentList = {
/**
 * Newest first.
 */
tournaments: Array<ListedTournament>,
/**
 * It is there if they may host one.
 */
form: TournamentForm | null, };

export type TournamentPage = {
/**
 * Of two pages, the one with the higher number is the newer.
 */
version: number, title: string, terms: string, phase: "open" | "running" | "finished" | "cancelled", progress: string,
/**
 * Milliseconds until it starts or, once it has, until an arena's time is up.
 */
countdown: number | null, remarks: Array<string>,
/**
 * Each one's short name, and its full one.
 */
tie_breaks: Array<[string, string]>, rows: Array<TournamentRow>,
/**
 * How many pages of pairings there are: its rounds, unless it is an arena.
 */
pages: number, is_arena: boolean, is_in_a_club: boolean,
/**
 * The address at which others enter, while they still can.
 */
invitation: string | null,
/**
 * None for somebody who is not signed in.
 */
own: OwnPart | null, };

export type TournamentPlan = { format: "round_robin" | "swiss" | "arena", variant: string, clock: string,
/**
 * A Swiss's rounds, or an arena's minutes.
 */
length: number | null, is_balloted: boolean, is_casual: boolean, };

export type TournamentRow = { name: string, place: number, points: number, tie_breaks: Array<number>,
/**
 * The points of their latest games, oldest first.
 */
recent: Array<number>, is_out?: boolean,
/**
 * What names them in a request to remove them. Only those who may do that get it.
 */
code?: string | null, };

/**
 * A guest's step in moving their games to an account.
 */
export type Transfer = { "step": "begin" } | { "step": "cancel" } | { "step": "finish", account: string, };

export type TransferStage = { "stage": "offered", text: string, code: InAChat, } | { "stage": "requested", text: string, account: string, };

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

export type Unblock = { code: string, };

/**
 * What a game that starts with one tap would be, and the levels to choose among.
 */
export type Usual = { terms: ChosenTerms,
/**
 * The same in words.
 */
summary: string,
/**
 * The clocks to offer, and their labels.
 */
clocks: Array<[string, string]>, level: number, levels: Array<LadderStep>, };

export type VariantProfile = { variant: string, name: string, people: LadderProfile, bot: LadderProfile, puzzles: LadderProfile, };

/**
 * Something other than a running game that the person is part of.
 */
export type Waiting = { kind: WaitingKind, code: string, title: string, detail: string, };

export type WaitingKind = "rematch" | "challenge" | "own_challenge" | "seek" | "tournament" | "homework";

export type Words = { "text": string } | { "phrase": Phrase };
