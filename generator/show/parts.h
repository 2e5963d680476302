/* What the answers for different declarations share. */
#pragma once

#include "show/show.h"

enum { INDENT = 2 };

void show_doc(Screen *screen, Arena *arena, size_t indent, const char *doc);

/* Ends a line with remarks, from that column on. */
void show_notes(Screen *screen, Arena *arena, size_t column, const StringList *notes);

/* "int *name", with its width if it is a bit-field. */
const char *member_declaration(Arena *arena, const Member *member);
StringList meaning_notes(Arena *arena, const Meaning *meaning);

/* The table of offsets, sizes and padding. */
void show_layout(Screen *screen, const Model *model, const Record *record);
