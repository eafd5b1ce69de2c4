// Where the customer writes, and attaches files.

// `on` has send(text, files), changed() and warn(text).
class Composer {
  constructor(t, { limits, types }, on) {
    Object.assign(this, { t, limits, types, on, files: [] });
    this.input = h("textarea", {
      rows: 1,
      dir: "auto",
      "aria-label": t("message"),
      placeholder: t("placeholder"),
      enterkeyhint: "send",
      oninput: () => this.changed(),
      onkeydown: (event) => this.key(event),
      onpaste: (event) => this.paste(event),
    });
    const picker = h("input", { type: "file", multiple: true, hidden: true, accept: types.join() });
    picker.onchange = () => {
      this.attach(picker.files);
      picker.value = "";
    };
    this.tray = h("ul.tray");
    this.button = iconButton("send", t("send"), () => this.submit());
    this.button.classList.add("send");
    const clip = iconButton("clip", t("attach"), () => picker.click());
    this.element = h("div.composer", {}, this.tray, h("div.field", {}, this.input, picker, clip, this.button));
    this.changed();
  }

  key(event) {
    // Safari ends a composition before the Enter that confirms it, and then only the key code tells.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    this.submit();
  }

  // Office programs put a picture of copied text beside the text.
  paste({ clipboardData }) {
    if (!clipboardData.getData("text/plain")) this.attach(clipboardData.files);
  }

  submit() {
    const [text, files] = [this.input.value.trim(), this.files];
    if (!text && !files.length) return;
    if ([...text].length > this.limits.text) return this.on.warn(this.t("too_long", { limit: this.limits.text }));
    this.on.warn("");
    this.fill("", []);
    this.on.send(text, files);
    this.input.focus();
  }

  attach(files) {
    if (!files.length) return;
    this.on.warn("");
    for (const file of files) {
      const problem = this.problem(file);
      if (problem) this.on.warn(problem);
      else this.files.push(file);
    }
    this.fill(this.input.value, this.files);
  }

  // The server goes by the content. This only saves an upload that it would refuse.
  problem(file) {
    const { files: count, file: each, upload } = this.limits;
    if (file.type && file.type !== "image/heif" && !this.types.includes(file.type)) return this.t("file_type");
    if (file.size > each) return this.t("file_size", { name: file.name, limit: megabytes(each) });
    const together = this.files.reduce((sum, other) => sum + other.size, file.size);
    const full = this.files.length >= count || together > upload;
    if (full) return this.t("file_count", { count, limit: megabytes(upload) });
  }

  // Puts words and files before whatever is there.
  prepend(text, files) {
    this.fill([text, this.input.value].filter(Boolean).join("\n"), [...files, ...this.files]);
  }

  fill(text, files) {
    this.input.value = text;
    this.files = files;
    const remove = (file) => () => {
      this.fill(this.input.value, this.files.filter((other) => other !== file));
      this.input.focus();
    };
    const item = (file) =>
      h("li", {}, h("span", {}, file.name), iconButton("close", this.t("remove", { name: file.name }), remove(file)));
    this.tray.replaceChildren(...files.map(item));
    this.changed();
  }

  changed() {
    this.button.setAttribute("aria-disabled", !this.input.value.trim() && !this.files.length);
    this.input.style.height = "auto";
    if (this.input.scrollHeight) this.input.style.height = `${this.input.scrollHeight}px`;
    this.on.changed();
  }
}
