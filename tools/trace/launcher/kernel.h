/* Printing a launched kernel's name and arguments. */
#pragma once

#include "common/protocol.h"
#include "launcher/text.h"

/* Adds what the message has of them, each after a comma: as arguments, or as JSON's members. */
void add_kernel(Text *out, const Message *message, bool demangles, bool json);
