"""The static site, on a file server that sets no header of its own choosing."""

import subprocess
import sys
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
