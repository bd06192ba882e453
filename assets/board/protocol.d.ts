// Generated from the types in src/web. Do not edit it: run
// `UPDATE_TYPES=1 cargo test --lib web::typescript`.

export type Calls = {
  "accept_invitation": [AcceptInvitation, { [key in string]: string }];
  "accept_match": [AcceptMatch, string];
  "accept_seek": [AcceptSeek, string];
  "act_in_class": [ActInClass, null];
  "agenda": [GetAgenda, Agenda];
  "analyse_game": [AnalyseGame, string];
  "analyse_sent_game": [AnalyseSentGame, string];
  "analyses": [ListAnalyses, AnalysisList];
  "answer_challenge": [AnswerChallenge, string | null];
  "bars": [GetBars, BarList];
  "cancel_seek": [CancelSeek, null];
  "candidates": [GetCandidates, Array<NamedCode>];
  "challenge": [GetChallenge, ShownChallenge];
  "change_homework": [ChangeHomework, null];
  "change_setting": [ChangeSetting, null];
  "change_team": [ChangeTeam, null];
  "change_tournament": [ChangeTournament, null];
  "class": [ReadClass, ClassPage];
  "class_boards": [ReadClassBoards, ClassBoards];
  "classes": [ListClasses, ClassList];
  "club_events": [GetClubEvents, ClubEvents];
  "club_matches": [GetClubMatches, MatchList];
  "create_class": [CreateClass, string];
  "delete_analysis": [DeleteAnalysis, null];
  "delete_homework": [DeleteHomework, null];
  "drills": [GetDrills, DrillList];
  "end_season": [EndSeason, null];
  "explore": [Explore, Explored];
  "export_games": [ExportGames, string];
  "file": [GetFile, FileAddress];
  "forget": [ForgetMe, null];
  "guest": [ReadGuest, GuestPage];
  "history": [GetHistory, HistoryPage];
  "home": [GetHome, Home];
  "homework": [ReadHomework, HomeworkPage];
  "homework_form": [GetHomeworkForm, HomeworkForm];
  "homework_is_ready": [HomeworkIsReady, boolean];
  "homework_sets": [ListHomework, Array<HomeworkSet>];
  "insights": [GetInsights, InsightsPage];
  "invitation": [ReadInvitation, InvitationPage];
  "issue_challenge": [IssueChallenge, string];
  "leaderboard": [GetLeaderboard, Leaderboard];
  "lessons": [GetLessons, LessonList];
  "limit_opponent": [LimitOpponent, null];
  "lobby": [GetLobby, Lobby];
  "new_analysis": [NewAnalysis, string];
  "open_lesson": [OpenLesson, LessonBoard];
  "open_tournament": [OpenTournament, string];
  "opponents": [FindOpponents, Array<OpponentRecord>];
  "pairings": [GetPairings, Array<ShownPairing>];
  "play_bot": [PlayBot, string];
  "play_homework": [PlayHomework, string];
  "play_lesson": [PlayLesson, LessonBoard];
  "profile": [GetProfile, Profile];
  "puzzles": [GetPuzzles, PuzzleRecord];
  "rename_analysis": [RenameAnalysis, null];
  "report": [Report, null];
  "reportable": [GetReportable, Reportable];
  "review": [GetReview, ReviewState];
  "roster": [ReadRoster, RosterPage];
  "rulebook": [GetRulebook, Rulebook];
  "say": [Say, Talk];
  "season": [GetSeason, SeasonPage];
  "season_choices": [GetSeasonChoices, Array<NamedCode>];
  "seek": [StartSeek, string | null];
  "set_bar": [SetBar, null];
  "set_homework": [SetHomework, NewHomework];
  "set_listed": [SetListed, null];
  "set_puzzle_reminder": [SetPuzzleReminder, null];
  "settings": [GetSettings, SettingsPage];
  "sign_out_everywhere": [SignOutEverywhere, null];
  "solve_homework": [SolveHomework, string | null];
  "start_drill": [StartDrill, string];
  "start_own_puzzle": [StartOwnPuzzle, string];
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

export type AcceptMatch = { club: string,
/**
 * The short code, alone or after the command with which it is passed on.
 */
challenge: string, };

/**
 * It is answered with the new game's code.
 */
export type AcceptSeek = { code: string, };

export type ActInClass = { code: string, action: ClassAction, };

export type Action = { "move": string } | "draw" | "take_back" | "decline" | "resign" | "rematch" | "retry_drill" | "hint" | "next_level" | { "explain": string } | "show_answer" | "next_puzzle" | "analyse";

export type Agenda = { games: Array<RunningGame>,
/**
 * Whether the bot can write to them while the app is out of sight.
 */
has_chat: boolean, };

/**
 * Gives the code of the person's analysis of a game, which then stands after `ply` of its moves.
 */
export type AnalyseGame = { code: string, ply: number, };

/**
 * Gives the code of a new analysis of a game in a file, which stands after `ply` of its moves.
 */
export type AnalyseSentGame = { code: string, number: number, ply: number, };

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

export type BarList = { people: Array<ClubPerson>, has_more: boolean, };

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

export type ChangeHomework = { code: string, name: string,
/**
 * With none, it stays as it is, even if it has passed.
 */
last_day: string | null, };

export type ChangeSetting = { "language": string | null } | { "theme": string } | { "variant": string } | { "level": number } | { "colour": string } | { "clock": string | null };

export type ChangeTeam = { code: string, team: "home" | "away", action: TeamAction, };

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

export type ClassAction = { "type": "share", shares: boolean, } | { "type": "present", pupil: string, is_present: boolean, } | { "type": "remove", pupil: string, } | { "type": "pair" } | { "type": "change", name: string, variant: string, clock: string,
/**
 * With none, it stays as it is.
 */
zone: string | null, is_open: boolean, } | { "type": "delete" };

export type ClassBoards = { running: Array<TournamentBoard>,
/**
 * Each game's code, and its players with the result.
 */
finished: Array<[string, string]>, waiting: string | null, };

export type ClassList = { classes: Array<ListedClass>, is_guest: boolean, longest_name: number, };

export type ClassPage = { name: string, summary: string,
/**
 * What the coach sees of a pupil.
 */
notice: string, homework: Array<HomeworkSet>,
/**
 * The reader is one or the other.
 */
pupil: PupilsPart | null, coach: CoachsPart | null, };

export type Clocks = {
/**
 * Milliseconds. The bot has no clock.
 */
left: [number | null, number | null], running: Side | null, };

export type ClubEvents = { name: string,
/**
 * The zone in which the club's starting times are given.
 */
zone: string, coming: Array<ListedTournament>, seasons: Array<NamedCode>, past: Array<ListedTournament>, next: string | null,
/**
 * It is there if they may open a tournament in the club.
 */
form: TournamentForm | null, };

export type ClubPerson = { code: string, name: string, is_barred: boolean, };

export type CoachsPart = { has_pupils: boolean, link: string | null, variant: string, clock: string, clocks: Array<[string, string]>, zone: string, is_open: boolean, longest_name: number, };

export type CreateClass = { name: string,
/**
 * The browser's.
 */
zone: string, };

export type Credential = { "link": { token: string, browser: string, } } | { "telegram": string } | { "guest": string };

/**
 * Its name, row and file. It has no field names, since a socket's buffer stays as large as its
 * largest message, and these squares would be half of that.
 */
export type DarkSquare = [string, number, number];

export type DeleteAnalysis = { code: string, };

export type DeleteHomework = { code: string, };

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

export type EndSeason = { code: string, };

export type Event = { "type": "welcome", language: string, theme: string,
/**
 * The side that this person moves, unless they only watch.
 */
side: Side | null, is_signed_in: boolean, } | { "type": "state" } & State | { "type": "ping", clocks: Clocks | null, } | { "type": "news" } | { "type": "refused", text: string, } | { "type": "refuted", plies: Array<Ply>, } | { "type": "explained", text: string | null, } | { "type": "homework", code: string, } | { "type": "open", code: string, };

export type Explore = {
/**
 * The analysis's.
 */
code: string,
/**
 * Those that lead from its start to the position.
 */
moves: Array<string>,
/**
 * One of a reply's `sources`. With none, the one that has the most games there.
 */
source: string | null,
/**
 * Of the games.
 */
page: number, };

export type Explored = {
/**
 * Each one's name and label.
 */
sources: Array<[string, string]>, source: string,
/**
 * The most played first.
 */
moves: Array<ExploredMove>, games: Array<ExploredGame>, has_more: boolean, note: string | null,
/**
 * Whether asking again may find more.
 */
is_incomplete: boolean, };

export type ExploredGame = {
/**
 * The game's or, if it has a `number`, its file's.
 */
code: string, number: number | null,
/**
 * How many of its plies lead to the position.
 */
ply: number, title: string, detail: string, };

export type ExploredMove = { ply: Ply, games: number,
/**
 * White's wins, the draws and Black's wins. The other games have no result.
 */
results: [number, number, number],
/**
 * The same in a sentence.
 */
label: string, };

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

export type FileAddress = {
/**
 * Relative to the page.
 */
address: string, name: string, };

export type FileKind = "standings" | "calendar" | "season" | "homework";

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
points: Array<TurningPoint>,
/**
 * "Find a better move."
 */
question: string, size: number, squares: Array<DarkSquare>, start: { [key in string]: Piece },
/**
 * Whether the first ply is the second half of move one.
 */
starts_with_reply: boolean, };

export type GetAgenda = Record<symbol, never>;

export type GetBars = { club: string, page: number, };

/**
 * The people whom the host or an admin could enter.
 */
export type GetCandidates = { code: string, };

export type GetChallenge = { code: string, };

export type GetClubEvents = { club: string,
/**
 * The `next` of the page before.
 */
after: string | null, };

export type GetClubMatches = { club: string, };

export type GetDrills = {
/**
 * With none, their usual one.
 */
variant: string | null, };

export type GetFile = { kind: FileKind,
/**
 * The code of what the file is about.
 */
code: string, };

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

/**
 * What homework can be made of.
 */
export type GetHomeworkForm = { class: string | null,
/**
 * With none, the class's or else the person's usual one.
 */
variant: string | null, };

export type GetInsights = {
/**
 * With none, the one that they play most.
 */
variant: string | null, };

export type GetLeaderboard = {
/**
 * One of a reply's `fields`. With none, the first of them.
 */
field: string | null, variant: string | null, };

export type GetLessons = {
/**
 * With none, their usual one.
 */
variant: string | null, };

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

/**
 * Each has the code that its screen was opened with.
 */
export type GetReportable = { "game": string } | { "tournament": string } | { "season": string } | { "class": string } | { "leaderboard": string };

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

export type GetSeason = { code: string, };

/**
 * The seasons in which the host or an admin could put a tournament.
 */
export type GetSeasonChoices = { code: string, };

export type GetSettings = Record<symbol, never>;

export type GetTalk = { code: string, };

export type GetTournament = { code: string, };

export type GetUsual = Record<symbol, never>;

export type GuestPage = { name: string,
/**
 * Where and for how long they are remembered.
 */
remembered: string,
/**
 * How long their data outlives its erasure.
 */
in_backups: string, transfer: TransferStage | null, };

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
 * As the coach gave them.
 */
name: string | null, last_day: string | null, remarks: Array<string>, pupils: Array<HomeworkPupil>, has_more: boolean, legend: string, most_missed: Array<MissedPosition>, };

export type HomeworkForm = { variant: string, longest_name: number,
/**
 * Each one's name and title.
 */
themes: Array<[string, string]>, lessons: Array<string>, drills: Array<string>, books: Array<ListedBook>, };

export type HomeworkIsReady = { code: string, job: string, };

export type HomeworkMark = { number: number, sign: string, text: string, is_done: boolean,
/**
 * Whether it is a position to play out.
 */
is_played: boolean, task: ShownTask | null, };

/**
 * A `part` is its first and last numbers.
 */
export type HomeworkMaterial = { "kind": "puzzles", variant: string, theme: string | null, difficulty: number, count: number, } | { "kind": "lessons", variant: string, part: [number, number], } | { "kind": "drills", variant: string, part: [number, number], } | { "kind": "book", book: string,
/**
 * With none, as the file was read when it was sent.
 */
variant: string | null, part: [number, number], };

export type HomeworkPage = { set: HomeworkSet, set_by: string,
/**
 * The person's own, for each exercise and task.
 */
marks: Array<HomeworkMark>,
/**
 * Only the coach gets it.
 */
class: HomeworkClass | null, };

export type HomeworkPupil = { name: string, score: string, wrong_moves: Array<string>, };

export type HomeworkSet = { code: string, title: string, summary: string, deadline: string | null,
/**
 * How many exercises and tasks it has, and how many of them the person has solved.
 */
size: number, solved: number, is_finished: boolean, is_coach: boolean,
/**
 * For the coach of a class: how many have finished it.
 */
finishers: string | null, };

/**
 * A code for the bot's chat.
 */
export type InAChat = { command: string,
/**
 * A link that sends it in Telegram.
 */
telegram: string | null, };

export type InsightsAdvice = { why: string, label: string, practice: InsightsPractice, theme: string | null, };

export type InsightsPage = { variant: string,
/**
 * The names and labels of those with enough games.
 */
variants: Array<[string, string]>, basis: Array<string>,
/**
 * Whether reviews are still to come.
 */
is_waiting: boolean, advice: InsightsAdvice | null, sections: Array<InsightsSection>, };

export type InsightsPractice = "run" | "drills" | "puzzle";

export type InsightsSection = { title: string,
/**
 * A label, a figure, and what the figure is of.
 */
rows: Array<[string, string, string | null]>, };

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

export type LessonBoard = { step: { variant: string, lesson: string, index: number }, title: string, idea: string, task: string, remark: string | null, layout: Layout, side: Side,
/**
 * The right moves so far, and their replies.
 */
plies: Array<Ply>,
/**
 * A wrong move after those, and its reply.
 */
mistake: Array<Ply>, legal: Array<Ply>,
/**
 * A right move. There is none once it is solved.
 */
advice: Ply | null,
/**
 * The exercise after this one, unless the course ends here.
 */
next: { variant: string, lesson: string, index: number } | null, ends_the_rules: boolean, };

export type LessonList = { variant: string, is_begun: boolean, lessons: Array<ListedLesson>, };

export type Limit = "muted" | "blocked";

export type LimitOpponent = { code: string, limit: Limit | null, };

export type ListAnalyses = { page: number, };

export type ListClasses = Record<symbol, never>;

/**
 * Lists the sets in which a person has a part.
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

export type ListedBook = { code: string, title: string, positions: number, };

export type ListedClass = { code: string, name: string, is_coach: boolean, };

export type ListedDrill = { name: string, title: string, passed: number,
/**
 * Their passes and tries in words, once they have tried it.
 */
record: string | null, };

export type ListedLesson = { name: string, title: string, is_about_the_rules: boolean, is_finished: boolean, };

export type ListedMatch = { code: string, opponents: string,
/**
 * The club's own first.
 */
points: [number, number], };

export type ListedSeek = { code: string, name: string, rating: number, terms: string, };

export type ListedTournament = { code: string, title: string, terms: string, progress: string, players: string, is_own: boolean, is_over: boolean, is_running: boolean, is_weekly: boolean,
/**
 * Unix milliseconds.
 */
starts_at: number | null,
/**
 * Their own final place, and whether it has a medal.
 */
place: number | null, has_medal: boolean, };

export type Lobby = { own: OwnSeek | null, others: Array<ListedSeek>, };

export type MatchList = { name: string, zone: string, record: string,
/**
 * Newest first.
 */
results: Array<ListedMatch>,
/**
 * It is there if they may arrange a match for the club.
 */
form: TournamentForm | null, };

export type MatchPart = {
/**
 * The home team and, once a club has accepted, the away team.
 */
teams: Array<ShownTeam>, boards: Array<ShownBoard>,
/**
 * What the other club sends to accept, until one has. Only the home club's members get it.
 */
challenge: string | null, verdict: string | null, };

export type MissedPosition = { title: string, lines: Array<string>,
/**
 * With the side to move. A lesson or a drill has none.
 */
board: [Diagram, Side] | null, };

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
 * Something to open or to choose, such as a club, a season or a player.
 */
export type NamedCode = { code: string, name: string, };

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

export type NewHomework = { code: string,
/**
 * If the engine must first look at its positions, what to ask `homework_is_ready` about.
 */
job: string | null, };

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

/**
 * The exercise with which the person goes on.
 */
export type OpenLesson = { variant: string | null,
/**
 * With none, the first that they have not finished.
 */
lesson: string | null, };

export type OpenTournament = { plan: TournamentPlan, name: string,
/**
 * With none, the host starts it.
 */
start: StartingTime | null,
/**
 * The code of the club in which an admin opens it.
 */
club: string | null, };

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
game: string | null, may_join: boolean, may_leave: boolean, may_start: boolean, may_manage: boolean, may_amend: boolean, may_pause: boolean,
/**
 * It is there if they may change the plan.
 */
form: TournamentForm | null, };

export type OwnPuzzleKind = "daily" | "run" | "repetition";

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

export type PlannedStart = {
/**
 * Unix milliseconds.
 */
at: number,
/**
 * `2027-03-14T19:30` in the club's zone. Outside a club, the page uses its device's.
 */
in_club: string | null, };

/**
 * It is answered with the new game's code.
 */
export type PlayBot = { terms: ChosenTerms, level: number, };

/**
 * Plays one of a homework's positions out. Gives the game's code.
 */
export type PlayHomework = { code: string, number: number, };

export type PlayLesson = { step: { variant: string, lesson: string, index: number },
/**
 * The learner's moves from the start. Only the last may be wrong.
 */
moves: Array<string>,
/**
 * Squares, joined by dashes, that they have touched since and that make no move.
 */
tried: string | null, };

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

export type PupilsPart = { code: string, shares: boolean, is_present: boolean, };

/**
 * What a puzzle's page shows besides the position.
 */
export type PuzzleDetails = {
/**
 * Lines that go under the remark or the result.
 */
notes: Array<string>, offers_hint: boolean, is_run: boolean, };

export type PuzzleDifficulty = "fitting" | "easy" | "medium" | "hard";

export type PuzzleRecord = { variant: string, rating: string | null,
/**
 * The rating before the latest puzzles, and after each of them.
 */
history: Array<number>,
/**
 * Each one's name, and its label.
 */
themes: Array<[string, string]>, streak: string, is_solved_today: boolean, best_run: string,
/**
 * How many puzzles wait to be repeated.
 */
due: number, can_be_reminded: boolean,
/**
 * The reminder's time, such as `09:00`, and the zone that it is in.
 */
reminder: [string, string] | null, };

export type RankedPlayer = { name: string, rating: number, is_own: boolean, };

export type ReadClass = { code: string, };

export type ReadClassBoards = { code: string, };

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

export type ReadRoster = { code: string, weeks_ago: number, };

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

export type Report = { "name": string } | { "line": string };

export type Reportable = {
/**
 * Each person's code and name.
 */
names: Array<[string, string]>,
/**
 * The code and the text of each of an opponent's lines, the newest first.
 */
lines: Array<[string, string]>, };

/**
 * Every later message of the page's.
 */
export type Request = { "type": "pong" } | { "type": "act", revision: number, action: Action, } | { "type": "analyse" } & AnalysisRequest;

export type ReviewChoice = { ply: Ply, is_right: boolean, verdict: string, };

export type ReviewState = { "type": "working", percent: number, } | { "type": "ready" } & GameReview;

export type RosterPage = { week: string, has_earlier: boolean, pupils: Array<RosterRow>, };

export type RosterRow = { code: string, name: string, is_present: boolean,
/**
 * Their week in one line, and in full.
 */
brief: string, lines: Array<string>, };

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

export type SeasonLine = { name: string, place: number, has_medal: boolean, points: number, first_places: number, played: number, is_own: boolean, };

export type SeasonPage = { title: string, progress: string, rows: Array<SeasonLine>,
/**
 * Newest first.
 */
tournaments: Array<ListedTournament>, may_end: boolean, };

export type SeatLabel = { name: string, rating: string | null, };

export type SetBar = { club: string, person: string, is_barred: boolean, };

export type SetHomework = { class: string | null,
/**
 * May be empty, as may `last_day`.
 */
name: string, last_day: string,
/**
 * The browser's. A class has its own.
 */
zone: string, material: HomeworkMaterial, };

export type SetListed = { is_listed: boolean, };

export type SetPuzzleReminder = {
/**
 * Such as `09:00`. With none, there is no reminder.
 */
time: string | null,
/**
 * As in [`StartOwnPuzzle`].
 */
zone: string, };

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

export type ShownBoard = {
/**
 * The home team's first, as in the points.
 */
names: [string, string], home_side: Side, points: [number, number] | null,
/**
 * False for points that were given without play.
 */
is_played: boolean, game: string | null, is_own: boolean, };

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

export type ShownMember = { name: string, is_own: boolean, is_placed: boolean,
/**
 * What names them in a request to give them a board. Only those who may do that get it.
 */
code: string | null, };

export type ShownPairing = { number: number,
/**
 * The first mover's first. A bye has only one.
 */
names: Array<string>, points: [number, number] | null,
/**
 * False for points that were given without play.
 */
is_played: boolean, is_corrected: boolean,
/**
 * The codes of its games: two if it has a drawn opening.
 */
games: Array<string>, is_own: boolean, };

export type ShownTask = { title: string, is_drill: boolean, variant: string, name: string, };

export type ShownTeam = { team: "home" | "away", name: string, captain: string, record: string, points: number,
/**
 * From the first board down. It is empty once the match has begun.
 */
lineup: Array<ShownMember>,
/**
 * The label of the button that enters them for this team, if they may enter.
 */
join: string | null, may_set_boards: boolean, };

/**
 * One of the two players.
 */
export type Side = "white" | "black";

export type SignOutEverywhere = Record<symbol, never>;

/**
 * Begins a homework. Gives the code of the pupil's next puzzle, if one is left.
 */
export type SolveHomework = { code: string, };

export type SpokenLine = { text: string, is_own: boolean, };

export type StartDrill = { name: string, };

export type StartOwnPuzzle = { variant: string, kind: OwnPuzzleKind,
/**
 * The device's time zone, by which a day ends unless the person has named another.
 */
zone: string, };

export type StartPuzzle = { variant: string, difficulty: PuzzleDifficulty, theme?: string | null, };

/**
 * It is answered with the code of a game, if somebody was waiting for the same.
 */
export type StartSeek = { terms: ChosenTerms, };

export type StartingTime = {
/**
 * `2027-03-14`. With none, the next time that the clocks show `time`.
 */
date: string | null,
/**
 * `19:30`.
 */
time: string,
/**
 * A name from the IANA database. With none, the club's zone.
 */
zone: string | null, is_weekly: boolean, };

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
details?: GameDetails | null, puzzle?: PuzzleDetails | null, };

/**
 * Asks for the lines that wait for the person, in any game. Their chat then does not get them.
 */
export type TakeLines = Record<symbol, never>;

export type Talk = { opponent: string,
/**
 * Oldest first.
 */
lines: Array<SpokenLine>, limit: Limit | null, phrases: Array<[Phrase, string]>, longest_line: number, };

export type TeamAction = "join" | { "place": string } | "by_rating";

export type TournamentAction = "join" | "leave" | "start" | "cancel" | { "replan": TournamentPlan } | { "remove": string } | { "enrol": string } | { "pause": boolean } | { "correct": [number, [number, number]] } | { "rename": string } | { "schedule": StartingTime | null } | "end_series" | "cancel_series" | { "season": string | null } | { "new_season": string };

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
tournaments: Array<ListedTournament>, seasons: Array<NamedCode>, clubs: Array<NamedCode>,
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
 * What the organisers have corrected, oldest first.
 */
corrections: Array<string>, season: NamedCode | null,
/**
 * The name as it was given, if it has one.
 */
name: string | null, start: PlannedStart | null, is_weekly: boolean, is_paused: boolean,
/**
 * Each one's short name, and its full one.
 */
tie_breaks: Array<[string, string]>, rows: Array<TournamentRow>,
/**
 * How many pages of pairings there are: its rounds, unless it is an arena.
 */
pages: number, is_arena: boolean, team_match: MatchPart | null,
/**
 * Its club's zone, in which a new starting time is read. None outside a club.
 */
club_zone: string | null,
/**
 * The address at which others enter, while they still can.
 */
invitation: string | null,
/**
 * None for somebody who is not signed in.
 */
own: OwnPart | null, };

export type TournamentPlan = { format: "round_robin" | "swiss" | "arena" | "team", variant: string, clock: string,
/**
 * A Swiss's rounds, or an arena's minutes.
 */
length: number | null, is_balloted: boolean, is_casual: boolean, };

export type TournamentRow = { name: string, place: number, has_medal?: boolean, points: number, tie_breaks: Array<number>,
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
ply: number, mover: string, side: Side, is_own: boolean,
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
better: Array<Ply>,
/**
 * What the move allows or misses, if that can be proved.
 */
reason: string | null,
/**
 * What the better line achieves, likewise.
 */
idea: string | null,
/**
 * The move, and the best answer to it. A review from an earlier release has none.
 */
refutation: Array<Ply>,
/**
 * The moves among which to find a better one. None, likewise.
 */
choices: Array<ReviewChoice>, };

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
