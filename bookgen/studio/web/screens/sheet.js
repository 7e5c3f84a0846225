// One page as it will print, with what can be clicked on it.

import { closeDialog, openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { button } from "../core/parts.js";
import { number, t } from "../core/words.js";
import { findSetting } from "../form/panel.js";
import { shownVolume } from "../form/variants.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {import("../core/pictures.js").Picture} Picture */

/** @param {Picture} picture @param {import("../core/pictures.js").Box} box */
function over(picture, [x, y, width, height]) {
  const share = (/** @type {number} */ part, /** @type {number} */ whole) => `${(100 * part) / whole}%`;
  const across = { left: share(x, picture.width), width: share(width, picture.width) };
  return { ...across, top: share(y, picture.height), height: share(height, picture.height) };
}

/** @param {Project} project @param {string} file @param {number} page @param {string} name
 * @param {number} shape width over height, until the picture tells */
export function sheet(project, file, page, name, shape) {
  const held = project.page(file, page);
  const picture = held?.pictures[0];
  const style = { "--shape": picture ? picture.width / picture.height : shape };
  if (!picture) return h("div.sheet", { style }, held?.error && h("p", null, held.error));
  const settings = picture.settings.map(({ setting, box }) => {
    const label = t("pages.change", {
      label: project.form?.fields.find((each) => each.key === setting)?.label ?? setting,
    });
    const onclick = () => [closeDialog(), findSetting(project, setting)];
    return h("button.spot", { type: "button", style: over(picture, box), "aria-label": label, title: label, onclick });
  });
  const puzzles = picture.puzzles.map((puzzle) => {
    const props = {
      style: over(picture, puzzle.box),
      "aria-label": puzzleName(puzzle),
      onclick: () => showPuzzle(project, puzzle),
    };
    return h("button.spot", { type: "button", class: puzzle.sample ? "sample" : "made", ...props });
  });
  const props = { style, "data-version": held.version, "data-current": held.version === project.good?.version };
  const image = h("img", { src: picture.url, alt: name, draggable: "false" });
  const mark = picture.puzzles.some((each) => each.sample) && h("i.mark", null, t("puzzle.sample_mark"));
  return h("div.sheet", props, image, settings, puzzles, mark);
}

/** @param {any} puzzle */
function puzzleName(puzzle) {
  if (puzzle.sample) return t("puzzle.sample");
  return t(puzzle.role === "answer" ? "puzzle.answer" : "puzzle.name", { number: puzzle.number });
}

/** @param {Project} project @param {any} puzzle */
function showPuzzle(project, puzzle) {
  if (puzzle.sample) return openDialog(t("puzzle.sample"), () => h("p", null, t("puzzle.sample_why")));
  const techniques = puzzle.techniques.map((/** @type {[string, number]} */ [name, count]) =>
    h("li", null, name, h("span.quiet", null, ` × ${count}`)),
  );
  const rows = {
    kind: puzzle.board,
    level: puzzle.level,
    rating: puzzle.rating && number(puzzle.rating, { minimumFractionDigits: 1 }),
    time: puzzle.minutes && t("puzzle.minutes", { count: puzzle.minutes }),
    techniques: techniques.length > 0 && h("ul", null, techniques),
  };
  const list = Object.entries(rows).map(
    ([key, value]) => value && [h("dt", null, t(`puzzle.${key}`)), h("dd", null, value)],
  );
  const replace = () => [closeDialog(), project.build({ redo: [puzzle.redo], volume: shownVolume(project) })];
  return openDialog(t("puzzle.name", { number: puzzle.number }), () => [
    h("dl", null, list),
    puzzle.redo
      ? h("div.actions.end", null, button(t("puzzle.replace"), replace, { disabled: Boolean(project.progress) }))
      : h("p.quiet", null, t("puzzle.imported")),
  ]);
}
