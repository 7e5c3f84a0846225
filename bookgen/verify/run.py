"""Verifies a folder from its finished files and its manifest alone."""

from importlib import import_module
from pathlib import Path

from bookgen.model.errors import BookgenError
from bookgen.model.products import PRODUCTS
from bookgen.verify.folder import Folder
from bookgen.verify.report import Report


def verify(path: Path) -> Report:
    """A BookgenError if there is no manifest or it is damaged. All else is in the report."""
    folder = Folder(path)
    with folder.trusting():
        if folder.manifest.product not in PRODUCTS:
            raise BookgenError(f'there is no product "{folder.manifest.product:.40}"')
    import_module(f"bookgen.verify.{folder.manifest.product}").check(folder)
    folder.check_other_files()
    return folder.report
