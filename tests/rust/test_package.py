"""The crate's manifest, and the editions and compilers that it promises."""

import json
import tarfile

import pytest
from support import ROOT, cudesc, generate, need, run
from support.rust_edition import check_crate
from support.toolchains import oldest_rustc

HEADERS = ROOT / "tests" / "headers"


def cargo(output, *words):
    return run(need("cargo"), "--offline", *words, "--manifest-path", output / "rust/Cargo.toml")


def test_fields_reach_cargo_and_the_crate_can_be_packaged(tmp_path):
    description = 'It says "hi" \\ é\n[features] @FEATURES@'
    fields = ["version=1.2.0-rc.1", "license=MIT OR Apache-2.0", f"description={description}"]
    fields += ["keywords=cuda, gpu", "keywords=ffi", "publish=true", 'authors=["Tools, Inc."]']
    fields += ["repository=https://example.org/?a=b", "metadata.docs.rs.all-features=true"]
    options = ["--release=11.8,13.0", "--target=all", "--only=cuInit", "--crate-name=my-sys"]
    output = generate(tmp_path, "--emit=rust", *options, *(f"--crate-field={f}" for f in fields))
    (package,) = json.loads(cargo(output, "metadata", "--format-version=1").stdout)["packages"]
    expected = {
        "version": "1.2.0-rc.1",
        "license": "MIT OR Apache-2.0",
        "description": description,
        "keywords": ["cuda", "gpu", "ffi"],
        "publish": None,
        "authors": ["Tools, Inc."],
        "repository": "https://example.org/?a=b",
        "metadata": {"docs": {"rs": {"all-features": True}}},
    }
    assert {key: package[key] for key in expected} == expected
    assert {"cuda-11080", "cuda-13000", "driver", "link"} <= set(package["features"])
    assert "warning" not in cargo(output, "package", "--target-dir", tmp_path / "target").stderr
    with tarfile.open(tmp_path / "target/package/my-sys-1.2.0-rc.1.crate") as archive:
        assert "my-sys-1.2.0-rc.1/src/driver/functions.rs" in archive.getnames()


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--crate-field=license", "must be KEY=VALUE"),
        ("--crate-field=a b=c", "must be KEY=VALUE"),
        ("--crate-field==c", "must be KEY=VALUE"),
        ("--crate-field=name=other", "use --crate-name"),
        ("--crate-field=edition=2024", "use --rust-edition"),
        ("--rust-edition=2018", "must be 2021 or 2024"),
    ],
)
def test_bad_option(tmp_path, option, cause):
    inputs = ["--header", HEADERS / "enums.h", option]
    assert cause in cudesc("generate", "-o", tmp_path / "out", *inputs, status=2).stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("edition", "oldest"), [("2021", "1.77"), ("2024", "1.85")])
@pytest.mark.parametrize("source", ["fixtures", "cuda"])
def test_edition_on_its_oldest_compiler(tmp_path, edition, oldest, source):
    fixtures = [f"--header={HEADERS / name}.h" for name in ("records", "functions", "values")]
    only = "cu*Limit,cuGetProcAddress,cudaMalloc*_params,cuMemAdvise"
    cuda = ["--release=11.8,newest", "--target=all", f"--only={only}", "--rust-enum=cudaLimit"]
    options = [f"--rust-edition={edition}", *(cuda if source == "cuda" else fixtures)]
    output = generate(tmp_path, "--emit=rust", *options)
    manifest = (output / "rust/Cargo.toml").read_text()
    assert f'edition = "{edition}"\nrust-version = "{oldest}"' in manifest
    rustc = oldest_rustc(edition)
    assert run(rustc, "--version").stdout.startswith(f"rustc {oldest}.")
    for way in ("link", "dynamic-loading"):
        features = ["std", way, "driver", "runtime", "cupti"]
        check_crate([rustc, f"--edition={edition}"], output, features)
