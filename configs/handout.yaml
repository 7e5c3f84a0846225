# A different sheet for each of 28 pupils, and the teacher's key.
product: handout
title: Friday puzzles
sheets: 28
puzzles:
  - {size: 6, level: easy, count: 2}
  - {kind: magic, size: 3, level: easy, count: 2}
page: a4
magic_lesson: true
output: ../output/handout
