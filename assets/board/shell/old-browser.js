// Tells a browser that is too old for the app so. It is a classic script, which any browser can read.

(function () {
  if (window.CSS && CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, blue)")) return;
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var request = new XMLHttpRequest();
  request.open("GET", script.src.replace("shell/old-browser.js", encodeURIComponent(navigator.language) + ".json"));
  request.onload = function () {
    document.body.className = "old-browser";
    document.body.textContent = JSON.parse(request.responseText).oldBrowser;
  };
  request.send();
})();
