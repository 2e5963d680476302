/* Turning the bytes of a call into text or JSON, by the descriptors alone. */
#pragma once

#include "common/protocol.h"
#include "cudesc.h"
#include "launcher/text.h"

typedef struct LastCall LastCall;

typedef struct {
    bool json;
    const cudesc_enum *statuses[CUDESC_DOMAIN_RUNTIME + 1];
    LastCall *functions; /* by domain and id */
    char name[128];
} Decoder;

void decoder_open(Decoder *decoder, bool json);
void decoder_close(Decoder *decoder);

/* An identifier, valid until the next call. */
const char *decode_function(Decoder *decoder, const Message *message);

/* These two are false, and add nothing, if the message does not have it. */
bool decode_arguments(Decoder *decoder, Text *out, const Message *message);
bool decode_status(const Decoder *decoder, Text *out, const Message *message);
