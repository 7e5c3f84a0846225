// The page's phrases, in the language that is showing.

let language = 0;

/** The current one of a list that has an entry for each language. */
function worded(list) {
  return list[language];
}

/** The text in pieces, with each {name} replaced by its value, which may be an element. */
function fill(text, values) {
  return text.split(/(\{\w+\})/).flatMap((piece, place) => {
    const name = piece.slice(1, -1);
    return place % 2 && Object.hasOwn(values, name) ? values[name] : piece;
  });
}

/** The pieces of a sentence, with "del recuadro" for "de el recuadro". */
function contracted(pieces) {
  const runs = [];
  for (const piece of pieces) {
    runs.push(typeof piece === "string" && typeof runs.at(-1) === "string" ? runs.pop() + piece : piece);
  }
  const swap = (text, [old, one]) => text.replace(new RegExp(`(?<!\\p{L})${old}(?![\\p{L}\\d])`, "gu"), one);
  return runs.map((run) => (run.replace ? Object.entries(worded(DATA.contractions)).reduce(swap, run) : run));
}

function phrase(key, values = {}) {
  return fill(worded(DATA.phrases)[key], values).join("");
}

function plural(key, count, values = {}) {
  const form = `${key}.${new Intl.PluralRules(worded(DATA.languages)).select(count)}`;
  return phrase(form in worded(DATA.phrases) ? form : `${key}.other`, { count, ...values });
}

/** "1, 2 and 3" */
function series(items) {
  if (items.length < 2) return items.join("");
  return phrase("series", { most: items.slice(0, -1).join(", "), last: items.at(-1) });
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Words the elements that name a phrase as their text or as their label. */
function translate() {
  document.documentElement.lang = worded(DATA.languages);
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = phrase(each.dataset.word);
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", phrase(each.dataset.label));
  }
}
