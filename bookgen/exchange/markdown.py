"""Reads Markdown: CommonMark with tables, by markdown-it-py."""

import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from bookgen.host import pictures
from bookgen.host.files import Files
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.markdown import (
    Divider,
    Element,
    Illustration,
    Listing,
    Markdown,
    Passage,
    Quotation,
    Snippet,
    Tabulation,
    on_line,
)

_ALIGNS: dict[str, Literal["centre", "right"]] = {"text-align:center": "centre", "text-align:right": "right"}
_WIDTH = re.compile(r"\{ *(?:width|ancho) *[=:] *([^{}]{1,30}?) *\}")
_TOO_LONG = say("own.too_long", most=limits.MARKDOWN_BYTES // 1000, lines=limits.MARKDOWN_LINES)
_HTML = re.compile(r"<!--|</?[a-zA-Z][a-zA-Z0-9]{0,12}(?: [^<>]{0,80})?/?>")
_PICTURE = re.compile(r"!\[[^\[\]]{0,80}\]\([^()]{1,200}\)")


def read_markdown(
    text: str, file: str | None, folder: Path, files: Files, length: Callable[[str], float]
) -> Markdown:
    """Pictures are looked for in `folder`, and `length` reads their widths. An error names the line."""
    from markdown_it import MarkdownIt

    if len(text.encode()) > limits.MARKDOWN_BYTES or text.count("\n") >= limits.MARKDOWN_LINES:
        raise BookgenError(_TOO_LONG)
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Addresses are printed and never followed, so they stay as they were written.
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[method-assign,assignment]
    reader = _MarkdownReader(text.split("\n"), file, folder, files, length)
    elements = reader.elements(iter(parser.parse(text)), 0)
    return Markdown(elements, file, tuple(reader.doubts.values()))


@dataclass
class _MarkdownReader:
    lines: list[str]
    file: str | None
    folder: Path
    files: Files
    length: Callable[[str], float]
    doubts: dict[str, Message] = field(default_factory=dict)
    #: The letters to print so far. One address can be called on many times.
    letters: int = 0
    #: The bytes of each picture so far.
    sizes: list[int] = field(default_factory=list)

    def _error(self, line: int, cause: Message) -> BookgenError:
        return BookgenError(on_line(self.file, line, cause))

    def elements(self, tokens: Iterator[Any], depth: int) -> tuple[Element, ...]:
        """Up to the token that closes what they are in."""
        found: list[Element] = []
        for token in tokens:
            if token.nesting < 0:
                break
            line = token.map[0] + 1
            if token.tag in ("ul", "ol", "blockquote") and depth == limits.MARKDOWN_DEPTH:
                raise self._error(line, say("own.too_deep", most=limits.MARKDOWN_DEPTH))
            match token.tag:
                case "ul" | "ol":
                    found.append(self._listing(token, tokens, depth))
                case "blockquote":
                    found.append(Quotation(self.elements(tokens, depth + 1)))
                case "hr":
                    found.append(Divider())
                case "table":
                    found.append(self._table(tokens, line))
                case "code":
                    first, lines = line + (token.type == "fence"), token.content.splitlines(keepends=True)
                    found.append(Passage(tuple(Snippet(_indented(t), n) for n, t in enumerate(lines, first))))
                case _:
                    inline, _ = next(tokens), next(tokens)
                    found += _passages(self._inline(inline, line), int(token.tag[1:] or 0))
        return tuple(found)

    def _listing(self, opening: Any, tokens: Iterator[Any], depth: int) -> Listing:
        items, loose, end = [], False, None
        while (token := next(tokens)).nesting > 0:
            loose = loose or (end is not None and not self.lines[end - 1].strip("> "))
            items.append(self.elements(tokens, depth + 1))
            end = token.map[1]
        return Listing(
            tuple(items), int(opening.attrs.get("start", 1)) if opening.tag == "ol" else None, loose
        )

    def _table(self, tokens: Iterator[Any], first: int) -> Tabulation:
        rows: list[list[tuple[Snippet, ...]]] = []
        aligns: list[Literal["left", "centre", "right"]] = []
        line = first
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                line = token.map[0] + 1
                # The parser would drop the cells that have no head.
                if rows and len(re.split(r"(?<!\\)\|", self.lines[line - 1].strip("> |"))) > len(aligns):
                    raise self._error(line, say("own.extra_cells", count=len(aligns)))
                rows.append([])
            elif token.type == "th_open":
                aligns.append(_ALIGNS.get(token.attrs.get("style"), "left"))
                if len(aligns) > limits.MARKDOWN_COLUMNS:
                    raise self._error(line, say("own.wide_table"))
            elif token.type == "inline":
                cell = self._inline(token, line)
                if any(isinstance(each, Illustration) for each in cell):
                    raise self._error(line, say("own.picture_in_table"))
                rows[-1].append(tuple(each for each in cell if isinstance(each, Snippet)))
        return Tabulation(tuple(map(tuple, rows)), tuple(aligns), first)

    def _inline(self, inline: Any, line: int) -> list[Snippet | Illustration]:
        found: list[Snippet | Illustration] = []
        opened, address, start = {"strong": 0, "em": 0}, "", 0
        for token in inline.children:
            text = ""
            if token.tag in opened:
                opened[token.tag] += token.nesting
            elif token.type == "image":
                found.append(self._picture(token.attrs, line))
            elif token.type == "link_open":
                address, start = token.attrs["href"], len(found)
            elif token.type == "link_close":
                text = _after_link("".join(s.text for s in found[start:] if isinstance(s, Snippet)), address)
            elif token.tag == "br":
                text = "\n" if token.type == "hardbreak" else " "
            else:
                text = token.content
                if found and isinstance(found[-1], Illustration) and (width := _WIDTH.match(text)):
                    found[-1], text = self._sized(found[-1], width[1]), text[width.end() :]
                if token.type == "text":
                    self._doubt(text, line)
            self.letters += len(text)
            if self.letters > limits.MARKDOWN_BYTES:
                raise self._error(line, _TOO_LONG)
            if text:
                found.append(Snippet(text, line, opened["strong"] > 0, opened["em"] > 0))
            line += token.tag == "br"
        return found

    def _doubt(self, text: str, line: int) -> None:
        """Each sort is told once."""
        if tag := _HTML.search(text):
            self.doubts.setdefault("html", on_line(self.file, line, say("own.html", text=tag[0])))
        if picture := _PICTURE.search(text):
            cause = say("own.not_a_picture", text=picture[0])
            self.doubts.setdefault("picture", on_line(self.file, line, cause))

    def _picture(self, attributes: dict[str, str], line: int) -> Illustration:
        source, most, most_bytes = attributes["src"], limits.MARKDOWN_PICTURES, limits.MARKDOWN_PICTURE_BYTES
        if re.match(r"[a-zA-Z]{2,}:|//|$", source):
            raise self._error(line, say("own.remote_picture"))
        path = self.folder / source.replace("\\", "/").replace("%20", " ")
        try:
            data = pictures.read_picture(self.files, path)
            self.sizes.append(len(data))
            if len(self.sizes) > most or sum(self.sizes) > most_bytes:
                raise BookgenError(say("own.many_pictures", most=most, megabytes=most_bytes // 10**6))
            pixels = pictures.pixels_of(data, path.name)
        except BookgenError as error:
            raise self._error(line, error.message) from error
        digest = hashlib.sha256(data).hexdigest()
        return Illustration(path.name, line, digest, data, pixels, attributes.get("title", ""))

    def _sized(self, picture: Illustration, width: str) -> Illustration:
        if share := re.fullmatch(r"(100|[1-9][0-9]?) ?%", width):
            return replace(picture, share=int(share[1]) / 100)
        try:
            return replace(picture, width=self.length(width))
        except ValueError:
            raise self._error(picture.line, say("own.picture_width", text=width)) from None


def _passages(pieces: list[Snippet | Illustration], level: int) -> Iterator[Element]:
    """A picture stands on a line of its own, and so parts the words around it."""
    for is_text, run in groupby(pieces, lambda piece: isinstance(piece, Snippet)):
        if not is_text:
            yield from (piece for piece in run if isinstance(piece, Illustration))
        elif (passage := Passage(tuple(s for s in run if isinstance(s, Snippet)), level)).text.strip(" \n"):
            yield passage


def _after_link(words: str, address: str) -> str:
    """Paper cannot be clicked, so the address follows the words, unless they say it already."""
    address = address.removeprefix("mailto:")
    said, meant = (re.sub(r"^https?://|/$", "", each) for each in (words.strip(), address))
    if said == meant or address[:1] in ("", "#"):
        return ""
    return f" ({address})" if said else address


def _indented(line: str) -> str:
    return "\xa0" * (len(line) - len(line.lstrip(" "))) + line.lstrip(" ")
