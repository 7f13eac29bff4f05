// The ranked cast, and the labels that are most worth checking.

const DOUBTS_LISTED = 12;

function drawCast(story) {
  const sought = byId("search").value.trim().toLowerCase();
  const names = (chain) => [chain.name, ...chain.character.aliases].join("\n").toLowerCase();
  const most = story.cast.reduce((most, chain) => Math.max(most, chain.mentions.length), 1);
  const list = byId("cast");
  list.replaceChildren();
  for (const chain of story.cast.filter((chain) => names(chain).includes(sought))) {
    const { kind, quotations } = chain.character;
    const button = html(
      "button",
      { ...chooser(chain), tabindex: list.firstChild ? -1 : 0 },
      badge(chain),
      html("span", { class: "name" }, chain.name),
      html("span", { class: "quiet amount" }, number(chain.mentions.length)),
      html("small", { class: "quiet" }, kind, quotations ? ` · ${count(quotations, "quotation")}` : ""),
      html("span", { class: "bar", style: `width: ${(100 * chain.mentions.length) / most}%` }),
    );
    list.append(html("li", {}, button));
  }
  byId("no-cast").hidden = Boolean(list.firstChild);
  byId("search").hidden = story.cast.length <= LEADING_CHARACTERS;
}

// A cast may run to hundreds, so it is one stop for Tab, and the arrows move within it.
function moveInCast(event) {
  const item = event.target.closest("li");
  const other = {
    ArrowDown: item?.nextSibling,
    ArrowUp: item?.previousSibling,
    Home: byId("cast").firstChild,
    End: byId("cast").lastChild,
  }[event.key];
  if (!other) return;
  event.preventDefault();
  byId("cast").querySelector('[tabindex="0"]').tabIndex = -1;
  other.firstChild.tabIndex = 0;
  other.firstChild.focus();
}

function drawDoubts(story) {
  const certainty = (chain) => Math.abs(chain.saved.score - 0.5);
  const chains = [...story.chains.values()].sort((one, other) => certainty(one) - certainty(other));
  const items = chains.slice(0, DOUBTS_LISTED).map((chain) => {
    const name = html("span", { class: "name" }, chain.name);
    const label = html("span", { class: "quiet" }, labelWord(chain.saved.animate));
    return html("li", {}, html("button", chooser(chain), name, label));
  });
  byId("doubts").replaceChildren(...items);
  byId("doubts-panel").hidden = !items.length;
}
