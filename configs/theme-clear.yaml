# For readers with low vision: one puzzle a page, nothing under 18 pt, and no grey.
title: Easy on the Eye
subtitle: Sudoku in large, clear print
publisher: Your Imprint
theme: clear
printer: kdp
page: 8.5x11
large_print: true
puzzles: {easy: 12, medium: 12}
parts: {openers: true}
cover:
  blurb: One puzzle to a page, with big black digits, heavy lines and room to write.
output: ../output/theme-clear
