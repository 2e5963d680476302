"""Variables and initialisers in the descriptors and the loaders. gcc lays out the real ones."""

import pytest
from support import ROOT, by_name, cudesc, generate, read_model, run
from support.c_output import STRICT, c_sources

HEADERS = ROOT / "tests" / "headers"
PRELUDE = """
#include <string.h>
#include "cudesc.h"
#define REQUIRE(holds) if (!(holds)) return __builtin_printf("%s\\n", #holds), 1
#define IS_SAME(name, object) (cudesc_find_variable(#name)->type->size == sizeof object && \\
    !memcmp(cudesc_find_variable(#name)->value, &object, sizeof object))
"""


def build_and_run(header, body, output, *flags):
    source = f"#include <{header}>\n{PRELUDE}int main(void) {{\n{body}\n}}\n"
    command = ["gcc", "-w", f"-I{output}/c", *flags, *c_sources(output), "-xc", "-"]
    run(*command, input=source, cwd=output.parent)
    run(output.parent / "a.out")


def test_each_value_has_the_bytes_that_gcc_gives_it(tmp_path):
    output = generate(tmp_path / "out", "--header", HEADERS / "values.h", "--emit=c,json")
    variables = by_name(read_model(output)["variables"])
    plain = [n for n, v in variables.items() if v["storage"] == "static" and n != "farewell"]
    assert len(plain) == 12
    body = "".join(f"REQUIRE(IS_SAME({name}, {name}));\n" for name in plain)
    body += """
        REQUIRE(!strcmp(*(char **)cudesc_find_variable("farewell")->value, farewell));
        REQUIRE(cudesc_find_variable("usual_codec") == CUDESC_VARIABLE(first_codec));
        REQUIRE(!strcmp(CUDESC_VARIABLE(renamed_codec)->symbol, "renamed_codec_v2"));
        static struct sized_header fresh = FRESH_HEADER;
        REQUIRE(IS_SAME(FRESH_HEADER, fresh));
        static net_config_t config = NET_CONFIG_INITIALIZER;
        config.name = ((net_config_t *)CUDESC_VARIABLE(NET_CONFIG_INITIALIZER)->value)->name;
        REQUIRE(IS_SAME(NET_CONFIG_INITIALIZER, config) && !strcmp(config.name, "net"));"""
    build_and_run("values.h", body, output, f"-I{HEADERS}")


def test_nccls_initialiser(toolkit, tmp_path):
    if not (toolkit / "include/nccl.h").is_file():
        pytest.skip("the toolkit has no NCCL")
    options = ["--toolkit", toolkit, "--api=nccl", "--only=NCCL_CONFIG_INITIALIZER"]
    output = generate(tmp_path / "out", *options, "--emit=c,bindings")
    body = """static ncclConfig_t config = NCCL_CONFIG_INITIALIZER;
        REQUIRE(IS_SAME(NCCL_CONFIG_INITIALIZER, config));
        REQUIRE(config.size == 80 && config.magic == 0xcafebeef);"""
    build_and_run("nccl.h", body, output, f"-I{toolkit}/include")
    build_and_run("cudesc_cuda.h", body, output, f"-I{output}/bindings")


@pytest.mark.parametrize(
    "text",
    [
        "static const char it[1 << 21] = {1};",
        'static const struct __attribute__((packed)) { char a; const char *b; } it = {1, "b"};',
    ],
)
def test_a_value_that_the_tables_cannot_hold_is_named_in_a_warning(text, tmp_path):
    (tmp_path / "own.h").write_text(text + "\n")
    options = ["-o", tmp_path / "out", "--header", tmp_path / "own.h", "--emit=c"]
    assert "descriptor of it has no value" in cudesc("generate", *options).stderr
    build_and_run("own.h", "REQUIRE(!CUDESC_VARIABLE(it)->value);", tmp_path / "out", "-I.")


LIBRARY = """#include "values.h"
int call_count = 7;
codec_id renamed_codec = {.low = 9};"""
LIBRARY_USER = """#include <cudesc_cuda.h>
int main(void) {
    cudesc_user_api api;
    return !cudesc_load_user(&api, "./libvalues.so") || api.usual_descriptor ||
           *api.call_count != 7 || api.renamed_codec->low != 9;
}"""


@pytest.mark.parametrize("language", ["c", "c++"])
def test_exported_variables_are_loaded_like_functions(language, tmp_path):
    generate(tmp_path / "out", "--header", HEADERS / "values.h", "--emit=bindings")
    library = ["gcc", "-shared", "-fPIC", f"-I{HEADERS}", "-xc", "-", "-o", "libvalues.so"]
    run(*library, input=LIBRARY, cwd=tmp_path)
    program = ["gcc", *STRICT, "-Iout/bindings", f"-x{language}", "-", "-ldl"]
    run(*program, input=LIBRARY_USER, cwd=tmp_path)
    run(tmp_path / "a.out", cwd=tmp_path)
