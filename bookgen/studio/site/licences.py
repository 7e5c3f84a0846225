"""The licences of all that the site hands on, as one text."""

import json
import re

from bookgen.locales import languages
from bookgen.studio.site.fetching import PINS, Tree

_LICENCE_FILE = re.compile(
    rf"(^|/)(licen[cs]e|copying|notice|ofl|readme_hyph_(?:{'|'.join(languages())}))(?!.*\.pyi?$)",
    re.IGNORECASE,
)
#: Pyodide's package has no licence file. These are its parts, their owners and their licences.
_IN_PYODIDE = (
    (f"Pyodide {PINS['npm']['pyodide']}", "The Pyodide contributors and Mozilla", "MPL-2.0"),
    (f"Python {PINS['python']}", "The Python Software Foundation", "Python-2.0.1"),
    ("Emscripten, musl, libffi, Expat and HACL*", "Their authors", "MIT"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2", "Julian Seward", "bzip2-1.0.6"),
    ("mpdecimal", "Stefan Krah", "BSD-2-Clause"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
)
#: Nor have these wheels.
_UNSTATED = {
    "fontpkg": ("Its authors", "MIT"),
    "font-source-sans-pro": ("Adobe", "OFL-1.1"),
    "font-source-serif-pro": ("Adobe", "OFL-1.1"),
    "pyphen": ("Its authors, and those of its dictionaries", "LGPL-2.1-or-later"),
}


def licences(wheels: dict[str, Tree], spdx: Tree) -> bytes:
    def standard(owner: str, licence: str) -> str:
        return f"Copyright: {owner}\n\n{json.loads(spdx[f'licenses/{licence}.json'])['licenseText']}"

    texts = {title: standard(owner, licence) for title, owner, licence in _IN_PYODIDE}
    texts[_IN_PYODIDE[0][0]] += "\n\nIts source code is at https://github.com/pyodide/pyodide"
    for title, tree in wheels.items():
        found = [data.decode(errors="replace") for path, data in tree.items() if _LICENCE_FILE.search(path)]
        if unstated := _UNSTATED.get(title.split()[0]):
            found.append(standard(*unstated))
        texts[title] = "\n\n".join(dict.fromkeys(found))
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in texts.items()).encode(
        "utf-8-sig"  # a host may not say what a text is written in
    )
