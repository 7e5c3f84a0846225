"""One HTML file from the markup, the styles, the scripts and a page's data."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Any, Literal

from bookgen.locales import Words, phrases, swaps
from bookgen.play.content import Content
from bookgen.play.fonts import font_rules

_FOLDER = Path(__file__).parent
_STYLES = ("page", "board", "controls", "print")
#: They share one scope, and each uses only those before it.
_SCRIPTS = (
    *("dom", "words", "numbers", "puzzle", "finding", "game", "hint", "speech", "telling"),
    *("board", "fit", "pad", "help", "play", "keyboard"),
)
#: What only a programmer reads: indents, blank lines, and comments that start a line.
_UNREAD = re.compile(r"^\s*(?:/\*(?s:.*?)\*/\s*|//.*\s*)*", re.MULTILINE)
#: The phrases that every page needs, besides those of its own chooser.
_SHARED = ("web.", "explain.cell", "book.how_to_play", "series", "semicolon", "language")

Chooser = Literal["pool", "build"]


def write_document(title: str, content: Content, chooser: Chooser, data: Mapping[str, Any]) -> bytes:
    """`chooser` names the script that picks the puzzle to play, and `data` is what that script reads."""
    words = content.languages[0]
    style = font_rules(content.theme) + _sources(f"styles/{name}.css" for name in _STYLES)
    script = _sources(f"scripts/{name}.js" for name in (*_SCRIPTS, chooser))
    data = {
        "languages": content.translated(lambda words: words.language),
        "phrases": content.translated(lambda words: _phrases(words, chooser)),
        "contractions": content.translated(lambda words: swaps(words.language, "contractions")),
        **content.tables(),
        **data,
    }
    page = Template(_sources(["page.html"])).substitute(
        chooser=chooser,
        language=words.language,
        title=escape(title),
        noscript=escape(words("web.noscript")),
        policy=_policy(style, script),
        style=style,
        script=script,
        # Only "<" can end a script element, or start a comment in one.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
    )
    return page.encode(errors="replace")


def is_pool_page(start: bytes) -> bool:
    """Whether a file that starts with these bytes was written by `bookgen play`."""
    return b'<meta name="generator" content="bookgen pool">' in start


def _sources(names: Iterable[str]) -> str:
    return _UNREAD.sub("", "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names))


def _phrases(words: Words, chooser: Chooser) -> dict[str, str]:
    wanted = (*_SHARED, f"web_{chooser}.")
    return {key: words(key) for key in sorted(phrases(words.language)) if key.startswith(wanted)}


def _policy(style: str, script: str) -> str:
    """The browser runs this script and this style and nothing else, and fetches nothing."""

    def digest(source: str) -> str:
        return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {digest(script)}; style-src {digest(style)}; "
        "font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
    )
