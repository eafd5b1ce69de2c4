// What the customer has written or attached, and the server does not have, follows them to the tab's next page.
// The words are in sessionStorage, which ends with the tab. Files do not fit there, so they are in IndexedDB.

const FILE_LIFETIME_MS = 86400000; // for those that a closed tab has left behind

// Gives the result of one request to the stored files, or nothing where the browser refuses storage.
function withFiles(name, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((database) => {
      const transaction = database.transaction("files", "readwrite");
      const asked = ask(transaction.objectStore("files"));
      database.close();
      return new Promise((resolve) => (transaction.oncomplete = transaction.onabort = () => resolve(asked.result)));
    })
    .catch(() => null);
}

// A draft is a message and its files. The one in the composer has no id yet. Its `owner` is the client's `author`.
class Drafts {
  constructor(name, kept, inTab) {
    Object.assign(this, { name, kept, inTab, keys: new WeakMap() });
    this.load();
    // A key starts with its time. Opening the database would create it, so that waits until there has been a file.
    const old = String(Date.now() - FILE_LIFETIME_MS);
    if (kept.get("files")) withFiles(name, (store) => store.delete(IDBKeyRange.upperBound(old)));
  }

  // Those of earlier pages wait until it is known who the visitor is.
  load() {
    this.saved = this.earlier = this.inTab.get("drafts") ?? [];
  }

  save(owner, drafts) {
    const keysIn = (all) => all.flatMap(({ files }) => files.map(({ key }) => key));
    const before = keysIn(this.saved);
    const stored = (file) => {
      if (!before.includes(this.keys.get(file))) this.store(file);
      return { key: this.keys.get(file), name: file.name };
    };
    this.saved = [...this.earlier, ...drafts.map(({ message, files }) => ({ owner, message, files: files.map(stored) }))];
    this.inTab.set("drafts", this.saved.length ? this.saved : null);
    const needed = keysIn(this.saved);
    for (const key of before) if (!needed.includes(key)) withFiles(this.name, (store) => store.delete(key));
  }

  store(file) {
    const key = `${Date.now()}-${randomId()}`;
    this.keys.set(file, key);
    this.kept.set("files", true);
    withFiles(this.name, (store) => store.put(file, key));
  }

  // Gives the earlier drafts that this visitor may have, with the names of any files that are `lost`.
  async read(client) {
    const own = this.earlier.filter(({ owner }) => client.owns(owner));
    return Promise.all(own.map((draft) => this.withContent(draft)));
  }

  async withContent(draft) {
    const [files, lost] = [[], []];
    for (const { key, name } of draft.files) {
      const file = await withFiles(this.name, (store) => store.get(key));
      if (file) this.keys.set(file, key);
      (file ? files : lost).push(file ?? name);
    }
    return { message: draft.message, files, lost };
  }

  // Other people's are dropped too, unless the shop has yet to say who the visitor is.
  forgetEarlier(client) {
    this.earlier = this.earlier.filter(({ owner }) => client.unsure && !client.owns(owner));
  }
}
