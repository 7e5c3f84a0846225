// The first layer: the dozen settings that each product's users change most, with controls made for them.

import { h } from "../core/dom.js";
import { button } from "../core/parts.js";
import { miniature, picturesFor } from "../core/pictures.js";
import { t } from "../core/words.js";
import { control, groupSwitch, isOn } from "./controls.js";
import { asText, openSelect, radios } from "./inputs.js";
import { ownPages } from "./own-pages.js";
import { bookPuzzles, sheetPuzzles } from "./puzzles.js";
import { editions, volumes } from "./variants.js";
import { sisterPapers, week } from "./week.js";

/** @typedef {import("./controls.js").Control} Control */
/** @typedef {import("./fields.js").Form} Form */

/** The usual control, where its label says enough. @type {Control} */
const bare = (form, field, path) => control(form, { ...field, help: "" }, path);

/** @type {Control} */
function keys(form, field, path) {
  const choices =
    field.default == null ? [{ value: "", label: t("form.auto_short") }, ...field.choices] : field.choices;
  const value = asText(form.values.get(path) ?? field.default);
  return form.grouped({ ...field, help: "" }, path, radios(form, path, choices, value, "keys"));
}

/** A size by its name; any other can be typed. @param {string[]} sizes @param {string} usual @returns {Control} */
function named(sizes, usual = sizes[0]) {
  return (form, field, path) => {
    const choices = sizes.map((value) => ({ value, label: t(`size.${value.replace(/\./g, "_")}`) }));
    const help =
      sizes.includes(form.values.get(path) ?? usual) && !form.project.place.open[form.id(path)] ? "" : field.help;
    return form.labelled({ ...field, help }, path, openSelect(form, path, choices, usual, t("size.own")));
  };
}

/** Each choice as the page that it gives.
 * @param {Form} form @param {import("./fields.js").Field} field @param {import("../project/config.js").Path} path
 * @param {import("../project/config.js").Change[]} given the rest of the sample's settings */
function swatches(form, field, path, given) {
  const template = `swatch-${form.project.config.product}`;
  return field.choices.map(({ value, label }) => {
    const changes = [...given, { path, value }];
    const held = picturesFor(`${template} ${path} ${value}`, JSON.stringify(given), "thumbnail", { template, changes });
    const picture = held?.pictures[0];
    return { value, label: [h("span.swatch", null, picture && miniature(picture)), label] };
  });
}

/** @type {Control} */
function theme(form, field, path) {
  const base = [...path, "extends"];
  const names = /** @type {import("./fields.js").Field} */ (form.field(base));
  const choices = swatches(form, names, base, []);
  const inputs = radios(form, base, choices, asText(form.values.get(base) ?? "plain"), "swatches");
  const own = form.problemsIn(path).filter((each) => ["theme", "theme.extends"].includes(String(each.setting)));
  return form.grouped({ ...field, help: "" }, path, inputs, own);
}

/** @type {Control} */
function cover(form, field, path) {
  const [style, colour, image] = PARTLY_FIRST.cover.map(
    (key) => /** @type {import("./fields.js").Field} */ (form.field([...path, key])),
  );
  const own = form.problemsIn(path).filter((each) => each.setting === "cover");
  if (!isOn(form, field, path)) return groupSwitch(form, field, path, own);
  const look = form.values.get(["theme", "extends"]);
  const isOurs = form.field(["theme", "extends"])?.choices.some(({ value }) => value === look);
  const given = [{ path: ["cover"], value: {} }, ...(isOurs ? [{ path: ["theme"], value: look }] : [])];
  const chosen = asText(form.values.get([...path, "style"]) ?? form.project.good?.facts.cover_style);
  const styles = radios(
    form,
    [...path, "style"],
    swatches(form, style, [...path, "style"], given),
    chosen,
    "swatches.small",
  );
  return [
    groupSwitch(form, { ...field, help: "" }, path, own),
    form.grouped({ ...style, help: "" }, [...path, "style"], styles),
    bare(form, colour, [...path, "colour"]),
    bare(form, image, [...path, "image"]),
  ];
}

/** Either a number of sheets or a class list. @type {Control} */
function pupils(form, field, path) {
  const toClass = () => form.project.go({ desk: "class" });
  if (form.values.get(["roster"]) === null) {
    return [bare(form, field, path), button(t("form.use_roster"), toClass, { class: "link" })];
  }
  const count = form.project.good?.facts.pupils ?? 0;
  const row = h(
    "div.row",
    null,
    h("p", null, t("form.roster_has", { count })),
    button(t("form.see_class"), toClass, { class: "small" }),
  );
  return form.grouped({ label: field.label, help: "" }, path, row, [
    ...form.problemsIn(path),
    ...form.problemsIn(["roster"]),
  ]);
}

const TRIMS = ["letter", "8x10", "7x10", "6x9", "5.5x8.5", "5x8", "a4", "a5"];
const COLUMNS = ["54mm", "83mm", "125mm", "168mm", "250mm"];

/** Under each heading, settings and their controls. @type {Record<string, Record<string, Record<string, Control>>>} */
export const FIRST_LAYER = {
  book: {
    about: { title: bare, subtitle: bare, author: bare },
    puzzles: { puzzles: bookPuzzles },
    look: { theme, cover },
    print: {
      printer: keys,
      page: named(TRIMS),
      puzzles_per_page: keys,
      large_print: control,
      hints: control,
      language: bare,
    },
  },
  daily: {
    about: { title: bare, start: bare, end: bare },
    puzzles: { week, solution: bare },
    look: { theme },
    print: {
      width: named(COLUMNS, "83mm"),
      height: control,
      formats: bare,
      stars: bare,
      rules: bare,
      language: bare,
      editions: sisterPapers,
    },
  },
  handout: {
    about: { title: bare, sheets: pupils },
    puzzles: { puzzles: sheetPuzzles },
    look: { theme },
    print: {
      page: named(["letter", "a4"]),
      same_for_all: control,
      half_sheets: control,
      large_print: control,
      language: bare,
    },
  },
};

/** Within an edition or a volume. */
const IN_VARIANTS = { puzzles: bookPuzzles, pages: ownPages, page: named(TRIMS) };

/** Under the first layer, the few settings that the usual control would make hard to use. @type {Record<string, Control>} */
export const OWN_CONTROLS = { pages: ownPages, editions: editions(IN_VARIANTS), volumes: volumes(IN_VARIANTS) };

/** Of these groups the first layer has only some settings, and the rest are under it. @type {Record<string, string[]>} */
export const PARTLY_FIRST = { theme: [], cover: ["style", "colour", "image"] };
