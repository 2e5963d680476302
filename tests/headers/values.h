/* Exported variables, `static const` values and initialiser macros. */
#ifndef VALUES_H
#define VALUES_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t high;
    uint16_t middle, low;
    uint8_t tail[8];
} codec_id;

typedef struct descriptor_st *descriptor;
enum shade { SHADE_DARK = 1, SHADE_LIGHT };

typedef struct {
    size_t size;
    unsigned magic;
    int blocking;
    const char *name;
    float estimate;
    void *context;
} net_config_t;

struct mixture {
    int pair[2], after;
    union {
        uint8_t small;
        double wide;
    };
    unsigned level : 3;
    int : 2;
    signed delta : 4;
    char label[6];
    codec_id codecs[2];
    enum shade shade;
    _Bool is_on;
    void (*callback)(int);
};

struct sized_header {
    uint32_t struct_size, flags;
};

/** The usual descriptor. */
extern const descriptor usual_descriptor;
extern int call_count;
extern const char *const shade_names[];
extern codec_id renamed_codec __asm__("renamed_codec_v2");
#define calls_so_far call_count

static const int retry_count = -3;
static const uint64_t all_stages = 0xffffffffffffffffULL;
static const uint8_t wrapped = (uint8_t)0x1ff;
static const float third = 1.0 / 3;
static const double whole = 7;
static const enum shade usual_shade = SHADE_LIGHT;
static const char greeting[] = "say \"hi\"\n";
static const char *const farewell = "bye";
static const descriptor no_descriptor = (descriptor)-1;
static const short primes[5] = {2, 3, [3] = 7};

/** The first codec. */
static const codec_id first_codec = {0x6bc82762, 0x4e63, 0x4ca4, {0xaa, 0x85, 0x1e, 0x50}};
static const struct mixture in_order = {
    {1, 2}, 3, {4}, 5, -2, "text", {{6, 7, 8, {9}}, {10, 0, 0, {0}}}, SHADE_DARK, 1, NULL};
static const struct mixture by_name = {
    .pair[1] = 2, 3, .wide = 0.5, .codecs[1].tail[2] = 4, 5, .delta = -8, .label = {'a', 'b'}};
#define usual_codec first_codec

#define NET_CONFIG_INITIALIZER {sizeof(net_config_t), 0xcafebeef, INT32_MIN, "net", -1.0f, NULL}
#define FRESH_HEADER {sizeof(struct sized_header), 2}
#define NO_CODEC ((codec_id){.low = 0xffff})

#endif
