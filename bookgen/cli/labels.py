"""`bookgen labels`."""

import click


@click.command("labels")
@click.option("--language", default="en", show_default=True, help="The language to list.")
def command(language: str) -> None:
    """List the printed words that labels: can replace."""
    import json

    from bookgen.locales import phrases
    from bookgen.pipeline.arguments import words_in

    for key, text in phrases(words_in(language).language).items():
        click.echo(f"{key}: {json.dumps(text, ensure_ascii=False)}")
