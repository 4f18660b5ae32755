/* Part of the page itself. It is in old JavaScript, so that an old browser can say what it lacks. */
(function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} words */
  function say(words) {
    element("words").textContent = words;
  }

  var isModern =
    "WebAssembly" in window &&
    "Tag" in WebAssembly &&
    "OffscreenCanvas" in window &&
    "DecompressionStream" in window &&
    "toSorted" in Array.prototype;

  element("again").onclick = function () {
    location.reload();
  };
  if (location.protocol === "file:") {
    say("This game cannot be opened as a file. Put its folder on a web server.");
  } else if (window.isSecureContext === false) {
    say("This game needs an address that begins with https, so that it can keep your games.");
  } else if (!isModern) {
    say("This browser is too old for the game. Update it, or try a new Firefox or Chrome.");
  } else {
    say("Loading\u2026");
    element("progress").hidden = false;
    var main = document.createElement("script");
    main.type = "module";
    main.src = (document.currentScript && document.currentScript.getAttribute("data-main")) || "";
    main.onerror = function () {
      say("The game could not be fetched. Check the connection.");
      element("progress").hidden = true;
      element("again").hidden = false;
    };
    document.body.appendChild(main);
  }
})();
