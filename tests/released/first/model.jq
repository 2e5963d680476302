# Reads each key of cudesc.json, and prints the number of every claim that does not hold.
def named($name): first(.[] | select(.name == $name));
def holds($part): . as $whole | $part | to_entries | all(.value == $whole[.key]);

(.enums | named("Shape")) as $shape
| (.records | named("figure")) as $figure
| (.functions | named("draw")) as $draw
| [
  holds({schema: 1, guards: ["FIGURES_H"], defines: ["UNUSED=1"], apis: ["driver", "runtime", "cupti"]}),
  .toolkit.version == "13.0" and (.target | test("linux")) and .headers[-1] == "figures.h",
  ($shape | holds({tag: "shape_enum", aliases: ["shape_enum"], spelling: "Shape", size: 4, signed: false,
                   flags: false, api: "user", deprecated: false, doc: "The shape of a figure."})),
  ($shape.values[0] | holds({name: "SHAPE_CIRCLE", value: 0, access: "read", doc: "Round."})),
  ($shape.values[0].value_type | holds({kind: "float", spelling: "double", size: 8, align: 8})),
  ($shape.values[2] | holds({alias_of: "SHAPE_BOX", deprecated: true, sentinel: false})),
  $shape.values[3].sentinel,
  (.enums | named("mode") | .flags and .values[4].mask),
  (.enums | named("wide").values[0].value == "18446744073709551615"),
  (.groups | named("DrawFlags") | [.values[].value] == [1, 2]),
  ($figure | holds({tag: "figure", spelling: "struct figure", kind: "struct", size: 64, align: 8})),
  ($figure.fields[0].type | holds({kind: "enum", name: "Shape"})),
  ($figure.fields[1] | holds({name: "size", offset: 8, selector: "shape"})),
  ($figure.fields[1].type | holds({kind: "record", name: "figure_size"})),
  $figure.fields[2].name == null,
  ($figure.fields | named("reserved") | .reserved and .type.count == 2 and .type.element.signed),
  (.records | named("figure_anon0").fields[0].type | .volatile and .kind == "int"),
  (.records | named("figure_size").fields[1].when == ["SHAPE_BOX"]),
  (.records | named("message") | holds({kind: "union", selector: "shape"})),
  (.records | named("hidden").size == null),
  (.records | named("bits").fields[1] | holds({bit_offset: 3, bit_width: 9})),
  (.records | named("Point").fields[1].doc == "To the right."),
  (.typedefs | named("Visit").type.pointee
   | .kind == "function" and .variadic and .returns.size == 4 and .params[0].kind == "typedef"),
  ($draw | holds({symbol: "draw_v2", variadic: true}) and .returns.spelling == "int"),
  ($draw.params[0] | holds({name: "points", direction: "in", role: "array", count: "count"})),
  ($draw.params[0].type | .kind == "pointer" and .pointee.const),
  $draw.params[2].flags == "DrawFlags" and $draw.params[3].role == "string",
  (.functions | named("query").params[1] | holds({direction: "out", role: "attribute", selector: "shape"})),
  (.functions | named("kind").params[0] | holds({direction: "inout", length: 2})),
  (.functions | named("cuMemAlloc") | .symbol == "cuMemAlloc_v2" and .params[0].element == "device"),
  (.constants | [named("RATIO", "GREETING", "DRAW_DASH").value] == [0.5, "hi", 2]),
  (.constants | named("NO_HANDLE").type.name == "Handle"),
  (.callbacks | named("cudaGraphAddMemcpyNode_v10000")
   | holds({domain: "runtime", id: 290, function: "cudaGraphAddMemcpyNode",
            params: "cudaGraphAddMemcpyNode_v10000_params"}) and .returns.kind == "enum")
]
| if length == 33 then to_entries[] | select(.value != true).key else "a name is missing" end
