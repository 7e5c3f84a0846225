product: handout
title: $title
language: $language
sheets: 28
set: $week
puzzles:
  - {size: 6, level: medium, count: 2}
  - {size: 9, level: medium, count: 2}
theme: bold
page: $paper
