// Files in the transcript. Photos are drawn on a canvas, so the page's CSP needs no `img-src` for them.

const megabytes = (bytes) => Number((bytes / 2 ** 20).toFixed(1));
const sizeOf = (bytes) => (bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${megabytes(bytes)} MB`);

async function thumbnail(blob) {
  const photo = await createImageBitmap(blob);
  const scale = Math.min(1, 480 / Math.max(photo.width, photo.height));
  const canvas = h("canvas", { width: Math.ceil(photo.width * scale), height: Math.ceil(photo.height * scale) });
  canvas.getContext("2d").drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();
  return canvas;
}

// `load` gives the content. A photo is fetched when it scrolls into view; one that cannot be drawn stays a file.
function fileCard({ name, size, media_type }, load, label, failed) {
  async function save() {
    const url = URL.createObjectURL(await load());
    h("a", { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60000);
  }
  const card = h(
    "button.file",
    { type: "button", "aria-label": label, title: name, onclick: () => save().catch(failed) },
    icon("page"),
    h("span", {}, h("b", {}, name), h("small", {}, sizeOf(size))),
  );
  const watcher = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    const canvas = await load().then(thumbnail).catch(() => null);
    if (!canvas) return;
    card.replaceChildren(canvas);
    card.classList.add("photo");
  });
  if (media_type.startsWith("image/")) watcher.observe(card);
  return card;
}
