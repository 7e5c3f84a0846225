# A newspaper's daily puzzle. Build it with: bookgen build <this file>
# For the next month, change start and end, or add --dates with a month such as 2030-08.
# Keep puzzles.json in the output folder: it carries the numbers and the solutions from run to run.

product: daily
# title: Daily Sudoku
language: en            # en, es, de, fr, it or pt
start: $start
end: $end

# A weekday that is left out has no issue.
week:
  mon: easy
  tue: easy
  wed: medium
  thu: medium
  fri: hard
  sat: expert           # or a request, like {kind: jigsaw, level: hard}
# sun: [easy, diabolical]

# skip: [2030-12-25, 2030-08-01..2030-08-15]
# dates:
#   2030-12-24: {level: medium, symbols: SNOWFLAKE}

width: 83mm             # exactly your column, or 3.25in
formats: [pdf]          # also eps, svg, png, ipuz
# dpi: 300              # for png
# blocks: [puzzle, previous]   # the puzzle and the previous solution in separate files
# file_name: "sudoku-{year}{month}{day}"

# first_number: 1001
# stars: true           # the level as stars
# rules: false
# credit: Puzzles by The Daily Example
# par_times: true

# page: a4              # the paper for proof.pdf, a calendar of the run
# web: true             # a playable page for each date
