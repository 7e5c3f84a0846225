# One set of puzzles, sold four ways. The paperback is in the output folder, and each other edition in a folder
# of its name. Puzzle 7 is the same in all, and `--redo 7` replaces it in all.
title: Sunday Sudoku
subtitle: Sixty puzzles for a slow morning
theme: classic
page: 6x9
printer: kdp
isbn: 979-8-0000-0003-8
price: 6.99
puzzles: {easy: 20, medium: 20, hard: 20}
cover: true
output: ../output/editions

editions:
  hardcover: {binding: hardcover, puzzles_per_page: 1, isbn: 979-8-0000-0004-5, price: 15.99}
  large-print: {page: 8.5x11, large_print: true, magic_squares: false, isbn: 979-8-0000-0005-2, price: 8.99}
  download: {printer: home, page: a4, web: true, isbn: none, price: none}
