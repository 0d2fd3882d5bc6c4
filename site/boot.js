// Starts the page, or says why this browser cannot. It is written in old JavaScript, so that any browser can say so.
(() => {
  var script = document.currentScript;
  var settings = script ? script.dataset : {};
  var waiting = document.getElementById("waiting");
  var offer = document.getElementById("offer");

  function explain(which) {
    document.getElementById(which).hidden = false;
    waiting.hidden = offer.hidden = true;
  }

  // Home's covers are plain links, so they work before the page has started.
  function follow() {
    offer.hidden = location.hash.length > 2;
    waiting.hidden = !offer.hidden;
  }

  if (location.protocol === "file:") return explain("unserved");
  if (
    !window.WebAssembly ||
    !window.Worker ||
    !window.HTMLDialogElement ||
    !window.CSS ||
    !CSS.supports("selector(:has(a))")
  ) {
    return explain("unsupported");
  }
  follow();
  addEventListener("hashchange", () => {
    offer.dataset.chosen = "";
    follow();
  });
  var start = document.createElement("script");
  start.type = "module";
  start.src = settings.start;
  start.onerror = () => {
    explain("unloaded");
  };
  addEventListener("unstarted", start.onerror);
  document.head.appendChild(start);
})();
