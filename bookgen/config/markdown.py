"""A setting in Markdown: the text itself, or the name of a file that holds it."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import GetPydanticSchema

from bookgen.config.values import parse_length, parse_path, parse_text, parsed, scalar
from bookgen.exchange.markdown import read_markdown
from bookgen.host.files import Files
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.markdown import Markdown


def parse_markdown(value: object, folder: Path, files: Files) -> Markdown:
    text, name = scalar(value, say("config.a.text")), None
    try:
        if re.fullmatch(r"(?i)[^\n*]+\.(md|markdown)", text):
            path = parse_path(text, folder, files)
            text = read_text(files, path, limits.MARKDOWN_BYTES, say("own.what.markdown"))
            folder, name = path.parent, path.name
        # Blank lines at the top are kept, so that the lines are counted as the user's editor counts them.
        top = "\n" * text[: len(text) - len(text.lstrip())].count("\n")
        markdown = read_markdown(top + parse_text(text.expandtabs(4)), name, folder, files, parse_length)
    except BookgenError as error:
        raise ValueError(error.message) from None
    if not markdown.elements:
        raise ValueError(say("own.empty"))
    return markdown


# Told of Markdown, pydantic would publish its fields in the schema.
_WRITTEN = Annotated[
    Any, *parsed(parse_markdown, "string", in_context=True, contentMediaType="text/markdown")
]
MarkdownSetting = Annotated[Markdown, GetPydanticSchema(lambda _, handler: handler.generate_schema(_WRITTEN))]
