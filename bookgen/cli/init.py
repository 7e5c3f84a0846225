"""`bookgen init`."""

from pathlib import Path

import click

from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import BookgenError
from bookgen.model.products import PRODUCTS


@click.command("init")
@click.argument("product", metavar=f"[{'|'.join(PRODUCTS)}]", default=PRODUCTS[0])
@click.argument("file", required=False)
def command(product: str, file: str | None) -> None:
    """Write a commented config to start from."""
    from bookgen.config.starters import write_starter

    if file is None and Path(product).suffix:
        product, file = PRODUCTS[0], product
    if product.lower() not in PRODUCTS:
        raise BookgenError(unknown(say("common.what.product"), product, PRODUCTS))
    path = Path(file or f"{product.lower()}.yaml")
    write_starter(product.lower(), path)
    name = f'"{path}"' if " " in str(path) else path
    click.echo(say("config.wrote", path=path, argument=name))
