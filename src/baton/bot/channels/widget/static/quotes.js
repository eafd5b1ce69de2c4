// Quotes with their steps, code, links and pictures, and the document that a source opens.

const OPENS_SAFELY = /^(https?:|mailto:|tel:)/i;

const words = (spans) => spans.flatMap(({ text, url }) => (OPENS_SAFELY.test(url) ? linkTo(url, text) : linked(text)));

// A step keeps its own number, since a list may go on after a command or in the next message.
function nestedList(items) {
  const top = h("div.list");
  const open = [];
  for (const { marker, level, spans } of items) {
    const number = parseInt(marker, 10);
    const tag = Number.isNaN(number) ? "ul" : "ol";
    while (open.at(-1)?.level > level || (open.at(-1)?.level === level && open.at(-1).list.localName !== tag)) open.pop();
    if (open.at(-1)?.level !== level) {
      const list = h(level && !open.length ? `${tag}.nested` : tag, { dir: "auto" });
      (open.at(-1)?.list.lastChild ?? top).append(list);
      open.push({ level, list });
    }
    open.at(-1).list.append(h("li", { value: tag === "ol" && number }, words(spans)));
  }
  return top;
}

// One that is missing, or that the page's CSP refuses, takes no room.
function picture({ url, description }) {
  const image = h("img", { alt: description, loading: "lazy", referrerpolicy: "no-referrer", src: url });
  const frame = linkTo(url, image);
  frame.classList.add("picture");
  frame.setAttribute("aria-label", description || url);
  image.onload = () => frame.classList.add("loaded");
  image.onerror = () => frame.remove();
  return frame;
}

function quotedPiece(piece) {
  if (piece.type === "list") return nestedList(piece.items);
  if (piece.type === "code") return h("pre", { dir: "ltr" }, h("code", {}, piece.text));
  if (piece.type === "picture") return picture(piece);
  return h({ heading: "h3", note: "p.note", paragraph: "p" }[piece.type], { dir: "auto" }, words(piece.spans));
}

// `open` shows the document's text, for a source that has no address.
function quoteCard(t, { content, marks, source }, open) {
  const pieces = content.map(quotedPiece);
  if (content.length === 1 && content[0].type === "paragraph") {
    pieces[0].prepend(marks[0]);
    pieces[0].append(marks[1]);
  }
  const { title, version, section, page, url, opens } = source;
  const place = [section !== title && section, page && t("page", { page })].filter(Boolean).join(", ");
  let name = h("cite", {}, title);
  if (OPENS_SAFELY.test(url)) name = linkTo(url, name);
  else if (opens) name = h("button", { type: "button", onclick: (event) => open(event.currentTarget) }, name);
  const named = [h("span.unseen", {}, `${t("source")}: `), name, version && " ", version && h("span.version", {}, version)];
  const caption = h("figcaption", {}, icon("page"), h("span", {}, named, place && " ", place && h("small", {}, place)));
  return h("figure", {}, pieces.length > 0 && h("blockquote.quoted", {}, pieces), caption);
}

// A document's text, shown in the transcript's place until the customer goes back or writes.
class Reader {
  constructor(t, transcript) {
    Object.assign(this, { t, transcript });
    const onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    };
    this.element = h("section.reader", { hidden: true, "aria-labelledby": "document", onkeydown });
  }

  show({ title, content, quoted, partial }, opener) {
    const pieces = content.map(quotedPiece);
    const note = partial && h("p.note", {}, this.t("source_partial"));
    const page = h("div.page.quoted", { tabindex: 0, role: "document" }, note, pieces);
    const back = iconButton("back", this.t("back"), () => this.close());
    this.element.replaceChildren(h("header", {}, back, h("h3", { id: "document" }, title)), page);
    Object.assign(this, { opener });
    this.element.hidden = false;
    this.transcript.inert = true;
    page.scrollTop = quoted ? (pieces[quoted]?.offsetTop ?? 0) - 12 : 0;
    page.focus();
  }

  close() {
    if (this.element.hidden) return;
    const hadFocus = this.element.matches(":focus-within");
    this.element.hidden = true;
    this.element.replaceChildren();
    this.transcript.inert = false;
    if (hadFocus) this.opener.focus();
  }
}
