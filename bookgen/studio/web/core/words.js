// The studio's words, which come from `locales/studio/`, and what else Python says as the page opens.

/** @type {{language: string, words: Record<string, string>, folder: string,
 *   templates: Record<string, string[]>, uploads: Record<string, number>}} */
export const studio = { language: "en", words: {}, folder: "", templates: {}, uploads: {} };

/** With a `count`, the phrase `key.one` or `key.other`.
 * @param {string} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
  const form = new Intl.PluralRules(studio.language).select(Number(values.count));
  const phrase = studio.words[key] ?? studio.words[`${key}.${form}`] ?? studio.words[`${key}.other`] ?? key;
  return phrase.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}

/** The browser's own variety of the studio's language, such as en-GB. */
export function locale() {
  return navigator.languages.find((tag) => tag.startsWith(studio.language)) ?? studio.language;
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function number(value, options) {
  return value.toLocaleString(locale(), options);
}

/** As it is written inside a sentence. @param {string} day as 2027-01-31 @param {Intl.DateTimeFormatOptions} options */
export function dateWithin(day, options) {
  return new Date(`${day}T12:00:00`).toLocaleDateString(locale(), options);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} options */
export function dateIn(day, options) {
  const text = dateWithin(day, options);
  return text[0].toUpperCase() + text.slice(1);
}

/** @param {number} index 0 for Monday @param {"short" | "long"} weekday */
export function weekdayName(index, weekday) {
  return dateIn(`2024-01-0${index + 1}`, { weekday });
}
