"""OpenSudoku's XML: a <game data="..."/> for each puzzle."""

import re
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException
from defusedxml.sax import parseString

from bookgen.exchange.cells import Expected
from bookgen.exchange.read_puzzle import ReadPuzzle, attempt
from bookgen.model.errors import BookgenError


class _Games(ContentHandler):
    def __init__(self, name: str, expected: Expected) -> None:
        super().__init__()
        self.name, self.expected = name, expected
        self.entries: list[ReadPuzzle] = []

    def setDocumentLocator(self, locator: Locator) -> None:
        self.locator = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if name.rpartition(":")[2].lower() == "game":
            cells = "".join(attrs.get("data", "").split())
            place = f"{self.name}:{self.locator.getLineNumber()}"
            self.entries.append(attempt(place, self.expected.problem, cells))


def read_opensudoku(text: str, name: str, expected: Expected) -> list[ReadPuzzle]:
    games = _Games(name, expected)
    # The text is decoded already, so the encoding that it declares no longer holds.
    body = re.sub(r"<\?xml\s[^>]{0,200}>", "", text, count=1)
    try:
        parseString(body.encode(errors="replace"), games, forbid_dtd=False)
    except DefusedXmlException:
        raise BookgenError(
            f"{name}: XML entities and outside references are not read. Remove the <!DOCTYPE> part."
        ) from None
    except SAXParseException as error:
        fault = f"the XML is damaged ({error.getMessage()}), so nothing after this was read. Export it again."
        games.entries.append(ReadPuzzle(f"{name}:{error.getLineNumber()}", error=fault))
    return games.entries
