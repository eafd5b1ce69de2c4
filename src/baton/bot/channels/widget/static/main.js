// Puts the parts together, and gives the page `Baton`.

const script = document.currentScript;
const base = new URL("widget", script.src).href;
const PREFIX = `baton:${base}:`;
const [kept, inTab] = ["localStorage", "sessionStorage"].map((area) => storage(area, PREFIX));
const emit = (name, detail) => document.dispatchEvent(new CustomEvent(`baton:${name}`, { detail }));

// The shop's own endpoint, called with its cookies. It answers with a token, or with 204 or 401 for nobody.
const tokenFrom = (url) => async () => {
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(TOKEN_MS) });
  if (response.status >= 500 || response.status === 429) throw new Error(`${url} answered ${response.status}`);
  return response.ok ? (await response.text()).trim() : null;
};

class Chat {
  constructor(config, token) {
    const t = (key, values = {}) => config.texts[key].replace(/\$\{?(\w+)\}?/g, (all, name) => values[name] ?? all);
    const warn = (text) => this.panel.warn(text);
    Object.assign(this, { t, config, drafts: new Drafts(`${PREFIX}drafts`, kept, inTab), status: { state: "new" } });
    this.client = new Client(base, kept, {
      inUse: () => this.inUse,
      leftAddress: () => this.transcript.leftAddress,
      reset: (strange) => this.reset(strange),
      opened: (current) => this.restoreDrafts(current),
      shopAnswers: () => (this.client.refresh(), this.connect()),
      streaming: () => this.outbox.retry(),
      message: (message) => this.receive(message),
      status: (status) => this.update(status),
      link: (link) => this.connected(link),
    });
    this.transcript = new Transcript(t, config.language, {
      warn,
      press: (button) => this.press(button),
      rate: (button) => this.rate(button),
      leaveEmail: (email) => this.client.call("email", asJson({ email })),
      fetchFile: async (id) => (await this.client.call(`files/${id}`, { signal: null })).blob(),
      openSource: (message, place, opener) => this.openSource(message, place, opener),
    });
    this.reader = new Reader(t, this.transcript.element);
    this.outbox = new Outbox(t, this.client, this.transcript, {
      isOnline: () => this.isOnline,
      changed: () => (this.saveDrafts(), this.render()),
      announce: (text) => this.panel.announce(text),
      giveBack: (entry, problem) => (this.giveBack(entry, problem), problem || this.focus()),
    });
    const send = (text, files) => this.send({ text }, files);
    this.composer = new Composer(t, config, { warn, send, changed: () => this.saveDrafts() });
    const stage = h("div.stage", {}, this.transcript.element, this.reader.element);
    this.panel = new Panel(t, config, [stage, this.composer.element], this.composer.input, {
      toggled: () => this.toggled(),
      drop: (files) => this.composer.attach(files),
    });
    this.identify(token);
    this.watchPage();
    if (inTab.get("open") && !PHONE.matches) this.panel.open(false);
  }

  get inUse() {
    const written = this.outbox.entries.length + this.drafts.earlier.length;
    return this.panel.isOpen || written > 0 || Boolean(kept.get("session"));
  }

  get isOnline() {
    return !this.link || this.link === "online";
  }

  watchPage() {
    addEventListener("storage", ({ key }) => key === `${PREFIX}who` && this.checkOtherTabs());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.connect() : this.checkOtherTabs()));
    addEventListener("online", () => (this.reconnect(), this.outbox.retry()));
    addEventListener("pageshow", ({ persisted }) => persisted && this.comeBack());
  }

  // The Back button has brought this page out of the browser's cache. Later pages have had its drafts since.
  comeBack() {
    this.drafts.load();
    this.clearDrafts();
    this.client.refresh();
    this.connect();
  }

  identify(token) {
    this.client.identify(token);
    this.connect();
  }

  // Somebody may have signed out or in elsewhere in this browser. A function is asked again; a fixed token is dropped.
  checkOtherTabs() {
    const { client } = this;
    const outdated = client.customer && !client.tellsTabs && kept.get("who") !== client.customer;
    if (outdated && typeof client.token !== "function") {
      client.token = null;
      client.leave();
    }
    if (outdated || typeof client.token === "function") client.refresh();
    this.connect();
  }

  // A hidden tab gives up its stream, since a browser has only six connections to a host without HTTP/2.
  connect() {
    if ((this.inUse || this.client.token) && !document.hidden) this.client.listen();
    else this.client.stop();
    this.render();
  }

  // Cuts short the pause between two attempts.
  reconnect() {
    this.client.stop();
    this.connect();
  }

  toggled() {
    inTab.set("open", this.panel.isOpen || null);
    this.transcript.following = true;
    this.composer.changed();
    if (this.isOnline) this.connect();
    else this.reconnect();
    emit(this.panel.isOpen ? "open" : "close");
  }

  reset(strange) {
    if (strange) {
      this.clearDrafts();
      this.panel.warn("");
      this.panel.voice.replaceChildren();
    }
    this.reader.close();
    this.transcript.clear();
    Object.assign(this, { status: { state: "new" }, caughtUp: false });
    this.render();
    emit("update", { conversation: null, state: "new" });
  }

  connected(link) {
    if (link === this.link) return;
    if ([link, this.link].includes("expired")) this.panel.warn(link === "expired" ? this.t("expired") : "");
    this.link = link;
    this.render();
  }

  receive(message) {
    this.transcript.add(message);
    this.outbox.remove(message.key);
    if (!this.caughtUp || message.author === "customer" || message.kind === "notice") return;
    const said = [...message.blocks.map((block) => block.text), ...message.files.map((file) => file.name)];
    this.panel.announce(`${this.t(message.author)}: ${said.join(" ")}`);
  }

  // A status ends every batch of messages.
  update(status) {
    Object.assign(this, { status, caughtUp: true });
    this.saveDrafts(); // the messages may have shown whose they are
    this.render();
    emit("update", { conversation: status.conversation, state: status.state });
  }

  render() {
    const { messages } = this.transcript;
    const { conversation, customer, lastId } = this.client;
    this.transcript.show({ ...this.status, typing: this.isOnline && this.status.typing });
    this.panel.show(this.isOnline ? this.status.state.replace("new", "bot") : "offline");
    const read = kept.get("read") ?? {};
    const upTo = () => Math.max(read[conversation] ?? 0, read[customer] ?? 0);
    if (this.panel.isOpen && !document.hidden && lastId > upTo()) {
      const fromStaff = messages.some(({ id, author, kind }) => id > upTo() && (author === "agent" || kind === "decision"));
      // If this call is lost, the visitor only gets by mail what they have already read.
      if (fromStaff && this.transcript.leftAddress) this.client.call("seen", asJson({ message: lastId })).catch(() => {});
      kept.set("read", Object.assign(read, { [customer ?? conversation]: lastId }));
    }
    const since = messages.slice(messages.findLastIndex((message) => message.author === "customer") + 1);
    this.panel.unread(since.filter((message) => message.id > upTo()).length);
  }

  press({ id, label }) {
    if (this.link !== "expired") this.panel.warn("");
    this.send(id ? { text: label, button: id } : { text: label, person: true });
    this.focus();
  }

  // On a phone, focusing the input would bring up the keyboard.
  focus() {
    (PHONE.matches ? this.transcript.element : this.composer.input).focus();
  }

  // The visitor may have changed while the text was on its way.
  async openSource(message, place, opener) {
    try {
      const opened = await (await this.client.call(`messages/${message}/sources/${place}`)).json();
      this.panel.warn("");
      if (opener.isConnected) this.reader.show(opened, opener);
    } catch ({ status }) {
      this.panel.warn(this.t(status === 404 ? "source_gone" : "source_failed"));
    }
  }

  async rate({ id }) {
    const sending = this.client.send({ id: randomId(), button: id }, [], () => true);
    const sent = await sending.then(() => true).catch(() => false);
    this.panel.warn(sent ? "" : this.t("not_sent"));
    return sent;
  }

  send(content, files = []) {
    this.reader.close();
    this.outbox.add({ id: randomId(), language: this.config.language, ...content }, files);
    if (!this.isOnline) this.reconnect();
  }

  giveBack({ message, files }, problem) {
    if (message.button || message.person) this.transcript.unpress(message.button);
    else this.composer.prepend(message.text, files);
    if (problem) this.panel.warn(problem);
  }

  clearDrafts() {
    this.outbox.clear();
    this.composer.fill("", []);
  }

  // Once the present step is over, so that a file that moves from the composer to the outbox stays stored.
  saveDrafts() {
    this.saving ??= Promise.resolve().then(() => {
      this.saving = null;
      const { input, files } = this.composer;
      const typed = input.value.trim() || files.length ? [{ message: { text: input.value }, files }] : [];
      // Until there is a session, the visitor is taken for whoever was last signed in on this browser.
      const owner = this.client.conversation ? this.client.author : kept.get("who");
      this.drafts.save(owner, [...this.outbox.unsent, ...typed]);
    });
  }

  async restoreDrafts(current) {
    const drafts = await this.drafts.read(this.client);
    if (!current()) return;
    this.drafts.forgetEarlier(this.client);
    const missing = drafts.filter(({ message }) => !this.transcript.messages.some(({ key }) => key === message.id));
    // A message is not sent without one of its files.
    const isReady = ({ message, lost }) => message.id && !lost.length;
    this.outbox.restore(missing.filter(isReady));
    for (const draft of missing.filter((draft) => !isReady(draft)).reverse()) this.giveBack(draft);
    const lost = missing.flatMap((draft) => draft.lost);
    if (lost.length) this.panel.warn(this.t("file_lost", { name: lost.join(", ") }));
    this.saveDrafts();
  }
}

async function start() {
  if (document.readyState === "loading") await new Promise((go) => addEventListener("DOMContentLoaded", go));
  const { language, theme, position } = script.dataset;
  const languages = [language, document.documentElement.lang, ...navigator.languages].filter(Boolean).slice(0, 12);
  for (let failures = 1; ; failures++) {
    try {
      const config = await (await request(`${base}/config?languages=${encodeURIComponent(languages)}`)).json();
      Object.assign(config, theme && { theme }, ["left", "right"].includes(position) && { position });
      return config;
    } catch (error) {
      console.error(`Baton: ${error.message}`);
      if (error.status < 500) return new Promise(() => {});
      await sleep(pauseAfter(failures, 2000, 60000));
    }
  }
}

let chat;
let token = script.dataset.tokenUrl ? tokenFrom(script.dataset.tokenUrl) : script.dataset.token;
const ready = start().then((config) => (chat = new Chat(config, token)));

function identify(given) {
  token = given;
  chat?.identify(token);
}

window.Baton = Object.freeze({
  open: () => ready.then(() => chat.panel.open()),
  close: () => ready.then(() => chat.panel.close()),
  send: (text) => ready.then(() => (chat.panel.open(false), chat.send({ text: String(text) }))),
  signIn: identify,
  signOut: () => identify(null),
});
