// Opens the screen that the address names: `#project=FILE`, `#config=YAML`, `#door=PRODUCT`, or the start.

import { ask } from "./core/backend.js";
import { attempt, closeDialog, overlays } from "./core/dialogs.js";
import { h, mount, redraw } from "./core/dom.js";
import { base64 } from "./core/files.js";
import { keep, recall } from "./core/kept.js";
import { wantNothing } from "./core/pictures.js";
import { studio } from "./core/words.js";
import { Project } from "./project/project.js";
import { follow } from "./screens/pages.js";
import { projectScreen } from "./screens/project.js";
import { listProjects, startScreen } from "./screens/start.js";

/** @type {Project | null} */
let project = null;
/** @type {string | null} */
let door = null;
/** Of two addresses in quick succession, only the later is opened. */
let turns = 0;

/** A % that starts no escape stands for itself, and a + is a plus. @param {string} text */
const unescaped = (text) => new URLSearchParams(`v=${text.replace(/[+&]/g, encodeURIComponent)}`).get("v") ?? "";

async function route() {
  const turn = ++turns;
  const [, name, written = ""] = location.hash.match(/^#(\w+)(?:=(.*))?$/s) ?? [];
  const value = unescaped(written);
  const text = name === "config" ? value : name === "draft" ? recall("draft", "sessionStorage") : null;
  project?.close();
  closeDialog();
  /** @type {Project | null} */
  let opened = null;
  await attempt(async () => {
    if (text !== null) opened = new Project(await ask("draft", { data: await base64(new Blob([text])) }), true);
    else if (name === "project") opened = new Project(await ask("open", { project: value }), false);
    else await listProjects();
  });
  if (turn !== turns) return;
  if (!opened && (text !== null || name === "project")) {
    history.replaceState(null, "", "#");
    await listProjects().catch(() => null);
  }
  if (opened && name === "config" && keep("draft", text, "sessionStorage")) history.replaceState(null, "", "#draft");
  const first = door === null;
  project = /** @type {Project | null} */ (opened);
  door = name === "door" && value in studio.templates ? value : "";
  if (project) project.config.onSet = follow.bind(null, project);
  project?.start();
  scrollTo(0, 0);
  redraw(() => first || document.querySelector("h1")?.focus());
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const key = event.key.toLowerCase();
  const own = event.target instanceof Element && event.target.closest("dialog, [data-own-undo]");
  if (!project || own || !(event.ctrlKey || event.metaKey) || event.altKey || !"zy".includes(key)) return;
  event.preventDefault();
  project.config.travel(key === "y" || event.shiftKey ? "future" : "past");
}

Object.assign(studio, await ask("hello"));
document.documentElement.lang = studio.language;
mount(() => {
  wantNothing();
  const screen = project ? projectScreen(project) : door !== null && startScreen(door);
  return [h("div.screen", { key: project ?? door }, screen), overlays()];
});
addEventListener("hashchange", route);
addEventListener("keydown", shortcut);
// A file that misses its field must not take the page's place.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
await route();
