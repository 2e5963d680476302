/* The `json` output: cudesc.json. */
#pragma once

#include "emit/emit.h"

EmitMany emit_json;
