product: handout
roster: class.csv
set: week-2
groups: {Red: harder, Blue: usual}
puzzles: [{size: 6, level: easy, count: 1}, {kind: magic, level: easy, count: 1, numbers: 1/4 to 3}]
