"""Which files an issue has."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from bookgen.config.daily import DailyConfig
from bookgen.exchange.ipuz import ipuz_carries
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.patterns import fill
from bookgen.model.record import Record
from bookgen.model.symbols import check_symbols
from bookgen.products.daily.issues import Issue
from bookgen.store.manifest import FILE_NAME

PROOF, INDEX, PREVIEW = "proof.pdf", "index.csv", "preview.png"
WEB_INDEX = "index.html"
#: What a file holds, where that is none of the config's `BLOCKS`.
IPUZ, WEB = "ipuz", "web"


class File(NamedTuple):
    name: str
    #: One of `BLOCKS`, IPUZ or WEB. The block "each" gives "puzzle-1", "answer-1" and so on.
    holds: str
    #: For an ipuz file, its puzzle.
    record: Record | None = None

    @property
    def pdf(self) -> str:
        """What a block's file is called as a PDF."""
        return f"{self.name.rpartition('.')[0]}.pdf"


def is_block(holds: str) -> bool:
    return holds not in (IPUZ, WEB)


def shows_own(holds: str) -> bool:
    return not holds.startswith(("previous", "answer"))


def shows_carried(holds: str) -> bool:
    return holds.startswith(("combined", "previous", "answer"))


def grids_in(issue: Issue, holds: str) -> tuple[tuple[Record, ...], tuple[Record, ...]]:
    """A block's puzzles, and the puzzles that it has the solutions of."""
    name, _, place = holds.partition("-")
    puzzles = issue.records if name in ("combined", "puzzle") else ()
    solved = issue.records if name == "solution" else issue.solved if shows_carried(name) else ()
    chosen = slice(int(place) - 1, int(place)) if place else slice(None)
    return puzzles[chosen], solved[chosen]


def _blocks(config: DailyConfig, issue: Issue) -> Iterator[str]:
    for name in config.blocks:
        if name == "each":
            yield from (f"puzzle-{place}" for place in range(1, len(issue.records) + 1))
            yield from (f"answer-{place}" for place in range(1, len(issue.solved) + 1))
        elif any(grids_in(issue, name)) and not (name == "solution" and issue.terms.prize):
            yield name


def _stem(config: DailyConfig, issue: Issue) -> str:
    return fill(config.file_name, issue.date, issue.records[0].number)


def web_page_name(config: DailyConfig, issue: Issue) -> str:
    return f"{_stem(config, issue)}.html"


def has_ipuz(record: Record) -> bool:
    """Its digits would not be the printed puzzle's symbols, and the web must not differ from the paper."""
    plain = check_symbols(record.symbols, record.puzzle.size, relabels=True) == "digits"
    return plain and ipuz_carries(record.puzzle)


def files_of(config: DailyConfig, issue: Issue) -> list[File]:
    stem = _stem(config, issue)
    files = [
        File(f"{stem}.{extension}" if block == "combined" else f"{stem}-{block}.{extension}", block)
        for block in _blocks(config, issue)
        for extension in config.formats
        if extension != IPUZ
    ]
    for place, record in enumerate(issue.records if IPUZ in config.formats else (), 1):
        if has_ipuz(record):
            files.append(File(f"{stem}-{place}.ipuz" if issue.records[1:] else f"{stem}.ipuz", IPUZ, record))
    return [*files, File(web_page_name(config, issue), WEB)] if config.web and issue.playable else files


def check_names(names: Mapping[date, Iterable[str]]) -> None:
    """No two files may share a name, even on a system that ignores the case of letters."""
    owners: dict[str, object] = dict.fromkeys(
        (FILE_NAME, PROOF, INDEX, PREVIEW, WEB_INDEX), say("daily.the_run")
    )
    for day in sorted(names):
        for name in names[day]:
            if name.casefold() in owners:
                raise SettingError(
                    "file_name", say("daily.name_clash", name=name, owner=owners[name.casefold()], day=day)
                )
            owners[name.casefold()] = day
