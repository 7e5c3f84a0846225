// On the site, this takes the place of `core/backend.js`: Python is in a worker, and its files in the browser.

import { RefusedError, UnreachableError } from "../core/errors.js";
import { keep, recall } from "../core/kept.js";
import { about } from "./about.js";
import { cancelBuild, followOtherTabs, running, startBuild } from "./builds.js";
import { loaded, loading, waitFor } from "./loading.js";
import { undownloaded } from "./notices.js";
import { addressOf, Python } from "./python.js";
import { readFolder } from "./storage.js";

export { addition } from "./notices.js";

/** How often a message is answered again because another tab changed the same file meanwhile. */
const TRIES = 5;
/** Milliseconds added to each look at a build. A look and its redrawing take time from the build on a small laptop. */
const LOOK_LESS = 600;

let python = new Python();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
waitFor(python.ready);
followOtherTabs(cancel);

/** @param {string} name @param {Record<string, any>} [values] @returns {Promise<any>} */
export async function ask(name, values = {}) {
  if (name === "hello") return { ...(await prepared(name)), folder: location.pathname.replace(/[^/]*$/, "") };
  if (name === "thumbnail" && values.template && !values.changes) {
    const drawn = await prepared(values.template).catch(() => null); // offline, in another language, there is none
    if (drawn) return drawn;
  }
  if (name === "projects" && !loading.done) return glance();
  await loaded(name !== "thumbnail");
  if (name === "watch" && running()[values.project]) await new Promise((later) => setTimeout(later, LOOK_LESS));
  if (name === "cancel" || name === "delete") await cancel(values.project);
  const reply = name === "cancel" ? {} : await answer(name, values);
  if (reply.error) throw new RefusedError(reply.error);
  Object.assign(undownloaded, reply.undownloaded);
  if (reply.projects) keep("listed", reply.projects);
  return reply;
}

/** @param {string} project */
function cancel(project) {
  return cancelBuild(project, () => answer("cancel", { project }));
}

/** @param {string} name @param {Record<string, unknown>} values @returns {Promise<any>} */
function answer(name, values) {
  const answered = queue.then(async () => {
    if (python.ended) python = new Python();
    for (let tries = 0; tries < TRIES; tries++) {
      // The builds first: one that has ended has stored its files.
      const message = { ask: name, languages: navigator.languages, ...values, running: running() };
      const reply = await python.call("answer", message, await readFolder());
      if (reply?.start) startBuild(reply.start);
      if (reply) return reply;
    }
    throw new UnreachableError("overtaken");
  });
  queue = answered.catch(() => null);
  return answered;
}

/** An answer that was made when the site was written. @param {string} name */
async function prepared(name) {
  const codes = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const language = codes.find((code) => about.languages.includes(code)) ?? "en";
  try {
    const { body } = await fetch(addressOf(`start/${language}/${name}.bin`));
    return await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
  } catch (cause) {
    throw new UnreachableError("unreachable", { cause });
  }
}

/** The projects, until Python can say more: each stored config, under the title that it was last listed with. */
async function glance() {
  /** @type {{project: string}[]} */
  const listed = recall("listed") ?? [];
  const configs = [...(await readFolder())].filter(([path]) => /^[^/]+\.ya?ml$/i.test(path));
  const projects = configs.map(([project, { changed }]) => {
    const known = listed.find((each) => each.project === project);
    return { project, title: project, product: null, stamp: "", ...known, changed: changed / 1000 };
  });
  return { projects: projects.sort((a, b) => b.changed - a.changed), deleted: [] };
}
