"""Small files of each sort that a user may name, and the parts for making odd ones."""

import zipfile
import zlib
from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphComponent
from PIL import Image

BOOK = "title: T\nseed: 1\nmagic_squares: false\npuzzles: [{size: 4, level: easy, count: 1}]\n"
CLASS = "product: handout\nseed: 1\npuzzles: [{size: 4, level: easy, count: 1}]\n"
_LETTERS = {code: f"g{code}" for code in range(32, 127)}


def picture(form, mode="RGB", size=(40, 30), **options):
    """Its left half is dark."""
    image, file = Image.new("L", size, 255), BytesIO()
    image.paste(60, (0, 0, (size[0] + 1) // 2, size[1]))
    image.convert(mode).save(file, form, **options)
    return file.getvalue()


def stream(entries, content, packed=True):
    content, packing = (zlib.compress(content), b"/Filter/FlateDecode") if packed else (content, b"")
    return b"<<%s%s/Length %d>>\nstream\n%s\nendstream" % (entries, packing, len(content), content)


def pdf(drawing=b"99 99 9 9 re f", resources=b"", more=(), pages=1, packed=True):
    """Its pages are all alike. The objects in `more` are numbered from 4."""
    page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 432 648]/Contents 3 0 R/Resources<<%s>>>>" % resources
    kids = b" ".join(b"%d 0 R" % (4 + len(more) + index) for index in range(pages))
    tree = b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, kids)
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", tree, stream(b"", drawing, packed), *more, *[page] * pages]
    file, table = bytearray(b"%PDF-1.7\n"), [b"0000000000 65535 f \n"]
    for number, body in enumerate(objects, 1):
        table.append(b"%010d 00000 n \n" % len(file))
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    end = b"xref\n0 %d\n%strailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n"
    return bytes(file + end % (len(table), b"".join(table), len(table), len(file)))


def form(drawing, calls=None, packed=True):
    """It knows the object `calls` as /X."""
    resources = b"/Resources<</XObject<</X %d 0 R>>>>" % calls if calls else b""
    return stream(b"/Subtype/Form/BBox[0 0 432 648]" + resources, drawing, packed)


def workbook(rows, strings=""):
    """`rows` and `strings` are the XML of its one tab's rows, and of the texts that its cells share."""
    host = "http://schemas.openxmlformats.org"
    main, links = f'xmlns="{host}/spreadsheetml/2006/main"', f"{host}/officeDocument/2006/relationships"
    sort = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{host}/package/2006/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{sort}.sheet.main+xml"/>'
        f'<Override PartName="/xl/sharedStrings.xml" ContentType="{sort}.sharedStrings+xml"/></Types>',
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{links}"><sheets>'
        '<sheet name="Class" sheetId="1" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{host}/package/2006/relationships">'
        f'<Relationship Id="a" Type="{links}/worksheet" Target="tab.xml"/></Relationships>',
        "xl/sharedStrings.xml": f"<sst {main}>{strings}</sst>",
        "xl/tab.xml": f'<worksheet {main}><dimension ref="A1:XFD1048576"/>'
        f"<sheetData>{rows}</sheetData></worksheet>",
    }
    return zipped({name: text.encode() for name, text in parts.items()})


def zipped(parts):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in parts.items():
            packed.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def row(*cells):
    return "<row>" + "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells) + "</row>"


def _saved(builder, names, width):
    builder.setupHorizontalMetrics(dict.fromkeys(names, (width, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(fsType=0, xAvgCharWidth=500)
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=2**31, modified=2**31)
    builder.font.recalcBBoxes = builder.font.recalcTimestamp = False
    builder.save(file := BytesIO())
    return file.getvalue()


def truetype(*, em=1000, width=500, height=700, blank=False, depth=0, copies=1, variable=False):
    """Every letter is a block, reached through `depth` glyphs that each hold `copies` of the next."""

    def holding(name, count):
        glyph, part = Glyph(), GlyphComponent()
        part.glyphName, part.x, part.y, part.flags = name, 0, 0, 0
        glyph.numberOfContours, glyph.components = -1, [part] * count
        glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax = 0, 0, 400, height
        return glyph

    pen, corners = TTGlyphPen(None), [(0, 0), (0, height), (400, height), (400, 0)]
    if not blank:
        pen.moveTo(corners[0])
        for corner in corners[1:]:
            pen.lineTo(corner)
        pen.closePath()
    glyphs = {".notdef": Glyph(), "part0": pen.glyph()}
    glyphs["part0"].recalcBounds(None)
    glyphs |= {f"part{level + 1}": holding(f"part{level}", copies) for level in range(depth)}
    glyphs |= {name: holding(f"part{depth}", 1) for name in _LETTERS.values()} | {"g32": Glyph()}
    builder = FontBuilder(em)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(_LETTERS)
    builder.setupGlyf(glyphs, calcGlyphBounds=False)
    data = _saved(builder, glyphs, width)
    if variable:
        builder.setupFvar([("wght", 100, 400, 900, "Weight")], [])
        builder.setupGvar({})
        data = _saved(builder, glyphs, width)
    return data


def opentype(*, depth=0, copies=1, step=(1, "hlineto"), height=700):
    """Every letter is a block, and calls through `depth` routines that each call the next `copies` times."""
    names, builder = [".notdef", *_LETTERS.values()], FontBuilder(1000, isTTF=False)
    block = [0, 0, "rmoveto", 400, height, -400, "hlineto", depth - 107, "callgsubr", "endchar"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(_LETTERS)
    builder.setupCFF("Blocks", {}, {name: T2CharString(program=list(block)) for name in names}, {})
    for program in (step, *([level - 107, "callgsubr"] * copies for level in range(depth))):
        builder.font["CFF "].cff.GlobalSubrs.append(T2CharString(program=[*program, "return"]))
    return _saved(builder, names, 500)


def with_table(font, tag, data):
    from fontTools.ttLib.tables.DefaultTable import DefaultTable

    changed = TTFont(BytesIO(font), recalcBBoxes=False, recalcTimestamp=False)
    changed[tag] = DefaultTable(tag)
    changed[tag].data = data
    changed.save(file := BytesIO())
    return file.getvalue()
