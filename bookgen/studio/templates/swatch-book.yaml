title: Sudoku
language: $language
puzzles: {medium: 100}
page: 4x6
puzzles_per_page: 1
parts: {openers: false, how_to_play: false, levels: false, contents: false, answers: false}
magic_squares: false
