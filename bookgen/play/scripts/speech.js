// Cells and digits in words, and the live line that says them.

/** `tone` is "", "hint", "wrong" or "solved". */
function announce(tone, ...parts) {
  const status = byId("status");
  status.className = tone;
  status.replaceChildren(...parts.map((part, place) => (place || part instanceof Node ? part : capitalised(part))));
}

function digitName(puzzle, digit) {
  return puzzle.anyNumber ? numberName(puzzle, digit) : worded(symbolOf(puzzle, digit).name);
}

/** "row 2, column 5", or with the phrase `explain.cell`, "R2C5". */
function cellName(puzzle, cell, key = "web.cell.place") {
  const [row, column] = puzzle.geometry.places[cell];
  return phrase(key, { row: row + 1, column: column + 1 });
}

/** The cell's place and number, and whose number that is. */
function cellContents(game, cell, value = game.values[cell]) {
  const { puzzle } = game;
  const place = capitalised(cellName(puzzle, cell));
  if (value !== null) {
    const number = digitName(puzzle, value);
    return phrase(game.isGiven(cell) ? "web.cell.given" : "web.cell.own", { place, number });
  }
  const marks = puzzle.symbols.filter(({ digit }) => game.marks[cell].includes(digit));
  if (!marks.length) return phrase("web.cell.empty", { place });
  return phrase("web.cell.pencilled", { place, marks: series(marks.map(({ name }) => worded(name))) });
}

/** For each cell, what the drawing shows about it: its region, its cage, its signs. */
function surroundings(puzzle) {
  const said = puzzle.cells.map(() => new Set());
  for (const house of puzzle.houses) {
    for (const cell of house.cells) {
      if (house.spoken) said[cell].add(worded(house.name));
      if (house.grid) said[cell].add(phrase("web.cell.grid", { grid: house.grid }));
    }
  }
  for (const [mark, number, ...cells] of puzzle.marks) {
    cells.forEach((cell, place) => {
      const other = cellName(puzzle, place ? cells[0] : cells.at(-1));
      const values = { number, other, count: cells.length, place: place + 1 };
      said[cell].add(phrase(`web.mark.${mark}.${place ? "rest" : "first"}`, values));
    });
  }
  return said;
}

/** A digit as it is printed: its label, or its drawn symbol in the form `face`, "given" or "found". */
function digitNode(puzzle, digit, face) {
  const picture = symbolOf(puzzle, digit)?.[face];
  const node = element("span", { class: picture ? "symbol" : "label" }, digitName(puzzle, digit));
  if (picture) node.innerHTML = picture;
  else if (puzzle.anyNumber) node.replaceChildren(...stacked(node.textContent));
  return node;
}

function checkReport(game) {
  const MOST_NAMED = 4;
  const { wrong, empty } = game;
  const named = wrong.length > MOST_NAMED + 1 ? wrong.slice(0, MOST_NAMED) : wrong;
  const cells = named.map((cell) => cellName(game.puzzle, cell, "explain.cell"));
  if (named !== wrong) cells.push(phrase("web.check.more", { count: wrong.length - MOST_NAMED }));
  const verdict = wrong.length
    ? plural("web.check.wrong", wrong.length, { cells: series(cells) })
    : phrase("web.check.right");
  return `${plural("web.check.empty", empty.length)} ${verdict}`;
}
