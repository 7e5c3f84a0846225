"""Has PDFium draw letters alike on every computer."""

from typing import Any


def outline_letters(page: Any) -> None:
    """PDFium bends small letters by their font's hints, and in a browser it bends them otherwise. Letters
    that have a stroke it draws as they are, so each is given one that cannot be seen."""
    from pypdfium2 import raw

    for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        if raw.FPDFTextObj_GetTextRenderMode(text) == raw.FPDF_TEXTRENDERMODE_FILL:
            raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
            raw.FPDFPageObj_SetStrokeColor(text, 0, 0, 0, 0)
