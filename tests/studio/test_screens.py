"""The form, the pages and the habits of every screen."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import bookgen
from tests.support.browser import violations
from tests.support.programs import ROOT
from tests.support.studio import Person, eventually

pytestmark = pytest.mark.thorough

BOOK = (
    "# A present\ntitle: Mine   # for now\npuzzles: {easy: 2, hard: 2}\nmagic_squares: false\ncover: true\n"
)
DAILY = "product: daily\nstart: 2031-03-03\nend: 2031-03-05\nweek: easy\n"
CLASS = "product: handout\nroster: class.csv\nset: one\npuzzles: {size: 4, level: easy, count: 1}\n"


def test_a_change_rewrites_its_value_alone_and_can_be_undone_and_redone(visit, server):
    person = visit(BOOK)
    person.page.clock.set_fixed_time(0)  # a pause in the typing would start a second step of Undo
    person.field("Title").press("End")
    person.field("Title").press_sequentially(": all of it, #1")
    changed = BOOK.replace("Mine", '"Mine: all of it, #1"')
    eventually(lambda: server.read("mine.yaml") == changed)
    person.page.keyboard.press("Control+z")
    expect(person.field("Title")).to_have_value("Mine")
    assert server.read("mine.yaml") == BOOK
    person.press("Redo")
    person.tab("YAML")
    expect(person.page.locator("#yaml")).to_have_value(changed)

    person.page.locator("#yaml").fill("title: [")
    person.sees("The form comes back")
    expect(person.page.get_by_role("img", name="Cover")).to_be_visible()
    person.page.locator("#yaml").fill(BOOK.replace("easy: 2", "easy: 7"))
    person.sees("9 puzzles")


def test_a_problem_shows_at_its_field_with_its_way_out(visit, server):
    person = visit(BOOK + "paper: creem\n")
    person.press("1 thing to mend")
    expect(person.field("Paper")).to_be_focused()
    expect(person.field("Paper")).to_have_accessible_description(re.compile("Did you mean"))
    person.press("Use cream")
    person.sees("4 puzzles")
    assert server.read("mine.yaml") == BOOK + "paper: cream\n"


def test_a_click_on_the_page_and_a_search_find_a_setting(visit, server):
    person = visit(BOOK)
    person.press("First pages")
    person.press("Change: Title")
    expect(person.field("Title")).to_be_focused()
    person.field("Find a setting").fill("BARCODE")
    person.field("ISBN").fill("978-0-306-40615-7")
    eventually(lambda: server.read("mine.yaml") == BOOK + "isbn: 978-0-306-40615-7\n")


def test_every_section_is_in_sight_and_leads_to_its_own_pages(visit):
    own = "".join(
        f"  - {{title: {title}, text: Words.}}\n" for title in ("Notes", "A word of thanks to all", "Notes")
    )
    person = visit("title: T\npuzzles: {easy: 9, medium: 9, hard: 9}\nhints: true\npages:\n" + own)
    strip = person.page.get_by_role("navigation", name="Sections")
    expect(strip.get_by_role("button", name="Answers")).to_have_count(1)
    for stop in strip.get_by_role("button").all():
        expect(stop).to_be_in_viewport(ratio=1)
    person.press("Notes (2)")
    expect(strip.locator("[aria-current=true]")).to_have_text("Notes (2)")


def test_a_day_s_block_and_its_way_out_stay_in_sight_and_a_new_sister_paper_opens(visit):
    person = visit(DAILY)
    person.press("March 4", exact=False)
    person.pick("Special")
    person.page.get_by_role("switch", name="Prize puzzle").check()
    person.field("Entries close").focus()
    expect(person.page.get_by_role("img", name="The block for")).to_be_in_viewport(ratio=1)
    expect(person.button("Done")).to_be_in_viewport(ratio=1)
    person.page.get_by_role("switch", name="Prize puzzle").uncheck()
    person.press("Done")
    person.field("Type a name to add one").fill("Evening Star")
    person.page.keyboard.press("Enter")
    person.settle()
    expect(person.button("evening star")).to_have_attribute("aria-expanded", "true")


@pytest.mark.thorough
def test_a_sister_paper_is_renamed_and_its_block_follows_its_settings(visit, server):
    person = visit(
        "product: daily\nstart: 2027-03-01\nend: 2027-03-02\nweek: easy\neditions: {diario: {language: es}}\n"
    )
    person.tab("Blocks")
    person.field("Which paper").select_option("diario")
    person.press("Rename diario")
    person.page.get_by_role("dialog").get_by_role("textbox").fill("Gaceta")
    person.press("Rename")
    expect(person.field("Which paper")).to_have_value("gaceta")
    assert "editions: {gaceta: {language: es}}" in server.read("mine.yaml")
    person.press("Next pages")
    expect(person.page.get_by_role("img", name="The block for Tuesday, March 2, 2027")).to_be_visible()


def test_a_class_is_counted_from_its_list_and_its_weeks_are_in_order(visit, server):
    server.write("class.csv", "Name\nAna\n")
    server.write("mine.yaml", CLASS.replace("one", "w2"))
    bookgen.build(server.folder / "mine.yaml", jobs=1, set="w10")
    bookgen.build(server.folder / "mine.yaml", jobs=1)
    server.write("class.csv", "Name\nBen\n")
    person = visit(server.read("mine.yaml"))
    person.sees("2 sheets")
    person.sees("One, from the class list")
    person.field("Find a setting").fill("lesson")
    person.page.get_by_role("switch", name="Lesson on sudoku").check()
    expect(person.button("Sudoku lesson")).to_have_attribute("aria-current", "true")
    person.tab("Result")
    names = [f"{kind}-w{week}.pdf" for kind in ("handouts", "key") for week in (2, 10)]
    expect(person.page.locator(".files strong")).to_have_text([*names, "puzzles.json"])


def test_a_dropped_file_is_copied_into_the_project(visit, server):
    import font_source_serif_pro

    font = next((ROOT / font_source_serif_pro.__file__).parent.glob("files/*-Regular.ttf")).read_bytes()
    person = visit(BOOK)
    person.press("Fonts and lines")
    expect(person.field("Font for headings")).to_be_in_viewport()
    person.drop(person.field("Font for headings"), "My Face.ttf", font)
    eventually(
        lambda: (
            person.page.wait_for_timeout(20)
            or "heading_font: mine-files/My Face.ttf" in server.read("mine.yaml")
        )
    )
    assert (server.folder / "mine-files" / "My Face.ttf").read_bytes() == font
    person.settle()
    expect(person.page.locator(".pill.error")).to_have_count(0)
    person.drop(person.field("Font for text"), "virus.exe", b"MZ")
    person.sees("not a kind of file that bookgen reads")


def test_typing_never_queues_updates_and_only_pages_in_view_are_drawn(visit):
    person = visit(BOOK.replace("easy: 2", "easy: 900"))
    out, most, pages = set(), [0], set()

    def sent(request):
        message = request.post_data_json or {}
        if message.get("ask") == "view":
            out.add(request)
            most[0] = max(most[0], len(out))
        if message.get("ask") == "page":
            pages.add((message["file"], message["number"]))

    person.page.on("request", sent)
    person.page.on("response", lambda response: out.discard(response.request))
    person.press("Hard")
    person.field("Author").press_sequentially("Somebody with a long name")
    person.settle()
    assert most == [1]
    assert 1 <= len(pages - {("cover.pdf", 1)}) <= 4


def test_a_link_opens_a_config_and_writes_nothing_until_build(visit, server):
    title = "<img src=x onerror=alert(1)> 100% & más"
    person = visit(
        fragment="#config=" + quote(f'title: "{title}"\npuzzles: {{easy: 1}}\nmagic_squares: no\n')
    )
    expect(person.page.get_by_role("heading", level=1)).to_have_text(title)
    person.field("Author").fill("Ana")
    person.settle()
    person.page.reload()
    expect(person.field("Author")).to_have_value("Ana")
    assert list(server.folder.iterdir()) == []
    person.build()
    [config] = server.folder.glob("*.yaml")
    assert config.read_text(encoding="utf-8").endswith("magic_squares: no\nauthor: Ana\n")
    expect(person.page.locator("img[src=x]")).to_have_count(0)


def test_a_book_is_made_by_keyboard_alone(visit):
    person = visit(BOOK)

    def tab_to(target):
        for _ in range(150):
            if target.evaluate("element => element === document.activeElement"):
                return
            person.page.keyboard.press("Tab")
        pytest.fail(f"the Tab key never reaches {target}")

    tab_to(person.button("Build"))
    person.page.keyboard.press("Enter")
    person.finish()
    tab_to(person.page.get_by_role("tab", name="Result"))
    person.page.keyboard.press("ArrowLeft")
    person.page.keyboard.press("Tab")
    person.page.keyboard.press("End")
    tab_to(person.button("Answer 1"))
    person.page.keyboard.press("Enter")
    expect(person.page.get_by_role("dialog", name="Puzzle 1")).to_be_visible()
    person.page.keyboard.press("Escape")
    expect(person.button("Answer 1")).to_be_focused()


def test_it_speaks_the_browser_s_spanish(browser, server):
    server.write("mine.yaml", BOOK + "paper: creem\n")
    page = browser.new_page(locale="es-MX")
    page.goto(server.address + "#project=mine.yaml")
    person = Person(page)
    person.press("Usar cream")
    person.sees("4 pasatiempos")
    person.press("Generar")
    person.sees("Comprobado y listo para imprimir")
    person.sees("Páginas: ")
    assert page.locator("html").get_attribute("lang") == "es"
    server.write("daily.yaml", DAILY)
    page.goto(server.address + "#project=daily.yaml")
    person.press("Lunes, 3 de marzo", exact=False)
    expect(page.get_by_role("dialog")).to_contain_text("sale el martes, 4 de marzo")
    page.close()


def every_screen(visit, server):
    person = visit()
    yield person, "an empty start"
    person.follow("A newspaper")
    person.sees("A weekday column")
    yield person, "the templates"
    server.write("class.csv", "Name,Level\nAna,harder\nBen,\n")
    prize = DAILY + "dates: {2031-03-04: {contest: {closes: 2031-03-04}}}\n"
    for config, desk in ((BOOK + "par_times: maybe\n", "Pages"), (prize, "Calendar"), (CLASS, "Class")):
        person = visit(config + f"output: {desk}\n")
        for topic in person.page.locator(".topic h3 [aria-expanded=false]").all()[::-1]:
            topic.click()
        if desk == "Pages":
            yield person, "a problem"
            person.tab("YAML")
            yield person, "YAML"
            person.tab("Settings")
            person.press("Leave this setting out")
            person.press("Other kinds, sizes and pictures")
            person.button("More").first.click()
        person.build()
        yield person, "the result"
        person.tab(desk)
        person.sees({"Pages": "As a shop shows it", "Calendar": "March 2031", "Class": "2 pupils"}[desk])
        yield person, desk
        if desk == "Calendar":
            person.tab("Blocks")
            expect(person.page.get_by_role("img", name="The block for")).to_be_visible()
            yield person, "a block"
            person.tab(desk)
        if desk != "Pages":
            person.press("March 4" if desk == "Calendar" else "Paste names", exact=False)
            person.sees("The winning entry for No. 2" if desk == "Calendar" else "One pupil on each line")
            yield person, "a dialog"
        person.page.evaluate("localStorage.clear()")
        person.page.close()
    person = visit()
    person.sees("Your projects")
    yield person, "a start with projects"


def test_axe_finds_nothing_on_any_screen(visit, server):
    for person, name in every_screen(visit, server):
        for scheme, width, height in (("light", 1280, 720), ("dark", 820, 1180)):
            person.page.emulate_media(color_scheme=scheme)
            person.page.set_viewport_size({"width": width, "height": height})
            assert (name, scheme, violations(person.page)) == (name, scheme, [])
            assert person.page.evaluate("document.documentElement.scrollWidth") <= width
