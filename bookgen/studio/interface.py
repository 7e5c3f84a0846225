"""All that the front end can ask, as JSON messages. Nothing here knows how they travel.

A message is `{"ask": NAME, "languages": [...], ...}`. NAME is one of the methods marked with `_asked`, and
the other keys are its arguments. The reply is what that returns, or `{"error": "a sentence"}`.

Messages carry the config's text, so the studio holds nothing that a restart could lose, and a config from
a link can be shown without being saved.
"""

import logging
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError, validate_call

from bookgen.host.files import is_output_name
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.products import PRODUCTS
from bookgen.products.job import Options
from bookgen.studio import classroom
from bookgen.studio.arguments import check_size, file_in
from bookgen.studio.building import (
    Builder,
    archive,
    as_error,
    built_as,
    file_uses,
    losses,
    lost_editions,
    new_numbers,
)
from bookgen.studio.changes import shown, with_changes
from bookgen.studio.form import form_of
from bookgen.studio.preview import Preview, plans_of, preview_of
from bookgen.studio.problems import plain, problems
from bookgen.studio.projects import UPLOADS, ProjectStore, config_text, upload_limit, version_of
from bookgen.studio.starting import TEMPLATES, template_text
from bookgen.studio.unpacking import unpack
from bookgen.studio.used_files import UsedFiles
from bookgen.studio.words import Json, language_for, studio_words
from bookgen.studio.yaml_text import read_data

Method = TypeVar("Method", bound=Callable[..., Json])
_ASKED: dict[str, Callable[..., Json]] = {}
#: These lay pages out, and take a while. The others save, and must not wait behind them.
SLOW = ("view", "page", "thumbnail", "build", "result", "download")
_KEPT_PREVIEWS = 3


def _asked(method: Method) -> Method:
    _ASKED[method.__name__] = validate_call(method)
    return method


class Studio:
    def __init__(self, store: ProjectStore, builder: Builder) -> None:
        self._store, self._builder, self._used = store, builder, UsedFiles(store)
        self._preview = lru_cache(_KEPT_PREVIEWS)(self._new_preview)
        self._thumbnail = lru_cache(64)(self._new_thumbnail)

    def answer(self, message: Json) -> Json:
        preferred = message.get("languages")
        language = language_for(
            [tag for tag in preferred if isinstance(tag, str)] if isinstance(preferred, list) else []
        )
        arguments = {key: value for key, value in message.items() if key not in ("ask", "languages")}
        try:
            ask = message.get("ask")
            if not isinstance(ask, str) or ask not in _ASKED:
                raise BookgenError(say("studio.bad_message"))
            # A change that is too large is refused by itself; and what was agreed is only compared.
            check_size({key: value for key, value in arguments.items() if key not in ("changes", "agreed")})
            return _ASKED[ask](self, language, **arguments)
        except ValidationError:
            return {"error": say("studio.bad_message").worded(language)}
        except (BookgenError, OSError) as error:
            return {"error": plain(as_error(error), self._store.root, language)}
        except Exception as error:  # the studio goes on, and its window has the details for a report
            logging.exception("while answering %s", message.get("ask"))
            return {"error": say("studio.failed", cause=type(error).__name__).worded(language)}

    @_asked
    def hello(self, language: str) -> Json:
        words, folder = studio_words(language), str(self._store.root)
        return {
            "language": language,
            "words": words,
            "folder": folder,
            "templates": TEMPLATES,
            "uploads": UPLOADS | {".zip": limits.ZIP_BYTES},
        }

    @_asked
    def form(self, language: str, product: str) -> Json:
        return form_of(product if product in PRODUCTS else PRODUCTS[0], language)

    @_asked
    def projects(self, language: str) -> Json:
        return {"projects": list(self._listed()), "deleted": self._store.deleted()}

    def _listed(self) -> Iterator[Json]:
        for name in self._store.names():
            settings: Json = {"product": None, "data": None, "stamp": ""}
            with suppress(BookgenError, OSError):
                text = self._saved(name)
                settings = shown(text) | {"stamp": version_of(text) + self._used.stamp(name, text)}
            title, changed = _title(settings["data"], name), self._store.path(name).stat().st_mtime
            yield {"project": name, "title": title, "changed": changed} | {
                k: settings[k] for k in ("product", "stamp")
            }

    @_asked
    def create(
        self, language: str, template: str = "", locale: str = "", text: str = "", project: str = ""
    ) -> Json:
        """Saves a template, or a text, as a new project; or again as `project`, if that has gone."""
        text = template_text(template, language, locale) if template else text
        is_free = project and self._store.read(project) is None
        name = project if is_free else self._store.free_name(_title(shown(text)["data"], template))
        self._store.save(name, text)
        return self._state(name, text)

    @_asked
    def draft(self, language: str, data: str) -> Json:
        """A config from a link or an upload, under the name that it would get. Nothing is written."""
        text = config_text(file_in(data, "config", limits.CONFIG_BYTES), "config")
        return self._state(self._store.free_name(_title(shown(text)["data"], "")), text)

    @_asked
    def open_zip(self, language: str, name: str, data: str) -> Json:
        """What `download` gave, as a new project."""
        project, renamed = unpack(self._store, name, file_in(data, name, limits.ZIP_BYTES))
        return {"project": project, "renamed": renamed}

    @_asked
    def open(self, language: str, project: str) -> Json:
        return self._state(project, self._saved(project))

    @_asked
    def edit(
        self, language: str, project: str, base: str, text: str, changes: list[Json], save: bool = True
    ) -> Json:
        """Makes `changes` to `text`. `base` is what the sender last saw in the file. If that has changed
        since, changes to other settings are made to it as it now is; anything else is a `conflict`."""
        try:
            mine, refused = with_changes(text, changes) if changes else text, None
        except BookgenError as error:
            mine, changes, refused = text, [], plain(error, self._store.root, language)
        saved = self._store.read(project) if save else base
        merged = saved not in (base, mine)
        if merged:
            if saved is None or text != base or not _apart(base, mine, saved):
                return {"conflict": True, "mine": mine, "gone": saved is None}
            mine = with_changes(saved, changes)
        put_away = None
        if save and mine != saved:
            self._store.save(project, mine)
            if saved and not self._builder.progress(project):
                put_away = classroom.put_away(self._store, project, saved, mine)
        return self._state(project, mine) | {"merged": merged, "refused": refused, "put_away": put_away}

    @_asked
    def watch(self, language: str, project: str, text: str) -> Json:
        """What may have changed without the sender: the file, what it reads, and its build."""
        progress, saved = self._builder.progress(project), self._store.read(project)
        return {
            "version": None if saved is None else version_of(saved),
            "stamp": self._used.stamp(project, text),
            "progress": progress,
            "attempt": self._store.stamp(
                [self._store.note(project, "attempt"), *self._used.manifests(project, text)]
            ),
        }

    @_asked
    def view(self, language: str, project: str, text: str, volume: int = 1, edition: str = "") -> Json:
        """The `problems`; and the `facts`, if there are pages. `stamp` goes with each request for one."""
        path, stamp = self._store.path(project), self._used.stamp(project, text)
        try:
            preview = self._preview(project, text, stamp, volume, edition)
        except BookgenError as error:
            return {"problems": problems(error.diagnostics, path, language), "facts": None, "stamp": stamp}
        facts = preview.view.facts(language) | {"to_make": preview.layout.plan.tally.made}
        return {"problems": problems(preview.said, path, language), "facts": facts, "stamp": stamp}

    @_asked
    def page(
        self,
        language: str,
        project: str,
        text: str,
        stamp: str,
        file: str,
        number: int,
        volume: int = 1,
        edition: str = "",
    ) -> Json:
        return self._preview(project, text, stamp, volume, edition).page(file, number, language)

    @_asked
    def thumbnail(
        self,
        language: str,
        project: str = "",
        template: str = "",
        locale: str = "",
        changes: tuple[Json, ...] = (),
    ) -> Json:
        if project:
            text = self._saved(project)
            return self._thumbnail(project, text, self._used.stamp(project, text))
        text = with_changes(template_text(template, language, locale), list(changes))
        return self._thumbnail(self._store.free_name("template"), text, "")

    @_asked
    def upload(self, language: str, project: str, name: str, data: str) -> Json:
        self._saved(project)
        return {"path": self._store.add_file(project, name, file_in(data, name, upload_limit(name)))}

    @_asked
    def roster(self, language: str, text: str) -> Json:
        """The table of the config's roster."""
        return classroom.class_list(self._store, read_data(text)).shown()

    @_asked
    def save_roster(self, language: str, project: str, text: str, change: Json) -> Json:
        """`change` is a correction to the table, or a new file's `name` and `data`."""
        self._saved(project)
        return classroom.corrected(self._store, project, read_data(text), change)

    @_asked
    def build(
        self,
        language: str,
        project: str,
        redo: tuple[str, ...] = (),
        fresh: bool = False,
        undo: bool = False,
        sets: tuple[str, ...] = (),
        update: bool = False,
        rename: tuple[tuple[str, str], ...] = (),
        volume: int | None = None,
        agreed: tuple[str, ...] = (),
    ) -> Json:
        """Starts only if `agreed` lists exactly the `losses`. Otherwise it returns them, to ask about."""
        if self._builder.progress(project):
            return {"losses": []}
        options = Options(
            redo=redo, fresh=fresh, undo=undo, sets=sets, update=update, rename=rename, volume=volume
        )
        plans = plans_of(self._store, project, self._saved(project), options)
        files = [each for plan in plans for each in lost_editions(plan)]
        going = [each for plan in plans for each in losses(plan)]
        moving = [each for plan in plans for each in new_numbers(plan)]
        lost = tuple(each.worded(language) for each in (*files, *going, *moving))
        if lost and lost != agreed:
            return {"losses": lost, "going": len(going), "has_files": bool(files)}
        self._store.remember(project, "attempt", {"state": "running"})
        self._builder.start(project, options)
        return {"losses": []}

    @_asked
    def cancel(self, language: str, project: str) -> Json:
        self._builder.cancel(project)
        return {}

    @_asked
    def result(self, language: str, project: str) -> Json:
        """The last `attempt`, the last build that wrote files, and the files."""

        def worded(what: str) -> Json | None:
            noted = self._store.recall(project, what)
            return noted and {"said": []} | noted | noted.get("worded", {}).get(language, {}) | {
                "worded": None
            }

        folder = self._used.output(project, self._saved(project))
        files = list(file_uses(self._store.files, folder))
        return {
            "attempt": worded("attempt"),
            "built": worded("result"),
            "files": files,
            "folder": str(folder),
        }

    @_asked
    def download(self, language: str, project: str, file: str = "") -> Json:
        """One file of the output folder, or a zip of the whole project."""
        text = self._saved(project)
        folder = self._used.output(project, text)
        if file and not is_output_name(file):
            raise BookgenError(say("studio.bad_message"))
        if file:
            data = self._store.files.read(folder / file)
            return {"name": file.replace("/", "-"), "data": b64encode(data).decode()}
        with suppress(BookgenError):  # laying it out shows which files it reads
            self._preview(project, text, self._used.stamp(project, text), 1, "")
        packed = archive(self._store, project, folder, self._used.inputs(project, text))
        return {"name": f"{Path(project).stem}.zip", "data": b64encode(packed).decode()}

    @_asked
    def delete(self, language: str, project: str) -> Json:
        self._builder.cancel(project)
        self._store.delete(project)
        return {}

    @_asked
    def restore(self, language: str, project: str) -> Json:
        self._store.restore(project)
        return {}

    def _saved(self, project: str) -> str:
        if (text := self._store.read(project)) is None:
            raise BookgenError(say("studio.no_project", name=project))
        return text

    def _state(self, project: str, text: str) -> Json:
        versions = {"version": version_of(text), "built_as": built_as(self._store, project, text)}
        return {"project": project, "text": text, **versions, **shown(text)}

    def _new_preview(self, project: str, text: str, stamp: str, volume: int, edition: str) -> Preview:
        with self._used.noting(project) as store:
            return preview_of(store, project, text, volume, edition)

    def _new_thumbnail(self, project: str, text: str, stamp: str) -> Json:
        preview = preview_of(self._store, project, text)
        pages = [preview.page(file, number, "en") for file, number in preview.view.thumbnails()]
        return {"pages": pages}


def _title(data: Json | None, otherwise: str) -> str:
    title = (data or {}).get("title")
    return title if isinstance(title, str) and title.strip() else otherwise


def _apart(base: str, mine: str, theirs: str) -> bool:
    """Whether no setting was changed on both sides."""
    try:
        before, *sides = map(read_data, (base, mine, theirs))
    except BookgenError:
        return False
    ours, others = ({key for key in before | side if before.get(key) != side.get(key)} for side in sides)
    return not ours & others
