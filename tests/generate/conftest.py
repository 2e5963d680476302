import pytest
from support import ROOT, by_name, cudesc, read_model


class Described:
    """A header's model, with each table by name, and what cudesc said on the way."""

    def __init__(self, header, folder, *arguments):
        result = cudesc("generate", "--header", header, "-o", folder, "--emit=json", *arguments)
        self.warnings = result.stderr
        self.model = read_model(folder)
        for table in ("enums", "records", "typedefs", "functions", "constants", "variables"):
            setattr(self, table, by_name(self.model.get(table, ())))
        self.values = by_name(value for enum in self.model["enums"] for value in enum["values"])


@pytest.fixture
def fixture(tmp_path):
    """Describes a header in tests/headers."""
    return lambda name, *more: Described(ROOT / "tests/headers" / name, tmp_path / "out", *more)


@pytest.fixture
def describe(tmp_path):
    """Describes the given text as input.h."""

    def describe_text(text, *arguments):
        (tmp_path / "input.h").write_bytes(text if isinstance(text, bytes) else text.encode())
        return Described(tmp_path / "input.h", tmp_path / "out", *arguments)

    return describe_text
