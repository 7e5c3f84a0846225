"""One module for each output format; all draw the same shapes."""

from bookgen.host.pictures import prepare_reportlab

prepare_reportlab()
