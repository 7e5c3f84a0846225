"""Runs in Pyodide as the site is written. Importing all of bookgen also shows that no library is missing."""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path

_CODE = Path("/code")
#: These need a terminal, a server, or another process.
_NOT_IN_A_BROWSER = (
    "bookgen.__main__",
    "bookgen.studio.server",
    "bookgen.studio.worker",
    "bookgen.studio.site.",
)
#: What bookgen imports only when it comes to need it.
_LATER = (
    "babel.dates",
    "emoji",
    "filelock",
    "fontTools.ttLib",
    "fontTools.fontBuilder",
    "pypdf",
    "pypdfium2",
    "pysat.solvers",
    "reportlab.pdfgen.canvas",
    "segno",
)
#: Bytecode that is used without a look at its source's date.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_imports() -> None:
    paths = (path.relative_to(_CODE).with_suffix("") for path in sorted(_CODE.glob("bookgen/**/*.py")))
    ours = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    for name in (
        "bookgen.studio.site.in_browser",
        *(n for n in ours if not n.startswith(_NOT_IN_A_BROWSER)),
        *_LATER,
    ):
        import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    sources = {spec.origin: spec.loader for spec in specs if spec and (spec.origin or "").endswith(".py")}
    with zipfile.ZipFile(_CODE / "compiled.zip", "w") as target:
        for path, loader in sorted(sources.items()):
            code = compile(loader.get_data(path), path, "exec", dont_inherit=True)
            target.writestr(_place_of(path), _HEADER + marshal.dumps(code))


def _place_of(source: str) -> str:
    if source.startswith("/code/bookgen/config/"):
        return cache_from_source(source)[1:]
    return f"{source[1:]}c" if source.startswith("/code/") else f"standard/{source.partition('.zip/')[2]}c"
