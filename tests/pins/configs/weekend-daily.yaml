product: daily
title: Weekend
start: 2027-02-26
end: 2027-03-01
week: {fri: easy, sat: [easy, {kind: killer, level: easy}, {size: 6, level: easy, symbols: shapes}], mon: hard}
width: 150mm
stars: true
par_times: true
blocks: [combined, puzzle, solution, previous]
formats: [pdf, ipuz]
