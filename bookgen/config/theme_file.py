"""A built-in theme as a complete file, with the plain theme's comments, for a user to change."""

import json
from typing import Any

from bookgen.config.toml_spans import spans_of
from bookgen.pages.theme.load import theme_text, theme_values


def theme_file(name: str) -> str:
    text, plain, values = theme_text("plain"), theme_values("plain"), theme_values(name)
    spans = spans_of(text)
    #: Each is a part of the text, and what takes its place.
    edits: list[tuple[int, int, str]] = []

    def change(table: tuple[str, ...], old: dict[str, Any], new: dict[str, Any], top: int) -> None:
        for key, value in new.items():
            span = spans.get((*table, key))
            if span is None:
                edits.append((top, top, f"{key} = {_toml(value)}\n"))
            elif span.key == span.start:
                change((*table, key), old[key], value, text.index("\n", span.end) + 1)
            elif value != old[key]:
                edits.append((span.start, span.end, _toml(value)))

    change((), plain, values, text.index("\n\n") + 2)
    for start, end, written in sorted(edits, reverse=True):
        text = text[:start] + written + text[end:]
    return text.replace('"plain"', f'"{name}"', 1)


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_toml(item)}' for key, item in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return str(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
