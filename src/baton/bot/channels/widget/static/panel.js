// The launcher and the dialog, in a shadow root that the page's styles do not reach.

const PHONE = matchMedia("(max-width: 480px), (max-height: 480px)");
const DARK = matchMedia("(prefers-color-scheme: dark)");

// `on` has toggled() and drop(files).
class Panel {
  constructor(t, config, parts, input, on) {
    Object.assign(this, { t, input, on });
    this.badge = h("span.badge", { hidden: true, "aria-hidden": "true" });
    const toggle = () => (this.isOpen ? this.close() : this.open());
    const launcher = { type: "button", "aria-haspopup": "dialog", onclick: toggle };
    this.launcher = h("button.launcher", launcher, icon("chat"), icon("down"), this.badge);
    this.status = h("p.status", { role: "status" });
    this.warning = h("p.warning", { role: "alert" });
    const title = h("div.title", {}, h("h2", { id: "title" }, t("title")), this.status);
    const mark = h("div.mark", { "aria-hidden": "true" }, [...config.name][0]);
    const head = h("div.head", {}, mark, title, iconButton("close", t("close"), () => this.close()));
    const oncancel = (event) => (event.preventDefault(), this.close());
    const dialog = { "aria-labelledby": "title", tabindex: -1, oncancel };
    this.dialog = h("dialog", dialog, head, parts.slice(0, -1), this.warning, parts.at(-1));
    this.voice = h("div.unseen", { "aria-live": "polite" });
    this.root = h(`div.baton.${config.position}`, { lang: config.language }, this.dialog, this.launcher, this.voice);
    for (const [name, value] of Object.entries(config.colours)) this.root.style.setProperty(`--${name}`, value);
    this.mount();
    this.watch(config.theme);
    this.unread(0);
  }

  get isOpen() {
    return this.dialog.open;
  }

  mount() {
    const [host, sheet] = [h("baton-chat"), new CSSStyleSheet()];
    sheet.replaceSync(STYLE);
    host.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
    host.shadowRoot.append(this.root);
    // The top layer is above every z-index, and outside any transform on the page's body.
    this.root.popover = "manual";
    const attach = () => {
      if (host.isConnected || !document.body) return;
      document.body.append(host);
      this.root.showPopover?.();
    };
    attach();
    // Turbo and its kin replace the body on each navigation.
    new MutationObserver(attach).observe(document.documentElement, { childList: true });
  }

  watch(theme) {
    const paint = () => this.root.classList.toggle("dark", theme === "dark" || (theme !== "light" && DARK.matches));
    // A phone's keyboard shrinks the visual viewport, and not the one that `vh` measures.
    const fit = () => {
      const { height, width, offsetTop: top, offsetLeft: left } = visualViewport;
      for (const [name, px] of Object.entries({ height, width, top, left })) {
        this.root.style.setProperty(`--${name}`, `${px}px`);
      }
      this.root.classList.toggle("short", height < 420);
    };
    DARK.addEventListener("change", paint);
    PHONE.addEventListener("change", () => this.isOpen && (this.dialog.close(), this.open(false)));
    for (const name of ["resize", "scroll"]) visualViewport.addEventListener(name, fit);
    paint();
    fit();
    // The page's own shortcuts must not fire while the customer types.
    for (const name of ["keydown", "keyup", "keypress"]) {
      this.root.addEventListener(name, (event) => event.stopPropagation());
    }
    this.root.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && this.close());
    this.dialog.ondragover = (event) => {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    };
    this.dialog.ondrop = (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.on.drop(event.dataTransfer.files);
    };
  }

  // On a phone the dialog covers the page, so it is modal. Focusing the input there would bring up the keyboard.
  open(focus = true) {
    if (!this.isOpen) {
      if (PHONE.matches) this.dialog.showModal();
      else this.dialog.open = true;
      (PHONE.matches ? this.dialog : this.root).append(this.voice);
      this.root.classList.add("open");
      this.on.toggled();
    }
    if (PHONE.matches) this.dialog.focus();
    else if (focus) this.input.focus();
  }

  close() {
    if (!this.isOpen) return;
    this.dialog.close();
    this.root.append(this.voice);
    this.root.classList.remove("open");
    this.on.toggled();
    this.launcher.focus();
  }

  unread(count) {
    this.badge.hidden = !count;
    this.badge.textContent = count > 9 ? "9+" : count;
    this.launcher.setAttribute("aria-expanded", this.isOpen);
    this.launcher.setAttribute("aria-label", this.t(this.isOpen ? "close" : count ? "open_unread" : "open", { count }));
  }

  show(state) {
    const text = this.t(`status_${state}`);
    if (this.status.textContent !== text) this.status.textContent = text;
    this.status.dataset.state = state;
  }

  warn(text) {
    if (this.warning.textContent !== text) this.warning.textContent = text;
  }

  announce(text) {
    const line = this.voice.appendChild(h("p", {}, text));
    setTimeout(() => line.remove(), 10000);
  }
}
