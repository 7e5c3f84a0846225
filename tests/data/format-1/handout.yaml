product: handout
sheets: 2
set: week-1
puzzles: [{size: 4, level: easy, count: 1, symbols: shapes}, {kind: magic, level: easy, count: 1}]
