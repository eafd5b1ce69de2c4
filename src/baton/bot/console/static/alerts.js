// Tells an agent of new and overdue tickets and of waiting proposals, on any page of the console.
"use strict";

let askingForAlerts = false;

async function showAlerts() {
  if (askingForAlerts) return;
  askingForAlerts = true;
  try {
    const after = sessionStorage.getItem("alerts");
    const response = await fetch(`/console/inbox/alerts${after ? `?after=${after}` : ""}`);
    if (!response.ok) return;
    const { last, alerts, approvals } = await response.json();
    sessionStorage.setItem("alerts", last);
    alerts.forEach(showAlert);
    Object.assign(document.getElementById("approvals-count"), { textContent: approvals, hidden: !approvals });
  } catch {
    // The server is away. The alerts wait for the next look.
  } finally {
    askingForAlerts = false;
  }
}

function showAlert({ id, ticket, text }) {
  const link = `/console/tickets/${ticket}`;
  if (location.pathname !== link) toast(text, { kind: "info", link });
  if (document.hasFocus() || window.Notification?.permission !== "granted") return;
  // With one tag, several open tabs make one notice.
  new Notification(text, { tag: `baton-${id}` }).onclick = () => window.open(link);
}

const notifyButton = document.getElementById("notify");
if (notifyButton && window.isSecureContext && window.Notification?.permission === "default") {
  notifyButton.hidden = false;
  notifyButton.addEventListener("click", async () => {
    notifyButton.hidden = (await Notification.requestPermission()) !== "default";
  });
}

showAlerts();
setInterval(showAlerts, 15000);
