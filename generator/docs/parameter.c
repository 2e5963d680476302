#include "docs/parameter.h"

/* markup.c turns Doxygen's \param commands into this heading and a list of "- name: text". */
static const char HEADING[] = "Parameters:\n";

static const char *listed_doc(Arena *arena, const char *doc, const char *name) {
    const char *list = strstr(doc, HEADING);
    const char *start = arena_format(arena, "\n- %s: ", name);
    const char *item = list ? strstr(list, start) : NULL;
    if (!item) {
        return NULL;
    }
    const char *text = item + strlen(start);
    return arena_copy_n(arena, text, strcspn(text, "\n"));
}

const char *parameter_doc(Arena *arena, const Function *function, const char *name) {
    const Member *param = function ? member_find(&function->params, name) : NULL;
    if (!param) {
        return NULL;
    }
    return param->doc || !function->decl.doc ? param->doc
                                             : listed_doc(arena, function->decl.doc, name);
}
