// Run by `python_files.py`, in a folder that has `pyodide/` and `code/`. It leaves `code/compiled.zip`.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide/pyodide.mjs"));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/code", resolve("code"));
pyodide.runPython(`import sys
sys.path.append("/code")
from bookgen.studio.site.compiling import compile_imports
compile_imports()`);
