#include "emit/json/emit_json.h"

#include "json/json.h"

bool emit_json(const Model *model, const EmitOptions *options, Output *output, Error *error) {
    (void)options;
    return put_json_model(output_file(output, "cudesc.json"), model, error);
}
