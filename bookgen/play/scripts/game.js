// What the player has written in one puzzle, and how to take it back. It lives in memory only.

class Game {
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** Each cell's digit, given or written, or null. */
    this.values = [...puzzle.givens];
    /** Each cell's pencil marks. */
    this.marks = puzzle.cells.map(() => []);
    /** The cells that a check found wrong, until they are changed. */
    this.flagged = new Set();
    /** What hints have shown: the candidates struck from each cell, as bits, and whether a remark was made. */
    this.struck = puzzle.cells.map(() => 0);
    this.remarked = false;
    this.history = [];
  }

  isGiven(cell) {
    return this.puzzle.givens[cell] !== null;
  }

  get empty() {
    return this.puzzle.cells.filter((cell) => this.values[cell] === null);
  }

  get wrong() {
    return this.puzzle.cells.filter((cell) => ![null, this.puzzle.solution[cell]].includes(this.values[cell]));
  }

  get solved() {
    return this.values.every((value, cell) => value === this.puzzle.solution[cell]);
  }

  /** Whether the player has written anything in the cell. */
  isUsed(cell) {
    return !this.isGiven(cell) && (this.values[cell] !== null || this.marks[cell].length > 0);
  }

  /** Also rubs the digit out of the pencil marks of the cell's peers. */
  write(cell, value) {
    if (this.values[cell] === value) return;
    this.remember(cell);
    this.set(cell, value);
    for (const peer of this.puzzle.peers[cell]) {
      this.marks[peer] = this.marks[peer].filter((digit) => digit !== value);
    }
  }

  /** Whether the mark is now there. */
  toggleMark(cell, digit) {
    this.remember(cell);
    const marks = this.marks[cell];
    this.marks[cell] = marks.includes(digit) ? marks.filter((other) => other !== digit) : [...marks, digit];
    return !marks.includes(digit);
  }

  erase(cell) {
    this.remember(cell);
    this.set(cell, null);
  }

  /** Keeps what a hint has shown. That is no move, since it stays true whatever is taken back. */
  learn({ step, strikes }) {
    for (const { cell, digit } of strikes) this.struck[cell] |= bit(digit);
    this.remarked ||= isRemark(step);
  }

  get isBegun() {
    return this.struck.some(Boolean) || this.puzzle.cells.some((cell) => this.isUsed(cell));
  }

  clear() {
    this.remember(null);
    Object.assign(this, { struck: this.struck.map(() => 0), remarked: false });
    for (const cell of this.puzzle.cells) this.set(cell, this.puzzle.givens[cell]);
  }

  /** The move that was taken back, whose `cell` is null if it cleared them all; undefined if there was none. */
  undo() {
    const before = this.history.pop();
    if (!before) return undefined;
    for (const cell of this.flagged) if (before.values[cell] !== this.values[cell]) this.flagged.delete(cell);
    for (const cell of before.flagged) this.flagged.add(cell);
    this.struck = this.struck.map((mask, cell) => mask | before.struck[cell]);
    this.remarked ||= before.remarked;
    ({ values: this.values, marks: this.marks } = before);
    return before;
  }

  set(cell, value) {
    this.values[cell] = value;
    this.marks[cell] = [];
    this.flagged.delete(cell);
  }

  remember(cell) {
    const { values, marks, flagged, struck, remarked } = this;
    this.history.push({ cell, remarked, ...structuredClone({ values, marks, flagged, struck }) });
  }
}
