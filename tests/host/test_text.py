import io
import unicodedata

import pytest

from bookgen.host.files import DISK
from bookgen.host.text import decode, read_stream, read_text
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

TEXT = "Nombre;Nivel\nJosé “Pepe” Muñoz;fácil\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_ordinary_way_of_saving_gives_the_same_text(encoding, end):
    assert decode(TEXT.replace("\n", end).encode(encoding), "a.csv") == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "a",
        "José",
        "Chloé\n",
        "IBÁÑEZ\n",
        "Name\nÖMER, NG\nBJÖRN, NÚÑEZ\n",
        "title: €5 • ½ × 9…",
        "4|_|_|_|_|_|8|_|5\n_|3|_|_|_|_|_|_|_\n" * 5,
        "4 – – – – – 8 – 5\n" * 9,
        '<?xml version="1.0" encoding="windows-1252"?><a name="José"/>',
    ],
)
def test_text_that_is_too_short_or_too_odd_to_guess_from_is_read(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
def test_one_accent_at_the_end_of_a_large_file_is_read(encoding):
    text = "4.....8.5.3..........7......2.....6.\n" * 300_000 + "# José\n"
    assert decode(text.encode(encoding), "a").splitlines() == text.splitlines()


def test_accents_are_composed():
    assert decode(unicodedata.normalize("NFD", TEXT).encode(), "a.csv") == TEXT


def test_cyrillic_utf16_needs_no_mark():
    assert decode("Иван Петров\nМария\n".encode("utf-16-le"), "a.txt") == "Иван Петров\nМария\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04\x14\x00", "a.csv: this is a spreadsheet"),
        (bytes(range(256)), "not a text file"),
        (bytes(64), "not a text file"),
        ("Ángel\n".encode() + "Muñoz\n".encode("cp1252"), "a.csv: .* mixes encodings"),
        ("José\n".encode() + "Muñoz\n".encode("cp1252"), "a.csv: .* mixes encodings"),
        (b"Name,Level\nAna\0,easy\n", "a.csv:2: this is not a text file"),
        (TEXT.encode("utf-16")[:-1], "damaged"),
    ],
)
def test_what_is_not_text_is_refused_with_a_way_out(data, message):
    with pytest.raises(BookgenError, match=message + ".*CSV UTF-8"):
        decode(data, "a.csv")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BookgenError, match=r"class\.csv: cannot find this class list"):
        read_text(DISK, tmp_path / "class.csv", 100, say("files.what.roster"))
    with pytest.raises(BookgenError, match="this is a folder"):
        read_text(DISK, tmp_path, 100, say("files.what.roster"))


def test_the_limit_is_exact_and_the_rest_is_never_read(tmp_path):
    (tmp_path / "a").write_bytes(b"x" * 1000)
    assert read_text(DISK, tmp_path / "a", 1000, say("files.what.roster")) == "x" * 1000
    stream = io.BytesIO(b"x" * 9000)
    with pytest.raises(BookgenError, match="over the limit of 1 kB"):
        read_stream(stream, "a", 1000, say("files.what.roster"))
    assert stream.tell() == 1001
