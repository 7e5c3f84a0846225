"""Slots, weekend pages, sent dates, sister papers and contests, as a reader of the files finds them."""

import json
import re
import shutil
from datetime import date, datetime, timedelta

import pytest
from pypdfium2 import PdfDocument

from bookgen.api.build import build
from bookgen.model.errors import BookgenError
from bookgen.products.job import Job
from bookgen.verify.run import verify
from tests.support.desk import Desk, said, solves
from tests.support.programs import ROOT
from tests.support.reader import check_paper, read_block, read_paper

SMALL = {"size": 6, "level": "easy"}
WEEKEND = {
    "puzzles": [SMALL] * 2,
    "width": "200mm",
    "height": "120mm",
    "title": "Weekend",
    "solution": "next-week",
}
WEEK = {"mon, fri": SMALL, "sat": WEEKEND}


def january(day):
    return date(2027, 1, day)


def faults(desk):
    return [str(fault) for fault in verify(desk.output).faults]


@pytest.mark.parametrize(("width", "height"), [(60, 200), (110, 110), (220, 70)])
def test_every_block_is_exactly_its_slot(tmp_path, width, height):
    week = {"mon": [SMALL] * 2, "tue": SMALL}
    desk = Desk(
        tmp_path, week=week, width=f"{width}mm", height=f"{height}mm", blocks=["combined", "previous"]
    )
    desk.build("2027-01-04..2027-01-05")
    assert {read_block(data, 6).size for data in desk.files("2*").values()} == {(width, height)}
    assert check_paper(read_paper(desk.output)) == {january(4): january(5), january(5): None}
    assert faults(desk) == []


def test_picas(tmp_path):
    desk = Desk(tmp_path, width="20p6", height="30p")
    desk.build("2027-01-04")
    assert desk.size("2027-01-04.pdf") == (246, 360)


def test_too_small_a_slot_is_refused_at_once_with_the_least_size(tmp_path, monkeypatch):
    desk = Desk(tmp_path, week={"mon": "easy", "sat": ["easy"] * 3}, width="83mm", height="100mm")
    monkeypatch.setattr(Job, "make", lambda *_, **__: pytest.fail("a puzzle was made"))
    with pytest.raises(
        BookgenError, match="block of 2027-01-09 cannot hold 3 puzzles and 1 solution"
    ) as error:
        desk.build("2027-01-04..2027-01-11")
    height, width = map(int, re.search(r"83mm by (\d+)mm, or (\d+)mm by 100mm", str(error.value)).groups())
    for size in ({"height": height}, {"height": 100, "width": width}):
        key = [*size][-1]
        desk.settings |= {name: f"{side}mm" for name, side in size.items()}
        desk.build("2027-01-04..2027-01-09", dry_run=True)
        desk.settings[key] = f"{size[key] - 1}mm"
        with pytest.raises(BookgenError, match="cannot hold"):
            desk.build("2027-01-04..2027-01-09", dry_run=True)


def test_a_run_warns_of_a_later_issue_that_will_have_no_room(tmp_path):
    desk = Desk(tmp_path, week={"mon": "easy", "sat": WEEKEND | {"solution": "next-issue"}}, height="70mm")
    desk.settings["week"]["sat"]["puzzles"] = [SMALL] * 5
    assert "still to be built, and the block of 2027-01-11" in said(desk.build("2027-01-09", dry_run=True))


def test_without_a_height_a_page_is_compact_or_is_warned_of(tmp_path):
    week = {"sat": ["easy", {"kind": "killer", "level": "easy"}, {"kind": "samurai", "level": "easy"}]}
    desk = Desk(tmp_path, week=week, width="250mm")
    assert "newspaper's page" not in said(desk.build("2027-01-09..2027-01-16", dry_run=True))
    desk.settings |= {"week": {"sat": ["easy"] * 7}, "width": "83mm"}
    assert re.search(r"2027-01-09 is up to \d{3}mm high", said(desk.build("2027-01-09", dry_run=True)))


def test_saturday_s_solutions_wait_for_saturday_across_a_holiday_and_separate_runs(tmp_path):
    desk = Desk(tmp_path, week=WEEK, height="130mm")
    desk.build("2027-01-08..2027-01-11")
    assert read_paper(desk.output)[january(9)].due == january(16)
    desk.settings["skip"] = ["2027-01-16"]
    assert "Send again: 2027-01-09.pdf." in said(desk.build("2027-01-12..2027-01-23"))
    paper = read_paper(desk.output)
    assert check_paper(paper)[january(9)] == paper[january(9)].due == january(23)
    assert paper[january(11)].solutions == ()
    assert paper[january(9)].size == (200, 120) and paper[january(9)].text.startswith("Weekend")
    assert faults(desk) == []


def test_a_sent_promise_that_cannot_be_kept_is_told(tmp_path):
    desk = Desk(tmp_path, week={"sat": WEEKEND})
    desk.build("2027-01-09")
    desk.settings |= {"sent": "2027-01-09", "skip": ["2027-01-16"]}
    assert "It goes in the issue of 2027-01-23" in said(desk.build("2027-01-23"))
    assert check_paper(read_paper(desk.output), january(9))[january(9)] == january(23)
    assert faults(desk) == []


@pytest.mark.parametrize(
    ("settings", "flags", "way_out"),
    [
        ({}, {"redo": ["2"]}, "set sent: to 2027-01-04"),
        ({}, {"fresh": True}, "--fresh --dates 2027-01-06..2027-01-07"),
        ({}, {"undo": True}, "set sent: to 2027-01-04"),
        ({"skip": ["2027-01-04"]}, {}, "Take it out of skip"),
        ({"editions": {"other": {"skip": "2027-01-05"}}}, {}, "Take it out of skip"),
        ({"dates": {"2027-01-05": {"contest": {"closes": "fri"}}}}, {}, "Put it back as it was"),
        ({"sent": "2027-01-31"}, {}, "set sent: to 2027-01-06"),
        ({"width": "70mm", "language": "es", "formats": ["svg"], "solution": "same-issue"}, {}, None),
        ({"editions": {}, "file_name": "s-{date}", "theme": "bold"}, {}, None),
    ],
)
def test_nothing_sent_changes(tmp_path, settings, flags, way_out):
    desk = Desk(tmp_path, editions={"other": {"credit": "Other"}})
    desk.build("2027-01-04..2027-01-06")
    desk.build("2027-01-04..2027-01-06", redo=["2"])
    sent = {path: path.read_bytes() for path in desk.output.rglob("2027-01-0[45]*")}
    desk.settings |= {"sent": "2027-01-05", **settings}
    if way_out:
        with pytest.raises(BookgenError, match=way_out):
            desk.build("2027-01-04..2027-01-07", **flags)
    else:
        assert "kept as they were sent" in said(desk.build("2027-01-04..2027-01-07"))
        assert faults(desk) == []
    assert (
        len(sent) == 4 and {path: path.read_bytes() for path in desk.output.rglob("*2027-01-0[45]*")} == sent
    )


def test_a_neighbour_keeps_its_size_and_wording(tmp_path):
    desk = Desk(tmp_path, credit="Old")
    desk.build("2027-01-04..2027-01-06")
    size = desk.size("2027-01-06.pdf")
    desk.settings |= {"width": "120mm", "credit": "New", "language": "es", "formats": ["pdf", "svg"]}
    desk.settings["dates"] = {"2027-01-05": [SMALL] * 2}
    desk.build("2027-01-05", redo=["2027-01-05"])
    assert desk.size("2027-01-06.pdf") == size and list(desk.files("2027-01-06*")) == ["2027-01-06.pdf"]
    assert re.search("Wednesday.*Solutions.*Old", desk.text("2027-01-06.pdf"))
    assert check_paper(read_paper(desk.output))[january(5)] == january(6)
    assert faults(desk) == []


def test_a_sister_paper_solves_its_own_previous_issue(tmp_path):
    sister = {"days": "mon, sat", "language": "es", "width": "125mm", "week": {"sat": {"height": "150mm"}}}
    desk = Desk(tmp_path, week=WEEK, height="130mm", editions={"diario": sister}, credit="Ours")
    desk.build("2027-01-04..2027-01-09")
    main, diario = read_paper(desk.output), read_paper(desk.output / "diario")
    assert check_paper(main)[january(4)] == january(8)
    assert check_paper(diario) == {january(4): january(9), january(9): None}
    assert [block.size for block in diario.values()] == [(125, 130), (200, 150)]
    assert diario[january(4)].puzzles == main[january(4)].puzzles and "Lunes" in diario[january(4)].text
    assert faults(desk) == []
    del desk.settings["editions"]
    desk.build("2027-01-04..2027-01-09")
    assert not (desk.output / "diario").exists()


@pytest.fixture(scope="module")
def contest(tmp_path_factory):
    prize = {"contest": {"closes": "2027-01-06", "text": "Post the <three> numbers."}}
    desk = Desk(tmp_path_factory.mktemp("contest"), dates={"2027-01-04": prize}, links="today")
    desk.settings |= {"formats": ["pdf", "svg", "ipuz"], "blocks": ["combined", "solution", "each"]}
    desk.settings |= {"web": {"url": "https://example.com/"}}
    desk.build("2027-01-04..2027-01-07")
    return desk


def test_a_prize_solution_is_in_no_readers_file_until_entries_close(contest):
    paper = read_paper(contest.output)
    assert check_paper(paper)[january(4)] == january(7) and paper[january(4)].closes == january(6)
    assert "Post the <three> numbers." in paper[january(4)].text
    [puzzle], [record, *_] = paper[january(4)].puzzles, contest.manifest["puzzles"]
    digits = "".join(map(str, record["solution"]))
    for name, data in (contest.files("2027-01-0[456]*") | contest.files("index.*")).items():
        if name.endswith(".pdf"):
            assert not any(solves(answer, puzzle) for answer in read_block(data, 6).solutions), name
        elif not name.endswith(".svg"):
            assert digits not in re.sub(r"\D", "", data.decode()), name
    assert "solution" not in json.loads(contest.files()["2027-01-04.ipuz"])
    assert faults(contest) == []


def test_the_proof_has_what_the_solution_holds_under_the_discs(contest):

    paper = read_paper(contest.output)
    [answer] = [each for each in paper[january(7)].solutions if solves(each, paper[january(4)].puzzles[0])]
    spot = next(
        each for each in contest.manifest["puzzles"][0]["placements"] if each["file"] == "2027-01-04.pdf"
    )
    left, bottom, side, _ = spot["box"]
    with PdfDocument(contest.output / "2027-01-04.pdf") as pdf:
        picture, top = pdf[0].render(scale=1, grayscale=True).to_pil(), pdf[0].get_height() - bottom - side
    greys = [
        picture.getpixel((left + (cell % 6 + 0.27) * side / 6, top + (cell // 6 + 0.5) * side / 6))
        for cell in range(36)
    ]
    entry = [digit for digit, grey in zip(answer, greys, strict=True) if 170 < grey < 220]
    assert len(entry) == 3 and f"winning entry for No. 1: {', '.join(entry)} " in contest.text("proof.pdf")


def test_where_a_circle_means_odd_only_odd_cells_are_ringed(tmp_path):
    desk = Desk(tmp_path, week={"mon": {"kind": "odd-even", "level": "easy", "contest": {"closes": "fri"}}})
    desk.build("2027-01-04")
    entry = re.search(r"for No\. 1: (\d), (\d), (\d) ", desk.text("proof.pdf")).groups()
    assert {*entry} <= {*"13579"} and faults(desk) == []


def test_each_grid_alone_and_the_links(contest):
    alone = {name: read_block(data, 6) for name, data in contest.files("2027-01-07-*-?.pdf").items()}
    whole = read_paper(contest.output)[january(7)]
    assert list(alone) == [f"2027-01-07-{name}.pdf" for name in ("answer-1", "answer-2", "puzzle-1")]
    assert sorted(grid for block in alone.values() for grid in block.solutions) == sorted(whole.solutions)
    for link, source in (("today.pdf", "2027-01-04.pdf"), ("today-puzzle-1.svg", "2027-01-04-puzzle-1.svg")):
        assert (contest.output / "links" / link).read_bytes() == (contest.output / source).read_bytes()


def test_links_move_on_with_the_run_and_with_what_is_sent(tmp_path):
    desk = Desk(tmp_path, week={"mon, tue": SMALL}, links="sudoku-{weekday}")

    def linked():
        dated = {data: name[8:10] for name, data in desk.files("2*").items()}
        return {name[7:10]: dated[data] for name, data in desk.files("links/*").items()}

    desk.build("2027-01-04..2027-01-11")
    assert linked() == {"mon": "04", "tue": "05"}
    desk.settings["sent"] = "2027-01-05"
    desk.build("2027-01-04..2027-01-11")
    assert linked() == {"mon": "11", "tue": "05"}
    desk.build("2027-01-12")
    assert linked() == {"tue": "12"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"week": {"sat": {"width": "90mm"}}}, "this day has no puzzles"),
        ({"week": {"sat": {"puzzles": "easy", "contest": {"closes": "2027-01-15"}}}}, "Give a weekday"),
        ({"dates": {"2027-01-04": {"contest": {"closes": "2027-01-03"}}}}, "must close on that day"),
        ({"dates": {"2027-01-04": {"contest": {"closes": "fri", "puzzle": 2}}}}, "does not have"),
        ({"dates": {"2027-01-04": {"puzzles": "easy", "heigth": "9cm"}}}, 'Did you mean "height"'),
        ({"week": {"mon": SMALL | {"symbols": "shapes", "contest": {"closes": "fri"}}}}, "taken for those"),
        ({"solution": "next-weak"}, 'Did you mean "next-week"'),
        ({"editions": {"../up": {"credit": "x"}}}, "cannot name the folder"),
        ({"editions": {"Links": {"credit": "x"}}}, "cannot name the folder"),
        ({"editions": {"a": {"width": "20mm"}}}, r"paper.yaml:\d+:12: 20mm is too narrow"),
        ({"editions": {"a": {"days": "someday"}}}, "weekday"),
        ({"links": "a/{weekday}"}, "cannot name a file"),
    ],
)
def test_what_is_refused(tmp_path, settings, cause):
    with pytest.raises(BookgenError, match=cause):
        Desk(tmp_path, **settings).build("2027-01-04", dry_run=True)


def test_a_folder_of_the_first_release_goes_on_with_a_slot_and_a_sister(tmp_path):
    root = shutil.copytree(ROOT / "tests" / "data" / "format-1", tmp_path / "old")
    config, output = root / "daily.yaml", root / "output" / "daily"
    build(config, jobs=1, locked=True)
    old = {path: path.read_bytes() for path in output.glob("2*")}
    last = max(date.fromisoformat(path.name[:10]) for path in old)
    further = f"\nsent: {last}\nheight: 200mm\nsolution: next-week\neditions: {{other: {{language: es}}}}\n"
    config.write_text(config.read_text(encoding="utf-8") + further, encoding="utf-8")
    built = build(config, jobs=1, dates=f"{last}..{last + timedelta(3)}")
    assert built.made and {path: path.read_bytes() for path in old} == old
    assert verify(output).faults == []


@pytest.mark.thorough
def test_the_web_index_opens_today_s_page_and_hides_later_ones(contest, browser):
    with browser.new_page() as page:
        page.clock.set_fixed_time(datetime(2027, 1, 6, 12))
        page.goto((contest.output / "index.html").as_uri())
        assert "January 6, 2027" in page.frame_locator("iframe").locator("h1").inner_text()
        assert page.locator("li a").all_text_contents() == ["Tuesday, January 5, 2027"]


def test_a_weekly_contest_is_refused_where_it_is_written(tmp_path):
    desk = Desk(
        tmp_path, week={"sat": {"puzzles": SMALL | {"symbols": "shapes"}, "contest": {"closes": "wed"}}}
    )
    with pytest.raises(BookgenError, match="is in shapes or colours") as refusal:
        desk.build("2027-01-02")
    assert "closes: wed" in desk.config.read_text().splitlines()[refusal.value.diagnostics[0].place.line - 1]


def test_a_letter_that_hangs_out_of_its_line_is_not_cut_off_by_the_blocks_edge(tmp_path):
    theme = {"extends": "classic", "align": "left"}
    desk = Desk(
        tmp_path,
        theme=theme,
        credit="jay",
        labels={"easy": "tuff"},
        title="Jürgen’s Big and Easy Puzzle of the Day",
        formats="pdf, svg",
    )
    desk.build("2027-01-04")
    assert not faults(desk)
