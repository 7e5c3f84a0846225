# A book for the railway bookstall, with a thumb tab for each level.
title: Sudoku Workout
subtitle: Sixty puzzles, no mercy
publisher: Your Imprint
theme: bold
printer: kdp
page: 6x9
puzzles: {easy: 16, medium: 16, hard: 16, expert: 12}
parts: {openers: true}
cover:
  blurb: Four levels, sixty puzzles, every answer at the back. Sharpen your pencil.
output: ../output/theme-bold
