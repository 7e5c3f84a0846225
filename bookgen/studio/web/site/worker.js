// Python, in a worker. Its folder is a copy of the page's, and it hands back whatever it changes there.

import * as pixels from "./pixels.js";

/** @typedef {import("./storage.js").Changes} Changes */

const ROOT = "/projects";
/** @type {any} */
let FS;
/** @type {any} */
let session;
/** How each file of the folder was when the page last had it. @type {Map<string, string>} */
let known = new Map();

/** @param {ArrayBuffer} [bytes] */
function unzipped(bytes) {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {Map<string, ArrayBuffer>} parts */
async function start(parts) {
  const [runtime, standard, code] = await Promise.all(
    ["runtime", "standard", "code"].map((name) => unzipped(parts.get(`python/${name}.bin`))),
  );
  // Pyodide would wait for ever.
  if (!WebAssembly.validate(runtime)) throw new WebAssembly.CompileError("unsuitable");
  const folder = new URL("../python/", import.meta.url).href;
  const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    fetch(`${folder}lock.json`).then((response) => response.text()),
  ]);
  // Pyodide fetches its two large files, which are here already. Nothing else can be fetched from now on.
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(runtime, { headers: { "Content-Type": "application/wasm" } })
      : new Response(standard);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule, lockFileContents });
  FS = pyodide.FS;
  const bytes = new Uint8Array(code);
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    write(`/code/${name}`, bytes.subarray(at, at + size));
    at += size;
  }
  FS.mkdir(ROOT);
  pyodide.runPython("import sys; sys.path.append('/code')");
  session = pyodide.pyimport("bookgen.studio.site.in_browser").Session(ROOT, pixels);
}

/** @param {string} path @param {Uint8Array} bytes */
function write(path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

/** @param {Map<string, string>} found */
function survey(folder = "", found = new Map()) {
  for (const name of FS.readdir(`${ROOT}/${folder}`)) {
    if (name === "." || name === "..") continue;
    const { mode, ino, size, mtime } = FS.lstat(`${ROOT}/${folder}${name}`);
    if (FS.isDir(mode)) survey(`${folder}${name}/`, found);
    else found.set(folder + name, `${ino} ${size} ${mtime.getTime()}`);
  }
  return found;
}

/** @param {Changes} changes */
async function take(changes) {
  for (const [path, file] of changes) {
    if (file) {
      write(`${ROOT}/${path}`, new Uint8Array(await file.blob.arrayBuffer()));
      FS.utime(`${ROOT}/${path}`, file.changed, file.changed);
    } else if (known.has(path)) remove(`${ROOT}/${path}`);
  }
  if (changes.size) known = survey();
}

/** With the folders that it leaves empty, which would keep a name from being used. @param {string} path */
function remove(path) {
  FS.unlink(path);
  const above = (/** @type {string} */ each) => each.slice(0, each.lastIndexOf("/"));
  for (let at = above(path); at !== ROOT && FS.readdir(at).length === 2; at = above(at)) FS.rmdir(at);
}

function changed() {
  const now = survey();
  /** @type {Changes} */
  const changes = new Map([...known.keys()].filter((path) => !now.has(path)).map((path) => [path, null]));
  for (const [path, state] of now) {
    if (known.get(path) === state) continue;
    const [blob, { mtime }] = [new Blob([FS.readFile(`${ROOT}/${path}`)]), FS.stat(`${ROOT}/${path}`)];
    changes.set(path, { blob, changed: mtime.getTime(), id: Math.random() });
  }
  known = now;
  return changes;
}

/** @param {"answer" | "build"} method @param {string} message */
async function call(method, message) {
  /** @type {(stage: string, done: number, total: number) => void} */
  const report = (stage, done, total) => postMessage({ progress: { stage, done, total } });
  const more = method === "build" ? [report, () => postMessage({ changes: changed() })] : [];
  pixels.makeRoom();
  for (;;) {
    const reply = session[method](message, ...more);
    if (reply) return reply;
    await pixels.decodeWanted();
  }
}

addEventListener("message", async ({ data: { parts, changes, method, message } }) => {
  try {
    await (parts ? start(parts) : take(changes));
    postMessage({ reply: parts ? "{}" : await call(method, message), changes: changed() });
  } catch (error) {
    postMessage({ fault: String(error), unsuitable: error instanceof WebAssembly.CompileError });
  }
});
