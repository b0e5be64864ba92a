// Tells a browser that cannot run the page so. It is a plain script in the oldest syntax, which any can read.
// deno-lint-ignore-file no-var
(function () {
  var isNewEnough = "Map" in self && "groupBy" in Map && "withResolvers" in Promise &&
    "checkVisibility" in document.body && "showPopover" in document.body;
  if (isNewEnough) return;
  var words = {
    en:
      "This browser is too old for Tiletum. Please update it: the game needs Chrome or Edge 119, Firefox 125, or Safari or iOS 17.4.",
    es:
      "Este navegador es demasiado antiguo para Tiletum. Actualízalo: el juego necesita Chrome o Edge 119, Firefox 125, o Safari o iOS 17.4.",
  };
  var lang = /^es/i.test(navigator.language) ? "es" : "en";
  var notice = document.createElement("p");
  notice.className = "too-old";
  notice.lang = lang;
  notice.setAttribute("role", "alert");
  notice.textContent = lang === "es" ? words.es : words.en;
  document.body.appendChild(notice);
})();
