# A series of three pocket books from one config. No puzzle comes twice, and each cover has its own colour.
# To add a fourth, add a line under `volumes`: the first three stay as they are.
title: Coffee Break Sudoku
subtitle: A puzzle for every cup
year: 2026
theme: bold
page: 5x8
printer: kdp
price: 5.99
puzzles: {easy: 15, medium: 15}
magic_squares: false
cover: true
output: ../output/series

volumes:
  - {isbn: 979-8-0000-0000-7}
  - {isbn: 979-8-0000-0001-4}
  - {isbn: 979-8-0000-0002-1, subtitle: A stronger brew, puzzles: {medium: 15, hard: 15}}
