// Files going in and coming out.

import { ask } from "./backend.js";
import { attempt } from "./dialogs.js";
import { h } from "./dom.js";
import { RefusedError } from "./errors.js";
import { icon } from "./parts.js";
import { studio, t } from "./words.js";

/** @param {Blob} blob @returns {Promise<string>} */
export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:.*?(;base64,|$)/, ""));
    reader.onerror = () => reject(new RefusedError(t("files.unreadable")));
    reader.readAsDataURL(blob);
  });
}

/** Python holds the limits. They are tried here too, so that a huge file is never read. @param {File} file */
export async function packed(file) {
  const most = studio.uploads[file.name.slice(file.name.lastIndexOf(".")).toLowerCase()];
  if (file.size > (most ?? Number.POSITIVE_INFINITY)) {
    throw new RefusedError(t("files.too_large", { name: file.name, most: most / 1e6 }));
  }
  return { name: file.name, data: most ? await base64(file) : "" };
}

/** One file of a project's output, or else a zip of it all. @param {string} project */
export function download(project, file = "") {
  return attempt(async () => {
    const { name, data } = await ask("download", { project, file });
    const text = atob(data);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  });
}

/** The props of an element that files can be dropped on. @param {(file: File) => Promise<unknown>} take */
export function dropping(take) {
  /** @param {DragEvent} event @param {boolean} over */
  function mark(event, over) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    /** @type {Element} */ (event.currentTarget).toggleAttribute("data-over", over);
  }
  return {
    ondragover: (/** @type {DragEvent} */ event) => mark(event, true),
    ondragleave: (/** @type {DragEvent} */ event) => mark(event, false),
    ondrop: (/** @type {DragEvent} */ event) => {
      mark(event, false);
      const file = event.dataTransfer?.files[0];
      if (file) attempt(() => take(file));
    },
  };
}

/** @param {string} label @param {(file: File) => Promise<unknown>} take @param {Record<string, any>} [props] */
export function chooser(label, take, props) {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    const file = target.files?.[0];
    if (file) await attempt(() => take(file));
    target.value = "";
  }
  return h("label.button", null, icon("upload"), label, h("input.unseen", { type: "file", onchange, ...props }));
}
