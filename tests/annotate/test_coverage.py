"""What the built-in annotations leave unknown, and whether each of them is still needed.

To print the counts for docs/annotations.md: pytest -s tests/annotate/test_coverage.py -k 13.0
"""

import re
from collections import Counter
from pathlib import Path

import pytest
from support import BUILD, by_name, generate, read_model, run
from support.releases import RELEASES, release_toolkit

KNOWN_GAPS = Path(__file__).with_name("unannotated.txt")
ATTRIBUTE_ENUM = re.compile(r"(attr|attribute|attributeid|attributetype|limit|option|settings)$")
LAST_LABELLED_RELEASE = (13, 5)
LIBRARIES = {"cublas", "cudnn", "nccl"}
LIBRARY_DATA = tuple(f"generator/annotate/data/{api}/" for api in LIBRARIES)


class Survey:
    """Each fact that a model of the driver and runtime should hold, and whether it does."""

    def __init__(self, model):
        self.model = model
        self.typedefs = by_name(model["typedefs"])
        self.records = by_name(model["records"])
        self.params = {callback["params"] for callback in model["callbacks"]} - {None}

    def resolve(self, type_):
        while type_["kind"] == "typedef":
            type_ = self.typedefs[type_["name"]]["type"]
        return type_

    def facts(self):
        """Yields (what, place, is known)."""
        for enum in self.model["enums"]:
            yield from self.enum_facts(enum)
        for function in filter(is_cuda, self.model["functions"]):
            yield from self.member_facts("parameter", function["name"], function["params"])
        for record in self.model["records"]:
            if record["name"] in self.params:
                yield from self.member_facts("callback field", record["name"], record["fields"])
            elif is_cuda(record):
                yield from self.member_facts("field", record["name"], record.get("fields", []))
                yield from self.union_facts(record)

    def enum_facts(self, enum):
        values = [value for value in enum["values"] if not value["sentinel"]]
        if is_cuda(enum) and ATTRIBUTE_ENUM.search(enum["name"].lower()):
            for value in values:
                yield "value type", value["name"], "value_type" in value
                yield "access", value["name"], "access" in value
        if enum["name"] == "CUpti_ActivityKind":
            for value in values:
                yield "activity record", value["name"], "value_type" in value

    def member_facts(self, noun, owner, members):
        for member in members:
            name = member["name"] or "(anonymous)"
            place = f"{owner}.{name}"
            type_ = self.resolve(member["type"])
            inner = self.resolve(type_.get("pointee") or type_.get("element") or type_)
            reserved = member.get("reserved", False)
            if type_["kind"] == "pointer":
                known = "direction" in member and "role" in member
                known &= inner["kind"] != "pointer" or "element" in member or is_unread(member)
                yield f"pointer {noun}", place, known or reserved
            if inner["kind"] == "int" and "flags" in name.lower():
                yield f"flags {noun}", place, "flags" in member or reserved
            if type_["kind"] == "array" and inner["spelling"] == "char":
                yield "char array", place, "role" in member or reserved
            if self.needs_selector(inner):
                yield "union selector", place, "selector" in member

    def needs_selector(self, type_):
        record = self.records[type_["name"]] if type_["kind"] == "record" else {}
        choices = [field for field in record.get("fields", []) if not field.get("reserved")]
        return record.get("kind") == "union" and "selector" not in record and len(choices) > 1

    def union_facts(self, record):
        fields = record.get("fields", [])
        if any("when" in field for field in fields):
            for field in fields:
                is_tag = field["name"] == record.get("selector")
                known = "when" in field or field.get("reserved", False) or is_tag
                yield "union member", f"{record['name']}.{field['name']}", known


def is_cuda(decl):
    return decl["api"] in ("driver", "runtime")


def is_unread(member):
    return member.get("role") in ("opaque", "device")


def gaps(model):
    return {f"{what}: {place}" for what, place, known in Survey(model).facts() if not known}


def known_gaps():
    lines = KNOWN_GAPS.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


@pytest.mark.parametrize("release", RELEASES)
def test_the_list_of_gaps_does_not_grow(release_output, release):
    model = read_model(release_output(release))
    totals = Counter(what for what, _, _ in Survey(model).facts())
    missing = Counter(gap.split(":")[0] for gap in gaps(model))
    for what, total in sorted(totals.items()):
        print(f"{what}: {total - missing[what]} of {total}")
    assert totals["pointer parameter"] > 1000 and totals["value type"] > 300
    new = "\n".join(sorted(gaps(model) - known_gaps()))
    version = model["toolkit"]["version"]
    if new and tuple(map(int, version.split("."))) > LAST_LABELLED_RELEASE:
        pytest.skip(f"CUDA {version} is newer than the annotations, which lack:\n{new}")
    assert not new, f"annotate these, or list them in {KNOWN_GAPS}:\n{new}"


def test_each_listed_gap_is_real(release_output):
    found = set().union(*(gaps(read_model(release_output(release))) for release in RELEASES))
    assert known_gaps() - found == set()


def unused_in(folder):
    program = BUILD / "tests" / "annotate" / "list_unused_annotations"
    return set(run(program, folder / "cudesc.json").stdout.splitlines())


def test_each_annotation_names_something_in_some_release(release_output):
    unused = [unused_in(release_output(release)) for release in RELEASES]
    assert any(place.endswith(": cuLibraryLoadData") for place in unused[0]), "new in CUDA 12"
    never_used = set.intersection(*unused)
    assert sorted(place for place in never_used if not place.startswith(LIBRARY_DATA)) == []


def test_each_annotation_of_a_library_names_something(toolkit, tmp_path):
    nvml = ["-I", release_toolkit("13.0") / "include"]
    generate(tmp_path, "--toolkit", toolkit, *nvml, "--api", "all", "--emit", "json", "--no-docs")
    if missing := LIBRARIES - set(read_model(tmp_path)["apis"]):
        pytest.skip(f"{toolkit} lacks {', '.join(sorted(missing))}")
    assert sorted(place for place in unused_in(tmp_path) if place.startswith(LIBRARY_DATA)) == []
