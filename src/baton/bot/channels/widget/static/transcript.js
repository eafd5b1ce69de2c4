// The messages, with their quotes, files and buttons.

const GROUP_SECONDS = 300;

// `on` has press(button), rate(button), leaveEmail(address), fetchFile(id), openSource(message, place, opener)
// and warn(text).
class Transcript {
  constructor(t, language, on) {
    Object.assign(this, { t, language, on, messages: [] });
    this.stored = h("div.rows");
    this.unsent = h("div.rows");
    const dots = h("div.bubble", { role: "img", "aria-label": t("typing") }, h("i"), h("i"), h("i"));
    this.typing = h("div.row.bot.typing", { hidden: true }, h("div.avatar", {}, icon("bot")), dots);
    this.correction = h("div");
    this.content = h("div.content", {}, this.stored, this.unsent, this.typing, this.correction);
    // The panel announces new messages itself, so that history is not read out when it loads.
    const log = { role: "log", "aria-live": "off", "aria-label": t("conversation"), tabindex: 0 };
    this.element = h("div.log", { ...log, onscroll: () => this.scrolled() }, this.content);
    const sizes = new ResizeObserver(() => this.follow());
    for (const element of [this.element, this.content]) sizes.observe(element);
    this.clear();
  }

  // The notice is shown before anything is stored, and the stored one then takes its place.
  clear() {
    const buttons = [{ kind: "person", label: this.t("button_person") }];
    this.notice = this.row({ author: "bot", blocks: [{ text: this.t("notice") }], buttons });
    this.stored.replaceChildren(this.notice);
    this.correction.replaceChildren(emailCorrection(this.t, (address) => this.leaveEmail(address)));
    Object.assign(this, { messages: [], following: true, anchor: null });
    this.show({ state: "new" });
  }

  get leftAddress() {
    return Boolean(this.stored.querySelector(".email[data-pressed]"));
  }

  add(message) {
    const row = this.row(message);
    if (message.kind === "notice") {
      this.notice.replaceWith(row);
      this.notice = row;
      return;
    }
    const before = this.messages.at(-1);
    if (before?.author === message.author && message.at - before.at < GROUP_SECONDS) before.row.classList.add("joined");
    this.messages.push({ ...message, row });
    this.stored.append(row);
    this.anchor = message.author === "customer" ? null : row;
  }

  // A message that the server has not yet given back. Gives its row.
  addUnsent(text, files) {
    const local = files.map((file) => ({ name: file.name, size: file.size, media_type: file.type, file }));
    const row = this.row({ author: "customer", blocks: text ? [{ text }] : [], files: local });
    this.unsent.append(row);
    Object.assign(this, { following: true, anchor: null });
    return row;
  }

  // `actions` has a function for each button, under the name of its label.
  mark(row, problem, actions = {}) {
    const buttons = Object.entries(actions).map(([name, onclick]) =>
      h("button.link", { type: "button", onclick }, this.t(name)),
    );
    row.classList.toggle("failed", Boolean(problem));
    if (problem) row.classList.add("delayed");
    row.querySelector(".meta").replaceChildren(problem ?? this.t("sending"), ...buttons);
  }

  // Offers a button again whose press did not reach the server. The one under the first notice has no id.
  unpress(id) {
    for (const chip of this.stored.querySelectorAll(".chip")) if (chip.dataset.id === id) delete chip.dataset.pressed;
  }

  // Only the latest buttons are offered, except for passages not yet read, and none that the bot would ignore.
  // A message on its way puts them out of date. One that has failed does not, since it may never arrive.
  show({ state, typing }) {
    this.status = { state, typing };
    this.typing.hidden = !typing;
    const newest = this.messages.findLast(({ author, buttons }) => author !== "bot" || buttons.length);
    const latest = this.unsent.querySelector(".row:not(.delayed)") ? null : (newest?.row ?? this.notice);
    for (const chip of this.stored.querySelectorAll(".chip")) {
      const kept = chip.dataset.kind === "related" && state === "waiting";
      chip.hidden = state === "human" || "pressed" in chip.dataset || !(kept || latest?.contains(chip));
    }
    const forms = [...this.stored.querySelectorAll(".email")];
    const [withStaff, last] = [["waiting", "human"].includes(state), forms.at(-1)];
    const left = last?.hasAttribute("data-pressed");
    for (const form of forms) form.hidden = !withStaff || left || form !== last;
    this.correction.hidden = !withStaff || !left;
  }

  row({ id, author, at, blocks, files = [], buttons = [] }) {
    const who = this.t({ customer: "you", bot: "bot", agent: "agent" }[author]);
    const bubble = blocks.length > 0 && h("div.bubble", {}, blocks.map((block, place) => this.block(block, id, place)));
    const name = author !== "customer" && h("span", { "aria-hidden": "true" }, who);
    const meta = h("div.meta", {}, name, at && this.time(at));
    const attached = files.map((file) => this.file(file));
    return h(
      `div.row.${author}`,
      {},
      author !== "customer" && h("div.avatar", {}, icon(author === "bot" ? "bot" : "person")),
      h("div.body", {}, h("span.unseen", {}, `${who}: `), attached, bubble, meta, this.offers(buttons)),
    );
  }

  // With several questions, the bot repeats each above its answer.
  block(block, message, place) {
    if (block.type === "quote") return quoteCard(this.t, block, (opener) => this.on.openSource(message, place, opener));
    const content = (part) => (block.type === "question" ? h("span.asked", {}, part) : linked(part));
    const paragraphs = block.text.split(/\n{2,}/).map((part) => h("p", { dir: "auto" }, content(part)));
    return h(block.apart ? "div.text.apart" : "div.text", {}, paragraphs);
  }

  file(file) {
    const load = async () => file.file ?? this.on.fetchFile(file.id);
    return fileCard(file, load, this.t("download", { name: file.name }), () => this.on.warn(this.t("file_failed")));
  }

  offers(buttons) {
    const [emails, ratings] = ["email", "rate"].map((kind) => buttons.filter((button) => button.kind === kind));
    const others = buttons.filter((button) => !["email", "rate"].includes(button.kind));
    const related = others.find((button) => button.kind === "related");
    const chips = others.flatMap((button) => [button === related && h("small", {}, this.t("related")), this.chip(button)]);
    return [
      others.length > 0 && h("div.chips", {}, chips),
      ratings.length > 0 && ratingButtons(ratings, this.on.rate),
      ...emails.map((button) => emailForm(this.t, button, (address) => this.leaveEmail(address))),
    ];
  }

  async leaveEmail(address) {
    await this.on.leaveEmail(address);
    for (const form of this.stored.querySelectorAll(".email")) form.dataset.pressed = "";
    this.show(this.status);
    this.element.focus();
  }

  chip(button) {
    const picture = { related: "page", more: "down", solved: "check", person: "person" }[button.kind];
    const onclick = () => {
      chip.dataset.pressed = "";
      this.on.press(button);
    };
    const marks = { "data-id": button.id, "data-kind": button.kind, "data-pressed": button.pressed };
    const chip = h("button.chip", { type: "button", onclick, ...marks }, picture && icon(picture), button.label);
    return chip;
  }

  time(seconds) {
    const date = new Date(seconds * 1000);
    const day = date.toDateString() === new Date().toDateString() ? {} : { month: "short", day: "numeric" };
    const locale = navigator.languages.find((tag) => tag.split("-")[0] === this.language) ?? this.language;
    const text = date.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
    return h("time", { datetime: date.toISOString() }, text);
  }

  // Scrolling up stops the following, and so does reading on in a tall reply, whose pictures may still be loading.
  // The position alone does not: the content may grow between a scroll and its event.
  scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    if (scrollHeight - scrollTop - clientHeight < 24) this.following = true;
    else if (scrollTop < this.top || (this.anchor && scrollTop > this.top)) this.following = false;
    if (scrollTop > this.top) this.anchor = null;
    this.top = scrollTop;
  }

  // A reply that is taller than the panel is shown from its start.
  follow() {
    if (!this.following) return;
    this.element.scrollTop = this.anchor ? this.anchor.offsetTop - 8 : this.element.scrollHeight;
    this.top = this.element.scrollTop;
  }
}
