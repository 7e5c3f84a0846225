// Starts the studio on the site.

import { attempt, tell } from "../core/dialogs.js";
import { studio, t } from "../core/words.js";
import { listProjects } from "../screens/start.js";
import { ask } from "./backend.js";
import { loading, showLoading } from "./loading.js";
import { addressOf, parts } from "./python.js";
import { hasUnstored, SITE_NAME } from "./storage.js";

/** Has `offline.js` keep the site. It, or this, fails where storage is full or forbidden, or without HTTPS. */
async function keepOffline() {
  const name = `${SITE_NAME} ${addressOf("").split("/").at(-2)}`;
  navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => null);
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) {
    serviceWorker.oncontrollerchange = () => tell(t("site.newer"), [t("site.reload"), () => location.reload()]);
    serviceWorker.controller.postMessage("tidy");
  } else {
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
await import("../main.js");
await loading.ready;
await attempt(listProjects);
