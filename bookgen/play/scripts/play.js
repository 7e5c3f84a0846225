// The player's moves. Each changes the game, says what happened, and shows the result.

const play = {
  game: null,
  view: null,
  chosen: null,
  pencil: false,
  /** What has been typed of a number in the chosen cell, where cells take any number. */
  typed: "",
  /** The hint on show: `{mistake}`, a cell; or what `nextHint` gave, with the link that is `shown`. */
  advice: null,
  /** Changes of game that Undo can take back: how many `moves` the new game then had, and how to go `back`. */
  changes: [],

  open(game, caption, message) {
    Object.assign(this, { game, chosen: null, pencil: false, typed: "", advice: null });
    for (const id of ["table", "tools", "extras"]) byId(id).hidden = false;
    byId("pencil").hidden = game.puzzle.anyNumber;
    byId("caption").textContent = caption;
    this.build();
    this.say(`${message} ${phrase(game.solved ? "web.say.solved" : "web.say.start")}`);
  },

  close(message) {
    this.game = null;
    byId("enlarge").hidden = true;
    for (const id of ["table", "tools", "extras"]) byId(id).hidden = true;
    for (const id of ["caption", "help"]) byId(id).replaceChildren();
    announce("wrong", message);
  },

  /** Makes everything that has words in it. */
  build() {
    const { puzzle } = this.game;
    translate();
    this.view = new BoardView(puzzle, (cell) => this.choose(cell));
    buildPad(puzzle, (key) => this.press(key));
    buildHelp(puzzle);
    fitBoard(puzzle);
  },

  show() {
    const { game, advice } = this;
    this.view.show(game, this.chosen, advice, unfinished(game.puzzle, this.typed));
    showPad(game, this.pencil);
    byId("pencil").setAttribute("aria-pressed", this.pencil);
    const next = !advice ? "hint" : !advice.step ? "remove" : this.toWrite() ? "write" : "next";
    byId("hint").lastElementChild.textContent = phrase(`web.button.${next}`);
    byId("hint").classList.toggle("going", advice !== null);
  },

  /** The cell and the digit that the hint has come to, if it has. */
  toWrite() {
    const { step, shown } = this.advice ?? {};
    return step?.links[shown].more ? undefined : step?.placed.find(({ cell }) => this.game.values[cell] === null);
  },

  /** Anything said takes the place of the hint. */
  say(message, tone = "") {
    this.advice = null;
    announce(this.game.solved ? "solved" : tone, message);
    this.show();
  },

  sayOfCell(key, digit = null, more = "") {
    const { puzzle } = this.game;
    const number = digit === null ? "" : digitName(puzzle, digit);
    this.say(`${phrase(`web.say.${key}`, { place: cellName(puzzle, this.chosen), number })} ${more}`.trim());
  },

  choose(cell) {
    this.chosen = cell;
    this.typed = "";
    this.show();
  },

  /** Chooses a cell for the player, taking the focus along only if it is in the grid. */
  point(cell) {
    if (byId("grid").contains(document.activeElement)) this.view.cells[cell].focus();
    this.view.cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
    this.choose(cell);
  },

  /** Whether the chosen cell can be changed. If not, says why. */
  writable() {
    if (this.chosen === null) this.say(phrase("web.say.choose"));
    else if (this.game.isGiven(this.chosen)) this.sayOfCell("given");
    else return true;
    return false;
  },

  /** `key` is a symbol's; or, where cells take any number, a digit or "-". */
  press(key) {
    const { game, chosen } = this;
    if (!this.writable()) return;
    if (game.puzzle.anyNumber) return this.type(key);
    const { digit } = game.puzzle.symbols.find((symbol) => symbol.key === key);
    if (!this.pencil) this.write(digit);
    else if (game.values[chosen] !== null) this.sayOfCell("filled");
    else this.sayOfCell(game.toggleMark(chosen, digit) ? "marked" : "unmarked", digit);
  },

  type(key) {
    const { puzzle } = this.game;
    this.typed = typedOn(this.typed, key);
    if (/\d/.test(this.typed)) return this.write(typedValue(puzzle, this.typed));
    if (this.game.isUsed(this.chosen)) this.game.erase(this.chosen);
    this.sayOfCell(this.typed ? "minus" : "empty");
  },

  write(digit) {
    const { game } = this;
    game.write(this.chosen, digit);
    const outcome = game.empty.length ? "" : phrase(game.solved ? "web.say.solved" : "web.say.full");
    this.sayOfCell("wrote", digit, outcome);
  },

  erase() {
    this.typed = "";
    if (!this.writable()) return;
    const used = this.game.isUsed(this.chosen);
    if (used) this.game.erase(this.chosen);
    this.sayOfCell(used ? "erased" : "empty");
  },

  togglePencil() {
    if (this.game.puzzle.anyNumber) return;
    this.pencil = !this.pencil;
    this.say(phrase(this.pencil ? "web.say.pencil_on" : "web.say.pencil_off"));
  },

  undo() {
    this.typed = "";
    if (this.changes.at(-1)?.moves === this.game.history.length) return this.changes.pop().back();
    const move = this.game.undo();
    if (!move) return this.say(phrase("web.say.no_undo"));
    if (move.cell === null) return this.say(phrase("web.say.restored"));
    this.point(move.cell);
    this.say(phrase("web.say.undone", { cell: cellContents(this.game, move.cell) }));
  },

  clear() {
    const { game } = this;
    this.typed = "";
    const used = game.isBegun;
    if (used) game.clear();
    this.say(phrase(used ? "web.say.cleared" : "web.say.no_answers"));
  },

  check() {
    const { game } = this;
    this.typed = "";
    game.flagged = new Set(game.wrong);
    this.say(game.solved ? phrase("web.say.solved") : checkReport(game), game.flagged.size ? "wrong" : "");
    byId("status").scrollIntoView({ block: "nearest" });
  },

  /** Starts a hint, shows its next link, or at its end carries it out. */
  hint() {
    const { game, advice } = this;
    const written = this.toWrite();
    if (game.solved) return this.say(phrase("web.say.solved"));
    if (advice && !advice.step) {
      this.point(advice.mistake);
      this.erase();
    } else if (written) {
      this.point(written.cell);
      this.write(written.digit);
    } else if (game.wrong.length) {
      this.showMistake(game.wrong[0]);
    } else {
      const goesOn = advice?.step.links[advice.shown].more;
      return this.showLink(goesOn ? { ...advice, shown: advice.shown + 1 } : { ...nextHint(game), shown: 0 });
    }
    bringIntoView([this.view.cells[this.chosen]]);
  },

  showMistake(cell) {
    const { puzzle, values, flagged } = this.game;
    const text = phrase("web.hint.wrong", { number: digitName(puzzle, values[cell]), place: cellName(puzzle, cell) });
    flagged.add(cell);
    this.advice = { mistake: cell };
    this.point(cell);
    announce("wrong", element("strong", {}, `${phrase("web.hint.wrong_title")}. `), text);
  },

  showLink(advice) {
    const { step, shown } = advice;
    this.advice = advice;
    if (!step.links[shown].more) this.game.learn(advice);
    if (this.toWrite()) this.point(this.toWrite().cell);
    else this.show();
    announce("hint", ...hintWords(this.game, advice, shown));
    const cells = namedCells(advice, shown).map((cell) => this.view.cells[cell]);
    if (bringIntoView(cells)) return;
    byId("table").classList.remove("enlarged");
    fitBoard(this.game.puzzle);
    bringIntoView(cells);
  },

  /** A hint stays, since it may be the reason for a closer look. */
  toggleEnlarged() {
    const enlarged = byId("table").classList.toggle("enlarged");
    fitBoard(this.game.puzzle);
    if (this.advice?.step) {
      return bringIntoView(namedCells(this.advice, this.advice.shown).map((cell) => this.view.cells[cell]));
    }
    this.say(phrase(enlarged ? "web.say.enlarged" : "web.say.fitted"));
    if (this.chosen !== null) this.point(this.chosen);
  },
};

const ACTIONS = {
  undo: () => play.undo(),
  erase: () => play.erase(),
  pencil: () => play.togglePencil(),
  check: () => play.check(),
  hint: () => play.hint(),
  clear: () => play.clear(),
  enlarge: () => play.toggleEnlarged(),
  print: () => window.print(),
};
for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
window.addEventListener("resize", () => play.game && fitBoard(play.game.puzzle));
