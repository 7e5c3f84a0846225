"""Every example in the docs works as it stands.

A page's blocks run in order, in one empty folder. A YAML block is saved under the name that a first-line
comment gives, or else as example.yaml, and built. In a console block each `$ bookgen` line must succeed.
"""

import re
import shlex
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bookgen.cli.main import cli
from bookgen.config.load import settings_of
from bookgen.locales import read_phrases
from bookgen.model.products import PRODUCTS
from tests.support.command import environment
from tests.support.programs import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOR_PROGRAMMERS = ("api", "code", "extending", "grading", "manifest", "performance")


def blocks(page):
    return re.findall(r"^```(yaml|python|console)\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def succeed(arguments):
    result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert result.exit_code == 0, f"{arguments}: {result.output}"
    return result.output


@pytest.mark.thorough
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for index, (language, text) in enumerate(blocks(page)):
        if language == "yaml":
            named = re.match(r"# (\S+\.yaml)", text)
            (config := tmp_path / (named[1] if named else f"example{index}.yaml")).write_text(
                text, encoding="utf-8"
            )
            succeed(["build", config.name])
        elif language == "python":
            (script := tmp_path / "example.py").write_text(text, encoding="utf-8")
            subprocess.run([sys.executable, script], env=environment(), check=True)
        else:
            commands = re.findall(r"^\$ (.*)", text, re.M)
            assert commands
            for command in commands:
                program, *arguments = shlex.split(command, comments=True)
                assert program == "bookgen"
                if ">" in arguments:
                    (tmp_path / arguments[-1]).write_text(succeed(arguments[:-2]), encoding="utf-8")
                else:
                    succeed(arguments)


def prose(page):
    return re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"))


def links(page):
    """The file and the heading that each leads to."""
    found = re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", prose(page))
    return [((page.parent / name).resolve() if name else page, heading) for name, heading in found]


def headings(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file, name) for file, name in links(page) if name and name not in headings(file)] == []


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}
    assert set((ROOT / "docs" / "images").iterdir()) <= {file for page in PAGES for file, _ in links(page)}


@pytest.mark.parametrize("page", [p for p in PAGES if p.stem not in FOR_PROGRAMMERS], ids=lambda p: p.name)
def test_words_in_italics_are_on_the_studios_screen(page):
    phrases = map(read_phrases, ("studio/en/screens", "studio/en/settings", "messages/en/classroom"))
    labels = {text.partition(" | ")[0] for each in phrases for text in each.values()}
    italic = re.findall(r"(?<![*\w])\*([^*\s][^*]*)\*(?!\*)", prose(page))
    assert [words for words in italic if " ".join(words.split()) not in labels] == []


@pytest.mark.parametrize("product", PRODUCTS)
def test_every_setting_is_in_the_manual(product):
    manual = "".join(
        (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
        for name in ("config", "newspapers", "teachers")
    )
    assert [key for key in settings_of(product).model_fields if f"`{key}`" not in manual] == []
