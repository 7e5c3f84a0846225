// A class: its weeks, each with sheets and a key to print, and its list of pupils.

import { h } from "../core/dom.js";
import { download } from "../core/files.js";
import { button, icon } from "../core/parts.js";
import { t } from "../core/words.js";
import { roster } from "./roster.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {{label: string, sheets: number, files: Record<string, string>}} Week */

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
  const next = () => project.config.change([{ next: "set", after: labels, first: t("class.first_week") }]);
  const cards = all.map(({ label, sheets, files }) => {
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
      files.key ? h("div.actions", null, prints) : h("p.quiet", null, t("class.not_made")),
    );
  });
  const head = h(
    "div.desk-head",
    null,
    h("h2", null, t("class.weeks")),
    h("p.quiet", null, t("class.weeks_why")),
    isMade && button([icon("plus"), t("class.next")], next),
  );
  return h("section", null, head, h("ul.weeks", null, cards));
}
