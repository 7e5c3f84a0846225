"""The studio over HTTP, for the user of this computer who has its address, and for nobody else."""

import json
import logging
import secrets
import socket
from collections.abc import Iterable
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from threading import Lock
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress.server import create_server

from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.studio.interface import SLOW, Studio
from bookgen.studio.projects import UPLOADS, ProjectStore
from bookgen.studio.worker import ProcessBuilder

#: A browser keeps unsaved changes by port, so the studio comes back on the same one when it can.
USUAL_PORT = 8157
#: The largest upload in base 64, and the rest of its message.
MESSAGE_BYTES = max(*UPLOADS.values(), limits.ZIP_BYTES) * 4 // 3 + 100_000
_LOOPBACK = "127.0.0.1"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FONTS = {
    "font_source_sans_pro": ("SourceSansPro-Regular.ttf", "SourceSansPro-Semibold.ttf"),
    "font_source_serif_pro": ("SourceSerifPro-Semibold.ttf",),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; object-src blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_Reply = tuple[str, dict[str, str], bytes]


def front_end() -> dict[str, tuple[str, bytes]]:
    """Every file that is ever served, with its type. No address is turned into a path."""
    web = Path(__file__).parent / "web"
    served = {
        path.relative_to(web).as_posix(): (f"{_TYPES[path.suffix]}; charset=utf-8", path.read_bytes())
        for path in web.rglob("*")
        if path.suffix in _TYPES
    }
    for package, names in _FONTS.items():
        served |= {f"fonts/{n}": ("font/ttf", (files(package) / "files" / n).read_bytes()) for n in names}
    return served


class StudioServer:
    def __init__(self, folder: Path, port: int | None = None) -> None:
        store = ProjectStore(folder)
        self._builder = ProcessBuilder(store.root)
        self._studio, self._served = Studio(store, self._builder), front_end()
        self._slow, self._quick = Lock(), Lock()
        listener = _listen(port)
        self._port = listener.getsockname()[1]
        self._token = secrets.token_urlsafe(24)
        self._tickets: set[str] = set()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # pages wait their turn by design
        self._server = create_server(
            self._respond, sockets=[listener], threads=8, max_request_body_size=MESSAGE_BYTES
        )
        self.address = f"http://{_LOOPBACK}:{self._port}/{self._token}/"

    def ticket(self) -> str:
        """An address that leads to the studio once. Other users can read a browser's command line."""
        self._tickets.add(ticket := secrets.token_urlsafe(24))
        return f"http://{_LOOPBACK}:{self._port}/{ticket}"

    def run(self) -> None:
        """Until Ctrl-C."""
        try:
            self._server.run()
        finally:
            self._builder.cancel_all()

    def _respond(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status, headers, body = self._reply(request)
        start(status, [*(_HEADERS | headers).items(), ("Content-Length", str(len(body)))])
        return [body]

    def _reply(self, request: WSGIEnvironment) -> _Reply:
        host, origin = request.get("HTTP_HOST"), request.get("HTTP_ORIGIN")
        token, slash, name = request["PATH_INFO"].removeprefix("/").partition("/")
        hosts = f"{_LOOPBACK}:{self._port}", f"localhost:{self._port}"
        if host not in hosts or origin not in (None, f"http://{host}"):
            return _refusal("403 Forbidden")
        is_ours = secrets.compare_digest(token.encode(), self._token.encode())
        if token in self._tickets or (is_ours and not slash):
            self._tickets.discard(token)
            return "303 See Other", {"Location": f"/{self._token}/"}, b""
        if not is_ours:
            return _refusal("403 Forbidden")
        if (request["REQUEST_METHOD"], name) == ("POST", "ask"):
            return self._answer(request)
        if request["REQUEST_METHOD"] == "GET" and (found := self._served.get(name or "index.html")):
            return "200 OK", {"Content-Type": found[0]}, found[1]
        return _refusal("404 Not Found")

    def _answer(self, request: WSGIEnvironment) -> _Reply:
        message = None
        if request.get("CONTENT_TYPE") == "application/json":
            with suppress(ValueError, RecursionError):
                message = _parsed(request["wsgi.input"].read())
        if not isinstance(message, dict):
            return _refusal("400 Bad Request")
        with self._slow if message.get("ask") in SLOW else self._quick:
            reply = self._studio.answer(message)
        return "200 OK", {"Content-Type": "application/json"}, json.dumps(reply).encode()


def _parsed(body: bytes) -> object:
    """A value may take two bytes here, and thirty times that once it is read."""
    is_modest = sum(map(body.count, (b"[", b"{", b","))) <= limits.JSON_CONTAINERS
    return json.loads(body) if is_modest else None


def _refusal(status: str) -> _Reply:
    return status, {"Content-Type": "text/plain; charset=utf-8"}, str(say("studio.refused")).encode()


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise BookgenError(say("studio.port_taken", port=port), at="--port") from error
