#pragma once

#include "emit/rust/crate.h"

/* The names that the crate's docs can link to: its items and their enumerators. */
Links rust_links(const Crate *crate);
