// What this browser remembers between visits. It may be full or forbidden, so nothing depends on it.

import { studio } from "./words.js";

/** @param {string} name @param {"localStorage" | "sessionStorage"} [store] @returns {any} */
export function recall(name, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`bookgen:${studio.folder}:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** null forgets. @param {string} name @param {unknown} value @param {"localStorage" | "sessionStorage"} [store]
 * @returns {boolean} whether it worked */
export function keep(name, value, store = "localStorage") {
  const key = `bookgen:${studio.folder}:${name}`;
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forgetAll() {
  for (const store of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      const ours = Object.keys(window[store]).filter((key) => key.startsWith(`bookgen:${studio.folder}:`));
      for (const key of ours) window[store].removeItem(key);
    } catch {
      // It is forbidden, and so holds nothing.
    }
  }
}
