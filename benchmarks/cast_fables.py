"""Scores the default cast of each of Aesop's fables, by name.

python benchmarks/cast_fables.py DATA [--half dev|test|all]
"""

import json

from cast_novels import HALVES, arguments

import chainanimacy
from chainanimacy.analysis import Character
from chainanimacy.characters.lookup import name_key

# Listed as characters, though they never act. They count neither for nor against.
PROPS = {
    "The_Dog_and_the_Shadow": {"shadow"},
    "The_Cock_and_the_Pearl": {"pearl"},
    "The_Frogs_Desiring_a_King": {"log"},
}


def is_called(character: Character, listed: str) -> bool:
    """Whether one name ends in the other's words, as "little mouse" does in "mouse"."""
    own, listed = f" {name_key(character.name)}", f" {name_key(listed)}"
    return own.endswith(listed) or listed.endswith(own)


def main() -> None:
    options = arguments(__doc__)
    right = extra = missed = 0
    for path in sorted((options.data / "aesop").glob("*.txt"))[HALVES[options.half]]:
        props = PROPS.get(path.stem, set())
        listed = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))["characters"]
        wanted, unlisted = [name for name in listed if name not in props], []
        for character in chainanimacy.analyze(path).characters:
            if name := next((name for name in wanted if is_called(character, name)), None):
                wanted.remove(name)
                right += 1
            elif not any(is_called(character, prop) for prop in props):
                unlisted.append(character.name)
        extra, missed = extra + len(unlisted), missed + len(wanted)
        print(f"{path.stem}: missed {wanted}, unlisted {unlisted}")
    print(f"precision {right / (right + extra):.3f}, recall {right / (right + missed):.3f}", end="")
    print(f", F1 {2 * right / (2 * right + extra + missed):.3f}")


if __name__ == "__main__":
    main()
