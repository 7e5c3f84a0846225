"""Limits on input, well above real use. What passes one is refused at once."""

CONFIG_BYTES = 500_000
CONFIG_DEPTH = 20
#: Keys and values in a config, with every alias written out.
CONFIG_VALUES = 20_000
PUZZLES = 10_000
#: Those of a book that is exported: each has up to four files.
EXPORTED_PUZZLES = 1_000
MANIFEST_BYTES = 200_000_000
#: Lists and objects in a JSON file. Each takes two characters there, and about 70 bytes once it is read.
JSON_CONTAINERS = 2_500_000
#: The largest whole number that every JSON reader keeps exactly.
SEED = 2**53 - 1
JOBS = 1_000
MAGIC_ORDER = 30
#: In a magic square: a decimal's places, and the denominator that its fractions share.
DECIMAL_PLACES = 3
DENOMINATOR = 100
AVOIDED_FILES = 2_000
#: A file of puzzles to solve, grade or import.
IMPORT_BYTES = 20_000_000
IMPORT_LINES = 200_000
IMPORT_PUZZLES = 100_000
IMAGE_BYTES = 50_000_000
IMAGE_PIXELS = 52_000_000
IMAGE_SIDE = 30_000
#: A PDF of the user's own: the file, its pages, a page's side in points, and its drawing when unpacked.
#: Then all but its pictures when unpacked, fonts included, and the steps to check it.
PDF_BYTES = 100_000_000
PDF_PAGES = 200
PDF_SIDE = 14_400
PDF_DRAWING_BYTES = 20_000_000
PDF_UNPACKED_BYTES = 100_000_000
PDF_STEPS = 3_000_000
#: A project's zip: the file, what it unpacks to, its files, and folders one inside another.
ZIP_BYTES = 150_000_000
ZIP_UNPACKED_BYTES = 400_000_000
ZIP_FILES = 30_000
ZIP_DEPTH = 12
#: The patterns and folders that its config names, times the files that they may mean.
ZIP_COMPARISONS = 1_000_000
#: A message to the studio: its values, and the characters of any that is not a config's text or a file.
MESSAGE_VALUES = 5_000
MESSAGE_NAME = 1_000
#: A file of hidden words.
TEXT_BYTES = 500_000
#: A text in Markdown: its size and lines, its lists and quotations one inside another, a table's columns,
#: and its pictures.
MARKDOWN_BYTES = 200_000
MARKDOWN_LINES = 5_000
MARKDOWN_DEPTH = 6
MARKDOWN_COLUMNS = 50
MARKDOWN_PICTURES = 50
MARKDOWN_PICTURE_BYTES = 100_000_000
#: Under `pages:`, the entries of Markdown, PDFs and templates; an also-by's titles; and pages for notes.
OWN_PAGES = 100
OTHER_TITLES = 100
NOTES_PAGES = 100
#: A book's editions besides its first, the characters of one's name, and a series' volumes.
EDITIONS = 12
EDITION_NAME = 40
VOLUMES = 50
#: The characters of a cover's headline, or of its badge.
COVER_PHRASE = 60
FONT_BYTES = 50_000_000
#: The characters that it has, and the points of one, with its parts written out.
FONT_CHARACTERS = 200_000
GLYPH_POINTS = 20_000
#: A theme file, its brackets inside brackets, and the files that extend one another.
THEME_BYTES = 50_000
THEME_DEPTH = 8
THEME_FILES = 10
YEARS = range(1900, 3000)
#: In one run of dailies: ten years.
DAYS = 3_660
PUZZLES_A_DAY = 12
SISTER_PAPERS = 20
#: A newspaper's contest: its marked cells, the characters of its text, and the days until it closes.
CONTEST_CELLS = 9
CONTEST_TEXT = 600
CONTEST_DAYS = 180
#: Handouts: the sheets of a set, the puzzles on one, and the characters of a name and of a set's label.
SHEETS = 1_000
SHEET_PUZZLES = 60
ROSTER_BYTES = 1_000_000
#: A workbook when it is unpacked, its tabs, and their rows in all.
WORKBOOK_BYTES = 10_000_000
WORKBOOK_TABS = 50
WORKBOOK_ROWS = 50_000
#: The teacher's own groups, and the sets of one build.
GROUPS = 50
SETS = 60
NAME_LENGTH = 100
SET_LABEL_LENGTH = 40
#: The pictures of one puzzle. A user's own is kept at this many pixels a side, with a name of this length.
CELL_PICTURES = 25
CELL_PICTURE_PIXELS = 720
CELL_PICTURE_NAME = 24
