product: daily
language: es
start: 2027-03-01
end: 2027-03-02
week: medium
width: 50mm
web: {url: "https://example.com/sudoku/"}
