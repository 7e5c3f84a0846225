"""Markdown, set in the theme's type."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import fsum

from bookgen.host.user_pdf import FINE_DPI
from bookgen.model.diagnostics import Diagnostic, Message, say, warning
from bookgen.model.errors import SettingError
from bookgen.model.markdown import (
    Divider,
    Element,
    Illustration,
    Listing,
    Markdown,
    Passage,
    Quotation,
    Snippets,
    Tabulation,
    on_line,
)
from bookgen.pages.layout.blocks import Heading
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row, height_of, joined
from bookgen.pages.layout.illustration import dpi_of, picture_row, printed_width
from bookgen.pages.layout.ornaments import divider
from bookgen.pages.layout.rows import beside, kept, ruled, space
from bookgen.pages.layout.shapes import Path, circle, line
from bookgen.pages.layout.spans import Run, span_rows, width_of, words_of
from bookgen.pages.layout.text import Align, Pen
from bookgen.pages.theme.inks import BLACK
from bookgen.pages.theme.typeface import in_weight, is_heavy

#: In text sizes. Lists and quotations inside one another must leave this much for the words.
_NARROWEST = 4
#: In points: a quotation's bar, and a divider.
_HEAVIEST = 2.0


@dataclass(frozen=True)
class MarkdownBlock:
    markdown: Markdown
    #: The dotted key that errors and warnings point at.
    setting: str
    role: str = "body"
    #: Whether it stands under a heading already, so that its own are all subheadings.
    headed: bool = False
    #: Whether a few plain paragraphs are centred, in a theme that centres titles.
    centred: bool = False
    #: What the user should know of it. `rows` adds to this, as a picture's sharpness depends on the page.
    warnings: dict[str, Diagnostic] = field(default_factory=dict, compare=False)

    def rows(self, frame: Frame) -> list[Row]:
        for doubt in self.markdown.doubts:
            self.warn(doubt)
        elements, width = self.markdown.elements, frame.line_length
        is_middle = frame.scale.style.theme.align == "centre"
        is_brief = all(isinstance(each, Passage | Illustration | Divider) for each in elements)
        setter = _MarkdownSetter(self, frame, "centre" if self.centred and is_middle and is_brief else "left")
        rows = setter.rows(elements, width)
        if setter.align == "centre" and height_of(rows) > frame.height / 2:  # too much to read that way
            rows = _MarkdownSetter(self, frame).rows(elements, width)
        *rows, last = [_moved(row, (frame.width - width) / 2 * is_middle) for row in rows] or [space(0)]
        return [*rows, replace(last, keep_with_next=False)]

    def warn(self, cause: Message) -> None:
        """A cause names its file, if it has one."""
        cause = cause if self.markdown.file else say("own.about", setting=self.setting, cause=cause)
        doubt = warning("common.text", about=self.setting, text=cause)
        self.warnings[str(doubt)] = doubt


@dataclass(frozen=True)
class _MarkdownSetter:
    block: MarkdownBlock
    frame: Frame
    align: Align = "left"
    #: How many lists it is inside.
    depth: int = 0
    quoted: bool = False

    @property
    def _pen(self) -> Pen:
        return self.frame.scale.pen(self.block.role)

    @property
    def _gap(self) -> float:
        return self.frame.scale.style.theme.paragraph_gap * self._pen.size

    @contextmanager
    def _on_line(self, number: int) -> Iterator[None]:
        try:
            yield
        except SettingError as error:
            cause = on_line(self.block.markdown.file, number, error.message)
            raise SettingError(self.block.setting, cause) from error

    def rows(self, elements: Sequence[Element], width: float) -> list[Row]:
        if width < _NARROWEST * self._pen.size:
            raise SettingError(self.block.setting, say("own.too_narrow"))
        rows: list[Row] = []
        after = 0.0
        for element in elements:
            first, *rest = self._element(element, width)
            rows += [replace(first, gap=max(first.gap, after)), *rest]
            # What is set off from the words has as much room under it as over it.
            after = 0 if isinstance(element, Passage) else first.gap
        return rows

    def _element(self, element: Element, width: float) -> list[Row]:
        match element:
            case Passage(level=0):
                return span_rows(
                    self._runs(element.snippets, self._pen), self._pen, width, self._gap, self.align
                )
            case Passage():
                return self._heading(element, width)
            case Listing():
                return self._listing(element, width)
            case Quotation():
                return self._quotation(element, width)
            case Divider():
                return [self._divider(width)]
            case Tabulation():
                return self._table(element, width)
            case Illustration():
                return [self._picture(element, width)]

    def _runs(self, snippets: Snippets, pen: Pen) -> list[Run]:
        """Large print has no italics, and nor have some fonts, so there they are bold. In a quotation they
        turn upright. No face is both bold and italic."""
        italic, upright = (pen.typeface.file(in_weight(pen.face, each)) for each in ("italic", "regular"))
        runs, slants = [], italic != upright and not self.frame.scale.style.is_large_print
        for snippet in snippets:
            if is_heavy(pen.face):
                face = pen.face
            elif snippet.bold or (snippet.italic and not slants):
                face = in_weight(pen.face, "bold")
            else:
                face = in_weight(pen.face, "italic") if slants and snippet.italic != self.quoted else pen.face
            runs.append((replace(pen, face=face), snippet.text))
            with self._on_line(snippet.line):
                for word in snippet.text.split("\n"):
                    runs[-1][0].width(word)
        return runs

    def _heading(self, heading: Passage, width: float) -> list[Row]:
        scale, level = self.frame.scale, heading.level
        pen = scale.pen("subheading" if level < 3 else "strong")
        runs = self._runs(heading.snippets, pen)
        if level == 1 and not (self.block.headed or self.depth or self.quoted):
            return Heading(heading.text).rows(replace(self.frame, width=width))
        return kept(span_rows(runs, pen, width, (1.4 if level < 3 else 1) * scale.size, self.align))

    def _listing(self, listing: Listing, width: float) -> list[Row]:
        pen, inner, rows = self._pen, replace(self, depth=self.depth + 1), []
        numbers = [f"{(listing.start or 0) + index}." for index in range(len(listing.items))]
        indent = 1.4 * pen.size if listing.start is None else max(map(pen.width, numbers)) + 0.65 * pen.size
        close = self._gap if listing.loose else 0.3 * self._gap
        for index, (item, number) in enumerate(zip(listing.items, numbers, strict=True)):
            first, *rest = (_moved(row, indent) for row in inner.rows(item, width - indent) or [space(0)])
            mark = self._bullet() if listing.start is None else self._number(number, indent)
            gap = close if index or self.depth else self._gap
            marked = beside([(0, mark), (0, first)], gap)
            rows += [replace(marked, keep_with_next=first.keep_with_next and bool(item)), *rest]
        return rows

    def _number(self, text: str, indent: float) -> Row:
        return span_rows([(self._pen, text)], self._pen, indent - 0.5 * self._pen.size, align="right")[0]

    def _bullet(self) -> Row:
        """Solid and hollow by turns. It is drawn, as a user's font may have none."""
        pen, weight, hollow = self._pen, self.frame.scale.style.rule, self.depth % 2

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            dot = circle((x + 0.55 * pen.size, y + pen.baseline - 0.27 * pen.size), 0.15 * pen.size)
            yield Path(dot, stroke=BLACK, width=weight) if hollow else Path(dot, fill=BLACK)

        return Row(pen.leading, draw)

    def _quotation(self, quotation: Quotation, width: float) -> list[Row]:
        style, indent = self.frame.scale.style, 1.4 * self._pen.size
        weight, ink = min(2 * style.heading_rule, _HEAVIEST), style.ink(style.theme.rule_grey)
        rows = replace(self, quoted=True).rows(quotation.elements, width - indent) or [space(0)]

        def barred(row: Row, below: float) -> Row:
            def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
                yield line((x + weight, y), (x + weight, y + row.height + below), weight, ink)
                yield from row.draw(x + indent, y, anchors)

            header = row.header and barred(row.header, 0)
            return replace(row, height=row.height + below, draw=draw, gap=0, header=header)

        first, *rest = map(barred, rows, [*(row.gap for row in rows[1:]), 0])
        return [replace(first, gap=1.6 * self._gap), *rest]

    def _divider(self, width: float) -> Row:
        """The theme's own, if it has one."""
        style, size = self.frame.scale.style, self._pen.size
        pattern = "rule" if style.theme.divider == "none" else style.theme.divider
        length = min(width, (5 if pattern == "rule" else 12) * size)
        row = divider(pattern, style, length, min(size, 13), min(style.heading_rule, _HEAVIEST))
        indent = (width - length) / 2 if style.theme.align == "centre" else 0
        return replace(_moved(row, indent), gap=3 * self._gap)

    def _table(self, table: Tabulation, width: float) -> list[Row]:
        """Each column has room for its longest word, and a share of the rest by how much it has to say."""
        pen, bold = self.frame.scale.pen("table"), self.frame.scale.pen("table_head")
        cells = [[self._runs(c, pen if n else bold) for c in row] for n, row in enumerate(table.rows)]
        columns, gutter, pad = list(zip(*cells, strict=True)), 1.2 * pen.size, space(0.3 * pen.size)
        least = [max([1, *(width_of(w) + 0.1 for c in column for w in words_of(c))]) for column in columns]
        wanted = [
            max(narrowest, *map(width_of, c)) + 0.1 for narrowest, c in zip(least, columns, strict=True)
        ]
        spare = width - gutter * (len(columns) - 1) - fsum(least)
        share = spare / (fsum(wanted) - fsum(least))
        widths = [
            a + min(share, 1) * (b - a) + max(0, spare - fsum(wanted) + fsum(least)) / len(columns)
            for a, b in zip(least, wanted, strict=True)
        ]
        lefts, rows = list(accumulate((each + gutter for each in widths), initial=0.0)), list[Row]()
        with self._on_line(table.line):
            if spare < 0:
                raise SettingError("page", say("own.wide_table"))
            for texts in cells:
                each = zip(texts, widths, table.aligns, strict=True)
                boxes = [joined([pad, *span_rows(runs, pen, w, align=a), pad]) for runs, w, a in each]
                row = ruled(beside(list(zip(lefts, boxes, strict=False))), replace(self.frame, width=width))
                if row.height + (rows[0].height if rows else 0) > self.frame.height:
                    raise SettingError("page", say("own.tall_row"))
                rows.append(replace(row, header=rows[0]) if rows else row)
        head, *body = rows
        together = 1 if len(body) > 1 else 0  # the head never ends a page with just one row under it
        return [*kept([replace(head, gap=1.6 * self._gap), *body[:together]]), *body[together:]]

    def _picture(self, picture: Illustration, width: float) -> Row:
        scale, file = self.frame.scale, self.block.markdown.file
        is_middle = scale.style.theme.align == "centre"
        with self._on_line(picture.line):
            pen = scale.pen("small")
            caption = span_rows(
                [(pen, picture.caption)], pen, width, 0.4 * scale.size, scale.style.theme.align
            )
        caption = caption if picture.caption else []
        # It leaves room for a heading over it.
        room = max(self.frame.height - fsum(row.height for row in caption) - 6 * scale.size, scale.size)
        wide = printed_width(picture, width, room)
        if picture.width and wide < picture.width - 0.5:
            self.block.warn(on_line(file, picture.line, say("own.shrunk", name=picture.name)))
        if (dpi := round(dpi_of(picture, wide))) < FINE_DPI:
            cause = say("own.coarse", name=picture.name, dpi=dpi, least=FINE_DPI)
            self.block.warn(on_line(file, picture.line, cause))
        row = _moved(picture_row(picture, wide, colour=scale.style.colour), (width - wide) / 2 * is_middle)
        return replace(joined([row, *caption]), gap=2 * self._gap)


def _moved(row: Row, indent: float) -> Row:
    header = row.header and _moved(row.header, indent)
    return replace(row, draw=lambda x, y, anchors: row.draw(x + indent, y, anchors), header=header)
