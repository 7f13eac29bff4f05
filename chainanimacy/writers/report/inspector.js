// The chosen mention: its label and the reason, its chain's vote, and its character's profile.

const EXPLANATIONS = JSON.parse(byId("explanations").textContent);
const ITEMS_LISTED = 6;

function drawInspector(story, mention) {
  byId("help").hidden = Boolean(mention);
  byId("chosen").hidden = !mention;
  if (!mention) return;
  const { chain } = mention;
  const { animate, reason } = isCorrected(chain) ? { ...chain, reason: "user" } : mention.saved;
  const position = number(chain.mentions.indexOf(mention) + 1);
  byId("name").replaceChildren(chain.rank ? badge(chain) : "", shorten(chain.name, 60));
  byId("position").textContent = `Mention ${position} of ${number(chain.mentions.length)}`;
  byId("verdict").replaceChildren(
    html("q", {}, shorten(wordsOf(story, mention), 80)),
    " is ",
    html("strong", {}, labelWord(animate)),
  );
  byId("reason").textContent = EXPLANATIONS[reason]?.[animate ? 0 : 1] ?? reason;
  byId("vote").textContent = describeVote(savedChain(chain));
  byId("correct").textContent = isCorrected(chain)
    ? "Undo the correction"
    : `Correct to ${labelWord(!chain.animate)}`;
  drawOverlaps(story, mention);
  byId("profile-panel").hidden = !chain.character;
  if (chain.character) drawProfile(story, chain);
}

const wordsOf = (story, { pieces }) =>
  pieces.map(({ start, end }) => story.text.slice(start, end)).join(" … ");

function describeVote({ animate, score, mentions }) {
  const label = `The whole chain is ${labelWord(animate)}`;
  if (mentions.every((mention) => mention.reason === "user")) return `${label}.`;
  const votes = number(mentions.filter((mention) => mention.animate).length);
  const chance = Math.min(99, Math.max(1, Math.round(100 * score)));
  const tally = `${votes} of ${count(mentions.length, "vote")} for animate`;
  return `${label}, with ${tally}. The chance that it is animate is ${chance}%.`;
}

// A mention that others cover entirely cannot be reached by pointing at the text.
function drawOverlaps(story, mention) {
  const buttons = story.overlapping(mention).filter(isMarked).map((other) => {
    const click = () => choose(other);
    return html("button", { click }, shorten(wordsOf(story, other), 30));
  });
  byId("overlaps").replaceChildren("Also here:", ...buttons);
  byId("overlaps").hidden = !buttons.length;
}

function drawProfile(story, chain) {
  const { aliases, pronouns, does, undergoes, evidence } = chain.character;
  const partners = story.partners(chain);
  const tally = (rows) =>
    rows
      .filter(([, amount]) => amount)
      .sort((one, other) => other[1] - one[1])
      .slice(0, ITEMS_LISTED)
      .map(([name, amount]) => `${name}\u00a0(${number(amount)})`);
  const facts = {
    "Also called": aliases,
    Pronouns: tally(Object.entries(pronouns)),
    Does: does,
    Undergoes: undergoes,
    "Appears with": tally(partners.map((partner) => [partner.chain.name, partner.together])),
    "Speaks to": tally(partners.map((partner) => [partner.chain.name, partner.spokenTo])),
    Evidence: evidence ? [shorten(evidence, 300)] : [],
  };
  const rows = Object.entries(facts).filter(([, items]) => items.length);
  byId("profile").replaceChildren(
    ...rows.flatMap(([title, items]) => [html("dt", {}, title), html("dd", {}, items.join(", "))]),
  );
}
