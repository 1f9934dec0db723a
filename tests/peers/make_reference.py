"""Writes the small models and the expected values in tests/engine/data. Run it with the benchmark's Python."""

import json
from dataclasses import asdict
from pathlib import Path

import torch
import vvit
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional

FOLDER = Path(__file__).parent.parent / "engine" / "data"
DROPOUT_SEED = 5


def write_model(kind: type[vvit.ViT], task: str, path: Path) -> None:
    """Every weight is random, so that a layer that is left out or misplaced changes the answer."""
    shape = vvit.Shape(task, 32, 4, 2, 48, 4, 3, 5, layerScale=True, additions=vvit.Additions(1, 8, 0.3))
    tensors = {
        name: torch.randn(value.shape) * 0.2 + (1 if "norm" in name and name.endswith("weight") else 0)
        for name, value in kind(shape).state_dict().items()
    }
    tensors |= {name: value + 0.6 for name, value in tensors.items() if name.endswith("gamma")}
    if "votes.masks" in tensors:
        tensors["votes.masks"] = (torch.rand(8, shape.width) >= 0.3) / 0.7
    tensors["patch_embed.proj.weight"] = tensors["patch_embed.proj.weight"].flatten(1)
    metadata = {"arcuate_format": "1", "architecture": json.dumps(asdict(shape)), "card": "{}"}
    save_file({name: value.half() for name, value in tensors.items()}, path, metadata)


def expected_values(model: vvit.VViT) -> dict[str, object]:
    """For a pair and a lone eye; EngineTest.cpp has the same inputs and targets."""
    inputs = vvit.wave_inputs(model.shape, [75, 75, None], [True, False, None], [1, 0, 2])
    logits, attention = model(*inputs)
    summary, _ = model.encode(*inputs)
    draws = torch.rand((3, 8, model.shape.width), generator=torch.Generator().manual_seed(DROPOUT_SEED))
    votes = model.votes(summary, (draws >= 0.3) / 0.7).sigmoid()
    losses = {
        "vote": functional.mse_loss(votes, torch.tensor([[1.0], [0.6], [0.0]]).expand(-1, 8)),
        "variance": (votes[1].var(correction=0) - 0.24) ** 2,
        "age": functional.mse_loss(model.age_head(summary)[[0, 2], 0], torch.tensor([1.0, -1.0])),
        "ratio": (model.ratio_head(summary)[0, 0] - 1) ** 2,
        "sex": functional.binary_cross_entropy_with_logits(model.sex_head(summary)[:2, 0], torch.tensor([1.0, 0.0])),
    }
    return {"votes": logits.tolist(), "attention": attention.tolist()} | {k: v.item() for k, v in losses.items()}


def expected_outlines(model: vvit.Outliner) -> dict[str, object]:
    maps, eye = model(vvit.wave_inputs(model.shape, [None], [None], [0])[0])
    return {"disc": maps[0, 0].flatten().tolist(), "cup": maps[0, 1].flatten().tolist(), "eye": eye.item()}


def write_backbone(path: Path) -> None:
    """A random two-block network with the tensor names of Hugging Face's DINOv2, to train from."""
    width = 64
    tensors: dict[str, Tensor] = {
        "embeddings.cls_token": torch.randn(1, 1, width) * 0.02,
        "embeddings.mask_token": torch.zeros(1, width),
        "embeddings.position_embeddings": torch.randn(1, 26, width) * 0.5,
    }

    def add(name: str, weight: Tensor) -> None:
        tensors.update({f"{name}.weight": weight, f"{name}.bias": torch.zeros(len(weight))})

    add("embeddings.patch_embeddings.projection", torch.randn(width, 3, 8, 8) * 0.05)
    add("layernorm", torch.ones(width))
    for block in ("encoder.layer.0", "encoder.layer.1"):
        for name in ("attention.query", "attention.key", "attention.value", "output.dense"):
            add(f"{block}.attention.{name}", torch.randn(width, width) * 0.1)
        for index in (1, 2):
            add(f"{block}.norm{index}", torch.ones(width))
            add(f"{block}.mlp.fc{index}", torch.randn(width, width) * 0.1)
            tensors[f"{block}.layer_scale{index}.lambda1"] = torch.ones(width)
    save_file({name: value.half() for name, value in tensors.items()}, path)


def main() -> None:
    torch.manual_seed(1)
    write_model(vvit.VViT, "votes", FOLDER / "reference.safetensors")
    write_backbone(FOLDER / "backbone.safetensors")
    write_model(vvit.Outliner, "outlines", FOLDER / "outlines.safetensors")
    values = expected_values(vvit.load(vvit.VViT, FOLDER / "reference.safetensors"))
    values["outlines"] = expected_outlines(vvit.load(vvit.Outliner, FOLDER / "outlines.safetensors"))
    (FOLDER / "reference.json").write_text(json.dumps(values) + "\n")


if __name__ == "__main__":
    main()
