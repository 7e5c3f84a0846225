"""The folder that is being verified: its manifest, its files, and the report on them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import isfinite
from pathlib import Path
from typing import NamedTuple

from bookgen.host.files import is_plain_name
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import thaw
from bookgen.model.record import Record, Spot
from bookgen.store.manifest import FILE_NAME, damaged, read_manifest
from bookgen.verify.cells import find_grids
from bookgen.verify.grids import grid_faults
from bookgen.verify.page import Page, UnreadableError
from bookgen.verify.pdf import Pdf
from bookgen.verify.report import Report, Where
from bookgen.verify.settings import ListedSettings
from bookgen.verify.subject import Subject
from bookgen.verify.surround import Surround

#: How far, in points, a grid may be from where the manifest has it.
_SAME_PLACE = 0.5


class Printed(NamedTuple):
    """A grid that was found where the manifest has it."""

    subject: Subject
    role: str
    surround: Surround
    place: Where


class Folder:
    def __init__(self, path: Path) -> None:
        if not (path / FILE_NAME).is_file():
            raise BookgenError(f"{path}: there is no {FILE_NAME} here. Give the output folder of a build.")
        self.path, self.report = path, Report()
        self.manifest = read_manifest(path / FILE_NAME)
        self.settings = thaw(self.manifest.settings)
        with self.trusting():
            if not self.manifest.files:
                raise BookgenError("it lists no files")
            self.subjects = [_subject(record) for record in self.manifest.puzzles]
        self._spots: dict[str, dict[int, list[tuple[Subject, Spot]]]] = defaultdict(lambda: defaultdict(list))
        for subject in self.subjects:
            for spot in subject.record.placements:
                self._spots[spot.file][spot.page].append((subject, spot))
        self._unread = dict.fromkeys((*self.manifest.files, *self._spots))

    @contextmanager
    def trusting(self) -> Iterator[None]:
        """Around whatever takes values from the manifest: one that makes no sense is damage."""
        try:
            yield
        except (BookgenError, ValueError, LookupError, TypeError, OverflowError) as error:
            raise damaged(self.path / FILE_NAME, BookgenError(str(error))) from error

    @contextmanager
    def reading(self, name: str, page: int | None = None) -> Iterator[None]:
        """Around the checks of one file or page, which end with a fault if it cannot be read."""
        try:
            yield
        except UnreadableError as error:
            self.report.fault(Where(name, page), str(error), "unreadable")

    def read(self, name: str) -> bytes:
        self._unread.pop(name, None)
        if not is_plain_name(name):
            raise damaged(self.path / FILE_NAME, BookgenError(f'"{name:.60}" cannot be the name of a file'))
        if not (self.path / name).is_file():
            raise UnreadableError("is missing")
        try:
            return (self.path / name).read_bytes()
        except OSError as error:
            raise UnreadableError(f"cannot be read ({error.strerror})") from error

    def check_other_files(self) -> None:
        """Those that no check has opened must at least be there."""
        for name in list(self._unread):
            with self.reading(name):
                if not self.read(name):
                    raise UnreadableError("is empty")

    def pages(self, name: str, pdf: Pdf, count: int | None) -> Iterator[tuple[int, Page]]:
        """Each page that can be read, with its number. There should be `count` of them."""
        if count not in (None, pdf.count):
            self.report.fault(Where(name), f"has {pdf.count} pages, and was built with {count}")
        for number, spots in self._spots[name].items():
            for subject, spot in spots if not 1 <= number <= pdf.count else ():
                self.report.fault(Where(name, number, subject.name), f"the {spot.role}'s page is missing")
        for number in range(1, pdf.count + 1):
            page = None
            with self.reading(name, number):
                page = pdf.page(number)
            if page:
                yield number, page

    def check_grids(self, name: str, number: int, page: Page, look: ListedSettings) -> list[Printed]:
        """Reads the grids that the manifest places on a page, which may then have no others."""
        spots, printed = self._spots[name].get(number, []), []
        grids = find_grids(page) if spots else []
        for subject, spot in spots:
            place, (x, y, width, height) = Where(name, number, subject.name), spot.box
            edges = x, y, x + width, y + height
            box = next(
                (g for g in grids if all(abs(a - b) < _SAME_PLACE for a, b in zip(g, edges, strict=True))),
                None,
            )
            if box is None:
                self.report.fault(place, f"the {spot.role} is not at its place on the page")
                continue
            printed.append(Printed(subject, spot.role, Surround(page, box, grids), place))
            self.faults(place, grid_faults(subject, spot.role, printed[-1].surround, look))
        if len(printed) == len(spots) and len(grids) > len({each.surround.box for each in printed}):
            self.report.fault(Where(name, number), "has a grid that is not in puzzles.json")
        return printed

    def require(self, subjects: Sequence[Subject], name: str, role: str) -> None:
        for subject in subjects:
            if not any(spot.file == name and spot.role == role for spot in subject.record.placements):
                self.report.fault(Where(name, None, subject.name), f"the {role} is on no page")

    def faults(self, place: Where, causes: Iterator[str]) -> None:
        for cause in causes:
            self.report.fault(place, cause)


def _subject(record: Record) -> Subject:
    subject, puzzle = Subject(record), record.puzzle
    try:
        subject.kind.check(puzzle)
        if subject.board.houses and not all(1 <= digit <= puzzle.size for digit in puzzle.solution):
            raise BookgenError("its solution has a digit that the board lacks")
        if not {spot.role for spot in record.placements} <= {"puzzle", "answer"}:
            raise BookgenError("a placement is neither a puzzle nor an answer")
        if not all(isfinite(length) for spot in record.placements for length in spot.box):
            raise BookgenError("a placement is nowhere")
        _ = subject.symbols, subject.kind.answer_marks(puzzle)
    except (BookgenError, LookupError, TypeError, OverflowError) as error:
        raise BookgenError(f"in {subject.name}, {error}") from error
    return subject
