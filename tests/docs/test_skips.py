"""A skipped test never counts as a pass, and in CI only a missing GPU excuses one."""

import os
import shutil
import sys

import pytest
from support import ROOT, run


@pytest.mark.parametrize(
    ("ci", "reason", "status"),
    [("", "no compiler", 77), ("true", "no compiler", 1), ("true", "there is no GPU", 77)],
)
def test_status_of_a_skip(tmp_path, ci, reason, status):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_it.py").write_text(f"import pytest\ndef test(): pytest.skip({reason!r})\n")
    environment = {**os.environ, "CI": ci, "PYTHONPATH": str(ROOT / "tests")}
    run(sys.executable, "-m", "pytest", cwd=tmp_path, env=environment, status=status)
