"""A class: this week's sheets, and the weeks before."""

from dataclasses import dataclass, replace

from bookgen.model.lessons import SLIDE
from bookgen.model.record import Record
from bookgen.products.handout import HandoutLayout
from bookgen.studio.views.base import View
from bookgen.studio.words import Json


@dataclass
class HandoutView(View):
    layout: HandoutLayout

    def facts(self, language: str) -> Json:
        layout, plan = self.layout, self.layout.plan
        return {
            "parts": [self._part(role) for role in layout.roles],
            "puzzles": len(plan.places),
            "pages": layout.pages,
            "sheets": len(plan.group.printed),
            "set": plan.group.label,
            "sets": [
                {"label": each.label, "sheets": len(each.printed), "files": dict(each.stored["files"])}
                for each in plan.sets
            ],
        }

    def _part(self, role: str) -> Json:
        file = self.layout.plan.group.file(role)
        pages = self.layout.documents[file].pages
        width, height = SLIDE if role == "slides" else self.layout.plan.job.config.page
        return {"file": file, "role": role, "count": len(pages), "jump": [], "width": width, "height": height}

    def made(self) -> dict[str, Record]:
        plan = self.layout.plan
        made = plan.made.records
        return {p.tag: replace(made[p.key], number=p.number) for p in plan.places if p.key in made}

    def thumbnails(self) -> list[tuple[str, int]]:
        return [(self.layout.plan.group.file(role), 1) for role in ("handouts", "key")]
