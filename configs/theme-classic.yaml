# A small gift book on cream paper.
title: The Fireside Sudoku
subtitle: Puzzles for long evenings
author: Margaret Ellis
publisher: Larch Press
theme: classic
printer: kdp
page: 6x9
paper: cream
puzzles: {easy: 16, medium: 16, hard: 16}
pages:
  - {text: "For Father, who does them in ink."}
output: ../output/theme-classic
