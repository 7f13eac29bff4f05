import pytest

from chainanimacy.document import Document
from chainanimacy.syntax import semantic_roles


@pytest.mark.parametrize(
    ("text", "verb", "agents"),
    [
        ("The cook baked a pie.", "baked", {"cook"}),
        ("The pie was eaten by a sailor.", "eaten", {"sailor"}),
        ("The pie was eaten.", "eaten", set()),
        ("The thief was seized and beaten.", "beaten", set()),
        ("The girl wanted to sing.", "sing", {"girl"}),
        ("The queen told the cook to leave.", "leave", {"cook"}),
        ("The boy sat down and wept.", "wept", {"boy"}),
        ("We met a man who sold hats.", "sold", {"man"}),
        ("The king and the queen laughed.", "laughed", {"king", "queen"}),
    ],
)
def test_the_semantic_subject_is_the_agent(detector, text, verb, agents):
    words = detector.annotate(Document(text)).words
    agent_of = semantic_roles(words).agent_of
    found = {
        words[i].form for i, verbs in agent_of.items() if verb in (words[v].form for v in verbs)
    }
    assert found == agents
