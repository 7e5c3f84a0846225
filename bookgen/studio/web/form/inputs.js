// The bare inputs. Each shows the value at a path, and sets it.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";

/** @typedef {import("./fields.js").Form} Form */
/** @typedef {import("./fields.js").Choice} Choice */
/** @typedef {import("../project/config.js").Path} Path */
/** @typedef {{target: HTMLInputElement}} Typed */

/** A value of the wrong shape is shown as it is written, beside its problem. @param {unknown} value */
export function asText(value) {
  if (Array.isArray(value)) return value.join(", ");
  return value && typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** Emptied, the setting is left out. @param {Form} form @param {Path} path @param {Record<string, any>} [props] */
export function textInput(form, path, props, tag = "input") {
  const field = form.field(path);
  /** @param {Typed} event */
  function oninput({ target: { value } }) {
    const isList = field?.control === "file" && field.takes_list && value.includes(",");
    const items = value.split(",").map((item) => item.trim());
    form.values.set(path, isList ? items.filter(Boolean) : value.trim() ? value : null);
  }
  return h(tag, { ...form.props(path), value: asText(form.values.get(path)), oninput, autocomplete: "off", ...props });
}

/** @param {Form} form @param {Path} path @param {Choice[]} choices @param {string} unset the name of no choice
 * @param {Record<string, any>} [props] */
export function select(form, path, choices, unset, props) {
  const value = asText(form.values.get(path) ?? (unset ? "" : form.field(path)?.default));
  const onchange = (/** @type {Typed} */ { target }) => form.values.set(path, target.value || null);
  return menu(unset ? [{ value: "", label: unset }, ...choices] : choices, value, {
    ...form.props(path),
    onchange,
    ...props,
  });
}

/** A menu whose last choice opens a box in which anything else can be typed.
 * @param {Form} form @param {Path} path @param {Choice[]} choices @param {string} usual what stands if it is left out
 * @param {string} other the name of that last choice */
export function openSelect(form, path, choices, usual, other) {
  const written = asText(form.values.get(path) ?? usual);
  const all = usual ? choices : [{ value: "", label: t("form.auto") }, ...choices];
  const known = all.find(({ value }) => value === written.toLowerCase().replace(/\s/g, ""));
  const own = !known || form.project.place.open[form.id(path)];
  /** @param {Typed} event */
  function onchange({ target }) {
    form.project.unfold(form.id(path), target.value === "?");
    if (target.value !== "?") form.values.set(path, target.value || null);
  }
  const onfocus = () => form.project.unfold(form.id(path), true);
  return h(
    "div.open-select",
    null,
    menu([...all, { value: "?", label: other }], own ? "?" : known.value, { ...form.props(path), onchange }),
    own && textInput(form, path, { id: null, "aria-label": other, onfocus }),
  );
}

/** A value that is none of the choices is shown all the same.
 * @param {Choice[]} choices @param {string} value @param {Record<string, any>} props */
export function menu(choices, value, props) {
  const all = choices.some((each) => each.value === value) ? choices : [{ value, label: value }, ...choices];
  const options = all.map((each) => h("option", { value: each.value }, each.label));
  return h("select", { value, ...props }, options);
}

/** @param {Form} form @param {Path} path @param {{label: string, help: string}} field @param {boolean} on
 * @param {(on: boolean) => void} turn @param {import("../project/project.js").Problem[]} [problems] */
export function switchRow(form, path, field, on, turn, problems) {
  const onchange = (/** @type {Typed} */ { target }) => turn(target.checked);
  const input = h("input", { ...form.props(path), type: "checkbox", role: "switch", checked: on, onchange });
  const label = h("label", { for: form.id(path) }, field.label);
  return h(
    "div.field.switch",
    { "data-setting": path.join(".") },
    label,
    input,
    form.about(path, field.help, problems),
  );
}

/** Radio buttons, drawn as a row of keys or as pictures.
 * @param {Form} form @param {Path} path @param {{value: string, label: import("../core/dom.js").Child}[]} choices
 * @param {string} value @param {string} look @param {(value: string) => void} [choose] */
export function radios(form, path, choices, value, look, choose = (chosen) => form.values.set(path, chosen || null)) {
  const each = choices.map((choice) => {
    const props = { name: form.id(path), checked: choice.value === value, onchange: () => choose(choice.value) };
    return h("label", null, h("input", { type: "radio", ...props }), h("span", null, choice.label));
  });
  return h(`div.${look}`, null, each);
}

/** @param {Form} form @param {Path} path */
export function colourInput(form, path) {
  const written = asText(form.values.get(path));
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.fillStyle = "#c8c4bc";
  pen.fillStyle = written;
  const oninput = (/** @type {Typed} */ { target }) => form.values.set(path, target.value);
  return h(
    "div.row",
    null,
    h("input", { type: "color", value: pen.fillStyle, oninput, "aria-label": t("form.pick_colour") }),
    textInput(form, path, { placeholder: t("form.theme_colour") }),
  );
}
