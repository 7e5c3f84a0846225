title: $title
subtitle: $subtitle
language: $language
puzzles:
  - {kind: killer, level: easy, count: 16}
  - {kind: jigsaw, level: medium, count: 16}
  - {kind: x, level: medium, count: 16}
  - {kind: windoku, level: medium, count: 16}
  - {kind: greater, level: easy, count: 16}
  - {kind: classic, level: hard, count: 20}
printer: kdp
page: 7x10
cover: {style: variety}
