"""The folders of generator/ depend on each other in one direction only."""

import graphlib
import re
from pathlib import Path

GENERATOR = Path(__file__).resolve().parents[2] / "generator"


def folders_included():
    graph = {}
    for source in GENERATOR.glob("*/**/*.[ch]"):
        folder = source.relative_to(GENERATOR).parts[0]
        included = re.findall(r'^#include "(\w+)/', source.read_text(), re.MULTILINE)
        graph.setdefault(folder, set()).update(set(included) - {folder})
    return graph


def test_no_folders_include_each_other():
    order = list(graphlib.TopologicalSorter(folders_included()).static_order())
    assert order[0] == "base"


def test_only_the_commands_include_the_outputs():
    assert [name for name, used in folders_included().items() if "emit" in used] == ["cli"]
