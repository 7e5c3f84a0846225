from importlib.util import find_spec
from pathlib import Path

FONTS = Path(find_spec("font_source_sans_pro").origin).parent / "files"
