"""A BERT encoder over windows laid end to end, so that no work is spent on padding."""

from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

from chainanimacy.annotators.builtin.windows import FLAGS

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEADS, LAYERS, VOCABULARY, POSITIONS = 384, 12, 6, 30522, 512
NORM_EPSILON = 1e-12
_BANK = 1 << 23


@cache
def _noise(rate: float, dtype: torch.dtype) -> Tensor:
    return ((torch.rand(_BANK) >= rate) / (1 - rate)).to(dtype)


class Dropout(nn.Dropout):
    """Dropout from a stored bank of masks. On a CPU, drawing new ones takes a tenth of a step."""

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or values.numel() >= _BANK:
            return super().forward(values)
        start = int(torch.randint(_BANK - values.numel(), ()))
        return values * _noise(self.p, values.dtype)[start : start + values.numel()].view_as(values)


class Layer(nn.Module):
    """Self-attention within each window, then a feed-forward block."""

    def __init__(self) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.output_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.dropout = Dropout(0.1)

    def forward(self, states: Tensor, lengths: Sequence[int] | None) -> Tensor:
        projected = self.query_key_value(states)
        # On a CPU, attention trains twice as fast in full precision.
        with torch.autocast("cpu", enabled=False):
            windows = projected.float().split(list(lengths)) if lengths else [projected]
            attended = torch.cat([_attend(window) for window in windows])
        states = self.attention_norm(states + self.dropout(self.mix(attended)))
        hidden = functional.gelu(self.widen(states))
        return self.output_norm(states + self.dropout(self.narrow(hidden)))


def _attend(projected: Tensor) -> Tensor:
    query, key, value = projected.view(1, -1, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4)
    attended = functional.scaled_dot_product_attention(query, key, value)
    return attended.transpose(1, 2).reshape(-1, WIDTH)


class Encoder(nn.Module):
    """Subwords and their flags in, (subwords, WIDTH) states out."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces = nn.Embedding(VOCABULARY, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.flags = nn.Linear(len(FLAGS), WIDTH)
        self.norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.dropout = Dropout(0.1)

    def forward(self, pieces: Tensor, flags: Tensor, lengths: Sequence[int] | None) -> Tensor:
        """With no `lengths`, the input is one window."""
        places = torch.cat([torch.arange(length) for length in lengths or [pieces.shape[0]]])
        embedded = self.pieces(pieces) + self.positions(places) + self.flags(flags)
        states = self.dropout(self.norm(embedded))
        for layer in self.layers:
            states = layer(states, lengths)
        return states

    def load_pretrained(self) -> None:
        """Take the weights of PRETRAINED from the model hub."""
        from huggingface_hub import hf_hub_download
        from safetensors.torch import load_file

        bert = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        state = {
            "pieces.weight": bert["embeddings.word_embeddings.weight"],
            "positions.weight": bert["embeddings.position_embeddings.weight"],
            "flags.weight": torch.zeros(WIDTH, len(FLAGS)),
            "flags.bias": bert["embeddings.token_type_embeddings.weight"][0],
        }
        parts = {
            "query_key_value": [f"attention.self.{part}" for part in ("query", "key", "value")],
            "mix": ["attention.output.dense"],
            "attention_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "output_norm": ["output.LayerNorm"],
        }
        for kind in ("weight", "bias"):
            state[f"norm.{kind}"] = bert[f"embeddings.LayerNorm.{kind}"]
            for layer in range(LAYERS):
                for ours, theirs in parts.items():
                    tensors = [bert[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                    state[f"layers.{layer}.{ours}.{kind}"] = torch.cat(tensors)
        self.load_state_dict(state)
