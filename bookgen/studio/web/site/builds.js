// Each build has a worker of its own, so the pages stay alive, and ending the worker cancels the build.
// Tabs tell each other what they are building.

import { UnreachableError } from "../core/errors.js";
import { Python } from "./python.js";
import { readFolder, SITE_NAME } from "./storage.js";

/** @typedef {import("./python.js").Progress} Progress */

/** Milliseconds between a tab's reports, and until one that is silent is taken to be closed. */
const REPORT = 1000;
const SILENCE = 6000;

/** @type {Map<string, {python: Python, progress: Progress}>} */
const own = new Map();
/** @type {Map<string, {progress: Progress, heard: number}>} */
const others = new Map();
const channel = new BroadcastChannel(SITE_NAME);
/** One that has finished a build starts the next at once. @type {Python | null} */
let idle = null;

/** The progress of every build, by its project. */
export function running() {
  const alive = [...others].filter(([, { heard }]) => Date.now() - heard < SILENCE);
  return Object.fromEntries([...alive, ...own].map(([project, { progress }]) => [project, progress]));
}

/** @param {string} project */
function announce(project) {
  channel.postMessage({ project, progress: own.get(project)?.progress });
}

/** @param {{project: string}} order */
export async function startBuild(order) {
  const { project } = order;
  /** @type {{python: Python, progress: Progress}} */
  const build = { python: idle ?? new Python(), progress: { stage: "load", done: 0, total: 1 } };
  idle = null;
  own.set(project, build);
  announce(project);
  build.python.onProgress = (progress) => {
    build.progress = progress;
    announce(project);
  };
  try {
    await build.python.call("build", order, await readFolder());
  } catch (error) {
    if (!(error instanceof UnreachableError)) throw error; // its note still says that it was cut short
  } finally {
    if (!build.progress.cancelled) forget(project);
  }
  if (idle || build.python.ended) build.python.end();
  else idle = build.python;
}

/** @param {string} project */
function forget(project) {
  own.delete(project);
  announce(project);
}

/** @param {string} project @param {() => Promise<unknown>} note has Python note that it was cancelled */
export async function cancelBuild(project, note) {
  const build = own.get(project);
  if (!build) return channel.postMessage({ project, cancel: true });
  build.progress = { ...build.progress, cancelled: true };
  await build.python.end();
  await note().finally(() => forget(project));
}

/** @param {(project: string) => unknown} cancel */
export function followOtherTabs(cancel) {
  channel.onmessage = ({ data }) => {
    if (data.cancel) own.has(data.project) && cancel(data.project);
    else if (data.progress) others.set(data.project, { progress: data.progress, heard: Date.now() });
    else others.delete(data.project);
  };
  setInterval(() => [...own.keys()].map(announce), REPORT);
  addEventListener("pagehide", () => [...own.keys()].map((project) => channel.postMessage({ project })));
}
