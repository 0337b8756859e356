// Mends for Sphinx's search: the words that it looks for, what it quotes, and where it lands.
"use strict";

if (typeof Search !== "undefined") {
  // The s of "Pascal's" would light up half the page.
  const splitAll = splitQuery;
  splitQuery = (query) => {
    const words = splitAll(query.replace(/['’]s\b/gi, ""));
    return words.some((word) => word.length > 1) ? words.filter((word) => word.length > 1) : words;
  };

  // A quotation is plain text, so it keeps only the formulas that read well that way.
  const textOf = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const formula of page.querySelectorAll(".math")) {
      const text = formula.textContent.trim().slice(2, -2).replaceAll("\\times", "×");
      formula.textContent = /[\\{^_]/.test(text) ? "…" : text;
    }
    page.querySelectorAll(".book-download, .book-buttons, summary").forEach((each) => each.remove());
    return textOf(page.documentElement.outerHTML, anchor);
  };

  // It quotes each page by fetching it, which a browser forbids from a disk.
  if (location.protocol === "file:") DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;
}

// A mark would break a formula, and could not be seen in the others.
for (const each of document.querySelectorAll("article :is(.math, script, .book-gutter div)")) {
  each.classList.add("nohighlight");
}

// Go to the section that has most of the marked words, best where they are defined.
function goToSearchedWords() {
  const sections = new Map();
  for (const mark of document.querySelectorAll("article .highlighted")) {
    const section = mark.closest("section");
    sections.set(section, [...(sections.get(section) ?? []), mark]);
  }
  const defines = (mark) => mark.closest("strong, h2, h3, .nf, .nc"); // the last two follow def and class
  const score = (marks) =>
    1000 * new Set(marks.map((mark) => mark.textContent.toLowerCase())).size +
    10 * marks.filter(defines).length +
    marks.length;
  const [best] = [...sections.values()].sort((a, b) => score(b) - score(a));
  if (!best || location.hash) return;
  const mark = best.find(defines) ?? best[0];
  mark.closest("details")?.setAttribute("open", "");
  mark.scrollIntoView({ block: "center", behavior: "instant" });
}
