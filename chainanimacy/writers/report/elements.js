// Builds elements. A story's words only ever become text nodes or attribute values.

const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(byId("network").namespaceURI, tag), attributes, children);

const number = new Intl.NumberFormat("en").format;
const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
const labelWord = (animate) => (animate ? "animate" : "inanimate");

function shorten(text, longest) {
  const letters = [...text.trim().replace(/\s+/g, " ")];
  return letters.length > longest ? letters.slice(0, longest - 1).join("") + "…" : letters.join("");
}

// The leading characters get hues that lie far apart. The rest are paler.
const HUES = [255, 35, 150, 320, 85, 200, 0, 290, 120, 60];
const GOLDEN_ANGLE = 137.5;

function colour({ rank }) {
  if (!rank) return "--chroma: 0";
  return rank <= HUES.length
    ? `--hue: ${HUES[rank - 1]}; --chroma: 0.14`
    : `--hue: ${(rank * GOLDEN_ANGLE) % 360}; --chroma: 0.06`;
}

const badge = (chain) => html("span", { class: "badge", style: colour(chain) }, chain.rank);

// What makes an element choose a chain, and show whether that chain is chosen.
const chooser = (chain) => ({
  "data-chain": chain.id,
  "aria-pressed": false,
  style: colour(chain),
  click: () => chooseChain(chain),
});
