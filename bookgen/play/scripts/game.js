// What the player has written in one puzzle, and how to take it back. It lives in memory only.

class Game {
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** Each cell's digit, given or written, or null. */
    this.values = [...puzzle.givens];
    /** Each cell's pencil marks. The lists are replaced, never changed, so the history can share them. */
    this.marks = puzzle.cells.map(() => []);
    /** The cells that a check found wrong, until they are changed. */
    this.flagged = new Set();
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

  clear() {
    this.remember(null);
    for (const cell of this.puzzle.cells) this.set(cell, this.puzzle.givens[cell]);
  }

  /** The move that was taken back, whose `cell` is null if it cleared them all; undefined if there was none. */
  undo() {
    const before = this.history.pop();
    if (!before) return undefined;
    for (const cell of this.flagged) if (before.values[cell] !== this.values[cell]) this.flagged.delete(cell);
    ({ values: this.values, marks: this.marks } = before);
    return before;
  }

  set(cell, value) {
    this.values[cell] = value;
    this.marks[cell] = [];
    this.flagged.delete(cell);
  }

  remember(cell) {
    this.history.push({ cell, values: [...this.values], marks: [...this.marks] });
  }
}
