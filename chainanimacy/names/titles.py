"""The titles that stand before a name, and the small words that stand inside one."""

_MALE = """mr master sir lord king prince duke earl count baron marquis viscount emperor tsar
    sultan monsieur herr signor señor don squire uncle father brother grandfather friar parson"""
_FEMALE = """mrs miss ms lady dame queen princess duchess countess baroness marchioness
    viscountess empress tsarina madame mademoiselle frau fräulein signora signorina señora señorita
    doña widow goody mistress aunt mother sister grandmother"""
_EITHER = """dr professor reverend bishop archdeacon dean canon cardinal rabbi captain colonel
    major general admiral lieutenant sergeant corporal commodore inspector constable detective
    officer sheriff judge justice governor senator president mayor nurse cousin comrade citizen"""

# Each title, to the pronoun that it implies.
TITLES = {
    title: pronoun
    for titles, pronoun in ((_MALE, "he"), (_FEMALE, "she"), (_EITHER, ""))
    for title in titles.split()
}
_SPELLINGS = {
    "mr": "mister mistah mester messrs",
    "mrs": "missus missis mis",
    "master": "massa marse",
    "madame": "mme madam",
    "mademoiselle": "mlle",
    "fräulein": "fraulein",
    "signor": "signore",
    "señor": "senor",
    "señora": "senora",
    "tsar": "czar",
    "marquis": "marquess",
    "aunt": "auntie aunty",
    "father": "papa daddy dad pa",
    "mother": "mamma mama mummy mammy ma",
    "brother": "brer",
    "grandmother": "granny grandma grandmamma",
    "grandfather": "grandpa grandpapa",
    "dr": "doctor doc",
    "professor": "prof",
    "reverend": "rev",
    "captain": "capt cap'n",
    "colonel": "col",
    "general": "gen",
    "lieutenant": "lt",
    "sergeant": "sgt",
}
TITLE_OF = {title: title for title in TITLES} | {
    spelling: title for title, spellings in _SPELLINGS.items() for spelling in spellings.split()
}

MARRIED = frozenset({"mrs", "madame", "frau", "signora", "señora", "widow"})
UNMARRIED = frozenset({"miss", "mademoiselle", "fräulein", "signorina", "señorita"})
NOBLE = frozenset("sir lord lady king queen prince princess duke duchess".split())
# Titles of kinship depend on who is speaking, so they tell no two people apart.
FAMILIAR = frozenset(
    "uncle aunt father mother brother sister grandfather grandmother cousin comrade citizen".split()
)

# Titles that also serve in lower case for their bearer, as "the doctor" does.
OFFICES = frozenset(_EITHER.split()) - FAMILIAR | {"squire"}

# Forms of address that fit anyone, so that one alone names nobody.
COURTESIES = MARRIED | UNMARRIED | set("mr ms master mistress sir lady lord monsieur herr".split())

PARTICLES = frozenset(
    "de del della der den di du da la le van von ten ter bin ibn al st saint".split()
)
GENERATIONS = {"jr": "jr", "junior": "jr", "sr": "sr", "senior": "sr"}
# Words that are capitalised before a name without being part of it.
PRELUDES = frozenset("poor dear dearest darling old young little good sweet o oh quoth".split())


def titles_conflict(one: str, other: str) -> bool:
    """Whether one person is unlikely to bear both titles before the same name."""
    pair = {one, other}
    if len(pair) == 1 or "" in pair:
        return False
    if {TITLES[one], TITLES[other]} == {"he", "she"}:
        return True
    if pair & UNMARRIED:
        return bool(pair & MARRIED) or "lady" in pair
    return "mr" in pair and bool(pair & {"master", "sir", "lord"})
