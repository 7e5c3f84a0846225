# A month for a paper with no Sunday issue. For the next one, add: --dates 2027-02
product: daily
start: 2027-01-01
end: 2027-01-31
week: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: {kind: jigsaw, level: hard}}
skip: [2027-01-06]
width: 83mm
formats: [pdf, eps, svg, png]
credit: Puzzles by The Daily Example
output: ../output/daily
