// The review of a finished game: its progress, and then its accuracy, chart and turning points.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { loadStyle } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { ReviewBoard } from "./review-board.js";

const POLL_MILLISECONDS = 600;

/** @type {import("../types.js").Render} */
export async function render(screen) {
  const code = screen.params.get("code") ?? "";
  const style = loadStyle(new URL("review.css", import.meta.url));
  let state = await call("review", { code, is_waiting: false });
  await style;
  if (state.type === "working") {
    const bar = make("progress", { max: 100, ariaLabel: words.reviewing });
    screen.show(words.review, make("div", { className: "state" }, make("p", { role: "status" }, words.reviewing), bar));
    while (state.type === "working") {
      // With no value, the bar shows that work goes on but not how far it is.
      if (state.percent) bar.value = state.percent;
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      if (screen.signal.aborted) return;
      state = await call("review", { code, is_waiting: true }).catch(keepWaiting(state));
    }
  }
  if (!screen.signal.aborted) screen.show(words.review, new ReviewBoard(state, code, screen.signal).element);
}

/**
 * The work goes on through a lost connection or a restart, so the page keeps asking.
 *
 * @type {<State>(state: State) => (error: any) => State}
 */
const keepWaiting = (state) => (error) => {
  if (["offline", "unavailable", "tooFast"].includes(error?.kind)) return state;
  throw error;
};
