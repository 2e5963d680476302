#include "docs/markup.h"

#include "base/text.h"

#include <stdlib.h>

/* Both tables are sorted by name. */
static const Markup commands[] = {
    {"a", MARKUP_DROP, NULL},
    {"addtogroup", MARKUP_NOT_A_DOC, NULL},
    {"anchor", MARKUP_DROP_WORD, NULL},
    {"arg", MARKUP_ITEM, NULL},
    {"attention", MARKUP_PARAGRAPH, "Warning: "},
    {"b", MARKUP_DROP, NULL},
    {"brief", MARKUP_PARAGRAPH, NULL},
    {"c", MARKUP_DROP, NULL},
    {"code", MARKUP_CODE, "endcode"},
    {"cond", MARKUP_DROP_LINE, NULL},
    {"def", MARKUP_DROP_LINE, NULL},
    {"defgroup", MARKUP_NOT_A_DOC, NULL},
    {"deprecated", MARKUP_DEPRECATED, NULL},
    {"details", MARKUP_PARAGRAPH, NULL},
    {"e", MARKUP_DROP, NULL},
    {"em", MARKUP_DROP, NULL},
    {"endcond", MARKUP_DROP, NULL},
    {"endlink", MARKUP_DROP, NULL},
    {"endparblock", MARKUP_DROP, NULL},
    {"endxmlonly", MARKUP_DROP, NULL},
    {"enum", MARKUP_DROP_LINE, NULL},
    {"file", MARKUP_NOT_A_DOC, NULL},
    {"fn", MARKUP_DROP_LINE, NULL},
    {"hideinitializer", MARKUP_DROP, NULL},
    {"htmlonly", MARKUP_DROP_BLOCK, "endhtmlonly"},
    {"ingroup", MARKUP_DROP_LINE, NULL},
    {"internal", MARKUP_DROP, NULL},
    {"latexonly", MARKUP_DROP_BLOCK, "endlatexonly"},
    {"li", MARKUP_ITEM, NULL},
    {"link", MARKUP_DROP_WORD, NULL},
    {"link_sync_behavior", MARKUP_WORDS, "stream synchronization rules"},
    {"mainpage", MARKUP_NOT_A_DOC, NULL},
    {"n", MARKUP_SPACE, NULL},
    {"name", MARKUP_NOT_A_DOC, NULL},
    {"note", MARKUP_PARAGRAPH, "Note: "},
    {"p", MARKUP_DROP, NULL},
    {"page", MARKUP_NOT_A_DOC, NULL},
    {"par", MARKUP_PARAGRAPH, NULL},
    {"param", MARKUP_ENTRY, "Parameters:"},
    {"parblock", MARKUP_DROP, NULL},
    {"post", MARKUP_PARAGRAPH, "After: "},
    {"pre", MARKUP_PARAGRAPH, "Before: "},
    {"ref", MARKUP_REFERENCE, NULL},
    {"remark", MARKUP_PARAGRAPH, NULL},
    {"remarks", MARKUP_PARAGRAPH, NULL},
    {"result", MARKUP_PARAGRAPH, "Returns: "},
    {"return", MARKUP_PARAGRAPH, "Returns: "},
    {"returns", MARKUP_PARAGRAPH, "Returns: "},
    {"retval", MARKUP_ENTRY, "Returns:"},
    {"sa", MARKUP_PARAGRAPH, "See also: "},
    {"section", MARKUP_SECTION, NULL},
    {"see", MARKUP_PARAGRAPH, "See also: "},
    {"short", MARKUP_PARAGRAPH, NULL},
    {"showinitializer", MARKUP_DROP, NULL},
    {"since", MARKUP_PARAGRAPH, "Since: "},
    {"struct", MARKUP_DROP_LINE, NULL},
    {"subsection", MARKUP_SECTION, NULL},
    {"subsubsection", MARKUP_SECTION, NULL},
    {"todo", MARKUP_PARAGRAPH, "To do: "},
    {"typedef", MARKUP_DROP_LINE, NULL},
    {"union", MARKUP_DROP_LINE, NULL},
    {"var", MARKUP_DROP_LINE, NULL},
    {"verbatim", MARKUP_CODE, "endverbatim"},
    {"warning", MARKUP_PARAGRAPH, "Warning: "},
    {"xmlonly", MARKUP_DROP, NULL},
};

static const Markup tags[] = {
    {"a", MARKUP_DROP, NULL},          {"b", MARKUP_DROP, NULL},
    {"br", MARKUP_SPACE, NULL},        {"code", MARKUP_DROP, NULL},
    {"colspec", MARKUP_DROP, NULL},    {"em", MARKUP_DROP, NULL},
    {"entry", MARKUP_CELL, NULL},      {"i", MARKUP_DROP, NULL},
    {"li", MARKUP_ITEM, NULL},         {"ol", MARKUP_PARAGRAPH, NULL},
    {"p", MARKUP_PARAGRAPH, NULL},     {"pre", MARKUP_PARAGRAPH, NULL},
    {"row", MARKUP_ITEM, NULL},        {"small", MARKUP_DROP, NULL},
    {"span", MARKUP_DROP, NULL},       {"strong", MARKUP_DROP, NULL},
    {"sub", MARKUP_DROP, NULL},        {"sup", MARKUP_DROP, NULL},
    {"table", MARKUP_PARAGRAPH, NULL}, {"tbody", MARKUP_DROP, NULL},
    {"td", MARKUP_CELL, NULL},         {"tgroup", MARKUP_DROP, NULL},
    {"th", MARKUP_CELL, NULL},         {"thead", MARKUP_DROP, NULL},
    {"tr", MARKUP_ITEM, NULL},         {"tt", MARKUP_DROP, NULL},
    {"ul", MARKUP_PARAGRAPH, NULL},
};

typedef struct {
    const char *name;
    size_t length;
} Key;

static int compare_key(const void *left, const void *right) {
    const Key *key = left;
    const char *name = ((const Markup *)right)->name;
    int order = strncmp(key->name, name, key->length);
    return order ? order : -(name[key->length] != '\0');
}

const Markup *doxygen_command(const char *name, size_t length) {
    /* These stand for stock paragraphs that are not in the headers. */
    static const Markup nvidia_alias = {"", MARKUP_DROP, NULL};
    if (starts_with(name, "note_") || starts_with(name, "notefnerr")) {
        return &nvidia_alias;
    }
    Key key = {name, length};
    return bsearch(&key, commands, COUNT_OF(commands), sizeof commands[0], compare_key);
}

const Markup *html_tag(const char *name, size_t length) {
    Key key = {name, length};
    return bsearch(&key, tags, COUNT_OF(tags), sizeof tags[0], compare_key);
}
