"""A book's editions and volumes in the studio: which one is shown, and what a build of them all would do."""

from pathlib import Path
from typing import Any

from bookgen.config.load import Loaded
from bookgen.host.files import Files
from bookgen.pipeline import stages
from bookgen.pipeline.series import Shelf, plan_volume
from bookgen.products.job import Options
from bookgen.products.stages import Plan


def all_plans(loaded: Loaded, files: Files, folder: Path, options: Options) -> list[Plan[Any]]:
    if loaded.volumes:
        return Shelf(loaded, files, folder, options).plans()
    return [stages.plan(loaded, files, folder, options)]


def shown_plan(loaded: Loaded, files: Files, folder: Path, volume: int) -> Plan[Any]:
    """A volume that the config no longer has gives way to the first."""
    if loaded.volumes:
        return plan_volume(
            loaded, volume if 1 <= volume <= len(loaded.volumes) else 1, files, folder, Options()
        )
    return stages.plan(loaded, files, folder, Options())
