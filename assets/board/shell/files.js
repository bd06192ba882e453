// Downloading a file, in a browser or through Telegram.

import { call } from "./api.js";
import { make } from "./dom.js";
import { download } from "./telegram.js";

/** @import { FileKind } from "../types.js" */

/** @type {(address: string, name: string) => void} */
export function save(address, name) {
  const { href } = new URL(address, location.href);
  if (!download(href, name)) make("a", { href, download: name }).click();
}

/** @type {(kind: FileKind, code: string) => Promise<void>} */
export async function downloadFile(kind, code) {
  const { address, name } = await call("file", { kind, code });
  save(address, name);
}
