"""One paper's files as bytes, and what the manifest is to say of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any

from bookgen.config.daily import DailyConfig
from bookgen.exchange.ipuz import ipuz_bytes
from bookgen.model.progress import Progress, steps, unwatched
from bookgen.model.record import Record, Spot
from bookgen.pages.layout.page import Document
from bookgen.products.daily.contest import marked_cells
from bookgen.products.daily.files import INDEX, PREVIEW, PROOF, WEB, WEB_INDEX, File
from bookgen.products.daily.index import index_bytes
from bookgen.products.daily.issues import Issue
from bookgen.products.daily.laid_paper import LaidPaper
from bookgen.products.daily.links import link_sources
from bookgen.products.daily.web_index import web_index_bytes
from bookgen.products.daily.wording import Wording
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
    rendered = _files(paper.setter(day).wording, issue, files, blocks)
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


def _files(
    wording: Wording, issue: Issue, files: Iterable[File], blocks: Mapping[str, Document]
) -> Iterator[tuple[str, bytes]]:
    from bookgen.pages.render.pdf import render_pdf

    config = wording.config
    pdf = cache(lambda block: render_pdf(blocks[block]))  # a PNG is a picture of it
    for name, holds, record in files:
        if record:
            yield name, _ipuz(wording, issue, record)
        elif holds == WEB:
            from bookgen.play.page import build_page

            yield name, build_page(issue.playable, wording.dated_heading(issue), wording.words, config.theme)
        elif name.endswith(".pdf"):
            yield name, pdf(holds)
        elif name.endswith(".png"):
            from bookgen.pages.render.png import render_png

            yield name, render_png(pdf(holds), config.dpi)
        elif name.endswith(".eps"):
            from bookgen.pages.render.eps import render_eps

            yield name, render_eps(blocks[holds].pages[0], config.typeface, blocks[holds].title, issue.date)
        else:
            from bookgen.pages.render.svg import render_svg

            yield name, render_svg(blocks[holds].pages[0], config.typeface)


def _ipuz(wording: Wording, issue: Issue, record: Record) -> bytes:
    return ipuz_bytes(
        record.puzzle,
        f"{wording.heading(issue)} {wording.number(record.number)}",
        difficulty=wording.level(record),
        date=issue.date,
        publisher=wording.config.credit or "",
        solved=record is not issue.prize_record,
    )


def _as_sent(job: Job[DailyConfig], name: str) -> bytes | None:
    """A sent file is never made again, and may have been archived."""
    return job.files.read(job.folder / name) if job.files.is_file(job.folder / name) else None
