"""Counts of puzzles that the user's own words claim, such as "300 Puzzles", held against the book."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bookgen.locales import fold
from bookgen.model.diagnostics import Diagnostic, warning
from bookgen.model.level import Level
from bookgen.products.book.outline import Outline

# These read text that has been folded. Titles mix languages, so English and Spanish are always both read.
_NOUN = (
    r"puzz?les|sudokus?|grids|games|challenges|(?:brain ?)?teasers|squares|killers"
    r"|pasatiempos|rompecabezas|juegos|retos|desafios|acertijos|cuadrados|cuadriculas"
)
#: After a number these show that it counts something else.
_OTHER = (
    r"x|by|of|for|with|in|on|levels?|kinds?|types?|sizes?|variants?|variations?|stars?|pt|point|pages?|books?"
    r"|minutes?|min|days?|weeks?|months?|years?|ways?|tips?|techniques?|steps?|difficult(?:y|ies)|sections?"
    r"|de|del|por|para|con|en|nivel(?:es)?|tipos?|tamanos?|variantes?|paginas?|minutos?|dias?|semanas?|anos?"
)
_CLAIM = re.compile(
    r"(?:\b(?P<over>over|more than|mas de) |\b(?P<least>at least|al menos) "
    r"|\b(?P<about>about|around|nearly|almost|casi|unos|cerca de) )?"
    r"(?<![\w#])(?<!\d[.,–/×-])(?P<number>\d{1,3}(?:[., ]\d{3})+|\d{1,7})(?P<plus> ?\+|[ -]plus)?"
    rf"(?P<between>(?:,? (?!(?:{_OTHER})\b)(?:[a-z&][a-z'’-]*|\d+[x×]\d+)){{0,5}}?) (?:{_NOUN})\b"
    r"(?!(?: \w+)? (?:per|a|each|every|to a|on each|por|al|cada|en cada) (?:page|day|week|pagina|dia|semana))"
    r"(?! (?:variants|variations|types|kinds|sizes|levels|techniques|tips|books)\b)"
)
#: What stands before a number that is a volume, an age, a size or the end of a range.
_LABELLED = re.compile(
    r"\b(?:vol|volumen?|tomo|no|n\.?o|num|number|numero|issue|ages?|aged|edad(?:es)?|level|nivel|grades?|grado"
    r"|\d+ ?(?:to|a|al|x|×|by|por))\.? ?$"
)
#: After these a small number is a volume or an age, and a large one a count: "Sudoku Book 300 Puzzles".
_LABELLED_IF_SMALL = re.compile(
    r"\b(?:book|libro|part|parte|series|serie|year|edition|kids|children|ninos|\d+ ?[–-]) $"
)
_GROWN_UPS = re.compile(r"\b(?:adults|seniors|adultos|mayores) $")
_SMALL, _OLDEST = 20, 90
_LEVELS = {
    Level.EASY: r"easy|facil(?:es)?",
    Level.MEDIUM: r"medium|medios?",
    Level.HARD: r"hard|dificil(?:es)?",
    Level.EXPERT: r"expert(?:os?)?",
    Level.DIABOLICAL: r"diabolic(?:al|os?)",
}
#: How far a count may be from one that is said to be about so many.
_ROUGHLY = 0.2


@dataclass(frozen=True)
class CountClaim:
    text: str
    least: float
    most: float
    #: The one level that it counts, if it names one.
    level: Level | None


def count_claims(text: str) -> Iterator[CountClaim]:
    for line in text.splitlines():
        written = " ".join(line.split())
        folded = fold(written)
        for match in _CLAIM.finditer(folded):
            number = int(re.sub(r"\D", "", match["number"]))
            if not _is_something_else(match, number):
                # Folding changes the length only of rare letters, such as ß.
                quoted = written[match.start() : match.end()] if len(folded) == len(written) else match[0]
                yield CountClaim(quoted, *_bounds(match, number), _level(match))


def _is_something_else(match: re.Match[str], number: int) -> bool:
    before = match.string[: match.start()][-30:]
    is_year = match["number"].isdecimal() and 1900 < number < 2100 and number != 2000 and not match["plus"]
    is_age = (match["plus"] or match["over"]) and number <= _OLDEST and _GROWN_UPS.search(before)
    is_small_label = number <= _SMALL and _LABELLED_IF_SMALL.search(before)
    return bool(is_year or is_age or is_small_label or _LABELLED.search(before))


def _bounds(match: re.Match[str], number: int) -> tuple[float, float]:
    if match["over"]:
        return number + 1, float("inf")
    if match["plus"] or match["least"]:
        return number, float("inf")
    if match["about"]:
        return number * (1 - _ROUGHLY), number * (1 + _ROUGHLY)
    return number, number


def _level(match: re.Match[str]) -> Level | None:
    """English names it before the noun and Spanish after. "Easy to hard" names no one level."""
    after = match.string[match.end() :].split()[:3]
    near = " ".join([match["between"], *after[:1]])
    named = [level for level, name in _LEVELS.items() if re.search(rf"\b(?:{name})\b", near)]
    runs_on = re.search(r"\b(?:to|and|y|a)\b|[,&]", " ".join([match["between"], *after[:2]]))
    return named[0] if len(named) == 1 and not runs_on else None


def is_number(text: str) -> bool:
    """Alone on a cover, it is taken for the count."""
    return bool(re.fullmatch(r"\d[\d., ]*\+?", text))


def count_warnings(book: Outline) -> Iterator[Diagnostic]:
    config = book.config
    texts = {"title": config.title, "subtitle": config.subtitle}
    if cover := config.cover:
        headline, badge = (each if isinstance(each, str) else "" for each in (cover.headline, cover.badge))
        headline += " puzzles" if is_number(headline) else ""
        texts |= {"cover.blurb": cover.blurb, "cover.headline": headline, "cover.badge": badge}
    counts = _true_counts(book)
    # Until the puzzles of a section without a level are made, any level's count may turn out to be true.
    unsettled = any(section.level is None and not section.puzzles[0].made for section in book.sections)
    for setting, text in texts.items():
        for claim in count_claims(text or ""):
            if unsettled and claim.least <= len(book.puzzles):
                continue
            if any(claim.least <= count <= claim.most for count in counts[claim.level]):
                continue
            if claim.level:
                count = max(counts[claim.level], default=0)
                yield warning(
                    "promises.level_count",
                    setting,
                    setting=setting,
                    claim=claim.text,
                    count=count,
                    level=claim.level,
                )
            else:
                yield warning(
                    "promises.count", setting, setting=setting, claim=claim.text, count=len(book.puzzles)
                )


def _true_counts(book: Outline) -> dict[Level | None, set[int]]:
    """By level, how many puzzles the book, a section, a kind or a board has. Under None, all of those."""
    tally: Counter[tuple[Level | None, object]] = Counter()
    for section in book.sections:
        for puzzle in (each.puzzle for each in section.puzzles):
            groups = ("book", section.anchor, puzzle.kind, puzzle.size, (puzzle.kind, puzzle.size))
            tally.update((level, group) for level in (None, puzzle.level) for group in groups)
    counts: dict[Level | None, set[int]] = {level: set() for level in Level}
    counts[None] = {len(book.squares), len(book.puzzles) + len(book.squares)}
    for (level, _), count in tally.items():
        counts[level].add(count)
        counts[None].add(count)
    return counts
