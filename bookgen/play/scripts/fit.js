// The board's size on this screen, and keeping in view what a hint speaks of.

/** In pixels: the least cell for a finger or for a tag, and the least pencil mark for the eye. */
const SMALL_CELL = 32;
const TAGGED_CELL = 26;
const SMALL_MARK = 9;

/** As wide as there is room for, with the number buttons on the first screen. */
function fitBoard({ geometry: { extent, room, pencil }, anyNumber }) {
  const LEAST_WIDTH = 220;
  const table = byId("table");
  const wasEnlarged = table.classList.contains("enlarged");
  table.classList.remove("enlarged");
  const [frame, pad] = [byId("window"), byId("pad")].map((each) => each.getBoundingClientRect());
  const under = pad.top >= frame.bottom ? pad.bottom - frame.bottom : 0;
  const above = under ? frame.top + window.scrollY : 6;
  const height = document.documentElement.clientHeight - above - under - 6;
  const width = Math.floor(Math.max(LEAST_WIDTH, (height * extent[0]) / extent[1]));
  setVariables(document.body, { fitted: `${width}px` });

  const unit = byId("window").clientWidth / extent[0];
  const small = unit * room < SMALL_CELL || (!anyNumber && unit * pencil < SMALL_MARK);
  table.classList.toggle("enlarged", small && wasEnlarged);
  table.classList.toggle("untagged", unit * room < TAGGED_CELL);
  byId("enlarge").hidden = !small;
  byId("enlarge").setAttribute("aria-pressed", small && wasEnlarged);
}

/** Whether they could all be shown at once, which an enlarged board may prevent. */
function bringIntoView(cells) {
  const status = byId("status");
  const docked = getComputedStyle(status).position === "fixed";
  const covered = docked ? window.innerHeight - status.getBoundingClientRect().top : 0;
  setVariables(document.documentElement, { covered: `${covered}px` });
  if (!docked) status.scrollIntoView({ block: "nearest" });
  else byId("window").scrollIntoView({ block: "nearest" });
  for (const cell of cells) cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  const frame = byId("window").getBoundingClientRect();
  return cells.every((cell) => {
    const { top, right, bottom, left } = cell.getBoundingClientRect();
    return Math.max(frame.top - top, frame.left - left, right - frame.right, bottom - frame.bottom) < 1;
  });
}
