"use strict";
// Light or dark: the system's choice, until the button makes another.
(() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (root.dataset.theme = system.matches ? "dark" : "light");
  follow();
  system.onchange = follow;
  addEventListener("click", ({ target }) => {
    if (target.closest?.("button.theme")) root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  });
})();
