/* Checks the descriptors of CUPTI's activity records. It runs a launch, a copy and a fill with
 * known sizes, and reads the records that CUPTI delivers for them through their descriptors. For
 * example, the kernel is launched on a 3 by 5 by 7 grid, so the field gridY must read 5. */
#include "kernel.h"
#include "values.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { GRID_X = 3, GRID_Y = 5, GRID_Z = 7, BLOCK_X = 8, BLOCK_Y = 6, BLOCK_Z = 2 };
enum { DYNAMIC_SHARED_BYTES = 96, COPIED_BYTES = 4321, FILLED_BYTES = 1234, FILLING = 0x6b };

typedef struct {
    const char *name;
    CUpti_ActivityKind kind;
} Kind;

static const Kind kinds[] = {
    {"CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL", CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL},
    {"CUPTI_ACTIVITY_KIND_MEMCPY", CUPTI_ACTIVITY_KIND_MEMCPY},
    {"CUPTI_ACTIVITY_KIND_MEMSET", CUPTI_ACTIVITY_KIND_MEMSET},
};

typedef struct {
    _Alignas(8) unsigned char bytes[1024];
    size_t size; /* zero until one is delivered */
} RecordBytes;

/* The records, and what other CUDA calls say that they should hold. The work is run once, for all
 * of the checks. */
static struct {
    bool attempted;
    Item outcome;
    RecordBytes records[COUNT_OF(kinds)];
    uint64_t began, ended;
    uint32_t context, stream;
    int registers;
} run;

static void CUPTIAPI lend_buffer(uint8_t **buffer, size_t *size, size_t *most_records) {
    static _Alignas(8) uint8_t buffers[8][16 * 1024];
    static _Atomic size_t turn;
    *buffer = buffers[turn++ % COUNT_OF(buffers)];
    *size = sizeof *buffers;
    *most_records = 0;
}

static void keep_record(const CUpti_Activity *record, const void *end) {
    size_t size = (size_t)((const char *)end - (const char *)record);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (record->kind == kinds[i].kind && size <= sizeof run.records[i].bytes) {
            memcpy(run.records[i].bytes, record, size);
            run.records[i].size = size;
        }
    }
}

static void CUPTIAPI take_buffer(CUcontext context, uint32_t stream, uint8_t *buffer, size_t size,
                                 size_t used) {
    (void)context, (void)stream, (void)size;
    CUpti_Activity *next = NULL;
    for (bool more = !PTI(cuptiActivityGetNextRecord, buffer, used, &next); more;) {
        const CUpti_Activity *record = next;
        more = !PTI(cuptiActivityGetNextRecord, buffer, used, &next);
        keep_record(record, more ? (void *)next : buffer + used);
    }
}

static bool do_work(Item *item, const Kernel *kernel, CUstream stream, CUdeviceptr memory) {
    static const char source[COPIED_BYTES];
    CUcontext context = NULL;
    return TRY(item, CUPTI, cuptiGetTimestamp, &run.began) &&
           TRY(item, DRIVER, cuMemcpyHtoDAsync, memory, source, COPIED_BYTES, stream) &&
           TRY(item, DRIVER, cuMemsetD8Async, memory, FILLING, FILLED_BYTES, stream) &&
           TRY(item, DRIVER, cuLaunchKernel, kernel->function, GRID_X, GRID_Y, GRID_Z, BLOCK_X,
               BLOCK_Y, BLOCK_Z, DYNAMIC_SHARED_BYTES, stream, NULL, NULL) &&
           TRY(item, DRIVER, cuStreamSynchronize, stream) &&
           TRY(item, CUPTI, cuptiGetTimestamp, &run.ended) &&
           TRY(item, DRIVER, cuCtxGetCurrent, &context) &&
           TRY(item, CUPTI, cuptiGetContextId, context, &run.context) &&
           TRY(item, CUPTI, cuptiGetStreamIdEx, context, stream, 0, &run.stream) &&
           TRY(item, DRIVER, cuFuncGetAttribute, &run.registers, CU_FUNC_ATTRIBUTE_NUM_REGS,
               kernel->function) &&
           TRY(item, CUPTI, cuptiActivityFlushAll, CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
}

/* The kernel stays loaded, since its record points to its name. */
static void collect(Item *item) {
    bool ready = TRY(item, CUPTI, cuptiActivityRegisterCallbacks, lend_buffer, take_buffer);
    for (size_t i = 0; ready && i < COUNT_OF(kinds); i++) {
        ready = TRY(item, CUPTI, cuptiActivityEnable, kinds[i].kind);
    }
    Kernel kernel = {0};
    CUstream stream = NULL;
    CUdeviceptr memory = 0;
    if (ready && kernel_load(item, &kernel) && TRY(item, DRIVER, cuStreamCreate, &stream, 0) &&
        TRY(item, DRIVER, cuMemAlloc, &memory, COPIED_BYTES) &&
        do_work(item, &kernel, stream, memory)) {
        item->status = VERIFIED;
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        (void)PTI(cuptiActivityDisable, kinds[i].kind);
    }
}

static const RecordBytes *delivered(Item *item, const Kind *kind) {
    if (!run.attempted) {
        run.attempted = true;
        collect(&run.outcome);
    }
    const RecordBytes *record = &run.records[kind - kinds];
    if (run.outcome.status != VERIFIED) {
        conclude(item, run.outcome.status, "%s", run.outcome.detail);
    } else if (!record->size) {
        conclude(item, UNSUPPORTED, "CUPTI delivered no such record");
    } else {
        return record;
    }
    return NULL;
}

static int64_t number_of(const Kind *kind) {
    int64_t number = kind->kind;
    cudesc_enum_parse(cudesc_find_enum("CUpti_ActivityKind"), kind->name, &number);
    return number;
}

static const cudesc_record *descriptor_of(const Kind *kind) {
    return cudesc_find_activity((uint32_t)number_of(kind));
}

typedef struct {
    const char *field;
    int64_t low, high;
} Range;

#define EXACTLY(value) (int64_t)(value), (int64_t)(value)

static Range expected_range(const Kind *kind, const char *field, int64_t start) {
    /* CUPTI converts the GPU's times to the host's clock, with some error. */
    const int64_t slack = 100 * INT64_C(1000000);
    const Range ranges[] = {
        {"kind", EXACTLY(number_of(kind))},
        {"start", (int64_t)run.began - slack, (int64_t)run.ended + slack},
        {"end", start, (int64_t)run.ended + slack},
        {"deviceId", EXACTLY(DEVICE)},
        {"contextId", EXACTLY(run.context)},
        {"streamId", EXACTLY(run.stream)},
        {"correlationId", 1, UINT32_MAX},
        {"graphId", EXACTLY(0)},
        {"graphNodeId", EXACTLY(0)},
        {"isDeviceLaunched", EXACTLY(0)},
        {"gridX", EXACTLY(GRID_X)},
        {"gridY", EXACTLY(GRID_Y)},
        {"gridZ", EXACTLY(GRID_Z)},
        {"blockX", EXACTLY(BLOCK_X)},
        {"blockY", EXACTLY(BLOCK_Y)},
        {"blockZ", EXACTLY(BLOCK_Z)},
        {"staticSharedMemory", EXACTLY(KERNEL_SHARED_BYTES)},
        {"dynamicSharedMemory", EXACTLY(DYNAMIC_SHARED_BYTES)},
        {"registersPerThread", run.registers, run.registers + 16},
        {"localMemoryPerThread", EXACTLY(0)},
        {"launchType", EXACTLY(CUPTI_ACTIVITY_LAUNCH_TYPE_REGULAR)},
        {"bytes", EXACTLY(kind->kind == CUPTI_ACTIVITY_KIND_MEMCPY ? COPIED_BYTES : FILLED_BYTES)},
        {"copyKind", EXACTLY(CUPTI_ACTIVITY_MEMCPY_KIND_HTOD)},
        {"srcKind", EXACTLY(CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE)},
        {"dstKind", EXACTLY(CUPTI_ACTIVITY_MEMORY_KIND_DEVICE)},
        {"copyCount", EXACTLY(1)},
        {"flags", EXACTLY(CUPTI_ACTIVITY_FLAG_MEMCPY_ASYNC)},
        {"memoryKind", EXACTLY(CUPTI_ACTIVITY_MEMORY_KIND_DEVICE)},
        {"value", EXACTLY(FILLING)},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (strcmp(ranges[i].field, field) == 0) {
            return ranges[i];
        }
    }
    return (Range){0};
}

static void check_kernel_name(Item *item, int64_t address) {
    char name[sizeof KERNEL_NAME] = "";
    bool same = copy_safely(name, (const void *)address, sizeof name) &&
                memcmp(name, KERNEL_NAME, sizeof name) == 0;
    conclude(item, same ? VERIFIED : MISMATCH, "%s " KERNEL_NAME, same ? "is" : "should be");
}

static void probe_field(Item *item) {
    const cudesc_field *field = item->subject;
    const RecordBytes *record = delivered(item, item->table);
    const cudesc_field *start = cudesc_find_field(descriptor_of(item->table), "start");
    if (!record || !field_fits(item, field, record->size) ||
        (start && !field_fits(item, start, record->size))) {
        return;
    }
    int64_t value = cudesc_read_integer(field, record->bytes);
    Range range = expected_range(item->table, field->name,
                                 start ? cudesc_read_integer(start, record->bytes) + 1 : 0);
    if (strcmp(field->name, "name") == 0) {
        check_kernel_name(item, value);
    } else if (!range.field) {
        conclude(item, NOT_CHECKED, "nothing else says what it should hold");
    } else if (value < range.low || value > range.high) {
        conclude(item, MISMATCH, "it is %" PRId64 ", and should be from %" PRId64 " to %" PRId64,
                 value, range.low, range.high);
    } else {
        conclude(item, VERIFIED, "%" PRId64, value);
    }
}

/* Each version of a record appends fields to the last, so a descriptor of the wrong version shows
 * as a wrong size. */
static void probe_size(Item *item) {
    const cudesc_record *descriptor = item->subject;
    const RecordBytes *record = delivered(item, item->table);
    if (record) {
        conclude(item, record->size == descriptor->size ? VERIFIED : MISMATCH,
                 "CUPTI delivers %zu bytes, and %s has %zu", record->size, descriptor->name,
                 descriptor->size);
    }
}

void list_activity_checks(Checklist *checklist) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const cudesc_record *record = descriptor_of(&kinds[i]);
        if (!record) {
            continue;
        }
        Item item = {.group = "activity records", .needs = NEEDS_GPU | NEEDS_CUPTI};
        item.table = &kinds[i];
        item.subject = record;
        item.probe = probe_size;
        checklist_add(checklist, item, "%s", kinds[i].name);
        item.probe = probe_field;
        for (size_t j = 0; j < record->field_count; j++) {
            const cudesc_field *field = item.subject = &record->fields[j];
            if (!field->meaning->is_reserved) {
                checklist_add(checklist, item, "%s.%s", record->name, field->name);
            }
        }
    }
}
