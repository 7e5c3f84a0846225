"""The tutorial: the four methods, then each further technique that the book's puzzles take."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bookgen.figures import is_standard, puzzle_figure, stand_in
from bookgen.locales import Words
from bookgen.model.level import BANDS
from bookgen.model.puzzle import Puzzle
from bookgen.model.request import Request
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.blocks import Heading, Illustrated, Paragraph, Space, diagram_fits
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Block, Frame
from bookgen.products.book.outline import Outline
from bookgen.products.teaching import step_diagram, without_pencil_marks
from bookgen.puzzles.grader.explain import explain, technique_name
from bookgen.puzzles.grader.ladder import TECHNIQUES
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.grader.teach import METHODS, Example, example_of, method_examples, position_before
from bookgen.puzzles.kinds import kind_named

#: The four methods cover these.
_TAUGHT = {*METHODS, "last-empty-cell"}
_RANKS = {technique.name: rank for rank, technique in enumerate(TECHNIQUES)}


@dataclass(frozen=True)
class Topic:
    technique: str
    #: A puzzle of the book that takes it, for a technique that has no stored example.
    puzzle: Puzzle | None = None
    number: int = 0


def topics(book: Outline, *, possible: bool = False) -> list[Topic]:
    """The techniques of the puzzles made so far; with `possible`, those that the rest may bring too."""
    found: dict[str, Topic] = {}
    # With no houses the four methods are left out, and so are their examples.
    stored, taught = (_RANKS.keys() - _TAUGHT, set()) if book.has_only_runs else (_RANKS.keys(), _TAUGHT)
    for section in book.sections if book.has("tutorial") else ():
        request, unmade = section.request, False
        for item in section.puzzles:
            unmade |= item.made is None
            for name in item.techniques:
                found.setdefault(name, Topic(name, None if name in stored else item.made, item.number))
        names = _within_reach(request) if request and unmade and possible else set()
        names |= {request.needs or ""} & _RANKS.keys() if request else set()
        found = {name: Topic(name) for name in names} | found
    return sorted((topic for name, topic in found.items() if name not in taught), key=_rank)


def _rank(topic: Topic) -> tuple[float, str, float]:
    """The standard techniques from the easiest up, then each kind's own likewise."""
    kind = topic.puzzle.kind if topic.puzzle else ""
    ladder = topic.puzzle and kind_named(kind).ladder(topic.puzzle)
    own = [known.rating for known in ladder.techniques if known.name == topic.technique] if ladder else []
    return _RANKS.get(topic.technique, len(_RANKS)), kind, min(own, default=0)


def _within_reach(request: Request) -> set[str]:
    top = request.rating[1] if request.rating else BANDS[request.level][1] if request.level else 99
    if top <= NAKED_SINGLE and is_standard(request.kind, request.size or 0):
        return set()  # singles finish it
    # No board's levels reach higher than the classic ones, except that the easiest may take any single.
    ladder = kind_named(request.kind).ladder(stand_in(request))
    techniques = ladder.techniques if ladder else ()
    return {each.name for each in techniques if each.rating <= max(top, NAKED_SINGLE)}


@dataclass
class Tutorial:
    words: Words
    frame: Frame
    #: Whether a diagram had to go without its pencil marks.
    simplified: bool = False
    _shown: list[Figure] = field(default_factory=list)

    def blocks(
        self, notation: Sequence[str], further: Sequence[Topic], *, methods: bool = True
    ) -> list[Block]:
        words = self.words
        blocks: list[Block] = [Paragraph(words("tutorial.further"))] if further and methods else []
        for number, example in enumerate(method_examples() if methods else (), 1):
            # The hints know a method by its technique's name.
            name, technique = words(f"method.{number}.name"), technique_name(example.step.technique, words)
            title = words("tutorial.method", number=number, name=name, technique=words.within(technique))
            title = title.removesuffix(f" ({words.within(name)})")
            blocks += self._lesson(title, words(f"method.{number}.lesson"), example)
        for topic in further:
            title = technique_name(topic.technique, words)
            lesson = words(f"technique.{topic.technique}.lesson")
            if topic.puzzle:
                base = puzzle_figure(topic.puzzle, None, words)
                lesson = f"{lesson} {words('tutorial.from_puzzle', number=topic.number)}"
                blocks += self._lesson(title, lesson, _first_use(topic.technique, topic.puzzle), base)
            elif topic.technique not in _TAUGHT and (stored := example_of(topic.technique)):
                blocks += self._lesson(title, lesson, stored)
            else:  # its puzzle is yet to be made: count on the most that a lesson can take
                blocks += [Space(self.frame.height)] * 2
        return [*map(Paragraph, notation), Paragraph(words.instead_of("tutorial.key", self._key)), *blocks]

    @property
    def _key(self) -> str:
        """It speaks only of marks that some diagram has."""
        if any(figure.ringed for figure in self._shown):
            return "tutorial.key"
        is_crossed = any(figure.struck for figure in self._shown)
        return "tutorial.key_without_rings" if is_crossed else "tutorial.key_without_marks"

    def _lesson(self, title: str, lesson: str, example: Example, base: Figure | None = None) -> list[Block]:
        base = base or Figure(example.board, example.givens, Symbols())
        worked = explain(example.step, example.board, self.words, base.symbols)
        full = step_diagram(example, base)
        # Where the page is too narrow for type of the least size, the least needful things go first.
        plain = without_pencil_marks(full)
        choices = (full, replace(full, ringed=()), replace(full, ringed=(), numbered=False), plain)
        fitting = (each for each in choices if diagram_fits(each, self.frame))
        figure = next(fitting, replace(plain, numbered=False))
        self.simplified |= bool(full.candidates and not figure.candidates)
        busy = bool(figure.candidates or figure.marks)
        self._shown.append(figure)

        def illustrated(key: str) -> Illustrated:
            text = Paragraph(self.words.instead_of("tutorial.worked", key, step=worked))
            blocks: list[Block] = [Heading(title, depth=1), Paragraph(lesson), text]
            return Illustrated(blocks, figure, 2.3 if busy else 1.75, grow=busy)

        # Words that are parted from their diagram may face the one before.
        usual = illustrated("tutorial.worked")
        return [illustrated("tutorial.worked_apart") if usual.is_parted(self.frame) else usual]


def _first_use(technique: str, puzzle: Puzzle) -> Example:
    kind = kind_named(puzzle.kind)
    board, steps = kind.board(puzzle.size, puzzle.rules), kind.readers_path(puzzle)
    # A kept puzzle's grade may name a technique that today's path does without.
    uses = [index for index, step in enumerate(steps) if step.technique == technique] or [0]
    index = min(uses, key=lambda index: steps[index].variant != "step")  # a special case teaches less
    return Example(board, puzzle.givens, *position_before(board, puzzle.givens, steps, index), steps[index])
