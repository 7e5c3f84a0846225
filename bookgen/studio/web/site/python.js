// Fetches Python once, and starts workers that run it.

import { UnreachableError } from "../core/errors.js";
import { about } from "./about.js";
import { changesBetween, store, withChanges } from "./storage.js";

/** @typedef {import("./storage.js").Folder} Folder */
/** @typedef {{stage: string, done: number, total: number, cancelled?: boolean}} Progress */

/** The browser cannot run it. */
export class UnsuitableError extends Error {}

export const fetched = { bytes: 0, total: Object.values(about.sizes).reduce((sum, size) => sum + size, 0) };
/** @param {string} name */
export const addressOf = (name) => new URL(`../${name}`, import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok || !response.body) throw new UnreachableError(name);
  const counter = new TransformStream({
    transform(chunk, onward) {
      fetched.bytes += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // A large Blob would need the room that may be lacking.
  return /** @type {const} */ ([name, await new Response(response.body.pipeThrough(counter)).arrayBuffer()]);
}

/** The large files, by their names. */
export const parts = Promise.all(Object.keys(about.sizes).map(download)).then((each) => new Map(each));

export class Python {
  #worker = new Worker(addressOf("site/worker.js"), { type: "module" });
  /** As the worker has it. @type {Folder} */
  #folder = new Map();
  /** Whether all that this call has changed so far could be stored. */
  #stored = Promise.resolve(true);
  /** @type {(data: any) => void} */
  #settle = () => {};
  /** @type {(progress: Progress) => void} */
  onProgress = () => {};
  ended = false;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.#hear({ fault: event.message ?? "the worker did not start" });
    this.ready = parts.then((parts) => this.#send({ parts }));
  }

  /** @param {any} data */
  #hear(data) {
    if (this.ended) return;
    if (data.progress) this.onProgress(data.progress);
    if (data.changes?.size) {
      const base = this.#folder;
      this.#folder = withChanges(base, data.changes);
      this.#stored = this.#stored.then((sound) => sound && store(data.changes, base));
    }
    if (data.fault) console.error(data.fault);
    if (data.reply || data.fault) this.#settle(data);
  }

  /** @param {object} message @returns {Promise<string>} */
  async #send(message) {
    /** @type {any} */
    const data = await new Promise((settle) => {
      this.#settle = settle;
      if (this.ended) settle({ fault: "ended" });
      else this.#worker.postMessage(message);
    });
    if (!data.fault) return data.reply;
    await this.end();
    throw data.unsuitable ? new UnsuitableError() : new UnreachableError(data.fault);
  }

  /** One call at a time. @param {"answer" | "build"} method @param {object} message @param {Folder} folder
   * @returns {Promise<any>} null if another tab changed the same files meanwhile, and so these changes are void */
  async call(method, message, folder) {
    await this.ready;
    const changes = changesBetween(this.#folder, folder);
    this.#folder = folder;
    this.#stored = Promise.resolve(true);
    const reply = await this.#send({ changes, method, message: JSON.stringify(message) });
    return (await this.#stored) ? JSON.parse(reply) : null;
  }

  /** At once, whatever it is doing. What it has already handed over is stored. */
  async end() {
    this.ended = true;
    this.#worker.terminate();
    this.#settle({ fault: "ended" });
    await this.#stored;
  }
}
