// An open project: its config, its pages as last laid out, its build, and where its user was.

import { ask } from "../core/backend.js";
import { attempt, confirm } from "../core/dialogs.js";
import { h, redraw } from "../core/dom.js";
import { RefusedError } from "../core/errors.js";
import { packed } from "../core/files.js";
import { keep, recall } from "../core/kept.js";
import { picturesFor } from "../core/pictures.js";
import { t } from "../core/words.js";
import { Config } from "./config.js";

/** @typedef {{label: string, changes?: import("./config.js").Change[], build?: BuildOptions}} WayOut */
/** @typedef {{severity: "error" | "warning" | "note", key: string, setting: string | null, line: number | null,
 *   text: string, ways_out: WayOut[]}} Problem */
/** @typedef {{redo?: string[], fresh?: boolean, undo?: boolean, sets?: string[], update?: boolean,
 *   rename?: string[][], volume?: number}} BuildOptions */

/** Milliseconds between looks at the file, and at a build. */
const WATCH = 1000;
const WATCH_BUILD = 200;

export class Project {
  /** @param {import("./config.js").State} state @param {boolean} draft */
  constructor(state, draft) {
    this.config = new Config(state, draft, () => this.refresh());
    /** @type {import("../form/fields.js").Field | null} */
    this.form = null;
    /** @type {Problem[]} */
    this.problems = [];
    /** The last config that gave pages. @type {{text: string, stamp: string, version: string, shown: object, facts: any} | null} */
    this.good = null;
    this.stamp = "";
    this.refreshing = false;
    this.outdated = false;
    this.unreachable = false;
    this.closed = false;
    /** @type {{stage: string, done: number, total: number, cancelled?: boolean} | null} */
    this.progress = null;
    /** @type {any} */
    this.result = null;
    /** Where its user is. The browser remembers it. */
    this.place = {
      desk: "",
      side: "settings",
      zoom: 1,
      /** @type {{part: string, section: string, offset: number} | null} */
      page: null,
      /** A newspaper's date, whose block or month is shown. */
      day: "",
      /** The sister paper that the calendar shows. */
      paper: "",
      /** Of a book with several, the one whose pages these are. */
      shown: { volume: 1, edition: "" },
      /** The parts of the form that are unfolded. @type {Record<string, boolean>} */
      open: {},
    };
    if (!draft) Object.assign(this.place, recall(`place:${state.project}`));
    this.search = "";
    this.timer = 0;
  }

  get name() {
    return this.config.project;
  }

  get errors() {
    return this.problems.filter((each) => each.severity === "error");
  }

  async start() {
    await this.config.recover();
    this.refresh();
    this.watch();
  }

  /** @param {Partial<Project["place"]>} place @param {() => void} [then] */
  go(place, then) {
    Object.assign(this.place, place);
    if (!this.config.draft) keep(`place:${this.name}`, this.place);
    redraw(then);
  }

  /** @param {string} name @param {boolean} open */
  unfold(name, open) {
    this.go({ open: { ...this.place.open, [name]: open } });
  }

  /** @param {{volume?: number, edition?: string}} shown */
  show(shown) {
    this.go({ desk: "pages", shown: { ...this.place.shown, ...shown } });
    this.refresh();
  }

  /** One update runs and one waits. The last good pages stay meanwhile. */
  async refresh() {
    this.outdated = true;
    if (this.refreshing) return;
    this.refreshing = true;
    while (this.outdated && !this.closed) {
      this.outdated = false;
      const { text, version, product } = this.config;
      const { shown } = this.place;
      try {
        if (product && this.form?.product !== product) this.form = await ask("form", { product });
        redraw();
        const { problems, facts, stamp } = await ask("view", { project: this.name, text, ...shown });
        Object.assign(this, { problems, stamp });
        if (facts)
          this.good = { text, stamp, version: `${version} ${stamp} ${shown.volume} ${shown.edition}`, shown, facts };
      } catch (error) {
        if (!(error instanceof RefusedError)) break;
        this.problems = [{ severity: "error", key: "", setting: null, line: null, text: error.message, ways_out: [] }];
      }
    }
    this.refreshing = false;
    redraw();
  }

  /** @param {string} file @param {number} number */
  page(file, number) {
    if (!this.good) return undefined;
    const { text, stamp, version, shown } = this.good;
    const values = { project: this.name, text, stamp, file, number, ...shown };
    return picturesFor(`${this.name} ${file} ${number}`, version, "page", values);
  }

  /** Notices what happens without this tab: an edit elsewhere, a build's progress, a stopped studio. */
  async watch() {
    clearTimeout(this.timer);
    const { config, progress } = this;
    const { version } = config;
    try {
      const seen = await ask("watch", { project: this.name, text: config.text });
      if (this.unreachable) this.outdated = true;
      this.unreachable = false;
      if (config.failure) config.save();
      const settled = config.isSaved && config.version === version;
      if (settled && !config.draft && seen.version !== version) await config.changedElsewhere(!seen.version);
      else if (settled && !this.refreshing && (this.outdated || seen.stamp !== this.stamp)) this.refresh();
      if (!config.draft && progress === this.progress) await this.follow(seen);
    } catch (error) {
      this.unreachable = !(error instanceof RefusedError);
    }
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(() => this.watch(), this.progress ? WATCH_BUILD : WATCH);
    redraw();
  }

  /** @param {{progress: Project["progress"], attempt: string}} seen */
  async follow({ progress, attempt }) {
    if (!progress && (this.progress || attempt !== this.result?.stamp)) {
      this.result = { ...(await ask("result", { project: this.name })), stamp: attempt };
      if (this.progress || (this.result.attempt?.state === "running" && !this.place.desk)) this.go({ desk: "result" });
    }
    this.progress = progress;
  }

  /** Asks first if a puzzle would be dropped, replaced or renumbered. @param {BuildOptions} [options] */
  build(options = {}) {
    return attempt(async () => {
      await this.config.saving;
      if (!this.config.isSaved) throw new RefusedError(t("build.unsaved"));
      await this.adopt();
      /** @type {string[]} */
      let agreed = [];
      for (;;) {
        const { losses, going, has_files } = await ask("build", { project: this.name, ...options, agreed });
        if (!losses.length) break;
        const list = h(
          "ul.losses",
          { tabindex: 0 },
          losses.map((/** @type {string} */ each) => h("li", null, each)),
        );
        const isOfSheets = options.update || options.rename;
        const [title, why] = isOfSheets
          ? [t("class.changes"), t("class.changes_why")]
          : has_files
            ? [t("variants.losses"), t("variants.losses_why")]
            : [going ? t("build.losses", { count: going }) : t("build.new_numbers"), t("build.losses_why")];
        if (!(await confirm(title, [h("p", null, why), list], t("build.go_on")))) return;
        agreed = losses;
      }
      this.progress = { stage: "load", done: 0, total: 1 };
      this.watch();
    });
  }

  cancel() {
    return attempt(() => ask("cancel", { project: this.name }));
  }

  async adopt() {
    await this.config.adopt();
    history.replaceState(null, "", `#project=${encodeURIComponent(this.name)}`);
  }

  /** A draft has no folder to keep a file in. @returns {Promise<boolean>} whether there is one now */
  async hasFolder() {
    if (this.config.draft && (await confirm(t("draft.keep"), h("p", null, t("draft.keep_why")), t("draft.save")))) {
      await this.adopt();
    }
    return !this.config.draft;
  }

  /** Copies a file into the project. @param {File} file @returns {Promise<string | null>} its path */
  async upload(file) {
    const sent = await packed(file);
    return (await this.hasFolder()) ? (await ask("upload", { project: this.name, ...sent })).path : null;
  }

  /** @param {WayOut} way */
  take(way) {
    return way.changes ? this.config.change(way.changes) : this.build(way.build);
  }

  close() {
    this.closed = true;
    clearTimeout(this.timer);
  }
}
