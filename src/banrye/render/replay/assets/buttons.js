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

// Where the browser keeps the clipboard from us, the input is selected for copying by hand.
addEventListener("click", async ({ target }) => {
  if (!target.matches?.("button.copy")) return;
  try {
    await navigator.clipboard.writeText(target.dataset.text);
    target.textContent = target.dataset.done;
  } catch {
    getSelection().selectAllChildren(target.parentNode.nextElementSibling);
  }
});
