"""For tests that change a cudesc.json by hand."""

import json

from support import ROOT

# A file as the first release wrote it. Never change it: released files must open for ever.
FROZEN = ROOT / "tests" / "json" / "schema1.json"
ABSENT = object()


def frozen():
    return json.loads(FROZEN.read_text(encoding="utf-8"))


def step(node, word):
    """The key or index that `word` picks: in a list, a number or an item's name."""
    if isinstance(node, dict):
        return word
    return int(word) if word.isdigit() else [item["name"] for item in node].index(word)


def pick(document, path):
    """The value at a path such as "records.Point.fields.x"."""
    for word in filter(None, path.split(".")):
        document = document[step(document, word)]
    return document


def changed(path, value, document=None):
    """The document, by default the frozen one, with one value set or, if ABSENT, taken out."""
    document = document or frozen()
    outer, _, last = path.rpartition(".")
    parent = pick(document, outer)
    if value is ABSENT:
        del parent[step(parent, last)]
    else:
        parent[step(parent, last)] = value
    return document


def save(path, document):
    path.write_text(json.dumps(document), encoding="utf-8")
    return path
