// The class list as a table that the teacher can correct. `studio/classroom.py` reads and saves it.

import { ask } from "../core/backend.js";
import { attempt, closeDialog, openDialog } from "../core/dialogs.js";
import { h, redraw } from "../core/dom.js";
import { base64, chooser, dropping, packed } from "../core/files.js";
import { button, icon, notice } from "../core/parts.js";
import { t } from "../core/words.js";
import { menu } from "../form/inputs.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {import("../form/inputs.js").Typed} Typed */
/** @typedef {{heads: string[], rows: string[][], roles: string[], left_out: number[], levels: Record<string, string>}} Table */
/** @typedef {{version: string, table: Table | null, error: string, saving: Promise<void> | null}} Shown */

const ROLES = ["", "name", "surname", "group"];
/** @type {WeakMap<Project, Shown>} */
const shown = new WeakMap();

/** The table of the config's roster, read again whenever that changes. @param {Project} project */
function current(project) {
  const path = project.config.get(["roster", "file"]);
  const version = `${path} ${project.stamp}`;
  const state = shown.get(project) ?? { version: "", table: null, error: "", saving: null };
  shown.set(project, state);
  if (state.version !== version && !state.saving) {
    Object.assign(state, { version, error: "", table: path && state.table });
    const fill = (/** @type {Partial<Shown>} */ read) =>
      state.version === version && !state.saving && Object.assign(state, read);
    const reading = path && ask("roster", { project: project.name, path });
    reading
      ?.then((/** @type {Table} */ table) => fill({ table }))
      .catch((/** @type {Error} */ error) => fill({ table: null, error: error.message }))
      .then(() => redraw());
  }
  return state;
}

/** Corrections are saved one after another, in the order in which they were made.
 * @param {Project} project @param {Table} table */
async function save(project, table) {
  const state = current(project);
  const before = state.saving;
  state.table = table;
  const saving = attempt(async () => {
    await before;
    if (!(await project.hasFolder())) return;
    const { path } = await ask("save_roster", { project: project.name, table });
    project.config.change([
      { path: ["roster"], value: path },
      { path: ["sheets"], value: null },
    ]);
  });
  state.saving = saving;
  redraw();
  await saving;
  if (state.saving === saving) Object.assign(state, { saving: null, version: "" });
  redraw();
}

/** @param {Project} project */
export function roster(project) {
  const { table, error } = current(project);
  /** @param {{name: string, data: string}} file */
  const read = async (file) => save(project, await ask("roster", { project: project.name, ...file }));
  const take = async (/** @type {File} */ file) => read(await packed(file));
  const ways = [
    chooser(t("class.choose"), take, { accept: ".csv,.tsv,.txt" }),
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
      { path: ["sheets"], value: project.good?.facts.sheets ?? 25 },
    ]);
  return h(
    "section.roster",
    dropping(take),
    h("div.desk-head", null, h("h2", null, t("class.list")), h("p.quiet", { role: "status" }, summary(table)), ways),
    groups(project, table),
    grid(project, table),
    h(
      "div.actions",
      null,
      button([icon("plus"), t("class.add")], () => addRow(project, table), { class: "small" }),
      button(t("class.without"), without, { class: "link" }),
    ),
  );
}

/** @param {(file: {name: string, data: string}) => Promise<void>} read */
function paste(read) {
  function use() {
    const { value } = /** @type {HTMLTextAreaElement} */ (document.getElementById("pasted"));
    closeDialog();
    attempt(async () => read({ name: t("class.list"), data: await base64(new Blob([value])) }));
  }
  openDialog(t("class.paste"), () => [
    h("label", { for: "pasted" }, t("class.paste_how")),
    h("textarea", { id: "pasted", rows: 12, autofocus: true }),
    h("div.actions.end", null, button(t("class.use"), use, { class: "primary" })),
  ]);
}

/** @param {Table} table @param {string[]} row @param {...string} roles */
function cells(table, row, ...roles) {
  return roles
    .flatMap((role) => row.filter((_, column) => table.roles[column] === role))
    .join(" ")
    .trim()
    .replace(/\s+/g, " ");
}

/** @param {Table} table @param {number} index */
const hasSheet = (table, index) =>
  !table.left_out.includes(index) && Boolean(cells(table, table.rows[index], "name", "surname"));

/** @param {Table} table */
function summary(table) {
  const count = table.rows.filter((_, index) => hasSheet(table, index)).length;
  const rest = table.rows.length - count;
  return [t("class.pupils", { count }), rest && t("class.left_out", { count: rest })].filter(Boolean).join(" · ");
}

/** What each of the teacher's groups is given. @param {Project} project @param {Table} table */
function groups(project, table) {
  const names = new Set(
    table.rows.filter((_, index) => hasSheet(table, index)).map((row) => cells(table, row, "group")),
  );
  const levels = project.form?.fields
    .find((each) => each.key === "puzzles")
    ?.item.fields.find((each) => each.key === "level");
  const choices = [
    ...["", "easier", "harder"].map((value) => ({ value, label: t(`class.level.${value || "usual"}`) })),
    ...(levels?.choices ?? []),
  ];
  const each = [...names]
    .filter(Boolean)
    .sort()
    .map((name) => {
      const onchange = (/** @type {Typed} */ { target }) =>
        save(project, { ...table, levels: { ...table.levels, [name]: target.value } });
      return h(
        "label",
        { key: name },
        h("span", null, name),
        menu(choices, Object.hasOwn(table.levels, name) ? table.levels[name] : "", { onchange }),
      );
    });
  return each.length > 0 && h("fieldset.groups", null, h("legend", null, t("class.groups")), each);
}

/** @param {Project} project @param {Table} table */
function addRow(project, table) {
  current(project).table = { ...table, rows: [...table.rows, table.roles.map(() => "")] };
  redraw(() => /** @type {HTMLElement} */ (document.querySelector(".roster tr:last-child input.name"))?.focus());
}

/** @param {Project} project @param {Table} table */
function grid(project, table) {
  const nameOf = (/** @type {number} */ column) => table.heads[column] || t("class.column", { number: column + 1 });
  const choices = ROLES.map((value) => ({ value, label: t(`class.role.${value || "none"}`) }));
  const heads = table.roles.map((role, column) => {
    /** There is one column of groups. @param {Typed} event */
    function onchange({ target: { value } }) {
      save(project, {
        ...table,
        roles: table.roles.map((each, at) => (at === column ? value : each === value && value === "group" ? "" : each)),
      });
    }
    return h(
      "th",
      { scope: "col", class: !role && "unused" },
      h("label", null, h("span", null, nameOf(column)), menu(choices, role, { onchange })),
    );
  });
  const rows = table.rows.map((row, index) => {
    const others = table.left_out.filter((each) => each !== index);
    const onchange = (/** @type {Typed} */ { target }) =>
      save(project, { ...table, left_out: target.checked ? others : [...others, index] });
    const name = cells(table, row, "name", "surname") || t("class.row", { number: index + 1 });
    const box = h("input", {
      type: "checkbox",
      checked: hasSheet(table, index),
      onchange,
      "aria-label": t("class.include", { name }),
    });
    const inputs = row.map((value, column) => {
      const onchange = (/** @type {Typed} */ { target }) =>
        save(project, { ...table, rows: table.rows.with(index, row.with(column, target.value)) });
      const props = {
        value,
        onchange,
        class: table.roles[column],
        "aria-label": `${nameOf(column)}, ${t("class.row", { number: index + 1 })}`,
      };
      return h("td", { class: !table.roles[column] && "unused" }, h("input", { "data-own-undo": true, ...props }));
    });
    return h("tr", { class: !hasSheet(table, index) && "out" }, h("td", null, box), inputs);
  });
  const head = h("thead", null, h("tr", null, h("th", { scope: "col" }, t("class.sheet")), heads));
  return h("div.grid", null, h("table", null, head, h("tbody", null, rows)));
}
