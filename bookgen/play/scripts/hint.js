// The next step from where the player stands, in words that are true there.
//
// A plain step comes first. Failing that, every digit before the stored path's first missing one is on the
// board, so that one follows from the board and from strikes earlier in the path. The hint is the first of
// those strikes that is still to make and that the digit rests on, directly or through another.
//
// If the player has overtaken a part of that step, its words no longer hold. A step that the page finds for
// itself then takes its place. Where there is none, what spoils it is set aside while it is shown.

/**
 * `{step, strikes}`, the strikes being those still to make; and for a step that is overtaken, `aside`.
 * No entry may be wrong, and some cell must be empty.
 */
function nextHint(game) {
  const { puzzle } = game;
  const now = positionOf(puzzle, game);
  const isOpen = ({ cell, digit }) => now.masks[cell] & bit(digit);
  const hint = (step, aside) => ({ step, strikes: step.strikes.filter(isOpen), aside });
  const plain = plainStep(puzzle, now);
  if (plain) return hint(plain);

  puzzle.path ??= replay(puzzle);
  const goal = puzzle.path.findIndex(({ step }) => step.placed.some(({ cell }) => now.values[cell] === null));
  const needed = [puzzle.path[goal]];
  for (const earlier of puzzle.path.slice(0, goal).reverse()) {
    const isRead = (strike) => isOpen(strike) && needed.some(({ step }) => reads(step, strike));
    if (isRemark(earlier.step) ? !now.remarked : earlier.step.strikes.some(isRead)) needed.push(earlier);
  }
  const { step, then } = needed.at(-1);
  const aside = isRemark(step) ? null : spoilers(game, step, then);
  if (!aside) return hint(step);
  const helps = ({ cell, digit }) =>
    step.placed.length ? reads(step, { cell, digit }) : step.strikes.some((s) => s.cell === cell && s.digit === digit);
  for (const other of strikingSteps(puzzle, now)) if (other.strikes.some(helps)) return hint(other);
  return hint(step, aside);
}

/** The stored steps, each with the position that it was found in, and the plain ones between them. */
function replay(puzzle) {
  const position = positionOf(puzzle, { values: puzzle.givens, struck: [], remarked: false });
  const path = [];
  const take = (step, then) => {
    path.push({ step, then });
    for (const { cell, digit } of step.strikes) position.masks[cell] &= ~bit(digit);
    for (const { cell, digit } of step.placed) place(puzzle, position, cell, digit);
    position.remarked ||= isRemark(step);
  };
  for (const step of [...puzzle.steps, null]) {
    for (let plain = plainStep(puzzle, position); plain; plain = plainStep(puzzle, position)) take(plain);
    if (step) take(step, structuredClone(position));
  }
  return path;
}

/** Whether the step may need this candidate to be gone. `_reads` in path.py must agree. */
function reads({ basis, cells, digits, houses }, { cell, digit }) {
  if (["values", "filled", "grid"].includes(basis)) return basis === "grid";
  const inHouses = digits.includes(digit) && houses.some((house) => house.cells.includes(cell));
  return inHouses || (["cell", "pattern"].includes(basis) && cells.includes(cell));
}

/**
 * What has been done since `then` that the step's words cannot bear: `cells` that have been filled, and
 * `strikes`. With `values` and `struck`, which are the board without them. Null if there is nothing.
 */
function spoilers(game, step, then) {
  const { puzzle } = game;
  const relied = puzzle.cells.map(() => 0);
  for (const { cells, digits, exact } of step.basis === "values" ? [] : step.links) {
    const mask = exact ? -1 : digits.reduce((all, digit) => all | bit(digit), 0);
    for (const cell of cells) relied[cell] |= then.masks[cell] & mask;
  }
  const cells = puzzle.cells.filter((cell) => {
    if (game.values[cell] === then.values[cell]) return false;
    const named = step.cells.includes(cell) || step.watched.includes(cell);
    return named || pooled(relied, [...puzzle.peers[cell]]) & bit(game.values[cell]);
  });
  const strikes = puzzle.cells.flatMap((cell) => present(relied, [cell], game.struck[cell]));
  if (!cells.length && !strikes.length) return null;

  const values = game.values.map((value, cell) => (cells.includes(cell) ? null : value));
  const struck = game.struck.map((mask, cell) => mask & ~relied[cell]);
  // A digit that is set aside may have done the work of a strike that the step needs.
  for (const each of present(positionOf(puzzle, { values, struck }).masks, puzzle.cells, -1)) {
    if (!(then.masks[each.cell] & bit(each.digit)) && reads(step, each)) struck[each.cell] |= bit(each.digit);
  }
  return { cells, strikes, values, struck };
}

/** The digits that a long argument has supposed by this link, or that follow from that, by cell. */
function supposedBy(links, last) {
  const open = [];
  for (const { depth, places } of links.slice(0, last + 1)) {
    if (depth > 0) open.push([]);
    if (depth < 0) open.pop();
    else open.at(-1)?.push(...places);
  }
  return new Map(open.flat().map(({ cell, digit }) => [cell, digit]));
}
