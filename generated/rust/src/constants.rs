//! Macros, `static const` values, and the members of nameless enums.

use super::*;

pub const ACTIVITY_RECORD_ALIGNMENT: c_int = 8;

pub const CUDART_VERSION: c_int = 13000;

#[deprecated]
pub const CUDA_ARRAY3D_2DARRAY: c_int = 1;

pub const CUDA_ARRAY3D_COLOR_ATTACHMENT: c_int = 32;

pub const CUDA_ARRAY3D_CUBEMAP: c_int = 4;

pub const CUDA_ARRAY3D_DEFERRED_MAPPING: c_int = 128;

pub const CUDA_ARRAY3D_DEPTH_TEXTURE: c_int = 16;

pub const CUDA_ARRAY3D_LAYERED: c_int = 1;

pub const CUDA_ARRAY3D_SPARSE: c_int = 64;

pub const CUDA_ARRAY3D_SURFACE_LDST: c_int = 2;

pub const CUDA_ARRAY3D_TEXTURE_GATHER: c_int = 8;

pub const CUDA_ARRAY3D_VIDEO_ENCODE_DECODE: c_int = 256;

pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: c_int = 2;

pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: c_int = 1;

pub const CUDA_EXTERNAL_MEMORY_DEDICATED: c_int = 1;

pub const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC: c_int = 1;

pub const CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC: c_int = 2;

pub const CUDA_IPC_HANDLE_SIZE: c_int = 64;

pub const CUDA_NVSCISYNC_ATTR_SIGNAL: c_int = 1;

pub const CUDA_NVSCISYNC_ATTR_WAIT: c_int = 2;

pub const CUDA_VERSION: c_int = 13000;

pub const CUPTILP64: c_int = 1;

pub const CUPTI_API_VERSION: c_int = 130001;

pub const CUPTI_AUTO_BOOST_INVALID_CLIENT_PID: c_int = 0;

pub const CUPTI_CORRELATION_ID_UNKNOWN: c_int = 0;

pub const CUPTI_DECOMPRESSED_BYTES_UNKNOWN: c_longlong = 0;

pub const CUPTI_EVENT_INVALID: u64 = 18446744073709551614;

pub const CUPTI_EVENT_OVERFLOW: u64 = 18446744073709551615;

pub const CUPTI_FUNCTION_INDEX_ID_INVALID: c_int = 0;

pub const CUPTI_GRID_ID_UNKNOWN: c_longlong = 0;

pub const CUPTI_INVALID_CHANNEL_ID: u32 = 4294967295;

pub const CUPTI_INVALID_CONTEXT_ID: u32 = 4294967295;

pub const CUPTI_INVALID_STREAM_ID: u32 = 4294967295;

pub const CUPTI_MAX_GPUS: c_int = 32;

pub const CUPTI_MAX_NVLINK_PORTS: c_int = 32;

pub const CUPTI_NVLINK_INVALID_PORT: c_int = -1;

pub const CUPTI_OLD_SUBSCRIBER_NAME_MIN_LEN: c_int = 64;

pub const CUPTI_SOURCE_LOCATOR_ID_UNKNOWN: c_int = 0;

pub const CUPTI_SUBSCRIBER_NAME_MAX_LEN: c_int = 53;

pub const CUPTI_SYNCHRONIZATION_INVALID_VALUE: u32 = 4294967295;

pub const CUPTI_TIMESTAMP_UNKNOWN: c_longlong = 0;

pub const CUPTI_UNIFIED_MEMORY_CPU_DEVICE_ID: u32 = 4294967295;

pub const CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: c_int = 1;

pub const CU_COMPUTE_ACCELERATED_TARGET_BASE: c_int = 65536;

pub const CU_COMPUTE_FAMILY_TARGET_BASE: c_int = 131072;

pub const CU_DEVICE_CPU: CUdevice = -1;

pub const CU_DEVICE_INVALID: CUdevice = -2;

pub const CU_GRAPH_COND_ASSIGN_DEFAULT: c_int = 1;

pub const CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: c_int = 0;

pub const CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: c_int = 2;

pub const CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: c_int = 1;

pub const CU_IPC_HANDLE_SIZE: c_int = 64;

pub const CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUlaunchAttributeID = CUlaunchAttributeID(1);

pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: CUlaunchAttributeID = CUlaunchAttributeID(4);

pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: CUlaunchAttributeID = CUlaunchAttributeID(5);

pub const CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: CUlaunchAttributeID = CUlaunchAttributeID(2);

pub const CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: CUlaunchAttributeID = CUlaunchAttributeID(13);

pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: CUlaunchAttributeID = CUlaunchAttributeID(10);

pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUlaunchAttributeID = CUlaunchAttributeID(9);

pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: CUlaunchAttributeID = CUlaunchAttributeID(11);

pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: CUlaunchAttributeID = CUlaunchAttributeID(14);

pub const CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: CUlaunchAttributeID = CUlaunchAttributeID(8);

pub const CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: c_int = 1;

pub const CU_LAUNCH_PARAM_BUFFER_POINTER: *mut c_void = 0x1_usize as _;

pub const CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT: c_int = 1;

pub const CU_LAUNCH_PARAM_BUFFER_SIZE: *mut c_void = 0x2_usize as _;

pub const CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT: c_int = 2;

pub const CU_LAUNCH_PARAM_END: *mut c_void = 0x0_usize as _;

pub const CU_LAUNCH_PARAM_END_AS_INT: c_int = 0;

pub const CU_MEMHOSTALLOC_DEVICEMAP: c_int = 2;

pub const CU_MEMHOSTALLOC_PORTABLE: c_int = 1;

pub const CU_MEMHOSTALLOC_WRITECOMBINED: c_int = 4;

pub const CU_MEMHOSTREGISTER_DEVICEMAP: c_int = 2;

pub const CU_MEMHOSTREGISTER_IOMEMORY: c_int = 4;

pub const CU_MEMHOSTREGISTER_PORTABLE: c_int = 1;

pub const CU_MEMHOSTREGISTER_READ_ONLY: c_int = 8;

pub const CU_MEM_CREATE_USAGE_HW_DECOMPRESS: c_int = 2;

pub const CU_MEM_CREATE_USAGE_TILE_POOL: c_int = 1;

pub const CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: c_int = 2;

pub const CU_PARAM_TR_DEFAULT: c_int = -1;

pub const CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUlaunchAttributeID = CUlaunchAttributeID(1);

pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: CUlaunchAttributeID = CUlaunchAttributeID(10);

pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUlaunchAttributeID = CUlaunchAttributeID(9);

pub const CU_STREAM_ATTRIBUTE_PRIORITY: CUlaunchAttributeID = CUlaunchAttributeID(8);

pub const CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: CUlaunchAttributeID = CUlaunchAttributeID(3);

pub const CU_STREAM_LEGACY: CUstream = 0x1_usize as _;

pub const CU_STREAM_PER_THREAD: CUstream = 0x2_usize as _;

pub const CU_TENSOR_MAP_NUM_QWORDS: c_int = 16;

pub const CU_TRSA_OVERRIDE_FORMAT: c_int = 1;

pub const CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: c_int = 32;

pub const CU_TRSF_NORMALIZED_COORDINATES: c_int = 2;

pub const CU_TRSF_READ_AS_INTEGER: c_int = 1;

pub const CU_TRSF_SEAMLESS_CUBEMAP: c_int = 64;

pub const CU_TRSF_SRGB: c_int = 16;

pub const CUpti_SubscriberParams_STRUCT_SIZE: c_ulong = 32;

pub const RESOURCE_ABI_EXTERNAL_BYTES: c_int = 48;

pub const RESOURCE_ABI_VERSION: c_int = 1;

pub const __CUDART_API_VERSION: c_int = 13000;

pub const cudaArrayColorAttachment: c_int = 32;

pub const cudaArrayCubemap: c_int = 4;

pub const cudaArrayDefault: c_int = 0;

pub const cudaArrayDeferredMapping: c_int = 128;

pub const cudaArrayLayered: c_int = 1;

pub const cudaArraySparse: c_int = 64;

pub const cudaArraySparsePropertiesSingleMipTail: c_int = 1;

pub const cudaArraySurfaceLoadStore: c_int = 2;

pub const cudaArrayTextureGather: c_int = 8;

pub const cudaCpuDeviceId: c_int = -1;

#[deprecated]
pub const cudaDeviceBlockingSync: c_int = 4;

pub const cudaDeviceLmemResizeToMax: c_int = 16;

pub const cudaDeviceMapHost: c_int = 8;

pub const cudaDeviceMask: c_int = 255;

pub const cudaDeviceScheduleAuto: c_int = 0;

pub const cudaDeviceScheduleBlockingSync: c_int = 4;

pub const cudaDeviceScheduleMask: c_int = 7;

pub const cudaDeviceScheduleSpin: c_int = 1;

pub const cudaDeviceScheduleYield: c_int = 2;

pub const cudaDeviceSyncMemops: c_int = 128;

pub const cudaEventBlockingSync: c_int = 1;

pub const cudaEventDefault: c_int = 0;

pub const cudaEventDisableTiming: c_int = 2;

pub const cudaEventInterprocess: c_int = 4;

pub const cudaEventRecordDefault: c_int = 0;

pub const cudaEventRecordExternal: c_int = 1;

pub const cudaEventWaitDefault: c_int = 0;

pub const cudaEventWaitExternal: c_int = 1;

pub const cudaExternalMemoryDedicated: c_int = 1;

pub const cudaExternalSemaphoreSignalSkipNvSciBufMemSync: c_int = 1;

pub const cudaExternalSemaphoreWaitSkipNvSciBufMemSync: c_int = 2;

pub const cudaGraphKernelNodePortDefault: c_int = 0;

pub const cudaGraphKernelNodePortLaunchCompletion: c_int = 2;

pub const cudaGraphKernelNodePortProgrammatic: c_int = 1;

pub const cudaHostAllocDefault: c_int = 0;

pub const cudaHostAllocMapped: c_int = 2;

pub const cudaHostAllocPortable: c_int = 1;

pub const cudaHostAllocWriteCombined: c_int = 4;

pub const cudaHostRegisterDefault: c_int = 0;

pub const cudaHostRegisterIoMemory: c_int = 4;

pub const cudaHostRegisterMapped: c_int = 2;

pub const cudaHostRegisterPortable: c_int = 1;

pub const cudaHostRegisterReadOnly: c_int = 8;

pub const cudaInitDeviceFlagsAreValid: c_int = 1;

pub const cudaInvalidDeviceId: c_int = -2;

pub const cudaIpcMemLazyEnablePeerAccess: c_int = 1;

pub const cudaKernelNodeAttributeAccessPolicyWindow: cudaLaunchAttributeID = cudaLaunchAttributeID(1);

pub const cudaKernelNodeAttributeClusterDimension: cudaLaunchAttributeID = cudaLaunchAttributeID(4);

pub const cudaKernelNodeAttributeClusterSchedulingPolicyPreference: cudaLaunchAttributeID = cudaLaunchAttributeID(5);

pub const cudaKernelNodeAttributeCooperative: cudaLaunchAttributeID = cudaLaunchAttributeID(2);

pub const cudaKernelNodeAttributeDeviceUpdatableKernelNode: cudaLaunchAttributeID = cudaLaunchAttributeID(13);

pub const cudaKernelNodeAttributeMemSyncDomain: cudaLaunchAttributeID = cudaLaunchAttributeID(10);

pub const cudaKernelNodeAttributeMemSyncDomainMap: cudaLaunchAttributeID = cudaLaunchAttributeID(9);

pub const cudaKernelNodeAttributeNvlinkUtilCentricScheduling: cudaLaunchAttributeID = cudaLaunchAttributeID(16);

pub const cudaKernelNodeAttributePreferredSharedMemoryCarveout: cudaLaunchAttributeID = cudaLaunchAttributeID(14);

pub const cudaKernelNodeAttributePriority: cudaLaunchAttributeID = cudaLaunchAttributeID(8);

pub const cudaMemAttachGlobal: c_int = 1;

pub const cudaMemAttachHost: c_int = 2;

pub const cudaMemAttachSingle: c_int = 4;

pub const cudaMemPoolCreateUsageHwDecompress: c_int = 2;

pub const cudaNvSciSyncAttrSignal: c_int = 1;

pub const cudaNvSciSyncAttrWait: c_int = 2;

pub const cudaOccupancyDefault: c_int = 0;

pub const cudaOccupancyDisableCachingOverride: c_int = 1;

pub const cudaPeerAccessDefault: c_int = 0;

pub const cudaStreamAttributeAccessPolicyWindow: cudaLaunchAttributeID = cudaLaunchAttributeID(1);

pub const cudaStreamAttributeMemSyncDomain: cudaLaunchAttributeID = cudaLaunchAttributeID(10);

pub const cudaStreamAttributeMemSyncDomainMap: cudaLaunchAttributeID = cudaLaunchAttributeID(9);

pub const cudaStreamAttributePriority: cudaLaunchAttributeID = cudaLaunchAttributeID(8);

pub const cudaStreamAttributeSynchronizationPolicy: cudaLaunchAttributeID = cudaLaunchAttributeID(3);

pub const cudaStreamDefault: c_int = 0;

pub const cudaStreamLegacy: cudaStream_t = 0x1_usize as _;

pub const cudaStreamNonBlocking: c_int = 1;

pub const cudaStreamPerThread: cudaStream_t = 0x2_usize as _;

pub const cudaSurfaceType1D: c_int = 1;

pub const cudaSurfaceType1DLayered: c_int = 241;

pub const cudaSurfaceType2D: c_int = 2;

pub const cudaSurfaceType2DLayered: c_int = 242;

pub const cudaSurfaceType3D: c_int = 3;

pub const cudaSurfaceTypeCubemap: c_int = 12;

pub const cudaSurfaceTypeCubemapLayered: c_int = 252;

pub const cudaTextureType1D: c_int = 1;

pub const cudaTextureType1DLayered: c_int = 241;

pub const cudaTextureType2D: c_int = 2;

pub const cudaTextureType2DLayered: c_int = 242;

pub const cudaTextureType3D: c_int = 3;

pub const cudaTextureTypeCubemap: c_int = 12;

pub const cudaTextureTypeCubemapLayered: c_int = 252;

pub const invalidNumaId: u32 = 4294967295;
