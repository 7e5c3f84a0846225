// The chooser of a build's page: the address that was opened, and a list. The address follows the list.

/** Games under way, so that a look at another puzzle loses nothing. */
const games = new Map();
const list = element("select", { id: "list", autocomplete: "off", "data-label": "web_build.choose" });

function entryName({ name, details }) {
  return details ? `${name} · ${details}` : name;
}

function openEntry(place) {
  const entry = DATA.entries[place];
  if (!games.has(entry.puzzle)) games.set(entry.puzzle, new Game(readPuzzle(DATA.puzzles[entry.puzzle])));
  list.selectedIndex = place;
  play.open(games.get(entry.puzzle), entryName(entry), phrase("web_build.opened", { name: entry.name }));
}

/** An id may be typed in either case, and with the letters that its alphabet leaves out for looking like digits. */
function entryAt(address) {
  const text = address.toUpperCase();
  const id = text.replaceAll("O", "0").replace(/[IL]/g, "1");
  const withId = DATA.entries.findIndex((entry) => entry.id === id);
  return withId >= 0 ? withId : DATA.entries.findIndex((entry) => entry.number === text.replace(/^0+\B/, ""));
}

/** An unknown address opens nothing: a reader with a printed page must not be handed another puzzle. */
function openAddress() {
  const address = location.hash.slice(1);
  const place = address ? entryAt(address) : DATA.first;
  if (DATA.entries[place]) return openEntry(place);
  list.selectedIndex = -1;
  play.close(phrase(DATA.entries.length ? "web_build.unknown" : "web_build.none", { address: address.slice(0, 40) }));
}

/** The address is replaced, so that Back leaves the page. A number will do unless an earlier entry has it too. */
function goTo(place) {
  const { number, id } = DATA.entries[place];
  history.replaceState(null, "", `${location.href.split("#")[0]}#${entryAt(number) === place ? number : id}`);
  openEntry(place);
}

function turner(id, sign, by) {
  const count = DATA.entries.length;
  const turn = () => goTo(list.selectedIndex < 0 ? 0 : (list.selectedIndex + by + count) % count);
  const made = button({ id, "data-label": `web_build.${id}` }, turn, sign);
  made.hidden = count < 2;
  return made;
}

list.append(...DATA.entries.map((entry) => element("option", {}, entryName(entry))));
list.addEventListener("change", () => goTo(list.selectedIndex));
byId("chooser").prepend(turner("previous", "‹", -1), list, turner("next", "›", 1));
translate();
window.addEventListener("hashchange", openAddress);
openAddress();
