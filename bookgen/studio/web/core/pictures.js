// Pictures of pages. Drawing a screen says which are wanted, and they are fetched one at a time, so a page
// that has gone out of view, or out of date, is never asked for.

import { ask } from "./backend.js";
import { h, redraw } from "./dom.js";
import { RefusedError } from "./errors.js";

/** @typedef {[number, number, number, number]} Box */
/** @typedef {{url: string, width: number, height: number, framed: Box | null,
 *   puzzles: any[], settings: {setting: string, box: Box}[]}} Picture */
/** @typedef {{version: string, pictures: Picture[], error?: string}} Held */

const MOST_HELD = 90;
/** By the place that they fill, the one used longest ago first. @type {Map<string, Held>} */
const held = new Map();
/** @type {Map<string, {version: string, name: string, values: Record<string, unknown>}>} */
const wanted = new Map();
let fetching = false;

/** Called as a screen starts to be drawn. */
export function wantNothing() {
  wanted.clear();
}

/** What is held for this place, which may be an earlier version until the new one comes.
 * @param {string} place @param {string} version @param {"page" | "thumbnail"} name
 * @param {Record<string, unknown>} values @returns {Held | undefined} */
export function picturesFor(place, version, name, values) {
  const found = held.get(place);
  if (found && held.delete(place)) held.set(place, found);
  if (found?.version !== version) {
    wanted.set(place, { version, name, values });
    queueMicrotask(fetchWanted);
  }
  return found;
}

async function fetchWanted() {
  const all = [...wanted];
  const next = all.find(([, each]) => each.name === "page") ?? all[0];
  if (fetching || !next) return;
  fetching = true;
  const [place, { version, name, values }] = next;
  try {
    const reply = await ask(name, values);
    hold(place, { version, pictures: await Promise.all((reply.pages ?? [reply]).map(decoded)) });
  } catch (error) {
    hold(place, { version, pictures: [], error: error instanceof RefusedError ? error.message : undefined });
  }
  fetching = false;
  wanted.delete(place);
  redraw();
}

/** As an image, a drawing can run nothing. It is decoded first, so that the page does not flash.
 * @param {any} page @returns {Promise<Picture>} */
async function decoded({ svg, ...page }) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  return { ...page, url: image.src };
}

/** @param {string} place @param {Held} fresh */
function hold(place, fresh) {
  const stale = held.has(place) ? place : held.size >= MOST_HELD ? [...held.keys()][0] : "";
  const old = held.get(stale)?.pictures ?? [];
  redraw(() => {
    for (const picture of old) URL.revokeObjectURL(picture.url);
  });
  held.delete(stale);
  held.set(place, fresh);
}

/** A page as a small sheet of paper; of a cover, only the front. @param {Picture} picture */
export function miniature(picture, alt = "") {
  const [x, y, width, height] = picture.framed ?? [0, 0, picture.width, picture.height];
  const style = {
    width: `${(100 * picture.width) / width}%`,
    left: `${(-100 * x) / width}%`,
    top: `${(-100 * y) / height}%`,
  };
  return h("span.miniature", { style: { "--shape": width / height } }, h("img", { src: picture.url, alt, style }));
}
