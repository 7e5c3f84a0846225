title: $title
subtitle: $subtitle
language: $language
puzzles: {easy: 102, medium: 102, hard: 96}
theme: bold
printer: kdp
page: letter
puzzles_per_page: 6
economy: true
cover: true
