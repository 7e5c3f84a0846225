"""The names of the files that `listing` and `export` add to a book's folder."""

from typing import Literal

ExportFormat = Literal["svg", "png"]
EXPORT_PDF, EXPORT_DPI = "export/all.pdf", 300
DESCRIPTION, TEMPLATE = "listing/description.txt", "listing/cover-template.pdf"
FRONT = "listing/cover.jpg"
#: What starts each of a description's facts.
BULLET = "• "


def export_name(role: str, number: int, *, appendix: bool) -> str:
    """Without its ending."""
    return f"export/{role}-{'A' * appendix}{number:03}"


def spread_name(number: int) -> str:
    return f"listing/spread-{number}.png"
