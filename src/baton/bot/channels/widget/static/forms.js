// The two things that are answered without a message: an email address, and a rating.

// `leave(email)` stores the address. The confirmation comes as a message.
function emailForm(t, { id, label, pressed }, leave) {
  const [field, fault] = [`email-${id}`, `fault-${id}`];
  const problem = h("p", { id: fault, role: "alert" });
  const about = { type: "email", autocomplete: "email", maxlength: 254, placeholder: "name@example.com" };
  const input = h("input", { id: field, "aria-describedby": fault, ...about });
  async function onsubmit(event) {
    event.preventDefault();
    problem.textContent = "";
    try {
      await leave(input.value);
    } catch ({ status }) {
      problem.textContent = t({ 401: "expired", 422: "email_invalid", 429: "too_fast" }[status] ?? "not_sent");
      input.setAttribute("aria-invalid", status === 422);
      input.focus();
    }
  }
  const save = h("button.icon.send", { "aria-label": t("email_save"), title: t("email_save") }, icon("check"));
  const form = { novalidate: true, onsubmit, "data-pressed": pressed };
  return h("form.email", form, h("label", { for: field }, label), h("div", {}, input, save), problem);
}

// A link that unfolds into the form, for an address that was mistyped.
function emailCorrection(t, leave) {
  const label = t("email_change");
  const fold = () => place.replaceChildren(link);
  function unfold() {
    place.replaceChildren(emailForm(t, { id: "new", label }, (address) => leave(address).then(fold)));
    place.querySelector("input").focus();
  }
  const link = h("button.link", { type: "button", onclick: unfold }, label);
  const place = h("div.correction", {}, link);
  return place;
}

// `rate(button)` stores a tap, and gives false if it could not. The last tap counts.
function ratingButtons(buttons, rate) {
  const choices = buttons.map((button) => {
    const [, face, word] = /^(\p{Extended_Pictographic}\S*)?\s*(.*)/su.exec(button.label);
    async function onclick() {
      if (await rate(button)) for (const other of choices) other.setAttribute("aria-pressed", other === choice);
    }
    const picture = face && h("span", { "aria-hidden": word ? "true" : null }, face);
    const choice = h("button", { type: "button", "aria-pressed": String(button.pressed), onclick }, picture, word);
    return choice;
  });
  return h("div.rating", {}, choices);
}
