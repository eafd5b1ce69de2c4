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
