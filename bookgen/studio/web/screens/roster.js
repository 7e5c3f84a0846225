// The class list as a table that the teacher can correct. `studio/classroom.py` reads and saves it.

import { ask } from "../core/backend.js";
import { attempt, closeDialog, openDialog } from "../core/dialogs.js";
import { h, redraw } from "../core/dom.js";
import { base64, chooser, dropping, packed } from "../core/files.js";
import { button, icon, notice } from "../core/parts.js";
import { t } from "../core/words.js";
import { menu } from "../form/inputs.js";
import { findSetting } from "../form/panel.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {import("../form/inputs.js").Typed} Typed */
/** @typedef {{file: string, heads: string[], rows: string[][], names: string[], roles: string[], left_out: number[],
 *   filters: {column: number, values: {value: string, on: boolean}[]}[], groups: {name: string, level: string}[]}} Table */
/** @typedef {{version: string, table: Table | null, error: string, saving: Promise<void> | null, adding: number}} Shown */

const ROLES = ["", "name", "surname", "preferred", "group", "only"];
/** @type {WeakMap<Project, Shown>} */
const shown = new WeakMap();

/** The table of the config's roster, read again whenever that changes. @param {Project} project */
function current(project) {
  const { config } = project;
  const hasRoster = config.get(["roster"]) !== null;
  const version = `${config.version} ${project.stamp}`;
  const state = shown.get(project) ?? { version: "", table: null, error: "", saving: null, adding: -1 };
  shown.set(project, state);
  if (state.version !== version && !state.saving && !config.saving) {
    Object.assign(state, { version, error: "", table: hasRoster ? state.table : null });
    const fill = (/** @type {Partial<Shown>} */ read) =>
      state.version === version && !state.saving && Object.assign(state, read);
    const reading = hasRoster ? ask("roster", { text: config.text }) : null;
    reading
      ?.then((/** @type {Table} */ table) => fill({ table }))
      .catch((/** @type {Error} */ error) => fill({ table: null, error: error.message }))
      .then(() => redraw());
  }
  return state;
}

/** Corrections are saved one after another, in the order in which they were made. One to a name that is already on
 * sheets goes on to ask about those.
 * @param {Project} project @param {Record<string, unknown>} change @param {Partial<Table>} [meanwhile] */
async function save(project, change, meanwhile = {}) {
  const state = current(project);
  const { config } = project;
  const before = state.saving;
  state.table &&= { ...state.table, ...meanwhile };
  /** @type {string[]} */
  let names = [];
  const saving = attempt(async () => {
    await before;
    await config.saving;
    if (!(await project.hasFolder())) return;
    const { changes, renamed } = await ask("save_roster", { project: project.name, text: config.text, change });
    config.change(changes);
    await config.saving;
    names = renamed ?? [];
  });
  state.saving = saving;
  redraw();
  await saving;
  if (state.saving === saving) Object.assign(state, { saving: null, version: "" });
  redraw();
  if (project.good?.facts.names.includes(names[0])) await project.build({ rename: [names] });
}

/** @param {Project} project */
export function roster(project) {
  const { table, error } = current(project);
  /** @param {{name: string, data: string}} file */
  const read = async (file) => save(project, file);
  const take = async (/** @type {File} */ file) => read(await packed(file));
  const ways = [
    chooser(t("class.choose"), take, { accept: ".xlsx,.csv,.tsv,.txt" }),
    button(t("class.paste"), () => paste(read)),
  ];
  if (!table) {
    return h(
      "section.roster",
      dropping(take),
      h("div.desk-head", null, h("h2", null, t("class.list"))),
      error && notice("error", error),
      h(
        "div.drop",
        null,
        h("strong", null, t("class.drop")),
        h("p.quiet", null, t("class.drop_why")),
        h("div.actions", null, ways),
      ),
    );
  }
  const without = () =>
    project.config.change([
      { path: ["roster"], value: null },
      { path: ["groups"], value: null },
      { path: ["sheets"], value: project.good?.facts.sheets ?? 25 },
    ]);
  return h(
    "section.roster",
    dropping(take),
    h("div.desk-head", null, h("h2", null, t("class.list")), h("p.quiet", { role: "status" }, summary(table)), ways),
    groups(project, table),
    table.filters.map((each) => filter(project, table, each)),
    grid(project, table),
    h(
      "div.actions",
      null,
      button([icon("plus"), t("class.add")], () => addRow(project, table), { class: "small" }),
      h("span.quiet", null, t("class.from", { file: table.file })),
      button(t("class.without"), without, { class: "link" }),
    ),
  );
}

/** @param {(file: {name: string, data: string}) => Promise<void>} read */
function paste(read) {
  function use() {
    const { value } = /** @type {HTMLTextAreaElement} */ (document.getElementById("pasted"));
    closeDialog();
    attempt(async () => read({ name: "class.txt", data: await base64(new Blob([value])) }));
  }
  openDialog(t("class.paste"), () => [
    h("label", { for: "pasted" }, t("class.paste_how")),
    h("textarea", { id: "pasted", rows: 12, autofocus: true }),
    h("div.actions.end", null, button(t("class.use"), use, { class: "primary" })),
  ]);
}

/** @param {Table} table */
function summary(table) {
  const rest = table.left_out.length;
  const count = table.names.length - rest;
  return [t("class.pupils", { count }), rest && t("class.left_out", { count: rest })].filter(Boolean).join(" · ");
}

/** @param {Table} table @param {number} column */
const headOf = (table, column) => table.heads[column] || t("class.column", { number: column + 1 });

/** What each of the teacher's groups is given. @param {Project} project @param {Table} table */
function groups(project, table) {
  const levels = project.form?.fields
    .find((each) => each.key === "puzzles")
    ?.item.fields.find((each) => each.key === "level");
  const choices = [
    ...["usual", "easier", "harder"].map((value) => ({ value, label: t(`class.level.${value}`) })),
    ...(levels?.choices ?? []),
    { value: "own", label: t("class.level.own") },
  ];
  const each = table.groups.map((group, index) => {
    const path = ["groups", group.name];
    const edit = () => findSetting(project, `groups.${group.name}.puzzles`);
    /** Puzzles of its own start as the class's. @param {Typed} event */
    function onchange({ target: { value } }) {
      current(project).table = { ...table, groups: table.groups.with(index, { ...group, level: value }) };
      project.config.set(path, value === "own" ? { puzzles: project.config.get(["puzzles"]) } : { level: value });
      if (value === "own") edit();
    }
    return h(
      "div.row",
      { key: group.name },
      h("label", null, h("span", null, group.name), menu(choices, group.level, { onchange })),
      group.level === "own" && button(t("class.own_puzzles"), edit, { class: "link" }),
    );
  });
  return each.length > 0 && h("fieldset.groups", null, h("legend", null, t("class.groups")), each);
}

/** The values of one column that get a sheet.
 * @param {Project} project @param {Table} table @param {Table["filters"][number]} shownFilter */
function filter(project, table, shownFilter) {
  const { column, values } = shownFilter;
  const boxes = values.map(({ value, on }, index) => {
    function onchange() {
      const now = values.with(index, { value, on: !on });
      const filters = table.filters.map((each) => (each === shownFilter ? { column, values: now } : each));
      save(project, { column, only: now.filter((each) => each.on).map((each) => each.value) }, { filters });
    }
    const box = h("input", { type: "checkbox", checked: on, onchange });
    return h("label", { key: value }, box, h("span", null, value || t("class.blank")));
  });
  const legend = h("legend", null, t("class.only", { head: headOf(table, column) }));
  return h("fieldset.groups", { key: `only ${column}` }, legend, boxes);
}

/** @param {Project} project @param {Table} table */
function addRow(project, table) {
  current(project).adding = table.rows.length;
  redraw(() => /** @type {HTMLElement} */ (document.querySelector(".roster tr:last-child input.name"))?.focus());
}

/** @param {Project} project @param {Table} table */
function grid(project, table) {
  const state = current(project);
  const choices = ROLES.map((value) => ({ value, label: t(`class.role.${value || "none"}`) }));
  const heads = table.roles.map((role, column) => {
    const onchange = (/** @type {Typed} */ { target: { value } }) =>
      save(project, { column, role: value }, { roles: table.roles.with(column, value) });
    return h(
      "th",
      { scope: "col", class: !role && "unused" },
      h("label", null, h("span", null, headOf(table, column)), menu(choices, role, { onchange })),
    );
  });
  const all = state.adding === table.rows.length ? [...table.rows, table.roles.map(() => "")] : table.rows;
  const rows = all.map((cells, row) => {
    const isOut = table.left_out.includes(row);
    const left_out = isOut ? table.left_out.filter((each) => each !== row) : [...table.left_out, row];
    const box = h("input", {
      type: "checkbox",
      checked: !isOut,
      disabled: !table.names[row],
      onchange: () => save(project, { row, sheet: isOut }, { left_out }),
      "aria-label": t("class.include", { name: table.names[row] || t("class.row", { number: row + 1 }) }),
    });
    const inputs = cells.map((value, column) => {
      /** @param {Typed} event */
      function onchange({ target: { value: text } }) {
        state.adding = -1;
        save(project, { row, column, text }, { rows: all.with(row, cells.with(column, text)) });
      }
      const props = {
        value,
        onchange,
        class: table.roles[column],
        "aria-label": `${headOf(table, column)}, ${t("class.row", { number: row + 1 })}`,
      };
      return h("td", { class: !table.roles[column] && "unused" }, h("input", { "data-own-undo": true, ...props }));
    });
    return h("tr", { class: isOut && "out" }, h("td", null, box), inputs);
  });
  const head = h("thead", null, h("tr", null, h("th", { scope: "col" }, t("class.sheet")), heads));
  return h("div.grid", null, h("table", null, head, h("tbody", null, rows)));
}
