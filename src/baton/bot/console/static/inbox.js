// What the queue and the ticket page share: staying current, and the keyboard.
"use strict";

const served = new Map([...document.querySelectorAll("[data-live]")].map((region) => [region.id, region.outerHTML]));
const changes = document.querySelector("[data-changes]")?.dataset.changes; // none on the results of a search
let stream = null;
let refreshing = false;
let refreshAgain = false;

function showOffline(cause) {
  Object.assign(document.getElementById("offline"), { hidden: !cause, textContent: cause });
}

/** Replaces the regions that the server now renders differently. Whatever is being typed is in none of them. */
function replaceRegions(page) {
  document.title = page.title;
  for (const fresh of page.querySelectorAll("[data-live]")) {
    if (served.get(fresh.id) === fresh.outerHTML) continue;
    served.set(fresh.id, fresh.outerHTML);
    const old = document.getElementById(fresh.id);
    const focused = old.contains(document.activeElement) && document.activeElement.id;
    old.replaceWith(fresh);
    htmx.process(fresh);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    fresh.dispatchEvent(new Event("replaced", { bubbles: true }));
  }
}

async function refresh() {
  refreshAgain = refreshing;
  if (refreshing) return;
  refreshing = true;
  try {
    const response = await fetch(location.href);
    // Baton's own 404 is JSON, unlike a proxy's during a restart. What this page shows has been erased.
    if (response.status === 404 && response.headers.get("Content-Type") === "application/json") {
      document.dispatchEvent(new Event("erased"));
      return location.reload();
    }
    if (response.ok) replaceRegions(new DOMParser().parseFromString(await response.text(), "text/html"));
    showOffline(response.ok ? "" : response.status === 401 ? "Signed out: reload to sign in" : "Not up to date");
  } catch {
    showOffline("Offline: trying again");
  }
  refreshing = false;
  if (refreshAgain) refresh();
}

// A browser has six connections for a site, so a tab holds a stream only while it can be seen.
function listen() {
  stream?.close();
  if (document.hidden || !changes) return;
  stream = new EventSource(changes);
  stream.onerror = refresh;
  stream.onmessage = () => {
    refresh();
    showAlerts();
    document.body.dispatchEvent(new Event("changed"));
  };
}

listen();
document.addEventListener("visibilitychange", listen);
setInterval(() => changes && document.hidden && refresh(), 60000);
// The browser does not reopen a stream that was refused, as by a proxy during a restart.
setInterval(() => stream?.readyState === EventSource.CLOSED && listen(), 5000);
document.addEventListener("htmx:afterRequest", ({ detail }) => detail.requestConfig.verb !== "get" && refresh());

const useKeys = document.getElementById("use-keys");
useKeys.checked = localStorage.getItem("keys") !== "off";
useKeys.addEventListener("change", () => localStorage.setItem("keys", useKeys.checked ? "on" : "off"));

function moveInQueue(step) {
  const rows = [...document.querySelectorAll(".subject a")];
  rows[Math.max(0, Math.min(rows.length - 1, rows.indexOf(document.activeElement) + step))]?.focus();
}

document.addEventListener("keydown", (event) => {
  // Safari reports the key that ends a composition as 229, with isComposing false.
  if (event.isComposing || event.keyCode === 229 || document.querySelector("dialog[open]")) return;
  const { target } = event;
  const modified = event.ctrlKey || event.metaKey;
  if (target.matches("input, textarea, select")) {
    if (event.key === "Escape") target.blur();
    if (event.key === "Enter" && modified && target.closest(".composer")) target.form.requestSubmit();
    return;
  }
  if (modified || event.altKey || !useKeys.checked) return;
  // Caps Lock must not turn a slip into Shift+E.
  const key = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  if (key === "j" || key === "k") return moveInQueue(key === "j" ? 1 : -1);
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!control || event.repeat) return;
  event.preventDefault();
  if (control.matches("input, select")) control.focus();
  else control.click();
  if (control.matches("select") && control.checkVisibility()) control.showPicker?.();
});

document.addEventListener("click", ({ target }) => {
  document.getElementById(target.closest("[data-opens]")?.dataset.opens)?.showModal();
});

if (document.getElementById("queue")) sessionStorage.setItem("queue", location.search);
