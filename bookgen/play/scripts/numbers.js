// A magic square's numbers, as they are typed and shown. A cell holds its number times `denominator`.

const LONGEST_NUMBER = 3;

function hasFractions({ denominator, decimalMarks }) {
  return denominator > 1 && !decimalMarks;
}

/** The pad's keys besides the digits: each one's key, name and face. */
function signKeys(puzzle) {
  const keys = [["-", phrase("web.button.minus"), "−"]];
  if (puzzle.decimalMarks) keys.push([".", phrase("web.button.decimal"), worded(puzzle.decimalMarks)]);
  if (hasFractions(puzzle)) keys.push([" ", phrase("web.button.space"), "␣"], ["/", phrase("web.button.over"), "/"]);
  return keys;
}

/** Either decimal mark will do. */
function numberKey(puzzle, character) {
  const key = character.replace(",", ".");
  return /^\d$/.test(key) || signKeys(puzzle).some(([sign]) => sign === key) ? key : undefined;
}

/** A minus sign may come before or after the digits. A digit too many starts the number again. */
function typedOn(typed, key) {
  const bare = typed.replace("-", "");
  if (key === "-") return typed.startsWith("-") ? bare : `-${bare}`;
  if (/\d/.test(key)) return bare.match(/\d*$/)[0].length < LONGEST_NUMBER ? typed + key : key;
  if (key === "." && !bare) return `${typed}0.`;
  return (key === "/" ? /^(\d+ )?\d+$/ : /^\d+$/).test(bare) ? typed + key : typed;
}

/** As far as it has been typed: "1 3/" is still 1. */
function typedValue({ denominator }, typed) {
  const [, whole = 0, over, under] = typed.match(/^-?(?:(\d+) )?(\d+)\/(\d*[1-9]\d*)$/) ?? [];
  const size = under ? Number(whole) + over / under : Math.abs(Number.parseFloat(typed));
  return Number(((typed.startsWith("-") ? -size : size) * denominator).toFixed(9)) || 0;
}

/** What has been typed, where the cell's number would not show it; otherwise "". */
function unfinished(puzzle, typed) {
  const shown = typed.replace("-", "−");
  if (puzzle.decimalMarks) return shown.replace(".", worded(puzzle.decimalMarks));
  return /^-$|[ /]$| \d+$/.test(typed) ? shown : "";
}

/** 2.50, or 1 3/4 in its lowest terms. The player's own may be finer than the puzzle's. */
function numberName({ denominator, decimalMarks }, value) {
  const sign = value < 0 ? "−" : "";
  const size = Math.abs(value) / denominator;
  if (decimalMarks) {
    const places = Number.isInteger(value) ? Math.log10(denominator) : LONGEST_NUMBER;
    return sign + size.toFixed(Math.round(places)).replace(".", worded(decimalMarks));
  }
  const whole = Math.floor(size);
  let under = 1;
  while (under < 10 ** LONGEST_NUMBER && Math.abs(size * under - Math.round(size * under)) > 1e-6) under += 1;
  if (under === 1) return sign + Math.round(size);
  return `${sign}${whole ? `${whole}\u00a0` : ""}${Math.round((size - whole) * under)}/${under}`;
}

/** In digits' widths. A stacked fraction counts as four, for its height. */
function numberLength(puzzle, value) {
  return hasFractions(puzzle) ? 4 : numberName(puzzle, value).length;
}

/** The text in pieces, with each fraction as one number over another. */
function stacked(text) {
  return text.split(/(\u00a0?\d+\/\d+)/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const [over, under] = piece.trim().split("/");
    const unseen = (text) => element("span", { class: "unseen" }, text);
    const parts = [unseen(piece.match(/^\s?/)[0]), element("span", {}, over), unseen("/"), element("span", {}, under)];
    return element("span", { class: "fraction" }, ...parts);
  });
}
