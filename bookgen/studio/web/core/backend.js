// The one way to Python: a JSON message over loopback. `studio/interface.py` lists what can be asked.

import { RefusedError, UnreachableError } from "./errors.js";

/** @param {string} name @param {Record<string, unknown>} [values] @returns {Promise<any>} */
export async function ask(name, values = {}) {
  const body = JSON.stringify({ ask: name, languages: navigator.languages, ...values });
  let reply;
  try {
    const response = await fetch("ask", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    reply = await response.json();
  } catch (cause) {
    throw new UnreachableError("unreachable", { cause });
  }
  if (reply.error) throw new RefusedError(reply.error);
  return reply;
}

/** What the back end has to say at a place on the screens. Only the site's has anything.
 * @type {(place: "banner" | "saved" | "card" | "footer", project?: string) => import("./dom.js").Child} */
export const addition = () => null;
