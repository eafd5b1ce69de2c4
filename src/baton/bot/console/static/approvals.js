// The proposals on a ticket's page. They are fetched again whenever the page is, and replaced only if they differ.
"use strict";

let shownProposals = null;

document.getElementById("proposals").addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  detail.shouldSwap = detail.serverResponse !== shownProposals;
  shownProposals = detail.serverResponse;
});

// The orders are far below the proposals, so the new one may be out of sight.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful && detail.elt.closest(".order")) toast("Proposed. It waits for your decision above.", { kind: "good" });
});
