product: daily
start: 2027-03-05
end: 2027-03-13
width: 83mm
height: 140mm
week:
  mon: {size: 4, level: easy, pictures: [🐶, 🐱, 🐸, 🐟]}
  fri: easy
  sat: {puzzles: [easy, medium], width: 260mm, height: 180mm, solution: next-week}
dates:
  2027-03-12: {contest: {closes: 2027-03-19}}
editions:
  diario: {days: mon-fri, language: es}
sent: 2027-03-06
