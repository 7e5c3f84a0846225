// A book's editions and volumes: a card for each, with only the settings that differ in it.

import { h } from "../core/dom.js";
import { button, icon, iconButton } from "../core/parts.js";
import { t } from "../core/words.js";
import { control } from "./controls.js";
import { menu } from "./inputs.js";
import { rename } from "./rename.js";

/** @typedef {import("./controls.js").Control} Control */
/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Form} Form */
/** @typedef {import("./inputs.js").Typed} Typed */
/** @typedef {import("../project/config.js").Path} Path */
/** @typedef {Record<string, Control>} Controls by the keys of the settings that have their own */

/** The editions that most publishers want. @type {Record<string, Record<string, unknown>>} */
const USUAL = {
  large: { page: "letter", large_print: true },
  hardcover: { printer: "kdp", binding: "hardcover" },
  download: { printer: "home", page: "letter" },
};
/** For large print, where the book itself asks for more. */
const ROOMY = { puzzles_per_page: 2 };
/** These cannot be blank, so they show the book's value until they are changed. */
const NEVER_BLANK = ["switch", "choice", "several", "group"];

/** The form as it is inside a card. @param {Form} form @param {Path} path the card's @returns {Form} */
function within(form, path) {
  const { config } = form.project;
  /** @param {Path} at */
  function get(at) {
    const field = form.field(at);
    const inherits = NEVER_BLANK.includes(String(field?.control)) || ["page", "extends"].includes(String(field?.key));
    return config.get(at) ?? (inherits ? config.get(at.slice(path.length)) : null);
  }
  const values = { get, set: config.set.bind(config), change: config.change.bind(config) };
  return Object.assign(Object.create(form), { values });
}

/** @param {Form} form @param {Field} item @param {Path} path @param {Controls} own
 * @param {{name: string, shown: {volume?: number, edition: string}, action: import("../core/dom.js").Child,
 *   remove?: () => void}} about */
function card(form, item, path, own, { name, shown, action, remove }) {
  const { project } = form;
  const inner = within(form, path);
  const opened = (/** @type {Field} */ field) => `change ${[...path, field.key].join(".")}`;
  const isShown = (/** @type {Field} */ field) =>
    project.config.get([...path, field.key]) !== null ||
    project.place.open[opened(field)] ||
    form.problemsIn([...path, field.key]).length > 0;
  const rows = item.fields.filter(isShown).map((field) => {
    const at = [...path, field.key];
    function takeBack() {
      project.unfold(opened(field), false);
      if (project.config.get(at) !== null) project.config.set(at, null);
    }
    project.place.open[opened(field)] = true; // it stays while its box is emptied
    const draw = field.of_book ? editions(own) : (own[field.key] ?? control);
    const same = iconButton("undo", t("variants.same", { label: field.label, name }), takeBack);
    return h("div.differs", { key: field.key }, draw(inner, { ...field, help: "" }, at), same);
  });
  /** @param {Typed} event */
  function onchange({ target }) {
    const field = item.fields.find((each) => each.key === target.value);
    target.value = "";
    if (!field) return;
    const list = field.control === "list" && project.config.get([field.key]);
    if (list) project.config.set([...path, field.key], list);
    project.unfold(opened(field), true);
    project.show(shown);
  }
  const choices = item.fields.filter((each) => !isShown(each)).map(({ key, label }) => ({ value: key, label }));
  choices.sort((one, other) => one.label.localeCompare(other.label));
  const head = h(
    "div.variant-head",
    null,
    h("h4", null, name),
    button(t("variants.show"), () => project.show(shown), {
      class: "small",
      "aria-label": t("variants.show_one", { name }),
    }),
    action,
    remove && iconButton("bin", t("form.remove", { name }), remove),
  );
  return h(
    "div.item.variant",
    { key: name, role: "group", "aria-label": name, "data-setting": path.join(".") },
    head,
    rows,
    inner.show(form.problemsIn(path)),
    menu([{ value: "", label: t("variants.change") }, ...choices], "", {
      onchange,
      "aria-label": t("variants.change_in", { name }),
    }),
  );
}

/** @param {import("../project/project.js").Project} project @param {Path} path that of some `editions` */
function namesAt({ config }, path) {
  return Object.keys(config.get(path) ?? {}).filter((name) => config.get([...path, name]) !== null);
}

/** @param {Form} form @param {Path} path */
function remove(form, path) {
  const { open } = form.project.place;
  for (const key of Object.keys(open)) if (key.startsWith(`change ${path.join(".")}.`)) delete open[key];
  form.project.config.set(path, null);
}

/** @param {import("../project/project.js").Project} project @param {number} volume */
function buildAlone(project, volume) {
  return button(t("variants.build"), () => project.build({ volume }), {
    class: "small",
    "aria-label": `${t("variants.build")}: ${t("variants.volume", { number: volume })}`,
    disabled: Boolean(project.progress),
  });
}

/** @param {Controls} own @returns {Control} */
export function editions(own) {
  return (form, field, path) => {
    if (!field.of_book) return control(form, field, path);
    const { project } = form;
    const volume = path.length > 1 ? { volume: Number(path[1]) + 1 } : {};
    const names = namesAt(project, path);
    const keepShown = (/** @type {string} */ old) => (/** @type {string} */ edition) =>
      project.place.shown.edition === old && project.show({ edition });
    const cards = [...new Set([...namesAt(project, ["editions"]), ...names])].map((name) =>
      card(form, field.item, [...path, name], own, {
        name,
        shown: { ...volume, edition: name },
        action: iconButton("pencil", t("variants.rename", { name }), () => rename(project, name, keepShown(name))),
        remove: names.includes(name) ? () => remove(form, [...path, name]) : undefined,
      }),
    );
    const naming = `name ${path.join(".")}`;
    /** @param {string} written @param {Record<string, unknown>} settings */
    function add(written, settings) {
      const name = written.trim().toLowerCase();
      project.unfold(naming, false);
      if (name && !names.includes(name)) project.config.set([...path, name], settings);
      if (name) project.show({ ...volume, edition: name });
    }
    /** @param {Typed} event */
    function onchange({ target }) {
      const { value } = target;
      target.value = "";
      const isCrowded = value === "large" && Number(project.config.get(["puzzles_per_page"])) > ROOMY.puzzles_per_page;
      if (value in USUAL) add(t(`variants.folder.${value}`), { ...USUAL[value], ...(isCrowded && ROOMY) });
      else
        project.go({ open: { ...project.place.open, [naming]: true } }, () =>
          document.getElementById(form.id(path))?.focus(),
        );
    }
    const usual = Object.keys(USUAL)
      .filter((each) => !names.includes(t(`variants.folder.${each}`)))
      .map((value) => ({ value, label: t(`variants.usual.${value}`) }));
    const choices = [{ value: "", label: t("variants.add_edition") }, ...usual, { value: "?", label: t("form.other") }];
    const named = { id: form.id(path), placeholder: t("variants.name"), "aria-label": t("variants.name") };
    const adding = project.place.open[naming]
      ? h("input", { ...named, onchange: (/** @type {Typed} */ { target }) => add(target.value, {}) })
      : menu(choices, "", { onchange, "aria-label": t("variants.add_edition") });
    return form.grouped(field, path, h("div.items", null, cards, adding));
  };
}

/** Only the last can be removed: a volume's puzzles belong to its number. @param {Controls} own @returns {Control} */
export function volumes(own) {
  return (form, field, path) => {
    const { project } = form;
    const count = project.config.get(path)?.length ?? 0;
    const cards = Array.from({ length: count }, (_, index) =>
      card(form, field.item, [...path, index], own, {
        name: t("variants.volume", { number: index + 1 }),
        shown: { volume: index + 1, edition: "" },
        action: count > 1 && buildAlone(project, index + 1),
        remove: index === count - 1 ? () => remove(form, [...path, index]) : undefined,
      }),
    );
    function add() {
      project.config.set(count ? [...path, count] : path, count ? {} : [{}, {}]);
      project.show({ volume: Math.max(2, count + 1), edition: "" });
    }
    const more = button([icon("plus"), t(count ? "variants.add_volume" : "variants.start_series")], add, {
      class: "small",
    });
    return form.grouped(field, path, h("div.items", null, cards, more));
  };
}

/** Of a series, the volume whose pages are shown. One that is gone gives way to the first.
 * @param {import("../project/project.js").Project} project @returns {number | undefined} */
export function shownVolume({ config, place }) {
  const count = config.get(["volumes"])?.length;
  if (count) return place.shown.volume <= count ? place.shown.volume : 1;
}

/** Over the pages: which volume and which edition to see.
 * @param {import("../project/project.js").Project} project */
export function shownChooser(project) {
  if (project.config.product !== "book") return null;
  const { edition } = project.place.shown;
  const count = project.config.get(["volumes"])?.length ?? 0;
  const volume = shownVolume(project) ?? 1;
  const numbers = Array.from({ length: count }, (_, index) => ({
    value: String(index + 1),
    label: t("variants.volume", { number: index + 1 }),
  }));
  const names = new Set([
    "",
    ...namesAt(project, ["editions"]),
    ...namesAt(project, ["volumes", volume - 1, "editions"]),
  ]);
  return h(
    "div.shown",
    null,
    count > 1 &&
      menu(numbers, String(volume), {
        "aria-label": t("variants.which_volume"),
        onchange: (/** @type {Typed} */ { target }) => project.show({ volume: Number(target.value) }),
      }),
    names.size > 1 &&
      menu(
        [...names].map((value) => ({ value, label: value || t("variants.first") })),
        names.has(edition) ? edition : "",
        {
          key: "edition",
          "aria-label": t("variants.which_edition"),
          onchange: (/** @type {Typed} */ { target }) => project.show({ edition: target.value }),
        },
      ),
  );
}
