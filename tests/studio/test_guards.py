"""The studio on a shared computer. Every request here goes to a server that the test has started."""

import json
from base64 import b64decode, b64encode
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from bookgen.studio.server import MESSAGE_BYTES
from tests.support.command import bookgen
from tests.support.studio import Server, eventually

BOOK = "title: T\npuzzles: {easy: 1}\nmagic_squares: false\n"
SECRET = "a-secret-line"
GRID = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("guarded"))
    server.write("mine.yaml", BOOK)
    yield server
    server.stop()


def request(server, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    sent = {"Content-Type": "application/json"} | headers
    connection.request("GET" if body is None else "POST", path.replace("TOKEN", token(server)), body, sent)
    response = connection.getresponse()
    return response.status, response.read(), response.headers


def token(server):
    return urlsplit(server.address).path.strip("/")


def test_it_is_on_loopback_behind_a_long_token(running):
    assert urlsplit(running.address).hostname == "127.0.0.1"
    assert len(token(running)) >= 32
    status, page, headers = request(running, "/TOKEN/")
    assert (status, page[:15]) == (200, b"<!doctype html>")
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert b"mine.yaml" in request(running, "/TOKEN/ask", '{"ask": "projects"}')[1]


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/ask", {}, 403),
        ("/wrong/ask", {}, 403),
        ("/TOKENx/ask", {}, 403),
        ("/%ff%00/ask", {}, 403),
        ("/TOKEN/ask", {"Host": "studio.example"}, 403),
        ("/TOKEN/ask", {"Origin": "http://studio.example"}, 403),
        ("/TOKEN/ask", {"Origin": "null"}, 403),
        ("/TOKEN/ask", {"Content_Type": "text/plain"}, 400),
        ("/TOKEN/ask", {"Content_Length": str(MESSAGE_BYTES + 1)}, 413),
    ],
)
def test_a_stranger_s_request_is_refused(running, path, headers, status):
    answer = request(running, path, json.dumps({"ask": "delete", "project": "mine.yaml"}), **headers)
    assert answer[0] == status
    assert token(running).encode() not in answer[1]
    assert running.read("mine.yaml") == BOOK


@pytest.mark.parametrize("name", ["mine.yaml", "../server.py", "..%2fserver.py", "fonts/../../server.py"])
def test_only_the_front_end_is_served(running, name):
    assert request(running, f"/TOKEN/{name}")[0] == 404


@pytest.mark.parametrize("body", ["", "[]", "{", "[" * 100_000])
def test_what_is_no_message_is_refused(running, body):
    assert request(running, "/TOKEN/ask", body)[0] == 400


def test_a_port_that_is_taken_is_named(running, tmp_path):
    run = bookgen("studio", tmp_path, "--port", running.port, "--no-open")
    assert (run.returncode, run.stderr) == (
        2,
        f"--port: port {running.port} is in use. Choose another, or leave --port out.\n",
    )


@pytest.fixture
def outside(ask):
    """Files beside the studio's folder, and a link to them from inside it."""
    beside = ask.folder.parent / "private"
    beside.mkdir()
    for name in ("a.txt", "a.md", "a.toml", "a.yaml"):
        (beside / name).write_text(SECRET)
    (beside / "p.sdm").write_text(GRID)
    (ask.folder / "link").symlink_to(beside)
    return beside


@pytest.mark.parametrize("way", ["../private", "link", "{outside}"])
@pytest.mark.parametrize(
    "setting",
    [
        "product: handout\npuzzles: {easy: 1}\nroster: WAY/a.txt",
        "title: T\npuzzles: [{from: WAY/p.sdm}]",
        BOOK + "avoid: WAY/p.sdm",
        BOOK + "avoid: WAY/*.sdm",
        BOOK + "theme: WAY/a.toml",
        BOOK + "font: WAY/a.txt",
        BOOK + "cover: {image: WAY/a.txt}",
        BOOK + "pages: [{markdown: WAY/a.md}]",
        BOOK + "pages: [{markdown: '![](WAY/a.txt)'}]",
        BOOK + "pages: [{pdf: WAY/a.txt}]",
    ],
)
def test_a_config_cannot_read_outside_the_folder_or_learn_what_is_there(ask, outside, setting, way):
    text = setting.replace("WAY", way.format(outside=outside))
    present = ask("view", project="mine.yaml", text=text)
    for path in outside.iterdir():
        path.unlink()
    assert present == ask("view", project="mine.yaml", text=text + "\n")
    assert [each for each in present["problems"] if each["severity"] != "note"]


@pytest.mark.parametrize("way", ["../private", "link", "link/new", "{outside}"])
def test_a_config_cannot_write_outside_the_folder(ask, outside, way):
    before = sorted(outside.rglob("*"))
    project = ask("create", text=BOOK + f"output: {way.format(outside=outside)}\n")["project"]
    assert "outside the studio's folder" in ask("build", project=project)["error"]
    assert SECRET not in str(ask("download", project=project, file="a.txt"))
    assert "error" in ask("download", project=project, file="a.txt")
    assert sorted(outside.rglob("*")) == before


@pytest.mark.parametrize("name", ["../private/a.yaml", "link/a.yaml", "linked.yaml", ".studio", "a\0.yaml"])
def test_a_project_s_name_cannot_lead_outside(ask, outside, name):
    (ask.folder / "linked.yaml").symlink_to(outside / "a.yaml")
    edit = {"base": SECRET, "text": BOOK, "changes": []}
    for reply in (ask("open", project=name), ask("delete", project=name), ask("edit", project=name, **edit)):
        assert list(reply) == ["error"]
    assert (outside / "a.yaml").read_text() == SECRET
    assert ask("projects")["projects"] == []


def test_an_upload_stays_in_its_project_within_its_limit_and_replaces_nothing(ask):
    project = ask("create", text=BOOK)["project"]

    def upload(name, data):
        return ask("upload", project=project, name=name, data=b64encode(data).decode())

    assert upload("../../a.txt", b"one") == {"path": "t-files/-..-a.txt"}
    assert [upload("a.txt", data)["path"] for data in (b"1", b"2", b"1")] == [
        "t-files/a.txt",
        "t-files/a-2.txt",
        "t-files/a.txt",
    ]
    assert "The most is 0.5 MB" in upload("big.yaml", b" " * 1_000_001)["error"]
    assert "not a kind of file" in upload("a.html", b"")["error"]


@pytest.mark.parametrize(
    "message",
    [
        {"ask": "_saved", "project": "t.yaml"},
        {"ask": "open"},
        {"ask": "open", "project": 3},
        {"ask": "upload", "project": "t.yaml", "name": "a.txt", "data": "é"},
        {"ask": "edit", "project": "t.yaml", "base": BOOK, "text": BOOK, "changes": [{}]},
        {
            "ask": "edit",
            "project": "t.yaml",
            "base": BOOK,
            "text": BOOK,
            "changes": [{"path": ["puzzles"], "order": [4]}],
        },
        {"ask": "save_roster", "project": "t.yaml", "table": {}},
    ],
)
def test_a_message_of_the_wrong_shape_changes_nothing(ask, message):
    ask("create", text=BOOK)
    reply = ask(message["ask"], **{key: value for key, value in message.items() if key != "ask"})
    assert "fault of its own" not in (reply.get("error") or reply["refused"])
    assert [(path.name, path.read_text()) for path in ask.folder.iterdir()] == [("t.yaml", BOOK)]


def test_a_build_cannot_read_outside_the_folder_either(ask, outside):
    """The config is changed between the studio's look at it and the build's."""
    project = ask("create", text=BOOK)["project"]
    assert ask("build", project=project) == {"losses": []}
    (ask.folder / project).write_text("title: T\npuzzles: [{from: ../private/p.sdm}]\n")
    eventually(lambda: not ask("watch", project=project, text="")["progress"])
    assert GRID[:20].replace("0", ".") not in "".join(
        path.read_text().replace("0", ".") for path in ask.folder.rglob("*.json")
    )


def test_a_zip_has_what_its_project_reads_and_nothing_of_another_s(ask):
    for name, text in {
        "a.toml": 'extends = "b.toml"',
        "b.toml": 'extends = "bold"',
        "other.csv": SECRET,
    }.items():
        (ask.folder / name).write_text(text)
    (ask.folder / "output" / "other").mkdir(parents=True)
    (ask.folder / "output" / "other" / "puzzles.json").write_text(SECRET)
    project = ask("create", text=BOOK + "theme: a.toml\n")["project"]
    packed = ZipFile(BytesIO(b64decode(ask("download", project=project)["data"])))
    assert packed.namelist() == ["a.toml", "b.toml", "t.yaml"]
