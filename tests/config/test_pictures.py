from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageStat

from bookgen.config.load import parse_config
from bookgen.host.files import Memory
from bookgen.locales import Words, languages, phrases
from bookgen.locales.pictures import picture_name
from bookgen.model.errors import BookgenError
from bookgen.model.picture_sets import picture_sets
from tests.support.cell_pictures import model


def section(text):
    Image.new("L", (9, 9)).save(file := BytesIO(), "PNG")
    Image.new("RGBA", (9, 9)).save(clear := BytesIO(), "PNG")
    files = Memory(
        {
            "clear.png": clear.getvalue(),
            "a.png": file.getvalue(),
            "copy.png": file.getvalue(),
            "cut.png": file.getvalue()[:40],
        }
    )
    config = f"title: T\npuzzles:\n  - {{level: easy, count: 1, {text}}}"
    return parse_config(config, Path("/book.yaml"), files).config.puzzles[0]


@pytest.mark.parametrize(
    ("written", "labels"),
    [
        ("Fairy tale", "🦄 🏰 👑 🐸"),
        ("vehículos", "🚗 ⛵ ✈ 🚲"),
        ("[❤️, 👍🏽, 👩‍🚀, a.png]", "❤ 👍 👩‍🚀 a"),
        ("🐶🐱 🐭🇪🇸", "🐶 🐱 🐭 🇪🇸"),
    ],
)
def test_ways_to_write_pictures(written, labels):
    assert [each.label for each in section(f"size: 4, pictures: {written}").pictures[:4]] == labels.split()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("pictures: animls", 'Did you mean "animals"'),
        ("size: 4, pictures: [🐶, 🐱, 🐭]", "needs 4 different pictures, and there are only 3"),
        ("size: 12, pictures: sea", "needs 12 different pictures"),
        ("size: 4, pictures: []", "empty"),
        ("size: 4, pictures: [🐶, 👍, 🐭, 👍🏽]", "in the list twice"),
        ("size: 4, pictures: [🐶, 🐱, a.png, copy.png]", "copy.png is in the list twice"),
        ("size: 4, pictures: [🐶, 🐱, 🐭, ♞]", "no drawing of “♞”"),
        ("size: 4, pictures: [🐶, 🐱, 🐭, dog]", "“dog” is neither an emoji nor"),
        ("size: 4, pictures: [🐶, 🐱, 🐭, gone.png]", "cannot read /gone.png"),
        ("size: 4, pictures: [🐶, 🐱, 🐭, cut.png]", "cut.png is damaged"),
        ("size: 4, pictures: [🐶, 🐱, 🐭, clear.png]", "clear.png is all white"),
        ("size: 4, pictures: {a: b}", "a set of pictures"),
        ("pictures: " + "🐶" * 26, "at most 25"),
        ("pictures: sea, symbols: letters", "not in both"),
        *(
            (f"kind: {kind}, pictures: sea", "need numbers")
            for kind in ("killer", "sums", "greater", "magic")
        ),
    ],
)
def test_mistakes_are_placed_and_explained(text, said):
    with pytest.raises(BookgenError, match=r"book\.yaml:3:\d+: ") as error:
        section(text)
    assert said in str(error.value)


@pytest.mark.parametrize("name", picture_sets())
def test_a_set_has_nine_outline_drawings_with_names_of_their_own(name):
    members = picture_sets()[name]
    for language in languages():
        assert phrases(language)[f"picture_set.{name}"]
        assert len({phrases(language)[f"picture.{emoji}"] for emoji in members}) == 9
    assert max(map(inked, members)) < 0.55 < inked("🍎")


def inked(emoji):
    ink = model(emoji).point(lambda value: 255 - value)
    return ImageStat.Stat(ink.crop(ink.getbbox())).mean[0] / 255


def test_any_emoji_has_a_name():
    assert [picture_name("🦁", Words(code)) for code in ("en", "es")] == ["lion", "león"]
    assert picture_name("❤", Words()) == "red heart"


def test_phrases_speak_of_pictures_unless_they_are_the_users_own():
    key = "kind.classic.rules"
    assert Words("en", pictures=True)(key, size=4).endswith("holds each of the 4 pictures exactly once.")
    assert "los 4 dibujos" in Words("es", pictures=True)(key, size=4)
    assert Words("en", {key: "My numbers"}, pictures=True)(key) == "My numbers"
    assert "the same number of regions" in Words("en", pictures=True)("technique.leftovers.lesson")
    assert Words("en", pictures=True)("technique.naked-single.step", cell="R1C1", digit="cat") == (
        "R1C1 must be cat: every other picture is ruled out there."
    )
