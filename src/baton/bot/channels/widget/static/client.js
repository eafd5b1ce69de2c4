// Talks to Baton: the session, the stream of replies, and sending.

const SILENCE_MS = 60000; // more than two heartbeats
const TOKEN_MS = 10000; // how long a visitor waits for the shop to say who they are

class Refusal extends Error {
  constructor(status, detail) {
    super(typeof detail === "string" ? detail : `HTTP ${status}`);
    this.status = status;
  }
}

// Whether sending the same again would get the same refusal.
const isFinal = ({ status }) => status < 500 && ![401, 408, 429].includes(status);

async function request(url, options) {
  const response = await fetch(url, { credentials: "omit", signal: AbortSignal.timeout(30000), ...options });
  if (!response.ok) throw new Refusal(response.status, (await response.json().catch(() => ({}))).detail);
  return response;
}

const asJson = (data) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(data),
});

// `on` has inUse(), leftAddress(), reset(strange), opened(current), shopAnswers(), streaming(), message(data),
// status(data) and link("online" | "offline" | "expired").
class Client {
  constructor(base, kept, on) {
    Object.assign(this, { base, kept, on, conversation: null, customer: null, lastId: 0 });
  }

  // `token` is the shop's token, a function that gives one, or nothing. Only an anonymous session is ever stored.
  identify(token) {
    this.refresh();
    Object.assign(this, { token, tellsTabs: true, vouched: false });
    if (token) return;
    this.kept.set("who", null);
    this.leave();
  }

  // The next call opens a new session.
  refresh() {
    this.stop();
    this.opening = null;
  }

  leave() {
    if (this.customer) this.enter(null, null);
  }

  isAt(conversation, customer) {
    return conversation === this.conversation && customer === this.customer;
  }

  // Whose it is that is typed now. Null for a guest who has not said who they are: theirs stays after signing in.
  get author() {
    return this.customer ?? (this.on.leftAddress() ? this.conversation : null);
  }

  owns(author) {
    return !author || [this.customer, this.conversation].includes(author);
  }

  enter(conversation, customer) {
    // Signing in may keep the conversation, and still brings the customer's earlier ones.
    const [left, moved] = [this.conversation, !this.isAt(conversation, customer)];
    const { author } = this;
    Object.assign(this, { conversation, customer });
    if (!moved || !left) return;
    this.lastId = 0;
    this.on.reset(!this.owns(author));
  }

  session() {
    if (this.opening) return this.opening;
    const opening = (this.opening = this.open(() => this.opening === opening));
    opening.catch(() => {
      if (this.opening !== opening) return;
      this.opening = null;
      // A new token that could not be checked may be somebody else's.
      if (!this.vouched) this.leave();
    });
    return opening;
  }

  async open(current) {
    let unsure = false;
    const token = await this.askShop().catch((error) => {
      console.error(`Baton: ${error?.message}`);
      // A signed-in customer waits, or their messages would go to a guest's conversation.
      if (this.vouched || !this.on.inUse()) throw new Error("the shop gave no token");
      unsure = true;
    });
    if (!token && current() && !this.on.inUse()) {
      // A guest who has never opened the chat gets no session and no stream.
      this.kept.set("who", null);
      this.refresh();
      this.leave();
    }
    if (!current()) throw new Error("the visitor has changed");
    const ask = async (token) =>
      (await request(`${this.base}/session`, asJson({ token, session: this.kept.get("session") }))).json();
    const opened = await ask(token || null).catch((error) => {
      if (![401, 422].includes(error.status)) throw error;
      console.error(`Baton: ${error.message}`);
      // A token that never worked must not keep a visitor from asking.
      if (!this.vouched) return ask(null);
      throw error;
    });
    if (!current()) throw new Error("the visitor has changed");
    this.vouched = Boolean(opened.customer);
    this.kept.set("session", opened.customer ? null : opened.session);
    // Only when the page itself names the visitor, or two tabs would keep answering each other.
    if (this.tellsTabs && !unsure) this.kept.set("who", opened.customer);
    Object.assign(this, { unsure, tellsTabs: this.tellsTabs && unsure });
    this.enter(opened.conversation, opened.customer);
    if (unsure) this.waitForShop(current);
    await this.on.opened(current);
    return opened.session;
  }

  async askShop() {
    if (typeof this.token !== "function") return this.token;
    const late = sleep(TOKEN_MS).then(() => Promise.reject(new Error("the shop's token did not come in time")));
    return Promise.race([late, (async () => this.token())()]);
  }

  // The visitor chats as a guest meanwhile.
  async waitForShop(current) {
    for (let failures = 1; current(); failures++) {
      await sleep(pauseAfter(failures, 1000, 30000));
      const answered = current() && !document.hidden && (await this.askShop().then(() => true, () => false));
      if (answered && current()) this.on.shopAnswers();
    }
  }

  // Opens a new session once if the old one is refused. `wanted` is asked just before anything is sent.
  async call(path, options = {}, wanted = () => true, again = true) {
    const opening = this.session();
    const headers = { ...options.headers, Authorization: `Bearer ${await opening}` };
    if (!wanted()) throw new Error("no longer wanted");
    if (path === "events") headers["Last-Event-ID"] = this.lastId;
    try {
      return await request(`${this.base}/${path}`, { ...options, headers });
    } catch (error) {
      if (!again || ![401, 409].includes(error.status)) throw error;
      if (this.opening === opening) this.opening = null;
      return this.call(path, options, wanted, false);
    }
  }

  // Safe to repeat: the server stores each id once.
  async send(message, files, wanted) {
    const form = new FormData();
    form.append("message", JSON.stringify(message));
    for (const file of files) form.append("files", file);
    for (let attempt = 1; ; attempt++) {
      try {
        if (!files.length) return await this.call("messages", asJson(message), wanted);
        return await this.call("uploads", { method: "POST", body: form, signal: AbortSignal.timeout(600000) }, wanted);
      } catch (error) {
        if (error.status < 500 || attempt === 3 || !wanted()) throw error;
        await sleep(500 * attempt);
      }
    }
  }

  stop() {
    this.listening?.abort();
    this.listening = null;
  }

  async listen() {
    if (this.listening) return;
    const { signal } = (this.listening = new AbortController());
    for (let failures = 0; !signal.aborted; ) {
      try {
        await this.read(signal, () => (failures = 0));
      } catch (error) {
        if (signal.aborted) return;
        if (failures++ || error.status) this.on.link(error.status === 401 ? "expired" : "offline");
      }
      // Spread out, so that a restarted server is not met by every widget at once.
      await sleep(pauseAfter(failures + 1, 250, 15000) * (1 + Math.random()));
    }
  }

  // EventSource cannot send a header, and a session in the URL would end up in logs.
  async read(stopped, connected) {
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    let watchdog = setTimeout(abort, SILENCE_MS);
    stopped.addEventListener("abort", abort, { signal: attempt.signal });
    try {
      const response = await this.call("events", { signal: attempt.signal });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      const { conversation, customer } = this;
      this.on.streaming();
      for (let rest = ""; ; ) {
        const { value, done } = await reader.read();
        if (done || stopped.aborted || !this.isAt(conversation, customer)) return;
        clearTimeout(watchdog);
        watchdog = setTimeout(abort, SILENCE_MS);
        connected();
        this.on.link("online");
        const events = (rest + value).split("\n\n");
        rest = events.pop();
        for (const event of events) this.take(event);
      }
    } finally {
      clearTimeout(watchdog);
      abort();
    }
  }

  take(event) {
    const [name, json] = [/^event: (.*)/m, /^data: (.*)/m].map((field) => field.exec(event)?.[1]);
    if (name === "status") this.on.status(JSON.parse(json));
    if (name !== "message") return;
    const message = JSON.parse(json);
    this.lastId = message.id;
    this.on.message(message);
  }
}
