# A puzzle book. Build it with: bookgen build <this file>
# Only title and puzzles are needed. To use another setting, remove the # in front of it.

title: My Sudoku Book
# subtitle: Puzzles for a rainy day
# author: Your Name
# publisher: Your Imprint
# isbn: 978-0-306-40615-7
language: en            # en, es, de, fr, it or pt

# How many puzzles of each level.
puzzles:
  - {level: easy, count: 8}
  - {level: medium, count: 8}
  - {level: hard, count: 4}
  - {level: expert, count: 2}
  - {level: diabolical, count: 2}
# - {kind: jigsaw, level: medium, count: 4}
# - {needs: x-wing, count: 2}

page: letter            # a4, a5, 6x9, 170mm x 240mm...
printer: home           # kdp, ingram or lulu: the files then meet that printer's rules
# paper: cream          # or white
# puzzles_per_page: 2   # 1, 2, 4 or 6
# answers_per_page: 12
# large_print: true

# hints: true           # a hint for each puzzle, and a tutorial
# par_times: true
# magic_squares: false  # leaves out the appendix
# parts: {contents: true, curiosities: true}
# pages:
#   - {text: For everyone who uses a pen., where: front}

# cover: true           # or: {colour: navy, blurb: "What the back says."}
# preview: true         # preview.png shows every page at a glance
# web: true             # play.html has the same puzzles for a screen
