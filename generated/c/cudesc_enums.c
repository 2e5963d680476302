/* The descriptors of enums and groups. Written by cudesc: do not edit. */
#include "cudesc_internal.h"

NAME(CUCoredumpGenerationFlags);
NAME(driver);
NAME(CU_COREDUMP_DEFAULT_FLAGS);
NAME(CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES);
NAME(CU_COREDUMP_SKIP_GLOBAL_MEMORY);
NAME(CU_COREDUMP_SKIP_SHARED_MEMORY);
NAME(CU_COREDUMP_SKIP_LOCAL_MEMORY);
NAME(CU_COREDUMP_SKIP_ABORT);
NAME(CU_COREDUMP_SKIP_CONSTBANK_MEMORY);
NAME(CU_COREDUMP_LIGHTWEIGHT_FLAGS);
static const cudesc_enumerator list_0[] = {
    {.name = name_CU_COREDUMP_DEFAULT_FLAGS, .value = 0},
    {.name = name_CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES, .value = 1},
    {.name = name_CU_COREDUMP_SKIP_GLOBAL_MEMORY, .value = 2},
    {.name = name_CU_COREDUMP_SKIP_SHARED_MEMORY, .value = 4},
    {.name = name_CU_COREDUMP_SKIP_LOCAL_MEMORY, .value = 8},
    {.name = name_CU_COREDUMP_SKIP_ABORT, .value = 16},
    {.name = name_CU_COREDUMP_SKIP_CONSTBANK_MEMORY, .value = 32},
    {.name = name_CU_COREDUMP_LIGHTWEIGHT_FLAGS, .value = 47},
};
static const uint16_t list_1[] = {
    1, 2, 3, 0, 4, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 8,
};
static const uint32_t list_2[] = {
    0, 1, 2, 3, 4, 5, 6, 7,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUCoredumpGenerationFlags) = {
    .name = name_CUCoredumpGenerationFlags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_0, .value_count = 8,
    .index.first = 0U, .index.span = 48, .index.slots = list_1,
    .index.sorted = list_2, .index.sorted_count = 8};

NAME(CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS);
NAME(CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE);
NAME(CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ);
NAME(CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE);
static const cudesc_enumerator list_3[] = {
    {.name = name_CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE, .value = 0},
    {.name = name_CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ, .value = 1},
    {.name = name_CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE, .value = 3},
};
static const uint16_t list_4[] = {
    1, 2, 0, 3,
};
static const uint32_t list_5[] = {
    0, 1, 2,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS) = {
    .name = name_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_3, .value_count = 3,
    .index.first = 0U, .index.span = 4, .index.slots = list_4,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(CUGPUDirectRDMAWritesOrdering);
NAME(CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE);
NAME(CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER);
NAME(CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES);
static const cudesc_enumerator list_6[] = {
    {.name = name_CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE, .value = 0},
    {.name = name_CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER, .value = 100},
    {.name = name_CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES, .value = 200},
};
static const uint16_t list_7[] = {
    1,
};
static const uint32_t list_8[] = {
    1, 2,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUGPUDirectRDMAWritesOrdering) = {
    .name = name_CUGPUDirectRDMAWritesOrdering, .api = name_driver, .size = 4,
    .values = list_6, .value_count = 3,
    .index.first = 0U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_8, .index.sorted_count = 2};

NAME(CUaccessProperty);
NAME(CU_ACCESS_PROPERTY_NORMAL);
NAME(CU_ACCESS_PROPERTY_STREAMING);
NAME(CU_ACCESS_PROPERTY_PERSISTING);
static const cudesc_enumerator list_9[] = {
    {.name = name_CU_ACCESS_PROPERTY_NORMAL, .value = 0},
    {.name = name_CU_ACCESS_PROPERTY_STREAMING, .value = 1},
    {.name = name_CU_ACCESS_PROPERTY_PERSISTING, .value = 2},
};
static const uint16_t list_10[] = {
    1, 2, 3,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUaccessProperty) = {
    .name = name_CUaccessProperty, .api = name_driver, .size = 4,
    .values = list_9, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUaddress_mode);
NAME(CU_TR_ADDRESS_MODE_WRAP);
NAME(CU_TR_ADDRESS_MODE_CLAMP);
NAME(CU_TR_ADDRESS_MODE_MIRROR);
NAME(CU_TR_ADDRESS_MODE_BORDER);
static const cudesc_enumerator list_11[] = {
    {.name = name_CU_TR_ADDRESS_MODE_WRAP, .value = 0},
    {.name = name_CU_TR_ADDRESS_MODE_CLAMP, .value = 1},
    {.name = name_CU_TR_ADDRESS_MODE_MIRROR, .value = 2},
    {.name = name_CU_TR_ADDRESS_MODE_BORDER, .value = 3},
};
static const uint16_t list_12[] = {
    1, 2, 3, 4,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUaddress_mode) = {
    .name = name_CUaddress_mode, .api = name_driver, .size = 4,
    .values = list_11, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUarraySparseSubresourceType);
NAME(CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL);
NAME(CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL);
static const cudesc_enumerator list_13[] = {
    {.name = name_CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL, .value = 0},
    {.name = name_CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL, .value = 1},
};
static const uint16_t list_14[] = {
    1, 2,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUarraySparseSubresourceType) = {
    .name = name_CUarraySparseSubresourceType, .api = name_driver, .size = 4,
    .values = list_13, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUarray_cubemap_face);
NAME(CU_CUBEMAP_FACE_POSITIVE_X);
NAME(CU_CUBEMAP_FACE_NEGATIVE_X);
NAME(CU_CUBEMAP_FACE_POSITIVE_Y);
NAME(CU_CUBEMAP_FACE_NEGATIVE_Y);
NAME(CU_CUBEMAP_FACE_POSITIVE_Z);
NAME(CU_CUBEMAP_FACE_NEGATIVE_Z);
static const cudesc_enumerator list_15[] = {
    {.name = name_CU_CUBEMAP_FACE_POSITIVE_X, .value = 0},
    {.name = name_CU_CUBEMAP_FACE_NEGATIVE_X, .value = 1},
    {.name = name_CU_CUBEMAP_FACE_POSITIVE_Y, .value = 2},
    {.name = name_CU_CUBEMAP_FACE_NEGATIVE_Y, .value = 3},
    {.name = name_CU_CUBEMAP_FACE_POSITIVE_Z, .value = 4},
    {.name = name_CU_CUBEMAP_FACE_NEGATIVE_Z, .value = 5},
};
static const uint16_t list_16[] = {
    1, 2, 3, 4, 5, 6,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUarray_cubemap_face) = {
    .name = name_CUarray_cubemap_face, .api = name_driver, .size = 4,
    .values = list_15, .value_count = 6,
    .index.first = 0U, .index.span = 6, .index.slots = list_16};

NAME(CUarray_format);
NAME(CU_AD_FORMAT_UNSIGNED_INT8);
NAME(CU_AD_FORMAT_UNSIGNED_INT16);
NAME(CU_AD_FORMAT_UNSIGNED_INT32);
NAME(CU_AD_FORMAT_SIGNED_INT8);
NAME(CU_AD_FORMAT_SIGNED_INT16);
NAME(CU_AD_FORMAT_SIGNED_INT32);
NAME(CU_AD_FORMAT_HALF);
NAME(CU_AD_FORMAT_FLOAT);
NAME(CU_AD_FORMAT_NV12);
NAME(CU_AD_FORMAT_UNORM_INT8X1);
NAME(CU_AD_FORMAT_UNORM_INT8X2);
NAME(CU_AD_FORMAT_UNORM_INT8X4);
NAME(CU_AD_FORMAT_UNORM_INT16X1);
NAME(CU_AD_FORMAT_UNORM_INT16X2);
NAME(CU_AD_FORMAT_UNORM_INT16X4);
NAME(CU_AD_FORMAT_SNORM_INT8X1);
NAME(CU_AD_FORMAT_SNORM_INT8X2);
NAME(CU_AD_FORMAT_SNORM_INT8X4);
NAME(CU_AD_FORMAT_SNORM_INT16X1);
NAME(CU_AD_FORMAT_SNORM_INT16X2);
NAME(CU_AD_FORMAT_SNORM_INT16X4);
NAME(CU_AD_FORMAT_BC1_UNORM);
NAME(CU_AD_FORMAT_BC1_UNORM_SRGB);
NAME(CU_AD_FORMAT_BC2_UNORM);
NAME(CU_AD_FORMAT_BC2_UNORM_SRGB);
NAME(CU_AD_FORMAT_BC3_UNORM);
NAME(CU_AD_FORMAT_BC3_UNORM_SRGB);
NAME(CU_AD_FORMAT_BC4_UNORM);
NAME(CU_AD_FORMAT_BC4_SNORM);
NAME(CU_AD_FORMAT_BC5_UNORM);
NAME(CU_AD_FORMAT_BC5_SNORM);
NAME(CU_AD_FORMAT_BC6H_UF16);
NAME(CU_AD_FORMAT_BC6H_SF16);
NAME(CU_AD_FORMAT_BC7_UNORM);
NAME(CU_AD_FORMAT_BC7_UNORM_SRGB);
NAME(CU_AD_FORMAT_P010);
NAME(CU_AD_FORMAT_P016);
NAME(CU_AD_FORMAT_NV16);
NAME(CU_AD_FORMAT_P210);
NAME(CU_AD_FORMAT_P216);
NAME(CU_AD_FORMAT_YUY2);
NAME(CU_AD_FORMAT_Y210);
NAME(CU_AD_FORMAT_Y216);
NAME(CU_AD_FORMAT_AYUV);
NAME(CU_AD_FORMAT_Y410);
NAME(CU_AD_FORMAT_Y416);
NAME(CU_AD_FORMAT_Y444_PLANAR8);
NAME(CU_AD_FORMAT_Y444_PLANAR10);
NAME(CU_AD_FORMAT_YUV444_8bit_SemiPlanar);
NAME(CU_AD_FORMAT_YUV444_16bit_SemiPlanar);
NAME(CU_AD_FORMAT_UNORM_INT_101010_2);
NAME(CU_AD_FORMAT_MAX);
static const cudesc_enumerator list_17[] = {
    {.name = name_CU_AD_FORMAT_UNSIGNED_INT8, .value = 1},
    {.name = name_CU_AD_FORMAT_UNSIGNED_INT16, .value = 2},
    {.name = name_CU_AD_FORMAT_UNSIGNED_INT32, .value = 3},
    {.name = name_CU_AD_FORMAT_SIGNED_INT8, .value = 8},
    {.name = name_CU_AD_FORMAT_SIGNED_INT16, .value = 9},
    {.name = name_CU_AD_FORMAT_SIGNED_INT32, .value = 10},
    {.name = name_CU_AD_FORMAT_HALF, .value = 16},
    {.name = name_CU_AD_FORMAT_FLOAT, .value = 32},
    {.name = name_CU_AD_FORMAT_NV12, .value = 176},
    {.name = name_CU_AD_FORMAT_UNORM_INT8X1, .value = 192},
    {.name = name_CU_AD_FORMAT_UNORM_INT8X2, .value = 193},
    {.name = name_CU_AD_FORMAT_UNORM_INT8X4, .value = 194},
    {.name = name_CU_AD_FORMAT_UNORM_INT16X1, .value = 195},
    {.name = name_CU_AD_FORMAT_UNORM_INT16X2, .value = 196},
    {.name = name_CU_AD_FORMAT_UNORM_INT16X4, .value = 197},
    {.name = name_CU_AD_FORMAT_SNORM_INT8X1, .value = 198},
    {.name = name_CU_AD_FORMAT_SNORM_INT8X2, .value = 199},
    {.name = name_CU_AD_FORMAT_SNORM_INT8X4, .value = 200},
    {.name = name_CU_AD_FORMAT_SNORM_INT16X1, .value = 201},
    {.name = name_CU_AD_FORMAT_SNORM_INT16X2, .value = 202},
    {.name = name_CU_AD_FORMAT_SNORM_INT16X4, .value = 203},
    {.name = name_CU_AD_FORMAT_BC1_UNORM, .value = 145},
    {.name = name_CU_AD_FORMAT_BC1_UNORM_SRGB, .value = 146},
    {.name = name_CU_AD_FORMAT_BC2_UNORM, .value = 147},
    {.name = name_CU_AD_FORMAT_BC2_UNORM_SRGB, .value = 148},
    {.name = name_CU_AD_FORMAT_BC3_UNORM, .value = 149},
    {.name = name_CU_AD_FORMAT_BC3_UNORM_SRGB, .value = 150},
    {.name = name_CU_AD_FORMAT_BC4_UNORM, .value = 151},
    {.name = name_CU_AD_FORMAT_BC4_SNORM, .value = 152},
    {.name = name_CU_AD_FORMAT_BC5_UNORM, .value = 153},
    {.name = name_CU_AD_FORMAT_BC5_SNORM, .value = 154},
    {.name = name_CU_AD_FORMAT_BC6H_UF16, .value = 155},
    {.name = name_CU_AD_FORMAT_BC6H_SF16, .value = 156},
    {.name = name_CU_AD_FORMAT_BC7_UNORM, .value = 157},
    {.name = name_CU_AD_FORMAT_BC7_UNORM_SRGB, .value = 158},
    {.name = name_CU_AD_FORMAT_P010, .value = 159},
    {.name = name_CU_AD_FORMAT_P016, .value = 161},
    {.name = name_CU_AD_FORMAT_NV16, .value = 162},
    {.name = name_CU_AD_FORMAT_P210, .value = 163},
    {.name = name_CU_AD_FORMAT_P216, .value = 164},
    {.name = name_CU_AD_FORMAT_YUY2, .value = 165},
    {.name = name_CU_AD_FORMAT_Y210, .value = 166},
    {.name = name_CU_AD_FORMAT_Y216, .value = 167},
    {.name = name_CU_AD_FORMAT_AYUV, .value = 168},
    {.name = name_CU_AD_FORMAT_Y410, .value = 169},
    {.name = name_CU_AD_FORMAT_Y416, .value = 177},
    {.name = name_CU_AD_FORMAT_Y444_PLANAR8, .value = 178},
    {.name = name_CU_AD_FORMAT_Y444_PLANAR10, .value = 179},
    {.name = name_CU_AD_FORMAT_YUV444_8bit_SemiPlanar, .value = 180},
    {.name = name_CU_AD_FORMAT_YUV444_16bit_SemiPlanar, .value = 181},
    {.name = name_CU_AD_FORMAT_UNORM_INT_101010_2, .value = 80},
    {.name = name_CU_AD_FORMAT_MAX, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_18[] = {
    1, 2, 3, 0, 0, 0, 0, 4, 5, 6, 0, 0, 0, 0, 0, 7, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 51,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 0,
    37, 38, 39, 40, 41, 42, 43, 44, 45, 0, 0, 0, 0, 0, 0, 9, 46, 47, 48, 49,
    50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 11, 12, 13, 14, 15, 16, 17, 18,
    19, 20, 21,
};
static const uint32_t list_19[] = {
    51,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUarray_format) = {
    .name = name_CUarray_format, .api = name_driver, .size = 4,
    .values = list_17, .value_count = 52,
    .index.first = 1U, .index.span = 203, .index.slots = list_18,
    .index.sorted = list_19, .index.sorted_count = 1};

NAME(CUasyncNotificationType);
NAME(CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET);
static const cudesc_enumerator list_20[] = {
    {.name = name_CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUasyncNotificationType) = {
    .name = name_CUasyncNotificationType, .api = name_driver, .size = 4,
    .values = list_20, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7};

NAME(CUatomicOperation);
NAME(CU_ATOMIC_OPERATION_INTEGER_ADD);
NAME(CU_ATOMIC_OPERATION_INTEGER_MIN);
NAME(CU_ATOMIC_OPERATION_INTEGER_MAX);
NAME(CU_ATOMIC_OPERATION_INTEGER_INCREMENT);
NAME(CU_ATOMIC_OPERATION_INTEGER_DECREMENT);
NAME(CU_ATOMIC_OPERATION_AND);
NAME(CU_ATOMIC_OPERATION_OR);
NAME(CU_ATOMIC_OPERATION_XOR);
NAME(CU_ATOMIC_OPERATION_EXCHANGE);
NAME(CU_ATOMIC_OPERATION_CAS);
NAME(CU_ATOMIC_OPERATION_FLOAT_ADD);
NAME(CU_ATOMIC_OPERATION_FLOAT_MIN);
NAME(CU_ATOMIC_OPERATION_FLOAT_MAX);
NAME(CU_ATOMIC_OPERATION_MAX);
static const cudesc_enumerator list_21[] = {
    {.name = name_CU_ATOMIC_OPERATION_INTEGER_ADD, .value = 0},
    {.name = name_CU_ATOMIC_OPERATION_INTEGER_MIN, .value = 1},
    {.name = name_CU_ATOMIC_OPERATION_INTEGER_MAX, .value = 2},
    {.name = name_CU_ATOMIC_OPERATION_INTEGER_INCREMENT, .value = 3},
    {.name = name_CU_ATOMIC_OPERATION_INTEGER_DECREMENT, .value = 4},
    {.name = name_CU_ATOMIC_OPERATION_AND, .value = 5},
    {.name = name_CU_ATOMIC_OPERATION_OR, .value = 6},
    {.name = name_CU_ATOMIC_OPERATION_XOR, .value = 7},
    {.name = name_CU_ATOMIC_OPERATION_EXCHANGE, .value = 8},
    {.name = name_CU_ATOMIC_OPERATION_CAS, .value = 9},
    {.name = name_CU_ATOMIC_OPERATION_FLOAT_ADD, .value = 10},
    {.name = name_CU_ATOMIC_OPERATION_FLOAT_MIN, .value = 11},
    {.name = name_CU_ATOMIC_OPERATION_FLOAT_MAX, .value = 12},
    {.name = name_CU_ATOMIC_OPERATION_MAX, .value = 13, .is_sentinel = true},
};
static const uint16_t list_22[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUatomicOperation) = {
    .name = name_CUatomicOperation, .api = name_driver, .size = 4,
    .values = list_21, .value_count = 14,
    .index.first = 0U, .index.span = 14, .index.slots = list_22};

NAME(CUatomicOperationCapability);
NAME(CU_ATOMIC_CAPABILITY_SIGNED);
NAME(CU_ATOMIC_CAPABILITY_UNSIGNED);
NAME(CU_ATOMIC_CAPABILITY_REDUCTION);
NAME(CU_ATOMIC_CAPABILITY_SCALAR_32);
NAME(CU_ATOMIC_CAPABILITY_SCALAR_64);
NAME(CU_ATOMIC_CAPABILITY_SCALAR_128);
NAME(CU_ATOMIC_CAPABILITY_VECTOR_32x4);
static const cudesc_enumerator list_23[] = {
    {.name = name_CU_ATOMIC_CAPABILITY_SIGNED, .value = 1},
    {.name = name_CU_ATOMIC_CAPABILITY_UNSIGNED, .value = 2},
    {.name = name_CU_ATOMIC_CAPABILITY_REDUCTION, .value = 4},
    {.name = name_CU_ATOMIC_CAPABILITY_SCALAR_32, .value = 8},
    {.name = name_CU_ATOMIC_CAPABILITY_SCALAR_64, .value = 16},
    {.name = name_CU_ATOMIC_CAPABILITY_SCALAR_128, .value = 32},
    {.name = name_CU_ATOMIC_CAPABILITY_VECTOR_32x4, .value = 64},
};
static const uint16_t list_24[] = {
    1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 7,
};
static const uint32_t list_25[] = {
    0, 1, 2, 3, 4, 5, 6,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUatomicOperationCapability) = {
    .name = name_CUatomicOperationCapability, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_23, .value_count = 7,
    .index.first = 1U, .index.span = 64, .index.slots = list_24,
    .index.sorted = list_25, .index.sorted_count = 7};

NAME(CUcigDataType);
NAME(CIG_DATA_TYPE_D3D12_COMMAND_QUEUE);
NAME(CIG_DATA_TYPE_NV_BLOB);
static const cudesc_enumerator list_26[] = {
    {.name = name_CIG_DATA_TYPE_D3D12_COMMAND_QUEUE, .value = 1},
    {.name = name_CIG_DATA_TYPE_NV_BLOB, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUcigDataType) = {
    .name = name_CUcigDataType, .api = name_driver, .size = 4,
    .values = list_26, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14};

NAME(CUclusterSchedulingPolicy);
NAME(CU_CLUSTER_SCHEDULING_POLICY_DEFAULT);
NAME(CU_CLUSTER_SCHEDULING_POLICY_SPREAD);
NAME(CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING);
static const cudesc_enumerator list_27[] = {
    {.name = name_CU_CLUSTER_SCHEDULING_POLICY_DEFAULT, .value = 0},
    {.name = name_CU_CLUSTER_SCHEDULING_POLICY_SPREAD, .value = 1},
    {.name = name_CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUclusterSchedulingPolicy) = {
    .name = name_CUclusterSchedulingPolicy, .api = name_driver, .size = 4,
    .values = list_27, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUcomputemode);
NAME(CU_COMPUTEMODE_DEFAULT);
NAME(CU_COMPUTEMODE_PROHIBITED);
NAME(CU_COMPUTEMODE_EXCLUSIVE_PROCESS);
static const cudesc_enumerator list_28[] = {
    {.name = name_CU_COMPUTEMODE_DEFAULT, .value = 0},
    {.name = name_CU_COMPUTEMODE_PROHIBITED, .value = 2},
    {.name = name_CU_COMPUTEMODE_EXCLUSIVE_PROCESS, .value = 3},
};
static const uint16_t list_29[] = {
    1, 0, 2, 3,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUcomputemode) = {
    .name = name_CUcomputemode, .api = name_driver, .size = 4,
    .values = list_28, .value_count = 3,
    .index.first = 0U, .index.span = 4, .index.slots = list_29};

NAME(CUcoredumpSettings);
NAME(CU_COREDUMP_ENABLE_ON_EXCEPTION);
NAME(CU_COREDUMP_TRIGGER_HOST);
NAME(CU_COREDUMP_LIGHTWEIGHT);
NAME(CU_COREDUMP_ENABLE_USER_TRIGGER);
NAME(CU_COREDUMP_FILE);
NAME(CU_COREDUMP_PIPE);
NAME(CU_COREDUMP_GENERATION_FLAGS);
NAME(CU_COREDUMP_MAX);
static const cudesc_enumerator list_30[] = {
    {.name = name_CU_COREDUMP_ENABLE_ON_EXCEPTION, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_COREDUMP_TRIGGER_HOST, .value = 2, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_COREDUMP_LIGHTWEIGHT, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_COREDUMP_ENABLE_USER_TRIGGER, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_COREDUMP_FILE, .value = 5, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_COREDUMP_PIPE, .value = 6, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_COREDUMP_GENERATION_FLAGS, .value = 7, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_COREDUMP_MAX, .value = 8, .is_sentinel = true},
};
static const uint16_t list_31[] = {
    1, 2, 3, 4, 5, 6, 7, 8,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUcoredumpSettings) = {
    .name = name_CUcoredumpSettings, .api = name_driver, .size = 4,
    .values = list_30, .value_count = 8,
    .index.first = 1U, .index.span = 8, .index.slots = list_31, .index.value_types = 1};

NAME(CUctx_flags);
NAME(CU_CTX_SCHED_AUTO);
NAME(CU_CTX_SCHED_SPIN);
NAME(CU_CTX_SCHED_YIELD);
NAME(CU_CTX_SCHED_BLOCKING_SYNC);
NAME(CU_CTX_BLOCKING_SYNC);
NAME(CU_CTX_SCHED_MASK);
NAME(CU_CTX_MAP_HOST);
NAME(CU_CTX_LMEM_RESIZE_TO_MAX);
NAME(CU_CTX_COREDUMP_ENABLE);
NAME(CU_CTX_USER_COREDUMP_ENABLE);
NAME(CU_CTX_SYNC_MEMOPS);
NAME(CU_CTX_FLAGS_MASK);
static const cudesc_enumerator list_32[] = {
    {.name = name_CU_CTX_SCHED_AUTO, .value = 0},
    {.name = name_CU_CTX_SCHED_SPIN, .value = 1},
    {.name = name_CU_CTX_SCHED_YIELD, .value = 2},
    {.name = name_CU_CTX_SCHED_BLOCKING_SYNC, .value = 4},
    {.name = name_CU_CTX_BLOCKING_SYNC, .value = 4, .is_alias = true, .is_deprecated = true},
    {.name = name_CU_CTX_SCHED_MASK, .value = 7, .is_mask = true},
    {.name = name_CU_CTX_MAP_HOST, .value = 8, .is_deprecated = true},
    {.name = name_CU_CTX_LMEM_RESIZE_TO_MAX, .value = 16},
    {.name = name_CU_CTX_COREDUMP_ENABLE, .value = 32},
    {.name = name_CU_CTX_USER_COREDUMP_ENABLE, .value = 64},
    {.name = name_CU_CTX_SYNC_MEMOPS, .value = 128},
    {.name = name_CU_CTX_FLAGS_MASK, .value = 255, .is_mask = true},
};
static const uint16_t list_33[] = {
    1, 2, 3, 0, 4, 0, 0, 6, 7, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 11,
};
static const uint32_t list_34[] = {
    0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUctx_flags) = {
    .name = name_CUctx_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_32, .value_count = 12,
    .index.first = 0U, .index.span = 129, .index.slots = list_33,
    .index.sorted = list_34, .index.sorted_count = 11};

NAME(CUdevResourceType);
NAME(CU_DEV_RESOURCE_TYPE_INVALID);
NAME(CU_DEV_RESOURCE_TYPE_SM);
static const cudesc_enumerator list_35[] = {
    {.name = name_CU_DEV_RESOURCE_TYPE_INVALID, .value = 0},
    {.name = name_CU_DEV_RESOURCE_TYPE_SM, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUdevResourceType) = {
    .name = name_CUdevResourceType, .api = name_driver, .size = 4,
    .values = list_35, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUdevSmResourceSplit_flags);
NAME(CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING);
NAME(CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE);
static const cudesc_enumerator list_36[] = {
    {.name = name_CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING, .value = 1},
    {.name = name_CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE, .value = 2},
};
static const uint32_t list_37[] = {
    0, 1,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUdevSmResourceSplit_flags) = {
    .name = name_CUdevSmResourceSplit_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_36, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUdeviceNumaConfig);
NAME(CU_DEVICE_NUMA_CONFIG_NONE);
NAME(CU_DEVICE_NUMA_CONFIG_NUMA_NODE);
static const cudesc_enumerator list_38[] = {
    {.name = name_CU_DEVICE_NUMA_CONFIG_NONE, .value = 0},
    {.name = name_CU_DEVICE_NUMA_CONFIG_NUMA_NODE, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUdeviceNumaConfig) = {
    .name = name_CUdeviceNumaConfig, .api = name_driver, .size = 4,
    .values = list_38, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUdevice_P2PAttribute);
NAME(CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK);
NAME(CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED);
NAME(CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED);
NAME(CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED);
NAME(CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED);
NAME(CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED);
static const cudesc_enumerator list_39[] = {
    {.name = name_CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED, .value = 3, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED, .value = 4, .access = CUDESC_ACCESS_READ, .is_alias = true, .is_deprecated = true},
    {.name = name_CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED, .value = 4, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED, .value = 5, .access = CUDESC_ACCESS_READ},
};
static const uint16_t list_40[] = {
    1, 2, 3, 5, 6,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUdevice_P2PAttribute) = {
    .name = name_CUdevice_P2PAttribute, .api = name_driver, .size = 4,
    .values = list_39, .value_count = 6,
    .index.first = 1U, .index.span = 5, .index.slots = list_40, .index.value_types = 2};

NAME(CUdevice_attribute);
NAME(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
NAME(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X);
NAME(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y);
NAME(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z);
NAME(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X);
NAME(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y);
NAME(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z);
NAME(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK);
NAME(CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK);
NAME(CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY);
NAME(CU_DEVICE_ATTRIBUTE_WARP_SIZE);
NAME(CU_DEVICE_ATTRIBUTE_MAX_PITCH);
NAME(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK);
NAME(CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK);
NAME(CU_DEVICE_ATTRIBUTE_CLOCK_RATE);
NAME(CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT);
NAME(CU_DEVICE_ATTRIBUTE_GPU_OVERLAP);
NAME(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
NAME(CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT);
NAME(CU_DEVICE_ATTRIBUTE_INTEGRATED);
NAME(CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY);
NAME(CU_DEVICE_ATTRIBUTE_COMPUTE_MODE);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES);
NAME(CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT);
NAME(CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS);
NAME(CU_DEVICE_ATTRIBUTE_ECC_ENABLED);
NAME(CU_DEVICE_ATTRIBUTE_PCI_BUS_ID);
NAME(CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID);
NAME(CU_DEVICE_ATTRIBUTE_TCC_DRIVER);
NAME(CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE);
NAME(CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE);
NAME(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR);
NAME(CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT);
NAME(CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS);
NAME(CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE);
NAME(CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID);
NAME(CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT);
NAME(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
NAME(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
NAME(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH);
NAME(CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR);
NAME(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR);
NAME(CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY);
NAME(CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD);
NAME(CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID);
NAME(CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO);
NAME(CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS);
NAME(CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS);
NAME(CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM);
NAME(CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1);
NAME(CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1);
NAME(CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1);
NAME(CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH);
NAME(CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH);
NAME(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
NAME(CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES);
NAME(CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES);
NAME(CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST);
NAME(CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR);
NAME(CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE);
NAME(CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE);
NAME(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK);
NAME(CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS);
NAME(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING);
NAME(CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES);
NAME(CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH);
NAME(CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS);
NAME(CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR);
NAME(CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT);
NAME(CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS);
NAME(CU_DEVICE_ATTRIBUTE_NUMA_CONFIG);
NAME(CU_DEVICE_ATTRIBUTE_NUMA_ID);
NAME(CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_MPS_ENABLED);
NAME(CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID);
NAME(CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK);
NAME(CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH);
NAME(CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID);
NAME(CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID);
NAME(CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED);
NAME(CU_DEVICE_ATTRIBUTE_MAX);
static const cudesc_enumerator list_41[] = {
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y, .value = 3, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z, .value = 4, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X, .value = 5, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y, .value = 6, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK, .value = 8, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK, .value = 8, .access = CUDESC_ACCESS_READ, .is_alias = true, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY, .value = 9, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_WARP_SIZE, .value = 10, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_PITCH, .value = 11, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK, .value = 12, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK, .value = 12, .access = CUDESC_ACCESS_READ, .is_alias = true, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_CLOCK_RATE, .value = 13, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT, .value = 14, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GPU_OVERLAP, .value = 15, .access = CUDESC_ACCESS_READ, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, .value = 16, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT, .value = 17, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_INTEGRATED, .value = 18, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY, .value = 19, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_COMPUTE_MODE, .value = 20, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH, .value = 21, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH, .value = 22, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT, .value = 23, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH, .value = 24, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT, .value = 25, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH, .value = 26, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH, .value = 27, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT, .value = 28, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS, .value = 29, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH, .value = 27, .access = CUDESC_ACCESS_READ, .is_alias = true, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT, .value = 28, .access = CUDESC_ACCESS_READ, .is_alias = true, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES, .value = 29, .access = CUDESC_ACCESS_READ, .is_alias = true, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT, .value = 30, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS, .value = 31, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_ECC_ENABLED, .value = 32, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_PCI_BUS_ID, .value = 33, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID, .value = 34, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_TCC_DRIVER, .value = 35, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE, .value = 36, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH, .value = 37, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, .value = 38, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR, .value = 39, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT, .value = 40, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING, .value = 41, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH, .value = 42, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS, .value = 43, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER, .value = 44, .access = CUDESC_ACCESS_READ, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH, .value = 45, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT, .value = 46, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE, .value = 47, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE, .value = 48, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE, .value = 49, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID, .value = 50, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT, .value = 51, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH, .value = 52, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH, .value = 53, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS, .value = 54, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH, .value = 55, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH, .value = 56, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT, .value = 57, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH, .value = 58, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT, .value = 59, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH, .value = 60, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH, .value = 61, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS, .value = 62, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH, .value = 63, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT, .value = 64, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS, .value = 65, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH, .value = 66, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH, .value = 67, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS, .value = 68, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH, .value = 69, .access = CUDESC_ACCESS_READ, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH, .value = 70, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT, .value = 71, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH, .value = 72, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH, .value = 73, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT, .value = 74, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, .value = 75, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, .value = 76, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH, .value = 77, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED, .value = 78, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED, .value = 79, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED, .value = 80, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR, .value = 81, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR, .value = 82, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY, .value = 83, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD, .value = 84, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID, .value = 85, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED, .value = 86, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO, .value = 87, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, .value = 88, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, .value = 89, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED, .value = 90, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM, .value = 91, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1, .value = 92, .access = CUDESC_ACCESS_READ, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1, .value = 93, .access = CUDESC_ACCESS_READ, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1, .value = 94, .access = CUDESC_ACCESS_READ, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH, .value = 95, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH, .value = 96, .access = CUDESC_ACCESS_READ, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, .value = 97, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES, .value = 98, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED, .value = 99, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES, .value = 100, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST, .value = 101, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED, .value = 102, .access = CUDESC_ACCESS_READ, .is_alias = true, .is_deprecated = true},
    {.name = name_CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, .value = 102, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED, .value = 103, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED, .value = 104, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED, .value = 105, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR, .value = 106, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED, .value = 107, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE, .value = 108, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE, .value = 109, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED, .value = 110, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK, .value = 111, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED, .value = 112, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED, .value = 113, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED, .value = 114, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED, .value = 115, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED, .value = 116, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS, .value = 117, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING, .value = 118, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES, .value = 119, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH, .value = 120, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED, .value = 121, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS, .value = 122, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR, .value = 123, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED, .value = 124, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED, .value = 125, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT, .value = 126, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED, .value = 127, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED, .value = 128, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS, .value = 129, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_NUMA_CONFIG, .value = 130, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_NUMA_ID, .value = 131, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED, .value = 132, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MPS_ENABLED, .value = 133, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID, .value = 134, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED, .value = 135, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK, .value = 136, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH, .value = 137, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED, .value = 138, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID, .value = 139, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID, .value = 140, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, .value = 141, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED, .value = 142, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED, .value = 143, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED, .value = 144, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, .value = 145, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED, .value = 146, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED, .value = 147, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_DEVICE_ATTRIBUTE_MAX, .value = 148, .is_sentinel = true},
};
static const uint16_t list_42[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20, 21, 22,
    23, 24, 25, 26, 27, 28, 29, 30, 31, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45,
    46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65,
    66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85,
    86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105,
    106, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126,
    127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146,
    147, 148, 149, 150, 151, 152, 153, 154,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUdevice_attribute) = {
    .name = name_CUdevice_attribute, .api = name_driver, .size = 4,
    .values = list_41, .value_count = 154,
    .index.first = 1U, .index.span = 148, .index.slots = list_42, .index.value_types = 3};

NAME(CUdriverProcAddressQueryResult);
NAME(CU_GET_PROC_ADDRESS_SUCCESS);
NAME(CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND);
NAME(CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT);
static const cudesc_enumerator list_43[] = {
    {.name = name_CU_GET_PROC_ADDRESS_SUCCESS, .value = 0},
    {.name = name_CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, .value = 1},
    {.name = name_CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUdriverProcAddressQueryResult) = {
    .name = name_CUdriverProcAddressQueryResult, .api = name_driver, .size = 4,
    .values = list_43, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUdriverProcAddress_flags);
NAME(CU_GET_PROC_ADDRESS_DEFAULT);
NAME(CU_GET_PROC_ADDRESS_LEGACY_STREAM);
NAME(CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM);
static const cudesc_enumerator list_44[] = {
    {.name = name_CU_GET_PROC_ADDRESS_DEFAULT, .value = 0},
    {.name = name_CU_GET_PROC_ADDRESS_LEGACY_STREAM, .value = 1},
    {.name = name_CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUdriverProcAddress_flags) = {
    .name = name_CUdriverProcAddress_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_44, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(CUevent_flags);
NAME(CU_EVENT_DEFAULT);
NAME(CU_EVENT_BLOCKING_SYNC);
NAME(CU_EVENT_DISABLE_TIMING);
NAME(CU_EVENT_INTERPROCESS);
static const cudesc_enumerator list_45[] = {
    {.name = name_CU_EVENT_DEFAULT, .value = 0},
    {.name = name_CU_EVENT_BLOCKING_SYNC, .value = 1},
    {.name = name_CU_EVENT_DISABLE_TIMING, .value = 2},
    {.name = name_CU_EVENT_INTERPROCESS, .value = 4},
};
static const uint16_t list_46[] = {
    1, 2, 3, 0, 4,
};
static const uint32_t list_47[] = {
    0, 1, 2, 3,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUevent_flags) = {
    .name = name_CUevent_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_45, .value_count = 4,
    .index.first = 0U, .index.span = 5, .index.slots = list_46,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(CUevent_record_flags);
NAME(CU_EVENT_RECORD_DEFAULT);
NAME(CU_EVENT_RECORD_EXTERNAL);
static const cudesc_enumerator list_48[] = {
    {.name = name_CU_EVENT_RECORD_DEFAULT, .value = 0},
    {.name = name_CU_EVENT_RECORD_EXTERNAL, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUevent_record_flags) = {
    .name = name_CUevent_record_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_48, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUevent_sched_flags);
NAME(CU_EVENT_SCHED_AUTO);
NAME(CU_EVENT_SCHED_SPIN);
NAME(CU_EVENT_SCHED_YIELD);
NAME(CU_EVENT_SCHED_BLOCKING_SYNC);
static const cudesc_enumerator list_49[] = {
    {.name = name_CU_EVENT_SCHED_AUTO, .value = 0},
    {.name = name_CU_EVENT_SCHED_SPIN, .value = 1},
    {.name = name_CU_EVENT_SCHED_YIELD, .value = 2},
    {.name = name_CU_EVENT_SCHED_BLOCKING_SYNC, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUevent_sched_flags) = {
    .name = name_CUevent_sched_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_49, .value_count = 4,
    .index.first = 0U, .index.span = 5, .index.slots = list_46,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(CUevent_wait_flags);
NAME(CU_EVENT_WAIT_DEFAULT);
NAME(CU_EVENT_WAIT_EXTERNAL);
static const cudesc_enumerator list_50[] = {
    {.name = name_CU_EVENT_WAIT_DEFAULT, .value = 0},
    {.name = name_CU_EVENT_WAIT_EXTERNAL, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUevent_wait_flags) = {
    .name = name_CUevent_wait_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_50, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUexecAffinityType);
NAME(CU_EXEC_AFFINITY_TYPE_SM_COUNT);
NAME(CU_EXEC_AFFINITY_TYPE_MAX);
static const cudesc_enumerator list_51[] = {
    {.name = name_CU_EXEC_AFFINITY_TYPE_SM_COUNT, .value = 0},
    {.name = name_CU_EXEC_AFFINITY_TYPE_MAX, .value = 1, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUexecAffinityType) = {
    .name = name_CUexecAffinityType, .api = name_driver, .size = 4,
    .values = list_51, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUexternalMemoryHandleType);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF);
NAME(CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD);
static const cudesc_enumerator list_52[] = {
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD, .value = 1},
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32, .value = 2},
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT, .value = 3},
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP, .value = 4},
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE, .value = 5},
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE, .value = 6},
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT, .value = 7},
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF, .value = 8},
    {.name = name_CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD, .value = 9},
};
static const uint16_t list_53[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUexternalMemoryHandleType) = {
    .name = name_CUexternalMemoryHandleType, .api = name_driver, .size = 4,
    .values = list_52, .value_count = 9,
    .index.first = 1U, .index.span = 9, .index.slots = list_53};

NAME(CUexternalSemaphoreHandleType);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD);
NAME(CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32);
static const cudesc_enumerator list_54[] = {
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD, .value = 1},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32, .value = 2},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT, .value = 3},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE, .value = 4},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE, .value = 5},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC, .value = 6},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX, .value = 7},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT, .value = 8},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD, .value = 9},
    {.name = name_CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32, .value = 10},
};
static const uint16_t list_55[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUexternalSemaphoreHandleType) = {
    .name = name_CUexternalSemaphoreHandleType, .api = name_driver, .size = 4,
    .values = list_54, .value_count = 10,
    .index.first = 1U, .index.span = 10, .index.slots = list_55};

NAME(CUfilter_mode);
NAME(CU_TR_FILTER_MODE_POINT);
NAME(CU_TR_FILTER_MODE_LINEAR);
static const cudesc_enumerator list_56[] = {
    {.name = name_CU_TR_FILTER_MODE_POINT, .value = 0},
    {.name = name_CU_TR_FILTER_MODE_LINEAR, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUfilter_mode) = {
    .name = name_CUfilter_mode, .api = name_driver, .size = 4,
    .values = list_56, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUflushGPUDirectRDMAWritesOptions);
NAME(CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST);
NAME(CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS);
static const cudesc_enumerator list_57[] = {
    {.name = name_CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST, .value = 1},
    {.name = name_CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUflushGPUDirectRDMAWritesOptions) = {
    .name = name_CUflushGPUDirectRDMAWritesOptions, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_57, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUflushGPUDirectRDMAWritesScope);
NAME(CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER);
NAME(CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES);
static const cudesc_enumerator list_58[] = {
    {.name = name_CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER, .value = 100},
    {.name = name_CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES, .value = 200},
};
static const uint32_t list_59[] = {
    1,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUflushGPUDirectRDMAWritesScope) = {
    .name = name_CUflushGPUDirectRDMAWritesScope, .api = name_driver, .size = 4,
    .values = list_58, .value_count = 2,
    .index.first = 100U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_59, .index.sorted_count = 1};

NAME(CUflushGPUDirectRDMAWritesTarget);
NAME(CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX);
static const cudesc_enumerator list_60[] = {
    {.name = name_CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX, .value = 0},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUflushGPUDirectRDMAWritesTarget) = {
    .name = name_CUflushGPUDirectRDMAWritesTarget, .api = name_driver, .size = 4,
    .values = list_60, .value_count = 1,
    .index.first = 0U, .index.span = 1, .index.slots = list_7};

NAME(CUfunc_cache);
NAME(CU_FUNC_CACHE_PREFER_NONE);
NAME(CU_FUNC_CACHE_PREFER_SHARED);
NAME(CU_FUNC_CACHE_PREFER_L1);
NAME(CU_FUNC_CACHE_PREFER_EQUAL);
static const cudesc_enumerator list_61[] = {
    {.name = name_CU_FUNC_CACHE_PREFER_NONE, .value = 0},
    {.name = name_CU_FUNC_CACHE_PREFER_SHARED, .value = 1},
    {.name = name_CU_FUNC_CACHE_PREFER_L1, .value = 2},
    {.name = name_CU_FUNC_CACHE_PREFER_EQUAL, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUfunc_cache) = {
    .name = name_CUfunc_cache, .api = name_driver, .size = 4,
    .values = list_61, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUfunctionLoadingState);
NAME(CU_FUNCTION_LOADING_STATE_UNLOADED);
NAME(CU_FUNCTION_LOADING_STATE_LOADED);
NAME(CU_FUNCTION_LOADING_STATE_MAX);
static const cudesc_enumerator list_62[] = {
    {.name = name_CU_FUNCTION_LOADING_STATE_UNLOADED, .value = 0},
    {.name = name_CU_FUNCTION_LOADING_STATE_LOADED, .value = 1},
    {.name = name_CU_FUNCTION_LOADING_STATE_MAX, .value = 2, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUfunctionLoadingState) = {
    .name = name_CUfunctionLoadingState, .api = name_driver, .size = 4,
    .values = list_62, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUfunction_attribute);
NAME(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
NAME(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
NAME(CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES);
NAME(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES);
NAME(CU_FUNC_ATTRIBUTE_NUM_REGS);
NAME(CU_FUNC_ATTRIBUTE_PTX_VERSION);
NAME(CU_FUNC_ATTRIBUTE_BINARY_VERSION);
NAME(CU_FUNC_ATTRIBUTE_CACHE_MODE_CA);
NAME(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
NAME(CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT);
NAME(CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET);
NAME(CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH);
NAME(CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT);
NAME(CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH);
NAME(CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED);
NAME(CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE);
NAME(CU_FUNC_ATTRIBUTE_MAX);
static const cudesc_enumerator list_63[] = {
    {.name = name_CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, .value = 0, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, .value = 3, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_NUM_REGS, .value = 4, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_PTX_VERSION, .value = 5, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_BINARY_VERSION, .value = 6, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_CACHE_MODE_CA, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, .value = 8, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, .value = 9, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET, .value = 10, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, .value = 11, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT, .value = 12, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH, .value = 13, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, .value = 14, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, .value = 15, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_FUNC_ATTRIBUTE_MAX, .value = 16, .is_sentinel = true},
};
static const uint16_t list_64[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUfunction_attribute) = {
    .name = name_CUfunction_attribute, .api = name_driver, .size = 4,
    .values = list_63, .value_count = 17,
    .index.first = 0U, .index.span = 17, .index.slots = list_64, .index.value_types = 4};

NAME(CUgraphChildGraphNodeOwnership);
NAME(CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE);
NAME(CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE);
static const cudesc_enumerator list_65[] = {
    {.name = name_CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE, .value = 0},
    {.name = name_CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphChildGraphNodeOwnership) = {
    .name = name_CUgraphChildGraphNodeOwnership, .api = name_driver, .size = 4,
    .values = list_65, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUgraphConditionalNodeType);
NAME(CU_GRAPH_COND_TYPE_IF);
NAME(CU_GRAPH_COND_TYPE_WHILE);
NAME(CU_GRAPH_COND_TYPE_SWITCH);
static const cudesc_enumerator list_66[] = {
    {.name = name_CU_GRAPH_COND_TYPE_IF, .value = 0},
    {.name = name_CU_GRAPH_COND_TYPE_WHILE, .value = 1},
    {.name = name_CU_GRAPH_COND_TYPE_SWITCH, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphConditionalNodeType) = {
    .name = name_CUgraphConditionalNodeType, .api = name_driver, .size = 4,
    .values = list_66, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUgraphDebugDot_flags);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO);
NAME(CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS);
static const cudesc_enumerator list_67[] = {
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE, .value = 1},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES, .value = 2},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS, .value = 4},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS, .value = 8},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS, .value = 16},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS, .value = 32},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS, .value = 64},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS, .value = 128},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS, .value = 256},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES, .value = 512},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES, .value = 1024},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS, .value = 2048},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS, .value = 4096},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS, .value = 8192},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO, .value = 16384},
    {.name = name_CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS, .value = 32768},
};
static const uint16_t list_68[] = {
    1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9,
};
static const uint32_t list_69[] = {
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphDebugDot_flags) = {
    .name = name_CUgraphDebugDot_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_67, .value_count = 16,
    .index.first = 1U, .index.span = 256, .index.slots = list_68,
    .index.sorted = list_69, .index.sorted_count = 16};

NAME(CUgraphDependencyType);
NAME(CU_GRAPH_DEPENDENCY_TYPE_DEFAULT);
NAME(CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC);
static const cudesc_enumerator list_70[] = {
    {.name = name_CU_GRAPH_DEPENDENCY_TYPE_DEFAULT, .value = 0},
    {.name = name_CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphDependencyType) = {
    .name = name_CUgraphDependencyType, .api = name_driver, .size = 4,
    .values = list_70, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUgraphExecUpdateResult);
NAME(CU_GRAPH_EXEC_UPDATE_SUCCESS);
NAME(CU_GRAPH_EXEC_UPDATE_ERROR);
NAME(CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED);
NAME(CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED);
NAME(CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED);
NAME(CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED);
NAME(CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED);
NAME(CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE);
NAME(CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED);
static const cudesc_enumerator list_71[] = {
    {.name = name_CU_GRAPH_EXEC_UPDATE_SUCCESS, .value = 0},
    {.name = name_CU_GRAPH_EXEC_UPDATE_ERROR, .value = 1},
    {.name = name_CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED, .value = 2},
    {.name = name_CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED, .value = 3},
    {.name = name_CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED, .value = 4},
    {.name = name_CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED, .value = 5},
    {.name = name_CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED, .value = 6},
    {.name = name_CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE, .value = 7},
    {.name = name_CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED, .value = 8},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphExecUpdateResult) = {
    .name = name_CUgraphExecUpdateResult, .api = name_driver, .size = 4,
    .values = list_71, .value_count = 9,
    .index.first = 0U, .index.span = 9, .index.slots = list_53};

NAME(CUgraphInstantiateResult);
NAME(CUDA_GRAPH_INSTANTIATE_SUCCESS);
NAME(CUDA_GRAPH_INSTANTIATE_ERROR);
NAME(CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE);
NAME(CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED);
NAME(CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED);
NAME(CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED);
static const cudesc_enumerator list_72[] = {
    {.name = name_CUDA_GRAPH_INSTANTIATE_SUCCESS, .value = 0},
    {.name = name_CUDA_GRAPH_INSTANTIATE_ERROR, .value = 1},
    {.name = name_CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE, .value = 2},
    {.name = name_CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED, .value = 3},
    {.name = name_CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED, .value = 4},
    {.name = name_CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED, .value = 5},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphInstantiateResult) = {
    .name = name_CUgraphInstantiateResult, .api = name_driver, .size = 4,
    .values = list_72, .value_count = 6,
    .index.first = 0U, .index.span = 6, .index.slots = list_16};

NAME(CUgraphInstantiate_flags);
NAME(CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH);
NAME(CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD);
NAME(CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH);
NAME(CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY);
static const cudesc_enumerator list_73[] = {
    {.name = name_CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH, .value = 1},
    {.name = name_CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD, .value = 2},
    {.name = name_CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH, .value = 4},
    {.name = name_CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY, .value = 8},
};
static const uint16_t list_74[] = {
    1, 2, 0, 3, 0, 0, 0, 4,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphInstantiate_flags) = {
    .name = name_CUgraphInstantiate_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_73, .value_count = 4,
    .index.first = 1U, .index.span = 8, .index.slots = list_74,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(CUgraphMem_attribute);
NAME(CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT);
NAME(CU_GRAPH_MEM_ATTR_USED_MEM_HIGH);
NAME(CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT);
NAME(CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH);
static const cudesc_enumerator list_75[] = {
    {.name = name_CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT, .value = 0, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_GRAPH_MEM_ATTR_USED_MEM_HIGH, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphMem_attribute) = {
    .name = name_CUgraphMem_attribute, .api = name_driver, .size = 4,
    .values = list_75, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12, .index.value_types = 5};

NAME(CUgraphNodeType);
NAME(CU_GRAPH_NODE_TYPE_KERNEL);
NAME(CU_GRAPH_NODE_TYPE_MEMCPY);
NAME(CU_GRAPH_NODE_TYPE_MEMSET);
NAME(CU_GRAPH_NODE_TYPE_HOST);
NAME(CU_GRAPH_NODE_TYPE_GRAPH);
NAME(CU_GRAPH_NODE_TYPE_EMPTY);
NAME(CU_GRAPH_NODE_TYPE_WAIT_EVENT);
NAME(CU_GRAPH_NODE_TYPE_EVENT_RECORD);
NAME(CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL);
NAME(CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT);
NAME(CU_GRAPH_NODE_TYPE_MEM_ALLOC);
NAME(CU_GRAPH_NODE_TYPE_MEM_FREE);
NAME(CU_GRAPH_NODE_TYPE_BATCH_MEM_OP);
NAME(CU_GRAPH_NODE_TYPE_CONDITIONAL);
static const cudesc_enumerator list_76[] = {
    {.name = name_CU_GRAPH_NODE_TYPE_KERNEL, .value = 0},
    {.name = name_CU_GRAPH_NODE_TYPE_MEMCPY, .value = 1},
    {.name = name_CU_GRAPH_NODE_TYPE_MEMSET, .value = 2},
    {.name = name_CU_GRAPH_NODE_TYPE_HOST, .value = 3},
    {.name = name_CU_GRAPH_NODE_TYPE_GRAPH, .value = 4},
    {.name = name_CU_GRAPH_NODE_TYPE_EMPTY, .value = 5},
    {.name = name_CU_GRAPH_NODE_TYPE_WAIT_EVENT, .value = 6},
    {.name = name_CU_GRAPH_NODE_TYPE_EVENT_RECORD, .value = 7},
    {.name = name_CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL, .value = 8},
    {.name = name_CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT, .value = 9},
    {.name = name_CU_GRAPH_NODE_TYPE_MEM_ALLOC, .value = 10},
    {.name = name_CU_GRAPH_NODE_TYPE_MEM_FREE, .value = 11},
    {.name = name_CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, .value = 12},
    {.name = name_CU_GRAPH_NODE_TYPE_CONDITIONAL, .value = 13},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphNodeType) = {
    .name = name_CUgraphNodeType, .api = name_driver, .size = 4,
    .values = list_76, .value_count = 14,
    .index.first = 0U, .index.span = 14, .index.slots = list_22};

NAME(CUgraphicsMapResourceFlags);
NAME(CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE);
NAME(CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY);
NAME(CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD);
static const cudesc_enumerator list_77[] = {
    {.name = name_CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE, .value = 0},
    {.name = name_CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY, .value = 1},
    {.name = name_CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphicsMapResourceFlags) = {
    .name = name_CUgraphicsMapResourceFlags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_77, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(CUgraphicsRegisterFlags);
NAME(CU_GRAPHICS_REGISTER_FLAGS_NONE);
NAME(CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY);
NAME(CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD);
NAME(CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST);
NAME(CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER);
static const cudesc_enumerator list_78[] = {
    {.name = name_CU_GRAPHICS_REGISTER_FLAGS_NONE, .value = 0},
    {.name = name_CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY, .value = 1},
    {.name = name_CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD, .value = 2},
    {.name = name_CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST, .value = 4},
    {.name = name_CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER, .value = 8},
};
static const uint16_t list_79[] = {
    1, 2, 3, 0, 4, 0, 0, 0, 5,
};
static const uint32_t list_80[] = {
    0, 1, 2, 3, 4,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgraphicsRegisterFlags) = {
    .name = name_CUgraphicsRegisterFlags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_78, .value_count = 5,
    .index.first = 0U, .index.span = 9, .index.slots = list_79,
    .index.sorted = list_80, .index.sorted_count = 5};

NAME(CUgreenCtxCreate_flags);
NAME(CU_GREEN_CTX_DEFAULT_STREAM);
static const cudesc_enumerator list_81[] = {
    {.name = name_CU_GREEN_CTX_DEFAULT_STREAM, .value = 1},
};
static const uint32_t list_82[] = {
    0,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUgreenCtxCreate_flags) = {
    .name = name_CUgreenCtxCreate_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_81, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUipcMem_flags);
NAME(CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS);
static const cudesc_enumerator list_83[] = {
    {.name = name_CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUipcMem_flags) = {
    .name = name_CUipcMem_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_83, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUjitInputType);
NAME(CU_JIT_INPUT_CUBIN);
NAME(CU_JIT_INPUT_PTX);
NAME(CU_JIT_INPUT_FATBINARY);
NAME(CU_JIT_INPUT_OBJECT);
NAME(CU_JIT_INPUT_LIBRARY);
NAME(CU_JIT_INPUT_NVVM);
NAME(CU_JIT_NUM_INPUT_TYPES);
static const cudesc_enumerator list_84[] = {
    {.name = name_CU_JIT_INPUT_CUBIN, .value = 0},
    {.name = name_CU_JIT_INPUT_PTX, .value = 1},
    {.name = name_CU_JIT_INPUT_FATBINARY, .value = 2},
    {.name = name_CU_JIT_INPUT_OBJECT, .value = 3},
    {.name = name_CU_JIT_INPUT_LIBRARY, .value = 4},
    {.name = name_CU_JIT_INPUT_NVVM, .value = 5, .is_deprecated = true},
    {.name = name_CU_JIT_NUM_INPUT_TYPES, .value = 6, .is_sentinel = true},
};
static const uint16_t list_85[] = {
    1, 2, 3, 4, 5, 6, 7,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUjitInputType) = {
    .name = name_CUjitInputType, .api = name_driver, .size = 4,
    .values = list_84, .value_count = 7,
    .index.first = 0U, .index.span = 7, .index.slots = list_85};

NAME(CUjit_cacheMode);
NAME(CU_JIT_CACHE_OPTION_NONE);
NAME(CU_JIT_CACHE_OPTION_CG);
NAME(CU_JIT_CACHE_OPTION_CA);
static const cudesc_enumerator list_86[] = {
    {.name = name_CU_JIT_CACHE_OPTION_NONE, .value = 0},
    {.name = name_CU_JIT_CACHE_OPTION_CG, .value = 1},
    {.name = name_CU_JIT_CACHE_OPTION_CA, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUjit_cacheMode) = {
    .name = name_CUjit_cacheMode, .api = name_driver, .size = 4,
    .values = list_86, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUjit_fallback);
NAME(CU_PREFER_PTX);
NAME(CU_PREFER_BINARY);
static const cudesc_enumerator list_87[] = {
    {.name = name_CU_PREFER_PTX, .value = 0},
    {.name = name_CU_PREFER_BINARY, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUjit_fallback) = {
    .name = name_CUjit_fallback, .api = name_driver, .size = 4,
    .values = list_87, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUjit_option);
NAME(CU_JIT_MAX_REGISTERS);
NAME(CU_JIT_THREADS_PER_BLOCK);
NAME(CU_JIT_WALL_TIME);
NAME(CU_JIT_INFO_LOG_BUFFER);
NAME(CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES);
NAME(CU_JIT_ERROR_LOG_BUFFER);
NAME(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES);
NAME(CU_JIT_OPTIMIZATION_LEVEL);
NAME(CU_JIT_TARGET_FROM_CUCONTEXT);
NAME(CU_JIT_TARGET);
NAME(CU_JIT_FALLBACK_STRATEGY);
NAME(CU_JIT_GENERATE_DEBUG_INFO);
NAME(CU_JIT_LOG_VERBOSE);
NAME(CU_JIT_GENERATE_LINE_INFO);
NAME(CU_JIT_CACHE_MODE);
NAME(CU_JIT_NEW_SM3X_OPT);
NAME(CU_JIT_FAST_COMPILE);
NAME(CU_JIT_GLOBAL_SYMBOL_NAMES);
NAME(CU_JIT_GLOBAL_SYMBOL_ADDRESSES);
NAME(CU_JIT_GLOBAL_SYMBOL_COUNT);
NAME(CU_JIT_LTO);
NAME(CU_JIT_FTZ);
NAME(CU_JIT_PREC_DIV);
NAME(CU_JIT_PREC_SQRT);
NAME(CU_JIT_FMA);
NAME(CU_JIT_REFERENCED_KERNEL_NAMES);
NAME(CU_JIT_REFERENCED_KERNEL_COUNT);
NAME(CU_JIT_REFERENCED_VARIABLE_NAMES);
NAME(CU_JIT_REFERENCED_VARIABLE_COUNT);
NAME(CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES);
NAME(CU_JIT_POSITION_INDEPENDENT_CODE);
NAME(CU_JIT_MIN_CTA_PER_SM);
NAME(CU_JIT_MAX_THREADS_PER_BLOCK);
NAME(CU_JIT_OVERRIDE_DIRECTIVE_VALUES);
NAME(CU_JIT_SPLIT_COMPILE);
NAME(CU_JIT_NUM_OPTIONS);
static const cudesc_enumerator list_88[] = {
    {.name = name_CU_JIT_MAX_REGISTERS, .value = 0, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_THREADS_PER_BLOCK, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_JIT_WALL_TIME, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_JIT_INFO_LOG_BUFFER, .value = 3, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_JIT_ERROR_LOG_BUFFER, .value = 5, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, .value = 6, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_JIT_OPTIMIZATION_LEVEL, .value = 7, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_TARGET_FROM_CUCONTEXT, .value = 8, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_TARGET, .value = 9, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_FALLBACK_STRATEGY, .value = 10, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_GENERATE_DEBUG_INFO, .value = 11, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_LOG_VERBOSE, .value = 12, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_GENERATE_LINE_INFO, .value = 13, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_CACHE_MODE, .value = 14, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_NEW_SM3X_OPT, .value = 15, .is_deprecated = true},
    {.name = name_CU_JIT_FAST_COMPILE, .value = 16},
    {.name = name_CU_JIT_GLOBAL_SYMBOL_NAMES, .value = 17, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_GLOBAL_SYMBOL_ADDRESSES, .value = 18, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_GLOBAL_SYMBOL_COUNT, .value = 19, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_LTO, .value = 20, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_FTZ, .value = 21, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_PREC_DIV, .value = 22, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_PREC_SQRT, .value = 23, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_FMA, .value = 24, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_REFERENCED_KERNEL_NAMES, .value = 25, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_REFERENCED_KERNEL_COUNT, .value = 26, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_REFERENCED_VARIABLE_NAMES, .value = 27, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_REFERENCED_VARIABLE_COUNT, .value = 28, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES, .value = 29, .access = CUDESC_ACCESS_WRITE, .is_deprecated = true},
    {.name = name_CU_JIT_POSITION_INDEPENDENT_CODE, .value = 30, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_MIN_CTA_PER_SM, .value = 31, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_MAX_THREADS_PER_BLOCK, .value = 32, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_OVERRIDE_DIRECTIVE_VALUES, .value = 33, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_SPLIT_COMPILE, .value = 34, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_JIT_NUM_OPTIONS, .value = 35, .is_sentinel = true},
};
static const uint16_t list_89[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUjit_option) = {
    .name = name_CUjit_option, .api = name_driver, .size = 4,
    .values = list_88, .value_count = 36,
    .index.first = 0U, .index.span = 36, .index.slots = list_89, .index.value_types = 6};

NAME(CUjit_target);
NAME(CU_TARGET_COMPUTE_30);
NAME(CU_TARGET_COMPUTE_32);
NAME(CU_TARGET_COMPUTE_35);
NAME(CU_TARGET_COMPUTE_37);
NAME(CU_TARGET_COMPUTE_50);
NAME(CU_TARGET_COMPUTE_52);
NAME(CU_TARGET_COMPUTE_53);
NAME(CU_TARGET_COMPUTE_60);
NAME(CU_TARGET_COMPUTE_61);
NAME(CU_TARGET_COMPUTE_62);
NAME(CU_TARGET_COMPUTE_70);
NAME(CU_TARGET_COMPUTE_72);
NAME(CU_TARGET_COMPUTE_75);
NAME(CU_TARGET_COMPUTE_80);
NAME(CU_TARGET_COMPUTE_86);
NAME(CU_TARGET_COMPUTE_87);
NAME(CU_TARGET_COMPUTE_89);
NAME(CU_TARGET_COMPUTE_90);
NAME(CU_TARGET_COMPUTE_100);
NAME(CU_TARGET_COMPUTE_110);
NAME(CU_TARGET_COMPUTE_103);
NAME(CU_TARGET_COMPUTE_120);
NAME(CU_TARGET_COMPUTE_121);
NAME(CU_TARGET_COMPUTE_90A);
NAME(CU_TARGET_COMPUTE_100A);
NAME(CU_TARGET_COMPUTE_110A);
NAME(CU_TARGET_COMPUTE_103A);
NAME(CU_TARGET_COMPUTE_120A);
NAME(CU_TARGET_COMPUTE_121A);
NAME(CU_TARGET_COMPUTE_100F);
NAME(CU_TARGET_COMPUTE_110F);
NAME(CU_TARGET_COMPUTE_103F);
NAME(CU_TARGET_COMPUTE_120F);
NAME(CU_TARGET_COMPUTE_121F);
static const cudesc_enumerator list_90[] = {
    {.name = name_CU_TARGET_COMPUTE_30, .value = 30},
    {.name = name_CU_TARGET_COMPUTE_32, .value = 32},
    {.name = name_CU_TARGET_COMPUTE_35, .value = 35},
    {.name = name_CU_TARGET_COMPUTE_37, .value = 37},
    {.name = name_CU_TARGET_COMPUTE_50, .value = 50},
    {.name = name_CU_TARGET_COMPUTE_52, .value = 52},
    {.name = name_CU_TARGET_COMPUTE_53, .value = 53},
    {.name = name_CU_TARGET_COMPUTE_60, .value = 60},
    {.name = name_CU_TARGET_COMPUTE_61, .value = 61},
    {.name = name_CU_TARGET_COMPUTE_62, .value = 62},
    {.name = name_CU_TARGET_COMPUTE_70, .value = 70},
    {.name = name_CU_TARGET_COMPUTE_72, .value = 72},
    {.name = name_CU_TARGET_COMPUTE_75, .value = 75},
    {.name = name_CU_TARGET_COMPUTE_80, .value = 80},
    {.name = name_CU_TARGET_COMPUTE_86, .value = 86},
    {.name = name_CU_TARGET_COMPUTE_87, .value = 87},
    {.name = name_CU_TARGET_COMPUTE_89, .value = 89},
    {.name = name_CU_TARGET_COMPUTE_90, .value = 90},
    {.name = name_CU_TARGET_COMPUTE_100, .value = 100},
    {.name = name_CU_TARGET_COMPUTE_110, .value = 110},
    {.name = name_CU_TARGET_COMPUTE_103, .value = 103},
    {.name = name_CU_TARGET_COMPUTE_120, .value = 120},
    {.name = name_CU_TARGET_COMPUTE_121, .value = 121},
    {.name = name_CU_TARGET_COMPUTE_90A, .value = 65626},
    {.name = name_CU_TARGET_COMPUTE_100A, .value = 65636},
    {.name = name_CU_TARGET_COMPUTE_110A, .value = 65646},
    {.name = name_CU_TARGET_COMPUTE_103A, .value = 65639},
    {.name = name_CU_TARGET_COMPUTE_120A, .value = 65656},
    {.name = name_CU_TARGET_COMPUTE_121A, .value = 65657},
    {.name = name_CU_TARGET_COMPUTE_100F, .value = 131172},
    {.name = name_CU_TARGET_COMPUTE_110F, .value = 131182},
    {.name = name_CU_TARGET_COMPUTE_103F, .value = 131175},
    {.name = name_CU_TARGET_COMPUTE_120F, .value = 131192},
    {.name = name_CU_TARGET_COMPUTE_121F, .value = 131193},
};
static const uint16_t list_91[] = {
    1, 0, 2, 0, 0, 3, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    5, 0, 6, 7, 0, 0, 0, 0, 0, 0, 8, 9, 10, 0, 0, 0, 0, 0, 0, 0,
    11, 0, 12, 0, 0, 13, 0, 0, 0, 0, 14, 0, 0, 0, 0, 0, 15, 16, 0, 17,
    18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 19, 0, 0, 21, 0, 0, 0, 0, 0, 0,
    20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 22, 23,
};
static const uint32_t list_92[] = {
    23, 24, 26, 25, 27, 28, 29, 31, 30, 32, 33,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUjit_target) = {
    .name = name_CUjit_target, .api = name_driver, .size = 4,
    .values = list_90, .value_count = 34,
    .index.first = 30U, .index.span = 92, .index.slots = list_91,
    .index.sorted = list_92, .index.sorted_count = 11};

NAME(CUlaunchAttributeID);
NAME(CU_LAUNCH_ATTRIBUTE_IGNORE);
NAME(CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW);
NAME(CU_LAUNCH_ATTRIBUTE_COOPERATIVE);
NAME(CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY);
NAME(CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
NAME(CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE);
NAME(CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION);
NAME(CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT);
NAME(CU_LAUNCH_ATTRIBUTE_PRIORITY);
NAME(CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP);
NAME(CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN);
NAME(CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION);
NAME(CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT);
NAME(CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE);
NAME(CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT);
NAME(CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING);
static const cudesc_enumerator list_93[] = {
    {.name = name_CU_LAUNCH_ATTRIBUTE_IGNORE, .value = 0, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_COOPERATIVE, .value = 2, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, .value = 5, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION, .value = 6, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT, .value = 7, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_PRIORITY, .value = 8, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, .value = 9, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN, .value = 10, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, .value = 11, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT, .value = 12, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, .value = 13, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, .value = 14, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING, .value = 16, .access = CUDESC_ACCESS_READ_WRITE},
};
static const uint16_t list_94[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 16,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUlaunchAttributeID) = {
    .name = name_CUlaunchAttributeID, .api = name_driver, .size = 4,
    .values = list_93, .value_count = 16,
    .index.first = 0U, .index.span = 17, .index.slots = list_94, .index.value_types = 7};

NAME(CUlaunchMemSyncDomain);
NAME(CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT);
NAME(CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE);
static const cudesc_enumerator list_95[] = {
    {.name = name_CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT, .value = 0},
    {.name = name_CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUlaunchMemSyncDomain) = {
    .name = name_CUlaunchMemSyncDomain, .api = name_driver, .size = 4,
    .values = list_95, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUlibraryOption);
NAME(CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE);
NAME(CU_LIBRARY_BINARY_IS_PRESERVED);
NAME(CU_LIBRARY_NUM_OPTIONS);
static const cudesc_enumerator list_96[] = {
    {.name = name_CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE, .value = 0, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_LIBRARY_BINARY_IS_PRESERVED, .value = 1, .access = CUDESC_ACCESS_WRITE},
    {.name = name_CU_LIBRARY_NUM_OPTIONS, .value = 2, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUlibraryOption) = {
    .name = name_CUlibraryOption, .api = name_driver, .size = 4,
    .values = list_96, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10, .index.value_types = 8};

NAME(CUlimit);
NAME(CU_LIMIT_STACK_SIZE);
NAME(CU_LIMIT_PRINTF_FIFO_SIZE);
NAME(CU_LIMIT_MALLOC_HEAP_SIZE);
NAME(CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH);
NAME(CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT);
NAME(CU_LIMIT_MAX_L2_FETCH_GRANULARITY);
NAME(CU_LIMIT_PERSISTING_L2_CACHE_SIZE);
NAME(CU_LIMIT_SHMEM_SIZE);
NAME(CU_LIMIT_CIG_ENABLED);
NAME(CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED);
NAME(CU_LIMIT_MAX);
static const cudesc_enumerator list_97[] = {
    {.name = name_CU_LIMIT_STACK_SIZE, .value = 0, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LIMIT_PRINTF_FIFO_SIZE, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LIMIT_MALLOC_HEAP_SIZE, .value = 2, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LIMIT_MAX_L2_FETCH_GRANULARITY, .value = 5, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LIMIT_PERSISTING_L2_CACHE_SIZE, .value = 6, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LIMIT_SHMEM_SIZE, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_LIMIT_CIG_ENABLED, .value = 8, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED, .value = 9, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_LIMIT_MAX, .value = 10, .is_sentinel = true},
};
static const uint16_t list_98[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUlimit) = {
    .name = name_CUlimit, .api = name_driver, .size = 4,
    .values = list_97, .value_count = 11,
    .index.first = 0U, .index.span = 11, .index.slots = list_98, .index.value_types = 9};

NAME(CUlogLevel);
NAME(CU_LOG_LEVEL_ERROR);
NAME(CU_LOG_LEVEL_WARNING);
static const cudesc_enumerator list_99[] = {
    {.name = name_CU_LOG_LEVEL_ERROR, .value = 0},
    {.name = name_CU_LOG_LEVEL_WARNING, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUlogLevel) = {
    .name = name_CUlogLevel, .api = name_driver, .size = 4,
    .values = list_99, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUmemAccess_flags);
NAME(CU_MEM_ACCESS_FLAGS_PROT_NONE);
NAME(CU_MEM_ACCESS_FLAGS_PROT_READ);
NAME(CU_MEM_ACCESS_FLAGS_PROT_READWRITE);
NAME(CU_MEM_ACCESS_FLAGS_PROT_MAX);
static const cudesc_enumerator list_100[] = {
    {.name = name_CU_MEM_ACCESS_FLAGS_PROT_NONE, .value = 0},
    {.name = name_CU_MEM_ACCESS_FLAGS_PROT_READ, .value = 1},
    {.name = name_CU_MEM_ACCESS_FLAGS_PROT_READWRITE, .value = 3},
    {.name = name_CU_MEM_ACCESS_FLAGS_PROT_MAX, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemAccess_flags) = {
    .name = name_CUmemAccess_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_100, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_4,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(CUmemAllocationCompType);
NAME(CU_MEM_ALLOCATION_COMP_NONE);
NAME(CU_MEM_ALLOCATION_COMP_GENERIC);
static const cudesc_enumerator list_101[] = {
    {.name = name_CU_MEM_ALLOCATION_COMP_NONE, .value = 0},
    {.name = name_CU_MEM_ALLOCATION_COMP_GENERIC, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemAllocationCompType) = {
    .name = name_CUmemAllocationCompType, .api = name_driver, .size = 4,
    .values = list_101, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUmemAllocationGranularity_flags);
NAME(CU_MEM_ALLOC_GRANULARITY_MINIMUM);
NAME(CU_MEM_ALLOC_GRANULARITY_RECOMMENDED);
static const cudesc_enumerator list_102[] = {
    {.name = name_CU_MEM_ALLOC_GRANULARITY_MINIMUM, .value = 0},
    {.name = name_CU_MEM_ALLOC_GRANULARITY_RECOMMENDED, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemAllocationGranularity_flags) = {
    .name = name_CUmemAllocationGranularity_flags, .api = name_driver, .size = 4,
    .values = list_102, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUmemAllocationHandleType);
NAME(CU_MEM_HANDLE_TYPE_NONE);
NAME(CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR);
NAME(CU_MEM_HANDLE_TYPE_WIN32);
NAME(CU_MEM_HANDLE_TYPE_WIN32_KMT);
NAME(CU_MEM_HANDLE_TYPE_FABRIC);
NAME(CU_MEM_HANDLE_TYPE_MAX);
static const cudesc_enumerator list_103[] = {
    {.name = name_CU_MEM_HANDLE_TYPE_NONE, .value = 0},
    {.name = name_CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_HANDLE_TYPE_WIN32, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_HANDLE_TYPE_WIN32_KMT, .value = 4},
    {.name = name_CU_MEM_HANDLE_TYPE_FABRIC, .value = 8, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_HANDLE_TYPE_MAX, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_104[] = {
    0, 1, 2, 3, 4, 5,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemAllocationHandleType) = {
    .name = name_CUmemAllocationHandleType, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_103, .value_count = 6,
    .index.first = 0U, .index.span = 9, .index.slots = list_79,
    .index.sorted = list_104, .index.sorted_count = 6, .index.value_types = 10};

NAME(CUmemAllocationType);
NAME(CU_MEM_ALLOCATION_TYPE_INVALID);
NAME(CU_MEM_ALLOCATION_TYPE_PINNED);
NAME(CU_MEM_ALLOCATION_TYPE_MANAGED);
NAME(CU_MEM_ALLOCATION_TYPE_MAX);
static const cudesc_enumerator list_105[] = {
    {.name = name_CU_MEM_ALLOCATION_TYPE_INVALID, .value = 0},
    {.name = name_CU_MEM_ALLOCATION_TYPE_PINNED, .value = 1},
    {.name = name_CU_MEM_ALLOCATION_TYPE_MANAGED, .value = 2},
    {.name = name_CU_MEM_ALLOCATION_TYPE_MAX, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_106[] = {
    3,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemAllocationType) = {
    .name = name_CUmemAllocationType, .api = name_driver, .size = 4,
    .values = list_105, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUmemAttach_flags);
NAME(CU_MEM_ATTACH_GLOBAL);
NAME(CU_MEM_ATTACH_HOST);
NAME(CU_MEM_ATTACH_SINGLE);
static const cudesc_enumerator list_107[] = {
    {.name = name_CU_MEM_ATTACH_GLOBAL, .value = 1},
    {.name = name_CU_MEM_ATTACH_HOST, .value = 2},
    {.name = name_CU_MEM_ATTACH_SINGLE, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemAttach_flags) = {
    .name = name_CUmemAttach_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_107, .value_count = 3,
    .index.first = 1U, .index.span = 4, .index.slots = list_4,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(CUmemDecompressAlgorithm);
NAME(CU_MEM_DECOMPRESS_UNSUPPORTED);
NAME(CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE);
NAME(CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY);
NAME(CU_MEM_DECOMPRESS_ALGORITHM_LZ4);
static const cudesc_enumerator list_108[] = {
    {.name = name_CU_MEM_DECOMPRESS_UNSUPPORTED, .value = 0},
    {.name = name_CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE, .value = 1},
    {.name = name_CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY, .value = 2},
    {.name = name_CU_MEM_DECOMPRESS_ALGORITHM_LZ4, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemDecompressAlgorithm) = {
    .name = name_CUmemDecompressAlgorithm, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_108, .value_count = 4,
    .index.first = 0U, .index.span = 5, .index.slots = list_46,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(CUmemHandleType);
NAME(CU_MEM_HANDLE_TYPE_GENERIC);
static const cudesc_enumerator list_109[] = {
    {.name = name_CU_MEM_HANDLE_TYPE_GENERIC, .value = 0},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemHandleType) = {
    .name = name_CUmemHandleType, .api = name_driver, .size = 4,
    .values = list_109, .value_count = 1,
    .index.first = 0U, .index.span = 1, .index.slots = list_7};

NAME(CUmemLocationType);
NAME(CU_MEM_LOCATION_TYPE_INVALID);
NAME(CU_MEM_LOCATION_TYPE_NONE);
NAME(CU_MEM_LOCATION_TYPE_DEVICE);
NAME(CU_MEM_LOCATION_TYPE_HOST);
NAME(CU_MEM_LOCATION_TYPE_HOST_NUMA);
NAME(CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT);
NAME(CU_MEM_LOCATION_TYPE_MAX);
static const cudesc_enumerator list_110[] = {
    {.name = name_CU_MEM_LOCATION_TYPE_INVALID, .value = 0},
    {.name = name_CU_MEM_LOCATION_TYPE_NONE, .value = 0, .is_alias = true},
    {.name = name_CU_MEM_LOCATION_TYPE_DEVICE, .value = 1},
    {.name = name_CU_MEM_LOCATION_TYPE_HOST, .value = 2},
    {.name = name_CU_MEM_LOCATION_TYPE_HOST_NUMA, .value = 3},
    {.name = name_CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT, .value = 4},
    {.name = name_CU_MEM_LOCATION_TYPE_MAX, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_111[] = {
    1, 3, 4, 5, 6,
};
static const uint32_t list_112[] = {
    6,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemLocationType) = {
    .name = name_CUmemLocationType, .api = name_driver, .size = 4,
    .values = list_110, .value_count = 7,
    .index.first = 0U, .index.span = 5, .index.slots = list_111,
    .index.sorted = list_112, .index.sorted_count = 1};

NAME(CUmemOperationType);
NAME(CU_MEM_OPERATION_TYPE_MAP);
NAME(CU_MEM_OPERATION_TYPE_UNMAP);
static const cudesc_enumerator list_113[] = {
    {.name = name_CU_MEM_OPERATION_TYPE_MAP, .value = 1},
    {.name = name_CU_MEM_OPERATION_TYPE_UNMAP, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemOperationType) = {
    .name = name_CUmemOperationType, .api = name_driver, .size = 4,
    .values = list_113, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14};

NAME(CUmemPool_attribute);
NAME(CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES);
NAME(CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC);
NAME(CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES);
NAME(CU_MEMPOOL_ATTR_RELEASE_THRESHOLD);
NAME(CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT);
NAME(CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH);
NAME(CU_MEMPOOL_ATTR_USED_MEM_CURRENT);
NAME(CU_MEMPOOL_ATTR_USED_MEM_HIGH);
static const cudesc_enumerator list_114[] = {
    {.name = name_CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC, .value = 2, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT, .value = 5, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH, .value = 6, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_MEMPOOL_ATTR_USED_MEM_CURRENT, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEMPOOL_ATTR_USED_MEM_HIGH, .value = 8, .access = CUDESC_ACCESS_READ_WRITE},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemPool_attribute) = {
    .name = name_CUmemPool_attribute, .api = name_driver, .size = 4,
    .values = list_114, .value_count = 8,
    .index.first = 1U, .index.span = 8, .index.slots = list_31, .index.value_types = 11};

NAME(CUmemRangeFlags);
NAME(CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE);
static const cudesc_enumerator list_115[] = {
    {.name = name_CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemRangeFlags) = {
    .name = name_CUmemRangeFlags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_115, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUmemRangeHandleType);
NAME(CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD);
NAME(CU_MEM_RANGE_HANDLE_TYPE_MAX);
static const cudesc_enumerator list_116[] = {
    {.name = name_CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_RANGE_HANDLE_TYPE_MAX, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemRangeHandleType) = {
    .name = name_CUmemRangeHandleType, .api = name_driver, .size = 4,
    .values = list_116, .value_count = 2,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_59, .index.sorted_count = 1, .index.value_types = 12};

NAME(CUmem_advise);
NAME(CU_MEM_ADVISE_SET_READ_MOSTLY);
NAME(CU_MEM_ADVISE_UNSET_READ_MOSTLY);
NAME(CU_MEM_ADVISE_SET_PREFERRED_LOCATION);
NAME(CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION);
NAME(CU_MEM_ADVISE_SET_ACCESSED_BY);
NAME(CU_MEM_ADVISE_UNSET_ACCESSED_BY);
static const cudesc_enumerator list_117[] = {
    {.name = name_CU_MEM_ADVISE_SET_READ_MOSTLY, .value = 1},
    {.name = name_CU_MEM_ADVISE_UNSET_READ_MOSTLY, .value = 2},
    {.name = name_CU_MEM_ADVISE_SET_PREFERRED_LOCATION, .value = 3},
    {.name = name_CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION, .value = 4},
    {.name = name_CU_MEM_ADVISE_SET_ACCESSED_BY, .value = 5},
    {.name = name_CU_MEM_ADVISE_UNSET_ACCESSED_BY, .value = 6},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmem_advise) = {
    .name = name_CUmem_advise, .api = name_driver, .size = 4,
    .values = list_117, .value_count = 6,
    .index.first = 1U, .index.span = 6, .index.slots = list_16};

NAME(CUmem_range_attribute);
NAME(CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY);
NAME(CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION);
NAME(CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY);
NAME(CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION);
NAME(CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE);
NAME(CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID);
NAME(CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE);
NAME(CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID);
static const cudesc_enumerator list_118[] = {
    {.name = name_CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY, .value = 3, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION, .value = 4, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE, .value = 5, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID, .value = 6, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID, .value = 8, .access = CUDESC_ACCESS_READ},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmem_range_attribute) = {
    .name = name_CUmem_range_attribute, .api = name_driver, .size = 4,
    .values = list_118, .value_count = 8,
    .index.first = 1U, .index.span = 8, .index.slots = list_31, .index.value_types = 13};

NAME(CUmemcpy3DOperandType);
NAME(CU_MEMCPY_OPERAND_TYPE_POINTER);
NAME(CU_MEMCPY_OPERAND_TYPE_ARRAY);
NAME(CU_MEMCPY_OPERAND_TYPE_MAX);
static const cudesc_enumerator list_119[] = {
    {.name = name_CU_MEMCPY_OPERAND_TYPE_POINTER, .value = 1},
    {.name = name_CU_MEMCPY_OPERAND_TYPE_ARRAY, .value = 2},
    {.name = name_CU_MEMCPY_OPERAND_TYPE_MAX, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_120[] = {
    2,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemcpy3DOperandType) = {
    .name = name_CUmemcpy3DOperandType, .api = name_driver, .size = 4,
    .values = list_119, .value_count = 3,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_120, .index.sorted_count = 1};

NAME(CUmemcpyFlags);
NAME(CU_MEMCPY_FLAG_DEFAULT);
NAME(CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE);
static const cudesc_enumerator list_121[] = {
    {.name = name_CU_MEMCPY_FLAG_DEFAULT, .value = 0},
    {.name = name_CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemcpyFlags) = {
    .name = name_CUmemcpyFlags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_121, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUmemcpySrcAccessOrder);
NAME(CU_MEMCPY_SRC_ACCESS_ORDER_INVALID);
NAME(CU_MEMCPY_SRC_ACCESS_ORDER_STREAM);
NAME(CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL);
NAME(CU_MEMCPY_SRC_ACCESS_ORDER_ANY);
NAME(CU_MEMCPY_SRC_ACCESS_ORDER_MAX);
static const cudesc_enumerator list_122[] = {
    {.name = name_CU_MEMCPY_SRC_ACCESS_ORDER_INVALID, .value = 0},
    {.name = name_CU_MEMCPY_SRC_ACCESS_ORDER_STREAM, .value = 1},
    {.name = name_CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL, .value = 2},
    {.name = name_CU_MEMCPY_SRC_ACCESS_ORDER_ANY, .value = 3},
    {.name = name_CU_MEMCPY_SRC_ACCESS_ORDER_MAX, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_123[] = {
    4,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemcpySrcAccessOrder) = {
    .name = name_CUmemcpySrcAccessOrder, .api = name_driver, .size = 4,
    .values = list_122, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUmemorytype);
NAME(CU_MEMORYTYPE_HOST);
NAME(CU_MEMORYTYPE_DEVICE);
NAME(CU_MEMORYTYPE_ARRAY);
NAME(CU_MEMORYTYPE_UNIFIED);
static const cudesc_enumerator list_124[] = {
    {.name = name_CU_MEMORYTYPE_HOST, .value = 1},
    {.name = name_CU_MEMORYTYPE_DEVICE, .value = 2},
    {.name = name_CU_MEMORYTYPE_ARRAY, .value = 3},
    {.name = name_CU_MEMORYTYPE_UNIFIED, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmemorytype) = {
    .name = name_CUmemorytype, .api = name_driver, .size = 4,
    .values = list_124, .value_count = 4,
    .index.first = 1U, .index.span = 4, .index.slots = list_12};

NAME(CUmoduleLoadingMode);
NAME(CU_MODULE_EAGER_LOADING);
NAME(CU_MODULE_LAZY_LOADING);
static const cudesc_enumerator list_125[] = {
    {.name = name_CU_MODULE_EAGER_LOADING, .value = 1},
    {.name = name_CU_MODULE_LAZY_LOADING, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmoduleLoadingMode) = {
    .name = name_CUmoduleLoadingMode, .api = name_driver, .size = 4,
    .values = list_125, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14};

NAME(CUmulticastGranularity_flags);
NAME(CU_MULTICAST_GRANULARITY_MINIMUM);
NAME(CU_MULTICAST_GRANULARITY_RECOMMENDED);
static const cudesc_enumerator list_126[] = {
    {.name = name_CU_MULTICAST_GRANULARITY_MINIMUM, .value = 0},
    {.name = name_CU_MULTICAST_GRANULARITY_RECOMMENDED, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUmulticastGranularity_flags) = {
    .name = name_CUmulticastGranularity_flags, .api = name_driver, .size = 4,
    .values = list_126, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUoccupancy_flags);
NAME(CU_OCCUPANCY_DEFAULT);
NAME(CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE);
static const cudesc_enumerator list_127[] = {
    {.name = name_CU_OCCUPANCY_DEFAULT, .value = 0},
    {.name = name_CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUoccupancy_flags) = {
    .name = name_CUoccupancy_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_127, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUpointer_attribute);
NAME(CU_POINTER_ATTRIBUTE_CONTEXT);
NAME(CU_POINTER_ATTRIBUTE_MEMORY_TYPE);
NAME(CU_POINTER_ATTRIBUTE_DEVICE_POINTER);
NAME(CU_POINTER_ATTRIBUTE_HOST_POINTER);
NAME(CU_POINTER_ATTRIBUTE_P2P_TOKENS);
NAME(CU_POINTER_ATTRIBUTE_SYNC_MEMOPS);
NAME(CU_POINTER_ATTRIBUTE_BUFFER_ID);
NAME(CU_POINTER_ATTRIBUTE_IS_MANAGED);
NAME(CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL);
NAME(CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE);
NAME(CU_POINTER_ATTRIBUTE_RANGE_START_ADDR);
NAME(CU_POINTER_ATTRIBUTE_RANGE_SIZE);
NAME(CU_POINTER_ATTRIBUTE_MAPPED);
NAME(CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES);
NAME(CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE);
NAME(CU_POINTER_ATTRIBUTE_ACCESS_FLAGS);
NAME(CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE);
NAME(CU_POINTER_ATTRIBUTE_MAPPING_SIZE);
NAME(CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR);
NAME(CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID);
NAME(CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE);
static const cudesc_enumerator list_128[] = {
    {.name = name_CU_POINTER_ATTRIBUTE_CONTEXT, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_MEMORY_TYPE, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_DEVICE_POINTER, .value = 3, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_HOST_POINTER, .value = 4, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_P2P_TOKENS, .value = 5, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, .value = 6, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_CU_POINTER_ATTRIBUTE_BUFFER_ID, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_IS_MANAGED, .value = 8, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, .value = 9, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE, .value = 10, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, .value = 11, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_RANGE_SIZE, .value = 12, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_MAPPED, .value = 13, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES, .value = 14, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE, .value = 15, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_ACCESS_FLAGS, .value = 16, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, .value = 17, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_MAPPING_SIZE, .value = 18, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, .value = 19, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID, .value = 20, .access = CUDESC_ACCESS_READ},
    {.name = name_CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE, .value = 21, .access = CUDESC_ACCESS_READ},
};
static const uint16_t list_129[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpointer_attribute) = {
    .name = name_CUpointer_attribute, .api = name_driver, .size = 4,
    .values = list_128, .value_count = 21,
    .index.first = 1U, .index.span = 21, .index.slots = list_129, .index.value_types = 14};

NAME(CUprocessState);
NAME(CU_PROCESS_STATE_RUNNING);
NAME(CU_PROCESS_STATE_LOCKED);
NAME(CU_PROCESS_STATE_CHECKPOINTED);
NAME(CU_PROCESS_STATE_FAILED);
static const cudesc_enumerator list_130[] = {
    {.name = name_CU_PROCESS_STATE_RUNNING, .value = 0},
    {.name = name_CU_PROCESS_STATE_LOCKED, .value = 1},
    {.name = name_CU_PROCESS_STATE_CHECKPOINTED, .value = 2},
    {.name = name_CU_PROCESS_STATE_FAILED, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUprocessState) = {
    .name = name_CUprocessState, .api = name_driver, .size = 4,
    .values = list_130, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUptiResult);
NAME(cupti);
NAME(CUPTI_SUCCESS);
NAME(CUPTI_ERROR_INVALID_PARAMETER);
NAME(CUPTI_ERROR_INVALID_DEVICE);
NAME(CUPTI_ERROR_INVALID_CONTEXT);
NAME(CUPTI_ERROR_INVALID_EVENT_DOMAIN_ID);
NAME(CUPTI_ERROR_INVALID_EVENT_ID);
NAME(CUPTI_ERROR_INVALID_EVENT_NAME);
NAME(CUPTI_ERROR_INVALID_OPERATION);
NAME(CUPTI_ERROR_OUT_OF_MEMORY);
NAME(CUPTI_ERROR_HARDWARE);
NAME(CUPTI_ERROR_PARAMETER_SIZE_NOT_SUFFICIENT);
NAME(CUPTI_ERROR_API_NOT_IMPLEMENTED);
NAME(CUPTI_ERROR_MAX_LIMIT_REACHED);
NAME(CUPTI_ERROR_NOT_READY);
NAME(CUPTI_ERROR_NOT_COMPATIBLE);
NAME(CUPTI_ERROR_NOT_INITIALIZED);
NAME(CUPTI_ERROR_INVALID_METRIC_ID);
NAME(CUPTI_ERROR_INVALID_METRIC_NAME);
NAME(CUPTI_ERROR_QUEUE_EMPTY);
NAME(CUPTI_ERROR_INVALID_HANDLE);
NAME(CUPTI_ERROR_INVALID_STREAM);
NAME(CUPTI_ERROR_INVALID_KIND);
NAME(CUPTI_ERROR_INVALID_EVENT_VALUE);
NAME(CUPTI_ERROR_DISABLED);
NAME(CUPTI_ERROR_INVALID_MODULE);
NAME(CUPTI_ERROR_INVALID_METRIC_VALUE);
NAME(CUPTI_ERROR_HARDWARE_BUSY);
NAME(CUPTI_ERROR_NOT_SUPPORTED);
NAME(CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED);
NAME(CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_DEVICE);
NAME(CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_NON_P2P_DEVICES);
NAME(CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_WITH_MPS);
NAME(CUPTI_ERROR_CDP_TRACING_NOT_SUPPORTED);
NAME(CUPTI_ERROR_VIRTUALIZED_DEVICE_NOT_SUPPORTED);
NAME(CUPTI_ERROR_CUDA_COMPILER_NOT_COMPATIBLE);
NAME(CUPTI_ERROR_INSUFFICIENT_PRIVILEGES);
NAME(CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED);
NAME(CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE);
NAME(CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED);
NAME(CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED);
NAME(CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES);
NAME(CUPTI_ERROR_CONFIDENTIAL_COMPUTING_NOT_SUPPORTED);
NAME(CUPTI_ERROR_CMP_DEVICE_NOT_SUPPORTED);
NAME(CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED);
NAME(CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED);
NAME(CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED);
NAME(CUPTI_ERROR_INVALID_CHIP_NAME);
NAME(CUPTI_ERROR_UNKNOWN);
NAME(CUPTI_ERROR_FORCE_INT);
static const cudesc_enumerator list_131[] = {
    {.name = name_CUPTI_SUCCESS, .value = 0},
    {.name = name_CUPTI_ERROR_INVALID_PARAMETER, .value = 1},
    {.name = name_CUPTI_ERROR_INVALID_DEVICE, .value = 2},
    {.name = name_CUPTI_ERROR_INVALID_CONTEXT, .value = 3},
    {.name = name_CUPTI_ERROR_INVALID_EVENT_DOMAIN_ID, .value = 4},
    {.name = name_CUPTI_ERROR_INVALID_EVENT_ID, .value = 5},
    {.name = name_CUPTI_ERROR_INVALID_EVENT_NAME, .value = 6},
    {.name = name_CUPTI_ERROR_INVALID_OPERATION, .value = 7},
    {.name = name_CUPTI_ERROR_OUT_OF_MEMORY, .value = 8},
    {.name = name_CUPTI_ERROR_HARDWARE, .value = 9},
    {.name = name_CUPTI_ERROR_PARAMETER_SIZE_NOT_SUFFICIENT, .value = 10},
    {.name = name_CUPTI_ERROR_API_NOT_IMPLEMENTED, .value = 11},
    {.name = name_CUPTI_ERROR_MAX_LIMIT_REACHED, .value = 12},
    {.name = name_CUPTI_ERROR_NOT_READY, .value = 13},
    {.name = name_CUPTI_ERROR_NOT_COMPATIBLE, .value = 14},
    {.name = name_CUPTI_ERROR_NOT_INITIALIZED, .value = 15},
    {.name = name_CUPTI_ERROR_INVALID_METRIC_ID, .value = 16},
    {.name = name_CUPTI_ERROR_INVALID_METRIC_NAME, .value = 17},
    {.name = name_CUPTI_ERROR_QUEUE_EMPTY, .value = 18},
    {.name = name_CUPTI_ERROR_INVALID_HANDLE, .value = 19},
    {.name = name_CUPTI_ERROR_INVALID_STREAM, .value = 20},
    {.name = name_CUPTI_ERROR_INVALID_KIND, .value = 21},
    {.name = name_CUPTI_ERROR_INVALID_EVENT_VALUE, .value = 22},
    {.name = name_CUPTI_ERROR_DISABLED, .value = 23},
    {.name = name_CUPTI_ERROR_INVALID_MODULE, .value = 24},
    {.name = name_CUPTI_ERROR_INVALID_METRIC_VALUE, .value = 25},
    {.name = name_CUPTI_ERROR_HARDWARE_BUSY, .value = 26},
    {.name = name_CUPTI_ERROR_NOT_SUPPORTED, .value = 27},
    {.name = name_CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED, .value = 28},
    {.name = name_CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_DEVICE, .value = 29},
    {.name = name_CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_NON_P2P_DEVICES, .value = 30},
    {.name = name_CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_WITH_MPS, .value = 31},
    {.name = name_CUPTI_ERROR_CDP_TRACING_NOT_SUPPORTED, .value = 32},
    {.name = name_CUPTI_ERROR_VIRTUALIZED_DEVICE_NOT_SUPPORTED, .value = 33},
    {.name = name_CUPTI_ERROR_CUDA_COMPILER_NOT_COMPATIBLE, .value = 34},
    {.name = name_CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, .value = 35},
    {.name = name_CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED, .value = 36},
    {.name = name_CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE, .value = 37},
    {.name = name_CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED, .value = 38},
    {.name = name_CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED, .value = 39},
    {.name = name_CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES, .value = 40},
    {.name = name_CUPTI_ERROR_CONFIDENTIAL_COMPUTING_NOT_SUPPORTED, .value = 41},
    {.name = name_CUPTI_ERROR_CMP_DEVICE_NOT_SUPPORTED, .value = 42},
    {.name = name_CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED, .value = 43},
    {.name = name_CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED, .value = 44},
    {.name = name_CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED, .value = 45},
    {.name = name_CUPTI_ERROR_INVALID_CHIP_NAME, .value = 46},
    {.name = name_CUPTI_ERROR_UNKNOWN, .value = 999},
    {.name = name_CUPTI_ERROR_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_132[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47,
};
static const uint32_t list_133[] = {
    47, 48,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUptiResult) = {
    .name = name_CUptiResult, .api = name_cupti, .size = 4,
    .values = list_131, .value_count = 49,
    .index.first = 0U, .index.span = 47, .index.slots = list_132,
    .index.sorted = list_133, .index.sorted_count = 2};

NAME(CUpti_ActivityAttribute);
NAME(CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE);
NAME(CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_CDP);
NAME(CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT);
NAME(CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_SIZE);
NAME(CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_LIMIT);
NAME(CUPTI_ACTIVITY_ATTR_ZEROED_OUT_ACTIVITY_BUFFER);
NAME(CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_PRE_ALLOCATE_VALUE);
NAME(CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_PRE_ALLOCATE_VALUE);
NAME(CUPTI_ACTIVITY_ATTR_MEM_ALLOCATION_TYPE_HOST_PINNED);
NAME(CUPTI_ACTIVITY_ATTR_PER_THREAD_ACTIVITY_BUFFER);
NAME(CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_DEVICE_GRAPHS);
NAME(CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_FORCE_INT);
static const cudesc_enumerator list_134[] = {
    {.name = name_CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE, .value = 0},
    {.name = name_CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_CDP, .value = 1},
    {.name = name_CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT, .value = 2},
    {.name = name_CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_SIZE, .value = 3},
    {.name = name_CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_LIMIT, .value = 4},
    {.name = name_CUPTI_ACTIVITY_ATTR_ZEROED_OUT_ACTIVITY_BUFFER, .value = 5},
    {.name = name_CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_PRE_ALLOCATE_VALUE, .value = 6},
    {.name = name_CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_PRE_ALLOCATE_VALUE, .value = 7},
    {.name = name_CUPTI_ACTIVITY_ATTR_MEM_ALLOCATION_TYPE_HOST_PINNED, .value = 8},
    {.name = name_CUPTI_ACTIVITY_ATTR_PER_THREAD_ACTIVITY_BUFFER, .value = 9},
    {.name = name_CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_DEVICE_GRAPHS, .value = 10},
    {.name = name_CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_135[] = {
    11,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityAttribute) = {
    .name = name_CUpti_ActivityAttribute, .api = name_cupti, .size = 4,
    .values = list_134, .value_count = 12,
    .index.first = 0U, .index.span = 11, .index.slots = list_98,
    .index.sorted = list_135, .index.sorted_count = 1};

NAME(CUpti_ActivityComputeApiKind);
NAME(CUPTI_ACTIVITY_COMPUTE_API_UNKNOWN);
NAME(CUPTI_ACTIVITY_COMPUTE_API_CUDA);
NAME(CUPTI_ACTIVITY_COMPUTE_API_CUDA_MPS);
NAME(CUPTI_ACTIVITY_COMPUTE_API_FORCE_INT);
static const cudesc_enumerator list_136[] = {
    {.name = name_CUPTI_ACTIVITY_COMPUTE_API_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_COMPUTE_API_CUDA, .value = 1},
    {.name = name_CUPTI_ACTIVITY_COMPUTE_API_CUDA_MPS, .value = 2},
    {.name = name_CUPTI_ACTIVITY_COMPUTE_API_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityComputeApiKind) = {
    .name = name_CUpti_ActivityComputeApiKind, .api = name_cupti, .size = 4,
    .values = list_136, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_ActivityEnvironmentKind);
NAME(CUPTI_ACTIVITY_ENVIRONMENT_UNKNOWN);
NAME(CUPTI_ACTIVITY_ENVIRONMENT_SPEED);
NAME(CUPTI_ACTIVITY_ENVIRONMENT_TEMPERATURE);
NAME(CUPTI_ACTIVITY_ENVIRONMENT_POWER);
NAME(CUPTI_ACTIVITY_ENVIRONMENT_COOLING);
NAME(CUPTI_ACTIVITY_ENVIRONMENT_COUNT);
NAME(CUPTI_ACTIVITY_ENVIRONMENT_KIND_FORCE_INT);
static const cudesc_enumerator list_137[] = {
    {.name = name_CUPTI_ACTIVITY_ENVIRONMENT_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_ENVIRONMENT_SPEED, .value = 1},
    {.name = name_CUPTI_ACTIVITY_ENVIRONMENT_TEMPERATURE, .value = 2},
    {.name = name_CUPTI_ACTIVITY_ENVIRONMENT_POWER, .value = 3},
    {.name = name_CUPTI_ACTIVITY_ENVIRONMENT_COOLING, .value = 4},
    {.name = name_CUPTI_ACTIVITY_ENVIRONMENT_COUNT, .value = 5, .is_sentinel = true},
    {.name = name_CUPTI_ACTIVITY_ENVIRONMENT_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityEnvironmentKind) = {
    .name = name_CUpti_ActivityEnvironmentKind, .api = name_cupti, .size = 4,
    .values = list_137, .value_count = 7,
    .index.first = 0U, .index.span = 6, .index.slots = list_16,
    .index.sorted = list_112, .index.sorted_count = 1};

NAME(CUpti_ActivityFlag);
NAME(CUPTI_ACTIVITY_FLAG_NONE);
NAME(CUPTI_ACTIVITY_FLAG_DEVICE_CONCURRENT_KERNELS);
NAME(CUPTI_ACTIVITY_FLAG_DEVICE_ATTRIBUTE_CUDEVICE);
NAME(CUPTI_ACTIVITY_FLAG_MEMCPY_ASYNC);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_INSTANTANEOUS);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_START);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_END);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_SUCCESS);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_FAILED);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_SYNC_RELEASE);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_COLOR_NONE);
NAME(CUPTI_ACTIVITY_FLAG_MARKER_COLOR_ARGB);
NAME(CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_SIZE_MASK);
NAME(CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_LOAD);
NAME(CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_CACHED);
NAME(CUPTI_ACTIVITY_FLAG_METRIC_OVERFLOWED);
NAME(CUPTI_ACTIVITY_FLAG_METRIC_VALUE_INVALID);
NAME(CUPTI_ACTIVITY_FLAG_INSTRUCTION_VALUE_INVALID);
NAME(CUPTI_ACTIVITY_FLAG_INSTRUCTION_CLASS_MASK);
NAME(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
NAME(CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_SIZE_MASK);
NAME(CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_LOAD);
NAME(CUPTI_ACTIVITY_FLAG_MEMSET_ASYNC);
NAME(CUPTI_ACTIVITY_FLAG_THRASHING_IN_CPU);
NAME(CUPTI_ACTIVITY_FLAG_THROTTLING_IN_CPU);
NAME(CUPTI_ACTIVITY_FLAG_FORCE_INT);
static const cudesc_enumerator list_138[] = {
    {.name = name_CUPTI_ACTIVITY_FLAG_NONE, .value = 0},
    {.name = name_CUPTI_ACTIVITY_FLAG_DEVICE_CONCURRENT_KERNELS, .value = 1},
    {.name = name_CUPTI_ACTIVITY_FLAG_DEVICE_ATTRIBUTE_CUDEVICE, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_MEMCPY_ASYNC, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_INSTANTANEOUS, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_START, .value = 2},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_END, .value = 4},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE, .value = 8},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_SUCCESS, .value = 16},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_FAILED, .value = 32},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_SYNC_RELEASE, .value = 64},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_COLOR_NONE, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_MARKER_COLOR_ARGB, .value = 2, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_SIZE_MASK, .value = 255, .is_mask = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_LOAD, .value = 256},
    {.name = name_CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_CACHED, .value = 512},
    {.name = name_CUPTI_ACTIVITY_FLAG_METRIC_OVERFLOWED, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_METRIC_VALUE_INVALID, .value = 2, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_INSTRUCTION_VALUE_INVALID, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_INSTRUCTION_CLASS_MASK, .value = 510, .is_mask = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_FLUSH_FORCED, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_SIZE_MASK, .value = 255, .is_alias = true, .is_mask = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_LOAD, .value = 256, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_MEMSET_ASYNC, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_THRASHING_IN_CPU, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_THROTTLING_IN_CPU, .value = 1, .is_alias = true},
    {.name = name_CUPTI_ACTIVITY_FLAG_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_139[] = {
    1, 2, 6, 0, 7, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 11,
};
static const uint32_t list_140[] = {
    0, 1, 5, 6, 7, 8, 9, 10, 13, 14, 19, 15, 26,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityFlag) = {
    .name = name_CUpti_ActivityFlag, .api = name_cupti, .size = 4, .is_flags = true,
    .values = list_138, .value_count = 27,
    .index.first = 0U, .index.span = 65, .index.slots = list_139,
    .index.sorted = list_140, .index.sorted_count = 13};

NAME(CUpti_ActivityInstructionClass);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNKNOWN);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_32);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_64);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTEGER);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_BIT_CONVERSION);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONTROL_FLOW);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_LOCAL);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_GENERIC);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONSTANT);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_TEXTURE);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL_ATOMIC);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED_ATOMIC);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE_ATOMIC);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTER_THREAD_COMMUNICATION);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_BARRIER);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_MISCELLANEOUS);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_16);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNIFORM);
NAME(CUPTI_ACTIVITY_INSTRUCTION_CLASS_KIND_FORCE_INT);
static const cudesc_enumerator list_141[] = {
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_32, .value = 1},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_64, .value = 2},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTEGER, .value = 3},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_BIT_CONVERSION, .value = 4},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONTROL_FLOW, .value = 5},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL, .value = 6},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED, .value = 7},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_LOCAL, .value = 8},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_GENERIC, .value = 9},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE, .value = 10},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONSTANT, .value = 11},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_TEXTURE, .value = 12},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL_ATOMIC, .value = 13},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED_ATOMIC, .value = 14},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE_ATOMIC, .value = 15},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTER_THREAD_COMMUNICATION, .value = 16},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_BARRIER, .value = 17},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_MISCELLANEOUS, .value = 18},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_16, .value = 19},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNIFORM, .value = 20},
    {.name = name_CUPTI_ACTIVITY_INSTRUCTION_CLASS_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_142[] = {
    21,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityInstructionClass) = {
    .name = name_CUpti_ActivityInstructionClass, .api = name_cupti, .size = 4,
    .values = list_141, .value_count = 22,
    .index.first = 0U, .index.span = 21, .index.slots = list_129,
    .index.sorted = list_142, .index.sorted_count = 1};

NAME(CUpti_ActivityJitEntryType);
NAME(CUPTI_ACTIVITY_JIT_ENTRY_INVALID);
NAME(CUPTI_ACTIVITY_JIT_ENTRY_PTX_TO_CUBIN);
NAME(CUPTI_ACTIVITY_JIT_ENTRY_NVVM_IR_TO_PTX);
NAME(CUPTI_ACTIVITY_JIT_ENTRY_TYPE_FORCE_INT);
static const cudesc_enumerator list_143[] = {
    {.name = name_CUPTI_ACTIVITY_JIT_ENTRY_INVALID, .value = 0},
    {.name = name_CUPTI_ACTIVITY_JIT_ENTRY_PTX_TO_CUBIN, .value = 1},
    {.name = name_CUPTI_ACTIVITY_JIT_ENTRY_NVVM_IR_TO_PTX, .value = 2},
    {.name = name_CUPTI_ACTIVITY_JIT_ENTRY_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityJitEntryType) = {
    .name = name_CUpti_ActivityJitEntryType, .api = name_cupti, .size = 4,
    .values = list_143, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_ActivityJitOperationType);
NAME(CUPTI_ACTIVITY_JIT_OPERATION_INVALID);
NAME(CUPTI_ACTIVITY_JIT_OPERATION_CACHE_LOAD);
NAME(CUPTI_ACTIVITY_JIT_OPERATION_CACHE_STORE);
NAME(CUPTI_ACTIVITY_JIT_OPERATION_COMPILE);
NAME(CUPTI_ACTIVITY_JIT_OPERATION_TYPE_FORCE_INT);
static const cudesc_enumerator list_144[] = {
    {.name = name_CUPTI_ACTIVITY_JIT_OPERATION_INVALID, .value = 0},
    {.name = name_CUPTI_ACTIVITY_JIT_OPERATION_CACHE_LOAD, .value = 1},
    {.name = name_CUPTI_ACTIVITY_JIT_OPERATION_CACHE_STORE, .value = 2},
    {.name = name_CUPTI_ACTIVITY_JIT_OPERATION_COMPILE, .value = 3},
    {.name = name_CUPTI_ACTIVITY_JIT_OPERATION_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityJitOperationType) = {
    .name = name_CUpti_ActivityJitOperationType, .api = name_cupti, .size = 4,
    .values = list_144, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_ActivityKind);
NAME(CUPTI_ACTIVITY_KIND_INVALID);
NAME(CUPTI_ACTIVITY_KIND_MEMCPY);
NAME(CUPTI_ACTIVITY_KIND_MEMSET);
NAME(CUPTI_ACTIVITY_KIND_KERNEL);
NAME(CUPTI_ACTIVITY_KIND_DRIVER);
NAME(CUPTI_ACTIVITY_KIND_RUNTIME);
NAME(CUPTI_ACTIVITY_KIND_EVENT);
NAME(CUPTI_ACTIVITY_KIND_METRIC);
NAME(CUPTI_ACTIVITY_KIND_DEVICE);
NAME(CUPTI_ACTIVITY_KIND_CONTEXT);
NAME(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL);
NAME(CUPTI_ACTIVITY_KIND_NAME);
NAME(CUPTI_ACTIVITY_KIND_MARKER);
NAME(CUPTI_ACTIVITY_KIND_MARKER_DATA);
NAME(CUPTI_ACTIVITY_KIND_SOURCE_LOCATOR);
NAME(CUPTI_ACTIVITY_KIND_GLOBAL_ACCESS);
NAME(CUPTI_ACTIVITY_KIND_BRANCH);
NAME(CUPTI_ACTIVITY_KIND_OVERHEAD);
NAME(CUPTI_ACTIVITY_KIND_CDP_KERNEL);
NAME(CUPTI_ACTIVITY_KIND_PREEMPTION);
NAME(CUPTI_ACTIVITY_KIND_ENVIRONMENT);
NAME(CUPTI_ACTIVITY_KIND_EVENT_INSTANCE);
NAME(CUPTI_ACTIVITY_KIND_MEMCPY2);
NAME(CUPTI_ACTIVITY_KIND_METRIC_INSTANCE);
NAME(CUPTI_ACTIVITY_KIND_INSTRUCTION_EXECUTION);
NAME(CUPTI_ACTIVITY_KIND_UNIFIED_MEMORY_COUNTER);
NAME(CUPTI_ACTIVITY_KIND_FUNCTION);
NAME(CUPTI_ACTIVITY_KIND_MODULE);
NAME(CUPTI_ACTIVITY_KIND_DEVICE_ATTRIBUTE);
NAME(CUPTI_ACTIVITY_KIND_SHARED_ACCESS);
NAME(CUPTI_ACTIVITY_KIND_PC_SAMPLING);
NAME(CUPTI_ACTIVITY_KIND_PC_SAMPLING_RECORD_INFO);
NAME(CUPTI_ACTIVITY_KIND_INSTRUCTION_CORRELATION);
NAME(CUPTI_ACTIVITY_KIND_OPENACC_DATA);
NAME(CUPTI_ACTIVITY_KIND_OPENACC_LAUNCH);
NAME(CUPTI_ACTIVITY_KIND_OPENACC_OTHER);
NAME(CUPTI_ACTIVITY_KIND_CUDA_EVENT);
NAME(CUPTI_ACTIVITY_KIND_STREAM);
NAME(CUPTI_ACTIVITY_KIND_SYNCHRONIZATION);
NAME(CUPTI_ACTIVITY_KIND_EXTERNAL_CORRELATION);
NAME(CUPTI_ACTIVITY_KIND_NVLINK);
NAME(CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT);
NAME(CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT_INSTANCE);
NAME(CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC);
NAME(CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC_INSTANCE);
NAME(CUPTI_ACTIVITY_KIND_MEMORY);
NAME(CUPTI_ACTIVITY_KIND_PCIE);
NAME(CUPTI_ACTIVITY_KIND_OPENMP);
NAME(CUPTI_ACTIVITY_KIND_INTERNAL_LAUNCH_API);
NAME(CUPTI_ACTIVITY_KIND_MEMORY2);
NAME(CUPTI_ACTIVITY_KIND_MEMORY_POOL);
NAME(CUPTI_ACTIVITY_KIND_GRAPH_TRACE);
NAME(CUPTI_ACTIVITY_KIND_JIT);
NAME(CUPTI_ACTIVITY_KIND_DEVICE_GRAPH_TRACE);
NAME(CUPTI_ACTIVITY_KIND_MEM_DECOMPRESS);
NAME(CUPTI_ACTIVITY_KIND_CONFIDENTIAL_COMPUTE_ROTATION);
NAME(CUPTI_ACTIVITY_KIND_COUNT);
NAME(CUPTI_ACTIVITY_KIND_FORCE_INT);
static const cudesc_enumerator list_145[] = {
    {.name = name_CUPTI_ACTIVITY_KIND_INVALID, .value = 0},
    {.name = name_CUPTI_ACTIVITY_KIND_MEMCPY, .value = 1},
    {.name = name_CUPTI_ACTIVITY_KIND_MEMSET, .value = 2},
    {.name = name_CUPTI_ACTIVITY_KIND_KERNEL, .value = 3},
    {.name = name_CUPTI_ACTIVITY_KIND_DRIVER, .value = 4},
    {.name = name_CUPTI_ACTIVITY_KIND_RUNTIME, .value = 5},
    {.name = name_CUPTI_ACTIVITY_KIND_EVENT, .value = 6},
    {.name = name_CUPTI_ACTIVITY_KIND_METRIC, .value = 7},
    {.name = name_CUPTI_ACTIVITY_KIND_DEVICE, .value = 8},
    {.name = name_CUPTI_ACTIVITY_KIND_CONTEXT, .value = 9},
    {.name = name_CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL, .value = 10},
    {.name = name_CUPTI_ACTIVITY_KIND_NAME, .value = 11},
    {.name = name_CUPTI_ACTIVITY_KIND_MARKER, .value = 12},
    {.name = name_CUPTI_ACTIVITY_KIND_MARKER_DATA, .value = 13},
    {.name = name_CUPTI_ACTIVITY_KIND_SOURCE_LOCATOR, .value = 14},
    {.name = name_CUPTI_ACTIVITY_KIND_GLOBAL_ACCESS, .value = 15},
    {.name = name_CUPTI_ACTIVITY_KIND_BRANCH, .value = 16},
    {.name = name_CUPTI_ACTIVITY_KIND_OVERHEAD, .value = 17},
    {.name = name_CUPTI_ACTIVITY_KIND_CDP_KERNEL, .value = 18},
    {.name = name_CUPTI_ACTIVITY_KIND_PREEMPTION, .value = 19},
    {.name = name_CUPTI_ACTIVITY_KIND_ENVIRONMENT, .value = 20},
    {.name = name_CUPTI_ACTIVITY_KIND_EVENT_INSTANCE, .value = 21},
    {.name = name_CUPTI_ACTIVITY_KIND_MEMCPY2, .value = 22},
    {.name = name_CUPTI_ACTIVITY_KIND_METRIC_INSTANCE, .value = 23},
    {.name = name_CUPTI_ACTIVITY_KIND_INSTRUCTION_EXECUTION, .value = 24},
    {.name = name_CUPTI_ACTIVITY_KIND_UNIFIED_MEMORY_COUNTER, .value = 25},
    {.name = name_CUPTI_ACTIVITY_KIND_FUNCTION, .value = 26},
    {.name = name_CUPTI_ACTIVITY_KIND_MODULE, .value = 27},
    {.name = name_CUPTI_ACTIVITY_KIND_DEVICE_ATTRIBUTE, .value = 28},
    {.name = name_CUPTI_ACTIVITY_KIND_SHARED_ACCESS, .value = 29},
    {.name = name_CUPTI_ACTIVITY_KIND_PC_SAMPLING, .value = 30},
    {.name = name_CUPTI_ACTIVITY_KIND_PC_SAMPLING_RECORD_INFO, .value = 31},
    {.name = name_CUPTI_ACTIVITY_KIND_INSTRUCTION_CORRELATION, .value = 32},
    {.name = name_CUPTI_ACTIVITY_KIND_OPENACC_DATA, .value = 33},
    {.name = name_CUPTI_ACTIVITY_KIND_OPENACC_LAUNCH, .value = 34},
    {.name = name_CUPTI_ACTIVITY_KIND_OPENACC_OTHER, .value = 35},
    {.name = name_CUPTI_ACTIVITY_KIND_CUDA_EVENT, .value = 36},
    {.name = name_CUPTI_ACTIVITY_KIND_STREAM, .value = 37},
    {.name = name_CUPTI_ACTIVITY_KIND_SYNCHRONIZATION, .value = 38},
    {.name = name_CUPTI_ACTIVITY_KIND_EXTERNAL_CORRELATION, .value = 39},
    {.name = name_CUPTI_ACTIVITY_KIND_NVLINK, .value = 40},
    {.name = name_CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT, .value = 41},
    {.name = name_CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT_INSTANCE, .value = 42},
    {.name = name_CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC, .value = 43},
    {.name = name_CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC_INSTANCE, .value = 44},
    {.name = name_CUPTI_ACTIVITY_KIND_MEMORY, .value = 45},
    {.name = name_CUPTI_ACTIVITY_KIND_PCIE, .value = 46},
    {.name = name_CUPTI_ACTIVITY_KIND_OPENMP, .value = 47},
    {.name = name_CUPTI_ACTIVITY_KIND_INTERNAL_LAUNCH_API, .value = 48},
    {.name = name_CUPTI_ACTIVITY_KIND_MEMORY2, .value = 49},
    {.name = name_CUPTI_ACTIVITY_KIND_MEMORY_POOL, .value = 50},
    {.name = name_CUPTI_ACTIVITY_KIND_GRAPH_TRACE, .value = 51},
    {.name = name_CUPTI_ACTIVITY_KIND_JIT, .value = 52},
    {.name = name_CUPTI_ACTIVITY_KIND_DEVICE_GRAPH_TRACE, .value = 53},
    {.name = name_CUPTI_ACTIVITY_KIND_MEM_DECOMPRESS, .value = 54},
    {.name = name_CUPTI_ACTIVITY_KIND_CONFIDENTIAL_COMPUTE_ROTATION, .value = 55},
    {.name = name_CUPTI_ACTIVITY_KIND_COUNT, .value = 56, .is_sentinel = true},
    {.name = name_CUPTI_ACTIVITY_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_146[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57,
};
static const uint32_t list_147[] = {
    57,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityKind) = {
    .name = name_CUpti_ActivityKind, .api = name_cupti, .size = 4,
    .values = list_145, .value_count = 58,
    .index.first = 0U, .index.span = 57, .index.slots = list_146,
    .index.sorted = list_147, .index.sorted_count = 1, .index.value_types = 15};

NAME(CUpti_ActivityLaunchType);
NAME(CUPTI_ACTIVITY_LAUNCH_TYPE_REGULAR);
NAME(CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_SINGLE_DEVICE);
NAME(CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_MULTI_DEVICE);
NAME(CUPTI_ACTIVITY_LAUNCH_TYPE_CBL_COMMANDLIST);
static const cudesc_enumerator list_148[] = {
    {.name = name_CUPTI_ACTIVITY_LAUNCH_TYPE_REGULAR, .value = 0},
    {.name = name_CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_SINGLE_DEVICE, .value = 1},
    {.name = name_CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_MULTI_DEVICE, .value = 2},
    {.name = name_CUPTI_ACTIVITY_LAUNCH_TYPE_CBL_COMMANDLIST, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityLaunchType) = {
    .name = name_CUpti_ActivityLaunchType, .api = name_cupti, .size = 4,
    .values = list_148, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUpti_ActivityMemcpyKind);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_UNKNOWN);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_HTOD);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_DTOH);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_HTOA);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_ATOH);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_ATOA);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_ATOD);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_DTOA);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_DTOD);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_HTOH);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_PTOP);
NAME(CUPTI_ACTIVITY_MEMCPY_KIND_FORCE_INT);
static const cudesc_enumerator list_149[] = {
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_HTOD, .value = 1},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_DTOH, .value = 2},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_HTOA, .value = 3},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_ATOH, .value = 4},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_ATOA, .value = 5},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_ATOD, .value = 6},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_DTOA, .value = 7},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_DTOD, .value = 8},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_HTOH, .value = 9},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_PTOP, .value = 10},
    {.name = name_CUPTI_ACTIVITY_MEMCPY_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityMemcpyKind) = {
    .name = name_CUpti_ActivityMemcpyKind, .api = name_cupti, .size = 4,
    .values = list_149, .value_count = 12,
    .index.first = 0U, .index.span = 11, .index.slots = list_98,
    .index.sorted = list_135, .index.sorted_count = 1};

NAME(CUpti_ActivityMemoryKind);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_UNKNOWN);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_PINNED);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_DEVICE);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_ARRAY);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_MANAGED);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_DEVICE_STATIC);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_MANAGED_STATIC);
NAME(CUPTI_ACTIVITY_MEMORY_KIND_FORCE_INT);
static const cudesc_enumerator list_150[] = {
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE, .value = 1},
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_PINNED, .value = 2},
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_DEVICE, .value = 3},
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_ARRAY, .value = 4},
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_MANAGED, .value = 5},
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_DEVICE_STATIC, .value = 6},
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_MANAGED_STATIC, .value = 7},
    {.name = name_CUPTI_ACTIVITY_MEMORY_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_151[] = {
    8,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityMemoryKind) = {
    .name = name_CUpti_ActivityMemoryKind, .api = name_cupti, .size = 4,
    .values = list_150, .value_count = 9,
    .index.first = 0U, .index.span = 8, .index.slots = list_31,
    .index.sorted = list_151, .index.sorted_count = 1};

NAME(CUpti_ActivityMemoryOperationType);
NAME(CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_INVALID);
NAME(CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION);
NAME(CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_RELEASE);
NAME(CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_FORCE_INT);
static const cudesc_enumerator list_152[] = {
    {.name = name_CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_INVALID, .value = 0},
    {.name = name_CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION, .value = 1},
    {.name = name_CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_RELEASE, .value = 2},
    {.name = name_CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityMemoryOperationType) = {
    .name = name_CUpti_ActivityMemoryOperationType, .api = name_cupti, .size = 4,
    .values = list_152, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_ActivityMemoryPoolOperationType);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_INVALID);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_CREATED);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_DESTROYED);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_TRIMMED);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_FORCE_INT);
static const cudesc_enumerator list_153[] = {
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_INVALID, .value = 0},
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_CREATED, .value = 1},
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_DESTROYED, .value = 2},
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_TRIMMED, .value = 3},
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityMemoryPoolOperationType) = {
    .name = name_CUpti_ActivityMemoryPoolOperationType, .api = name_cupti, .size = 4,
    .values = list_153, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_ActivityMemoryPoolType);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_TYPE_INVALID);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_TYPE_LOCAL);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_TYPE_IMPORTED);
NAME(CUPTI_ACTIVITY_MEMORY_POOL_TYPE_FORCE_INT);
static const cudesc_enumerator list_154[] = {
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_TYPE_INVALID, .value = 0},
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_TYPE_LOCAL, .value = 1},
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_TYPE_IMPORTED, .value = 2},
    {.name = name_CUPTI_ACTIVITY_MEMORY_POOL_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityMemoryPoolType) = {
    .name = name_CUpti_ActivityMemoryPoolType, .api = name_cupti, .size = 4,
    .values = list_154, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_ActivityObjectKind);
NAME(CUPTI_ACTIVITY_OBJECT_UNKNOWN);
NAME(CUPTI_ACTIVITY_OBJECT_PROCESS);
NAME(CUPTI_ACTIVITY_OBJECT_THREAD);
NAME(CUPTI_ACTIVITY_OBJECT_DEVICE);
NAME(CUPTI_ACTIVITY_OBJECT_CONTEXT);
NAME(CUPTI_ACTIVITY_OBJECT_STREAM);
NAME(CUPTI_ACTIVITY_OBJECT_FORCE_INT);
static const cudesc_enumerator list_155[] = {
    {.name = name_CUPTI_ACTIVITY_OBJECT_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_OBJECT_PROCESS, .value = 1},
    {.name = name_CUPTI_ACTIVITY_OBJECT_THREAD, .value = 2},
    {.name = name_CUPTI_ACTIVITY_OBJECT_DEVICE, .value = 3},
    {.name = name_CUPTI_ACTIVITY_OBJECT_CONTEXT, .value = 4},
    {.name = name_CUPTI_ACTIVITY_OBJECT_STREAM, .value = 5},
    {.name = name_CUPTI_ACTIVITY_OBJECT_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityObjectKind) = {
    .name = name_CUpti_ActivityObjectKind, .api = name_cupti, .size = 4,
    .values = list_155, .value_count = 7,
    .index.first = 0U, .index.span = 6, .index.slots = list_16,
    .index.sorted = list_112, .index.sorted_count = 1};

NAME(CUpti_ActivityOverheadKind);
NAME(CUPTI_ACTIVITY_OVERHEAD_UNKNOWN);
NAME(CUPTI_ACTIVITY_OVERHEAD_DRIVER_COMPILER);
NAME(CUPTI_ACTIVITY_OVERHEAD_CUPTI_BUFFER_FLUSH);
NAME(CUPTI_ACTIVITY_OVERHEAD_CUPTI_INSTRUMENTATION);
NAME(CUPTI_ACTIVITY_OVERHEAD_CUPTI_RESOURCE);
NAME(CUPTI_ACTIVITY_OVERHEAD_RUNTIME_TRIGGERED_MODULE_LOADING);
NAME(CUPTI_ACTIVITY_OVERHEAD_LAZY_FUNCTION_LOADING);
NAME(CUPTI_ACTIVITY_OVERHEAD_COMMAND_BUFFER_FULL);
NAME(CUPTI_ACTIVITY_OVERHEAD_ACTIVITY_BUFFER_REQUEST);
NAME(CUPTI_ACTIVITY_OVERHEAD_UVM_ACTIVITY_INIT);
NAME(CUPTI_ACTIVITY_OVERHEAD_FORCE_INT);
static const cudesc_enumerator list_156[] = {
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_DRIVER_COMPILER, .value = 1},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_CUPTI_BUFFER_FLUSH, .value = 65536},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_CUPTI_INSTRUMENTATION, .value = 131072},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_CUPTI_RESOURCE, .value = 196608},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_RUNTIME_TRIGGERED_MODULE_LOADING, .value = 262144},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_LAZY_FUNCTION_LOADING, .value = 327680},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_COMMAND_BUFFER_FULL, .value = 393216},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_ACTIVITY_BUFFER_REQUEST, .value = 458752},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_UVM_ACTIVITY_INIT, .value = 524288},
    {.name = name_CUPTI_ACTIVITY_OVERHEAD_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_157[] = {
    2, 3, 4, 5, 6, 7, 8, 9, 10,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityOverheadKind) = {
    .name = name_CUpti_ActivityOverheadKind, .api = name_cupti, .size = 4,
    .values = list_156, .value_count = 11,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_157, .index.sorted_count = 9};

NAME(CUpti_ActivityPCSamplingPeriod);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_INVALID);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MIN);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_LOW);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MID);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_HIGH);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MAX);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_FORCE_INT);
static const cudesc_enumerator list_158[] = {
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_INVALID, .value = 0},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MIN, .value = 1},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_LOW, .value = 2},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MID, .value = 3},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_HIGH, .value = 4},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MAX, .value = 5},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityPCSamplingPeriod) = {
    .name = name_CUpti_ActivityPCSamplingPeriod, .api = name_cupti, .size = 4,
    .values = list_158, .value_count = 7,
    .index.first = 0U, .index.span = 6, .index.slots = list_16,
    .index.sorted = list_112, .index.sorted_count = 1};

NAME(CUpti_ActivityPCSamplingStallReason);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_INVALID);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_NONE);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_INST_FETCH);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_EXEC_DEPENDENCY);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_DEPENDENCY);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_TEXTURE);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_SYNC);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_CONSTANT_MEMORY_DEPENDENCY);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_PIPE_BUSY);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_THROTTLE);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_NOT_SELECTED);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_OTHER);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_SLEEPING);
NAME(CUPTI_ACTIVITY_PC_SAMPLING_STALL_FORCE_INT);
static const cudesc_enumerator list_159[] = {
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_INVALID, .value = 0},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_NONE, .value = 1},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_INST_FETCH, .value = 2},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_EXEC_DEPENDENCY, .value = 3},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_DEPENDENCY, .value = 4},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_TEXTURE, .value = 5},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_SYNC, .value = 6},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_CONSTANT_MEMORY_DEPENDENCY, .value = 7},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_PIPE_BUSY, .value = 8},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_THROTTLE, .value = 9},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_NOT_SELECTED, .value = 10},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_OTHER, .value = 11},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_SLEEPING, .value = 12},
    {.name = name_CUPTI_ACTIVITY_PC_SAMPLING_STALL_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_160[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
};
static const uint32_t list_161[] = {
    13,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityPCSamplingStallReason) = {
    .name = name_CUpti_ActivityPCSamplingStallReason, .api = name_cupti, .size = 4,
    .values = list_159, .value_count = 14,
    .index.first = 0U, .index.span = 13, .index.slots = list_160,
    .index.sorted = list_161, .index.sorted_count = 1};

NAME(CUpti_ActivityPartitionedGlobalCacheConfig);
NAME(CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_UNKNOWN);
NAME(CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_NOT_SUPPORTED);
NAME(CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_OFF);
NAME(CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_ON);
NAME(CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_FORCE_INT);
static const cudesc_enumerator list_162[] = {
    {.name = name_CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_NOT_SUPPORTED, .value = 1},
    {.name = name_CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_OFF, .value = 2},
    {.name = name_CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_ON, .value = 3},
    {.name = name_CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityPartitionedGlobalCacheConfig) = {
    .name = name_CUpti_ActivityPartitionedGlobalCacheConfig, .api = name_cupti, .size = 4,
    .values = list_162, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_ActivityPreemptionKind);
NAME(CUPTI_ACTIVITY_PREEMPTION_KIND_UNKNOWN);
NAME(CUPTI_ACTIVITY_PREEMPTION_KIND_SAVE);
NAME(CUPTI_ACTIVITY_PREEMPTION_KIND_RESTORE);
NAME(CUPTI_ACTIVITY_PREEMPTION_KIND_FORCE_INT);
static const cudesc_enumerator list_163[] = {
    {.name = name_CUPTI_ACTIVITY_PREEMPTION_KIND_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_PREEMPTION_KIND_SAVE, .value = 1},
    {.name = name_CUPTI_ACTIVITY_PREEMPTION_KIND_RESTORE, .value = 2},
    {.name = name_CUPTI_ACTIVITY_PREEMPTION_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityPreemptionKind) = {
    .name = name_CUpti_ActivityPreemptionKind, .api = name_cupti, .size = 4,
    .values = list_163, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_ActivityStreamFlag);
NAME(CUPTI_ACTIVITY_STREAM_CREATE_FLAG_UNKNOWN);
NAME(CUPTI_ACTIVITY_STREAM_CREATE_FLAG_DEFAULT);
NAME(CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NON_BLOCKING);
NAME(CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NULL);
NAME(CUPTI_ACTIVITY_STREAM_CREATE_MASK);
NAME(CUPTI_ACTIVITY_STREAM_CREATE_FLAG_FORCE_INT);
static const cudesc_enumerator list_164[] = {
    {.name = name_CUPTI_ACTIVITY_STREAM_CREATE_FLAG_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_STREAM_CREATE_FLAG_DEFAULT, .value = 1},
    {.name = name_CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NON_BLOCKING, .value = 2},
    {.name = name_CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NULL, .value = 3},
    {.name = name_CUPTI_ACTIVITY_STREAM_CREATE_MASK, .value = 65535, .is_mask = true},
    {.name = name_CUPTI_ACTIVITY_STREAM_CREATE_FLAG_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_165[] = {
    4, 5,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityStreamFlag) = {
    .name = name_CUpti_ActivityStreamFlag, .api = name_cupti, .size = 4,
    .values = list_164, .value_count = 6,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_165, .index.sorted_count = 2};

NAME(CUpti_ActivitySynchronizationType);
NAME(CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_UNKNOWN);
NAME(CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_EVENT_SYNCHRONIZE);
NAME(CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_WAIT_EVENT);
NAME(CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_SYNCHRONIZE);
NAME(CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_CONTEXT_SYNCHRONIZE);
NAME(CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_FORCE_INT);
static const cudesc_enumerator list_166[] = {
    {.name = name_CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_EVENT_SYNCHRONIZE, .value = 1},
    {.name = name_CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_WAIT_EVENT, .value = 2},
    {.name = name_CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_SYNCHRONIZE, .value = 3},
    {.name = name_CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_CONTEXT_SYNCHRONIZE, .value = 4},
    {.name = name_CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_167[] = {
    1, 2, 3, 4, 5,
};
static const uint32_t list_168[] = {
    5,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivitySynchronizationType) = {
    .name = name_CUpti_ActivitySynchronizationType, .api = name_cupti, .size = 4,
    .values = list_166, .value_count = 6,
    .index.first = 0U, .index.span = 5, .index.slots = list_167,
    .index.sorted = list_168, .index.sorted_count = 1};

NAME(CUpti_ActivityThreadIdType);
NAME(CUPTI_ACTIVITY_THREAD_ID_TYPE_DEFAULT);
NAME(CUPTI_ACTIVITY_THREAD_ID_TYPE_SYSTEM);
NAME(CUPTI_ACTIVITY_THREAD_ID_TYPE_SIZE);
NAME(CUPTI_ACTIVITY_THREAD_ID_TYPE_FORCE_INT);
static const cudesc_enumerator list_169[] = {
    {.name = name_CUPTI_ACTIVITY_THREAD_ID_TYPE_DEFAULT, .value = 0},
    {.name = name_CUPTI_ACTIVITY_THREAD_ID_TYPE_SYSTEM, .value = 1},
    {.name = name_CUPTI_ACTIVITY_THREAD_ID_TYPE_SIZE, .value = 2, .is_sentinel = true},
    {.name = name_CUPTI_ACTIVITY_THREAD_ID_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityThreadIdType) = {
    .name = name_CUpti_ActivityThreadIdType, .api = name_cupti, .size = 4,
    .values = list_169, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_ActivityUnifiedMemoryAccessType);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_UNKNOWN);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_READ);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_WRITE);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_ATOMIC);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_PREFETCH);
static const cudesc_enumerator list_170[] = {
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_READ, .value = 1},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_WRITE, .value = 2},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_ATOMIC, .value = 3},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_PREFETCH, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityUnifiedMemoryAccessType) = {
    .name = name_CUpti_ActivityUnifiedMemoryAccessType, .api = name_cupti, .size = 4,
    .values = list_170, .value_count = 5,
    .index.first = 0U, .index.span = 5, .index.slots = list_167};

NAME(CUpti_ActivityUnifiedMemoryCounterKind);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_UNKNOWN);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_HTOD);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOH);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_CPU_PAGE_FAULT_COUNT);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_GPU_PAGE_FAULT);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THRASHING);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THROTTLING);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_REMOTE_MAP);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOD);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_COUNT);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_FORCE_INT);
static const cudesc_enumerator list_171[] = {
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_HTOD, .value = 1},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOH, .value = 2},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_CPU_PAGE_FAULT_COUNT, .value = 3},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_GPU_PAGE_FAULT, .value = 4},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THRASHING, .value = 5},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THROTTLING, .value = 6},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_REMOTE_MAP, .value = 7},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOD, .value = 8},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_COUNT, .value = 9, .is_sentinel = true},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_172[] = {
    10,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityUnifiedMemoryCounterKind) = {
    .name = name_CUpti_ActivityUnifiedMemoryCounterKind, .api = name_cupti, .size = 4,
    .values = list_171, .value_count = 11,
    .index.first = 0U, .index.span = 10, .index.slots = list_55,
    .index.sorted = list_172, .index.sorted_count = 1};

NAME(CUpti_ActivityUnifiedMemoryCounterScope);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_UNKNOWN);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_SINGLE_DEVICE);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_ALL_DEVICES);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_COUNT);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_FORCE_INT);
static const cudesc_enumerator list_173[] = {
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_SINGLE_DEVICE, .value = 1},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_ALL_DEVICES, .value = 2},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_COUNT, .value = 3, .is_sentinel = true},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityUnifiedMemoryCounterScope) = {
    .name = name_CUpti_ActivityUnifiedMemoryCounterScope, .api = name_cupti, .is_deprecated = true, .size = 4,
    .values = list_173, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_ActivityUnifiedMemoryMigrationCause);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_UNKNOWN);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_USER);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_COHERENCE);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_PREFETCH);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_EVICTION);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_ACCESS_COUNTERS);
static const cudesc_enumerator list_174[] = {
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_USER, .value = 1},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_COHERENCE, .value = 2},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_PREFETCH, .value = 3},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_EVICTION, .value = 4},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_ACCESS_COUNTERS, .value = 5},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityUnifiedMemoryMigrationCause) = {
    .name = name_CUpti_ActivityUnifiedMemoryMigrationCause, .api = name_cupti, .size = 4,
    .values = list_174, .value_count = 6,
    .index.first = 0U, .index.span = 6, .index.slots = list_16};

NAME(CUpti_ActivityUnifiedMemoryRemoteMapCause);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_UNKNOWN);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_COHERENCE);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_THRASHING);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_POLICY);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_OUT_OF_MEMORY);
NAME(CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_EVICTION);
static const cudesc_enumerator list_175[] = {
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_UNKNOWN, .value = 0},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_COHERENCE, .value = 1},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_THRASHING, .value = 2},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_POLICY, .value = 3},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_OUT_OF_MEMORY, .value = 4},
    {.name = name_CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_EVICTION, .value = 5},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ActivityUnifiedMemoryRemoteMapCause) = {
    .name = name_CUpti_ActivityUnifiedMemoryRemoteMapCause, .api = name_cupti, .size = 4,
    .values = list_175, .value_count = 6,
    .index.first = 0U, .index.span = 6, .index.slots = list_16};

NAME(CUpti_ApiCallbackSite);
NAME(CUPTI_API_ENTER);
NAME(CUPTI_API_EXIT);
NAME(CUPTI_API_CBSITE_FORCE_INT);
static const cudesc_enumerator list_176[] = {
    {.name = name_CUPTI_API_ENTER, .value = 0},
    {.name = name_CUPTI_API_EXIT, .value = 1},
    {.name = name_CUPTI_API_CBSITE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ApiCallbackSite) = {
    .name = name_CUpti_ApiCallbackSite, .api = name_cupti, .size = 4,
    .values = list_176, .value_count = 3,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_120, .index.sorted_count = 1};

NAME(CUpti_CallbackDomain);
NAME(CUPTI_CB_DOMAIN_INVALID);
NAME(CUPTI_CB_DOMAIN_DRIVER_API);
NAME(CUPTI_CB_DOMAIN_RUNTIME_API);
NAME(CUPTI_CB_DOMAIN_RESOURCE);
NAME(CUPTI_CB_DOMAIN_SYNCHRONIZE);
NAME(CUPTI_CB_DOMAIN_NVTX);
NAME(CUPTI_CB_DOMAIN_STATE);
NAME(CUPTI_CB_DOMAIN_SIZE);
NAME(CUPTI_CB_DOMAIN_FORCE_INT);
static const cudesc_enumerator list_177[] = {
    {.name = name_CUPTI_CB_DOMAIN_INVALID, .value = 0},
    {.name = name_CUPTI_CB_DOMAIN_DRIVER_API, .value = 1},
    {.name = name_CUPTI_CB_DOMAIN_RUNTIME_API, .value = 2},
    {.name = name_CUPTI_CB_DOMAIN_RESOURCE, .value = 3},
    {.name = name_CUPTI_CB_DOMAIN_SYNCHRONIZE, .value = 4},
    {.name = name_CUPTI_CB_DOMAIN_NVTX, .value = 5},
    {.name = name_CUPTI_CB_DOMAIN_STATE, .value = 6},
    {.name = name_CUPTI_CB_DOMAIN_SIZE, .value = 7, .is_sentinel = true},
    {.name = name_CUPTI_CB_DOMAIN_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_CallbackDomain) = {
    .name = name_CUpti_CallbackDomain, .api = name_cupti, .size = 4,
    .values = list_177, .value_count = 9,
    .index.first = 0U, .index.span = 8, .index.slots = list_31,
    .index.sorted = list_151, .index.sorted_count = 1};

NAME(CUpti_CallbackIdResource);
NAME(CUPTI_CBID_RESOURCE_INVALID);
NAME(CUPTI_CBID_RESOURCE_CONTEXT_CREATED);
NAME(CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING);
NAME(CUPTI_CBID_RESOURCE_STREAM_CREATED);
NAME(CUPTI_CBID_RESOURCE_STREAM_DESTROY_STARTING);
NAME(CUPTI_CBID_RESOURCE_CU_INIT_FINISHED);
NAME(CUPTI_CBID_RESOURCE_MODULE_LOADED);
NAME(CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING);
NAME(CUPTI_CBID_RESOURCE_MODULE_PROFILED);
NAME(CUPTI_CBID_RESOURCE_GRAPH_CREATED);
NAME(CUPTI_CBID_RESOURCE_GRAPH_DESTROY_STARTING);
NAME(CUPTI_CBID_RESOURCE_GRAPH_CLONED);
NAME(CUPTI_CBID_RESOURCE_GRAPHNODE_CREATE_STARTING);
NAME(CUPTI_CBID_RESOURCE_GRAPHNODE_CREATED);
NAME(CUPTI_CBID_RESOURCE_GRAPHNODE_DESTROY_STARTING);
NAME(CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_CREATED);
NAME(CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_DESTROY_STARTING);
NAME(CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATE_STARTING);
NAME(CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATED);
NAME(CUPTI_CBID_RESOURCE_GRAPHEXEC_DESTROY_STARTING);
NAME(CUPTI_CBID_RESOURCE_GRAPHNODE_CLONED);
NAME(CUPTI_CBID_RESOURCE_STREAM_ATTRIBUTE_CHANGED);
NAME(CUPTI_CBID_RESOURCE_GRAPH_NODE_UPDATED);
NAME(CUPTI_CBID_RESOURCE_GRAPH_NODE_SET_PARAMS);
NAME(CUPTI_CBID_RESOURCE_SIZE);
NAME(CUPTI_CBID_RESOURCE_FORCE_INT);
static const cudesc_enumerator list_178[] = {
    {.name = name_CUPTI_CBID_RESOURCE_INVALID, .value = 0},
    {.name = name_CUPTI_CBID_RESOURCE_CONTEXT_CREATED, .value = 1},
    {.name = name_CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING, .value = 2},
    {.name = name_CUPTI_CBID_RESOURCE_STREAM_CREATED, .value = 3},
    {.name = name_CUPTI_CBID_RESOURCE_STREAM_DESTROY_STARTING, .value = 4},
    {.name = name_CUPTI_CBID_RESOURCE_CU_INIT_FINISHED, .value = 5},
    {.name = name_CUPTI_CBID_RESOURCE_MODULE_LOADED, .value = 6},
    {.name = name_CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING, .value = 7},
    {.name = name_CUPTI_CBID_RESOURCE_MODULE_PROFILED, .value = 8},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPH_CREATED, .value = 9},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPH_DESTROY_STARTING, .value = 10},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPH_CLONED, .value = 11},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHNODE_CREATE_STARTING, .value = 12},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHNODE_CREATED, .value = 13},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHNODE_DESTROY_STARTING, .value = 14},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_CREATED, .value = 15},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_DESTROY_STARTING, .value = 16},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATE_STARTING, .value = 17},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATED, .value = 18},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHEXEC_DESTROY_STARTING, .value = 19},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPHNODE_CLONED, .value = 20},
    {.name = name_CUPTI_CBID_RESOURCE_STREAM_ATTRIBUTE_CHANGED, .value = 21},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPH_NODE_UPDATED, .value = 22},
    {.name = name_CUPTI_CBID_RESOURCE_GRAPH_NODE_SET_PARAMS, .value = 23},
    {.name = name_CUPTI_CBID_RESOURCE_SIZE, .value = 24, .is_sentinel = true},
    {.name = name_CUPTI_CBID_RESOURCE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_179[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25,
};
static const uint32_t list_180[] = {
    25,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_CallbackIdResource) = {
    .name = name_CUpti_CallbackIdResource, .api = name_cupti, .size = 4,
    .values = list_178, .value_count = 26,
    .index.first = 0U, .index.span = 25, .index.slots = list_179,
    .index.sorted = list_180, .index.sorted_count = 1};

NAME(CUpti_CallbackIdState);
NAME(CUPTI_CBID_STATE_INVALID);
NAME(CUPTI_CBID_STATE_FATAL_ERROR);
NAME(CUPTI_CBID_STATE_ERROR);
NAME(CUPTI_CBID_STATE_WARNING);
NAME(CUPTI_CBID_STATE_SIZE);
NAME(CUPTI_CBID_STATE_FORCE_INT);
static const cudesc_enumerator list_181[] = {
    {.name = name_CUPTI_CBID_STATE_INVALID, .value = 0},
    {.name = name_CUPTI_CBID_STATE_FATAL_ERROR, .value = 1},
    {.name = name_CUPTI_CBID_STATE_ERROR, .value = 2},
    {.name = name_CUPTI_CBID_STATE_WARNING, .value = 3},
    {.name = name_CUPTI_CBID_STATE_SIZE, .value = 4, .is_sentinel = true},
    {.name = name_CUPTI_CBID_STATE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_CallbackIdState) = {
    .name = name_CUpti_CallbackIdState, .api = name_cupti, .size = 4,
    .values = list_181, .value_count = 6,
    .index.first = 0U, .index.span = 5, .index.slots = list_167,
    .index.sorted = list_168, .index.sorted_count = 1};

NAME(CUpti_CallbackIdSync);
NAME(CUPTI_CBID_SYNCHRONIZE_INVALID);
NAME(CUPTI_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED);
NAME(CUPTI_CBID_SYNCHRONIZE_CONTEXT_SYNCHRONIZED);
NAME(CUPTI_CBID_SYNCHRONIZE_SIZE);
NAME(CUPTI_CBID_SYNCHRONIZE_FORCE_INT);
static const cudesc_enumerator list_182[] = {
    {.name = name_CUPTI_CBID_SYNCHRONIZE_INVALID, .value = 0},
    {.name = name_CUPTI_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED, .value = 1},
    {.name = name_CUPTI_CBID_SYNCHRONIZE_CONTEXT_SYNCHRONIZED, .value = 2},
    {.name = name_CUPTI_CBID_SYNCHRONIZE_SIZE, .value = 3, .is_sentinel = true},
    {.name = name_CUPTI_CBID_SYNCHRONIZE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_CallbackIdSync) = {
    .name = name_CUpti_CallbackIdSync, .api = name_cupti, .size = 4,
    .values = list_182, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_ChannelType);
NAME(CUPTI_CHANNEL_TYPE_INVALID);
NAME(CUPTI_CHANNEL_TYPE_COMPUTE);
NAME(CUPTI_CHANNEL_TYPE_ASYNC_MEMCPY);
NAME(CUPTI_CHANNEL_TYPE_DECOMP);
NAME(CUPTI_CHANNEL_TYPE_FORCE_INT);
static const cudesc_enumerator list_183[] = {
    {.name = name_CUPTI_CHANNEL_TYPE_INVALID, .value = 0},
    {.name = name_CUPTI_CHANNEL_TYPE_COMPUTE, .value = 1},
    {.name = name_CUPTI_CHANNEL_TYPE_ASYNC_MEMCPY, .value = 2},
    {.name = name_CUPTI_CHANNEL_TYPE_DECOMP, .value = 3},
    {.name = name_CUPTI_CHANNEL_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ChannelType) = {
    .name = name_CUpti_ChannelType, .api = name_cupti, .size = 4,
    .values = list_183, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_ConfidentialComputeRotationEventType);
NAME(CUPTI_CONFIDENTIAL_COMPUTE_INVALID_ROTATION_EVENT);
NAME(CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_BLOCKED);
NAME(CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_DRAINED);
NAME(CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_UNBLOCKED);
NAME(CUPTI_CONFIDENTIAL_COMPUTE_EVENT_TYPE_FORCE_INT);
static const cudesc_enumerator list_184[] = {
    {.name = name_CUPTI_CONFIDENTIAL_COMPUTE_INVALID_ROTATION_EVENT, .value = 0},
    {.name = name_CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_BLOCKED, .value = 1},
    {.name = name_CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_DRAINED, .value = 2},
    {.name = name_CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_UNBLOCKED, .value = 3},
    {.name = name_CUPTI_CONFIDENTIAL_COMPUTE_EVENT_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ConfidentialComputeRotationEventType) = {
    .name = name_CUpti_ConfidentialComputeRotationEventType, .api = name_cupti, .size = 4,
    .values = list_184, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_ContextCigMode);
NAME(CUPTI_CONTEXT_CIG_MODE_NONE);
NAME(CUPTI_CONTEXT_CIG_MODE_CIG);
NAME(CUPTI_CONTEXT_CIG_MODE_CIG_FALLBACK);
NAME(CUPTI_CONTEXT_CIG_MODE_FORCE_INT);
static const cudesc_enumerator list_185[] = {
    {.name = name_CUPTI_CONTEXT_CIG_MODE_NONE, .value = 0},
    {.name = name_CUPTI_CONTEXT_CIG_MODE_CIG, .value = 1},
    {.name = name_CUPTI_CONTEXT_CIG_MODE_CIG_FALLBACK, .value = 2},
    {.name = name_CUPTI_CONTEXT_CIG_MODE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ContextCigMode) = {
    .name = name_CUpti_ContextCigMode, .api = name_cupti, .size = 4,
    .values = list_185, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_DevType);
NAME(CUPTI_DEV_TYPE_INVALID);
NAME(CUPTI_DEV_TYPE_GPU);
NAME(CUPTI_DEV_TYPE_NPU);
NAME(CUPTI_DEV_TYPE_FORCE_INT);
static const cudesc_enumerator list_186[] = {
    {.name = name_CUPTI_DEV_TYPE_INVALID, .value = 0},
    {.name = name_CUPTI_DEV_TYPE_GPU, .value = 1},
    {.name = name_CUPTI_DEV_TYPE_NPU, .value = 2},
    {.name = name_CUPTI_DEV_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_DevType) = {
    .name = name_CUpti_DevType, .api = name_cupti, .size = 4,
    .values = list_186, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_DeviceAttribute);
NAME(CUPTI_DEVICE_ATTR_MAX_EVENT_ID);
NAME(CUPTI_DEVICE_ATTR_MAX_EVENT_DOMAIN_ID);
NAME(CUPTI_DEVICE_ATTR_GLOBAL_MEMORY_BANDWIDTH);
NAME(CUPTI_DEVICE_ATTR_INSTRUCTION_PER_CYCLE);
NAME(CUPTI_DEVICE_ATTR_INSTRUCTION_THROUGHPUT_SINGLE_PRECISION);
NAME(CUPTI_DEVICE_ATTR_MAX_FRAME_BUFFERS);
NAME(CUPTI_DEVICE_ATTR_PCIE_LINK_RATE);
NAME(CUPTI_DEVICE_ATTR_PCIE_LINK_WIDTH);
NAME(CUPTI_DEVICE_ATTR_PCIE_GEN);
NAME(CUPTI_DEVICE_ATTR_DEVICE_CLASS);
NAME(CUPTI_DEVICE_ATTR_FLOP_SP_PER_CYCLE);
NAME(CUPTI_DEVICE_ATTR_FLOP_DP_PER_CYCLE);
NAME(CUPTI_DEVICE_ATTR_MAX_L2_UNITS);
NAME(CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_SHARED);
NAME(CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_L1);
NAME(CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_EQUAL);
NAME(CUPTI_DEVICE_ATTR_FLOP_HP_PER_CYCLE);
NAME(CUPTI_DEVICE_ATTR_NVLINK_PRESENT);
NAME(CUPTI_DEVICE_ATTR_GPU_CPU_NVLINK_BW);
NAME(CUPTI_DEVICE_ATTR_NVSWITCH_PRESENT);
NAME(CUPTI_DEVICE_ATTR_FORCE_INT);
static const cudesc_enumerator list_187[] = {
    {.name = name_CUPTI_DEVICE_ATTR_MAX_EVENT_ID, .value = 1},
    {.name = name_CUPTI_DEVICE_ATTR_MAX_EVENT_DOMAIN_ID, .value = 2},
    {.name = name_CUPTI_DEVICE_ATTR_GLOBAL_MEMORY_BANDWIDTH, .value = 3},
    {.name = name_CUPTI_DEVICE_ATTR_INSTRUCTION_PER_CYCLE, .value = 4},
    {.name = name_CUPTI_DEVICE_ATTR_INSTRUCTION_THROUGHPUT_SINGLE_PRECISION, .value = 5},
    {.name = name_CUPTI_DEVICE_ATTR_MAX_FRAME_BUFFERS, .value = 6},
    {.name = name_CUPTI_DEVICE_ATTR_PCIE_LINK_RATE, .value = 7},
    {.name = name_CUPTI_DEVICE_ATTR_PCIE_LINK_WIDTH, .value = 8},
    {.name = name_CUPTI_DEVICE_ATTR_PCIE_GEN, .value = 9},
    {.name = name_CUPTI_DEVICE_ATTR_DEVICE_CLASS, .value = 10},
    {.name = name_CUPTI_DEVICE_ATTR_FLOP_SP_PER_CYCLE, .value = 11},
    {.name = name_CUPTI_DEVICE_ATTR_FLOP_DP_PER_CYCLE, .value = 12},
    {.name = name_CUPTI_DEVICE_ATTR_MAX_L2_UNITS, .value = 13},
    {.name = name_CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_SHARED, .value = 14},
    {.name = name_CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_L1, .value = 15},
    {.name = name_CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_EQUAL, .value = 16},
    {.name = name_CUPTI_DEVICE_ATTR_FLOP_HP_PER_CYCLE, .value = 17},
    {.name = name_CUPTI_DEVICE_ATTR_NVLINK_PRESENT, .value = 18},
    {.name = name_CUPTI_DEVICE_ATTR_GPU_CPU_NVLINK_BW, .value = 19},
    {.name = name_CUPTI_DEVICE_ATTR_NVSWITCH_PRESENT, .value = 20},
    {.name = name_CUPTI_DEVICE_ATTR_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_188[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
};
static const uint32_t list_189[] = {
    20,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_DeviceAttribute) = {
    .name = name_CUpti_DeviceAttribute, .api = name_cupti, .size = 4,
    .values = list_187, .value_count = 21,
    .index.first = 1U, .index.span = 20, .index.slots = list_188,
    .index.sorted = list_189, .index.sorted_count = 1};

NAME(CUpti_DeviceAttributeDeviceClass);
NAME(CUPTI_DEVICE_ATTR_DEVICE_CLASS_TESLA);
NAME(CUPTI_DEVICE_ATTR_DEVICE_CLASS_QUADRO);
NAME(CUPTI_DEVICE_ATTR_DEVICE_CLASS_GEFORCE);
NAME(CUPTI_DEVICE_ATTR_DEVICE_CLASS_TEGRA);
static const cudesc_enumerator list_190[] = {
    {.name = name_CUPTI_DEVICE_ATTR_DEVICE_CLASS_TESLA, .value = 0},
    {.name = name_CUPTI_DEVICE_ATTR_DEVICE_CLASS_QUADRO, .value = 1},
    {.name = name_CUPTI_DEVICE_ATTR_DEVICE_CLASS_GEFORCE, .value = 2},
    {.name = name_CUPTI_DEVICE_ATTR_DEVICE_CLASS_TEGRA, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_DeviceAttributeDeviceClass) = {
    .name = name_CUpti_DeviceAttributeDeviceClass, .api = name_cupti, .size = 4,
    .values = list_190, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUpti_DeviceGraphLaunchMode);
NAME(CUPTI_DEVICE_GRAPH_LAUNCH_MODE_INVALID);
NAME(CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET);
NAME(CUPTI_DEVICE_GRAPH_LAUNCH_MODE_TAIL);
NAME(CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET_AS_SIBLING);
static const cudesc_enumerator list_191[] = {
    {.name = name_CUPTI_DEVICE_GRAPH_LAUNCH_MODE_INVALID, .value = 0},
    {.name = name_CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET, .value = 1},
    {.name = name_CUPTI_DEVICE_GRAPH_LAUNCH_MODE_TAIL, .value = 2},
    {.name = name_CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET_AS_SIBLING, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_DeviceGraphLaunchMode) = {
    .name = name_CUpti_DeviceGraphLaunchMode, .api = name_cupti, .size = 4,
    .values = list_191, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUpti_DeviceVirtualizationMode);
NAME(CUPTI_DEVICE_VIRTUALIZATION_MODE_NONE);
NAME(CUPTI_DEVICE_VIRTUALIZATION_MODE_PASS_THROUGH);
NAME(CUPTI_DEVICE_VIRTUALIZATION_MODE_VIRTUAL_GPU);
NAME(CUPTI_DEVICE_VIRTUALIZATION_MODE_FORCE_INT);
static const cudesc_enumerator list_192[] = {
    {.name = name_CUPTI_DEVICE_VIRTUALIZATION_MODE_NONE, .value = 0},
    {.name = name_CUPTI_DEVICE_VIRTUALIZATION_MODE_PASS_THROUGH, .value = 1},
    {.name = name_CUPTI_DEVICE_VIRTUALIZATION_MODE_VIRTUAL_GPU, .value = 2},
    {.name = name_CUPTI_DEVICE_VIRTUALIZATION_MODE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_DeviceVirtualizationMode) = {
    .name = name_CUpti_DeviceVirtualizationMode, .api = name_cupti, .size = 4,
    .values = list_192, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_EnvironmentClocksThrottleReason);
NAME(CUPTI_CLOCKS_THROTTLE_REASON_GPU_IDLE);
NAME(CUPTI_CLOCKS_THROTTLE_REASON_USER_DEFINED_CLOCKS);
NAME(CUPTI_CLOCKS_THROTTLE_REASON_SW_POWER_CAP);
NAME(CUPTI_CLOCKS_THROTTLE_REASON_HW_SLOWDOWN);
NAME(CUPTI_CLOCKS_THROTTLE_REASON_UNKNOWN);
NAME(CUPTI_CLOCKS_THROTTLE_REASON_UNSUPPORTED);
NAME(CUPTI_CLOCKS_THROTTLE_REASON_NONE);
NAME(CUPTI_CLOCKS_THROTTLE_REASON_FORCE_INT);
static const cudesc_enumerator list_193[] = {
    {.name = name_CUPTI_CLOCKS_THROTTLE_REASON_GPU_IDLE, .value = 1},
    {.name = name_CUPTI_CLOCKS_THROTTLE_REASON_USER_DEFINED_CLOCKS, .value = 2},
    {.name = name_CUPTI_CLOCKS_THROTTLE_REASON_SW_POWER_CAP, .value = 4},
    {.name = name_CUPTI_CLOCKS_THROTTLE_REASON_HW_SLOWDOWN, .value = 8},
    {.name = name_CUPTI_CLOCKS_THROTTLE_REASON_UNKNOWN, .value = 2147483648},
    {.name = name_CUPTI_CLOCKS_THROTTLE_REASON_UNSUPPORTED, .value = 1073741824},
    {.name = name_CUPTI_CLOCKS_THROTTLE_REASON_NONE, .value = 0},
    {.name = name_CUPTI_CLOCKS_THROTTLE_REASON_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_194[] = {
    7, 1, 2, 0, 3, 0, 0, 0, 4,
};
static const uint32_t list_195[] = {
    6, 0, 1, 2, 3, 5, 7, 4,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_EnvironmentClocksThrottleReason) = {
    .name = name_CUpti_EnvironmentClocksThrottleReason, .api = name_cupti, .size = 4, .is_flags = true,
    .values = list_193, .value_count = 8,
    .index.first = 0U, .index.span = 9, .index.slots = list_194,
    .index.sorted = list_195, .index.sorted_count = 8};

NAME(CUpti_EventAttribute);
NAME(CUPTI_EVENT_ATTR_NAME);
NAME(CUPTI_EVENT_ATTR_SHORT_DESCRIPTION);
NAME(CUPTI_EVENT_ATTR_LONG_DESCRIPTION);
NAME(CUPTI_EVENT_ATTR_CATEGORY);
NAME(CUPTI_EVENT_ATTR_PROFILING_SCOPE);
NAME(CUPTI_EVENT_ATTR_FORCE_INT);
static const cudesc_enumerator list_196[] = {
    {.name = name_CUPTI_EVENT_ATTR_NAME, .value = 0},
    {.name = name_CUPTI_EVENT_ATTR_SHORT_DESCRIPTION, .value = 1},
    {.name = name_CUPTI_EVENT_ATTR_LONG_DESCRIPTION, .value = 2},
    {.name = name_CUPTI_EVENT_ATTR_CATEGORY, .value = 3},
    {.name = name_CUPTI_EVENT_ATTR_PROFILING_SCOPE, .value = 5},
    {.name = name_CUPTI_EVENT_ATTR_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_197[] = {
    1, 2, 3, 4, 0, 5,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_EventAttribute) = {
    .name = name_CUpti_EventAttribute, .api = name_cupti, .size = 4,
    .values = list_196, .value_count = 6,
    .index.first = 0U, .index.span = 6, .index.slots = list_197,
    .index.sorted = list_168, .index.sorted_count = 1};

NAME(CUpti_EventCategory);
NAME(CUPTI_EVENT_CATEGORY_INSTRUCTION);
NAME(CUPTI_EVENT_CATEGORY_MEMORY);
NAME(CUPTI_EVENT_CATEGORY_CACHE);
NAME(CUPTI_EVENT_CATEGORY_PROFILE_TRIGGER);
NAME(CUPTI_EVENT_CATEGORY_SYSTEM);
NAME(CUPTI_EVENT_CATEGORY_FORCE_INT);
static const cudesc_enumerator list_198[] = {
    {.name = name_CUPTI_EVENT_CATEGORY_INSTRUCTION, .value = 0},
    {.name = name_CUPTI_EVENT_CATEGORY_MEMORY, .value = 1},
    {.name = name_CUPTI_EVENT_CATEGORY_CACHE, .value = 2},
    {.name = name_CUPTI_EVENT_CATEGORY_PROFILE_TRIGGER, .value = 3},
    {.name = name_CUPTI_EVENT_CATEGORY_SYSTEM, .value = 4},
    {.name = name_CUPTI_EVENT_CATEGORY_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_EventCategory) = {
    .name = name_CUpti_EventCategory, .api = name_cupti, .size = 4,
    .values = list_198, .value_count = 6,
    .index.first = 0U, .index.span = 5, .index.slots = list_167,
    .index.sorted = list_168, .index.sorted_count = 1};

NAME(CUpti_EventCollectionMethod);
NAME(CUPTI_EVENT_COLLECTION_METHOD_PM);
NAME(CUPTI_EVENT_COLLECTION_METHOD_SM);
NAME(CUPTI_EVENT_COLLECTION_METHOD_INSTRUMENTED);
NAME(CUPTI_EVENT_COLLECTION_METHOD_NVLINK_TC);
NAME(CUPTI_EVENT_COLLECTION_METHOD_FORCE_INT);
static const cudesc_enumerator list_199[] = {
    {.name = name_CUPTI_EVENT_COLLECTION_METHOD_PM, .value = 0},
    {.name = name_CUPTI_EVENT_COLLECTION_METHOD_SM, .value = 1},
    {.name = name_CUPTI_EVENT_COLLECTION_METHOD_INSTRUMENTED, .value = 2},
    {.name = name_CUPTI_EVENT_COLLECTION_METHOD_NVLINK_TC, .value = 3},
    {.name = name_CUPTI_EVENT_COLLECTION_METHOD_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_EventCollectionMethod) = {
    .name = name_CUpti_EventCollectionMethod, .api = name_cupti, .size = 4,
    .values = list_199, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_EventCollectionMode);
NAME(CUPTI_EVENT_COLLECTION_MODE_CONTINUOUS);
NAME(CUPTI_EVENT_COLLECTION_MODE_KERNEL);
NAME(CUPTI_EVENT_COLLECTION_MODE_FORCE_INT);
static const cudesc_enumerator list_200[] = {
    {.name = name_CUPTI_EVENT_COLLECTION_MODE_CONTINUOUS, .value = 0},
    {.name = name_CUPTI_EVENT_COLLECTION_MODE_KERNEL, .value = 1},
    {.name = name_CUPTI_EVENT_COLLECTION_MODE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_EventCollectionMode) = {
    .name = name_CUpti_EventCollectionMode, .api = name_cupti, .size = 4,
    .values = list_200, .value_count = 3,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_120, .index.sorted_count = 1};

NAME(CUpti_EventDomainAttribute);
NAME(CUPTI_EVENT_DOMAIN_ATTR_NAME);
NAME(CUPTI_EVENT_DOMAIN_ATTR_INSTANCE_COUNT);
NAME(CUPTI_EVENT_DOMAIN_ATTR_TOTAL_INSTANCE_COUNT);
NAME(CUPTI_EVENT_DOMAIN_ATTR_COLLECTION_METHOD);
NAME(CUPTI_EVENT_DOMAIN_ATTR_FORCE_INT);
static const cudesc_enumerator list_201[] = {
    {.name = name_CUPTI_EVENT_DOMAIN_ATTR_NAME, .value = 0},
    {.name = name_CUPTI_EVENT_DOMAIN_ATTR_INSTANCE_COUNT, .value = 1},
    {.name = name_CUPTI_EVENT_DOMAIN_ATTR_TOTAL_INSTANCE_COUNT, .value = 3},
    {.name = name_CUPTI_EVENT_DOMAIN_ATTR_COLLECTION_METHOD, .value = 4},
    {.name = name_CUPTI_EVENT_DOMAIN_ATTR_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_202[] = {
    1, 2, 0, 3, 4,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_EventDomainAttribute) = {
    .name = name_CUpti_EventDomainAttribute, .api = name_cupti, .size = 4,
    .values = list_201, .value_count = 5,
    .index.first = 0U, .index.span = 5, .index.slots = list_202,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(CUpti_EventGroupAttribute);
NAME(CUPTI_EVENT_GROUP_ATTR_EVENT_DOMAIN_ID);
NAME(CUPTI_EVENT_GROUP_ATTR_PROFILE_ALL_DOMAIN_INSTANCES);
NAME(CUPTI_EVENT_GROUP_ATTR_USER_DATA);
NAME(CUPTI_EVENT_GROUP_ATTR_NUM_EVENTS);
NAME(CUPTI_EVENT_GROUP_ATTR_EVENTS);
NAME(CUPTI_EVENT_GROUP_ATTR_INSTANCE_COUNT);
NAME(CUPTI_EVENT_GROUP_ATTR_PROFILING_SCOPE);
NAME(CUPTI_EVENT_GROUP_ATTR_FORCE_INT);
static const cudesc_enumerator list_203[] = {
    {.name = name_CUPTI_EVENT_GROUP_ATTR_EVENT_DOMAIN_ID, .value = 0},
    {.name = name_CUPTI_EVENT_GROUP_ATTR_PROFILE_ALL_DOMAIN_INSTANCES, .value = 1},
    {.name = name_CUPTI_EVENT_GROUP_ATTR_USER_DATA, .value = 2},
    {.name = name_CUPTI_EVENT_GROUP_ATTR_NUM_EVENTS, .value = 3},
    {.name = name_CUPTI_EVENT_GROUP_ATTR_EVENTS, .value = 4},
    {.name = name_CUPTI_EVENT_GROUP_ATTR_INSTANCE_COUNT, .value = 5},
    {.name = name_CUPTI_EVENT_GROUP_ATTR_PROFILING_SCOPE, .value = 6},
    {.name = name_CUPTI_EVENT_GROUP_ATTR_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_204[] = {
    7,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_EventGroupAttribute) = {
    .name = name_CUpti_EventGroupAttribute, .api = name_cupti, .size = 4,
    .values = list_203, .value_count = 8,
    .index.first = 0U, .index.span = 7, .index.slots = list_85,
    .index.sorted = list_204, .index.sorted_count = 1};

NAME(CUpti_EventProfilingScope);
NAME(CUPTI_EVENT_PROFILING_SCOPE_CONTEXT);
NAME(CUPTI_EVENT_PROFILING_SCOPE_DEVICE);
NAME(CUPTI_EVENT_PROFILING_SCOPE_BOTH);
NAME(CUPTI_EVENT_PROFILING_SCOPE_FORCE_INT);
static const cudesc_enumerator list_205[] = {
    {.name = name_CUPTI_EVENT_PROFILING_SCOPE_CONTEXT, .value = 0},
    {.name = name_CUPTI_EVENT_PROFILING_SCOPE_DEVICE, .value = 1},
    {.name = name_CUPTI_EVENT_PROFILING_SCOPE_BOTH, .value = 2},
    {.name = name_CUPTI_EVENT_PROFILING_SCOPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_EventProfilingScope) = {
    .name = name_CUpti_EventProfilingScope, .api = name_cupti, .size = 4,
    .values = list_205, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_ExternalCorrelationKind);
NAME(CUPTI_EXTERNAL_CORRELATION_KIND_INVALID);
NAME(CUPTI_EXTERNAL_CORRELATION_KIND_UNKNOWN);
NAME(CUPTI_EXTERNAL_CORRELATION_KIND_OPENACC);
NAME(CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM0);
NAME(CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM1);
NAME(CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM2);
NAME(CUPTI_EXTERNAL_CORRELATION_KIND_SIZE);
NAME(CUPTI_EXTERNAL_CORRELATION_KIND_FORCE_INT);
static const cudesc_enumerator list_206[] = {
    {.name = name_CUPTI_EXTERNAL_CORRELATION_KIND_INVALID, .value = 0},
    {.name = name_CUPTI_EXTERNAL_CORRELATION_KIND_UNKNOWN, .value = 1},
    {.name = name_CUPTI_EXTERNAL_CORRELATION_KIND_OPENACC, .value = 2},
    {.name = name_CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM0, .value = 3},
    {.name = name_CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM1, .value = 4},
    {.name = name_CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM2, .value = 5},
    {.name = name_CUPTI_EXTERNAL_CORRELATION_KIND_SIZE, .value = 6, .is_sentinel = true},
    {.name = name_CUPTI_EXTERNAL_CORRELATION_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ExternalCorrelationKind) = {
    .name = name_CUpti_ExternalCorrelationKind, .api = name_cupti, .size = 4,
    .values = list_206, .value_count = 8,
    .index.first = 0U, .index.span = 7, .index.slots = list_85,
    .index.sorted = list_204, .index.sorted_count = 1};

NAME(CUpti_FuncShmemLimitConfig);
NAME(CUPTI_FUNC_SHMEM_LIMIT_DEFAULT);
NAME(CUPTI_FUNC_SHMEM_LIMIT_OPTIN);
NAME(CUPTI_FUNC_SHMEM_LIMIT_FORCE_INT);
static const cudesc_enumerator list_207[] = {
    {.name = name_CUPTI_FUNC_SHMEM_LIMIT_DEFAULT, .value = 0},
    {.name = name_CUPTI_FUNC_SHMEM_LIMIT_OPTIN, .value = 1},
    {.name = name_CUPTI_FUNC_SHMEM_LIMIT_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_FuncShmemLimitConfig) = {
    .name = name_CUpti_FuncShmemLimitConfig, .api = name_cupti, .size = 4,
    .values = list_207, .value_count = 3,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_120, .index.sorted_count = 1};

NAME(CUpti_LinkFlag);
NAME(CUPTI_LINK_FLAG_INVALID);
NAME(CUPTI_LINK_FLAG_PEER_ACCESS);
NAME(CUPTI_LINK_FLAG_SYSMEM_ACCESS);
NAME(CUPTI_LINK_FLAG_PEER_ATOMICS);
NAME(CUPTI_LINK_FLAG_SYSMEM_ATOMICS);
NAME(CUPTI_LINK_FLAG_FORCE_INT);
static const cudesc_enumerator list_208[] = {
    {.name = name_CUPTI_LINK_FLAG_INVALID, .value = 0},
    {.name = name_CUPTI_LINK_FLAG_PEER_ACCESS, .value = 2},
    {.name = name_CUPTI_LINK_FLAG_SYSMEM_ACCESS, .value = 4},
    {.name = name_CUPTI_LINK_FLAG_PEER_ATOMICS, .value = 8},
    {.name = name_CUPTI_LINK_FLAG_SYSMEM_ATOMICS, .value = 16},
    {.name = name_CUPTI_LINK_FLAG_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_209[] = {
    1, 0, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 5,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_LinkFlag) = {
    .name = name_CUpti_LinkFlag, .api = name_cupti, .size = 4, .is_flags = true,
    .values = list_208, .value_count = 6,
    .index.first = 0U, .index.span = 17, .index.slots = list_209,
    .index.sorted = list_104, .index.sorted_count = 6};

NAME(CUpti_MetricAttribute);
NAME(CUPTI_METRIC_ATTR_NAME);
NAME(CUPTI_METRIC_ATTR_SHORT_DESCRIPTION);
NAME(CUPTI_METRIC_ATTR_LONG_DESCRIPTION);
NAME(CUPTI_METRIC_ATTR_CATEGORY);
NAME(CUPTI_METRIC_ATTR_VALUE_KIND);
NAME(CUPTI_METRIC_ATTR_EVALUATION_MODE);
NAME(CUPTI_METRIC_ATTR_FORCE_INT);
static const cudesc_enumerator list_210[] = {
    {.name = name_CUPTI_METRIC_ATTR_NAME, .value = 0},
    {.name = name_CUPTI_METRIC_ATTR_SHORT_DESCRIPTION, .value = 1},
    {.name = name_CUPTI_METRIC_ATTR_LONG_DESCRIPTION, .value = 2},
    {.name = name_CUPTI_METRIC_ATTR_CATEGORY, .value = 3},
    {.name = name_CUPTI_METRIC_ATTR_VALUE_KIND, .value = 4},
    {.name = name_CUPTI_METRIC_ATTR_EVALUATION_MODE, .value = 5},
    {.name = name_CUPTI_METRIC_ATTR_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_MetricAttribute) = {
    .name = name_CUpti_MetricAttribute, .api = name_cupti, .size = 4,
    .values = list_210, .value_count = 7,
    .index.first = 0U, .index.span = 6, .index.slots = list_16,
    .index.sorted = list_112, .index.sorted_count = 1};

NAME(CUpti_MetricCategory);
NAME(CUPTI_METRIC_CATEGORY_MEMORY);
NAME(CUPTI_METRIC_CATEGORY_INSTRUCTION);
NAME(CUPTI_METRIC_CATEGORY_MULTIPROCESSOR);
NAME(CUPTI_METRIC_CATEGORY_CACHE);
NAME(CUPTI_METRIC_CATEGORY_TEXTURE);
NAME(CUPTI_METRIC_CATEGORY_NVLINK);
NAME(CUPTI_METRIC_CATEGORY_PCIE);
NAME(CUPTI_METRIC_CATEGORY_FORCE_INT);
static const cudesc_enumerator list_211[] = {
    {.name = name_CUPTI_METRIC_CATEGORY_MEMORY, .value = 0},
    {.name = name_CUPTI_METRIC_CATEGORY_INSTRUCTION, .value = 1},
    {.name = name_CUPTI_METRIC_CATEGORY_MULTIPROCESSOR, .value = 2},
    {.name = name_CUPTI_METRIC_CATEGORY_CACHE, .value = 3},
    {.name = name_CUPTI_METRIC_CATEGORY_TEXTURE, .value = 4},
    {.name = name_CUPTI_METRIC_CATEGORY_NVLINK, .value = 5},
    {.name = name_CUPTI_METRIC_CATEGORY_PCIE, .value = 6},
    {.name = name_CUPTI_METRIC_CATEGORY_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_MetricCategory) = {
    .name = name_CUpti_MetricCategory, .api = name_cupti, .size = 4,
    .values = list_211, .value_count = 8,
    .index.first = 0U, .index.span = 7, .index.slots = list_85,
    .index.sorted = list_204, .index.sorted_count = 1};

NAME(CUpti_MetricEvaluationMode);
NAME(CUPTI_METRIC_EVALUATION_MODE_PER_INSTANCE);
NAME(CUPTI_METRIC_EVALUATION_MODE_AGGREGATE);
NAME(CUPTI_METRIC_EVALUATION_MODE_FORCE_INT);
static const cudesc_enumerator list_212[] = {
    {.name = name_CUPTI_METRIC_EVALUATION_MODE_PER_INSTANCE, .value = 1},
    {.name = name_CUPTI_METRIC_EVALUATION_MODE_AGGREGATE, .value = 2},
    {.name = name_CUPTI_METRIC_EVALUATION_MODE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_MetricEvaluationMode) = {
    .name = name_CUpti_MetricEvaluationMode, .api = name_cupti, .size = 4, .is_flags = true,
    .values = list_212, .value_count = 3,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(CUpti_MetricPropertyDeviceClass);
NAME(CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TESLA);
NAME(CUPTI_METRIC_PROPERTY_DEVICE_CLASS_QUADRO);
NAME(CUPTI_METRIC_PROPERTY_DEVICE_CLASS_GEFORCE);
NAME(CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TEGRA);
static const cudesc_enumerator list_213[] = {
    {.name = name_CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TESLA, .value = 0},
    {.name = name_CUPTI_METRIC_PROPERTY_DEVICE_CLASS_QUADRO, .value = 1},
    {.name = name_CUPTI_METRIC_PROPERTY_DEVICE_CLASS_GEFORCE, .value = 2},
    {.name = name_CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TEGRA, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_MetricPropertyDeviceClass) = {
    .name = name_CUpti_MetricPropertyDeviceClass, .api = name_cupti, .size = 4,
    .values = list_213, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUpti_MetricPropertyID);
NAME(CUPTI_METRIC_PROPERTY_MULTIPROCESSOR_COUNT);
NAME(CUPTI_METRIC_PROPERTY_WARPS_PER_MULTIPROCESSOR);
NAME(CUPTI_METRIC_PROPERTY_KERNEL_GPU_TIME);
NAME(CUPTI_METRIC_PROPERTY_CLOCK_RATE);
NAME(CUPTI_METRIC_PROPERTY_FRAME_BUFFER_COUNT);
NAME(CUPTI_METRIC_PROPERTY_GLOBAL_MEMORY_BANDWIDTH);
NAME(CUPTI_METRIC_PROPERTY_PCIE_LINK_RATE);
NAME(CUPTI_METRIC_PROPERTY_PCIE_LINK_WIDTH);
NAME(CUPTI_METRIC_PROPERTY_PCIE_GEN);
NAME(CUPTI_METRIC_PROPERTY_DEVICE_CLASS);
NAME(CUPTI_METRIC_PROPERTY_FLOP_SP_PER_CYCLE);
NAME(CUPTI_METRIC_PROPERTY_FLOP_DP_PER_CYCLE);
NAME(CUPTI_METRIC_PROPERTY_L2_UNITS);
NAME(CUPTI_METRIC_PROPERTY_ECC_ENABLED);
NAME(CUPTI_METRIC_PROPERTY_FLOP_HP_PER_CYCLE);
NAME(CUPTI_METRIC_PROPERTY_GPU_CPU_NVLINK_BANDWIDTH);
static const cudesc_enumerator list_214[] = {
    {.name = name_CUPTI_METRIC_PROPERTY_MULTIPROCESSOR_COUNT, .value = 0},
    {.name = name_CUPTI_METRIC_PROPERTY_WARPS_PER_MULTIPROCESSOR, .value = 1},
    {.name = name_CUPTI_METRIC_PROPERTY_KERNEL_GPU_TIME, .value = 2},
    {.name = name_CUPTI_METRIC_PROPERTY_CLOCK_RATE, .value = 3},
    {.name = name_CUPTI_METRIC_PROPERTY_FRAME_BUFFER_COUNT, .value = 4},
    {.name = name_CUPTI_METRIC_PROPERTY_GLOBAL_MEMORY_BANDWIDTH, .value = 5},
    {.name = name_CUPTI_METRIC_PROPERTY_PCIE_LINK_RATE, .value = 6},
    {.name = name_CUPTI_METRIC_PROPERTY_PCIE_LINK_WIDTH, .value = 7},
    {.name = name_CUPTI_METRIC_PROPERTY_PCIE_GEN, .value = 8},
    {.name = name_CUPTI_METRIC_PROPERTY_DEVICE_CLASS, .value = 9},
    {.name = name_CUPTI_METRIC_PROPERTY_FLOP_SP_PER_CYCLE, .value = 10},
    {.name = name_CUPTI_METRIC_PROPERTY_FLOP_DP_PER_CYCLE, .value = 11},
    {.name = name_CUPTI_METRIC_PROPERTY_L2_UNITS, .value = 12},
    {.name = name_CUPTI_METRIC_PROPERTY_ECC_ENABLED, .value = 13},
    {.name = name_CUPTI_METRIC_PROPERTY_FLOP_HP_PER_CYCLE, .value = 14},
    {.name = name_CUPTI_METRIC_PROPERTY_GPU_CPU_NVLINK_BANDWIDTH, .value = 15},
};
static const uint16_t list_215[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_MetricPropertyID) = {
    .name = name_CUpti_MetricPropertyID, .api = name_cupti, .size = 4,
    .values = list_214, .value_count = 16,
    .index.first = 0U, .index.span = 16, .index.slots = list_215};

NAME(CUpti_MetricValueKind);
NAME(CUPTI_METRIC_VALUE_KIND_DOUBLE);
NAME(CUPTI_METRIC_VALUE_KIND_UINT64);
NAME(CUPTI_METRIC_VALUE_KIND_PERCENT);
NAME(CUPTI_METRIC_VALUE_KIND_THROUGHPUT);
NAME(CUPTI_METRIC_VALUE_KIND_INT64);
NAME(CUPTI_METRIC_VALUE_KIND_UTILIZATION_LEVEL);
NAME(CUPTI_METRIC_VALUE_KIND_NVTX_EXTENDED_PAYLOAD);
NAME(CUPTI_METRIC_VALUE_KIND_FORCE_INT);
static const cudesc_enumerator list_216[] = {
    {.name = name_CUPTI_METRIC_VALUE_KIND_DOUBLE, .value = 0},
    {.name = name_CUPTI_METRIC_VALUE_KIND_UINT64, .value = 1},
    {.name = name_CUPTI_METRIC_VALUE_KIND_PERCENT, .value = 2},
    {.name = name_CUPTI_METRIC_VALUE_KIND_THROUGHPUT, .value = 3},
    {.name = name_CUPTI_METRIC_VALUE_KIND_INT64, .value = 4},
    {.name = name_CUPTI_METRIC_VALUE_KIND_UTILIZATION_LEVEL, .value = 5},
    {.name = name_CUPTI_METRIC_VALUE_KIND_NVTX_EXTENDED_PAYLOAD, .value = 6},
    {.name = name_CUPTI_METRIC_VALUE_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_MetricValueKind) = {
    .name = name_CUpti_MetricValueKind, .api = name_cupti, .size = 4,
    .values = list_216, .value_count = 8,
    .index.first = 0U, .index.span = 7, .index.slots = list_85,
    .index.sorted = list_204, .index.sorted_count = 1};

NAME(CUpti_MetricValueUtilizationLevel);
NAME(CUPTI_METRIC_VALUE_UTILIZATION_IDLE);
NAME(CUPTI_METRIC_VALUE_UTILIZATION_LOW);
NAME(CUPTI_METRIC_VALUE_UTILIZATION_MID);
NAME(CUPTI_METRIC_VALUE_UTILIZATION_HIGH);
NAME(CUPTI_METRIC_VALUE_UTILIZATION_MAX);
NAME(CUPTI_METRIC_VALUE_UTILIZATION_FORCE_INT);
static const cudesc_enumerator list_217[] = {
    {.name = name_CUPTI_METRIC_VALUE_UTILIZATION_IDLE, .value = 0},
    {.name = name_CUPTI_METRIC_VALUE_UTILIZATION_LOW, .value = 2},
    {.name = name_CUPTI_METRIC_VALUE_UTILIZATION_MID, .value = 5},
    {.name = name_CUPTI_METRIC_VALUE_UTILIZATION_HIGH, .value = 8},
    {.name = name_CUPTI_METRIC_VALUE_UTILIZATION_MAX, .value = 10},
    {.name = name_CUPTI_METRIC_VALUE_UTILIZATION_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_218[] = {
    1, 0, 2, 0, 0, 3, 0, 0, 4, 0, 5,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_MetricValueUtilizationLevel) = {
    .name = name_CUpti_MetricValueUtilizationLevel, .api = name_cupti, .size = 4,
    .values = list_217, .value_count = 6,
    .index.first = 0U, .index.span = 11, .index.slots = list_218,
    .index.sorted = list_168, .index.sorted_count = 1};

NAME(CUpti_NvtxExtPayloadType);
NAME(CUPTI_NVTX_EXT_PAYLOAD_TYPE_UNKNOWN);
NAME(CUPTI_NVTX_EXT_PAYLOAD_TYPE_SCHEMA);
NAME(CUPTI_NVTX_EXT_PAYLOAD_TYPE_ENUM);
NAME(CUPTI_NVTX_EXT_PAYLOAD_TYPE_FORCE_INT);
static const cudesc_enumerator list_219[] = {
    {.name = name_CUPTI_NVTX_EXT_PAYLOAD_TYPE_UNKNOWN, .value = 0},
    {.name = name_CUPTI_NVTX_EXT_PAYLOAD_TYPE_SCHEMA, .value = 1},
    {.name = name_CUPTI_NVTX_EXT_PAYLOAD_TYPE_ENUM, .value = 2},
    {.name = name_CUPTI_NVTX_EXT_PAYLOAD_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_NvtxExtPayloadType) = {
    .name = name_CUpti_NvtxExtPayloadType, .api = name_cupti, .size = 4,
    .values = list_219, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(CUpti_OpenAccConstructKind);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_UNKNOWN);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_PARALLEL);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_KERNELS);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_LOOP);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_DATA);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_ENTER_DATA);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_EXIT_DATA);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_HOST_DATA);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_ATOMIC);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_DECLARE);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_INIT);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_SHUTDOWN);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_SET);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_UPDATE);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_ROUTINE);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_WAIT);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_RUNTIME_API);
NAME(CUPTI_OPENACC_CONSTRUCT_KIND_FORCE_INT);
static const cudesc_enumerator list_220[] = {
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_UNKNOWN, .value = 0},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_PARALLEL, .value = 1},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_KERNELS, .value = 2},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_LOOP, .value = 3},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_DATA, .value = 4},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_ENTER_DATA, .value = 5},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_EXIT_DATA, .value = 6},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_HOST_DATA, .value = 7},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_ATOMIC, .value = 8},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_DECLARE, .value = 9},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_INIT, .value = 10},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_SHUTDOWN, .value = 11},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_SET, .value = 12},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_UPDATE, .value = 13},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_ROUTINE, .value = 14},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_WAIT, .value = 15},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_RUNTIME_API, .value = 16},
    {.name = name_CUPTI_OPENACC_CONSTRUCT_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint32_t list_221[] = {
    17,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_OpenAccConstructKind) = {
    .name = name_CUpti_OpenAccConstructKind, .api = name_cupti, .size = 4,
    .values = list_220, .value_count = 18,
    .index.first = 0U, .index.span = 17, .index.slots = list_64,
    .index.sorted = list_221, .index.sorted_count = 1};

NAME(CUpti_OpenAccEventKind);
NAME(CUPTI_OPENACC_EVENT_KIND_INVALID);
NAME(CUPTI_OPENACC_EVENT_KIND_DEVICE_INIT);
NAME(CUPTI_OPENACC_EVENT_KIND_DEVICE_SHUTDOWN);
NAME(CUPTI_OPENACC_EVENT_KIND_RUNTIME_SHUTDOWN);
NAME(CUPTI_OPENACC_EVENT_KIND_ENQUEUE_LAUNCH);
NAME(CUPTI_OPENACC_EVENT_KIND_ENQUEUE_UPLOAD);
NAME(CUPTI_OPENACC_EVENT_KIND_ENQUEUE_DOWNLOAD);
NAME(CUPTI_OPENACC_EVENT_KIND_WAIT);
NAME(CUPTI_OPENACC_EVENT_KIND_IMPLICIT_WAIT);
NAME(CUPTI_OPENACC_EVENT_KIND_COMPUTE_CONSTRUCT);
NAME(CUPTI_OPENACC_EVENT_KIND_UPDATE);
NAME(CUPTI_OPENACC_EVENT_KIND_ENTER_DATA);
NAME(CUPTI_OPENACC_EVENT_KIND_EXIT_DATA);
NAME(CUPTI_OPENACC_EVENT_KIND_CREATE);
NAME(CUPTI_OPENACC_EVENT_KIND_DELETE);
NAME(CUPTI_OPENACC_EVENT_KIND_ALLOC);
NAME(CUPTI_OPENACC_EVENT_KIND_FREE);
NAME(CUPTI_OPENACC_EVENT_KIND_FORCE_INT);
static const cudesc_enumerator list_222[] = {
    {.name = name_CUPTI_OPENACC_EVENT_KIND_INVALID, .value = 0},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_DEVICE_INIT, .value = 1},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_DEVICE_SHUTDOWN, .value = 2},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_RUNTIME_SHUTDOWN, .value = 3},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_ENQUEUE_LAUNCH, .value = 4},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_ENQUEUE_UPLOAD, .value = 5},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_ENQUEUE_DOWNLOAD, .value = 6},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_WAIT, .value = 7},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_IMPLICIT_WAIT, .value = 8},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_COMPUTE_CONSTRUCT, .value = 9},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_UPDATE, .value = 10},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_ENTER_DATA, .value = 11},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_EXIT_DATA, .value = 12},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_CREATE, .value = 13},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_DELETE, .value = 14},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_ALLOC, .value = 15},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_FREE, .value = 16},
    {.name = name_CUPTI_OPENACC_EVENT_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_OpenAccEventKind) = {
    .name = name_CUpti_OpenAccEventKind, .api = name_cupti, .size = 4,
    .values = list_222, .value_count = 18,
    .index.first = 0U, .index.span = 17, .index.slots = list_64,
    .index.sorted = list_221, .index.sorted_count = 1};

NAME(CUpti_OpenMpEventKind);
NAME(CUPTI_OPENMP_EVENT_KIND_INVALID);
NAME(CUPTI_OPENMP_EVENT_KIND_PARALLEL);
NAME(CUPTI_OPENMP_EVENT_KIND_TASK);
NAME(CUPTI_OPENMP_EVENT_KIND_THREAD);
NAME(CUPTI_OPENMP_EVENT_KIND_IDLE);
NAME(CUPTI_OPENMP_EVENT_KIND_WAIT_BARRIER);
NAME(CUPTI_OPENMP_EVENT_KIND_WAIT_TASKWAIT);
NAME(CUPTI_OPENMP_EVENT_KIND_FORCE_INT);
static const cudesc_enumerator list_223[] = {
    {.name = name_CUPTI_OPENMP_EVENT_KIND_INVALID, .value = 0},
    {.name = name_CUPTI_OPENMP_EVENT_KIND_PARALLEL, .value = 1},
    {.name = name_CUPTI_OPENMP_EVENT_KIND_TASK, .value = 2},
    {.name = name_CUPTI_OPENMP_EVENT_KIND_THREAD, .value = 3},
    {.name = name_CUPTI_OPENMP_EVENT_KIND_IDLE, .value = 4},
    {.name = name_CUPTI_OPENMP_EVENT_KIND_WAIT_BARRIER, .value = 5},
    {.name = name_CUPTI_OPENMP_EVENT_KIND_WAIT_TASKWAIT, .value = 6},
    {.name = name_CUPTI_OPENMP_EVENT_KIND_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_OpenMpEventKind) = {
    .name = name_CUpti_OpenMpEventKind, .api = name_cupti, .size = 4,
    .values = list_223, .value_count = 8,
    .index.first = 0U, .index.span = 7, .index.slots = list_85,
    .index.sorted = list_204, .index.sorted_count = 1};

NAME(CUpti_PcieDeviceType);
NAME(CUPTI_PCIE_DEVICE_TYPE_GPU);
NAME(CUPTI_PCIE_DEVICE_TYPE_BRIDGE);
NAME(CUPTI_PCIE_DEVICE_TYPE_FORCE_INT);
static const cudesc_enumerator list_224[] = {
    {.name = name_CUPTI_PCIE_DEVICE_TYPE_GPU, .value = 0},
    {.name = name_CUPTI_PCIE_DEVICE_TYPE_BRIDGE, .value = 1},
    {.name = name_CUPTI_PCIE_DEVICE_TYPE_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_PcieDeviceType) = {
    .name = name_CUpti_PcieDeviceType, .api = name_cupti, .size = 4,
    .values = list_224, .value_count = 3,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_120, .index.sorted_count = 1};

NAME(CUpti_PcieGen);
NAME(CUPTI_PCIE_GEN_GEN1);
NAME(CUPTI_PCIE_GEN_GEN2);
NAME(CUPTI_PCIE_GEN_GEN3);
NAME(CUPTI_PCIE_GEN_GEN4);
NAME(CUPTI_PCIE_GEN_GEN5);
NAME(CUPTI_PCIE_GEN_GEN6);
NAME(CUPTI_PCIE_GEN_FORCE_INT);
static const cudesc_enumerator list_225[] = {
    {.name = name_CUPTI_PCIE_GEN_GEN1, .value = 1},
    {.name = name_CUPTI_PCIE_GEN_GEN2, .value = 2},
    {.name = name_CUPTI_PCIE_GEN_GEN3, .value = 3},
    {.name = name_CUPTI_PCIE_GEN_GEN4, .value = 4},
    {.name = name_CUPTI_PCIE_GEN_GEN5, .value = 5},
    {.name = name_CUPTI_PCIE_GEN_GEN6, .value = 6},
    {.name = name_CUPTI_PCIE_GEN_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_PcieGen) = {
    .name = name_CUpti_PcieGen, .api = name_cupti, .size = 4,
    .values = list_225, .value_count = 7,
    .index.first = 1U, .index.span = 6, .index.slots = list_16,
    .index.sorted = list_112, .index.sorted_count = 1};

NAME(CUpti_ReadEventFlags);
NAME(CUPTI_EVENT_READ_FLAG_NONE);
NAME(CUPTI_EVENT_READ_FLAG_FORCE_INT);
static const cudesc_enumerator list_226[] = {
    {.name = name_CUPTI_EVENT_READ_FLAG_NONE, .value = 0},
    {.name = name_CUPTI_EVENT_READ_FLAG_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_ReadEventFlags) = {
    .name = name_CUpti_ReadEventFlags, .api = name_cupti, .size = 4, .is_flags = true,
    .values = list_226, .value_count = 2,
    .index.first = 0U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUpti_driver_api_trace_cbid);
NAME(CUPTI_DRIVER_TRACE_CBID_INVALID);
NAME(CUPTI_DRIVER_TRACE_CBID_cuInit);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDriverGetVersion);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGet);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCount);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetName);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceComputeCapability);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetProperties);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxAttach);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxDetach);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleLoad);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleLoadData);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleLoadDataEx);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleLoadFatBinary);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleUnload);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunction);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64ModuleGetGlobal);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleGetTexRef);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemGetInfo);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAlloc);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemAlloc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemAllocPitch);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemFree);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemFree);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemGetAddressRange);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemFreeHost);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemHostGetDevicePointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemHostGetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoD);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoH);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoD);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoA);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemcpyAtoD);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3D);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoDAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoHAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoDAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3DAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD8);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD16);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD32);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncSetBlockShape);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedSize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncSetCacheConfig);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArrayCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArrayDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress2D);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFormat);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddressMode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFilterMode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64TexRefGetAddress);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddressMode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFilterMode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFormat);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuParamSetSize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuParamSeti);
NAME(CUPTI_DRIVER_TRACE_CBID_cuParamSetf);
NAME(CUPTI_DRIVER_TRACE_CBID_cuParamSetv);
NAME(CUPTI_DRIVER_TRACE_CBID_cuParamSetTexRef);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunch);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchGrid);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchGridAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventRecord);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventQuery);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventSynchronize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamQuery);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnregisterResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsSubResourceGetMappedArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64GraphicsResourceGetMappedPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGetExportTable);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxSetLimit);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetLimit);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D10RegisterResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10RegisterResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10UnregisterResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10MapResources);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10UnmapResources);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceSetMapFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D11RegisterResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D9RegisterResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDirect3DDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9MapResources);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapResources);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceSetMapFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9Begin);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9End);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterVertexBuffer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapVertexBuffer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterVertexBuffer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterBuffer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterImage);
NAME(CUPTI_DRIVER_TRACE_CBID_cuWGLGetDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLInit);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLRegisterBufferObject);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObject);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLUnregisterBufferObject);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLSetBufferObjectMapFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObjectAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuVDPAUGetDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterVideoSurface);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterOutputSurface);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleGetSurfRef);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfRefCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfRefDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetFormat);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetFormat);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64DeviceTotalMem);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedSize);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPitch);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetSurfaceDimensions);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetSurfaceDimensions);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedSize);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPitch);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64D3D9MapVertexBuffer);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObject);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObjectAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevices);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreateOnDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevices);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreateOnDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevices);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreateOnDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemHostAlloc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32Async);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64ArrayCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64ArrayGetDescriptor);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64Array3DCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64Array3DGetDescriptor);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2D);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DUnaligned);
NAME(CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAlloc_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemFree_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArrayCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetApiVersion);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDirect3DDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDirect3DDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetCacheConfig);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxSetCacheConfig);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemHostUnregister);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxSetCurrent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetCurrent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel);
NAME(CUPTI_DRIVER_TRACE_CBID_cuProfilerStart);
NAME(CUPTI_DRIVER_TRACE_CBID_cuProfilerStop);
NAME(CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuProfilerInitialize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceCanAccessPeer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxEnablePeerAccess);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxDisablePeerAccess);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPeerRegister);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPeerUnregister);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPeerGetDevicePointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventDestroy_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v3);
NAME(CUPTI_DRIVER_TRACE_CBID_cuIpcGetMemHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuIpcCloseMemHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetByPCIBusId);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetPCIBusId);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices);
NAME(CUPTI_DRIVER_TRACE_CBID_cuIpcGetEventHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuIpcOpenEventHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxSetSharedMemConfig);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetSharedMemConfig);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedMemConfig);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexObjectCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexObjectDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceDesc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetTextureDesc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfObjectCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfObjectDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSurfObjectGetResourceDesc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetLevel);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmappedArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapFilterMode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelBias);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelClamp);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMaxAnisotropy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmappedArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapFilterMode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelBias);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelClamp);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMaxAnisotropy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedMipmappedArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceViewDesc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLinkCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLinkAddData);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLinkComplete);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLinkDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamCreateWithPriority);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetStreamPriorityRange);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocManaged);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGetErrorString);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGetErrorName);
NAME(CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessor);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCompilePtx);
NAME(CUPTI_DRIVER_TRACE_CBID_cuBinaryFree);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuPointerSetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLinkCreate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLinkAddData_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRetain);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsEGLRegisterImage);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxGetState);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnect);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerDisconnect);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerAcquireFrame);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerReleaseFrame);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2_ptds);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamQuery_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventRecord_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerConnect);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerDisconnect);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerPresentFrame);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedEglFrame);
NAME(CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttributes);
NAME(CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSizeWithFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerReturnFrame);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefSetBorderColor);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTexRefGetBorderColor);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAdvise);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuNVNbufferGetPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuNVNtextureGetArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuNNSetAllocator);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromNVNSync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnectWithFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttributes);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromEGLSync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernelMultiDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncSetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuImportExternalMemory);
NAME(CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedBuffer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedMipmappedArray);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalMemory);
NAME(CUPTI_DRIVER_TRACE_CBID_cuImportExternalSemaphore);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalSemaphore);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemcpyNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemsetNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetType);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphGetRootNodes);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphDestroyNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphClone);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeFindInClone);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddChildGraphNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddEmptyNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphChildGraphNodeGetGraph);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddHostNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetLuid);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphGetNodes);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuThreadExchangeStreamCaptureMode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetNvSciSyncAttributes);
NAME(CUPTI_DRIVER_TRACE_CBID_cuOccupancyAvailableDynamicSMemPerBlock);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAddressReserve);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAddressFree);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemRelease);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemMap);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemUnmap);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemSetAccess);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemExportToShareableHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemImportFromShareableHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationGranularity);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationPropertiesFromHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetAccess);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemcpyNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemsetNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecHostNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemRetainAllocationHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncGetModule);
NAME(CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxResetPersistingL2Cache);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeCopyAttributes);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetTexture1DLinearMaxWidth);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphUpload);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphUpload_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArrayGetSparseProperties);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetSparseProperties);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecChildGraphNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventRecordNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventWaitNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeGetEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeGetEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeSetEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeSetEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventRecordNodeSetEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventWaitNodeSetEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArrayGetPlane);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolTrimTo);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAccess);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDefaultMemPool);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceSetMemPool);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetMemPool);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportToShareableHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportFromShareableHandle);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportPointer);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAccess);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresSignalNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresWaitNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresSignalNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresWaitNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFlushGPUDirectRDMAWrites);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphDebugDotPrint);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuUserObjectCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuUserObjectRetain);
NAME(CUPTI_DRIVER_TRACE_CBID_cuUserObjectRelease);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphRetainUserObject);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphReleaseUserObject);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemAllocNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemFreeNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGraphMemTrim);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetGraphMemAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceSetGraphMemAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetExecAffinitySupport);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v3);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetExecAffinity);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphMemAllocNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphMemFreeNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetEnabled);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetEnabled);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuArrayGetMemoryRequirements);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetMemoryRequirements);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecGetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddBatchMemOpNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeGetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecBatchMemOpNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleGetLoadingMode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetHandleForAddressRange);
NAME(CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialClusterSize);
NAME(CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveClusters);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadData);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadFromFile);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryUnload);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernel);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryGetModule);
NAME(CUPTI_DRIVER_TRACE_CBID_cuKernelGetFunction);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryGetGlobal);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryGetManaged);
NAME(CUPTI_DRIVER_TRACE_CBID_cuKernelGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuKernelSetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuKernelSetCacheConfig);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetId);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetId_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetId);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeTiled);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2col);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTensorMapReplaceAddress);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryGetUnifiedFunction);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttributeGlobal);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttribute);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttributeGlobal);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxSetFlags);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMulticastCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMulticastAddDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMulticastBindMem);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMulticastBindAddr);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMulticastUnbind);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMulticastGetGranularity);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphExecNodeSetParams);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemAdvise_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncGetName);
NAME(CUPTI_DRIVER_TRACE_CBID_cuKernelGetName);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphConditionalHandleCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncGetParamInfo);
NAME(CUPTI_DRIVER_TRACE_CBID_cuKernelGetParamInfo);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceRegisterAsyncNotification);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceUnregisterAsyncNotification);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunctionCount);
NAME(CUPTI_DRIVER_TRACE_CBID_cuModuleEnumerateFunctions);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernelCount);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLibraryEnumerateKernels);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncIsLoaded);
NAME(CUPTI_DRIVER_TRACE_CBID_cuFuncLoad);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGreenCtxCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGreenCtxDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDevResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetDevResource);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevResourceGenerateDesc);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGreenCtxRecordEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGreenCtxWaitEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDevSmResourceSplitByCount);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetGreenCtx);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxFromGreenCtx);
NAME(CUPTI_DRIVER_TRACE_CBID_cuKernelGetLibrary);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxRecordEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxWaitEvent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v4);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGreenCtxStreamCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLogsRegisterCallback);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLogsUnregisterCallback);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLogsCurrent);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToFile);
NAME(CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToMemory);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetRestoreThreadId);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetState);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessLock);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessCheckpoint);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessRestore);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessUnlock);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2colWide);
NAME(CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetId);
NAME(CUPTI_DRIVER_TRACE_CBID_cuStreamCreateForCaptureToCig);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSemaphoreCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSemaphoreExport);
NAME(CUPTI_DRIVER_TRACE_CBID_cuSemaphoreDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainCreate);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainDestroy);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2_ptsz);
NAME(CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize_v2);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetDefaultMemPool);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemGetMemPool);
NAME(CUPTI_DRIVER_TRACE_CBID_cuMemSetMemPool);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAtomicCapabilities);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDeviceGetHostAtomicCapabilities);
NAME(CUPTI_DRIVER_TRACE_CBID_cuDriverGetGpuCodeIsaVersion);
NAME(CUPTI_DRIVER_TRACE_CBID_SIZE);
NAME(CUPTI_DRIVER_TRACE_CBID_FORCE_INT);
static const cudesc_enumerator list_227[] = {
    {.name = name_CUPTI_DRIVER_TRACE_CBID_INVALID, .value = 0},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuInit, .value = 1},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDriverGetVersion, .value = 2},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGet, .value = 3},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCount, .value = 4},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetName, .value = 5},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceComputeCapability, .value = 6},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem, .value = 7},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetProperties, .value = 8},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetAttribute, .value = 9},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxCreate, .value = 10},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy, .value = 11},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxAttach, .value = 12},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxDetach, .value = 13},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent, .value = 14},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent, .value = 15},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice, .value = 16},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize, .value = 17},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleLoad, .value = 18},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleLoadData, .value = 19},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleLoadDataEx, .value = 20},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleLoadFatBinary, .value = 21},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleUnload, .value = 22},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunction, .value = 23},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal, .value = 24},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64ModuleGetGlobal, .value = 25},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleGetTexRef, .value = 26},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo, .value = 27},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemGetInfo, .value = 28},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAlloc, .value = 29},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemAlloc, .value = 30},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch, .value = 31},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemAllocPitch, .value = 32},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemFree, .value = 33},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemFree, .value = 34},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange, .value = 35},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemGetAddressRange, .value = 36},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost, .value = 37},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemFreeHost, .value = 38},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc, .value = 39},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer, .value = 40},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemHostGetDevicePointer, .value = 41},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemHostGetFlags, .value = 42},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD, .value = 43},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoD, .value = 44},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH, .value = 45},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoH, .value = 46},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD, .value = 47},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoD, .value = 48},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA, .value = 49},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoA, .value = 50},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD, .value = 51},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemcpyAtoD, .value = 52},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA, .value = 53},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH, .value = 54},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA, .value = 55},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D, .value = 56},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned, .value = 57},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D, .value = 58},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3D, .value = 59},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync, .value = 60},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoDAsync, .value = 61},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync, .value = 62},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoHAsync, .value = 63},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync, .value = 64},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoDAsync, .value = 65},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync, .value = 66},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync, .value = 67},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync, .value = 68},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync, .value = 69},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3DAsync, .value = 70},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD8, .value = 71},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8, .value = 72},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD16, .value = 73},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16, .value = 74},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD32, .value = 75},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32, .value = 76},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8, .value = 77},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8, .value = 78},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16, .value = 79},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16, .value = 80},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32, .value = 81},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32, .value = 82},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncSetBlockShape, .value = 83},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedSize, .value = 84},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncGetAttribute, .value = 85},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncSetCacheConfig, .value = 86},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArrayCreate, .value = 87},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor, .value = 88},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArrayDestroy, .value = 89},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate, .value = 90},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor, .value = 91},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefCreate, .value = 92},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefDestroy, .value = 93},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetArray, .value = 94},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress, .value = 95},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress, .value = 96},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D, .value = 97},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress2D, .value = 98},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFormat, .value = 99},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddressMode, .value = 100},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFilterMode, .value = 101},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFlags, .value = 102},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress, .value = 103},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64TexRefGetAddress, .value = 104},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetArray, .value = 105},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddressMode, .value = 106},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFilterMode, .value = 107},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFormat, .value = 108},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFlags, .value = 109},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuParamSetSize, .value = 110},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuParamSeti, .value = 111},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuParamSetf, .value = 112},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuParamSetv, .value = 113},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuParamSetTexRef, .value = 114},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunch, .value = 115},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchGrid, .value = 116},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchGridAsync, .value = 117},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventCreate, .value = 118},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventRecord, .value = 119},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventQuery, .value = 120},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventSynchronize, .value = 121},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventDestroy, .value = 122},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime, .value = 123},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamCreate, .value = 124},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamQuery, .value = 125},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize, .value = 126},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy, .value = 127},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnregisterResource, .value = 128},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsSubResourceGetMappedArray, .value = 129},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer, .value = 130},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64GraphicsResourceGetMappedPointer, .value = 131},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags, .value = 132},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources, .value = 133},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources, .value = 134},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGetExportTable, .value = 135},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxSetLimit, .value = 136},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetLimit, .value = 137},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevice, .value = 138},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate, .value = 139},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D10RegisterResource, .value = 140},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10RegisterResource, .value = 141},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10UnregisterResource, .value = 142},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10MapResources, .value = 143},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10UnmapResources, .value = 144},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceSetMapFlags, .value = 145},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedArray, .value = 146},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer, .value = 147},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize, .value = 148},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch, .value = 149},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions, .value = 150},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevice, .value = 151},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate, .value = 152},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D11RegisterResource, .value = 153},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevice, .value = 154},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate, .value = 155},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D9RegisterResource, .value = 156},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDirect3DDevice, .value = 157},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterResource, .value = 158},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterResource, .value = 159},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9MapResources, .value = 160},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapResources, .value = 161},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceSetMapFlags, .value = 162},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions, .value = 163},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedArray, .value = 164},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer, .value = 165},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize, .value = 166},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch, .value = 167},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9Begin, .value = 168},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9End, .value = 169},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterVertexBuffer, .value = 170},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer, .value = 171},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapVertexBuffer, .value = 172},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterVertexBuffer, .value = 173},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate, .value = 174},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterBuffer, .value = 175},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterImage, .value = 176},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuWGLGetDevice, .value = 177},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLInit, .value = 178},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLRegisterBufferObject, .value = 179},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject, .value = 180},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObject, .value = 181},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLUnregisterBufferObject, .value = 182},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLSetBufferObjectMapFlags, .value = 183},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync, .value = 184},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObjectAsync, .value = 185},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuVDPAUGetDevice, .value = 186},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate, .value = 187},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterVideoSurface, .value = 188},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterOutputSurface, .value = 189},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleGetSurfRef, .value = 190},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfRefCreate, .value = 191},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfRefDestroy, .value = 192},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetFormat, .value = 193},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetArray, .value = 194},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetFormat, .value = 195},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetArray, .value = 196},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64DeviceTotalMem, .value = 197},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPointer, .value = 198},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedSize, .value = 199},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPitch, .value = 200},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetSurfaceDimensions, .value = 201},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetSurfaceDimensions, .value = 202},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPointer, .value = 203},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedSize, .value = 204},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPitch, .value = 205},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64D3D9MapVertexBuffer, .value = 206},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObject, .value = 207},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObjectAsync, .value = 208},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevices, .value = 209},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreateOnDevice, .value = 210},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevices, .value = 211},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreateOnDevice, .value = 212},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevices, .value = 213},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreateOnDevice, .value = 214},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemHostAlloc, .value = 215},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async, .value = 216},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8Async, .value = 217},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async, .value = 218},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16Async, .value = 219},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async, .value = 220},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32Async, .value = 221},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async, .value = 222},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8Async, .value = 223},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async, .value = 224},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16Async, .value = 225},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async, .value = 226},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32Async, .value = 227},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64ArrayCreate, .value = 228},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64ArrayGetDescriptor, .value = 229},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64Array3DCreate, .value = 230},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64Array3DGetDescriptor, .value = 231},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2D, .value = 232},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DUnaligned, .value = 233},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DAsync, .value = 234},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v2, .value = 235},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate_v2, .value = 236},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate_v2, .value = 237},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate_v2, .value = 238},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate_v2, .value = 239},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate_v2, .value = 240},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal_v2, .value = 241},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo_v2, .value = 242},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAlloc_v2, .value = 243},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch_v2, .value = 244},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemFree_v2, .value = 245},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange_v2, .value = 246},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer_v2, .value = 247},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy_v2, .value = 248},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2, .value = 249},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2, .value = 250},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2, .value = 251},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2, .value = 252},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2, .value = 253},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2, .value = 254},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress_v2, .value = 255},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v2, .value = 256},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress_v2, .value = 257},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer_v2, .value = 258},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem_v2, .value = 259},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer_v2, .value = 260},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize_v2, .value = 261},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch_v2, .value = 262},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions_v2, .value = 263},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions_v2, .value = 264},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer_v2, .value = 265},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize_v2, .value = 266},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch_v2, .value = 267},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer_v2, .value = 268},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2, .value = 269},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2, .value = 270},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc_v2, .value = 271},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArrayCreate_v2, .value = 272},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor_v2, .value = 273},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate_v2, .value = 274},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor_v2, .value = 275},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2, .value = 276},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2, .value = 277},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2, .value = 278},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2, .value = 279},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2, .value = 280},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2, .value = 281},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2, .value = 282},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2, .value = 283},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2, .value = 284},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2, .value = 285},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2, .value = 286},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2, .value = 287},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2, .value = 288},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2, .value = 289},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2, .value = 290},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2, .value = 291},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2, .value = 292},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2, .value = 293},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost_v2, .value = 294},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent, .value = 295},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetApiVersion, .value = 296},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDirect3DDevice, .value = 297},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDirect3DDevice, .value = 298},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetCacheConfig, .value = 299},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxSetCacheConfig, .value = 300},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister, .value = 301},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemHostUnregister, .value = 302},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxSetCurrent, .value = 303},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetCurrent, .value = 304},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy, .value = 305},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync, .value = 306},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel, .value = 307},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuProfilerStart, .value = 308},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuProfilerStop, .value = 309},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttribute, .value = 310},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuProfilerInitialize, .value = 311},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceCanAccessPeer, .value = 312},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxEnablePeerAccess, .value = 313},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxDisablePeerAccess, .value = 314},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPeerRegister, .value = 315},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPeerUnregister, .value = 316},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPeerGetDevicePointer, .value = 317},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer, .value = 318},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync, .value = 319},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer, .value = 320},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync, .value = 321},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy_v2, .value = 322},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent_v2, .value = 323},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent_v2, .value = 324},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventDestroy_v2, .value = 325},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy_v2, .value = 326},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v3, .value = 327},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuIpcGetMemHandle, .value = 328},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle, .value = 329},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuIpcCloseMemHandle, .value = 330},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetByPCIBusId, .value = 331},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetPCIBusId, .value = 332},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices, .value = 333},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuIpcGetEventHandle, .value = 334},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuIpcOpenEventHandle, .value = 335},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxSetSharedMemConfig, .value = 336},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetSharedMemConfig, .value = 337},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedMemConfig, .value = 338},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexObjectCreate, .value = 339},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexObjectDestroy, .value = 340},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceDesc, .value = 341},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetTextureDesc, .value = 342},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfObjectCreate, .value = 343},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfObjectDestroy, .value = 344},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSurfObjectGetResourceDesc, .value = 345},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback, .value = 346},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayCreate, .value = 347},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetLevel, .value = 348},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayDestroy, .value = 349},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmappedArray, .value = 350},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapFilterMode, .value = 351},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelBias, .value = 352},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelClamp, .value = 353},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMaxAnisotropy, .value = 354},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmappedArray, .value = 355},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapFilterMode, .value = 356},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelBias, .value = 357},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelClamp, .value = 358},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMaxAnisotropy, .value = 359},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedMipmappedArray, .value = 360},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceViewDesc, .value = 361},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLinkCreate, .value = 362},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLinkAddData, .value = 363},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile, .value = 364},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLinkComplete, .value = 365},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLinkDestroy, .value = 366},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamCreateWithPriority, .value = 367},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority, .value = 368},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags, .value = 369},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetStreamPriorityRange, .value = 370},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocManaged, .value = 371},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGetErrorString, .value = 372},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGetErrorName, .value = 373},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessor, .value = 374},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCompilePtx, .value = 375},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuBinaryFree, .value = 376},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync, .value = 377},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuPointerSetAttribute, .value = 378},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister_v2, .value = 379},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags_v2, .value = 380},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLinkCreate_v2, .value = 381},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLinkAddData_v2, .value = 382},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile_v2, .value = 383},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSize, .value = 384},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices_v2, .value = 385},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRetain, .value = 386},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease, .value = 387},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags, .value = 388},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset, .value = 389},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsEGLRegisterImage, .value = 390},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetFlags, .value = 391},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxGetState, .value = 392},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnect, .value = 393},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerDisconnect, .value = 394},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerAcquireFrame, .value = 395},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerReleaseFrame, .value = 396},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2_ptds, .value = 397},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2_ptds, .value = 398},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2_ptds, .value = 399},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2_ptds, .value = 400},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2_ptds, .value = 401},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2_ptds, .value = 402},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2_ptds, .value = 403},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2_ptds, .value = 404},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2_ptds, .value = 405},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2_ptds, .value = 406},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2_ptds, .value = 407},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy_ptds, .value = 408},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer_ptds, .value = 409},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer_ptds, .value = 410},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2_ptds, .value = 411},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2_ptds, .value = 412},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2_ptds, .value = 413},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2_ptds, .value = 414},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2_ptds, .value = 415},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2_ptds, .value = 416},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2_ptds, .value = 417},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync_ptsz, .value = 418},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2_ptsz, .value = 419},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2_ptsz, .value = 420},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2_ptsz, .value = 421},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2_ptsz, .value = 422},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2_ptsz, .value = 423},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2_ptsz, .value = 424},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2_ptsz, .value = 425},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync_ptsz, .value = 426},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync_ptsz, .value = 427},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async_ptsz, .value = 428},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async_ptsz, .value = 429},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async_ptsz, .value = 430},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async_ptsz, .value = 431},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async_ptsz, .value = 432},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async_ptsz, .value = 433},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority_ptsz, .value = 434},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags_ptsz, .value = 435},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent_ptsz, .value = 436},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback_ptsz, .value = 437},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync_ptsz, .value = 438},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamQuery_ptsz, .value = 439},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize_ptsz, .value = 440},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventRecord_ptsz, .value = 441},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel_ptsz, .value = 442},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources_ptsz, .value = 443},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources_ptsz, .value = 444},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2_ptsz, .value = 445},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerConnect, .value = 446},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerDisconnect, .value = 447},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerPresentFrame, .value = 448},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedEglFrame, .value = 449},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttributes, .value = 450},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, .value = 451},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSizeWithFlags, .value = 452},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerReturnFrame, .value = 453},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAttribute, .value = 454},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefSetBorderColor, .value = 455},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTexRefGetBorderColor, .value = 456},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAdvise, .value = 457},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32, .value = 458},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_ptsz, .value = 459},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32, .value = 460},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_ptsz, .value = 461},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp, .value = 462},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_ptsz, .value = 463},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuNVNbufferGetPointer, .value = 464},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuNVNtextureGetArray, .value = 465},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuNNSetAllocator, .value = 466},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync, .value = 467},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_ptsz, .value = 468},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromNVNSync, .value = 469},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnectWithFlags, .value = 470},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttribute, .value = 471},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttributes, .value = 472},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64, .value = 473},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_ptsz, .value = 474},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64, .value = 475},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_ptsz, .value = 476},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel, .value = 477},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel_ptsz, .value = 478},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromEGLSync, .value = 479},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernelMultiDevice, .value = 480},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncSetAttribute, .value = 481},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid, .value = 482},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx, .value = 483},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_ptsz, .value = 484},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuImportExternalMemory, .value = 485},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedBuffer, .value = 486},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedMipmappedArray, .value = 487},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalMemory, .value = 488},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuImportExternalSemaphore, .value = 489},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync, .value = 490},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync_ptsz, .value = 491},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync, .value = 492},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync_ptsz, .value = 493},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalSemaphore, .value = 494},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture, .value = 495},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_ptsz, .value = 496},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture, .value = 497},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture_ptsz, .value = 498},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing, .value = 499},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing_ptsz, .value = 500},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphCreate, .value = 501},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode, .value = 502},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams, .value = 503},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemcpyNode, .value = 504},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeGetParams, .value = 505},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemsetNode, .value = 506},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeGetParams, .value = 507},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeSetParams, .value = 508},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetType, .value = 509},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphGetRootNodes, .value = 510},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies, .value = 511},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes, .value = 512},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate, .value = 513},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch, .value = 514},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch_ptsz, .value = 515},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecDestroy, .value = 516},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphDestroy, .value = 517},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies, .value = 518},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies, .value = 519},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeSetParams, .value = 520},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams, .value = 521},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphDestroyNode, .value = 522},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphClone, .value = 523},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeFindInClone, .value = 524},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddChildGraphNode, .value = 525},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddEmptyNode, .value = 526},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc, .value = 527},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_ptsz, .value = 528},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphChildGraphNodeGetGraph, .value = 529},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddHostNode, .value = 530},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeGetParams, .value = 531},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetLuid, .value = 532},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeSetParams, .value = 533},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphGetNodes, .value = 534},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges, .value = 535},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo, .value = 536},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_ptsz, .value = 537},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams, .value = 538},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2, .value = 539},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2_ptsz, .value = 540},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuThreadExchangeStreamCaptureMode, .value = 541},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetNvSciSyncAttributes, .value = 542},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuOccupancyAvailableDynamicSMemPerBlock, .value = 543},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease_v2, .value = 544},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset_v2, .value = 545},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags_v2, .value = 546},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAddressReserve, .value = 547},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAddressFree, .value = 548},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemCreate, .value = 549},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemRelease, .value = 550},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemMap, .value = 551},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemUnmap, .value = 552},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemSetAccess, .value = 553},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemExportToShareableHandle, .value = 554},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemImportFromShareableHandle, .value = 555},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationGranularity, .value = 556},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationPropertiesFromHandle, .value = 557},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetAccess, .value = 558},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags, .value = 559},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags_ptsz, .value = 560},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate, .value = 561},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemcpyNodeSetParams, .value = 562},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemsetNodeSetParams, .value = 563},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecHostNodeSetParams, .value = 564},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemRetainAllocationHandle, .value = 565},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncGetModule, .value = 566},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle_v2, .value = 567},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxResetPersistingL2Cache, .value = 568},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeCopyAttributes, .value = 569},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetAttribute, .value = 570},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetAttribute, .value = 571},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes, .value = 572},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes_ptsz, .value = 573},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute, .value = 574},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute_ptsz, .value = 575},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute, .value = 576},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute_ptsz, .value = 577},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate_v2, .value = 578},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetTexture1DLinearMaxWidth, .value = 579},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphUpload, .value = 580},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphUpload_ptsz, .value = 581},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArrayGetSparseProperties, .value = 582},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetSparseProperties, .value = 583},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync, .value = 584},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync_ptsz, .value = 585},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecChildGraphNodeSetParams, .value = 586},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags, .value = 587},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags_ptsz, .value = 588},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventRecordNode, .value = 589},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventWaitNode, .value = 590},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeGetEvent, .value = 591},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeGetEvent, .value = 592},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeSetEvent, .value = 593},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeSetEvent, .value = 594},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventRecordNodeSetEvent, .value = 595},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventWaitNodeSetEvent, .value = 596},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArrayGetPlane, .value = 597},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync, .value = 598},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync_ptsz, .value = 599},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync, .value = 600},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync_ptsz, .value = 601},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolTrimTo, .value = 602},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAttribute, .value = 603},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAttribute, .value = 604},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAccess, .value = 605},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDefaultMemPool, .value = 606},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolCreate, .value = 607},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolDestroy, .value = 608},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceSetMemPool, .value = 609},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetMemPool, .value = 610},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync, .value = 611},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync_ptsz, .value = 612},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportToShareableHandle, .value = 613},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportFromShareableHandle, .value = 614},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportPointer, .value = 615},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportPointer, .value = 616},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAccess, .value = 617},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresSignalNode, .value = 618},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeGetParams, .value = 619},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeSetParams, .value = 620},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresWaitNode, .value = 621},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeGetParams, .value = 622},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeSetParams, .value = 623},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresSignalNodeSetParams, .value = 624},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresWaitNodeSetParams, .value = 625},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress, .value = 626},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFlushGPUDirectRDMAWrites, .value = 627},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphDebugDotPrint, .value = 628},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2, .value = 629},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2_ptsz, .value = 630},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies, .value = 631},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_ptsz, .value = 632},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuUserObjectCreate, .value = 633},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuUserObjectRetain, .value = 634},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuUserObjectRelease, .value = 635},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphRetainUserObject, .value = 636},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphReleaseUserObject, .value = 637},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemAllocNode, .value = 638},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemFreeNode, .value = 639},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGraphMemTrim, .value = 640},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetGraphMemAttribute, .value = 641},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceSetGraphMemAttribute, .value = 642},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithFlags, .value = 643},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetExecAffinitySupport, .value = 644},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v3, .value = 645},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetExecAffinity, .value = 646},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid_v2, .value = 647},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphMemAllocNodeGetParams, .value = 648},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphMemFreeNodeGetParams, .value = 649},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetEnabled, .value = 650},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetEnabled, .value = 651},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx, .value = 652},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx_ptsz, .value = 653},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuArrayGetMemoryRequirements, .value = 654},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetMemoryRequirements, .value = 655},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams, .value = 656},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams_ptsz, .value = 657},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecGetFlags, .value = 658},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2, .value = 659},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2_ptsz, .value = 660},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2, .value = 661},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2_ptsz, .value = 662},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2, .value = 663},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2_ptsz, .value = 664},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2, .value = 665},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2_ptsz, .value = 666},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2, .value = 667},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2_ptsz, .value = 668},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddBatchMemOpNode, .value = 669},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeGetParams, .value = 670},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeSetParams, .value = 671},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecBatchMemOpNodeSetParams, .value = 672},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleGetLoadingMode, .value = 673},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetHandleForAddressRange, .value = 674},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialClusterSize, .value = 675},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveClusters, .value = 676},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress_v2, .value = 677},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadData, .value = 678},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadFromFile, .value = 679},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryUnload, .value = 680},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernel, .value = 681},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryGetModule, .value = 682},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuKernelGetFunction, .value = 683},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryGetGlobal, .value = 684},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryGetManaged, .value = 685},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuKernelGetAttribute, .value = 686},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuKernelSetAttribute, .value = 687},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuKernelSetCacheConfig, .value = 688},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode_v2, .value = 689},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams_v2, .value = 690},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams_v2, .value = 691},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams_v2, .value = 692},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetId, .value = 693},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetId_ptsz, .value = 694},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetId, .value = 695},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate_v2, .value = 696},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeTiled, .value = 697},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2col, .value = 698},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTensorMapReplaceAddress, .value = 699},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryGetUnifiedFunction, .value = 700},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttribute, .value = 701},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttributeGlobal, .value = 702},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttribute, .value = 703},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttributeGlobal, .value = 704},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxSetFlags, .value = 705},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMulticastCreate, .value = 706},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMulticastAddDevice, .value = 707},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMulticastBindMem, .value = 708},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMulticastBindAddr, .value = 709},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMulticastUnbind, .value = 710},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMulticastGetGranularity, .value = 711},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode, .value = 712},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetParams, .value = 713},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphExecNodeSetParams, .value = 714},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemAdvise_v2, .value = 715},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2, .value = 716},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2_ptsz, .value = 717},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncGetName, .value = 718},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuKernelGetName, .value = 719},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph, .value = 720},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph_ptsz, .value = 721},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphConditionalHandleCreate, .value = 722},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode_v2, .value = 723},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges_v2, .value = 724},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies_v2, .value = 725},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes_v2, .value = 726},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies_v2, .value = 727},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies_v2, .value = 728},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3, .value = 729},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3_ptsz, .value = 730},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2, .value = 731},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2_ptsz, .value = 732},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncGetParamInfo, .value = 733},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuKernelGetParamInfo, .value = 734},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceRegisterAsyncNotification, .value = 735},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceUnregisterAsyncNotification, .value = 736},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunctionCount, .value = 737},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuModuleEnumerateFunctions, .value = 738},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernelCount, .value = 739},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLibraryEnumerateKernels, .value = 740},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncIsLoaded, .value = 741},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuFuncLoad, .value = 742},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGreenCtxCreate, .value = 743},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGreenCtxDestroy, .value = 744},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDevResource, .value = 745},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevResource, .value = 746},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetDevResource, .value = 747},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevResourceGenerateDesc, .value = 748},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGreenCtxRecordEvent, .value = 749},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGreenCtxWaitEvent, .value = 750},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDevSmResourceSplitByCount, .value = 751},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetGreenCtx, .value = 752},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxFromGreenCtx, .value = 753},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuKernelGetLibrary, .value = 754},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxRecordEvent, .value = 755},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxWaitEvent, .value = 756},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v4, .value = 757},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGreenCtxStreamCreate, .value = 758},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2, .value = 759},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2_ptsz, .value = 760},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync, .value = 761},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync_ptsz, .value = 762},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLogsRegisterCallback, .value = 763},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLogsUnregisterCallback, .value = 764},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLogsCurrent, .value = 765},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToFile, .value = 766},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToMemory, .value = 767},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetRestoreThreadId, .value = 768},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetState, .value = 769},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessLock, .value = 770},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessCheckpoint, .value = 771},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessRestore, .value = 772},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessUnlock, .value = 773},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice, .value = 774},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice_ptsz, .value = 775},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync, .value = 776},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_ptsz, .value = 777},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync, .value = 778},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_ptsz, .value = 779},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime_v2, .value = 780},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2colWide, .value = 781},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetId, .value = 782},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuStreamCreateForCaptureToCig, .value = 783},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync, .value = 784},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync_ptsz, .value = 785},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSemaphoreCreate, .value = 786},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSemaphoreExport, .value = 787},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuSemaphoreDestroy, .value = 788},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync, .value = 789},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync_ptsz, .value = 790},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync, .value = 791},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync_ptsz, .value = 792},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainCreate, .value = 793},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainDestroy, .value = 794},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice_v2, .value = 795},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2, .value = 796},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2_ptsz, .value = 797},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2, .value = 798},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2_ptsz, .value = 799},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize_v2, .value = 800},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetDefaultMemPool, .value = 801},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemGetMemPool, .value = 802},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuMemSetMemPool, .value = 803},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAtomicCapabilities, .value = 804},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDeviceGetHostAtomicCapabilities, .value = 805},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_cuDriverGetGpuCodeIsaVersion, .value = 806},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_SIZE, .value = 807, .is_sentinel = true},
    {.name = name_CUPTI_DRIVER_TRACE_CBID_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_228[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60,
    61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80,
    81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100,
    101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120,
    121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140,
    141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160,
    161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180,
    181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200,
    201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220,
    221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240,
    241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256, 257, 258, 259, 260,
    261, 262, 263, 264, 265, 266, 267, 268, 269, 270, 271, 272, 273, 274, 275, 276, 277, 278, 279, 280,
    281, 282, 283, 284, 285, 286, 287, 288, 289, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299, 300,
    301, 302, 303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 313, 314, 315, 316, 317, 318, 319, 320,
    321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 333, 334, 335, 336, 337, 338, 339, 340,
    341, 342, 343, 344, 345, 346, 347, 348, 349, 350, 351, 352, 353, 354, 355, 356, 357, 358, 359, 360,
    361, 362, 363, 364, 365, 366, 367, 368, 369, 370, 371, 372, 373, 374, 375, 376, 377, 378, 379, 380,
    381, 382, 383, 384, 385, 386, 387, 388, 389, 390, 391, 392, 393, 394, 395, 396, 397, 398, 399, 400,
    401, 402, 403, 404, 405, 406, 407, 408, 409, 410, 411, 412, 413, 414, 415, 416, 417, 418, 419, 420,
    421, 422, 423, 424, 425, 426, 427, 428, 429, 430, 431, 432, 433, 434, 435, 436, 437, 438, 439, 440,
    441, 442, 443, 444, 445, 446, 447, 448, 449, 450, 451, 452, 453, 454, 455, 456, 457, 458, 459, 460,
    461, 462, 463, 464, 465, 466, 467, 468, 469, 470, 471, 472, 473, 474, 475, 476, 477, 478, 479, 480,
    481, 482, 483, 484, 485, 486, 487, 488, 489, 490, 491, 492, 493, 494, 495, 496, 497, 498, 499, 500,
    501, 502, 503, 504, 505, 506, 507, 508, 509, 510, 511, 512, 513, 514, 515, 516, 517, 518, 519, 520,
    521, 522, 523, 524, 525, 526, 527, 528, 529, 530, 531, 532, 533, 534, 535, 536, 537, 538, 539, 540,
    541, 542, 543, 544, 545, 546, 547, 548, 549, 550, 551, 552, 553, 554, 555, 556, 557, 558, 559, 560,
    561, 562, 563, 564, 565, 566, 567, 568, 569, 570, 571, 572, 573, 574, 575, 576, 577, 578, 579, 580,
    581, 582, 583, 584, 585, 586, 587, 588, 589, 590, 591, 592, 593, 594, 595, 596, 597, 598, 599, 600,
    601, 602, 603, 604, 605, 606, 607, 608, 609, 610, 611, 612, 613, 614, 615, 616, 617, 618, 619, 620,
    621, 622, 623, 624, 625, 626, 627, 628, 629, 630, 631, 632, 633, 634, 635, 636, 637, 638, 639, 640,
    641, 642, 643, 644, 645, 646, 647, 648, 649, 650, 651, 652, 653, 654, 655, 656, 657, 658, 659, 660,
    661, 662, 663, 664, 665, 666, 667, 668, 669, 670, 671, 672, 673, 674, 675, 676, 677, 678, 679, 680,
    681, 682, 683, 684, 685, 686, 687, 688, 689, 690, 691, 692, 693, 694, 695, 696, 697, 698, 699, 700,
    701, 702, 703, 704, 705, 706, 707, 708, 709, 710, 711, 712, 713, 714, 715, 716, 717, 718, 719, 720,
    721, 722, 723, 724, 725, 726, 727, 728, 729, 730, 731, 732, 733, 734, 735, 736, 737, 738, 739, 740,
    741, 742, 743, 744, 745, 746, 747, 748, 749, 750, 751, 752, 753, 754, 755, 756, 757, 758, 759, 760,
    761, 762, 763, 764, 765, 766, 767, 768, 769, 770, 771, 772, 773, 774, 775, 776, 777, 778, 779, 780,
    781, 782, 783, 784, 785, 786, 787, 788, 789, 790, 791, 792, 793, 794, 795, 796, 797, 798, 799, 800,
    801, 802, 803, 804, 805, 806, 807, 808,
};
static const uint32_t list_229[] = {
    808,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_driver_api_trace_cbid) = {
    .name = name_CUpti_driver_api_trace_cbid, .api = name_cupti, .size = 4,
    .values = list_227, .value_count = 809,
    .index.first = 0U, .index.span = 808, .index.slots = list_228,
    .index.sorted = list_229, .index.sorted_count = 1};

NAME(CUpti_nvtx_api_trace_cbid);
NAME(CUPTI_CBID_NVTX_INVALID);
NAME(CUPTI_CBID_NVTX_nvtxMarkA);
NAME(CUPTI_CBID_NVTX_nvtxMarkW);
NAME(CUPTI_CBID_NVTX_nvtxMarkEx);
NAME(CUPTI_CBID_NVTX_nvtxRangeStartA);
NAME(CUPTI_CBID_NVTX_nvtxRangeStartW);
NAME(CUPTI_CBID_NVTX_nvtxRangeStartEx);
NAME(CUPTI_CBID_NVTX_nvtxRangeEnd);
NAME(CUPTI_CBID_NVTX_nvtxRangePushA);
NAME(CUPTI_CBID_NVTX_nvtxRangePushW);
NAME(CUPTI_CBID_NVTX_nvtxRangePushEx);
NAME(CUPTI_CBID_NVTX_nvtxRangePop);
NAME(CUPTI_CBID_NVTX_nvtxNameCategoryA);
NAME(CUPTI_CBID_NVTX_nvtxNameCategoryW);
NAME(CUPTI_CBID_NVTX_nvtxNameOsThreadA);
NAME(CUPTI_CBID_NVTX_nvtxNameOsThreadW);
NAME(CUPTI_CBID_NVTX_nvtxNameCuDeviceA);
NAME(CUPTI_CBID_NVTX_nvtxNameCuDeviceW);
NAME(CUPTI_CBID_NVTX_nvtxNameCuContextA);
NAME(CUPTI_CBID_NVTX_nvtxNameCuContextW);
NAME(CUPTI_CBID_NVTX_nvtxNameCuStreamA);
NAME(CUPTI_CBID_NVTX_nvtxNameCuStreamW);
NAME(CUPTI_CBID_NVTX_nvtxNameCuEventA);
NAME(CUPTI_CBID_NVTX_nvtxNameCuEventW);
NAME(CUPTI_CBID_NVTX_nvtxNameCudaDeviceA);
NAME(CUPTI_CBID_NVTX_nvtxNameCudaDeviceW);
NAME(CUPTI_CBID_NVTX_nvtxNameCudaStreamA);
NAME(CUPTI_CBID_NVTX_nvtxNameCudaStreamW);
NAME(CUPTI_CBID_NVTX_nvtxNameCudaEventA);
NAME(CUPTI_CBID_NVTX_nvtxNameCudaEventW);
NAME(CUPTI_CBID_NVTX_nvtxDomainMarkEx);
NAME(CUPTI_CBID_NVTX_nvtxDomainRangeStartEx);
NAME(CUPTI_CBID_NVTX_nvtxDomainRangeEnd);
NAME(CUPTI_CBID_NVTX_nvtxDomainRangePushEx);
NAME(CUPTI_CBID_NVTX_nvtxDomainRangePop);
NAME(CUPTI_CBID_NVTX_nvtxDomainResourceCreate);
NAME(CUPTI_CBID_NVTX_nvtxDomainResourceDestroy);
NAME(CUPTI_CBID_NVTX_nvtxDomainNameCategoryA);
NAME(CUPTI_CBID_NVTX_nvtxDomainNameCategoryW);
NAME(CUPTI_CBID_NVTX_nvtxDomainRegisterStringA);
NAME(CUPTI_CBID_NVTX_nvtxDomainRegisterStringW);
NAME(CUPTI_CBID_NVTX_nvtxDomainCreateA);
NAME(CUPTI_CBID_NVTX_nvtxDomainCreateW);
NAME(CUPTI_CBID_NVTX_nvtxDomainDestroy);
NAME(CUPTI_CBID_NVTX_nvtxDomainSyncUserCreate);
NAME(CUPTI_CBID_NVTX_nvtxDomainSyncUserDestroy);
NAME(CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireStart);
NAME(CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireFailed);
NAME(CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireSuccess);
NAME(CUPTI_CBID_NVTX_nvtxDomainSyncUserReleasing);
NAME(CUPTI_CBID_NVTX_SIZE);
NAME(CUPTI_CBID_NVTX_FORCE_INT);
static const cudesc_enumerator list_230[] = {
    {.name = name_CUPTI_CBID_NVTX_INVALID, .value = 0},
    {.name = name_CUPTI_CBID_NVTX_nvtxMarkA, .value = 1},
    {.name = name_CUPTI_CBID_NVTX_nvtxMarkW, .value = 2},
    {.name = name_CUPTI_CBID_NVTX_nvtxMarkEx, .value = 3},
    {.name = name_CUPTI_CBID_NVTX_nvtxRangeStartA, .value = 4},
    {.name = name_CUPTI_CBID_NVTX_nvtxRangeStartW, .value = 5},
    {.name = name_CUPTI_CBID_NVTX_nvtxRangeStartEx, .value = 6},
    {.name = name_CUPTI_CBID_NVTX_nvtxRangeEnd, .value = 7},
    {.name = name_CUPTI_CBID_NVTX_nvtxRangePushA, .value = 8},
    {.name = name_CUPTI_CBID_NVTX_nvtxRangePushW, .value = 9},
    {.name = name_CUPTI_CBID_NVTX_nvtxRangePushEx, .value = 10},
    {.name = name_CUPTI_CBID_NVTX_nvtxRangePop, .value = 11},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCategoryA, .value = 12},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCategoryW, .value = 13},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameOsThreadA, .value = 14},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameOsThreadW, .value = 15},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCuDeviceA, .value = 16},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCuDeviceW, .value = 17},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCuContextA, .value = 18},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCuContextW, .value = 19},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCuStreamA, .value = 20},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCuStreamW, .value = 21},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCuEventA, .value = 22},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCuEventW, .value = 23},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCudaDeviceA, .value = 24},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCudaDeviceW, .value = 25},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCudaStreamA, .value = 26},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCudaStreamW, .value = 27},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCudaEventA, .value = 28},
    {.name = name_CUPTI_CBID_NVTX_nvtxNameCudaEventW, .value = 29},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainMarkEx, .value = 30},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainRangeStartEx, .value = 31},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainRangeEnd, .value = 32},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainRangePushEx, .value = 33},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainRangePop, .value = 34},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainResourceCreate, .value = 35},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainResourceDestroy, .value = 36},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainNameCategoryA, .value = 37},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainNameCategoryW, .value = 38},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainRegisterStringA, .value = 39},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainRegisterStringW, .value = 40},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainCreateA, .value = 41},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainCreateW, .value = 42},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainDestroy, .value = 43},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainSyncUserCreate, .value = 44},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainSyncUserDestroy, .value = 45},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireStart, .value = 46},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireFailed, .value = 47},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireSuccess, .value = 48},
    {.name = name_CUPTI_CBID_NVTX_nvtxDomainSyncUserReleasing, .value = 49},
    {.name = name_CUPTI_CBID_NVTX_SIZE, .value = 50, .is_sentinel = true},
    {.name = name_CUPTI_CBID_NVTX_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_231[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_nvtx_api_trace_cbid) = {
    .name = name_CUpti_nvtx_api_trace_cbid, .api = name_cupti, .size = 4,
    .values = list_230, .value_count = 52,
    .index.first = 0U, .index.span = 51, .index.slots = list_231,
    .index.sorted = list_19, .index.sorted_count = 1};

NAME(CUpti_runtime_api_trace_cbid);
NAME(CUPTI_RUNTIME_TRACE_CBID_INVALID);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDriverGetVersion_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaRuntimeGetVersion_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceCount_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaChooseDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetChannelDesc_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaCreateChannelDesc_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaConfigureCall_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSetupArgument_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetLastError_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaPeekAtLastError_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorString_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetCacheConfig_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetAttributes_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSetDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSetValidDevices_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSetDeviceFlags_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMalloc_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocPitch_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFree_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFreeArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocHost_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFreeHost_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaHostAlloc_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaHostGetDevicePointer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaHostGetFlags_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemGetInfo_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolAddress_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolSize_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture2D_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaUnbindTexture_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureAlignmentOffset_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureReference_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaBindSurfaceToArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceReference_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLSetGLDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLRegisterBufferObject_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObject_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObject_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLUnregisterBufferObject_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLSetBufferObjectMapFlags_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObjectAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObjectAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaWGLGetDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterImage_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterBuffer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnregisterResource_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceSetMapFlags_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsMapResources_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnmapResources_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedPointer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsSubResourceGetMappedArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUGetDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUSetVDPAUDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterVideoSurface_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterOutputSurface_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevices_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D11SetDirect3DDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D11RegisterResource_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevices_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10SetDirect3DDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D10RegisterResource_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10RegisterResource_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnregisterResource_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10MapResources_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnmapResources_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceSetMapFlags_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetSurfaceDimensions_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPointer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedSize_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPitch_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevices_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9SetDirect3DDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDirect3DDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D9RegisterResource_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterResource_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterResource_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapResources_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapResources_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceSetMapFlags_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetSurfaceDimensions_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPointer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedSize_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPitch_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9Begin_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9End_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterVertexBuffer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterVertexBuffer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapVertexBuffer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapVertexBuffer_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaThreadExit_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForHost_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaThreadSynchronize_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetLimit_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetLimit_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreate_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventCreate_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateWithFlags_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventDestroy_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventSynchronize_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventQuery_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3D_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3DArray_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetCacheConfig_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDirect3DDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDirect3DDevice_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetCacheConfig_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaPointerGetAttributes_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaHostRegister_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaHostUnregister_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceCanAccessPeer_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceEnablePeerAccess_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceDisablePeerAccess_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaPeerRegister_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaPeerUnregister_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaPeerGetDevicePointer_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeer_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeerAsync_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceReset_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSynchronize_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetLimit_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetLimit_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetCacheConfig_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetCacheConfig_v3020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaProfilerInitialize_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStart_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStop_v4000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetByPCIBusId_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetPCIBusId_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGLGetDevices_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetEventHandle_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenEventHandle_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetMemHandle_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenMemHandle_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaIpcCloseMemHandle_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetInfo_v4010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetSharedMemConfig_v4020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetSharedMemConfig_v4020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetSharedMemConfig_v4020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDestroyTextureObject_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceDesc_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaCreateSurfaceObject_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDestroySurfaceObject_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceObjectResourceDesc_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocMipmappedArray_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetMipmappedArrayLevel_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFreeMipmappedArray_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToMipmappedArray_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedMipmappedArray_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithFlags_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceViewDesc_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetAttribute_v5000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v5050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithPriority_v5050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_v5050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_v5050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetStreamPriorityRange_v5050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocManaged_v6000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_v6000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorName_v6050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceFlags_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_ptds_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_ptsz_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v8000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v8000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v8000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAttribute_v8000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsEGLRegisterImage_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnect_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerDisconnect_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerAcquireFrame_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerReleaseFrame_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerConnect_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerDisconnect_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerPresentFrame_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerReturnFrame_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedEglFrame_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttribute_v8000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttributes_v8000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnectWithFlags_v7000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_v9000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_ptsz_v9000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateFromEGLSync_v9000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernelMultiDevice_v9000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetAttribute_v9000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalMemory_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedBuffer_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedMipmappedArray_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalMemory_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalSemaphore_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalSemaphore_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_ptsz_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphCreate_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetParams_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetParams_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddKernelNode_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeGetParams_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemsetNode_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeGetParams_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeSetParams_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddHostNode_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeGetParams_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddChildGraphNode_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphChildGraphNodeGetGraph_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEmptyNode_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphClone_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeFindInClone_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetType_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetRootNodes_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroyNode_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_ptsz_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecDestroy_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroy_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_ptsz_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_ptsz_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_ptsz_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeSetParams_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetNodes_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v10010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v10010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecKernelNodeSetParams_v10010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaThreadExchangeStreamCaptureMode_v10010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetNvSciSyncAttributes_v10020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyAvailableDynamicSMemPerBlock_v10200);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_v10200);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_ptsz_v10200);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams_v10020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemsetNodeSetParams_v10020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecHostNodeSetParams_v10020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecUpdate_v10020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetFuncBySymbol_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaCtxResetPersistingL2Cache_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeCopyAttributes_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetAttribute_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetAttribute_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_ptsz_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_ptsz_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_ptsz_v11000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetTexture1DLinearMaxWidth_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_ptsz_v10000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeToSymbol_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeFromSymbol_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode1D_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsToSymbol_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsFromSymbol_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams1D_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams1D_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetSparseProperties_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetSparseProperties_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecChildGraphNodeSetParams_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventRecordNode_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeGetEvent_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeSetEvent_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventWaitNode_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeGetEvent_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeSetEvent_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventRecordNodeSetEvent_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventWaitNodeSetEvent_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_ptsz_v11010);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetDefaultMemPool_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_ptsz_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_ptsz_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolTrimTo_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAttribute_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAttribute_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAccess_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetPlane_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAccess_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolCreate_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolDestroy_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetMemPool_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetMemPool_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportToShareableHandle_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportFromShareableHandle_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportPointer_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportPointer_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_ptsz_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresSignalNode_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeGetParams_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeSetParams_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresWaitNode_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeGetParams_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeSetParams_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceFlushGPUDirectRDMAWrites_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_ptsz_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphDebugDotPrint_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_ptsz_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectCreate_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRetain_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRelease_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphRetainUserObject_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphReleaseUserObject_v11030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithFlags_v11040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemAllocNode_v11040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemAllocNodeGetParams_v11040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemFreeNode_v11040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemFreeNodeGetParams_v11040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGraphMemTrim_v11040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetGraphMemAttribute_v11040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetGraphMemAttribute_v11040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetEnabled_v11060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetEnabled_v11060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetMemoryRequirements_v11060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetMemoryRequirements_v11060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_v11060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_ptsz_v11060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxPotentialClusterSize_v11070);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveClusters_v11070);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v2_v11080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v2_v11080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_ptsz_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecGetFlags_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetKernel_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_ptsz_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaInitDevice_v12000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetParams_v12020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecNodeSetParams_v12020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v12020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v12020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v12020);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetName_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_ptsz_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphConditionalHandleCreate_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v12030);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceRegisterAsyncNotification_v12040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceUnregisterAsyncNotification_v12040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetParamInfo_v12040);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_v12050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_ptsz_v12050);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadData_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadFromFile_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryUnload_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernel_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetGlobal_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetManaged_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetUnifiedFunction_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernelCount_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLibraryEnumerateKernels_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaKernelSetAttributeForDevice_v12060);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_v12080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_ptsz_v12080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v12080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v12080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v12080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v12080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v12080);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_ptsz_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_ptsz_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaGetExportTable_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinary_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinaryEnd_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaUnregisterFatBinary_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaRegisterVar_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaRegisterHostVar_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFunction_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaRegisterManagedVar_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaInitModule_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaPushCallConfiguration_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaPopCallConfiguration_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaGetKernel_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_ptsz_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaRegisterUnifiedTable_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID___cudaGetProcAddress_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLogsRegisterCallback_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLogsUnregisterCallback_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLogsCurrent_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToFile_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToMemory_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemGetDefaultMemPool_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemGetMemPool_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaMemSetMemPool_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetHostAtomicCapabilities_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAtomicCapabilities_v13000);
NAME(CUPTI_RUNTIME_TRACE_CBID_SIZE);
NAME(CUPTI_RUNTIME_TRACE_CBID_FORCE_INT);
static const cudesc_enumerator list_232[] = {
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_INVALID, .value = 0},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDriverGetVersion_v3020, .value = 1},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaRuntimeGetVersion_v3020, .value = 2},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceCount_v3020, .value = 3},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v3020, .value = 4},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaChooseDevice_v3020, .value = 5},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetChannelDesc_v3020, .value = 6},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaCreateChannelDesc_v3020, .value = 7},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaConfigureCall_v3020, .value = 8},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSetupArgument_v3020, .value = 9},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetLastError_v3020, .value = 10},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaPeekAtLastError_v3020, .value = 11},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorString_v3020, .value = 12},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_v3020, .value = 13},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetCacheConfig_v3020, .value = 14},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetAttributes_v3020, .value = 15},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSetDevice_v3020, .value = 16},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDevice_v3020, .value = 17},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSetValidDevices_v3020, .value = 18},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSetDeviceFlags_v3020, .value = 19},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMalloc_v3020, .value = 20},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocPitch_v3020, .value = 21},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFree_v3020, .value = 22},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocArray_v3020, .value = 23},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFreeArray_v3020, .value = 24},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocHost_v3020, .value = 25},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFreeHost_v3020, .value = 26},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaHostAlloc_v3020, .value = 27},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaHostGetDevicePointer_v3020, .value = 28},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaHostGetFlags_v3020, .value = 29},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemGetInfo_v3020, .value = 30},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_v3020, .value = 31},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_v3020, .value = 32},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_v3020, .value = 33},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_v3020, .value = 34},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_v3020, .value = 35},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_v3020, .value = 36},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_v3020, .value = 37},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_v3020, .value = 38},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_v3020, .value = 39},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_v3020, .value = 40},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_v3020, .value = 41},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_v3020, .value = 42},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_v3020, .value = 43},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_v3020, .value = 44},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_v3020, .value = 45},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_v3020, .value = 46},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_v3020, .value = 47},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_v3020, .value = 48},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset_v3020, .value = 49},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_v3020, .value = 50},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_v3020, .value = 51},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_v3020, .value = 52},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolAddress_v3020, .value = 53},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolSize_v3020, .value = 54},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture_v3020, .value = 55},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture2D_v3020, .value = 56},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToArray_v3020, .value = 57},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaUnbindTexture_v3020, .value = 58},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureAlignmentOffset_v3020, .value = 59},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureReference_v3020, .value = 60},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaBindSurfaceToArray_v3020, .value = 61},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceReference_v3020, .value = 62},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLSetGLDevice_v3020, .value = 63},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLRegisterBufferObject_v3020, .value = 64},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObject_v3020, .value = 65},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObject_v3020, .value = 66},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLUnregisterBufferObject_v3020, .value = 67},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLSetBufferObjectMapFlags_v3020, .value = 68},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObjectAsync_v3020, .value = 69},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObjectAsync_v3020, .value = 70},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaWGLGetDevice_v3020, .value = 71},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterImage_v3020, .value = 72},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterBuffer_v3020, .value = 73},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnregisterResource_v3020, .value = 74},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceSetMapFlags_v3020, .value = 75},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsMapResources_v3020, .value = 76},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnmapResources_v3020, .value = 77},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedPointer_v3020, .value = 78},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsSubResourceGetMappedArray_v3020, .value = 79},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUGetDevice_v3020, .value = 80},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUSetVDPAUDevice_v3020, .value = 81},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterVideoSurface_v3020, .value = 82},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterOutputSurface_v3020, .value = 83},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevice_v3020, .value = 84},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevices_v3020, .value = 85},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D11SetDirect3DDevice_v3020, .value = 86},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D11RegisterResource_v3020, .value = 87},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevice_v3020, .value = 88},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevices_v3020, .value = 89},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10SetDirect3DDevice_v3020, .value = 90},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D10RegisterResource_v3020, .value = 91},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10RegisterResource_v3020, .value = 92},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnregisterResource_v3020, .value = 93},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10MapResources_v3020, .value = 94},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnmapResources_v3020, .value = 95},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceSetMapFlags_v3020, .value = 96},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetSurfaceDimensions_v3020, .value = 97},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedArray_v3020, .value = 98},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPointer_v3020, .value = 99},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedSize_v3020, .value = 100},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPitch_v3020, .value = 101},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevice_v3020, .value = 102},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevices_v3020, .value = 103},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9SetDirect3DDevice_v3020, .value = 104},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDirect3DDevice_v3020, .value = 105},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D9RegisterResource_v3020, .value = 106},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterResource_v3020, .value = 107},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterResource_v3020, .value = 108},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapResources_v3020, .value = 109},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapResources_v3020, .value = 110},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceSetMapFlags_v3020, .value = 111},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetSurfaceDimensions_v3020, .value = 112},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedArray_v3020, .value = 113},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPointer_v3020, .value = 114},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedSize_v3020, .value = 115},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPitch_v3020, .value = 116},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9Begin_v3020, .value = 117},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9End_v3020, .value = 118},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterVertexBuffer_v3020, .value = 119},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterVertexBuffer_v3020, .value = 120},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapVertexBuffer_v3020, .value = 121},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapVertexBuffer_v3020, .value = 122},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaThreadExit_v3020, .value = 123},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForDevice_v3020, .value = 124},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForHost_v3020, .value = 125},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaThreadSynchronize_v3020, .value = 126},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetLimit_v3020, .value = 127},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetLimit_v3020, .value = 128},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreate_v3020, .value = 129},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v3020, .value = 130},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_v3020, .value = 131},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_v3020, .value = 132},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventCreate_v3020, .value = 133},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateWithFlags_v3020, .value = 134},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_v3020, .value = 135},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventDestroy_v3020, .value = 136},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventSynchronize_v3020, .value = 137},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventQuery_v3020, .value = 138},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v3020, .value = 139},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3D_v3020, .value = 140},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3DArray_v3020, .value = 141},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_v3020, .value = 142},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_v3020, .value = 143},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_v3020, .value = 144},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_v3020, .value = 145},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetCacheConfig_v3020, .value = 146},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_v3020, .value = 147},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDirect3DDevice_v3020, .value = 148},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDirect3DDevice_v3020, .value = 149},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetCacheConfig_v3020, .value = 150},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaPointerGetAttributes_v4000, .value = 151},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaHostRegister_v4000, .value = 152},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaHostUnregister_v4000, .value = 153},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceCanAccessPeer_v4000, .value = 154},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceEnablePeerAccess_v4000, .value = 155},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceDisablePeerAccess_v4000, .value = 156},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaPeerRegister_v4000, .value = 157},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaPeerUnregister_v4000, .value = 158},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaPeerGetDevicePointer_v4000, .value = 159},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeer_v4000, .value = 160},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeerAsync_v4000, .value = 161},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_v4000, .value = 162},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_v4000, .value = 163},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceReset_v3020, .value = 164},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSynchronize_v3020, .value = 165},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetLimit_v3020, .value = 166},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetLimit_v3020, .value = 167},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetCacheConfig_v3020, .value = 168},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetCacheConfig_v3020, .value = 169},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaProfilerInitialize_v4000, .value = 170},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStart_v4000, .value = 171},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStop_v4000, .value = 172},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetByPCIBusId_v4010, .value = 173},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetPCIBusId_v4010, .value = 174},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGLGetDevices_v4010, .value = 175},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetEventHandle_v4010, .value = 176},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenEventHandle_v4010, .value = 177},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetMemHandle_v4010, .value = 178},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenMemHandle_v4010, .value = 179},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaIpcCloseMemHandle_v4010, .value = 180},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetInfo_v4010, .value = 181},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetSharedMemConfig_v4020, .value = 182},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetSharedMemConfig_v4020, .value = 183},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetSharedMemConfig_v4020, .value = 184},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v5000, .value = 185},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDestroyTextureObject_v5000, .value = 186},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceDesc_v5000, .value = 187},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v5000, .value = 188},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaCreateSurfaceObject_v5000, .value = 189},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDestroySurfaceObject_v5000, .value = 190},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceObjectResourceDesc_v5000, .value = 191},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocMipmappedArray_v5000, .value = 192},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetMipmappedArrayLevel_v5000, .value = 193},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFreeMipmappedArray_v5000, .value = 194},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToMipmappedArray_v5000, .value = 195},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedMipmappedArray_v5000, .value = 196},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_v5000, .value = 197},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithFlags_v5000, .value = 198},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceViewDesc_v5000, .value = 199},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetAttribute_v5000, .value = 200},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v5050, .value = 201},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithPriority_v5050, .value = 202},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_v5050, .value = 203},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_v5050, .value = 204},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetStreamPriorityRange_v5050, .value = 205},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocManaged_v6000, .value = 206},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6000, .value = 207},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_v6000, .value = 208},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorName_v6050, .value = 209},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050, .value = 210},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_v7000, .value = 211},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceFlags_v7000, .value = 212},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_ptsz_v7000, .value = 213},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_ptsz_v7000, .value = 214},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_ptds_v7000, .value = 215},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_ptds_v7000, .value = 216},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_ptds_v7000, .value = 217},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_ptds_v7000, .value = 218},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_ptds_v7000, .value = 219},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_ptds_v7000, .value = 220},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_ptds_v7000, .value = 221},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_ptds_v7000, .value = 222},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_ptds_v7000, .value = 223},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_ptds_v7000, .value = 224},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_ptsz_v7000, .value = 225},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_ptsz_v7000, .value = 226},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_ptsz_v7000, .value = 227},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_ptsz_v7000, .value = 228},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_ptsz_v7000, .value = 229},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_ptsz_v7000, .value = 230},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_ptsz_v7000, .value = 231},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_ptsz_v7000, .value = 232},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset_ptds_v7000, .value = 233},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_ptds_v7000, .value = 234},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_ptsz_v7000, .value = 235},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_ptsz_v7000, .value = 236},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_ptsz_v7000, .value = 237},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_ptsz_v7000, .value = 238},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_ptsz_v7000, .value = 239},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_ptsz_v7000, .value = 240},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_ptsz_v7000, .value = 241},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_ptsz_v7000, .value = 242},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_ptds_v7000, .value = 243},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_ptsz_v7000, .value = 244},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_ptds_v7000, .value = 245},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_ptsz_v7000, .value = 246},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_ptsz_v7000, .value = 247},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_ptsz_v7000, .value = 248},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_ptds_v7000, .value = 249},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_ptsz_v7000, .value = 250},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000, .value = 251},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v8000, .value = 252},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v8000, .value = 253},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v8000, .value = 254},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAttribute_v8000, .value = 255},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsEGLRegisterImage_v7000, .value = 256},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnect_v7000, .value = 257},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerDisconnect_v7000, .value = 258},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerAcquireFrame_v7000, .value = 259},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerReleaseFrame_v7000, .value = 260},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerConnect_v7000, .value = 261},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerDisconnect_v7000, .value = 262},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerPresentFrame_v7000, .value = 263},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerReturnFrame_v7000, .value = 264},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedEglFrame_v7000, .value = 265},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttribute_v8000, .value = 266},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttributes_v8000, .value = 267},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnectWithFlags_v7000, .value = 268},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_v9000, .value = 269},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_ptsz_v9000, .value = 270},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateFromEGLSync_v9000, .value = 271},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernelMultiDevice_v9000, .value = 272},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetAttribute_v9000, .value = 273},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalMemory_v10000, .value = 274},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedBuffer_v10000, .value = 275},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedMipmappedArray_v10000, .value = 276},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalMemory_v10000, .value = 277},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalSemaphore_v10000, .value = 278},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v10000, .value = 279},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v10000, .value = 280},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v10000, .value = 281},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v10000, .value = 282},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalSemaphore_v10000, .value = 283},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v10000, .value = 284},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_ptsz_v10000, .value = 285},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphCreate_v10000, .value = 286},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetParams_v10000, .value = 287},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetParams_v10000, .value = 288},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddKernelNode_v10000, .value = 289},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode_v10000, .value = 290},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeGetParams_v10000, .value = 291},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams_v10000, .value = 292},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemsetNode_v10000, .value = 293},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeGetParams_v10000, .value = 294},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeSetParams_v10000, .value = 295},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddHostNode_v10000, .value = 296},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeGetParams_v10000, .value = 297},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddChildGraphNode_v10000, .value = 298},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphChildGraphNodeGetGraph_v10000, .value = 299},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEmptyNode_v10000, .value = 300},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphClone_v10000, .value = 301},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeFindInClone_v10000, .value = 302},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetType_v10000, .value = 303},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetRootNodes_v10000, .value = 304},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v10000, .value = 305},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v10000, .value = 306},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v10000, .value = 307},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v10000, .value = 308},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroyNode_v10000, .value = 309},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v10000, .value = 310},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_v10000, .value = 311},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_ptsz_v10000, .value = 312},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecDestroy_v10000, .value = 313},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroy_v10000, .value = 314},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_v10000, .value = 315},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_ptsz_v10000, .value = 316},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_v10000, .value = 317},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_ptsz_v10000, .value = 318},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_v10000, .value = 319},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_ptsz_v10000, .value = 320},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeSetParams_v10000, .value = 321},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetNodes_v10000, .value = 322},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v10000, .value = 323},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v10010, .value = 324},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v10010, .value = 325},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecKernelNodeSetParams_v10010, .value = 326},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaThreadExchangeStreamCaptureMode_v10010, .value = 327},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetNvSciSyncAttributes_v10020, .value = 328},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyAvailableDynamicSMemPerBlock_v10200, .value = 329},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_v10200, .value = 330},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_ptsz_v10200, .value = 331},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams_v10020, .value = 332},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemsetNodeSetParams_v10020, .value = 333},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecHostNodeSetParams_v10020, .value = 334},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecUpdate_v10020, .value = 335},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetFuncBySymbol_v11000, .value = 336},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaCtxResetPersistingL2Cache_v11000, .value = 337},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeCopyAttributes_v11000, .value = 338},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetAttribute_v11000, .value = 339},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetAttribute_v11000, .value = 340},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_v11000, .value = 341},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_ptsz_v11000, .value = 342},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_v11000, .value = 343},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_ptsz_v11000, .value = 344},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_v11000, .value = 345},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_ptsz_v11000, .value = 346},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetTexture1DLinearMaxWidth_v11010, .value = 347},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_v10000, .value = 348},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_ptsz_v10000, .value = 349},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeToSymbol_v11010, .value = 350},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeFromSymbol_v11010, .value = 351},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode1D_v11010, .value = 352},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsToSymbol_v11010, .value = 353},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsFromSymbol_v11010, .value = 354},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams1D_v11010, .value = 355},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010, .value = 356},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010, .value = 357},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams1D_v11010, .value = 358},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetSparseProperties_v11010, .value = 359},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetSparseProperties_v11010, .value = 360},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecChildGraphNodeSetParams_v11010, .value = 361},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventRecordNode_v11010, .value = 362},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeGetEvent_v11010, .value = 363},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeSetEvent_v11010, .value = 364},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventWaitNode_v11010, .value = 365},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeGetEvent_v11010, .value = 366},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeSetEvent_v11010, .value = 367},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventRecordNodeSetEvent_v11010, .value = 368},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventWaitNodeSetEvent_v11010, .value = 369},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_v11010, .value = 370},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_ptsz_v11010, .value = 371},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetDefaultMemPool_v11020, .value = 372},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_v11020, .value = 373},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_ptsz_v11020, .value = 374},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_v11020, .value = 375},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_ptsz_v11020, .value = 376},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolTrimTo_v11020, .value = 377},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAttribute_v11020, .value = 378},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAttribute_v11020, .value = 379},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAccess_v11020, .value = 380},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetPlane_v11020, .value = 381},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAccess_v11020, .value = 382},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolCreate_v11020, .value = 383},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolDestroy_v11020, .value = 384},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetMemPool_v11020, .value = 385},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetMemPool_v11020, .value = 386},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportToShareableHandle_v11020, .value = 387},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportFromShareableHandle_v11020, .value = 388},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportPointer_v11020, .value = 389},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportPointer_v11020, .value = 390},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_v11020, .value = 391},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_ptsz_v11020, .value = 392},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v11020, .value = 393},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v11020, .value = 394},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v11020, .value = 395},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v11020, .value = 396},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresSignalNode_v11020, .value = 397},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeGetParams_v11020, .value = 398},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeSetParams_v11020, .value = 399},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresWaitNode_v11020, .value = 400},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeGetParams_v11020, .value = 401},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeSetParams_v11020, .value = 402},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020, .value = 403},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020, .value = 404},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceFlushGPUDirectRDMAWrites_v11030, .value = 405},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_v11030, .value = 406},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_ptsz_v11030, .value = 407},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphDebugDotPrint_v11030, .value = 408},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_v11030, .value = 409},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_ptsz_v11030, .value = 410},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v11030, .value = 411},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v11030, .value = 412},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectCreate_v11030, .value = 413},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRetain_v11030, .value = 414},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRelease_v11030, .value = 415},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphRetainUserObject_v11030, .value = 416},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphReleaseUserObject_v11030, .value = 417},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithFlags_v11040, .value = 418},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemAllocNode_v11040, .value = 419},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemAllocNodeGetParams_v11040, .value = 420},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemFreeNode_v11040, .value = 421},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemFreeNodeGetParams_v11040, .value = 422},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGraphMemTrim_v11040, .value = 423},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetGraphMemAttribute_v11040, .value = 424},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetGraphMemAttribute_v11040, .value = 425},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetEnabled_v11060, .value = 426},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetEnabled_v11060, .value = 427},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetMemoryRequirements_v11060, .value = 428},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetMemoryRequirements_v11060, .value = 429},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_v11060, .value = 430},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_ptsz_v11060, .value = 431},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxPotentialClusterSize_v11070, .value = 432},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveClusters_v11070, .value = 433},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v2_v11080, .value = 434},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v2_v11080, .value = 435},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_v12000, .value = 436},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_ptsz_v12000, .value = 437},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecGetFlags_v12000, .value = 438},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetKernel_v12000, .value = 439},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v12000, .value = 440},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_v12000, .value = 441},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_ptsz_v12000, .value = 442},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v12000, .value = 443},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaInitDevice_v12000, .value = 444},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12020, .value = 445},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetParams_v12020, .value = 446},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecNodeSetParams_v12020, .value = 447},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v12020, .value = 448},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v12020, .value = 449},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v12020, .value = 450},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetName_v12030, .value = 451},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_v12030, .value = 452},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_ptsz_v12030, .value = 453},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphConditionalHandleCreate_v12030, .value = 454},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v12030, .value = 455},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v12030, .value = 456},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v12030, .value = 457},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v12030, .value = 458},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v12030, .value = 459},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12030, .value = 460},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v12030, .value = 461},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v12030, .value = 462},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v12030, .value = 463},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v12030, .value = 464},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceRegisterAsyncNotification_v12040, .value = 465},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceUnregisterAsyncNotification_v12040, .value = 466},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetParamInfo_v12040, .value = 467},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_v12050, .value = 468},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_ptsz_v12050, .value = 469},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadData_v12060, .value = 470},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadFromFile_v12060, .value = 471},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryUnload_v12060, .value = 472},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernel_v12060, .value = 473},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetGlobal_v12060, .value = 474},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetManaged_v12060, .value = 475},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetUnifiedFunction_v12060, .value = 476},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernelCount_v12060, .value = 477},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLibraryEnumerateKernels_v12060, .value = 478},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaKernelSetAttributeForDevice_v12060, .value = 479},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_v12080, .value = 480},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_ptsz_v12080, .value = 481},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v12080, .value = 482},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v12080, .value = 483},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v12080, .value = 484},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v12080, .value = 485},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v12080, .value = 486},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_v13000, .value = 487},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_ptsz_v13000, .value = 488},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_v13000, .value = 489},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_ptsz_v13000, .value = 490},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_v13000, .value = 491},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000, .value = 492},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaGetExportTable_v13000, .value = 493},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinary_v13000, .value = 494},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinaryEnd_v13000, .value = 495},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaUnregisterFatBinary_v13000, .value = 496},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaRegisterVar_v13000, .value = 497},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaRegisterHostVar_v13000, .value = 498},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFunction_v13000, .value = 499},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaRegisterManagedVar_v13000, .value = 500},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaInitModule_v13000, .value = 501},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaPushCallConfiguration_v13000, .value = 502},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaPopCallConfiguration_v13000, .value = 503},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaGetKernel_v13000, .value = 504},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_v13000, .value = 505},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_ptsz_v13000, .value = 506},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaRegisterUnifiedTable_v13000, .value = 507},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID___cudaGetProcAddress_v13000, .value = 508},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v13000, .value = 509},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v13000, .value = 510},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v13000, .value = 511},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v13000, .value = 512},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLogsRegisterCallback_v13000, .value = 513},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLogsUnregisterCallback_v13000, .value = 514},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLogsCurrent_v13000, .value = 515},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToFile_v13000, .value = 516},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToMemory_v13000, .value = 517},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemGetDefaultMemPool_v13000, .value = 518},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemGetMemPool_v13000, .value = 519},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaMemSetMemPool_v13000, .value = 520},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetHostAtomicCapabilities_v13000, .value = 521},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAtomicCapabilities_v13000, .value = 522},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_SIZE, .value = 523, .is_sentinel = true},
    {.name = name_CUPTI_RUNTIME_TRACE_CBID_FORCE_INT, .value = 2147483647, .is_sentinel = true},
};
static const uint16_t list_233[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60,
    61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80,
    81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100,
    101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120,
    121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140,
    141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160,
    161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180,
    181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200,
    201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220,
    221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240,
    241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256, 257, 258, 259, 260,
    261, 262, 263, 264, 265, 266, 267, 268, 269, 270, 271, 272, 273, 274, 275, 276, 277, 278, 279, 280,
    281, 282, 283, 284, 285, 286, 287, 288, 289, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299, 300,
    301, 302, 303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 313, 314, 315, 316, 317, 318, 319, 320,
    321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 333, 334, 335, 336, 337, 338, 339, 340,
    341, 342, 343, 344, 345, 346, 347, 348, 349, 350, 351, 352, 353, 354, 355, 356, 357, 358, 359, 360,
    361, 362, 363, 364, 365, 366, 367, 368, 369, 370, 371, 372, 373, 374, 375, 376, 377, 378, 379, 380,
    381, 382, 383, 384, 385, 386, 387, 388, 389, 390, 391, 392, 393, 394, 395, 396, 397, 398, 399, 400,
    401, 402, 403, 404, 405, 406, 407, 408, 409, 410, 411, 412, 413, 414, 415, 416, 417, 418, 419, 420,
    421, 422, 423, 424, 425, 426, 427, 428, 429, 430, 431, 432, 433, 434, 435, 436, 437, 438, 439, 440,
    441, 442, 443, 444, 445, 446, 447, 448, 449, 450, 451, 452, 453, 454, 455, 456, 457, 458, 459, 460,
    461, 462, 463, 464, 465, 466, 467, 468, 469, 470, 471, 472, 473, 474, 475, 476, 477, 478, 479, 480,
    481, 482, 483, 484, 485, 486, 487, 488, 489, 490, 491, 492, 493, 494, 495, 496, 497, 498, 499, 500,
    501, 502, 503, 504, 505, 506, 507, 508, 509, 510, 511, 512, 513, 514, 515, 516, 517, 518, 519, 520,
    521, 522, 523, 524,
};
static const uint32_t list_234[] = {
    524,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUpti_runtime_api_trace_cbid) = {
    .name = name_CUpti_runtime_api_trace_cbid, .api = name_cupti, .size = 4,
    .values = list_232, .value_count = 525,
    .index.first = 0U, .index.span = 524, .index.slots = list_233,
    .index.sorted = list_234, .index.sorted_count = 1};

NAME(CUresourceViewFormat);
NAME(CU_RES_VIEW_FORMAT_NONE);
NAME(CU_RES_VIEW_FORMAT_UINT_1X8);
NAME(CU_RES_VIEW_FORMAT_UINT_2X8);
NAME(CU_RES_VIEW_FORMAT_UINT_4X8);
NAME(CU_RES_VIEW_FORMAT_SINT_1X8);
NAME(CU_RES_VIEW_FORMAT_SINT_2X8);
NAME(CU_RES_VIEW_FORMAT_SINT_4X8);
NAME(CU_RES_VIEW_FORMAT_UINT_1X16);
NAME(CU_RES_VIEW_FORMAT_UINT_2X16);
NAME(CU_RES_VIEW_FORMAT_UINT_4X16);
NAME(CU_RES_VIEW_FORMAT_SINT_1X16);
NAME(CU_RES_VIEW_FORMAT_SINT_2X16);
NAME(CU_RES_VIEW_FORMAT_SINT_4X16);
NAME(CU_RES_VIEW_FORMAT_UINT_1X32);
NAME(CU_RES_VIEW_FORMAT_UINT_2X32);
NAME(CU_RES_VIEW_FORMAT_UINT_4X32);
NAME(CU_RES_VIEW_FORMAT_SINT_1X32);
NAME(CU_RES_VIEW_FORMAT_SINT_2X32);
NAME(CU_RES_VIEW_FORMAT_SINT_4X32);
NAME(CU_RES_VIEW_FORMAT_FLOAT_1X16);
NAME(CU_RES_VIEW_FORMAT_FLOAT_2X16);
NAME(CU_RES_VIEW_FORMAT_FLOAT_4X16);
NAME(CU_RES_VIEW_FORMAT_FLOAT_1X32);
NAME(CU_RES_VIEW_FORMAT_FLOAT_2X32);
NAME(CU_RES_VIEW_FORMAT_FLOAT_4X32);
NAME(CU_RES_VIEW_FORMAT_UNSIGNED_BC1);
NAME(CU_RES_VIEW_FORMAT_UNSIGNED_BC2);
NAME(CU_RES_VIEW_FORMAT_UNSIGNED_BC3);
NAME(CU_RES_VIEW_FORMAT_UNSIGNED_BC4);
NAME(CU_RES_VIEW_FORMAT_SIGNED_BC4);
NAME(CU_RES_VIEW_FORMAT_UNSIGNED_BC5);
NAME(CU_RES_VIEW_FORMAT_SIGNED_BC5);
NAME(CU_RES_VIEW_FORMAT_UNSIGNED_BC6H);
NAME(CU_RES_VIEW_FORMAT_SIGNED_BC6H);
NAME(CU_RES_VIEW_FORMAT_UNSIGNED_BC7);
static const cudesc_enumerator list_235[] = {
    {.name = name_CU_RES_VIEW_FORMAT_NONE, .value = 0},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_1X8, .value = 1},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_2X8, .value = 2},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_4X8, .value = 3},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_1X8, .value = 4},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_2X8, .value = 5},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_4X8, .value = 6},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_1X16, .value = 7},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_2X16, .value = 8},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_4X16, .value = 9},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_1X16, .value = 10},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_2X16, .value = 11},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_4X16, .value = 12},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_1X32, .value = 13},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_2X32, .value = 14},
    {.name = name_CU_RES_VIEW_FORMAT_UINT_4X32, .value = 15},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_1X32, .value = 16},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_2X32, .value = 17},
    {.name = name_CU_RES_VIEW_FORMAT_SINT_4X32, .value = 18},
    {.name = name_CU_RES_VIEW_FORMAT_FLOAT_1X16, .value = 19},
    {.name = name_CU_RES_VIEW_FORMAT_FLOAT_2X16, .value = 20},
    {.name = name_CU_RES_VIEW_FORMAT_FLOAT_4X16, .value = 21},
    {.name = name_CU_RES_VIEW_FORMAT_FLOAT_1X32, .value = 22},
    {.name = name_CU_RES_VIEW_FORMAT_FLOAT_2X32, .value = 23},
    {.name = name_CU_RES_VIEW_FORMAT_FLOAT_4X32, .value = 24},
    {.name = name_CU_RES_VIEW_FORMAT_UNSIGNED_BC1, .value = 25},
    {.name = name_CU_RES_VIEW_FORMAT_UNSIGNED_BC2, .value = 26},
    {.name = name_CU_RES_VIEW_FORMAT_UNSIGNED_BC3, .value = 27},
    {.name = name_CU_RES_VIEW_FORMAT_UNSIGNED_BC4, .value = 28},
    {.name = name_CU_RES_VIEW_FORMAT_SIGNED_BC4, .value = 29},
    {.name = name_CU_RES_VIEW_FORMAT_UNSIGNED_BC5, .value = 30},
    {.name = name_CU_RES_VIEW_FORMAT_SIGNED_BC5, .value = 31},
    {.name = name_CU_RES_VIEW_FORMAT_UNSIGNED_BC6H, .value = 32},
    {.name = name_CU_RES_VIEW_FORMAT_SIGNED_BC6H, .value = 33},
    {.name = name_CU_RES_VIEW_FORMAT_UNSIGNED_BC7, .value = 34},
};
static const uint16_t list_236[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUresourceViewFormat) = {
    .name = name_CUresourceViewFormat, .api = name_driver, .size = 4,
    .values = list_235, .value_count = 35,
    .index.first = 0U, .index.span = 35, .index.slots = list_236};

NAME(CUresourcetype);
NAME(CU_RESOURCE_TYPE_ARRAY);
NAME(CU_RESOURCE_TYPE_MIPMAPPED_ARRAY);
NAME(CU_RESOURCE_TYPE_LINEAR);
NAME(CU_RESOURCE_TYPE_PITCH2D);
static const cudesc_enumerator list_237[] = {
    {.name = name_CU_RESOURCE_TYPE_ARRAY, .value = 0},
    {.name = name_CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, .value = 1},
    {.name = name_CU_RESOURCE_TYPE_LINEAR, .value = 2},
    {.name = name_CU_RESOURCE_TYPE_PITCH2D, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUresourcetype) = {
    .name = name_CUresourcetype, .api = name_driver, .size = 4,
    .values = list_237, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUresult);
NAME(CUDA_SUCCESS);
NAME(CUDA_ERROR_INVALID_VALUE);
NAME(CUDA_ERROR_OUT_OF_MEMORY);
NAME(CUDA_ERROR_NOT_INITIALIZED);
NAME(CUDA_ERROR_DEINITIALIZED);
NAME(CUDA_ERROR_PROFILER_DISABLED);
NAME(CUDA_ERROR_PROFILER_NOT_INITIALIZED);
NAME(CUDA_ERROR_PROFILER_ALREADY_STARTED);
NAME(CUDA_ERROR_PROFILER_ALREADY_STOPPED);
NAME(CUDA_ERROR_STUB_LIBRARY);
NAME(CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER);
NAME(CUDA_ERROR_DEVICE_UNAVAILABLE);
NAME(CUDA_ERROR_NO_DEVICE);
NAME(CUDA_ERROR_INVALID_DEVICE);
NAME(CUDA_ERROR_DEVICE_NOT_LICENSED);
NAME(CUDA_ERROR_INVALID_IMAGE);
NAME(CUDA_ERROR_INVALID_CONTEXT);
NAME(CUDA_ERROR_CONTEXT_ALREADY_CURRENT);
NAME(CUDA_ERROR_MAP_FAILED);
NAME(CUDA_ERROR_UNMAP_FAILED);
NAME(CUDA_ERROR_ARRAY_IS_MAPPED);
NAME(CUDA_ERROR_ALREADY_MAPPED);
NAME(CUDA_ERROR_NO_BINARY_FOR_GPU);
NAME(CUDA_ERROR_ALREADY_ACQUIRED);
NAME(CUDA_ERROR_NOT_MAPPED);
NAME(CUDA_ERROR_NOT_MAPPED_AS_ARRAY);
NAME(CUDA_ERROR_NOT_MAPPED_AS_POINTER);
NAME(CUDA_ERROR_ECC_UNCORRECTABLE);
NAME(CUDA_ERROR_UNSUPPORTED_LIMIT);
NAME(CUDA_ERROR_CONTEXT_ALREADY_IN_USE);
NAME(CUDA_ERROR_PEER_ACCESS_UNSUPPORTED);
NAME(CUDA_ERROR_INVALID_PTX);
NAME(CUDA_ERROR_INVALID_GRAPHICS_CONTEXT);
NAME(CUDA_ERROR_NVLINK_UNCORRECTABLE);
NAME(CUDA_ERROR_JIT_COMPILER_NOT_FOUND);
NAME(CUDA_ERROR_UNSUPPORTED_PTX_VERSION);
NAME(CUDA_ERROR_JIT_COMPILATION_DISABLED);
NAME(CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY);
NAME(CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC);
NAME(CUDA_ERROR_CONTAINED);
NAME(CUDA_ERROR_INVALID_SOURCE);
NAME(CUDA_ERROR_FILE_NOT_FOUND);
NAME(CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND);
NAME(CUDA_ERROR_SHARED_OBJECT_INIT_FAILED);
NAME(CUDA_ERROR_OPERATING_SYSTEM);
NAME(CUDA_ERROR_INVALID_HANDLE);
NAME(CUDA_ERROR_ILLEGAL_STATE);
NAME(CUDA_ERROR_LOSSY_QUERY);
NAME(CUDA_ERROR_NOT_FOUND);
NAME(CUDA_ERROR_NOT_READY);
NAME(CUDA_ERROR_ILLEGAL_ADDRESS);
NAME(CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
NAME(CUDA_ERROR_LAUNCH_TIMEOUT);
NAME(CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING);
NAME(CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED);
NAME(CUDA_ERROR_PEER_ACCESS_NOT_ENABLED);
NAME(CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE);
NAME(CUDA_ERROR_CONTEXT_IS_DESTROYED);
NAME(CUDA_ERROR_ASSERT);
NAME(CUDA_ERROR_TOO_MANY_PEERS);
NAME(CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED);
NAME(CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED);
NAME(CUDA_ERROR_HARDWARE_STACK_ERROR);
NAME(CUDA_ERROR_ILLEGAL_INSTRUCTION);
NAME(CUDA_ERROR_MISALIGNED_ADDRESS);
NAME(CUDA_ERROR_INVALID_ADDRESS_SPACE);
NAME(CUDA_ERROR_INVALID_PC);
NAME(CUDA_ERROR_LAUNCH_FAILED);
NAME(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE);
NAME(CUDA_ERROR_TENSOR_MEMORY_LEAK);
NAME(CUDA_ERROR_NOT_PERMITTED);
NAME(CUDA_ERROR_NOT_SUPPORTED);
NAME(CUDA_ERROR_SYSTEM_NOT_READY);
NAME(CUDA_ERROR_SYSTEM_DRIVER_MISMATCH);
NAME(CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE);
NAME(CUDA_ERROR_MPS_CONNECTION_FAILED);
NAME(CUDA_ERROR_MPS_RPC_FAILURE);
NAME(CUDA_ERROR_MPS_SERVER_NOT_READY);
NAME(CUDA_ERROR_MPS_MAX_CLIENTS_REACHED);
NAME(CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED);
NAME(CUDA_ERROR_MPS_CLIENT_TERMINATED);
NAME(CUDA_ERROR_CDP_NOT_SUPPORTED);
NAME(CUDA_ERROR_CDP_VERSION_MISMATCH);
NAME(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
NAME(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED);
NAME(CUDA_ERROR_STREAM_CAPTURE_MERGE);
NAME(CUDA_ERROR_STREAM_CAPTURE_UNMATCHED);
NAME(CUDA_ERROR_STREAM_CAPTURE_UNJOINED);
NAME(CUDA_ERROR_STREAM_CAPTURE_ISOLATION);
NAME(CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
NAME(CUDA_ERROR_CAPTURED_EVENT);
NAME(CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD);
NAME(CUDA_ERROR_TIMEOUT);
NAME(CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE);
NAME(CUDA_ERROR_EXTERNAL_DEVICE);
NAME(CUDA_ERROR_INVALID_CLUSTER_SIZE);
NAME(CUDA_ERROR_FUNCTION_NOT_LOADED);
NAME(CUDA_ERROR_INVALID_RESOURCE_TYPE);
NAME(CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION);
NAME(CUDA_ERROR_KEY_ROTATION);
NAME(CUDA_ERROR_UNKNOWN);
static const cudesc_enumerator list_238[] = {
    {.name = name_CUDA_SUCCESS, .value = 0},
    {.name = name_CUDA_ERROR_INVALID_VALUE, .value = 1},
    {.name = name_CUDA_ERROR_OUT_OF_MEMORY, .value = 2},
    {.name = name_CUDA_ERROR_NOT_INITIALIZED, .value = 3},
    {.name = name_CUDA_ERROR_DEINITIALIZED, .value = 4},
    {.name = name_CUDA_ERROR_PROFILER_DISABLED, .value = 5},
    {.name = name_CUDA_ERROR_PROFILER_NOT_INITIALIZED, .value = 6, .is_deprecated = true},
    {.name = name_CUDA_ERROR_PROFILER_ALREADY_STARTED, .value = 7, .is_deprecated = true},
    {.name = name_CUDA_ERROR_PROFILER_ALREADY_STOPPED, .value = 8, .is_deprecated = true},
    {.name = name_CUDA_ERROR_STUB_LIBRARY, .value = 34},
    {.name = name_CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER, .value = 36},
    {.name = name_CUDA_ERROR_DEVICE_UNAVAILABLE, .value = 46},
    {.name = name_CUDA_ERROR_NO_DEVICE, .value = 100},
    {.name = name_CUDA_ERROR_INVALID_DEVICE, .value = 101},
    {.name = name_CUDA_ERROR_DEVICE_NOT_LICENSED, .value = 102},
    {.name = name_CUDA_ERROR_INVALID_IMAGE, .value = 200},
    {.name = name_CUDA_ERROR_INVALID_CONTEXT, .value = 201},
    {.name = name_CUDA_ERROR_CONTEXT_ALREADY_CURRENT, .value = 202, .is_deprecated = true},
    {.name = name_CUDA_ERROR_MAP_FAILED, .value = 205},
    {.name = name_CUDA_ERROR_UNMAP_FAILED, .value = 206},
    {.name = name_CUDA_ERROR_ARRAY_IS_MAPPED, .value = 207},
    {.name = name_CUDA_ERROR_ALREADY_MAPPED, .value = 208},
    {.name = name_CUDA_ERROR_NO_BINARY_FOR_GPU, .value = 209},
    {.name = name_CUDA_ERROR_ALREADY_ACQUIRED, .value = 210},
    {.name = name_CUDA_ERROR_NOT_MAPPED, .value = 211},
    {.name = name_CUDA_ERROR_NOT_MAPPED_AS_ARRAY, .value = 212},
    {.name = name_CUDA_ERROR_NOT_MAPPED_AS_POINTER, .value = 213},
    {.name = name_CUDA_ERROR_ECC_UNCORRECTABLE, .value = 214},
    {.name = name_CUDA_ERROR_UNSUPPORTED_LIMIT, .value = 215},
    {.name = name_CUDA_ERROR_CONTEXT_ALREADY_IN_USE, .value = 216},
    {.name = name_CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, .value = 217},
    {.name = name_CUDA_ERROR_INVALID_PTX, .value = 218},
    {.name = name_CUDA_ERROR_INVALID_GRAPHICS_CONTEXT, .value = 219},
    {.name = name_CUDA_ERROR_NVLINK_UNCORRECTABLE, .value = 220},
    {.name = name_CUDA_ERROR_JIT_COMPILER_NOT_FOUND, .value = 221},
    {.name = name_CUDA_ERROR_UNSUPPORTED_PTX_VERSION, .value = 222},
    {.name = name_CUDA_ERROR_JIT_COMPILATION_DISABLED, .value = 223},
    {.name = name_CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY, .value = 224},
    {.name = name_CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC, .value = 225},
    {.name = name_CUDA_ERROR_CONTAINED, .value = 226},
    {.name = name_CUDA_ERROR_INVALID_SOURCE, .value = 300},
    {.name = name_CUDA_ERROR_FILE_NOT_FOUND, .value = 301},
    {.name = name_CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND, .value = 302},
    {.name = name_CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, .value = 303},
    {.name = name_CUDA_ERROR_OPERATING_SYSTEM, .value = 304},
    {.name = name_CUDA_ERROR_INVALID_HANDLE, .value = 400},
    {.name = name_CUDA_ERROR_ILLEGAL_STATE, .value = 401},
    {.name = name_CUDA_ERROR_LOSSY_QUERY, .value = 402},
    {.name = name_CUDA_ERROR_NOT_FOUND, .value = 500},
    {.name = name_CUDA_ERROR_NOT_READY, .value = 600},
    {.name = name_CUDA_ERROR_ILLEGAL_ADDRESS, .value = 700},
    {.name = name_CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, .value = 701},
    {.name = name_CUDA_ERROR_LAUNCH_TIMEOUT, .value = 702},
    {.name = name_CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, .value = 703},
    {.name = name_CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, .value = 704},
    {.name = name_CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, .value = 705},
    {.name = name_CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE, .value = 708},
    {.name = name_CUDA_ERROR_CONTEXT_IS_DESTROYED, .value = 709},
    {.name = name_CUDA_ERROR_ASSERT, .value = 710},
    {.name = name_CUDA_ERROR_TOO_MANY_PEERS, .value = 711},
    {.name = name_CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, .value = 712},
    {.name = name_CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, .value = 713},
    {.name = name_CUDA_ERROR_HARDWARE_STACK_ERROR, .value = 714},
    {.name = name_CUDA_ERROR_ILLEGAL_INSTRUCTION, .value = 715},
    {.name = name_CUDA_ERROR_MISALIGNED_ADDRESS, .value = 716},
    {.name = name_CUDA_ERROR_INVALID_ADDRESS_SPACE, .value = 717},
    {.name = name_CUDA_ERROR_INVALID_PC, .value = 718},
    {.name = name_CUDA_ERROR_LAUNCH_FAILED, .value = 719},
    {.name = name_CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, .value = 720},
    {.name = name_CUDA_ERROR_TENSOR_MEMORY_LEAK, .value = 721},
    {.name = name_CUDA_ERROR_NOT_PERMITTED, .value = 800},
    {.name = name_CUDA_ERROR_NOT_SUPPORTED, .value = 801},
    {.name = name_CUDA_ERROR_SYSTEM_NOT_READY, .value = 802},
    {.name = name_CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, .value = 803},
    {.name = name_CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, .value = 804},
    {.name = name_CUDA_ERROR_MPS_CONNECTION_FAILED, .value = 805},
    {.name = name_CUDA_ERROR_MPS_RPC_FAILURE, .value = 806},
    {.name = name_CUDA_ERROR_MPS_SERVER_NOT_READY, .value = 807},
    {.name = name_CUDA_ERROR_MPS_MAX_CLIENTS_REACHED, .value = 808},
    {.name = name_CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED, .value = 809},
    {.name = name_CUDA_ERROR_MPS_CLIENT_TERMINATED, .value = 810},
    {.name = name_CUDA_ERROR_CDP_NOT_SUPPORTED, .value = 811},
    {.name = name_CUDA_ERROR_CDP_VERSION_MISMATCH, .value = 812},
    {.name = name_CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, .value = 900},
    {.name = name_CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, .value = 901},
    {.name = name_CUDA_ERROR_STREAM_CAPTURE_MERGE, .value = 902},
    {.name = name_CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, .value = 903},
    {.name = name_CUDA_ERROR_STREAM_CAPTURE_UNJOINED, .value = 904},
    {.name = name_CUDA_ERROR_STREAM_CAPTURE_ISOLATION, .value = 905},
    {.name = name_CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, .value = 906},
    {.name = name_CUDA_ERROR_CAPTURED_EVENT, .value = 907},
    {.name = name_CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, .value = 908},
    {.name = name_CUDA_ERROR_TIMEOUT, .value = 909},
    {.name = name_CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, .value = 910},
    {.name = name_CUDA_ERROR_EXTERNAL_DEVICE, .value = 911},
    {.name = name_CUDA_ERROR_INVALID_CLUSTER_SIZE, .value = 912},
    {.name = name_CUDA_ERROR_FUNCTION_NOT_LOADED, .value = 913},
    {.name = name_CUDA_ERROR_INVALID_RESOURCE_TYPE, .value = 914},
    {.name = name_CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION, .value = 915},
    {.name = name_CUDA_ERROR_KEY_ROTATION, .value = 916},
    {.name = name_CUDA_ERROR_UNKNOWN, .value = 999},
};
static const uint16_t list_239[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 11, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    13, 14, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    16, 17, 18, 0, 0, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33,
    34, 35, 36, 37, 38, 39, 40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    41, 42, 43, 44, 45, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    46, 47, 48, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    49, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    51, 52, 53, 54, 55, 56, 0, 0, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68,
    69, 70, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 101,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUresult) = {
    .name = name_CUresult, .api = name_driver, .size = 4,
    .values = list_238, .value_count = 101,
    .index.first = 0U, .index.span = 1000, .index.slots = list_239};

NAME(CUshared_carveout);
NAME(CU_SHAREDMEM_CARVEOUT_DEFAULT);
NAME(CU_SHAREDMEM_CARVEOUT_MAX_SHARED);
NAME(CU_SHAREDMEM_CARVEOUT_MAX_L1);
static const cudesc_enumerator list_240[] = {
    {.name = name_CU_SHAREDMEM_CARVEOUT_DEFAULT, .value = -1},
    {.name = name_CU_SHAREDMEM_CARVEOUT_MAX_SHARED, .value = 100},
    {.name = name_CU_SHAREDMEM_CARVEOUT_MAX_L1, .value = 0},
};
static const uint16_t list_241[] = {
    1, 3,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUshared_carveout) = {
    .name = name_CUshared_carveout, .api = name_driver, .size = 4, .is_signed = true,
    .values = list_240, .value_count = 3,
    .index.first = 18446744073709551615U, .index.span = 2, .index.slots = list_241,
    .index.sorted = list_59, .index.sorted_count = 1};

NAME(CUsharedconfig);
NAME(CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE);
NAME(CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE);
NAME(CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE);
static const cudesc_enumerator list_242[] = {
    {.name = name_CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE, .value = 0},
    {.name = name_CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE, .value = 1},
    {.name = name_CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUsharedconfig) = {
    .name = name_CUsharedconfig, .api = name_driver, .is_deprecated = true, .size = 4,
    .values = list_242, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUstreamBatchMemOpType);
NAME(CU_STREAM_MEM_OP_WAIT_VALUE_32);
NAME(CU_STREAM_MEM_OP_WRITE_VALUE_32);
NAME(CU_STREAM_MEM_OP_WAIT_VALUE_64);
NAME(CU_STREAM_MEM_OP_WRITE_VALUE_64);
NAME(CU_STREAM_MEM_OP_BARRIER);
NAME(CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES);
static const cudesc_enumerator list_243[] = {
    {.name = name_CU_STREAM_MEM_OP_WAIT_VALUE_32, .value = 1},
    {.name = name_CU_STREAM_MEM_OP_WRITE_VALUE_32, .value = 2},
    {.name = name_CU_STREAM_MEM_OP_WAIT_VALUE_64, .value = 4},
    {.name = name_CU_STREAM_MEM_OP_WRITE_VALUE_64, .value = 5},
    {.name = name_CU_STREAM_MEM_OP_BARRIER, .value = 6},
    {.name = name_CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES, .value = 3},
};
static const uint16_t list_244[] = {
    1, 2, 6, 3, 4, 5,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUstreamBatchMemOpType) = {
    .name = name_CUstreamBatchMemOpType, .api = name_driver, .size = 4,
    .values = list_243, .value_count = 6,
    .index.first = 1U, .index.span = 6, .index.slots = list_244};

NAME(CUstreamCaptureMode);
NAME(CU_STREAM_CAPTURE_MODE_GLOBAL);
NAME(CU_STREAM_CAPTURE_MODE_THREAD_LOCAL);
NAME(CU_STREAM_CAPTURE_MODE_RELAXED);
static const cudesc_enumerator list_245[] = {
    {.name = name_CU_STREAM_CAPTURE_MODE_GLOBAL, .value = 0},
    {.name = name_CU_STREAM_CAPTURE_MODE_THREAD_LOCAL, .value = 1},
    {.name = name_CU_STREAM_CAPTURE_MODE_RELAXED, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUstreamCaptureMode) = {
    .name = name_CUstreamCaptureMode, .api = name_driver, .size = 4,
    .values = list_245, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUstreamCaptureStatus);
NAME(CU_STREAM_CAPTURE_STATUS_NONE);
NAME(CU_STREAM_CAPTURE_STATUS_ACTIVE);
NAME(CU_STREAM_CAPTURE_STATUS_INVALIDATED);
static const cudesc_enumerator list_246[] = {
    {.name = name_CU_STREAM_CAPTURE_STATUS_NONE, .value = 0},
    {.name = name_CU_STREAM_CAPTURE_STATUS_ACTIVE, .value = 1},
    {.name = name_CU_STREAM_CAPTURE_STATUS_INVALIDATED, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUstreamCaptureStatus) = {
    .name = name_CUstreamCaptureStatus, .api = name_driver, .size = 4,
    .values = list_246, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUstreamMemoryBarrier_flags);
NAME(CU_STREAM_MEMORY_BARRIER_TYPE_SYS);
NAME(CU_STREAM_MEMORY_BARRIER_TYPE_GPU);
static const cudesc_enumerator list_247[] = {
    {.name = name_CU_STREAM_MEMORY_BARRIER_TYPE_SYS, .value = 0},
    {.name = name_CU_STREAM_MEMORY_BARRIER_TYPE_GPU, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUstreamMemoryBarrier_flags) = {
    .name = name_CUstreamMemoryBarrier_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_247, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUstreamUpdateCaptureDependencies_flags);
NAME(CU_STREAM_ADD_CAPTURE_DEPENDENCIES);
NAME(CU_STREAM_SET_CAPTURE_DEPENDENCIES);
static const cudesc_enumerator list_248[] = {
    {.name = name_CU_STREAM_ADD_CAPTURE_DEPENDENCIES, .value = 0},
    {.name = name_CU_STREAM_SET_CAPTURE_DEPENDENCIES, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUstreamUpdateCaptureDependencies_flags) = {
    .name = name_CUstreamUpdateCaptureDependencies_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_248, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUstreamWaitValue_flags);
NAME(CU_STREAM_WAIT_VALUE_GEQ);
NAME(CU_STREAM_WAIT_VALUE_EQ);
NAME(CU_STREAM_WAIT_VALUE_AND);
NAME(CU_STREAM_WAIT_VALUE_NOR);
NAME(CU_STREAM_WAIT_VALUE_FLUSH);
static const cudesc_enumerator list_249[] = {
    {.name = name_CU_STREAM_WAIT_VALUE_GEQ, .value = 0},
    {.name = name_CU_STREAM_WAIT_VALUE_EQ, .value = 1},
    {.name = name_CU_STREAM_WAIT_VALUE_AND, .value = 2},
    {.name = name_CU_STREAM_WAIT_VALUE_NOR, .value = 3},
    {.name = name_CU_STREAM_WAIT_VALUE_FLUSH, .value = 1073741824},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUstreamWaitValue_flags) = {
    .name = name_CUstreamWaitValue_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_249, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_80, .index.sorted_count = 5};

NAME(CUstreamWriteValue_flags);
NAME(CU_STREAM_WRITE_VALUE_DEFAULT);
NAME(CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER);
static const cudesc_enumerator list_250[] = {
    {.name = name_CU_STREAM_WRITE_VALUE_DEFAULT, .value = 0},
    {.name = name_CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUstreamWriteValue_flags) = {
    .name = name_CUstreamWriteValue_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_250, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUstream_flags);
NAME(CU_STREAM_DEFAULT);
NAME(CU_STREAM_NON_BLOCKING);
static const cudesc_enumerator list_251[] = {
    {.name = name_CU_STREAM_DEFAULT, .value = 0},
    {.name = name_CU_STREAM_NON_BLOCKING, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUstream_flags) = {
    .name = name_CUstream_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_251, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUsynchronizationPolicy);
NAME(CU_SYNC_POLICY_AUTO);
NAME(CU_SYNC_POLICY_SPIN);
NAME(CU_SYNC_POLICY_YIELD);
NAME(CU_SYNC_POLICY_BLOCKING_SYNC);
static const cudesc_enumerator list_252[] = {
    {.name = name_CU_SYNC_POLICY_AUTO, .value = 1},
    {.name = name_CU_SYNC_POLICY_SPIN, .value = 2},
    {.name = name_CU_SYNC_POLICY_YIELD, .value = 3},
    {.name = name_CU_SYNC_POLICY_BLOCKING_SYNC, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUsynchronizationPolicy) = {
    .name = name_CUsynchronizationPolicy, .api = name_driver, .size = 4,
    .values = list_252, .value_count = 4,
    .index.first = 1U, .index.span = 4, .index.slots = list_12};

NAME(CUtensorMapDataType);
NAME(CU_TENSOR_MAP_DATA_TYPE_UINT8);
NAME(CU_TENSOR_MAP_DATA_TYPE_UINT16);
NAME(CU_TENSOR_MAP_DATA_TYPE_UINT32);
NAME(CU_TENSOR_MAP_DATA_TYPE_INT32);
NAME(CU_TENSOR_MAP_DATA_TYPE_UINT64);
NAME(CU_TENSOR_MAP_DATA_TYPE_INT64);
NAME(CU_TENSOR_MAP_DATA_TYPE_FLOAT16);
NAME(CU_TENSOR_MAP_DATA_TYPE_FLOAT32);
NAME(CU_TENSOR_MAP_DATA_TYPE_FLOAT64);
NAME(CU_TENSOR_MAP_DATA_TYPE_BFLOAT16);
NAME(CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ);
NAME(CU_TENSOR_MAP_DATA_TYPE_TFLOAT32);
NAME(CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ);
NAME(CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B);
NAME(CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B);
NAME(CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B);
static const cudesc_enumerator list_253[] = {
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_UINT8, .value = 0},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_UINT16, .value = 1},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_UINT32, .value = 2},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_INT32, .value = 3},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_UINT64, .value = 4},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_INT64, .value = 5},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_FLOAT16, .value = 6},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_FLOAT32, .value = 7},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_FLOAT64, .value = 8},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_BFLOAT16, .value = 9},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ, .value = 10},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_TFLOAT32, .value = 11},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ, .value = 12},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B, .value = 13},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B, .value = 14},
    {.name = name_CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B, .value = 15},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUtensorMapDataType) = {
    .name = name_CUtensorMapDataType, .api = name_driver, .size = 4,
    .values = list_253, .value_count = 16,
    .index.first = 0U, .index.span = 16, .index.slots = list_215};

NAME(CUtensorMapFloatOOBfill);
NAME(CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
NAME(CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA);
static const cudesc_enumerator list_254[] = {
    {.name = name_CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE, .value = 0},
    {.name = name_CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUtensorMapFloatOOBfill) = {
    .name = name_CUtensorMapFloatOOBfill, .api = name_driver, .size = 4,
    .values = list_254, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUtensorMapIm2ColWideMode);
NAME(CU_TENSOR_MAP_IM2COL_WIDE_MODE_W);
NAME(CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128);
static const cudesc_enumerator list_255[] = {
    {.name = name_CU_TENSOR_MAP_IM2COL_WIDE_MODE_W, .value = 0},
    {.name = name_CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUtensorMapIm2ColWideMode) = {
    .name = name_CUtensorMapIm2ColWideMode, .api = name_driver, .size = 4,
    .values = list_255, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(CUtensorMapInterleave);
NAME(CU_TENSOR_MAP_INTERLEAVE_NONE);
NAME(CU_TENSOR_MAP_INTERLEAVE_16B);
NAME(CU_TENSOR_MAP_INTERLEAVE_32B);
static const cudesc_enumerator list_256[] = {
    {.name = name_CU_TENSOR_MAP_INTERLEAVE_NONE, .value = 0},
    {.name = name_CU_TENSOR_MAP_INTERLEAVE_16B, .value = 1},
    {.name = name_CU_TENSOR_MAP_INTERLEAVE_32B, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUtensorMapInterleave) = {
    .name = name_CUtensorMapInterleave, .api = name_driver, .size = 4,
    .values = list_256, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(CUtensorMapL2promotion);
NAME(CU_TENSOR_MAP_L2_PROMOTION_NONE);
NAME(CU_TENSOR_MAP_L2_PROMOTION_L2_64B);
NAME(CU_TENSOR_MAP_L2_PROMOTION_L2_128B);
NAME(CU_TENSOR_MAP_L2_PROMOTION_L2_256B);
static const cudesc_enumerator list_257[] = {
    {.name = name_CU_TENSOR_MAP_L2_PROMOTION_NONE, .value = 0},
    {.name = name_CU_TENSOR_MAP_L2_PROMOTION_L2_64B, .value = 1},
    {.name = name_CU_TENSOR_MAP_L2_PROMOTION_L2_128B, .value = 2},
    {.name = name_CU_TENSOR_MAP_L2_PROMOTION_L2_256B, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUtensorMapL2promotion) = {
    .name = name_CUtensorMapL2promotion, .api = name_driver, .size = 4,
    .values = list_257, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(CUtensorMapSwizzle);
NAME(CU_TENSOR_MAP_SWIZZLE_NONE);
NAME(CU_TENSOR_MAP_SWIZZLE_32B);
NAME(CU_TENSOR_MAP_SWIZZLE_64B);
NAME(CU_TENSOR_MAP_SWIZZLE_128B);
NAME(CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B);
NAME(CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B);
NAME(CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B);
static const cudesc_enumerator list_258[] = {
    {.name = name_CU_TENSOR_MAP_SWIZZLE_NONE, .value = 0},
    {.name = name_CU_TENSOR_MAP_SWIZZLE_32B, .value = 1},
    {.name = name_CU_TENSOR_MAP_SWIZZLE_64B, .value = 2},
    {.name = name_CU_TENSOR_MAP_SWIZZLE_128B, .value = 3},
    {.name = name_CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B, .value = 4},
    {.name = name_CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B, .value = 5},
    {.name = name_CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B, .value = 6},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUtensorMapSwizzle) = {
    .name = name_CUtensorMapSwizzle, .api = name_driver, .size = 4,
    .values = list_258, .value_count = 7,
    .index.first = 0U, .index.span = 7, .index.slots = list_85};

NAME(CUuserObjectRetain_flags);
NAME(CU_GRAPH_USER_OBJECT_MOVE);
static const cudesc_enumerator list_259[] = {
    {.name = name_CU_GRAPH_USER_OBJECT_MOVE, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUuserObjectRetain_flags) = {
    .name = name_CUuserObjectRetain_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_259, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUuserObject_flags);
NAME(CU_USER_OBJECT_NO_DESTRUCTOR_SYNC);
static const cudesc_enumerator list_260[] = {
    {.name = name_CU_USER_OBJECT_NO_DESTRUCTOR_SYNC, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_CUuserObject_flags) = {
    .name = name_CUuserObject_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_260, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cl_context_flags);
NAME(NVCL_CTX_SCHED_AUTO);
NAME(NVCL_CTX_SCHED_SPIN);
NAME(NVCL_CTX_SCHED_YIELD);
NAME(NVCL_CTX_SCHED_BLOCKING_SYNC);
static const cudesc_enumerator list_261[] = {
    {.name = name_NVCL_CTX_SCHED_AUTO, .value = 0},
    {.name = name_NVCL_CTX_SCHED_SPIN, .value = 1},
    {.name = name_NVCL_CTX_SCHED_YIELD, .value = 2},
    {.name = name_NVCL_CTX_SCHED_BLOCKING_SYNC, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cl_context_flags) = {
    .name = name_cl_context_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_261, .value_count = 4,
    .index.first = 0U, .index.span = 5, .index.slots = list_46,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(cl_event_flags);
NAME(NVCL_EVENT_SCHED_AUTO);
NAME(NVCL_EVENT_SCHED_SPIN);
NAME(NVCL_EVENT_SCHED_YIELD);
NAME(NVCL_EVENT_SCHED_BLOCKING_SYNC);
static const cudesc_enumerator list_262[] = {
    {.name = name_NVCL_EVENT_SCHED_AUTO, .value = 0},
    {.name = name_NVCL_EVENT_SCHED_SPIN, .value = 1},
    {.name = name_NVCL_EVENT_SCHED_YIELD, .value = 2},
    {.name = name_NVCL_EVENT_SCHED_BLOCKING_SYNC, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cl_event_flags) = {
    .name = name_cl_event_flags, .api = name_driver, .size = 4, .is_flags = true,
    .values = list_262, .value_count = 4,
    .index.first = 0U, .index.span = 5, .index.slots = list_46,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(cudaAccessProperty);
NAME(runtime);
NAME(cudaAccessPropertyNormal);
NAME(cudaAccessPropertyStreaming);
NAME(cudaAccessPropertyPersisting);
static const cudesc_enumerator list_263[] = {
    {.name = name_cudaAccessPropertyNormal, .value = 0},
    {.name = name_cudaAccessPropertyStreaming, .value = 1},
    {.name = name_cudaAccessPropertyPersisting, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaAccessProperty) = {
    .name = name_cudaAccessProperty, .api = name_runtime, .size = 4,
    .values = list_263, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaAsyncNotificationType);
NAME(cudaAsyncNotificationTypeOverBudget);
static const cudesc_enumerator list_264[] = {
    {.name = name_cudaAsyncNotificationTypeOverBudget, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaAsyncNotificationType) = {
    .name = name_cudaAsyncNotificationType, .api = name_runtime, .size = 4,
    .values = list_264, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7};

NAME(cudaAtomicOperation);
NAME(cudaAtomicOperationIntegerAdd);
NAME(cudaAtomicOperationIntegerMin);
NAME(cudaAtomicOperationIntegerMax);
NAME(cudaAtomicOperationIntegerIncrement);
NAME(cudaAtomicOperationIntegerDecrement);
NAME(cudaAtomicOperationAnd);
NAME(cudaAtomicOperationOr);
NAME(cudaAtomicOperationXOR);
NAME(cudaAtomicOperationExchange);
NAME(cudaAtomicOperationCAS);
NAME(cudaAtomicOperationFloatAdd);
NAME(cudaAtomicOperationFloatMin);
NAME(cudaAtomicOperationFloatMax);
static const cudesc_enumerator list_265[] = {
    {.name = name_cudaAtomicOperationIntegerAdd, .value = 0},
    {.name = name_cudaAtomicOperationIntegerMin, .value = 1},
    {.name = name_cudaAtomicOperationIntegerMax, .value = 2},
    {.name = name_cudaAtomicOperationIntegerIncrement, .value = 3},
    {.name = name_cudaAtomicOperationIntegerDecrement, .value = 4},
    {.name = name_cudaAtomicOperationAnd, .value = 5},
    {.name = name_cudaAtomicOperationOr, .value = 6},
    {.name = name_cudaAtomicOperationXOR, .value = 7},
    {.name = name_cudaAtomicOperationExchange, .value = 8},
    {.name = name_cudaAtomicOperationCAS, .value = 9},
    {.name = name_cudaAtomicOperationFloatAdd, .value = 10},
    {.name = name_cudaAtomicOperationFloatMin, .value = 11},
    {.name = name_cudaAtomicOperationFloatMax, .value = 12},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaAtomicOperation) = {
    .name = name_cudaAtomicOperation, .api = name_runtime, .size = 4,
    .values = list_265, .value_count = 13,
    .index.first = 0U, .index.span = 13, .index.slots = list_160};

NAME(cudaAtomicOperationCapability);
NAME(cudaAtomicCapabilitySigned);
NAME(cudaAtomicCapabilityUnsigned);
NAME(cudaAtomicCapabilityReduction);
NAME(cudaAtomicCapabilityScalar32);
NAME(cudaAtomicCapabilityScalar64);
NAME(cudaAtomicCapabilityScalar128);
NAME(cudaAtomicCapabilityVector32x4);
static const cudesc_enumerator list_266[] = {
    {.name = name_cudaAtomicCapabilitySigned, .value = 1},
    {.name = name_cudaAtomicCapabilityUnsigned, .value = 2},
    {.name = name_cudaAtomicCapabilityReduction, .value = 4},
    {.name = name_cudaAtomicCapabilityScalar32, .value = 8},
    {.name = name_cudaAtomicCapabilityScalar64, .value = 16},
    {.name = name_cudaAtomicCapabilityScalar128, .value = 32},
    {.name = name_cudaAtomicCapabilityVector32x4, .value = 64},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaAtomicOperationCapability) = {
    .name = name_cudaAtomicOperationCapability, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_266, .value_count = 7,
    .index.first = 1U, .index.span = 64, .index.slots = list_24,
    .index.sorted = list_25, .index.sorted_count = 7};

NAME(cudaCGScope);
NAME(cudaCGScopeInvalid);
NAME(cudaCGScopeGrid);
NAME(cudaCGScopeReserved);
static const cudesc_enumerator list_267[] = {
    {.name = name_cudaCGScopeInvalid, .value = 0},
    {.name = name_cudaCGScopeGrid, .value = 1},
    {.name = name_cudaCGScopeReserved, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaCGScope) = {
    .name = name_cudaCGScope, .api = name_runtime, .size = 4,
    .values = list_267, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaChannelFormatKind);
NAME(cudaChannelFormatKindSigned);
NAME(cudaChannelFormatKindUnsigned);
NAME(cudaChannelFormatKindFloat);
NAME(cudaChannelFormatKindNone);
NAME(cudaChannelFormatKindNV12);
NAME(cudaChannelFormatKindUnsignedNormalized8X1);
NAME(cudaChannelFormatKindUnsignedNormalized8X2);
NAME(cudaChannelFormatKindUnsignedNormalized8X4);
NAME(cudaChannelFormatKindUnsignedNormalized16X1);
NAME(cudaChannelFormatKindUnsignedNormalized16X2);
NAME(cudaChannelFormatKindUnsignedNormalized16X4);
NAME(cudaChannelFormatKindSignedNormalized8X1);
NAME(cudaChannelFormatKindSignedNormalized8X2);
NAME(cudaChannelFormatKindSignedNormalized8X4);
NAME(cudaChannelFormatKindSignedNormalized16X1);
NAME(cudaChannelFormatKindSignedNormalized16X2);
NAME(cudaChannelFormatKindSignedNormalized16X4);
NAME(cudaChannelFormatKindUnsignedBlockCompressed1);
NAME(cudaChannelFormatKindUnsignedBlockCompressed1SRGB);
NAME(cudaChannelFormatKindUnsignedBlockCompressed2);
NAME(cudaChannelFormatKindUnsignedBlockCompressed2SRGB);
NAME(cudaChannelFormatKindUnsignedBlockCompressed3);
NAME(cudaChannelFormatKindUnsignedBlockCompressed3SRGB);
NAME(cudaChannelFormatKindUnsignedBlockCompressed4);
NAME(cudaChannelFormatKindSignedBlockCompressed4);
NAME(cudaChannelFormatKindUnsignedBlockCompressed5);
NAME(cudaChannelFormatKindSignedBlockCompressed5);
NAME(cudaChannelFormatKindUnsignedBlockCompressed6H);
NAME(cudaChannelFormatKindSignedBlockCompressed6H);
NAME(cudaChannelFormatKindUnsignedBlockCompressed7);
NAME(cudaChannelFormatKindUnsignedBlockCompressed7SRGB);
NAME(cudaChannelFormatKindUnsignedNormalized1010102);
static const cudesc_enumerator list_268[] = {
    {.name = name_cudaChannelFormatKindSigned, .value = 0},
    {.name = name_cudaChannelFormatKindUnsigned, .value = 1},
    {.name = name_cudaChannelFormatKindFloat, .value = 2},
    {.name = name_cudaChannelFormatKindNone, .value = 3},
    {.name = name_cudaChannelFormatKindNV12, .value = 4},
    {.name = name_cudaChannelFormatKindUnsignedNormalized8X1, .value = 5},
    {.name = name_cudaChannelFormatKindUnsignedNormalized8X2, .value = 6},
    {.name = name_cudaChannelFormatKindUnsignedNormalized8X4, .value = 7},
    {.name = name_cudaChannelFormatKindUnsignedNormalized16X1, .value = 8},
    {.name = name_cudaChannelFormatKindUnsignedNormalized16X2, .value = 9},
    {.name = name_cudaChannelFormatKindUnsignedNormalized16X4, .value = 10},
    {.name = name_cudaChannelFormatKindSignedNormalized8X1, .value = 11},
    {.name = name_cudaChannelFormatKindSignedNormalized8X2, .value = 12},
    {.name = name_cudaChannelFormatKindSignedNormalized8X4, .value = 13},
    {.name = name_cudaChannelFormatKindSignedNormalized16X1, .value = 14},
    {.name = name_cudaChannelFormatKindSignedNormalized16X2, .value = 15},
    {.name = name_cudaChannelFormatKindSignedNormalized16X4, .value = 16},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed1, .value = 17},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed1SRGB, .value = 18},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed2, .value = 19},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed2SRGB, .value = 20},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed3, .value = 21},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed3SRGB, .value = 22},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed4, .value = 23},
    {.name = name_cudaChannelFormatKindSignedBlockCompressed4, .value = 24},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed5, .value = 25},
    {.name = name_cudaChannelFormatKindSignedBlockCompressed5, .value = 26},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed6H, .value = 27},
    {.name = name_cudaChannelFormatKindSignedBlockCompressed6H, .value = 28},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed7, .value = 29},
    {.name = name_cudaChannelFormatKindUnsignedBlockCompressed7SRGB, .value = 30},
    {.name = name_cudaChannelFormatKindUnsignedNormalized1010102, .value = 31},
};
static const uint16_t list_269[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaChannelFormatKind) = {
    .name = name_cudaChannelFormatKind, .api = name_runtime, .size = 4,
    .values = list_268, .value_count = 32,
    .index.first = 0U, .index.span = 32, .index.slots = list_269};

NAME(cudaClusterSchedulingPolicy);
NAME(cudaClusterSchedulingPolicyDefault);
NAME(cudaClusterSchedulingPolicySpread);
NAME(cudaClusterSchedulingPolicyLoadBalancing);
static const cudesc_enumerator list_270[] = {
    {.name = name_cudaClusterSchedulingPolicyDefault, .value = 0},
    {.name = name_cudaClusterSchedulingPolicySpread, .value = 1},
    {.name = name_cudaClusterSchedulingPolicyLoadBalancing, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaClusterSchedulingPolicy) = {
    .name = name_cudaClusterSchedulingPolicy, .api = name_runtime, .size = 4,
    .values = list_270, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaComputeMode);
NAME(cudaComputeModeDefault);
NAME(cudaComputeModeExclusive);
NAME(cudaComputeModeProhibited);
NAME(cudaComputeModeExclusiveProcess);
static const cudesc_enumerator list_271[] = {
    {.name = name_cudaComputeModeDefault, .value = 0},
    {.name = name_cudaComputeModeExclusive, .value = 1},
    {.name = name_cudaComputeModeProhibited, .value = 2},
    {.name = name_cudaComputeModeExclusiveProcess, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaComputeMode) = {
    .name = name_cudaComputeMode, .api = name_runtime, .size = 4,
    .values = list_271, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(cudaDeviceAttr);
NAME(cudaDevAttrMaxThreadsPerBlock);
NAME(cudaDevAttrMaxBlockDimX);
NAME(cudaDevAttrMaxBlockDimY);
NAME(cudaDevAttrMaxBlockDimZ);
NAME(cudaDevAttrMaxGridDimX);
NAME(cudaDevAttrMaxGridDimY);
NAME(cudaDevAttrMaxGridDimZ);
NAME(cudaDevAttrMaxSharedMemoryPerBlock);
NAME(cudaDevAttrTotalConstantMemory);
NAME(cudaDevAttrWarpSize);
NAME(cudaDevAttrMaxPitch);
NAME(cudaDevAttrMaxRegistersPerBlock);
NAME(cudaDevAttrClockRate);
NAME(cudaDevAttrTextureAlignment);
NAME(cudaDevAttrGpuOverlap);
NAME(cudaDevAttrMultiProcessorCount);
NAME(cudaDevAttrKernelExecTimeout);
NAME(cudaDevAttrIntegrated);
NAME(cudaDevAttrCanMapHostMemory);
NAME(cudaDevAttrComputeMode);
NAME(cudaDevAttrMaxTexture1DWidth);
NAME(cudaDevAttrMaxTexture2DWidth);
NAME(cudaDevAttrMaxTexture2DHeight);
NAME(cudaDevAttrMaxTexture3DWidth);
NAME(cudaDevAttrMaxTexture3DHeight);
NAME(cudaDevAttrMaxTexture3DDepth);
NAME(cudaDevAttrMaxTexture2DLayeredWidth);
NAME(cudaDevAttrMaxTexture2DLayeredHeight);
NAME(cudaDevAttrMaxTexture2DLayeredLayers);
NAME(cudaDevAttrSurfaceAlignment);
NAME(cudaDevAttrConcurrentKernels);
NAME(cudaDevAttrEccEnabled);
NAME(cudaDevAttrPciBusId);
NAME(cudaDevAttrPciDeviceId);
NAME(cudaDevAttrTccDriver);
NAME(cudaDevAttrMemoryClockRate);
NAME(cudaDevAttrGlobalMemoryBusWidth);
NAME(cudaDevAttrL2CacheSize);
NAME(cudaDevAttrMaxThreadsPerMultiProcessor);
NAME(cudaDevAttrAsyncEngineCount);
NAME(cudaDevAttrUnifiedAddressing);
NAME(cudaDevAttrMaxTexture1DLayeredWidth);
NAME(cudaDevAttrMaxTexture1DLayeredLayers);
NAME(cudaDevAttrMaxTexture2DGatherWidth);
NAME(cudaDevAttrMaxTexture2DGatherHeight);
NAME(cudaDevAttrMaxTexture3DWidthAlt);
NAME(cudaDevAttrMaxTexture3DHeightAlt);
NAME(cudaDevAttrMaxTexture3DDepthAlt);
NAME(cudaDevAttrPciDomainId);
NAME(cudaDevAttrTexturePitchAlignment);
NAME(cudaDevAttrMaxTextureCubemapWidth);
NAME(cudaDevAttrMaxTextureCubemapLayeredWidth);
NAME(cudaDevAttrMaxTextureCubemapLayeredLayers);
NAME(cudaDevAttrMaxSurface1DWidth);
NAME(cudaDevAttrMaxSurface2DWidth);
NAME(cudaDevAttrMaxSurface2DHeight);
NAME(cudaDevAttrMaxSurface3DWidth);
NAME(cudaDevAttrMaxSurface3DHeight);
NAME(cudaDevAttrMaxSurface3DDepth);
NAME(cudaDevAttrMaxSurface1DLayeredWidth);
NAME(cudaDevAttrMaxSurface1DLayeredLayers);
NAME(cudaDevAttrMaxSurface2DLayeredWidth);
NAME(cudaDevAttrMaxSurface2DLayeredHeight);
NAME(cudaDevAttrMaxSurface2DLayeredLayers);
NAME(cudaDevAttrMaxSurfaceCubemapWidth);
NAME(cudaDevAttrMaxSurfaceCubemapLayeredWidth);
NAME(cudaDevAttrMaxSurfaceCubemapLayeredLayers);
NAME(cudaDevAttrMaxTexture1DLinearWidth);
NAME(cudaDevAttrMaxTexture2DLinearWidth);
NAME(cudaDevAttrMaxTexture2DLinearHeight);
NAME(cudaDevAttrMaxTexture2DLinearPitch);
NAME(cudaDevAttrMaxTexture2DMipmappedWidth);
NAME(cudaDevAttrMaxTexture2DMipmappedHeight);
NAME(cudaDevAttrComputeCapabilityMajor);
NAME(cudaDevAttrComputeCapabilityMinor);
NAME(cudaDevAttrMaxTexture1DMipmappedWidth);
NAME(cudaDevAttrStreamPrioritiesSupported);
NAME(cudaDevAttrGlobalL1CacheSupported);
NAME(cudaDevAttrLocalL1CacheSupported);
NAME(cudaDevAttrMaxSharedMemoryPerMultiprocessor);
NAME(cudaDevAttrMaxRegistersPerMultiprocessor);
NAME(cudaDevAttrManagedMemory);
NAME(cudaDevAttrIsMultiGpuBoard);
NAME(cudaDevAttrMultiGpuBoardGroupID);
NAME(cudaDevAttrHostNativeAtomicSupported);
NAME(cudaDevAttrSingleToDoublePrecisionPerfRatio);
NAME(cudaDevAttrPageableMemoryAccess);
NAME(cudaDevAttrConcurrentManagedAccess);
NAME(cudaDevAttrComputePreemptionSupported);
NAME(cudaDevAttrCanUseHostPointerForRegisteredMem);
NAME(cudaDevAttrReserved92);
NAME(cudaDevAttrReserved93);
NAME(cudaDevAttrReserved94);
NAME(cudaDevAttrCooperativeLaunch);
NAME(cudaDevAttrReserved96);
NAME(cudaDevAttrMaxSharedMemoryPerBlockOptin);
NAME(cudaDevAttrCanFlushRemoteWrites);
NAME(cudaDevAttrHostRegisterSupported);
NAME(cudaDevAttrPageableMemoryAccessUsesHostPageTables);
NAME(cudaDevAttrDirectManagedMemAccessFromHost);
NAME(cudaDevAttrMaxBlocksPerMultiprocessor);
NAME(cudaDevAttrMaxPersistingL2CacheSize);
NAME(cudaDevAttrMaxAccessPolicyWindowSize);
NAME(cudaDevAttrReservedSharedMemoryPerBlock);
NAME(cudaDevAttrSparseCudaArraySupported);
NAME(cudaDevAttrHostRegisterReadOnlySupported);
NAME(cudaDevAttrTimelineSemaphoreInteropSupported);
NAME(cudaDevAttrMemoryPoolsSupported);
NAME(cudaDevAttrGPUDirectRDMASupported);
NAME(cudaDevAttrGPUDirectRDMAFlushWritesOptions);
NAME(cudaDevAttrGPUDirectRDMAWritesOrdering);
NAME(cudaDevAttrMemoryPoolSupportedHandleTypes);
NAME(cudaDevAttrClusterLaunch);
NAME(cudaDevAttrDeferredMappingCudaArraySupported);
NAME(cudaDevAttrReserved122);
NAME(cudaDevAttrReserved123);
NAME(cudaDevAttrReserved124);
NAME(cudaDevAttrIpcEventSupport);
NAME(cudaDevAttrMemSyncDomainCount);
NAME(cudaDevAttrReserved127);
NAME(cudaDevAttrReserved128);
NAME(cudaDevAttrReserved129);
NAME(cudaDevAttrNumaConfig);
NAME(cudaDevAttrNumaId);
NAME(cudaDevAttrReserved132);
NAME(cudaDevAttrMpsEnabled);
NAME(cudaDevAttrHostNumaId);
NAME(cudaDevAttrD3D12CigSupported);
NAME(cudaDevAttrVulkanCigSupported);
NAME(cudaDevAttrGpuPciDeviceId);
NAME(cudaDevAttrGpuPciSubsystemId);
NAME(cudaDevAttrReserved141);
NAME(cudaDevAttrHostNumaMemoryPoolsSupported);
NAME(cudaDevAttrHostNumaMultinodeIpcSupported);
NAME(cudaDevAttrHostMemoryPoolsSupported);
NAME(cudaDevAttrReserved145);
NAME(cudaDevAttrOnlyPartialHostNativeAtomicSupported);
NAME(cudaDevAttrMax);
static const cudesc_enumerator list_272[] = {
    {.name = name_cudaDevAttrMaxThreadsPerBlock, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxBlockDimX, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxBlockDimY, .value = 3, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxBlockDimZ, .value = 4, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxGridDimX, .value = 5, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxGridDimY, .value = 6, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxGridDimZ, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSharedMemoryPerBlock, .value = 8, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrTotalConstantMemory, .value = 9, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrWarpSize, .value = 10, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxPitch, .value = 11, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxRegistersPerBlock, .value = 12, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrClockRate, .value = 13, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrTextureAlignment, .value = 14, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrGpuOverlap, .value = 15, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMultiProcessorCount, .value = 16, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrKernelExecTimeout, .value = 17, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrIntegrated, .value = 18, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrCanMapHostMemory, .value = 19, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrComputeMode, .value = 20, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture1DWidth, .value = 21, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DWidth, .value = 22, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DHeight, .value = 23, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture3DWidth, .value = 24, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture3DHeight, .value = 25, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture3DDepth, .value = 26, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DLayeredWidth, .value = 27, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DLayeredHeight, .value = 28, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DLayeredLayers, .value = 29, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrSurfaceAlignment, .value = 30, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrConcurrentKernels, .value = 31, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrEccEnabled, .value = 32, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrPciBusId, .value = 33, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrPciDeviceId, .value = 34, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrTccDriver, .value = 35, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMemoryClockRate, .value = 36, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrGlobalMemoryBusWidth, .value = 37, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrL2CacheSize, .value = 38, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxThreadsPerMultiProcessor, .value = 39, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrAsyncEngineCount, .value = 40, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrUnifiedAddressing, .value = 41, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture1DLayeredWidth, .value = 42, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture1DLayeredLayers, .value = 43, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DGatherWidth, .value = 45, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DGatherHeight, .value = 46, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture3DWidthAlt, .value = 47, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture3DHeightAlt, .value = 48, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture3DDepthAlt, .value = 49, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrPciDomainId, .value = 50, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrTexturePitchAlignment, .value = 51, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTextureCubemapWidth, .value = 52, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTextureCubemapLayeredWidth, .value = 53, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTextureCubemapLayeredLayers, .value = 54, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface1DWidth, .value = 55, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface2DWidth, .value = 56, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface2DHeight, .value = 57, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface3DWidth, .value = 58, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface3DHeight, .value = 59, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface3DDepth, .value = 60, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface1DLayeredWidth, .value = 61, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface1DLayeredLayers, .value = 62, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface2DLayeredWidth, .value = 63, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface2DLayeredHeight, .value = 64, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurface2DLayeredLayers, .value = 65, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurfaceCubemapWidth, .value = 66, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurfaceCubemapLayeredWidth, .value = 67, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSurfaceCubemapLayeredLayers, .value = 68, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture1DLinearWidth, .value = 69, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DLinearWidth, .value = 70, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DLinearHeight, .value = 71, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DLinearPitch, .value = 72, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DMipmappedWidth, .value = 73, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture2DMipmappedHeight, .value = 74, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrComputeCapabilityMajor, .value = 75, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrComputeCapabilityMinor, .value = 76, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxTexture1DMipmappedWidth, .value = 77, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrStreamPrioritiesSupported, .value = 78, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrGlobalL1CacheSupported, .value = 79, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrLocalL1CacheSupported, .value = 80, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSharedMemoryPerMultiprocessor, .value = 81, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxRegistersPerMultiprocessor, .value = 82, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrManagedMemory, .value = 83, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrIsMultiGpuBoard, .value = 84, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMultiGpuBoardGroupID, .value = 85, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrHostNativeAtomicSupported, .value = 86, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrSingleToDoublePrecisionPerfRatio, .value = 87, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrPageableMemoryAccess, .value = 88, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrConcurrentManagedAccess, .value = 89, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrComputePreemptionSupported, .value = 90, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrCanUseHostPointerForRegisteredMem, .value = 91, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved92, .value = 92, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved93, .value = 93, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved94, .value = 94, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrCooperativeLaunch, .value = 95, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved96, .value = 96, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxSharedMemoryPerBlockOptin, .value = 97, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrCanFlushRemoteWrites, .value = 98, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrHostRegisterSupported, .value = 99, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrPageableMemoryAccessUsesHostPageTables, .value = 100, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrDirectManagedMemAccessFromHost, .value = 101, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxBlocksPerMultiprocessor, .value = 106, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxPersistingL2CacheSize, .value = 108, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMaxAccessPolicyWindowSize, .value = 109, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReservedSharedMemoryPerBlock, .value = 111, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrSparseCudaArraySupported, .value = 112, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrHostRegisterReadOnlySupported, .value = 113, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrTimelineSemaphoreInteropSupported, .value = 114, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMemoryPoolsSupported, .value = 115, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrGPUDirectRDMASupported, .value = 116, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrGPUDirectRDMAFlushWritesOptions, .value = 117, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrGPUDirectRDMAWritesOrdering, .value = 118, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMemoryPoolSupportedHandleTypes, .value = 119, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrClusterLaunch, .value = 120, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrDeferredMappingCudaArraySupported, .value = 121, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved122, .value = 122, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved123, .value = 123, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved124, .value = 124, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrIpcEventSupport, .value = 125, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMemSyncDomainCount, .value = 126, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved127, .value = 127, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved128, .value = 128, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved129, .value = 129, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrNumaConfig, .value = 130, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrNumaId, .value = 131, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved132, .value = 132, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMpsEnabled, .value = 133, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrHostNumaId, .value = 134, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrD3D12CigSupported, .value = 135, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrVulkanCigSupported, .value = 138, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrGpuPciDeviceId, .value = 139, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrGpuPciSubsystemId, .value = 140, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved141, .value = 141, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrHostNumaMemoryPoolsSupported, .value = 142, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrHostNumaMultinodeIpcSupported, .value = 143, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrHostMemoryPoolsSupported, .value = 144, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrReserved145, .value = 145, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrOnlyPartialHostNativeAtomicSupported, .value = 147, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevAttrMax, .value = 148, .is_sentinel = true},
};
static const uint16_t list_273[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 0, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59,
    60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79,
    80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99,
    100, 0, 0, 0, 0, 101, 0, 102, 103, 0, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113,
    114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 0, 0, 129, 130, 131,
    132, 133, 134, 135, 136, 0, 137, 138,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaDeviceAttr) = {
    .name = name_cudaDeviceAttr, .api = name_runtime, .size = 4,
    .values = list_272, .value_count = 138,
    .index.first = 1U, .index.span = 148, .index.slots = list_273, .index.value_types = 16};

NAME(cudaDeviceNumaConfig);
NAME(cudaDeviceNumaConfigNone);
NAME(cudaDeviceNumaConfigNumaNode);
static const cudesc_enumerator list_274[] = {
    {.name = name_cudaDeviceNumaConfigNone, .value = 0},
    {.name = name_cudaDeviceNumaConfigNumaNode, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaDeviceNumaConfig) = {
    .name = name_cudaDeviceNumaConfig, .api = name_runtime, .size = 4,
    .values = list_274, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaDeviceP2PAttr);
NAME(cudaDevP2PAttrPerformanceRank);
NAME(cudaDevP2PAttrAccessSupported);
NAME(cudaDevP2PAttrNativeAtomicSupported);
NAME(cudaDevP2PAttrCudaArrayAccessSupported);
NAME(cudaDevP2PAttrOnlyPartialNativeAtomicSupported);
static const cudesc_enumerator list_275[] = {
    {.name = name_cudaDevP2PAttrPerformanceRank, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevP2PAttrAccessSupported, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevP2PAttrNativeAtomicSupported, .value = 3, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevP2PAttrCudaArrayAccessSupported, .value = 4, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaDevP2PAttrOnlyPartialNativeAtomicSupported, .value = 5, .access = CUDESC_ACCESS_READ},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaDeviceP2PAttr) = {
    .name = name_cudaDeviceP2PAttr, .api = name_runtime, .size = 4,
    .values = list_275, .value_count = 5,
    .index.first = 1U, .index.span = 5, .index.slots = list_167, .index.value_types = 17};

NAME(cudaDriverEntryPointQueryResult);
NAME(cudaDriverEntryPointSuccess);
NAME(cudaDriverEntryPointSymbolNotFound);
NAME(cudaDriverEntryPointVersionNotSufficent);
static const cudesc_enumerator list_276[] = {
    {.name = name_cudaDriverEntryPointSuccess, .value = 0},
    {.name = name_cudaDriverEntryPointSymbolNotFound, .value = 1},
    {.name = name_cudaDriverEntryPointVersionNotSufficent, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaDriverEntryPointQueryResult) = {
    .name = name_cudaDriverEntryPointQueryResult, .api = name_runtime, .size = 4,
    .values = list_276, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaError_t);
NAME(cudaSuccess);
NAME(cudaErrorInvalidValue);
NAME(cudaErrorMemoryAllocation);
NAME(cudaErrorInitializationError);
NAME(cudaErrorCudartUnloading);
NAME(cudaErrorProfilerDisabled);
NAME(cudaErrorProfilerNotInitialized);
NAME(cudaErrorProfilerAlreadyStarted);
NAME(cudaErrorProfilerAlreadyStopped);
NAME(cudaErrorInvalidConfiguration);
NAME(cudaErrorInvalidPitchValue);
NAME(cudaErrorInvalidSymbol);
NAME(cudaErrorInvalidHostPointer);
NAME(cudaErrorInvalidDevicePointer);
NAME(cudaErrorInvalidTexture);
NAME(cudaErrorInvalidTextureBinding);
NAME(cudaErrorInvalidChannelDescriptor);
NAME(cudaErrorInvalidMemcpyDirection);
NAME(cudaErrorAddressOfConstant);
NAME(cudaErrorTextureFetchFailed);
NAME(cudaErrorTextureNotBound);
NAME(cudaErrorSynchronizationError);
NAME(cudaErrorInvalidFilterSetting);
NAME(cudaErrorInvalidNormSetting);
NAME(cudaErrorMixedDeviceExecution);
NAME(cudaErrorNotYetImplemented);
NAME(cudaErrorMemoryValueTooLarge);
NAME(cudaErrorStubLibrary);
NAME(cudaErrorInsufficientDriver);
NAME(cudaErrorCallRequiresNewerDriver);
NAME(cudaErrorInvalidSurface);
NAME(cudaErrorDuplicateVariableName);
NAME(cudaErrorDuplicateTextureName);
NAME(cudaErrorDuplicateSurfaceName);
NAME(cudaErrorDevicesUnavailable);
NAME(cudaErrorIncompatibleDriverContext);
NAME(cudaErrorMissingConfiguration);
NAME(cudaErrorPriorLaunchFailure);
NAME(cudaErrorLaunchMaxDepthExceeded);
NAME(cudaErrorLaunchFileScopedTex);
NAME(cudaErrorLaunchFileScopedSurf);
NAME(cudaErrorSyncDepthExceeded);
NAME(cudaErrorLaunchPendingCountExceeded);
NAME(cudaErrorInvalidDeviceFunction);
NAME(cudaErrorNoDevice);
NAME(cudaErrorInvalidDevice);
NAME(cudaErrorDeviceNotLicensed);
NAME(cudaErrorSoftwareValidityNotEstablished);
NAME(cudaErrorStartupFailure);
NAME(cudaErrorInvalidKernelImage);
NAME(cudaErrorDeviceUninitialized);
NAME(cudaErrorMapBufferObjectFailed);
NAME(cudaErrorUnmapBufferObjectFailed);
NAME(cudaErrorArrayIsMapped);
NAME(cudaErrorAlreadyMapped);
NAME(cudaErrorNoKernelImageForDevice);
NAME(cudaErrorAlreadyAcquired);
NAME(cudaErrorNotMapped);
NAME(cudaErrorNotMappedAsArray);
NAME(cudaErrorNotMappedAsPointer);
NAME(cudaErrorECCUncorrectable);
NAME(cudaErrorUnsupportedLimit);
NAME(cudaErrorDeviceAlreadyInUse);
NAME(cudaErrorPeerAccessUnsupported);
NAME(cudaErrorInvalidPtx);
NAME(cudaErrorInvalidGraphicsContext);
NAME(cudaErrorNvlinkUncorrectable);
NAME(cudaErrorJitCompilerNotFound);
NAME(cudaErrorUnsupportedPtxVersion);
NAME(cudaErrorJitCompilationDisabled);
NAME(cudaErrorUnsupportedExecAffinity);
NAME(cudaErrorUnsupportedDevSideSync);
NAME(cudaErrorContained);
NAME(cudaErrorInvalidSource);
NAME(cudaErrorFileNotFound);
NAME(cudaErrorSharedObjectSymbolNotFound);
NAME(cudaErrorSharedObjectInitFailed);
NAME(cudaErrorOperatingSystem);
NAME(cudaErrorInvalidResourceHandle);
NAME(cudaErrorIllegalState);
NAME(cudaErrorLossyQuery);
NAME(cudaErrorSymbolNotFound);
NAME(cudaErrorNotReady);
NAME(cudaErrorIllegalAddress);
NAME(cudaErrorLaunchOutOfResources);
NAME(cudaErrorLaunchTimeout);
NAME(cudaErrorLaunchIncompatibleTexturing);
NAME(cudaErrorPeerAccessAlreadyEnabled);
NAME(cudaErrorPeerAccessNotEnabled);
NAME(cudaErrorSetOnActiveProcess);
NAME(cudaErrorContextIsDestroyed);
NAME(cudaErrorAssert);
NAME(cudaErrorTooManyPeers);
NAME(cudaErrorHostMemoryAlreadyRegistered);
NAME(cudaErrorHostMemoryNotRegistered);
NAME(cudaErrorHardwareStackError);
NAME(cudaErrorIllegalInstruction);
NAME(cudaErrorMisalignedAddress);
NAME(cudaErrorInvalidAddressSpace);
NAME(cudaErrorInvalidPc);
NAME(cudaErrorLaunchFailure);
NAME(cudaErrorCooperativeLaunchTooLarge);
NAME(cudaErrorTensorMemoryLeak);
NAME(cudaErrorNotPermitted);
NAME(cudaErrorNotSupported);
NAME(cudaErrorSystemNotReady);
NAME(cudaErrorSystemDriverMismatch);
NAME(cudaErrorCompatNotSupportedOnDevice);
NAME(cudaErrorMpsConnectionFailed);
NAME(cudaErrorMpsRpcFailure);
NAME(cudaErrorMpsServerNotReady);
NAME(cudaErrorMpsMaxClientsReached);
NAME(cudaErrorMpsMaxConnectionsReached);
NAME(cudaErrorMpsClientTerminated);
NAME(cudaErrorCdpNotSupported);
NAME(cudaErrorCdpVersionMismatch);
NAME(cudaErrorStreamCaptureUnsupported);
NAME(cudaErrorStreamCaptureInvalidated);
NAME(cudaErrorStreamCaptureMerge);
NAME(cudaErrorStreamCaptureUnmatched);
NAME(cudaErrorStreamCaptureUnjoined);
NAME(cudaErrorStreamCaptureIsolation);
NAME(cudaErrorStreamCaptureImplicit);
NAME(cudaErrorCapturedEvent);
NAME(cudaErrorStreamCaptureWrongThread);
NAME(cudaErrorTimeout);
NAME(cudaErrorGraphExecUpdateFailure);
NAME(cudaErrorExternalDevice);
NAME(cudaErrorInvalidClusterSize);
NAME(cudaErrorFunctionNotLoaded);
NAME(cudaErrorInvalidResourceType);
NAME(cudaErrorInvalidResourceConfiguration);
NAME(cudaErrorUnknown);
NAME(cudaErrorApiFailureBase);
static const cudesc_enumerator list_277[] = {
    {.name = name_cudaSuccess, .value = 0},
    {.name = name_cudaErrorInvalidValue, .value = 1},
    {.name = name_cudaErrorMemoryAllocation, .value = 2},
    {.name = name_cudaErrorInitializationError, .value = 3},
    {.name = name_cudaErrorCudartUnloading, .value = 4},
    {.name = name_cudaErrorProfilerDisabled, .value = 5},
    {.name = name_cudaErrorProfilerNotInitialized, .value = 6, .is_deprecated = true},
    {.name = name_cudaErrorProfilerAlreadyStarted, .value = 7, .is_deprecated = true},
    {.name = name_cudaErrorProfilerAlreadyStopped, .value = 8, .is_deprecated = true},
    {.name = name_cudaErrorInvalidConfiguration, .value = 9},
    {.name = name_cudaErrorInvalidPitchValue, .value = 12},
    {.name = name_cudaErrorInvalidSymbol, .value = 13},
    {.name = name_cudaErrorInvalidHostPointer, .value = 16, .is_deprecated = true},
    {.name = name_cudaErrorInvalidDevicePointer, .value = 17, .is_deprecated = true},
    {.name = name_cudaErrorInvalidTexture, .value = 18},
    {.name = name_cudaErrorInvalidTextureBinding, .value = 19},
    {.name = name_cudaErrorInvalidChannelDescriptor, .value = 20},
    {.name = name_cudaErrorInvalidMemcpyDirection, .value = 21},
    {.name = name_cudaErrorAddressOfConstant, .value = 22, .is_deprecated = true},
    {.name = name_cudaErrorTextureFetchFailed, .value = 23, .is_deprecated = true},
    {.name = name_cudaErrorTextureNotBound, .value = 24, .is_deprecated = true},
    {.name = name_cudaErrorSynchronizationError, .value = 25, .is_deprecated = true},
    {.name = name_cudaErrorInvalidFilterSetting, .value = 26},
    {.name = name_cudaErrorInvalidNormSetting, .value = 27},
    {.name = name_cudaErrorMixedDeviceExecution, .value = 28, .is_deprecated = true},
    {.name = name_cudaErrorNotYetImplemented, .value = 31, .is_deprecated = true},
    {.name = name_cudaErrorMemoryValueTooLarge, .value = 32, .is_deprecated = true},
    {.name = name_cudaErrorStubLibrary, .value = 34},
    {.name = name_cudaErrorInsufficientDriver, .value = 35},
    {.name = name_cudaErrorCallRequiresNewerDriver, .value = 36},
    {.name = name_cudaErrorInvalidSurface, .value = 37},
    {.name = name_cudaErrorDuplicateVariableName, .value = 43},
    {.name = name_cudaErrorDuplicateTextureName, .value = 44},
    {.name = name_cudaErrorDuplicateSurfaceName, .value = 45},
    {.name = name_cudaErrorDevicesUnavailable, .value = 46},
    {.name = name_cudaErrorIncompatibleDriverContext, .value = 49},
    {.name = name_cudaErrorMissingConfiguration, .value = 52},
    {.name = name_cudaErrorPriorLaunchFailure, .value = 53, .is_deprecated = true},
    {.name = name_cudaErrorLaunchMaxDepthExceeded, .value = 65},
    {.name = name_cudaErrorLaunchFileScopedTex, .value = 66},
    {.name = name_cudaErrorLaunchFileScopedSurf, .value = 67},
    {.name = name_cudaErrorSyncDepthExceeded, .value = 68},
    {.name = name_cudaErrorLaunchPendingCountExceeded, .value = 69},
    {.name = name_cudaErrorInvalidDeviceFunction, .value = 98},
    {.name = name_cudaErrorNoDevice, .value = 100},
    {.name = name_cudaErrorInvalidDevice, .value = 101},
    {.name = name_cudaErrorDeviceNotLicensed, .value = 102},
    {.name = name_cudaErrorSoftwareValidityNotEstablished, .value = 103},
    {.name = name_cudaErrorStartupFailure, .value = 127},
    {.name = name_cudaErrorInvalidKernelImage, .value = 200},
    {.name = name_cudaErrorDeviceUninitialized, .value = 201},
    {.name = name_cudaErrorMapBufferObjectFailed, .value = 205},
    {.name = name_cudaErrorUnmapBufferObjectFailed, .value = 206},
    {.name = name_cudaErrorArrayIsMapped, .value = 207},
    {.name = name_cudaErrorAlreadyMapped, .value = 208},
    {.name = name_cudaErrorNoKernelImageForDevice, .value = 209},
    {.name = name_cudaErrorAlreadyAcquired, .value = 210},
    {.name = name_cudaErrorNotMapped, .value = 211},
    {.name = name_cudaErrorNotMappedAsArray, .value = 212},
    {.name = name_cudaErrorNotMappedAsPointer, .value = 213},
    {.name = name_cudaErrorECCUncorrectable, .value = 214},
    {.name = name_cudaErrorUnsupportedLimit, .value = 215},
    {.name = name_cudaErrorDeviceAlreadyInUse, .value = 216},
    {.name = name_cudaErrorPeerAccessUnsupported, .value = 217},
    {.name = name_cudaErrorInvalidPtx, .value = 218},
    {.name = name_cudaErrorInvalidGraphicsContext, .value = 219},
    {.name = name_cudaErrorNvlinkUncorrectable, .value = 220},
    {.name = name_cudaErrorJitCompilerNotFound, .value = 221},
    {.name = name_cudaErrorUnsupportedPtxVersion, .value = 222},
    {.name = name_cudaErrorJitCompilationDisabled, .value = 223},
    {.name = name_cudaErrorUnsupportedExecAffinity, .value = 224},
    {.name = name_cudaErrorUnsupportedDevSideSync, .value = 225},
    {.name = name_cudaErrorContained, .value = 226},
    {.name = name_cudaErrorInvalidSource, .value = 300},
    {.name = name_cudaErrorFileNotFound, .value = 301},
    {.name = name_cudaErrorSharedObjectSymbolNotFound, .value = 302},
    {.name = name_cudaErrorSharedObjectInitFailed, .value = 303},
    {.name = name_cudaErrorOperatingSystem, .value = 304},
    {.name = name_cudaErrorInvalidResourceHandle, .value = 400},
    {.name = name_cudaErrorIllegalState, .value = 401},
    {.name = name_cudaErrorLossyQuery, .value = 402},
    {.name = name_cudaErrorSymbolNotFound, .value = 500},
    {.name = name_cudaErrorNotReady, .value = 600},
    {.name = name_cudaErrorIllegalAddress, .value = 700},
    {.name = name_cudaErrorLaunchOutOfResources, .value = 701},
    {.name = name_cudaErrorLaunchTimeout, .value = 702},
    {.name = name_cudaErrorLaunchIncompatibleTexturing, .value = 703},
    {.name = name_cudaErrorPeerAccessAlreadyEnabled, .value = 704},
    {.name = name_cudaErrorPeerAccessNotEnabled, .value = 705},
    {.name = name_cudaErrorSetOnActiveProcess, .value = 708},
    {.name = name_cudaErrorContextIsDestroyed, .value = 709},
    {.name = name_cudaErrorAssert, .value = 710},
    {.name = name_cudaErrorTooManyPeers, .value = 711},
    {.name = name_cudaErrorHostMemoryAlreadyRegistered, .value = 712},
    {.name = name_cudaErrorHostMemoryNotRegistered, .value = 713},
    {.name = name_cudaErrorHardwareStackError, .value = 714},
    {.name = name_cudaErrorIllegalInstruction, .value = 715},
    {.name = name_cudaErrorMisalignedAddress, .value = 716},
    {.name = name_cudaErrorInvalidAddressSpace, .value = 717},
    {.name = name_cudaErrorInvalidPc, .value = 718},
    {.name = name_cudaErrorLaunchFailure, .value = 719},
    {.name = name_cudaErrorCooperativeLaunchTooLarge, .value = 720},
    {.name = name_cudaErrorTensorMemoryLeak, .value = 721},
    {.name = name_cudaErrorNotPermitted, .value = 800},
    {.name = name_cudaErrorNotSupported, .value = 801},
    {.name = name_cudaErrorSystemNotReady, .value = 802},
    {.name = name_cudaErrorSystemDriverMismatch, .value = 803},
    {.name = name_cudaErrorCompatNotSupportedOnDevice, .value = 804},
    {.name = name_cudaErrorMpsConnectionFailed, .value = 805},
    {.name = name_cudaErrorMpsRpcFailure, .value = 806},
    {.name = name_cudaErrorMpsServerNotReady, .value = 807},
    {.name = name_cudaErrorMpsMaxClientsReached, .value = 808},
    {.name = name_cudaErrorMpsMaxConnectionsReached, .value = 809},
    {.name = name_cudaErrorMpsClientTerminated, .value = 810},
    {.name = name_cudaErrorCdpNotSupported, .value = 811},
    {.name = name_cudaErrorCdpVersionMismatch, .value = 812},
    {.name = name_cudaErrorStreamCaptureUnsupported, .value = 900},
    {.name = name_cudaErrorStreamCaptureInvalidated, .value = 901},
    {.name = name_cudaErrorStreamCaptureMerge, .value = 902},
    {.name = name_cudaErrorStreamCaptureUnmatched, .value = 903},
    {.name = name_cudaErrorStreamCaptureUnjoined, .value = 904},
    {.name = name_cudaErrorStreamCaptureIsolation, .value = 905},
    {.name = name_cudaErrorStreamCaptureImplicit, .value = 906},
    {.name = name_cudaErrorCapturedEvent, .value = 907},
    {.name = name_cudaErrorStreamCaptureWrongThread, .value = 908},
    {.name = name_cudaErrorTimeout, .value = 909},
    {.name = name_cudaErrorGraphExecUpdateFailure, .value = 910},
    {.name = name_cudaErrorExternalDevice, .value = 911},
    {.name = name_cudaErrorInvalidClusterSize, .value = 912},
    {.name = name_cudaErrorFunctionNotLoaded, .value = 913},
    {.name = name_cudaErrorInvalidResourceType, .value = 914},
    {.name = name_cudaErrorInvalidResourceConfiguration, .value = 915},
    {.name = name_cudaErrorUnknown, .value = 999},
    {.name = name_cudaErrorApiFailureBase, .value = 10000},
};
static const uint16_t list_278[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0, 11, 12, 0, 0, 13, 14, 15, 16,
    17, 18, 19, 20, 21, 22, 23, 24, 25, 0, 0, 26, 27, 0, 28, 29, 30, 31, 0, 0,
    0, 0, 0, 32, 33, 34, 35, 0, 0, 36, 0, 0, 37, 38, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 39, 40, 41, 42, 43, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 44, 0,
    45, 46, 47, 48, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 49, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    50, 51, 0, 0, 0, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66,
    67, 68, 69, 70, 71, 72, 73, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    74, 75, 76, 77, 78, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    79, 80, 81, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    82, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    83, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    84, 85, 86, 87, 88, 89, 0, 0, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101,
    102, 103, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 133,
};
static const uint32_t list_279[] = {
    133,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaError_t) = {
    .name = name_cudaError_t, .api = name_runtime, .size = 4,
    .values = list_277, .value_count = 134,
    .index.first = 0U, .index.span = 1000, .index.slots = list_278,
    .index.sorted = list_279, .index.sorted_count = 1};

NAME(cudaExternalMemoryHandleType);
NAME(cudaExternalMemoryHandleTypeOpaqueFd);
NAME(cudaExternalMemoryHandleTypeOpaqueWin32);
NAME(cudaExternalMemoryHandleTypeOpaqueWin32Kmt);
NAME(cudaExternalMemoryHandleTypeD3D12Heap);
NAME(cudaExternalMemoryHandleTypeD3D12Resource);
NAME(cudaExternalMemoryHandleTypeD3D11Resource);
NAME(cudaExternalMemoryHandleTypeD3D11ResourceKmt);
NAME(cudaExternalMemoryHandleTypeNvSciBuf);
static const cudesc_enumerator list_280[] = {
    {.name = name_cudaExternalMemoryHandleTypeOpaqueFd, .value = 1},
    {.name = name_cudaExternalMemoryHandleTypeOpaqueWin32, .value = 2},
    {.name = name_cudaExternalMemoryHandleTypeOpaqueWin32Kmt, .value = 3},
    {.name = name_cudaExternalMemoryHandleTypeD3D12Heap, .value = 4},
    {.name = name_cudaExternalMemoryHandleTypeD3D12Resource, .value = 5},
    {.name = name_cudaExternalMemoryHandleTypeD3D11Resource, .value = 6},
    {.name = name_cudaExternalMemoryHandleTypeD3D11ResourceKmt, .value = 7},
    {.name = name_cudaExternalMemoryHandleTypeNvSciBuf, .value = 8},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaExternalMemoryHandleType) = {
    .name = name_cudaExternalMemoryHandleType, .api = name_runtime, .size = 4,
    .values = list_280, .value_count = 8,
    .index.first = 1U, .index.span = 8, .index.slots = list_31};

NAME(cudaExternalSemaphoreHandleType);
NAME(cudaExternalSemaphoreHandleTypeOpaqueFd);
NAME(cudaExternalSemaphoreHandleTypeOpaqueWin32);
NAME(cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt);
NAME(cudaExternalSemaphoreHandleTypeD3D12Fence);
NAME(cudaExternalSemaphoreHandleTypeD3D11Fence);
NAME(cudaExternalSemaphoreHandleTypeNvSciSync);
NAME(cudaExternalSemaphoreHandleTypeKeyedMutex);
NAME(cudaExternalSemaphoreHandleTypeKeyedMutexKmt);
NAME(cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd);
NAME(cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32);
static const cudesc_enumerator list_281[] = {
    {.name = name_cudaExternalSemaphoreHandleTypeOpaqueFd, .value = 1},
    {.name = name_cudaExternalSemaphoreHandleTypeOpaqueWin32, .value = 2},
    {.name = name_cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt, .value = 3},
    {.name = name_cudaExternalSemaphoreHandleTypeD3D12Fence, .value = 4},
    {.name = name_cudaExternalSemaphoreHandleTypeD3D11Fence, .value = 5},
    {.name = name_cudaExternalSemaphoreHandleTypeNvSciSync, .value = 6},
    {.name = name_cudaExternalSemaphoreHandleTypeKeyedMutex, .value = 7},
    {.name = name_cudaExternalSemaphoreHandleTypeKeyedMutexKmt, .value = 8},
    {.name = name_cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd, .value = 9},
    {.name = name_cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32, .value = 10},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaExternalSemaphoreHandleType) = {
    .name = name_cudaExternalSemaphoreHandleType, .api = name_runtime, .size = 4,
    .values = list_281, .value_count = 10,
    .index.first = 1U, .index.span = 10, .index.slots = list_55};

NAME(cudaFlushGPUDirectRDMAWritesOptions);
NAME(cudaFlushGPUDirectRDMAWritesOptionHost);
NAME(cudaFlushGPUDirectRDMAWritesOptionMemOps);
static const cudesc_enumerator list_282[] = {
    {.name = name_cudaFlushGPUDirectRDMAWritesOptionHost, .value = 1},
    {.name = name_cudaFlushGPUDirectRDMAWritesOptionMemOps, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaFlushGPUDirectRDMAWritesOptions) = {
    .name = name_cudaFlushGPUDirectRDMAWritesOptions, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_282, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(cudaFlushGPUDirectRDMAWritesScope);
NAME(cudaFlushGPUDirectRDMAWritesToOwner);
NAME(cudaFlushGPUDirectRDMAWritesToAllDevices);
static const cudesc_enumerator list_283[] = {
    {.name = name_cudaFlushGPUDirectRDMAWritesToOwner, .value = 100},
    {.name = name_cudaFlushGPUDirectRDMAWritesToAllDevices, .value = 200},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaFlushGPUDirectRDMAWritesScope) = {
    .name = name_cudaFlushGPUDirectRDMAWritesScope, .api = name_runtime, .size = 4,
    .values = list_283, .value_count = 2,
    .index.first = 100U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_59, .index.sorted_count = 1};

NAME(cudaFlushGPUDirectRDMAWritesTarget);
NAME(cudaFlushGPUDirectRDMAWritesTargetCurrentDevice);
static const cudesc_enumerator list_284[] = {
    {.name = name_cudaFlushGPUDirectRDMAWritesTargetCurrentDevice, .value = 0},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaFlushGPUDirectRDMAWritesTarget) = {
    .name = name_cudaFlushGPUDirectRDMAWritesTarget, .api = name_runtime, .size = 4,
    .values = list_284, .value_count = 1,
    .index.first = 0U, .index.span = 1, .index.slots = list_7};

NAME(cudaFuncAttribute);
NAME(cudaFuncAttributeMaxDynamicSharedMemorySize);
NAME(cudaFuncAttributePreferredSharedMemoryCarveout);
NAME(cudaFuncAttributeClusterDimMustBeSet);
NAME(cudaFuncAttributeRequiredClusterWidth);
NAME(cudaFuncAttributeRequiredClusterHeight);
NAME(cudaFuncAttributeRequiredClusterDepth);
NAME(cudaFuncAttributeNonPortableClusterSizeAllowed);
NAME(cudaFuncAttributeClusterSchedulingPolicyPreference);
NAME(cudaFuncAttributeMax);
static const cudesc_enumerator list_285[] = {
    {.name = name_cudaFuncAttributeMaxDynamicSharedMemorySize, .value = 8, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaFuncAttributePreferredSharedMemoryCarveout, .value = 9, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaFuncAttributeClusterDimMustBeSet, .value = 10, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaFuncAttributeRequiredClusterWidth, .value = 11, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaFuncAttributeRequiredClusterHeight, .value = 12, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaFuncAttributeRequiredClusterDepth, .value = 13, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaFuncAttributeNonPortableClusterSizeAllowed, .value = 14, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaFuncAttributeClusterSchedulingPolicyPreference, .value = 15, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaFuncAttributeMax, .value = 16, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaFuncAttribute) = {
    .name = name_cudaFuncAttribute, .api = name_runtime, .size = 4,
    .values = list_285, .value_count = 9,
    .index.first = 8U, .index.span = 9, .index.slots = list_53, .index.value_types = 18};

NAME(cudaFuncCache);
NAME(cudaFuncCachePreferNone);
NAME(cudaFuncCachePreferShared);
NAME(cudaFuncCachePreferL1);
NAME(cudaFuncCachePreferEqual);
static const cudesc_enumerator list_286[] = {
    {.name = name_cudaFuncCachePreferNone, .value = 0},
    {.name = name_cudaFuncCachePreferShared, .value = 1},
    {.name = name_cudaFuncCachePreferL1, .value = 2},
    {.name = name_cudaFuncCachePreferEqual, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaFuncCache) = {
    .name = name_cudaFuncCache, .api = name_runtime, .size = 4,
    .values = list_286, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(cudaGPUDirectRDMAWritesOrdering);
NAME(cudaGPUDirectRDMAWritesOrderingNone);
NAME(cudaGPUDirectRDMAWritesOrderingOwner);
NAME(cudaGPUDirectRDMAWritesOrderingAllDevices);
static const cudesc_enumerator list_287[] = {
    {.name = name_cudaGPUDirectRDMAWritesOrderingNone, .value = 0},
    {.name = name_cudaGPUDirectRDMAWritesOrderingOwner, .value = 100},
    {.name = name_cudaGPUDirectRDMAWritesOrderingAllDevices, .value = 200},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGPUDirectRDMAWritesOrdering) = {
    .name = name_cudaGPUDirectRDMAWritesOrdering, .api = name_runtime, .size = 4,
    .values = list_287, .value_count = 3,
    .index.first = 0U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_8, .index.sorted_count = 2};

NAME(cudaGetDriverEntryPointFlags);
NAME(cudaEnableDefault);
NAME(cudaEnableLegacyStream);
NAME(cudaEnablePerThreadDefaultStream);
static const cudesc_enumerator list_288[] = {
    {.name = name_cudaEnableDefault, .value = 0},
    {.name = name_cudaEnableLegacyStream, .value = 1},
    {.name = name_cudaEnablePerThreadDefaultStream, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGetDriverEntryPointFlags) = {
    .name = name_cudaGetDriverEntryPointFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_288, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(cudaGraphChildGraphNodeOwnership);
NAME(cudaGraphChildGraphOwnershipClone);
NAME(cudaGraphChildGraphOwnershipMove);
static const cudesc_enumerator list_289[] = {
    {.name = name_cudaGraphChildGraphOwnershipClone, .value = 0},
    {.name = name_cudaGraphChildGraphOwnershipMove, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphChildGraphNodeOwnership) = {
    .name = name_cudaGraphChildGraphNodeOwnership, .api = name_runtime, .size = 4,
    .values = list_289, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaGraphConditionalHandleFlags);
NAME(cudaGraphCondAssignDefault);
static const cudesc_enumerator list_290[] = {
    {.name = name_cudaGraphCondAssignDefault, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphConditionalHandleFlags) = {
    .name = name_cudaGraphConditionalHandleFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_290, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaGraphConditionalNodeType);
NAME(cudaGraphCondTypeIf);
NAME(cudaGraphCondTypeWhile);
NAME(cudaGraphCondTypeSwitch);
static const cudesc_enumerator list_291[] = {
    {.name = name_cudaGraphCondTypeIf, .value = 0},
    {.name = name_cudaGraphCondTypeWhile, .value = 1},
    {.name = name_cudaGraphCondTypeSwitch, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphConditionalNodeType) = {
    .name = name_cudaGraphConditionalNodeType, .api = name_runtime, .size = 4,
    .values = list_291, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaGraphDebugDotFlags);
NAME(cudaGraphDebugDotFlagsVerbose);
NAME(cudaGraphDebugDotFlagsKernelNodeParams);
NAME(cudaGraphDebugDotFlagsMemcpyNodeParams);
NAME(cudaGraphDebugDotFlagsMemsetNodeParams);
NAME(cudaGraphDebugDotFlagsHostNodeParams);
NAME(cudaGraphDebugDotFlagsEventNodeParams);
NAME(cudaGraphDebugDotFlagsExtSemasSignalNodeParams);
NAME(cudaGraphDebugDotFlagsExtSemasWaitNodeParams);
NAME(cudaGraphDebugDotFlagsKernelNodeAttributes);
NAME(cudaGraphDebugDotFlagsHandles);
NAME(cudaGraphDebugDotFlagsConditionalNodeParams);
static const cudesc_enumerator list_292[] = {
    {.name = name_cudaGraphDebugDotFlagsVerbose, .value = 1},
    {.name = name_cudaGraphDebugDotFlagsKernelNodeParams, .value = 4},
    {.name = name_cudaGraphDebugDotFlagsMemcpyNodeParams, .value = 8},
    {.name = name_cudaGraphDebugDotFlagsMemsetNodeParams, .value = 16},
    {.name = name_cudaGraphDebugDotFlagsHostNodeParams, .value = 32},
    {.name = name_cudaGraphDebugDotFlagsEventNodeParams, .value = 64},
    {.name = name_cudaGraphDebugDotFlagsExtSemasSignalNodeParams, .value = 128},
    {.name = name_cudaGraphDebugDotFlagsExtSemasWaitNodeParams, .value = 256},
    {.name = name_cudaGraphDebugDotFlagsKernelNodeAttributes, .value = 512},
    {.name = name_cudaGraphDebugDotFlagsHandles, .value = 1024},
    {.name = name_cudaGraphDebugDotFlagsConditionalNodeParams, .value = 32768},
};
static const uint16_t list_293[] = {
    1, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 7,
};
static const uint32_t list_294[] = {
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphDebugDotFlags) = {
    .name = name_cudaGraphDebugDotFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_292, .value_count = 11,
    .index.first = 1U, .index.span = 128, .index.slots = list_293,
    .index.sorted = list_294, .index.sorted_count = 11};

NAME(cudaGraphDependencyType);
NAME(cudaGraphDependencyTypeDefault);
NAME(cudaGraphDependencyTypeProgrammatic);
static const cudesc_enumerator list_295[] = {
    {.name = name_cudaGraphDependencyTypeDefault, .value = 0},
    {.name = name_cudaGraphDependencyTypeProgrammatic, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphDependencyType) = {
    .name = name_cudaGraphDependencyType, .api = name_runtime, .size = 4,
    .values = list_295, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaGraphExecUpdateResult);
NAME(cudaGraphExecUpdateSuccess);
NAME(cudaGraphExecUpdateError);
NAME(cudaGraphExecUpdateErrorTopologyChanged);
NAME(cudaGraphExecUpdateErrorNodeTypeChanged);
NAME(cudaGraphExecUpdateErrorFunctionChanged);
NAME(cudaGraphExecUpdateErrorParametersChanged);
NAME(cudaGraphExecUpdateErrorNotSupported);
NAME(cudaGraphExecUpdateErrorUnsupportedFunctionChange);
NAME(cudaGraphExecUpdateErrorAttributesChanged);
static const cudesc_enumerator list_296[] = {
    {.name = name_cudaGraphExecUpdateSuccess, .value = 0},
    {.name = name_cudaGraphExecUpdateError, .value = 1},
    {.name = name_cudaGraphExecUpdateErrorTopologyChanged, .value = 2},
    {.name = name_cudaGraphExecUpdateErrorNodeTypeChanged, .value = 3},
    {.name = name_cudaGraphExecUpdateErrorFunctionChanged, .value = 4},
    {.name = name_cudaGraphExecUpdateErrorParametersChanged, .value = 5},
    {.name = name_cudaGraphExecUpdateErrorNotSupported, .value = 6},
    {.name = name_cudaGraphExecUpdateErrorUnsupportedFunctionChange, .value = 7},
    {.name = name_cudaGraphExecUpdateErrorAttributesChanged, .value = 8},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphExecUpdateResult) = {
    .name = name_cudaGraphExecUpdateResult, .api = name_runtime, .size = 4,
    .values = list_296, .value_count = 9,
    .index.first = 0U, .index.span = 9, .index.slots = list_53};

NAME(cudaGraphInstantiateFlags);
NAME(cudaGraphInstantiateFlagAutoFreeOnLaunch);
NAME(cudaGraphInstantiateFlagUpload);
NAME(cudaGraphInstantiateFlagDeviceLaunch);
NAME(cudaGraphInstantiateFlagUseNodePriority);
static const cudesc_enumerator list_297[] = {
    {.name = name_cudaGraphInstantiateFlagAutoFreeOnLaunch, .value = 1},
    {.name = name_cudaGraphInstantiateFlagUpload, .value = 2},
    {.name = name_cudaGraphInstantiateFlagDeviceLaunch, .value = 4},
    {.name = name_cudaGraphInstantiateFlagUseNodePriority, .value = 8},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphInstantiateFlags) = {
    .name = name_cudaGraphInstantiateFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_297, .value_count = 4,
    .index.first = 1U, .index.span = 8, .index.slots = list_74,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(cudaGraphInstantiateResult);
NAME(cudaGraphInstantiateSuccess);
NAME(cudaGraphInstantiateError);
NAME(cudaGraphInstantiateInvalidStructure);
NAME(cudaGraphInstantiateNodeOperationNotSupported);
NAME(cudaGraphInstantiateMultipleDevicesNotSupported);
NAME(cudaGraphInstantiateConditionalHandleUnused);
static const cudesc_enumerator list_298[] = {
    {.name = name_cudaGraphInstantiateSuccess, .value = 0},
    {.name = name_cudaGraphInstantiateError, .value = 1},
    {.name = name_cudaGraphInstantiateInvalidStructure, .value = 2},
    {.name = name_cudaGraphInstantiateNodeOperationNotSupported, .value = 3},
    {.name = name_cudaGraphInstantiateMultipleDevicesNotSupported, .value = 4},
    {.name = name_cudaGraphInstantiateConditionalHandleUnused, .value = 5},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphInstantiateResult) = {
    .name = name_cudaGraphInstantiateResult, .api = name_runtime, .size = 4,
    .values = list_298, .value_count = 6,
    .index.first = 0U, .index.span = 6, .index.slots = list_16};

NAME(cudaGraphKernelNodeField);
NAME(cudaGraphKernelNodeFieldInvalid);
NAME(cudaGraphKernelNodeFieldGridDim);
NAME(cudaGraphKernelNodeFieldParam);
NAME(cudaGraphKernelNodeFieldEnabled);
static const cudesc_enumerator list_299[] = {
    {.name = name_cudaGraphKernelNodeFieldInvalid, .value = 0},
    {.name = name_cudaGraphKernelNodeFieldGridDim, .value = 1},
    {.name = name_cudaGraphKernelNodeFieldParam, .value = 2},
    {.name = name_cudaGraphKernelNodeFieldEnabled, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphKernelNodeField) = {
    .name = name_cudaGraphKernelNodeField, .api = name_runtime, .size = 4,
    .values = list_299, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(cudaGraphMemAttributeType);
NAME(cudaGraphMemAttrUsedMemCurrent);
NAME(cudaGraphMemAttrUsedMemHigh);
NAME(cudaGraphMemAttrReservedMemCurrent);
NAME(cudaGraphMemAttrReservedMemHigh);
static const cudesc_enumerator list_300[] = {
    {.name = name_cudaGraphMemAttrUsedMemCurrent, .value = 0, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaGraphMemAttrUsedMemHigh, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaGraphMemAttrReservedMemCurrent, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaGraphMemAttrReservedMemHigh, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphMemAttributeType) = {
    .name = name_cudaGraphMemAttributeType, .api = name_runtime, .size = 4,
    .values = list_300, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12, .index.value_types = 19};

NAME(cudaGraphNodeType);
NAME(cudaGraphNodeTypeKernel);
NAME(cudaGraphNodeTypeMemcpy);
NAME(cudaGraphNodeTypeMemset);
NAME(cudaGraphNodeTypeHost);
NAME(cudaGraphNodeTypeGraph);
NAME(cudaGraphNodeTypeEmpty);
NAME(cudaGraphNodeTypeWaitEvent);
NAME(cudaGraphNodeTypeEventRecord);
NAME(cudaGraphNodeTypeExtSemaphoreSignal);
NAME(cudaGraphNodeTypeExtSemaphoreWait);
NAME(cudaGraphNodeTypeMemAlloc);
NAME(cudaGraphNodeTypeMemFree);
NAME(cudaGraphNodeTypeConditional);
NAME(cudaGraphNodeTypeCount);
static const cudesc_enumerator list_301[] = {
    {.name = name_cudaGraphNodeTypeKernel, .value = 0},
    {.name = name_cudaGraphNodeTypeMemcpy, .value = 1},
    {.name = name_cudaGraphNodeTypeMemset, .value = 2},
    {.name = name_cudaGraphNodeTypeHost, .value = 3},
    {.name = name_cudaGraphNodeTypeGraph, .value = 4},
    {.name = name_cudaGraphNodeTypeEmpty, .value = 5},
    {.name = name_cudaGraphNodeTypeWaitEvent, .value = 6},
    {.name = name_cudaGraphNodeTypeEventRecord, .value = 7},
    {.name = name_cudaGraphNodeTypeExtSemaphoreSignal, .value = 8},
    {.name = name_cudaGraphNodeTypeExtSemaphoreWait, .value = 9},
    {.name = name_cudaGraphNodeTypeMemAlloc, .value = 10},
    {.name = name_cudaGraphNodeTypeMemFree, .value = 11},
    {.name = name_cudaGraphNodeTypeConditional, .value = 13},
    {.name = name_cudaGraphNodeTypeCount, .value = 14, .is_sentinel = true},
};
static const uint16_t list_302[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphNodeType) = {
    .name = name_cudaGraphNodeType, .api = name_runtime, .size = 4,
    .values = list_301, .value_count = 14,
    .index.first = 0U, .index.span = 15, .index.slots = list_302};

NAME(cudaGraphicsCubeFace);
NAME(cudaGraphicsCubeFacePositiveX);
NAME(cudaGraphicsCubeFaceNegativeX);
NAME(cudaGraphicsCubeFacePositiveY);
NAME(cudaGraphicsCubeFaceNegativeY);
NAME(cudaGraphicsCubeFacePositiveZ);
NAME(cudaGraphicsCubeFaceNegativeZ);
static const cudesc_enumerator list_303[] = {
    {.name = name_cudaGraphicsCubeFacePositiveX, .value = 0},
    {.name = name_cudaGraphicsCubeFaceNegativeX, .value = 1},
    {.name = name_cudaGraphicsCubeFacePositiveY, .value = 2},
    {.name = name_cudaGraphicsCubeFaceNegativeY, .value = 3},
    {.name = name_cudaGraphicsCubeFacePositiveZ, .value = 4},
    {.name = name_cudaGraphicsCubeFaceNegativeZ, .value = 5},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphicsCubeFace) = {
    .name = name_cudaGraphicsCubeFace, .api = name_runtime, .size = 4,
    .values = list_303, .value_count = 6,
    .index.first = 0U, .index.span = 6, .index.slots = list_16};

NAME(cudaGraphicsMapFlags);
NAME(cudaGraphicsMapFlagsNone);
NAME(cudaGraphicsMapFlagsReadOnly);
NAME(cudaGraphicsMapFlagsWriteDiscard);
static const cudesc_enumerator list_304[] = {
    {.name = name_cudaGraphicsMapFlagsNone, .value = 0},
    {.name = name_cudaGraphicsMapFlagsReadOnly, .value = 1},
    {.name = name_cudaGraphicsMapFlagsWriteDiscard, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphicsMapFlags) = {
    .name = name_cudaGraphicsMapFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_304, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(cudaGraphicsRegisterFlags);
NAME(cudaGraphicsRegisterFlagsNone);
NAME(cudaGraphicsRegisterFlagsReadOnly);
NAME(cudaGraphicsRegisterFlagsWriteDiscard);
NAME(cudaGraphicsRegisterFlagsSurfaceLoadStore);
NAME(cudaGraphicsRegisterFlagsTextureGather);
static const cudesc_enumerator list_305[] = {
    {.name = name_cudaGraphicsRegisterFlagsNone, .value = 0},
    {.name = name_cudaGraphicsRegisterFlagsReadOnly, .value = 1},
    {.name = name_cudaGraphicsRegisterFlagsWriteDiscard, .value = 2},
    {.name = name_cudaGraphicsRegisterFlagsSurfaceLoadStore, .value = 4},
    {.name = name_cudaGraphicsRegisterFlagsTextureGather, .value = 8},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaGraphicsRegisterFlags) = {
    .name = name_cudaGraphicsRegisterFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_305, .value_count = 5,
    .index.first = 0U, .index.span = 9, .index.slots = list_79,
    .index.sorted = list_80, .index.sorted_count = 5};

NAME(cudaJitOption);
NAME(cudaJitMaxRegisters);
NAME(cudaJitThreadsPerBlock);
NAME(cudaJitWallTime);
NAME(cudaJitInfoLogBuffer);
NAME(cudaJitInfoLogBufferSizeBytes);
NAME(cudaJitErrorLogBuffer);
NAME(cudaJitErrorLogBufferSizeBytes);
NAME(cudaJitOptimizationLevel);
NAME(cudaJitFallbackStrategy);
NAME(cudaJitGenerateDebugInfo);
NAME(cudaJitLogVerbose);
NAME(cudaJitGenerateLineInfo);
NAME(cudaJitCacheMode);
NAME(cudaJitPositionIndependentCode);
NAME(cudaJitMinCtaPerSm);
NAME(cudaJitMaxThreadsPerBlock);
NAME(cudaJitOverrideDirectiveValues);
static const cudesc_enumerator list_306[] = {
    {.name = name_cudaJitMaxRegisters, .value = 0, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitThreadsPerBlock, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaJitWallTime, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaJitInfoLogBuffer, .value = 3, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitInfoLogBufferSizeBytes, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaJitErrorLogBuffer, .value = 5, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitErrorLogBufferSizeBytes, .value = 6, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaJitOptimizationLevel, .value = 7, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitFallbackStrategy, .value = 10, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitGenerateDebugInfo, .value = 11, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitLogVerbose, .value = 12, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitGenerateLineInfo, .value = 13, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitCacheMode, .value = 14, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitPositionIndependentCode, .value = 30, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitMinCtaPerSm, .value = 31, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitMaxThreadsPerBlock, .value = 32, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaJitOverrideDirectiveValues, .value = 33, .access = CUDESC_ACCESS_WRITE},
};
static const uint16_t list_307[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 9, 10, 11, 12, 13, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 14, 15, 16, 17,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaJitOption) = {
    .name = name_cudaJitOption, .api = name_runtime, .size = 4,
    .values = list_306, .value_count = 17,
    .index.first = 0U, .index.span = 34, .index.slots = list_307, .index.value_types = 20};

NAME(cudaJit_CacheMode);
NAME(cudaJitCacheOptionNone);
NAME(cudaJitCacheOptionCG);
NAME(cudaJitCacheOptionCA);
static const cudesc_enumerator list_308[] = {
    {.name = name_cudaJitCacheOptionNone, .value = 0},
    {.name = name_cudaJitCacheOptionCG, .value = 1},
    {.name = name_cudaJitCacheOptionCA, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaJit_CacheMode) = {
    .name = name_cudaJit_CacheMode, .api = name_runtime, .size = 4,
    .values = list_308, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaJit_Fallback);
NAME(cudaPreferPtx);
NAME(cudaPreferBinary);
static const cudesc_enumerator list_309[] = {
    {.name = name_cudaPreferPtx, .value = 0},
    {.name = name_cudaPreferBinary, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaJit_Fallback) = {
    .name = name_cudaJit_Fallback, .api = name_runtime, .size = 4,
    .values = list_309, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaLaunchAttributeID);
NAME(cudaLaunchAttributeIgnore);
NAME(cudaLaunchAttributeAccessPolicyWindow);
NAME(cudaLaunchAttributeCooperative);
NAME(cudaLaunchAttributeSynchronizationPolicy);
NAME(cudaLaunchAttributeClusterDimension);
NAME(cudaLaunchAttributeClusterSchedulingPolicyPreference);
NAME(cudaLaunchAttributeProgrammaticStreamSerialization);
NAME(cudaLaunchAttributeProgrammaticEvent);
NAME(cudaLaunchAttributePriority);
NAME(cudaLaunchAttributeMemSyncDomainMap);
NAME(cudaLaunchAttributeMemSyncDomain);
NAME(cudaLaunchAttributePreferredClusterDimension);
NAME(cudaLaunchAttributeLaunchCompletionEvent);
NAME(cudaLaunchAttributeDeviceUpdatableKernelNode);
NAME(cudaLaunchAttributePreferredSharedMemoryCarveout);
NAME(cudaLaunchAttributeNvlinkUtilCentricScheduling);
static const cudesc_enumerator list_310[] = {
    {.name = name_cudaLaunchAttributeIgnore, .value = 0, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaLaunchAttributeAccessPolicyWindow, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeCooperative, .value = 2, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeSynchronizationPolicy, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeClusterDimension, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeClusterSchedulingPolicyPreference, .value = 5, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeProgrammaticStreamSerialization, .value = 6, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaLaunchAttributeProgrammaticEvent, .value = 7, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaLaunchAttributePriority, .value = 8, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeMemSyncDomainMap, .value = 9, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeMemSyncDomain, .value = 10, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributePreferredClusterDimension, .value = 11, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeLaunchCompletionEvent, .value = 12, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaLaunchAttributeDeviceUpdatableKernelNode, .value = 13, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributePreferredSharedMemoryCarveout, .value = 14, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLaunchAttributeNvlinkUtilCentricScheduling, .value = 16, .access = CUDESC_ACCESS_READ_WRITE},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaLaunchAttributeID) = {
    .name = name_cudaLaunchAttributeID, .api = name_runtime, .size = 4,
    .values = list_310, .value_count = 16,
    .index.first = 0U, .index.span = 17, .index.slots = list_94, .index.value_types = 21};

NAME(cudaLaunchMemSyncDomain);
NAME(cudaLaunchMemSyncDomainDefault);
NAME(cudaLaunchMemSyncDomainRemote);
static const cudesc_enumerator list_311[] = {
    {.name = name_cudaLaunchMemSyncDomainDefault, .value = 0},
    {.name = name_cudaLaunchMemSyncDomainRemote, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaLaunchMemSyncDomain) = {
    .name = name_cudaLaunchMemSyncDomain, .api = name_runtime, .size = 4,
    .values = list_311, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaLibraryOption);
NAME(cudaLibraryHostUniversalFunctionAndDataTable);
NAME(cudaLibraryBinaryIsPreserved);
static const cudesc_enumerator list_312[] = {
    {.name = name_cudaLibraryHostUniversalFunctionAndDataTable, .value = 0, .access = CUDESC_ACCESS_WRITE},
    {.name = name_cudaLibraryBinaryIsPreserved, .value = 1, .access = CUDESC_ACCESS_WRITE},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaLibraryOption) = {
    .name = name_cudaLibraryOption, .api = name_runtime, .size = 4,
    .values = list_312, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14, .index.value_types = 22};

NAME(cudaLimit);
NAME(cudaLimitStackSize);
NAME(cudaLimitPrintfFifoSize);
NAME(cudaLimitMallocHeapSize);
NAME(cudaLimitDevRuntimeSyncDepth);
NAME(cudaLimitDevRuntimePendingLaunchCount);
NAME(cudaLimitMaxL2FetchGranularity);
NAME(cudaLimitPersistingL2CacheSize);
static const cudesc_enumerator list_313[] = {
    {.name = name_cudaLimitStackSize, .value = 0, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLimitPrintfFifoSize, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLimitMallocHeapSize, .value = 2, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLimitDevRuntimeSyncDepth, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLimitDevRuntimePendingLaunchCount, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLimitMaxL2FetchGranularity, .value = 5, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaLimitPersistingL2CacheSize, .value = 6, .access = CUDESC_ACCESS_READ_WRITE},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaLimit) = {
    .name = name_cudaLimit, .api = name_runtime, .size = 4,
    .values = list_313, .value_count = 7,
    .index.first = 0U, .index.span = 7, .index.slots = list_85, .index.value_types = 23};

NAME(cudaLogLevel);
NAME(cudaLogLevelError);
NAME(cudaLogLevelWarning);
static const cudesc_enumerator list_314[] = {
    {.name = name_cudaLogLevelError, .value = 0},
    {.name = name_cudaLogLevelWarning, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaLogLevel) = {
    .name = name_cudaLogLevel, .api = name_runtime, .size = 4,
    .values = list_314, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaMemAccessFlags);
NAME(cudaMemAccessFlagsProtNone);
NAME(cudaMemAccessFlagsProtRead);
NAME(cudaMemAccessFlagsProtReadWrite);
static const cudesc_enumerator list_315[] = {
    {.name = name_cudaMemAccessFlagsProtNone, .value = 0},
    {.name = name_cudaMemAccessFlagsProtRead, .value = 1},
    {.name = name_cudaMemAccessFlagsProtReadWrite, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemAccessFlags) = {
    .name = name_cudaMemAccessFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_315, .value_count = 3,
    .index.first = 0U, .index.span = 4, .index.slots = list_4,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(cudaMemAllocationHandleType);
NAME(cudaMemHandleTypeNone);
NAME(cudaMemHandleTypePosixFileDescriptor);
NAME(cudaMemHandleTypeWin32);
NAME(cudaMemHandleTypeWin32Kmt);
NAME(cudaMemHandleTypeFabric);
static const cudesc_enumerator list_316[] = {
    {.name = name_cudaMemHandleTypeNone, .value = 0},
    {.name = name_cudaMemHandleTypePosixFileDescriptor, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemHandleTypeWin32, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemHandleTypeWin32Kmt, .value = 4},
    {.name = name_cudaMemHandleTypeFabric, .value = 8, .access = CUDESC_ACCESS_READ},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemAllocationHandleType) = {
    .name = name_cudaMemAllocationHandleType, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_316, .value_count = 5,
    .index.first = 0U, .index.span = 9, .index.slots = list_79,
    .index.sorted = list_80, .index.sorted_count = 5, .index.value_types = 24};

NAME(cudaMemAllocationType);
NAME(cudaMemAllocationTypeInvalid);
NAME(cudaMemAllocationTypePinned);
NAME(cudaMemAllocationTypeManaged);
NAME(cudaMemAllocationTypeMax);
static const cudesc_enumerator list_317[] = {
    {.name = name_cudaMemAllocationTypeInvalid, .value = 0},
    {.name = name_cudaMemAllocationTypePinned, .value = 1},
    {.name = name_cudaMemAllocationTypeManaged, .value = 2},
    {.name = name_cudaMemAllocationTypeMax, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemAllocationType) = {
    .name = name_cudaMemAllocationType, .api = name_runtime, .size = 4,
    .values = list_317, .value_count = 4,
    .index.first = 0U, .index.span = 3, .index.slots = list_10,
    .index.sorted = list_106, .index.sorted_count = 1};

NAME(cudaMemLocationType);
NAME(cudaMemLocationTypeInvalid);
NAME(cudaMemLocationTypeNone);
NAME(cudaMemLocationTypeDevice);
NAME(cudaMemLocationTypeHost);
NAME(cudaMemLocationTypeHostNuma);
NAME(cudaMemLocationTypeHostNumaCurrent);
static const cudesc_enumerator list_318[] = {
    {.name = name_cudaMemLocationTypeInvalid, .value = 0},
    {.name = name_cudaMemLocationTypeNone, .value = 0, .is_alias = true},
    {.name = name_cudaMemLocationTypeDevice, .value = 1},
    {.name = name_cudaMemLocationTypeHost, .value = 2},
    {.name = name_cudaMemLocationTypeHostNuma, .value = 3},
    {.name = name_cudaMemLocationTypeHostNumaCurrent, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemLocationType) = {
    .name = name_cudaMemLocationType, .api = name_runtime, .size = 4,
    .values = list_318, .value_count = 6,
    .index.first = 0U, .index.span = 5, .index.slots = list_111};

NAME(cudaMemPoolAttr);
NAME(cudaMemPoolReuseFollowEventDependencies);
NAME(cudaMemPoolReuseAllowOpportunistic);
NAME(cudaMemPoolReuseAllowInternalDependencies);
NAME(cudaMemPoolAttrReleaseThreshold);
NAME(cudaMemPoolAttrReservedMemCurrent);
NAME(cudaMemPoolAttrReservedMemHigh);
NAME(cudaMemPoolAttrUsedMemCurrent);
NAME(cudaMemPoolAttrUsedMemHigh);
static const cudesc_enumerator list_319[] = {
    {.name = name_cudaMemPoolReuseFollowEventDependencies, .value = 1, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaMemPoolReuseAllowOpportunistic, .value = 2, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaMemPoolReuseAllowInternalDependencies, .value = 3, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaMemPoolAttrReleaseThreshold, .value = 4, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaMemPoolAttrReservedMemCurrent, .value = 5, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemPoolAttrReservedMemHigh, .value = 6, .access = CUDESC_ACCESS_READ_WRITE},
    {.name = name_cudaMemPoolAttrUsedMemCurrent, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemPoolAttrUsedMemHigh, .value = 8, .access = CUDESC_ACCESS_READ_WRITE},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemPoolAttr) = {
    .name = name_cudaMemPoolAttr, .api = name_runtime, .size = 4,
    .values = list_319, .value_count = 8,
    .index.first = 1U, .index.span = 8, .index.slots = list_31, .index.value_types = 25};

NAME(cudaMemRangeAttribute);
NAME(cudaMemRangeAttributeReadMostly);
NAME(cudaMemRangeAttributePreferredLocation);
NAME(cudaMemRangeAttributeAccessedBy);
NAME(cudaMemRangeAttributeLastPrefetchLocation);
NAME(cudaMemRangeAttributePreferredLocationType);
NAME(cudaMemRangeAttributePreferredLocationId);
NAME(cudaMemRangeAttributeLastPrefetchLocationType);
NAME(cudaMemRangeAttributeLastPrefetchLocationId);
static const cudesc_enumerator list_320[] = {
    {.name = name_cudaMemRangeAttributeReadMostly, .value = 1, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemRangeAttributePreferredLocation, .value = 2, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemRangeAttributeAccessedBy, .value = 3, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemRangeAttributeLastPrefetchLocation, .value = 4, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemRangeAttributePreferredLocationType, .value = 5, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemRangeAttributePreferredLocationId, .value = 6, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemRangeAttributeLastPrefetchLocationType, .value = 7, .access = CUDESC_ACCESS_READ},
    {.name = name_cudaMemRangeAttributeLastPrefetchLocationId, .value = 8, .access = CUDESC_ACCESS_READ},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemRangeAttribute) = {
    .name = name_cudaMemRangeAttribute, .api = name_runtime, .size = 4,
    .values = list_320, .value_count = 8,
    .index.first = 1U, .index.span = 8, .index.slots = list_31, .index.value_types = 26};

NAME(cudaMemcpy3DOperandType);
NAME(cudaMemcpyOperandTypePointer);
NAME(cudaMemcpyOperandTypeArray);
NAME(cudaMemcpyOperandTypeMax);
static const cudesc_enumerator list_321[] = {
    {.name = name_cudaMemcpyOperandTypePointer, .value = 1},
    {.name = name_cudaMemcpyOperandTypeArray, .value = 2},
    {.name = name_cudaMemcpyOperandTypeMax, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemcpy3DOperandType) = {
    .name = name_cudaMemcpy3DOperandType, .api = name_runtime, .size = 4,
    .values = list_321, .value_count = 3,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_120, .index.sorted_count = 1};

NAME(cudaMemcpyFlags);
NAME(cudaMemcpyFlagDefault);
NAME(cudaMemcpyFlagPreferOverlapWithCompute);
static const cudesc_enumerator list_322[] = {
    {.name = name_cudaMemcpyFlagDefault, .value = 0},
    {.name = name_cudaMemcpyFlagPreferOverlapWithCompute, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemcpyFlags) = {
    .name = name_cudaMemcpyFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_322, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(cudaMemcpyKind);
NAME(cudaMemcpyHostToHost);
NAME(cudaMemcpyHostToDevice);
NAME(cudaMemcpyDeviceToHost);
NAME(cudaMemcpyDeviceToDevice);
NAME(cudaMemcpyDefault);
static const cudesc_enumerator list_323[] = {
    {.name = name_cudaMemcpyHostToHost, .value = 0},
    {.name = name_cudaMemcpyHostToDevice, .value = 1},
    {.name = name_cudaMemcpyDeviceToHost, .value = 2},
    {.name = name_cudaMemcpyDeviceToDevice, .value = 3},
    {.name = name_cudaMemcpyDefault, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemcpyKind) = {
    .name = name_cudaMemcpyKind, .api = name_runtime, .size = 4,
    .values = list_323, .value_count = 5,
    .index.first = 0U, .index.span = 5, .index.slots = list_167};

NAME(cudaMemcpySrcAccessOrder);
NAME(cudaMemcpySrcAccessOrderInvalid);
NAME(cudaMemcpySrcAccessOrderStream);
NAME(cudaMemcpySrcAccessOrderDuringApiCall);
NAME(cudaMemcpySrcAccessOrderAny);
NAME(cudaMemcpySrcAccessOrderMax);
static const cudesc_enumerator list_324[] = {
    {.name = name_cudaMemcpySrcAccessOrderInvalid, .value = 0},
    {.name = name_cudaMemcpySrcAccessOrderStream, .value = 1},
    {.name = name_cudaMemcpySrcAccessOrderDuringApiCall, .value = 2},
    {.name = name_cudaMemcpySrcAccessOrderAny, .value = 3},
    {.name = name_cudaMemcpySrcAccessOrderMax, .value = 2147483647, .is_sentinel = true},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemcpySrcAccessOrder) = {
    .name = name_cudaMemcpySrcAccessOrder, .api = name_runtime, .size = 4,
    .values = list_324, .value_count = 5,
    .index.first = 0U, .index.span = 4, .index.slots = list_12,
    .index.sorted = list_123, .index.sorted_count = 1};

NAME(cudaMemoryAdvise);
NAME(cudaMemAdviseSetReadMostly);
NAME(cudaMemAdviseUnsetReadMostly);
NAME(cudaMemAdviseSetPreferredLocation);
NAME(cudaMemAdviseUnsetPreferredLocation);
NAME(cudaMemAdviseSetAccessedBy);
NAME(cudaMemAdviseUnsetAccessedBy);
static const cudesc_enumerator list_325[] = {
    {.name = name_cudaMemAdviseSetReadMostly, .value = 1},
    {.name = name_cudaMemAdviseUnsetReadMostly, .value = 2},
    {.name = name_cudaMemAdviseSetPreferredLocation, .value = 3},
    {.name = name_cudaMemAdviseUnsetPreferredLocation, .value = 4},
    {.name = name_cudaMemAdviseSetAccessedBy, .value = 5},
    {.name = name_cudaMemAdviseUnsetAccessedBy, .value = 6},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemoryAdvise) = {
    .name = name_cudaMemoryAdvise, .api = name_runtime, .size = 4,
    .values = list_325, .value_count = 6,
    .index.first = 1U, .index.span = 6, .index.slots = list_16};

NAME(cudaMemoryType);
NAME(cudaMemoryTypeUnregistered);
NAME(cudaMemoryTypeHost);
NAME(cudaMemoryTypeDevice);
NAME(cudaMemoryTypeManaged);
static const cudesc_enumerator list_326[] = {
    {.name = name_cudaMemoryTypeUnregistered, .value = 0},
    {.name = name_cudaMemoryTypeHost, .value = 1},
    {.name = name_cudaMemoryTypeDevice, .value = 2},
    {.name = name_cudaMemoryTypeManaged, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaMemoryType) = {
    .name = name_cudaMemoryType, .api = name_runtime, .size = 4,
    .values = list_326, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(cudaResourceType);
NAME(cudaResourceTypeArray);
NAME(cudaResourceTypeMipmappedArray);
NAME(cudaResourceTypeLinear);
NAME(cudaResourceTypePitch2D);
static const cudesc_enumerator list_327[] = {
    {.name = name_cudaResourceTypeArray, .value = 0},
    {.name = name_cudaResourceTypeMipmappedArray, .value = 1},
    {.name = name_cudaResourceTypeLinear, .value = 2},
    {.name = name_cudaResourceTypePitch2D, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaResourceType) = {
    .name = name_cudaResourceType, .api = name_runtime, .size = 4,
    .values = list_327, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(cudaResourceViewFormat);
NAME(cudaResViewFormatNone);
NAME(cudaResViewFormatUnsignedChar1);
NAME(cudaResViewFormatUnsignedChar2);
NAME(cudaResViewFormatUnsignedChar4);
NAME(cudaResViewFormatSignedChar1);
NAME(cudaResViewFormatSignedChar2);
NAME(cudaResViewFormatSignedChar4);
NAME(cudaResViewFormatUnsignedShort1);
NAME(cudaResViewFormatUnsignedShort2);
NAME(cudaResViewFormatUnsignedShort4);
NAME(cudaResViewFormatSignedShort1);
NAME(cudaResViewFormatSignedShort2);
NAME(cudaResViewFormatSignedShort4);
NAME(cudaResViewFormatUnsignedInt1);
NAME(cudaResViewFormatUnsignedInt2);
NAME(cudaResViewFormatUnsignedInt4);
NAME(cudaResViewFormatSignedInt1);
NAME(cudaResViewFormatSignedInt2);
NAME(cudaResViewFormatSignedInt4);
NAME(cudaResViewFormatHalf1);
NAME(cudaResViewFormatHalf2);
NAME(cudaResViewFormatHalf4);
NAME(cudaResViewFormatFloat1);
NAME(cudaResViewFormatFloat2);
NAME(cudaResViewFormatFloat4);
NAME(cudaResViewFormatUnsignedBlockCompressed1);
NAME(cudaResViewFormatUnsignedBlockCompressed2);
NAME(cudaResViewFormatUnsignedBlockCompressed3);
NAME(cudaResViewFormatUnsignedBlockCompressed4);
NAME(cudaResViewFormatSignedBlockCompressed4);
NAME(cudaResViewFormatUnsignedBlockCompressed5);
NAME(cudaResViewFormatSignedBlockCompressed5);
NAME(cudaResViewFormatUnsignedBlockCompressed6H);
NAME(cudaResViewFormatSignedBlockCompressed6H);
NAME(cudaResViewFormatUnsignedBlockCompressed7);
static const cudesc_enumerator list_328[] = {
    {.name = name_cudaResViewFormatNone, .value = 0},
    {.name = name_cudaResViewFormatUnsignedChar1, .value = 1},
    {.name = name_cudaResViewFormatUnsignedChar2, .value = 2},
    {.name = name_cudaResViewFormatUnsignedChar4, .value = 3},
    {.name = name_cudaResViewFormatSignedChar1, .value = 4},
    {.name = name_cudaResViewFormatSignedChar2, .value = 5},
    {.name = name_cudaResViewFormatSignedChar4, .value = 6},
    {.name = name_cudaResViewFormatUnsignedShort1, .value = 7},
    {.name = name_cudaResViewFormatUnsignedShort2, .value = 8},
    {.name = name_cudaResViewFormatUnsignedShort4, .value = 9},
    {.name = name_cudaResViewFormatSignedShort1, .value = 10},
    {.name = name_cudaResViewFormatSignedShort2, .value = 11},
    {.name = name_cudaResViewFormatSignedShort4, .value = 12},
    {.name = name_cudaResViewFormatUnsignedInt1, .value = 13},
    {.name = name_cudaResViewFormatUnsignedInt2, .value = 14},
    {.name = name_cudaResViewFormatUnsignedInt4, .value = 15},
    {.name = name_cudaResViewFormatSignedInt1, .value = 16},
    {.name = name_cudaResViewFormatSignedInt2, .value = 17},
    {.name = name_cudaResViewFormatSignedInt4, .value = 18},
    {.name = name_cudaResViewFormatHalf1, .value = 19},
    {.name = name_cudaResViewFormatHalf2, .value = 20},
    {.name = name_cudaResViewFormatHalf4, .value = 21},
    {.name = name_cudaResViewFormatFloat1, .value = 22},
    {.name = name_cudaResViewFormatFloat2, .value = 23},
    {.name = name_cudaResViewFormatFloat4, .value = 24},
    {.name = name_cudaResViewFormatUnsignedBlockCompressed1, .value = 25},
    {.name = name_cudaResViewFormatUnsignedBlockCompressed2, .value = 26},
    {.name = name_cudaResViewFormatUnsignedBlockCompressed3, .value = 27},
    {.name = name_cudaResViewFormatUnsignedBlockCompressed4, .value = 28},
    {.name = name_cudaResViewFormatSignedBlockCompressed4, .value = 29},
    {.name = name_cudaResViewFormatUnsignedBlockCompressed5, .value = 30},
    {.name = name_cudaResViewFormatSignedBlockCompressed5, .value = 31},
    {.name = name_cudaResViewFormatUnsignedBlockCompressed6H, .value = 32},
    {.name = name_cudaResViewFormatSignedBlockCompressed6H, .value = 33},
    {.name = name_cudaResViewFormatUnsignedBlockCompressed7, .value = 34},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaResourceViewFormat) = {
    .name = name_cudaResourceViewFormat, .api = name_runtime, .size = 4,
    .values = list_328, .value_count = 35,
    .index.first = 0U, .index.span = 35, .index.slots = list_236};

NAME(cudaRoundMode);
NAME(cudaRoundNearest);
NAME(cudaRoundZero);
NAME(cudaRoundPosInf);
NAME(cudaRoundMinInf);
static const cudesc_enumerator list_329[] = {
    {.name = name_cudaRoundNearest, .value = 0},
    {.name = name_cudaRoundZero, .value = 1},
    {.name = name_cudaRoundPosInf, .value = 2},
    {.name = name_cudaRoundMinInf, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaRoundMode) = {
    .name = name_cudaRoundMode, .api = name_runtime, .size = 4,
    .values = list_329, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(cudaSharedCarveout);
NAME(cudaSharedmemCarveoutDefault);
NAME(cudaSharedmemCarveoutMaxShared);
NAME(cudaSharedmemCarveoutMaxL1);
static const cudesc_enumerator list_330[] = {
    {.name = name_cudaSharedmemCarveoutDefault, .value = -1},
    {.name = name_cudaSharedmemCarveoutMaxShared, .value = 100},
    {.name = name_cudaSharedmemCarveoutMaxL1, .value = 0},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaSharedCarveout) = {
    .name = name_cudaSharedCarveout, .api = name_runtime, .size = 4, .is_signed = true,
    .values = list_330, .value_count = 3,
    .index.first = 18446744073709551615U, .index.span = 2, .index.slots = list_241,
    .index.sorted = list_59, .index.sorted_count = 1};

NAME(cudaSharedMemConfig);
NAME(cudaSharedMemBankSizeDefault);
NAME(cudaSharedMemBankSizeFourByte);
NAME(cudaSharedMemBankSizeEightByte);
static const cudesc_enumerator list_331[] = {
    {.name = name_cudaSharedMemBankSizeDefault, .value = 0},
    {.name = name_cudaSharedMemBankSizeFourByte, .value = 1},
    {.name = name_cudaSharedMemBankSizeEightByte, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaSharedMemConfig) = {
    .name = name_cudaSharedMemConfig, .api = name_runtime, .is_deprecated = true, .size = 4,
    .values = list_331, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaStreamCaptureMode);
NAME(cudaStreamCaptureModeGlobal);
NAME(cudaStreamCaptureModeThreadLocal);
NAME(cudaStreamCaptureModeRelaxed);
static const cudesc_enumerator list_332[] = {
    {.name = name_cudaStreamCaptureModeGlobal, .value = 0},
    {.name = name_cudaStreamCaptureModeThreadLocal, .value = 1},
    {.name = name_cudaStreamCaptureModeRelaxed, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaStreamCaptureMode) = {
    .name = name_cudaStreamCaptureMode, .api = name_runtime, .size = 4,
    .values = list_332, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaStreamCaptureStatus);
NAME(cudaStreamCaptureStatusNone);
NAME(cudaStreamCaptureStatusActive);
NAME(cudaStreamCaptureStatusInvalidated);
static const cudesc_enumerator list_333[] = {
    {.name = name_cudaStreamCaptureStatusNone, .value = 0},
    {.name = name_cudaStreamCaptureStatusActive, .value = 1},
    {.name = name_cudaStreamCaptureStatusInvalidated, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaStreamCaptureStatus) = {
    .name = name_cudaStreamCaptureStatus, .api = name_runtime, .size = 4,
    .values = list_333, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaStreamUpdateCaptureDependenciesFlags);
NAME(cudaStreamAddCaptureDependencies);
NAME(cudaStreamSetCaptureDependencies);
static const cudesc_enumerator list_334[] = {
    {.name = name_cudaStreamAddCaptureDependencies, .value = 0},
    {.name = name_cudaStreamSetCaptureDependencies, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaStreamUpdateCaptureDependenciesFlags) = {
    .name = name_cudaStreamUpdateCaptureDependenciesFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_334, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(cudaSurfaceBoundaryMode);
NAME(cudaBoundaryModeZero);
NAME(cudaBoundaryModeClamp);
NAME(cudaBoundaryModeTrap);
static const cudesc_enumerator list_335[] = {
    {.name = name_cudaBoundaryModeZero, .value = 0},
    {.name = name_cudaBoundaryModeClamp, .value = 1},
    {.name = name_cudaBoundaryModeTrap, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaSurfaceBoundaryMode) = {
    .name = name_cudaSurfaceBoundaryMode, .api = name_runtime, .size = 4,
    .values = list_335, .value_count = 3,
    .index.first = 0U, .index.span = 3, .index.slots = list_10};

NAME(cudaSurfaceFormatMode);
NAME(cudaFormatModeForced);
NAME(cudaFormatModeAuto);
static const cudesc_enumerator list_336[] = {
    {.name = name_cudaFormatModeForced, .value = 0},
    {.name = name_cudaFormatModeAuto, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaSurfaceFormatMode) = {
    .name = name_cudaSurfaceFormatMode, .api = name_runtime, .size = 4,
    .values = list_336, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaSynchronizationPolicy);
NAME(cudaSyncPolicyAuto);
NAME(cudaSyncPolicySpin);
NAME(cudaSyncPolicyYield);
NAME(cudaSyncPolicyBlockingSync);
static const cudesc_enumerator list_337[] = {
    {.name = name_cudaSyncPolicyAuto, .value = 1},
    {.name = name_cudaSyncPolicySpin, .value = 2},
    {.name = name_cudaSyncPolicyYield, .value = 3},
    {.name = name_cudaSyncPolicyBlockingSync, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaSynchronizationPolicy) = {
    .name = name_cudaSynchronizationPolicy, .api = name_runtime, .size = 4,
    .values = list_337, .value_count = 4,
    .index.first = 1U, .index.span = 4, .index.slots = list_12};

NAME(cudaTextureAddressMode);
NAME(cudaAddressModeWrap);
NAME(cudaAddressModeClamp);
NAME(cudaAddressModeMirror);
NAME(cudaAddressModeBorder);
static const cudesc_enumerator list_338[] = {
    {.name = name_cudaAddressModeWrap, .value = 0},
    {.name = name_cudaAddressModeClamp, .value = 1},
    {.name = name_cudaAddressModeMirror, .value = 2},
    {.name = name_cudaAddressModeBorder, .value = 3},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaTextureAddressMode) = {
    .name = name_cudaTextureAddressMode, .api = name_runtime, .size = 4,
    .values = list_338, .value_count = 4,
    .index.first = 0U, .index.span = 4, .index.slots = list_12};

NAME(cudaTextureFilterMode);
NAME(cudaFilterModePoint);
NAME(cudaFilterModeLinear);
static const cudesc_enumerator list_339[] = {
    {.name = name_cudaFilterModePoint, .value = 0},
    {.name = name_cudaFilterModeLinear, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaTextureFilterMode) = {
    .name = name_cudaTextureFilterMode, .api = name_runtime, .size = 4,
    .values = list_339, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaTextureReadMode);
NAME(cudaReadModeElementType);
NAME(cudaReadModeNormalizedFloat);
static const cudesc_enumerator list_340[] = {
    {.name = name_cudaReadModeElementType, .value = 0},
    {.name = name_cudaReadModeNormalizedFloat, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaTextureReadMode) = {
    .name = name_cudaTextureReadMode, .api = name_runtime, .size = 4,
    .values = list_340, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14};

NAME(cudaUserObjectFlags);
NAME(cudaUserObjectNoDestructorSync);
static const cudesc_enumerator list_341[] = {
    {.name = name_cudaUserObjectNoDestructorSync, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaUserObjectFlags) = {
    .name = name_cudaUserObjectFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_341, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaUserObjectRetainFlags);
NAME(cudaGraphUserObjectMove);
static const cudesc_enumerator list_342[] = {
    {.name = name_cudaGraphUserObjectMove, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_e_cudaUserObjectRetainFlags) = {
    .name = name_cudaUserObjectRetainFlags, .api = name_runtime, .size = 4, .is_flags = true,
    .values = list_342, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUarray3D_flags);
NAME(CUDA_ARRAY3D_2DARRAY);
NAME(CUDA_ARRAY3D_LAYERED);
NAME(CUDA_ARRAY3D_SURFACE_LDST);
NAME(CUDA_ARRAY3D_CUBEMAP);
NAME(CUDA_ARRAY3D_TEXTURE_GATHER);
NAME(CUDA_ARRAY3D_DEPTH_TEXTURE);
NAME(CUDA_ARRAY3D_COLOR_ATTACHMENT);
NAME(CUDA_ARRAY3D_SPARSE);
NAME(CUDA_ARRAY3D_DEFERRED_MAPPING);
NAME(CUDA_ARRAY3D_VIDEO_ENCODE_DECODE);
static const cudesc_enumerator list_343[] = {
    {.name = name_CUDA_ARRAY3D_2DARRAY, .value = 1, .is_alias = true, .is_deprecated = true},
    {.name = name_CUDA_ARRAY3D_LAYERED, .value = 1},
    {.name = name_CUDA_ARRAY3D_SURFACE_LDST, .value = 2},
    {.name = name_CUDA_ARRAY3D_CUBEMAP, .value = 4},
    {.name = name_CUDA_ARRAY3D_TEXTURE_GATHER, .value = 8},
    {.name = name_CUDA_ARRAY3D_DEPTH_TEXTURE, .value = 16},
    {.name = name_CUDA_ARRAY3D_COLOR_ATTACHMENT, .value = 32},
    {.name = name_CUDA_ARRAY3D_SPARSE, .value = 64},
    {.name = name_CUDA_ARRAY3D_DEFERRED_MAPPING, .value = 128},
    {.name = name_CUDA_ARRAY3D_VIDEO_ENCODE_DECODE, .value = 256},
};
static const uint16_t list_344[] = {
    2, 3, 0, 4, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 9,
};
static const uint32_t list_345[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUarray3D_flags) = {
    .name = name_CUarray3D_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_343, .value_count = 10,
    .index.first = 1U, .index.span = 128, .index.slots = list_344,
    .index.sorted = list_345, .index.sorted_count = 9};

NAME(CUarraySparse_flags);
NAME(CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL);
static const cudesc_enumerator list_346[] = {
    {.name = name_CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUarraySparse_flags) = {
    .name = name_CUarraySparse_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_346, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUcooperativeLaunch_flags);
NAME(CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC);
NAME(CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC);
static const cudesc_enumerator list_347[] = {
    {.name = name_CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC, .value = 1},
    {.name = name_CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUcooperativeLaunch_flags) = {
    .name = name_CUcooperativeLaunch_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_347, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUexternalMemory_flags);
NAME(CUDA_EXTERNAL_MEMORY_DEDICATED);
static const cudesc_enumerator list_348[] = {
    {.name = name_CUDA_EXTERNAL_MEMORY_DEDICATED, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUexternalMemory_flags) = {
    .name = name_CUexternalMemory_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_348, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUexternalSemaphoreSignal_flags);
NAME(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC);
static const cudesc_enumerator list_349[] = {
    {.name = name_CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUexternalSemaphoreSignal_flags) = {
    .name = name_CUexternalSemaphoreSignal_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_349, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUexternalSemaphoreWait_flags);
NAME(CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC);
static const cudesc_enumerator list_350[] = {
    {.name = name_CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUexternalSemaphoreWait_flags) = {
    .name = name_CUexternalSemaphoreWait_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_350, .value_count = 1,
    .index.first = 2U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUgraphConditionalHandle_flags);
NAME(CU_GRAPH_COND_ASSIGN_DEFAULT);
static const cudesc_enumerator list_351[] = {
    {.name = name_CU_GRAPH_COND_ASSIGN_DEFAULT, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUgraphConditionalHandle_flags) = {
    .name = name_CUgraphConditionalHandle_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_351, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUmemCreateUsage_flags);
NAME(CU_MEM_CREATE_USAGE_TILE_POOL);
NAME(CU_MEM_CREATE_USAGE_HW_DECOMPRESS);
static const cudesc_enumerator list_352[] = {
    {.name = name_CU_MEM_CREATE_USAGE_TILE_POOL, .value = 1},
    {.name = name_CU_MEM_CREATE_USAGE_HW_DECOMPRESS, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUmemCreateUsage_flags) = {
    .name = name_CUmemCreateUsage_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_352, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUmemHostAlloc_flags);
NAME(CU_MEMHOSTALLOC_PORTABLE);
NAME(CU_MEMHOSTALLOC_DEVICEMAP);
NAME(CU_MEMHOSTALLOC_WRITECOMBINED);
static const cudesc_enumerator list_353[] = {
    {.name = name_CU_MEMHOSTALLOC_PORTABLE, .value = 1},
    {.name = name_CU_MEMHOSTALLOC_DEVICEMAP, .value = 2},
    {.name = name_CU_MEMHOSTALLOC_WRITECOMBINED, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUmemHostAlloc_flags) = {
    .name = name_CUmemHostAlloc_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_353, .value_count = 3,
    .index.first = 1U, .index.span = 4, .index.slots = list_4,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(CUmemHostRegister_flags);
NAME(CU_MEMHOSTREGISTER_PORTABLE);
NAME(CU_MEMHOSTREGISTER_DEVICEMAP);
NAME(CU_MEMHOSTREGISTER_IOMEMORY);
NAME(CU_MEMHOSTREGISTER_READ_ONLY);
static const cudesc_enumerator list_354[] = {
    {.name = name_CU_MEMHOSTREGISTER_PORTABLE, .value = 1},
    {.name = name_CU_MEMHOSTREGISTER_DEVICEMAP, .value = 2},
    {.name = name_CU_MEMHOSTREGISTER_IOMEMORY, .value = 4},
    {.name = name_CU_MEMHOSTREGISTER_READ_ONLY, .value = 8},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUmemHostRegister_flags) = {
    .name = name_CUmemHostRegister_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_354, .value_count = 4,
    .index.first = 1U, .index.span = 8, .index.slots = list_74,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(CUmemPoolCreateUsage_flags);
NAME(CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS);
static const cudesc_enumerator list_355[] = {
    {.name = name_CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUmemPoolCreateUsage_flags) = {
    .name = name_CUmemPoolCreateUsage_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_355, .value_count = 1,
    .index.first = 2U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUnvSciSyncAttr_flags);
NAME(CUDA_NVSCISYNC_ATTR_SIGNAL);
NAME(CUDA_NVSCISYNC_ATTR_WAIT);
static const cudesc_enumerator list_356[] = {
    {.name = name_CUDA_NVSCISYNC_ATTR_SIGNAL, .value = 1},
    {.name = name_CUDA_NVSCISYNC_ATTR_WAIT, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUnvSciSyncAttr_flags) = {
    .name = name_CUnvSciSyncAttr_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_356, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(CUtexRefSetArray_flags);
NAME(CU_TRSA_OVERRIDE_FORMAT);
static const cudesc_enumerator list_357[] = {
    {.name = name_CU_TRSA_OVERRIDE_FORMAT, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUtexRefSetArray_flags) = {
    .name = name_CUtexRefSetArray_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_357, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(CUtexture_flags);
NAME(CU_TRSF_READ_AS_INTEGER);
NAME(CU_TRSF_NORMALIZED_COORDINATES);
NAME(CU_TRSF_SRGB);
NAME(CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION);
NAME(CU_TRSF_SEAMLESS_CUBEMAP);
static const cudesc_enumerator list_358[] = {
    {.name = name_CU_TRSF_READ_AS_INTEGER, .value = 1},
    {.name = name_CU_TRSF_NORMALIZED_COORDINATES, .value = 2},
    {.name = name_CU_TRSF_SRGB, .value = 16},
    {.name = name_CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION, .value = 32},
    {.name = name_CU_TRSF_SEAMLESS_CUBEMAP, .value = 64},
};
static const uint16_t list_359[] = {
    1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 5,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_CUtexture_flags) = {
    .name = name_CUtexture_flags, .api = name_driver, .size = 4, .is_flags = true, .is_group = true,
    .values = list_358, .value_count = 5,
    .index.first = 1U, .index.span = 64, .index.slots = list_359,
    .index.sorted = list_80, .index.sorted_count = 5};

NAME(cudaArrayFlags);
NAME(cudaArrayDefault);
NAME(cudaArrayLayered);
NAME(cudaArraySurfaceLoadStore);
NAME(cudaArrayCubemap);
NAME(cudaArrayTextureGather);
NAME(cudaArrayColorAttachment);
NAME(cudaArraySparse);
NAME(cudaArrayDeferredMapping);
static const cudesc_enumerator list_360[] = {
    {.name = name_cudaArrayDefault, .value = 0},
    {.name = name_cudaArrayLayered, .value = 1},
    {.name = name_cudaArraySurfaceLoadStore, .value = 2},
    {.name = name_cudaArrayCubemap, .value = 4},
    {.name = name_cudaArrayTextureGather, .value = 8},
    {.name = name_cudaArrayColorAttachment, .value = 32},
    {.name = name_cudaArraySparse, .value = 64},
    {.name = name_cudaArrayDeferredMapping, .value = 128},
};
static const uint16_t list_361[] = {
    1, 2, 3, 0, 4, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 8,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaArrayFlags) = {
    .name = name_cudaArrayFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_360, .value_count = 8,
    .index.first = 0U, .index.span = 129, .index.slots = list_361,
    .index.sorted = list_2, .index.sorted_count = 8};

NAME(cudaArraySparseFlags);
NAME(cudaArraySparsePropertiesSingleMipTail);
static const cudesc_enumerator list_362[] = {
    {.name = name_cudaArraySparsePropertiesSingleMipTail, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaArraySparseFlags) = {
    .name = name_cudaArraySparseFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_362, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaDeviceFlags);
NAME(cudaDeviceScheduleAuto);
NAME(cudaDeviceScheduleSpin);
NAME(cudaDeviceScheduleYield);
NAME(cudaDeviceScheduleBlockingSync);
NAME(cudaDeviceMapHost);
NAME(cudaDeviceLmemResizeToMax);
NAME(cudaDeviceSyncMemops);
NAME(cudaDeviceBlockingSync);
NAME(cudaDeviceScheduleMask);
NAME(cudaDeviceMask);
static const cudesc_enumerator list_363[] = {
    {.name = name_cudaDeviceScheduleAuto, .value = 0},
    {.name = name_cudaDeviceScheduleSpin, .value = 1},
    {.name = name_cudaDeviceScheduleYield, .value = 2},
    {.name = name_cudaDeviceScheduleBlockingSync, .value = 4},
    {.name = name_cudaDeviceMapHost, .value = 8},
    {.name = name_cudaDeviceLmemResizeToMax, .value = 16},
    {.name = name_cudaDeviceSyncMemops, .value = 128},
    {.name = name_cudaDeviceBlockingSync, .value = 4, .is_alias = true, .is_deprecated = true},
    {.name = name_cudaDeviceScheduleMask, .value = 7, .is_mask = true},
    {.name = name_cudaDeviceMask, .value = 255, .is_mask = true},
};
static const uint16_t list_364[] = {
    1, 2, 3, 0, 4, 0, 0, 9, 5, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 7,
};
static const uint32_t list_365[] = {
    0, 1, 2, 3, 8, 4, 5, 6, 9,
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaDeviceFlags) = {
    .name = name_cudaDeviceFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_363, .value_count = 10,
    .index.first = 0U, .index.span = 129, .index.slots = list_364,
    .index.sorted = list_365, .index.sorted_count = 9};

NAME(cudaEventFlags);
NAME(cudaEventDefault);
NAME(cudaEventBlockingSync);
NAME(cudaEventDisableTiming);
NAME(cudaEventInterprocess);
static const cudesc_enumerator list_366[] = {
    {.name = name_cudaEventDefault, .value = 0},
    {.name = name_cudaEventBlockingSync, .value = 1},
    {.name = name_cudaEventDisableTiming, .value = 2},
    {.name = name_cudaEventInterprocess, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaEventFlags) = {
    .name = name_cudaEventFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_366, .value_count = 4,
    .index.first = 0U, .index.span = 5, .index.slots = list_46,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(cudaEventRecordFlags);
NAME(cudaEventRecordDefault);
NAME(cudaEventRecordExternal);
static const cudesc_enumerator list_367[] = {
    {.name = name_cudaEventRecordDefault, .value = 0},
    {.name = name_cudaEventRecordExternal, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaEventRecordFlags) = {
    .name = name_cudaEventRecordFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_367, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(cudaEventWaitFlags);
NAME(cudaEventWaitDefault);
NAME(cudaEventWaitExternal);
static const cudesc_enumerator list_368[] = {
    {.name = name_cudaEventWaitDefault, .value = 0},
    {.name = name_cudaEventWaitExternal, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaEventWaitFlags) = {
    .name = name_cudaEventWaitFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_368, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(cudaExternalMemoryFlags);
NAME(cudaExternalMemoryDedicated);
static const cudesc_enumerator list_369[] = {
    {.name = name_cudaExternalMemoryDedicated, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaExternalMemoryFlags) = {
    .name = name_cudaExternalMemoryFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_369, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaExternalSemaphoreSignalFlags);
NAME(cudaExternalSemaphoreSignalSkipNvSciBufMemSync);
static const cudesc_enumerator list_370[] = {
    {.name = name_cudaExternalSemaphoreSignalSkipNvSciBufMemSync, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaExternalSemaphoreSignalFlags) = {
    .name = name_cudaExternalSemaphoreSignalFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_370, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaExternalSemaphoreWaitFlags);
NAME(cudaExternalSemaphoreWaitSkipNvSciBufMemSync);
static const cudesc_enumerator list_371[] = {
    {.name = name_cudaExternalSemaphoreWaitSkipNvSciBufMemSync, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaExternalSemaphoreWaitFlags) = {
    .name = name_cudaExternalSemaphoreWaitFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_371, .value_count = 1,
    .index.first = 2U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaHostAllocFlags);
NAME(cudaHostAllocDefault);
NAME(cudaHostAllocPortable);
NAME(cudaHostAllocMapped);
NAME(cudaHostAllocWriteCombined);
static const cudesc_enumerator list_372[] = {
    {.name = name_cudaHostAllocDefault, .value = 0},
    {.name = name_cudaHostAllocPortable, .value = 1},
    {.name = name_cudaHostAllocMapped, .value = 2},
    {.name = name_cudaHostAllocWriteCombined, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaHostAllocFlags) = {
    .name = name_cudaHostAllocFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_372, .value_count = 4,
    .index.first = 0U, .index.span = 5, .index.slots = list_46,
    .index.sorted = list_47, .index.sorted_count = 4};

NAME(cudaHostRegisterFlags);
NAME(cudaHostRegisterDefault);
NAME(cudaHostRegisterPortable);
NAME(cudaHostRegisterMapped);
NAME(cudaHostRegisterIoMemory);
NAME(cudaHostRegisterReadOnly);
static const cudesc_enumerator list_373[] = {
    {.name = name_cudaHostRegisterDefault, .value = 0},
    {.name = name_cudaHostRegisterPortable, .value = 1},
    {.name = name_cudaHostRegisterMapped, .value = 2},
    {.name = name_cudaHostRegisterIoMemory, .value = 4},
    {.name = name_cudaHostRegisterReadOnly, .value = 8},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaHostRegisterFlags) = {
    .name = name_cudaHostRegisterFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_373, .value_count = 5,
    .index.first = 0U, .index.span = 9, .index.slots = list_79,
    .index.sorted = list_80, .index.sorted_count = 5};

NAME(cudaInitDeviceFlags);
NAME(cudaInitDeviceFlagsAreValid);
static const cudesc_enumerator list_374[] = {
    {.name = name_cudaInitDeviceFlagsAreValid, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaInitDeviceFlags) = {
    .name = name_cudaInitDeviceFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_374, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaIpcMemFlags);
NAME(cudaIpcMemLazyEnablePeerAccess);
static const cudesc_enumerator list_375[] = {
    {.name = name_cudaIpcMemLazyEnablePeerAccess, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaIpcMemFlags) = {
    .name = name_cudaIpcMemFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_375, .value_count = 1,
    .index.first = 1U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaMemAttachFlags);
NAME(cudaMemAttachGlobal);
NAME(cudaMemAttachHost);
NAME(cudaMemAttachSingle);
static const cudesc_enumerator list_376[] = {
    {.name = name_cudaMemAttachGlobal, .value = 1},
    {.name = name_cudaMemAttachHost, .value = 2},
    {.name = name_cudaMemAttachSingle, .value = 4},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaMemAttachFlags) = {
    .name = name_cudaMemAttachFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_376, .value_count = 3,
    .index.first = 1U, .index.span = 4, .index.slots = list_4,
    .index.sorted = list_5, .index.sorted_count = 3};

NAME(cudaMemPoolCreateUsageFlags);
NAME(cudaMemPoolCreateUsageHwDecompress);
static const cudesc_enumerator list_377[] = {
    {.name = name_cudaMemPoolCreateUsageHwDecompress, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaMemPoolCreateUsageFlags) = {
    .name = name_cudaMemPoolCreateUsageFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_377, .value_count = 1,
    .index.first = 2U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaNvSciSyncAttrFlags);
NAME(cudaNvSciSyncAttrSignal);
NAME(cudaNvSciSyncAttrWait);
static const cudesc_enumerator list_378[] = {
    {.name = name_cudaNvSciSyncAttrSignal, .value = 1},
    {.name = name_cudaNvSciSyncAttrWait, .value = 2},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaNvSciSyncAttrFlags) = {
    .name = name_cudaNvSciSyncAttrFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_378, .value_count = 2,
    .index.first = 1U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(cudaOccupancyFlags);
NAME(cudaOccupancyDefault);
NAME(cudaOccupancyDisableCachingOverride);
static const cudesc_enumerator list_379[] = {
    {.name = name_cudaOccupancyDefault, .value = 0},
    {.name = name_cudaOccupancyDisableCachingOverride, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaOccupancyFlags) = {
    .name = name_cudaOccupancyFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_379, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

NAME(cudaPeerAccessFlags);
NAME(cudaPeerAccessDefault);
static const cudesc_enumerator list_380[] = {
    {.name = name_cudaPeerAccessDefault, .value = 0},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaPeerAccessFlags) = {
    .name = name_cudaPeerAccessFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_380, .value_count = 1,
    .index.first = 0U, .index.span = 1, .index.slots = list_7,
    .index.sorted = list_82, .index.sorted_count = 1};

NAME(cudaStreamFlags);
NAME(cudaStreamDefault);
NAME(cudaStreamNonBlocking);
static const cudesc_enumerator list_381[] = {
    {.name = name_cudaStreamDefault, .value = 0},
    {.name = name_cudaStreamNonBlocking, .value = 1},
};
const cudesc_enum CUDESC_SYMBOL(cudesc_g_cudaStreamFlags) = {
    .name = name_cudaStreamFlags, .api = name_runtime, .size = 4, .is_flags = true, .is_group = true,
    .values = list_381, .value_count = 2,
    .index.first = 0U, .index.span = 2, .index.slots = list_14,
    .index.sorted = list_37, .index.sorted_count = 2};

const size_t cudesc_enum_count = 250;
const cudesc_enum *const cudesc_enums[] = {
    CUDESC_ENUM(CUCoredumpGenerationFlags),
    CUDESC_ENUM(CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS),
    CUDESC_ENUM(CUGPUDirectRDMAWritesOrdering),
    CUDESC_ENUM(CUaccessProperty),
    CUDESC_ENUM(CUaddress_mode),
    CUDESC_ENUM(CUarraySparseSubresourceType),
    CUDESC_ENUM(CUarray_cubemap_face),
    CUDESC_ENUM(CUarray_format),
    CUDESC_ENUM(CUasyncNotificationType),
    CUDESC_ENUM(CUatomicOperation),
    CUDESC_ENUM(CUatomicOperationCapability),
    CUDESC_ENUM(CUcigDataType),
    CUDESC_ENUM(CUclusterSchedulingPolicy),
    CUDESC_ENUM(CUcomputemode),
    CUDESC_ENUM(CUcoredumpSettings),
    CUDESC_ENUM(CUctx_flags),
    CUDESC_ENUM(CUdevResourceType),
    CUDESC_ENUM(CUdevSmResourceSplit_flags),
    CUDESC_ENUM(CUdeviceNumaConfig),
    CUDESC_ENUM(CUdevice_P2PAttribute),
    CUDESC_ENUM(CUdevice_attribute),
    CUDESC_ENUM(CUdriverProcAddressQueryResult),
    CUDESC_ENUM(CUdriverProcAddress_flags),
    CUDESC_ENUM(CUevent_flags),
    CUDESC_ENUM(CUevent_record_flags),
    CUDESC_ENUM(CUevent_sched_flags),
    CUDESC_ENUM(CUevent_wait_flags),
    CUDESC_ENUM(CUexecAffinityType),
    CUDESC_ENUM(CUexternalMemoryHandleType),
    CUDESC_ENUM(CUexternalSemaphoreHandleType),
    CUDESC_ENUM(CUfilter_mode),
    CUDESC_ENUM(CUflushGPUDirectRDMAWritesOptions),
    CUDESC_ENUM(CUflushGPUDirectRDMAWritesScope),
    CUDESC_ENUM(CUflushGPUDirectRDMAWritesTarget),
    CUDESC_ENUM(CUfunc_cache),
    CUDESC_ENUM(CUfunctionLoadingState),
    CUDESC_ENUM(CUfunction_attribute),
    CUDESC_ENUM(CUgraphChildGraphNodeOwnership),
    CUDESC_ENUM(CUgraphConditionalNodeType),
    CUDESC_ENUM(CUgraphDebugDot_flags),
    CUDESC_ENUM(CUgraphDependencyType),
    CUDESC_ENUM(CUgraphExecUpdateResult),
    CUDESC_ENUM(CUgraphInstantiateResult),
    CUDESC_ENUM(CUgraphInstantiate_flags),
    CUDESC_ENUM(CUgraphMem_attribute),
    CUDESC_ENUM(CUgraphNodeType),
    CUDESC_ENUM(CUgraphicsMapResourceFlags),
    CUDESC_ENUM(CUgraphicsRegisterFlags),
    CUDESC_ENUM(CUgreenCtxCreate_flags),
    CUDESC_ENUM(CUipcMem_flags),
    CUDESC_ENUM(CUjitInputType),
    CUDESC_ENUM(CUjit_cacheMode),
    CUDESC_ENUM(CUjit_fallback),
    CUDESC_ENUM(CUjit_option),
    CUDESC_ENUM(CUjit_target),
    CUDESC_ENUM(CUlaunchAttributeID),
    CUDESC_ENUM(CUlaunchMemSyncDomain),
    CUDESC_ENUM(CUlibraryOption),
    CUDESC_ENUM(CUlimit),
    CUDESC_ENUM(CUlogLevel),
    CUDESC_ENUM(CUmemAccess_flags),
    CUDESC_ENUM(CUmemAllocationCompType),
    CUDESC_ENUM(CUmemAllocationGranularity_flags),
    CUDESC_ENUM(CUmemAllocationHandleType),
    CUDESC_ENUM(CUmemAllocationType),
    CUDESC_ENUM(CUmemAttach_flags),
    CUDESC_ENUM(CUmemDecompressAlgorithm),
    CUDESC_ENUM(CUmemHandleType),
    CUDESC_ENUM(CUmemLocationType),
    CUDESC_ENUM(CUmemOperationType),
    CUDESC_ENUM(CUmemPool_attribute),
    CUDESC_ENUM(CUmemRangeFlags),
    CUDESC_ENUM(CUmemRangeHandleType),
    CUDESC_ENUM(CUmem_advise),
    CUDESC_ENUM(CUmem_range_attribute),
    CUDESC_ENUM(CUmemcpy3DOperandType),
    CUDESC_ENUM(CUmemcpyFlags),
    CUDESC_ENUM(CUmemcpySrcAccessOrder),
    CUDESC_ENUM(CUmemorytype),
    CUDESC_ENUM(CUmoduleLoadingMode),
    CUDESC_ENUM(CUmulticastGranularity_flags),
    CUDESC_ENUM(CUoccupancy_flags),
    CUDESC_ENUM(CUpointer_attribute),
    CUDESC_ENUM(CUprocessState),
    CUDESC_ENUM(CUptiResult),
    CUDESC_ENUM(CUpti_ActivityAttribute),
    CUDESC_ENUM(CUpti_ActivityComputeApiKind),
    CUDESC_ENUM(CUpti_ActivityEnvironmentKind),
    CUDESC_ENUM(CUpti_ActivityFlag),
    CUDESC_ENUM(CUpti_ActivityInstructionClass),
    CUDESC_ENUM(CUpti_ActivityJitEntryType),
    CUDESC_ENUM(CUpti_ActivityJitOperationType),
    CUDESC_ENUM(CUpti_ActivityKind),
    CUDESC_ENUM(CUpti_ActivityLaunchType),
    CUDESC_ENUM(CUpti_ActivityMemcpyKind),
    CUDESC_ENUM(CUpti_ActivityMemoryKind),
    CUDESC_ENUM(CUpti_ActivityMemoryOperationType),
    CUDESC_ENUM(CUpti_ActivityMemoryPoolOperationType),
    CUDESC_ENUM(CUpti_ActivityMemoryPoolType),
    CUDESC_ENUM(CUpti_ActivityObjectKind),
    CUDESC_ENUM(CUpti_ActivityOverheadKind),
    CUDESC_ENUM(CUpti_ActivityPCSamplingPeriod),
    CUDESC_ENUM(CUpti_ActivityPCSamplingStallReason),
    CUDESC_ENUM(CUpti_ActivityPartitionedGlobalCacheConfig),
    CUDESC_ENUM(CUpti_ActivityPreemptionKind),
    CUDESC_ENUM(CUpti_ActivityStreamFlag),
    CUDESC_ENUM(CUpti_ActivitySynchronizationType),
    CUDESC_ENUM(CUpti_ActivityThreadIdType),
    CUDESC_ENUM(CUpti_ActivityUnifiedMemoryAccessType),
    CUDESC_ENUM(CUpti_ActivityUnifiedMemoryCounterKind),
    CUDESC_ENUM(CUpti_ActivityUnifiedMemoryCounterScope),
    CUDESC_ENUM(CUpti_ActivityUnifiedMemoryMigrationCause),
    CUDESC_ENUM(CUpti_ActivityUnifiedMemoryRemoteMapCause),
    CUDESC_ENUM(CUpti_ApiCallbackSite),
    CUDESC_ENUM(CUpti_CallbackDomain),
    CUDESC_ENUM(CUpti_CallbackIdResource),
    CUDESC_ENUM(CUpti_CallbackIdState),
    CUDESC_ENUM(CUpti_CallbackIdSync),
    CUDESC_ENUM(CUpti_ChannelType),
    CUDESC_ENUM(CUpti_ConfidentialComputeRotationEventType),
    CUDESC_ENUM(CUpti_ContextCigMode),
    CUDESC_ENUM(CUpti_DevType),
    CUDESC_ENUM(CUpti_DeviceAttribute),
    CUDESC_ENUM(CUpti_DeviceAttributeDeviceClass),
    CUDESC_ENUM(CUpti_DeviceGraphLaunchMode),
    CUDESC_ENUM(CUpti_DeviceVirtualizationMode),
    CUDESC_ENUM(CUpti_EnvironmentClocksThrottleReason),
    CUDESC_ENUM(CUpti_EventAttribute),
    CUDESC_ENUM(CUpti_EventCategory),
    CUDESC_ENUM(CUpti_EventCollectionMethod),
    CUDESC_ENUM(CUpti_EventCollectionMode),
    CUDESC_ENUM(CUpti_EventDomainAttribute),
    CUDESC_ENUM(CUpti_EventGroupAttribute),
    CUDESC_ENUM(CUpti_EventProfilingScope),
    CUDESC_ENUM(CUpti_ExternalCorrelationKind),
    CUDESC_ENUM(CUpti_FuncShmemLimitConfig),
    CUDESC_ENUM(CUpti_LinkFlag),
    CUDESC_ENUM(CUpti_MetricAttribute),
    CUDESC_ENUM(CUpti_MetricCategory),
    CUDESC_ENUM(CUpti_MetricEvaluationMode),
    CUDESC_ENUM(CUpti_MetricPropertyDeviceClass),
    CUDESC_ENUM(CUpti_MetricPropertyID),
    CUDESC_ENUM(CUpti_MetricValueKind),
    CUDESC_ENUM(CUpti_MetricValueUtilizationLevel),
    CUDESC_ENUM(CUpti_NvtxExtPayloadType),
    CUDESC_ENUM(CUpti_OpenAccConstructKind),
    CUDESC_ENUM(CUpti_OpenAccEventKind),
    CUDESC_ENUM(CUpti_OpenMpEventKind),
    CUDESC_ENUM(CUpti_PcieDeviceType),
    CUDESC_ENUM(CUpti_PcieGen),
    CUDESC_ENUM(CUpti_ReadEventFlags),
    CUDESC_ENUM(CUpti_driver_api_trace_cbid),
    CUDESC_ENUM(CUpti_nvtx_api_trace_cbid),
    CUDESC_ENUM(CUpti_runtime_api_trace_cbid),
    CUDESC_ENUM(CUresourceViewFormat),
    CUDESC_ENUM(CUresourcetype),
    CUDESC_ENUM(CUresult),
    CUDESC_ENUM(CUshared_carveout),
    CUDESC_ENUM(CUsharedconfig),
    CUDESC_ENUM(CUstreamBatchMemOpType),
    CUDESC_ENUM(CUstreamCaptureMode),
    CUDESC_ENUM(CUstreamCaptureStatus),
    CUDESC_ENUM(CUstreamMemoryBarrier_flags),
    CUDESC_ENUM(CUstreamUpdateCaptureDependencies_flags),
    CUDESC_ENUM(CUstreamWaitValue_flags),
    CUDESC_ENUM(CUstreamWriteValue_flags),
    CUDESC_ENUM(CUstream_flags),
    CUDESC_ENUM(CUsynchronizationPolicy),
    CUDESC_ENUM(CUtensorMapDataType),
    CUDESC_ENUM(CUtensorMapFloatOOBfill),
    CUDESC_ENUM(CUtensorMapIm2ColWideMode),
    CUDESC_ENUM(CUtensorMapInterleave),
    CUDESC_ENUM(CUtensorMapL2promotion),
    CUDESC_ENUM(CUtensorMapSwizzle),
    CUDESC_ENUM(CUuserObjectRetain_flags),
    CUDESC_ENUM(CUuserObject_flags),
    CUDESC_ENUM(cl_context_flags),
    CUDESC_ENUM(cl_event_flags),
    CUDESC_ENUM(cudaAccessProperty),
    CUDESC_ENUM(cudaAsyncNotificationType),
    CUDESC_ENUM(cudaAtomicOperation),
    CUDESC_ENUM(cudaAtomicOperationCapability),
    CUDESC_ENUM(cudaCGScope),
    CUDESC_ENUM(cudaChannelFormatKind),
    CUDESC_ENUM(cudaClusterSchedulingPolicy),
    CUDESC_ENUM(cudaComputeMode),
    CUDESC_ENUM(cudaDeviceAttr),
    CUDESC_ENUM(cudaDeviceNumaConfig),
    CUDESC_ENUM(cudaDeviceP2PAttr),
    CUDESC_ENUM(cudaDriverEntryPointQueryResult),
    CUDESC_ENUM(cudaError_t),
    CUDESC_ENUM(cudaExternalMemoryHandleType),
    CUDESC_ENUM(cudaExternalSemaphoreHandleType),
    CUDESC_ENUM(cudaFlushGPUDirectRDMAWritesOptions),
    CUDESC_ENUM(cudaFlushGPUDirectRDMAWritesScope),
    CUDESC_ENUM(cudaFlushGPUDirectRDMAWritesTarget),
    CUDESC_ENUM(cudaFuncAttribute),
    CUDESC_ENUM(cudaFuncCache),
    CUDESC_ENUM(cudaGPUDirectRDMAWritesOrdering),
    CUDESC_ENUM(cudaGetDriverEntryPointFlags),
    CUDESC_ENUM(cudaGraphChildGraphNodeOwnership),
    CUDESC_ENUM(cudaGraphConditionalHandleFlags),
    CUDESC_ENUM(cudaGraphConditionalNodeType),
    CUDESC_ENUM(cudaGraphDebugDotFlags),
    CUDESC_ENUM(cudaGraphDependencyType),
    CUDESC_ENUM(cudaGraphExecUpdateResult),
    CUDESC_ENUM(cudaGraphInstantiateFlags),
    CUDESC_ENUM(cudaGraphInstantiateResult),
    CUDESC_ENUM(cudaGraphKernelNodeField),
    CUDESC_ENUM(cudaGraphMemAttributeType),
    CUDESC_ENUM(cudaGraphNodeType),
    CUDESC_ENUM(cudaGraphicsCubeFace),
    CUDESC_ENUM(cudaGraphicsMapFlags),
    CUDESC_ENUM(cudaGraphicsRegisterFlags),
    CUDESC_ENUM(cudaJitOption),
    CUDESC_ENUM(cudaJit_CacheMode),
    CUDESC_ENUM(cudaJit_Fallback),
    CUDESC_ENUM(cudaLaunchAttributeID),
    CUDESC_ENUM(cudaLaunchMemSyncDomain),
    CUDESC_ENUM(cudaLibraryOption),
    CUDESC_ENUM(cudaLimit),
    CUDESC_ENUM(cudaLogLevel),
    CUDESC_ENUM(cudaMemAccessFlags),
    CUDESC_ENUM(cudaMemAllocationHandleType),
    CUDESC_ENUM(cudaMemAllocationType),
    CUDESC_ENUM(cudaMemLocationType),
    CUDESC_ENUM(cudaMemPoolAttr),
    CUDESC_ENUM(cudaMemRangeAttribute),
    CUDESC_ENUM(cudaMemcpy3DOperandType),
    CUDESC_ENUM(cudaMemcpyFlags),
    CUDESC_ENUM(cudaMemcpyKind),
    CUDESC_ENUM(cudaMemcpySrcAccessOrder),
    CUDESC_ENUM(cudaMemoryAdvise),
    CUDESC_ENUM(cudaMemoryType),
    CUDESC_ENUM(cudaResourceType),
    CUDESC_ENUM(cudaResourceViewFormat),
    CUDESC_ENUM(cudaRoundMode),
    CUDESC_ENUM(cudaSharedCarveout),
    CUDESC_ENUM(cudaSharedMemConfig),
    CUDESC_ENUM(cudaStreamCaptureMode),
    CUDESC_ENUM(cudaStreamCaptureStatus),
    CUDESC_ENUM(cudaStreamUpdateCaptureDependenciesFlags),
    CUDESC_ENUM(cudaSurfaceBoundaryMode),
    CUDESC_ENUM(cudaSurfaceFormatMode),
    CUDESC_ENUM(cudaSynchronizationPolicy),
    CUDESC_ENUM(cudaTextureAddressMode),
    CUDESC_ENUM(cudaTextureFilterMode),
    CUDESC_ENUM(cudaTextureReadMode),
    CUDESC_ENUM(cudaUserObjectFlags),
    CUDESC_ENUM(cudaUserObjectRetainFlags),
    NULL};

const size_t cudesc_group_count = 33;
const cudesc_enum *const cudesc_groups[] = {
    GROUP(CUarray3D_flags),
    GROUP(CUarraySparse_flags),
    GROUP(CUcooperativeLaunch_flags),
    GROUP(CUexternalMemory_flags),
    GROUP(CUexternalSemaphoreSignal_flags),
    GROUP(CUexternalSemaphoreWait_flags),
    GROUP(CUgraphConditionalHandle_flags),
    GROUP(CUmemCreateUsage_flags),
    GROUP(CUmemHostAlloc_flags),
    GROUP(CUmemHostRegister_flags),
    GROUP(CUmemPoolCreateUsage_flags),
    GROUP(CUnvSciSyncAttr_flags),
    GROUP(CUtexRefSetArray_flags),
    GROUP(CUtexture_flags),
    GROUP(cudaArrayFlags),
    GROUP(cudaArraySparseFlags),
    GROUP(cudaDeviceFlags),
    GROUP(cudaEventFlags),
    GROUP(cudaEventRecordFlags),
    GROUP(cudaEventWaitFlags),
    GROUP(cudaExternalMemoryFlags),
    GROUP(cudaExternalSemaphoreSignalFlags),
    GROUP(cudaExternalSemaphoreWaitFlags),
    GROUP(cudaHostAllocFlags),
    GROUP(cudaHostRegisterFlags),
    GROUP(cudaInitDeviceFlags),
    GROUP(cudaIpcMemFlags),
    GROUP(cudaMemAttachFlags),
    GROUP(cudaMemPoolCreateUsageFlags),
    GROUP(cudaNvSciSyncAttrFlags),
    GROUP(cudaOccupancyFlags),
    GROUP(cudaPeerAccessFlags),
    GROUP(cudaStreamFlags),
    NULL};

static const NameEntry enum_entries[] = {
    {name_CUCoredumpGenerationFlags, CUDESC_ENUM(CUCoredumpGenerationFlags), {0, 0}},
    {name_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS, CUDESC_ENUM(CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS), {0, 0}},
    {"CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum", CUDESC_ENUM(CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS), {0, 0}},
    {"CUDAlogLevel_enum", CUDESC_ENUM(cudaLogLevel), {0, 0}},
    {name_CUGPUDirectRDMAWritesOrdering, CUDESC_ENUM(CUGPUDirectRDMAWritesOrdering), {0, 0}},
    {"CUGPUDirectRDMAWritesOrdering_enum", CUDESC_ENUM(CUGPUDirectRDMAWritesOrdering), {0, 0}},
    {name_CUaccessProperty, CUDESC_ENUM(CUaccessProperty), {0, 0}},
    {"CUaccessProperty_enum", CUDESC_ENUM(CUaccessProperty), {0, 0}},
    {name_CUaddress_mode, CUDESC_ENUM(CUaddress_mode), {0, 0}},
    {"CUaddress_mode_enum", CUDESC_ENUM(CUaddress_mode), {0, 0}},
    {name_CUarray3D_flags, GROUP(CUarray3D_flags), {0, 0}},
    {name_CUarraySparseSubresourceType, CUDESC_ENUM(CUarraySparseSubresourceType), {0, 0}},
    {"CUarraySparseSubresourceType_enum", CUDESC_ENUM(CUarraySparseSubresourceType), {0, 0}},
    {name_CUarraySparse_flags, GROUP(CUarraySparse_flags), {0, 0}},
    {name_CUarray_cubemap_face, CUDESC_ENUM(CUarray_cubemap_face), {0, 0}},
    {"CUarray_cubemap_face_enum", CUDESC_ENUM(CUarray_cubemap_face), {0, 0}},
    {name_CUarray_format, CUDESC_ENUM(CUarray_format), {0, 0}},
    {"CUarray_format_enum", CUDESC_ENUM(CUarray_format), {0, 0}},
    {name_CUasyncNotificationType, CUDESC_ENUM(CUasyncNotificationType), {0, 0}},
    {"CUasyncNotificationType_enum", CUDESC_ENUM(CUasyncNotificationType), {0, 0}},
    {name_CUatomicOperation, CUDESC_ENUM(CUatomicOperation), {0, 0}},
    {name_CUatomicOperationCapability, CUDESC_ENUM(CUatomicOperationCapability), {0, 0}},
    {"CUatomicOperationCapability_enum", CUDESC_ENUM(CUatomicOperationCapability), {0, 0}},
    {"CUatomicOperation_enum", CUDESC_ENUM(CUatomicOperation), {0, 0}},
    {name_CUcigDataType, CUDESC_ENUM(CUcigDataType), {0, 0}},
    {"CUcigDataType_enum", CUDESC_ENUM(CUcigDataType), {0, 0}},
    {name_CUclusterSchedulingPolicy, CUDESC_ENUM(CUclusterSchedulingPolicy), {0, 0}},
    {"CUclusterSchedulingPolicy_enum", CUDESC_ENUM(CUclusterSchedulingPolicy), {0, 0}},
    {name_CUcomputemode, CUDESC_ENUM(CUcomputemode), {0, 0}},
    {"CUcomputemode_enum", CUDESC_ENUM(CUcomputemode), {0, 0}},
    {name_CUcooperativeLaunch_flags, GROUP(CUcooperativeLaunch_flags), {0, 0}},
    {name_CUcoredumpSettings, CUDESC_ENUM(CUcoredumpSettings), {0, 0}},
    {"CUcoredumpSettings_enum", CUDESC_ENUM(CUcoredumpSettings), {0, 0}},
    {name_CUctx_flags, CUDESC_ENUM(CUctx_flags), {0, 0}},
    {"CUctx_flags_enum", CUDESC_ENUM(CUctx_flags), {0, 0}},
    {name_CUdevResourceType, CUDESC_ENUM(CUdevResourceType), {0, 0}},
    {name_CUdevSmResourceSplit_flags, CUDESC_ENUM(CUdevSmResourceSplit_flags), {0, 0}},
    {name_CUdeviceNumaConfig, CUDESC_ENUM(CUdeviceNumaConfig), {0, 0}},
    {"CUdeviceNumaConfig_enum", CUDESC_ENUM(CUdeviceNumaConfig), {0, 0}},
    {name_CUdevice_P2PAttribute, CUDESC_ENUM(CUdevice_P2PAttribute), {0, 0}},
    {"CUdevice_P2PAttribute_enum", CUDESC_ENUM(CUdevice_P2PAttribute), {0, 0}},
    {name_CUdevice_attribute, CUDESC_ENUM(CUdevice_attribute), {0, 0}},
    {"CUdevice_attribute_enum", CUDESC_ENUM(CUdevice_attribute), {0, 0}},
    {name_CUdriverProcAddressQueryResult, CUDESC_ENUM(CUdriverProcAddressQueryResult), {0, 0}},
    {"CUdriverProcAddressQueryResult_enum", CUDESC_ENUM(CUdriverProcAddressQueryResult), {0, 0}},
    {name_CUdriverProcAddress_flags, CUDESC_ENUM(CUdriverProcAddress_flags), {0, 0}},
    {"CUdriverProcAddress_flags_enum", CUDESC_ENUM(CUdriverProcAddress_flags), {0, 0}},
    {name_CUevent_flags, CUDESC_ENUM(CUevent_flags), {0, 0}},
    {"CUevent_flags_enum", CUDESC_ENUM(CUevent_flags), {0, 0}},
    {name_CUevent_record_flags, CUDESC_ENUM(CUevent_record_flags), {0, 0}},
    {"CUevent_record_flags_enum", CUDESC_ENUM(CUevent_record_flags), {0, 0}},
    {name_CUevent_sched_flags, CUDESC_ENUM(CUevent_sched_flags), {0, 0}},
    {"CUevent_sched_flags_enum", CUDESC_ENUM(CUevent_sched_flags), {0, 0}},
    {name_CUevent_wait_flags, CUDESC_ENUM(CUevent_wait_flags), {0, 0}},
    {"CUevent_wait_flags_enum", CUDESC_ENUM(CUevent_wait_flags), {0, 0}},
    {name_CUexecAffinityType, CUDESC_ENUM(CUexecAffinityType), {0, 0}},
    {"CUexecAffinityType_enum", CUDESC_ENUM(CUexecAffinityType), {0, 0}},
    {name_CUexternalMemoryHandleType, CUDESC_ENUM(CUexternalMemoryHandleType), {0, 0}},
    {"CUexternalMemoryHandleType_enum", CUDESC_ENUM(CUexternalMemoryHandleType), {0, 0}},
    {name_CUexternalMemory_flags, GROUP(CUexternalMemory_flags), {0, 0}},
    {name_CUexternalSemaphoreHandleType, CUDESC_ENUM(CUexternalSemaphoreHandleType), {0, 0}},
    {"CUexternalSemaphoreHandleType_enum", CUDESC_ENUM(CUexternalSemaphoreHandleType), {0, 0}},
    {name_CUexternalSemaphoreSignal_flags, GROUP(CUexternalSemaphoreSignal_flags), {0, 0}},
    {name_CUexternalSemaphoreWait_flags, GROUP(CUexternalSemaphoreWait_flags), {0, 0}},
    {name_CUfilter_mode, CUDESC_ENUM(CUfilter_mode), {0, 0}},
    {"CUfilter_mode_enum", CUDESC_ENUM(CUfilter_mode), {0, 0}},
    {name_CUflushGPUDirectRDMAWritesOptions, CUDESC_ENUM(CUflushGPUDirectRDMAWritesOptions), {0, 0}},
    {"CUflushGPUDirectRDMAWritesOptions_enum", CUDESC_ENUM(CUflushGPUDirectRDMAWritesOptions), {0, 0}},
    {name_CUflushGPUDirectRDMAWritesScope, CUDESC_ENUM(CUflushGPUDirectRDMAWritesScope), {0, 0}},
    {"CUflushGPUDirectRDMAWritesScope_enum", CUDESC_ENUM(CUflushGPUDirectRDMAWritesScope), {0, 0}},
    {name_CUflushGPUDirectRDMAWritesTarget, CUDESC_ENUM(CUflushGPUDirectRDMAWritesTarget), {0, 0}},
    {"CUflushGPUDirectRDMAWritesTarget_enum", CUDESC_ENUM(CUflushGPUDirectRDMAWritesTarget), {0, 0}},
    {name_CUfunc_cache, CUDESC_ENUM(CUfunc_cache), {0, 0}},
    {"CUfunc_cache_enum", CUDESC_ENUM(CUfunc_cache), {0, 0}},
    {name_CUfunctionLoadingState, CUDESC_ENUM(CUfunctionLoadingState), {0, 0}},
    {"CUfunctionLoadingState_enum", CUDESC_ENUM(CUfunctionLoadingState), {0, 0}},
    {name_CUfunction_attribute, CUDESC_ENUM(CUfunction_attribute), {0, 0}},
    {"CUfunction_attribute_enum", CUDESC_ENUM(CUfunction_attribute), {0, 0}},
    {name_CUgraphChildGraphNodeOwnership, CUDESC_ENUM(CUgraphChildGraphNodeOwnership), {0, 0}},
    {"CUgraphChildGraphNodeOwnership_enum", CUDESC_ENUM(CUgraphChildGraphNodeOwnership), {0, 0}},
    {name_CUgraphConditionalHandle_flags, GROUP(CUgraphConditionalHandle_flags), {0, 0}},
    {name_CUgraphConditionalNodeType, CUDESC_ENUM(CUgraphConditionalNodeType), {0, 0}},
    {"CUgraphConditionalNodeType_enum", CUDESC_ENUM(CUgraphConditionalNodeType), {0, 0}},
    {name_CUgraphDebugDot_flags, CUDESC_ENUM(CUgraphDebugDot_flags), {0, 0}},
    {"CUgraphDebugDot_flags_enum", CUDESC_ENUM(CUgraphDebugDot_flags), {0, 0}},
    {name_CUgraphDependencyType, CUDESC_ENUM(CUgraphDependencyType), {0, 0}},
    {"CUgraphDependencyType_enum", CUDESC_ENUM(CUgraphDependencyType), {0, 0}},
    {name_CUgraphExecUpdateResult, CUDESC_ENUM(CUgraphExecUpdateResult), {0, 0}},
    {"CUgraphExecUpdateResult_enum", CUDESC_ENUM(CUgraphExecUpdateResult), {0, 0}},
    {name_CUgraphInstantiateResult, CUDESC_ENUM(CUgraphInstantiateResult), {0, 0}},
    {"CUgraphInstantiateResult_enum", CUDESC_ENUM(CUgraphInstantiateResult), {0, 0}},
    {name_CUgraphInstantiate_flags, CUDESC_ENUM(CUgraphInstantiate_flags), {0, 0}},
    {"CUgraphInstantiate_flags_enum", CUDESC_ENUM(CUgraphInstantiate_flags), {0, 0}},
    {name_CUgraphMem_attribute, CUDESC_ENUM(CUgraphMem_attribute), {0, 0}},
    {"CUgraphMem_attribute_enum", CUDESC_ENUM(CUgraphMem_attribute), {0, 0}},
    {name_CUgraphNodeType, CUDESC_ENUM(CUgraphNodeType), {0, 0}},
    {"CUgraphNodeType_enum", CUDESC_ENUM(CUgraphNodeType), {0, 0}},
    {name_CUgraphicsMapResourceFlags, CUDESC_ENUM(CUgraphicsMapResourceFlags), {0, 0}},
    {"CUgraphicsMapResourceFlags_enum", CUDESC_ENUM(CUgraphicsMapResourceFlags), {0, 0}},
    {name_CUgraphicsRegisterFlags, CUDESC_ENUM(CUgraphicsRegisterFlags), {0, 0}},
    {"CUgraphicsRegisterFlags_enum", CUDESC_ENUM(CUgraphicsRegisterFlags), {0, 0}},
    {name_CUgreenCtxCreate_flags, CUDESC_ENUM(CUgreenCtxCreate_flags), {0, 0}},
    {name_CUipcMem_flags, CUDESC_ENUM(CUipcMem_flags), {0, 0}},
    {"CUipcMem_flags_enum", CUDESC_ENUM(CUipcMem_flags), {0, 0}},
    {name_CUjitInputType, CUDESC_ENUM(CUjitInputType), {0, 0}},
    {"CUjitInputType_enum", CUDESC_ENUM(CUjitInputType), {0, 0}},
    {name_CUjit_cacheMode, CUDESC_ENUM(CUjit_cacheMode), {0, 0}},
    {"CUjit_cacheMode_enum", CUDESC_ENUM(CUjit_cacheMode), {0, 0}},
    {name_CUjit_fallback, CUDESC_ENUM(CUjit_fallback), {0, 0}},
    {"CUjit_fallback_enum", CUDESC_ENUM(CUjit_fallback), {0, 0}},
    {name_CUjit_option, CUDESC_ENUM(CUjit_option), {0, 0}},
    {"CUjit_option_enum", CUDESC_ENUM(CUjit_option), {0, 0}},
    {name_CUjit_target, CUDESC_ENUM(CUjit_target), {0, 0}},
    {"CUjit_target_enum", CUDESC_ENUM(CUjit_target), {0, 0}},
    {"CUkernelNodeAttrID", CUDESC_ENUM(CUlaunchAttributeID), {0, 0}},
    {name_CUlaunchAttributeID, CUDESC_ENUM(CUlaunchAttributeID), {0, 0}},
    {"CUlaunchAttributeID_enum", CUDESC_ENUM(CUlaunchAttributeID), {0, 0}},
    {name_CUlaunchMemSyncDomain, CUDESC_ENUM(CUlaunchMemSyncDomain), {0, 0}},
    {"CUlaunchMemSyncDomain_enum", CUDESC_ENUM(CUlaunchMemSyncDomain), {0, 0}},
    {name_CUlibraryOption, CUDESC_ENUM(CUlibraryOption), {0, 0}},
    {"CUlibraryOption_enum", CUDESC_ENUM(CUlibraryOption), {0, 0}},
    {name_CUlimit, CUDESC_ENUM(CUlimit), {0, 0}},
    {"CUlimit_enum", CUDESC_ENUM(CUlimit), {0, 0}},
    {name_CUlogLevel, CUDESC_ENUM(CUlogLevel), {0, 0}},
    {"CUlogLevel_enum", CUDESC_ENUM(CUlogLevel), {0, 0}},
    {name_CUmemAccess_flags, CUDESC_ENUM(CUmemAccess_flags), {0, 0}},
    {"CUmemAccess_flags_enum", CUDESC_ENUM(CUmemAccess_flags), {0, 0}},
    {name_CUmemAllocationCompType, CUDESC_ENUM(CUmemAllocationCompType), {0, 0}},
    {"CUmemAllocationCompType_enum", CUDESC_ENUM(CUmemAllocationCompType), {0, 0}},
    {name_CUmemAllocationGranularity_flags, CUDESC_ENUM(CUmemAllocationGranularity_flags), {0, 0}},
    {"CUmemAllocationGranularity_flags_enum", CUDESC_ENUM(CUmemAllocationGranularity_flags), {0, 0}},
    {name_CUmemAllocationHandleType, CUDESC_ENUM(CUmemAllocationHandleType), {0, 0}},
    {"CUmemAllocationHandleType_enum", CUDESC_ENUM(CUmemAllocationHandleType), {0, 0}},
    {name_CUmemAllocationType, CUDESC_ENUM(CUmemAllocationType), {0, 0}},
    {"CUmemAllocationType_enum", CUDESC_ENUM(CUmemAllocationType), {0, 0}},
    {name_CUmemAttach_flags, CUDESC_ENUM(CUmemAttach_flags), {0, 0}},
    {"CUmemAttach_flags_enum", CUDESC_ENUM(CUmemAttach_flags), {0, 0}},
    {name_CUmemCreateUsage_flags, GROUP(CUmemCreateUsage_flags), {0, 0}},
    {name_CUmemDecompressAlgorithm, CUDESC_ENUM(CUmemDecompressAlgorithm), {0, 0}},
    {"CUmemDecompressAlgorithm_enum", CUDESC_ENUM(CUmemDecompressAlgorithm), {0, 0}},
    {name_CUmemHandleType, CUDESC_ENUM(CUmemHandleType), {0, 0}},
    {"CUmemHandleType_enum", CUDESC_ENUM(CUmemHandleType), {0, 0}},
    {name_CUmemHostAlloc_flags, GROUP(CUmemHostAlloc_flags), {0, 0}},
    {name_CUmemHostRegister_flags, GROUP(CUmemHostRegister_flags), {0, 0}},
    {name_CUmemLocationType, CUDESC_ENUM(CUmemLocationType), {0, 0}},
    {"CUmemLocationType_enum", CUDESC_ENUM(CUmemLocationType), {0, 0}},
    {name_CUmemOperationType, CUDESC_ENUM(CUmemOperationType), {0, 0}},
    {"CUmemOperationType_enum", CUDESC_ENUM(CUmemOperationType), {0, 0}},
    {name_CUmemPoolCreateUsage_flags, GROUP(CUmemPoolCreateUsage_flags), {0, 0}},
    {name_CUmemPool_attribute, CUDESC_ENUM(CUmemPool_attribute), {0, 0}},
    {"CUmemPool_attribute_enum", CUDESC_ENUM(CUmemPool_attribute), {0, 0}},
    {name_CUmemRangeFlags, CUDESC_ENUM(CUmemRangeFlags), {0, 0}},
    {"CUmemRangeFlags_enum", CUDESC_ENUM(CUmemRangeFlags), {0, 0}},
    {name_CUmemRangeHandleType, CUDESC_ENUM(CUmemRangeHandleType), {0, 0}},
    {"CUmemRangeHandleType_enum", CUDESC_ENUM(CUmemRangeHandleType), {0, 0}},
    {name_CUmem_advise, CUDESC_ENUM(CUmem_advise), {0, 0}},
    {"CUmem_advise_enum", CUDESC_ENUM(CUmem_advise), {0, 0}},
    {name_CUmem_range_attribute, CUDESC_ENUM(CUmem_range_attribute), {0, 0}},
    {"CUmem_range_attribute_enum", CUDESC_ENUM(CUmem_range_attribute), {0, 0}},
    {name_CUmemcpy3DOperandType, CUDESC_ENUM(CUmemcpy3DOperandType), {0, 0}},
    {"CUmemcpy3DOperandType_enum", CUDESC_ENUM(CUmemcpy3DOperandType), {0, 0}},
    {name_CUmemcpyFlags, CUDESC_ENUM(CUmemcpyFlags), {0, 0}},
    {"CUmemcpyFlags_enum", CUDESC_ENUM(CUmemcpyFlags), {0, 0}},
    {name_CUmemcpySrcAccessOrder, CUDESC_ENUM(CUmemcpySrcAccessOrder), {0, 0}},
    {"CUmemcpySrcAccessOrder_enum", CUDESC_ENUM(CUmemcpySrcAccessOrder), {0, 0}},
    {name_CUmemorytype, CUDESC_ENUM(CUmemorytype), {0, 0}},
    {"CUmemorytype_enum", CUDESC_ENUM(CUmemorytype), {0, 0}},
    {name_CUmoduleLoadingMode, CUDESC_ENUM(CUmoduleLoadingMode), {0, 0}},
    {"CUmoduleLoadingMode_enum", CUDESC_ENUM(CUmoduleLoadingMode), {0, 0}},
    {name_CUmulticastGranularity_flags, CUDESC_ENUM(CUmulticastGranularity_flags), {0, 0}},
    {"CUmulticastGranularity_flags_enum", CUDESC_ENUM(CUmulticastGranularity_flags), {0, 0}},
    {name_CUnvSciSyncAttr_flags, GROUP(CUnvSciSyncAttr_flags), {0, 0}},
    {name_CUoccupancy_flags, CUDESC_ENUM(CUoccupancy_flags), {0, 0}},
    {"CUoccupancy_flags_enum", CUDESC_ENUM(CUoccupancy_flags), {0, 0}},
    {name_CUpointer_attribute, CUDESC_ENUM(CUpointer_attribute), {0, 0}},
    {"CUpointer_attribute_enum", CUDESC_ENUM(CUpointer_attribute), {0, 0}},
    {name_CUprocessState, CUDESC_ENUM(CUprocessState), {0, 0}},
    {"CUprocessState_enum", CUDESC_ENUM(CUprocessState), {0, 0}},
    {name_CUptiResult, CUDESC_ENUM(CUptiResult), {0, 0}},
    {name_CUpti_ActivityAttribute, CUDESC_ENUM(CUpti_ActivityAttribute), {0, 0}},
    {name_CUpti_ActivityComputeApiKind, CUDESC_ENUM(CUpti_ActivityComputeApiKind), {0, 0}},
    {name_CUpti_ActivityEnvironmentKind, CUDESC_ENUM(CUpti_ActivityEnvironmentKind), {0, 0}},
    {name_CUpti_ActivityFlag, CUDESC_ENUM(CUpti_ActivityFlag), {0, 0}},
    {name_CUpti_ActivityInstructionClass, CUDESC_ENUM(CUpti_ActivityInstructionClass), {0, 0}},
    {name_CUpti_ActivityJitEntryType, CUDESC_ENUM(CUpti_ActivityJitEntryType), {0, 0}},
    {name_CUpti_ActivityJitOperationType, CUDESC_ENUM(CUpti_ActivityJitOperationType), {0, 0}},
    {name_CUpti_ActivityKind, CUDESC_ENUM(CUpti_ActivityKind), {0, 0}},
    {name_CUpti_ActivityLaunchType, CUDESC_ENUM(CUpti_ActivityLaunchType), {0, 0}},
    {name_CUpti_ActivityMemcpyKind, CUDESC_ENUM(CUpti_ActivityMemcpyKind), {0, 0}},
    {name_CUpti_ActivityMemoryKind, CUDESC_ENUM(CUpti_ActivityMemoryKind), {0, 0}},
    {name_CUpti_ActivityMemoryOperationType, CUDESC_ENUM(CUpti_ActivityMemoryOperationType), {0, 0}},
    {name_CUpti_ActivityMemoryPoolOperationType, CUDESC_ENUM(CUpti_ActivityMemoryPoolOperationType), {0, 0}},
    {name_CUpti_ActivityMemoryPoolType, CUDESC_ENUM(CUpti_ActivityMemoryPoolType), {0, 0}},
    {name_CUpti_ActivityObjectKind, CUDESC_ENUM(CUpti_ActivityObjectKind), {0, 0}},
    {name_CUpti_ActivityOverheadKind, CUDESC_ENUM(CUpti_ActivityOverheadKind), {0, 0}},
    {name_CUpti_ActivityPCSamplingPeriod, CUDESC_ENUM(CUpti_ActivityPCSamplingPeriod), {0, 0}},
    {name_CUpti_ActivityPCSamplingStallReason, CUDESC_ENUM(CUpti_ActivityPCSamplingStallReason), {0, 0}},
    {name_CUpti_ActivityPartitionedGlobalCacheConfig, CUDESC_ENUM(CUpti_ActivityPartitionedGlobalCacheConfig), {0, 0}},
    {name_CUpti_ActivityPreemptionKind, CUDESC_ENUM(CUpti_ActivityPreemptionKind), {0, 0}},
    {name_CUpti_ActivityStreamFlag, CUDESC_ENUM(CUpti_ActivityStreamFlag), {0, 0}},
    {name_CUpti_ActivitySynchronizationType, CUDESC_ENUM(CUpti_ActivitySynchronizationType), {0, 0}},
    {name_CUpti_ActivityThreadIdType, CUDESC_ENUM(CUpti_ActivityThreadIdType), {0, 0}},
    {name_CUpti_ActivityUnifiedMemoryAccessType, CUDESC_ENUM(CUpti_ActivityUnifiedMemoryAccessType), {0, 0}},
    {name_CUpti_ActivityUnifiedMemoryCounterKind, CUDESC_ENUM(CUpti_ActivityUnifiedMemoryCounterKind), {0, 0}},
    {name_CUpti_ActivityUnifiedMemoryCounterScope, CUDESC_ENUM(CUpti_ActivityUnifiedMemoryCounterScope), {0, 0}},
    {name_CUpti_ActivityUnifiedMemoryMigrationCause, CUDESC_ENUM(CUpti_ActivityUnifiedMemoryMigrationCause), {0, 0}},
    {name_CUpti_ActivityUnifiedMemoryRemoteMapCause, CUDESC_ENUM(CUpti_ActivityUnifiedMemoryRemoteMapCause), {0, 0}},
    {name_CUpti_ApiCallbackSite, CUDESC_ENUM(CUpti_ApiCallbackSite), {0, 0}},
    {name_CUpti_CallbackDomain, CUDESC_ENUM(CUpti_CallbackDomain), {0, 0}},
    {name_CUpti_CallbackIdResource, CUDESC_ENUM(CUpti_CallbackIdResource), {0, 0}},
    {name_CUpti_CallbackIdState, CUDESC_ENUM(CUpti_CallbackIdState), {0, 0}},
    {name_CUpti_CallbackIdSync, CUDESC_ENUM(CUpti_CallbackIdSync), {0, 0}},
    {name_CUpti_ChannelType, CUDESC_ENUM(CUpti_ChannelType), {0, 0}},
    {name_CUpti_ConfidentialComputeRotationEventType, CUDESC_ENUM(CUpti_ConfidentialComputeRotationEventType), {0, 0}},
    {name_CUpti_ContextCigMode, CUDESC_ENUM(CUpti_ContextCigMode), {0, 0}},
    {name_CUpti_DevType, CUDESC_ENUM(CUpti_DevType), {0, 0}},
    {name_CUpti_DeviceAttribute, CUDESC_ENUM(CUpti_DeviceAttribute), {0, 0}},
    {name_CUpti_DeviceAttributeDeviceClass, CUDESC_ENUM(CUpti_DeviceAttributeDeviceClass), {0, 0}},
    {name_CUpti_DeviceGraphLaunchMode, CUDESC_ENUM(CUpti_DeviceGraphLaunchMode), {0, 0}},
    {name_CUpti_DeviceVirtualizationMode, CUDESC_ENUM(CUpti_DeviceVirtualizationMode), {0, 0}},
    {name_CUpti_EnvironmentClocksThrottleReason, CUDESC_ENUM(CUpti_EnvironmentClocksThrottleReason), {0, 0}},
    {name_CUpti_EventAttribute, CUDESC_ENUM(CUpti_EventAttribute), {0, 0}},
    {name_CUpti_EventCategory, CUDESC_ENUM(CUpti_EventCategory), {0, 0}},
    {name_CUpti_EventCollectionMethod, CUDESC_ENUM(CUpti_EventCollectionMethod), {0, 0}},
    {name_CUpti_EventCollectionMode, CUDESC_ENUM(CUpti_EventCollectionMode), {0, 0}},
    {name_CUpti_EventDomainAttribute, CUDESC_ENUM(CUpti_EventDomainAttribute), {0, 0}},
    {name_CUpti_EventGroupAttribute, CUDESC_ENUM(CUpti_EventGroupAttribute), {0, 0}},
    {name_CUpti_EventProfilingScope, CUDESC_ENUM(CUpti_EventProfilingScope), {0, 0}},
    {name_CUpti_ExternalCorrelationKind, CUDESC_ENUM(CUpti_ExternalCorrelationKind), {0, 0}},
    {name_CUpti_FuncShmemLimitConfig, CUDESC_ENUM(CUpti_FuncShmemLimitConfig), {0, 0}},
    {name_CUpti_LinkFlag, CUDESC_ENUM(CUpti_LinkFlag), {0, 0}},
    {name_CUpti_MetricAttribute, CUDESC_ENUM(CUpti_MetricAttribute), {0, 0}},
    {name_CUpti_MetricCategory, CUDESC_ENUM(CUpti_MetricCategory), {0, 0}},
    {name_CUpti_MetricEvaluationMode, CUDESC_ENUM(CUpti_MetricEvaluationMode), {0, 0}},
    {name_CUpti_MetricPropertyDeviceClass, CUDESC_ENUM(CUpti_MetricPropertyDeviceClass), {0, 0}},
    {name_CUpti_MetricPropertyID, CUDESC_ENUM(CUpti_MetricPropertyID), {0, 0}},
    {name_CUpti_MetricValueKind, CUDESC_ENUM(CUpti_MetricValueKind), {0, 0}},
    {name_CUpti_MetricValueUtilizationLevel, CUDESC_ENUM(CUpti_MetricValueUtilizationLevel), {0, 0}},
    {name_CUpti_NvtxExtPayloadType, CUDESC_ENUM(CUpti_NvtxExtPayloadType), {0, 0}},
    {name_CUpti_OpenAccConstructKind, CUDESC_ENUM(CUpti_OpenAccConstructKind), {0, 0}},
    {name_CUpti_OpenAccEventKind, CUDESC_ENUM(CUpti_OpenAccEventKind), {0, 0}},
    {name_CUpti_OpenMpEventKind, CUDESC_ENUM(CUpti_OpenMpEventKind), {0, 0}},
    {name_CUpti_PcieDeviceType, CUDESC_ENUM(CUpti_PcieDeviceType), {0, 0}},
    {name_CUpti_PcieGen, CUDESC_ENUM(CUpti_PcieGen), {0, 0}},
    {name_CUpti_ReadEventFlags, CUDESC_ENUM(CUpti_ReadEventFlags), {0, 0}},
    {name_CUpti_driver_api_trace_cbid, CUDESC_ENUM(CUpti_driver_api_trace_cbid), {0, 0}},
    {"CUpti_driver_api_trace_cbid_enum", CUDESC_ENUM(CUpti_driver_api_trace_cbid), {0, 0}},
    {name_CUpti_nvtx_api_trace_cbid, CUDESC_ENUM(CUpti_nvtx_api_trace_cbid), {0, 0}},
    {name_CUpti_runtime_api_trace_cbid, CUDESC_ENUM(CUpti_runtime_api_trace_cbid), {0, 0}},
    {"CUpti_runtime_api_trace_cbid_enum", CUDESC_ENUM(CUpti_runtime_api_trace_cbid), {0, 0}},
    {name_CUresourceViewFormat, CUDESC_ENUM(CUresourceViewFormat), {0, 0}},
    {"CUresourceViewFormat_enum", CUDESC_ENUM(CUresourceViewFormat), {0, 0}},
    {name_CUresourcetype, CUDESC_ENUM(CUresourcetype), {0, 0}},
    {"CUresourcetype_enum", CUDESC_ENUM(CUresourcetype), {0, 0}},
    {name_CUresult, CUDESC_ENUM(CUresult), {0, 0}},
    {name_CUshared_carveout, CUDESC_ENUM(CUshared_carveout), {0, 0}},
    {"CUshared_carveout_enum", CUDESC_ENUM(CUshared_carveout), {0, 0}},
    {name_CUsharedconfig, CUDESC_ENUM(CUsharedconfig), {0, 0}},
    {"CUsharedconfig_enum", CUDESC_ENUM(CUsharedconfig), {0, 0}},
    {"CUstreamAttrID", CUDESC_ENUM(CUlaunchAttributeID), {0, 0}},
    {name_CUstreamBatchMemOpType, CUDESC_ENUM(CUstreamBatchMemOpType), {0, 0}},
    {"CUstreamBatchMemOpType_enum", CUDESC_ENUM(CUstreamBatchMemOpType), {0, 0}},
    {name_CUstreamCaptureMode, CUDESC_ENUM(CUstreamCaptureMode), {0, 0}},
    {"CUstreamCaptureMode_enum", CUDESC_ENUM(CUstreamCaptureMode), {0, 0}},
    {name_CUstreamCaptureStatus, CUDESC_ENUM(CUstreamCaptureStatus), {0, 0}},
    {"CUstreamCaptureStatus_enum", CUDESC_ENUM(CUstreamCaptureStatus), {0, 0}},
    {name_CUstreamMemoryBarrier_flags, CUDESC_ENUM(CUstreamMemoryBarrier_flags), {0, 0}},
    {"CUstreamMemoryBarrier_flags_enum", CUDESC_ENUM(CUstreamMemoryBarrier_flags), {0, 0}},
    {name_CUstreamUpdateCaptureDependencies_flags, CUDESC_ENUM(CUstreamUpdateCaptureDependencies_flags), {0, 0}},
    {"CUstreamUpdateCaptureDependencies_flags_enum", CUDESC_ENUM(CUstreamUpdateCaptureDependencies_flags), {0, 0}},
    {name_CUstreamWaitValue_flags, CUDESC_ENUM(CUstreamWaitValue_flags), {0, 0}},
    {"CUstreamWaitValue_flags_enum", CUDESC_ENUM(CUstreamWaitValue_flags), {0, 0}},
    {name_CUstreamWriteValue_flags, CUDESC_ENUM(CUstreamWriteValue_flags), {0, 0}},
    {"CUstreamWriteValue_flags_enum", CUDESC_ENUM(CUstreamWriteValue_flags), {0, 0}},
    {name_CUstream_flags, CUDESC_ENUM(CUstream_flags), {0, 0}},
    {"CUstream_flags_enum", CUDESC_ENUM(CUstream_flags), {0, 0}},
    {name_CUsynchronizationPolicy, CUDESC_ENUM(CUsynchronizationPolicy), {0, 0}},
    {"CUsynchronizationPolicy_enum", CUDESC_ENUM(CUsynchronizationPolicy), {0, 0}},
    {name_CUtensorMapDataType, CUDESC_ENUM(CUtensorMapDataType), {0, 0}},
    {"CUtensorMapDataType_enum", CUDESC_ENUM(CUtensorMapDataType), {0, 0}},
    {name_CUtensorMapFloatOOBfill, CUDESC_ENUM(CUtensorMapFloatOOBfill), {0, 0}},
    {"CUtensorMapFloatOOBfill_enum", CUDESC_ENUM(CUtensorMapFloatOOBfill), {0, 0}},
    {name_CUtensorMapIm2ColWideMode, CUDESC_ENUM(CUtensorMapIm2ColWideMode), {0, 0}},
    {"CUtensorMapIm2ColWideMode_enum", CUDESC_ENUM(CUtensorMapIm2ColWideMode), {0, 0}},
    {name_CUtensorMapInterleave, CUDESC_ENUM(CUtensorMapInterleave), {0, 0}},
    {"CUtensorMapInterleave_enum", CUDESC_ENUM(CUtensorMapInterleave), {0, 0}},
    {name_CUtensorMapL2promotion, CUDESC_ENUM(CUtensorMapL2promotion), {0, 0}},
    {"CUtensorMapL2promotion_enum", CUDESC_ENUM(CUtensorMapL2promotion), {0, 0}},
    {name_CUtensorMapSwizzle, CUDESC_ENUM(CUtensorMapSwizzle), {0, 0}},
    {"CUtensorMapSwizzle_enum", CUDESC_ENUM(CUtensorMapSwizzle), {0, 0}},
    {name_CUtexRefSetArray_flags, GROUP(CUtexRefSetArray_flags), {0, 0}},
    {name_CUtexture_flags, GROUP(CUtexture_flags), {0, 0}},
    {name_CUuserObjectRetain_flags, CUDESC_ENUM(CUuserObjectRetain_flags), {0, 0}},
    {"CUuserObjectRetain_flags_enum", CUDESC_ENUM(CUuserObjectRetain_flags), {0, 0}},
    {name_CUuserObject_flags, CUDESC_ENUM(CUuserObject_flags), {0, 0}},
    {"CUuserObject_flags_enum", CUDESC_ENUM(CUuserObject_flags), {0, 0}},
    {name_cl_context_flags, CUDESC_ENUM(cl_context_flags), {0, 0}},
    {"cl_context_flags_enum", CUDESC_ENUM(cl_context_flags), {0, 0}},
    {name_cl_event_flags, CUDESC_ENUM(cl_event_flags), {0, 0}},
    {"cl_event_flags_enum", CUDESC_ENUM(cl_event_flags), {0, 0}},
    {name_cudaAccessProperty, CUDESC_ENUM(cudaAccessProperty), {0, 0}},
    {name_cudaArrayFlags, GROUP(cudaArrayFlags), {0, 0}},
    {name_cudaArraySparseFlags, GROUP(cudaArraySparseFlags), {0, 0}},
    {name_cudaAsyncNotificationType, CUDESC_ENUM(cudaAsyncNotificationType), {0, 0}},
    {"cudaAsyncNotificationType_enum", CUDESC_ENUM(cudaAsyncNotificationType), {0, 0}},
    {name_cudaAtomicOperation, CUDESC_ENUM(cudaAtomicOperation), {0, 0}},
    {name_cudaAtomicOperationCapability, CUDESC_ENUM(cudaAtomicOperationCapability), {0, 0}},
    {name_cudaCGScope, CUDESC_ENUM(cudaCGScope), {0, 0}},
    {name_cudaChannelFormatKind, CUDESC_ENUM(cudaChannelFormatKind), {0, 0}},
    {name_cudaClusterSchedulingPolicy, CUDESC_ENUM(cudaClusterSchedulingPolicy), {0, 0}},
    {name_cudaComputeMode, CUDESC_ENUM(cudaComputeMode), {0, 0}},
    {name_cudaDeviceAttr, CUDESC_ENUM(cudaDeviceAttr), {0, 0}},
    {name_cudaDeviceFlags, GROUP(cudaDeviceFlags), {0, 0}},
    {name_cudaDeviceNumaConfig, CUDESC_ENUM(cudaDeviceNumaConfig), {0, 0}},
    {name_cudaDeviceP2PAttr, CUDESC_ENUM(cudaDeviceP2PAttr), {0, 0}},
    {name_cudaDriverEntryPointQueryResult, CUDESC_ENUM(cudaDriverEntryPointQueryResult), {0, 0}},
    {"cudaError", CUDESC_ENUM(cudaError_t), {0, 0}},
    {"cudaError_enum", CUDESC_ENUM(CUresult), {0, 0}},
    {name_cudaError_t, CUDESC_ENUM(cudaError_t), {0, 0}},
    {name_cudaEventFlags, GROUP(cudaEventFlags), {0, 0}},
    {name_cudaEventRecordFlags, GROUP(cudaEventRecordFlags), {0, 0}},
    {name_cudaEventWaitFlags, GROUP(cudaEventWaitFlags), {0, 0}},
    {name_cudaExternalMemoryFlags, GROUP(cudaExternalMemoryFlags), {0, 0}},
    {name_cudaExternalMemoryHandleType, CUDESC_ENUM(cudaExternalMemoryHandleType), {0, 0}},
    {name_cudaExternalSemaphoreHandleType, CUDESC_ENUM(cudaExternalSemaphoreHandleType), {0, 0}},
    {name_cudaExternalSemaphoreSignalFlags, GROUP(cudaExternalSemaphoreSignalFlags), {0, 0}},
    {name_cudaExternalSemaphoreWaitFlags, GROUP(cudaExternalSemaphoreWaitFlags), {0, 0}},
    {name_cudaFlushGPUDirectRDMAWritesOptions, CUDESC_ENUM(cudaFlushGPUDirectRDMAWritesOptions), {0, 0}},
    {name_cudaFlushGPUDirectRDMAWritesScope, CUDESC_ENUM(cudaFlushGPUDirectRDMAWritesScope), {0, 0}},
    {name_cudaFlushGPUDirectRDMAWritesTarget, CUDESC_ENUM(cudaFlushGPUDirectRDMAWritesTarget), {0, 0}},
    {name_cudaFuncAttribute, CUDESC_ENUM(cudaFuncAttribute), {0, 0}},
    {name_cudaFuncCache, CUDESC_ENUM(cudaFuncCache), {0, 0}},
    {name_cudaGPUDirectRDMAWritesOrdering, CUDESC_ENUM(cudaGPUDirectRDMAWritesOrdering), {0, 0}},
    {name_cudaGetDriverEntryPointFlags, CUDESC_ENUM(cudaGetDriverEntryPointFlags), {0, 0}},
    {name_cudaGraphChildGraphNodeOwnership, CUDESC_ENUM(cudaGraphChildGraphNodeOwnership), {0, 0}},
    {name_cudaGraphConditionalHandleFlags, CUDESC_ENUM(cudaGraphConditionalHandleFlags), {0, 0}},
    {name_cudaGraphConditionalNodeType, CUDESC_ENUM(cudaGraphConditionalNodeType), {0, 0}},
    {name_cudaGraphDebugDotFlags, CUDESC_ENUM(cudaGraphDebugDotFlags), {0, 0}},
    {name_cudaGraphDependencyType, CUDESC_ENUM(cudaGraphDependencyType), {0, 0}},
    {"cudaGraphDependencyType_enum", CUDESC_ENUM(cudaGraphDependencyType), {0, 0}},
    {name_cudaGraphExecUpdateResult, CUDESC_ENUM(cudaGraphExecUpdateResult), {0, 0}},
    {name_cudaGraphInstantiateFlags, CUDESC_ENUM(cudaGraphInstantiateFlags), {0, 0}},
    {name_cudaGraphInstantiateResult, CUDESC_ENUM(cudaGraphInstantiateResult), {0, 0}},
    {name_cudaGraphKernelNodeField, CUDESC_ENUM(cudaGraphKernelNodeField), {0, 0}},
    {name_cudaGraphMemAttributeType, CUDESC_ENUM(cudaGraphMemAttributeType), {0, 0}},
    {name_cudaGraphNodeType, CUDESC_ENUM(cudaGraphNodeType), {0, 0}},
    {name_cudaGraphicsCubeFace, CUDESC_ENUM(cudaGraphicsCubeFace), {0, 0}},
    {name_cudaGraphicsMapFlags, CUDESC_ENUM(cudaGraphicsMapFlags), {0, 0}},
    {name_cudaGraphicsRegisterFlags, CUDESC_ENUM(cudaGraphicsRegisterFlags), {0, 0}},
    {name_cudaHostAllocFlags, GROUP(cudaHostAllocFlags), {0, 0}},
    {name_cudaHostRegisterFlags, GROUP(cudaHostRegisterFlags), {0, 0}},
    {name_cudaInitDeviceFlags, GROUP(cudaInitDeviceFlags), {0, 0}},
    {name_cudaIpcMemFlags, GROUP(cudaIpcMemFlags), {0, 0}},
    {name_cudaJitOption, CUDESC_ENUM(cudaJitOption), {0, 0}},
    {name_cudaJit_CacheMode, CUDESC_ENUM(cudaJit_CacheMode), {0, 0}},
    {name_cudaJit_Fallback, CUDESC_ENUM(cudaJit_Fallback), {0, 0}},
    {"cudaKernelNodeAttrID", CUDESC_ENUM(cudaLaunchAttributeID), {0, 0}},
    {name_cudaLaunchAttributeID, CUDESC_ENUM(cudaLaunchAttributeID), {0, 0}},
    {name_cudaLaunchMemSyncDomain, CUDESC_ENUM(cudaLaunchMemSyncDomain), {0, 0}},
    {name_cudaLibraryOption, CUDESC_ENUM(cudaLibraryOption), {0, 0}},
    {name_cudaLimit, CUDESC_ENUM(cudaLimit), {0, 0}},
    {name_cudaLogLevel, CUDESC_ENUM(cudaLogLevel), {0, 0}},
    {name_cudaMemAccessFlags, CUDESC_ENUM(cudaMemAccessFlags), {0, 0}},
    {name_cudaMemAllocationHandleType, CUDESC_ENUM(cudaMemAllocationHandleType), {0, 0}},
    {name_cudaMemAllocationType, CUDESC_ENUM(cudaMemAllocationType), {0, 0}},
    {name_cudaMemAttachFlags, GROUP(cudaMemAttachFlags), {0, 0}},
    {name_cudaMemLocationType, CUDESC_ENUM(cudaMemLocationType), {0, 0}},
    {name_cudaMemPoolAttr, CUDESC_ENUM(cudaMemPoolAttr), {0, 0}},
    {name_cudaMemPoolCreateUsageFlags, GROUP(cudaMemPoolCreateUsageFlags), {0, 0}},
    {name_cudaMemRangeAttribute, CUDESC_ENUM(cudaMemRangeAttribute), {0, 0}},
    {name_cudaMemcpy3DOperandType, CUDESC_ENUM(cudaMemcpy3DOperandType), {0, 0}},
    {name_cudaMemcpyFlags, CUDESC_ENUM(cudaMemcpyFlags), {0, 0}},
    {name_cudaMemcpyKind, CUDESC_ENUM(cudaMemcpyKind), {0, 0}},
    {name_cudaMemcpySrcAccessOrder, CUDESC_ENUM(cudaMemcpySrcAccessOrder), {0, 0}},
    {name_cudaMemoryAdvise, CUDESC_ENUM(cudaMemoryAdvise), {0, 0}},
    {name_cudaMemoryType, CUDESC_ENUM(cudaMemoryType), {0, 0}},
    {name_cudaNvSciSyncAttrFlags, GROUP(cudaNvSciSyncAttrFlags), {0, 0}},
    {name_cudaOccupancyFlags, GROUP(cudaOccupancyFlags), {0, 0}},
    {name_cudaPeerAccessFlags, GROUP(cudaPeerAccessFlags), {0, 0}},
    {name_cudaResourceType, CUDESC_ENUM(cudaResourceType), {0, 0}},
    {name_cudaResourceViewFormat, CUDESC_ENUM(cudaResourceViewFormat), {0, 0}},
    {name_cudaRoundMode, CUDESC_ENUM(cudaRoundMode), {0, 0}},
    {name_cudaSharedCarveout, CUDESC_ENUM(cudaSharedCarveout), {0, 0}},
    {name_cudaSharedMemConfig, CUDESC_ENUM(cudaSharedMemConfig), {0, 0}},
    {"cudaStreamAttrID", CUDESC_ENUM(cudaLaunchAttributeID), {0, 0}},
    {name_cudaStreamCaptureMode, CUDESC_ENUM(cudaStreamCaptureMode), {0, 0}},
    {name_cudaStreamCaptureStatus, CUDESC_ENUM(cudaStreamCaptureStatus), {0, 0}},
    {name_cudaStreamFlags, GROUP(cudaStreamFlags), {0, 0}},
    {name_cudaStreamUpdateCaptureDependenciesFlags, CUDESC_ENUM(cudaStreamUpdateCaptureDependenciesFlags), {0, 0}},
    {name_cudaSurfaceBoundaryMode, CUDESC_ENUM(cudaSurfaceBoundaryMode), {0, 0}},
    {name_cudaSurfaceFormatMode, CUDESC_ENUM(cudaSurfaceFormatMode), {0, 0}},
    {name_cudaSynchronizationPolicy, CUDESC_ENUM(cudaSynchronizationPolicy), {0, 0}},
    {name_cudaTextureAddressMode, CUDESC_ENUM(cudaTextureAddressMode), {0, 0}},
    {name_cudaTextureFilterMode, CUDESC_ENUM(cudaTextureFilterMode), {0, 0}},
    {name_cudaTextureReadMode, CUDESC_ENUM(cudaTextureReadMode), {0, 0}},
    {name_cudaUserObjectFlags, CUDESC_ENUM(cudaUserObjectFlags), {0, 0}},
    {name_cudaUserObjectRetainFlags, CUDESC_ENUM(cudaUserObjectRetainFlags), {0, 0}},
    {NULL, NULL, {0, 0}}};
const NameIndex cudesc_enum_index = {enum_entries, 397};

const cudesc_enum *const cudesc_activity_kinds[] = {
    CUDESC_ENUM(CUpti_ActivityKind),
};

const size_t cudesc_release_count = 1;
const cudesc_release cudesc_releases[] = {
    {.name = "13.0", .cuda_version = 13000, .age = 0},
};

