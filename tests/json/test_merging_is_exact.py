"""Random headers, edited from release to release, are merged and must each come back.

CUDESC_HISTORIES=500 runs more of the same sequence.
"""

import json
import os
import random

import pytest
from support.documents import LINUX, WINDOWS, json_bytes, sliced
from support.random_edits import random_releases, write_toolkit

RELEASES = ["11.8", "12.2", "12.9", "12.10", "13.0"]
TARGETS = [LINUX, "aarch64-unknown-linux-gnu", WINDOWS]


def parse_editions(folder, seed):
    """Schema 1 bytes by release and target. Targets lag behind or lack a release, at random."""
    rng, texts = random.Random(seed), random_releases(seed, len(RELEASES))
    editions = {}
    for place, release in enumerate(RELEASES):
        for target in rng.sample(TARGETS, rng.randint(1, 3)):
            own = folder / f"{release}-{target}"
            toolkit = write_toolkit(own / "toolkit", release, texts[place - (rng.random() < 0.2)])
            options = ["--toolkit", toolkit, "--api", "driver", "--target", target]
            editions[release, target] = json_bytes(own, *options)
    return editions


@pytest.mark.parametrize("seed", range(int(os.environ.get("CUDESC_HISTORIES", "10"))))
def test_each_edition_comes_back(tmp_path, seed):
    editions = parse_editions(tmp_path, seed)
    paths = [f"{tmp_path}/{release}-{target}/cudesc.json" for release, target in editions]
    merged = json_bytes(tmp_path / "merged", "--release", ",".join(paths))
    path, document = tmp_path / "merged" / "cudesc.json", json.loads(merged)
    assert len(document["editions"]) == len(editions)
    for (release, target), expected in editions.items():
        choice = ["--release", release, "--target", target]
        assert json_bytes(tmp_path / "slice", "--from", path, *choice) == expected
        assert sliced(document, release, target) == json.loads(expected)
    assert json_bytes(tmp_path / "again", "--from", path) == merged
    assert json_bytes(tmp_path / "reversed", "--release", ",".join(reversed(paths))) == merged
