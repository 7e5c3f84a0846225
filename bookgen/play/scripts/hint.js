// Which steps of the solving path lead to a digit from where the player stands.
//
// The page finds no step of its own. Every placement before the path's first unfilled one is on the board,
// so that one follows from the board and from strikes earlier in the path. Of those strikes, a hint shows
// the ones that the board does not yet make plain and that the placement rests on, directly or through
// another. A step's `basis` (see steps.py) says what it can rest on.

/** The steps to show, the last of which places a digit. No entry may be wrong, and some cell must be empty. */
function nextSteps({ puzzle, values }) {
  const open = ({ cell, digit }) =>
    values[cell] === null && ![...puzzle.peers[cell]].some((peer) => values[peer] === digit);
  const unfilled = puzzle.steps.filter((step) => step.placed.some((cell) => values[cell] === null));
  // A player who has gone ahead elsewhere may have a plain single, which beats any longer reasoning.
  const single = unfilled.find((step) => isPlainSingle(step, puzzle, values, open));
  return single ? [single] : leadingTo(unfilled[0], puzzle.steps, open);
}

function isPlainSingle({ wording, cells: [own], digits: [digit], houses }, puzzle, values, open) {
  const others = () => houses[0].cells.filter((cell) => cell !== own);
  switch (wording.basis) {
    case "filled":
      return others().every((cell) => values[cell] !== null);
    case "place":
      return !others().some((cell) => open({ cell, digit }));
    case "cell":
      return !puzzle.symbols.some((other) => other.digit !== digit && open({ cell: own, digit: other.digit }));
    default:
      return false;
  }
}

function leadingTo(goal, path, open) {
  const shown = [goal];
  let passedPlacement = false;
  for (const step of path.slice(0, path.indexOf(goal)).reverse()) {
    passedPlacement ||= step.placed.length > 0;
    const needed = step.strikes.some((strike) => open(strike) && shown.some((later) => restsOn(later, strike)));
    // A step that changes no cell, such as finding a square's sum, goes with the placement that follows it.
    const remark = !passedPlacement && step.strikes.length === 0;
    if (needed || remark) shown.unshift(step);
  }
  return shown;
}

function restsOn({ wording, cells, digits, houses }, { cell, digit }) {
  const inHouses = digits.includes(digit) && houses.some((house) => house.cells.includes(cell));
  switch (wording.basis) {
    case "values":
    case "filled":
      return false;
    case "place":
    case "houses":
      return inHouses;
    case "cell":
    case "pattern":
      return inHouses || cells.includes(cell);
    default:
      return true;
  }
}
