// After a build: what `verify` proved, and each file with its use.

import { h } from "../core/dom.js";
import { download } from "../core/files.js";
import { button, icon, iconButton, notice } from "../core/parts.js";
import { dateIn, number, studio, t } from "../core/words.js";
import { problemNotice } from "../form/fields.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {import("../project/project.js").Problem} Problem */
/** @typedef {{name: string, use: string, date: string | null, bytes: number}} Made */

/** @param {Project} project */
export function resultDesk(project) {
  const { attempt, built, files = [], folder } = project.result ?? {};
  if (project.progress) return h("p.empty", null, t("result.building"));
  if (!attempt && !files.length) return h("p.empty", null, t("result.none"));
  const ended = attempt && !attempt.files?.length && attempt.state;
  /** @type {Problem[]} */
  const said = built?.said ?? [];
  const notes = said.filter((each) => each.severity === "note");
  const changed = built && ![project.config.version, project.config.builtAs].includes(built.version);
  const volume = built?.volume;
  const undo = () => project.build({ undo: true, volume });
  return h(
    "div.scroller",
    { tabindex: 0 },
    h(
      "div.report",
      null,
      ended && notice(ended === "failed" ? "error" : "warning", t(`result.ended.${ended}`)),
      ended &&
        attempt.said.map((/** @type {Problem} */ each) => each.severity === "error" && problemNotice(project, each)),
      changed && !ended && built.state !== "sound" && notice("warning", t("result.changed")),
      built ? verdict(built, ended || changed) : files.length > 0 && notice("note", t("result.elsewhere")),
      volume && notice("note", t("result.one_volume", { number: volume })),
      built?.replaced && notice("note", t("result.replaced"), button(t("result.take_back"), undo, { class: "small" })),
      said.map((each) => each.severity !== "note" && problemNotice(project, each)),
      fileList(project, files, built?.again ?? []),
      files.length > 0 && h("p.quiet.folder", null, t("result.folder", { folder })),
      notes.length > 0 && [
        h("h3", null, t("result.notes")),
        h(
          "ul.notes",
          null,
          notes.map((each) => h("li", null, each.text)),
        ),
      ],
    ),
  );
}

/** Files are not called ready once the settings have changed, or a later build has not finished.
 * @param {{state: string, checked: string | null, findings: string[]}} built @param {boolean} overtaken */
function verdict({ state: found, checked, findings }, overtaken) {
  const state = found === "sound" && overtaken ? "overtaken" : found;
  return h(
    `div.verdict.${state}`,
    { role: "status" },
    icon(state === "sound" ? "tick" : "warning"),
    h(
      "div",
      null,
      h("h2", null, t(`result.${state}.title`)),
      h("p", null, t(`result.${state}.text`)),
      checked && h("p.quiet.checked", null, checked),
      findings.length > 0 &&
        h(
          "ul",
          null,
          findings.map((each) => h("li", null, each)),
        ),
    ),
  );
}

/** @param {number} bytes */
function size(bytes) {
  const [unit, value] = bytes < 1e6 ? ["kilobyte", Math.ceil(bytes / 1e3)] : ["megabyte", bytes / 1e6];
  return number(value, { style: "unit", unit, maximumFractionDigits: 1 });
}

/** @param {Project} project @param {Made[]} files @param {string[]} again those that were sent, and have changed */
function fileList(project, files, again) {
  /** @param {Made} file */
  function row({ name, use, date, bytes }) {
    const what = date
      ? dateIn(date, { dateStyle: "full" })
      : t(`use.${use}` in studio.words ? `use.${use}` : "use.other");
    return h(
      "li",
      null,
      h("div", null, h("strong", null, name), h("span", null, what)),
      h("span.quiet", null, size(bytes)),
      iconButton("download", t("result.save", { name }), () => download(project.name, name)),
    );
  }
  const ours = new Set(project.result.built?.files ?? files.map((each) => each.name));
  const list = (/** @type {Made[]} */ some) => h("ul.files", null, some.map(row));
  const resend = files.filter((each) => again.includes(each.name));
  const heap = (/** @type {Made} */ each) => (each.date ? "blocks" : each.use.startsWith("export_") ? "export" : "");
  const [blocks, exported, main] = ["blocks", "export", ""].map((name) =>
    files.filter((each) => ours.has(each.name) && heap(each) === name),
  );
  const earlier = files.filter((each) => !ours.has(each.name));
  /** @param {string} key @param {Made[]} some */
  const folded = (key, some) =>
    some.length > 0 && h("details", null, h("summary", null, t(key, { count: some.length })), list(some));
  return [
    resend.length > 0 && [h("h3", null, t("result.again")), list(resend)],
    files.length > 0 && h("h3", null, t("result.files")),
    folded("result.blocks", blocks),
    main.length > 0 && list(main),
    folded("result.exported", exported),
    folded("result.earlier", earlier),
  ];
}
