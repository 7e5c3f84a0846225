# A large-print 8.5x11 for KDP: nothing in it is smaller than 18 pt.
title: Sudoku in Large Print
printer: kdp
page: 8.5x11
large_print: true
puzzles: {easy: 30, medium: 30, hard: 20}
cover: {colour: "#1d6b57"}
output: ../output/large-print
