// Downloading many games as one PDN file.

import { call } from "../shell/api.js";
import { make } from "../shell/dom.js";
import { download } from "../shell/telegram.js";

const FILE_NAME = "games.pdn";

/** @param {string | null} tournament With none, all of the person's own games. */
export async function downloadGames(tournament) {
  const { href } = new URL(await call("export_games", { tournament }), location.href);
  if (!download(href, FILE_NAME)) make("a", { href, download: FILE_NAME }).click();
}
