title: Wide
language: es
page: 11x8.5
large_print: true
hints: true
puzzles: {easy: 3, hard: 3}
parts: {openers: true, curiosities: true}
cover: true
