// Draws turn records: how each part was routed, the envelopes handed over, and the cards that came back.

function h(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

const words = (name) => name.replaceAll("_", " ");
const pill = (name) => h(`span.pill.${name}`, words(name));
const step = (label, ...content) => h("li", h("span.label", label), h("div", content.flat()));
const source = ({ document, version }) => h("code", `${document}@${version}`);

function envelope(handoff) {
  const facts = Object.entries(handoff.facts).map(([name, value]) => `${name} ${value}`);
  const about = h("small", [`hop ${handoff.hop_count}`, ...facts].join(" · "));
  const summary = h("summary", `${words(handoff.from)} → ${words(handoff.to)} `, about);
  return step("Envelope", h("details", summary, h("pre", JSON.stringify(handoff, null, 1))));
}

function part(record, handoffs) {
  const own = handoffs.filter((handoff) => handoff.question === record.question);
  const confidence = record.routed_by === "classifier" && own[0] ? `, ${own[0].confidence.toFixed(2)}` : "";
  const steps = [
    step("Route", h("code", record.intent ?? "none"), " ", h("small", `by ${record.routed_by}${confidence}`)),
    ...own.map(envelope),
    ...record.set_aside.map((aside) => step("Set aside", h("s", source(aside)), " ", h("small", words(aside.why)))),
    ...record.cards.map((card) => step("Card", source(card), " ", h("small", card.section), h("q", card.quote))),
    step("Outcome", pill(record.status), " ", h("small", words(record.reason ?? record.need ?? ""))),
  ];
  return h("div.part", h("h3", record.question), h("ol", steps));
}

function turn(record) {
  const notes = [
    record.follows ? "follow-up" : `${record.reply_ms} ms`,
    `${record.llm_calls} LLM calls`,
    record.escalation && `ticket ${record.escalation.ticket}`,
  ];
  const head = h("p.head", pill(record.outcome), h("small", notes.filter(Boolean).join(" · ")));
  const element = h("article", head, record.parts.map((each) => part(each, record.handoffs)));
  element.dataset.turn = record.id;
  return element;
}

let latest;

// Turns already drawn are kept, so that an opened envelope stays open.
export async function showTrace(container, conversation) {
  const asked = (latest = {});
  const records = conversation ? await (await fetch(`/demo/trace/${conversation}`)).json() : [];
  if (asked !== latest) return;
  const drawn = (record) => container.querySelector(`[data-turn="${record.id}"]`);
  container.replaceChildren(...records.map((record) => drawn(record) ?? turn(record)));
}
