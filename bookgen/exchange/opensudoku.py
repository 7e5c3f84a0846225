"""OpenSudoku's XML: a <game data="..."/> for each puzzle."""

import re
from collections.abc import Sequence
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException
from defusedxml.sax import parseString

from bookgen.exchange.cells import ExpectedBoards
from bookgen.exchange.entry import PuzzleEntry, read_entry
from bookgen.model.diagnostics import Place, say
from bookgen.model.errors import BookgenError


class _Games(ContentHandler):
    def __init__(self, name: str, expected: ExpectedBoards) -> None:
        super().__init__()
        self.name, self.expected = name, expected
        self.entries: list[PuzzleEntry] = []

    def setDocumentLocator(self, locator: Locator) -> None:
        self.locator = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if name.rpartition(":")[2].lower() == "game":
            cells = _givens("".join(attrs.get("data", "").split()))
            place = Place(self.name, self.locator.getLineNumber())
            self.entries.append(read_entry(place, self.expected.problem, cells))


def _givens(data: str) -> Sequence[str]:
    """A saved game has fields for each cell: its value, its notes, and whether the player may edit it."""
    fields = re.sub(r"^version:\d", "", data).rstrip("|").split("|")
    each, rest = divmod(len(fields), 81)
    if rest or each < 3:
        return data
    return [
        "" if editable == "1" else value
        for value, editable in zip(fields[::each], fields[each - 1 :: each], strict=True)
    ]


def read_opensudoku(text: str, name: str, expected: ExpectedBoards) -> list[PuzzleEntry]:
    games = _Games(name, expected)
    # The text is decoded already, so the encoding that it declares no longer holds.
    body = re.sub(r"<\?xml\s[^>]{0,200}>", "", text, count=1)
    try:
        parseString(body.encode(errors="replace"), games, forbid_dtd=False)
    except DefusedXmlException:
        raise BookgenError(say("exchange.xml.entities"), at=name) from None
    except SAXParseException as error:
        fault = say("exchange.xml.damaged", cause=error.getMessage())
        games.entries.append(PuzzleEntry(Place(name, error.getLineNumber()), error=fault))
    return games.entries
