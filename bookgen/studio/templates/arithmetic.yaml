product: handout
title: $title
language: $language
sheets: 28
set: $week
puzzles:
  - {kind: magic, size: 3, level: easy, count: 2}
  - {kind: magic, size: 4, level: medium, count: 2}
magic_lesson: {age: primary}
slides: true
page: $paper
