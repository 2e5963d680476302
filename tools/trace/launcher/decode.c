#include "launcher/decode.h"

#include <ctype.h>
#include <stdlib.h>

enum { FUNCTION_COUNT = (CUDESC_DOMAIN_RUNTIME + 1) * CALLBACK_ID_LIMIT };

/* The last call of a function, and its text. Programs often repeat a call with exactly the same
 * bytes, and then it need not be formatted again. */
struct LastCall {
    const cudesc_callback *callback;
    Text bytes, text;
    bool failed;
};

static LastCall *find_function(const Decoder *decoder, int domain, uint32_t id) {
    return &decoder->functions[domain * CALLBACK_ID_LIMIT + (id < CALLBACK_ID_LIMIT ? id : 0)];
}

void decoder_open(Decoder *decoder, bool json) {
    *decoder = (Decoder){.json = json,
                         .statuses[CUDESC_DOMAIN_DRIVER] = cudesc_find_enum("CUresult"),
                         .statuses[CUDESC_DOMAIN_RUNTIME] = cudesc_find_enum("cudaError"),
                         .functions = allocated(calloc(FUNCTION_COUNT, sizeof(LastCall)))};
    for (size_t i = 0; i < cudesc_callback_count; i++) {
        const cudesc_callback *callback = &cudesc_callbacks[i];
        find_function(decoder, callback->domain, callback->id)->callback = callback;
    }
}

void decoder_close(Decoder *decoder) {
    for (size_t i = 0; i < FUNCTION_COUNT; i++) {
        free(decoder->functions[i].bytes.data);
        free(decoder->functions[i].text.data);
    }
    free(decoder->functions);
}

const char *decode_function(Decoder *decoder, const Message *message) {
    const cudesc_callback *callback =
        find_function(decoder, message->domain, message->id)->callback;
    if (callback && message->lengths[PART_NAME] == 0) {
        return callback->function;
    }
    const char *name = message_part(message, PART_NAME);
    size_t length = 0;
    for (; length < message->lengths[PART_NAME] && length + 1 < sizeof decoder->name; length++) {
        decoder->name[length] = (char)(isalnum((unsigned char)name[length]) ? name[length] : '_');
    }
    decoder->name[length] = '\0';
    return decoder->name;
}

/* The formatter's `read`, from the pieces of the program's memory in the message. */
static bool read_pieces(void *context, void *to, const void *from, size_t size) {
    const Message *message = context;
    const char *bytes = message_part(message, PART_MEMORY);
    const char *end = bytes + message->lengths[PART_MEMORY];
    for (Piece piece; end - bytes >= (ptrdiff_t)sizeof piece; bytes += piece.size) {
        memcpy(&piece, bytes, sizeof piece);
        bytes += sizeof piece;
        if (piece.size > end - bytes) {
            return false;
        }
        uint64_t offset = (uintptr_t)from - piece.address;
        if (offset < piece.size && (size <= piece.size - offset || piece.ends_text)) {
            size_t there = size < piece.size - offset ? size : piece.size - offset;
            memcpy(to, bytes + offset, there);
            memset((char *)to + there, 0, size - there);
            return true;
        }
    }
    return false;
}

static void format_params(Text *out, const cudesc_record *params, const Message *message,
                          bool json) {
    const char *data = message_part(message, PART_PARAMS);
    cudesc_format_options options = {.json = json,
                                     .as_arguments = true,
                                     .skip_outputs = message_failed(message),
                                     .depth = POINTER_DEPTH,
                                     .read = read_pieces,
                                     .context = (void *)message};
    cudesc_format_extras extras = {.has_failed = message_failed(message)};
    out->length = 0;
    size_t length =
        cudesc_format_record_with(out->data, out->capacity, params, data, &options, &extras);
    if (length >= out->capacity) {
        cudesc_format_record_with(text_reserve(out, length + 1), length + 1, params, data, &options,
                                  &extras);
    }
    out->length = length;
}

bool decode_arguments(Decoder *decoder, Text *out, const Message *message) {
    if (message->decoded && message->lengths[PART_PARAMS] == 0) {
        add(out, decoder->json ? "{}" : "");
        return true;
    }
    LastCall *function = find_function(decoder, message->domain, message->id);
    const cudesc_record *params = function->callback ? function->callback->params : NULL;
    if (!message->decoded || !params || params->size != message->lengths[PART_PARAMS]) {
        return false;
    }
    const char *bytes = message_part(message, PART_PARAMS);
    size_t size = params->size + message->lengths[PART_MEMORY];
    if (function->bytes.length != size || function->failed != message_failed(message) ||
        memcmp(function->bytes.data, bytes, size) != 0) {
        function->bytes.length = 0;
        add_bytes(&function->bytes, bytes, size);
        function->failed = message_failed(message);
        format_params(&function->text, params, message, decoder->json);
    }
    add_bytes(out, function->text.data, function->text.length);
    return true;
}

bool decode_status(const Decoder *decoder, Text *out, const Message *message) {
    if (!message->has_status) {
        return false;
    }
    const cudesc_enum *statuses = decoder->statuses[message->domain];
    const char *name = statuses ? cudesc_enum_name(statuses, message->status) : NULL;
    if (decoder->json) {
        add(out, "\"");
    }
    if (name) {
        add(out, name);
    } else if (statuses) {
        add_format(out, "%s(%d)", statuses->name, message->status);
    } else {
        add_format(out, "%d", message->status);
    }
    if (decoder->json) {
        add(out, "\"");
    }
    return true;
}
