"""Each promise is printed where the manifest has it, and is true of every puzzle under it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from bookgen.host.stored import checked
from bookgen.locales import Words
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.level import Level
from bookgen.model.pictures import words_for
from bookgen.model.request import Request
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.promise import Promise
from bookgen.verify.book.contents import Bodies
from bookgen.verify.book.settings import ListedBook
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.records import keeps, report_broken
from bookgen.verify.wording import joined, squash


@dataclass(frozen=True)
class _ListedPromise:
    kind: str
    size: int
    level: str
    key: str
    #: None on the page of levels.
    section: int | None = None

    def read(self) -> Promise:
        kind = kind_named(self.kind)
        for promise in kind.promises(self.size, Level(self.level)):
            if promise.key == self.key:
                return promise
        raise BookgenError(say("promises.unknown", key=self.key, level=self.level))

    def covers(self, listed: ListedPuzzle) -> bool:
        if self.section is not None:
            return listed.record.section == self.section
        return (listed.puzzle.kind, listed.puzzle.size, listed.puzzle.level) == (
            self.kind,
            self.size,
            self.level,
        )


def check_promises(folder: FinishedFolder, book: ListedBook, bodies: Bodies) -> None:
    """Whatever the manifest leaves out is still looked for on the pages."""
    report, is_listed = folder.report, "promises" in folder.settings
    with folder.trusting():
        entries = [checked(_ListedPromise, each) for each in folder.settings.get("promises", ())]
        promises = {entry: entry.read() for entry in entries}
    puzzles = [listed for listed in folder.puzzles if not listed.record.appendix]
    pages = {number: joined(texts) for number, texts in bodies.items()}
    worded = {entry: each.worded(_words(book.words, entry, puzzles)) for entry, each in promises.items()}
    for entry, promise in promises.items():
        under, text = [listed for listed in puzzles if entry.covers(listed)], worded[entry]
        first = (under or puzzles)[0] if entry.section is not None else puzzles[0]
        if not _is_printed(text, pages, first, within=None if entry.section is None else book.opener_pages):
            report.fault(first.place, say("promises.missing", promise=text))
        for listed in under:
            if not keeps(listed, promise):
                report.fault(listed.place, say("promises.broken", promise=text))
    if is_listed:
        _check_nothing_left_out(folder, book, puzzles, entries, pages)
    unlisted = "".join(pages.values())
    texts = Counter(map(squash, worded.values()))
    for text in sorted(texts, key=len, reverse=True):  # one may be a part of another
        unlisted = unlisted.replace(text, "", texts[text])
    for listed in puzzles:
        if listed.puzzle.level not in listed.kind.levels(listed.puzzle.size):
            continue  # its grade is at fault
        usual = listed.kind.promise(listed.puzzle.size, listed.puzzle.level)
        text = usual.worded(words_for(Words(book.language, readers=book.readers), [listed.record.symbols]))
        if squash(text) in unlisted and not keeps(listed, usual):
            report_broken(folder, listed.place, text)


def _words(words: Words, entry: _ListedPromise, puzzles: Sequence[ListedPuzzle]) -> Words:
    """A promise speaks of pictures if its section, or else the whole book, has nothing else."""
    records = (listed.record for listed in puzzles)
    return words_for(words, (each.symbols for each in records if entry.section in (None, each.section)))


def _check_nothing_left_out(
    folder: FinishedFolder,
    book: ListedBook,
    puzzles: Sequence[ListedPuzzle],
    entries: Sequence[_ListedPromise],
    pages: Mapping[int, str],
) -> None:
    """Every level is described, and a section's conditions are printed as its puzzles were asked for."""
    described = [entry for entry in entries if entry.section is None]
    for _, (first, *_) in groupby(puzzles, lambda each: (each.record.section, each.puzzle.level)):
        is_disputed = (
            first.graded is None or first.graded.level != first.puzzle.level
        )  # and is reported as that
        if book.has("levels") and not is_disputed and not any(entry.covers(first) for entry in described):
            folder.report.fault(first.place, say("promises.undescribed"))
    for _, (first, *_) in groupby(puzzles, lambda each: each.record.section):
        if book.has("openers") and not first.record.origin.source:
            for text in _conditions(first, book.words):
                if not _is_printed(text, pages, first, within=book.opener_pages):
                    folder.report.fault(first.place, say("promises.missing", promise=text))


def _conditions(listed: ListedPuzzle, words: Words) -> list[str]:
    request, values = listed.record.origin.request, {}
    if request.needs and f"technique.{request.needs}.name" in words:
        values["needs"] = words(f"technique.{request.needs}.name")
    if request.rating:
        values["rating"] = "–".join(words.decimal(end, ".1f") for end in sorted(set(request.rating)))
    if request.givens:
        values["givens"] = "–".join(map(str, sorted(set(request.givens))))
    if request.minutes and request.kind == Request().kind and request.size in (None, 9):
        values["minutes"] = "–".join(words.decimal(end, "g") for end in sorted(set(request.minutes)))
    return [words(f"book.promise.{key}", value=value) for key, value in values.items()]


def _is_printed(text: str, pages: Mapping[int, str], first: ListedPuzzle, *, within: int | None) -> bool:
    """Whether it stands so many pages before this puzzle, on one page or running over to the next."""
    last, wanted = first.page("puzzle") or 0, squash(text)
    near = [page for n, page in pages.items() if n <= last and (within is None or last - n <= within)]
    if any(wanted in page for page in near):
        return True
    # Only a page's last words can run over, though a running foot may follow them.
    cuts = range(1, len(wanted))
    return any(
        wanted[:cut] in one[-2 * len(wanted) :] and wanted[cut:] in other[: 2 * len(wanted)]
        for one, other in pairwise(near)
        for cut in cuts
    )
