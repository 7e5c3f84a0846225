// Keys, and where the focus goes. Keys act only while the focus is on the grid or its buttons.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The pad's key that a typed character stands for. A plain letter will do for an accented one. */
function padKey(puzzle, character) {
  const { anyNumber, symbols } = puzzle;
  if (anyNumber) return numberKey(puzzle, character);
  const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");
  const keys = symbols.map((symbol) => symbol.key);
  const letter = character.toUpperCase();
  return keys.find((key) => key === letter) ?? keys.find((key) => bare(key) === letter);
}

/** What the key does, if anything. */
function actionOf(event) {
  const { key } = event;
  const inGrid = byId("grid").contains(event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return key.toLowerCase() === "z" && !event.altKey && !event.shiftKey && ACTIONS.undo;
  }
  const symbol = padKey(play.game.puzzle, key);
  if (symbol) return () => play.press(symbol);
  if (["Backspace", "Delete", "0"].includes(key)) return ACTIONS.erase;
  if (key === "?") return ACTIONS.hint;
  if (key === "Escape") {
    return () => {
      if (play.advice) play.say(phrase("web.say.start"));
      play.view.cells[play.chosen ?? 0].focus();
    };
  }
  if (!inGrid) return undefined;
  if (key === " ") return ACTIONS.pencil;
  if (key === "Enter") return () => byId("pad").firstChild.focus();
  return key in ARROWS && (() => play.view.cells[play.view.neighbour(play.chosen, ...ARROWS[key])]?.focus());
}

for (const id of ["table", "tools", "extras", "enlarge"]) {
  byId(id).addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // A click on a button leaves the focus in its cell, so that the arrow keys go on working.
  byId(id).addEventListener("mousedown", (event) => {
    if (event.target.closest("button") && byId("grid").contains(document.activeElement)) event.preventDefault();
  });
}

byId("skip").addEventListener("click", () => byId("pad").firstChild.focus());
