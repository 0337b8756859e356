// A text area that numbers its lines and indents like a code editor, with buttons for a phone, which has no Tab key.
"use strict";

const INDENT = "    ";

function setUpTyping(form) {
  const area = form.querySelector("textarea");
  let isLeaving = false; // after Escape, Tab moves on as it does anywhere else

  area.addEventListener("focus", () => (isLeaving = false));
  area.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !isLeaving) {
      event.preventDefault();
      shiftLines(area, event.shiftKey ? outdented : indented);
    } else if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      form.requestSubmit();
    }
    if (event.key !== "Shift") isLeaving = event.key === "Escape";
  });
  // A phone's keyboard does not name its keys, so a new line is known only by what it typed.
  area.addEventListener("input", (event) => {
    if (event.inputType === "insertLineBreak") queueMicrotask(() => indentNewLine(area));
    numberLines(area);
  });
  for (const [name, shift] of [["indent", indented], ["outdent", outdented]]) {
    form.elements[name].addEventListener("mousedown", (event) => event.preventDefault()); // keep the keyboard open
    form.elements[name].addEventListener("click", () => shiftLines(area, shift));
  }
}

const indented = (line) => INDENT + line;
const outdented = (line) => line.replace(/^( {1,4}|\t)/, "");

function shiftLines(area, shift) {
  const { value, selectionStart: from, selectionEnd: to } = area;
  const start = value.slice(0, from).lastIndexOf("\n") + 1;
  const last = to > from && value[to - 1] === "\n" ? to - 1 : to;
  const end = `${value}\n`.indexOf("\n", last);
  const lines = value.slice(start, end).split("\n").map(shift).join("\n");
  if (lines.length === end - start) return area.focus();
  replaceText(area, start, end, lines);
  const caret = Math.max(start, to + lines.length - (end - start));
  area.setSelectionRange(to > from ? start : caret, caret);
}

function indentNewLine(area) {
  const at = area.selectionStart;
  const above = area.value.slice(0, at - 1).split("\n").at(-1);
  const indent = /^\s*/.exec(above)[0] + (/^[^#]*:\s*(#.*)?$/.test(above) ? INDENT : "");
  if (indent) replaceText(area, at, at, indent);
}

// Only this old command leaves a change that Undo can take back.
function replaceText(area, start, end, text) {
  area.focus();
  area.setSelectionRange(start, end);
  document.execCommand(text ? "insertText" : "delete", false, text);
}

// Lines never wrap, so the gutter's numbers stay beside them, and its height is the editor's.
function numberLines(area) {
  const lines = area.value.split("\n").map((line) => {
    const row = Object.assign(document.createElement("div"), { textContent: line });
    row.style.setProperty("--indent", /^ */.exec(line)[0].length);
    return row;
  });
  area.previousElementSibling.replaceChildren(...lines);
  area.scrollTop = 0;
}
