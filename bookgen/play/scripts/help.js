// What is written around a puzzle: its notes, its rules, the keys, and what else the page explains.

function buildHelp(puzzle) {
  const { rules, sections } = worded(puzzle.help);
  const paragraph = (text) => element("p", {}, text);
  const advice = (...keys) => paragraph(keys.map((key) => phrase(`web.help.${key}`)).join(" "));
  const keys = [
    "move",
    ...(puzzle.symbols[0]?.given ? ["drawn"] : []),
    ...(puzzle.anyNumber ? ["erase_number"] : ["erase", "pencil"]),
    ...["pad", "hint", "back", "undo"],
  ];
  const keyTerms = keys.map((key) => [phrase(`web.key.${key}.keys`), phrase(`web.key.${key}.does`)]);
  const folds = [
    ...sections.map(({ title, text, terms }) => [title, paragraph(text), ...(terms ? [termList(terms)] : [])]),
    [phrase("web.help.keyboard"), termList(keyTerms)],
  ];
  const wasOpen = [...byId("help").querySelectorAll("details")].map((fold) => fold.open);
  byId("help").replaceChildren(
    element("h2", {}, phrase("book.how_to_play")),
    element("p", { id: "rules" }, rules),
    puzzle.anyNumber ? advice("enter", "numbers", ...(hasFractions(puzzle) ? ["fractions"] : [])) : advice("enter"),
    advice("tools", "notation", ...(puzzle.anyNumber ? [] : ["strikes"])),
    advice("stored"),
    ...folds.map(([title, ...body], place) =>
      element("details", wasOpen[place] ? { open: "" } : {}, element("summary", {}, title), ...body),
    ),
  );
  byId("notes").replaceChildren(...worded(puzzle.notes).map((note) => element("span", {}, ...stacked(`${note} `))));
  byId("tray").textContent = trayInWords(puzzle);
}

function termList(terms) {
  return element("dl", {}, ...terms.flatMap(([term, text]) => [element("dt", {}, term), element("dd", {}, text)]));
}

function trayInWords(puzzle) {
  const dominoes = puzzle.tray.map((pair) => {
    const [first, second] = pair.map((digit) => digitName(puzzle, digit));
    return phrase("web.domino", { first, second });
  });
  return dominoes.length ? phrase("web.tray", { dominoes: dominoes.join("; ") }) : "";
}
