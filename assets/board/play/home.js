// Home: the person's running games.

import { call } from "../shell/api.js";
import { list, section } from "../shell/ui.js";
import { words } from "../shell/words.js";
import { gameRow } from "./menu.js";

/** @type {import("../types.js").Render} */
export async function render(screen) {
  screen.onNews(() => screen.refresh());
  const { games } = await call("agenda", {});
  screen.show(words.name, section(words.games, list(games.map(gameRow), words.noGames)));
}
