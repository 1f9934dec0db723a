"""Times the forward pass for both eyes, with votes and attention, on the engine and its peers: same weights, one run.

The contenders take turns in rounds, so that a change in the machine's load falls on all of them alike.
"""

import argparse
import json
import logging
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import torch
import vvit
from torch import Tensor

ROUNDS = 8
PASSES = 30
WARM_UP_PASSES = 10
# Longer than any contender's threads spin after their last task.
PAUSE_SECONDS = 0.4
LARGEST_DIFFERENCE = 0.02
THREADS = len(os.sched_getaffinity(0))

Inputs = tuple[Tensor, Tensor, Tensor, Tensor]


@dataclass
class Contender:
    name: str
    # Takes a number of passes. Gives their times in milliseconds, and the votes as probabilities.
    run: Callable[[int], tuple[list[float], Tensor]]
    times: list[float] = field(default_factory=list)
    difference: float = 0


def peer(name: str, logits: Callable[[], object]) -> Contender:
    def run(passes: int) -> tuple[list[float], Tensor]:
        times = []
        for _ in range(WARM_UP_PASSES + passes):
            start = time.perf_counter()
            answer = logits()
            times.append((time.perf_counter() - start) * 1000)
        return times[WARM_UP_PASSES:], torch.as_tensor(answer).float().sigmoid().flatten()

    return Contender(name, run)


def engine(program: Path, model: Path) -> Contender:
    def call(passes: int) -> bytes:
        return subprocess.check_output([str(program), str(model), "cpu", str(passes)])

    def run(passes: int) -> tuple[list[float], Tensor]:
        report = json.loads(call(passes))
        return report["milliseconds"], torch.tensor(report["votes"])

    return Contender(f"Arcuate ({json.loads(call(1))['kernels']})", run)


def pytorch_peers(path: Path, inputs: Inputs) -> list[Contender]:
    def in_precision(precision: torch.dtype, label: str) -> Contender:
        model = vvit.load(vvit.VViT, path).to(precision)
        model.last_rows = 1
        converted = [each.to(precision) if each.is_floating_point() else each for each in inputs]
        return peer(f"PyTorch {torch.__version__} eager, {label}", lambda: model(*converted)[0])

    peers = [in_precision(torch.float32, "fp32")]
    if "avx512_bf16" in Path("/proc/cpuinfo").read_text():
        peers.append(in_precision(torch.bfloat16, "bf16"))
    return peers


def exported_peers(path: Path, inputs: Inputs, folder: Path) -> list[Contender]:
    # Without this, OpenVINO's converter reports its use over the network as soon as it is imported.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import onnxruntime
    import openvino

    model = vvit.load(vvit.VViT, path)
    model.last_rows = 1
    exported = str(folder / "vvit.onnx")
    names = ["images", "age", "sex", "fellows"]
    torch.onnx.export(model, inputs, exported, input_names=names, verbose=False)
    feed = {name: each.numpy() for name, each in zip(names, inputs, strict=True)}

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    session = onnxruntime.InferenceSession(exported, options, providers=["CPUExecutionProvider"])
    compiled = openvino.Core().compile_model(exported, "CPU", {"PERFORMANCE_HINT": "LATENCY"})
    request = compiled.create_infer_request()
    precision = compiled.get_property("INFERENCE_PRECISION_HINT").get_type_name()
    return [
        peer(f"ONNX Runtime {onnxruntime.__version__}, fp32", lambda: session.run(None, feed)[0]),
        peer(
            f"OpenVINO {openvino.__version__.split('-')[0]}, {precision}",
            lambda: request.infer(feed, share_inputs=True)[0],
        ),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", type=Path, required=True)
    parser.add_argument("--model", type=Path, required=True)

    arguments = parser.parse_args()

    warnings.simplefilter("ignore", FutureWarning)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    torch.set_grad_enabled(False)
    torch.set_num_threads(THREADS)
    reference = vvit.load(vvit.VViT, arguments.model)
    inputs = vvit.wave_inputs(reference.shape, [67, 67], [False, False], [1, 0])
    expected = reference(*inputs)[0].sigmoid().flatten()
    with tempfile.TemporaryDirectory() as folder:
        ours = engine(arguments.engine, arguments.model)
        peers = pytorch_peers(arguments.model, inputs) + exported_peers(arguments.model, inputs, Path(folder))
        for contender in [ours, *peers] * ROUNDS:
            time.sleep(PAUSE_SECONDS)
            times, votes = contender.run(PASSES)
            contender.times += times
            contender.difference = (votes - expected).abs().max().item()

    print(f"\nBoth eyes, {THREADS} threads, median of {len(ours.times)} passes")
    print(f"{'':40}{'ms':>8}{'times ours':>12}{'vote error':>12}")
    for contender in [ours, *peers]:
        median = statistics.median(contender.times)
        ratio = median / statistics.median(ours.times)
        print(f"{contender.name:40}{median:8.1f}{ratio:12.2f}{contender.difference:12.0e}")
    return 0 if ours.difference <= LARGEST_DIFFERENCE else 1


if __name__ == "__main__":
    sys.exit(main())
