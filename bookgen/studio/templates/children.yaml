title: $title
subtitle: $subtitle
language: $language
puzzles:
  - {size: 4, level: easy, count: 12, pictures: animals}
  - {size: 4, level: easy, count: 12, pictures: fruit}
  - {size: 6, level: easy, count: 12, pictures: vehicles}
theme: kids
printer: kdp
page: letter
cover: true
