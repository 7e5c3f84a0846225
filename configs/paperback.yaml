# A 6x9 paperback for KDP: upload book.pdf and cover.pdf.
title: The Sudoku Ladder
subtitle: From first steps to the truly diabolical
printer: kdp
page: 6x9
paper: cream
puzzles: {easy: 40, medium: 40, hard: 40, expert: 40, diabolical: 40}
hints: true
par_times: true
parts: {curiosities: true}
cover:
  blurb: |
    Two hundred puzzles climb through five levels, graded by the reasoning they need. Each has exactly one solution.
    A tutorial teaches every technique on the way up, and when you are stuck there is a hint that gets you moving without giving the game away.
preview: true
output: ../output/paperback
