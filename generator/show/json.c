/* Answers as JSON: entries of cudesc.json, with a few keys put in front. */
#include "show/show.h"
#include "json/keys.h"

static void key_callbacks(Buffer *out, const Model *model, const Function *function) {
    put(out, ", \"callbacks\": [");
    const char *separator = "";
    for (size_t i = 0; i < model->callbacks.count; i++) {
        if (text_equal(model->callbacks.items[i].function, function->symbol)) {
            put(out, separator);
            put_json_callback(out, &model->callbacks.items[i]);
            separator = ", ";
        }
    }
    put_char(out, ']');
}

/* Leaves the object open. */
static void begin_match(Buffer *out, const Model *model, const Match *match) {
    Buffer entry = {0};
    put(out, "{\"what\": ");
    if (match->callback) {
        put_word(out, "callback");
        put_json_callback(&entry, match->callback);
    } else if (match->enumerator) {
        put_word(out, "enumerator");
        key_word(out, "enum", match->decl->name);
        put_json_enumerator(&entry, (const Enum *)match->decl, match->enumerator);
    } else {
        put_word(out, decl_kind_words[match->decl->kind]);
        if (match->decl->kind == DECL_FUNCTION) {
            key_callbacks(out, model, (const Function *)match->decl);
        }
        put_json_decl(&entry, match->decl);
    }
    put(out, ", ");
    put_n(out, entry.data + 1, entry.length - strlen("{}"));
    buffer_free(&entry);
}

void show_matches_as_json(Buffer *out, const Model *model, const MatchList *matches) {
    begin_match(out, model, &matches->items[0]);
    for (size_t i = 1; i < matches->count; i++) {
        put(out, i == 1 ? ", \"also\": [" : ", ");
        begin_match(out, model, &matches->items[i]);
        put_char(out, '}');
    }
    put(out, matches->count > 1 ? "]}\n" : "}\n");
}

void show_decoded_as_json(Buffer *out, const Decoded *decoded) {
    const Enum *enumeration = decoded->enumeration;
    put(out, "{\"what\": \"value\"");
    key_word(out, "enum", enumeration->decl.name);
    put_key(out, "value");
    put_json_integer(out, decoded->value, enumeration->is_signed);
    key_word(out, "name", decoded->text);
    key_bool(out, "known", decoded->is_known);
    put(out, ", \"parts\": [");
    for (size_t i = 0; i < decoded->parts.count; i++) {
        put(out, i ? ", " : "");
        put_json_enumerator(out, enumeration, decoded->parts.items[i]);
    }
    put(out, "]}\n");
}
