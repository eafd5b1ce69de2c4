// Messages that the server has not yet given back. Each stays here until it does, or until it returns to the composer.

const RETRY_SECONDS = [5, 10, 20, 40, 80]; // after these, only a new connection or the customer tries again

// An entry's state is "queued", "sent", or "failed" if it is set aside so that later messages can pass it.
// `on` has isOnline(), changed(), announce(text) and giveBack(entry, problem).
class Outbox {
  constructor(t, client, transcript, on) {
    Object.assign(this, { t, client, transcript, on, entries: [], rounds: 0 });
  }

  get unsent() {
    return this.entries.filter(({ state }) => state !== "sent");
  }

  add(message, files) {
    const entry = { message, files, state: "queued", row: this.transcript.addUnsent(message.text, files) };
    this.transcript.mark(entry.row);
    this.entries.push(entry);
    this.rounds = 0;
    this.on.changed();
    this.flush();
  }

  // What an earlier page left was written before anything on this one.
  restore(earlier) {
    const later = [...this.entries];
    for (const { message, files } of earlier) this.add(message, files);
    this.entries = [...this.entries.slice(later.length), ...later];
    this.transcript.unsent.append(...later.map(({ row }) => row));
  }

  remove(id) {
    const entry = this.entries.find(({ message }) => message.id === id);
    if (!entry) return;
    entry.row.remove();
    this.entries = this.entries.filter((other) => other !== entry);
    this.on.changed();
  }

  clear() {
    for (const { message } of this.entries) this.remove(message.id);
  }

  retry() {
    for (const entry of this.unsent) entry.state = "queued";
    this.flush();
  }

  // One at a time, so that they arrive in order. With no connection they all wait, and so keep that order.
  async flush() {
    if (this.flushing) return;
    this.flushing = true;
    clearTimeout(this.timer);
    const queued = () => this.entries.filter(({ state }) => state === "queued");
    try {
      while (queued().length) {
        // Opening the session may bring older messages, or take these away.
        await this.client.session();
        if (queued().length) await this.deliver(queued()[0]);
      }
    } catch (error) {
      for (const entry of queued()) this.showFailure(entry, error);
    }
    this.flushing = false;
    const pause = this.unsent.length && RETRY_SECONDS[this.rounds++];
    if (pause) this.timer = setTimeout(() => this.retry(), pause * 1000);
  }

  async deliver(entry) {
    const { message, files } = entry;
    const wanted = () => this.entries.includes(entry);
    this.transcript.mark(entry.row);
    try {
      await this.client.send(message, files, wanted);
      entry.state = "sent";
      // A second press of one button, from another tab, is stored once and so never comes back.
      if (message.button) setTimeout(() => this.remove(message.id), 2000);
      this.on.changed();
    } catch (error) {
      if (!wanted()) return;
      if (isFinal(error)) return this.giveBack(entry, this.t(error.status === 415 ? "file_type" : "not_sent"));
      if (!this.on.isOnline()) throw error;
      entry.state = "failed";
      this.showFailure(entry, error);
    }
  }

  giveBack(entry, problem) {
    this.on.giveBack(entry, problem);
    this.remove(entry.message.id);
  }

  showFailure(entry, { status }) {
    const cause = { 401: "expired", 429: "too_fast" }[status];
    const problem = [this.t("not_sent"), cause && this.t(cause)].filter(Boolean).join(" ");
    const retry = () => {
      entry.state = "queued";
      this.transcript.mark(entry.row);
      this.transcript.element.focus();
      this.flush();
    };
    this.transcript.mark(entry.row, problem, { retry, cancel: () => this.giveBack(entry, "") });
    if (problem !== entry.announced) this.on.announce((entry.announced = problem));
    this.on.changed();
  }
}
