#include "catalog/pairing.h"

bool pairings_choose(Arena *arena, const ReleaseList *offered, const ReleaseRangeList *ranges,
                     const char *source, PairingList *pairings, Error *error) {
    ReleaseList chosen = {0};
    for (size_t i = 0; i < ranges->count; i++) {
        if (!releases_choose(arena, offered, &ranges->items[i], source, &chosen, error)) {
            return false;
        }
    }
    if (!releases_newest(&chosen, PRODUCT_CUDA)) {
        LIST_PUSH(arena, &chosen,
                  ((Release){PRODUCT_CUDA, releases_newest(offered, PRODUCT_CUDA)}));
    }
    Pairing newest = {0};
    for (Product product = 0; product < PRODUCT_COUNT; product++) {
        newest.releases[product] = releases_newest(&chosen, product);
    }
    for (size_t i = 0; i < chosen.count; i++) {
        Release release = chosen.items[i];
        if (release.product == PRODUCT_CUDA || release.number != newest.releases[release.product]) {
            Pairing pairing = newest;
            pairing.axis = release.product;
            pairing.releases[release.product] = release.number;
            LIST_PUSH(arena, pairings, pairing);
        }
    }
    return true;
}

const char *pairing_name(Arena *arena, const Pairing *pairing) {
    StringList names = {0};
    for (Product product = 0; product < PRODUCT_COUNT; product++) {
        if (pairing->releases[product]) {
            LIST_PUSH(arena, &names,
                      release_name(arena, (Release){product, pairing->releases[product]}));
        }
    }
    return strings_join(arena, &names, " with ");
}
