"""The studio inside a web worker. `web/site/worker.js` calls `Session`, and keeps its folder in step with
the browser's storage."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bookgen.model.errors import BookgenError
from bookgen.model.progress import Stage
from bookgen.products.job import Options
from bookgen.store.manifest import FILE_NAME, read_manifest
from bookgen.studio.building import build_project
from bookgen.studio.interface import Studio
from bookgen.studio.projects import ProjectStore
from bookgen.studio.site import pillow
from bookgen.studio.words import Json

_REPORT_SECONDS = 0.1
#: Under this, in the words of the site, are those that take the place of the studio's own.
_INSTEAD = "site.instead."


class PageBuilder:
    """The page runs each build in a worker of its own, and ends that worker to cancel it."""

    def __init__(self, store: ProjectStore) -> None:
        self._store = store
        #: The progress of each build, as the page last told it.
        self.running: dict[str, Json] = {}
        self.to_start: Json | None = None

    def start(self, project: str, options: Options) -> None:
        self.to_start = {"project": project, "options": asdict(options)}

    def progress(self, project: str) -> Json | None:
        return self.running.get(project)

    def cancel(self, project: str) -> None:
        if (self._store.recall(project, "attempt") or {}).get("state") == "running":
            self._store.remember(project, "attempt", {"state": "cancelled"})


class BrowserStudio(Studio):
    """A browser may clear its storage, so this also counts each project's puzzles that are nowhere else."""

    def __init__(self, store: ProjectStore) -> None:
        self._page = PageBuilder(store)
        super().__init__(store, self._page)

    def answer(self, message: Json) -> Json:
        self._page.running, self._page.to_start = message.pop("running", {}), None
        reply = super().answer(message)
        if "error" in reply:
            return reply
        match message["ask"]:
            case "hello":
                words = reply["words"]
                own = {key.removeprefix(_INSTEAD): words[key] for key in words if key.startswith(_INSTEAD)}
                return reply | {"words": words | own, "folder": ""}
            case "build":
                return reply | {"start": self._page.to_start}
            case "projects":
                return reply | self._at_risk(self._store.names())
            case "result":
                return reply | self._at_risk([message["project"]])
            case "download" | "open_zip" if not message.get("file"):
                project = reply.get("project") or message["project"]
                self._store.remember(project, "downloaded", {"ids": sorted(self._puzzles(project))})
                return reply | self._at_risk([project])
        return reply

    def _at_risk(self, projects: list[str]) -> Json:
        def count(project: str) -> int:
            downloaded = self._store.recall(project, "downloaded") or {}
            return len(self._puzzles(project).difference(downloaded.get("ids", ())))

        return {"undownloaded": {project: count(project) for project in projects}}

    def _puzzles(self, project: str) -> set[str]:
        with suppress(BookgenError, OSError):
            path = self._used.output(project, self._saved(project)) / FILE_NAME
            return {record.puzzle.id for record in read_manifest(path, self._store.files).puzzles}
        return set()


class _KeptStore(ProjectStore):
    """A build notes its attempt last, whenever its files are whole. Only then are they handed on."""

    def __init__(self, folder: Path, keep: Callable[[], None]) -> None:
        super().__init__(folder)
        self._keep = keep

    def remember(self, project: str, what: str, noted: Json) -> None:
        super().remember(project, what, noted)
        if what == "attempt" and noted["state"] != "running":
            self._keep()


class Session:
    """Its methods take and give JSON. They give None if the browser must first decode a picture, which it
    cannot do while Python runs: they are then called again."""

    def __init__(self, folder: str, pixels: Any) -> None:
        self._folder = Path(folder)
        self._studio = BrowserStudio(ProjectStore(self._folder))
        pillow.stand_in(pixels)

    def answer(self, message: str) -> str | None:
        with suppress(pillow.UndecodedError):
            return json.dumps(self._studio.answer(json.loads(message)))
        return None

    def build(
        self, order: str, report: Callable[[str, int, int], None], keep: Callable[[], None]
    ) -> str | None:
        told = 0.0

        def progress(stage: Stage, done: int, total: int) -> None:
            nonlocal told
            if time.monotonic() - told > _REPORT_SECONDS:
                told = time.monotonic()
                report(stage, done, total)

        wanted = json.loads(order)
        options: Json = {k: tuple(v) if isinstance(v, list) else v for k, v in wanted["options"].items()}
        with suppress(pillow.UndecodedError):
            build_project(_KeptStore(self._folder, keep), wanted["project"], Options(**options), progress)
            return "{}"
        return None
