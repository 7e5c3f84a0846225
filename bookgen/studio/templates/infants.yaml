product: handout
title: $title
language: $language
sheets: 24
set: $week
puzzles:
  - {size: 4, level: easy, count: 1, pictures: animals}
theme: kids
page: $paper
