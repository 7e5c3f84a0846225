"""Runs a PDF page's operators on a canvas.

pypdf's own parser takes about as long to split the operators as this takes to split and run them, and
PDFium gives every colour as RGB, which would hide the plates that it prints on.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import accumulate
from typing import Any

from pypdf.generic import DictionaryObject

from bookgen.host.user_pdf.fingerprint import fingerprint
from bookgen.model.diagnostics import say
from bookgen.verify.canvas import IDENTITY, Canvas, InheritedPen, times
from bookgen.verify.objects import box_of, data_of, value_of
from bookgen.verify.page import ReadInk, ReadPath, ink_of_light
from bookgen.verify.report import UnreadableError
from bookgen.verify.resources import Resources

#: A move and a plain string. Each digit of a grid is one, so they are most of a book, and are taken in runs.
_PLACED = rb"-?\d++\.\d++ -?\d++\.\d++ Td \([^\\()]*+\)Tj "
_PLACED_PARTS = re.compile(rb"(\S+) (\S+) Td \(([^)]*)\)Tj ")
_TOKEN = re.compile(
    rb"((?:" + _PLACED + rb")++)"
    rb"|([-+]?(?:\d+\.?\d*|\.\d+))"
    rb"|([A-Za-z'\"][A-Za-z0-9*]*)"
    rb"|(/[^\s/\[\]()<>%]*|\((?:\\.|[^\\()]|\((?:\\.|[^\\()])*\))*\)|<[\da-fA-F\s]*>)"
    rb"|<<|%[^\r\n]*",
    re.DOTALL,
)
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|(\r\n|.))", re.DOTALL)
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"f": b"\f", b"\n": b"", b"\r\n": b""}
#: Operators that change nothing that is checked, and those that are harmless with this operand.
_IDLE = {b"ET", b"TL", b"J", b"j", b"M", b"i", b"ri"}
_NEUTRAL = {b"Tw": [0], b"Ts": [0], b"Tz": [100]}
#: Those that a form may have if it is to be read once, and stamped wherever it stands.
_DRAWING = {*b"q Q cm w d g G k K rg RG m l c h re S f B BT Tf".split(), *_IDLE}
_DEEPEST_FORM = 4
#: How the name of a page from the user's own PDF starts.
_USERS_FORM = b"/FormXob.user"
#: In thousandths of an em. A wider gap within a line of type starts another run.
_KERNING = 200

Operation = tuple[bytes, list[Any]]


def _operations(stream: bytes) -> Iterator[Operation]:
    """Arrays are flattened into the operands. Strings and names stay as they are written."""
    operands: list[Any] = []
    for placed, number, operator, other in _TOKEN.findall(stream):
        if placed:
            yield b"Td Tj", [*operands, placed]
            operands = []
        elif number:
            operands.append(float(number))
        elif operator:
            yield operator, operands
            operands = []
        elif other:
            operands.append(other)


@lru_cache(maxsize=1024)
def _codes(string: bytes) -> bytes:
    if string.startswith(b"<"):
        digits = b"".join(string[1:-1].split()).decode()
        return bytes.fromhex(digits + "0" * (len(digits) % 2))
    return _ESCAPE.sub(
        lambda found: bytes([int(found[1], 8) & 255]) if found[1] else _ESCAPED.get(found[2], found[2]),
        string[1:-1],
    )


@lru_cache(maxsize=64)
def _form_operations(stream: bytes) -> list[Operation]:
    """A book draws the same few empty grids again and again."""
    return list(_operations(stream))


@lru_cache(maxsize=1024)
def _drawing(stream: bytes, pen: InheritedPen) -> list[ReadPath]:
    """The paths of a form that has nothing else, as an empty grid or an emoji has, drawn at the origin."""
    operators = [operator for operator, _ in _form_operations(stream)]
    depths = [0, *accumulate((each == b"q") - (each == b"Q") for each in operators)]
    if min(depths) or depths[-1] or not _DRAWING.issuperset(operators):
        return []
    canvas = Canvas(0, 0)
    canvas.set(**pen._asdict())
    Interpreter(canvas, Resources(DictionaryObject(), {}, [])).run(stream)
    return [] if canvas.bounds() or canvas.page.clipped else canvas.page.paths


def _ink(*shares: Any) -> ReadInk:
    if len(shares) == 3:
        return ink_of_light(*shares)._replace(rgb=True)
    return ReadInk(black=1 - shares[0]) if len(shares) == 1 else ReadInk(*shares[:4])


class Interpreter:
    def __init__(self, canvas: Canvas, resources: Resources) -> None:
        self._canvas, self._resources, self._depth = canvas, resources, 0
        self._start_line(*IDENTITY)
        self._operators: dict[bytes, Callable[..., None]] = {
            **{name.encode(): action for name, action in canvas.operators.items()},
            b"cm": canvas.transform,
            b"re": canvas.rectangle,
            b"n": canvas.begin,
            **dict.fromkeys((b"v", b"y"), canvas.curve),
            **dict.fromkeys((b"W", b"W*"), canvas.clip),
            **{name: partial(self._paint, name) for name in b"S s f F f* B B* b b*".split()},
            **dict.fromkeys((b"g", b"rg", b"k"), lambda *shares: canvas.set(fill=_ink(*shares))),
            **dict.fromkeys((b"G", b"RG", b"K"), lambda *shares: canvas.set(stroke=_ink(*shares))),
            b"Do": self._do,
            b"BT": partial(self._start_line, *IDENTITY),
            b"Tm": self._start_line,
            b"Td": self._next_line,
            b"Tc": lambda spacing: canvas.set(spacing=spacing),
            b"Tf": lambda font, size: canvas.set(font=font, size=size),
            b"Tr": self._set_mode,
            b"Tj": self._show,
            b"TJ": self._show,
            b"Td Tj": self._show_placed,
        }

    def run(self, stream: bytes) -> None:
        for operator, operands in _form_operations(stream) if self._depth else _operations(stream):
            if action := self._operators.get(operator):
                action(*operands)
            elif operator not in _IDLE and _NEUTRAL.get(operator) != operands:
                raise UnreadableError(say("verify.file.operator", operator=operator.decode()))

    def _set_mode(self, mode: float) -> None:
        """The other modes stroke the letters, or clip to them."""
        if mode not in (0, 3):
            raise UnreadableError(say("verify.file.operator", operator=f"{mode:g} Tr"))
        self._canvas.set(invisible=mode == 3)

    def _paint(self, operator: bytes) -> None:
        if operator[:1] in b"sb":
            self._canvas.close()
        self._canvas.paint(fill=operator[:1] in b"fFBb", stroke=operator[:1] in b"SsBb")
        self._canvas.begin()

    def _do(self, name: bytes) -> None:
        canvas, outer, entry = self._canvas, self._resources, self._resources.table["/XObject"][name.decode()]
        if entry["/Subtype"] == "/Image":
            canvas.picture(*self._resources.picture(entry))
            return
        if name.startswith(_USERS_FORM):
            canvas.insert(fingerprint(entry), box_of(entry, "/BBox"), value_of(entry, "/Matrix", IDENTITY))
            return
        if self._depth == _DEEPEST_FORM:
            raise UnreadableError(say("verify.file.endless"))
        self._resources = Resources(entry, outer.known, outer.flaws) if "/Resources" in entry else outer
        self._depth += 1
        canvas.save()
        canvas.transform(*map(float, value_of(entry, "/Matrix", IDENTITY)))
        canvas.clip(box_of(entry, "/BBox"))
        stream = data_of(entry)
        is_moved = canvas.state.matrix[:4] == IDENTITY[:4] and not canvas.bounds()
        if is_moved and (paths := _drawing(stream, canvas.state.pen)):
            canvas.stamp(paths)
        else:
            self.run(stream)
        canvas.restore()
        self._resources, self._depth = outer, self._depth - 1

    def _start_line(self, *matrix: float) -> None:
        self._line, self._along, self._joined = times(matrix, IDENTITY), 0.0, False
        self._spaces = ""

    def _next_line(self, x: float, y: float) -> None:
        a, b, c, d, e, f = self._line
        self._line = a, b, c, d, e + a * x + c * y, f + b * x + d * y
        self._along, self._joined, self._spaces = 0.0, False, ""

    def _show_placed(self, run: bytes) -> None:
        """As `_next_line` and `_show` would, one after the other."""
        state, (a, b, c, d, e, f), placed = self._canvas.state, self._line, []
        font, size = self._resources.fonts[state.font], state.size
        spacing = state.spacing / (size or 1)
        *others, last = _PLACED_PARTS.findall(run)
        for across, up, codes in others:
            x, y = float(across), float(up)
            e, f = e + a * x + c * y, f + b * x + d * y
            text, _, box = font.read(codes, spacing)
            if box:
                placed.append((text, box, e, f))
        self._canvas.scatter(placed, (size * a, size * b, size * c, size * d, 0, 0), font.weight)
        self._line = a, b, c, d, e, f
        self._next_line(float(last[0]), float(last[1]))
        self._show(b"(%b)" % last[2])

    def _show(self, *parts: bytes | float) -> None:
        state = self._canvas.state
        font, size = self._resources.fonts[state.font], state.size
        for part in parts:
            if not isinstance(part, bytes):
                self._along -= part * size / 1000
                self._joined &= abs(part) < _KERNING
                continue
            run = font.read(_codes(part), state.spacing / (size or 1))
            if run.box:
                matrix = times((size, 0, 0, size, self._along, 0), self._line)
                self._canvas.write(self._spaces + run.text, run.box, matrix, font.weight, joined=self._joined)
                self._joined, self._spaces = True, ""
            elif self._joined and run.text.isspace():
                self._spaces += run.text
            self._along += run.advance * size
