"""Sizes of type that only make sense beside one another."""

from collections.abc import Iterator, Mapping
from typing import Any

from bookgen.config.theme_values import ThemeFault
from bookgen.model.diagnostics import say
from bookgen.pages.theme.roles import TypeRole

#: The first of each stands in the second's line, or would be taken for it, so it may be no larger. They are
#: compared in text from the smallest size to this one, in points: beyond it, `most` may hold either back.
_PAIRS = (
    ("running_head", "heading", 18),
    ("level", "heading", 18),
    ("strong", "heading", 18),
    ("level", "label", 12),
    ("small", "label", 12),
    ("sheet_name", "sheet_title", 12),
    ("sheet_remark", "sheet_title", 12),
)
_SMALLEST_TEXT = 9


def order_faults(types: Mapping[str, Any], changed: Mapping[str, Any]) -> Iterator[ThemeFault]:
    """`types` has every role's values, and `changed` those that the user has just set."""
    roles = {name: TypeRole(**values) for name, values in types.items()}
    for small, large, largest in _PAIRS:
        if any(roles[small].points(text) > roles[large].points(text) for text in (_SMALLEST_TEXT, largest)):
            at = small if small in changed else large
            yield ThemeFault(("type", at), say("theme.larger", small=small, large=large))
    if roles["found"].size > 1:
        yield ThemeFault(("type", "found"), say("theme.found_too_large"))
