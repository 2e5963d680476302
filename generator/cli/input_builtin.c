/* Takes editions out of the built-in catalog. */
#include "annotate/annotate.h"
#include "base/workers.h"
#include "catalog/builtin.h"
#include "catalog/pairing.h"
#include "cli/heap.h"
#include "cli/input_sources.h"
#include "model/select.h"

#define SOURCE "the built-in catalog"

/* An edition that is wanted, and what came of it. */
typedef struct {
    Slice slice;
    Product axis;
    Model *model;
    Error error;
} Order;

typedef struct {
    Loader *loader;
    Builtin *builtin;
    StringList asked; /* the APIs that must be there */
    StringList apis;  /* those, and the ones that are taken if there */
    StringList found; /* the APIs that some edition has */
    StringList exact_names;
    LIST(Order) orders;
    _Atomic size_t next_order; /* the first that no worker has taken */
} Taking;

/* Without --api, a library's release asks for that library, and CUDA's for the default APIs. */
static bool choose_apis(Taking *taking) {
    const Loader *loader = taking->loader;
    const StringList *given = &loader->options->apis;
    taking->asked = *given;
    for (size_t i = 0; i < loader->ranges.count; i++) {
        const ReleaseRange *range = &loader->ranges.items[i];
        const char *api = range->product == PRODUCT_CUDA ? NULL : product_words[range->product];
        if (!given->count) {
            strings_add_list(loader->arena, &taking->asked, api ? api : DEFAULT_APIS);
        } else if (api && !strings_contain(given, api) && !strings_contain(given, "all")) {
            return FAIL(loader->error, "--release %s needs %s in --api", range->text, api);
        }
    }
    taking->apis = with_sibling_apis(loader->arena, loader->options, &taking->asked);
    return true;
}

static bool choose_targets(const Taking *taking, StringList *targets) {
    const Loader *loader = taking->loader;
    const StringList *offered = builtin_targets(taking->builtin);
    for (size_t i = 0; i == 0 || i < loader->targets.count; i++) {
        const char *given = loader->targets.count ? loader->targets.items[i] : target_of_host();
        if (!strings_contain(offered, target_usual_spelling(given))) {
            return FAIL(loader->error, SOURCE " has nothing for --target %s; it has %s", given,
                        strings_join(loader->arena, offered, ", "));
        }
        strings_add_list(loader->arena, targets, target_usual_spelling(given));
    }
    return true;
}

static void want(Taking *taking, const Pairing *pairing, const char *target) {
    Loader *loader = taking->loader;
    Order order = {.slice = {.target = target, .apis = taking->apis}, .axis = pairing->axis};
    memcpy(order.slice.releases, pairing->releases, sizeof order.slice.releases);
    order.slice.lacks_added_forms = !loader->options->all_symbols && !taking->exact_names.count;
    LIST_PUSH(loader->arena, &taking->orders, order);
}

/* A Builtin indexes its text as it goes, so each thread opens its own. */
static void fill_orders(void *shared, Arena *arena) {
    Taking *taking = shared;
    Builtin *builtin = builtin_open(arena);
    for (size_t next; (next = taking->next_order++) < taking->orders.count;) {
        Order *order = &taking->orders.items[next];
        Model *model = builtin_slice(builtin, arena, &order->slice);
        if (!taking->loader->options->all_symbols && taking->exact_names.count) {
            model_keep_added_forms(model, &taking->exact_names);
        }
        order->model = annotate_builtin(model, &order->error) ? model : NULL;
    }
}

static bool add_editions(Taking *taking) {
    Loader *loader = taking->loader;
    prepare_heap(MEBIBYTES_PER_EDITION * taking->orders.count);
    run_workers(loader->arena, taking->orders.count, fill_orders, taking);
    for (size_t i = 0; i < taking->orders.count; i++) {
        const Order *order = &taking->orders.items[i];
        if (!order->model) {
            return FAIL(loader->error, "%s", order->error.message);
        }
        for (size_t j = 0; j < order->model->apis.count; j++) {
            strings_add_list(loader->arena, &taking->found, order->model->apis.items[j]);
        }
        if (!catalog_add(loader->arena, loader->catalog, order->model, order->axis,
                         loader->error)) {
            return false;
        }
    }
    return true;
}

static bool is_offered(const Builtin *builtin, const Pairing *pairing, const char *target) {
    return builtin_has(builtin, (Release){PRODUCT_CUDA, pairing->releases[PRODUCT_CUDA]}, target) &&
           builtin_has(builtin, (Release){pairing->axis, pairing->releases[pairing->axis]}, target);
}

/* In a list, a release that has no wheels for a target is left out with a warning. */
static bool want_target(Taking *taking, const PairingList *pairings, const char *target) {
    Loader *loader = taking->loader;
    StringList lacking = {0};
    for (size_t i = 0; i < pairings->count; i++) {
        const Pairing *pairing = &pairings->items[i];
        if (!is_offered(taking->builtin, pairing, target)) {
            Release release = {pairing->axis, pairing->releases[pairing->axis]};
            LIST_PUSH(loader->arena, &lacking, release_name(loader->arena, release));
        } else {
            want(taking, pairing, target);
        }
    }
    if (lacking.count) {
        error_set(loader->error, SOURCE " lacks %s for %s, since NVIDIA has no such wheels",
                  strings_join(loader->arena, &lacking, ", "), target);
        if (lacking.count == pairings->count && loader->targets.count <= 1) {
            return false;
        }
        warning("%s", loader->error->message);
    }
    return true;
}

static bool check_found(const Taking *taking, const PairingList *pairings,
                        const StringList *targets) {
    Arena *arena = taking->loader->arena;
    for (size_t i = 0; i < taking->asked.count; i++) {
        const char *api = taking->asked.items[i];
        if (text_equal(api, "all") ? !taking->found.count : !strings_contain(&taking->found, api)) {
            return FAIL(
                taking->loader->error,
                SOURCE " has no API %s in %s for %s: choose another "
                       "--release or --target",
                api, pairings->count == 1 ? pairing_name(arena, pairings->items) : "these releases",
                strings_join(arena, targets, ", "));
        }
    }
    return true;
}

bool load_builtin(Loader *loader) {
    Taking taking = {.loader = loader, .builtin = builtin_open(loader->arena)};
    taking.exact_names = input_exact_names(loader->arena, loader->options);
    PairingList pairings = {0};
    StringList targets = {0};
    bool ok = pairings_choose(loader->arena, builtin_releases(taking.builtin), &loader->ranges,
                              SOURCE, &pairings, loader->error) &&
              choose_apis(&taking) && choose_targets(&taking, &targets);
    for (size_t i = 0; ok && i < targets.count; i++) {
        ok = want_target(&taking, &pairings, targets.items[i]);
    }
    return ok && add_editions(&taking) && check_found(&taking, &pairings, &targets);
}
