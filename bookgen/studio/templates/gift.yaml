title: $title
subtitle: $subtitle
language: $language
puzzles: {easy: 20, medium: 20, hard: 20}
theme: classic
printer: kdp
paper: cream
page: 5.5x8.5
puzzles_per_page: 1
cover: true
pages:
  - {template: belongs-to}
