// Which puzzles: counts by level, and a list of sections.

import { h } from "../core/dom.js";
import { button, icon, iconButton } from "../core/parts.js";
import { t } from "../core/words.js";
import { itemButtons, members } from "./controls.js";
import { asText, select, textInput } from "./inputs.js";

/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Form} Form */
/** @typedef {import("./inputs.js").Typed} Typed */
/** @typedef {import("../project/config.js").Path} Path */

const FOR_EXPERTS = ["minutes", "rating", "givens", "needs", "symmetry", "numbers", "from"];
const IN_THE_ROW = ["count", "kind", "size", "level"];

/** @param {Field} section @param {string} key */
export const member = (section, key) => /** @type {Field} */ (section.fields.find((each) => each.key === key));

/** @param {any} section @param {string[]} keys */
export const hasOnly = (section, keys) =>
  Object.keys(section ?? {}).every((key) => section[key] === null || keys.includes(key));

/** A stepper for each level, for as long as that can say it all. @type {import("./controls.js").Control} */
export function bookPuzzles(form, field, path) {
  /** @type {any[]} */
  const written = form.values.get(path) ?? [];
  const levels = member(field.item, "level").choices;
  const ranks = written.map((each) => levels.findIndex(({ value }) => value === each?.level));
  const simple = written.every((each, at) => hasOnly(each, ["level", "count"]) && ranks[at] > (ranks[at - 1] ?? -1));
  const listed = form.project.place.open.sections;
  const other = button(t(listed ? "form.counts" : "form.sections"), () => form.project.unfold("sections", !listed), {
    class: "link",
  });
  if (!simple || listed) return form.grouped(field, path, [sections(form, field.item, path), simple && other]);
  const rows = levels.map(({ value: level, label }, rank) => {
    const at = ranks.indexOf(rank);
    const typed = asText(written[at]?.count ?? 0);
    const count = Number(typed) || 0;
    /** @param {number | string} value */
    function set(value) {
      if (at >= 0) return form.values.set([...path, at, "count"], String(value));
      const order = [...ranks, rank].map((each, index) => [each, index]).sort(([a], [b]) => a - b);
      const added = { path: [...path, written.length], value: { level, count: String(value) } };
      form.values.change([added, { path, order: order.map(([, index]) => index) }]);
    }
    const step = (/** @type {number} */ from) => (from < 10 ? 1 : from < 50 ? 5 : 10);
    const id = form.id([...path, level]);
    const oninput = (/** @type {Typed} */ { target }) => set(target.value.trim() || 0);
    const dots = levels.map((_, index) => h("i", { class: index <= rank && "full" }));
    return h(
      "div.count",
      { class: !count && "none" },
      h("span.meter", { "aria-hidden": true }, dots),
      h("label", { for: id }, label),
      iconButton("minus", t("form.fewer", { level: label }), () => set(Math.max(0, count - step(count - 1))), {
        disabled: !count,
      }),
      h("input", {
        id,
        inputmode: "numeric",
        autocomplete: "off",
        value: count || typed !== "0" ? typed : "",
        placeholder: 0,
        oninput,
      }),
      iconButton("plus", t("form.more", { level: label }), () => set(count + step(count))),
    );
  });
  return form.grouped({ ...field, help: "" }, path, [h("div.counts", null, rows), other]);
}

/** A row for each section, with the rest of its settings folded under it.
 * @param {Form} form @param {Field} section @param {Path} path */
export function sections(form, section, path) {
  /** @type {any[]} */
  const written = form.values.get(path) ?? [];
  const counted = Boolean(member(section, "count"));
  const rows = written.map((_, index) => sectionRow(form, section, path, index));
  const fresh = { level: "easy", ...(counted && { count: written.at(-1)?.count ?? "1" }) };
  const add = () => form.values.set([...path, written.length], fresh);
  return h(
    "div.items",
    null,
    rows,
    button([icon("plus"), t(counted ? "form.add_section" : "form.add_puzzle")], add, { class: "small" }),
  );
}

/** @param {Form} form @param {Field} section @param {Path} list @param {number} index */
function sectionRow(form, section, list, index) {
  const path = [...list, index];
  const name = t("form.section", { number: index + 1 });
  const at = (/** @type {string} */ key) => [...path, key];
  const kind = member(section, "kind");
  const offered = form.project.form?.sizes[form.values.get(at("kind")) ?? kind.default];
  const size = asText(form.values.get(at("size")) ?? offered?.usual);
  const levels = member(section, "level").choices.filter(
    ({ value }) => value === form.values.get(at("level")) || (offered?.levels[size]?.includes(value) ?? true),
  );
  const fields = section.fields.toSorted(
    (a, b) => Number(FOR_EXPERTS.includes(a.key)) - Number(FOR_EXPERTS.includes(b.key)),
  );
  const folded = section.fields.filter((each) => !IN_THE_ROW.includes(each.key)).map((each) => at(each.key));
  const open = form.isOpen(form.id(path), folded);
  const about = { "aria-describedby": `${form.id(path)}-about` };
  /** @param {string} key @param {import("../core/dom.js").Child} input */
  const cell = (key, input) => h(`label.${key}-cell`, null, h("span", null, member(section, key).label), input);
  /** Another kind has other sizes. @param {Typed} event */
  const onchange = ({ target }) =>
    form.values.change([
      { path: at("kind"), value: target.value },
      { path: at("size"), value: null },
    ]);
  const squares = (offered?.sizes ?? []).map((side) => ({ value: String(side), label: `${side}×${side}` }));
  const cells = [
    member(section, "count") && cell("count", textInput(form, at("count"), { inputmode: "numeric", ...about })),
    cell("kind", select(form, at("kind"), kind.choices, "", { onchange, ...about })),
    cell("size", select(form, at("size"), squares, "", { value: size, ...about })),
    cell("level", select(form, at("level"), levels, t("form.any"), about)),
  ];
  const set = folded
    .filter((each) => form.values.get(each) !== null)
    .map((each) => member(section, String(each.at(-1))).label);
  const more = { class: "link", "aria-expanded": open };
  return h(
    "div.section",
    { role: "group", "aria-label": name, "data-setting": path.join(".") },
    h("div.section-row", null, cells),
    h(
      "div.section-foot",
      null,
      button(
        [icon(open ? "up" : "down"), set.join(", ") || t("form.section_more")],
        () => form.project.unfold(form.id(path), !open),
        more,
      ),
      itemButtons(form, list, index, name),
    ),
    open && h("div.inner", null, members(form, { ...section, fields }, path, IN_THE_ROW)),
    form.about(path, ""),
  );
}

/** @type {import("./controls.js").Control} */
export function sheetPuzzles(form, field, path) {
  return form.grouped(field, path, sections(form, field.item, path));
}
