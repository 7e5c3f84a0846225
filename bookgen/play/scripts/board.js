// The cells on the screen. The lines and marks are the printed drawing, laid over their grounds.
// Lengths go to the styles in the drawing's own units.

class BoardView {
  constructor(puzzle, onChoose) {
    this.puzzle = puzzle;
    this.surroundings = surroundings(puzzle);
    this.shown = [];
    const { extent, square, room, digit, drop, pencil, pencilBox, pencilGrid, places } = puzzle.geometry;
    const [width, height] = extent;
    setVariables(document.body, { width, height, room, digit, drop, pencil });
    const [x, y, across, down] = pencilBox;
    setVariables(byId("board"), { "marks-x": x, "marks-y": y, "marks-width": across, "marks-height": down });
    setVariables(byId("board"), { "marks-columns": pencilGrid[0], "marks-rows": pencilGrid[1] });
    byId("board").classList.toggle("triangles", !square);
    byId("drawing").setAttribute("viewBox", `0 0 ${width} ${height}`);
    byId("drawing").innerHTML = puzzle.drawing;

    const rows = [];
    this.cells = puzzle.cells.map((cell) => {
      const made = this.makeCell(cell);
      made.addEventListener("focus", () => onChoose(cell));
      made.addEventListener("click", () => onChoose(cell));
      rows[places[cell][0]] ??= element("div", { role: "row" });
      rows[places[cell][0]].append(made);
      return made;
    });
    byId("grid").setAttribute("aria-colcount", Math.max(...places.map(([, column]) => column)) + 1);
    byId("grid").replaceChildren(...rows.flat());
  }

  /** A square as wide as the cell's room. Its ground has the cell's true shape, and takes the clicks. */
  makeCell(cell) {
    const { centres, polygons, places } = this.puzzle.geometry;
    const [x, y] = centres[cell];
    const corners = polygons[cell].map(([u, v]) => [u - x, v - y]);
    const reach = Math.max(...corners.flat().map(Math.abs));
    const share = (length) => `${50 + (50 * length) / reach}%`;
    const ground = element("div", { class: "ground" });
    ground.style.clipPath = `polygon(${corners.map((corner) => corner.map(share).join(" "))})`;
    const attributes = { role: "gridcell", tabindex: 0, "aria-colindex": places[cell][1] + 1 };
    const made = element("div", attributes, ground, element("div", { class: "face", "aria-hidden": true }));
    if (this.puzzle.givens[cell] !== null) made.setAttribute("aria-readonly", true);
    setVariables(made, { x, y, reach });
    return made;
  }

  /** `advice` is the hint on show, if any; `typing` is a number that is not finished. */
  show(game, chosen, advice, typing) {
    const { step, shown, aside, strikes = [] } = advice ?? {};
    const { values, struck } = aside ?? game;
    const { solved } = game;
    const link = step?.links[shown];
    const isLast = link && !link.more;
    const named = link ? namedCells(advice, shown) : [];
    const supposed = supposedBy(step?.links ?? [], shown);
    const open = positionOf(this.puzzle, { values, struck: [] }).masks;
    const looking = step || solved ? null : chosen;
    for (const cell of this.puzzle.cells) {
      const classes = {
        given: game.isGiven(cell),
        wrong: game.flagged.has(cell),
        peer: looking !== null && this.puzzle.peers[looking].has(cell),
        twin: looking !== null && values[cell] !== null && values[cell] === values[looking],
        scope: link?.houses.some((house) => house.cells.includes(cell)),
        pattern: (link?.cells.length ? link : step)?.cells.includes(cell),
        goal: isLast && step.placed.some((each) => each.cell === cell),
        aside: aside?.cells.includes(cell),
        tagged: new Set(named).size > 1 && named.includes(cell),
      };
      const className = Object.keys(classes)
        .filter((name) => classes[name])
        .join(" ");
      if (this.cells[cell].className !== className) this.cells[cell].className = className;
      const striking = isLast ? strikes.filter((strike) => strike.cell === cell).map(({ digit }) => digit) : [];
      this.showCell(game, cell, {
        value: values[cell],
        marks: game.marks[cell],
        wrong: classes.wrong,
        chosen: cell === chosen,
        typing: cell === chosen ? typing : "",
        supposed: supposed.get(cell),
        striking,
        struck: digitsOf(struck[cell] & open[cell]).filter((digit) => !striking.includes(digit)),
        left: struck[cell] ? digitsOf(open[cell] & ~struck[cell]) : [],
        tagged: classes.tagged,
      });
    }
    const lengths = values.map((value) => numberLength(this.puzzle, value ?? 0));
    setVariables(byId("board"), { longest: Math.max(typing.length, ...lengths) });
    byId("board").classList.toggle("solved", solved);
    byId("board").classList.toggle("hinting", Boolean(step));
  }

  /** A cell that has not changed is left alone: that is quick, and a screen reader keeps its place. */
  showCell(game, cell, state) {
    const summary = JSON.stringify(state);
    if (this.shown[cell] === summary) return;
    this.shown[cell] = summary;
    const node = this.cells[cell];
    const verdict = state.wrong ? `, ${phrase("web.cell.wrong")}` : "";
    const struck = [...state.struck, ...state.striking].sort((one, other) => one - other);
    const said = [cellContents(game, cell, state.value) + verdict];
    if (struck.length)
      said.push(phrase("web.cell.struck", { marks: series(struck.map((d) => digitName(this.puzzle, d))) }));
    node.setAttribute("aria-label", [...said, ...this.surroundings[cell]].join("; "));
    node.setAttribute("aria-selected", state.chosen);
    const face = node.lastChild;
    if (state.typing) face.replaceChildren(state.typing);
    else if (state.supposed) face.replaceChildren(element("i", {}, digitNode(this.puzzle, state.supposed, "found")));
    else if (state.value === null) face.replaceChildren(this.pencilMarks(state));
    else face.replaceChildren(digitNode(this.puzzle, state.value, game.isGiven(cell) ? "given" : "found"));
    if (state.tagged) {
      const name = cellName(this.puzzle, cell, "explain.cell");
      face.append(element("span", { class: "tag", "data-text": name }));
      setVariables(face, { letters: name.length });
    }
  }

  /**
   * Each in a place of its own, with those that hints strike. Where hints have struck many, what is left is
   * drawn instead. The styles print them: they are no cell's text.
   */
  pencilMarks({ marks, struck, striking, left }) {
    const MOST_STRUCK = 2;
    if (!marks.length && !struck.length && !striking.length) return "";
    const kept = struck.length > MOST_STRUCK ? left : struck;
    const places = this.puzzle.symbols.map(({ digit, given, name }) => {
      const isOwn = marks.includes(digit) && !struck.includes(digit);
      const isKept = kept.includes(digit) && !isOwn && !striking.includes(digit);
      const isStruck = striking.includes(digit) || struck.includes(digit);
      if (![kept, marks, striking].some((list) => list.includes(digit))) return element("span");
      const place = element(isStruck ? "s" : "span", isKept ? { class: "kept" } : {});
      if (given) place.append(digitNode(this.puzzle, digit, "given"));
      else place.dataset.text = worded(name);
      return place;
    });
    return element("div", { class: "marks" }, ...places);
  }

  /** The nearest cell in a direction, passing over holes; undefined at the edge. */
  neighbour(from, down, across) {
    const { places, centres } = this.puzzle.geometry;
    const [row, column] = places[from];
    const sideways = (cell) => Math.round(Math.abs(centres[cell][0] - centres[from][0]));
    const distance = (cell) => 1000 * Math.abs(places[cell][0] - row) + sideways(cell);
    const ahead = this.puzzle.cells.filter((cell) => {
      if (across) return places[cell][0] === row && Math.sign(places[cell][1] - column) === across;
      // Triangles stand in no columns, so there any cell of the next row will do.
      const inLine = !this.puzzle.geometry.square || places[cell][1] === column;
      return inLine && Math.sign(places[cell][0] - row) === down;
    });
    return ahead.sort((one, other) => distance(one) - distance(other))[0];
  }
}
