// The leading characters on a ring, which keeps every name legible however dense the links are.

const RING = { width: 125, height: 100 };
const ARROW = { length: 9, width: 4.5 };

function drawNetwork(story, leaders) {
  const most = Math.max(1, ...leaders.map((chain) => chain.mentions.length));
  const places = new Map();
  leaders.forEach((chain, index) => {
    const angle = (2 * Math.PI * index) / leaders.length;
    const [x, y] = [RING.width * Math.sin(angle), -RING.height * Math.cos(angle)];
    places.set(chain.id, { chain, x, y, radius: 9 + 7 * Math.sqrt(chain.mentions.length / most) });
  });
  const links = story.result.links.filter((link) => places.has(link.source) && places.has(link.target));
  const strongest = Math.max(1, ...links.map((link) => link.together));
  byId("network").replaceChildren(
    ...links.map((link) => drawLink(link, places, link.together / strongest)),
    ...[...places.values()].map(drawPlace),
  );
}

function drawLink(link, places, strength) {
  const [source, target] = [places.get(link.source), places.get(link.target)];
  const speeches = [[source, target, link.source_speaks], [target, source, link.target_speaks]]
    .filter(([, , amount]) => amount);
  const description = [
    `${source.chain.name} and ${target.chain.name} share ${count(link.together, "passage")}`,
    ...speeches.map(([from, to, amount]) =>
      `${from.chain.name} to ${to.chain.name}: ${count(amount, "quotation")}`),
  ];
  return svg(
    "g",
    { class: "link", "data-ends": `${link.source} ${link.target}`, style: `--strength: ${strength}` },
    svg("title", {}, description.join("\n")),
    svg("line", { x1: source.x, y1: source.y, x2: target.x, y2: target.y }),
    ...speeches.map(([from, to]) => drawArrow(from, to)),
  );
}

function drawArrow(from, to) {
  const degrees = (180 / Math.PI) * Math.atan2(from.y - to.y, from.x - to.x);
  return svg("path", {
    d: `M${to.radius + 8} 0l${ARROW.length} ${ARROW.width}v${-2 * ARROW.width}z`,
    transform: `translate(${to.x} ${to.y}) rotate(${degrees})`,
  });
}

function drawPlace({ chain, x, y, radius }) {
  const side = Math.abs(x) < 1 ? 0 : Math.sign(x);
  const name = {
    x: side * (radius + 5),
    y: side ? 0 : Math.sign(y) * (radius + 10),
    "text-anchor": ["end", "middle", "start"][side + 1],
  };
  const keydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    chooseChain(chain);
  };
  const control = { role: "button", tabindex: 0, "aria-label": chain.name, keydown };
  return svg(
    "g",
    { ...chooser(chain), ...control, class: "place", transform: `translate(${x} ${y})` },
    svg("title", {}, chain.name),
    svg("circle", { r: radius }),
    svg("text", { class: "rank" }, chain.rank),
    svg("text", { ...name, class: "name" }, shorten(chain.name, 13)),
  );
}

function highlightLinks(chain) {
  for (const link of byId("network").querySelectorAll(".link")) {
    const own = link.dataset.ends.split(" ").includes(String(chain?.id));
    link.classList.toggle("faded", Boolean(chain?.rank) && !own);
  }
}
