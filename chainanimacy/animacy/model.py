"""A fitted animacy model: labels a document, and lives in a folder as JSON and plain arrays."""

import json
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from chainanimacy.animacy.evidence import gather
from chainanimacy.animacy.recipes import RECIPES, Recipe, first_verdicts
from chainanimacy.animacy.rules import RULE_NAMES
from chainanimacy.animacy.svm import RbfSvm
from chainanimacy.animacy.vote import RULE_MARGIN, chain_scores, majority_vote
from chainanimacy.document import Document
from chainanimacy.errors import ModelError
from chainanimacy.syntax import Roles

FORMAT = 1
REASONS = (*RULE_NAMES, "svm")


class Labels(NamedTuple):
    """A document's labels. Mentions come chain by chain."""

    mentions: list[bool]
    reasons: list[str]
    chains: list[bool]
    scores: list[float]


@dataclass(frozen=True)
class AnimacyModel:
    """Rules, then the SVM, then the vote."""

    recipe: Recipe
    svm: RbfSvm
    score_weights: np.ndarray

    def label(self, document: Document, roles: Roles) -> Labels:
        """Label every mention and chain of an annotated document."""
        if not document.chains or document.context is None:
            return Labels([], [], [], [])
        mentions = gather(document, roles)
        reasons, verdicts = first_verdicts(self.recipe.verdicts(mentions))
        margins = RULE_MARGIN * verdicts
        if left := np.flatnonzero(verdicts == 0).tolist():
            features = self.recipe.features([mentions[index] for index in left], document.context)
            margins[left], reasons[left] = self.svm.margins(features), REASONS.index("svm")
        sizes = [len(chain) for chain in document.chains]
        return Labels(
            (margins > 0).tolist(),
            [REASONS[reason] for reason in reasons.tolist()],
            majority_vote(margins > 0, sizes).tolist(),
            chain_scores(margins, sizes, self.score_weights).round(3).tolist(),
        )

    def save(self, folder: Path) -> None:
        """Write model.json and svm.npz into an existing folder."""
        settings = {
            "format": FORMAT,
            "recipe": self.recipe.name,
            "gamma": self.svm.gamma,
            "intercept": self.svm.intercept,
            "score_weights": self.score_weights.tolist(),
        }
        (folder / "model.json").write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")
        np.savez(folder / "svm.npz", vectors=self.svm.vectors, weights=self.svm.weights)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Read a folder that `save` wrote."""
        try:
            settings = json.loads((folder / "model.json").read_text(encoding="utf-8"))
            if settings["format"] != FORMAT:
                raise ModelError(
                    f"{folder}: the model has format {settings['format']}; upgrade chainanimacy"
                )
            with np.load(folder / "svm.npz", allow_pickle=False) as arrays:
                svm = RbfSvm(
                    arrays["vectors"], arrays["weights"], settings["intercept"], settings["gamma"]
                )
            return cls(RECIPES[settings["recipe"]], svm, np.array(settings["score_weights"]))
        except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise ModelError(
                f"{folder}: not a model ({error}). "
                "Give default, paper, or a folder that `chainanimacy train` wrote"
            ) from error
