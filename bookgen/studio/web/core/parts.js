// Small things that every screen uses.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

const ICONS = {
  back: "M12.5 4 6.5 10l6 6",
  next: "M7.5 4l6 6-6 6",
  up: "M5 12l5-5 5 5",
  down: "M5 8l5 5 5-5",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8",
  redo: "M13 4l3.5 3.5L13 11M16 7.5H8A4.25 4.25 0 0 0 8 16h4",
  plus: "M10 4.5v11M4.5 10h11",
  minus: "M4.5 10h11",
  close: "M5 5l10 10M15 5 5 15",
  pencil: "M4 16l.8-3.6 8.7-8.7 2.8 2.8-8.7 8.7zM11.8 5.4l2.8 2.8",
  bin: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  lock: "M5 9h10v7.5H5zM7 9V6.5a3 3 0 0 1 6 0V9",
  tick: "M4 10.5l4 4L16 6",
  warning: "M10 3l8 14H2zM10 8.5v4M10 14.7v.1",
  download: "M10 3v10M6 9.5l4 4 4-4M4 17h12",
  upload: "M10 14V4M6 7.5l4-4 4 4M4 17h12",
  search: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4",
  more: "M4 6h12M4 14h12M8 4v4M12.5 12v4",
};
/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export function button(label, onclick, props) {
  return h("button.button", { type: "button", onclick: () => onclick(), ...props }, label);
}

/** @param {Icon} name @param {string} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export function iconButton(name, label, onclick, props) {
  const all = { type: "button", "aria-label": label, title: label, onclick: () => onclick(), ...props };
  return h("button.icon-button", all, icon(name));
}

/** One stop for the Tab key; the arrows move within it.
 * @param {string} label @param {[string, Child][]} items @param {string} current @param {(name: string) => void} choose */
export function tabs(label, items, current, choose) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const [name] = items[(items.findIndex(([each]) => each === current) + step + items.length) % items.length];
    choose(name);
    document.getElementById(`tab-${name}`)?.focus();
  }
  const each = items.map(([name, text]) => {
    const state = { "aria-selected": name === current, tabindex: name === current ? 0 : -1 };
    return h("button", { type: "button", role: "tab", id: `tab-${name}`, onclick: () => choose(name), ...state }, text);
  });
  return h("div.tabs", { role: "tablist", "aria-label": label, onkeydown }, each);
}

/** @param {"error" | "warning" | "note" | "good"} severity @param {Child} text @param {...Child} buttons */
export function notice(severity, text, ...buttons) {
  const sign = severity === "good" ? icon("tick") : severity !== "note" && icon("warning");
  const actions = buttons.flat().some(Boolean) && h("div.actions", null, buttons);
  return h(`div.notice.${severity}`, null, sign, h("div", null, h("p", null, text), actions));
}
