"""The folder that is being verified: its manifest, its files, and the report on them."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import dist
from pathlib import Path

from bookgen.host.files import is_output_name
from bookgen.host.stored import checked
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import thaw
from bookgen.model.progress import Progress, steps, unwatched
from bookgen.model.record import Spot
from bookgen.store.editions import edition_of, editions_in
from bookgen.store.manifest import FILE_NAME, Manifest, damaged
from bookgen.verify.expected import ListedPage, page_faults
from bookgen.verify.geometry import Rect
from bookgen.verify.grids import grid_faults
from bookgen.verify.inserted import inserted_faults
from bookgen.verify.listed import ListedPuzzle, ListedSettings
from bookgen.verify.page import ReadPage
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.pixels import read_png
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.report import PrintPlace, Report, UnreadableError, some
from bookgen.verify.strays import strays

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
    def __init__(self, path: Path, progress: Progress, whole: Manifest, edition: str = "") -> None:
        """Of a book in several editions, it is one: the first, unless another is named."""
        self.path, self.progress, self.report = path / edition, progress, Report()
        self._manifest_path = path / FILE_NAME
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
        self._unread = dict.fromkeys((*self.manifest.files, *self._spots))
        #: For each file that was read, whether it has its digest; None if it was given none.
        self._as_built: dict[str, bool | None] = {}
        #: Of the PDF that was read last, by its name.
        self.last_page: dict[str, ReadPage] = {}

    def damaged(self, cause: Message) -> BookgenError:
        return damaged(self._manifest_path, cause)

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
        self._unread.pop(name, None)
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

    def is_as_built(self, name: str, data: bytes) -> bool:
        """Whether these are the bytes that a build wrote under that name."""
        return hashlib.sha256(data).hexdigest()[:12] == self._digests.get(name)

    def pass_over(self, name: str) -> None:
        """For a file whose absence has been told."""
        self._unread.pop(name, None)

    def check_other_files(self) -> None:
        """Of a preview it is enough that it is whole. Any other file must have been read by now."""
        for name in list(self._unread):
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

    def pages(self, name: str, pdf: ReadPdf, count: int | None) -> Iterator[tuple[PrintPlace, ReadPage]]:
        """Each page that can be read. There should be `count` of them."""
        self.report.add(PrintPlace(name), pdf.flaws)
        if name in self.printed and count in (None, pdf.count):
            count = len(self.printed[name])
        if count not in (None, pdf.count):
            self.report.fault(PrintPlace(name), say("verify.file.pages", pages=pdf.count, built=count))
        for number, spots in self._spots[name].items():
            for listed, spot in spots if not 1 <= number <= pdf.count else ():
                self.report.fault(listed.at(name, number), say("verify.spot.no_page", role=_ROLES[spot.role]))
        # A file of one page is itself a step of something longer.
        for number in steps(range(1, pdf.count + 1), "verify", self.progress if pdf.count > 1 else unwatched):
            page = None
            with self.reading(name, number):
                page = pdf.page(number)
            if page:
                self.last_page, place, faults = (
                    {name: page},
                    PrintPlace(name, page=number),
                    len(self.report.faults),
                )
                yield place, page
                if len(self.report.faults) == faults:  # or it would be told twice
                    boxes = (spot.box for _, spot in self._spots[name].get(number, ()))
                    self.check_words(place, page, name, [Rect(x, y, x + w, y + h) for x, y, w, h in boxes])

    def check_words(self, place: PrintPlace, page: ReadPage, pdf: str, grids: Sequence[Rect]) -> None:
        """Against what the build recorded for that page of the PDF, if anything."""
        listed = next(iter(self.printed.get(pdf, ())[page.number - 1 :]), None)
        self.report.add(place, inserted_faults(page.inserted, listed.inserted if listed else ()))
        if listed:
            self.report.add(place, page_faults(page, listed, grids))

    def check_grids(self, place: PrintPlace, page: ReadPage, settings: ListedSettings) -> list[PrintedGrid]:
        """Reads the grids that the manifest places on a page, which may then have no others."""
        spots, printed = self._spots[place.file].get(page.number, []), []
        for listed, spot in spots:
            at, (x, y, width, height) = listed.at(place.file, place.page), spot.box
            near = (box for box in page.grids if dist(box, (x, y, x + width, y + height)) < _SAME_PLACE)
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
