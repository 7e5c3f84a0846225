title: Sudoku
language: $language
puzzles: {medium: 100}
page: 5x7.5
printer: lulu
puzzles_per_page: 1
magic_squares: false
