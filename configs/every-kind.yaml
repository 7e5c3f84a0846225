# One book with every kind of puzzle, and every way to print its symbols.
title: The Sudoku Sampler
subtitle: Every kind of puzzle
page: a4
hints: true
web: true
puzzles:
  - {level: medium, count: 2}
  - {size: 4, level: easy, count: 2, symbols: shapes, title: Shapes}
  - {size: 6, level: medium, count: 2, symbols: colours, title: Colours}
  - {level: medium, count: 2, symbols: GRANDTIME, title: Hidden word}
  - {size: 16, level: medium, count: 1}
  - {size: 25, level: easy, count: 1}
  - {kind: latin, size: 7, level: medium, count: 2, symbols: letters}
  - {kind: x, level: medium, count: 2}
  - {kind: windoku, level: hard, count: 2}
  - {kind: jigsaw, level: hard, count: 2}
  - {kind: star, level: medium, count: 2}
  - {kind: sums, level: medium, count: 2}
  - {kind: greater, level: medium, count: 2}
  - {kind: odd-even, level: medium, count: 2}
  - {kind: consecutive, level: medium, count: 2}
  - {kind: kropki, level: medium, count: 2}
  - {kind: thermo, level: medium, count: 2}
  - {kind: domino, level: easy, count: 2}
  - {kind: killer, level: medium, count: 2}
  - {kind: killer, size: 6, level: medium, count: 2}
  - {kind: triple, level: medium, count: 1}
  - {kind: samurai, level: medium, count: 1}
  - {kind: futoshiki, level: medium, count: 2}
  - {kind: calcudoku, level: medium, count: 2}
  - {kind: kakuro, level: medium, count: 2}
  - {kind: magic, size: 4, level: hard, count: 2}
output: ../output/every-kind
