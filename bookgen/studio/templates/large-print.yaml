title: $title
subtitle: $subtitle
language: $language
puzzles: {easy: 50, medium: 50}
theme: clear
large_print: true
printer: kdp
page: letter
puzzles_per_page: 2
cover: true
