/* Adding an output takes a folder beside this file and a row here. */
#include "emit/bindings/bindings.h"
#include "emit/c/c.h"
#include "emit/checks/checks.h"
#include "emit/html/html.h"
#include "emit/json/emit_json.h"
#include "emit/rust/rust.h"
#include "emit/shim/shim.h"
#include "emit/trace/trace.h"
#include "emit/verify/verify.h"

const Emitter emitters[] = {
    {.name = "c", .emit_many = emit_c, .by_default = true},
    {.name = "rust", .emit_many = emit_rust, .by_default = true},
    {.name = "json", .emit_many = emit_json, .by_default = true},
    {.name = "checks", .emit_many = emit_checks, .by_default = true},
    {.name = "bindings", .emit_many = emit_bindings},
    {.name = "html", .emit_many = emit_html},
    {.name = "shim", .emit_many = emit_shim, .needs = {"c", "bindings"}},
    {.name = "trace", .emit_many = emit_trace, .needs = {"shim"}},
    {.name = "verify", .emit = emit_verify, .needs = {"shim"}},
};

const size_t emitter_count = COUNT_OF(emitters);
