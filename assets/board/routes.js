// The screens, by their names in the address. Each is loaded when it is first opened.

/** @import { Render } from "./types.js" */

/** @type {Record<string, (() => Promise<{render: Render}>) | undefined>} */
export const ROUTES = {
  // people
  join: () => import("./people/join.js"),
  guest: () => import("./people/guest.js"),
  settings: () => import("./people/settings.js"),

  // play
  home: () => import("./play/home.js"),
  history: () => import("./play/history.js"),
  profile: () => import("./play/profile.js"),
  challenge: () => import("./play/challenge.js"),
  levels: () => import("./play/levels.js"),
  lobby: () => import("./play/lobby.js"),

  // events
  tournaments: () => import("./events/tournaments.js"),
  tournament: () => import("./events/tournament.js"),
  matches: () => import("./events/club-matches.js"),
  events: () => import("./events/club-events.js"),
  season: () => import("./events/season.js"),

  // clubs
  bars: () => import("./clubs/bars.js"),
  classes: () => import("./clubs/classes.js"),
  class: () => import("./clubs/class.js"),
  "set-homework": () => import("./clubs/set-homework.js"),
  homework: () => import("./clubs/homework.js"),
  leaderboards: () => import("./clubs/leaderboards.js"),

  // study
  analyses: () => import("./study/analyses.js"),
  insights: () => import("./study/insights.js"),
  review: () => import("./study/review.js"),

  // training
  learn: () => import("./training/learn.js"),
  lesson: () => import("./training/lesson.js"),
  rules: () => import("./training/rules.js"),
  puzzles: () => import("./training/puzzles.js"),
  drills: () => import("./training/drills.js"),
};
