// What is open and chosen, and the pointer and keys that change it.

const scripts = [...document.querySelectorAll("script.result")];
const stories = [];
const storyAt = (index) => (stories[index] ??= new Story(scripts[index]));
let story, textView, current, drawnLeaders;
let unsaved = false;

function openStory(index) {
  story = storyAt(index);
  textView = story.view ??= new TextView(story);
  byId("title").textContent = story.title;
  byId("text").replaceChildren(story.blocks.length ? textView.node : "This story has no text.");
  byId("chapters").replaceChildren(
    new Option("Go to a chapter", ""),
    ...story.chapters.map(({ title, start }, at) => new Option(shorten(title, 60) || at + 1, start)),
  );
  byId("chapters").hidden = !story.chapters.length;
  byId("figures").hidden = !story.cast.length;
  byId("search").value = "";
  drawCast(story);
  drawDoubts(story);
  drawSummary();
  choose(undefined);
}

function drawSummary() {
  const animate = [...story.chains.values()].filter((chain) => chain.animate);
  byId("summary").textContent = [
    count(story.cast.filter((chain) => chain.animate).length, "character"),
    `${number(animate.length)} of ${count(story.chains.size, "chain")} animate`,
    count(story.mentions.length, "mention"),
  ].join(" · ");
  const corrections = stories.flatMap(correctedChains).length;
  byId("save").hidden = !corrections && !unsaved;
  byId("save").textContent = `${unsaved ? "Save" : "Saved"} ${count(corrections, "correction")}`;
}

function choose(mention) {
  current = mention;
  const leaders = story.leading(current?.chain);
  // Drawing again would drop the keyboard's focus, so it waits until the leaders change.
  if (leaders.at(-1) !== drawnLeaders?.at(-1)) {
    drawChart(story, leaders);
    drawNetwork(story, leaders);
    drawnLeaders = leaders;
  }
  markChoosers();
  highlightLinks(current?.chain);
  drawInspector(story, current);
  textView.highlight(current);
  if (current) textView.scrollToMention(current);
}

function markChoosers() {
  for (const node of document.querySelectorAll("[data-chain]")) {
    const chain = story.chains.get(Number(node.dataset.chain));
    node.setAttribute("aria-pressed", chain === current?.chain);
    node.classList.toggle("corrected", isCorrected(chain));
  }
}

// Goes to the mention nearest an offset. With none, it goes to the first, and then on to the next.
function chooseChain(chain, offset) {
  if (offset === undefined && chain === current?.chain) return step(1);
  const distance = (mention) => Math.abs(mention.start - (offset ?? 0));
  const nearer = (best, mention) => (distance(mention) < distance(best) ? mention : best);
  choose(chain.mentions.reduce(nearer, chain.mentions[0]));
}

function step(direction) {
  const mentions = current?.chain.mentions;
  if (mentions) choose(mentions.at((mentions.indexOf(current) + direction) % mentions.length));
}

const isMarked = ({ chain }) => chain.animate || byId("inanimate").checked || chain === current?.chain;

function stepThroughText(direction) {
  const offset = textView.offsetInView();
  let index = current
    ? current.index + direction
    : firstWhere(story.mentions, (mention) => mention.start >= offset);
  while (story.mentions[index] && !isMarked(story.mentions[index])) index += direction;
  choose(story.mentions[index] ?? current);
}

function correct() {
  if (!current) return;
  current.chain.animate = !current.chain.animate;
  unsaved = true;
  drawSummary();
  choose(current);
}

function save() {
  download(scripts.map((_, index) => storyAt(index)));
  unsaved = false;
  drawSummary();
}

function chooseInText({ target }) {
  let node = target.closest(".mention");
  while (node && !isMarked(textView.mentionOf(node))) node = node.parentNode.closest(".mention");
  if (node) choose(textView.mentionOf(node));
}

const KEYS = {
  arrowright: () => step(1),
  arrowleft: () => step(-1),
  j: () => stepThroughText(1),
  k: () => stepThroughText(-1),
  c: correct,
  i: () => byId("inanimate").click(),
  escape: () => choose(undefined),
};

function pressKey(event) {
  const typing = event.target.matches("select, [type=search]");
  if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey) KEYS[event.key.toLowerCase()]?.();
}

if (scripts.length) {
  byId("stories").onchange = ({ target }) => openStory(target.selectedIndex);
  byId("chapters").onchange = ({ target }) => textView.scrollToOffset(Number(target.value));
  byId("search").oninput = () => {
    drawCast(story);
    markChoosers();
  };
  byId("inanimate").onchange = () => drawInspector(story, current);
  byId("cast").onkeydown = moveInCast;
  byId("text").onclick = chooseInText;
  byId("previous").onclick = KEYS.arrowleft;
  byId("next").onclick = KEYS.arrowright;
  byId("close").onclick = KEYS.escape;
  byId("correct").onclick = correct;
  byId("top").onclick = () => scrollTo(0, 0);
  byId("save").onclick = save;
  addEventListener("keydown", pressKey);
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  document.querySelector("main").hidden = false;
  // Where the inspector lies over the text, it starts small.
  byId("profile-panel").open = getComputedStyle(byId("inspector")).position !== "fixed";
  openStory(0);
}
