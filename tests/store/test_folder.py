"""A failed build leaves the last good output whole."""

import errno
import os
from pathlib import Path

import pytest

from bookgen.host.files import is_plain_name
from bookgen.model.errors import BookgenError
from bookgen.store.folder import sole_build, write_files


@pytest.fixture
def built(project):
    project.build("{easy: 1}", "preview: true")
    project.write("{easy: 2}", "cover: true")
    before = project.snapshot()
    yield project
    assert project.snapshot() == before


def test_a_full_disk(built, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(BookgenError, match=r"No space left.*Free some space"):
        built.build()


@pytest.mark.parametrize("name", ["puzzles.json", "book.pdf", "cover.pdf"])
@pytest.mark.parametrize("error", [PermissionError(errno.EACCES, "Access is denied"), KeyboardInterrupt()])
def test_a_file_held_open_or_an_interrupt_part_way(built, monkeypatch, name, error):
    replace = Path.replace

    def refusing(self, target):
        if target.name == name and self.parent.name == "new":
            raise error
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises((BookgenError, KeyboardInterrupt)) as caught:
        built.build()
    if isinstance(error, OSError):
        assert name in str(caught.value) and ("viewer" in str(caught.value)) == (name != "cover.pdf")


def test_two_builds_into_one_folder(built):
    with sole_build(built.folder), pytest.raises(BookgenError, match="another build"):
        built.build()


def test_a_folder_that_cannot_be_written_is_found_before_any_puzzle_is_made(built, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("bookgen.products.job.make_all", None)
    with pytest.raises(BookgenError, match="is a file"):
        built.build(output=built.config / "out")
    monkeypatch.setattr("os.open", refuse)
    with pytest.raises(BookgenError, match=r"Permission denied.*another folder"):
        built.build()


@pytest.mark.parametrize(
    "name",
    [
        "",
        "..",
        "../a",
        "a/../b",
        "/a",
        "a//b",
        "a/",
        "a/b/c/d/e",
        "a\\b",
        "C:a",
        "NUL.pdf",
        "a.",
        ".a",
        "a\n",
        "é" * 150,
    ],
)
def test_no_name_leaves_the_folder(tmp_path, name):
    assert not is_plain_name(name)
    with pytest.raises(BookgenError):
        write_files(tmp_path / "out", {name: b""})
    assert not list(tmp_path.iterdir())


def test_files_that_cannot_be_put_back_are_kept_and_named(tmp_path, monkeypatch):
    write_files(tmp_path, {"a": b"1", "b": b"1"})
    replace = Path.replace

    def only_once(self, target):
        if (self.parent.name, self.name) != ("new", "a") and not self.name.startswith("."):
            raise OSError(errno.EIO, "Input/output error")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", only_once)
    with pytest.raises(BookgenError, match="a could not be put back") as caught:
        write_files(tmp_path, {"a": b"2", "b": b"2"})
    [kept] = tmp_path.glob("*/old/a")
    assert kept.read_bytes() == b"1" and str(kept.parent) in str(caught.value)


def test_a_file_that_the_user_has_replaced_is_neither_removed_nor_lost(project):
    project.build("{easy: 1}", "preview: true")
    for name in ("preview.png", "book.pdf"):
        (project.folder / name).write_bytes(b"mine")
    assert "book.old.pdf" in project.build("{easy: 1}").warnings[0]
    assert [project.snapshot()[name] for name in ("preview.png", "book.old.pdf")] == [b"mine"] * 2


def test_sub_folders_come_and_go_with_their_files(tmp_path):
    write_files(tmp_path, {"a": b"1", "large/a": b"2", "large/links/a": b"3", "small/a": b"4"})
    (tmp_path / "small" / "mine").write_bytes(b"5")
    assert (tmp_path / "large" / "links" / "a").read_bytes() == b"3"
    write_files(tmp_path, {"a": b"6"}, stale=["large/a", "large/links/a", "small/a"])
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")} == {
        "a",
        "small",
        "small/mine",
    }


def test_a_failure_puts_sub_folders_back(tmp_path):
    write_files(tmp_path, {"a": b"1", "large/a": b"2", "taken": b""})
    with pytest.raises(BookgenError, match="taken"):
        write_files(tmp_path, {"a": b"3", "large/a": b"3", "fresh/a": b"3", "taken/a": b"3"})
    assert [(tmp_path / name).read_bytes() for name in ("a", "large/a")] == [b"1", b"2"]
    assert not (tmp_path / "fresh").exists()


@pytest.mark.skipif(os.name == "nt", reason="links need an administrator")
def test_a_linked_sub_folder_is_left_alone(tmp_path):
    write_files(tmp_path, {"elsewhere/a": b"1", "out/b": b"1"})
    (tmp_path / "out" / "large").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BookgenError, match="link to another folder"):
        write_files(tmp_path / "out", {"large/a": b"2"})
    write_files(tmp_path / "out", {}, stale=["large/a"])
    assert (tmp_path / "elsewhere" / "a").read_bytes() == b"1"
