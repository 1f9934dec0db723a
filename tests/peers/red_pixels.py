"""The yardstick for the report models: the AUROC of counting red pixels in the two probability maps.

Usage: red_pixels.py MANIFEST, with numpy and Pillow installed. Each report must fill its image.
"""

import csv
import sys
from pathlib import Path

import numpy as np
from PIL import Image

LAYOUT_SIZE = (1568, 778)
# Left, top, right and bottom of the RNFL and the GCL+ map.
PROBABILITY_MAPS = [(1025, 69, 1431, 475), (1288, 561, 1477, 750)]


def red_pixels(path: Path) -> int:
    page = Image.open(path).convert("RGB").resize(LAYOUT_SIZE)
    maps = [np.asarray(page.crop(box)) for box in PROBABILITY_MAPS]
    return sum(int(((rgb[..., 0] > 90) & (rgb[..., 1] < 100) & (rgb[..., 2] < 80)).sum()) for rgb in maps)


def main(manifest: Path) -> None:
    counts: dict[bool, list[int]] = {True: [], False: []}
    for row in csv.DictReader(manifest.read_text().splitlines()):
        counts[float(row["label"]) >= 0.5].append(red_pixels(manifest.parent / row["image"]))
    wins = [(ill > well) + (ill == well) / 2 for ill in counts[True] for well in counts[False]]
    print(
        f"AUROC {sum(wins) / len(wins):.3f} on {len(counts[True])} reports with glaucoma, {len(counts[False])} without"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
