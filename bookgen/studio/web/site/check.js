// Starts the studio, or says that this browser cannot. It is written so that any browser can read it.

// biome-ignore-all lint/complexity/useArrowFunction: see above
(function () {
  var script = document.createElement("script");
  var needs = [
    "WebAssembly",
    "Worker",
    "DecompressionStream",
    "OffscreenCanvas",
    "BroadcastChannel",
    "HTMLDialogElement",
  ];
  var lacking = needs.filter(function (name) {
    return !(name in window);
  });
  function refuse() {
    document.body.className = "unsuitable";
    /** @type {HTMLElement} */ (document.getElementById("unsuitable")).removeAttribute("hidden");
  }
  addEventListener("unsuitable", refuse);
  if (lacking.length || location.protocol === "file:") return refuse();
  script.type = "module";
  script.src = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/check\.js$/, "main.js");
  document.head.appendChild(script);
})();
