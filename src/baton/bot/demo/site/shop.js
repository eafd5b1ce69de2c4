// What a shop's own page does with the widget: it says who is signed in.
import { showTrace } from "./trace.js";

const choices = [...document.querySelectorAll("[name=customer]")];

function signInAs(customer) {
  sessionStorage.customer = customer;
  for (const choice of choices) choice.checked = choice.value === customer;
  if (customer) Baton.signIn(async () => (await fetch(`/demo/token?customer=${customer}`)).text());
  else Baton.signOut();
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
});
signInAs(sessionStorage.customer ?? "");
