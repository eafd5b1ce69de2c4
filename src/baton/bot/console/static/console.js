// What every page of the console shares.
"use strict";

/** Shows a short message. One that is already showing is not repeated. */
function toast(text, { kind = "", link = null } = {}) {
  const toasts = document.getElementById("toasts");
  if ([...toasts.children].some((shown) => shown.textContent === text)) return;
  const element = document.createElement(link ? "a" : "p");
  Object.assign(element, { className: `notice ${kind}`, textContent: text }, link && { href: link });
  element.addEventListener("click", () => element.remove());
  toasts.append(element);
  while (toasts.children.length > 4) toasts.firstChild.remove();
  setTimeout(() => element.remove(), 10000);
}

// One press does one thing. By the second half of a double click, the next row or another page may be under the
// pointer, so the last press that changed something is remembered across pages.
const DOUBLE_CLICK = { ms: 500, pixels: 8 };

function repeatsLastPress({ detail: clicks, screenX, screenY }) {
  const last = JSON.parse(sessionStorage.getItem("press"));
  if (!last || Math.hypot(screenX - last.x, screenY - last.y) > DOUBLE_CLICK.pixels) return false;
  return clicks > 1 || Date.now() - last.at < DOUBLE_CLICK.ms;
}

function guardPress(event) {
  if (!event.detail) return; // a key, which acts on what has the focus
  if (repeatsLastPress(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest('button[hx-post], form[method="post"] button')) {
    sessionStorage.setItem("press", JSON.stringify({ x: event.screenX, y: event.screenY, at: Date.now() }));
  } else {
    sessionStorage.removeItem("press");
  }
}

window.addEventListener("click", guardPress, { capture: true });
for (const kind of ["input", "htmx:responseError"]) {
  document.addEventListener(kind, () => sessionStorage.removeItem("press"));
}
// Otherwise htmx would queue a form that is still on its way, and send it a second time.
document.addEventListener("htmx:confirm", (event) => {
  if (event.detail.verb === "post" && event.detail.elt.matches(".htmx-request")) event.preventDefault();
});

// A refusal replaces nothing on the page, so whatever was typed is still there.
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  let cause = xhr.status === 413 ? "That is too large to send." : `The server answered with error ${xhr.status}.`;
  try {
    cause = JSON.parse(xhr.responseText).detail;
  } catch {}
  const signIn = `/console/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`;
  toast(cause[0].toUpperCase() + cause.slice(1), { kind: "bad", link: xhr.status === 401 ? signIn : null });
});

document.addEventListener("htmx:sendError", () => toast("The server cannot be reached.", { kind: "bad" }));
// The last search's result goes when the next one starts. If that one fails, the old buttons must not pass for its own.
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  document.getElementById(detail.elt.dataset.outdates)?.remove();
});
document.addEventListener("focusin", ({ target }) => target.matches("[data-select]") && target.select());
// Drafts may hold a customer's details, and the next person may use this tab.
document.querySelector('[hx-post="/console/sign-out"]')?.addEventListener("click", () => sessionStorage.clear());
