// A class: its weeks, each with sheets and a key to print, and its list of pupils.

import { closeDialog, openDialog } from "../core/dialogs.js";
import { h, redraw } from "../core/dom.js";
import { download } from "../core/files.js";
import { button, icon, notice } from "../core/parts.js";
import { t } from "../core/words.js";
import { menu } from "../form/inputs.js";
import { roster } from "./roster.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {{label: string, sheets: number, files: Record<string, string>, behind?: boolean}} Week */

/** The weeks of a term. */
const TERM = 12;

/** @param {Project} project */
export function classDesk(project) {
  return h("div.scroller", null, weeks(project), roster(project));
}

/** @param {Project} project */
function weeks(project) {
  const facts = project.good?.facts;
  if (!facts) return null;
  /** @type {Week[]} */
  const made = facts.sets;
  const labels = made.map((each) => each.label);
  const isMade = labels.includes(facts.set);
  /** @type {Week[]} */
  const all = isMade ? made : [...made, { label: facts.set, sheets: facts.sheets, files: {} }];
  const next = () =>
    project.config.set(["set"], labels.slice(labels.indexOf(facts.set) + 1).find(Boolean) ?? facts.coming[0]);
  const cards = all.map(({ label, sheets, files, behind }) => {
    const name = label || t("class.unnamed");
    const prints = ["handouts", "key", "worksheet", "sudoku_lesson", "slides"].map((role) => {
      const props = { class: "small", "aria-label": `${t(`part.${role}`)}, ${name}` };
      return (
        files[role] && button([icon("download"), t(`part.${role}`)], () => download(project.name, files[role]), props)
      );
    });
    const choose = { class: "link", "aria-pressed": label === facts.set };
    return h(
      "li",
      { key: label, class: label === facts.set && "current" },
      button(name, () => project.config.set(["set"], label || null), choose),
      h("span.quiet", null, t("facts.sheets", { count: sheets })),
      files.key
        ? h("div", null, h("div.actions", null, prints), behind && h("p.quiet", null, t("class.behind")))
        : h("p.quiet", null, t("class.not_made")),
    );
  });
  const head = h(
    "div.desk-head",
    null,
    h("h2", null, t("class.weeks")),
    h("p.quiet", null, t("class.weeks_why")),
    isMade && button([icon("plus"), t("class.next")], next),
    button(t("class.prepare"), () => prepare(project, facts.coming), { disabled: Boolean(project.progress) }),
  );
  return h("section", null, head, changesSince(project, made), h("ul.weeks", null, cards));
}

/** @param {Project} project @param {string[]} coming the labels that new weeks would get */
function prepare(project, coming) {
  let count = TERM;
  const choices = coming.map((_, index) => ({
    value: String(index + 1),
    label: t("class.week_count", { count: index + 1 }),
  }));
  /** @param {import("../form/inputs.js").Typed} event */
  function onchange({ target }) {
    count = Number(target.value);
    redraw();
  }
  function make() {
    closeDialog();
    if (!project.config.get(["set"])) project.config.set(["set"], coming[0]);
    project.build({ sets: coming.slice(0, count) });
  }
  openDialog(t("class.prepare"), () => [
    h("p", null, t("class.prepare_why")),
    h("label", { for: "how-many" }, t("class.how_many")),
    menu(choices, String(count), { id: "how-many", onchange }),
    h("p.quiet", null, count > 1 ? t("class.from_to", { first: coming[0], last: coming[count - 1] }) : coming[0]),
    h(
      "div.actions.end",
      null,
      button(t("common.cancel"), closeDialog),
      button(t("class.make"), make, { class: "primary" }),
    ),
  ]);
}

/** Earlier weeks may rightly be as the class was then, so this goes by the last.
 * @param {Project} project @param {Week[]} made */
function changesSince(project, made) {
  if (!made.findLast((each) => each.label)?.behind || project.progress) return null;
  /** @type {string[][]} */
  const renames = project.good?.facts.renames;
  const ways = renames.map((names) =>
    button(t("class.rename", { old: names[0], new: names[1] }), () => project.build({ rename: [names] }), {
      class: "small",
    }),
  );
  const update = button(t("class.update"), () => chooseWeeks(project, made), { class: "small" });
  return notice("note", t("class.changed"), ways, update);
}

/** At first, from the week that is shown. @param {Project} project @param {Week[]} made */
function chooseWeeks(project, made) {
  const at = made.findIndex((each) => each.label === project.good?.facts.set);
  const behind = made.filter((each) => each.behind).map((each) => each.label);
  const chosen = new Set(made.slice(at).map((each) => each.label));
  const sets = () => behind.filter((label) => chosen.has(label));
  /** @param {string} label */
  function box(label) {
    const onchange = () => [chosen.delete(label) || chosen.add(label), redraw()];
    return h("label", { key: label }, h("input", { type: "checkbox", checked: chosen.has(label), onchange }), label);
  }
  function go() {
    closeDialog();
    project.build({ sets: sets(), update: true });
  }
  openDialog(t("class.update"), () => [
    h("p", null, t("class.update_why")),
    h("fieldset.groups", null, h("legend", null, t("class.weeks")), behind.map(box)),
    h(
      "div.actions.end",
      null,
      button(t("common.cancel"), closeDialog),
      button(t("class.see_changes"), go, { class: "primary", disabled: !sets().length }),
    ),
  ]);
}
