"""One paper's files as bytes, and what the manifest is to say of them."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from bookgen.config.daily import DailyConfig
from bookgen.model.progress import Progress, steps, unwatched
from bookgen.model.record import Spot
from bookgen.products.daily.contest import marked_cells
from bookgen.products.daily.files import INDEX, PREVIEW, PROOF, WEB, WEB_INDEX, render_files
from bookgen.products.daily.index import index_bytes
from bookgen.products.daily.laid_paper import LaidPaper
from bookgen.products.daily.links import link_sources
from bookgen.products.daily.web_index import web_index_bytes
from bookgen.products.job import Job
from bookgen.products.printed import printed_in
from bookgen.products.stages import drawn, spots
from bookgen.store.daily_ledger import IssueFiles, ledger_settings
from bookgen.store.stamps import build_stamp


@dataclass
class RenderedPaper:
    """Files are named from the output folder, but in `settings` from the paper's own."""

    files: dict[str, bytes] = field(default_factory=dict)
    #: Each puzzle's number with a place where it is printed.
    placed: list[tuple[str, Spot]] = field(default_factory=list)
    printed: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    untouched: list[str] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)


def render_paper(job: Job[DailyConfig], paper: LaidPaper, progress: Progress) -> RenderedPaper:
    from bookgen.pages.render.pdf import render_pdf

    changes, done = paper.changes, RenderedPaper()
    folder, config, ledger = changes.paper.folder, changes.paper.config, dict(changes.untouched)
    done.untouched = [folder + name for entry in ledger.values() for name in entry.files]
    stamp = build_stamp(job.loaded.text)
    for day in steps(changes.files, "render", progress):
        ledger[day] = _render_issue(paper, day, stamp, done)
    [proof] = drawn({PROOF: paper.documents[folder + PROOF]}, progress).values()
    done.placed += spots(folder + PROOF, proof.pages)
    done.printed |= printed_in({folder + PROOF: proof})
    own = {PROOF: render_pdf(proof, progress), INDEX: index_bytes(paper.wording, changes.after, ledger)}
    if config.preview:
        from bookgen.pages.render.preview import contact_sheet

        own[PREVIEW] = contact_sheet(own[PROOF])
    pages = {
        day: name for day, entry in ledger.items() for name, holds in entry.files.items() if holds == WEB
    }
    if config.web:
        own[WEB_INDEX] = web_index_bytes(paper.wording, pages)
    links = {}
    for link, (_, name) in link_sources(changes).items():
        if data := done.files.get(folder + name) or _as_sent(job, folder + name):
            own[link], links[link] = data, name
    done.files |= {folder + name: data for name, data in own.items()}
    words = {"language": config.language, "labels": config.labels}
    done.settings = ledger_settings(ledger) | words | {"links": links, "web_index": bool(config.web)}
    return done


def _render_issue(paper: LaidPaper, day: date, stamp: str, done: RenderedPaper) -> IssueFiles:
    changes, folder = paper.changes, paper.changes.paper.folder
    issue, files, names = changes.after[day], changes.files[day], paper.blocks(day)
    blocks = drawn({holds: paper.documents[name] for name, holds in names.items()}, unwatched)
    rendered = render_files(paper.setter(day).wording, issue, files, blocks)
    done.files |= {folder + name: data for name, data in rendered}
    for file in (file for file in files if file.name == file.pdf):
        done.placed += spots(folder + file.name, blocks[file.holds].pages)
    done.printed |= printed_in({name: blocks[holds] for name, holds in names.items()})
    return IssueFiles(
        issue.carries,
        issue.terms,
        marked_cells(issue),
        changes.looks[day].stored,
        {file.name: file.holds for file in files},
        {holds: block.pages[0].height for holds, block in blocks.items()},
        changes.ledger[day].stamp if day in changes.neighbours else stamp,
    )


def _as_sent(job: Job[DailyConfig], name: str) -> bytes | None:
    """A sent file is never made again, and may have been archived."""
    return job.files.read(job.folder / name) if job.files.is_file(job.folder / name) else None
