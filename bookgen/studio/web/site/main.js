// Starts the studio on the site.

import { attempt, tell } from "../core/dialogs.js";
import { redraw } from "../core/dom.js";
import { studio, t } from "../core/words.js";
import { listProjects } from "../screens/start.js";
import { ask } from "./backend.js";
import { loading, showLoading } from "./loading.js";
import { addressOf, parts } from "./python.js";
import { hasUnstored, SITE_NAME, store } from "./storage.js";

/** Milliseconds between tries to store what there was no room for. */
const STORE_AGAIN = 10000;

/** Has `offline.js` keep the site. It, or this, fails where storage is full or forbidden, or without HTTPS. */
async function keepOffline() {
  const name = `${SITE_NAME} ${addressOf("").split("/").at(-2)}`;
  navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => null);
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.oncontrollerchange = () => {
    if (controller) tell(t("site.newer"), [t("site.reload"), () => location.reload()]);
    controller = serviceWorker.controller;
  };
  if (controller) controller.postMessage("tidy");
  else {
    const large = await parts;
    const cache = await caches.open(name);
    for (const [file, bytes] of large) await cache.put(addressOf(file), new Response(bytes));
  }
  await loading.ready;
  await (await serviceWorker.register("offline.js", { updateViaCache: "none" })).update();
}

Object.assign(studio, await ask("hello"));
showLoading();
keepOffline().catch(() => null);
addEventListener("beforeunload", (event) => hasUnstored() && event.preventDefault());
setInterval(() => hasUnstored() && store(new Map(), new Map()).then(() => redraw()), STORE_AGAIN);
await import("../main.js");
await loading.ready;
await attempt(listProjects);
