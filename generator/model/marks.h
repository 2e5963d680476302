/* What an enum's own names and values show. Annotations correct what these rules cannot know. */
#pragma once

#include "model/model.h"

/* Marks its sentinels and masks, and whether it is a set of flags. */
void mark_enum(Enum *enumeration);
