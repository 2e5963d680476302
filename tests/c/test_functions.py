"""A function's descriptor reads its arguments from the struct that gcc makes of them."""

from support import run
from support.c_output import SANITIZE
from support.drivers import real_driver

PRELUDE = """
#include <cupti.h>
#include <dlfcn.h>
#include <string.h>
#include "cudesc.h"
#define REQUIRE(holds) if (!(holds)) return __builtin_printf("%s\\n", #holds), 1
"""


def build_and_run(body, toolkit, output, objects, folder):
    (folder / "main.c").write_text(f"{PRELUDE}int main(void) {{\n{body}\n}}\n")
    includes = ["-isystem", toolkit / "include", f"-I{output}/c"]
    run("gcc", "-w", "-c", *includes, "main.c", cwd=folder)
    run("gcc", *SANITIZE, "main.o", *objects, cwd=folder)
    run(folder / "a.out")


def layout_requirements(function):
    params = [param["type"]["spelling"] for param in function["params"]]
    fields = "".join(f"__typeof__({kind}) p{i}; " for i, kind in enumerate(params))
    facts = [f"r->field_count == {len(params)}", "r->size == sizeof(s)", "r->align == _Alignof(s)"]
    facts += [f"r->fields[{i}].offset == offsetof(s, p{i})" for i in range(len(params))]
    record = f"const cudesc_record *r = CUDESC_FUNCTION({function['name']})->params;"
    return f"{{ typedef struct {{ {fields} }} s; {record} REQUIRE({' && '.join(facts)}); }}"


def test_parameters_are_laid_out_as_c_would(
    toolkit, cuda_output, cuda_model, cuda_objects, tmp_path
):
    assert len(cuda_model["functions"]) > 800
    body = "\n".join(map(layout_requirements, cuda_model["functions"]))
    build_and_run(body, toolkit, cuda_output, cuda_objects, tmp_path)


ONE_CALL = """
const cudesc_function *f = cudesc_find_symbol("cuMemAlloc_v2");
REQUIRE(f == cudesc_find_function("cuMemAlloc") && f == cudesc_find_function("cuMemAlloc_v2"));
REQUIRE(f == CUDESC_FUNCTION(cuMemAlloc) && f == CUDESC_FUNCTION(cuMemAlloc_v2));
REQUIRE(f == cudesc_find_symbol_in(cudesc_find_release(CUDA_VERSION), "cuMemAlloc_v2"));
REQUIRE(!cudesc_find_symbol("cuMemAlloc") && cudesc_find_symbol("cuInit"));
REQUIRE(!strcmp(f->family, "cuMemAlloc") && f->returns->enumeration == CUDESC_ENUM(CUresult));
CUdeviceptr made = 0x7f00;
cuMemAlloc_v2_params arguments = {&made, 256};
char text[100];
cudesc_format_options options = {.as_arguments = true, .depth = 1};
cudesc_format_record(text, sizeof text, f->params, &arguments, &options);
REQUIRE(!strcmp(text, "dptr=[0x7f00], bytesize=256"));
"""


def test_a_call_is_found_and_printed(toolkit, cuda_output, cuda_objects, tmp_path):
    build_and_run(ONE_CALL, toolkit, cuda_output, cuda_objects, tmp_path)


ASK_THE_DRIVER = """
void *driver = dlopen(DRIVER, RTLD_NOW);
int (*ask)(const char *, void **, int, uint64_t, void *) = dlsym(driver, "cuGetProcAddress_v2");
REQUIRE(cudesc_proc_count > 600 && !cudesc_find_proc("cuMemAlloc_v2", CUDA_VERSION, false));
for (size_t i = 0; i < cudesc_proc_count * 4; i++) {
    const char *family = cudesc_procs[i / 4].family;
    int version = cudesc_procs[i / 4].version - i % 2, per_thread = i / 2 % 2;
    void *answer = NULL;
    ask(family, &answer, version, per_thread ? 2 : 1, NULL);
    const cudesc_proc *row = cudesc_find_proc(family, version, per_thread);
    if (answer != (row ? dlsym(driver, row->symbol) : NULL))
        return __builtin_printf("%s %d %d\\n", family, version, per_thread), 1;
}
"""


def test_the_real_driver_answers_as_the_table_says(toolkit, cuda_output, cuda_objects, tmp_path):
    body = ASK_THE_DRIVER.replace("DRIVER", f'"{real_driver("13.2")}"')
    build_and_run(body, toolkit, cuda_output, cuda_objects, tmp_path)
