// A puzzle, read back from the page's data (see content.py).

/**
 * A disguise moves the contents of each cell to `cells[cell]` and turns each digit into `digits[digit - 1]`.
 * It must take houses to houses, and the board must have no marks.
 */
function readPuzzle(packed, disguise = null) {
  const board = DATA.boards[packed.board];
  const houses = board.houses.map((place) => DATA.houses[place]);
  const read = disguise ? disguised(disguise, houses) : { c: (c) => c, d: (d) => d, h: (h) => DATA.houses[h] };
  const solution = [];
  const givens = [];
  packed.solution.forEach((digit, cell) => {
    solution[read.c(cell)] = read.d(digit);
    givens[read.c(cell)] = packed.given[cell] === "1" ? read.d(digit) : null;
  });
  const peers = solution.map(() => new Set());
  for (const { cells } of houses) {
    for (const cell of cells) for (const other of cells) if (other !== cell) peers[cell].add(other);
  }
  const symbols = DATA.symbols[packed.symbols];
  return {
    cells: [...solution.keys()],
    givens,
    solution,
    houses,
    peers,
    symbols,
    /** Whether a cell takes any number, as in a magic square. */
    anyNumber: symbols.length === 0,
    /** What divides those numbers; and each language's decimal mark, unless they are whole or fractions. */
    denominator: packed.denominator ?? 1,
    decimalMarks: packed.decimalMarks ?? null,
    geometry: DATA.geometries[board.geometry],
    drawing: board.layers.map((place) => DATA.layers[place]).join(""),
    marks: board.marks,
    tray: board.tray,
    notes: packed.notes,
    help: DATA.help[packed.help],
    steps: packed.steps.map((step) => readStep(step, read)),
  };
}

function disguised({ cells, digits }, houses) {
  const key = (list) => [...list].sort().join();
  const byCells = new Map(houses.map((house) => [key(house.cells), house]));
  return {
    c: (cell) => cells[cell],
    d: (digit) => digits[digit - 1],
    h: (place) => byCells.get(key(DATA.houses[place].cells.map((cell) => cells[cell]))),
  };
}

function readStep([place, ...numbers], read) {
  const wording = DATA.wordings[place];
  const items = [...wording.types].map((type, index) => ({ type, value: read[type](numbers[index]) }));
  const pattern = (wanted) =>
    items.slice(0, wording.pattern).flatMap(({ type, value }) => (type === wanted ? [value] : []));
  const strikes = [];
  for (let index = items.length; index < numbers.length; index += 2) {
    strikes.push({ cell: read.c(numbers[index]), digit: read.d(numbers[index + 1]) });
  }
  return {
    wording,
    items,
    cells: pattern("c"),
    digits: pattern("d"),
    houses: pattern("h"),
    placed: wording.placed.map((index) => items[index].value),
    strikes,
  };
}

function symbolOf(puzzle, digit) {
  return puzzle.symbols.find((symbol) => symbol.digit === digit);
}
