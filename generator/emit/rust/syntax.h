/* Rust types as trees, and the places where rustfmt would break them into lines. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

enum { LINE_WIDTH = 100, INDENT = 4 };

typedef struct Syntax Syntax;
typedef LIST(const Syntax *) SyntaxList;

typedef enum {
    SYNTAX_WORD,     /* never broken */
    SYNTAX_PREFIXED, /* *mut inner */
    SYNTAX_ARRAY,    /* [inner; text] */
    SYNTAX_GENERIC,  /* text<inner> */
    SYNTAX_FUNCTION, /* unsafe extern "C" fn(params) -> inner */
} SyntaxKind;

struct Syntax {
    SyntaxKind kind;
    const char *line; /* all of it on one line */
    int length;       /* of `line` */
    const char *text;
    const Syntax *inner; /* NULL for a function without a result */
    SyntaxList params;   /* may end with the word "..." */
};

/* Much quicker than a format, for what is done to every field and parameter. */
const char *joined(Arena *arena, const char *a, const char *b, const char *c);

const Syntax *syntax_word(Arena *arena, const char *text);
const Syntax *syntax_prefixed(Arena *arena, const char *prefix, const Syntax *inner);
const Syntax *syntax_array(Arena *arena, const Syntax *element, uint64_t count);
const Syntax *syntax_generic(Arena *arena, const char *name, const Syntax *argument);
const Syntax *syntax_function(Arena *arena, SyntaxList params, const Syntax *result);

/* The space for some text: it starts at `column` with `width` to go, in a block at `indent`. */
typedef struct {
    int indent, column, width;
} Room;

static inline Room room_line(int indent) {
    return (Room){indent, indent, LINE_WIDTH - indent};
}

static inline Room room_between(Room room, int before, int after) {
    return (Room){room.indent, room.column + before, room.width - before - after};
}

/* NULL if no breaks make it fit. rustfmt then leaves the statement as it finds it. */
const char *syntax_fit(Arena *arena, const Syntax *syntax, Room room);

/* "(a, b)" if that is within `width`, or else one parameter a line. NULL if one cannot fit. */
const char *syntax_fit_params(Arena *arena, const SyntaxList *params, int width, Room each);

static inline void put_spaces(Buffer *out, int count) {
    for (; count >= INDENT; count -= INDENT) {
        put(out, "    ");
    }
    for (; count > 0; count--) {
        put_char(out, ' ');
    }
}

void put_new_line(Buffer *out, int indent);

int first_line_width(const char *text);
int last_line_width(const char *text);
