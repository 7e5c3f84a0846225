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
  const readSteps = (text) => (text.match(/\S+/g) ?? []).map((step) => readStep(unpacked(step), read));
  const [steps, plain] = packed.steps.map(readSteps);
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
    sentences: DATA.sentences[packed.sentences],
    steps,
    plain,
    hasRemark: [...steps, ...plain].some(isRemark),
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

/** Undoes `packed` in steps.py. */
function unpacked(text) {
  const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  return text.match(/[^A-Za-f]*./g).map((letters) => {
    const number = [...letters].reduceRight((high, letter) => 32 * high + (LETTERS.indexOf(letter) % 32), 0);
    return number % 2 ? (1 - number) / 2 : number / 2;
  });
}

/** Each link is its wording and then its items. After the last come the cell and the digit of each strike. */
function readStep(numbers, read) {
  const readers = { ...read, w: read.c, n: Number };
  const links = [];
  let next = 0;
  do {
    const wording = DATA.wordings[numbers[next++]];
    const items = [...wording.types].map((type) => ({ type, value: readers[type](numbers[next++]) }));
    links.push(readLink(wording, items));
  } while (links.at(-1).more);
  const strikes = [];
  while (next < numbers.length) strikes.push({ cell: read.c(numbers[next++]), digit: read.d(numbers[next++]) });
  const { name, basis, watched } = links[0];
  const [cells, digits, houses] = ["cells", "digits", "houses"].map((key) => links.flatMap((link) => link[key]));
  return { name, basis, links, cells, digits, houses, watched, placed: links.at(-1).places, strikes };
}

function readLink(wording, items) {
  const [cells, digits, houses, watched] = [..."cdhw"].map((wanted) =>
    items.flatMap(({ type, value }) => (type === wanted ? [value] : [])),
  );
  if (wording.whole) cells.push(...houses.flatMap((house) => house.cells));
  const places = (wording.places ?? []).map(([cell, digit]) => ({
    cell: items[cell].value,
    digit: items[digit].value,
  }));
  return { ...wording, items, cells, digits, houses, watched, places };
}

/** A step that changes no cell, such as finding a square's sum. A puzzle has at most one thing to remark. */
function isRemark(step) {
  return !step.placed.length && !step.strikes.length;
}

function symbolOf(puzzle, digit) {
  return puzzle.symbols.find((symbol) => symbol.digit === digit);
}
