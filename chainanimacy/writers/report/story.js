// A saved result, indexed for the page. The result itself is never changed.

const LEADING_CHARACTERS = 10;

// A result counts code points, and JavaScript's strings count UTF-16 units.
function unitOffsets(text) {
  const offsets = new Uint32Array(text.length + 1);
  for (let point = 0, unit = 0; unit < text.length; ) {
    unit += text.codePointAt(unit) > 0xffff ? 2 : 1;
    offsets[++point] = unit;
  }
  return offsets;
}

const inReadingOrder = (one, other) => one.start - other.start || other.end - one.end;

// The index of the first item that passes a test which all later items pass too.
function firstWhere(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

class Story {
  constructor(script) {
    this.title = script.dataset.title;
    this.result = JSON.parse(script.textContent);
    this.text = this.result.text;
    const units = unitOffsets(this.text);
    const span = ([start, end]) => ({ start: units[start], end: units[end] });
    this.blocks = JSON.parse(script.dataset.blocks).map((row) => ({ ...span(row), kind: row[2] }));
    this.chapters = this.result.chapters.map(({ start, title }) => ({ start: units[start], title }));

    this.chains = new Map();
    for (const saved of this.result.chains) {
      const chain = { saved, id: saved.id, name: saved.name, animate: saved.animate };
      chain.mentions = saved.mentions.map((mention) => {
        const whole = span([mention.start, mention.end]);
        const pieces = mention.pieces?.map(span) ?? [whole];
        return { saved: mention, chain, pieces, start: whole.start, end: whole.end };
      });
      chain.mentions.sort(inReadingOrder);
      this.chains.set(chain.id, chain);
    }
    this.cast = this.result.characters.map((character, index) => {
      const chain = this.chains.get(character.chain);
      return Object.assign(chain, { character, name: character.name, rank: index + 1 });
    });
    this.mentions = [...this.chains.values()].flatMap((chain) => chain.mentions);
    this.mentions.sort(inReadingOrder).forEach((mention, index) => (mention.index = index));
  }

  // The characters that the figures have room for. A chosen character is always among them.
  leading(chosen) {
    const leaders = this.cast.slice(0, LEADING_CHARACTERS);
    return chosen?.rank > LEADING_CHARACTERS ? leaders.with(-1, chosen) : leaders;
  }

  // A character's links, each seen from its own side, strongest first.
  partners(chain) {
    return this.result.links
      .filter((link) => link.source === chain.id || link.target === chain.id)
      .map(({ source, target, together, source_speaks, target_speaks }) => ({
        chain: this.chains.get(source === chain.id ? target : source),
        together,
        spokenTo: source === chain.id ? source_speaks : target_speaks,
      }))
      .sort((one, other) => other.together - one.together);
  }

  overlapping(mention) {
    const overlap = (one, other) => one.start < other.end && other.start < one.end;
    return this.mentions.filter((other) => other !== mention && overlap(mention, other));
  }
}
