"""Picture puzzles as an eye sees them: poppler draws the page, and FreeType draws the emoji to compare."""

from functools import cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps, ImageStat

from bookgen.api.build import build
from tests.support.pictures import run
from tests.support.spoil import Finished

DPI = 100


def own_pictures():
    """A large orange face on clear glass, and a small grey house."""
    face, house = Image.new("RGBA", (800, 600)), Image.new("L", (60, 60), 255)
    ImageDraw.Draw(face).ellipse((120, 20, 680, 580), "orange", "black", 14)
    ImageDraw.Draw(face).arc((250, 250, 550, 480), 20, 160, "black", 30)
    ImageDraw.Draw(house).polygon([(5, 30), (30, 4), (55, 30), (48, 56), (12, 56)], outline=0, width=3)
    return {"mine.png": face, "mine.jpg": house}


def built_with_pictures(root, config):
    """The folder, and all that the build said."""
    for name, image in own_pictures().items():
        image.save(root / name)
    return rebuilt(root, config)


def rebuilt(root, config):
    (root / "config.yaml").write_text(config, encoding="utf-8")
    result = build(root / "config.yaml", root / "out", seed=1, jobs=1)
    return Finished(root / "out"), "\n".join((*result.warnings, *result.summary))


def _look(image):
    """The ink alone, blurred, at one size."""
    ink = ImageOps.invert(image.convert("L"))
    box = ink.point(lambda value: 255 * (value > 60)).getbbox()
    return box and ImageOps.autocontrast(ink.crop(box).resize((32, 32)).filter(ImageFilter.BoxBlur(1)))


@cache
def model(name):
    if name in own_pictures():
        image = own_pictures()[name].convert("RGBA")
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    font = ImageFont.truetype(BytesIO((files("manimgx_fonts") / "NotoEmoji[wght].ttf").read_bytes()), 100)
    image = Image.new("L", (160, 160), 255)
    ImageDraw.Draw(image).text((10, 10), name, font=font)
    return image


def seen(folder, spot, size, names, rows=None, drop=0):
    """The place among `names`, from 1, of what each cell most looks like, and its ink's longer side. `drop`
    is in cells, for what stands under the grid."""
    page = run("pdftoppm", "-r", DPI, "-gray", "-f", spot["page"], "-singlefile", folder / spot["file"])
    image, (x, y, width, height) = Image.open(BytesIO(page)), (DPI / 72 * value for value in spot["box"])
    side, found = width / size, []
    for cell in range(size * (rows or size)):
        left, top = x + cell % size * side, image.height - y - height + (cell // size + drop) * side
        crop = image.crop(
            [round(v) for v in (left + 0.08 * side, top + 0.08 * side, left + 0.92 * side, top + 0.92 * side)]
        )
        if not (look := _look(crop)):
            found.append((None, 0))
            continue
        gaps = [ImageStat.Stat(ImageChops.difference(look, _look(model(name)))).mean[0] for name in names]
        a, b, c, d = crop.point(lambda value: 255 * (value < 200)).getbbox()
        found.append((gaps.index(min(gaps)) + 1, max(c - a, d - b) / side))
    return found
