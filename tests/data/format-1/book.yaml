title: Stored
puzzles:
  - {level: easy, count: 1, symbols: GRANDTIME}
  - {rating: 3.0-3.4, count: 1}
  - {kind: jigsaw, size: 6, level: easy, count: 1}
  - {kind: sums, level: easy, count: 1}
  - {kind: greater, level: easy, count: 1}
  - {kind: domino, level: easy, count: 1}
  - {kind: killer, level: easy, count: 1}
  - {kind: triple, level: easy, count: 1}
  - {kind: star, level: easy, count: 1}
  - {from: favourite.sdm}
magic_squares: {puzzles: 3}
