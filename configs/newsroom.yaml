# A paper with a fixed slot on weekdays, a weekend page, a prize, and a sister paper in Spanish.
product: daily
seed: 2027
output: ../output/newsroom
start: 2027-03-05
end: 2027-03-20
width: 83mm
height: 140mm
credit: Puzzles by The Daily Courier
week:
  mon-wed: easy
  thu-fri: medium
  sat:
    puzzles: [easy, hard, {kind: killer, level: medium}]
    width: 260mm
    height: 180mm
    title: Weekend
    solution: next-week
dates:
  2027-03-10:
    puzzles: hard
    contest: {cells: 3, closes: 2027-03-12, text: Send the three shaded numbers to prize@example.com.}
links: "sudoku-{weekday}"
editions:
  diario:
    days: mon-fri
    language: es
    width: 125mm
    height: 100mm
    credit: Pasatiempos de El Diario
    contest_text: Envía los tres números sombreados a premio@example.com.
