title: Stored Series
page: 6x9
theme: mine.toml
puzzles:
  - {minutes: 4-8, count: 2}
  - {size: 6, level: easy, count: 1, words: [garden]}
  - {size: 4, level: easy, count: 1, pictures: animals}
magic_squares: {lesson: short, puzzles: 1}
editions:
  large: {page: 8.5x11, large_print: true, magic_squares: false}
volumes:
  - {subtitle: The first}
  - subtitle: The second
    puzzles:
      - {kind: odd-even, level: easy, count: 1}
      - {kind: consecutive, level: easy, count: 1}
      - {kind: kropki, level: easy, count: 1}
      - {kind: thermo, level: easy, count: 1}
      - {kind: killer, size: 6, level: easy, count: 1}
      - {kind: futoshiki, level: easy, count: 1}
      - {kind: calcudoku, level: easy, count: 1}
      - {kind: kakuro, size: 6, level: easy, count: 1}
