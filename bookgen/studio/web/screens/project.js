// A project: settings at the left, pages in the middle, and one line of facts.

import { addition } from "../core/backend.js";
import { attempt } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { download } from "../core/files.js";
import { button, icon, iconButton, notice, tabs } from "../core/parts.js";
import { number, t } from "../core/words.js";
import { findSetting, settingsPanel, yamlPanel } from "../form/panel.js";
import { shownChooser } from "../form/variants.js";
import { blockDesk, calendarDesk, paperChooser } from "./calendar.js";
import { classDesk } from "./class.js";
import { pagesDesk } from "./pages.js";
import { resultDesk } from "./result.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {(project: Project) => import("../core/dom.js").Child} Desk */

/** What each product shows in the middle; the first, until its user chooses. @type {Record<string, Record<string, Desk>>} */
const DESKS = {
  book: { pages: pagesDesk, result: resultDesk },
  daily: { calendar: calendarDesk, blocks: blockDesk, pages: pagesDesk, result: resultDesk },
  handout: { pages: pagesDesk, class: classDesk, result: resultDesk },
};

/** @param {Project} project */
export function projectScreen(project) {
  const { config, place } = project;
  const title = String(config.get(["title"]) ?? project.name);
  const desks = DESKS[config.product ?? "book"];
  const desk = place.desk in desks ? place.desk : Object.keys(desks)[0];
  const side = config.data ? place.side : "yaml";
  /** @param {string[]} names @returns {[string, string][]} */
  const named = (names) => names.map((name) => [name, t(`tab.${name}`)]);
  const middle = desks[desk](project);
  document.title = `${title} · bookgen`;
  return h(
    "div.project",
    { "data-product": config.product },
    h(
      "header",
      null,
      h("a.back", { href: "#" }, icon("back"), t("project.back")),
      h("h1", { tabindex: -1 }, title),
      h(
        "span.quiet.saved",
        null,
        addition("saved") ||
          t(
            config.draft
              ? "saving.draft"
              : config.isSaved
                ? "saving.saved"
                : config.saving
                  ? "saving.unsaved"
                  : "saving.stuck",
          ),
      ),
      iconButton("undo", t("common.undo"), () => config.travel("past"), { disabled: !config.past.length }),
      iconButton("redo", t("common.redo"), () => config.travel("future"), { disabled: !config.future.length }),
      h("div.building", null, building(project)),
    ),
    h(
      "aside",
      { "aria-label": t("tab.settings") },
      tabs(t("tab.settings"), named(["settings", "yaml"]), side, (side) => project.go({ side })),
      h(
        "div.side",
        { key: side, role: "tabpanel", "aria-labelledby": `tab-${side}` },
        side === "yaml" ? yamlPanel(project) : settingsPanel(project),
      ),
    ),
    h(
      "main",
      { "aria-busy": project.refreshing },
      tabs(t("tab.views"), named(Object.keys(desks)), desk, (desk) => project.go({ desk })),
      desk === "pages" && shownChooser(project),
      ["calendar", "blocks"].includes(desk) && paperChooser(project),
      h("div.banners", { role: "alert" }, banners(project), !config.draft && addition("banner", project.name)),
      h(`div.desk.${desk}`, { key: desk, role: "tabpanel", "aria-labelledby": `tab-${desk}` }, middle),
      facts(project),
    ),
  );
}

/** @param {Project} project */
function building(project) {
  const { progress } = project;
  if (!progress) {
    const all = button([icon("download"), t("build.download")], () => download(project.name));
    const start = () => (project.errors.length ? showProblem(project, project.errors[0]) : project.build());
    return [project.result?.files.length > 0 && all, button(t("build.build"), start, { class: "primary", key: "go" })];
  }
  const stage = t(progress.cancelled ? "build.cancelling" : `build.stage.${progress.stage.replace(" ", "_")}`);
  const { done, total } = progress;
  return [
    h(
      "label.progress",
      null,
      h("span", null, stage, total > 2 && ` · ${t("build.of", { done, total })}`),
      h("progress", total > 2 ? { value: done, max: total } : { key: "unknown" }),
    ),
    button(t("common.cancel"), () => project.cancel(), { key: "go" }),
  ];
}

/** @param {Project} project @param {import("../project/project.js").Problem} problem */
function showProblem(project, problem) {
  findSetting(project, problem.setting ?? "");
}

/** @param {Project} project */
function banners(project) {
  const { config } = project;
  const settle = (/** @type {boolean} */ mine) => () => attempt(() => config.settle(mine));
  if (project.unreachable) return notice("error", t(project.progress ? "saving.stopped_build" : "common.stopped"));
  if (config.conflict?.gone) return notice("warning", t("saving.gone"), button(t("saving.again"), settle(true)));
  if (config.conflict) {
    const ways = [button(t("saving.theirs"), settle(false)), button(t("saving.mine"), settle(true))];
    return notice("warning", t("saving.conflict"), ways);
  }
  return config.failure && notice("error", t("saving.failed", { cause: config.failure }));
}

/** @param {Project} project */
function facts(project) {
  const facts = project.good?.facts ?? {};
  const { errors } = project;
  const warnings = project.problems.filter((each) => each.severity === "warning");
  const counted = (/** @type {string} */ name) => facts[name] && t(`facts.${name}`, { count: facts[name] });
  const decimals = (/** @type {number} */ value, /** @type {number} */ most, least = 0) =>
    number(value, { minimumFractionDigits: least, maximumFractionDigits: most });
  const dollars = (/** @type {number} */ value) => t("facts.dollars", { amount: decimals(value, 2, 2) });
  const line = [
    counted("issues"),
    counted("sheets"),
    counted("puzzles"),
    facts.most_pages > facts.pages
      ? t("facts.page_range", { least: facts.pages, most: facts.most_pages })
      : counted("pages"),
    facts.width && t("facts.width", { width: decimals(facts.width, 1) }),
    facts.spine && t("facts.spine", { inches: decimals(facts.spine, 3, 3), mm: decimals(facts.spine * 25.4, 1) }),
    facts.cost && t("facts.cost", { cost: dollars(facts.cost), date: facts.cost_date }),
    facts.price &&
      facts.royalty !== null &&
      facts.royalty >= 0 &&
      t("facts.royalty", { royalty: dollars(facts.royalty), price: dollars(facts.price) }),
  ];
  const [first] = [...errors, ...warnings];
  const label = errors.length
    ? t("facts.errors", { count: errors.length })
    : t("facts.warnings", { count: warnings.length });
  return h(
    "div.facts",
    null,
    h(
      "ul",
      { "aria-label": t("facts.name") },
      line.map((each) => each && h("li", null, each)),
    ),
    h(
      "div",
      { role: "status" },
      first && button([icon("warning"), label], () => showProblem(project, first), { class: `pill ${first.severity}` }),
    ),
  );
}
