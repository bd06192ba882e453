// Downloading many games as one PDN file.

import { call } from "../shell/api.js";
import { save } from "../shell/files.js";

/** @param {string | null} tournament With none, all of the person's own games. */
export const downloadGames = async (tournament) => save(await call("export_games", { tournament }), "games.pdn");
