// The screens, by their names in the address. Each is loaded when it is first opened.

/** @import { Render } from "./types.js" */

/** @type {Record<string, (() => Promise<{render: Render}>) | undefined>} */
export const ROUTES = {
  // people
  join: () => import("./people/join.js"),
  guest: () => import("./people/guest.js"),

  // play
  home: () => import("./play/home.js"),

  // events

  // clubs
  homework: () => import("./clubs/homework.js"),

  // study
  analyses: () => import("./study/analyses.js"),
  review: () => import("./study/review.js"),

  // training
};
