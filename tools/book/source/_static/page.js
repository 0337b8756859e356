// The page as a whole: fitting a narrow screen, the contents drawer, and printing.
"use strict";

// A formula that is still too wide, after it has been parted, is set smaller.
function fitFormulas() {
  const formulas = [...document.querySelectorAll("article mjx-math")];
  for (const formula of formulas) formula.style.fontSize = "";
  const shares = formulas.map((formula) => {
    const room = formula.closest("p, li, div, button").clientWidth - 6;
    return room > 0 ? room / formula.offsetWidth : 1;
  });
  formulas.forEach((formula, i) => shares[i] < 1 && (formula.style.fontSize = `${98 * shares[i]}%`));
}

// A table that is too wide becomes a list of its rows, with each column's name beside its entry.
function fitTables() {
  for (const table of document.querySelectorAll("article table:has(thead)")) {
    table.classList.remove("book-listed");
    if (table.scrollWidth <= table.parentElement.clientWidth + 1) continue;
    const names = [...table.querySelectorAll("thead th")];
    for (const entry of table.querySelectorAll("td:not(.book-named)")) {
      const name = Object.assign(document.createElement("span"), { className: "book-column" });
      name.innerHTML = names[entry.cellIndex]?.innerHTML ?? "";
      entry.prepend(name);
      entry.classList.add("book-named");
    }
    table.classList.add("book-listed");
  }
}

async function fit() {
  await window.MathJax?.startup?.promise;
  await document.fonts.ready;
  if (matchMedia("print").matches) return; // nothing may move once the pages are counted
  fitTables();
  fitFormulas();
}

addEventListener("load", () => fit().then(() => setTimeout(goToSearchedWords, 50)));
addEventListener("toggle", fit, { capture: true });
let lastWidth = innerWidth; // a phone's height changes as it scrolls, which needs no refit
addEventListener("resize", () => lastWidth !== (lastWidth = innerWidth) && fit());

// MyST-NB gives every folded cell one spoken name, which is not what its button says.
document.querySelectorAll("summary[aria-label]").forEach((each) => each.removeAttribute("aria-label"));

// On a phone the contents are in a drawer, which would hide the section that was chosen.
document.addEventListener("click", ({ target }) => {
  const link = target.closest("dialog a[href^='#']");
  if (!link) return;
  const drawer = link.closest("dialog");
  const section = document.getElementById(decodeURIComponent(link.hash.slice(1))) ?? document.body;
  drawer.addEventListener("close", () => section.scrollIntoView({ behavior: "instant" }), { once: true });
  drawer.close();
});

// Paper is white, whatever the screen's theme.
const root = document.documentElement.dataset;
addEventListener("beforeprint", () => ([root.screenTheme, root.theme] = [root.theme, "light"]));
addEventListener("afterprint", () => (root.theme = root.screenTheme));
