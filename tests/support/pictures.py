"""Pages as outside programs see them."""

import subprocess
from io import BytesIO

from PIL import Image

from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Group
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.theme.typeface import default_typeface
from tests.support.programs import need


def run(program, *arguments, input=None):
    """The program's standard output. It must succeed."""
    command = [need(program), *map(str, arguments)]
    return subprocess.run(command, input=input, capture_output=True, check=True).stdout


def pdf_of(*pages: Page, profile="bare", **details):
    return render_pdf(Document(pages, default_typeface(), profile, **details))


def poppler_picture(pdf, dpi):
    return Image.open(BytesIO(run("pdftoppm", "-r", dpi, "-gray", "-singlefile", "-", input=pdf)))


def ghostscript_picture(path, dpi, device="pnggray"):
    smooth = () if device == "tiff32nc" else ("-dGraphicsAlphaBits=4", "-dTextAlphaBits=4")
    output = path.with_suffix(".picture")
    run("gs", "-q", "-dEPSCrop", f"-sDEVICE={device}", f"-r{dpi}", *smooth, "-o", output, path)
    return Image.open(BytesIO(output.read_bytes()))


def scanned(pdf, folder, dpi=200):
    """The text of every barcode on the first page."""
    poppler_picture(pdf, dpi).save(folder / "scan.png")
    return run("zbarimg", "-q", "--raw", "--nodbus", folder / "scan.png").decode().splitlines()


def flat(shapes):
    """Every shape that is not a group, still measured from its own group."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from flat(shape.shapes)
        else:
            yield shape
