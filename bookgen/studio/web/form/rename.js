// Another name for a book's edition, or for a sister paper.

import { closeDialog, openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { button } from "../core/parts.js";
import { t } from "../core/words.js";

/** @param {import("../project/project.js").Project} project @param {string} edition
 * @param {(name: string) => void} then once it has the new name */
export function rename({ config }, edition, then) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const { value } = /** @type {HTMLInputElement} */ (document.getElementById("new-name"));
    const name = value.trim().toLowerCase();
    closeDialog();
    if (!name || name === edition) return;
    config.change([{ edition, name }]);
    await config.saving;
    if (config.get(["editions", edition]) === null) then(name);
  }
  openDialog(t("variants.rename", { name: edition }), () =>
    h(
      "form.asking",
      { onsubmit },
      h("label", { for: "new-name" }, t("variants.new_name")),
      h("input", { id: "new-name", value: edition, autofocus: true, "data-own-undo": true }),
      h(
        "div.actions.end",
        null,
        button(t("common.cancel"), closeDialog),
        h("button.button.primary", { type: "submit" }, t("variants.rename_yes")),
      ),
    ),
  );
}
