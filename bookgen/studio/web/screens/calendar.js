// A newspaper's month, with a block in each day.

import { closeDialog, openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { button, icon, iconButton, notice } from "../core/parts.js";
import { dateIn, dateWithin, t, weekdayName } from "../core/words.js";
import { Form } from "../form/fields.js";
import { menu } from "../form/inputs.js";
import { dayPlan, WEEKDAYS } from "../form/week.js";
import { noPages } from "./pages.js";
import { sheet } from "./sheet.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {{date: string, file: string | null, numbers: number[], names: string[], made: boolean,
 *   sent: boolean, skipped: boolean, special: boolean, prize: boolean, solved_on: string | null}} Day */

/** The sister paper that is being shown, if any. @param {Project} project @returns {{name: string, days: Day[]}=} */
const sisterOf = (project) =>
  project.good?.facts.papers.find((/** @type {{name: string}} */ each) => each.name === project.place.paper);

/** @param {Project} project @returns {Day[] | undefined} */
const daysOf = (project) => (sisterOf(project) ?? project.good?.facts)?.days;

/** @param {string} date @param {number} days */
const later = (date, days) => new Date(Date.parse(date) + days * 864e5).toISOString().slice(0, 10);

/** Monday is 0. @param {string} date */
const weekdayOf = (date) => (new Date(`${date}T12:00:00`).getDay() + 6) % 7;

/** The width of a weekday with no issue in the month, beside one that has some. */
const UNUSED_DAY = 0.45;

/** @param {Project} project */
export function calendarDesk(project) {
  const days = daysOf(project);
  if (!days) return noPages(project);
  const months = [...new Set(days.map((day) => day.date.slice(0, 7)))];
  const at = Math.max(0, months.indexOf(project.place.month));
  const shown = days.filter((day) => day.date.startsWith(months[at]));
  const turn = (/** @type {number} */ step) => () => project.go({ month: months[at + step] ?? months[at] });
  const weekday = weekdayOf(shown[0].date);
  const widths = WEEKDAYS.map((_, index) =>
    shown.some((day) => weekdayOf(day.date) === index && (day.file || day.skipped)) ? 1 : UNUSED_DAY,
  );
  const allMade = days.every((day) => day.made || !day.numbers.length);
  const unsent = shown.findLast((day) => day.made && !day.sent);
  /** @type {{name: string}[]} */
  const sisters = project.good?.facts.papers ?? [];
  const papers = sisters.map(({ name }) => ({ value: name, label: name }));
  const choose = (/** @type {import("../form/inputs.js").Typed} */ { target }) => project.go({ paper: target.value });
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
      papers.length > 0 &&
        menu([{ value: "", label: t("calendar.main_paper") }, ...papers], sisterOf(project)?.name ?? "", {
          onchange: choose,
          "aria-label": t("calendar.paper"),
        }),
      h("p.quiet", null, t(days.some((day) => day.sent) ? "calendar.all_sent" : "calendar.help")),
      unsent && button([icon("lock"), t("calendar.send_month")], () => project.config.set(["sent"], unsent.date)),
      allMade && button([t("calendar.next"), icon("next")], moveOn),
    ),
    h(
      "div.month",
      { style: { "grid-template-columns": widths.map((width) => `minmax(0, ${width}fr)`).join(" ") } },
      Array.from({ length: 7 }, (_, index) => h("span.day-name", { "aria-hidden": true }, weekdayName(index, "short"))),
      shown.map((day, index) => dayCell(project, day, index ? {} : { "grid-column": weekday + 1 })),
    ),
  );
}

/** @param {Project} project @param {Day} day @param {Record<string, number>} style */
function dayCell(project, day, style) {
  const picture = day.file ? project.page(day.file, 1)?.pictures[0] : undefined;
  const what = day.skipped
    ? t("calendar.skipped")
    : [day.prize && t("calendar.prize"), day.names.join(" + ")].filter(Boolean).join(": ") || t("form.no_issue");
  const signs = [day.special && t("calendar.special"), day.sent && t("calendar.sent")];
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
      h("span", null, (day.file || day.skipped) && what),
      signs[1] && icon("lock"),
    ),
    h(
      "span.block",
      { "aria-hidden": true, style: picture && { "--shape": picture.width / picture.height } },
      picture && h("img", { src: picture.url, alt: "" }),
      picture && !day.made && h("i", null, t("puzzle.sample_mark")),
    ),
  );
}

/** @param {Project} project @param {string} date */
function showDay(project, date) {
  const title = dateIn(date, { dateStyle: "full" });
  const named = (/** @type {string} */ day) => dateWithin(day, { dateStyle: "full" });
  function body() {
    const day = daysOf(project)?.find((each) => each.date === date);
    const block = day?.file && sheet(project, day.file, 1, t("calendar.block", { date: named(date) }), 0.6);
    return (
      day &&
      h(
        "div.day-view",
        null,
        block && h("div.day-block", null, block),
        h(
          "div.day-choices",
          null,
          day.solved_on && h("p.quiet", null, t("calendar.solved_on", { date: named(day.solved_on) })),
          day.sent ? locked(project, day) : dayChoices(project, day),
        ),
        h("div.actions.end", null, button(t("common.done"), closeDialog, { class: "primary" })),
      )
    );
  }
  openDialog(title, body, true);
}

/** @param {Project} project @param {Day} day */
function locked(project, day) {
  const unlock = () => project.config.set(["sent"], later(day.date, -1));
  return notice("note", t("calendar.sent_why"), button(t("calendar.unlock"), unlock, { class: "small" }));
}

/** @param {Project} project @param {Day} day */
function dayChoices(project, day) {
  const { config } = project;
  const form = new Form(project, "day");
  const path = ["dates", day.date];
  const own = config.get(path);
  const usual = config.get(["week", WEEKDAYS[weekdayOf(day.date)], "puzzles"]);
  const state = day.skipped ? "skipped" : own || day.special ? "special" : "usual";
  const choices = ["usual", "special", "skipped"].map((be) => {
    const onchange = () =>
      config.change([{ day: day.date, be: be === "special" ? (usual?.length ? usual : [{ level: "easy" }]) : be }]);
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
  const plan = form.field(path);
  const replace = () => [closeDialog(), project.build({ redo: [day.date] })];
  return [
    h("fieldset", null, h("legend.unseen", null, t("calendar.choose")), choices),
    own && plan && dayPlan(form, plan, path, later(day.date, 6)),
    form.show(form.unshown.filter((each) => each.severity === "error")),
    day.made &&
      notice("note", t("calendar.made_why"), [
        button(t("calendar.replace"), replace, { class: "small" }),
        button(t("calendar.send"), () => config.set(["sent"], day.date), { class: "small" }),
      ]),
  ];
}
