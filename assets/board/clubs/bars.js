// A club's people, each with a switch that bars them from its events.

import { call } from "../shell/api.js";
import { revise } from "../shell/params.js";
import { button, buttons, note, section, toggle } from "../shell/ui.js";
import { words } from "../shell/words.js";

/** @import { Render } from "../types.js" */

/** @type {Render} */
export async function render(screen) {
  const [club, page] = [screen.params.get("code") ?? "", Number(screen.params.get("page")) || 0];
  const { people, has_more: hasMore } = await call("bars", { club, page });
  const rows = people.map(({ code: person, name, is_barred: isBarred }) =>
    toggle(name, isBarred, (isOn) => call("set_bar", { club, person, is_barred: isOn }).finally(() => screen.refresh())),
  );
  /** @type {(label: string, to: number) => HTMLElement} */
  const turn = (label, to) => button(label, () => revise(screen, { page: String(to) }));
  screen.show(words.barsTitle, note(words.barsHow), section(null, ...rows), buttons(page > 0 && turn("◀", page - 1), hasMore && turn("▶", page + 1)));
}
