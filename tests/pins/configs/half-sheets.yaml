product: handout
roster: class.csv
set: week-1
half_sheets: true
same_for_all: true
puzzles: [{size: 4, level: easy, count: 2, symbols: colours}]
web: true
