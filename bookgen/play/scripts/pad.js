// The buttons under the grid: one for each symbol, or the ten digits and the signs of a number.

function buildPad(puzzle, onPress) {
  const MOST_ACROSS = 9;
  const key = (value, name, face) => button({ "aria-label": name }, () => onPress(value), face);
  const keys = puzzle.anyNumber
    ? [..."1234567890"].map((digit) => key(digit, digit, digit)).concat(signKeys(puzzle).map((each) => key(...each)))
    : puzzle.symbols.map((each) => key(each.key, worded(each.name), digitNode(puzzle, each.digit, "given")));
  const pad = byId("pad");
  pad.replaceChildren(...keys);
  setVariables(pad, { across: Math.ceil(keys.length / Math.ceil(keys.length / MOST_ACROSS)) });
  // On paper the buttons stay, as the legend, unless they are plain digits.
  pad.classList.toggle(
    "legend",
    puzzle.symbols.some((each) => worded(each.name) !== String(each.digit)),
  );
}

/** A symbol recedes once every house has it. */
function showPad({ puzzle, values }, pencil) {
  byId("pad").classList.toggle("pencil", pencil);
  puzzle.symbols.forEach(({ digit }, place) => {
    const has = (house) => house.cells.some((cell) => values[cell] === digit);
    const done = puzzle.houses.length > 0 && puzzle.houses.every(has);
    byId("pad").children[place].classList.toggle("done", done);
  });
}
