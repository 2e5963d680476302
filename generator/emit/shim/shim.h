#pragma once

#include "emit/emit.h"

EmitMany emit_shim;
