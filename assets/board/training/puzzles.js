// A person's puzzle rating, and the choice of the next puzzle: of the book, the daily one, a run, or one to repeat.

import { loadRecordStyle, ratingChart } from "../play/records.js";
import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { keep, revise } from "../shell/params.js";
import { go } from "../shell/router.js";
import { attempt, button, choices, field, list, row, toggle, variantPicker } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { OwnPuzzleKind, PuzzleDifficulty, PuzzleRecord, Render } from "../types.js" */
/** @import { Screen } from "../shell/screen.js" */

const USUAL_REMINDER = "19:00";
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @type {Render} */
export async function render(screen) {
  const [record] = await Promise.all([call("puzzles", { variant: screen.params.get("variant") }), loadRecordStyle()]);
  const { variant, rating, history, themes, due } = record;
  /** @type {[PuzzleDifficulty, string][]} */
  const difficulties = [
    ["fitting", words.puzzlesFitting],
    ["easy", words.puzzlesEasy],
    ["medium", words.puzzlesMedium],
    ["hard", words.puzzlesHard],
  ];
  const difficulty = () => difficulties.find(([name]) => name === screen.params.get("difficulty"))?.[0] ?? "fitting";
  const theme = () => themes.find(([name]) => name === screen.params.get("theme"))?.[0] ?? null;
  const start = async () => go({ game: await call("start_puzzle", { variant, difficulty: difficulty(), theme: theme() }) });
  /** @param {OwnPuzzleKind} kind */
  const own = (kind) => async () => go({ game: await call("start_own_puzzle", { variant, kind, zone }) });
  const head = row({ title: words.puzzlesRating });
  head.append(make("b", { className: "rating" }, rating));
  screen.show(
    words.puzzlesTitle,
    list(rating ? [make("div", {}, head, ratingChart(history))] : [], words.puzzlesNone),
    button(words.puzzlesSolve, start, "primary"),
    list([
      row({ icon: "📅", title: words.puzzlesDaily, detail: record.streak, badge: record.is_solved_today && "✓", action: own("daily") }),
      row({ icon: "⏱", title: words.puzzlesRun, detail: record.best_run, action: own("run") }),
      row({ icon: "🔁", title: words.puzzlesRepeat, detail: words.puzzlesRepeatDetail, badge: due > 0 && String(due), isUrgent: true, action: own("repetition") }),
    ]),
    variantPicker(variant, (chosen) => revise(screen, { variant: chosen })),
    choices(words.puzzlesDifficulty, difficulties, difficulty(), (chosen) => keep(screen, { difficulty: chosen })),
    choices(words.puzzlesTheme, [[null, words.puzzlesAnyTheme], ...themes], theme(), (chosen) => keep(screen, { theme: chosen })),
    // The first button is off the screen by now.
    button(words.puzzlesSolve, start),
    ...(record.can_be_reminded ? reminderControls(screen, record) : []),
  );
}

/** @type {(screen: Screen, record: PuzzleRecord) => HTMLElement[]} */
function reminderControls(screen, { reminder }) {
  /** @param {string | null} time */
  const set = (time) => call("set_puzzle_reminder", { time, zone });
  const onOff = toggle(words.puzzlesRemind, Boolean(reminder), (isOn) => set(isOn ? USUAL_REMINDER : null).finally(() => screen.refresh()));
  if (!reminder) return [onOff];
  const onchange = (/** @type {Event} */ { target }) => target instanceof HTMLInputElement && target.value && attempt(() => set(target.value));
  return [onOff, field(`${words.puzzlesRemindAt} (${reminder[1]})`, { type: "time", value: reminder[0], onchange })];
}
