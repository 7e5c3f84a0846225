product: handout
sheets: 2
large_print: true
puzzles: [{level: easy, count: 2}, {size: 6, level: easy, count: 1, symbols: PLANET}]
magic_lesson: {orders: [3, 6]}
