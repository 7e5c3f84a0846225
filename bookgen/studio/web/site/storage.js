// The projects' files, in the browser's storage. A set of changes is stored whole or not at all, and never
// over another tab's. What cannot be stored stays in this tab's memory, so that it can still be downloaded.

/** @typedef {{blob: Blob, changed: number, id: number}} KeptFile */
/** @typedef {Map<string, KeptFile>} Folder */
/** null removes a file. @typedef {Map<string, KeptFile | null>} Changes */

/** Two sites on one host have a storage each. */
export const SITE_NAME = `bookgen:${new URL(".", location.href).pathname}`;
/** Why the files are not being stored. @type {{trouble: "" | "full" | "forbidden" | "overtaken"}} */
export const storage = { trouble: "" };

/** As last read, and the number that any tab changes when it writes. @type {Folder} */
let stored = new Map();
let revision = 0;
/** @type {Changes} */
const unstored = new Map();
/** What was stored when this tab's files began to differ from it. @type {Folder} */
let parted = new Map();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

async function open() {
  const request = indexedDB.open(SITE_NAME);
  request.onupgradeneeded = () => {
    for (const name of ["files", "notes"]) request.result.createObjectStore(name);
  };
  return resultOf(request);
}

/** @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => null);
  return done;
}

/** Brings `stored` up to date, and makes the changes that `choose` then gives, in one transaction.
 * @param {IDBTransactionMode} mode @param {() => Changes} choose */
async function transact(mode, choose) {
  database ??= open();
  const transaction = (await database).transaction(["files", "notes"], mode, { durability: "strict" });
  const failure = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new Error("aborted"));
  });
  const [files, notes] = [transaction.objectStore("files"), transaction.objectStore("notes")];
  const latest = (await resultOf(notes.get("revision"))) ?? 0;
  if (latest !== revision) {
    const [paths, all] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
    [stored, revision] = [new Map(paths.map((path, index) => [String(path), all[index]])), latest];
  }
  const changes = choose();
  if (!changes.size) return;
  const next = Math.random();
  notes.put(next, "revision");
  for (const [path, file] of changes) file ? files.put(file, path) : files.delete(path);
  if (await failure) throw await failure;
  [stored, revision] = [withChanges(stored, changes), next];
}

/** @param {Folder} folder @param {Changes} changes */
export function withChanges(folder, changes) {
  const changed = new Map(folder);
  for (const [path, file] of changes) file ? changed.set(path, file) : changed.delete(path);
  return changed;
}

/** @param {Folder} before @param {Folder} after @returns {Changes} */
export function changesBetween(before, after) {
  const paths = [...new Set([...before.keys(), ...after.keys()])];
  const differing = paths.filter((path) => before.get(path)?.id !== after.get(path)?.id);
  return new Map(differing.map((path) => [path, after.get(path) ?? null]));
}

/** @param {Changes} changes @param {Folder} one @param {Folder} other */
function agreeOn(changes, one, other) {
  return [...changes.keys()].every((path) => one.get(path)?.id === other.get(path)?.id);
}

/** @param {any} error */
function noteTrouble(error) {
  // Chromium reports a full disk as a failure to write the file's data.
  storage.trouble = ["QuotaExceededError", "DataError"].includes(error?.name) ? "full" : "forbidden";
  database = undefined;
}

export function readFolder() {
  return inTurn(async () => {
    await transact("readonly", () => new Map()).catch(noteTrouble);
    return withChanges(stored, unstored);
  });
}

/** @param {Changes} changes @param {Folder} base what they were made to
 * @returns {Promise<boolean>} false, with nothing done, if one of these files has changed since */
export function store(changes, base) {
  const apply = () => agreeOn(changes, base, withChanges(stored, unstored));
  return inTurn(async () => {
    let written = false;
    try {
      await transact("readwrite", () => {
        const all = new Map([...unstored, ...changes]);
        if (unstored.size && !agreeOn(all, parted, stored)) storage.trouble = "overtaken";
        else written = apply();
        return written ? all : new Map();
      });
    } catch (error) {
      written = false;
      noteTrouble(error);
    }
    if (written) {
      unstored.clear();
      storage.trouble = "";
      return true;
    }
    if (!storage.trouble || !apply()) return false;
    if (!unstored.size) parted = stored;
    for (const [path, file] of changes) unstored.set(path, file);
    return true;
  });
}

export function hasUnstored() {
  return unstored.size > 0;
}

export function eraseAll() {
  return inTurn(async () => {
    await transact("readwrite", () => changesBetween(stored, new Map())).catch(noteTrouble);
    unstored.clear();
  });
}
