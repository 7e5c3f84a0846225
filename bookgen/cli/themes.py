"""`bookgen themes`."""

from collections.abc import Iterable
from pathlib import Path

import click

from bookgen.cli.language import language, tell
from bookgen.model.diagnostics import Message, say, unknown
from bookgen.model.errors import BookgenError

_THEMES = {
    "plain": say("theme.about.plain"),
    "classic": say("theme.about.classic"),
    "bold": say("theme.about.bold"),
    "clear": say("theme.about.clear"),
    "kids": say("theme.about.kids"),
    "festive": say("theme.about.festive"),
}
_COVERS = {
    "pencil": say("theme.cover.pencil"),
    "giant": say("theme.cover.giant"),
    "banner": say("theme.cover.banner"),
    "gift": say("theme.cover.gift"),
    "variety": say("theme.cover.variety"),
    "playful": say("theme.cover.playful"),
    "wreath": say("theme.cover.wreath"),
}


@click.command("themes")
@click.argument("name", required=False)
@click.argument("file", required=False)
def command(name: str | None, file: str | None) -> None:
    """List the themes, cover styles and picture sets, or write a theme to change.

    `bookgen themes classic mine.toml` writes the theme "classic" to mine.toml.
    """
    if name is None:
        _list_all()
    else:
        _write(name.lower(), Path(file or f"my-{name.lower()}.toml"))


def _list_all() -> None:
    from bookgen.model.covers import COVER_STYLES
    from bookgen.model.picture_sets import picture_sets
    from bookgen.pages.theme.families import FAMILIES
    from bookgen.pages.theme.load import theme_names

    _list(say("theme.list.themes"), ((name, _THEMES[name]) for name in theme_names()))
    _list(say("theme.list.covers"), ((name, _COVERS[name]) for name in COVER_STYLES))
    _list(say("theme.list.pictures"), ((name, " ".join(each)) for name, each in picture_sets().items()))
    _list(say("theme.list.fonts"), ((name, "") for name in FAMILIES))
    tell(say("theme.list.write"))


def _list(heading: Message, rows: Iterable[tuple[str, object]]) -> None:
    tell(heading)
    for name, about in rows:
        click.echo(f"  {name:<12}{say('common.text', text=about).worded(language())}".rstrip())
    click.echo()


def _write(name: str, path: Path) -> None:
    from bookgen.config.theme_file import theme_file
    from bookgen.pages.theme.load import theme_names

    if name not in theme_names():
        raise BookgenError(unknown(say("theme.what.theme"), name, theme_names()))
    # A config tells a file from a built-in theme by its ending.
    path = path if path.suffix else Path(f"{path}.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as written:
            written.write(theme_file(name))
    except FileExistsError:
        raise BookgenError(say("theme.exists", path=path, name=name)) from None
    tell(say("theme.wrote", path=path))
