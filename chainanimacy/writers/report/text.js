// The story's text. All of it is there to be searched, but a section is only laid out and marked
// when it comes near the screen, so that a novel opens at once.

const SECTION_LENGTH = 4000;
const LETTERS_PER_LINE = 50;
const LONGEST_OPEN_MATTER = 400;

class TextView {
  constructor(story) {
    this.story = story;
    this.sections = [];
    for (const block of story.blocks) {
      const last = this.sections.at(-1);
      if (last && block.kind !== "heading" && block.start - last.start < SECTION_LENGTH) {
        last.blocks.push(block);
        last.end = block.end;
      } else this.sections.push({ ...block, blocks: [block], mentions: [] });
    }
    for (const mention of story.mentions) {
      for (const section of this.sectionsOf(mention)) section.mentions.push(mention);
    }
    this.node = html("div", {});
    for (const section of this.sections) this.node.append(this.drawSection(section));
  }

  sectionsOf({ start, end }) {
    const first = firstWhere(this.sections, (section) => section.end > start);
    return this.sections.slice(first, firstWhere(this.sections, (section) => section.start >= end));
  }

  drawSection(section) {
    const lines = Math.ceil((section.end - section.start) / LETTERS_PER_LINE);
    section.node = html("section", { style: `contain-intrinsic-block-size: auto ${lines}lh` });
    for (const block of section.blocks) {
      const words = this.story.text.slice(block.start, block.end);
      block.node = html(block.kind === "heading" ? "h3" : "p", { class: block.kind }, words);
      const folded = block.kind === "matter" && words.length > LONGEST_OPEN_MATTER;
      const summary = () => html("summary", {}, `Outside the story: ${shorten(words, 50)}`);
      section.node.append(folded ? html("details", {}, summary(), block.node) : block.node);
    }
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.mark(section);
    }, { rootMargin: "100% 0px" });
    watcher.observe(section.node);
    return section.node;
  }

  mark(section) {
    if (section.marked) return;
    section.marked = true;
    const pieces = section.mentions.flatMap((mention) =>
      mention.pieces.map((piece) => ({ ...piece, mention })),
    );
    pieces.sort(inReadingOrder);
    for (const block of section.blocks) {
      this.markBlock(block, pieces.filter(({ start, end }) => start < block.end && end > block.start));
    }
  }

  // Mentions nest as elements do. One that crosses another's end is closed there and opened again.
  markBlock(block, pieces) {
    const edges = new Set([block.start, block.end, ...pieces.flatMap((p) => [p.start, p.end])]);
    const cuts = [...edges].filter((at) => at >= block.start && at <= block.end);
    cuts.sort((one, other) => one - other);
    const nodes = [block.node];
    let [open, next] = [[], 0];
    block.node.replaceChildren();
    for (const [index, end] of cuts.slice(1).entries()) {
      const start = cuts[index];
      const ended = open.findIndex((piece) => piece.end <= start);
      if (ended >= 0) nodes.length = ended + 1;
      while (pieces[next]?.start <= start) open.push(pieces[next++]);
      open = open.filter((piece) => piece.end > start);
      for (const { mention } of open.slice(nodes.length - 1)) {
        nodes.push(nodes.at(-1).appendChild(html("span", { "data-mention": mention.index })));
        this.dress(nodes.at(-1));
      }
      nodes.at(-1).append(this.story.text.slice(start, end));
      open.forEach(({ mention }, depth) => {
        if (mention.end === end) nodes[depth + 1].dataset.rank = mention.chain.rank ?? "";
      });
    }
  }

  mentionOf = (node) => this.story.mentions[node.dataset.mention];

  dress(node) {
    const mention = this.mentionOf(node);
    const { chain } = mention;
    node.className = `mention ${chain.animate && chain.rank ? "cast" : labelWord(chain.animate)}`;
    node.classList.toggle("chosen", chain === this.current?.chain);
    node.classList.toggle("current", mention === this.current);
    node.style.cssText = colour(chain.animate ? chain : {});
  }

  highlight(current) {
    const changed = [this.current?.chain, current?.chain];
    this.current = current;
    for (const node of this.node.querySelectorAll(".mention")) {
      if (changed.includes(this.mentionOf(node).chain)) this.dress(node);
    }
  }

  scrollToMention(mention) {
    // The neighbours are marked too, lest they shift the mention once it is in view.
    const near = { start: mention.start - SECTION_LENGTH, end: mention.end + SECTION_LENGTH };
    for (const section of this.sectionsOf(near)) this.mark(section);
    const node = this.node.querySelector(".current");
    node?.closest("details")?.setAttribute("open", "");
    node?.scrollIntoView({ block: "nearest" });
  }

  scrollToOffset(offset) {
    this.story.blocks.find((block) => block.end > offset)?.node.scrollIntoView();
  }

  offsetInView() {
    const top = byId("toolbar").getBoundingClientRect().bottom;
    const inView = ({ node }) => node.getBoundingClientRect().bottom > top;
    return this.sections.find(inView)?.blocks.find(inView)?.start ?? 0;
  }
}
