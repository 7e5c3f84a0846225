// A newspaper's week, one day's own settings, and its sister papers.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { button, icon, iconButton } from "../core/parts.js";
import { t, weekdayName } from "../core/words.js";
import { control, members } from "./controls.js";
import { menu, switchRow } from "./inputs.js";
import { hasOnly, member, sections } from "./puzzles.js";
import { rename } from "./rename.js";

/** @typedef {import("./controls.js").Control} Control */
/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Form} Form */
/** @typedef {import("./inputs.js").Typed} Typed */
/** @typedef {import("../project/config.js").Path} Path */

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** @type {Control} */
export function week(form, field, path) {
  const section = member(field.item, "puzzles").item;
  const choices = [{ value: "", label: t("form.no_issue") }, ...member(section, "level").choices];
  const rows = WEEKDAYS.map((key, index) => {
    const day = [...path, key];
    const name = weekdayName(index, "long");
    /** @type {any[]} */
    const wanted = form.values.get([...day, "puzzles"]) ?? [];
    const simple = wanted.length < 2 && hasOnly(wanted[0], ["level"]);
    const open = Boolean(form.project.place.open[form.id(day)]);
    const onchange = (/** @type {Typed} */ { target }) =>
      target.value ? form.values.set([...day, "puzzles"], [{ level: target.value }]) : form.values.set(day, null);
    const kinds = wanted.map(
      (each) => member(section, "kind").choices.find(({ value }) => value === (each?.kind ?? "classic"))?.label,
    );
    const value = simple ? (wanted[0]?.level ?? "") : kinds.join(" + ");
    return h(
      "div",
      null,
      h(
        "div.weekday",
        { class: !wanted.length && "none" },
        h("label", { for: form.id(day) }, name),
        menu(choices, value, { id: form.id(day), onchange }),
        iconButton("more", t("form.day_more", { day: name }), () => form.project.unfold(form.id(day), !open), {
          "aria-expanded": open,
        }),
      ),
      open && dayPlan(form, field.item, day, "fri"),
      form.show(form.problemsIn(day)),
    );
  });
  return form.grouped(field, path, h("div.week", null, rows));
}

/** A weekday's or a date's puzzles, slot and prize. `closes` is where a new contest's closing day starts.
 * @param {Form} form @param {Field} field @param {Path} path @param {string} closes */
export function dayPlan(form, field, path, closes) {
  const own = (/** @type {string} */ key) => control(form, member(field, key), [...path, key]);
  const contest = member(field, "contest");
  const prize = [...path, "contest"];
  const hasPrize = form.values.get(prize) !== null;
  return h(
    "div.day-plan",
    null,
    sections(form, member(field, "puzzles").item, [...path, "puzzles"]),
    form.values.get(path) !== null && [
      h("div.pair", null, own("width"), own("height")),
      own("title"),
      own("solution"),
      switchRow(form, prize, contest, hasPrize, (on) => form.values.set(prize, on ? { closes } : null), []),
      hasPrize && h("div.inner", null, members(form, contest, prize)),
    ],
  );
}

/** Each is folded under its name, which is also its folder's. @type {Control} */
export function sisterPapers(form, field, path) {
  const names = Object.keys(form.values.get(path) ?? {}).filter((name) => form.values.get([...path, name]) !== null);
  const papers = names.map((name) => {
    const own = [...path, name];
    const open = form.isOpen(form.id(own), [own]);
    const unfold = () => form.project.unfold(form.id(own), !open);
    return h(
      "div.section",
      { key: name, role: "group", "aria-label": name },
      h(
        "div.section-foot",
        null,
        button([icon(open ? "up" : "down"), name], unfold, { class: "link", "aria-expanded": open }),
        h(
          "div.item-buttons",
          null,
          iconButton("pencil", t("variants.rename", { name }), () => renamePaper(form.project, name)),
          iconButton("bin", t("form.remove", { name }), () => form.values.set(own, null)),
        ),
      ),
      open && h("div.inner", null, members(form, field.item, own, ["week"]), ownSlots(form, field.item, own)),
    );
  });
  /** @param {Typed} event */
  function onchange({ target }) {
    const name = target.value.trim().toLowerCase();
    target.value = "";
    if (!name || names.includes(name)) return;
    form.values.set([...path, name], { days: "mon-sun" });
    form.project.unfold(form.id([...path, name]), true);
  }
  const add = h("input", { onchange, placeholder: t("calendar.new_paper"), "aria-label": t("calendar.new_paper") });
  return form.grouped(field, path, h("div.items", null, papers, add));
}

/** @param {import("../project/project.js").Project} project @param {string} name */
function renamePaper(project, name) {
  /** @type {{name: string, has_past: boolean}[]} */
  const papers = project.good?.facts.papers ?? [];
  const refuse = (/** @type {string} */ why) => openDialog(t("variants.rename", { name }), () => h("p", null, why));
  if (!project.good && project.result?.files.length) refuse(t("calendar.mend_first"));
  else if (papers.find((each) => each.name === name)?.has_past) refuse(t("calendar.keeps_name"));
  else rename(project, name, (paper) => project.place.paper === name && project.go({ paper }));
}

/** Only for the weekdays that have a slot of their own in one paper or the other.
 * @param {Form} form @param {Field} paper @param {Path} path */
function ownSlots(form, paper, path) {
  const field = member(paper, "week");
  const slots = WEEKDAYS.map((key, index) => {
    const own = [...path, "week", key];
    const differs = field.item.fields.some((each) => form.values.get(["week", key, each.key]) !== null);
    const label = weekdayName(index, "long");
    return (differs || form.values.get(own) !== null) && control(form, { ...field.item, label, help: "" }, own);
  });
  return slots.some(Boolean) && form.grouped(field, [...path, "week"], slots);
}
