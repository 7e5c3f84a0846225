"""The settings of the playable page."""

from typing import Annotated
from urllib.parse import urlsplit

from bookgen.config.base import Settings, switchable
from bookgen.config.values import parse_line, parsed


def _parse_url(value: object) -> str:
    url = parse_line(value)
    parts = urlsplit(url)
    if parts.scheme.lower() not in ("http", "https") or not parts.netloc or " " in url or "#" in url:
        raise ValueError("this is not the address of a page. Write it like https://example.com/play.html.")
    if len(url.encode()) > 200:
        raise ValueError("this address is too long for a small QR code. Use one of up to 200 characters.")
    return url


class Web(Settings):
    url: Annotated[str, *parsed(_parse_url, "string")] | None = None
    """Where you will put the page. Each printed puzzle then gets a QR code that opens it there."""


WebSetting = Annotated[Web | None, switchable(Web)]
