"""The folder that is being verified: its manifest, its files, and the report on them."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import dist
from pathlib import Path
from typing import Any, TypeVar

from bookgen.host.files import is_output_name
from bookgen.host.stored import checked
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import thaw
from bookgen.model.record import Spot
from bookgen.store.editions import edition_of, editions_in
from bookgen.store.manifest import FILE_NAME, Manifest, damaged, read_manifest
from bookgen.verify.checking import Checking
from bookgen.verify.expected import ListedPage, page_faults
from bookgen.verify.geometry import Rect
from bookgen.verify.grids import grid_faults
from bookgen.verify.inserted import inserted_faults
from bookgen.verify.listed import COVER, ListedPuzzle, ListedSettings
from bookgen.verify.page import ReadPage
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.pixels import read_png
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.report import PrintPlace, Report, UnreadableError, some
from bookgen.verify.strays import strays

Item = TypeVar("Item")
Result = TypeVar("Result")

#: How far, in points, a grid may be from where the manifest has it.
_SAME_PLACE = 0.5
_PREVIEW = re.compile(r"preview(-.+)?\.png")
_ROLES = {"puzzle": say("verify.role.puzzle"), "answer": say("verify.role.answer")}


@dataclass(frozen=True)
class _ListedFiles:
    """Earlier releases recorded less. A page that is null is the user's own: its words are not known."""

    digests: Mapping[str, str] = field(default_factory=dict)
    printed: Mapping[str, Sequence[ListedPage | None]] = field(default_factory=dict)


class FinishedFolder:
    def __init__(self, path: Path, checking: Checking, whole: Manifest, edition: str = "") -> None:
        """Of a book in several editions, it is one: the first, unless another is named."""
        self.path, self.checking, self.report = path / edition, checking, Report()
        self._root, self._edition = path, edition
        self.manifest = edition_of(whole, edition) if editions_in(whole) else whole
        if edition and not is_output_name(edition):
            raise self.damaged(say("verify.manifest.file_name", name=edition))
        if not self.manifest.files:
            raise self.damaged(say("verify.manifest.no_files"))
        with self.trusting():
            self.settings = thaw(self.manifest.settings)
            records = checked(_ListedFiles, self.settings)
            self._digests, self.printed = records.digests, records.printed
            self.puzzles = [ListedPuzzle(record) for record in self.manifest.puzzles]
        self._spots: dict[str, dict[int, list[tuple[ListedPuzzle, Spot]]]] = defaultdict(dict)
        for listed in self.puzzles:
            for spot in listed.record.placements:
                self._spots[spot.file].setdefault(spot.page, []).append((listed, spot))
        self.count = say("verify.count.puzzles", count=len(self.puzzles))
        self._listed = dict.fromkeys((*self.manifest.files, *self._spots))
        self._tried: set[str] = set()
        #: For each file that was read, whether it has its digest; None if it was given none.
        self._as_built: dict[str, bool | None] = {}
        self._open_pdf: dict[str, ReadPdf] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker opens the folder for itself."""
        return _reopened, (self._root, self._edition)

    def each(
        self, check: Callable[["FinishedFolder", Item], Result], items: Sequence[Item]
    ) -> Iterator[Result]:
        """Checks that need not know of each other, and so may go to workers. Wherever one is made, it
        starts with an empty report, and what it has found is added here in its turn."""
        for result, report, tried, as_built in self.checking.each(partial(self._apart, check), items):
            self.report.extend(report)
            self._tried |= tried
            self._as_built |= as_built
            yield result

    def _apart(
        self, check: Callable[["FinishedFolder", Item], Result], item: Item
    ) -> tuple[Result, Report, set[str], dict[str, bool | None]]:
        kept = self.checking, self.report, self._tried, self._as_built
        self.checking, self.report, self._tried, self._as_built = Checking(), Report(), set(), {}
        try:
            return check(self, item), self.report, self._tried, self._as_built
        finally:
            self.checking, self.report, self._tried, self._as_built = kept

    def damaged(self, cause: Message) -> BookgenError:
        return damaged(self._root / FILE_NAME, cause)

    @contextmanager
    def trusting(self) -> Iterator[None]:
        """Around whatever takes values from the manifest: one that makes no sense is damage."""
        try:
            yield
        except (BookgenError, ValueError, LookupError, TypeError, OverflowError) as error:
            raise self.damaged(say("verify.manifest.quoted", cause=error)) from error

    @contextmanager
    def reading(self, name: str, page: int | None = None) -> Iterator[None]:
        """Around the checks of one file or page, which end with a fault if it cannot be read."""
        try:
            yield
        except UnreadableError as error:
            self.report.fault(PrintPlace(name, page=page), error.args[0], "unreadable")

    def read(self, name: str) -> bytes:
        self._tried.add(name)
        if not is_output_name(name):
            raise self.damaged(say("verify.manifest.file_name", name=name))
        if not (self.path / name).is_file():
            raise UnreadableError(say("verify.file.missing"))
        try:
            data = (self.path / name).read_bytes()
        except OSError as error:
            raise UnreadableError(say("verify.file.unreadable", cause=error.strerror)) from error

        self._as_built[name] = self.is_as_built(name, data) if name in self._digests else None
        return data

    def pdf(self, name: str) -> ReadPdf:
        """The last one stays open."""
        if name not in self._open_pdf:
            self._open_pdf = {name: ReadPdf(self.read(name))}
        return self._open_pdf[name]

    def is_as_built(self, name: str, data: bytes) -> bool:
        """Whether these are the bytes that a build wrote under that name."""
        return hashlib.sha256(data).hexdigest()[:12] == self._digests.get(name)

    def pass_over(self, name: str) -> None:
        """For a file whose absence has been told."""
        self._tried.add(name)

    def check_other_files(self) -> None:
        """Of a preview it is enough that it is whole. Any other file must have been read by now."""
        for name in [name for name in self._listed if name not in self._tried]:
            with self.reading(name):
                data = self.read(name)
                if not _PREVIEW.fullmatch(name.rpartition("/")[2]):
                    raise UnreadableError(say("verify.file.unknown"))
                read_png(data)
        for name in strays(self.path, self.manifest):
            if name not in self._as_built:
                self.report.fault(PrintPlace(name), say("verify.file.stray"))
        for name, is_same in self._as_built.items():
            if is_same is False:
                self.report.fault(PrintPlace(name), say("verify.file.changed"))
        if unknown := [name for name, is_same in self._as_built.items() if is_same is None]:
            self.report.warn(PrintPlace(FILE_NAME), say("verify.file.no_digest", names=some(unknown)))

    def pages(self, name: str, count: int | None) -> Iterator[tuple[PrintPlace, ReadPage]]:
        """For a short PDF: each page that can be read. There should be `count` of them."""
        return self.check_pages(name, count, _whole_page)

    def check_pages(
        self, name: str, count: int | None, check: Callable[["FinishedFolder", PrintPlace, ReadPage], Result]
    ) -> Iterator[tuple[PrintPlace, Result]]:
        """What `check` makes of each page that can be read, perhaps in a worker."""
        pdf = self.pdf(name)
        self.report.add(PrintPlace(name), pdf.flaws)
        if name in self.printed and count in (None, pdf.count):
            count = len(self.printed[name])
        if count not in (None, pdf.count):
            self.report.fault(PrintPlace(name), say("verify.file.pages", pages=pdf.count, built=count))
        for number, spots in self._spots[name].items():
            for listed, spot in spots if not 1 <= number <= pdf.count else ():
                self.report.fault(listed.at(name, number), say("verify.spot.no_page", role=_ROLES[spot.role]))
        faults = len(self.report.faults)
        for checked_page in self.each(partial(_check_page, name, check), range(1, pdf.count + 1)):
            if checked_page:
                place, result, word_faults = checked_page
                yield place, result
                if len(self.report.faults) == faults:  # or it would be told twice
                    self.report.add(place, word_faults)
            faults = len(self.report.faults)

    def grid_boxes(self, name: str, number: int) -> list[Rect]:
        """Where the manifest places grids on a page."""
        boxes = (spot.box for _, spot in self._spots[name].get(number, ()))
        return [Rect(x, y, x + width, y + height) for x, y, width, height in boxes]

    def word_faults(self, pdf: str, page: ReadPage, grids: Sequence[Rect]) -> Iterator[Message]:
        """Against what the build recorded for that page of the PDF, if anything."""
        listed = next(iter(self.printed.get(pdf, ())[page.number - 1 : page.number]), None)
        yield from inserted_faults(page.inserted, listed.inserted if listed else ())
        if listed:
            yield from page_faults(page, listed, grids, is_cover=pdf == COVER)

    def check_grids(self, place: PrintPlace, page: ReadPage, settings: ListedSettings) -> list[PrintedGrid]:
        """Reads the grids that the manifest places on a page, which may then have no others."""
        spots, printed = self._spots[place.file].get(page.number, []), []
        for (listed, spot), wanted in zip(spots, self.grid_boxes(place.file, page.number), strict=True):
            at = listed.at(place.file, place.page)
            near = (box for box in page.grids if dist(box, wanted) < _SAME_PLACE)
            if box := next(near, None):
                printed.append(PrintedGrid(listed, spot.role, settings, at, page, box))
                self.report.add(at, grid_faults(printed[-1]))
            else:
                self.report.fault(at, say("verify.spot.moved", role=_ROLES[spot.role]))
        if spots and len(printed) == len(spots) and len(page.grids) > len({grid.box for grid in printed}):
            self.report.fault(place, say("verify.spot.unlisted"))
        return printed

    def require(self, puzzles: Sequence[ListedPuzzle], name: str, role: str) -> None:
        for listed in puzzles:
            if not any(spot.file == name and spot.role == role for spot in listed.record.placements):
                self.report.fault(listed.at(name), say("verify.spot.none", role=_ROLES[role]))


@lru_cache(maxsize=1)
def _reopened(path: Path, edition: str) -> FinishedFolder:
    """Only a worker calls this, and it ends with the verifying, so a path will do for a key."""
    return FinishedFolder(path, Checking(), read_manifest(path / FILE_NAME), edition)


def _check_page(
    name: str,
    check: Callable[[FinishedFolder, PrintPlace, ReadPage], Result],
    folder: FinishedFolder,
    number: int,
) -> tuple[PrintPlace, Result, list[Message]] | None:
    place, page = PrintPlace(name, page=number), None
    with folder.reading(name, number):
        page = folder.pdf(name).page(number)
    if page is None:
        return None
    result = check(folder, place, page)
    return place, result, list(folder.word_faults(name, page, folder.grid_boxes(name, number)))


def _whole_page(folder: FinishedFolder, place: PrintPlace, page: ReadPage) -> ReadPage:
    return page
