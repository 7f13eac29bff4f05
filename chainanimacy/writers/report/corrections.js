// A reader's corrections, saved as a result that `chainanimacy train` reads.

const isCorrected = (chain) => chain.animate !== chain.saved.animate;
const correctedChains = (story) => [...story.chains.values()].filter(isCorrected);

function savedChain(chain) {
  if (!isCorrected(chain)) return chain.saved;
  const { animate } = chain;
  const mentions = chain.saved.mentions.map((mention) => ({ ...mention, animate, reason: "user" }));
  return { ...chain.saved, animate, score: Number(animate), mentions };
}

function savedResult({ result, chains }) {
  const animate = (id) => chains.get(id).animate;
  return {
    ...result,
    chains: [...chains.values()].map(savedChain),
    characters: result.characters.filter((character) => animate(character.chain)),
    links: result.links.filter((link) => animate(link.source) && animate(link.target)),
  };
}

function download(stories) {
  const lines = stories.map((story) => JSON.stringify(savedResult(story)) + "\n");
  const href = URL.createObjectURL(new Blob(lines, { type: "application/octet-stream" }));
  const stem = stories[0].title.replace(/\.\w+$/, "");
  const name = stories.length > 1 ? "stories.corrected.jsonl" : `${stem}.corrected.json`;
  html("a", { href, download: name }).click();
}
