"""The lessons as pages: one copy of each worksheet for the photocopier, their answers, and the slides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bookgen.model.diagnostics import Diagnostic, warning
from bookgen.pages.layout.blocks import Heading
from bookgen.pages.layout.flow import Block, Column, Frame, paginate, rows_of
from bookgen.pages.layout.page import Pages
from bookgen.products.handout.lessons.copies import Copy
from bookgen.products.handout.lessons.magic import magic_lesson
from bookgen.products.handout.lessons.parts import zoomed
from bookgen.products.handout.lessons.sudoku import SudokuLesson
from bookgen.products.handout.paper import Head, Paper
from bookgen.products.handout.sheet_puzzles import SheetPuzzle
from bookgen.products.handout.slides import Deck, lesson_slides, rules_slides


@dataclass(frozen=True)
class ClassLesson:
    #: That of its file.
    role: str
    title: str
    #: Over its answers in the key.
    answers: str
    blocks: Callable[[Copy, Frame], list[Block]]
    #: Its diagrams shrink by one of these, where that saves a page.
    zooms: Sequence[float] = (1,)

    def columns(self, copy: Copy, frame: Frame) -> list[Column]:
        heading = [Heading(self.answers, depth=1)] if copy is Copy.KEY else []
        blocks = [*heading, *self.blocks(copy, frame)]
        return min((paginate(rows_of(zoomed(blocks, z), frame), frame.height) for z in self.zooms), key=len)


def lessons_of(paper: Paper) -> list[ClassLesson]:
    words, group, found = paper.config.words, paper.group, []
    if course := group.lesson:
        zooms = (1, 0.9, 0.8) if course.age else (1,)
        titles = words("magic.title"), words("handout.lesson_answers")
        found.append(
            ClassLesson("worksheet", *titles, lambda copy, _: magic_lesson(words, course, copy), zooms)
        )

    def sudoku(copy: Copy, frame: Frame) -> list[Block]:
        return SudokuLesson(words, frame, group.series, copy).blocks()

    if group.sudoku_lesson:
        titles = words("lesson.sudoku.title"), words("lesson.sudoku.answers")
        found.append(ClassLesson("sudoku_lesson", *titles, sudoku))
    return found


def lesson_files(
    paper: Paper, sheets: Sequence[Sequence[SheetPuzzle]]
) -> tuple[dict[str, Pages], list[Diagnostic]]:
    """By their roles, and what they have no room for."""
    files = {lesson.role: _worksheet(paper, lesson) for lesson in lessons_of(paper)}
    if not paper.config.slides:
        return files, []
    deck = _slides(paper, sheets)
    titles = list(dict.fromkeys(slide.title for slide in deck.bare))
    said = [warning("lessons.bare_slides", about="slides", titles=titles)] if titles else []
    return files | {"slides": deck.pages()}, said


def _worksheet(paper: Paper, lesson: ClassLesson) -> Pages:
    head = Head(paper, paper.scale("worksheet"), lesson.title, name="")
    return head.pages(lesson.columns(Copy.PUPIL, head.frame(paper.area)))


def _slides(paper: Paper, sheets: Sequence[Sequence[SheetPuzzle]]) -> Deck:
    boards = dict.fromkeys(
        (p.request.kind, p.request.size or 0, p.symbols) for sheet in sheets for p in sheet
    )
    parts = []
    # A diagram has about as much room as a square of the slide's height.
    frame = Frame(380, 380, paper.scale("worksheet"))
    for lesson in lessons_of(paper):
        slides = lesson_slides(
            lesson.title, lesson.blocks(Copy.ASKED, frame), lesson.blocks(Copy.ANSWERED, frame)
        )
        parts.append((lesson.title, list(slides)))
    # These come last: a solved example would give a lesson's answer away.
    parts.append((paper.group.title, [slide for board in boards for slide in rules_slides(paper, *board)]))
    return Deck(paper, parts)
