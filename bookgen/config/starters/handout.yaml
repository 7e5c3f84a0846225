# Puzzle sheets for a class, and the teacher's key. Build them with: bookgen build <this file>
# To use another setting, remove the # in front of it.

product: handout
title: Friday puzzles
language: en            # en, es, de, fr, it or pt

# Who they are for: a number of sheets or, in its place, a file of names.
sheets: 28
# roster: class.csv     # or .xlsx; a column headed Level may say easier, harder, easy, medium or hard

# The puzzles on each sheet. Every sheet gets different ones, all equally hard.
puzzles:
  - {size: 6, level: easy, count: 2}
  - {kind: magic, size: 3, level: easy, count: 2}
# - {size: 4, level: easy, symbols: shapes, count: 2}
# - {kind: magic, size: 4, level: medium, numbers: -10 to 20, count: 1}

page: letter            # or a4
# half_sheets: true     # two sheets on each page, with a line to cut along
# same_for_all: true
# large_print: true

# set: week-1           # a new label makes new sheets; an old one prints its sheets again
# magic_lesson: true    # worksheet.pdf teaches magic squares, with blanks to fill
# sudoku_lesson: true   # sudoku-lesson.pdf teaches four ways to solve one
# slides: true          # slides.pdf has the lessons and the rules, for the board
# web: true             # play.html has the same puzzles for a screen
