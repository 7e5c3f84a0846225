"""The user's own pages, as parts of a book."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from bookgen.config.book import BookConfig
from bookgen.config.own_pages import OwnPage
from bookgen.model.diagnostics import Diagnostic
from bookgen.model.errors import SettingError
from bookgen.model.markdown import Markdown, Passage
from bookgen.pages.layout.binding import Part
from bookgen.pages.layout.blocks import Heading, Paragraph
from bookgen.pages.layout.cards import for_few_words
from bookgen.pages.layout.display import notice
from bookgen.pages.layout.flow import Anchors, Frame, height_of, rows_of
from bookgen.pages.layout.lists import ContentsLine
from bookgen.pages.layout.markdown import MarkdownBlock
from bookgen.pages.layout.rows import space
from bookgen.pages.layout.text import paragraphs_of
from bookgen.products.book.inserted import inserted_row
from bookgen.products.book.notes_pages import notes_rows
from bookgen.products.book.templates import CARDS

#: The share of the spare height that is over a few words with no heading, as over a dedication.
_DROP = 0.28


@dataclass(frozen=True)
class OwnPart:
    part: Part
    #: Its line in the contents, if it has one.
    line: ContentsLine | None
    warnings: Mapping[str, Diagnostic]


def _opening_heading(markdown: Markdown | None) -> str | None:
    first = markdown and markdown.elements[0]
    return " ".join(first.text.split()) if isinstance(first, Passage) and first.level == 1 else None


def title_of(page: OwnPage, config: BookConfig) -> str | None:
    """What the contents call it. A page with no title at the front goes before them."""
    if page.template == "notes":
        return page.title or config.words("book.notes")
    return None if page.template else page.title or _opening_heading(page.markdown)


def own_part(index: int, config: BookConfig, frame: Frame) -> OwnPart:
    page, anchor, block = config.pages[index], f"own {index}", None
    title = head = title_of(page, config)
    heading = [Heading(title, anchor=anchor)] if title else []
    if page.pdf:
        rows, head = [inserted_row(each, config, frame) for each in page.inserted], None
        rows[0] = rows[0].marked(anchor, title) if title else rows[0]
    elif page.template == "notes":
        rows = [
            *notes_rows(heading[0], frame),
            *notes_rows(Heading(heading[0].text), frame) * ((page.count or 1) - 1),
        ]
    elif page.template:
        try:
            rows = CARDS[page.template](page, config, frame)
        except SettingError as error:  # a letter that no font has
            raise SettingError(f"pages.{index}", error.message) from error
    elif markdown := page.markdown:
        if title and not page.title:
            markdown = replace(markdown, elements=markdown.elements[1:])
        block = MarkdownBlock(markdown, f"pages.{index}.markdown", centred=not title)
        rows = rows_of([*heading, block], frame)
        if not title and height_of(rows) < 0.4 * frame.height:
            block = replace(block, warnings={})
            rows = block.rows(for_few_words(frame))
        if not title and (spare := frame.height - height_of(rows)) > 0:
            rows = [space(_DROP * spare), replace(rows[0], gap=0), *rows[1:]]
        elif not title:
            head = ""
    else:
        paragraphs = paragraphs_of(page.text or "")
        rows = rows_of([*heading, *map(Paragraph, paragraphs)], frame) if title else notice(frame, paragraphs)
    if rows:
        rows[0] = replace(rows[0], anchors=(*rows[0].anchors, anchor))
        rows[-1] = replace(rows[-1], anchors=(*rows[-1].anchors, f"{anchor} end"))
    line = ContentsLine(title, anchor) if title else None
    part = Part(rows, head, recto=page.template in (None, "belongs-to"))
    return OwnPart(part, line, block.warnings if block else {})


def own_page_numbers(config: BookConfig, anchors: Anchors) -> Iterator[int]:
    for anchor in (f"own {index}" for index in range(len(config.pages))):
        if anchor in anchors:
            yield from range(anchors[anchor], anchors[f"{anchor} end"] + 1)
