"""The templates behind the three doors, and the small configs that show a choice by sight."""

import json
from calendar import monthrange
from datetime import date
from pathlib import Path
from string import Template

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.studio.words import studio_words

TEMPLATES = {
    "book": ("paperback", "large-print", "children", "variety", "gift"),
    "daily": ("column", "weekend"),
    "handout": ("infants", "arithmetic", "term"),
}
#: Where office paper is Letter.
_LETTER = ("US", "CA", "MX", "CO", "CL", "VE", "PH")


def template_text(name: str, language: str, locale: str = "") -> str:
    """`swatch-` and a product is the least config of that product. Dailies start with next month."""
    if not any(name in (*names, f"swatch-{product}") for product, names in TEMPLATES.items()):
        raise BookgenError(say("studio.no_project", name=name))
    today, region = date.today(), (locale or language).rpartition("-")[2].upper()
    start = date(today.year + today.month // 12, today.month % 12 + 1, 1)
    prefix = f"template.{name}."
    words = studio_words(language)
    own = {key.removeprefix(prefix): text for key, text in words.items() if key.startswith(prefix)}
    return Template(
        (Path(__file__).parent / "templates" / f"{name}.yaml").read_text(encoding="utf-8")
    ).substitute(
        {key: json.dumps(text, ensure_ascii=False) for key, text in own.items()},
        language=language,
        paper="letter" if region in (*_LETTER, "EN") else "a4",
        start=start,
        end=start.replace(day=monthrange(start.year, start.month)[1]),
        week=words["class.first_week"],
    )
