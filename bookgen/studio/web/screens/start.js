// The start: the user's projects, three doors, and behind each door its templates.

import { addition, ask } from "../core/backend.js";
import { attempt, confirm, tell } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { chooser, dropping, packed } from "../core/files.js";
import { button, icon, iconButton } from "../core/parts.js";
import { miniature, picturesFor } from "../core/pictures.js";
import { locale, studio, t } from "../core/words.js";

/** @typedef {{project: string, title: string, product: string | null, changed: number, stamp: string}} Listed */

const ICON = new URL("../icon.svg", import.meta.url).href;

/** @type {{projects: Listed[], deleted: string[]}} */
export let folder = { projects: [], deleted: [] };

export async function listProjects() {
  folder = await ask("projects");
}

/** @param {string} door */
export function startScreen(door) {
  document.title = "bookgen";
  return h(
    "div.start",
    dropping(openConfig),
    h("header", null, h("a.brand", { href: "#" }, h("img", { src: ICON, alt: "" }), "bookgen")),
    h("main", null, addition("banner"), door ? templates(door) : [projects(), doors(), deleted()]),
    h(
      "footer",
      null,
      h("p", null, t("start.private")),
      h("p", null, t("start.folder", { folder: studio.folder })),
      addition("footer"),
    ),
  );
}

/** @param {string} place @param {string} version @param {Record<string, unknown>} values */
function fan(place, version, values) {
  const held = picturesFor(place, version, "thumbnail", values);
  return h(
    "span.fan",
    { class: !held && "waiting" },
    held?.pictures.map((picture) => miniature(picture)),
  );
}

/** @param {string} template */
function templateFan(template) {
  return fan(`template ${template}`, "", { template, locale: navigator.language });
}

function doors() {
  const first = !folder.projects.length;
  const each = Object.entries(studio.templates).map(([product, [template]]) =>
    h(
      "a.card",
      { href: `#door=${product}` },
      templateFan(template),
      h("strong", null, t(`door.${product}.name`)),
      h("span.quiet", null, t(`door.${product}.about`)),
    ),
  );
  return h(
    "section",
    { class: first && "welcome" },
    h(first ? "h1" : "h2", { tabindex: -1 }, t(first ? "start.welcome" : "start.new")),
    first && h("p.lead", null, t("start.lead")),
    h("div.cards.doors", null, each),
    h("p.other", null, chooser(t("start.open"), openConfig, { accept: ".yaml,.yml,.zip" })),
  );
}

/** @param {File} file */
async function openConfig(file) {
  if (/\.zip$/i.test(file.name)) {
    const { project, renamed } = await ask("open_zip", await packed(file));
    if (renamed) tell(t("start.renamed", { project }));
    location.hash = `#project=${encodeURIComponent(project)}`;
    return;
  }
  const { text } = await ask("draft", await packed(file));
  location.hash = `#config=${encodeURIComponent(text)}`;
}

/** @param {string} product */
function templates(product) {
  /** @param {string} template */
  async function create(template) {
    const { project } = await ask("create", { template, locale: navigator.language });
    location.hash = `#project=${encodeURIComponent(project)}`;
  }
  const each = studio.templates[product].map((template) =>
    h(
      "button.card",
      { type: "button", onclick: () => attempt(() => create(template)) },
      templateFan(template),
      h("strong", null, t(`template.${template}.name`)),
      h("span.quiet", null, t(`template.${template}.about`)),
    ),
  );
  return h(
    "section",
    null,
    h("a.back", { href: "#" }, icon("back"), t("start.back")),
    h("h1", { tabindex: -1 }, t(`door.${product}.choose`)),
    h("p.lead", null, t("start.change_later")),
    h("div.cards.doors", null, each),
  );
}

function projects() {
  const each = folder.projects.map(({ project, title, product, changed, stamp }) => {
    const when = new Date(changed * 1000).toLocaleDateString(locale(), { dateStyle: "medium" });
    const about = [product && t(`door.${product}.kind`), when].filter(Boolean).join(" · ");
    return h(
      "li",
      { key: project },
      h(
        "a.card",
        { href: `#project=${encodeURIComponent(project)}` },
        fan(`project ${project}`, stamp, { project }),
        h("strong", null, title),
        h("span.quiet", null, about),
        h("span.quiet.file", null, project),
        addition("card", project),
      ),
      iconButton("bin", t("start.delete", { title }), () => attempt(() => remove(project, title))),
    );
  });
  const heading = h("h1", { tabindex: -1 }, t("start.projects"));
  return each.length > 0 && h("section", null, heading, h("ul.cards.projects", null, each));
}

/** @param {string} project @param {string} title */
async function remove(project, title) {
  if (!(await confirm(t("start.delete_ask", { title }), h("p", null, t("start.delete_why")), t("common.delete"))))
    return;
  await ask("delete", { project });
  await listProjects();
  tell(t("start.deleted", { title }), [t("common.undo"), () => restore(project)]);
}

/** @param {string} project */
function restore(project) {
  return attempt(() => ask("restore", { project }).then(listProjects));
}

function deleted() {
  const each = folder.deleted.map((project) =>
    h(
      "li",
      null,
      h("span", null, project),
      button(t("start.restore"), () => restore(project)),
    ),
  );
  const summary = h("summary", null, t("start.bin", { count: each.length }));
  return each.length > 0 && h("details.bin", null, summary, h("ul", null, each));
}
