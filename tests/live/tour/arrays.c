/* Arrays, textures, surfaces and tensor maps. */
#include "tour.h"

static void array_copies(CUarray array, CUarray other) {
    int numbers[COUNT] = {0};
    DO(cuMemcpyHtoA, array, 0, pattern, BYTES);
    DO(cuMemcpyAtoA, other, 0, array, 0, BYTES);
    DO(cuMemcpyDtoA, other, 16, first, 8);
    DO(cuMemcpyHtoAAsync, other, 32, pattern, 8, stream);
    DO(cuMemcpyAtoD, second, other, 0, BYTES);
    show_second();
    DO(cuMemcpyAtoH, numbers, array, 4, 16);
    DO(cuMemcpyAtoHAsync, numbers + 8, array, 0, 8, stream);
    DO(cuStreamSynchronize, stream);
    SHOW(numbers);
}

static void objects(CUarray array) {
    CUDA_RESOURCE_DESC resource = {.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = array};
    CUDA_TEXTURE_DESC sampling = {.flags = CU_TRSF_READ_AS_INTEGER,
                                  .addressMode = {CU_TR_ADDRESS_MODE_CLAMP}};
    CUDA_RESOURCE_VIEW_DESC view = {.format = CU_RES_VIEW_FORMAT_SINT_1X32, .width = COUNT};
    CUDA_RESOURCE_DESC seen = {0};
    CUtexObject texture = 0;
    CUsurfObject surface = 0;
    DO(cuTexObjectCreate, &texture, &resource, &sampling, &view);
    DO(cuTexObjectGetResourceDesc, &seen, texture);
    show_truth(seen.res.array.hArray == array);
    sampling.flags = 99;
    DO(cuTexObjectGetTextureDesc, &sampling, texture);
    SHOW(sampling.flags);
    view.width = 0;
    DO(cuTexObjectGetResourceViewDesc, &view, texture);
    SHOW(view.width);
    DO(cuTexObjectDestroy, texture);
    seen = (CUDA_RESOURCE_DESC){0};
    DO(cuSurfObjectCreate, &surface, &resource);
    DO(cuSurfObjectGetResourceDesc, &seen, surface);
    show_truth(seen.res.array.hArray == array);
    DO(cuSurfObjectDestroy, surface);
}

static void references(CUarray array) {
    CUtexref texture = NULL;
    float colour[4] = {0.25F, 0.5F, 0.75F, 1};
    float low = 0;
    CUarray_format format = 0;
    if (!DO(cuTexRefCreate, &texture)) {
        return;
    }
    DO(cuTexRefSetArray, texture, array, CU_TRSA_OVERRIDE_FORMAT);
    SAME(array, cuTexRefGetArray, texture);
    DO(cuTexRefSetFormat, texture, CU_AD_FORMAT_FLOAT, 1);
    GOT(int, DO(cuTexRefGetFormat, &format, &value, texture));
    SHOW(format);
    DO(cuTexRefSetAddressMode, texture, 0, CU_TR_ADDRESS_MODE_BORDER);
    GET(CUaddress_mode, cuTexRefGetAddressMode, texture, 0);
    DO(cuTexRefSetFilterMode, texture, CU_TR_FILTER_MODE_LINEAR);
    GET(CUfilter_mode, cuTexRefGetFilterMode, texture);
    DO(cuTexRefSetMipmapFilterMode, texture, CU_TR_FILTER_MODE_LINEAR);
    GET(CUfilter_mode, cuTexRefGetMipmapFilterMode, texture);
    DO(cuTexRefSetMipmapLevelBias, texture, 0.5F);
    GET(float, cuTexRefGetMipmapLevelBias, texture);
    DO(cuTexRefSetMipmapLevelClamp, texture, 1, 2);
    GOT(float, DO(cuTexRefGetMipmapLevelClamp, &low, &value, texture));
    SHOW(low);
    DO(cuTexRefSetMaxAnisotropy, texture, 4);
    GET(int, cuTexRefGetMaxAnisotropy, texture);
    DO(cuTexRefSetFlags, texture, CU_TRSF_NORMALIZED_COORDINATES);
    GET(unsigned, cuTexRefGetFlags, texture);
    DO(cuTexRefSetBorderColor, texture, colour);
    memset(colour, 0, sizeof colour);
    DO(cuTexRefGetBorderColor, colour, texture);
    SHOW(colour);
    GET(size_t, cuTexRefSetAddress, texture, first, BYTES);
    SAME(first, cuTexRefGetAddress, texture);
    DO(cuTexRefDestroy, texture);
}

static void mipmaps(void) {
    CUDA_ARRAY3D_DESCRIPTOR shape = {
        .Width = 16, .Height = 16, .Format = CU_AD_FORMAT_FLOAT, .NumChannels = 1};
    CUmipmappedArray mipmap = NULL;
    CUarray level = NULL;
    DO(cuMipmappedArrayCreate, &mipmap, &shape, 3);
    DO(cuMipmappedArrayGetLevel, &level, mipmap, 1);
    CUDA_ARRAY3D_DESCRIPTOR seen = {0};
    DO(cuArray3DGetDescriptor, &seen, level);
    SHOW(seen.Width);
    DO(cuMipmappedArrayDestroy, mipmap);

    CUDA_ARRAY_MEMORY_REQUIREMENTS needs = {0};
    shape.Flags = CUDA_ARRAY3D_DEFERRED_MAPPING;
    if (DO(cuArray3DCreate, &level, &shape)) {
        DO(cuArrayGetMemoryRequirements, &needs, level, device);
        SHOW(needs.size);
        DO(cuArrayDestroy, level);
    }
}

static void tensor_map(void) {
    CUtensorMap map = {{0}};
    const cuuint64_t dimensions[] = {8, 4};
    const cuuint64_t strides[] = {32};
    const cuuint32_t box[] = {4, 2};
    const cuuint32_t steps[] = {1, 1};
    DO(cuTensorMapEncodeTiled, &map, CU_TENSOR_MAP_DATA_TYPE_INT32, 2, (void *)first, dimensions,
       strides, box, steps, CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_NONE,
       CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
    show_truth(map.opaque[0] == first);
    DO(cuTensorMapReplaceAddress, &map, (void *)second);
    show_truth(map.opaque[0] == second);
    SHOW(map.opaque[1]);
}

static void tensor_map_of_columns(void) {
    CUtensorMap map = {{0}};
    const cuuint64_t dimensions[] = {8, 4, 2};
    const cuuint64_t strides[] = {32, 128};
    const cuuint32_t steps[] = {1, 1, 1};
    DO(cuTensorMapEncodeIm2col, &map, CU_TENSOR_MAP_DATA_TYPE_INT32, 3, (void *)first, dimensions,
       strides, &(int){0}, &(int){-1}, 4, 2, steps, CU_TENSOR_MAP_INTERLEAVE_NONE,
       CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_L2_PROMOTION_NONE,
       CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
    show_truth(map.opaque[0] == first);
    SHOW(map.opaque[1]);
}

void tour_arrays(void) {
    CUDA_ARRAY_DESCRIPTOR line = {
        .Width = COUNT, .Format = CU_AD_FORMAT_SIGNED_INT32, .NumChannels = 1};
    CUDA_ARRAY3D_DESCRIPTOR surface = {.Width = COUNT,
                                       .Format = line.Format,
                                       .NumChannels = 1,
                                       .Flags = CUDA_ARRAY3D_SURFACE_LDST};
    CUarray array = NULL;
    CUarray other = NULL;
    if (DO(cuArrayCreate, &array, &line) && DO(cuArray3DCreate, &other, &surface)) {
        GET(CUDA_ARRAY_DESCRIPTOR, cuArrayGetDescriptor, array);
        array_copies(array, other);
        objects(other);
        references(array);
        DO(cuArrayDestroy, array);
        DO(cuArrayDestroy, other);
    }
    mipmaps();
    tensor_map();
    tensor_map_of_columns();
}
