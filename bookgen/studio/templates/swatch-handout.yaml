product: handout
language: $language
sheets: 1
puzzles: {size: 6, level: easy, count: 1}
page: a5
