"""The button Build: what it would take away, the build and its check, and the files that it leaves."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, Protocol

from bookgen.config.daily import LINKS
from bookgen.config.dates import parse_period
from bookgen.model.diagnostics import Diagnostic, Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.progress import CancelledError, Progress
from bookgen.model.record import Record
from bookgen.model.series import volume_name
from bookgen.model.shop_files import TEMPLATE
from bookgen.pipeline import stages
from bookgen.pipeline.editions import removed_editions
from bookgen.pipeline.run import run_build
from bookgen.products.book import BookPlan
from bookgen.products.daily.files import WEB_INDEX
from bookgen.products.handout import HandoutPlan
from bookgen.products.handout.term import TermPlan
from bookgen.products.job import Options
from bookgen.products.stages import Plan
from bookgen.store.editions import editions_in
from bookgen.store.manifest import FILE_NAME, Manifest, read_manifest
from bookgen.store.series import SERIES, volume_folders
from bookgen.studio.class_table import is_corrected_copy
from bookgen.studio.confined import ConfinedFiles
from bookgen.studio.preview import output_of
from bookgen.studio.problems import plain, problems
from bookgen.studio.projects import ProjectStore, version_of
from bookgen.studio.weeks import sheet_changes
from bookgen.studio.words import Json, studio_languages
from bookgen.studio.yaml_text import read_data
from bookgen.verify.report import Report
from bookgen.verify.run import verify

_SEND_AGAIN = ("daily.send_again", "daily.send_many_again")


class Builder(Protocol):
    """Runs `build_project` somewhere that leaves the preview free."""

    def start(self, project: str, options: Options) -> None: ...

    def progress(self, project: str) -> Json | None:
        """Its `stage`, `done` and `total`; None unless it is being built."""

    def cancel(self, project: str) -> None: ...


def losses(plan: Plan[Any]) -> list[Message]:
    """The puzzles of the last build that this one would drop or replace; or a class's sheets that change."""
    if isinstance(plan, HandoutPlan | TermPlan) and (plan.job.options.update or plan.job.options.rename):
        return sheet_changes(plan)

    def identity(record: Record) -> object:
        return record.puzzle.id, record.set, record.origin.slot, record.origin.attempt

    retiring = {identity(record): record.retired for record in plan.stock.retired}  # type: ignore[attr-defined]
    return [
        _in_volume(
            plan, say("studio.replaced" if how == "replaced" else "studio.dropped", puzzle=_name(record))
        )
        for record in plan.job.stored.puzzles
        if (how := retiring.get(identity(record)))
    ]


def new_numbers(plan: Plan[Any]) -> list[Message]:
    """The puzzles that are kept under other numbers; a book's, in runs that move together."""
    if not isinstance(plan, BookPlan):
        return [say("studio.new_numbers", count=plan.tally.renumbered)] if plan.tally.renumbered else []
    before = {record.puzzle.id: record.number for record in plan.job.stored.puzzles}
    moves = sorted(
        (section.appendix, before[each.puzzle.id], number)
        for section in plan.stock.sections
        for number, each in zip(section.numbers, section.puzzles, strict=True)
        if isinstance(each, Record) and before.get(each.puzzle.id, number) != number
    )
    runs: dict[tuple[bool, int, int], list[int]] = {}
    for index, (appendix, old, new) in enumerate(moves):
        runs.setdefault((appendix, new - old, old - index), []).append(old)
    said = []
    for (appendix, shift, _), run in runs.items():
        first, last, start, end = (
            f"A{number}" if appendix else str(number)
            for number in (run[0], run[-1], run[0] + shift, run[-1] + shift)
        )
        said.append(say("studio.renumbered", count=len(run), first=first, last=last, start=start, end=end))
    return [_in_volume(plan, each) for each in said]


def lost_editions(plan: Plan[Any]) -> list[Message]:
    return [_in_volume(plan, say("variants.lost_edition", name=name)) for name in removed_editions(plan.job)]


def _in_volume(plan: Plan[Any], loss: Message) -> Message:
    volume = plan.job.loaded.source.variant
    return say("common.placed", place=volume, text=loss) if volume else loss


def _name(record: Record) -> Message:
    if record.appendix:
        return say("studio.square", number=record.number)
    if where := record.date or record.pupil or record.sheet:
        return say("studio.puzzle_of", number=record.number, where=str(where))
    return say("studio.puzzle", number=record.number)


@dataclass
class _Outcome:
    #: The config that is built.
    text: str
    #: "running" is what stays noted if the build is killed.
    state: str = "running"
    said: list[Diagnostic] = field(default_factory=list)
    report: Report | None = None
    files: list[str] = field(default_factory=list)

    def ending(self, unwritten: str) -> str:
        """Of a build that stops. A series may have written some volumes, and tells of each when it has."""
        has_volumes = any(each.message.key == "build.puzzles" for each in self.said)
        return "unchecked" if self.files else "part_way" if has_volumes else unwritten


def build_project(store: ProjectStore, name: str, options: Options, progress: Progress) -> None:
    """Builds and verifies, as the commands do, and notes the result in each of the studio's languages."""
    text = store.read(name) or ""
    outcome = _Outcome(text)
    store.remember(name, "attempt", {"state": outcome.state})
    try:
        folder = output_of(store, stages.load(text, store.path(name), store.files))
        built = run_build(store.path(name), folder, options, progress, outcome.said.append, store.files)
        outcome.state, outcome.files = (
            "unchecked",
            [path.relative_to(folder).as_posix() for path in built.files],
        )
        _note(store, name, outcome, options)
        outcome.report = verify(folder / volume_name(options.volume) if options.volume else folder, progress)
        outcome.state = "faulty" if outcome.report.faults else "sound"
    except CancelledError:
        outcome.state = outcome.ending("cancelled")
    except (BookgenError, OSError) as error:
        outcome.state = outcome.ending("failed")
        outcome.said = [*(outcome.said if outcome.files else ()), *as_error(error).diagnostics]
    _note(store, name, outcome, options)


def as_error(error: BookgenError | OSError) -> BookgenError:
    if isinstance(error, BookgenError):
        return error
    return BookgenError(say("build.system_error", cause=error.strerror or str(error)), at=error.filename)


def _note(store: ProjectStore, name: str, outcome: _Outcome, options: Options) -> None:
    """A build that wrote nothing leaves the last result standing, as it does the files."""
    report, path = outcome.report or Report(), store.path(name)
    worded = {
        language: {
            "said": problems(outcome.said, path, language),
            "checked": report.checked and plain(report.checked, store.root, language),
            "findings": report.lines(language)[1 if report.checked else 0 : -1],
        }
        for language in studio_languages()
    }
    version = version_of(outcome.text)
    noted = {"state": outcome.state, "version": version, "files": outcome.files, "worded": worded}
    if outcome.files:
        again = [
            n
            for each in outcome.said
            if each.message.key in _SEND_AGAIN
            for n in each.message.values["names"]
        ]
        replaced = bool(options.redo or options.fresh)
        more = {"text": outcome.text, "replaced": replaced, "again": again, "volume": options.volume}
        store.remember(name, "result", noted | more)
    store.remember(name, "attempt", noted)


def built_as(store: ProjectStore, name: str, text: str) -> str | None:
    """The version of the config that was last built, if this text asks for the same files: its comments may
    differ, and more dates may be marked as sent. A paper's links move on with that mark."""
    built = store.recall(name, "result") or {}
    try:
        before, now = read_data(built["text"]), read_data(text)
        was_sent, is_sent = (_take_sent(settings) for settings in (before, now))
    except (KeyError, ValueError, BookgenError):
        return None
    has_links = any(LINKS in Path(file).parts for file in built["files"])
    is_same = is_sent == was_sent or (is_sent > was_sent and not has_links)
    # The order of a book's sections matters, and == on dicts would pass over it.
    return version_of(built["text"]) if is_same and repr(before) == repr(now) else None


def _take_sent(settings: Json) -> date:
    return parse_period(sent).last if (sent := settings.pop("sent", None)) else date.min


def _dates_of_files(manifest: Manifest) -> dict[str, str]:
    """Of a newspaper's blocks, and of their copies in links/."""
    settings: Any = manifest.settings
    dates: dict[str, str] = {}
    for paper, own in {"": settings, **settings.get("papers", {})}.items():
        days = {name: day for day, issue in own.get("issues", {}).items() for name in issue["files"]}
        days |= {link: days[name] for link, name in own.get("links", {}).items() if name in days}
        dates |= {Path(paper, name).as_posix(): day for name, day in days.items()}
    return dates


def file_uses(files: ConfinedFiles, folder: Path) -> Iterator[Json]:
    """Each file that the folder's builds wrote, with the name of its use."""
    if files.is_file(folder / SERIES):
        for volume in volume_folders(folder, files):
            yield from (each | {"name": f"{volume.name}/{each['name']}"} for each in file_uses(files, volume))
        yield {"name": SERIES, "use": "series", "date": None, "bytes": (folder / SERIES).stat().st_size}
    if not files.is_file(folder / FILE_NAME):
        return
    manifest = read_manifest(folder / FILE_NAME, files)
    days = _dates_of_files(manifest)
    editions = editions_in(manifest)

    def place(name: str) -> tuple[bool, bool, str]:
        """Week 2 comes before week 10."""
        is_apart = name.partition("/")[0] in editions or (manifest.product == "daily" and "/" in name)
        return is_apart, name == FILE_NAME, re.sub(r"\d+", lambda digits: digits[0].zfill(9), name)

    for name in sorted((*manifest.files, FILE_NAME), key=place):
        at_home = editions.get(name.partition("/")[0], manifest.settings).get("printer") == "home"
        if files.is_file(folder / name):
            use = "block" if name in days else Path(name).stem.partition("-")[0]
            if manifest.product == "daily":
                use = (
                    "link"
                    if LINKS in Path(name).parts
                    else "web_index"
                    if Path(name).name == WEB_INDEX
                    else use
                )
            if manifest.product == "book" and (kind := Path(name).parent.name) in ("listing", "export"):
                use = f"{kind}_{'template' if name.endswith(TEMPLATE) else use}"
            use += "_private" if manifest.product == "handout" and name == FILE_NAME else ""
            use += "_home" if at_home and use in ("book", "cover") else ""
            yield {"name": name, "use": use, "date": days.get(name), "bytes": (folder / name).stat().st_size}


def archive(store: ProjectStore, name: str, folder: Path, used: list[Path]) -> bytes:
    """The config, the files that it uses and its output folder, placed so that the command can build on."""
    below = (
        store.files.matching(each / "**") for each in (folder, store.own_files(name)) if each != store.root
    )
    built = [folder / each["name"] for each in file_uses(store.files, folder)]
    rest = (path for found in below for path in found if not is_corrected_copy(path))
    paths = {store.path(name), *used, *built, *rest}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
        for path in sorted({store.files.resolve(each) for each in paths if store.files.is_file(each)}):
            target.writestr(path.relative_to(store.root).as_posix(), store.files.read(path))
    return packed.getvalue()
