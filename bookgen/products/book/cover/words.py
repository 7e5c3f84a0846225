"""What a cover says. Whatever bookgen adds is true of the book, and does not repeat the user's own words."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bookgen.config.cover import Cover
from bookgen.figures import board_name, is_standard
from bookgen.locales import fold
from bookgen.model.covers import CoverStyle
from bookgen.products.book.counts import count_claims, is_number
from bookgen.products.book.cover.design import CoverWords
from bookgen.products.book.outline import Outline

#: How a title may say these in its own way, once it is folded.
_ANSWERS = r"\b(?:answers?|solutions?|solucion(?:es)?|respuestas?)\b"
_LARGE_PRINT = r"\b(?:(?:large|big|giant)[ -](?:print|type)|letra (?:extra )?grande)\b"
_MOST_PROMISES = 2


def cover_words(book: Outline, cover: Cover, look: CoverStyle) -> CoverWords:
    config = book.config
    headline, counted = _headline(book, cover, look)
    said = CoverWords(
        title=config.title,
        subtitle=config.subtitle or "",
        author=config.author or "",
        publisher=config.publisher or "",
        headline=headline,
        counted=counted,
        volume=book.volume,
        volume_number=str(config.volume or ""),
        blurb=tuple(book.blurb),
        features=tuple(_features(book)),
    )
    return replace(said, badge=_badge(book, cover, said))


def _headline(book: Outline, cover: Cover, look: CoverStyle) -> tuple[str, str]:
    """And what it counts."""
    config, count = book.config, len(book.puzzles)
    counted = book.words.plural("cover.counted", count)
    if isinstance(cover.headline, str):
        claims = count_claims(f"{cover.headline} puzzles") if is_number(cover.headline) else ()
        return cover.headline, counted if any(each.least <= count <= each.most for each in claims) else ""
    if not cover.headline:
        return "", ""
    if look == "banner" and config.large_print and not re.search(_LARGE_PRINT, fold(config.title)):
        return book.words("book.large_print"), ""
    return ("", "") if _has_count(config.title, count) else (str(count), counted)


def _has_count(text: str, count: int) -> bool:
    """A volume's number is no count."""
    numbers = (re.sub(r"\D", "", number) for number in re.findall(r"\d[\d.,]*", text))
    return any(each.least <= count <= each.most for each in count_claims(text)) or (
        count > 20 and str(count) in numbers
    )


def _badge(book: Outline, cover: Cover, said: CoverWords) -> tuple[str, ...]:
    if not isinstance(cover.badge, bool):
        return (cover.badge,)
    if not cover.badge:
        return ()
    words, count = book.words, len(book.puzzles)
    if any(key.startswith("book.tagline") for key in words.labels):
        return (book.tagline, *([words("book.large_print")] if book.config.large_print else []))
    front = f"{said.title}\n{said.subtitle}\n{said.headline} {said.counted}"
    levels = {fold(words(f"level.{each.puzzle.level}")) for each in book.puzzles}
    kinds = len({kind for kind, _ in book.boards})
    promises = {
        words("book.large_print"): book.config.large_print and not re.search(_LARGE_PRINT, fold(front)),
        f"{count} {words.plural('cover.counted', count)}": cover.headline and not _has_count(front, count),
        words("cover.kinds", count=kinds): kinds > 1,
        book.level_span: sum(level in fold(front) for level in levels) < min(2, len(levels)),
        words("cover.with_answers"): book.has("answers") and not re.search(_ANSWERS, fold(front)),
    }
    new = [text for text, is_wanted in promises.items() if is_wanted and fold(text) not in fold(front)]
    return tuple(new[:_MOST_PROMISES])


def _features(book: Outline) -> Iterator[str]:
    words = book.words
    yield book.tagline
    if len(book.boards) > 1 or not is_standard(*book.boards[0]):
        yield ", ".join(board_name(*board, words) for board in book.boards)
    if book.config.large_print:
        yield words("book.large_print")
    if book.config.hints:
        yield words("cover.with_hints")
    if book.has("answers"):
        yield words("cover.answers")
