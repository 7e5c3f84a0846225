"""`bookgen init`."""

from pathlib import Path

import click

from bookgen.cli.language import language
from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import BookgenError
from bookgen.model.products import PRODUCTS


@click.command("init")
@click.argument("product", metavar=f"[{'|'.join(PRODUCTS)}]", default=PRODUCTS[0])
@click.argument("file", required=False)
@click.option(
    "--language",
    "written",
    metavar="CODE",
    help="The language to print in. With es, the comments are in it too.",
)
def command(product: str, file: str | None, written: str | None) -> None:
    """Write a commented config to start from."""
    from bookgen.config.starters import write_starter
    from bookgen.locales.messages import message_languages
    from bookgen.pipeline.arguments import words_in

    code = language() if written is None else words_in(written).language
    comments = code if code in message_languages() else language()
    if file is None and Path(product).suffix:
        product, file = PRODUCTS[0], product
    if product.lower() not in PRODUCTS:
        raise BookgenError(unknown(say("common.what.product"), product, PRODUCTS))
    path = Path(file or f"{product.lower()}.yaml")
    write_starter(product.lower(), path, code, comments)
    name = f'"{path}"' if " " in str(path) else path
    click.echo(say("config.wrote", path=path, argument=name).worded(language(otherwise=comments)))
