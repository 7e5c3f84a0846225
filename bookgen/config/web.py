"""The settings of the playable page."""

from typing import Annotated
from urllib.parse import urlsplit

from bookgen.config.base import Settings, switchable
from bookgen.config.values import parse_line, parsed
from bookgen.model.diagnostics import say


def _parse_url(value: object) -> str:
    url = parse_line(value)
    parts = urlsplit(url)
    if parts.scheme.lower() not in ("http", "https") or not parts.netloc or " " in url or "#" in url:
        raise ValueError(say("config.value.not_url"))
    if len(url.encode()) > 200:
        raise ValueError(say("config.value.long_url"))
    return url


Url = Annotated[str, *parsed(_parse_url, "string")]


class Web(Settings):
    url: Url | None = None
    """Where you will put the page. Each printed puzzle then gets a QR code that opens it there."""


WebSetting = Annotated[Web | None, switchable(Web)]
