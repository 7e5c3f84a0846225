// The bar that shows while Python loads. It keeps to the foot of the window until something has to wait for it.

import { t } from "../core/words.js";
import { fetched, UnsuitableError } from "./python.js";

/** @type {{done: boolean, failed: boolean, holdsUp: boolean, ready: Promise<unknown>}} */
export const loading = { done: false, failed: false, holdsUp: false, ready: Promise.resolve() };

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {Promise<unknown>} python */
export function waitFor(python) {
  loading.ready = new Promise((resolve) => {
    python.then(
      () => {
        loading.done = true;
        app.inert = false;
        resolve(null);
      },
      (error) => {
        loading.failed = true;
        if (error instanceof UnsuitableError) dispatchEvent(new Event("unsuitable"));
      },
    );
  });
}

/** @param {boolean} holdsUp whether its user is waiting, and so must not click again meanwhile */
export function loaded(holdsUp) {
  if (holdsUp && !loading.done) app.inert = loading.holdsUp = true;
  return loading.ready;
}

/** Once there are words to show. */
export function showLoading() {
  const [box, label, words, bar, again] = ["aside", "label", "span", "progress", "button"].map((name) =>
    document.createElement(name),
  );
  Object.assign(again, { className: "button", textContent: t("site.try_again"), onclick: () => location.reload() });
  label.append(words, bar);
  box.append(label);
  box.id = "loading";
  box.ariaLabel = t("site.starting");
  document.body.append(box);
  function update() {
    box.classList.toggle("holds-up", loading.holdsUp);
    const arrived = fetched.bytes >= fetched.total;
    const [done, total] = [fetched.bytes, fetched.total].map((bytes) => Math.round(bytes / 1e6));
    words.textContent = t(loading.failed ? "site.not_loaded" : arrived ? "site.starting" : "site.fetching", {
      done,
      total,
    });
    if (arrived) bar.removeAttribute("value");
    else bar.setAttribute("value", String(fetched.bytes / fetched.total));
    if (loading.failed) {
      box.role = "alert";
      box.replaceChildren(words, again);
    } else if (!loading.done) setTimeout(update, 100);
  }
  update();
  loading.ready.then(() => box.remove());
}
