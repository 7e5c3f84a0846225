"""`--messages`: the language in which a command speaks."""

from collections.abc import Sequence

import click

from bookgen.locales import fold
from bookgen.locales.messages import message_languages
from bookgen.model.diagnostics import Worded, say, unknown
from bookgen.model.errors import BookgenError

#: Every command is given it. It is read before the others, so that their errors are in its language.
MESSAGES = click.Option(
    ["--messages"], metavar="CODE", expose_value=False, help="The language of messages: en or es."
)


def choose_language(ctx: click.Context, arguments: Sequence[str]) -> None:
    """From `--messages`, wherever it stands among the arguments."""
    finder = click.Command(None, params=[click.Option(["--messages"])], add_help_option=False)
    found = finder.make_context(None, [*arguments], resilient_parsing=True, ignore_unknown_options=True)
    if (written := found.params["messages"]) is not None:
        ctx.meta[__name__] = language_named(written)


def language_named(written: str) -> str:
    if fold(written) not in message_languages():
        raise BookgenError(unknown(say("common.what.language"), written, message_languages()))
    return fold(written)


def language(otherwise: str = "en") -> str:
    """That of the command that this thread is running."""
    ctx = click.get_current_context(silent=True)
    return str(ctx.meta.get(__name__, otherwise)) if ctx else otherwise


def tell(said: Worded, *, err: bool = False) -> None:
    click.echo(said.worded(language()), err=err)
