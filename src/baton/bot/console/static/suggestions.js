// Keeps an agent's edits to a suggestion when the page redraws it, as it does when the customer writes again.
"use strict";

let caret = [0, 0];

function restoreEdits() {
  for (const box of document.querySelectorAll(".suggestion textarea")) {
    box.value = sessionStorage.getItem(box.id) ?? box.value;
    if (box === document.activeElement) box.setSelectionRange(...caret);
  }
}

restoreEdits();
document.addEventListener("replaced", ({ target }) => target.id === "suggestions" && restoreEdits());

for (const kind of ["input", "keyup", "pointerup"]) {
  document.addEventListener(kind, ({ target }) => {
    if (!target.matches?.(".suggestion textarea")) return;
    caret = [target.selectionStart, target.selectionEnd];
    if (kind === "input") sessionStorage.setItem(target.id, target.value);
  });
}

document.addEventListener("keydown", (event) => {
  const sends = event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing;
  if (sends && event.target.matches(".suggestion textarea")) event.target.form.requestSubmit();
});
