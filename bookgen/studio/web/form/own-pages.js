// The user's own pages. Each shows only the settings that its sort of page has.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { control, itemButtons } from "./controls.js";
import { menu } from "./inputs.js";

/** Of each sort, and of each ready-made page. A setting that none of them lists shows for all. */
const SETTINGS = /** @type {Record<string, string[]>} */ ({
  text: ["text"],
  markdown: ["markdown"],
  pdf: ["pdf", "pages"],
  template: ["template"],
  "also-by": ["titles", "url"],
  notes: ["count"],
  review: ["url"],
});
const SORTS = ["text", "markdown", "pdf", "template"];
const LISTED = Object.values(SETTINGS).flat();

/** @type {import("./controls.js").Control} */
export function ownPages(form, field, path) {
  /** @type {any[]} */
  const written = form.values.get(path) ?? [];
  /** @param {string} key */
  const member = (key) => field.item.fields.find((each) => each.key === key);
  const templates = member("template")?.choices ?? [];
  const items = written.map((page, index) => {
    // A page whose text is emptied, or whose PDF is still to come, says nothing of its sort.
    const remembered = SORTS.find((sort) => form.project.place.open[`${form.id([...path, index])} ${sort}`]);
    const sort = SORTS.find((each) => page?.[each] != null) ?? remembered ?? "text";
    const keys = [...SETTINGS[sort], ...(SETTINGS[page?.template] ?? [])];
    const shown = field.item.fields.filter(
      ({ key }) => keys.includes(key) || !LISTED.includes(key) || page?.[key] != null,
    );
    const name = templates.find(({ value }) => value === page?.template)?.label ?? member(sort)?.label ?? "";
    const inside = shown.map((each) => h("div", { key: each.key }, control(form, each, [...path, index, each.key])));
    for (const each of SORTS) form.project.place.open[`${form.id([...path, index])} ${each}`] = each === sort;
    const group = form.grouped({ label: name, help: "" }, [...path, index], h("div.inner", null, inside));
    return h("div.item", null, group, itemButtons(form, path, index, name));
  });
  /** @param {import("./inputs.js").Typed} event */
  function onchange({ target: { value } }) {
    const at = [...path, written.length];
    for (const each of SORTS) form.project.place.open[`${form.id(at)} ${each}`] = each === value;
    const words = value === "pdf" ? { where: "back" } : { [value]: t("form.your_words") };
    form.values.set(at, SORTS.includes(value) ? words : { template: value });
  }
  const sorts = SORTS.slice(0, -1).map((value) => ({ value, label: member(value)?.label ?? value }));
  const add = menu([{ value: "", label: t("form.add_page") }, ...sorts, ...templates], "", {
    onchange,
    "aria-label": t("form.add_page"),
  });
  return form.grouped(field, path, h("div.items", null, items, add));
}
