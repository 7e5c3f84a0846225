// The open project's config: its text, the changes on their way to the file, and Undo.

import { ask } from "../core/backend.js";
import { tell } from "../core/dialogs.js";
import { redraw } from "../core/dom.js";
import { RefusedError } from "../core/errors.js";
import { keep, recall } from "../core/kept.js";
import { t } from "../core/words.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {{path?: Path, value?: unknown} & Record<string, unknown>} Change */
/** @typedef {{project: string, text: string, version: string, built_as: string | null, product: string | null,
 *   data: any}} State */

/** Typing on in one field within this many milliseconds is one step of Undo. */
const ONE_STEP = 1500;
const MOST_STEPS = 200;

export class Config {
  /** @param {State} state @param {boolean} draft from a link or an upload, and so not saved until it is built
   * @param {() => void} onText */
  constructor(state, draft, onText) {
    this.project = state.project;
    this.draft = draft;
    this.onText = onText;
    /** Told the key of each setting that its user changes. @type {(key: string) => void} */
    this.onSet = () => {};
    /** As Python last gave it, which is also what the file holds. */
    this.text = state.text;
    this.version = state.version;
    /** The version that was last built, if the text still asks for those files. */
    this.builtAs = state.built_as;
    this.product = state.product;
    /** The settings, spelt out, with the changes that are still on their way; null if the text cannot be read. */
    this.data = state.data;
    /** A whole new text, and changes to make to it, that are not yet saved. @type {string | null} */
    this.typed = null;
    /** @type {Change[]} */
    this.waiting = [];
    /** @type {Promise<void> | null} */
    this.saving = null;
    /** Why it cannot be saved. @type {{mine: string, gone: boolean} | null} */
    this.conflict = null;
    this.failure = "";
    /** @type {string[]} */
    this.past = [];
    /** @type {string[]} */
    this.future = [];
    this.last = { what: "", when: 0 };
    /** Earlier corrections of the class list, by file name. Only Undo needs them. @type {Map<string, string>} */
    this.putAway = new Map();
  }

  get isSaved() {
    return !this.saving && !this.conflict && this.typed === null && !this.waiting.length;
  }

  get shownText() {
    return this.typed ?? this.text;
  }

  /** @param {Path} path @returns {any} */
  get(path) {
    return path.reduce((value, key) => value?.[key], this.data) ?? null;
  }

  /** null leaves the setting out. @param {Path} path @param {unknown} value */
  set(path, value) {
    const isSame = (/** @type {Change | undefined} */ change) => String(change?.path) === String(path);
    const sent = this.saving ? this.sent : 0;
    const typingOn = this.waiting.length > sent && isSame(this.waiting.at(-1)) && typeof value === "string";
    if (typingOn && typeof this.waiting.at(-1)?.value === "string") this.waiting.pop();
    this.change([{ path, value }], typeof value === "string" ? String(path) : "");
  }

  /** One step of Undo. @param {Change[]} changes */
  change(changes, what = "") {
    this.remember(what);
    this.onSet(String(changes[0].path?.[0]));
    this.waiting.push(...changes);
    this.data = changes.reduce(applied, this.data);
    this.save();
  }

  /** @param {string} text */
  type(text) {
    this.remember("text");
    this.replace(text);
  }

  /** @param {string} text */
  replace(text) {
    this.typed = text;
    this.save();
  }

  /** @param {string} what */
  remember(what) {
    const goesOn = what && what === this.last.what && Date.now() - this.last.when < ONE_STEP;
    if (!goesOn && this.past.at(-1) !== this.shownText) this.past = [...this.past, this.shownText].slice(-MOST_STEPS);
    this.last = { what, when: Date.now() };
    this.future = [];
  }

  /** @param {"past" | "future"} from */
  async travel(from) {
    await this.saving;
    const text = this[from].pop();
    if (text === undefined) return;
    this[from === "past" ? "future" : "past"].push(this.shownText);
    this.last = { what: "", when: 0 };
    this.replace(text);
  }

  /** How many of the waiting changes are in the message that is out. */
  sent = 0;

  /** One message is out at a time; whatever is changed meanwhile goes in the next. */
  save() {
    this.noteUnsaved();
    if (!this.conflict) {
      this.saving ??= this.sendAll().finally(() => {
        this.saving = null;
        this.noteUnsaved();
        redraw();
      });
    }
    redraw();
    return this.saving;
  }

  async sendAll() {
    while (this.typed !== null || this.waiting.length) {
      const { project, typed } = this;
      const changes = [...this.waiting];
      this.sent = changes.length;
      let reply;
      try {
        const text = this.shownText;
        for (const [name, data] of this.putAway) {
          if (text.includes(name) && !this.text.includes(name)) await ask("upload", { project, name, data });
        }
        reply = await ask("edit", { project, base: this.text, text, changes, save: !this.draft });
      } catch (error) {
        this.failure = error instanceof RefusedError ? error.message : t("common.stopped");
        return;
      }
      this.failure = "";
      if (reply.conflict) {
        this.conflict = reply;
        return;
      }
      if (reply.put_away) this.putAway.set(reply.put_away.name, reply.put_away.data);
      this.waiting.splice(0, changes.length);
      if (this.typed === typed) this.typed = null;
      this.take(reply);
      if (reply.refused) tell(reply.refused);
      if (reply.merged) tell(t("saving.merged"));
    }
  }

  /** @param {State} state */
  take(state) {
    this.text = state.text;
    this.version = state.version;
    this.builtAs = state.built_as;
    this.product = state.product ?? this.product;
    this.data = state.data && this.waiting.reduce(applied, state.data);
    this.onText();
    redraw();
  }

  /** So that a change survives a stopped studio or a closed tab. A draft lasts as long as its tab. */
  noteUnsaved() {
    if (this.draft) keep("draft", this.shownText, "sessionStorage");
    else {
      const unsaved = this.typed !== null || this.waiting.length;
      keep(`unsaved:${this.project}`, unsaved ? { base: this.text, typed: this.typed, waiting: this.waiting } : null);
    }
  }

  /** Takes up what `noteUnsaved` left. */
  async recover() {
    const left = this.draft ? null : recall(`unsaved:${this.project}`);
    if (!left) return;
    const before = this.text;
    Object.assign(this, { text: left.base, typed: left.typed, waiting: left.waiting });
    await this.save();
    if (this.isSaved && this.text !== before) tell(t("saving.recovered"));
  }

  /** The file is not as it was last seen. Undo leads back to what was on the screen. @param {boolean} gone */
  async changedElsewhere(gone) {
    if (gone) {
      this.conflict = { mine: this.text, gone };
      return;
    }
    const state = await ask("open", { project: this.project });
    if (!this.isSaved || state.text === this.text) return;
    this.remember("");
    this.take(state);
    tell(t("saving.elsewhere"));
  }

  /** Ends a conflict. The side that is not chosen is one step of Undo away. @param {boolean} keepMine */
  async settle(keepMine) {
    if (!this.conflict) return;
    const { gone } = this.conflict;
    const { project, text: base, shownText: text, waiting: changes } = this;
    const mine = await ask("edit", { project, base, text, changes, save: false });
    const theirs = await (gone ? ask("create", { project, text: mine.text }) : ask("open", { project }));
    Object.assign(this, { conflict: null, typed: null, waiting: [], project: theirs.project, future: [] });
    this.past.push(keepMine ? theirs.text : mine.text);
    this.take(theirs);
    if (keepMine) this.typed = mine.text;
    await this.save();
  }

  /** Saves a draft as a project. */
  async adopt() {
    await this.saving;
    if (!this.draft) return;
    const state = await ask("create", { text: this.text });
    Object.assign(this, { draft: false, project: state.project });
    keep("draft", null, "sessionStorage");
    this.take(state);
  }
}

/** The settings as they will be, so that a control need not wait for Python.
 * @param {any} data @param {Change} change @returns {any} */
function applied(data, { path, value, order }) {
  if (!path) return data;
  if (!path.length) return Array.isArray(order) ? order.map((index) => data[index]) : value;
  const [key, ...rest] = path;
  const inner = applied(data?.[key], { path: rest, value, order });
  if (typeof key !== "number") return { ...data, [key]: inner };
  const list = Array.isArray(data) ? [...data] : [];
  list.splice(key, 1, ...(inner === null ? [] : [inner]));
  return list;
}
