# A first puzzle book: pictures before numbers, and a certificate at the end.
title: My First Sudoku
subtitle: Puzzles to solve and colour, for ages 4 to 7
publisher: Your Imprint
theme: kids
printer: kdp
page: 8.5x11
puzzles:
  - {size: 4, level: easy, count: 8, pictures: animals, title: At the zoo}
  - {size: 4, level: easy, count: 8, pictures: sea, title: Under the sea}
  - {size: 6, level: easy, count: 8, title: Now with numbers}
parts: {openers: true}
cover:
  blurb: Which animal is missing? Draw it in, colour your star, and earn a certificate at the end.
output: ../output/theme-kids
