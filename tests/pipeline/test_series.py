"""One config for a series."""

import os
import shutil
from itertools import combinations, count
from math import dist

import pypdfium2
import pytest
from PIL import Image

from bookgen import BookgenError
from bookgen.config.load import parse_config
from bookgen.host.files import DISK
from bookgen.verify.run import verify
from tests.store.test_killed import killed_at
from tests.support.books import page_texts
from tests.support.variants import SMALL, Publisher


@pytest.fixture
def mine(tmp_path):
    return Publisher(tmp_path)


def series(volumes, book=SMALL):
    return f"{book}volumes: {volumes}\n"


def test_raising_the_count_leaves_the_others_bytes_and_lowering_it_deletes_nothing(mine):
    mine.build(series(2))
    before = mine.contents("volume-1") | mine.contents("volume-2")
    built = mine.build(series(3))
    assert (built.kept, built.made, before.items() <= mine.contents().items()) == (4, 2, True)
    assert "Volume 3" in page_texts(mine.folder / "volume-3" / "book.pdf")[0]
    third = mine.contents("volume-3")
    mine.build(series(2), locked=True)
    report = verify(mine.folder)
    assert (report.faults, [each.place.file for each in report.warnings]) == ([], ["volume-3"])
    assert (mine.build(series(3)).made, mine.contents("volume-3")) == (0, third)


@pytest.mark.thorough
def test_volumes_with_one_seed_have_no_puzzle_in_common_even_with_one_that_was_left_out(mine):
    mine.build(series("[{seed: 5}, {seed: 5}]"), volume=2)
    mine.build(series("[{seed: 5}]"))
    mine.build(series("[{seed: 5}, {seed: 5}, {seed: 5}, {seed: 5}]"))
    solutions = [str(r["solution"]) for n in range(1, 5) for r in mine.manifest(f"volume-{n}")["puzzles"]]
    assert len(set(solutions)) == 8


def test_a_disguised_puzzle_is_refused_in_another_volume(mine, tmp_path):
    mine.build(series(1))
    givens = mine.manifest("volume-1")["puzzles"][0]["givens"]
    turned = [givens[column * 9 + row] for row in range(9) for column in range(9)]
    (tmp_path / "theirs.txt").write_text("".join(str(10 - n) if n else "." for n in turned), encoding="utf-8")
    with pytest.raises(BookgenError, match="repeats puzzle 1 of volume-1"):
        mine.build(series("[{}, {puzzles: [{from: theirs.txt}]}]"))
    with pytest.raises(BookgenError, match="volume-2: this volume would print the same puzzles as volume-1"):
        mine.build("title: T\npuzzles: [{from: theirs.txt}]\nvolumes: 2")


@pytest.mark.thorough
def test_a_redo_and_its_undo_touch_one_volume(mine):
    mine.build(series(2))
    first, before = mine.contents("volume-1"), mine.ids("volume-2")
    for flags, words in (
        ({"redo": 1}, "Say which"),
        ({"volume": 3}, "no volume 3"),
        ({"undo": True}, "is left"),
    ):
        with pytest.raises(BookgenError, match=words):
            mine.build(**flags)
    for flags in ({"redo": 1, "volume": 2}, {"redo": before[0]}):
        mine.build(**flags)
        assert [each in before for each in mine.ids("volume-2")] == [False, True]
        mine.build(undo=True)
        assert (mine.ids("volume-2"), mine.contents("volume-1"), mine.faults()) == (before, first, [])
    with pytest.raises(BookgenError, match="this config has none"):
        mine.build(SMALL, volume=1)


@pytest.mark.parametrize("use", ["cover: {logo: logo.png}", "pages: [{markdown: '![](logo.png)'}]"])
def test_verify_catches_a_volume_that_has_the_old_logo(mine, tmp_path, use):
    Image.new("L", (600, 600), 0).save(tmp_path / "logo.png")
    mine.build(f"{series(2)}page: 6x9\n{use}")
    assert mine.faults() == []
    Image.new("L", (600, 600), 90).save(tmp_path / "logo.png")
    mine.build(volume=2)
    assert [fault[:35] for fault in mine.faults()] == ["volume-1: the settings have changed"]


def test_verify_catches_a_volume_that_is_missing_stale_put_back_or_a_copy(mine, tmp_path):
    mine.build(series(2), volume=1)
    assert mine.faults() == [
        "volume-2: this volume has not been built, or its folder is gone. Build the series again."
    ]
    mine.build(series(2) + "author: A", volume=2)
    assert [fault[:35] for fault in mine.faults()] == ["volume-1: the settings have changed"]
    old = shutil.copytree(mine.folder / "volume-2", tmp_path / "old")
    mine.build(fresh=True)
    assert mine.faults() == []
    shutil.copytree(old, mine.folder / "volume-2", dirs_exist_ok=True)
    assert [fault[:32] for fault in mine.faults()] == ["volume-2: this is not the volume"]
    shutil.copytree(mine.folder / "volume-1", mine.folder / "volume-2", dirs_exist_ok=True)
    assert (
        sum(fault.startswith("volume-2, puzzle") and "volume-1, puzzle" in fault for fault in mine.faults())
        == 2
    )
    with pytest.raises(BookgenError, match="puzzle 1 of volume-2 repeats puzzle 1 of volume-1"):
        mine.build(series(2, SMALL.replace("seed: 1\n", "")))


@pytest.mark.thorough
def test_a_book_becomes_the_first_volume_and_another_can_still_avoid_it(mine, tmp_path):
    book = SMALL.replace("seed: 1\n", "") + "avoid: [output/*]\neditions: {a4: {page: a4}}\n"
    mine.build(book)
    before, seed = mine.ids(), mine.manifest()["seed"]
    assert mine.build(series(2, book)).made == 2
    assert (mine.ids("volume-1"), mine.faults()) == (before, [])
    assert sorted(path.name for path in mine.folder.iterdir()) == ["series.json", "volume-1", "volume-2"]
    with pytest.raises(BookgenError, match="holds a series"):
        mine.build(book)
    other = Publisher(tmp_path)
    other.config, other.folder = tmp_path / "other.yaml", tmp_path / "output" / "other"
    built = other.build(SMALL + "avoid: [output/my/puzzles.json]", seed=seed)
    assert (set(other.ids()) & set(before), built.warnings) == (set(), ())


@pytest.mark.thorough
def test_covers_differ_at_a_glance_unless_a_volume_chooses(mine):
    mine.build(series("[{}, {}, {}, {cover: {colour: '#008080'}}]", SMALL + "cover: {colour: '#008080'}\n"))
    covers = (pypdfium2.PdfDocument(mine.contents()[f"volume-{n}/cover.pdf"]) for n in range(1, 5))
    grounds = [max(pdf[0].render(scale=0.1).to_pil().getcolors(9999))[1] for pdf in covers]
    assert grounds[3] == grounds[0]
    assert min(dist(*pair) for pair in combinations(grounds[:3], 2)) > 50


def test_a_volume_does_not_get_a_colour_that_an_earlier_one_chose(mine):
    def colours(volumes):
        loaded = parse_config(series(volumes, SMALL + "cover: true\n"), mine.config, DISK)
        return [each.config.cover.colour for each in loaded.volumes]

    usual = colours(4)
    assert colours("[{cover: {colour: firebrick}}, {}, {}, {}]") == [(178, 34, 34), usual[0], *usual[2:]]


@pytest.mark.thorough
def test_volumes_are_warned_of_sharing_an_isbn_or_a_web_address(mine):
    book = (
        "title: T\nprinter: kdp\npuzzles: {easy: 100}\nisbn: 0306406152\nweb: {url: 'https://example.org/'}\n"
    )
    warnings = mine.build(series("[{}, {}, {isbn: none, web: true}]", book), dry_run=True).warnings
    assert [each.split(": ")[1] for each in warnings] == ["volume-2", "volume-2", "volume-3"]
    assert ["same ISBN" in each for each in warnings] == [True, False, False]


def test_a_later_volume_that_cannot_be_printed_is_refused_before_the_first_is_made(mine):
    with pytest.raises(BookgenError, match="volume-2: the book would have"):
        mine.build(series("[{}, {printer: kdp}]"))
    assert not mine.folder.exists()


@pytest.mark.skipif(os.name == "nt", reason="needs fork and signals")
@pytest.mark.parametrize("step", [17, pytest.param(2, marks=pytest.mark.thorough)])
def test_a_build_that_is_killed_while_a_book_becomes_a_series_loses_nothing(tmp_path, step):
    book = SMALL + "editions: {a4: {page: a4}}\n"
    (tmp_path / "first").mkdir()
    first = Publisher(tmp_path / "first")
    first.build(book)
    first.config.write_text(series(2, book), encoding="utf-8")
    whole = Publisher(shutil.copytree(tmp_path / "first", tmp_path / "whole"))
    whole.build()
    for move in count(2, step):
        mine = Publisher(shutil.copytree(tmp_path / "first", tmp_path / str(move)))
        if not killed_at(move, mine.config, {}):
            break
        mine.build()
        assert mine.contents() == whole.contents(), move
    assert move > 15


def test_a_book_is_still_verified_when_only_its_sequel_is_built(mine):
    mine.build(SMALL)
    book = mine.contents()
    mine.build(SMALL + "volumes: 2", volume=2)
    assert book.items() < mine.contents().items()
    assert mine.faults() == []
    assert ["still the single book" in str(each) for each in verify(mine.folder).warnings] == [True]
    (mine.folder / "book.pdf").unlink()
    assert mine.faults() == ["book.pdf: is missing."]
