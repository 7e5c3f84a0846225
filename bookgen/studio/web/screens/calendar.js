// A newspaper's month, with a block in each day.

import { closeDialog, openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { button, icon, iconButton, notice } from "../core/parts.js";
import { dateIn, t, weekdayName } from "../core/words.js";
import { Form } from "../form/fields.js";
import { sections } from "../form/puzzles.js";
import { noPages } from "./pages.js";
import { sheet } from "./sheet.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {{date: string, file: string | null, numbers: number[], names: string[], sent: boolean,
 *   skipped: boolean, special: boolean}} Day */

/** @param {Project} project */
export function calendarDesk(project) {
  /** @type {Day[] | undefined} */
  const days = project.good?.facts.days;
  if (!days) return noPages(project);
  const months = [...new Set(days.map((day) => day.date.slice(0, 7)))];
  const at = Math.max(0, months.indexOf(project.place.month));
  const shown = days.filter((day) => day.date.startsWith(months[at]));
  const turn = (/** @type {number} */ step) => () => project.go({ month: months[at + step] ?? months[at] });
  const weekday = (new Date(`${shown[0].date}T12:00:00`).getDay() + 6) % 7;
  const allSent = days.every((day) => day.sent || !day.numbers.length);
  const moveOn = () => project.config.change([{ next: "month" }]);
  return h(
    "div.scroller",
    { class: project.errors.length > 0 && "stale" },
    h(
      "div.desk-head",
      null,
      h("h2", null, dateIn(`${months[at]}-01`, { month: "long", year: "numeric" })),
      months.length > 1 && [
        iconButton("back", t("calendar.before"), turn(-1), { "aria-disabled": at === 0 }),
        iconButton("next", t("calendar.after"), turn(1), { "aria-disabled": at === months.length - 1 }),
      ],
      h("p.quiet", null, t(allSent ? "calendar.all_sent" : "calendar.help")),
      allSent && button([t("calendar.next"), icon("next")], moveOn),
    ),
    h(
      "div.month",
      null,
      Array.from({ length: 7 }, (_, index) => h("span.day-name", { "aria-hidden": true }, weekdayName(index, "short"))),
      shown.map((day, index) => dayCell(project, day, index ? {} : { "grid-column": weekday + 1 })),
    ),
  );
}

/** @param {Project} project @param {Day} day @param {Record<string, number>} style */
function dayCell(project, day, style) {
  const picture = day.file ? project.page(day.file, 1)?.pictures[0] : undefined;
  const what = day.skipped ? t("calendar.skipped") : day.names.join(" + ") || t("form.no_issue");
  const signs = [day.special && t("calendar.special"), day.sent && day.file && t("calendar.sent")];
  const label = [dateIn(day.date, { dateStyle: "full" }), what, ...signs].filter(Boolean).join(". ");
  const looks = [!day.file && "off", day.skipped && "skipped", day.special && "special"].filter(Boolean).join(" ");
  return h(
    "button.day",
    {
      key: day.date,
      type: "button",
      class: looks,
      style,
      onclick: () => showDay(project, day.date),
    },
    h("span.unseen", null, label),
    h(
      "span.day-head",
      { "aria-hidden": true },
      h("b", null, Number(day.date.slice(8))),
      h("span", null, what),
      signs[1] && icon("lock"),
    ),
    h(
      "span.block",
      { "aria-hidden": true },
      picture && h("img", { src: picture.url, alt: "" }),
      picture && !day.sent && h("i", null, t("puzzle.sample_mark")),
    ),
  );
}

/** @param {Project} project @param {string} date */
function showDay(project, date) {
  const title = dateIn(date, { dateStyle: "full" });
  function body() {
    /** @type {Day | undefined} */
    const day = project.good?.facts.days.find((/** @type {Day} */ each) => each.date === date);
    const block = day?.file && sheet(project, day.file, 1, t("calendar.block", { date: title }), 0.6);
    return (
      day &&
      h(
        "div.day-view",
        null,
        block && h("div.day-block", null, block),
        h("div.day-choices", null, dayChoices(project, day)),
      )
    );
  }
  openDialog(title, body, true);
}

/** @param {Project} project @param {Day} day */
function dayChoices(project, day) {
  const { config } = project;
  const form = new Form(project, "day");
  const path = ["dates", day.date];
  const own = config.get(path);
  const usual = config.get([
    "week",
    ["sun", "mon", "tue", "wed", "thu", "fri", "sat"][new Date(`${day.date}T12:00:00`).getDay()],
  ]);
  const state = day.skipped ? "skipped" : own || day.special ? "special" : "usual";
  const choices = ["usual", "special", "skipped"].map((be) => {
    const onchange = () =>
      config.change([{ day: day.date, be: be === "special" ? (usual ?? [{ level: "easy" }]) : be }]);
    // Until Python has answered, the click stands.
    const checked = !config.saving && !project.refreshing && { checked: be === state };
    const input = h("input", { type: "radio", name: "day", onchange, ...checked });
    return h(
      "label.option",
      null,
      input,
      h("span", null, h("strong", null, t(`calendar.be.${be}`)), h("span.quiet", null, t(`calendar.why.${be}`))),
    );
  });
  const section = form.field([...path, 0]);
  const replace = () => [closeDialog(), project.build({ redo: [day.date] })];
  return [
    h("fieldset", null, h("legend.unseen", null, t("calendar.choose")), choices),
    own && section && sections(form, section, path),
    form.show(form.unshown.filter((each) => each.severity === "error")),
    day.sent &&
      day.file &&
      notice("note", t("calendar.sent_why"), button(t("calendar.replace"), replace, { class: "small" })),
    h("div.actions.end", null, button(t("common.done"), closeDialog, { class: "primary" })),
  ];
}
