// The chooser of `bookgen play`: a level, a new puzzle from its pool, and the language.

/** For each level: the puzzles not yet dealt, the one last dealt, and its game. */
const levels = DATA.pools.map((pool) => ({ ...pool, deck: [], dealt: null, game: null }));
let level = levels[0];

function shuffled(items) {
  const list = [...items];
  for (let place = list.length - 1; place > 0; place--) {
    const other = Math.floor(Math.random() * (place + 1));
    [list[place], list[other]] = [list[other], list[place]];
  }
  return list;
}

/** No puzzle comes again until all the others have, and none comes twice running. */
function deal() {
  if (!level.deck.length) level.deck = shuffled(level.puzzles);
  if (level.deck.at(-1) === level.dealt) level.deck.reverse();
  level.dealt = level.deck.pop();
  const digits = DATA.symbols[level.dealt.symbols].map(({ digit }) => digit);
  level.game = new Game(readPuzzle(level.dealt, { cells: shuffled(DATA.mirrors)[0], digits: shuffled(digits) }));
}

/** Goes to a level's game, or with `fresh` to a new one. Undo comes back. */
function change(to, fresh) {
  const from = level;
  const before = { ...to, deck: [...to.deck] };
  const begun = from.game.isBegun && !from.game.solved;
  level = to;
  if (fresh) deal();
  openLevel(fresh ? "web_pool.started" : "web_pool.resumed", begun ? ` ${phrase("web_pool.undoable")}` : "");
  const back = () => {
    Object.assign(to, before);
    level = from;
    level.input.checked = true;
    openLevel("web_pool.resumed");
  };
  play.changes.push({ moves: level.game.history.length, back });
}

function openLevel(key, more = "") {
  const name = worded(level.name);
  const count = level.game.puzzle.givens.filter((given) => given !== null).length;
  play.open(level.game, name, phrase(key, { level: name, count }) + more);
}

function levelChoice(each) {
  const input = element("input", { type: "radio", name: "level", autocomplete: "off" });
  input.checked = each === level;
  input.addEventListener("change", () => change(each, !each.game));
  each.input = input;
  each.label = element("span", {}, worded(each.name));
  return element("label", {}, input, each.label);
}

/** One button, which names the next language in that language. */
function offerLanguage() {
  const next = (language + 1) % DATA.languages.length;
  languageButton.lang = DATA.languages[next];
  languageButton.textContent = DATA.phrases[next].language;
}

function switchLanguage() {
  language = (language + 1) % DATA.languages.length;
  offerLanguage();
  for (const each of levels) each.label.textContent = worded(each.name);
  byId("caption").textContent = worded(level.name);
  play.build();
  play.say(phrase("web_pool.language"));
}

const languageButton = button({ id: "language" }, switchLanguage);
byId("actions").append(languageButton);
offerLanguage();
byId("chooser").prepend(
  element("div", { id: "levels", role: "radiogroup", "data-label": "web_pool.level" }, ...levels.map(levelChoice)),
);
byId("actions").append(button({ id: "new", "data-word": "web_pool.new" }, () => change(level, true)));
deal();
openLevel("web_pool.started");
