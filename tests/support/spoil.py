"""Finished folders, and ways to spoil them. Files are edited as text through pypdf, with none of our code."""

import json
import re
import shutil
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject

from bookgen.api.build import build
from bookgen.verify.run import verify


def built(factory, config, seed=1, files=(), **flags):
    root = factory.mktemp("verify")
    for name, text in {"config.yaml": config, **dict(files)}.items():
        (root / name).write_text(text, encoding="utf-8")
    build(root / "config.yaml", root / "out", seed=seed, jobs=1, **flags)
    return Finished(root / "out")


def replaced(text, old, new, count=1):
    """Fails where there is nothing to replace: the file would not be spoiled."""
    changed = re.sub(old, new, text, count=count)
    assert changed != text, old
    return changed


@dataclass
class Finished:
    folder: Path
    _last: tuple = (None, None)

    def copy(self, parent):
        return Finished(Path(shutil.copytree(self.folder, parent / "copy")))

    def __truediv__(self, name):
        return self.folder / name

    @property
    def data(self):
        return json.loads((self / "puzzles.json").read_text(encoding="utf-8"))

    def record(self, **wanted):
        return next(r for r in self.data["puzzles"] if all(r.get(k) == v for k, v in wanted.items()))

    def page(self, role="puzzle", **wanted):
        return next(spot["page"] for spot in self.record(**wanted)["placements"] if spot["role"] == role)

    def mend_digests(self):
        """As if the build had written the spoiled files, so that only reading them can find the fault."""
        with self.manifest() as data:
            digests = data["settings"]["digests"]
            for name in (name for name in digests if (self / name).is_file()):
                digests[name] = sha256((self / name).read_bytes()).hexdigest()[:12]

    def forget_pages(self):
        """As in a folder of the first release, which has no record of what each page holds."""
        with self.manifest() as data:
            del data["settings"]["printed"]

    def report(self):
        self.mend_digests()
        return verify(self.folder)

    def faults(self):
        return [str(fault) for fault in self.report().faults]

    def fails(self, *parts):
        """One fault has all these parts. The folder is verified again only if it has changed."""
        self.mend_digests()
        contents = [path.read_bytes() for path in sorted(self.folder.iterdir()) if path.is_file()]
        if contents != self._last[0]:
            self._last = contents, self.faults()
        faults = self._last[1]
        assert any(all(part in fault for part in parts) for fault in faults), faults

    @contextmanager
    def manifest(self):
        data = self.data
        yield data
        (self / "puzzles.json").write_text(json.dumps(data), encoding="utf-8")

    @contextmanager
    def pdf(self, name="book.pdf"):
        writer = PdfWriter(clone_from=self / name)
        yield writer
        writer.write(self / name)

    def edit(self, page, old, new, name="book.pdf", count=1):
        with self.pdf(name) as writer:
            target, stream = writer.pages[page - 1], DecodedStreamObject()
            text = target.get_contents().get_data().decode("latin-1")
            stream.set_data(replaced(text, old, new, count).encode("latin-1"))
            target[NameObject("/Contents")] = writer._add_object(stream)

    def paint(self, page, operators, name="book.pdf"):
        """Over the page, in points from its bottom left."""
        self.edit(page, r"(?s)\A.*", lambda old: f"q {old[0]} Q {operators}", name)

    def edit_lines(self, page, old, new):
        """In the form that holds the lines of the page's first grid."""
        with self.pdf() as writer:
            target = writer.pages[page - 1]
            name = re.search(rb"(/\S+) Do", target.get_contents().get_data())[1].decode()
            form = target["/Resources"]["/XObject"][name]
            form[NameObject("/Filter")] = NameObject("/FlateDecode")
            form.set_data(replaced(form.get_data().decode(), old, new).encode())

    def edit_text(self, name, old, new, count=1):
        text = (self / name).read_bytes().decode()
        (self / name).write_bytes(replaced(text, old, new, count).encode())

    def swap_pages(self, first, second, name="book.pdf"):
        with self.pdf(name) as writer:
            one, other = writer.pages[first - 1], writer.pages[second - 1]
            for key in map(NameObject, ("/Contents", "/Resources")):
                one[key], other[key] = other.raw_get(key), one.raw_get(key)


#: A digit after the first of a grid, with its step from the one before; and a replacement that changes it.
DIGIT = r"(Td )\((\d)\)Tj"


def other_digit(found):
    return f"{found[1]}({int(found[2]) % 3 + 1})Tj"


def words(text, x, y, size=9):
    return f"BT /F1+0 {size} Tf {x} {y} Td ({text})Tj ET"
