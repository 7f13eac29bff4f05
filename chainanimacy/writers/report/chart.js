// Who appears where: a row for each leading character, from the first word to the last.

const BINS = 100;
const ROW_HEIGHT = 20;

function binnedMentions(chain, length) {
  const bins = new Array(BINS).fill(0);
  for (const { start } of chain.mentions) bins[Math.floor((BINS * start) / (length + 1))]++;
  return bins;
}

function drawChart(story, leaders) {
  const { length } = story.text;
  const rows = leaders.map((chain) => binnedMentions(chain, length));
  const most = Math.max(...rows.flat());
  const cells = leaders.flatMap((chain, row) => {
    const bars = rows[row].map((amount, bin) => {
      const height = (ROW_HEIGHT - 4) * Math.sqrt(amount / most);
      return amount ? `M${bin} ${ROW_HEIGHT}v${-height}h0.8v${height}z` : "";
    });
    const [first, last] = [0, -1].map((at) =>
      Math.round((100 * (chain.mentions.at(at)?.start ?? 0)) / length),
    );
    const strip = svg(
      "svg",
      {
        viewBox: `0 0 ${BINS} ${ROW_HEIGHT}`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": `${chain.name} appears from ${first}% to ${last}% of the way through`,
        style: colour(chain),
        click: ({ clientX }) => {
          const { left, width } = strip.getBoundingClientRect();
          chooseChain(chain, (length * (clientX - left)) / width);
        },
      },
      svg("path", { class: "bars", d: bars.join("") }),
    );
    const name = html("span", { class: "name" }, chain.name);
    return [html("button", chooser(chain), badge(chain), name), strip];
  });
  const chapters = story.chapters.map(({ start }) => `M${start / length} 0v1`);
  const ruler = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", { d: chapters.join("") }),
  );
  const ends = ["Start", "End"].map((word) => html("span", {}, word));
  const axis = html("div", { class: "axis quiet" }, ruler, ...ends);
  byId("chart").replaceChildren(...cells, axis);
  byId("chart-caption").textContent =
    `Bars are mentions${chapters.length ? ", and ticks are chapters" : ""}. Choose a bar to read there.`;
}
