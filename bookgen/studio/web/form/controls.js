// The control that any setting gets from its description, so that a new setting needs no code here.

import { h } from "../core/dom.js";
import { chooser, dropping } from "../core/files.js";
import { button, icon, iconButton } from "../core/parts.js";
import { t } from "../core/words.js";
import { asText, colourInput, menu, openSelect, select, switchRow, textInput } from "./inputs.js";
import { sheetPuzzles } from "./puzzles.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Form} Form */
/** @typedef {import("./inputs.js").Typed} Typed */
/** @typedef {import("../project/config.js").Path} Path */
/** @typedef {(form: Form, field: Field, path: Path) => Child} Control */

/** @type {Control} */
export function control(form, field, path) {
  if (field.name === "groups.puzzles") return sheetPuzzles(form, field, path);
  return (CONTROLS[field.control] ?? text)(form, field, path);
}

/** @type {Record<string, Control>} */
const CONTROLS = {
  prose: (form, field, path) => form.labelled(field, path, textInput(form, path, { rows: 4 }, "textarea")),
  date: (form, field, path) => form.labelled(field, path, textInput(form, path, { type: "date" })),
  colour: (form, field, path) => form.labelled(field, path, colourInput(form, path)),
  number: (form, field, path) =>
    form.labelled(
      field,
      path,
      textInput(form, path, { inputmode: "numeric", placeholder: field.default ?? t("form.auto") }),
    ),
  choice: (form, field, path) =>
    form.labelled(field, path, select(form, path, field.choices, field.default == null ? t("form.auto") : "")),
  switch: onOff,
  several,
  file,
  group,
  list,
  map,
};

/** @param {Form} form @param {Field} field @param {Path} path @param {Record<string, any>} [props] */
function suggesting(form, field, path, props) {
  if (field.choices?.length > 1) return openSelect(form, path, field.choices, "", t("form.other"));
  return textInput(form, path, { placeholder: field.default, ...props });
}

/** @type {Control} */
function text(form, field, path) {
  return form.labelled(field, path, suggesting(form, field, path));
}

/** Where bookgen decides unless it is told, there are three answers. @type {Control} */
function onOff(form, field, path) {
  if (typeof field.default !== "boolean") {
    const choices = [true, false].map((value) => ({ value: String(value), label: t(value ? "form.yes" : "form.no") }));
    return form.labelled(field, path, select(form, path, choices, t("form.auto")));
  }
  const on = (form.values.get(path) ?? field.default) === true;
  return switchRow(form, path, field, on, (turned) => form.values.set(path, turned));
}

/** @type {Control} */
function several(form, field, path) {
  /** @type {string[]} */
  const chosen = [form.values.get(path) ?? field.default ?? []].flat().map(String);
  const boxes = field.choices.map(({ value, label }) => {
    const others = chosen.filter((each) => each !== value);
    const onchange = (/** @type {Typed} */ { target }) =>
      form.values.set(path, target.checked ? [...others, value] : others);
    return h(
      "label",
      null,
      h("input", { type: "checkbox", checked: chosen.includes(value), onchange }),
      h("span", null, label),
    );
  });
  return form.grouped(field, path, h("div.chips", null, boxes));
}

/** A file that is dropped in is copied into the project. Some settings take a name, or a list, instead. @type {Control} */
function file(form, field, path) {
  /** @param {File} dropped */
  async function take(dropped) {
    const copied = await form.project.upload(dropped);
    const before = form.values.get(path);
    if (!copied) return;
    if (field.prose && dropped.type.startsWith("image/"))
      form.values.set(path, `${before ?? ""}\n\n![](<${copied}>)`.trim());
    else if (field.takes_list && Array.isArray(before)) form.values.set(path, [...before, copied]);
    else form.values.set(path, field.adds_files ? [copied] : copied);
  }
  const input = field.prose
    ? textInput(form, path, { rows: 5 }, "textarea")
    : suggesting(form, field, path, { placeholder: t("form.drop") });
  const choose = chooser(t("form.choose"), take, { "aria-label": t("form.choose_for", { label: field.label }) });
  return form.labelled(
    field,
    path,
    h("div.row.file-row", { class: field.prose && "prose", ...dropping(take) }, input, choose),
  );
}

/** @param {Form} form @param {Field} field @param {Path} path @param {string[]} [without] */
export function members(form, field, path, without = []) {
  return field.fields
    .filter((each) => !without.includes(each.key))
    .map((each) => control(form, each, [...path, each.key]));
}

/** @param {Form} form @param {Field} field @param {Path} path */
export function isOn(form, field, path) {
  const value = form.values.get(path);
  return value === null ? field.default === true : value !== false;
}

/** @param {Form} form @param {Field} field @param {Path} path @param {import("../project/project.js").Problem[]} [problems] */
export function groupSwitch(form, field, path, problems) {
  return switchRow(form, path, field, isOn(form, field, path), (on) => form.values.set(path, on && {}), problems);
}

/** @type {Control} */
function group(form, field, path) {
  if (!field.switchable) return form.grouped(field, path, h("div.inner", null, members(form, field, path)));
  const inside = isOn(form, field, path) && h("div.inner", null, members(form, field, path));
  return h("div", null, groupSwitch(form, field, path), inside);
}

/** Moves or removes an item of a list. @param {Form} form @param {Path} path @param {number} index @param {string} name */
export function itemButtons(form, path, index, name) {
  const count = form.values.get(path).length;
  /** @param {number} other */
  function swap(other) {
    const order = Array.from({ length: count }, (_, at) => (at === index ? other : at === other ? index : at));
    form.values.change([{ path, order }]);
  }
  return h(
    "div.item-buttons",
    null,
    count > 1 && iconButton("up", t("form.earlier", { name }), () => swap(index - 1), { disabled: index === 0 }),
    count > 1 &&
      iconButton("down", t("form.later", { name }), () => swap(index + 1), { disabled: index === count - 1 }),
    iconButton("bin", t("form.remove", { name }), () => form.values.set([...path, index], null)),
  );
}

/** A new item is not in the config until something is typed in it. @type {Control} */
function list(form, field, path) {
  const count = form.values.get(path)?.length ?? 0;
  const adding = `add ${path.join(".")} ${count}`;
  const items = Array.from({ length: count + Number(Boolean(form.project.place.open[adding])) }, (_, index) => {
    const name = `${field.label} ${index + 1}`;
    const item = { ...field.item, label: name, help: "" };
    const inside = control(form, item, [...path, index]);
    const drop = iconButton("bin", t("form.remove", { name }), () => form.project.unfold(adding, false));
    if (index < count) delete form.project.place.open[`add ${path.join(".")} ${index}`];
    return h(
      "div.item",
      null,
      inside,
      index < count ? itemButtons(form, path, index, name) : h("div.item-buttons", null, drop),
    );
  });
  const label = { "aria-label": t("form.add_to", { label: field.label }), class: "small" };
  const add =
    items.length === count && button([icon("plus"), t("form.add")], () => form.project.unfold(adding, true), label);
  return form.grouped(field, path, h("div.items", null, items, add));
}

/** Values under names that the user gives: dates, or the names of printed words. @type {Control} */
function map(form, field, path) {
  const phrases = new Map(field.keys.map((each) => [each.value, each.label]));
  const entries = Object.entries(form.values.get(path) ?? {}).filter(([, value]) => value !== null);
  const items = entries.map(([key]) => {
    const inside = control(form, { ...field.item, label: key, help: phrases.get(key) ?? "" }, [...path, key]);
    const remove = iconButton("bin", t("form.remove", { name: key }), () => form.values.set([...path, key], null));
    return h("div.item", { key }, inside, h("div.item-buttons", null, remove));
  });
  /** @param {Typed} event */
  function onchange({ target }) {
    const key = target.value;
    if (key)
      form.values.set([...path, key], phrases.get(key) ?? form.values.get([...path, key]) ?? [{ level: "easy" }]);
    target.value = "";
  }
  const props = { onchange, "aria-label": t("form.add_to", { label: field.label }) };
  const choices = field.keys.map(({ value, label }) => ({ value, label: asText(label).slice(0, 70) }));
  const add = choices.length
    ? menu([{ value: "", label: t("form.pick_words") }, ...choices], "", props)
    : field.key === "dates" && h("input", { type: "date", ...props });
  return form.grouped(field, path, h("div.items", null, items, add));
}
