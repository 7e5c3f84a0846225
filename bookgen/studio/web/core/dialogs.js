// One dialog at a time, and short remarks at the foot of the window.

import { h, redraw } from "./dom.js";
import { RefusedError, UnreachableError } from "./errors.js";
import { button, iconButton } from "./parts.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {{title: string, body: () => Child, wide: boolean, settle: (answer: boolean) => void} | null} */
let shown = null;
/** @type {{text: string, action?: [string, () => unknown]} | null} */
let remark = null;
let timer = 0;

const element = () => /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @param {string} title @param {() => Child} body @returns {Promise<boolean>} what it is closed with */
export function openDialog(title, body, wide = false) {
  shown?.settle(false);
  return new Promise((settle) => {
    shown = { title, body, wide, settle };
    redraw(() => element().open || element().showModal());
  });
}

export function closeDialog(answer = false) {
  shown?.settle(answer);
  shown = null;
  element()?.close();
  redraw();
}

/** @param {string} title @param {Child} text @param {string} yes */
export function confirm(title, text, yes) {
  return openDialog(title, () => [
    text,
    h(
      "div.actions.end",
      null,
      button(t("common.cancel"), closeDialog, { autofocus: true }),
      button(yes, () => closeDialog(true), { class: "primary" }),
    ),
  ]);
}

/** @param {string} text @param {[string, () => unknown]} [action] */
export function tell(text, action) {
  remark = { text, action };
  clearTimeout(timer);
  timer = setTimeout(forget, 12000);
  redraw();
}

function forget() {
  remark = null;
  redraw();
}

/** Runs what a click asked for, and says why if it cannot be done. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof RefusedError || error instanceof UnreachableError)) throw error;
    const text = error instanceof RefusedError ? error.message : t("common.stopped");
    openDialog(t("common.not_done"), () => [
      h("p.lines", null, text),
      h("div.actions.end", null, button(t("common.ok"), closeDialog, { class: "primary", autofocus: true })),
    ]);
  }
  redraw();
}

export function overlays() {
  const action = remark?.action;
  const props = {
    class: shown?.wide && "wide",
    "aria-labelledby": shown && "dialog-title",
    oncancel: () => closeDialog(),
    onmousedown: (/** @type {Event} */ event) => event.target === event.currentTarget && closeDialog(),
  };
  const head = [h("h2", { id: "dialog-title" }, shown?.title), iconButton("close", t("common.close"), closeDialog)];
  return [
    h(
      "dialog",
      props,
      shown && h("div.dialog-body", { key: shown.title }, h("div.dialog-head", null, head), shown.body()),
    ),
    h(
      "div.remarks",
      { role: "status" },
      remark &&
        h(
          "div.remark",
          null,
          h("span", null, remark.text),
          action && button(action[0], () => [forget(), action[1]()]),
          iconButton("close", t("common.close"), forget),
        ),
    ),
  ];
}
