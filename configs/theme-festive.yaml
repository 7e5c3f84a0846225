# A stocking filler. For another season, try: theme: {extends: festive, pictures: halloween}
title: A Very Merry Sudoku
subtitle: Something to do while the pudding steams
publisher: Your Imprint
theme: festive
printer: kdp
page: 6x9
puzzles:
  - {level: easy, count: 16, title: Christmas Eve}
  - {level: medium, count: 16, title: Christmas Day}
  - {level: hard, count: 16, title: Boxing Day}
cover:
  blurb: Three days of puzzles, each a little harder than the last. Best with a mince pie.
output: ../output/theme-festive
