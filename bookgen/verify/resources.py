"""The fonts, forms and pictures that a PDF's page calls by name."""

from typing import Any

from bookgen.model.diagnostics import Message, say
from bookgen.verify.fonts import ReadFont
from bookgen.verify.objects import value_of
from bookgen.verify.page import ReadInk
from bookgen.verify.pixels import most_ink
from bookgen.verify.structure import unknown_keys


class Resources:
    """Of a page or a form. A printer's check goes by what is listed, used or not. So does this."""

    def __init__(self, owner: Any, known: dict[int, ReadFont], flaws: list[Message]) -> None:
        """`known` has the file's fonts by identity, which lasts: its reader keeps every object."""
        self.table, self.known, self.flaws = value_of(owner, "/Resources", {}), known, flaws
        fonts, states, drawn = (value_of(self.table, key, {}) for key in ("/Font", "/ExtGState", "/XObject"))
        known |= {id(fonts[name]): ReadFont(fonts[name]) for name in fonts if id(fonts[name]) not in known}
        self.fonts = {name.encode(): known[id(fonts[name])] for name in fonts}
        flaws += (say("verify.press.font", which=f.name) for f in self.fonts.values() if not f.embedded)
        if any(_is_transparent(each.get_object()) for each in (owner, *states.values(), *drawn.values())):
            flaws.append(say("verify.press.transparency"))
        flaws += unknown_keys(self.table, "resources")
        for name in fonts:
            flaws += unknown_keys(fonts[name], "font")
        for name in drawn:
            flaws += unknown_keys(drawn[name], "picture" if drawn[name]["/Subtype"] == "/Image" else "form")

    @staticmethod
    def picture(image: Any) -> tuple[ReadInk, bytes]:
        """Its heaviest ink and, if it is a JPEG in its own tones, its bytes."""
        is_cmyk, decode = value_of(image, "/ColorSpace") == "/DeviceCMYK", value_of(image, "/Decode", [0, 1])
        # Adobe's programs store a CMYK JPEG inverted, and all others have followed them.
        is_plain = "/DCTDecode" in str(value_of(image, "/Filter")) and decode == (
            [1, 0] * 4 if is_cmyk else [0, 1]
        )
        return heaviest_ink(image), image.get_data() if is_plain else b""


def _is_transparent(entry: Any) -> bool:
    """For a page, a form, a picture or a graphics state."""
    return bool(
        min(value_of(entry, "/ca", 1), value_of(entry, "/CA", 1)) < 1
        or value_of(entry, "/SMask", "/None") != "/None"
        or value_of(entry, "/BM", "/Normal") not in ("/Normal", "/Compatible")
        or value_of(entry, "/Group", {}).get("/S") == "/Transparency"
    )


def heaviest_ink(image: Any) -> ReadInk:
    """Four equal shares stand for the pixel with most ink."""
    space = value_of(image, "/ColorSpace")
    if space != "/DeviceCMYK":
        return ReadInk(black=1, rgb=space != "/DeviceGray")
    jpeg, turned = "/DCTDecode" in str(value_of(image, "/Filter")), value_of(image, "/Decode", [0])[0] == 1
    share = most_ink(image.get_data(), image["/Width"], image["/Height"], jpeg=jpeg, turned=turned) / 4
    return ReadInk(share, share, share, share)
