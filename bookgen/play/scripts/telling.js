// A hint in words, a link at a time.

/** What is said of one link: its title, what is set aside, and its sentences. */
function hintWords(game, { step, strikes, aside }, shown) {
  const { puzzle } = game;
  const count =
    step.links.length > 1 ? ` (${phrase("web.hint.step", { step: shown + 1, steps: step.links.length })})` : "";
  const title = element("strong", {}, `${worded(step.name)}${count}. `);
  const note = aside ? [element("em", {}, asideWords(game, aside, shown), " ")] : [];
  return [title, ...note, element("span", { id: "reason" }, ...linkWords(puzzle, step, step.links[shown], strikes))];
}

function asideWords({ puzzle, values }, { cells, strikes }, shown) {
  const MOST_NAMED = 3;
  if (shown) return phrase("web.hint.still_aside");
  const named = (key, cell, digit) =>
    phrase(`web.hint.${key}`, { number: digitName(puzzle, digit), cell: cellName(puzzle, cell, "explain.cell") });
  const all = [
    ...cells.map((cell) => named("digit", cell, values[cell])),
    ...strikes.map(({ cell, digit }) => named("strike", cell, digit)),
  ];
  const more = phrase("web.check.more", { count: all.length - MOST_NAMED });
  return phrase("web.hint.aside", {
    things: series(all.length > MOST_NAMED + 1 ? [...all.slice(0, MOST_NAMED), more] : all),
  });
}

function linkWords(puzzle, step, link, strikes) {
  const say = (key, values) => fill(worded(puzzle.sentences)[key], values);
  const joined = (items, between) => items.flatMap((item, index) => (index ? [between, item] : [item])).flat();
  const listed = (items, text = worded(DATA.phrases).series) =>
    items.length < 2 ? items.flat() : fill(text, { most: joined(items.slice(0, -1), ", "), last: items.at(-1) });
  const name = {
    n: String,
    h: (house) => worded(house.name),
    c: (cell) => element("span", { class: "place" }, cellName(puzzle, cell, "explain.cell")),
    d: (digit) => spokenDigit(puzzle, digit),
  };
  const [cells, digits, houses] = [link.cells.map(name.c), link.digits.map(name.d), link.houses.map(name.h)];

  const from = cellsByLoss(strikes).map(([lost, losers]) =>
    say("from", { digits: listed(lost.map(name.d)), cells: listed(losers.map(name.c)) }),
  );
  const placed = step.placed.map(({ cell, digit }) => say("is", { cell: name.c(cell), digit: name.d(digit) }));
  const result = [
    ...(from.length ? [say("strike", { strikes: joined(from, phrase("semicolon")) })] : []),
    ...(placed.length ? [say("place", { placements: listed(placed) })] : []),
  ];
  const values = {
    ...link.items.map(({ type, value }) => name[type]?.(value)),
    ...{ cell: cells[0], cells: listed(cells), cells_or: listed(cells, worded(puzzle.sentences).either) },
    ...{ digit: digits[0], digits: listed(digits), house: houses[0], house1: houses[0], house2: houses[1] },
    result: joined(result, " "),
  };
  // An item may be named twice, and an element can stand in one place only.
  return contracted(fill(worded(link.text), values)).map((part) => part.cloneNode?.(true) ?? part);
}

/** Pairs of some digits, and the cells that lose just those. */
function cellsByLoss(strikes) {
  const losers = new Map();
  for (const cell of new Set(strikes.map((strike) => strike.cell).sort((one, other) => one - other))) {
    const mask = strikes.reduce((all, strike) => (strike.cell === cell ? all | bit(strike.digit) : all), 0);
    losers.set(mask, [...(losers.get(mask) ?? []), cell]);
  }
  return [...losers].map(([mask, cells]) => [digitsOf(mask), cells]);
}

/** A drawn symbol has its name with it, for a screen reader. */
function spokenDigit(puzzle, digit) {
  const node = digitNode(puzzle, digit, "given");
  if (node.className === "symbol") node.append(element("span", { class: "unseen" }, digitName(puzzle, digit)));
  return node;
}

/** The cells that a link's words name. */
function namedCells({ step, strikes }, shown) {
  const link = step.links[shown];
  const text = worded(link.text);
  return [
    ...link.items.flatMap(({ type, value }, index) => (type === "c" && text.includes(`{${index}}`) ? [value] : [])),
    ...(text.includes("{cell") ? link.cells : []),
    ...(text.includes("{result}") ? [...strikes, ...step.placed].map(({ cell }) => cell) : []),
  ];
}
