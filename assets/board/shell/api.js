// Calls to the server: how the screens read and act.

import { credential, locale } from "./launch.js";
import { words } from "./words.js";

/** @import { Calls } from "../types.js" */

const TIMEOUT_MILLISECONDS = 15_000;
const REFUSED = 422;
/** @type {Record<number, Failure["kind"] | undefined>} */
const KINDS = { 401: "expired", 404: "notFound", 413: "tooLong", 429: "tooFast" };

/** A call that was not answered. Its message is a sentence for the person. */
export class Failure extends Error {
  /**
   * @param {"refused" | "offline" | "expired" | "notFound" | "tooLong" | "tooFast" | "unavailable"} kind
   * @param {string} text
   */
  constructor(kind, text = words[kind]) {
    super(text);
    this.kind = kind;
  }
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} given
 * @returns {Promise<Calls[Name][1]>}
 */
export async function call(name, given) {
  /** @returns {never} */
  const offline = () => {
    throw new Failure("offline");
  };
  const response = await fetch(new URL(`api/${name}`, location.href), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ hello: { credential, code: null, locale }, arguments: given }),
    signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
  }).catch(offline);
  if (!response.ok && response.status !== REFUSED) throw new Failure(KINDS[response.status] ?? "unavailable");
  const reply = await response.json().catch(offline);
  if (!response.ok) throw new Failure("refused", reply.text);
  return reply;
}

/**
 * What to tell the person about an error. One that is the page's own fault is reported too.
 *
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Failure) return error.message;
  reportError(error);
  return words.tryAgain;
}
