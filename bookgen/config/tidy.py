"""Mends what editors and word processors do to YAML, line by line, before it is parsed."""

import re

_KEY = r"[\w -]+:"
_OPENS_BLOCK = re.compile(rf"({_KEY}|[ ]*-) +[|>][+\-\d]*\s*(#.*)?$")
_CURLY_VALUE = re.compile(rf"({_KEY} +)(?:[“„]([^“”]*)[”“]|‘([^‘]*)’)(\s+#.*|\s*)$")
_BARE_COLOUR = re.compile(r"(\bcolou?r: +)(#(?:[0-9a-f]{6}|[0-9a-f]{3}))\b", re.IGNORECASE)
_DASH = re.compile(r"^( *)[–—•] ")
# Without its space, `count:20` is one word to YAML.
_TIGHT_COLON = re.compile(r"^( *(?:- +)?[A-Za-z_]+:)(?=[^\s/\\:])")
_KEY_SPACE = re.compile(rf"^({_KEY})\xa0")


def tidy(text: str) -> str:
    """The same lines, with tabs, curly quotes, typographic dashes and bare colours made good YAML."""
    lines: list[str] = []
    prose_under: int | None = None
    for raw in text.split("\n"):
        body = raw.lstrip(" \t\xa0")
        indent = len(raw[: len(raw) - len(body)].expandtabs(2))
        line = " " * indent + body
        if prose_under is None or (body and indent <= prose_under):
            line = _mend(line)
            opener = _OPENS_BLOCK.match(line)
            prose_under = len(line) - len(line.lstrip(" -")) if opener else None
            if opener and opener[1].endswith("-"):
                prose_under = indent
        lines.append(line)
    return "\n".join(lines)


def _mend(line: str) -> str:
    line = _DASH.sub(r"\1- ", line.replace("\t", " "))
    line = _KEY_SPACE.sub(r"\1 ", line)
    if not line.startswith(" ") or line.lstrip().startswith("- ") or " " not in line.strip():
        line = _TIGHT_COLON.sub(r"\1 ", line)  # elsewhere the line may be the rest of a sentence
    if quoted := _CURLY_VALUE.match(line):
        words = (quoted[2] or quoted[3] or "").replace("'", "''")
        return f"{quoted[1]}'{words}'"
    return _BARE_COLOUR.sub(r'\1"\2"', line)
