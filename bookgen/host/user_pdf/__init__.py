"""Pages of a PDF that the user made elsewhere: read, copied for placing, and held to a printer's rules."""

from bookgen.host.user_pdf.page import UserPage
from bookgen.host.user_pdf.read import pages_of, read_pdf
from bookgen.host.user_pdf.rules import FINE_DPI, Breach, breaches, has_size

__all__ = ["FINE_DPI", "Breach", "UserPage", "breaches", "has_size", "pages_of", "read_pdf"]
