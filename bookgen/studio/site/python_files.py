"""The Python that a visitor downloads: cut down to what is used, compiled, and packed."""

import io
import json
import re
import zipfile
from pathlib import Path

from bookgen.locales import languages, usage
from bookgen.locales.messages import message_languages
from bookgen.pages.theme.families import font_files
from bookgen.studio.site.fetching import Tree, run

_PACKAGE = Path(__file__).parents[2]


def libraries(wheels: dict[str, Tree]) -> Tree:
    spoken = "|".join({*languages(), *message_languages()})
    dictionaries = "|".join(usage(code)["hyphenation"] for code in languages())
    fonts = "|".join(map(re.escape, font_files()))
    unused = re.compile(
        "|".join(
            (
                rf"babel/locale-data/(?!(root|{spoken})\.dat)",
                rf"emoji/unicode_codes/emoji_(?!({spoken})\.json)",
                rf"font\w+/files/(?!{fonts})",
                r"manimgx_fonts/Noto(?!Emoji)",
                r"fontTools/(merge|mtiLib|subset|svgLib|ufoLib|voltLib)/",
                r"pydantic/v1/",
                rf"pyphen/dictionaries/(?!(README_hyph_({spoken})|hyph_({dictionaries})\.dic))",
                r"reportlab/(fonts|graphics|platypus)/",
                r"stdnum/(\w+/|(?!isbn)\w+\.dat)",
                r"[^/]+\.data/",
                r"[^/]+\.dist-info/(?!METADATA)",
                r".*(-linux-gnu\.so|\.pyi|\.c)$",
            )
        )
    )
    return {path: data for tree in wheels.values() for path, data in tree.items() if not unused.match(path)}


def own_code() -> Tree:
    paths = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in sorted(_PACKAGE.rglob("*"))}
    unused = re.compile(r"bookgen/(cli|studio/web)/|.*/(__pycache__/|\.)")
    return {
        name: path.read_bytes() for name, path in paths.items() if path.is_file() and not unused.match(name)
    }


def compiled(pyodide: Tree, code: Tree, scratch: Path) -> tuple[bytes, Tree]:
    """The standard library and the code, with every module that the studio imports compiled by Pyodide's own
    Python. A visitor's would otherwise compile them at every start."""
    write_tree(scratch / "pyodide", pyodide)
    write_tree(scratch / "code", code)
    run("node", Path(__file__).with_name("compile.mjs"), folder=scratch)
    with zipfile.ZipFile(scratch / "code" / "compiled.zip") as made:
        bytecode = {name: made.read(name) for name in made.namelist()}
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as source:
        standard = {name: source.read(name) for name in source.namelist()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as target:
        for name, data in _with_bytecode(standard, bytecode, "standard").items():
            target.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue(), _with_bytecode(code, bytecode, "code")


def _with_bytecode(tree: Tree, bytecode: Tree, part: str) -> Tree:
    """Bytecode takes its source's place, except for the settings, which are described by their source."""
    own = {name.removeprefix(f"{part}/"): data for name, data in bytecode.items() if name.startswith(part)}
    return {name: data for name, data in tree.items() if f"{name}c" not in own} | own


def bundle(tree: Tree) -> bytes:
    """A line of JSON with each file's path and size, and then the files. `web/site/worker.js` unpacks it."""
    names = sorted(tree)
    index = json.dumps([[name, len(tree[name])] for name in names])
    return b"".join((index.encode(), b"\n", *(tree[name] for name in names)))


def write_tree(folder: Path, tree: Tree) -> None:
    for name, data in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
