"""`bookgen labels`."""

import click


@click.command("labels")
@click.option("--language", default="en", show_default=True, help="The language to list.")
def command(language: str) -> None:
    """List the printed words that labels: can replace."""
    import json

    from bookgen.errors import BookgenError, unknown
    from bookgen.locales import languages, phrases

    if language not in languages():
        raise BookgenError(unknown("language", language, languages()))
    for key, text in phrases(language).items():
        click.echo(f"{key}: {json.dumps(text, ensure_ascii=False)}")
