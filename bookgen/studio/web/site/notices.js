// What the site adds to the screens.

import { attempt, confirm } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { download } from "../core/files.js";
import { forgetAll } from "../core/kept.js";
import { button, notice } from "../core/parts.js";
import { t } from "../core/words.js";
import { addressOf } from "./python.js";
import { eraseAll, storage } from "./storage.js";

/** How many of each project's puzzles are in no zip. @type {Record<string, number>} */
export const undownloaded = {};

/** @type {typeof import("../core/backend.js").addition} */
export function addition(place, project = "") {
  const count = undownloaded[project];
  const copy = project && button(t("site.download"), () => download(project));
  switch (place) {
    case "saved":
      return storage.trouble && t("saving.stuck");
    case "card":
      return count > 0 && h("span.undownloaded", null, t("site.never_downloaded"));
    case "footer":
      return h(
        "p.site-links",
        null,
        h("button", { type: "button", onclick: () => attempt(erase) }, t("site.erase")),
        h("a", { href: addressOf("licences.txt"), target: "_blank" }, t("site.licences")),
      );
  }
  if (storage.trouble) return notice("error", t(`site.storage.${storage.trouble}`), copy);
  return count > 0 && h("div.slim", null, notice("note", t("site.undownloaded", { count }), copy));
}

async function erase() {
  const atRisk = Object.values(undownloaded).some(Boolean) && notice("warning", t("site.erase_undownloaded"));
  if (!(await confirm(t("site.erase_ask"), [h("p", null, t("site.erase_why")), atRisk], t("site.erase_yes")))) return;
  await eraseAll();
  forgetAll();
  location.reload();
}
