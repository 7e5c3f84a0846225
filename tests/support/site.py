"""The static site, on a file server that sets no header of its own choosing."""

import io
import subprocess
import sys
import zipfile
from base64 import b64decode, b64encode
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.command import environment

SUB_PATH = "/school/~maths/puzzles/"


def write_site(folder):
    command = [sys.executable, "-m", "bookgen.studio.site", str(folder)]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/none")

    def log_request(self, code, size=None):
        self.server.log.append((self.command, self.path, int(code)))

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """`folder` can be changed while it runs. `log` has each request's method, path and status."""

    request_queue_size = 100

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.log = folder, []
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def handle_error(self, *_):
        """A tab was closed in the middle of a download."""

    def stop(self):
        self.shutdown()
        self.server_close()


def zip_of(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target:
        for name, data in files.items():
            target.writestr(name, data)
    return packed.getvalue()


class Line:
    """To the Python of a tab on the site, past the screens."""

    def __init__(self, page):
        self.page = page

    def ask(self, name, /, **values):
        return self.page.evaluate(
            """async ([name, values]) => {
                const icon = document.querySelector("link[rel=icon]").href;
                return (await import(new URL("core/backend.js", icon))).ask(name, values);
            }""",
            [name, values],
        )

    def add(self, files):
        return self.ask("open_zip", name="given.zip", data=b64encode(zip_of(files)).decode())["project"]

    def build(self, project):
        """What the build said of itself."""
        self.ask("build", project=project)
        while self.ask("watch", project=project, text="")["progress"]:
            self.page.wait_for_timeout(300)
        return self.ask("result", project=project)["attempt"]

    def download(self, project, folder):
        with zipfile.ZipFile(io.BytesIO(b64decode(self.ask("download", project=project)["data"]))) as packed:
            packed.extractall(folder)
        return folder
