// A newspaper's dates: a month with a block in each day, and one block by itself.

import { closeDialog, openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { download } from "../core/files.js";
import { button, icon, iconButton, notice } from "../core/parts.js";
import { dateIn, dateWithin, t, weekdayName } from "../core/words.js";
import { Form } from "../form/fields.js";
import { menu } from "../form/inputs.js";
import { dayPlan, WEEKDAYS } from "../form/week.js";
import { leafing, noPages } from "./pages.js";
import { sheet } from "./sheet.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {{date: string, file: string | null, numbers: number[], names: string[], made: boolean,
 *   sent: boolean, skipped: boolean, special: boolean, prize: boolean, winner: string | null,
 *   solved_on: string | null, in_run: boolean}} Day */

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
/** Width over height, until a block is drawn. */
const BLOCK_SHAPE = 0.6;

/** @param {string} date */
const named = (date) => dateWithin(date, { dateStyle: "full" });

/** The day that its user chose, or else the first between the settings' dates. @param {Project} project @param {Day[]} days */
const chosenOf = (project, days) =>
  days.find((day) => day.date === project.place.day) ?? days.find((day) => day.in_run) ?? days[0];

/** @param {Project} project */
export function paperChooser(project) {
  /** @type {{name: string}[]} */
  const sisters = project.good?.facts.papers ?? [];
  const papers = sisters.map(({ name }) => ({ value: name, label: name }));
  const onchange = (/** @type {import("../form/inputs.js").Typed} */ { target }) => project.go({ paper: target.value });
  const choices = [{ value: "", label: t("calendar.main_paper") }, ...papers];
  const props = { onchange, "aria-label": t("calendar.paper") };
  return papers.length > 0 && h("div.shown", null, menu(choices, sisterOf(project)?.name ?? "", props));
}

/** Large enough to judge a change of width or look by. @param {Project} project */
export function blockDesk(project) {
  const days = daysOf(project)?.filter((day) => day.file);
  if (!days) return noPages(project);
  if (!days.length) return h("p.empty", null, t("form.no_issue"));
  const day = chosenOf(project, days);
  const picture = project.page(String(day.file), 1)?.pictures[0];
  const style = { "--across": picture ? picture.width / picture.height : BLOCK_SHAPE, "--zoom": project.place.zoom };
  const shown = h("div.opening.one-block", { style }, h("div.sheets", null, blockOf(project, day)));
  const place = { at: days.indexOf(day), count: days.length, where: dateIn(day.date, { dateStyle: "medium" }) };
  return leafing(project, shown, place, (index) => project.go({ day: days[index].date }));
}

/** @param {Project} project @param {Day} day */
function blockOf(project, { file, date }) {
  return file && sheet(project, file, 1, t("calendar.block", { date: named(date) }), BLOCK_SHAPE);
}

/** @param {Project} project */
export function calendarDesk(project) {
  const days = daysOf(project);
  if (!days) return noPages(project);
  const months = [...new Set(days.map((day) => day.date.slice(0, 7)))];
  const at = months.indexOf(chosenOf(project, days).date.slice(0, 7));
  const shown = days.filter((day) => day.date.startsWith(months[at]));
  const turn = (/** @type {number} */ step) => () => {
    const inside = days.filter((day) => day.date.startsWith(months[at + step] ?? months[at]));
    project.go({ day: (inside.find((day) => day.file) ?? inside[0]).date });
  };
  const widths = WEEKDAYS.map((_, index) =>
    shown.some((day) => weekdayOf(day.date) === index && (day.file || day.skipped)) ? 1 : UNUSED_DAY,
  );
  const allMade = days.every((day) => day.made || !day.numbers.length);
  const unsent = shown.findLast((day) => day.made && !day.sent);
  const moveOn = () => [project.config.change([{ next: "month" }]), project.go({ day: "" })];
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
      h("p.quiet", null, t(shown.some((day) => day.sent) ? "calendar.all_sent" : "calendar.help")),
      unsent && button([icon("lock"), t("calendar.send_month")], () => project.config.set(["sent"], unsent.date)),
      allMade && button([t("calendar.next"), icon("next")], moveOn),
    ),
    h(
      "div.month",
      { style: { "grid-template-columns": widths.map((width) => `minmax(0, ${width}fr)`).join(" ") } },
      Array.from({ length: 7 }, (_, index) => h("span.day-name", { "aria-hidden": true }, weekdayName(index, "short"))),
      shown.map((day) => dayCell(project, day)),
    ),
  );
}

/** @param {Project} project @param {Day} day */
function dayCell(project, day) {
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
      style: { "grid-column": weekdayOf(day.date) + 1 },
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
      picture && !day.made && h("i.mark", null, t("puzzle.sample_mark")),
    ),
  );
}

/** @param {Project} project @param {string} date */
function showDay(project, date) {
  const title = dateIn(date, { dateStyle: "full" });
  function body() {
    const day = daysOf(project)?.find((each) => each.date === date);
    const block = day && blockOf(project, day);
    return (
      day &&
      h(
        "div.day-view",
        null,
        block && h("div.day-block", null, block),
        h(
          "div.day-choices",
          null,
          day.winner && h("p", null, h("strong", null, day.winner)),
          day.solved_on && h("p.quiet", null, t("calendar.solved_on", { date: named(day.solved_on) })),
          day.sent ? locked(project, day) : dayChoices(project, day),
          filesOf(project, day),
        ),
        h("div.actions.end", null, button(t("common.done"), closeDialog, { class: "primary" })),
      )
    );
  }
  openDialog(title, body, true);
}

/** The shown paper's, as the last build left them. @param {Project} project @param {Day} day */
function filesOf(project, day) {
  /** @type {{name: string, use: string, date: string | null}[]} */
  const all = project.result?.files ?? [];
  const folder = sisterOf(project)?.name ?? "";
  const own = all.filter(({ name, use, date }) => {
    return date === day.date && use === "block" && name.split("/").slice(0, -1).join("/") === folder;
  });
  const buttons = own.map(({ name }) =>
    button([icon("download"), name], () => download(project.name, name), { class: "small" }),
  );
  return day.made && own.length > 0 && h("div.actions", null, buttons);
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
