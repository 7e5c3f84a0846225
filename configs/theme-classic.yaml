# A small gift book on cream paper.
title: The Fireside Sudoku
subtitle: Puzzles for long evenings
author: Your Name
publisher: Your Imprint
theme: classic
printer: kdp
page: 6x9
paper: cream
puzzles: {easy: 16, medium: 16, hard: 16}
pages:
  - {text: "For Father, who does them in ink."}
cover:
  blurb: Forty-eight puzzles for the armchair, from gentle to testing. Each has one solution, and none needs a guess.
output: ../output/theme-classic
