"""Debian's Firefox, which Playwright cannot drive, through Marionette: WebDriver's commands over a socket.

with firefox(tmp_path) as fox:
    fox.go(address)
    fox.click("//button[.='Build']")
    fox.until("return document.body.innerText.includes(arguments[0])", "Checked")
"""

import json
import os
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager

from tests.support.programs import need

_SECONDS = 240
_PREFERENCES = {
    "marionette.port": 0,  # any free one, which it notes in its profile
    "intl.accept_languages": "en-US",
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "pdfjs.disabled": True,
    # It looks up no name, and so calls on nobody but a test's own server.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


class Firefox:
    """An element is named by XPath if that starts with / or (, and otherwise by CSS. It is waited for."""

    def __init__(self, connection, downloads):
        self._stream, self.downloads = connection.makefile("rwb"), downloads
        self._receive()
        self.send("NewSession", timeouts={"implicit": _SECONDS * 1000, "script": _SECONDS * 1000})
        self.send("SetWindowRect", width=1280, height=900)

    def send(self, command, **values):
        """Any command of WebDriver's, such as PerformActions."""
        message = json.dumps([0, 0, f"WebDriver:{command}", values]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error["message"]
        return result.get("value", result) if isinstance(result, dict) else result

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def go(self, address):
        self.send("Navigate", url=address)

    def run(self, script, *arguments):
        """The body of a function, in the page. A promise that it returns is waited for."""
        return self.send("ExecuteScript", script=script, args=arguments)

    def until(self, script, *arguments):
        try:
            return _wait(lambda: self.run(script, *arguments), script)
        except AssertionError as error:
            error.add_note(f"{arguments}, on a page that says:\n{self.text()}")
            raise

    def find(self, selector):
        using = "xpath" if selector[0] in "/(" else "css selector"
        return next(iter(self.send("FindElement", using=using, value=selector).values()))

    def click(self, selector):
        self.send("ElementClick", id=self.find(selector))

    def type(self, selector, text):
        """Into a file input, the text is a path."""
        self.send("ElementSendKeys", id=self.find(selector), text=str(text))

    def text(self, selector="body"):
        return self.send("GetElementText", id=self.find(selector))

    def screenshot(self):
        return b64decode(self.send("TakeScreenshot", full=False))

    def downloaded(self, name):
        path = self.downloads / name
        _wait(lambda: path.exists() and path.stat().st_size and not any(self.downloads.glob("*.part")), name)
        return path


def _wait(check, what):
    deadline = time.monotonic() + _SECONDS
    while not (found := check()):
        assert time.monotonic() < deadline, what
        time.sleep(0.1)
    return found


@contextmanager
def firefox(folder, preferences=None):
    """Its profile and its downloads go in `folder`."""
    profile, downloads = folder / "profile", folder / "downloads"
    for each in (profile, downloads):
        each.mkdir(parents=True)
    chosen = _PREFERENCES | {"browser.download.dir": str(downloads)} | (preferences or {})
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in chosen.items())
    (profile / "user.js").write_text("".join(lines), encoding="utf-8")
    command = [need("firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=os.environ | {"HOME": str(folder)}, **quiet)
    try:
        noted = profile / "MarionetteActivePort"
        port = _wait(lambda: noted.exists() and noted.read_text(encoding="ascii"), "Firefox did not start")
        with socket.create_connection(("127.0.0.1", int(port)), 2 * _SECONDS) as connection:
            yield Firefox(connection, downloads)
    finally:
        process.terminate()
        process.wait()
