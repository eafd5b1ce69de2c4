// What a shop's own page does with the widget: it says who is signed in.
import { showTrace } from "./trace.js";

const choices = [...document.querySelectorAll("[name=customer]")];

function signInAs(customer) {
  sessionStorage.customer = customer;
  for (const choice of choices) choice.checked = choice.value === customer;
  if (customer) Baton.signIn(async () => (await fetch(`/demo/token?customer=${customer}`)).text());
  else Baton.signOut();
  showOrders();
}

async function showOrders() {
  const { customer } = sessionStorage;
  const orders = customer ? await (await fetch(`/demo/shop/orders?customer=${customer}`)).json() : [];
  if (customer !== sessionStorage.customer) return;
  const body = document.querySelector("#orders tbody");
  body.replaceChildren();
  for (const order of orders) {
    const row = body.insertRow();
    for (const value of Object.values(order)) row.insertCell().textContent = value;
  }
  document.querySelector("#orders").hidden = !customer;
}

for (const choice of choices) choice.onchange = () => signInAs(choice.value);
for (const button of document.querySelectorAll(".questions button")) {
  button.onclick = () => {
    const { as = sessionStorage.customer } = button.dataset;
    if (as !== sessionStorage.customer) signInAs(as);
    Baton.send(button.querySelector("span").textContent);
  };
}
document.addEventListener("baton:update", ({ detail }) => {
  document.querySelector("#with-staff").hidden = detail.state !== "human";
  showTrace(document.querySelector("#trace"), detail.conversation);
  showOrders();
});
signInAs(sessionStorage.customer ?? "");
