"""What tests/c/dump.c must print for a model."""

import json
from unittest.mock import ANY

from support import run

ACCESSES = [None, "read", "write", "readwrite"]
DIRECTIONS = [None, "in", "out", "inout"]
ROLES = [None, "object", "string", "array", "attribute", "option", "device", "opaque"]


def bits(value):
    return (int(value) + 2**63) % 2**64 - 2**63


def spelling(kind):
    return kind["spelling"] if kind else None


def expected_enum(enum):
    preferred = {bits(v["value"]): v for v in enum["values"] if not v.get("alias_of")}
    values = [
        {
            "name": value["name"],
            "value": bits(value["value"]),
            "parsed": bits(value["value"]),
            "preferred": value.get("alias_of") or value["name"],
            "next": preferred.get(bits(int(value["value"]) + 1), {}).get("name"),
            "value_type": spelling(preferred[bits(value["value"])].get("value_type")),
            "access": ACCESSES.index(value.get("access")),
            "marks": [bool(value.get(k)) for k in ("alias_of", "sentinel", "mask", "deprecated")],
        }
        for value in enum["values"]
    ]
    return {key: enum.get(key) for key in ("name", "api", "size", "signed", "flags")} | {
        "values": values
    }


def expected_field(field, enumerators):
    return {
        **{key: field.get(key) for key in ("name", "count", "selector", "flags")},
        **{key: field.get(key) or 0 for key in ("offset", "bit_offset", "bit_width", "reserved")},
        "type": spelling(field["type"]),
        "direction": DIRECTIONS.index(field.get("direction")),
        "role": ROLES.index(field.get("role")),
        "element": ROLES.index(field.get("element")),
        "when": sum(name in enumerators for name in field.get("when", [])),
    }


def expected_record(record, enumerators):
    return {
        **{key: record.get(key) or 0 for key in ("name", "kind", "size", "align")},
        "fields": [expected_field(field, enumerators) for field in record["fields"]],
    }


def expected_function(function, enumerators):
    """The JSON has no offsets for parameters: test_functions.py asks gcc for those."""
    fields = [
        expected_field(param, enumerators) | {"name": ANY, "offset": ANY}
        for param in function["params"]
    ]
    return {
        **{key: function[key] for key in ("name", "symbol", "api")},
        "returns": spelling(function["returns"]),
        "variadic": function.get("variadic", False),
        "fields": fields,
    }


def expected_callback(callback):
    return {
        **{key: callback[key] for key in ("name", "function", "params", "id")},
        "domain": [None, "driver", "runtime"].index(callback["domain"]),
        "returns": spelling(callback.get("returns")),
    }


def expected_variable(variable):
    return {
        **{key: variable.get(key) for key in ("name", "symbol")},
        "type": spelling(variable["type"]),
        "has_value": variable["storage"] != "extern",
    }


def expected_lines(model):
    enumerators = {v["name"] for enum in model["enums"] + model["groups"] for v in enum["values"]}
    describers = {
        "enums": expected_enum,
        "groups": expected_enum,
        "records": lambda record: expected_record(record, enumerators),
        "functions": lambda function: expected_function(function, enumerators),
        "variables": expected_variable,
        "callbacks": expected_callback,
    }
    return [
        {"table": table, **describe(item)}
        for table, describe in describers.items()
        for item in model.get(table, [])
    ]


def request_for(line):
    name = f"{line['domain']}:{line['id']}" if line["table"] == "callbacks" else line["name"]
    return f"{line['table']} {name}\n"


def cuda_version(release):
    major, minor = map(int, release.split("."))
    return major * 1000 + minor * 10


def names_in(model):
    tables = ["enums", "groups", "records", "functions", "variables"]
    items = [item for table in tables for item in model.get(table, [])]
    return {
        name
        for item in items
        for name in [item["name"], item.get("symbol"), *item.get("aliases", [])]
    }


def assert_each_release_is_its_model(dump, models):
    """`models` maps each release to its own JSON. What only others have must not be found."""
    expected = {
        release: {request_for(line): line for line in expected_lines(model)}
        for release, model in models.items()
    }
    everything = sorted({request for lines in expected.values() for request in lines})
    for release, lines in expected.items():
        other_names = names_in(models[release])
        requests = [r for r in everything if r in lines or r.split()[1] not in other_names]
        answers = run(dump, cuda_version(release), input="".join(requests)).stdout.splitlines()
        for request, answer in zip(requests, answers, strict=True):
            assert json.loads(answer) == lines.get(request), f"{release}: {request}"
