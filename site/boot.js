// Starts the page, or says why this browser cannot. The build turns it into ES5, so that any browser can say so.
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

  // Each test is of something that the page uses. Together they admit Safari 16.4, Chrome 111 and Firefox 121 onwards.
  function isSupported() {
    var lookBehind = "(?<=a)b";
    try {
      // A module that only names the vector type. It also fails where the security policy's `wasm-unsafe-eval` is unknown.
      new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]));
      return (
        window.Worker &&
        window.HTMLDialogElement &&
        new RegExp(lookBehind).test("ab") &&
        matchMedia("(width >= 0px)").matches &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("color", "color-mix(in srgb, red, blue)")
      );
    } catch (_) {
      return false;
    }
  }

  if (location.protocol === "file:") return explain("unserved");
  if (!isSupported()) return explain("unsupported");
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
