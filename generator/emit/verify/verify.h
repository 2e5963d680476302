/* cudesc-verify: fixed sources, and a generated call for each callback parameter struct. */
#pragma once

#include "emit/emit.h"

Emit emit_verify;
