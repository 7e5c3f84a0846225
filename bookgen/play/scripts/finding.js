// The steps that need nothing but houses, found on the board as it stands. No kind's own rule is here.
//
// A position has `values`, `masks` (each cell's candidates as bits, digit 1 lowest) and `remarked`.

const bit = (digit) => 1 << (digit - 1);

function positionOf(puzzle, { values, struck, remarked }) {
  const masks = puzzle.cells.map((cell) => (2 ** puzzle.symbols.length - 1) & ~struck[cell]);
  const position = { values: values.map(() => null), masks, remarked };
  for (const cell of puzzle.cells) if (values[cell] !== null) place(puzzle, position, cell, values[cell]);
  return position;
}

function place(puzzle, { values, masks }, cell, digit) {
  values[cell] = digit;
  masks[cell] = 0;
  for (const peer of puzzle.peers[cell]) masks[peer] &= ~bit(digit);
}

function digitsOf(mask) {
  const digits = [];
  for (let digit = 1; mask >> (digit - 1); digit++) if (mask & bit(digit)) digits.push(digit);
  return digits;
}

function pooled(masks, cells) {
  return cells.reduce((all, cell) => all | masks[cell], 0);
}

/** Those of the digits in `mask` that are candidates in the cells. */
function present(masks, cells, mask) {
  return cells.flatMap((cell) => digitsOf(masks[cell] & mask).map((digit) => ({ cell, digit })));
}

/** In the shape of a stored step (see puzzle.js). One that strikes nothing writes its digit in its cell. */
function found(puzzle, technique, basis, cells, digits, houses, strikes = []) {
  const [name, text] = ["name", "step"].map((part) => puzzle.sentences.map((each) => each[`${technique}.${part}`]));
  const placed = strikes.length ? [] : [{ cell: cells[0], digit: digits[0] }];
  const link = { text, items: [], cells, digits, houses, places: placed };
  return { name, basis, links: [link], cells, digits, houses, watched: [], placed, strikes };
}

/** The easiest single there is, or else a plain step of the kind's own; undefined if there is none. */
function plainStep(puzzle, position) {
  const { values, masks } = position;
  const single = (technique, cell, mask, houses) =>
    found(puzzle, technique, houses.length ? "place" : "cell", [cell], digitsOf(mask), houses);
  const isAlone = (mask) => mask && !(mask & (mask - 1));
  for (const house of puzzle.houses) {
    const [cell, other] = house.cells.filter((each) => values[each] === null);
    if (other === undefined && isAlone(masks[cell])) return single("last-empty-cell", cell, masks[cell], [house]);
  }
  for (const house of puzzle.houses.toSorted((one, other) => other.outlined - one.outlined)) {
    let [once, twice] = [0, 0];
    for (const cell of house.cells) [once, twice] = [once | masks[cell], twice | (once & masks[cell])];
    const lone = once & ~twice & -(once & ~twice);
    const cell = house.cells.find((each) => masks[each] & lone);
    if (lone) return single("hidden-single", cell, lone, [house]);
  }
  const cell = masks.findIndex(isAlone);
  if (cell >= 0) return single("naked-single", cell, masks[cell], []);
  const waiting = puzzle.hasRemark && !position.remarked;
  return puzzle.plain.find((step) => {
    const isReady = (each) => (values[each] === null) === (each === step.placed[0]?.cell);
    return waiting === isRemark(step) && step.cells.every(isReady) && step.watched.every(isReady);
  });
}

/** Locked candidates, and then sets of two, three and four. */
function* strikingSteps(puzzle, { masks }) {
  const placesOf = (house, mask) => house.cells.filter((cell) => masks[cell] & mask);
  const besides = (house, cells) => house.cells.filter((cell) => !cells.includes(cell));
  for (const house of puzzle.houses) {
    for (const digit of digitsOf(pooled(masks, house.cells))) {
      const cells = placesOf(house, bit(digit));
      for (const other of puzzle.houses.filter((each) => cells.every((cell) => each.cells.includes(cell)))) {
        const strikes = present(masks, besides(other, cells), bit(digit));
        const technique = house.outlined ? "pointing" : "claiming";
        if (strikes.length) yield found(puzzle, technique, "houses", cells, [digit], [house, other], strikes);
      }
    }
  }
  for (const [size, name] of [
    [2, "pair"],
    [3, "triple"],
    [4, "quad"],
  ]) {
    for (const house of puzzle.houses) {
      const few = placesOf(house, -1).filter((cell) => digitsOf(masks[cell]).length <= size);
      for (const cells of choices(few, size)) {
        const [mask, digits] = [pooled(masks, cells), digitsOf(pooled(masks, cells))];
        const strikes = digits.length === size ? present(masks, besides(house, cells), mask) : [];
        if (strikes.length) yield found(puzzle, `naked-${name}`, "pattern", cells, digits, [house], strikes);
      }
      const rare = digitsOf(pooled(masks, house.cells)).filter((digit) => placesOf(house, bit(digit)).length <= size);
      for (const digits of choices(rare, size)) {
        const mask = digits.reduce((all, digit) => all | bit(digit), 0);
        const cells = placesOf(house, mask);
        const strikes = cells.length === size ? present(masks, cells, ~mask) : [];
        if (strikes.length) yield found(puzzle, `hidden-${name}`, "houses", cells, digits, [house], strikes);
      }
    }
  }
}

function* choices(items, count) {
  if (!count) return yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of choices(items.slice(index + 1), count - 1)) yield [item, ...rest];
  }
}
