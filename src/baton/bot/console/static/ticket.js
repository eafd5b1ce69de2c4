// The ticket page: the transcript's scrolling, and the reply and note boxes.
"use strict";

const scroller = document.getElementById("scroller");
const composer = document.querySelector(".composer");
const replyBox = document.querySelector("#reply textarea");
const queueFilters = sessionStorage.getItem("queue") ?? "";
let following = true;

function follow() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
}

follow();
scroller.addEventListener("scroll", () => {
  following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
});
document.addEventListener("replaced", follow); // a new notice below the transcript leaves it less room
new ResizeObserver(follow).observe(scroller);
document.getElementById("back").search = queueFilters;

function show(name) {
  for (const tab of composer.querySelectorAll("[data-shows]")) {
    tab.ariaPressed = tab.dataset.shows === name;
    document.getElementById(tab.dataset.shows).hidden = tab.dataset.shows !== name;
  }
  document.querySelector(`#${name} textarea`).focus();
}

/** Selects the first blank that the ticket could not fill in, so that typing replaces it. */
function insert(text) {
  show("reply");
  const start = replyBox.selectionStart;
  replyBox.setRangeText(text, start, replyBox.selectionEnd, "end");
  replyBox.dispatchEvent(new Event("input"));
  const blank = /(?<!\$)\$(\{[a-z_]+\}|[a-z][a-z_]*\b)/.exec(text);
  if (blank) replyBox.setSelectionRange(start + blank.index, start + blank.index + blank[0].length);
}

// A reply and a note each have a box of their own, so that a note cannot go out as a reply.
for (const form of composer.querySelectorAll("form")) {
  const box = form.elements.text;
  const draft = `draft ${form.id} ${composer.dataset.draft}`;
  const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  let key = newKey();
  box.value = sessionStorage.getItem(draft) ?? "";
  box.addEventListener("input", () => sessionStorage.setItem(draft, box.value));
  document.addEventListener("erased", () => sessionStorage.removeItem(draft));
  form.addEventListener("htmx:configRequest", ({ detail }) => (detail.parameters.key = key));
  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!detail.successful) return;
    const sent = detail.requestConfig.parameters.text;
    const typedSince = box.value.startsWith(sent) ? box.value.slice(sent.length) : box.value;
    form.reset();
    sessionStorage.setItem(draft, (box.value = typedSince));
    key = newKey();
    following = true;
  });
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.shows) show(target.dataset.shows);
  if (target.dataset.insert) insert(target.dataset.insert);
});

composer.addEventListener("change", ({ target }) => {
  if (target.id !== "saved") return;
  insert(target.value);
  target.value = "";
});

document.addEventListener("htmx:configRequest", (event) => {
  if (!event.detail.elt.matches("[data-closes]")) return;
  event.detail.parameters.queue = queueFilters;
  if (replyBox.value.trim() && !confirm("Your reply has not been sent. Close the ticket anyway?")) event.preventDefault();
});
