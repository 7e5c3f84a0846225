"""A class: this week's sheets, and the weeks before."""

from dataclasses import dataclass, replace

from bookgen.model import limits
from bookgen.model.lessons import SLIDE
from bookgen.model.record import Record
from bookgen.products.handout import HandoutLayout
from bookgen.products.handout.enrolment import enrolled
from bookgen.products.handout.seating import seat
from bookgen.studio.changes import next_label
from bookgen.studio.views.base import View
from bookgen.studio.weeks import is_behind, likely_renames
from bookgen.studio.words import Json, studio_words


@dataclass
class HandoutView(View):
    layout: HandoutLayout

    def facts(self, language: str) -> Json:
        layout, plan = self.layout, self.layout.plan
        pupils, groups = enrolled(plan.job).pupils, plan.job.config.groups
        made = [each for each in plan.sets if each.label]
        seated = {each.label: seat(each.sheets, pupils, groups)[0] for each in made}
        return {
            "parts": [self._part(role) for role in layout.roles],
            "puzzles": len(plan.places),
            "pages": layout.pages,
            "sheets": len(plan.group.printed),
            "pupils": len(pupils),
            "set": plan.group.label,
            "sets": [
                {
                    "label": each.label,
                    "sheets": len(each.printed),
                    "files": dict(each.stored["files"]),
                    "behind": each.label in seated and is_behind(each, seated[each.label]),
                }
                for each in plan.sets
            ],
            "names": sorted({sheet.name for each in plan.sets for sheet in each.printed if sheet.name}),
            "renames": likely_renames(made[-1], seated[made[-1].label]) if made else [],
            "coming": self._coming(language),
        }

    def _part(self, role: str) -> Json:
        file = self.layout.plan.group.file(role)
        pages = self.layout.documents[file].pages
        width, height = SLIDE if role == "slides" else self.layout.plan.job.config.page
        return {"file": file, "role": role, "count": len(pages), "jump": [], "width": width, "height": height}

    def _coming(self, language: str) -> list[str]:
        """The labels that the next weeks would get, from the config's own if that is still to be made."""
        plan = self.layout.plan
        labels = [each.label for each in plan.sets]
        coming = [plan.group.label] if plan.group.label and plan.group.label not in labels else []
        while len(coming) < limits.SETS:
            coming.append(next_label([*labels, *coming], studio_words(language)["class.first_week"]))
        return coming

    def made(self) -> dict[str, Record]:
        plan = self.layout.plan
        made = plan.made.records
        return {p.tag: replace(made[p.key], number=p.number) for p in plan.places if p.key in made}

    def thumbnails(self) -> list[tuple[str, int]]:
        return [(self.layout.plan.group.file(role), 1) for role in ("handouts", "key")]
