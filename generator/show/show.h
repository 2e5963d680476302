/* Answers a question about one name. */
#pragma once

#include "base/screen.h"
#include "model/model.h"

/* A declaration; an enumerator, with its enum as `decl`; or a callback alone. */
typedef struct {
    const Decl *decl;
    const Enumerator *enumerator;
    const Callback *callback;
} Match;

typedef LIST(Match) MatchList;

/* More than one where C allows it: a tag may be a function's name too. */
MatchList find_matches(const Model *model, const char *name);

/* The few names that are most like this one, best first. */
StringList find_similar(const Model *model, const char *name);

/* A number, as an enum names it. */
typedef struct {
    const Enum *enumeration;
    int64_t value;
    LIST(const Enumerator *) parts; /* one, or the flags that make it up */
    bool is_known;                  /* the parts account for all of it */
    const char *text;               /* "A", "A|B", "A|0x100" or "Enum(7)" */
} Decoded;

/* `text` is numbers and enumerators joined by |. */
bool decode_value(Arena *arena, const Enum *enumeration, const char *text, Decoded *decoded,
                  Error *error);

void show_matches(Screen *screen, const Model *model, const MatchList *matches);
void show_decoded(Screen *screen, Arena *arena, const Decoded *decoded);

void show_matches_as_json(Buffer *out, const Model *model, const MatchList *matches);
void show_decoded_as_json(Buffer *out, const Decoded *decoded);
