// The left of a project: the form, its search, and the same config as YAML.

import { h, redraw } from "../core/dom.js";
import { button, icon } from "../core/parts.js";
import { t } from "../core/words.js";
import { control, isOn, members } from "./controls.js";
import { Form, problemNotice } from "./fields.js";
import { FIRST_LAYER, OWN_CONTROLS, PARTLY_FIRST } from "./first.js";

/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("../project/project.js").Project} Project */

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/_/g, " ").toLowerCase();

/** @param {Project} project */
export function settingsPanel(project) {
  const all = project.form;
  if (!all || all.product !== project.config.product) return null;
  const form = new Form(project);
  /** @param {import("./inputs.js").Typed} event */
  function oninput({ target }) {
    project.search = target.value;
    redraw();
  }
  const search = {
    type: "search",
    value: project.search,
    placeholder: t("form.search"),
    "aria-label": t("form.search"),
  };
  const body = project.search.trim() ? found(form, all) : [firstLayer(form, all), topics(form, all)];
  return [
    h("div.search", null, icon("search"), h("input", { ...search, oninput, "data-own-undo": true })),
    h(
      "div.scroller",
      null,
      h("div.loose", { "data-setting": "" }, form.show(form.unshown)),
      h("div", { key: !project.search.trim() }, body),
    ),
  ];
}

/** @param {Field} all */
const firstOf = (all) => FIRST_LAYER[String(all.product)];

/** @param {Form} form @param {Field} all */
function firstLayer(form, all) {
  return Object.entries(firstOf(all)).map(([name, controls]) => {
    const fields = Object.entries(controls).map(([key, draw]) =>
      h("div", { class: `first-${key}` }, draw(form, /** @type {Field} */ (form.field([key])), [key])),
    );
    return h("section.first", { "aria-label": t(`first.${name}`) }, fields);
  });
}

/** Every setting that the first layer lacks. @param {Form} form @param {Field} all */
function topics(form, all) {
  const first = Object.values(firstOf(all)).flatMap(Object.keys);
  const rest = all.fields.filter((each) => !first.includes(each.key) || each.key in PARTLY_FIRST);
  /** @param {Field} field */
  function draw(field) {
    const path = [field.key];
    if (!(field.key in PARTLY_FIRST)) return (OWN_CONTROLS[field.key] ?? control)(form, field, path);
    const inside =
      (!field.switchable || isOn(form, field, path)) && members(form, field, path, PARTLY_FIRST[field.key]);
    return inside || h("p.help", null, t("form.turn_on", { label: field.label }));
  }
  const each = all.topics.map((topic) => {
    const fields = rest.filter((field) => field.topic === topic);
    const paths = fields.map((field) => [field.key]);
    const open = form.isOpen(topic, paths);
    const inside = open ? fields.map(draw) : paths.map((path) => form.show(form.problemsIn(path)));
    function toggle() {
      form.project.unfold(topic, !open);
      redraw(() => document.getElementById(`topic-${topic}`)?.scrollIntoView({ block: "nearest" }));
    }
    const head = button([t(`topic.${topic}`), icon(open ? "up" : "down")], toggle, { "aria-expanded": open });
    const props = { id: `topic-${topic}`, "data-setting": open ? null : fields.map((field) => field.key).join(" ") };
    return fields.length > 0 && h("section.topic", props, h("h3", null, head), h("div", { key: open }, inside));
  });
  return h("div.topics", null, h("h2", null, t("form.all")), each);
}

/** The settings whose names or help have every word that is sought. @param {Form} form @param {Field} all */
function found(form, all) {
  const sought = folded(form.project.search).trim().split(/\s+/);
  /** @param {Field} field */
  const says = (field) => {
    const text = folded(
      [field.name, field.label, field.help, ...(field.choices ?? []).map((each) => each.label)].join(" "),
    );
    return sought.every((word) => text.includes(word));
  };
  /** @param {Field} field @returns {boolean} */
  const holds = (field) =>
    says(field) || (!field.of_book && (field.item ? holds(field.item) : (field.fields ?? []).some(holds)));
  const first = Object.assign({ ...OWN_CONTROLS }, ...Object.values(firstOf(all)));
  const each = all.fields.filter(holds).map((field) => {
    const narrowed = field.fields && !says(field) ? { ...field, fields: field.fields.filter(holds) } : field;
    return h("div", { key: field.key }, ((field.item && first[field.key]) || control)(form, narrowed, [field.key]));
  });
  return h("div.found", null, h("p.quiet", { role: "status" }, t("form.found", { count: each.length })), each);
}

/** Shows a setting, or else the nearest thing around it, and puts the focus there.
 * @param {Project} project @param {string} setting its dotted key */
export function findSetting(project, setting) {
  const parts = setting.split(".");
  const places = [...parts.map((_, index) => parts.slice(0, parts.length - index).join(".")), ""];
  const look = (/** @type {string} */ name) => document.querySelector(`aside [data-setting="${CSS.escape(name)}"]`);
  function arrive() {
    const element = places.map(look).find(Boolean) ?? document.querySelector("aside .side");
    const input = ["[aria-invalid]", "input:checked", "input, select, textarea", "button"].map((each) =>
      element?.querySelector(each),
    );
    element?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | undefined} */ (input.find(Boolean))?.focus({ preventScroll: true });
    element?.animate([{ background: "var(--found)", boxShadow: "0 0 0 8px var(--found)" }, {}], 1600);
  }
  project.search = "";
  project.go({ side: "settings" }, () => {
    const topic = project.form?.fields.find((each) => each.key === parts[0])?.topic;
    if (look(setting) || !topic) return arrive();
    project.go({ open: { ...project.place.open, [topic]: true } }, arrive);
  });
}

/** @param {Project} project */
export function yamlPanel(project) {
  const { config } = project;
  const oninput = (/** @type {import("./inputs.js").Typed} */ { target }) => config.type(target.value);
  const said = project.problems.filter((each) => each.severity !== "note");
  /** @param {number} line */
  function goTo(line) {
    const area = /** @type {HTMLTextAreaElement} */ (document.getElementById("yaml"));
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }
  const problems = said.map((each) => {
    const { line } = each;
    return h(
      "div",
      null,
      line && button(t("yaml.line", { line }), () => goTo(line), { class: "link" }),
      problemNotice(project, each),
    );
  });
  const props = {
    id: "yaml",
    value: config.shownText,
    oninput,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  };
  return h(
    "div.yaml",
    null,
    h("label.quiet", { for: "yaml" }, t(config.data ? "yaml.about" : "yaml.unreadable", { file: project.name })),
    h("textarea", props),
    problems.length > 0 &&
      h("div.yaml-problems", { tabindex: 0, role: "group", "aria-label": t("yaml.problems") }, problems),
  );
}
