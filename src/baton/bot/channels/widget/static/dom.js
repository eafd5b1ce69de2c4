// Small helpers. Nothing parses HTML or sets a style attribute, so text stays text and a strict CSP is met.

function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

const ICONS = {
  chat: "M12 3.5c-5 0-9 3.5-9 8 0 2.1.9 4 2.4 5.4L4.5 21l4.3-2c1 .3 2.1.5 3.2.5 5 0 9-3.5 9-8s-4-8-9-8zM8.5 10h7M8.5 13.5h4",
  down: "M6 9l6 6 6-6",
  back: "M15 6l-6 6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  clip: "M20 11.5l-8 8a5 5 0 01-7-7l8.5-8.5a3.3 3.3 0 014.7 4.7L9.7 17.2a1.7 1.7 0 01-2.4-2.4L15 7",
  page: "M14 3H7a2 2 0 00-2 2v14a2 2 0 002 2h10a2 2 0 002-2V8zM14 3v5h5M9 13h6M9 17h4",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8zM5 20c1-3.3 3.7-5 7-5s6 1.7 7 5",
  bot: "M7 8h10a3 3 0 013 3v5a3 3 0 01-3 3H7a3 3 0 01-3-3v-5a3 3 0 013-3zM12 8V4.5M9 12.5v1.5M15 12.5v1.5",
  check: "M5 12.5l4.5 4.5L19 7.5",
};

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

const iconButton = (name, label, onclick) =>
  h("button.icon", { type: "button", "aria-label": label, title: label, onclick }, icon(name));

const linkTo = (url, ...children) => h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, ...children);

// Text with its web addresses as links.
const linked = (text) =>
  text
    .split(/(https?:\/\/[^\s<>"“”，。；（）]*[^\s<>"“”，。；（）.,;:!?)'])/)
    .map((piece, n) => (n % 2 ? linkTo(piece, piece) : piece));

const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pauseAfter = (failures, first, longest) => Math.min(first * 2 ** (failures - 1), longest);

// Where the browser refuses storage, values last until the page is left.
function storage(area, prefix) {
  const unsaved = {};
  return {
    get(key) {
      if (key in unsaved) return unsaved[key];
      try {
        return JSON.parse(window[area].getItem(prefix + key));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value == null) window[area].removeItem(prefix + key);
        else window[area].setItem(prefix + key, JSON.stringify(value));
      } catch {
        unsaved[key] = value;
      }
    },
  };
}
