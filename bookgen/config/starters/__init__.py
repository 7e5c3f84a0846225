"""The commented configs that `bookgen init` writes, one for each product and language."""

import datetime
from pathlib import Path
from string import Template

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError


def write_starter(product: str, path: Path, language: str = "en", comments: str = "en") -> None:
    """In a starter, $start and $end stand for the first and last day of next month."""
    start = (datetime.date.today().replace(day=1) + datetime.timedelta(31)).replace(day=1)
    end = (start + datetime.timedelta(31)).replace(day=1) - datetime.timedelta(1)
    name = f"{product}.yaml" if comments == "en" else f"{product}.{comments}.yaml"
    template = Template((Path(__file__).parent / name).read_text(encoding="utf-8"))
    text = template.substitute(start=start, end=end).replace(f"language: {comments}", f"language: {language}")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise BookgenError(say("config.exists", path=path, product=product)) from None
