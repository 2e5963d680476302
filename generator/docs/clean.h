/* What a doc comment says, without its Doxygen and HTML markup. */
#pragma once

#include "docs/comments.h"

/* The doc in the form that model.h describes; NULL if the comment says nothing of a declaration. */
const char *doc_clean(Arena *arena, Comment comment);

/* Whether the comment says that its own declaration is deprecated. A long comment about a function
 * or type may speak of other things too, so there it takes more than for a value. */
bool comment_deprecates(Comment comment, bool is_value);

/* Whether it says of a CUPTI activity record that another has taken its place. */
bool comment_names_successor(Comment comment);

/* The parts of a file that a Doxygen group deprecates whole, from the comment that opens the group
 * with "This API is deprecated" to the one that closes it. */
SpanList deprecated_groups(Arena *arena, const Comments *comments);
