// A setting as a labelled control, with its help and its problems. `studio/form.py` describes each setting.

import { h } from "../core/dom.js";
import { button, notice } from "../core/parts.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("../project/config.js").Path} Path */
/** @typedef {import("../project/project.js").Problem} Problem */
/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {{value: string, label: string}} Choice */
/** @typedef {{key: string, name: string, label: string, help: string, control: string, default?: any,
 *   choices: Choice[], fields: Field[], item: Field, keys: Choice[], switchable?: boolean, shorthand?: string | null,
 *   required?: boolean, least?: number, most?: number, takes_list?: boolean, adds_files?: boolean, prose?: boolean, topic?: string,
 *   of_book?: boolean, topics: string[], product?: string,
 *   sizes: Record<string, {sizes: number[], usual: number, levels: Record<string, string[]>}>}} Field */

/** One drawing of a form. Each problem shows once, at the innermost control that it concerns. */
export class Form {
  /** @param {Project} project @param {string} [prefix] of its ids, where two forms are on the screen */
  constructor(project, prefix = "setting") {
    this.project = project;
    this.prefix = prefix;
    /** @type {{get: (path: Path) => any, set: (path: Path, value: unknown) => void,
     *   change: (changes: import("../project/config.js").Change[]) => void}} */
    this.values = project.config;
    this.unshown = project.problems.filter((each) => each.severity !== "note");
  }

  /** @param {Path} path */
  id(path) {
    return `${this.prefix}-${encodeURIComponent(path.join("."))}`;
  }

  /** @param {Path} path @returns {Field | undefined} */
  field(path) {
    /** @type {Field | undefined} */
    let field = this.project.form ?? undefined;
    for (const key of path) field = field?.item ?? field?.fields?.find((each) => each.key === key);
    return field;
  }

  /** Those not shown yet, at this setting or inside it. @param {Path} path */
  problemsIn(path) {
    return this.unshown.filter((each) => `${each.setting}.`.startsWith(`${path.join(".")}.`));
  }

  /** @param {Problem[]} problems */
  show(problems) {
    this.unshown = this.unshown.filter((each) => !problems.includes(each));
    return problems.map((problem) => problemNotice(this.project, problem));
  }

  /** The props that tie an input to its label, help and problems. @param {Path} path */
  props(path) {
    const id = this.id(path);
    const wrong = this.problemsIn(path).some((each) => each.severity === "error");
    return { id, "aria-describedby": `${id}-about`, "aria-invalid": wrong || null };
  }

  /** @param {Path} path @param {string} help @param {Problem[]} [problems] */
  about(path, help, problems = this.problemsIn(path)) {
    return h("div.about", { id: `${this.id(path)}-about` }, help && h("p.help", null, help), this.show(problems));
  }

  /** One input under its label. @param {Field} field @param {Path} path @param {Child} input */
  labelled(field, path, input) {
    const label = h("label", { for: this.id(path) }, field.label);
    return h("div.field", { "data-setting": path.join(".") }, label, input, this.about(path, field.help));
  }

  /** Several inputs under one heading.
   * @param {{label: string, help: string}} field @param {Path} path @param {Child} inputs @param {Problem[]} [problems] */
  grouped(field, path, inputs, problems) {
    const props = { "data-setting": path.join("."), "aria-describedby": `${this.id(path)}-about` };
    return h("fieldset.field", props, h("legend", null, field.label), inputs, this.about(path, field.help, problems));
  }

  /** Unfolded by its user, or by an error inside it.
   * @param {string} name @param {Path[]} inside */
  isOpen(name, inside) {
    const wrong = inside.some((path) => this.problemsIn(path).some((each) => each.severity === "error"));
    if (wrong) this.project.place.open[name] = true;
    return Boolean(this.project.place.open[name]);
  }
}

/** @param {Project} project @param {Problem} problem */
export function problemNotice(project, problem) {
  /** An edition or a volume cannot leave out what it only inherits. @param {import("../project/config.js").Change} change */
  const isIdle = ({ path = [], value }) =>
    value === null && ["editions", "volumes"].includes(String(path[0])) && project.config.get(path) === null;
  const ways = problem.ways_out
    .filter((way) => !way.changes?.every(isIdle))
    .map((way) => button(way.label, () => project.take(way), { class: "small" }));
  return notice(problem.severity, problem.text, ways);
}
