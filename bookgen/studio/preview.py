"""A config's text as pages, before or after a build. Nothing here writes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any
from zlib import crc32

from bookgen.config.load import Loaded
from bookgen.figures import lending
from bookgen.model.diagnostics import Diagnostic, say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Box, Group, Shape, Text
from bookgen.pages.render.svg import render_svg
from bookgen.pipeline import stages
from bookgen.pipeline.editions import edition_plan, every_book
from bookgen.products.book import COVER
from bookgen.products.job import Options
from bookgen.products.stages import Layout, Plan
from bookgen.studio import samples
from bookgen.studio.projects import ProjectStore
from bookgen.studio.variants import all_plans, shown_plan
from bookgen.studio.views import view_of
from bookgen.studio.views.base import View
from bookgen.studio.words import Json

#: The settings that a click on their printed words leads to.
_PRINTED = ("title", "subtitle", "author", "publisher", "credit")


def output_of(store: ProjectStore, loaded: Loaded) -> Path:
    """The output folder, once it is known that neither it nor anything in it leads out of the studio's."""
    folder = loaded.config.output or store.usual_output(loaded.path.name)
    with loaded.source.locating():
        if not (store.files.holds(folder) and all(map(store.files.holds, folder.glob("*")))):
            raise SettingError("output", say("studio.output_outside"))
    return folder


def plans_of(store: ProjectStore, name: str, text: str, options: Options) -> list[Plan[Any]]:
    loaded = stages.load(text, store.path(name), store.files)
    return all_plans(loaded, store.files, output_of(store, loaded), options)


@dataclass(frozen=True)
class Preview:
    layout: Layout
    said: list[Diagnostic]

    @cached_property
    def view(self) -> View:
        return view_of(self.layout)

    def page(self, file: str, number: int, language: str) -> Json:
        """Its picture, and the areas on it that can be clicked."""
        with (
            self.layout.plan.job.loaded.source.locating(),
            lending(samples.for_drawing(crc32(file.encode(errors="replace")), number)),
        ):
            document = self.view.document(file)
            if document is None or not 1 <= number <= len(document.pages):
                raise BookgenError(say("studio.no_page"))
            page = document.pages[number - 1]
            svg = render_svg(page, document.typeface).decode()
        puzzles = [
            {"box": placed.box, "role": placed.role, **self.view.puzzle(placed.id, language)}
            for placed in page.placements
        ]
        settings = list(self._settings(page, document))
        if file == COVER:
            settings.insert(0, {"setting": "cover", "box": Box(0, 0, page.width, page.height)})
        size = {"width": page.width, "height": page.height, "framed": self.view.framed(file, page)}
        return {"svg": svg, **size, "puzzles": puzzles, "settings": settings}

    def _settings(self, page: Page, document: Document) -> Iterator[Json]:
        config = self.layout.plan.job.config
        for key in _PRINTED:
            words = f" {getattr(config, key, None) or ''} ".casefold()
            boxes = [
                Box(
                    x,
                    y - text.size,
                    document.typeface.width(text.text, text.face, text.size),
                    1.3 * text.size,
                )
                for x, y, text in _texts(page.shapes, 0, 0)
                if not text.angle and not text.text.isdecimal() and f" {text.text} ".casefold() in words
            ]
            if lines := [box for box in boxes if abs(box.y - boxes[0].y) < 4 * boxes[0].height]:
                left, top = min(box.x for box in lines), min(box.y for box in lines)
                right, bottom = max(box.right for box in lines), max(box.bottom for box in lines)
                yield {"setting": key, "box": Box(left, top, right - left, bottom - top)}


def _texts(shapes: Iterable[Shape], x: float, y: float) -> Iterator[tuple[float, float, Text]]:
    for shape in shapes:
        if isinstance(shape, Text) and shape.text.strip():
            yield x + shape.x, y + shape.y, shape
        elif isinstance(shape, Group):
            yield from _texts(shape.shapes, x + shape.x, y + shape.y)


def preview_of(store: ProjectStore, name: str, text: str, volume: int = 1, edition: str = "") -> Preview:
    """A config whose output folder is out of reach is still shown, as if it had never been built. So is an
    edition while another cannot be laid out, which is among what is said."""
    loaded = stages.load(text, store.path(name), store.files)
    said = list(stages.config_warnings(loaded))
    try:
        folder = output_of(store, loaded)
    except BookgenError as error:
        said += error.diagnostics
        folder = store.root / ".studio" / "unbuilt" / "output"
    plan = shown_plan(loaded, store.files, folder, volume)
    has_marks = any(each.config.pencil_marks for each in every_book(plan.job.loaded))
    with lending(None if has_marks else samples.for_measuring):
        layout = stages.lay_out(plan, editions=[edition])
        editions = dict(layout.editions)
        for other in (name for name in plan.job.loaded.editions if name != edition):
            try:
                with plan.job.loaded.source.locating():
                    planned = edition_plan(plan, other)
                editions[other] = stages.lay_out(planned)
            except BookgenError as error:
                said += error.diagnostics
    report = stages.report(replace(layout, editions=editions))
    return Preview(editions.get(edition, layout), [*said, *report])
