# Ten puzzles to print at home.
title: Sunday Sudoku
puzzles: {easy: 2, medium: 2, hard: 2, expert: 2, diabolical: 2}
output: ../output/quick
