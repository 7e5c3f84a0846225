"""The site's files.

index.html, offline.js     the only two whose names never change
studio-VERSION/            the front end, what the start screen shows, Python and the licences
"""

import gzip
import hashlib
import html
import json
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.studio.projects import ProjectStore
from bookgen.studio.server import front_end
from bookgen.studio.site import fetching, python_files
from bookgen.studio.site.fetching import Tree
from bookgen.studio.site.in_browser import BrowserStudio
from bookgen.studio.site.licences import licences
from bookgen.studio.words import Json, studio_languages, studio_words

_OURS = re.compile(r"index\.html|offline\.js|studio-[0-9a-f]{12}|\..*")
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; object-src blob:; "
    "base-uri 'none'; form-action 'none'"
)


def write_site(folder: Path) -> int:
    """It replaces an earlier site there, and nothing else. Returns the site's size in bytes."""
    if others := sorted(path.name for path in folder.glob("*") if not _OURS.fullmatch(path.name)):
        raise BookgenError(say("site.not_empty", name=others[0]), at=folder)
    if (folder / "index.html").exists() and not (folder / "offline.js").exists():
        raise BookgenError(say("site.not_empty", name="index.html"), at=folder)
    with TemporaryDirectory() as scratch:
        site = published(_front_end() | _start_screen(Path(scratch)) | _python(Path(scratch)))
    for earlier in folder.glob("studio-*"):
        shutil.rmtree(earlier)
    python_files.write_tree(folder, site)
    return sum(map(len, site.values()))


def _front_end() -> Tree:
    tree = {name: data for name, (_, data) in front_end().items()}
    return tree | {"core/backend.js": b'export * from "../site/backend.js";\n'}


def _start_screen(scratch: Path) -> Tree:
    """What Python would answer, so that the start screen need not wait for it."""
    studio, tree = BrowserStudio(ProjectStore(scratch / "projects")), {}

    def drawn(name: str, language: str, **message: str) -> Json:
        reply = studio.answer({"languages": [language], **message})
        if "error" in reply:
            raise BookgenError(say("site.program_failed", program="bookgen", said=reply["error"]))
        tree[f"start/{language}/{name}.bin"] = gzip.compress(json.dumps(reply).encode(), mtime=0)
        return reply

    for language in studio_languages():
        for templates in drawn("hello", language, ask="hello")["templates"].values():
            for template in templates:
                drawn(template, language, ask="thumbnail", template=template)
    return tree


def _python(scratch: Path) -> Tree:
    """The large files are compressed here, as a plain host may not do it."""
    pyodide, wheels = fetching.npm_package("pyodide", scratch), fetching.wheels(scratch)
    code = python_files.libraries(wheels) | python_files.own_code()
    standard, code = python_files.compiled(pyodide, code, scratch)
    large = {"runtime": pyodide["pyodide.asm.wasm"], "standard": standard, "code": python_files.bundle(code)}
    return {f"python/{name}.bin": gzip.compress(data, mtime=0) for name, data in large.items()} | {
        # As .js, since some hosts give .mjs a type that a browser refuses.
        "python/pyodide.js": pyodide["pyodide.mjs"],
        "python/pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "python/lock.json": json.dumps(json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}).encode(),
        "licences.txt": licences(wheels, fetching.npm_package("spdx-license-list", scratch)),
    }


def published(tree: Tree) -> Tree:
    """The files in a folder that is named by their contents, so that two versions can never be mixed."""
    digest = hashlib.sha256(b"".join(name.encode() + tree[name] for name in sorted(tree)))
    version = f"studio-{digest.hexdigest()[:12]}"
    sizes = {name: len(data) for name, data in tree.items() if re.fullmatch(r"python/.*\.bin", name)}
    about = json.dumps({"languages": studio_languages(), "sizes": sizes})
    tree = tree | {"site/about.js": f"export const about = {about};\n".encode()}
    site = {f"{version}/{name}": data for name, data in tree.items()}
    listed = f"const SITE = {json.dumps({'version': version, 'files': sorted(site)})};\n"
    return site | {
        "offline.js": listed.encode() + tree["site/offline.js"],
        "index.html": _page(tree, version),
    }


def _page(tree: Tree, version: str) -> bytes:
    page = tree["index.html"].decode()
    unsuitable = "".join(
        f'<p lang="{code}">{html.escape(words)}</p>'
        for code in studio_languages()
        if (words := studio_words(code).get("site.unsuitable"))
    )
    changes = {
        "<title>": f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n    <title>',
        '<script type="module" src="main.js">': '<link rel="stylesheet" href="site/site.css">\n'
        '    <script defer src="site/check.js">',
        "</body>": f'  <div id="unsuitable" role="alert" hidden>{unsuitable}</div>\n  </body>',
    }
    for old, new in changes.items():
        before, after = page.split(old)
        page = before + new + after
    return re.sub(r' (href|src)="', rf' \1="{version}/', page).encode()
