"""Which of the driver's functions a proxy can send over a wire, from cudesc.json alone.

A function can be sent if each pointer that it reaches is a value, or leads to memory whose extent
the facts give. unsendable.txt lists the rest under what stands in their way.
"""

import collections
import re
from pathlib import Path

from support import by_name, read_model

LIST = Path(__file__).with_name("unsendable.txt")
RELEASES = ["13.0", "13.5"]
VALUES = {"handle", "user_data", "address"}
SELF_DESCRIBED = {"image", "launch_extra"}


class Wire:
    def __init__(self, model):
        self.typedefs = by_name(model["typedefs"])
        self.records = by_name(model["records"])

    def resolve(self, type_):
        while type_["kind"] in ("typedef", "array"):
            type_ = type_.get("element") or self.typedefs[type_["name"]]["type"]
        return type_

    def obstacles(self, members):
        for member in members:
            type_ = self.resolve(member["type"])
            if member.get("reserved"):
                continue
            if type_["kind"] == "record":
                yield from self.record_obstacles(member, type_)
            elif type_["kind"] == "pointer" or "content" in member:
                yield from self.pointer_obstacles(member, type_)

    def record_obstacles(self, member, type_):
        record = self.records[type_["name"]]
        found = set(self.obstacles(record["fields"]))
        is_tagged = record["kind"] == "struct" or "selector" in member or "selector" in record
        is_followed = any(each.get("role") in ("object", "array") for each in record["fields"])
        yield from found if is_tagged or not is_followed else ["untagged union"]

    def pointer_obstacles(self, member, type_):
        roles = {member.get("role"), member.get("element")}
        target = self.resolve(type_.get("pointee", type_))
        needed = {"role", "direction", "element" if target["kind"] == "pointer" else "role"}
        if roles & {"opaque", "device"}:
            yield from content_obstacles(member)
        elif not member.keys() >= needed:
            yield "no role"
        elif target["kind"] == "record":
            yield from self.record_obstacles(member, target)


def content_obstacles(member):
    content = member.get("content")
    if content in ("memory", "unified"):
        if "extent" not in member:
            yield "unknown extent"
        elif member.get("retained") and content == "memory":
            yield "shared memory"
        elif "HANDLE_TYPE" in member.get("used_if", ""):
            yield "foreign"
    elif content == "kernel_arguments":
        yield from [] if "kernel" in member else ["no role"]
    elif content:
        yield from [] if content in VALUES | SELF_DESCRIBED else [content]
    elif "opaque" in (member["role"], member.get("element")):
        yield "no role"


def unsendable(model, apis="driver.*"):
    """Pairs of an obstacle and a function."""
    wire = Wire(model)
    return {
        (obstacle, each["name"])
        for each in model["functions"]
        if re.fullmatch(apis, each["api"])
        for obstacle in wire.obstacles(each["params"])
    }


def listed():
    obstacle = None
    for line in LIST.read_text().splitlines():
        line = line.partition("#")[0]
        if line.endswith(":"):
            obstacle = line[:-1]
        else:
            yield from ((obstacle, name) for name in line.split())


def test_the_list_is_exactly_what_cannot_be_sent(release_output):
    found = set().union(*(unsendable(read_model(release_output(each))) for each in RELEASES))
    assert {(obstacle, name.split("_")[0]) for obstacle, name in found} == set(listed())


def test_launches_images_and_pitched_copies_can_be_sent(release_output):
    model = read_model(release_output("13.0"))
    found = unsendable(model, "driver")
    names = {name for _, name in found}
    total = sum(each["api"] == "driver" for each in model["functions"])
    print(f"{len(names)} of {total}:", collections.Counter(obstacle for obstacle, _ in found))
    assert "cuLaunchHostFunc" in names
    assert not names & {"cuLaunchKernel", "cuModuleLoadData", "cuMemcpy3D", "cuLibraryLoadData"}
