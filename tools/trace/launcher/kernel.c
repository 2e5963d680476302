#include "launcher/kernel.h"

#include "launcher/signature.h"
#include "launcher/value.h"

/* What is left of a message's PART_KERNEL_ARGUMENTS. */
typedef struct {
    const char *next, *end;
} Cursor;

/* The next argument's bytes; NULL after the last. */
static const char *next_argument(Cursor *cursor, KernelArgument *argument) {
    if (cursor->end - cursor->next < (ptrdiff_t)sizeof *argument) {
        return NULL;
    }
    memcpy(argument, cursor->next, sizeof *argument);
    const char *bytes = cursor->next + sizeof *argument;
    if (argument->size == 0 || argument->size > cursor->end - bytes) {
        return NULL;
    }
    cursor->next = bytes + argument->size;
    return bytes;
}

static size_t count_arguments(Cursor cursor) {
    size_t count = 0;
    for (KernelArgument argument; next_argument(&cursor, &argument);) {
        count++;
    }
    return count;
}

static void add_hex(Text *out, const char *bytes, size_t size) {
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = bytes[i];
        add_bytes(out, (char[]){digits[byte >> 4], digits[byte & 15]}, 2);
    }
}

/* (float)2.5, (Options)<0100000002000000>, or with no type <01000000>. */
static void add_as_text(Text *out, const char *type, KernelArgument argument, const char *bytes) {
    if (type) {
        add(out, "(");
        add_escaped(out, type, strlen(type));
        add(out, ")");
    }
    if (!argument.was_read) {
        add(out, "?");
    } else if (!type || !add_typed_value(out, type, bytes, argument.size, false)) {
        add(out, "<");
        add_hex(out, bytes, argument.size);
        add(out, ">");
    }
}

static void add_as_json(Text *out, const char *type, KernelArgument argument, const char *bytes) {
    add(out, "{\"size\":");
    add_number(out, argument.size);
    if (argument.was_read) {
        add(out, ",\"bytes\":\"");
        add_hex(out, bytes, argument.size);
        add(out, "\"");
    }
    if (type) {
        add(out, ",\"type\":");
        add_quoted(out, type, strlen(type));
        size_t before = out->length;
        add(out, ",\"value\":");
        if (!argument.was_read || !add_typed_value(out, type, bytes, argument.size, true)) {
            out->length = before;
        }
    }
    add(out, "}");
}

/* The name's types are used only if there are as many as the driver says that there are arguments.
 */
static void add_arguments(Text *out, const Message *message, const Signature *signature,
                          bool json) {
    const char *start = message_part(message, PART_KERNEL_ARGUMENTS);
    Cursor cursor = {start, start + message->lengths[PART_KERNEL_ARGUMENTS]};
    bool has_types = signature->type_count == count_arguments(cursor);
    add(out, json ? ",\"kernel_args\":[" : ", kernel_args=[");
    KernelArgument argument;
    const char *bytes;
    for (size_t i = 0; (bytes = next_argument(&cursor, &argument)); i++) {
        add(out, i == 0 ? "" : json ? "," : ", ");
        (json ? add_as_json : add_as_text)(out, has_types ? signature->types[i] : NULL, argument,
                                           bytes);
    }
    add(out, "]");
}

void add_kernel(Text *out, const Message *message, bool demangles, bool json) {
    const char *symbol = message_part(message, PART_KERNEL);
    size_t length = message->lengths[PART_KERNEL];
    if (length > 0) {
        const char *demangled = demangles ? signature_of(symbol, length)->demangled : NULL;
        add(out, json ? ",\"kernel\":" : ", kernel=");
        add_quoted(out, demangled ? demangled : symbol, demangled ? strlen(demangled) : length);
    }
    if (message->lengths[PART_KERNEL_ARGUMENTS] > 0) {
        add_arguments(out, message, signature_of(symbol, length), json);
    }
}
