//! Structs and unions. Their assertions and bit-field accessors are in `layout`.

use super::*;

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_ARRAY3D_DESCRIPTOR_st {
    pub Width: usize,
    pub Height: usize,
    pub Depth: usize,
    pub Format: CUarray_format,
    pub NumChannels: c_uint,
    pub Flags: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_ARRAY3D_DESCRIPTOR_v1_st {
    pub dummy: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_ARRAY_DESCRIPTOR_st {
    pub Width: usize,
    pub Height: usize,
    pub Format: CUarray_format,
    pub NumChannels: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_ARRAY_DESCRIPTOR_v1_st {
    pub dummy: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_ARRAY_MEMORY_REQUIREMENTS_st {
    pub size: usize,
    pub alignment: usize,
    pub reserved: [c_uint; 4],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_ARRAY_SPARSE_PROPERTIES_st {
    pub tileExtent: CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent,
    pub miptailFirstLevel: c_uint,
    pub miptailSize: c_ulonglong,
    pub flags: c_uint,
    pub reserved: [c_uint; 4],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent {
    pub width: c_uint,
    pub height: c_uint,
    pub depth: c_uint,
}

#[repr(C)]
pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st {
    pub ctx: CUcontext,
    pub count: c_uint,
    pub paramArray: *mut CUstreamBatchMemOpParams,
    pub flags: c_uint,
}

#[repr(C)]
pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st {
    pub ctx: CUcontext,
    pub count: c_uint,
    pub paramArray: *mut CUstreamBatchMemOpParams,
    pub flags: c_uint,
}

#[repr(C)]
pub struct CUDA_CHILD_GRAPH_NODE_PARAMS_st {
    pub graph: CUgraph,
    pub ownership: CUgraphChildGraphNodeOwnership,
}

#[repr(C)]
pub struct CUDA_CONDITIONAL_NODE_PARAMS {
    pub handle: CUgraphConditionalHandle,
    pub r#type: CUgraphConditionalNodeType,
    pub size: c_uint,
    pub phGraph_out: *mut CUgraph,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct CUDA_EVENT_RECORD_NODE_PARAMS_st {
    pub event: CUevent,
}

#[repr(C)]
pub struct CUDA_EVENT_WAIT_NODE_PARAMS_st {
    pub event: CUevent,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st {
    pub offset: c_ulonglong,
    pub size: c_ulonglong,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st {
    pub r#type: CUexternalMemoryHandleType,
    pub handle: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle,
    pub size: c_ulonglong,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub union CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle {
    pub fd: c_int,
    pub win32: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle_win32,
    pub nvSciBufObject: *const c_void,
}

#[repr(C)]
pub struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle_win32 {
    pub handle: *mut c_void,
    pub name: *const c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st {
    pub offset: c_ulonglong,
    pub arrayDesc: CUDA_ARRAY3D_DESCRIPTOR,
    pub numLevels: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st {
    pub r#type: CUexternalSemaphoreHandleType,
    pub handle: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub union CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle {
    pub fd: c_int,
    pub win32: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle_win32,
    pub nvSciSyncObj: *const c_void,
}

#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle_win32 {
    pub handle: *mut c_void,
    pub name: *const c_void,
}

#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st {
    pub params: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params {
    pub fence: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_fence,
    pub nvSciSync: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_nvSciSync,
    pub keyedMutex: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_keyedMutex,
    pub reserved: [c_uint; 12],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_fence {
    pub value: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_keyedMutex {
    pub key: c_ulonglong,
}

#[repr(C)]
pub union CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_nvSciSync {
    pub fence: *mut c_void,
    pub reserved: c_ulonglong,
}

#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st {
    pub params: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params {
    pub fence: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_fence,
    pub nvSciSync: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_nvSciSync,
    pub keyedMutex: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_keyedMutex,
    pub reserved: [c_uint; 10],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_fence {
    pub value: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_keyedMutex {
    pub key: c_ulonglong,
    pub timeoutMs: c_uint,
}

#[repr(C)]
pub union CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_nvSciSync {
    pub fence: *mut c_void,
    pub reserved: c_ulonglong,
}

#[repr(C)]
pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st {
    pub extSemArray: *mut CUexternalSemaphore,
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
    pub numExtSems: c_uint,
}

#[repr(C)]
pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st {
    pub extSemArray: *mut CUexternalSemaphore,
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
    pub numExtSems: c_uint,
}

#[repr(C)]
pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_st {
    pub extSemArray: *mut CUexternalSemaphore,
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
    pub numExtSems: c_uint,
}

#[repr(C)]
pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st {
    pub extSemArray: *mut CUexternalSemaphore,
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
    pub numExtSems: c_uint,
}

#[repr(C)]
pub struct CUDA_GRAPH_INSTANTIATE_PARAMS_st {
    pub flags: cuuint64_t,
    pub hUploadStream: CUstream,
    pub hErrNode_out: CUgraphNode,
    pub result_out: CUgraphInstantiateResult,
}

#[repr(C)]
pub struct CUDA_HOST_NODE_PARAMS_st {
    pub r#fn: CUhostFn,
    pub userData: *mut c_void,
}

#[repr(C)]
pub struct CUDA_HOST_NODE_PARAMS_v2_st {
    pub r#fn: CUhostFn,
    pub userData: *mut c_void,
}

#[repr(C)]
pub struct CUDA_KERNEL_NODE_PARAMS_v2_st {
    pub func: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
    pub kern: CUkernel,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct CUDA_KERNEL_NODE_PARAMS_st {
    pub func: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
}

#[repr(C)]
pub struct CUDA_KERNEL_NODE_PARAMS_v3_st {
    pub func: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
    pub kern: CUkernel,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct CUDA_LAUNCH_PARAMS_st {
    pub function: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub hStream: CUstream,
    pub kernelParams: *mut *mut c_void,
}

#[repr(C)]
pub struct CUDA_MEMCPY2D_st {
    pub srcXInBytes: usize,
    pub srcY: usize,
    pub srcMemoryType: CUmemorytype,
    pub srcHost: *const c_void,
    pub srcDevice: CUdeviceptr,
    pub srcArray: CUarray,
    pub srcPitch: usize,
    pub dstXInBytes: usize,
    pub dstY: usize,
    pub dstMemoryType: CUmemorytype,
    pub dstHost: *mut c_void,
    pub dstDevice: CUdeviceptr,
    pub dstArray: CUarray,
    pub dstPitch: usize,
    pub WidthInBytes: usize,
    pub Height: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_MEMCPY2D_v1_st {
    pub dummy: c_int,
}

#[repr(C)]
pub struct CUDA_MEMCPY3D_st {
    pub srcXInBytes: usize,
    pub srcY: usize,
    pub srcZ: usize,
    pub srcLOD: usize,
    pub srcMemoryType: CUmemorytype,
    pub srcHost: *const c_void,
    pub srcDevice: CUdeviceptr,
    pub srcArray: CUarray,
    pub reserved0: *mut c_void,
    pub srcPitch: usize,
    pub srcHeight: usize,
    pub dstXInBytes: usize,
    pub dstY: usize,
    pub dstZ: usize,
    pub dstLOD: usize,
    pub dstMemoryType: CUmemorytype,
    pub dstHost: *mut c_void,
    pub dstDevice: CUdeviceptr,
    pub dstArray: CUarray,
    pub reserved1: *mut c_void,
    pub dstPitch: usize,
    pub dstHeight: usize,
    pub WidthInBytes: usize,
    pub Height: usize,
    pub Depth: usize,
}

#[repr(C)]
pub struct CUDA_MEMCPY3D_BATCH_OP_st {
    pub src: CUmemcpy3DOperand,
    pub dst: CUmemcpy3DOperand,
    pub extent: CUextent3D,
    pub srcAccessOrder: CUmemcpySrcAccessOrder,
    pub flags: c_uint,
}

#[repr(C)]
pub struct CUDA_MEMCPY3D_PEER_st {
    pub srcXInBytes: usize,
    pub srcY: usize,
    pub srcZ: usize,
    pub srcLOD: usize,
    pub srcMemoryType: CUmemorytype,
    pub srcHost: *const c_void,
    pub srcDevice: CUdeviceptr,
    pub srcArray: CUarray,
    pub srcContext: CUcontext,
    pub srcPitch: usize,
    pub srcHeight: usize,
    pub dstXInBytes: usize,
    pub dstY: usize,
    pub dstZ: usize,
    pub dstLOD: usize,
    pub dstMemoryType: CUmemorytype,
    pub dstHost: *mut c_void,
    pub dstDevice: CUdeviceptr,
    pub dstArray: CUarray,
    pub dstContext: CUcontext,
    pub dstPitch: usize,
    pub dstHeight: usize,
    pub WidthInBytes: usize,
    pub Height: usize,
    pub Depth: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_MEMCPY3D_v1_st {
    pub dummy: c_int,
}

#[repr(C)]
pub struct CUDA_MEMCPY_NODE_PARAMS_st {
    pub flags: c_int,
    pub reserved: c_int,
    pub copyCtx: CUcontext,
    pub copyParams: CUDA_MEMCPY3D,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_MEMSET_NODE_PARAMS_st {
    pub dst: CUdeviceptr,
    pub pitch: usize,
    pub value: c_uint,
    pub elementSize: c_uint,
    pub width: usize,
    pub height: usize,
}

#[repr(C)]
pub struct CUDA_MEMSET_NODE_PARAMS_v2_st {
    pub dst: CUdeviceptr,
    pub pitch: usize,
    pub value: c_uint,
    pub elementSize: c_uint,
    pub width: usize,
    pub height: usize,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct CUDA_MEM_ALLOC_NODE_PARAMS_v1_st {
    pub poolProps: CUmemPoolProps,
    pub accessDescs: *const CUmemAccessDesc,
    pub accessDescCount: usize,
    pub bytesize: usize,
    pub dptr: CUdeviceptr,
}

#[repr(C)]
pub struct CUDA_MEM_ALLOC_NODE_PARAMS_v2_st {
    pub poolProps: CUmemPoolProps,
    pub accessDescs: *const CUmemAccessDesc,
    pub accessDescCount: usize,
    pub bytesize: usize,
    pub dptr: CUdeviceptr,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_MEM_FREE_NODE_PARAMS_st {
    pub dptr: CUdeviceptr,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st {
    pub p2pToken: c_ulonglong,
    pub vaSpaceToken: c_uint,
}

#[repr(C)]
pub struct CUDA_RESOURCE_DESC_st {
    pub resType: CUresourcetype,
    pub res: CUDA_RESOURCE_DESC_res,
    pub flags: c_uint,
}

#[repr(C)]
pub union CUDA_RESOURCE_DESC_res {
    pub array: CUDA_RESOURCE_DESC_res_array,
    pub mipmap: CUDA_RESOURCE_DESC_res_mipmap,
    pub linear: CUDA_RESOURCE_DESC_res_linear,
    pub pitch2D: CUDA_RESOURCE_DESC_res_pitch2D,
    pub reserved: CUDA_RESOURCE_DESC_res_reserved,
}

#[repr(C)]
pub struct CUDA_RESOURCE_DESC_res_array {
    pub hArray: CUarray,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_res_linear {
    pub devPtr: CUdeviceptr,
    pub format: CUarray_format,
    pub numChannels: c_uint,
    pub sizeInBytes: usize,
}

#[repr(C)]
pub struct CUDA_RESOURCE_DESC_res_mipmap {
    pub hMipmappedArray: CUmipmappedArray,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_res_pitch2D {
    pub devPtr: CUdeviceptr,
    pub format: CUarray_format,
    pub numChannels: c_uint,
    pub width: usize,
    pub height: usize,
    pub pitchInBytes: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_res_reserved {
    pub reserved: [c_int; 32],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUDA_RESOURCE_VIEW_DESC_st {
    pub format: CUresourceViewFormat,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub firstMipmapLevel: c_uint,
    pub lastMipmapLevel: c_uint,
    pub firstLayer: c_uint,
    pub lastLayer: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct CUDA_TEXTURE_DESC_st {
    pub addressMode: [CUaddress_mode; 3],
    pub filterMode: CUfilter_mode,
    pub flags: c_uint,
    pub maxAnisotropy: c_uint,
    pub mipmapFilterMode: CUfilter_mode,
    pub mipmapLevelBias: f32,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
    pub borderColor: [f32; 4],
    pub reserved: [c_int; 12],
}

#[repr(C)]
pub struct CUaccessPolicyWindow_st {
    pub base_ptr: *mut c_void,
    pub num_bytes: usize,
    pub hitRatio: f32,
    pub hitProp: CUaccessProperty,
    pub missProp: CUaccessProperty,
}

#[repr(C)]
pub struct CUarrayMapInfo_st {
    pub resourceType: CUresourcetype,
    pub resource: CUarrayMapInfo_resource,
    pub subresourceType: CUarraySparseSubresourceType,
    pub subresource: CUarrayMapInfo_subresource,
    pub memOperationType: CUmemOperationType,
    pub memHandleType: CUmemHandleType,
    pub memHandle: CUarrayMapInfo_memHandle,
    pub offset: c_ulonglong,
    pub deviceBitMask: c_uint,
    pub flags: c_uint,
    pub reserved: [c_uint; 2],
}

#[repr(C)]
pub union CUarrayMapInfo_memHandle {
    pub memHandle: CUmemGenericAllocationHandle,
}

#[repr(C)]
pub union CUarrayMapInfo_resource {
    pub mipmap: CUmipmappedArray,
    pub array: CUarray,
}

#[repr(C)]
pub union CUarrayMapInfo_subresource {
    pub sparseLevel: CUarrayMapInfo_subresource_sparseLevel,
    pub miptail: CUarrayMapInfo_subresource_miptail,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUarrayMapInfo_subresource_miptail {
    pub layer: c_uint,
    pub offset: c_ulonglong,
    pub size: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUarrayMapInfo_subresource_sparseLevel {
    pub level: c_uint,
    pub layer: c_uint,
    pub offsetX: c_uint,
    pub offsetY: c_uint,
    pub offsetZ: c_uint,
    pub extentWidth: c_uint,
    pub extentHeight: c_uint,
    pub extentDepth: c_uint,
}

#[repr(C)]
pub struct CUarray_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUasyncCallbackEntry_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUasyncNotificationInfo_st {
    pub r#type: CUasyncNotificationType,
    pub info: CUasyncNotificationInfo_info,
}

#[repr(C)]
pub union CUasyncNotificationInfo_info {
    pub overBudget: CUasyncNotificationInfo_info_overBudget,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUasyncNotificationInfo_info_overBudget {
    pub bytesOverBudget: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUcheckpointCheckpointArgs_st {
    pub reserved: [cuuint64_t; 8],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUcheckpointGpuPair_st {
    pub oldUuid: CUuuid,
    pub newUuid: CUuuid,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUcheckpointLockArgs_st {
    pub timeoutMs: c_uint,
    pub reserved0: c_uint,
    pub reserved1: [cuuint64_t; 7],
}

#[repr(C)]
pub struct CUcheckpointRestoreArgs_st {
    pub gpuPairs: *mut CUcheckpointGpuPair,
    pub gpuPairsCount: c_uint,
    pub reserved: [c_char; 44],
    pub reserved1: cuuint64_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUcheckpointUnlockArgs_st {
    pub reserved: [cuuint64_t; 8],
}

#[repr(C)]
pub struct CUctxCigParam_st {
    pub sharedDataType: CUcigDataType,
    pub sharedData: *mut c_void,
}

#[repr(C)]
pub struct CUctxCreateParams_st {
    pub execAffinityParams: *mut CUexecAffinityParam,
    pub numExecAffinityParams: c_int,
    pub cigParams: *mut CUctxCigParam,
}

#[repr(C)]
pub struct CUctx_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUdevResource_st {
    pub r#type: CUdevResourceType,
    pub _internal_padding: [c_uchar; 92],
    pub anon0: CUdevResource_anon0,
}

#[repr(C)]
pub struct CUdevResourceDesc_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub union CUdevResource_anon0 {
    pub sm: CUdevSmResource,
    pub _oversize: [c_uchar; 48],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUdevSmResource_st {
    pub smCount: c_uint,
    pub minSmPartitionSize: c_uint,
    pub smCoscheduledAlignment: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUdevprop_st {
    pub maxThreadsPerBlock: c_int,
    pub maxThreadsDim: [c_int; 3],
    pub maxGridSize: [c_int; 3],
    pub sharedMemPerBlock: c_int,
    pub totalConstantMemory: c_int,
    pub SIMDWidth: c_int,
    pub memPitch: c_int,
    pub regsPerBlock: c_int,
    pub clockRate: c_int,
    pub textureAlign: c_int,
}

#[repr(C)]
pub struct CUevent_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUexecAffinityParam_st {
    pub r#type: CUexecAffinityType,
    pub param: CUexecAffinityParam_param,
}

#[repr(C)]
pub union CUexecAffinityParam_param {
    pub smCount: CUexecAffinitySmCount,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUexecAffinitySmCount_st {
    pub val: c_uint,
}

#[repr(C)]
pub struct CUextMemory_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUextSemaphore_st {
    _opaque: layout::Opaque,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUextent3D_st {
    pub width: usize,
    pub height: usize,
    pub depth: usize,
}

#[repr(C)]
pub struct CUexternalMemory_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUexternalSemaphore_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUfunc_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUgraphDeviceUpdatableNode_st {
    _opaque: layout::Opaque,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUgraphEdgeData_st {
    pub from_port: c_uchar,
    pub to_port: c_uchar,
    pub r#type: c_uchar,
    pub reserved: [c_uchar; 5],
}

#[repr(C)]
pub struct CUgraphExecUpdateResultInfo_st {
    pub result: CUgraphExecUpdateResult,
    pub errorNode: CUgraphNode,
    pub errorFromNode: CUgraphNode,
}

#[repr(C)]
pub struct CUgraphExec_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUgraphNodeParams_st {
    pub r#type: CUgraphNodeType,
    pub reserved0: [c_int; 3],
    pub anon0: CUgraphNodeParams_anon0,
    pub reserved2: c_longlong,
}

#[repr(C)]
pub union CUgraphNodeParams_anon0 {
    pub reserved1: [c_longlong; 29],
    pub kernel: CUDA_KERNEL_NODE_PARAMS_v3,
    pub memcpy: CUDA_MEMCPY_NODE_PARAMS,
    pub memset: CUDA_MEMSET_NODE_PARAMS_v2,
    pub host: CUDA_HOST_NODE_PARAMS_v2,
    pub graph: CUDA_CHILD_GRAPH_NODE_PARAMS,
    pub eventWait: CUDA_EVENT_WAIT_NODE_PARAMS,
    pub eventRecord: CUDA_EVENT_RECORD_NODE_PARAMS,
    pub extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2,
    pub extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2,
    pub alloc: CUDA_MEM_ALLOC_NODE_PARAMS_v2,
    pub free: CUDA_MEM_FREE_NODE_PARAMS,
    pub memOp: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2,
    pub conditional: CUDA_CONDITIONAL_NODE_PARAMS,
}

#[repr(C)]
pub struct CUgraphNode_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUgraph_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUgraphicsResource_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUgreenCtx_st {
    _opaque: layout::Opaque,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUipcEventHandle_st {
    pub reserved: [c_char; 64],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUipcMemHandle_st {
    pub reserved: [c_char; 64],
}

#[repr(C)]
pub struct CUkern_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUlaunchAttribute_st {
    pub id: CUlaunchAttributeID,
    pub pad: [c_char; 4],
    pub value: CUlaunchAttributeValue,
}

#[repr(C)]
pub union CUlaunchAttributeValue_union {
    pub pad: [c_char; 64],
    pub accessPolicyWindow: CUaccessPolicyWindow,
    pub cooperative: c_int,
    pub syncPolicy: CUsynchronizationPolicy,
    pub clusterDim: CUlaunchAttributeValue_clusterDim,
    pub clusterSchedulingPolicyPreference: CUclusterSchedulingPolicy,
    pub programmaticStreamSerializationAllowed: c_int,
    pub programmaticEvent: CUlaunchAttributeValue_programmaticEvent,
    pub launchCompletionEvent: CUlaunchAttributeValue_launchCompletionEvent,
    pub priority: c_int,
    pub memSyncDomainMap: CUlaunchMemSyncDomainMap,
    pub memSyncDomain: CUlaunchMemSyncDomain,
    pub preferredClusterDim: CUlaunchAttributeValue_preferredClusterDim,
    pub deviceUpdatableKernelNode: CUlaunchAttributeValue_deviceUpdatableKernelNode,
    pub sharedMemCarveout: c_uint,
    pub nvlinkUtilCentricScheduling: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUlaunchAttributeValue_clusterDim {
    pub x: c_uint,
    pub y: c_uint,
    pub z: c_uint,
}

#[repr(C)]
pub struct CUlaunchAttributeValue_deviceUpdatableKernelNode {
    pub deviceUpdatable: c_int,
    pub devNode: CUgraphDeviceNode,
}

#[repr(C)]
pub struct CUlaunchAttributeValue_launchCompletionEvent {
    pub event: CUevent,
    pub flags: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUlaunchAttributeValue_preferredClusterDim {
    pub x: c_uint,
    pub y: c_uint,
    pub z: c_uint,
}

#[repr(C)]
pub struct CUlaunchAttributeValue_programmaticEvent {
    pub event: CUevent,
    pub flags: c_int,
    pub triggerAtBlockStart: c_int,
}

#[repr(C)]
pub struct CUlaunchConfig_st {
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub hStream: CUstream,
    pub attrs: *mut CUlaunchAttribute,
    pub numAttrs: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUlaunchMemSyncDomainMap_st {
    pub default_: c_uchar,
    pub remote: c_uchar,
}

#[repr(C)]
pub struct CUlib_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUlibraryHostUniversalFunctionAndDataTable_st {
    pub functionTable: *mut c_void,
    pub functionWindowSize: usize,
    pub dataTable: *mut c_void,
    pub dataWindowSize: usize,
}

#[repr(C)]
pub struct CUlinkState_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUlogsCallbackEntry_st {
    _opaque: layout::Opaque,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUmemAccessDesc_st {
    pub location: CUmemLocation,
    pub flags: CUmemAccess_flags,
}

#[repr(C)]
pub struct CUmemAllocationProp_st {
    pub r#type: CUmemAllocationType,
    pub requestedHandleTypes: CUmemAllocationHandleType,
    pub location: CUmemLocation,
    pub win32HandleMetaData: *mut c_void,
    pub allocFlags: CUmemAllocationProp_allocFlags,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUmemAllocationProp_allocFlags {
    pub compressionType: c_uchar,
    pub gpuDirectRDMACapable: c_uchar,
    pub usage: c_ushort,
    pub reserved: [c_uchar; 4],
}

#[repr(C)]
pub struct CUmemDecompressParams_st {
    pub srcNumBytes: usize,
    pub dstNumBytes: usize,
    pub dstActBytes: *mut cuuint32_t,
    pub src: *const c_void,
    pub dst: *mut c_void,
    pub algo: CUmemDecompressAlgorithm,
    pub padding: [c_uchar; 20],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUmemFabricHandle_st {
    pub data: [c_uchar; 64],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUmemLocation_st {
    pub r#type: CUmemLocationType,
    pub id: c_int,
}

#[repr(C)]
pub struct CUmemPoolHandle_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUmemPoolProps_st {
    pub allocType: CUmemAllocationType,
    pub handleTypes: CUmemAllocationHandleType,
    pub location: CUmemLocation,
    pub win32SecurityAttributes: *mut c_void,
    pub maxSize: usize,
    pub usage: c_ushort,
    pub reserved: [c_uchar; 54],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUmemPoolPtrExportData_st {
    pub reserved: [c_uchar; 64],
}

#[repr(C)]
pub struct CUmemcpy3DOperand_st {
    pub r#type: CUmemcpy3DOperandType,
    pub op: CUmemcpy3DOperand_op,
}

#[repr(C)]
pub union CUmemcpy3DOperand_op {
    pub ptr: CUmemcpy3DOperand_op_ptr,
    pub array: CUmemcpy3DOperand_op_array,
}

#[repr(C)]
pub struct CUmemcpy3DOperand_op_array {
    pub array: CUarray,
    pub offset: CUoffset3D,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUmemcpy3DOperand_op_ptr {
    pub ptr: CUdeviceptr,
    pub rowLength: usize,
    pub layerHeight: usize,
    pub locHint: CUmemLocation,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUmemcpyAttributes_st {
    pub srcAccessOrder: CUmemcpySrcAccessOrder,
    pub srcLocHint: CUmemLocation,
    pub dstLocHint: CUmemLocation,
    pub flags: c_uint,
}

#[repr(C)]
pub struct CUmipmappedArray_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUmod_st {
    _opaque: layout::Opaque,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUmulticastObjectProp_st {
    pub numDevices: c_uint,
    pub size: usize,
    pub handleTypes: c_ulonglong,
    pub flags: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUoffset3D_st {
    pub x: usize,
    pub y: usize,
    pub z: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_Activity {
    pub kind: CUpti_ActivityKind,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityAPI {
    pub kind: CUpti_ActivityKind,
    pub cbid: CUpti_CallbackId,
    pub start: u64,
    pub end: u64,
    pub processId: u32,
    pub threadId: u32,
    pub correlationId: u32,
    pub returnValue: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityAutoBoostState {
    pub enabled: u32,
    pub pid: u32,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityBranch {
    pub kind: CUpti_ActivityKind,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub pcOffset: u32,
    pub executed: u32,
    pub diverged: u32,
    pub threadsExecuted: u64,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityBranch2 {
    pub kind: CUpti_ActivityKind,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub functionId: u32,
    pub pcOffset: u32,
    pub diverged: u32,
    pub threadsExecuted: u64,
    pub executed: u32,
    pub pad: u32,
}

#[repr(C)]
pub struct CUpti_ActivityCdpKernel {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityCdpKernel_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub parentGridId: i64,
    pub queued: u64,
    pub submitted: u64,
    pub completed: u64,
    pub parentBlockX: u32,
    pub parentBlockY: u32,
    pub parentBlockZ: u32,
    pub pad: u32,
    pub name: *const c_char,
}

#[repr(C)]
pub union CUpti_ActivityCdpKernel_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityCdpKernel_cacheConfig_config,
}

#[repr(C)]
pub struct CUpti_ActivityCdpKernel_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityConfidentialComputeRotation {
    pub kind: CUpti_ActivityKind,
    pub eventType: CUpti_ConfidentialComputeRotationEventType,
    pub deviceId: u32,
    pub contextId: u32,
    pub channelId: u32,
    pub channelType: CUpti_ChannelType,
    pub timestamp: u64,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityContext {
    pub kind: CUpti_ActivityKind,
    pub contextId: u32,
    pub deviceId: u32,
    pub computeApiKind: u16,
    pub nullStreamId: u16,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityContext2 {
    pub kind: CUpti_ActivityKind,
    pub contextId: u32,
    pub deviceId: u32,
    pub computeApiKind: u16,
    pub nullStreamId: u16,
    pub parentContextId: u32,
    pub isGreenContext: u8,
    pub padding: u8,
    pub numMultiprocessors: u16,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityContext3 {
    pub kind: CUpti_ActivityKind,
    pub contextId: u32,
    pub deviceId: u32,
    pub computeApiKind: u16,
    pub nullStreamId: u16,
    pub parentContextId: u32,
    pub isGreenContext: u8,
    pub padding: u8,
    pub numMultiprocessors: u16,
    pub cigMode: CUpti_ContextCigMode,
    pub padding2: u32,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityCudaEvent {
    pub kind: CUpti_ActivityKind,
    pub correlationId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub eventId: u32,
    pub pad: u32,
}

#[repr(C)]
pub struct CUpti_ActivityCudaEvent2 {
    pub kind: CUpti_ActivityKind,
    pub correlationId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub eventId: u32,
    pub pad: u32,
    pub deviceId: u32,
    pub pad2: u32,
    pub reserved0: *mut c_void,
    pub deviceTimestamp: u64,
    pub cudaEventSyncId: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityDevice {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub globalMemoryBandwidth: u64,
    pub globalMemorySize: u64,
    pub constantMemorySize: u32,
    pub l2CacheSize: u32,
    pub numThreadsPerWarp: u32,
    pub coreClockRate: u32,
    pub numMemcpyEngines: u32,
    pub numMultiprocessors: u32,
    pub maxIPC: u32,
    pub maxWarpsPerMultiprocessor: u32,
    pub maxBlocksPerMultiprocessor: u32,
    pub maxRegistersPerBlock: u32,
    pub maxSharedMemoryPerBlock: u32,
    pub maxThreadsPerBlock: u32,
    pub maxBlockDimX: u32,
    pub maxBlockDimY: u32,
    pub maxBlockDimZ: u32,
    pub maxGridDimX: u32,
    pub maxGridDimY: u32,
    pub maxGridDimZ: u32,
    pub computeCapabilityMajor: u32,
    pub computeCapabilityMinor: u32,
    pub id: u32,
    pub pad: u32,
    pub name: *const c_char,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityDevice2 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub globalMemoryBandwidth: u64,
    pub globalMemorySize: u64,
    pub constantMemorySize: u32,
    pub l2CacheSize: u32,
    pub numThreadsPerWarp: u32,
    pub coreClockRate: u32,
    pub numMemcpyEngines: u32,
    pub numMultiprocessors: u32,
    pub maxIPC: u32,
    pub maxWarpsPerMultiprocessor: u32,
    pub maxBlocksPerMultiprocessor: u32,
    pub maxSharedMemoryPerMultiprocessor: u32,
    pub maxRegistersPerMultiprocessor: u32,
    pub maxRegistersPerBlock: u32,
    pub maxSharedMemoryPerBlock: u32,
    pub maxThreadsPerBlock: u32,
    pub maxBlockDimX: u32,
    pub maxBlockDimY: u32,
    pub maxBlockDimZ: u32,
    pub maxGridDimX: u32,
    pub maxGridDimY: u32,
    pub maxGridDimZ: u32,
    pub computeCapabilityMajor: u32,
    pub computeCapabilityMinor: u32,
    pub id: u32,
    pub eccEnabled: u32,
    pub uuid: CUuuid,
    pub name: *const c_char,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityDevice3 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub globalMemoryBandwidth: u64,
    pub globalMemorySize: u64,
    pub constantMemorySize: u32,
    pub l2CacheSize: u32,
    pub numThreadsPerWarp: u32,
    pub coreClockRate: u32,
    pub numMemcpyEngines: u32,
    pub numMultiprocessors: u32,
    pub maxIPC: u32,
    pub maxWarpsPerMultiprocessor: u32,
    pub maxBlocksPerMultiprocessor: u32,
    pub maxSharedMemoryPerMultiprocessor: u32,
    pub maxRegistersPerMultiprocessor: u32,
    pub maxRegistersPerBlock: u32,
    pub maxSharedMemoryPerBlock: u32,
    pub maxThreadsPerBlock: u32,
    pub maxBlockDimX: u32,
    pub maxBlockDimY: u32,
    pub maxBlockDimZ: u32,
    pub maxGridDimX: u32,
    pub maxGridDimY: u32,
    pub maxGridDimZ: u32,
    pub computeCapabilityMajor: u32,
    pub computeCapabilityMinor: u32,
    pub id: u32,
    pub eccEnabled: u32,
    pub uuid: CUuuid,
    pub name: *const c_char,
    pub isCudaVisible: u8,
    pub reserved: [u8; 7],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityDevice4 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub globalMemoryBandwidth: u64,
    pub globalMemorySize: u64,
    pub constantMemorySize: u32,
    pub l2CacheSize: u32,
    pub numThreadsPerWarp: u32,
    pub coreClockRate: u32,
    pub numMemcpyEngines: u32,
    pub numMultiprocessors: u32,
    pub maxIPC: u32,
    pub maxWarpsPerMultiprocessor: u32,
    pub maxBlocksPerMultiprocessor: u32,
    pub maxSharedMemoryPerMultiprocessor: u32,
    pub maxRegistersPerMultiprocessor: u32,
    pub maxRegistersPerBlock: u32,
    pub maxSharedMemoryPerBlock: u32,
    pub maxThreadsPerBlock: u32,
    pub maxBlockDimX: u32,
    pub maxBlockDimY: u32,
    pub maxBlockDimZ: u32,
    pub maxGridDimX: u32,
    pub maxGridDimY: u32,
    pub maxGridDimZ: u32,
    pub computeCapabilityMajor: u32,
    pub computeCapabilityMinor: u32,
    pub id: u32,
    pub eccEnabled: u32,
    pub uuid: CUuuid,
    pub name: *const c_char,
    pub isCudaVisible: u8,
    pub isMigEnabled: u8,
    pub reserved: [u8; 6],
    pub gpuInstanceId: u32,
    pub computeInstanceId: u32,
    pub migUuid: CUuuid,
}

#[repr(C)]
pub struct CUpti_ActivityDevice5 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub globalMemoryBandwidth: u64,
    pub globalMemorySize: u64,
    pub constantMemorySize: u32,
    pub l2CacheSize: u32,
    pub numThreadsPerWarp: u32,
    pub coreClockRate: u32,
    pub numMemcpyEngines: u32,
    pub numMultiprocessors: u32,
    pub maxIPC: u32,
    pub maxWarpsPerMultiprocessor: u32,
    pub maxBlocksPerMultiprocessor: u32,
    pub maxSharedMemoryPerMultiprocessor: u32,
    pub maxRegistersPerMultiprocessor: u32,
    pub maxRegistersPerBlock: u32,
    pub maxSharedMemoryPerBlock: u32,
    pub maxThreadsPerBlock: u32,
    pub maxBlockDimX: u32,
    pub maxBlockDimY: u32,
    pub maxBlockDimZ: u32,
    pub maxGridDimX: u32,
    pub maxGridDimY: u32,
    pub maxGridDimZ: u32,
    pub computeCapabilityMajor: u32,
    pub computeCapabilityMinor: u32,
    pub id: u32,
    pub eccEnabled: u32,
    pub uuid: CUuuid,
    pub name: *const c_char,
    pub isCudaVisible: u8,
    pub isMigEnabled: u8,
    pub reserved: [u8; 6],
    pub gpuInstanceId: u32,
    pub computeInstanceId: u32,
    pub migUuid: CUuuid,
    pub isNumaNode: u32,
    pub numaId: u32,
}

#[repr(C)]
pub struct CUpti_ActivityDeviceAttribute {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub deviceId: u32,
    pub attribute: CUpti_ActivityDeviceAttribute_attribute,
    pub value: CUpti_ActivityDeviceAttribute_value,
}

#[repr(C)]
pub union CUpti_ActivityDeviceAttribute_attribute {
    pub cu: CUdevice_attribute,
    pub cupti: CUpti_DeviceAttribute,
}

#[repr(C)]
pub union CUpti_ActivityDeviceAttribute_value {
    pub vDouble: f64,
    pub vUint32: u32,
    pub vUint64: u64,
    pub vInt32: i32,
    pub vInt64: i64,
}

#[repr(C)]
pub struct CUpti_ActivityDeviceGraphTrace {
    pub kind: CUpti_ActivityKind,
    pub deviceId: u32,
    pub start: u64,
    pub end: u64,
    pub graphId: u32,
    pub launcherGraphId: u32,
    pub deviceLaunchMode: u32,
    pub contextId: u32,
    pub streamId: u64,
    pub reserved: *mut c_void,
}

#[repr(C)]
pub struct CUpti_ActivityEnvironment {
    pub kind: CUpti_ActivityKind,
    pub deviceId: u32,
    pub timestamp: u64,
    pub environmentKind: CUpti_ActivityEnvironmentKind,
    pub data: CUpti_ActivityEnvironment_data,
}

#[repr(C)]
pub union CUpti_ActivityEnvironment_data {
    pub speed: CUpti_ActivityEnvironment_data_speed,
    pub temperature: CUpti_ActivityEnvironment_data_temperature,
    pub power: CUpti_ActivityEnvironment_data_power,
    pub cooling: CUpti_ActivityEnvironment_data_cooling,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityEnvironment_data_cooling {
    pub fanSpeed: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityEnvironment_data_power {
    pub power: u32,
    pub powerLimit: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityEnvironment_data_speed {
    pub smClock: u32,
    pub memoryClock: u32,
    pub pcieLinkGen: u32,
    pub pcieLinkWidth: u32,
    pub clocksThrottleReasons: CUpti_EnvironmentClocksThrottleReason,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityEnvironment_data_temperature {
    pub gpuTemperature: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityEvent {
    pub kind: CUpti_ActivityKind,
    pub id: CUpti_EventID,
    pub value: u64,
    pub domain: CUpti_EventDomainID,
    pub correlationId: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityEventInstance {
    pub kind: CUpti_ActivityKind,
    pub id: CUpti_EventID,
    pub domain: CUpti_EventDomainID,
    pub instance: u32,
    pub value: u64,
    pub correlationId: u32,
    pub pad: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityExternalCorrelation {
    pub kind: CUpti_ActivityKind,
    pub externalKind: CUpti_ExternalCorrelationKind,
    pub externalId: u64,
    pub correlationId: u32,
    pub reserved: u32,
}

#[repr(C)]
pub struct CUpti_ActivityFunction {
    pub kind: CUpti_ActivityKind,
    pub id: u32,
    pub contextId: u32,
    pub moduleId: u32,
    pub functionIndex: u32,
    pub pad: u32,
    pub name: *const c_char,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityGlobalAccess {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub pcOffset: u32,
    pub executed: u32,
    pub threadsExecuted: u64,
    pub l2_transactions: u64,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityGlobalAccess2 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub functionId: u32,
    pub pcOffset: u32,
    pub threadsExecuted: u64,
    pub l2_transactions: u64,
    pub theoreticalL2Transactions: u64,
    pub executed: u32,
    pub pad: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityGlobalAccess3 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub functionId: u32,
    pub executed: u32,
    pub pcOffset: u64,
    pub threadsExecuted: u64,
    pub l2_transactions: u64,
    pub theoreticalL2Transactions: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityGraphTrace {
    pub kind: CUpti_ActivityKind,
    pub correlationId: u32,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub graphId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub reserved: *mut c_void,
}

#[repr(C)]
pub struct CUpti_ActivityGraphTrace2 {
    pub kind: CUpti_ActivityKind,
    pub correlationId: u32,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub graphId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub reserved: *mut c_void,
    pub endDeviceId: u32,
    pub endContextId: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityInstantaneousEvent {
    pub kind: CUpti_ActivityKind,
    pub id: CUpti_EventID,
    pub value: u64,
    pub timestamp: u64,
    pub deviceId: u32,
    pub reserved: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityInstantaneousEventInstance {
    pub kind: CUpti_ActivityKind,
    pub id: CUpti_EventID,
    pub value: u64,
    pub timestamp: u64,
    pub deviceId: u32,
    pub instance: u8,
    pub pad: [u8; 3],
}

#[repr(C)]
pub struct CUpti_ActivityInstantaneousMetric {
    pub kind: CUpti_ActivityKind,
    pub id: CUpti_MetricID,
    pub value: CUpti_MetricValue,
    pub timestamp: u64,
    pub deviceId: u32,
    pub flags: u8,
    pub pad: [u8; 3],
}

#[repr(C)]
pub struct CUpti_ActivityInstantaneousMetricInstance {
    pub kind: CUpti_ActivityKind,
    pub id: CUpti_MetricID,
    pub value: CUpti_MetricValue,
    pub timestamp: u64,
    pub deviceId: u32,
    pub flags: u8,
    pub instance: u8,
    pub pad: [u8; 2],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityInstructionCorrelation {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub functionId: u32,
    pub pcOffset: u32,
    pub pad: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityInstructionExecution {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub functionId: u32,
    pub pcOffset: u32,
    pub threadsExecuted: u64,
    pub notPredOffThreadsExecuted: u64,
    pub executed: u32,
    pub pad: u32,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityJit {
    pub kind: CUpti_ActivityKind,
    pub jitEntryType: CUpti_ActivityJitEntryType,
    pub jitOperationType: CUpti_ActivityJitOperationType,
    pub deviceId: u32,
    pub start: u64,
    pub end: u64,
    pub correlationId: u32,
    pub padding: u32,
    pub jitOperationCorrelationId: u64,
    pub cacheSize: u64,
    pub cachePath: *const c_char,
}

#[repr(C)]
pub struct CUpti_ActivityJit2 {
    pub kind: CUpti_ActivityKind,
    pub jitEntryType: CUpti_ActivityJitEntryType,
    pub jitOperationType: CUpti_ActivityJitOperationType,
    pub deviceId: u32,
    pub start: u64,
    pub end: u64,
    pub correlationId: u32,
    pub padding: u32,
    pub jitOperationCorrelationId: u64,
    pub cacheSize: u64,
    pub cachePath: *const c_char,
    pub processId: u32,
    pub threadId: u32,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel {
    pub kind: CUpti_ActivityKind,
    pub cacheConfigRequested: u8,
    pub cacheConfigExecuted: u8,
    pub registersPerThread: u16,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub runtimeCorrelationId: u32,
    pub pad: u32,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
}

#[repr(C)]
pub struct CUpti_ActivityKernel10 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel10_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
    pub queued: u64,
    pub submitted: u64,
    pub launchType: u8,
    pub isSharedMemoryCarveoutRequested: u8,
    pub sharedMemoryCarveoutRequested: u8,
    pub padding: u8,
    pub sharedMemoryExecuted: u32,
    pub graphNodeId: u64,
    pub shmemLimitConfig: CUpti_FuncShmemLimitConfig,
    pub graphId: u32,
    pub pAccessPolicyWindow: *mut CUaccessPolicyWindow,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
    pub clusterX: u32,
    pub clusterY: u32,
    pub clusterZ: u32,
    pub clusterSchedulingPolicy: u32,
    pub localMemoryTotal_v2: u64,
    pub maxPotentialClusterSize: u32,
    pub maxActiveClusters: u32,
    pub isDeviceLaunched: u8,
    pub padding3: [u8; 7],
}

#[repr(C)]
pub union CUpti_ActivityKernel10_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel10_cacheConfig_config,
}

#[repr(C)]
pub struct CUpti_ActivityKernel10_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel2 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel2_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityKernel2_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel2_cacheConfig_config,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel2_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel3 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel3_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityKernel3_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel3_cacheConfig_config,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel3_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel4 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel4_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
    pub queued: u64,
    pub submitted: u64,
    pub launchType: u8,
    pub isSharedMemoryCarveoutRequested: u8,
    pub sharedMemoryCarveoutRequested: u8,
    pub padding: u8,
    pub sharedMemoryExecuted: u32,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityKernel4_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel4_cacheConfig_config,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel4_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel5 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel5_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
    pub queued: u64,
    pub submitted: u64,
    pub launchType: u8,
    pub isSharedMemoryCarveoutRequested: u8,
    pub sharedMemoryCarveoutRequested: u8,
    pub padding: u8,
    pub sharedMemoryExecuted: u32,
    pub graphNodeId: u64,
    pub shmemLimitConfig: CUpti_FuncShmemLimitConfig,
    pub graphId: u32,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityKernel5_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel5_cacheConfig_config,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel5_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel6 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel6_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
    pub queued: u64,
    pub submitted: u64,
    pub launchType: u8,
    pub isSharedMemoryCarveoutRequested: u8,
    pub sharedMemoryCarveoutRequested: u8,
    pub padding: u8,
    pub sharedMemoryExecuted: u32,
    pub graphNodeId: u64,
    pub shmemLimitConfig: CUpti_FuncShmemLimitConfig,
    pub graphId: u32,
    pub pAccessPolicyWindow: *mut CUaccessPolicyWindow,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityKernel6_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel6_cacheConfig_config,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel6_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel7 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel7_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
    pub queued: u64,
    pub submitted: u64,
    pub launchType: u8,
    pub isSharedMemoryCarveoutRequested: u8,
    pub sharedMemoryCarveoutRequested: u8,
    pub padding: u8,
    pub sharedMemoryExecuted: u32,
    pub graphNodeId: u64,
    pub shmemLimitConfig: CUpti_FuncShmemLimitConfig,
    pub graphId: u32,
    pub pAccessPolicyWindow: *mut CUaccessPolicyWindow,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityKernel7_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel7_cacheConfig_config,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel7_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel8 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel8_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
    pub queued: u64,
    pub submitted: u64,
    pub launchType: u8,
    pub isSharedMemoryCarveoutRequested: u8,
    pub sharedMemoryCarveoutRequested: u8,
    pub padding: u8,
    pub sharedMemoryExecuted: u32,
    pub graphNodeId: u64,
    pub shmemLimitConfig: CUpti_FuncShmemLimitConfig,
    pub graphId: u32,
    pub pAccessPolicyWindow: *mut CUaccessPolicyWindow,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
    pub clusterX: u32,
    pub clusterY: u32,
    pub clusterZ: u32,
    pub clusterSchedulingPolicy: u32,
    pub localMemoryTotal_v2: u64,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityKernel8_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel8_cacheConfig_config,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel8_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel9 {
    pub kind: CUpti_ActivityKind,
    pub cacheConfig: CUpti_ActivityKernel9_cacheConfig,
    pub sharedMemoryConfig: u8,
    pub registersPerThread: u16,
    pub partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig,
    pub start: u64,
    pub end: u64,
    pub completed: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub gridX: i32,
    pub gridY: i32,
    pub gridZ: i32,
    pub blockX: i32,
    pub blockY: i32,
    pub blockZ: i32,
    pub staticSharedMemory: i32,
    pub dynamicSharedMemory: i32,
    pub localMemoryPerThread: u32,
    pub localMemoryTotal: u32,
    pub correlationId: u32,
    pub gridId: i64,
    pub name: *const c_char,
    pub reserved0: *mut c_void,
    pub queued: u64,
    pub submitted: u64,
    pub launchType: u8,
    pub isSharedMemoryCarveoutRequested: u8,
    pub sharedMemoryCarveoutRequested: u8,
    pub padding: u8,
    pub sharedMemoryExecuted: u32,
    pub graphNodeId: u64,
    pub shmemLimitConfig: CUpti_FuncShmemLimitConfig,
    pub graphId: u32,
    pub pAccessPolicyWindow: *mut CUaccessPolicyWindow,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
    pub clusterX: u32,
    pub clusterY: u32,
    pub clusterZ: u32,
    pub clusterSchedulingPolicy: u32,
    pub localMemoryTotal_v2: u64,
    pub maxPotentialClusterSize: u32,
    pub maxActiveClusters: u32,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityKernel9_cacheConfig {
    pub both: u8,
    pub config: CUpti_ActivityKernel9_cacheConfig_config,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityKernel9_cacheConfig_config {
    pub _bits0: [u8; 1],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMarker {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub timestamp: u64,
    pub id: u32,
    pub objectKind: CUpti_ActivityObjectKind,
    pub objectId: CUpti_ActivityObjectKindId,
    pub pad: u32,
    pub name: *const c_char,
}

#[repr(C)]
pub struct CUpti_ActivityMarker2 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub timestamp: u64,
    pub id: u32,
    pub objectKind: CUpti_ActivityObjectKind,
    pub objectId: CUpti_ActivityObjectKindId,
    pub pad: u32,
    pub name: *const c_char,
    pub domain: *const c_char,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMarkerData {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub id: u32,
    pub payloadKind: CUpti_MetricValueKind,
    pub payload: CUpti_MetricValue,
    pub color: u32,
    pub category: u32,
}

#[repr(C)]
pub struct CUpti_ActivityMarkerData2 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub id: u32,
    pub payloadKind: CUpti_MetricValueKind,
    pub payload: CUpti_MetricValue,
    pub color: u32,
    pub category: u32,
    pub cuptiDomainId: u32,
    pub padding: u32,
}

#[repr(C)]
pub struct CUpti_ActivityMemDecompress {
    pub kind: CUpti_ActivityKind,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
    pub correlationId: u32,
    pub numberOfOperations: u32,
    pub sourceBytes: u64,
    pub reserved0: *mut c_void,
    pub start: u64,
    pub end: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemcpy {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub runtimeCorrelationId: u32,
    pub pad: u32,
    pub reserved0: *mut c_void,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemcpy3 {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub runtimeCorrelationId: u32,
    pub pad: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemcpy4 {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub runtimeCorrelationId: u32,
    pub pad: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
    pub graphId: u32,
    pub padding: u32,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemcpy5 {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub runtimeCorrelationId: u32,
    pub pad: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
    pub graphId: u32,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
    pub pad2: u32,
}

#[repr(C)]
pub struct CUpti_ActivityMemcpy6 {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub runtimeCorrelationId: u32,
    pub pad: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
    pub graphId: u32,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
    pub isDeviceLaunched: u8,
    pub pad2: [u8; 3],
    pub copyCount: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemcpyPtoP {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub srcDeviceId: u32,
    pub srcContextId: u32,
    pub dstDeviceId: u32,
    pub dstContextId: u32,
    pub correlationId: u32,
    pub reserved0: *mut c_void,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemcpyPtoP2 {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub srcDeviceId: u32,
    pub srcContextId: u32,
    pub dstDeviceId: u32,
    pub dstContextId: u32,
    pub correlationId: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemcpyPtoP3 {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub srcDeviceId: u32,
    pub srcContextId: u32,
    pub dstDeviceId: u32,
    pub dstContextId: u32,
    pub correlationId: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
    pub graphId: u32,
    pub padding: u32,
}

#[repr(C)]
pub struct CUpti_ActivityMemcpyPtoP4 {
    pub kind: CUpti_ActivityKind,
    pub copyKind: u8,
    pub srcKind: u8,
    pub dstKind: u8,
    pub flags: u8,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub srcDeviceId: u32,
    pub srcContextId: u32,
    pub dstDeviceId: u32,
    pub dstContextId: u32,
    pub correlationId: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
    pub graphId: u32,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
}

#[repr(C)]
pub struct CUpti_ActivityMemory {
    pub kind: CUpti_ActivityKind,
    pub memoryKind: CUpti_ActivityMemoryKind,
    pub address: u64,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub allocPC: u64,
    pub freePC: u64,
    pub processId: u32,
    pub deviceId: u32,
    pub contextId: u32,
    pub pad: u32,
    pub name: *const c_char,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemory2 {
    pub kind: CUpti_ActivityKind,
    pub memoryOperationType: CUpti_ActivityMemoryOperationType,
    pub memoryKind: CUpti_ActivityMemoryKind,
    pub correlationId: u32,
    pub address: u64,
    pub bytes: u64,
    pub timestamp: u64,
    pub PC: u64,
    pub processId: u32,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub name: *const c_char,
    pub isAsync: u32,
    pub pad1: u32,
    pub memoryPoolConfig: CUpti_ActivityMemory2_memoryPoolConfig,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemory2_memoryPoolConfig {
    pub memoryPoolType: CUpti_ActivityMemoryPoolType,
    pub pad2: u32,
    pub address: u64,
    pub releaseThreshold: u64,
    pub pool: CUpti_ActivityMemory2_memoryPoolConfig_pool,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityMemory2_memoryPoolConfig_pool {
    pub size: u64,
    pub processId: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemory3 {
    pub kind: CUpti_ActivityKind,
    pub memoryOperationType: CUpti_ActivityMemoryOperationType,
    pub memoryKind: CUpti_ActivityMemoryKind,
    pub correlationId: u32,
    pub address: u64,
    pub bytes: u64,
    pub timestamp: u64,
    pub PC: u64,
    pub processId: u32,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub name: *const c_char,
    pub isAsync: u32,
    pub pad1: u32,
    pub memoryPoolConfig: CUpti_ActivityMemory3_memoryPoolConfig,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemory3_memoryPoolConfig {
    pub memoryPoolType: CUpti_ActivityMemoryPoolType,
    pub pad2: u32,
    pub address: u64,
    pub releaseThreshold: u64,
    pub pool: CUpti_ActivityMemory3_memoryPoolConfig_pool,
    pub utilizedSize: u64,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityMemory3_memoryPoolConfig_pool {
    pub size: u64,
    pub processId: u64,
}

#[repr(C)]
pub struct CUpti_ActivityMemory4 {
    pub kind: CUpti_ActivityKind,
    pub memoryOperationType: CUpti_ActivityMemoryOperationType,
    pub memoryKind: CUpti_ActivityMemoryKind,
    pub correlationId: u32,
    pub address: u64,
    pub bytes: u64,
    pub timestamp: u64,
    pub PC: u64,
    pub processId: u32,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub name: *const c_char,
    pub isAsync: u32,
    pub pad1: u32,
    pub memoryPoolConfig: CUpti_ActivityMemory4_memoryPoolConfig,
    pub source: *const c_char,
}

#[repr(C)]
pub struct CUpti_ActivityMemory4_memoryPoolConfig {
    pub memoryPoolType: CUpti_ActivityMemoryPoolType,
    pub pad2: u32,
    pub address: u64,
    pub releaseThreshold: u64,
    pub pool: CUpti_ActivityMemory4_memoryPoolConfig_pool,
    pub utilizedSize: u64,
}

#[repr(C)]
pub union CUpti_ActivityMemory4_memoryPoolConfig_pool {
    pub size: u64,
    pub processId: u64,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityMemoryPool {
    pub kind: CUpti_ActivityKind,
    pub memoryPoolOperationType: CUpti_ActivityMemoryPoolOperationType,
    pub memoryPoolType: CUpti_ActivityMemoryPoolType,
    pub correlationId: u32,
    pub processId: u32,
    pub deviceId: u32,
    pub minBytesToKeep: usize,
    pub address: u64,
    pub size: u64,
    pub releaseThreshold: u64,
    pub timestamp: u64,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityMemoryPool2 {
    pub kind: CUpti_ActivityKind,
    pub memoryPoolOperationType: CUpti_ActivityMemoryPoolOperationType,
    pub memoryPoolType: CUpti_ActivityMemoryPoolType,
    pub correlationId: u32,
    pub processId: u32,
    pub deviceId: u32,
    pub minBytesToKeep: usize,
    pub address: u64,
    pub size: u64,
    pub releaseThreshold: u64,
    pub timestamp: u64,
    pub utilizedSize: u64,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityMemoryPool3 {
    pub kind: CUpti_ActivityKind,
    pub memoryPoolOperationType: CUpti_ActivityMemoryPoolOperationType,
    pub memoryPoolType: CUpti_ActivityMemoryPoolType,
    pub correlationId: u32,
    pub processId: u32,
    pub deviceId: u32,
    pub minBytesToKeep: usize,
    pub address: u64,
    pub size: u64,
    pub releaseThreshold: u64,
    pub timestamp: u64,
    pub utilizedSize: u64,
    pub isManagedPool: u8,
    pub pad2: [u8; 7],
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemset {
    pub kind: CUpti_ActivityKind,
    pub value: u32,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub flags: u16,
    pub memoryKind: u16,
    pub pad: u32,
    pub reserved0: *mut c_void,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemset2 {
    pub kind: CUpti_ActivityKind,
    pub value: u32,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub flags: u16,
    pub memoryKind: u16,
    pub pad: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityMemset3 {
    pub kind: CUpti_ActivityKind,
    pub value: u32,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub flags: u16,
    pub memoryKind: u16,
    pub pad: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
    pub graphId: u32,
    pub padding: u32,
}

#[repr(C)]
pub struct CUpti_ActivityMemset4 {
    pub kind: CUpti_ActivityKind,
    pub value: u32,
    pub bytes: u64,
    pub start: u64,
    pub end: u64,
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub correlationId: u32,
    pub flags: u16,
    pub memoryKind: u16,
    pub pad: u32,
    pub reserved0: *mut c_void,
    pub graphNodeId: u64,
    pub graphId: u32,
    pub channelID: u32,
    pub channelType: CUpti_ChannelType,
    pub isDeviceLaunched: u8,
    pub pad2: [u8; 3],
}

#[repr(C)]
pub struct CUpti_ActivityMetric {
    pub kind: CUpti_ActivityKind,
    pub id: CUpti_MetricID,
    pub value: CUpti_MetricValue,
    pub correlationId: u32,
    pub flags: u8,
    pub pad: [u8; 3],
}

#[repr(C)]
pub struct CUpti_ActivityMetricInstance {
    pub kind: CUpti_ActivityKind,
    pub id: CUpti_MetricID,
    pub value: CUpti_MetricValue,
    pub instance: u32,
    pub correlationId: u32,
    pub flags: u8,
    pub pad: [u8; 7],
}

#[repr(C)]
pub struct CUpti_ActivityModule {
    pub kind: CUpti_ActivityKind,
    pub contextId: u32,
    pub id: u32,
    pub cubinSize: u32,
    pub cubin: *const c_void,
}

#[repr(C)]
pub struct CUpti_ActivityName {
    pub kind: CUpti_ActivityKind,
    pub objectKind: CUpti_ActivityObjectKind,
    pub objectId: CUpti_ActivityObjectKindId,
    pub pad: u32,
    pub name: *const c_char,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityNvLink {
    pub kind: CUpti_ActivityKind,
    pub nvlinkVersion: u32,
    pub typeDev0: CUpti_DevType,
    pub typeDev1: CUpti_DevType,
    pub idDev0: CUpti_ActivityNvLink_idDev0,
    pub idDev1: CUpti_ActivityNvLink_idDev1,
    pub flag: u32,
    pub physicalNvLinkCount: u32,
    pub portDev0: [i8; 4],
    pub portDev1: [i8; 4],
    pub bandwidth: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityNvLink2 {
    pub kind: CUpti_ActivityKind,
    pub nvlinkVersion: u32,
    pub typeDev0: CUpti_DevType,
    pub typeDev1: CUpti_DevType,
    pub idDev0: CUpti_ActivityNvLink2_idDev0,
    pub idDev1: CUpti_ActivityNvLink2_idDev1,
    pub flag: u32,
    pub physicalNvLinkCount: u32,
    pub portDev0: [i8; 32],
    pub portDev1: [i8; 32],
    pub bandwidth: u64,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityNvLink2_idDev0 {
    pub uuidDev: CUuuid,
    pub npu: CUpti_ActivityNvLink2_idDev0_npu,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityNvLink2_idDev0_npu {
    pub index: u32,
    pub domainId: u32,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityNvLink2_idDev1 {
    pub uuidDev: CUuuid,
    pub npu: CUpti_ActivityNvLink2_idDev1_npu,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityNvLink2_idDev1_npu {
    pub index: u32,
    pub domainId: u32,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityNvLink3 {
    pub kind: CUpti_ActivityKind,
    pub nvlinkVersion: u32,
    pub typeDev0: CUpti_DevType,
    pub typeDev1: CUpti_DevType,
    pub idDev0: CUpti_ActivityNvLink3_idDev0,
    pub idDev1: CUpti_ActivityNvLink3_idDev1,
    pub flag: u32,
    pub physicalNvLinkCount: u32,
    pub portDev0: [i8; 32],
    pub portDev1: [i8; 32],
    pub bandwidth: u64,
    pub nvswitchConnected: u8,
    pub pad: [u8; 7],
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityNvLink3_idDev0 {
    pub uuidDev: CUuuid,
    pub npu: CUpti_ActivityNvLink3_idDev0_npu,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityNvLink3_idDev0_npu {
    pub index: u32,
    pub domainId: u32,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityNvLink3_idDev1 {
    pub uuidDev: CUuuid,
    pub npu: CUpti_ActivityNvLink3_idDev1_npu,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityNvLink3_idDev1_npu {
    pub index: u32,
    pub domainId: u32,
}

#[repr(C)]
pub struct CUpti_ActivityNvLink4 {
    pub kind: CUpti_ActivityKind,
    pub nvlinkVersion: u32,
    pub typeDev0: CUpti_DevType,
    pub typeDev1: CUpti_DevType,
    pub idDev0: CUpti_ActivityNvLink4_idDev0,
    pub idDev1: CUpti_ActivityNvLink4_idDev1,
    pub flag: u32,
    pub physicalNvLinkCount: u32,
    pub portDev0: [i8; 32],
    pub portDev1: [i8; 32],
    pub bandwidth: u64,
    pub nvswitchConnected: u8,
    pub pad: [u8; 7],
}

#[repr(C)]
pub union CUpti_ActivityNvLink4_idDev0 {
    pub uuidDev: CUuuid,
    pub npu: CUpti_ActivityNvLink4_idDev0_npu,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityNvLink4_idDev0_npu {
    pub index: u32,
    pub domainId: u32,
}

#[repr(C)]
pub union CUpti_ActivityNvLink4_idDev1 {
    pub uuidDev: CUuuid,
    pub npu: CUpti_ActivityNvLink4_idDev1_npu,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityNvLink4_idDev1_npu {
    pub index: u32,
    pub domainId: u32,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityNvLink_idDev0 {
    pub uuidDev: CUuuid,
    pub npu: CUpti_ActivityNvLink_idDev0_npu,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityNvLink_idDev0_npu {
    pub index: u32,
    pub domainId: u32,
}

#[deprecated]
#[repr(C)]
pub union CUpti_ActivityNvLink_idDev1 {
    pub uuidDev: CUuuid,
    pub npu: CUpti_ActivityNvLink_idDev1_npu,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityNvLink_idDev1_npu {
    pub index: u32,
    pub domainId: u32,
}

#[repr(C)]
pub union CUpti_ActivityObjectKindId {
    pub pt: CUpti_ActivityObjectKindId_pt,
    pub dcs: CUpti_ActivityObjectKindId_dcs,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityObjectKindId_dcs {
    pub deviceId: u32,
    pub contextId: u32,
    pub streamId: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityObjectKindId_pt {
    pub processId: u32,
    pub threadId: u32,
}

#[repr(C)]
pub struct CUpti_ActivityOpenAcc {
    pub kind: CUpti_ActivityKind,
    pub eventKind: CUpti_OpenAccEventKind,
    pub parentConstruct: CUpti_OpenAccConstructKind,
    pub version: u32,
    pub implicit: u32,
    pub deviceType: u32,
    pub deviceNumber: u32,
    pub threadId: u32,
    pub r#async: u64,
    pub asyncMap: u64,
    pub lineNo: u32,
    pub endLineNo: u32,
    pub funcLineNo: u32,
    pub funcEndLineNo: u32,
    pub start: u64,
    pub end: u64,
    pub cuDeviceId: u32,
    pub cuContextId: u32,
    pub cuStreamId: u32,
    pub cuProcessId: u32,
    pub cuThreadId: u32,
    pub externalId: u32,
    pub srcFile: *const c_char,
    pub funcName: *const c_char,
}

#[repr(C)]
pub struct CUpti_ActivityOpenAccData {
    pub kind: CUpti_ActivityKind,
    pub eventKind: CUpti_OpenAccEventKind,
    pub parentConstruct: CUpti_OpenAccConstructKind,
    pub version: u32,
    pub implicit: u32,
    pub deviceType: u32,
    pub deviceNumber: u32,
    pub threadId: u32,
    pub r#async: u64,
    pub asyncMap: u64,
    pub lineNo: u32,
    pub endLineNo: u32,
    pub funcLineNo: u32,
    pub funcEndLineNo: u32,
    pub start: u64,
    pub end: u64,
    pub cuDeviceId: u32,
    pub cuContextId: u32,
    pub cuStreamId: u32,
    pub cuProcessId: u32,
    pub cuThreadId: u32,
    pub externalId: u32,
    pub srcFile: *const c_char,
    pub funcName: *const c_char,
    pub bytes: u64,
    pub hostPtr: u64,
    pub devicePtr: u64,
    pub varName: *const c_char,
}

#[repr(C)]
pub struct CUpti_ActivityOpenAccLaunch {
    pub kind: CUpti_ActivityKind,
    pub eventKind: CUpti_OpenAccEventKind,
    pub parentConstruct: CUpti_OpenAccConstructKind,
    pub version: u32,
    pub implicit: u32,
    pub deviceType: u32,
    pub deviceNumber: u32,
    pub threadId: u32,
    pub r#async: u64,
    pub asyncMap: u64,
    pub lineNo: u32,
    pub endLineNo: u32,
    pub funcLineNo: u32,
    pub funcEndLineNo: u32,
    pub start: u64,
    pub end: u64,
    pub cuDeviceId: u32,
    pub cuContextId: u32,
    pub cuStreamId: u32,
    pub cuProcessId: u32,
    pub cuThreadId: u32,
    pub externalId: u32,
    pub srcFile: *const c_char,
    pub funcName: *const c_char,
    pub numGangs: u64,
    pub numWorkers: u64,
    pub vectorLength: u64,
    pub kernelName: *const c_char,
}

#[repr(C)]
pub struct CUpti_ActivityOpenAccOther {
    pub kind: CUpti_ActivityKind,
    pub eventKind: CUpti_OpenAccEventKind,
    pub parentConstruct: CUpti_OpenAccConstructKind,
    pub version: u32,
    pub implicit: u32,
    pub deviceType: u32,
    pub deviceNumber: u32,
    pub threadId: u32,
    pub r#async: u64,
    pub asyncMap: u64,
    pub lineNo: u32,
    pub endLineNo: u32,
    pub funcLineNo: u32,
    pub funcEndLineNo: u32,
    pub start: u64,
    pub end: u64,
    pub cuDeviceId: u32,
    pub cuContextId: u32,
    pub cuStreamId: u32,
    pub cuProcessId: u32,
    pub cuThreadId: u32,
    pub externalId: u32,
    pub srcFile: *const c_char,
    pub funcName: *const c_char,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityOpenMp {
    pub kind: CUpti_ActivityKind,
    pub eventKind: CUpti_OpenMpEventKind,
    pub version: u32,
    pub threadId: u32,
    pub start: u64,
    pub end: u64,
    pub cuProcessId: u32,
    pub cuThreadId: u32,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityOverhead {
    pub kind: CUpti_ActivityKind,
    pub overheadKind: CUpti_ActivityOverheadKind,
    pub objectKind: CUpti_ActivityObjectKind,
    pub objectId: CUpti_ActivityObjectKindId,
    pub start: u64,
    pub end: u64,
}

#[deprecated]
#[repr(C)]
pub struct CUpti_ActivityOverhead2 {
    pub kind: CUpti_ActivityKind,
    pub overheadKind: CUpti_ActivityOverheadKind,
    pub objectKind: CUpti_ActivityObjectKind,
    pub objectId: CUpti_ActivityObjectKindId,
    pub start: u64,
    pub end: u64,
    pub correlationId: u32,
    pub reserved0: u32,
}

#[repr(C)]
pub struct CUpti_ActivityOverhead3 {
    pub kind: CUpti_ActivityKind,
    pub overheadKind: CUpti_ActivityOverheadKind,
    pub objectKind: CUpti_ActivityObjectKind,
    pub objectId: CUpti_ActivityObjectKindId,
    pub start: u64,
    pub end: u64,
    pub correlationId: u32,
    pub reserved0: u32,
    pub overheadData: *mut c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityOverheadCommandBufferFullData {
    pub commandBufferLength: u32,
    pub channelID: u32,
    pub channelType: u32,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityPCSampling {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub functionId: u32,
    pub pcOffset: u32,
    pub samples: u32,
    pub stallReason: CUpti_ActivityPCSamplingStallReason,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityPCSampling2 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub functionId: u32,
    pub pcOffset: u32,
    pub latencySamples: u32,
    pub samples: u32,
    pub stallReason: CUpti_ActivityPCSamplingStallReason,
    pub pad: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityPCSampling3 {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub functionId: u32,
    pub latencySamples: u32,
    pub samples: u32,
    pub stallReason: CUpti_ActivityPCSamplingStallReason,
    pub pcOffset: u64,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityPCSamplingConfig {
    pub size: u32,
    pub samplingPeriod: CUpti_ActivityPCSamplingPeriod,
    pub samplingPeriod2: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityPCSamplingRecordInfo {
    pub kind: CUpti_ActivityKind,
    pub correlationId: u32,
    pub totalSamples: u64,
    pub droppedSamples: u64,
    pub samplingPeriodInCycles: u64,
}

#[repr(C, align(8))]
pub struct CUpti_ActivityPcie {
    pub kind: CUpti_ActivityKind,
    pub r#type: CUpti_PcieDeviceType,
    pub id: CUpti_ActivityPcie_id,
    pub domain: u32,
    pub pcieGeneration: u16,
    pub linkRate: u16,
    pub linkWidth: u16,
    pub upstreamBus: u16,
    pub attr: CUpti_ActivityPcie_attr,
}

#[repr(C)]
pub union CUpti_ActivityPcie_attr {
    pub gpuAttr: CUpti_ActivityPcie_attr_gpuAttr,
    pub bridgeAttr: CUpti_ActivityPcie_attr_bridgeAttr,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityPcie_attr_bridgeAttr {
    pub secondaryBus: u16,
    pub deviceId: u16,
    pub vendorId: u16,
    pub pad0: u16,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityPcie_attr_gpuAttr {
    pub uuidDev: CUuuid,
    pub peerDev: [CUdevice; 32],
}

#[repr(C)]
pub union CUpti_ActivityPcie_id {
    pub devId: CUdevice,
    pub bridgeId: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityPreemption {
    pub kind: CUpti_ActivityKind,
    pub preemptionKind: CUpti_ActivityPreemptionKind,
    pub timestamp: u64,
    pub gridId: i64,
    pub blockX: u32,
    pub blockY: u32,
    pub blockZ: u32,
    pub pad: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivitySharedAccess {
    pub kind: CUpti_ActivityKind,
    pub flags: CUpti_ActivityFlag,
    pub sourceLocatorId: u32,
    pub correlationId: u32,
    pub functionId: u32,
    pub pcOffset: u32,
    pub threadsExecuted: u64,
    pub sharedTransactions: u64,
    pub theoreticalSharedTransactions: u64,
    pub executed: u32,
    pub pad: u32,
}

#[repr(C)]
pub struct CUpti_ActivitySourceLocator {
    pub kind: CUpti_ActivityKind,
    pub id: u32,
    pub lineNumber: u32,
    pub pad: u32,
    pub fileName: *const c_char,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityStream {
    pub kind: CUpti_ActivityKind,
    pub contextId: u32,
    pub streamId: u32,
    pub priority: u32,
    pub flag: CUpti_ActivityStreamFlag,
    pub correlationId: u32,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivitySynchronization {
    pub kind: CUpti_ActivityKind,
    pub r#type: CUpti_ActivitySynchronizationType,
    pub start: u64,
    pub end: u64,
    pub correlationId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub cudaEventId: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivitySynchronization2 {
    pub kind: CUpti_ActivityKind,
    pub r#type: CUpti_ActivitySynchronizationType,
    pub start: u64,
    pub end: u64,
    pub correlationId: u32,
    pub contextId: u32,
    pub streamId: u32,
    pub cudaEventId: u32,
    pub cudaEventSyncId: u64,
    pub returnValue: u32,
    pub pad: u32,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityUnifiedMemoryCounter {
    pub kind: CUpti_ActivityKind,
    pub counterKind: CUpti_ActivityUnifiedMemoryCounterKind,
    pub scope: CUpti_ActivityUnifiedMemoryCounterScope,
    pub deviceId: u32,
    pub value: u64,
    pub timestamp: u64,
    pub processId: u32,
    pub pad: u32,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityUnifiedMemoryCounter2 {
    pub kind: CUpti_ActivityKind,
    pub counterKind: CUpti_ActivityUnifiedMemoryCounterKind,
    pub value: u64,
    pub start: u64,
    pub end: u64,
    pub address: u64,
    pub srcId: u32,
    pub dstId: u32,
    pub streamId: u32,
    pub processId: u32,
    pub flags: u32,
    pub pad: u32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUpti_ActivityUnifiedMemoryCounter3 {
    pub kind: CUpti_ActivityKind,
    pub counterKind: CUpti_ActivityUnifiedMemoryCounterKind,
    pub value: u64,
    pub start: u64,
    pub end: u64,
    pub address: u64,
    pub srcId: u32,
    pub dstId: u32,
    pub streamId: u32,
    pub processId: u32,
    pub flags: u32,
    pub pad: u32,
    pub processors: [u64; 5],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct CUpti_ActivityUnifiedMemoryCounterConfig {
    pub scope: CUpti_ActivityUnifiedMemoryCounterScope,
    pub kind: CUpti_ActivityUnifiedMemoryCounterKind,
    pub deviceId: u32,
    pub enable: u32,
}

#[repr(C)]
pub struct CUpti_CallbackData {
    pub callbackSite: CUpti_ApiCallbackSite,
    pub functionName: *const c_char,
    pub functionParams: *const c_void,
    pub functionReturnValue: *mut c_void,
    pub symbolName: *const c_char,
    pub context: CUcontext,
    pub contextUid: u32,
    pub correlationData: *mut u64,
    pub correlationId: u32,
}

#[repr(C)]
pub struct CUpti_EventGroupSet {
    pub numEventGroups: u32,
    pub eventGroups: *mut CUpti_EventGroup,
}

#[repr(C)]
pub struct CUpti_EventGroupSets {
    pub numSets: u32,
    pub sets: *mut CUpti_EventGroupSet,
}

#[repr(C)]
pub struct CUpti_GraphData {
    pub graph: CUgraph,
    pub originalGraph: CUgraph,
    pub node: CUgraphNode,
    pub originalNode: CUgraphNode,
    pub nodeType: CUgraphNodeType,
    pub dependency: CUgraphNode,
    pub graphExec: CUgraphExec,
}

#[repr(C)]
pub union CUpti_MetricValue {
    pub metricValueDouble: f64,
    pub metricValueUint64: u64,
    pub metricValueInt64: i64,
    pub metricValuePercent: f64,
    pub metricValueThroughput: u64,
    pub metricValueUtilizationLevel: CUpti_MetricValueUtilizationLevel,
    pub metricValueNvtxExtendedPayload: u64,
}

#[repr(C)]
pub struct CUpti_ModuleResourceData {
    pub moduleId: u32,
    pub cubinSize: usize,
    pub pCubin: *const c_char,
}

#[repr(C)]
pub struct CUpti_NvtxData {
    pub functionName: *const c_char,
    pub functionParams: *const c_void,
    pub functionReturnValue: *const c_void,
}

#[repr(C)]
pub struct CUpti_NvtxExtPayloadAttr {
    pub structSize: u32,
    pub r#type: u32,
    pub attributes: *mut c_void,
}

#[repr(C)]
pub struct CUpti_ResourceData {
    pub context: CUcontext,
    pub resourceHandle: CUpti_ResourceData_resourceHandle,
    pub resourceDescriptor: *mut c_void,
}

#[repr(C)]
pub union CUpti_ResourceData_resourceHandle {
    pub stream: CUstream,
}

#[repr(C)]
pub struct CUpti_StateData {
    pub anon0: CUpti_StateData_anon0,
}

#[repr(C)]
pub union CUpti_StateData_anon0 {
    pub notification: CUpti_StateData_anon0_notification,
}

#[repr(C)]
pub struct CUpti_StateData_anon0_notification {
    pub result: CUptiResult,
    pub message: *const c_char,
}

#[repr(C)]
pub struct CUpti_StreamAttrData {
    pub stream: CUstream,
    pub attr: CUlaunchAttributeID,
    pub value: *const CUlaunchAttributeValue,
}

#[repr(C)]
pub struct CUpti_SubscriberParams {
    pub structSize: usize,
    pub subscriberName: *const c_char,
    pub oldSubscriberName: *mut c_char,
    pub oldSubscriberSize: usize,
}

#[repr(C)]
pub struct CUpti_Subscriber_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUpti_SynchronizeData {
    pub context: CUcontext,
    pub stream: CUstream,
}

#[repr(C)]
pub union CUstreamBatchMemOpParams_union {
    pub operation: CUstreamBatchMemOpType,
    pub waitValue: CUstreamMemOpWaitValueParams_st,
    pub writeValue: CUstreamMemOpWriteValueParams_st,
    pub flushRemoteWrites: CUstreamMemOpFlushRemoteWritesParams_st,
    pub memoryBarrier: CUstreamMemOpMemoryBarrierParams_st,
    pub pad: [cuuint64_t; 6],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUstreamMemOpFlushRemoteWritesParams_st {
    pub operation: CUstreamBatchMemOpType,
    pub flags: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUstreamMemOpMemoryBarrierParams_st {
    pub operation: CUstreamBatchMemOpType,
    pub flags: c_uint,
}

#[repr(C)]
pub struct CUstreamMemOpWaitValueParams_st {
    pub operation: CUstreamBatchMemOpType,
    pub address: CUdeviceptr,
    pub anon0: CUstreamMemOpWaitValueParams_st_anon0,
    pub flags: c_uint,
    pub alias: CUdeviceptr,
}

#[repr(C)]
pub union CUstreamMemOpWaitValueParams_st_anon0 {
    pub value: cuuint32_t,
    pub value64: cuuint64_t,
}

#[repr(C)]
pub struct CUstreamMemOpWriteValueParams_st {
    pub operation: CUstreamBatchMemOpType,
    pub address: CUdeviceptr,
    pub anon0: CUstreamMemOpWriteValueParams_st_anon0,
    pub flags: c_uint,
    pub alias: CUdeviceptr,
}

#[repr(C)]
pub union CUstreamMemOpWriteValueParams_st_anon0 {
    pub value: cuuint32_t,
    pub value64: cuuint64_t,
}

#[repr(C)]
pub struct CUstream_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUsurfref_st {
    _opaque: layout::Opaque,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(128))]
pub struct CUtensorMap_st {
    pub opaque: [cuuint64_t; 16],
}

#[repr(C)]
pub struct CUtexref_st {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct CUuserObject_st {
    _opaque: layout::Opaque,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct CUuuid_st {
    pub bytes: [c_char; 16],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct char1 {
    pub x: c_schar,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(2))]
pub struct char2 {
    pub x: c_schar,
    pub y: c_schar,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct char3 {
    pub x: c_schar,
    pub y: c_schar,
    pub z: c_schar,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct char4 {
    pub x: c_schar,
    pub y: c_schar,
    pub z: c_schar,
    pub w: c_schar,
}

#[repr(C)]
pub struct cuArray3DCreate_params_st {
    pub pHandle: *mut CUarray,
    pub pAllocateArray: *const CUDA_ARRAY3D_DESCRIPTOR_v1,
}

#[repr(C)]
pub struct cuArray3DCreate_v2_params_st {
    pub pHandle: *mut CUarray,
    pub pAllocateArray: *const CUDA_ARRAY3D_DESCRIPTOR,
}

#[repr(C)]
pub struct cuArray3DGetDescriptor_params_st {
    pub pArrayDescriptor: *mut CUDA_ARRAY3D_DESCRIPTOR_v1,
    pub hArray: CUarray,
}

#[repr(C)]
pub struct cuArray3DGetDescriptor_v2_params_st {
    pub pArrayDescriptor: *mut CUDA_ARRAY3D_DESCRIPTOR,
    pub hArray: CUarray,
}

#[repr(C)]
pub struct cuArrayCreate_params_st {
    pub pHandle: *mut CUarray,
    pub pAllocateArray: *const CUDA_ARRAY_DESCRIPTOR_v1,
}

#[repr(C)]
pub struct cuArrayCreate_v2_params_st {
    pub pHandle: *mut CUarray,
    pub pAllocateArray: *const CUDA_ARRAY_DESCRIPTOR,
}

#[repr(C)]
pub struct cuArrayDestroy_params_st {
    pub hArray: CUarray,
}

#[repr(C)]
pub struct cuArrayGetDescriptor_params_st {
    pub pArrayDescriptor: *mut CUDA_ARRAY_DESCRIPTOR_v1,
    pub hArray: CUarray,
}

#[repr(C)]
pub struct cuArrayGetDescriptor_v2_params_st {
    pub pArrayDescriptor: *mut CUDA_ARRAY_DESCRIPTOR,
    pub hArray: CUarray,
}

#[repr(C)]
pub struct cuArrayGetMemoryRequirements_params_st {
    pub memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS,
    pub array: CUarray,
    pub device: CUdevice,
}

#[repr(C)]
pub struct cuArrayGetPlane_params_st {
    pub pPlaneArray: *mut CUarray,
    pub hArray: CUarray,
    pub planeIdx: c_uint,
}

#[repr(C)]
pub struct cuArrayGetSparseProperties_params_st {
    pub sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
    pub array: CUarray,
}

#[repr(C)]
pub struct cuCheckpointProcessCheckpoint_params_st {
    pub pid: c_int,
    pub args: *mut CUcheckpointCheckpointArgs,
}

#[repr(C)]
pub struct cuCheckpointProcessGetRestoreThreadId_params_st {
    pub pid: c_int,
    pub tid: *mut c_int,
}

#[repr(C)]
pub struct cuCheckpointProcessGetState_params_st {
    pub pid: c_int,
    pub state: *mut CUprocessState,
}

#[repr(C)]
pub struct cuCheckpointProcessLock_params_st {
    pub pid: c_int,
    pub args: *mut CUcheckpointLockArgs,
}

#[repr(C)]
pub struct cuCheckpointProcessRestore_params_st {
    pub pid: c_int,
    pub args: *mut CUcheckpointRestoreArgs,
}

#[repr(C)]
pub struct cuCheckpointProcessUnlock_params_st {
    pub pid: c_int,
    pub args: *mut CUcheckpointUnlockArgs,
}

#[repr(C)]
pub struct cuCoredumpGetAttributeGlobal_params_st {
    pub attrib: CUcoredumpSettings,
    pub value: *mut c_void,
    pub size: *mut usize,
}

#[repr(C)]
pub struct cuCoredumpGetAttribute_params_st {
    pub attrib: CUcoredumpSettings,
    pub value: *mut c_void,
    pub size: *mut usize,
}

#[repr(C)]
pub struct cuCoredumpSetAttributeGlobal_params_st {
    pub attrib: CUcoredumpSettings,
    pub value: *mut c_void,
    pub size: *mut usize,
}

#[repr(C)]
pub struct cuCoredumpSetAttribute_params_st {
    pub attrib: CUcoredumpSettings,
    pub value: *mut c_void,
    pub size: *mut usize,
}

#[repr(C)]
pub struct cuCtxAttach_params_st {
    pub pctx: *mut CUcontext,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuCtxCreate_params_st {
    pub pctx: *mut CUcontext,
    pub flags: c_uint,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuCtxCreate_v2_params_st {
    pub pctx: *mut CUcontext,
    pub flags: c_uint,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuCtxCreate_v3_params_st {
    pub pctx: *mut CUcontext,
    pub paramsArray: *mut CUexecAffinityParam,
    pub numParams: c_int,
    pub flags: c_uint,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuCtxCreate_v4_params_st {
    pub pctx: *mut CUcontext,
    pub ctxCreateParams: *mut CUctxCreateParams,
    pub flags: c_uint,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuCtxDestroy_params_st {
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuCtxDestroy_v2_params_st {
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuCtxDetach_params_st {
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuCtxDisablePeerAccess_params_st {
    pub peerContext: CUcontext,
}

#[repr(C)]
pub struct cuCtxEnablePeerAccess_params_st {
    pub peerContext: CUcontext,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuCtxFromGreenCtx_params_st {
    pub pContext: *mut CUcontext,
    pub hCtx: CUgreenCtx,
}

#[repr(C)]
pub struct cuCtxGetApiVersion_params_st {
    pub ctx: CUcontext,
    pub version: *mut c_uint,
}

#[repr(C)]
pub struct cuCtxGetCacheConfig_params_st {
    pub pconfig: *mut CUfunc_cache,
}

#[repr(C)]
pub struct cuCtxGetCurrent_params_st {
    pub pctx: *mut CUcontext,
}

#[repr(C)]
pub struct cuCtxGetDevResource_params_st {
    pub hCtx: CUcontext,
    pub resource: *mut CUdevResource,
    pub r#type: CUdevResourceType,
}

#[repr(C)]
pub struct cuCtxGetDevice_params_st {
    pub device: *mut CUdevice,
}

#[repr(C)]
pub struct cuCtxGetDevice_v2_params_st {
    pub device: *mut CUdevice,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuCtxGetExecAffinity_params_st {
    pub pExecAffinity: *mut CUexecAffinityParam,
    pub r#type: CUexecAffinityType,
}

#[repr(C)]
pub struct cuCtxGetFlags_params_st {
    pub flags: *mut c_uint,
}

#[repr(C)]
pub struct cuCtxGetId_params_st {
    pub ctx: CUcontext,
    pub ctxId: *mut c_ulonglong,
}

#[repr(C)]
pub struct cuCtxGetLimit_params_st {
    pub pvalue: *mut usize,
    pub limit: CUlimit,
}

#[repr(C)]
pub struct cuCtxGetSharedMemConfig_params_st {
    pub pConfig: *mut CUsharedconfig,
}

#[repr(C)]
pub struct cuCtxGetStreamPriorityRange_params_st {
    pub leastPriority: *mut c_int,
    pub greatestPriority: *mut c_int,
}

#[repr(C)]
pub struct cuCtxPopCurrent_params_st {
    pub pctx: *mut CUcontext,
}

#[repr(C)]
pub struct cuCtxPopCurrent_v2_params_st {
    pub pctx: *mut CUcontext,
}

#[repr(C)]
pub struct cuCtxPushCurrent_params_st {
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuCtxPushCurrent_v2_params_st {
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuCtxRecordEvent_params_st {
    pub hCtx: CUcontext,
    pub hEvent: CUevent,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuCtxSetCacheConfig_params_st {
    pub config: CUfunc_cache,
}

#[repr(C)]
pub struct cuCtxSetCurrent_params_st {
    pub ctx: CUcontext,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuCtxSetFlags_params_st {
    pub flags: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuCtxSetLimit_params_st {
    pub limit: CUlimit,
    pub value: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuCtxSetSharedMemConfig_params_st {
    pub config: CUsharedconfig,
}

#[repr(C)]
pub struct cuCtxSynchronize_v2_params_st {
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuCtxWaitEvent_params_st {
    pub hCtx: CUcontext,
    pub hEvent: CUevent,
}

#[repr(C)]
pub struct cuDestroyExternalMemory_params_st {
    pub extMem: CUexternalMemory,
}

#[repr(C)]
pub struct cuDestroyExternalSemaphore_params_st {
    pub extSem: CUexternalSemaphore,
}

#[repr(C)]
pub struct cuDevResourceGenerateDesc_params_st {
    pub phDesc: *mut CUdevResourceDesc,
    pub resources: *mut CUdevResource,
    pub nbResources: c_uint,
}

#[repr(C)]
pub struct cuDevSmResourceSplitByCount_params_st {
    pub result: *mut CUdevResource,
    pub nbGroups: *mut c_uint,
    pub input: *const CUdevResource,
    pub remaining: *mut CUdevResource,
    pub useFlags: c_uint,
    pub minCount: c_uint,
}

#[repr(C)]
pub struct cuDeviceCanAccessPeer_params_st {
    pub canAccessPeer: *mut c_int,
    pub dev: CUdevice,
    pub peerDev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceComputeCapability_params_st {
    pub major: *mut c_int,
    pub minor: *mut c_int,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetAttribute_params_st {
    pub pi: *mut c_int,
    pub attrib: CUdevice_attribute,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetByPCIBusId_params_st {
    pub dev: *mut CUdevice,
    pub pciBusId: *const c_char,
}

#[repr(C)]
pub struct cuDeviceGetCount_params_st {
    pub count: *mut c_int,
}

#[repr(C)]
pub struct cuDeviceGetDefaultMemPool_params_st {
    pub pool_out: *mut CUmemoryPool,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetDevResource_params_st {
    pub device: CUdevice,
    pub resource: *mut CUdevResource,
    pub r#type: CUdevResourceType,
}

#[repr(C)]
pub struct cuDeviceGetExecAffinitySupport_params_st {
    pub pi: *mut c_int,
    pub r#type: CUexecAffinityType,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetGraphMemAttribute_params_st {
    pub device: CUdevice,
    pub attr: CUgraphMem_attribute,
    pub value: *mut c_void,
}

#[repr(C)]
pub struct cuDeviceGetHostAtomicCapabilities_params_st {
    pub capabilities: *mut c_uint,
    pub operations: *const CUatomicOperation,
    pub count: c_uint,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetLuid_params_st {
    pub luid: *mut c_char,
    pub deviceNodeMask: *mut c_uint,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetMemPool_params_st {
    pub pool: *mut CUmemoryPool,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetName_params_st {
    pub name: *mut c_char,
    pub len: c_int,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetNvSciSyncAttributes_params_st {
    pub nvSciSyncAttrList: *mut c_void,
    pub dev: CUdevice,
    pub flags: c_int,
}

#[repr(C)]
pub struct cuDeviceGetP2PAtomicCapabilities_params_st {
    pub capabilities: *mut c_uint,
    pub operations: *const CUatomicOperation,
    pub count: c_uint,
    pub srcDevice: CUdevice,
    pub dstDevice: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetP2PAttribute_params_st {
    pub value: *mut c_int,
    pub attrib: CUdevice_P2PAttribute,
    pub srcDevice: CUdevice,
    pub dstDevice: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetPCIBusId_params_st {
    pub pciBusId: *mut c_char,
    pub len: c_int,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetProperties_params_st {
    pub prop: *mut CUdevprop,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetTexture1DLinearMaxWidth_params_st {
    pub maxWidthInElements: *mut usize,
    pub format: CUarray_format,
    pub numChannels: c_uint,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetUuid_params_st {
    pub uuid: *mut CUuuid,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGetUuid_v2_params_st {
    pub uuid: *mut CUuuid,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceGet_params_st {
    pub device: *mut CUdevice,
    pub ordinal: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuDeviceGraphMemTrim_params_st {
    pub device: CUdevice,
}

#[repr(C)]
pub struct cuDevicePrimaryCtxGetState_params_st {
    pub dev: CUdevice,
    pub flags: *mut c_uint,
    pub active: *mut c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuDevicePrimaryCtxRelease_params_st {
    pub dev: CUdevice,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuDevicePrimaryCtxRelease_v2_params_st {
    pub dev: CUdevice,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuDevicePrimaryCtxReset_params_st {
    pub dev: CUdevice,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuDevicePrimaryCtxReset_v2_params_st {
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDevicePrimaryCtxRetain_params_st {
    pub pctx: *mut CUcontext,
    pub dev: CUdevice,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuDevicePrimaryCtxSetFlags_params_st {
    pub dev: CUdevice,
    pub flags: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuDevicePrimaryCtxSetFlags_v2_params_st {
    pub dev: CUdevice,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuDeviceRegisterAsyncNotification_params_st {
    pub device: CUdevice,
    pub callbackFunc: CUasyncCallback,
    pub userData: *mut c_void,
    pub callback: *mut CUasyncCallbackHandle,
}

#[repr(C)]
pub struct cuDeviceSetGraphMemAttribute_params_st {
    pub device: CUdevice,
    pub attr: CUgraphMem_attribute,
    pub value: *mut c_void,
}

#[repr(C)]
pub struct cuDeviceSetMemPool_params_st {
    pub dev: CUdevice,
    pub pool: CUmemoryPool,
}

#[repr(C)]
pub struct cuDeviceTotalMem_params_st {
    pub bytes: *mut c_uint,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceTotalMem_v2_params_st {
    pub bytes: *mut usize,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuDeviceUnregisterAsyncNotification_params_st {
    pub device: CUdevice,
    pub callback: CUasyncCallbackHandle,
}

#[repr(C)]
pub struct cuDriverGetVersion_params_st {
    pub driverVersion: *mut c_int,
}

#[repr(C)]
pub struct cuEventCreate_params_st {
    pub phEvent: *mut CUevent,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuEventDestroy_params_st {
    pub hEvent: CUevent,
}

#[repr(C)]
pub struct cuEventDestroy_v2_params_st {
    pub hEvent: CUevent,
}

#[repr(C)]
pub struct cuEventElapsedTime_params_st {
    pub pMilliseconds: *mut f32,
    pub hStart: CUevent,
    pub hEnd: CUevent,
}

#[repr(C)]
pub struct cuEventElapsedTime_v2_params_st {
    pub pMilliseconds: *mut f32,
    pub hStart: CUevent,
    pub hEnd: CUevent,
}

#[repr(C)]
pub struct cuEventQuery_params_st {
    pub hEvent: CUevent,
}

#[repr(C)]
pub struct cuEventRecordWithFlags_params_st {
    pub hEvent: CUevent,
    pub hStream: CUstream,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuEventRecordWithFlags_ptsz_params_st {
    pub hEvent: CUevent,
    pub hStream: CUstream,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuEventRecord_params_st {
    pub hEvent: CUevent,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuEventRecord_ptsz_params_st {
    pub hEvent: CUevent,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuEventSynchronize_params_st {
    pub hEvent: CUevent,
}

#[repr(C)]
pub struct cuExternalMemoryGetMappedBuffer_params_st {
    pub devPtr: *mut CUdeviceptr,
    pub extMem: CUexternalMemory,
    pub bufferDesc: *const CUDA_EXTERNAL_MEMORY_BUFFER_DESC,
}

#[repr(C)]
pub struct cuExternalMemoryGetMappedMipmappedArray_params_st {
    pub mipmap: *mut CUmipmappedArray,
    pub extMem: CUexternalMemory,
    pub mipmapDesc: *const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuFlushGPUDirectRDMAWrites_params_st {
    pub target: CUflushGPUDirectRDMAWritesTarget,
    pub scope: CUflushGPUDirectRDMAWritesScope,
}

#[repr(C)]
pub struct cuFuncGetAttribute_params_st {
    pub pi: *mut c_int,
    pub attrib: CUfunction_attribute,
    pub hfunc: CUfunction,
}

#[repr(C)]
pub struct cuFuncGetModule_params_st {
    pub hmod: *mut CUmodule,
    pub hfunc: CUfunction,
}

#[repr(C)]
pub struct cuFuncGetName_params_st {
    pub name: *mut *const c_char,
    pub hfunc: CUfunction,
}

#[repr(C)]
pub struct cuFuncGetParamInfo_params_st {
    pub func: CUfunction,
    pub paramIndex: usize,
    pub paramOffset: *mut usize,
    pub paramSize: *mut usize,
}

#[repr(C)]
pub struct cuFuncIsLoaded_params_st {
    pub state: *mut CUfunctionLoadingState,
    pub function: CUfunction,
}

#[repr(C)]
pub struct cuFuncLoad_params_st {
    pub function: CUfunction,
}

#[repr(C)]
pub struct cuFuncSetAttribute_params_st {
    pub hfunc: CUfunction,
    pub attrib: CUfunction_attribute,
    pub value: c_int,
}

#[repr(C)]
pub struct cuFuncSetBlockShape_params_st {
    pub hfunc: CUfunction,
    pub x: c_int,
    pub y: c_int,
    pub z: c_int,
}

#[repr(C)]
pub struct cuFuncSetCacheConfig_params_st {
    pub hfunc: CUfunction,
    pub config: CUfunc_cache,
}

#[repr(C)]
pub struct cuFuncSetSharedMemConfig_params_st {
    pub hfunc: CUfunction,
    pub config: CUsharedconfig,
}

#[repr(C)]
pub struct cuFuncSetSharedSize_params_st {
    pub hfunc: CUfunction,
    pub bytes: c_uint,
}

#[repr(C)]
pub struct cuGetErrorName_params_st {
    pub error: CUresult,
    pub pStr: *mut *const c_char,
}

#[repr(C)]
pub struct cuGetErrorString_params_st {
    pub error: CUresult,
    pub pStr: *mut *const c_char,
}

#[repr(C)]
pub struct cuGetExportTable_params_st {
    pub ppExportTable: *mut *const c_void,
    pub pExportTableId: *const CUuuid,
}

#[repr(C)]
pub struct cuGetProcAddress_params_st {
    pub symbol: *const c_char,
    pub pfn: *mut *mut c_void,
    pub cudaVersion: c_int,
    pub flags: cuuint64_t,
}

#[repr(C)]
pub struct cuGetProcAddress_v2_params_st {
    pub symbol: *const c_char,
    pub pfn: *mut *mut c_void,
    pub cudaVersion: c_int,
    pub flags: cuuint64_t,
    pub symbolStatus: *mut CUdriverProcAddressQueryResult,
}

#[repr(C)]
pub struct cuGraphAddBatchMemOpNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphAddChildGraphNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub childGraph: CUgraph,
}

#[repr(C)]
pub struct cuGraphAddDependencies_params_st {
    pub hGraph: CUgraph,
    pub from: *const CUgraphNode,
    pub to: *const CUgraphNode,
    pub numDependencies: usize,
}

#[repr(C)]
pub struct cuGraphAddDependencies_v2_params_st {
    pub hGraph: CUgraph,
    pub from: *const CUgraphNode,
    pub to: *const CUgraphNode,
    pub edgeData: *const CUgraphEdgeData,
    pub numDependencies: usize,
}

#[repr(C)]
pub struct cuGraphAddEmptyNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
}

#[repr(C)]
pub struct cuGraphAddEventRecordNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub event: CUevent,
}

#[repr(C)]
pub struct cuGraphAddEventWaitNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub event: CUevent,
}

#[repr(C)]
pub struct cuGraphAddExternalSemaphoresSignalNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphAddExternalSemaphoresWaitNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphAddHostNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub nodeParams: *const CUDA_HOST_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphAddKernelNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
}

#[repr(C)]
pub struct cuGraphAddKernelNode_v2_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphAddMemAllocNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub nodeParams: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphAddMemFreeNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub dptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuGraphAddMemcpyNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub copyParams: *const CUDA_MEMCPY3D,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuGraphAddMemsetNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuGraphAddNode_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub numDependencies: usize,
    pub nodeParams: *mut CUgraphNodeParams,
}

#[repr(C)]
pub struct cuGraphAddNode_v2_params_st {
    pub phGraphNode: *mut CUgraphNode,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub dependencyData: *const CUgraphEdgeData,
    pub numDependencies: usize,
    pub nodeParams: *mut CUgraphNodeParams,
}

#[repr(C)]
pub struct cuGraphBatchMemOpNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams_out: *mut CUDA_BATCH_MEM_OP_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphBatchMemOpNodeSetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphChildGraphNodeGetGraph_params_st {
    pub hNode: CUgraphNode,
    pub phGraph: *mut CUgraph,
}

#[repr(C)]
pub struct cuGraphClone_params_st {
    pub phGraphClone: *mut CUgraph,
    pub originalGraph: CUgraph,
}

#[repr(C)]
pub struct cuGraphConditionalHandleCreate_params_st {
    pub pHandle_out: *mut CUgraphConditionalHandle,
    pub hGraph: CUgraph,
    pub ctx: CUcontext,
    pub defaultLaunchValue: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuGraphCreate_params_st {
    pub phGraph: *mut CUgraph,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuGraphDebugDotPrint_params_st {
    pub hGraph: CUgraph,
    pub path: *const c_char,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuGraphDestroyNode_params_st {
    pub hNode: CUgraphNode,
}

#[repr(C)]
pub struct cuGraphDestroy_params_st {
    pub hGraph: CUgraph,
}

#[repr(C)]
pub struct cuGraphEventRecordNodeGetEvent_params_st {
    pub hNode: CUgraphNode,
    pub event_out: *mut CUevent,
}

#[repr(C)]
pub struct cuGraphEventRecordNodeSetEvent_params_st {
    pub hNode: CUgraphNode,
    pub event: CUevent,
}

#[repr(C)]
pub struct cuGraphEventWaitNodeGetEvent_params_st {
    pub hNode: CUgraphNode,
    pub event_out: *mut CUevent,
}

#[repr(C)]
pub struct cuGraphEventWaitNodeSetEvent_params_st {
    pub hNode: CUgraphNode,
    pub event: CUevent,
}

#[repr(C)]
pub struct cuGraphExecBatchMemOpNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphExecChildGraphNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub childGraph: CUgraph,
}

#[repr(C)]
pub struct cuGraphExecDestroy_params_st {
    pub hGraphExec: CUgraphExec,
}

#[repr(C)]
pub struct cuGraphExecEventRecordNodeSetEvent_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub event: CUevent,
}

#[repr(C)]
pub struct cuGraphExecEventWaitNodeSetEvent_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub event: CUevent,
}

#[repr(C)]
pub struct cuGraphExecExternalSemaphoresSignalNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphExecExternalSemaphoresWaitNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphExecGetFlags_params_st {
    pub hGraphExec: CUgraphExec,
    pub flags: *mut cuuint64_t,
}

#[repr(C)]
pub struct cuGraphExecHostNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_HOST_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphExecKernelNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
}

#[repr(C)]
pub struct cuGraphExecKernelNodeSetParams_v2_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphExecMemcpyNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub copyParams: *const CUDA_MEMCPY3D,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuGraphExecMemsetNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
    pub ctx: CUcontext,
}

#[repr(C)]
pub struct cuGraphExecNodeSetParams_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub nodeParams: *mut CUgraphNodeParams,
}

#[repr(C)]
pub struct cuGraphExecUpdate_params_st {
    pub hGraphExec: CUgraphExec,
    pub hGraph: CUgraph,
    pub hErrorNode_out: *mut CUgraphNode,
    pub updateResult_out: *mut CUgraphExecUpdateResult,
}

#[repr(C)]
pub struct cuGraphExecUpdate_v2_params_st {
    pub hGraphExec: CUgraphExec,
    pub hGraph: CUgraph,
    pub resultInfo: *mut CUgraphExecUpdateResultInfo,
}

#[repr(C)]
pub struct cuGraphExternalSemaphoresSignalNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub params_out: *mut CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphExternalSemaphoresSignalNodeSetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphExternalSemaphoresWaitNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub params_out: *mut CUDA_EXT_SEM_WAIT_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphExternalSemaphoresWaitNodeSetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphGetEdges_params_st {
    pub hGraph: CUgraph,
    pub from: *mut CUgraphNode,
    pub to: *mut CUgraphNode,
    pub numEdges: *mut usize,
}

#[repr(C)]
pub struct cuGraphGetEdges_v2_params_st {
    pub hGraph: CUgraph,
    pub from: *mut CUgraphNode,
    pub to: *mut CUgraphNode,
    pub edgeData: *mut CUgraphEdgeData,
    pub numEdges: *mut usize,
}

#[repr(C)]
pub struct cuGraphGetNodes_params_st {
    pub hGraph: CUgraph,
    pub nodes: *mut CUgraphNode,
    pub numNodes: *mut usize,
}

#[repr(C)]
pub struct cuGraphGetRootNodes_params_st {
    pub hGraph: CUgraph,
    pub rootNodes: *mut CUgraphNode,
    pub numRootNodes: *mut usize,
}

#[repr(C)]
pub struct cuGraphHostNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *mut CUDA_HOST_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphHostNodeSetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_HOST_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphInstantiateWithFlags_params_st {
    pub phGraphExec: *mut CUgraphExec,
    pub hGraph: CUgraph,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cuGraphInstantiateWithParams_params_st {
    pub phGraphExec: *mut CUgraphExec,
    pub hGraph: CUgraph,
    pub instantiateParams: *mut CUDA_GRAPH_INSTANTIATE_PARAMS,
}

#[repr(C)]
pub struct cuGraphInstantiateWithParams_ptsz_params_st {
    pub phGraphExec: *mut CUgraphExec,
    pub hGraph: CUgraph,
    pub instantiateParams: *mut CUDA_GRAPH_INSTANTIATE_PARAMS,
}

#[repr(C)]
pub struct cuGraphInstantiate_params_st {
    pub phGraphExec: *mut CUgraphExec,
    pub hGraph: CUgraph,
    pub phErrorNode: *mut CUgraphNode,
    pub logBuffer: *mut c_char,
    pub bufferSize: usize,
}

#[repr(C)]
pub struct cuGraphInstantiate_v2_params_st {
    pub phGraphExec: *mut CUgraphExec,
    pub hGraph: CUgraph,
    pub phErrorNode: *mut CUgraphNode,
    pub logBuffer: *mut c_char,
    pub bufferSize: usize,
}

#[repr(C)]
pub struct cuGraphKernelNodeCopyAttributes_params_st {
    pub dst: CUgraphNode,
    pub src: CUgraphNode,
}

#[repr(C)]
pub struct cuGraphKernelNodeGetAttribute_params_st {
    pub hNode: CUgraphNode,
    pub attr: CUlaunchAttributeID,
    pub value_out: *mut CUlaunchAttributeValue,
}

#[repr(C)]
pub struct cuGraphKernelNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *mut CUDA_KERNEL_NODE_PARAMS_v1,
}

#[repr(C)]
pub struct cuGraphKernelNodeGetParams_v2_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *mut CUDA_KERNEL_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphKernelNodeSetAttribute_params_st {
    pub hNode: CUgraphNode,
    pub attr: CUlaunchAttributeID,
    pub value: *const CUlaunchAttributeValue,
}

#[repr(C)]
pub struct cuGraphKernelNodeSetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
}

#[repr(C)]
pub struct cuGraphKernelNodeSetParams_v2_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphLaunch_params_st {
    pub hGraph: CUgraphExec,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuGraphLaunch_ptsz_params_st {
    pub hGraphExec: CUgraphExec,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuGraphMemAllocNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub params_out: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphMemFreeNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub dptr_out: *mut CUdeviceptr,
}

#[repr(C)]
pub struct cuGraphMemcpyNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *mut CUDA_MEMCPY3D,
}

#[repr(C)]
pub struct cuGraphMemcpyNodeSetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_MEMCPY3D,
}

#[repr(C)]
pub struct cuGraphMemsetNodeGetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *mut CUDA_MEMSET_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphMemsetNodeSetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *const CUDA_MEMSET_NODE_PARAMS,
}

#[repr(C)]
pub struct cuGraphNodeFindInClone_params_st {
    pub phNode: *mut CUgraphNode,
    pub hOriginalNode: CUgraphNode,
    pub hClonedGraph: CUgraph,
}

#[repr(C)]
pub struct cuGraphNodeGetDependencies_params_st {
    pub hNode: CUgraphNode,
    pub dependencies: *mut CUgraphNode,
    pub numDependencies: *mut usize,
}

#[repr(C)]
pub struct cuGraphNodeGetDependencies_v2_params_st {
    pub hNode: CUgraphNode,
    pub dependencies: *mut CUgraphNode,
    pub edgeData: *mut CUgraphEdgeData,
    pub numDependencies: *mut usize,
}

#[repr(C)]
pub struct cuGraphNodeGetDependentNodes_params_st {
    pub hNode: CUgraphNode,
    pub dependentNodes: *mut CUgraphNode,
    pub numDependentNodes: *mut usize,
}

#[repr(C)]
pub struct cuGraphNodeGetDependentNodes_v2_params_st {
    pub hNode: CUgraphNode,
    pub dependentNodes: *mut CUgraphNode,
    pub edgeData: *mut CUgraphEdgeData,
    pub numDependentNodes: *mut usize,
}

#[repr(C)]
pub struct cuGraphNodeGetEnabled_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub isEnabled: *mut c_uint,
}

#[repr(C)]
pub struct cuGraphNodeGetType_params_st {
    pub hNode: CUgraphNode,
    pub r#type: *mut CUgraphNodeType,
}

#[repr(C)]
pub struct cuGraphNodeSetEnabled_params_st {
    pub hGraphExec: CUgraphExec,
    pub hNode: CUgraphNode,
    pub isEnabled: c_uint,
}

#[repr(C)]
pub struct cuGraphNodeSetParams_params_st {
    pub hNode: CUgraphNode,
    pub nodeParams: *mut CUgraphNodeParams,
}

#[repr(C)]
pub struct cuGraphReleaseUserObject_params_st {
    pub graph: CUgraph,
    pub object: CUuserObject,
    pub count: c_uint,
}

#[repr(C)]
pub struct cuGraphRemoveDependencies_params_st {
    pub hGraph: CUgraph,
    pub from: *const CUgraphNode,
    pub to: *const CUgraphNode,
    pub numDependencies: usize,
}

#[repr(C)]
pub struct cuGraphRemoveDependencies_v2_params_st {
    pub hGraph: CUgraph,
    pub from: *const CUgraphNode,
    pub to: *const CUgraphNode,
    pub edgeData: *const CUgraphEdgeData,
    pub numDependencies: usize,
}

#[repr(C)]
pub struct cuGraphRetainUserObject_params_st {
    pub graph: CUgraph,
    pub object: CUuserObject,
    pub count: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuGraphUpload_params_st {
    pub hGraph: CUgraphExec,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuGraphUpload_ptsz_params_st {
    pub hGraphExec: CUgraphExec,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuGraphicsMapResources_params_st {
    pub count: c_uint,
    pub resources: *mut CUgraphicsResource,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuGraphicsMapResources_ptsz_params_st {
    pub count: c_uint,
    pub resources: *mut CUgraphicsResource,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuGraphicsResourceGetMappedMipmappedArray_params_st {
    pub pMipmappedArray: *mut CUmipmappedArray,
    pub resource: CUgraphicsResource,
}

#[repr(C)]
pub struct cuGraphicsResourceGetMappedPointer_params_st {
    pub pDevPtr: *mut CUdeviceptr_v1,
    pub pSize: *mut c_uint,
    pub resource: CUgraphicsResource,
}

#[repr(C)]
pub struct cuGraphicsResourceGetMappedPointer_v2_params_st {
    pub pDevPtr: *mut CUdeviceptr,
    pub pSize: *mut usize,
    pub resource: CUgraphicsResource,
}

#[repr(C)]
pub struct cuGraphicsResourceSetMapFlags_params_st {
    pub resource: CUgraphicsResource,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuGraphicsResourceSetMapFlags_v2_params_st {
    pub resource: CUgraphicsResource,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuGraphicsSubResourceGetMappedArray_params_st {
    pub pArray: *mut CUarray,
    pub resource: CUgraphicsResource,
    pub arrayIndex: c_uint,
    pub mipLevel: c_uint,
}

#[repr(C)]
pub struct cuGraphicsUnmapResources_params_st {
    pub count: c_uint,
    pub resources: *mut CUgraphicsResource,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuGraphicsUnmapResources_ptsz_params_st {
    pub count: c_uint,
    pub resources: *mut CUgraphicsResource,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuGraphicsUnregisterResource_params_st {
    pub resource: CUgraphicsResource,
}

#[repr(C)]
pub struct cuGreenCtxCreate_params_st {
    pub phCtx: *mut CUgreenCtx,
    pub desc: CUdevResourceDesc,
    pub dev: CUdevice,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuGreenCtxDestroy_params_st {
    pub hCtx: CUgreenCtx,
}

#[repr(C)]
pub struct cuGreenCtxGetDevResource_params_st {
    pub hCtx: CUgreenCtx,
    pub resource: *mut CUdevResource,
    pub r#type: CUdevResourceType,
}

#[repr(C)]
pub struct cuGreenCtxGetId_params_st {
    pub greenCtx: CUgreenCtx,
    pub greenCtxId: *mut c_ulonglong,
}

#[repr(C)]
pub struct cuGreenCtxRecordEvent_params_st {
    pub hCtx: CUgreenCtx,
    pub hEvent: CUevent,
}

#[repr(C)]
pub struct cuGreenCtxStreamCreate_params_st {
    pub phStream: *mut CUstream,
    pub greenCtx: CUgreenCtx,
    pub flags: c_uint,
    pub priority: c_int,
}

#[repr(C)]
pub struct cuGreenCtxWaitEvent_params_st {
    pub hCtx: CUgreenCtx,
    pub hEvent: CUevent,
}

#[repr(C)]
pub struct cuImportExternalMemory_params_st {
    pub extMem_out: *mut CUexternalMemory,
    pub memHandleDesc: *const CUDA_EXTERNAL_MEMORY_HANDLE_DESC,
}

#[repr(C)]
pub struct cuImportExternalSemaphore_params_st {
    pub extSem_out: *mut CUexternalSemaphore,
    pub semHandleDesc: *const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuInit_params_st {
    pub Flags: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuIpcCloseMemHandle_params_st {
    pub dptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuIpcGetEventHandle_params_st {
    pub pHandle: *mut CUipcEventHandle,
    pub event: CUevent,
}

#[repr(C)]
pub struct cuIpcGetMemHandle_params_st {
    pub pHandle: *mut CUipcMemHandle,
    pub dptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuIpcOpenEventHandle_params_st {
    pub phEvent: *mut CUevent,
    pub handle: CUipcEventHandle,
}

#[repr(C)]
pub struct cuIpcOpenMemHandle_params_st {
    pub pdptr: *mut CUdeviceptr,
    pub handle: CUipcMemHandle,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuIpcOpenMemHandle_v2_params_st {
    pub pdptr: *mut CUdeviceptr,
    pub handle: CUipcMemHandle,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuKernelGetAttribute_params_st {
    pub pi: *mut c_int,
    pub attrib: CUfunction_attribute,
    pub kernel: CUkernel,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuKernelGetFunction_params_st {
    pub pFunc: *mut CUfunction,
    pub kernel: CUkernel,
}

#[repr(C)]
pub struct cuKernelGetLibrary_params_st {
    pub pLib: *mut CUlibrary,
    pub kernel: CUkernel,
}

#[repr(C)]
pub struct cuKernelGetName_params_st {
    pub name: *mut *const c_char,
    pub hfunc: CUkernel,
}

#[repr(C)]
pub struct cuKernelGetParamInfo_params_st {
    pub kernel: CUkernel,
    pub paramIndex: usize,
    pub paramOffset: *mut usize,
    pub paramSize: *mut usize,
}

#[repr(C)]
pub struct cuKernelSetAttribute_params_st {
    pub attrib: CUfunction_attribute,
    pub val: c_int,
    pub kernel: CUkernel,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuKernelSetCacheConfig_params_st {
    pub kernel: CUkernel,
    pub config: CUfunc_cache,
    pub dev: CUdevice,
}

#[repr(C)]
pub struct cuLaunchCooperativeKernelMultiDevice_params_st {
    pub launchParamsList: *mut CUDA_LAUNCH_PARAMS,
    pub numDevices: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuLaunchCooperativeKernel_params_st {
    pub f: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub hStream: CUstream,
    pub kernelParams: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLaunchCooperativeKernel_ptsz_params_st {
    pub f: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub hStream: CUstream,
    pub kernelParams: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLaunchGridAsync_params_st {
    pub f: CUfunction,
    pub grid_width: c_int,
    pub grid_height: c_int,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuLaunchGrid_params_st {
    pub f: CUfunction,
    pub grid_width: c_int,
    pub grid_height: c_int,
}

#[repr(C)]
pub struct cuLaunchHostFunc_params_st {
    pub hStream: CUstream,
    pub r#fn: CUhostFn,
    pub userData: *mut c_void,
}

#[repr(C)]
pub struct cuLaunchHostFunc_ptsz_params_st {
    pub hStream: CUstream,
    pub r#fn: CUhostFn,
    pub userData: *mut c_void,
}

#[repr(C)]
pub struct cuLaunchKernelEx_params_st {
    pub config: *const CUlaunchConfig,
    pub f: CUfunction,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLaunchKernelEx_ptsz_params_st {
    pub config: *const CUlaunchConfig,
    pub f: CUfunction,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLaunchKernel_params_st {
    pub f: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub hStream: CUstream,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLaunchKernel_ptsz_params_st {
    pub f: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub hStream: CUstream,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLaunch_params_st {
    pub f: CUfunction,
}

#[repr(C)]
pub struct cuLibraryEnumerateKernels_params_st {
    pub kernels: *mut CUkernel,
    pub numKernels: c_uint,
    pub lib: CUlibrary,
}

#[repr(C)]
pub struct cuLibraryGetGlobal_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytes: *mut usize,
    pub library: CUlibrary,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cuLibraryGetKernelCount_params_st {
    pub count: *mut c_uint,
    pub lib: CUlibrary,
}

#[repr(C)]
pub struct cuLibraryGetKernel_params_st {
    pub pKernel: *mut CUkernel,
    pub library: CUlibrary,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cuLibraryGetManaged_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytes: *mut usize,
    pub library: CUlibrary,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cuLibraryGetModule_params_st {
    pub pMod: *mut CUmodule,
    pub library: CUlibrary,
}

#[repr(C)]
pub struct cuLibraryGetUnifiedFunction_params_st {
    pub fptr: *mut *mut c_void,
    pub library: CUlibrary,
    pub symbol: *const c_char,
}

#[repr(C)]
pub struct cuLibraryLoadData_params_st {
    pub library: *mut CUlibrary,
    pub code: *const c_void,
    pub jitOptions: *mut CUjit_option,
    pub jitOptionsValues: *mut *mut c_void,
    pub numJitOptions: c_uint,
    pub libraryOptions: *mut CUlibraryOption,
    pub libraryOptionValues: *mut *mut c_void,
    pub numLibraryOptions: c_uint,
}

#[repr(C)]
pub struct cuLibraryLoadFromFile_params_st {
    pub library: *mut CUlibrary,
    pub fileName: *const c_char,
    pub jitOptions: *mut CUjit_option,
    pub jitOptionsValues: *mut *mut c_void,
    pub numJitOptions: c_uint,
    pub libraryOptions: *mut CUlibraryOption,
    pub libraryOptionValues: *mut *mut c_void,
    pub numLibraryOptions: c_uint,
}

#[repr(C)]
pub struct cuLibraryUnload_params_st {
    pub library: CUlibrary,
}

#[repr(C)]
pub struct cuLinkAddData_params_st {
    pub state: CUlinkState,
    pub r#type: CUjitInputType,
    pub data: *mut c_void,
    pub size: usize,
    pub name: *const c_char,
    pub numOptions: c_uint,
    pub options: *mut CUjit_option,
    pub optionValues: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLinkAddData_v2_params_st {
    pub state: CUlinkState,
    pub r#type: CUjitInputType,
    pub data: *mut c_void,
    pub size: usize,
    pub name: *const c_char,
    pub numOptions: c_uint,
    pub options: *mut CUjit_option,
    pub optionValues: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLinkAddFile_params_st {
    pub state: CUlinkState,
    pub r#type: CUjitInputType,
    pub path: *const c_char,
    pub numOptions: c_uint,
    pub options: *mut CUjit_option,
    pub optionValues: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLinkAddFile_v2_params_st {
    pub state: CUlinkState,
    pub r#type: CUjitInputType,
    pub path: *const c_char,
    pub numOptions: c_uint,
    pub options: *mut CUjit_option,
    pub optionValues: *mut *mut c_void,
}

#[repr(C)]
pub struct cuLinkComplete_params_st {
    pub state: CUlinkState,
    pub cubinOut: *mut *mut c_void,
    pub sizeOut: *mut usize,
}

#[repr(C)]
pub struct cuLinkCreate_params_st {
    pub numOptions: c_uint,
    pub options: *mut CUjit_option,
    pub optionValues: *mut *mut c_void,
    pub stateOut: *mut CUlinkState,
}

#[repr(C)]
pub struct cuLinkCreate_v2_params_st {
    pub numOptions: c_uint,
    pub options: *mut CUjit_option,
    pub optionValues: *mut *mut c_void,
    pub stateOut: *mut CUlinkState,
}

#[repr(C)]
pub struct cuLinkDestroy_params_st {
    pub state: CUlinkState,
}

#[repr(C)]
pub struct cuLogsCurrent_params_st {
    pub iterator_out: *mut CUlogIterator,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuLogsDumpToFile_params_st {
    pub iterator: *mut CUlogIterator,
    pub pathToFile: *const c_char,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuLogsDumpToMemory_params_st {
    pub iterator: *mut CUlogIterator,
    pub buffer: *mut c_char,
    pub size: *mut usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuLogsRegisterCallback_params_st {
    pub callbackFunc: CUlogsCallback,
    pub userData: *mut c_void,
    pub callback_out: *mut CUlogsCallbackHandle,
}

#[repr(C)]
pub struct cuLogsUnregisterCallback_params_st {
    pub callback: CUlogsCallbackHandle,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemAddressFree_params_st {
    pub ptr: CUdeviceptr,
    pub size: usize,
}

#[repr(C)]
pub struct cuMemAddressReserve_params_st {
    pub ptr: *mut CUdeviceptr,
    pub size: usize,
    pub alignment: usize,
    pub addr: CUdeviceptr,
    pub flags: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemAdvise_params_st {
    pub devPtr: CUdeviceptr,
    pub count: usize,
    pub advice: CUmem_advise,
    pub device: CUdevice,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemAdvise_v2_params_st {
    pub devPtr: CUdeviceptr,
    pub count: usize,
    pub advice: CUmem_advise,
    pub location: CUmemLocation,
}

#[repr(C)]
pub struct cuMemAllocAsync_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytesize: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemAllocAsync_ptsz_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytesize: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemAllocFromPoolAsync_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytesize: usize,
    pub pool: CUmemoryPool,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemAllocFromPoolAsync_ptsz_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytesize: usize,
    pub pool: CUmemoryPool,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemAllocHost_params_st {
    pub pp: *mut *mut c_void,
    pub bytesize: c_uint,
}

#[repr(C)]
pub struct cuMemAllocHost_v2_params_st {
    pub pp: *mut *mut c_void,
    pub bytesize: usize,
}

#[repr(C)]
pub struct cuMemAllocManaged_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytesize: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuMemAllocPitch_params_st {
    pub dptr: *mut CUdeviceptr_v1,
    pub pPitch: *mut c_uint,
    pub WidthInBytes: c_uint,
    pub Height: c_uint,
    pub ElementSizeBytes: c_uint,
}

#[repr(C)]
pub struct cuMemAllocPitch_v2_params_st {
    pub dptr: *mut CUdeviceptr,
    pub pPitch: *mut usize,
    pub WidthInBytes: usize,
    pub Height: usize,
    pub ElementSizeBytes: c_uint,
}

#[repr(C)]
pub struct cuMemAlloc_params_st {
    pub dptr: *mut CUdeviceptr_v1,
    pub bytesize: c_uint,
}

#[repr(C)]
pub struct cuMemAlloc_v2_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytesize: usize,
}

#[repr(C)]
pub struct cuMemBatchDecompressAsync_params_st {
    pub paramsArray: *mut CUmemDecompressParams,
    pub count: usize,
    pub flags: c_uint,
    pub errorIndex: *mut usize,
    pub stream: CUstream,
}

#[repr(C)]
pub struct cuMemBatchDecompressAsync_ptsz_params_st {
    pub paramsArray: *mut CUmemDecompressParams,
    pub count: usize,
    pub flags: c_uint,
    pub errorIndex: *mut usize,
    pub stream: CUstream,
}

#[repr(C)]
pub struct cuMemCreate_params_st {
    pub handle: *mut CUmemGenericAllocationHandle,
    pub size: usize,
    pub prop: *const CUmemAllocationProp,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cuMemDiscardAndPrefetchBatchAsync_params_st {
    pub dptrs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub prefetchLocs: *mut CUmemLocation,
    pub prefetchLocIdxs: *mut usize,
    pub numPrefetchLocs: usize,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemDiscardAndPrefetchBatchAsync_ptsz_params_st {
    pub dptrs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub prefetchLocs: *mut CUmemLocation,
    pub prefetchLocIdxs: *mut usize,
    pub numPrefetchLocs: usize,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemDiscardBatchAsync_params_st {
    pub dptrs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemDiscardBatchAsync_ptsz_params_st {
    pub dptrs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemExportToShareableHandle_params_st {
    pub shareableHandle: *mut c_void,
    pub handle: CUmemGenericAllocationHandle,
    pub handleType: CUmemAllocationHandleType,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cuMemFreeAsync_params_st {
    pub dptr: CUdeviceptr,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemFreeAsync_ptsz_params_st {
    pub dptr: CUdeviceptr,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemFreeHost_params_st {
    pub p: *mut c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemFree_params_st {
    pub dptr: CUdeviceptr_v1,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemFree_v2_params_st {
    pub dptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuMemGetAccess_params_st {
    pub flags: *mut c_ulonglong,
    pub location: *const CUmemLocation,
    pub ptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuMemGetAddressRange_params_st {
    pub pbase: *mut CUdeviceptr_v1,
    pub psize: *mut c_uint,
    pub dptr: CUdeviceptr_v1,
}

#[repr(C)]
pub struct cuMemGetAddressRange_v2_params_st {
    pub pbase: *mut CUdeviceptr,
    pub psize: *mut usize,
    pub dptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuMemGetAllocationGranularity_params_st {
    pub granularity: *mut usize,
    pub prop: *const CUmemAllocationProp,
    pub option: CUmemAllocationGranularity_flags,
}

#[repr(C)]
pub struct cuMemGetAllocationPropertiesFromHandle_params_st {
    pub prop: *mut CUmemAllocationProp,
    pub handle: CUmemGenericAllocationHandle,
}

#[repr(C)]
pub struct cuMemGetDefaultMemPool_params_st {
    pub pool_out: *mut CUmemoryPool,
    pub location: *mut CUmemLocation,
    pub r#type: CUmemAllocationType,
}

#[repr(C)]
pub struct cuMemGetHandleForAddressRange_params_st {
    pub handle: *mut c_void,
    pub dptr: CUdeviceptr,
    pub size: usize,
    pub handleType: CUmemRangeHandleType,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cuMemGetInfo_params_st {
    pub free: *mut c_uint,
    pub total: *mut c_uint,
}

#[repr(C)]
pub struct cuMemGetInfo_v2_params_st {
    pub free: *mut usize,
    pub total: *mut usize,
}

#[repr(C)]
pub struct cuMemGetMemPool_params_st {
    pub pool: *mut CUmemoryPool,
    pub location: *mut CUmemLocation,
    pub r#type: CUmemAllocationType,
}

#[repr(C)]
pub struct cuMemHostAlloc_params_st {
    pub pp: *mut *mut c_void,
    pub bytesize: usize,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuMemHostGetDevicePointer_params_st {
    pub pdptr: *mut CUdeviceptr_v1,
    pub p: *mut c_void,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuMemHostGetDevicePointer_v2_params_st {
    pub pdptr: *mut CUdeviceptr,
    pub p: *mut c_void,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuMemHostGetFlags_params_st {
    pub pFlags: *mut c_uint,
    pub p: *mut c_void,
}

#[repr(C)]
pub struct cuMemHostRegister_params_st {
    pub p: *mut c_void,
    pub bytesize: usize,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuMemHostRegister_v2_params_st {
    pub p: *mut c_void,
    pub bytesize: usize,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuMemHostUnregister_params_st {
    pub p: *mut c_void,
}

#[repr(C)]
pub struct cuMemImportFromShareableHandle_params_st {
    pub handle: *mut CUmemGenericAllocationHandle,
    pub osHandle: *mut c_void,
    pub shHandleType: CUmemAllocationHandleType,
}

#[repr(C)]
pub struct cuMemMapArrayAsync_params_st {
    pub mapInfoList: *mut CUarrayMapInfo,
    pub count: c_uint,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemMapArrayAsync_ptsz_params_st {
    pub mapInfoList: *mut CUarrayMapInfo,
    pub count: c_uint,
    pub hStream: CUstream,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemMap_params_st {
    pub ptr: CUdeviceptr,
    pub size: usize,
    pub offset: usize,
    pub handle: CUmemGenericAllocationHandle,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cuMemPoolCreate_params_st {
    pub pool: *mut CUmemoryPool,
    pub poolProps: *const CUmemPoolProps,
}

#[repr(C)]
pub struct cuMemPoolDestroy_params_st {
    pub pool: CUmemoryPool,
}

#[repr(C)]
pub struct cuMemPoolExportPointer_params_st {
    pub shareData_out: *mut CUmemPoolPtrExportData,
    pub ptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuMemPoolExportToShareableHandle_params_st {
    pub handle_out: *mut c_void,
    pub pool: CUmemoryPool,
    pub handleType: CUmemAllocationHandleType,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cuMemPoolGetAccess_params_st {
    pub flags: *mut CUmemAccess_flags,
    pub memPool: CUmemoryPool,
    pub location: *mut CUmemLocation,
}

#[repr(C)]
pub struct cuMemPoolGetAttribute_params_st {
    pub pool: CUmemoryPool,
    pub attr: CUmemPool_attribute,
    pub value: *mut c_void,
}

#[repr(C)]
pub struct cuMemPoolImportFromShareableHandle_params_st {
    pub pool_out: *mut CUmemoryPool,
    pub handle: *mut c_void,
    pub handleType: CUmemAllocationHandleType,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cuMemPoolImportPointer_params_st {
    pub ptr_out: *mut CUdeviceptr,
    pub pool: CUmemoryPool,
    pub shareData: *mut CUmemPoolPtrExportData,
}

#[repr(C)]
pub struct cuMemPoolSetAccess_params_st {
    pub pool: CUmemoryPool,
    pub map: *const CUmemAccessDesc,
    pub count: usize,
}

#[repr(C)]
pub struct cuMemPoolSetAttribute_params_st {
    pub pool: CUmemoryPool,
    pub attr: CUmemPool_attribute,
    pub value: *mut c_void,
}

#[repr(C)]
pub struct cuMemPoolTrimTo_params_st {
    pub pool: CUmemoryPool,
    pub minBytesToKeep: usize,
}

#[repr(C)]
pub struct cuMemPrefetchAsync_params_st {
    pub devPtr: CUdeviceptr,
    pub count: usize,
    pub dstDevice: CUdevice,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemPrefetchAsync_ptsz_params_st {
    pub devPtr: CUdeviceptr,
    pub count: usize,
    pub dstDevice: CUdevice,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemPrefetchAsync_v2_params_st {
    pub devPtr: CUdeviceptr,
    pub count: usize,
    pub location: CUmemLocation,
    pub flags: c_uint,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemPrefetchAsync_v2_ptsz_params_st {
    pub devPtr: CUdeviceptr,
    pub count: usize,
    pub location: CUmemLocation,
    pub flags: c_uint,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemPrefetchBatchAsync_params_st {
    pub dptrs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub prefetchLocs: *mut CUmemLocation,
    pub prefetchLocIdxs: *mut usize,
    pub numPrefetchLocs: usize,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemPrefetchBatchAsync_ptsz_params_st {
    pub dptrs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub prefetchLocs: *mut CUmemLocation,
    pub prefetchLocIdxs: *mut usize,
    pub numPrefetchLocs: usize,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemRangeGetAttribute_params_st {
    pub data: *mut c_void,
    pub dataSize: usize,
    pub attribute: CUmem_range_attribute,
    pub devPtr: CUdeviceptr,
    pub count: usize,
}

#[repr(C)]
pub struct cuMemRangeGetAttributes_params_st {
    pub data: *mut *mut c_void,
    pub dataSizes: *mut usize,
    pub attributes: *mut CUmem_range_attribute,
    pub numAttributes: usize,
    pub devPtr: CUdeviceptr,
    pub count: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemRelease_params_st {
    pub handle: CUmemGenericAllocationHandle,
}

#[repr(C)]
pub struct cuMemRetainAllocationHandle_params_st {
    pub handle: *mut CUmemGenericAllocationHandle,
    pub addr: *mut c_void,
}

#[repr(C)]
pub struct cuMemSetAccess_params_st {
    pub ptr: CUdeviceptr,
    pub size: usize,
    pub desc: *const CUmemAccessDesc,
    pub count: usize,
}

#[repr(C)]
pub struct cuMemSetMemPool_params_st {
    pub location: *mut CUmemLocation,
    pub r#type: CUmemAllocationType,
    pub pool: CUmemoryPool,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemUnmap_params_st {
    pub ptr: CUdeviceptr,
    pub size: usize,
}

#[repr(C)]
pub struct cuMemcpy2DAsync_params_st {
    pub pCopy: *const CUDA_MEMCPY2D_v1,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy2DAsync_v2_params_st {
    pub pCopy: *const CUDA_MEMCPY2D,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy2DAsync_v2_ptsz_params_st {
    pub pCopy: *const CUDA_MEMCPY2D,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy2DUnaligned_params_st {
    pub pCopy: *const CUDA_MEMCPY2D_v1,
}

#[repr(C)]
pub struct cuMemcpy2DUnaligned_v2_params_st {
    pub pCopy: *const CUDA_MEMCPY2D,
}

#[repr(C)]
pub struct cuMemcpy2DUnaligned_v2_ptds_params_st {
    pub pCopy: *const CUDA_MEMCPY2D,
}

#[repr(C)]
pub struct cuMemcpy2D_params_st {
    pub pCopy: *const CUDA_MEMCPY2D_v1,
}

#[repr(C)]
pub struct cuMemcpy2D_v2_params_st {
    pub pCopy: *const CUDA_MEMCPY2D,
}

#[repr(C)]
pub struct cuMemcpy2D_v2_ptds_params_st {
    pub pCopy: *const CUDA_MEMCPY2D,
}

#[repr(C)]
pub struct cuMemcpy3DAsync_params_st {
    pub pCopy: *const CUDA_MEMCPY3D_v1,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DAsync_v2_params_st {
    pub pCopy: *const CUDA_MEMCPY3D,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DAsync_v2_ptsz_params_st {
    pub pCopy: *const CUDA_MEMCPY3D,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DBatchAsync_params_st {
    pub numOps: usize,
    pub opList: *mut CUDA_MEMCPY3D_BATCH_OP,
    pub failIdx: *mut usize,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DBatchAsync_ptsz_params_st {
    pub numOps: usize,
    pub opList: *mut CUDA_MEMCPY3D_BATCH_OP,
    pub failIdx: *mut usize,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DBatchAsync_v2_params_st {
    pub numOps: usize,
    pub opList: *mut CUDA_MEMCPY3D_BATCH_OP,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DBatchAsync_v2_ptsz_params_st {
    pub numOps: usize,
    pub opList: *mut CUDA_MEMCPY3D_BATCH_OP,
    pub flags: c_ulonglong,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DPeerAsync_params_st {
    pub pCopy: *const CUDA_MEMCPY3D_PEER,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DPeerAsync_ptsz_params_st {
    pub pCopy: *const CUDA_MEMCPY3D_PEER,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpy3DPeer_params_st {
    pub pCopy: *const CUDA_MEMCPY3D_PEER,
}

#[repr(C)]
pub struct cuMemcpy3DPeer_ptds_params_st {
    pub pCopy: *const CUDA_MEMCPY3D_PEER,
}

#[repr(C)]
pub struct cuMemcpy3D_params_st {
    pub pCopy: *const CUDA_MEMCPY3D_v1,
}

#[repr(C)]
pub struct cuMemcpy3D_v2_params_st {
    pub pCopy: *const CUDA_MEMCPY3D,
}

#[repr(C)]
pub struct cuMemcpy3D_v2_ptds_params_st {
    pub pCopy: *const CUDA_MEMCPY3D,
}

#[repr(C)]
pub struct cuMemcpyAsync_params_st {
    pub dst: CUdeviceptr,
    pub src: CUdeviceptr,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyAsync_ptsz_params_st {
    pub dst: CUdeviceptr,
    pub src: CUdeviceptr,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyAtoA_params_st {
    pub dstArray: CUarray,
    pub dstOffset: c_uint,
    pub srcArray: CUarray,
    pub srcOffset: c_uint,
    pub ByteCount: c_uint,
}

#[repr(C)]
pub struct cuMemcpyAtoA_v2_params_st {
    pub dstArray: CUarray,
    pub dstOffset: usize,
    pub srcArray: CUarray,
    pub srcOffset: usize,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyAtoA_v2_ptds_params_st {
    pub dstArray: CUarray,
    pub dstOffset: usize,
    pub srcArray: CUarray,
    pub srcOffset: usize,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyAtoD_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub srcArray: CUarray,
    pub srcOffset: c_uint,
    pub ByteCount: c_uint,
}

#[repr(C)]
pub struct cuMemcpyAtoD_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcArray: CUarray,
    pub srcOffset: usize,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyAtoD_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcArray: CUarray,
    pub srcOffset: usize,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyAtoHAsync_params_st {
    pub dstHost: *mut c_void,
    pub srcArray: CUarray,
    pub srcOffset: c_uint,
    pub ByteCount: c_uint,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyAtoHAsync_v2_params_st {
    pub dstHost: *mut c_void,
    pub srcArray: CUarray,
    pub srcOffset: usize,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyAtoHAsync_v2_ptsz_params_st {
    pub dstHost: *mut c_void,
    pub srcArray: CUarray,
    pub srcOffset: usize,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyAtoH_params_st {
    pub dstHost: *mut c_void,
    pub srcArray: CUarray,
    pub srcOffset: c_uint,
    pub ByteCount: c_uint,
}

#[repr(C)]
pub struct cuMemcpyAtoH_v2_params_st {
    pub dstHost: *mut c_void,
    pub srcArray: CUarray,
    pub srcOffset: usize,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyAtoH_v2_ptds_params_st {
    pub dstHost: *mut c_void,
    pub srcArray: CUarray,
    pub srcOffset: usize,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyBatchAsync_params_st {
    pub dsts: *mut CUdeviceptr,
    pub srcs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub attrs: *mut CUmemcpyAttributes,
    pub attrsIdxs: *mut usize,
    pub numAttrs: usize,
    pub failIdx: *mut usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyBatchAsync_ptsz_params_st {
    pub dsts: *mut CUdeviceptr,
    pub srcs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub attrs: *mut CUmemcpyAttributes,
    pub attrsIdxs: *mut usize,
    pub numAttrs: usize,
    pub failIdx: *mut usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyBatchAsync_v2_params_st {
    pub dsts: *mut CUdeviceptr,
    pub srcs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub attrs: *mut CUmemcpyAttributes,
    pub attrsIdxs: *mut usize,
    pub numAttrs: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyBatchAsync_v2_ptsz_params_st {
    pub dsts: *mut CUdeviceptr,
    pub srcs: *mut CUdeviceptr,
    pub sizes: *mut usize,
    pub count: usize,
    pub attrs: *mut CUmemcpyAttributes,
    pub attrsIdxs: *mut usize,
    pub numAttrs: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyDtoA_params_st {
    pub dstArray: CUarray,
    pub dstOffset: c_uint,
    pub srcDevice: CUdeviceptr_v1,
    pub ByteCount: c_uint,
}

#[repr(C)]
pub struct cuMemcpyDtoA_v2_params_st {
    pub dstArray: CUarray,
    pub dstOffset: usize,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyDtoA_v2_ptds_params_st {
    pub dstArray: CUarray,
    pub dstOffset: usize,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyDtoDAsync_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub srcDevice: CUdeviceptr_v1,
    pub ByteCount: c_uint,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyDtoDAsync_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyDtoDAsync_v2_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemcpyDtoD_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub srcDevice: CUdeviceptr_v1,
    pub ByteCount: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemcpyDtoD_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemcpyDtoD_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyDtoHAsync_params_st {
    pub dstHost: *mut c_void,
    pub srcDevice: CUdeviceptr_v1,
    pub ByteCount: c_uint,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyDtoHAsync_v2_params_st {
    pub dstHost: *mut c_void,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyDtoHAsync_v2_ptsz_params_st {
    pub dstHost: *mut c_void,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyDtoH_params_st {
    pub dstHost: *mut c_void,
    pub srcDevice: CUdeviceptr_v1,
    pub ByteCount: c_uint,
}

#[repr(C)]
pub struct cuMemcpyDtoH_v2_params_st {
    pub dstHost: *mut c_void,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyDtoH_v2_ptds_params_st {
    pub dstHost: *mut c_void,
    pub srcDevice: CUdeviceptr,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyHtoAAsync_params_st {
    pub dstArray: CUarray,
    pub dstOffset: c_uint,
    pub srcHost: *const c_void,
    pub ByteCount: c_uint,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyHtoAAsync_v2_params_st {
    pub dstArray: CUarray,
    pub dstOffset: usize,
    pub srcHost: *const c_void,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyHtoAAsync_v2_ptsz_params_st {
    pub dstArray: CUarray,
    pub dstOffset: usize,
    pub srcHost: *const c_void,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyHtoA_params_st {
    pub dstArray: CUarray,
    pub dstOffset: c_uint,
    pub srcHost: *const c_void,
    pub ByteCount: c_uint,
}

#[repr(C)]
pub struct cuMemcpyHtoA_v2_params_st {
    pub dstArray: CUarray,
    pub dstOffset: usize,
    pub srcHost: *const c_void,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyHtoA_v2_ptds_params_st {
    pub dstArray: CUarray,
    pub dstOffset: usize,
    pub srcHost: *const c_void,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyHtoDAsync_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub srcHost: *const c_void,
    pub ByteCount: c_uint,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyHtoDAsync_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcHost: *const c_void,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyHtoDAsync_v2_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcHost: *const c_void,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyHtoD_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub srcHost: *const c_void,
    pub ByteCount: c_uint,
}

#[repr(C)]
pub struct cuMemcpyHtoD_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcHost: *const c_void,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyHtoD_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub srcHost: *const c_void,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyPeerAsync_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstContext: CUcontext,
    pub srcDevice: CUdeviceptr,
    pub srcContext: CUcontext,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyPeerAsync_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstContext: CUcontext,
    pub srcDevice: CUdeviceptr,
    pub srcContext: CUcontext,
    pub ByteCount: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemcpyPeer_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstContext: CUcontext,
    pub srcDevice: CUdeviceptr,
    pub srcContext: CUcontext,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemcpyPeer_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstContext: CUcontext,
    pub srcDevice: CUdeviceptr,
    pub srcContext: CUcontext,
    pub ByteCount: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemcpy_params_st {
    pub dst: CUdeviceptr,
    pub src: CUdeviceptr,
    pub ByteCount: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemcpy_ptds_params_st {
    pub dst: CUdeviceptr,
    pub src: CUdeviceptr,
    pub ByteCount: usize,
}

#[repr(C)]
pub struct cuMemsetD16Async_params_st {
    pub dstDevice: CUdeviceptr,
    pub us: c_ushort,
    pub N: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemsetD16Async_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub us: c_ushort,
    pub N: usize,
    pub hStream: CUstream,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD16_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub us: c_ushort,
    pub N: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD16_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub us: c_ushort,
    pub N: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD16_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub us: c_ushort,
    pub N: usize,
}

#[repr(C)]
pub struct cuMemsetD2D16Async_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub us: c_ushort,
    pub Width: usize,
    pub Height: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemsetD2D16Async_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub us: c_ushort,
    pub Width: usize,
    pub Height: usize,
    pub hStream: CUstream,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D16_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub dstPitch: c_uint,
    pub us: c_ushort,
    pub Width: c_uint,
    pub Height: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D16_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub us: c_ushort,
    pub Width: usize,
    pub Height: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D16_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub us: c_ushort,
    pub Width: usize,
    pub Height: usize,
}

#[repr(C)]
pub struct cuMemsetD2D32Async_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub ui: c_uint,
    pub Width: usize,
    pub Height: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemsetD2D32Async_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub ui: c_uint,
    pub Width: usize,
    pub Height: usize,
    pub hStream: CUstream,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D32_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub dstPitch: c_uint,
    pub ui: c_uint,
    pub Width: c_uint,
    pub Height: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D32_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub ui: c_uint,
    pub Width: usize,
    pub Height: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D32_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub ui: c_uint,
    pub Width: usize,
    pub Height: usize,
}

#[repr(C)]
pub struct cuMemsetD2D8Async_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub uc: c_uchar,
    pub Width: usize,
    pub Height: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemsetD2D8Async_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub uc: c_uchar,
    pub Width: usize,
    pub Height: usize,
    pub hStream: CUstream,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D8_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub dstPitch: c_uint,
    pub uc: c_uchar,
    pub Width: c_uint,
    pub Height: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D8_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub uc: c_uchar,
    pub Width: usize,
    pub Height: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD2D8_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub dstPitch: usize,
    pub uc: c_uchar,
    pub Width: usize,
    pub Height: usize,
}

#[repr(C)]
pub struct cuMemsetD32Async_params_st {
    pub dstDevice: CUdeviceptr,
    pub ui: c_uint,
    pub N: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemsetD32Async_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub ui: c_uint,
    pub N: usize,
    pub hStream: CUstream,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD32_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub ui: c_uint,
    pub N: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD32_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub ui: c_uint,
    pub N: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD32_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub ui: c_uint,
    pub N: usize,
}

#[repr(C)]
pub struct cuMemsetD8Async_params_st {
    pub dstDevice: CUdeviceptr,
    pub uc: c_uchar,
    pub N: usize,
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuMemsetD8Async_ptsz_params_st {
    pub dstDevice: CUdeviceptr,
    pub uc: c_uchar,
    pub N: usize,
    pub hStream: CUstream,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD8_params_st {
    pub dstDevice: CUdeviceptr_v1,
    pub uc: c_uchar,
    pub N: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD8_v2_params_st {
    pub dstDevice: CUdeviceptr,
    pub uc: c_uchar,
    pub N: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMemsetD8_v2_ptds_params_st {
    pub dstDevice: CUdeviceptr,
    pub uc: c_uchar,
    pub N: usize,
}

#[repr(C)]
pub struct cuMipmappedArrayCreate_params_st {
    pub pHandle: *mut CUmipmappedArray,
    pub pMipmappedArrayDesc: *const CUDA_ARRAY3D_DESCRIPTOR,
    pub numMipmapLevels: c_uint,
}

#[repr(C)]
pub struct cuMipmappedArrayDestroy_params_st {
    pub hMipmappedArray: CUmipmappedArray,
}

#[repr(C)]
pub struct cuMipmappedArrayGetLevel_params_st {
    pub pLevelArray: *mut CUarray,
    pub hMipmappedArray: CUmipmappedArray,
    pub level: c_uint,
}

#[repr(C)]
pub struct cuMipmappedArrayGetMemoryRequirements_params_st {
    pub memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS,
    pub mipmap: CUmipmappedArray,
    pub device: CUdevice,
}

#[repr(C)]
pub struct cuMipmappedArrayGetSparseProperties_params_st {
    pub sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
    pub mipmap: CUmipmappedArray,
}

#[repr(C)]
pub struct cuModuleEnumerateFunctions_params_st {
    pub functions: *mut CUfunction,
    pub numFunctions: c_uint,
    pub r#mod: CUmodule,
}

#[repr(C)]
pub struct cuModuleGetFunctionCount_params_st {
    pub count: *mut c_uint,
    pub r#mod: CUmodule,
}

#[repr(C)]
pub struct cuModuleGetFunction_params_st {
    pub hfunc: *mut CUfunction,
    pub hmod: CUmodule,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cuModuleGetGlobal_params_st {
    pub dptr: *mut CUdeviceptr_v1,
    pub bytes: *mut c_uint,
    pub hmod: CUmodule,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cuModuleGetGlobal_v2_params_st {
    pub dptr: *mut CUdeviceptr,
    pub bytes: *mut usize,
    pub hmod: CUmodule,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cuModuleGetLoadingMode_params_st {
    pub mode: *mut CUmoduleLoadingMode,
}

#[repr(C)]
pub struct cuModuleGetSurfRef_params_st {
    pub pSurfRef: *mut CUsurfref,
    pub hmod: CUmodule,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cuModuleGetTexRef_params_st {
    pub pTexRef: *mut CUtexref,
    pub hmod: CUmodule,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cuModuleLoadDataEx_params_st {
    pub module: *mut CUmodule,
    pub image: *const c_void,
    pub numOptions: c_uint,
    pub options: *mut CUjit_option,
    pub optionValues: *mut *mut c_void,
}

#[repr(C)]
pub struct cuModuleLoadData_params_st {
    pub module: *mut CUmodule,
    pub image: *const c_void,
}

#[repr(C)]
pub struct cuModuleLoadFatBinary_params_st {
    pub module: *mut CUmodule,
    pub fatCubin: *const c_void,
}

#[repr(C)]
pub struct cuModuleLoad_params_st {
    pub module: *mut CUmodule,
    pub fname: *const c_char,
}

#[repr(C)]
pub struct cuModuleUnload_params_st {
    pub hmod: CUmodule,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMulticastAddDevice_params_st {
    pub mcHandle: CUmemGenericAllocationHandle,
    pub dev: CUdevice,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMulticastBindAddr_params_st {
    pub mcHandle: CUmemGenericAllocationHandle,
    pub mcOffset: usize,
    pub memptr: CUdeviceptr,
    pub size: usize,
    pub flags: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMulticastBindMem_params_st {
    pub mcHandle: CUmemGenericAllocationHandle,
    pub mcOffset: usize,
    pub memHandle: CUmemGenericAllocationHandle,
    pub memOffset: usize,
    pub size: usize,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cuMulticastCreate_params_st {
    pub mcHandle: *mut CUmemGenericAllocationHandle,
    pub prop: *const CUmulticastObjectProp,
}

#[repr(C)]
pub struct cuMulticastGetGranularity_params_st {
    pub granularity: *mut usize,
    pub prop: *const CUmulticastObjectProp,
    pub option: CUmulticastGranularity_flags,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuMulticastUnbind_params_st {
    pub mcHandle: CUmemGenericAllocationHandle,
    pub dev: CUdevice,
    pub mcOffset: usize,
    pub size: usize,
}

#[repr(C)]
pub struct cuOccupancyAvailableDynamicSMemPerBlock_params_st {
    pub dynamicSmemSize: *mut usize,
    pub func: CUfunction,
    pub numBlocks: c_int,
    pub blockSize: c_int,
}

#[repr(C)]
pub struct cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_params_st {
    pub numBlocks: *mut c_int,
    pub func: CUfunction,
    pub blockSize: c_int,
    pub dynamicSMemSize: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuOccupancyMaxActiveBlocksPerMultiprocessor_params_st {
    pub numBlocks: *mut c_int,
    pub func: CUfunction,
    pub blockSize: c_int,
    pub dynamicSMemSize: usize,
}

#[repr(C)]
pub struct cuOccupancyMaxActiveClusters_params_st {
    pub numClusters: *mut c_int,
    pub func: CUfunction,
    pub config: *const CUlaunchConfig,
}

#[repr(C)]
pub struct cuOccupancyMaxPotentialBlockSizeWithFlags_params_st {
    pub minGridSize: *mut c_int,
    pub blockSize: *mut c_int,
    pub func: CUfunction,
    pub blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
    pub dynamicSMemSize: usize,
    pub blockSizeLimit: c_int,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuOccupancyMaxPotentialBlockSize_params_st {
    pub minGridSize: *mut c_int,
    pub blockSize: *mut c_int,
    pub func: CUfunction,
    pub blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
    pub dynamicSMemSize: usize,
    pub blockSizeLimit: c_int,
}

#[repr(C)]
pub struct cuOccupancyMaxPotentialClusterSize_params_st {
    pub clusterSize: *mut c_int,
    pub func: CUfunction,
    pub config: *const CUlaunchConfig,
}

#[repr(C)]
pub struct cuParamSetSize_params_st {
    pub hfunc: CUfunction,
    pub numbytes: c_uint,
}

#[repr(C)]
pub struct cuParamSetTexRef_params_st {
    pub hfunc: CUfunction,
    pub texunit: c_int,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuParamSetf_params_st {
    pub hfunc: CUfunction,
    pub offset: c_int,
    pub value: f32,
}

#[repr(C)]
pub struct cuParamSeti_params_st {
    pub hfunc: CUfunction,
    pub offset: c_int,
    pub value: c_uint,
}

#[repr(C)]
pub struct cuParamSetv_params_st {
    pub hfunc: CUfunction,
    pub offset: c_int,
    pub ptr: *mut c_void,
    pub numbytes: c_uint,
}

#[repr(C)]
pub struct cuPointerGetAttribute_params_st {
    pub data: *mut c_void,
    pub attribute: CUpointer_attribute,
    pub ptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuPointerGetAttributes_params_st {
    pub numAttributes: c_uint,
    pub attributes: *mut CUpointer_attribute,
    pub data: *mut *mut c_void,
    pub ptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuPointerSetAttribute_params_st {
    pub value: *const c_void,
    pub attribute: CUpointer_attribute,
    pub ptr: CUdeviceptr,
}

#[repr(C)]
pub struct cuSignalExternalSemaphoresAsync_params_st {
    pub extSemArray: *const CUexternalSemaphore,
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
    pub numExtSems: c_uint,
    pub stream: CUstream,
}

#[repr(C)]
pub struct cuSignalExternalSemaphoresAsync_ptsz_params_st {
    pub extSemArray: *const CUexternalSemaphore,
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
    pub numExtSems: c_uint,
    pub stream: CUstream,
}

#[repr(C)]
pub struct cuStreamAddCallback_params_st {
    pub hStream: CUstream,
    pub callback: CUstreamCallback,
    pub userData: *mut c_void,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamAddCallback_ptsz_params_st {
    pub hStream: CUstream,
    pub callback: CUstreamCallback,
    pub userData: *mut c_void,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamAttachMemAsync_params_st {
    pub hStream: CUstream,
    pub dptr: CUdeviceptr,
    pub length: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamAttachMemAsync_ptsz_params_st {
    pub hStream: CUstream,
    pub dptr: CUdeviceptr,
    pub length: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamBatchMemOp_params_st {
    pub stream: CUstream,
    pub count: c_uint,
    pub paramArray: *mut CUstreamBatchMemOpParams,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamBatchMemOp_ptsz_params_st {
    pub stream: CUstream,
    pub count: c_uint,
    pub paramArray: *mut CUstreamBatchMemOpParams,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamBatchMemOp_v2_params_st {
    pub stream: CUstream,
    pub count: c_uint,
    pub paramArray: *mut CUstreamBatchMemOpParams,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamBatchMemOp_v2_ptsz_params_st {
    pub stream: CUstream,
    pub count: c_uint,
    pub paramArray: *mut CUstreamBatchMemOpParams,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamBeginCaptureToGraph_params_st {
    pub hStream: CUstream,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub dependencyData: *const CUgraphEdgeData,
    pub numDependencies: usize,
    pub mode: CUstreamCaptureMode,
}

#[repr(C)]
pub struct cuStreamBeginCaptureToGraph_ptsz_params_st {
    pub hStream: CUstream,
    pub hGraph: CUgraph,
    pub dependencies: *const CUgraphNode,
    pub dependencyData: *const CUgraphEdgeData,
    pub numDependencies: usize,
    pub mode: CUstreamCaptureMode,
}

#[repr(C)]
pub struct cuStreamBeginCapture_params_st {
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuStreamBeginCapture_ptsz_params_st {
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuStreamBeginCapture_v2_params_st {
    pub hStream: CUstream,
    pub mode: CUstreamCaptureMode,
}

#[repr(C)]
pub struct cuStreamBeginCapture_v2_ptsz_params_st {
    pub hStream: CUstream,
    pub mode: CUstreamCaptureMode,
}

#[repr(C)]
pub struct cuStreamCopyAttributes_params_st {
    pub dstStream: CUstream,
    pub srcStream: CUstream,
}

#[repr(C)]
pub struct cuStreamCopyAttributes_ptsz_params_st {
    pub dst: CUstream,
    pub src: CUstream,
}

#[repr(C)]
pub struct cuStreamCreateWithPriority_params_st {
    pub phStream: *mut CUstream,
    pub flags: c_uint,
    pub priority: c_int,
}

#[repr(C)]
pub struct cuStreamCreate_params_st {
    pub phStream: *mut CUstream,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuStreamDestroy_params_st {
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuStreamDestroy_v2_params_st {
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuStreamEndCapture_params_st {
    pub hStream: CUstream,
    pub phGraph: *mut CUgraph,
}

#[repr(C)]
pub struct cuStreamEndCapture_ptsz_params_st {
    pub hStream: CUstream,
    pub phGraph: *mut CUgraph,
}

#[repr(C)]
pub struct cuStreamGetAttribute_params_st {
    pub hStream: CUstream,
    pub attr: CUlaunchAttributeID,
    pub value: *mut CUlaunchAttributeValue,
}

#[repr(C)]
pub struct cuStreamGetAttribute_ptsz_params_st {
    pub hStream: CUstream,
    pub attr: CUlaunchAttributeID,
    pub value_out: *mut CUlaunchAttributeValue,
}

#[repr(C)]
pub struct cuStreamGetCaptureInfo_params_st {
    pub hStream: CUstream,
    pub captureStatus_out: *mut CUstreamCaptureStatus,
    pub id_out: *mut cuuint64_t,
}

#[repr(C)]
pub struct cuStreamGetCaptureInfo_ptsz_params_st {
    pub hStream: CUstream,
    pub captureStatus_out: *mut CUstreamCaptureStatus,
    pub id_out: *mut cuuint64_t,
}

#[repr(C)]
pub struct cuStreamGetCaptureInfo_v2_params_st {
    pub hStream: CUstream,
    pub captureStatus_out: *mut CUstreamCaptureStatus,
    pub id_out: *mut cuuint64_t,
    pub graph_out: *mut CUgraph,
    pub dependencies_out: *mut *const CUgraphNode,
    pub numDependencies_out: *mut usize,
}

#[repr(C)]
pub struct cuStreamGetCaptureInfo_v2_ptsz_params_st {
    pub hStream: CUstream,
    pub captureStatus_out: *mut CUstreamCaptureStatus,
    pub id_out: *mut cuuint64_t,
    pub graph_out: *mut CUgraph,
    pub dependencies_out: *mut *const CUgraphNode,
    pub numDependencies_out: *mut usize,
}

#[repr(C)]
pub struct cuStreamGetCaptureInfo_v3_params_st {
    pub hStream: CUstream,
    pub captureStatus_out: *mut CUstreamCaptureStatus,
    pub id_out: *mut cuuint64_t,
    pub graph_out: *mut CUgraph,
    pub dependencies_out: *mut *const CUgraphNode,
    pub edgeData_out: *mut *const CUgraphEdgeData,
    pub numDependencies_out: *mut usize,
}

#[repr(C)]
pub struct cuStreamGetCaptureInfo_v3_ptsz_params_st {
    pub hStream: CUstream,
    pub captureStatus_out: *mut CUstreamCaptureStatus,
    pub id_out: *mut cuuint64_t,
    pub graph_out: *mut CUgraph,
    pub dependencies_out: *mut *const CUgraphNode,
    pub edgeData_out: *mut *const CUgraphEdgeData,
    pub numDependencies_out: *mut usize,
}

#[repr(C)]
pub struct cuStreamGetCtx_params_st {
    pub hStream: CUstream,
    pub pctx: *mut CUcontext,
}

#[repr(C)]
pub struct cuStreamGetCtx_ptsz_params_st {
    pub hStream: CUstream,
    pub pctx: *mut CUcontext,
}

#[repr(C)]
pub struct cuStreamGetCtx_v2_params_st {
    pub hStream: CUstream,
    pub pCtx: *mut CUcontext,
    pub pGreenCtx: *mut CUgreenCtx,
}

#[repr(C)]
pub struct cuStreamGetCtx_v2_ptsz_params_st {
    pub hStream: CUstream,
    pub pCtx: *mut CUcontext,
    pub pGreenCtx: *mut CUgreenCtx,
}

#[repr(C)]
pub struct cuStreamGetDevice_params_st {
    pub hStream: CUstream,
    pub device: *mut CUdevice,
}

#[repr(C)]
pub struct cuStreamGetDevice_ptsz_params_st {
    pub hStream: CUstream,
    pub device: *mut CUdevice,
}

#[repr(C)]
pub struct cuStreamGetFlags_params_st {
    pub hStream: CUstream,
    pub flags: *mut c_uint,
}

#[repr(C)]
pub struct cuStreamGetFlags_ptsz_params_st {
    pub hStream: CUstream,
    pub flags: *mut c_uint,
}

#[repr(C)]
pub struct cuStreamGetGreenCtx_params_st {
    pub hStream: CUstream,
    pub phCtx: *mut CUgreenCtx,
}

#[repr(C)]
pub struct cuStreamGetId_params_st {
    pub hStream: CUstream,
    pub streamId: *mut c_ulonglong,
}

#[repr(C)]
pub struct cuStreamGetId_ptsz_params_st {
    pub hStream: CUstream,
    pub streamId: *mut c_ulonglong,
}

#[repr(C)]
pub struct cuStreamGetPriority_params_st {
    pub hStream: CUstream,
    pub priority: *mut c_int,
}

#[repr(C)]
pub struct cuStreamGetPriority_ptsz_params_st {
    pub hStream: CUstream,
    pub priority: *mut c_int,
}

#[repr(C)]
pub struct cuStreamIsCapturing_params_st {
    pub hStream: CUstream,
    pub captureStatus: *mut CUstreamCaptureStatus,
}

#[repr(C)]
pub struct cuStreamIsCapturing_ptsz_params_st {
    pub hStream: CUstream,
    pub captureStatus: *mut CUstreamCaptureStatus,
}

#[repr(C)]
pub struct cuStreamQuery_params_st {
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuStreamQuery_ptsz_params_st {
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuStreamSetAttribute_params_st {
    pub hStream: CUstream,
    pub attr: CUlaunchAttributeID,
    pub param: *const CUlaunchAttributeValue,
}

#[repr(C)]
pub struct cuStreamSetAttribute_ptsz_params_st {
    pub hStream: CUstream,
    pub attr: CUlaunchAttributeID,
    pub value: *const CUlaunchAttributeValue,
}

#[repr(C)]
pub struct cuStreamSynchronize_params_st {
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuStreamSynchronize_ptsz_params_st {
    pub hStream: CUstream,
}

#[repr(C)]
pub struct cuStreamUpdateCaptureDependencies_params_st {
    pub hStream: CUstream,
    pub dependencies: *mut CUgraphNode,
    pub numDependencies: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamUpdateCaptureDependencies_ptsz_params_st {
    pub hStream: CUstream,
    pub dependencies: *mut CUgraphNode,
    pub numDependencies: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamUpdateCaptureDependencies_v2_params_st {
    pub hStream: CUstream,
    pub dependencies: *mut CUgraphNode,
    pub dependencyData: *const CUgraphEdgeData,
    pub numDependencies: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamUpdateCaptureDependencies_v2_ptsz_params_st {
    pub hStream: CUstream,
    pub dependencies: *mut CUgraphNode,
    pub dependencyData: *const CUgraphEdgeData,
    pub numDependencies: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitEvent_params_st {
    pub hStream: CUstream,
    pub hEvent: CUevent,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitEvent_ptsz_params_st {
    pub hStream: CUstream,
    pub hEvent: CUevent,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitValue32_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint32_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitValue32_ptsz_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint32_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitValue32_v2_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint32_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitValue32_v2_ptsz_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint32_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitValue64_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint64_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitValue64_ptsz_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint64_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitValue64_v2_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint64_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWaitValue64_v2_ptsz_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint64_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWriteValue32_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint32_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWriteValue32_ptsz_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint32_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWriteValue32_v2_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint32_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWriteValue32_v2_ptsz_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint32_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWriteValue64_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint64_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWriteValue64_ptsz_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint64_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWriteValue64_v2_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint64_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuStreamWriteValue64_v2_ptsz_params_st {
    pub stream: CUstream,
    pub addr: CUdeviceptr,
    pub value: cuuint64_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuSurfObjectCreate_params_st {
    pub pSurfObject: *mut CUsurfObject,
    pub pResDesc: *const CUDA_RESOURCE_DESC,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuSurfObjectDestroy_params_st {
    pub surfObject: CUsurfObject,
}

#[repr(C)]
pub struct cuSurfObjectGetResourceDesc_params_st {
    pub pResDesc: *mut CUDA_RESOURCE_DESC,
    pub surfObject: CUsurfObject,
}

#[repr(C)]
pub struct cuSurfRefGetArray_params_st {
    pub phArray: *mut CUarray,
    pub hSurfRef: CUsurfref,
}

#[repr(C)]
pub struct cuSurfRefSetArray_params_st {
    pub hSurfRef: CUsurfref,
    pub hArray: CUarray,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuTensorMapEncodeIm2colWide_params_st {
    pub tensorMap: *mut CUtensorMap,
    pub tensorDataType: CUtensorMapDataType,
    pub tensorRank: cuuint32_t,
    pub globalAddress: *mut c_void,
    pub globalDim: *const cuuint64_t,
    pub globalStrides: *const cuuint64_t,
    pub pixelBoxLowerCornerWidth: c_int,
    pub pixelBoxUpperCornerWidth: c_int,
    pub channelsPerPixel: cuuint32_t,
    pub pixelsPerColumn: cuuint32_t,
    pub elementStrides: *const cuuint32_t,
    pub interleave: CUtensorMapInterleave,
    pub mode: CUtensorMapIm2ColWideMode,
    pub swizzle: CUtensorMapSwizzle,
    pub l2Promotion: CUtensorMapL2promotion,
    pub oobFill: CUtensorMapFloatOOBfill,
}

#[repr(C)]
pub struct cuTensorMapEncodeIm2col_params_st {
    pub tensorMap: *mut CUtensorMap,
    pub tensorDataType: CUtensorMapDataType,
    pub tensorRank: cuuint32_t,
    pub globalAddress: *mut c_void,
    pub globalDim: *const cuuint64_t,
    pub globalStrides: *const cuuint64_t,
    pub pixelBoxLowerCorner: *const c_int,
    pub pixelBoxUpperCorner: *const c_int,
    pub channelsPerPixel: cuuint32_t,
    pub pixelsPerColumn: cuuint32_t,
    pub elementStrides: *const cuuint32_t,
    pub interleave: CUtensorMapInterleave,
    pub swizzle: CUtensorMapSwizzle,
    pub l2Promotion: CUtensorMapL2promotion,
    pub oobFill: CUtensorMapFloatOOBfill,
}

#[repr(C)]
pub struct cuTensorMapEncodeTiled_params_st {
    pub tensorMap: *mut CUtensorMap,
    pub tensorDataType: CUtensorMapDataType,
    pub tensorRank: cuuint32_t,
    pub globalAddress: *mut c_void,
    pub globalDim: *const cuuint64_t,
    pub globalStrides: *const cuuint64_t,
    pub boxDim: *const cuuint32_t,
    pub elementStrides: *const cuuint32_t,
    pub interleave: CUtensorMapInterleave,
    pub swizzle: CUtensorMapSwizzle,
    pub l2Promotion: CUtensorMapL2promotion,
    pub oobFill: CUtensorMapFloatOOBfill,
}

#[repr(C)]
pub struct cuTensorMapReplaceAddress_params_st {
    pub tensorMap: *mut CUtensorMap,
    pub globalAddress: *mut c_void,
}

#[repr(C)]
pub struct cuTexObjectCreate_params_st {
    pub pTexObject: *mut CUtexObject,
    pub pResDesc: *const CUDA_RESOURCE_DESC,
    pub pTexDesc: *const CUDA_TEXTURE_DESC,
    pub pResViewDesc: *const CUDA_RESOURCE_VIEW_DESC,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cuTexObjectDestroy_params_st {
    pub texObject: CUtexObject,
}

#[repr(C)]
pub struct cuTexObjectGetResourceDesc_params_st {
    pub pResDesc: *mut CUDA_RESOURCE_DESC,
    pub texObject: CUtexObject,
}

#[repr(C)]
pub struct cuTexObjectGetResourceViewDesc_params_st {
    pub pResViewDesc: *mut CUDA_RESOURCE_VIEW_DESC,
    pub texObject: CUtexObject,
}

#[repr(C)]
pub struct cuTexObjectGetTextureDesc_params_st {
    pub pTexDesc: *mut CUDA_TEXTURE_DESC,
    pub texObject: CUtexObject,
}

#[repr(C)]
pub struct cuTexRefCreate_params_st {
    pub pTexRef: *mut CUtexref,
}

#[repr(C)]
pub struct cuTexRefDestroy_params_st {
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetAddressMode_params_st {
    pub pam: *mut CUaddress_mode,
    pub hTexRef: CUtexref,
    pub dim: c_int,
}

#[repr(C)]
pub struct cuTexRefGetAddress_params_st {
    pub pdptr: *mut CUdeviceptr_v1,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetAddress_v2_params_st {
    pub pdptr: *mut CUdeviceptr,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetArray_params_st {
    pub phArray: *mut CUarray,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetBorderColor_params_st {
    pub pBorderColor: *mut f32,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetFilterMode_params_st {
    pub pfm: *mut CUfilter_mode,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetFlags_params_st {
    pub pFlags: *mut c_uint,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetFormat_params_st {
    pub pFormat: *mut CUarray_format,
    pub pNumChannels: *mut c_int,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetMaxAnisotropy_params_st {
    pub pmaxAniso: *mut c_int,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetMipmapFilterMode_params_st {
    pub pfm: *mut CUfilter_mode,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetMipmapLevelBias_params_st {
    pub pbias: *mut f32,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetMipmapLevelClamp_params_st {
    pub pminMipmapLevelClamp: *mut f32,
    pub pmaxMipmapLevelClamp: *mut f32,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefGetMipmappedArray_params_st {
    pub phMipmappedArray: *mut CUmipmappedArray,
    pub hTexRef: CUtexref,
}

#[repr(C)]
pub struct cuTexRefSetAddress2D_params_st {
    pub hTexRef: CUtexref,
    pub desc: *const CUDA_ARRAY_DESCRIPTOR_v1,
    pub dptr: CUdeviceptr_v1,
    pub Pitch: c_uint,
}

#[repr(C)]
pub struct cuTexRefSetAddress2D_v2_params_st {
    pub hTexRef: CUtexref,
    pub desc: *const CUDA_ARRAY_DESCRIPTOR,
    pub dptr: CUdeviceptr,
    pub Pitch: usize,
}

#[repr(C)]
pub struct cuTexRefSetAddress2D_v3_params_st {
    pub hTexRef: CUtexref,
    pub desc: *const CUDA_ARRAY_DESCRIPTOR,
    pub dptr: CUdeviceptr,
    pub Pitch: usize,
}

#[repr(C)]
pub struct cuTexRefSetAddressMode_params_st {
    pub hTexRef: CUtexref,
    pub dim: c_int,
    pub am: CUaddress_mode,
}

#[repr(C)]
pub struct cuTexRefSetAddress_params_st {
    pub ByteOffset: *mut c_uint,
    pub hTexRef: CUtexref,
    pub dptr: CUdeviceptr_v1,
    pub bytes: c_uint,
}

#[repr(C)]
pub struct cuTexRefSetAddress_v2_params_st {
    pub ByteOffset: *mut usize,
    pub hTexRef: CUtexref,
    pub dptr: CUdeviceptr,
    pub bytes: usize,
}

#[repr(C)]
pub struct cuTexRefSetArray_params_st {
    pub hTexRef: CUtexref,
    pub hArray: CUarray,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuTexRefSetBorderColor_params_st {
    pub hTexRef: CUtexref,
    pub pBorderColor: *mut f32,
}

#[repr(C)]
pub struct cuTexRefSetFilterMode_params_st {
    pub hTexRef: CUtexref,
    pub fm: CUfilter_mode,
}

#[repr(C)]
pub struct cuTexRefSetFlags_params_st {
    pub hTexRef: CUtexref,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuTexRefSetFormat_params_st {
    pub hTexRef: CUtexref,
    pub fmt: CUarray_format,
    pub NumPackedComponents: c_int,
}

#[repr(C)]
pub struct cuTexRefSetMaxAnisotropy_params_st {
    pub hTexRef: CUtexref,
    pub maxAniso: c_uint,
}

#[repr(C)]
pub struct cuTexRefSetMipmapFilterMode_params_st {
    pub hTexRef: CUtexref,
    pub fm: CUfilter_mode,
}

#[repr(C)]
pub struct cuTexRefSetMipmapLevelBias_params_st {
    pub hTexRef: CUtexref,
    pub bias: f32,
}

#[repr(C)]
pub struct cuTexRefSetMipmapLevelClamp_params_st {
    pub hTexRef: CUtexref,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
}

#[repr(C)]
pub struct cuTexRefSetMipmappedArray_params_st {
    pub hTexRef: CUtexref,
    pub hMipmappedArray: CUmipmappedArray,
    pub Flags: c_uint,
}

#[repr(C)]
pub struct cuThreadExchangeStreamCaptureMode_params_st {
    pub mode: *mut CUstreamCaptureMode,
}

#[repr(C)]
pub struct cuUserObjectCreate_params_st {
    pub object_out: *mut CUuserObject,
    pub ptr: *mut c_void,
    pub destroy: CUhostFn,
    pub initialRefcount: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cuUserObjectRelease_params_st {
    pub object: CUuserObject,
    pub count: c_uint,
}

#[repr(C)]
pub struct cuUserObjectRetain_params_st {
    pub object: CUuserObject,
    pub count: c_uint,
}

#[repr(C)]
pub struct cuWaitExternalSemaphoresAsync_params_st {
    pub extSemArray: *const CUexternalSemaphore,
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
    pub numExtSems: c_uint,
    pub stream: CUstream,
}

#[repr(C)]
pub struct cuWaitExternalSemaphoresAsync_ptsz_params_st {
    pub extSemArray: *const CUexternalSemaphore,
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
    pub numExtSems: c_uint,
    pub stream: CUstream,
}

#[repr(C)]
pub struct cudaAccessPolicyWindow {
    pub base_ptr: *mut c_void,
    pub num_bytes: usize,
    pub hitRatio: f32,
    pub hitProp: cudaAccessProperty,
    pub missProp: cudaAccessProperty,
}

#[repr(C)]
pub struct cudaArray {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct cudaArrayGetInfo_v4010_params_st {
    pub desc: *mut cudaChannelFormatDesc,
    pub extent: *mut cudaExtent,
    pub flags: *mut c_uint,
    pub array: cudaArray_t,
}

#[repr(C)]
pub struct cudaArrayGetMemoryRequirements_v11060_params_st {
    pub memoryRequirements: *mut cudaArrayMemoryRequirements,
    pub array: cudaArray_t,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaArrayGetPlane_v11020_params_st {
    pub pPlaneArray: *mut cudaArray_t,
    pub hArray: cudaArray_t,
    pub planeIdx: c_uint,
}

#[repr(C)]
pub struct cudaArrayGetSparseProperties_v11010_params_st {
    pub sparseProperties: *mut cudaArraySparseProperties,
    pub array: cudaArray_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaArrayMemoryRequirements {
    pub size: usize,
    pub alignment: usize,
    pub reserved: [c_uint; 4],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaArraySparseProperties {
    pub tileExtent: cudaArraySparseProperties_tileExtent,
    pub miptailFirstLevel: c_uint,
    pub miptailSize: c_ulonglong,
    pub flags: c_uint,
    pub reserved: [c_uint; 4],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaArraySparseProperties_tileExtent {
    pub width: c_uint,
    pub height: c_uint,
    pub depth: c_uint,
}

#[repr(C)]
pub struct cudaAsyncCallbackEntry {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct cudaAsyncNotificationInfo {
    pub r#type: cudaAsyncNotificationType,
    pub info: cudaAsyncNotificationInfo_t_info,
}

#[repr(C)]
pub union cudaAsyncNotificationInfo_t_info {
    pub overBudget: cudaAsyncNotificationInfo_t_info_overBudget,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaAsyncNotificationInfo_t_info_overBudget {
    pub bytesOverBudget: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaChannelFormatDesc {
    pub x: c_int,
    pub y: c_int,
    pub z: c_int,
    pub w: c_int,
    pub f: cudaChannelFormatKind,
}

#[repr(C)]
pub struct cudaChildGraphNodeParams {
    pub graph: cudaGraph_t,
    pub ownership: cudaGraphChildGraphNodeOwnership,
}

#[repr(C)]
pub struct cudaChooseDevice_v3020_params_st {
    pub device: *mut c_int,
    pub prop: *const cudaDeviceProp,
}

#[repr(C)]
pub struct cudaConditionalNodeParams {
    pub handle: cudaGraphConditionalHandle,
    pub r#type: cudaGraphConditionalNodeType,
    pub size: c_uint,
    pub phGraph_out: *mut cudaGraph_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaCreateChannelDesc_v3020_params_st {
    pub x: c_int,
    pub y: c_int,
    pub z: c_int,
    pub w: c_int,
    pub f: cudaChannelFormatKind,
}

#[repr(C)]
pub struct cudaCreateSurfaceObject_v5000_params_st {
    pub pSurfObject: *mut cudaSurfaceObject_t,
    pub pResDesc: *const cudaResourceDesc,
}

#[repr(C)]
pub struct cudaCreateTextureObject_v5000_params_st {
    pub pTexObject: *mut cudaTextureObject_t,
    pub pResDesc: *const cudaResourceDesc,
    pub pTexDesc: *const cudaTextureDesc,
    pub pResViewDesc: *const cudaResourceViewDesc,
}

#[repr(C)]
pub struct cudaDestroyExternalMemory_v10000_params_st {
    pub extMem: cudaExternalMemory_t,
}

#[repr(C)]
pub struct cudaDestroyExternalSemaphore_v10000_params_st {
    pub extSem: cudaExternalSemaphore_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDestroySurfaceObject_v5000_params_st {
    pub surfObject: cudaSurfaceObject_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDestroyTextureObject_v5000_params_st {
    pub texObject: cudaTextureObject_t,
}

#[repr(C)]
pub struct cudaDeviceCanAccessPeer_v4000_params_st {
    pub canAccessPeer: *mut c_int,
    pub device: c_int,
    pub peerDevice: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDeviceDisablePeerAccess_v4000_params_st {
    pub peerDevice: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDeviceEnablePeerAccess_v4000_params_st {
    pub peerDevice: c_int,
    pub flags: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDeviceFlushGPUDirectRDMAWrites_v11030_params_st {
    pub target: cudaFlushGPUDirectRDMAWritesTarget,
    pub scope: cudaFlushGPUDirectRDMAWritesScope,
}

#[repr(C)]
pub struct cudaDeviceGetAttribute_v5000_params_st {
    pub value: *mut c_int,
    pub attr: cudaDeviceAttr,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaDeviceGetByPCIBusId_v4010_params_st {
    pub device: *mut c_int,
    pub pciBusId: *const c_char,
}

#[repr(C)]
pub struct cudaDeviceGetCacheConfig_v3020_params_st {
    pub pCacheConfig: *mut cudaFuncCache,
}

#[repr(C)]
pub struct cudaDeviceGetDefaultMemPool_v11020_params_st {
    pub memPool: *mut cudaMemPool_t,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaDeviceGetGraphMemAttribute_v11040_params_st {
    pub device: c_int,
    pub attr: cudaGraphMemAttributeType,
    pub value: *mut c_void,
}

#[repr(C)]
pub struct cudaDeviceGetHostAtomicCapabilities_v13000_params_st {
    pub capabilities: *mut c_uint,
    pub operations: *const cudaAtomicOperation,
    pub count: c_uint,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaDeviceGetLimit_v3020_params_st {
    pub pValue: *mut usize,
    pub limit: cudaLimit,
}

#[repr(C)]
pub struct cudaDeviceGetMemPool_v11020_params_st {
    pub memPool: *mut cudaMemPool_t,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaDeviceGetNvSciSyncAttributes_v10020_params_st {
    pub nvSciSyncAttrList: *mut c_void,
    pub device: c_int,
    pub flags: c_int,
}

#[repr(C)]
pub struct cudaDeviceGetP2PAtomicCapabilities_v13000_params_st {
    pub capabilities: *mut c_uint,
    pub operations: *const cudaAtomicOperation,
    pub count: c_uint,
    pub srcDevice: c_int,
    pub dstDevice: c_int,
}

#[repr(C)]
pub struct cudaDeviceGetP2PAttribute_v8000_params_st {
    pub value: *mut c_int,
    pub attr: cudaDeviceP2PAttr,
    pub srcDevice: c_int,
    pub dstDevice: c_int,
}

#[repr(C)]
pub struct cudaDeviceGetPCIBusId_v4010_params_st {
    pub pciBusId: *mut c_char,
    pub len: c_int,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaDeviceGetSharedMemConfig_v4020_params_st {
    pub pConfig: *mut cudaSharedMemConfig,
}

#[repr(C)]
pub struct cudaDeviceGetStreamPriorityRange_v5050_params_st {
    pub leastPriority: *mut c_int,
    pub greatestPriority: *mut c_int,
}

#[repr(C)]
pub struct cudaDeviceGetTexture1DLinearMaxWidth_v11010_params_st {
    pub maxWidthInElements: *mut usize,
    pub fmtDesc: *const cudaChannelFormatDesc,
    pub device: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDeviceGraphMemTrim_v11040_params_st {
    pub device: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDeviceProp {
    pub name: [c_char; 256],
    pub uuid: CUuuid,
    pub luid: [c_char; 8],
    pub luidDeviceNodeMask: c_uint,
    pub totalGlobalMem: usize,
    pub sharedMemPerBlock: usize,
    pub regsPerBlock: c_int,
    pub warpSize: c_int,
    pub memPitch: usize,
    pub maxThreadsPerBlock: c_int,
    pub maxThreadsDim: [c_int; 3],
    pub maxGridSize: [c_int; 3],
    pub totalConstMem: usize,
    pub major: c_int,
    pub minor: c_int,
    pub textureAlignment: usize,
    pub texturePitchAlignment: usize,
    pub multiProcessorCount: c_int,
    pub integrated: c_int,
    pub canMapHostMemory: c_int,
    pub maxTexture1D: c_int,
    pub maxTexture1DMipmap: c_int,
    pub maxTexture2D: [c_int; 2],
    pub maxTexture2DMipmap: [c_int; 2],
    pub maxTexture2DLinear: [c_int; 3],
    pub maxTexture2DGather: [c_int; 2],
    pub maxTexture3D: [c_int; 3],
    pub maxTexture3DAlt: [c_int; 3],
    pub maxTextureCubemap: c_int,
    pub maxTexture1DLayered: [c_int; 2],
    pub maxTexture2DLayered: [c_int; 3],
    pub maxTextureCubemapLayered: [c_int; 2],
    pub maxSurface1D: c_int,
    pub maxSurface2D: [c_int; 2],
    pub maxSurface3D: [c_int; 3],
    pub maxSurface1DLayered: [c_int; 2],
    pub maxSurface2DLayered: [c_int; 3],
    pub maxSurfaceCubemap: c_int,
    pub maxSurfaceCubemapLayered: [c_int; 2],
    pub surfaceAlignment: usize,
    pub concurrentKernels: c_int,
    pub ECCEnabled: c_int,
    pub pciBusID: c_int,
    pub pciDeviceID: c_int,
    pub pciDomainID: c_int,
    pub tccDriver: c_int,
    pub asyncEngineCount: c_int,
    pub unifiedAddressing: c_int,
    pub memoryBusWidth: c_int,
    pub l2CacheSize: c_int,
    pub persistingL2CacheMaxSize: c_int,
    pub maxThreadsPerMultiProcessor: c_int,
    pub streamPrioritiesSupported: c_int,
    pub globalL1CacheSupported: c_int,
    pub localL1CacheSupported: c_int,
    pub sharedMemPerMultiprocessor: usize,
    pub regsPerMultiprocessor: c_int,
    pub managedMemory: c_int,
    pub isMultiGpuBoard: c_int,
    pub multiGpuBoardGroupID: c_int,
    pub hostNativeAtomicSupported: c_int,
    pub pageableMemoryAccess: c_int,
    pub concurrentManagedAccess: c_int,
    pub computePreemptionSupported: c_int,
    pub canUseHostPointerForRegisteredMem: c_int,
    pub cooperativeLaunch: c_int,
    pub sharedMemPerBlockOptin: usize,
    pub pageableMemoryAccessUsesHostPageTables: c_int,
    pub directManagedMemAccessFromHost: c_int,
    pub maxBlocksPerMultiProcessor: c_int,
    pub accessPolicyMaxWindowSize: c_int,
    pub reservedSharedMemPerBlock: usize,
    pub hostRegisterSupported: c_int,
    pub sparseCudaArraySupported: c_int,
    pub hostRegisterReadOnlySupported: c_int,
    pub timelineSemaphoreInteropSupported: c_int,
    pub memoryPoolsSupported: c_int,
    pub gpuDirectRDMASupported: c_int,
    pub gpuDirectRDMAFlushWritesOptions: c_uint,
    pub gpuDirectRDMAWritesOrdering: c_int,
    pub memoryPoolSupportedHandleTypes: c_uint,
    pub deferredMappingCudaArraySupported: c_int,
    pub ipcEventSupported: c_int,
    pub clusterLaunch: c_int,
    pub unifiedFunctionPointers: c_int,
    pub deviceNumaConfig: c_int,
    pub deviceNumaId: c_int,
    pub mpsEnabled: c_int,
    pub hostNumaId: c_int,
    pub gpuPciDeviceID: c_uint,
    pub gpuPciSubsystemID: c_uint,
    pub hostNumaMultinodeIpcSupported: c_int,
    pub reserved: [c_int; 56],
}

#[repr(C)]
pub struct cudaDeviceRegisterAsyncNotification_v12040_params_st {
    pub device: c_int,
    pub callbackFunc: cudaAsyncCallback,
    pub userData: *mut c_void,
    pub callback: *mut cudaAsyncCallbackHandle_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDeviceSetCacheConfig_v3020_params_st {
    pub cacheConfig: cudaFuncCache,
}

#[repr(C)]
pub struct cudaDeviceSetGraphMemAttribute_v11040_params_st {
    pub device: c_int,
    pub attr: cudaGraphMemAttributeType,
    pub value: *mut c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDeviceSetLimit_v3020_params_st {
    pub limit: cudaLimit,
    pub value: usize,
}

#[repr(C)]
pub struct cudaDeviceSetMemPool_v11020_params_st {
    pub device: c_int,
    pub memPool: cudaMemPool_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaDeviceSetSharedMemConfig_v4020_params_st {
    pub config: cudaSharedMemConfig,
}

#[repr(C)]
pub struct cudaDeviceUnregisterAsyncNotification_v12040_params_st {
    pub device: c_int,
    pub callback: cudaAsyncCallbackHandle_t,
}

#[repr(C)]
pub struct cudaDriverGetVersion_v3020_params_st {
    pub driverVersion: *mut c_int,
}

#[repr(C)]
pub struct cudaEventCreateWithFlags_v3020_params_st {
    pub event: *mut cudaEvent_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaEventCreate_v3020_params_st {
    pub event: *mut cudaEvent_t,
}

#[repr(C)]
pub struct cudaEventDestroy_v3020_params_st {
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaEventElapsedTime_v12080_params_st {
    pub ms: *mut f32,
    pub start: cudaEvent_t,
    pub end: cudaEvent_t,
}

#[repr(C)]
pub struct cudaEventQuery_v3020_params_st {
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaEventRecordNodeParams {
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaEventRecordWithFlags_ptsz_v11010_params_st {
    pub event: cudaEvent_t,
    pub stream: cudaStream_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaEventRecordWithFlags_v11010_params_st {
    pub event: cudaEvent_t,
    pub stream: cudaStream_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaEventRecord_ptsz_v7000_params_st {
    pub event: cudaEvent_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaEventRecord_v3020_params_st {
    pub event: cudaEvent_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaEventSynchronize_v3020_params_st {
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaEventWaitNodeParams {
    pub event: cudaEvent_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaExtent {
    pub width: usize,
    pub height: usize,
    pub depth: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaExternalMemoryBufferDesc {
    pub offset: c_ulonglong,
    pub size: c_ulonglong,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct cudaExternalMemoryGetMappedBuffer_v10000_params_st {
    pub devPtr: *mut *mut c_void,
    pub extMem: cudaExternalMemory_t,
    pub bufferDesc: *const cudaExternalMemoryBufferDesc,
}

#[repr(C)]
pub struct cudaExternalMemoryGetMappedMipmappedArray_v10000_params_st {
    pub mipmap: *mut cudaMipmappedArray_t,
    pub extMem: cudaExternalMemory_t,
    pub mipmapDesc: *const cudaExternalMemoryMipmappedArrayDesc,
}

#[repr(C)]
pub struct cudaExternalMemoryHandleDesc {
    pub r#type: cudaExternalMemoryHandleType,
    pub handle: cudaExternalMemoryHandleDesc_handle,
    pub size: c_ulonglong,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub union cudaExternalMemoryHandleDesc_handle {
    pub fd: c_int,
    pub win32: cudaExternalMemoryHandleDesc_handle_win32,
    pub nvSciBufObject: *const c_void,
}

#[repr(C)]
pub struct cudaExternalMemoryHandleDesc_handle_win32 {
    pub handle: *mut c_void,
    pub name: *const c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaExternalMemoryMipmappedArrayDesc {
    pub offset: c_ulonglong,
    pub formatDesc: cudaChannelFormatDesc,
    pub extent: cudaExtent,
    pub flags: c_uint,
    pub numLevels: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct cudaExternalSemaphoreHandleDesc {
    pub r#type: cudaExternalSemaphoreHandleType,
    pub handle: cudaExternalSemaphoreHandleDesc_handle,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub union cudaExternalSemaphoreHandleDesc_handle {
    pub fd: c_int,
    pub win32: cudaExternalSemaphoreHandleDesc_handle_win32,
    pub nvSciSyncObj: *const c_void,
}

#[repr(C)]
pub struct cudaExternalSemaphoreHandleDesc_handle_win32 {
    pub handle: *mut c_void,
    pub name: *const c_void,
}

#[repr(C)]
pub struct cudaExternalSemaphoreSignalNodeParams {
    pub extSemArray: *mut cudaExternalSemaphore_t,
    pub paramsArray: *const cudaExternalSemaphoreSignalParams,
    pub numExtSems: c_uint,
}

#[repr(C)]
pub struct cudaExternalSemaphoreSignalNodeParamsV2 {
    pub extSemArray: *mut cudaExternalSemaphore_t,
    pub paramsArray: *const cudaExternalSemaphoreSignalParams,
    pub numExtSems: c_uint,
}

#[repr(C)]
pub struct cudaExternalSemaphoreSignalParams {
    pub params: cudaExternalSemaphoreSignalParams_params,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct cudaExternalSemaphoreSignalParams_params {
    pub fence: cudaExternalSemaphoreSignalParams_params_fence,
    pub nvSciSync: cudaExternalSemaphoreSignalParams_params_nvSciSync,
    pub keyedMutex: cudaExternalSemaphoreSignalParams_params_keyedMutex,
    pub reserved: [c_uint; 12],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaExternalSemaphoreSignalParams_params_fence {
    pub value: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaExternalSemaphoreSignalParams_params_keyedMutex {
    pub key: c_ulonglong,
}

#[repr(C)]
pub union cudaExternalSemaphoreSignalParams_params_nvSciSync {
    pub fence: *mut c_void,
    pub reserved: c_ulonglong,
}

#[repr(C)]
pub struct cudaExternalSemaphoreWaitNodeParams {
    pub extSemArray: *mut cudaExternalSemaphore_t,
    pub paramsArray: *const cudaExternalSemaphoreWaitParams,
    pub numExtSems: c_uint,
}

#[repr(C)]
pub struct cudaExternalSemaphoreWaitNodeParamsV2 {
    pub extSemArray: *mut cudaExternalSemaphore_t,
    pub paramsArray: *const cudaExternalSemaphoreWaitParams,
    pub numExtSems: c_uint,
}

#[repr(C)]
pub struct cudaExternalSemaphoreWaitParams {
    pub params: cudaExternalSemaphoreWaitParams_params,
    pub flags: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct cudaExternalSemaphoreWaitParams_params {
    pub fence: cudaExternalSemaphoreWaitParams_params_fence,
    pub nvSciSync: cudaExternalSemaphoreWaitParams_params_nvSciSync,
    pub keyedMutex: cudaExternalSemaphoreWaitParams_params_keyedMutex,
    pub reserved: [c_uint; 10],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaExternalSemaphoreWaitParams_params_fence {
    pub value: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaExternalSemaphoreWaitParams_params_keyedMutex {
    pub key: c_ulonglong,
    pub timeoutMs: c_uint,
}

#[repr(C)]
pub union cudaExternalSemaphoreWaitParams_params_nvSciSync {
    pub fence: *mut c_void,
    pub reserved: c_ulonglong,
}

#[repr(C)]
pub struct cudaFreeArray_v3020_params_st {
    pub array: cudaArray_t,
}

#[repr(C)]
pub struct cudaFreeAsync_ptsz_v11020_params_st {
    pub devPtr: *mut c_void,
    pub hStream: cudaStream_t,
}

#[repr(C)]
pub struct cudaFreeAsync_v11020_params_st {
    pub devPtr: *mut c_void,
    pub hStream: cudaStream_t,
}

#[repr(C)]
pub struct cudaFreeHost_v3020_params_st {
    pub ptr: *mut c_void,
}

#[repr(C)]
pub struct cudaFreeMipmappedArray_v5000_params_st {
    pub mipmappedArray: cudaMipmappedArray_t,
}

#[repr(C)]
pub struct cudaFree_v3020_params_st {
    pub devPtr: *mut c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaFuncAttributes {
    pub sharedSizeBytes: usize,
    pub constSizeBytes: usize,
    pub localSizeBytes: usize,
    pub maxThreadsPerBlock: c_int,
    pub numRegs: c_int,
    pub ptxVersion: c_int,
    pub binaryVersion: c_int,
    pub cacheModeCA: c_int,
    pub maxDynamicSharedSizeBytes: c_int,
    pub preferredShmemCarveout: c_int,
    pub clusterDimMustBeSet: c_int,
    pub requiredClusterWidth: c_int,
    pub requiredClusterHeight: c_int,
    pub requiredClusterDepth: c_int,
    pub clusterSchedulingPolicyPreference: c_int,
    pub nonPortableClusterSizeAllowed: c_int,
    pub reserved: [c_int; 16],
}

#[repr(C)]
pub struct cudaFuncGetAttributes_v3020_params_st {
    pub attr: *mut cudaFuncAttributes,
    pub func: *const c_void,
}

#[repr(C)]
pub struct cudaFuncGetName_v12030_params_st {
    pub name: *mut *const c_char,
    pub func: *const c_void,
}

#[repr(C)]
pub struct cudaFuncGetParamInfo_v12040_params_st {
    pub func: *const c_void,
    pub paramIndex: usize,
    pub paramOffset: *mut usize,
    pub paramSize: *mut usize,
}

#[repr(C)]
pub struct cudaFuncSetAttribute_v9000_params_st {
    pub func: *const c_void,
    pub attr: cudaFuncAttribute,
    pub value: c_int,
}

#[repr(C)]
pub struct cudaFuncSetCacheConfig_v3020_params_st {
    pub func: *const c_void,
    pub cacheConfig: cudaFuncCache,
}

#[repr(C)]
pub struct cudaFuncSetSharedMemConfig_v4020_params_st {
    pub func: *const c_void,
    pub config: cudaSharedMemConfig,
}

#[repr(C)]
pub struct cudaGetChannelDesc_v3020_params_st {
    pub desc: *mut cudaChannelFormatDesc,
    pub array: cudaArray_const_t,
}

#[repr(C)]
pub struct cudaGetDeviceCount_v3020_params_st {
    pub count: *mut c_int,
}

#[repr(C)]
pub struct cudaGetDeviceFlags_v7000_params_st {
    pub flags: *mut c_uint,
}

#[repr(C)]
pub struct cudaGetDeviceProperties_v12000_params_st {
    pub prop: *mut cudaDeviceProp,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaGetDevice_v3020_params_st {
    pub device: *mut c_int,
}

#[repr(C)]
pub struct cudaGetDriverEntryPointByVersion_ptsz_v12050_params_st {
    pub symbol: *const c_char,
    pub funcPtr: *mut *mut c_void,
    pub cudaVersion: c_uint,
    pub flags: c_ulonglong,
    pub driverStatus: *mut cudaDriverEntryPointQueryResult,
}

#[repr(C)]
pub struct cudaGetDriverEntryPointByVersion_v12050_params_st {
    pub symbol: *const c_char,
    pub funcPtr: *mut *mut c_void,
    pub cudaVersion: c_uint,
    pub flags: c_ulonglong,
    pub driverStatus: *mut cudaDriverEntryPointQueryResult,
}

#[repr(C)]
pub struct cudaGetDriverEntryPoint_ptsz_v11030_params_st {
    pub symbol: *const c_char,
    pub funcPtr: *mut *mut c_void,
    pub flags: c_ulonglong,
    pub driverStatus: *mut cudaDriverEntryPointQueryResult,
}

#[repr(C)]
pub struct cudaGetDriverEntryPoint_v11030_params_st {
    pub symbol: *const c_char,
    pub funcPtr: *mut *mut c_void,
    pub flags: c_ulonglong,
    pub driverStatus: *mut cudaDriverEntryPointQueryResult,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaGetErrorName_v6050_params_st {
    pub error: cudaError_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaGetErrorString_v3020_params_st {
    pub error: cudaError_t,
}

#[repr(C)]
pub struct cudaGetFuncBySymbol_v11000_params_st {
    pub functionPtr: *mut cudaFunction_t,
    pub symbolPtr: *const c_void,
}

#[repr(C)]
pub struct cudaGetKernel_v12000_params_st {
    pub kernelPtr: *mut cudaKernel_t,
    pub entryFuncAddr: *const c_void,
}

#[repr(C)]
pub struct cudaGetMipmappedArrayLevel_v5000_params_st {
    pub levelArray: *mut cudaArray_t,
    pub mipmappedArray: cudaMipmappedArray_const_t,
    pub level: c_uint,
}

#[repr(C)]
pub struct cudaGetSurfaceObjectResourceDesc_v5000_params_st {
    pub pResDesc: *mut cudaResourceDesc,
    pub surfObject: cudaSurfaceObject_t,
}

#[repr(C)]
pub struct cudaGetSymbolAddress_v3020_params_st {
    pub devPtr: *mut *mut c_void,
    pub symbol: *const c_void,
}

#[repr(C)]
pub struct cudaGetSymbolSize_v3020_params_st {
    pub size: *mut usize,
    pub symbol: *const c_void,
}

#[repr(C)]
pub struct cudaGetTextureObjectResourceDesc_v5000_params_st {
    pub pResDesc: *mut cudaResourceDesc,
    pub texObject: cudaTextureObject_t,
}

#[repr(C)]
pub struct cudaGetTextureObjectResourceViewDesc_v5000_params_st {
    pub pResViewDesc: *mut cudaResourceViewDesc,
    pub texObject: cudaTextureObject_t,
}

#[repr(C)]
pub struct cudaGetTextureObjectTextureDesc_v5000_params_st {
    pub pTexDesc: *mut cudaTextureDesc,
    pub texObject: cudaTextureObject_t,
}

#[repr(C)]
pub struct cudaGraphAddChildGraphNode_v10000_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub childGraph: cudaGraph_t,
}

#[repr(C)]
pub struct cudaGraphAddDependencies_v12030_params_st {
    pub graph: cudaGraph_t,
    pub from: *const cudaGraphNode_t,
    pub to: *const cudaGraphNode_t,
    pub edgeData: *const cudaGraphEdgeData,
    pub numDependencies: usize,
}

#[repr(C)]
pub struct cudaGraphAddEmptyNode_v10000_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
}

#[repr(C)]
pub struct cudaGraphAddEventRecordNode_v11010_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaGraphAddEventWaitNode_v11010_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaGraphAddExternalSemaphoresSignalNode_v11020_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
}

#[repr(C)]
pub struct cudaGraphAddExternalSemaphoresWaitNode_v11020_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
}

#[repr(C)]
pub struct cudaGraphAddHostNode_v10000_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub pNodeParams: *const cudaHostNodeParams,
}

#[repr(C)]
pub struct cudaGraphAddKernelNode_v10000_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub pNodeParams: *const cudaKernelNodeParams,
}

#[repr(C)]
pub struct cudaGraphAddMemAllocNode_v11040_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub nodeParams: *mut cudaMemAllocNodeParams,
}

#[repr(C)]
pub struct cudaGraphAddMemFreeNode_v11040_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub dptr: *mut c_void,
}

#[repr(C)]
pub struct cudaGraphAddMemcpyNode1D_v11010_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub dst: *mut c_void,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphAddMemcpyNodeFromSymbol_v11010_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub dst: *mut c_void,
    pub symbol: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphAddMemcpyNodeToSymbol_v11010_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub symbol: *const c_void,
    pub src: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphAddMemcpyNode_v10000_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub pCopyParams: *const cudaMemcpy3DParms,
}

#[repr(C)]
pub struct cudaGraphAddMemsetNode_v10000_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub numDependencies: usize,
    pub pMemsetParams: *const cudaMemsetParams,
}

#[repr(C)]
pub struct cudaGraphAddNode_v12030_params_st {
    pub pGraphNode: *mut cudaGraphNode_t,
    pub graph: cudaGraph_t,
    pub pDependencies: *const cudaGraphNode_t,
    pub dependencyData: *const cudaGraphEdgeData,
    pub numDependencies: usize,
    pub nodeParams: *mut cudaGraphNodeParams,
}

#[repr(C)]
pub struct cudaGraphChildGraphNodeGetGraph_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pGraph: *mut cudaGraph_t,
}

#[repr(C)]
pub struct cudaGraphClone_v10000_params_st {
    pub pGraphClone: *mut cudaGraph_t,
    pub originalGraph: cudaGraph_t,
}

#[repr(C)]
pub struct cudaGraphConditionalHandleCreate_v12030_params_st {
    pub pHandle_out: *mut cudaGraphConditionalHandle,
    pub graph: cudaGraph_t,
    pub defaultLaunchValue: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaGraphCreate_v10000_params_st {
    pub pGraph: *mut cudaGraph_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaGraphDebugDotPrint_v11030_params_st {
    pub graph: cudaGraph_t,
    pub path: *const c_char,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaGraphDestroyNode_v10000_params_st {
    pub node: cudaGraphNode_t,
}

#[repr(C)]
pub struct cudaGraphDestroy_v10000_params_st {
    pub graph: cudaGraph_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaGraphEdgeData_st {
    pub from_port: c_uchar,
    pub to_port: c_uchar,
    pub r#type: c_uchar,
    pub reserved: [c_uchar; 5],
}

#[repr(C)]
pub struct cudaGraphEventRecordNodeGetEvent_v11010_params_st {
    pub node: cudaGraphNode_t,
    pub event_out: *mut cudaEvent_t,
}

#[repr(C)]
pub struct cudaGraphEventRecordNodeSetEvent_v11010_params_st {
    pub node: cudaGraphNode_t,
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaGraphEventWaitNodeGetEvent_v11010_params_st {
    pub node: cudaGraphNode_t,
    pub event_out: *mut cudaEvent_t,
}

#[repr(C)]
pub struct cudaGraphEventWaitNodeSetEvent_v11010_params_st {
    pub node: cudaGraphNode_t,
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaGraphExecChildGraphNodeSetParams_v11010_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub childGraph: cudaGraph_t,
}

#[repr(C)]
pub struct cudaGraphExecDestroy_v10000_params_st {
    pub graphExec: cudaGraphExec_t,
}

#[repr(C)]
pub struct cudaGraphExecEventRecordNodeSetEvent_v11010_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub hNode: cudaGraphNode_t,
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaGraphExecEventWaitNodeSetEvent_v11010_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub hNode: cudaGraphNode_t,
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub hNode: cudaGraphNode_t,
    pub nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
}

#[repr(C)]
pub struct cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub hNode: cudaGraphNode_t,
    pub nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
}

#[repr(C)]
pub struct cudaGraphExecGetFlags_v12000_params_st {
    pub graphExec: cudaGraphExec_t,
    pub flags: *mut c_ulonglong,
}

#[repr(C)]
pub struct cudaGraphExecHostNodeSetParams_v10020_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub pNodeParams: *const cudaHostNodeParams,
}

#[repr(C)]
pub struct cudaGraphExecKernelNodeSetParams_v10010_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub pNodeParams: *const cudaKernelNodeParams,
}

#[repr(C)]
pub struct cudaGraphExecMemcpyNodeSetParams1D_v11010_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub dst: *mut c_void,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub dst: *mut c_void,
    pub symbol: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub symbol: *const c_void,
    pub src: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphExecMemcpyNodeSetParams_v10020_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub pNodeParams: *const cudaMemcpy3DParms,
}

#[repr(C)]
pub struct cudaGraphExecMemsetNodeSetParams_v10020_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub pNodeParams: *const cudaMemsetParams,
}

#[repr(C)]
pub struct cudaGraphExecNodeSetParams_v12020_params_st {
    pub graphExec: cudaGraphExec_t,
    pub node: cudaGraphNode_t,
    pub nodeParams: *mut cudaGraphNodeParams,
}

#[repr(C)]
pub struct cudaGraphExecUpdateResultInfo_st {
    pub result: cudaGraphExecUpdateResult,
    pub errorNode: cudaGraphNode_t,
    pub errorFromNode: cudaGraphNode_t,
}

#[repr(C)]
pub struct cudaGraphExecUpdate_v10020_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub hGraph: cudaGraph_t,
    pub resultInfo: *mut cudaGraphExecUpdateResultInfo,
}

#[repr(C)]
pub struct cudaGraphExternalSemaphoresSignalNodeGetParams_v11020_params_st {
    pub hNode: cudaGraphNode_t,
    pub params_out: *mut cudaExternalSemaphoreSignalNodeParams,
}

#[repr(C)]
pub struct cudaGraphExternalSemaphoresSignalNodeSetParams_v11020_params_st {
    pub hNode: cudaGraphNode_t,
    pub nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
}

#[repr(C)]
pub struct cudaGraphExternalSemaphoresWaitNodeGetParams_v11020_params_st {
    pub hNode: cudaGraphNode_t,
    pub params_out: *mut cudaExternalSemaphoreWaitNodeParams,
}

#[repr(C)]
pub struct cudaGraphExternalSemaphoresWaitNodeSetParams_v11020_params_st {
    pub hNode: cudaGraphNode_t,
    pub nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
}

#[repr(C)]
pub struct cudaGraphGetEdges_v12030_params_st {
    pub graph: cudaGraph_t,
    pub from: *mut cudaGraphNode_t,
    pub to: *mut cudaGraphNode_t,
    pub edgeData: *mut cudaGraphEdgeData,
    pub numEdges: *mut usize,
}

#[repr(C)]
pub struct cudaGraphGetNodes_v10000_params_st {
    pub graph: cudaGraph_t,
    pub nodes: *mut cudaGraphNode_t,
    pub numNodes: *mut usize,
}

#[repr(C)]
pub struct cudaGraphGetRootNodes_v10000_params_st {
    pub graph: cudaGraph_t,
    pub pRootNodes: *mut cudaGraphNode_t,
    pub pNumRootNodes: *mut usize,
}

#[repr(C)]
pub struct cudaGraphHostNodeGetParams_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pNodeParams: *mut cudaHostNodeParams,
}

#[repr(C)]
pub struct cudaGraphHostNodeSetParams_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pNodeParams: *const cudaHostNodeParams,
}

#[repr(C)]
pub struct cudaGraphInstantiateParams_st {
    pub flags: c_ulonglong,
    pub uploadStream: cudaStream_t,
    pub errNode_out: cudaGraphNode_t,
    pub result_out: cudaGraphInstantiateResult,
}

#[repr(C)]
pub struct cudaGraphInstantiateWithFlags_v11040_params_st {
    pub pGraphExec: *mut cudaGraphExec_t,
    pub graph: cudaGraph_t,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cudaGraphInstantiateWithParams_ptsz_v12000_params_st {
    pub pGraphExec: *mut cudaGraphExec_t,
    pub graph: cudaGraph_t,
    pub instantiateParams: *mut cudaGraphInstantiateParams,
}

#[repr(C)]
pub struct cudaGraphInstantiateWithParams_v12000_params_st {
    pub pGraphExec: *mut cudaGraphExec_t,
    pub graph: cudaGraph_t,
    pub instantiateParams: *mut cudaGraphInstantiateParams,
}

#[repr(C)]
pub struct cudaGraphInstantiate_v12000_params_st {
    pub pGraphExec: *mut cudaGraphExec_t,
    pub graph: cudaGraph_t,
    pub flags: c_ulonglong,
}

#[repr(C)]
pub struct cudaGraphKernelNodeCopyAttributes_v11000_params_st {
    pub hDst: cudaGraphNode_t,
    pub hSrc: cudaGraphNode_t,
}

#[repr(C)]
pub struct cudaGraphKernelNodeGetAttribute_v11000_params_st {
    pub hNode: cudaGraphNode_t,
    pub attr: cudaLaunchAttributeID,
    pub value_out: *mut cudaLaunchAttributeValue,
}

#[repr(C)]
pub struct cudaGraphKernelNodeGetParams_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pNodeParams: *mut cudaKernelNodeParams,
}

#[repr(C)]
pub struct cudaGraphKernelNodeSetAttribute_v11000_params_st {
    pub hNode: cudaGraphNode_t,
    pub attr: cudaLaunchAttributeID,
    pub value: *const cudaLaunchAttributeValue,
}

#[repr(C)]
pub struct cudaGraphKernelNodeSetParams_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pNodeParams: *const cudaKernelNodeParams,
}

#[repr(C)]
pub struct cudaGraphKernelNodeUpdate {
    pub node: cudaGraphDeviceNode_t,
    pub field: cudaGraphKernelNodeField,
    pub updateData: cudaGraphKernelNodeUpdate_updateData,
}

#[repr(C)]
pub union cudaGraphKernelNodeUpdate_updateData {
    pub gridDim: dim3,
    pub param: cudaGraphKernelNodeUpdate_updateData_param,
    pub isEnabled: c_uint,
}

#[repr(C)]
pub struct cudaGraphKernelNodeUpdate_updateData_param {
    pub pValue: *const c_void,
    pub offset: usize,
    pub size: usize,
}

#[repr(C)]
pub struct cudaGraphLaunch_ptsz_v10000_params_st {
    pub graphExec: cudaGraphExec_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaGraphLaunch_v10000_params_st {
    pub graphExec: cudaGraphExec_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaGraphMemAllocNodeGetParams_v11040_params_st {
    pub node: cudaGraphNode_t,
    pub params_out: *mut cudaMemAllocNodeParams,
}

#[repr(C)]
pub struct cudaGraphMemFreeNodeGetParams_v11040_params_st {
    pub node: cudaGraphNode_t,
    pub dptr_out: *mut c_void,
}

#[repr(C)]
pub struct cudaGraphMemcpyNodeGetParams_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pNodeParams: *mut cudaMemcpy3DParms,
}

#[repr(C)]
pub struct cudaGraphMemcpyNodeSetParams1D_v11010_params_st {
    pub node: cudaGraphNode_t,
    pub dst: *mut c_void,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphMemcpyNodeSetParamsFromSymbol_v11010_params_st {
    pub node: cudaGraphNode_t,
    pub dst: *mut c_void,
    pub symbol: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphMemcpyNodeSetParamsToSymbol_v11010_params_st {
    pub node: cudaGraphNode_t,
    pub symbol: *const c_void,
    pub src: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaGraphMemcpyNodeSetParams_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pNodeParams: *const cudaMemcpy3DParms,
}

#[repr(C)]
pub struct cudaGraphMemsetNodeGetParams_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pNodeParams: *mut cudaMemsetParams,
}

#[repr(C)]
pub struct cudaGraphMemsetNodeSetParams_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pNodeParams: *const cudaMemsetParams,
}

#[repr(C)]
pub struct cudaGraphNodeFindInClone_v10000_params_st {
    pub pNode: *mut cudaGraphNode_t,
    pub originalNode: cudaGraphNode_t,
    pub clonedGraph: cudaGraph_t,
}

#[repr(C)]
pub struct cudaGraphNodeGetDependencies_v12030_params_st {
    pub node: cudaGraphNode_t,
    pub pDependencies: *mut cudaGraphNode_t,
    pub edgeData: *mut cudaGraphEdgeData,
    pub pNumDependencies: *mut usize,
}

#[repr(C)]
pub struct cudaGraphNodeGetDependentNodes_v12030_params_st {
    pub node: cudaGraphNode_t,
    pub pDependentNodes: *mut cudaGraphNode_t,
    pub edgeData: *mut cudaGraphEdgeData,
    pub pNumDependentNodes: *mut usize,
}

#[repr(C)]
pub struct cudaGraphNodeGetEnabled_v11060_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub hNode: cudaGraphNode_t,
    pub isEnabled: *mut c_uint,
}

#[repr(C)]
pub struct cudaGraphNodeGetType_v10000_params_st {
    pub node: cudaGraphNode_t,
    pub pType: *mut cudaGraphNodeType,
}

#[repr(C)]
pub struct cudaGraphNodeParams {
    pub r#type: cudaGraphNodeType,
    pub reserved0: [c_int; 3],
    pub anon0: cudaGraphNodeParams_anon0,
    pub reserved2: c_longlong,
}

#[repr(C)]
pub union cudaGraphNodeParams_anon0 {
    pub reserved1: [c_longlong; 29],
    pub kernel: cudaKernelNodeParamsV2,
    pub memcpy: cudaMemcpyNodeParams,
    pub memset: cudaMemsetParamsV2,
    pub host: cudaHostNodeParamsV2,
    pub graph: cudaChildGraphNodeParams,
    pub eventWait: cudaEventWaitNodeParams,
    pub eventRecord: cudaEventRecordNodeParams,
    pub extSemSignal: cudaExternalSemaphoreSignalNodeParamsV2,
    pub extSemWait: cudaExternalSemaphoreWaitNodeParamsV2,
    pub alloc: cudaMemAllocNodeParamsV2,
    pub free: cudaMemFreeNodeParams,
    pub conditional: cudaConditionalNodeParams,
}

#[repr(C)]
pub struct cudaGraphNodeSetEnabled_v11060_params_st {
    pub hGraphExec: cudaGraphExec_t,
    pub hNode: cudaGraphNode_t,
    pub isEnabled: c_uint,
}

#[repr(C)]
pub struct cudaGraphNodeSetParams_v12020_params_st {
    pub node: cudaGraphNode_t,
    pub nodeParams: *mut cudaGraphNodeParams,
}

#[repr(C)]
pub struct cudaGraphReleaseUserObject_v11030_params_st {
    pub graph: cudaGraph_t,
    pub object: cudaUserObject_t,
    pub count: c_uint,
}

#[repr(C)]
pub struct cudaGraphRemoveDependencies_v12030_params_st {
    pub graph: cudaGraph_t,
    pub from: *const cudaGraphNode_t,
    pub to: *const cudaGraphNode_t,
    pub edgeData: *const cudaGraphEdgeData,
    pub numDependencies: usize,
}

#[repr(C)]
pub struct cudaGraphRetainUserObject_v11030_params_st {
    pub graph: cudaGraph_t,
    pub object: cudaUserObject_t,
    pub count: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaGraphUpload_ptsz_v10000_params_st {
    pub graphExec: cudaGraphExec_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaGraphUpload_v10000_params_st {
    pub graphExec: cudaGraphExec_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaGraphicsMapResources_v3020_params_st {
    pub count: c_int,
    pub resources: *mut cudaGraphicsResource_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaGraphicsResource {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct cudaGraphicsResourceGetMappedMipmappedArray_v5000_params_st {
    pub mipmappedArray: *mut cudaMipmappedArray_t,
    pub resource: cudaGraphicsResource_t,
}

#[repr(C)]
pub struct cudaGraphicsResourceGetMappedPointer_v3020_params_st {
    pub devPtr: *mut *mut c_void,
    pub size: *mut usize,
    pub resource: cudaGraphicsResource_t,
}

#[repr(C)]
pub struct cudaGraphicsResourceSetMapFlags_v3020_params_st {
    pub resource: cudaGraphicsResource_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaGraphicsSubResourceGetMappedArray_v3020_params_st {
    pub array: *mut cudaArray_t,
    pub resource: cudaGraphicsResource_t,
    pub arrayIndex: c_uint,
    pub mipLevel: c_uint,
}

#[repr(C)]
pub struct cudaGraphicsUnmapResources_v3020_params_st {
    pub count: c_int,
    pub resources: *mut cudaGraphicsResource_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaGraphicsUnregisterResource_v3020_params_st {
    pub resource: cudaGraphicsResource_t,
}

#[repr(C)]
pub struct cudaHostAlloc_v3020_params_st {
    pub pHost: *mut *mut c_void,
    pub size: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaHostGetDevicePointer_v3020_params_st {
    pub pDevice: *mut *mut c_void,
    pub pHost: *mut c_void,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaHostGetFlags_v3020_params_st {
    pub pFlags: *mut c_uint,
    pub pHost: *mut c_void,
}

#[repr(C)]
pub struct cudaHostNodeParams {
    pub r#fn: cudaHostFn_t,
    pub userData: *mut c_void,
}

#[repr(C)]
pub struct cudaHostNodeParamsV2 {
    pub r#fn: cudaHostFn_t,
    pub userData: *mut c_void,
}

#[repr(C)]
pub struct cudaHostRegister_v4000_params_st {
    pub ptr: *mut c_void,
    pub size: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaHostUnregister_v4000_params_st {
    pub ptr: *mut c_void,
}

#[repr(C)]
pub struct cudaImportExternalMemory_v10000_params_st {
    pub extMem_out: *mut cudaExternalMemory_t,
    pub memHandleDesc: *const cudaExternalMemoryHandleDesc,
}

#[repr(C)]
pub struct cudaImportExternalSemaphore_v10000_params_st {
    pub extSem_out: *mut cudaExternalSemaphore_t,
    pub semHandleDesc: *const cudaExternalSemaphoreHandleDesc,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaInitDevice_v12000_params_st {
    pub device: c_int,
    pub deviceFlags: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaIpcCloseMemHandle_v4010_params_st {
    pub devPtr: *mut c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaIpcEventHandle_st {
    pub reserved: [c_char; 64],
}

#[repr(C)]
pub struct cudaIpcGetEventHandle_v4010_params_st {
    pub handle: *mut cudaIpcEventHandle_t,
    pub event: cudaEvent_t,
}

#[repr(C)]
pub struct cudaIpcGetMemHandle_v4010_params_st {
    pub handle: *mut cudaIpcMemHandle_t,
    pub devPtr: *mut c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaIpcMemHandle_st {
    pub reserved: [c_char; 64],
}

#[repr(C)]
pub struct cudaIpcOpenEventHandle_v4010_params_st {
    pub event: *mut cudaEvent_t,
    pub handle: cudaIpcEventHandle_t,
}

#[repr(C)]
pub struct cudaIpcOpenMemHandle_v4010_params_st {
    pub devPtr: *mut *mut c_void,
    pub handle: cudaIpcMemHandle_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaKernelNodeParams {
    pub func: *mut c_void,
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub sharedMemBytes: c_uint,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
}

#[repr(C)]
pub struct cudaKernelNodeParamsV2 {
    pub func: *mut c_void,
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub sharedMemBytes: c_uint,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
}

#[repr(C)]
pub struct cudaKernelSetAttributeForDevice_v12060_params_st {
    pub kernel: cudaKernel_t,
    pub attr: cudaFuncAttribute,
    pub value: c_int,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaLaunchAttribute_st {
    pub id: cudaLaunchAttributeID,
    pub pad: [c_char; 4],
    pub val: cudaLaunchAttributeValue,
}

#[repr(C)]
pub union cudaLaunchAttributeValue {
    pub pad: [c_char; 64],
    pub accessPolicyWindow: cudaAccessPolicyWindow,
    pub cooperative: c_int,
    pub syncPolicy: cudaSynchronizationPolicy,
    pub clusterDim: cudaLaunchAttributeValue_clusterDim,
    pub clusterSchedulingPolicyPreference: cudaClusterSchedulingPolicy,
    pub programmaticStreamSerializationAllowed: c_int,
    pub programmaticEvent: cudaLaunchAttributeValue_programmaticEvent,
    pub priority: c_int,
    pub memSyncDomainMap: cudaLaunchMemSyncDomainMap,
    pub memSyncDomain: cudaLaunchMemSyncDomain,
    pub preferredClusterDim: cudaLaunchAttributeValue_preferredClusterDim,
    pub launchCompletionEvent: cudaLaunchAttributeValue_launchCompletionEvent,
    pub deviceUpdatableKernelNode: cudaLaunchAttributeValue_deviceUpdatableKernelNode,
    pub sharedMemCarveout: c_uint,
    pub nvlinkUtilCentricScheduling: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaLaunchAttributeValue_clusterDim {
    pub x: c_uint,
    pub y: c_uint,
    pub z: c_uint,
}

#[repr(C)]
pub struct cudaLaunchAttributeValue_deviceUpdatableKernelNode {
    pub deviceUpdatable: c_int,
    pub devNode: cudaGraphDeviceNode_t,
}

#[repr(C)]
pub struct cudaLaunchAttributeValue_launchCompletionEvent {
    pub event: cudaEvent_t,
    pub flags: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaLaunchAttributeValue_preferredClusterDim {
    pub x: c_uint,
    pub y: c_uint,
    pub z: c_uint,
}

#[repr(C)]
pub struct cudaLaunchAttributeValue_programmaticEvent {
    pub event: cudaEvent_t,
    pub flags: c_int,
    pub triggerAtBlockStart: c_int,
}

#[repr(C)]
pub struct cudaLaunchConfig_st {
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub dynamicSmemBytes: usize,
    pub stream: cudaStream_t,
    pub attrs: *mut cudaLaunchAttribute,
    pub numAttrs: c_uint,
}

#[repr(C)]
pub struct cudaLaunchCooperativeKernel_ptsz_v9000_params_st {
    pub func: *const c_void,
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub args: *mut *mut c_void,
    pub sharedMem: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaLaunchCooperativeKernel_v9000_params_st {
    pub func: *const c_void,
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub args: *mut *mut c_void,
    pub sharedMem: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaLaunchHostFunc_ptsz_v10000_params_st {
    pub stream: cudaStream_t,
    pub r#fn: cudaHostFn_t,
    pub userData: *mut c_void,
}

#[repr(C)]
pub struct cudaLaunchHostFunc_v10000_params_st {
    pub stream: cudaStream_t,
    pub r#fn: cudaHostFn_t,
    pub userData: *mut c_void,
}

#[repr(C)]
pub struct cudaLaunchKernelExC_ptsz_v11060_params_st {
    pub config: *const cudaLaunchConfig_t,
    pub func: *const c_void,
    pub args: *mut *mut c_void,
}

#[repr(C)]
pub struct cudaLaunchKernelExC_v11060_params_st {
    pub config: *const cudaLaunchConfig_t,
    pub func: *const c_void,
    pub args: *mut *mut c_void,
}

#[repr(C)]
pub struct cudaLaunchKernel_ptsz_v7000_params_st {
    pub func: *const c_void,
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub args: *mut *mut c_void,
    pub sharedMem: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaLaunchKernel_v7000_params_st {
    pub func: *const c_void,
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub args: *mut *mut c_void,
    pub sharedMem: usize,
    pub stream: cudaStream_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaLaunchMemSyncDomainMap_st {
    pub default_: c_uchar,
    pub remote: c_uchar,
}

#[repr(C)]
pub struct cudaLibraryEnumerateKernels_v12060_params_st {
    pub kernels: *mut cudaKernel_t,
    pub numKernels: c_uint,
    pub lib: cudaLibrary_t,
}

#[repr(C)]
pub struct cudaLibraryGetGlobal_v12060_params_st {
    pub dptr: *mut *mut c_void,
    pub bytes: *mut usize,
    pub library: cudaLibrary_t,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cudaLibraryGetKernelCount_v12060_params_st {
    pub count: *mut c_uint,
    pub lib: cudaLibrary_t,
}

#[repr(C)]
pub struct cudaLibraryGetKernel_v12060_params_st {
    pub pKernel: *mut cudaKernel_t,
    pub library: cudaLibrary_t,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cudaLibraryGetManaged_v12060_params_st {
    pub dptr: *mut *mut c_void,
    pub bytes: *mut usize,
    pub library: cudaLibrary_t,
    pub name: *const c_char,
}

#[repr(C)]
pub struct cudaLibraryGetUnifiedFunction_v12060_params_st {
    pub fptr: *mut *mut c_void,
    pub library: cudaLibrary_t,
    pub symbol: *const c_char,
}

#[repr(C)]
pub struct cudaLibraryLoadData_v12060_params_st {
    pub library: *mut cudaLibrary_t,
    pub code: *const c_void,
    pub jitOptions: *mut cudaJitOption,
    pub jitOptionsValues: *mut *mut c_void,
    pub numJitOptions: c_uint,
    pub libraryOptions: *mut cudaLibraryOption,
    pub libraryOptionValues: *mut *mut c_void,
    pub numLibraryOptions: c_uint,
}

#[repr(C)]
pub struct cudaLibraryLoadFromFile_v12060_params_st {
    pub library: *mut cudaLibrary_t,
    pub fileName: *const c_char,
    pub jitOptions: *mut cudaJitOption,
    pub jitOptionsValues: *mut *mut c_void,
    pub numJitOptions: c_uint,
    pub libraryOptions: *mut cudaLibraryOption,
    pub libraryOptionValues: *mut *mut c_void,
    pub numLibraryOptions: c_uint,
}

#[repr(C)]
pub struct cudaLibraryUnload_v12060_params_st {
    pub library: cudaLibrary_t,
}

#[repr(C)]
pub struct cudaLogsCurrent_v13000_params_st {
    pub iterator_out: *mut cudaLogIterator,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaLogsDumpToFile_v13000_params_st {
    pub iterator: *mut cudaLogIterator,
    pub pathToFile: *const c_char,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaLogsDumpToMemory_v13000_params_st {
    pub iterator: *mut cudaLogIterator,
    pub buffer: *mut c_char,
    pub size: *mut usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaLogsRegisterCallback_v13000_params_st {
    pub callbackFunc: cudaLogsCallback_t,
    pub userData: *mut c_void,
    pub callback_out: *mut cudaLogsCallbackHandle,
}

#[repr(C)]
pub struct cudaLogsUnregisterCallback_v13000_params_st {
    pub callback: cudaLogsCallbackHandle,
}

#[repr(C)]
pub struct cudaMalloc3DArray_v3020_params_st {
    pub array: *mut cudaArray_t,
    pub desc: *const cudaChannelFormatDesc,
    pub extent: cudaExtent,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaMalloc3D_v3020_params_st {
    pub pitchedDevPtr: *mut cudaPitchedPtr,
    pub extent: cudaExtent,
}

#[repr(C)]
pub struct cudaMallocArray_v3020_params_st {
    pub array: *mut cudaArray_t,
    pub desc: *const cudaChannelFormatDesc,
    pub width: usize,
    pub height: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaMallocAsync_ptsz_v11020_params_st {
    pub devPtr: *mut *mut c_void,
    pub size: usize,
    pub hStream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMallocAsync_v11020_params_st {
    pub devPtr: *mut *mut c_void,
    pub size: usize,
    pub hStream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMallocFromPoolAsync_ptsz_v11020_params_st {
    pub ptr: *mut *mut c_void,
    pub size: usize,
    pub memPool: cudaMemPool_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMallocFromPoolAsync_v11020_params_st {
    pub ptr: *mut *mut c_void,
    pub size: usize,
    pub memPool: cudaMemPool_t,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMallocHost_v3020_params_st {
    pub ptr: *mut *mut c_void,
    pub size: usize,
}

#[repr(C)]
pub struct cudaMallocManaged_v6000_params_st {
    pub devPtr: *mut *mut c_void,
    pub size: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaMallocMipmappedArray_v5000_params_st {
    pub mipmappedArray: *mut cudaMipmappedArray_t,
    pub desc: *const cudaChannelFormatDesc,
    pub extent: cudaExtent,
    pub numLevels: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaMallocPitch_v3020_params_st {
    pub devPtr: *mut *mut c_void,
    pub pitch: *mut usize,
    pub width: usize,
    pub height: usize,
}

#[repr(C)]
pub struct cudaMalloc_v3020_params_st {
    pub devPtr: *mut *mut c_void,
    pub size: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaMemAccessDesc {
    pub location: cudaMemLocation,
    pub flags: cudaMemAccessFlags,
}

#[repr(C)]
pub struct cudaMemAdvise_v12020_params_st {
    pub devPtr: *const c_void,
    pub count: usize,
    pub advice: cudaMemoryAdvise,
    pub location: cudaMemLocation,
}

#[repr(C)]
pub struct cudaMemAllocNodeParams {
    pub poolProps: cudaMemPoolProps,
    pub accessDescs: *const cudaMemAccessDesc,
    pub accessDescCount: usize,
    pub bytesize: usize,
    pub dptr: *mut c_void,
}

#[repr(C)]
pub struct cudaMemAllocNodeParamsV2 {
    pub poolProps: cudaMemPoolProps,
    pub accessDescs: *const cudaMemAccessDesc,
    pub accessDescCount: usize,
    pub bytesize: usize,
    pub dptr: *mut c_void,
}

#[repr(C)]
pub struct cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000_params_st {
    pub dptrs: *mut *mut c_void,
    pub sizes: *mut usize,
    pub count: usize,
    pub prefetchLocs: *mut cudaMemLocation,
    pub prefetchLocIdxs: *mut usize,
    pub numPrefetchLocs: usize,
    pub flags: c_ulonglong,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemDiscardAndPrefetchBatchAsync_v13000_params_st {
    pub dptrs: *mut *mut c_void,
    pub sizes: *mut usize,
    pub count: usize,
    pub prefetchLocs: *mut cudaMemLocation,
    pub prefetchLocIdxs: *mut usize,
    pub numPrefetchLocs: usize,
    pub flags: c_ulonglong,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemDiscardBatchAsync_ptsz_v13000_params_st {
    pub dptrs: *mut *mut c_void,
    pub sizes: *mut usize,
    pub count: usize,
    pub flags: c_ulonglong,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemDiscardBatchAsync_v13000_params_st {
    pub dptrs: *mut *mut c_void,
    pub sizes: *mut usize,
    pub count: usize,
    pub flags: c_ulonglong,
    pub stream: cudaStream_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaMemFabricHandle_st {
    pub reserved: [c_char; 64],
}

#[repr(C)]
pub struct cudaMemFreeNodeParams {
    pub dptr: *mut c_void,
}

#[repr(C)]
pub struct cudaMemGetDefaultMemPool_v13000_params_st {
    pub memPool: *mut cudaMemPool_t,
    pub location: *mut cudaMemLocation,
    pub r#type: cudaMemAllocationType,
}

#[repr(C)]
pub struct cudaMemGetInfo_v3020_params_st {
    pub free: *mut usize,
    pub total: *mut usize,
}

#[repr(C)]
pub struct cudaMemGetMemPool_v13000_params_st {
    pub memPool: *mut cudaMemPool_t,
    pub location: *mut cudaMemLocation,
    pub r#type: cudaMemAllocationType,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaMemLocation {
    pub r#type: cudaMemLocationType,
    pub id: c_int,
}

#[repr(C)]
pub struct cudaMemPoolCreate_v11020_params_st {
    pub memPool: *mut cudaMemPool_t,
    pub poolProps: *const cudaMemPoolProps,
}

#[repr(C)]
pub struct cudaMemPoolDestroy_v11020_params_st {
    pub memPool: cudaMemPool_t,
}

#[repr(C)]
pub struct cudaMemPoolExportPointer_v11020_params_st {
    pub exportData: *mut cudaMemPoolPtrExportData,
    pub ptr: *mut c_void,
}

#[repr(C)]
pub struct cudaMemPoolExportToShareableHandle_v11020_params_st {
    pub shareableHandle: *mut c_void,
    pub memPool: cudaMemPool_t,
    pub handleType: cudaMemAllocationHandleType,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaMemPoolGetAccess_v11020_params_st {
    pub flags: *mut cudaMemAccessFlags,
    pub memPool: cudaMemPool_t,
    pub location: *mut cudaMemLocation,
}

#[repr(C)]
pub struct cudaMemPoolGetAttribute_v11020_params_st {
    pub memPool: cudaMemPool_t,
    pub attr: cudaMemPoolAttr,
    pub value: *mut c_void,
}

#[repr(C)]
pub struct cudaMemPoolImportFromShareableHandle_v11020_params_st {
    pub memPool: *mut cudaMemPool_t,
    pub shareableHandle: *mut c_void,
    pub handleType: cudaMemAllocationHandleType,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaMemPoolImportPointer_v11020_params_st {
    pub ptr: *mut *mut c_void,
    pub memPool: cudaMemPool_t,
    pub exportData: *mut cudaMemPoolPtrExportData,
}

#[repr(C)]
pub struct cudaMemPoolProps {
    pub allocType: cudaMemAllocationType,
    pub handleTypes: cudaMemAllocationHandleType,
    pub location: cudaMemLocation,
    pub win32SecurityAttributes: *mut c_void,
    pub maxSize: usize,
    pub usage: c_ushort,
    pub reserved: [c_uchar; 54],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaMemPoolPtrExportData {
    pub reserved: [c_uchar; 64],
}

#[repr(C)]
pub struct cudaMemPoolSetAccess_v11020_params_st {
    pub memPool: cudaMemPool_t,
    pub descList: *const cudaMemAccessDesc,
    pub count: usize,
}

#[repr(C)]
pub struct cudaMemPoolSetAttribute_v11020_params_st {
    pub memPool: cudaMemPool_t,
    pub attr: cudaMemPoolAttr,
    pub value: *mut c_void,
}

#[repr(C)]
pub struct cudaMemPoolTrimTo_v11020_params_st {
    pub memPool: cudaMemPool_t,
    pub minBytesToKeep: usize,
}

#[repr(C)]
pub struct cudaMemPrefetchAsync_ptsz_v12020_params_st {
    pub devPtr: *const c_void,
    pub count: usize,
    pub location: cudaMemLocation,
    pub flags: c_uint,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemPrefetchAsync_v12020_params_st {
    pub devPtr: *const c_void,
    pub count: usize,
    pub location: cudaMemLocation,
    pub flags: c_uint,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemPrefetchBatchAsync_ptsz_v13000_params_st {
    pub dptrs: *mut *mut c_void,
    pub sizes: *mut usize,
    pub count: usize,
    pub prefetchLocs: *mut cudaMemLocation,
    pub prefetchLocIdxs: *mut usize,
    pub numPrefetchLocs: usize,
    pub flags: c_ulonglong,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemPrefetchBatchAsync_v13000_params_st {
    pub dptrs: *mut *mut c_void,
    pub sizes: *mut usize,
    pub count: usize,
    pub prefetchLocs: *mut cudaMemLocation,
    pub prefetchLocIdxs: *mut usize,
    pub numPrefetchLocs: usize,
    pub flags: c_ulonglong,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemRangeGetAttribute_v8000_params_st {
    pub data: *mut c_void,
    pub dataSize: usize,
    pub attribute: cudaMemRangeAttribute,
    pub devPtr: *const c_void,
    pub count: usize,
}

#[repr(C)]
pub struct cudaMemRangeGetAttributes_v8000_params_st {
    pub data: *mut *mut c_void,
    pub dataSizes: *mut usize,
    pub attributes: *mut cudaMemRangeAttribute,
    pub numAttributes: usize,
    pub devPtr: *const c_void,
    pub count: usize,
}

#[repr(C)]
pub struct cudaMemSetMemPool_v13000_params_st {
    pub location: *mut cudaMemLocation,
    pub r#type: cudaMemAllocationType,
    pub memPool: cudaMemPool_t,
}

#[repr(C)]
pub struct cudaMemcpy2DArrayToArray_ptds_v7000_params_st {
    pub dst: cudaArray_t,
    pub wOffsetDst: usize,
    pub hOffsetDst: usize,
    pub src: cudaArray_const_t,
    pub wOffsetSrc: usize,
    pub hOffsetSrc: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy2DArrayToArray_v3020_params_st {
    pub dst: cudaArray_t,
    pub wOffsetDst: usize,
    pub hOffsetDst: usize,
    pub src: cudaArray_const_t,
    pub wOffsetSrc: usize,
    pub hOffsetSrc: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy2DAsync_ptsz_v7000_params_st {
    pub dst: *mut c_void,
    pub dpitch: usize,
    pub src: *const c_void,
    pub spitch: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy2DAsync_v3020_params_st {
    pub dst: *mut c_void,
    pub dpitch: usize,
    pub src: *const c_void,
    pub spitch: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy2DFromArrayAsync_ptsz_v7000_params_st {
    pub dst: *mut c_void,
    pub dpitch: usize,
    pub src: cudaArray_const_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy2DFromArrayAsync_v3020_params_st {
    pub dst: *mut c_void,
    pub dpitch: usize,
    pub src: cudaArray_const_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy2DFromArray_ptds_v7000_params_st {
    pub dst: *mut c_void,
    pub dpitch: usize,
    pub src: cudaArray_const_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy2DFromArray_v3020_params_st {
    pub dst: *mut c_void,
    pub dpitch: usize,
    pub src: cudaArray_const_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy2DToArrayAsync_ptsz_v7000_params_st {
    pub dst: cudaArray_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub src: *const c_void,
    pub spitch: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy2DToArrayAsync_v3020_params_st {
    pub dst: cudaArray_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub src: *const c_void,
    pub spitch: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy2DToArray_ptds_v7000_params_st {
    pub dst: cudaArray_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub src: *const c_void,
    pub spitch: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy2DToArray_v3020_params_st {
    pub dst: cudaArray_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub src: *const c_void,
    pub spitch: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy2D_ptds_v7000_params_st {
    pub dst: *mut c_void,
    pub dpitch: usize,
    pub src: *const c_void,
    pub spitch: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy2D_v3020_params_st {
    pub dst: *mut c_void,
    pub dpitch: usize,
    pub src: *const c_void,
    pub spitch: usize,
    pub width: usize,
    pub height: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy3DAsync_ptsz_v7000_params_st {
    pub p: *const cudaMemcpy3DParms,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy3DAsync_v3020_params_st {
    pub p: *const cudaMemcpy3DParms,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy3DBatchAsync_ptsz_v13000_params_st {
    pub numOps: usize,
    pub opList: *mut cudaMemcpy3DBatchOp,
    pub flags: c_ulonglong,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy3DBatchAsync_v13000_params_st {
    pub numOps: usize,
    pub opList: *mut cudaMemcpy3DBatchOp,
    pub flags: c_ulonglong,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy3DBatchOp {
    pub src: cudaMemcpy3DOperand,
    pub dst: cudaMemcpy3DOperand,
    pub extent: cudaExtent,
    pub srcAccessOrder: cudaMemcpySrcAccessOrder,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaMemcpy3DOperand {
    pub r#type: cudaMemcpy3DOperandType,
    pub op: cudaMemcpy3DOperand_op,
}

#[repr(C)]
pub union cudaMemcpy3DOperand_op {
    pub ptr: cudaMemcpy3DOperand_op_ptr,
    pub array: cudaMemcpy3DOperand_op_array,
}

#[repr(C)]
pub struct cudaMemcpy3DOperand_op_array {
    pub array: cudaArray_t,
    pub offset: cudaOffset3D,
}

#[repr(C)]
pub struct cudaMemcpy3DOperand_op_ptr {
    pub ptr: *mut c_void,
    pub rowLength: usize,
    pub layerHeight: usize,
    pub locHint: cudaMemLocation,
}

#[repr(C)]
pub struct cudaMemcpy3DParms {
    pub srcArray: cudaArray_t,
    pub srcPos: cudaPos,
    pub srcPtr: cudaPitchedPtr,
    pub dstArray: cudaArray_t,
    pub dstPos: cudaPos,
    pub dstPtr: cudaPitchedPtr,
    pub extent: cudaExtent,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy3DPeerAsync_ptsz_v7000_params_st {
    pub p: *const cudaMemcpy3DPeerParms,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy3DPeerAsync_v4000_params_st {
    pub p: *const cudaMemcpy3DPeerParms,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpy3DPeerParms {
    pub srcArray: cudaArray_t,
    pub srcPos: cudaPos,
    pub srcPtr: cudaPitchedPtr,
    pub srcDevice: c_int,
    pub dstArray: cudaArray_t,
    pub dstPos: cudaPos,
    pub dstPtr: cudaPitchedPtr,
    pub dstDevice: c_int,
    pub extent: cudaExtent,
}

#[repr(C)]
pub struct cudaMemcpy3DPeer_ptds_v7000_params_st {
    pub p: *const cudaMemcpy3DPeerParms,
}

#[repr(C)]
pub struct cudaMemcpy3DPeer_v4000_params_st {
    pub p: *const cudaMemcpy3DPeerParms,
}

#[repr(C)]
pub struct cudaMemcpy3D_ptds_v7000_params_st {
    pub p: *const cudaMemcpy3DParms,
}

#[repr(C)]
pub struct cudaMemcpy3D_v3020_params_st {
    pub p: *const cudaMemcpy3DParms,
}

#[repr(C)]
pub struct cudaMemcpyArrayToArray_ptds_v7000_params_st {
    pub dst: cudaArray_t,
    pub wOffsetDst: usize,
    pub hOffsetDst: usize,
    pub src: cudaArray_const_t,
    pub wOffsetSrc: usize,
    pub hOffsetSrc: usize,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyArrayToArray_v3020_params_st {
    pub dst: cudaArray_t,
    pub wOffsetDst: usize,
    pub hOffsetDst: usize,
    pub src: cudaArray_const_t,
    pub wOffsetSrc: usize,
    pub hOffsetSrc: usize,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyAsync_ptsz_v7000_params_st {
    pub dst: *mut c_void,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyAsync_v3020_params_st {
    pub dst: *mut c_void,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaMemcpyAttributes {
    pub srcAccessOrder: cudaMemcpySrcAccessOrder,
    pub srcLocHint: cudaMemLocation,
    pub dstLocHint: cudaMemLocation,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaMemcpyBatchAsync_ptsz_v13000_params_st {
    pub dsts: *const *mut c_void,
    pub srcs: *const *const c_void,
    pub sizes: *const usize,
    pub count: usize,
    pub attrs: *mut cudaMemcpyAttributes,
    pub attrsIdxs: *mut usize,
    pub numAttrs: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyBatchAsync_v13000_params_st {
    pub dsts: *const *mut c_void,
    pub srcs: *const *const c_void,
    pub sizes: *const usize,
    pub count: usize,
    pub attrs: *mut cudaMemcpyAttributes,
    pub attrsIdxs: *mut usize,
    pub numAttrs: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyFromArrayAsync_ptsz_v7000_params_st {
    pub dst: *mut c_void,
    pub src: cudaArray_const_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub count: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyFromArrayAsync_v3020_params_st {
    pub dst: *mut c_void,
    pub src: cudaArray_const_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub count: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyFromArray_ptds_v7000_params_st {
    pub dst: *mut c_void,
    pub src: cudaArray_const_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyFromArray_v3020_params_st {
    pub dst: *mut c_void,
    pub src: cudaArray_const_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyFromSymbolAsync_ptsz_v7000_params_st {
    pub dst: *mut c_void,
    pub symbol: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyFromSymbolAsync_v3020_params_st {
    pub dst: *mut c_void,
    pub symbol: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyFromSymbol_ptds_v7000_params_st {
    pub dst: *mut c_void,
    pub symbol: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyFromSymbol_v3020_params_st {
    pub dst: *mut c_void,
    pub symbol: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyNodeParams {
    pub flags: c_int,
    pub reserved: [c_int; 3],
    pub copyParams: cudaMemcpy3DParms,
}

#[repr(C)]
pub struct cudaMemcpyPeerAsync_v4000_params_st {
    pub dst: *mut c_void,
    pub dstDevice: c_int,
    pub src: *const c_void,
    pub srcDevice: c_int,
    pub count: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyPeer_v4000_params_st {
    pub dst: *mut c_void,
    pub dstDevice: c_int,
    pub src: *const c_void,
    pub srcDevice: c_int,
    pub count: usize,
}

#[repr(C)]
pub struct cudaMemcpyToArrayAsync_ptsz_v7000_params_st {
    pub dst: cudaArray_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyToArrayAsync_v3020_params_st {
    pub dst: cudaArray_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyToArray_ptds_v7000_params_st {
    pub dst: cudaArray_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyToArray_v3020_params_st {
    pub dst: cudaArray_t,
    pub wOffset: usize,
    pub hOffset: usize,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyToSymbolAsync_ptsz_v7000_params_st {
    pub symbol: *const c_void,
    pub src: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyToSymbolAsync_v3020_params_st {
    pub symbol: *const c_void,
    pub src: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemcpyToSymbol_ptds_v7000_params_st {
    pub symbol: *const c_void,
    pub src: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpyToSymbol_v3020_params_st {
    pub symbol: *const c_void,
    pub src: *const c_void,
    pub count: usize,
    pub offset: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy_ptds_v7000_params_st {
    pub dst: *mut c_void,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemcpy_v3020_params_st {
    pub dst: *mut c_void,
    pub src: *const c_void,
    pub count: usize,
    pub kind: cudaMemcpyKind,
}

#[repr(C)]
pub struct cudaMemset2DAsync_ptsz_v7000_params_st {
    pub devPtr: *mut c_void,
    pub pitch: usize,
    pub value: c_int,
    pub width: usize,
    pub height: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemset2DAsync_v3020_params_st {
    pub devPtr: *mut c_void,
    pub pitch: usize,
    pub value: c_int,
    pub width: usize,
    pub height: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemset2D_ptds_v7000_params_st {
    pub devPtr: *mut c_void,
    pub pitch: usize,
    pub value: c_int,
    pub width: usize,
    pub height: usize,
}

#[repr(C)]
pub struct cudaMemset2D_v3020_params_st {
    pub devPtr: *mut c_void,
    pub pitch: usize,
    pub value: c_int,
    pub width: usize,
    pub height: usize,
}

#[repr(C)]
pub struct cudaMemset3DAsync_ptsz_v7000_params_st {
    pub pitchedDevPtr: cudaPitchedPtr,
    pub value: c_int,
    pub extent: cudaExtent,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemset3DAsync_v3020_params_st {
    pub pitchedDevPtr: cudaPitchedPtr,
    pub value: c_int,
    pub extent: cudaExtent,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemset3D_ptds_v7000_params_st {
    pub pitchedDevPtr: cudaPitchedPtr,
    pub value: c_int,
    pub extent: cudaExtent,
}

#[repr(C)]
pub struct cudaMemset3D_v3020_params_st {
    pub pitchedDevPtr: cudaPitchedPtr,
    pub value: c_int,
    pub extent: cudaExtent,
}

#[repr(C)]
pub struct cudaMemsetAsync_ptsz_v7000_params_st {
    pub devPtr: *mut c_void,
    pub value: c_int,
    pub count: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemsetAsync_v3020_params_st {
    pub devPtr: *mut c_void,
    pub value: c_int,
    pub count: usize,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaMemsetParams {
    pub dst: *mut c_void,
    pub pitch: usize,
    pub value: c_uint,
    pub elementSize: c_uint,
    pub width: usize,
    pub height: usize,
}

#[repr(C)]
pub struct cudaMemsetParamsV2 {
    pub dst: *mut c_void,
    pub pitch: usize,
    pub value: c_uint,
    pub elementSize: c_uint,
    pub width: usize,
    pub height: usize,
}

#[repr(C)]
pub struct cudaMemset_ptds_v7000_params_st {
    pub devPtr: *mut c_void,
    pub value: c_int,
    pub count: usize,
}

#[repr(C)]
pub struct cudaMemset_v3020_params_st {
    pub devPtr: *mut c_void,
    pub value: c_int,
    pub count: usize,
}

#[repr(C)]
pub struct cudaMipmappedArray {
    _opaque: layout::Opaque,
}

#[repr(C)]
pub struct cudaMipmappedArrayGetMemoryRequirements_v11060_params_st {
    pub memoryRequirements: *mut cudaArrayMemoryRequirements,
    pub mipmap: cudaMipmappedArray_t,
    pub device: c_int,
}

#[repr(C)]
pub struct cudaMipmappedArrayGetSparseProperties_v11010_params_st {
    pub sparseProperties: *mut cudaArraySparseProperties,
    pub mipmap: cudaMipmappedArray_t,
}

#[repr(C)]
pub struct cudaOccupancyAvailableDynamicSMemPerBlock_v10200_params_st {
    pub dynamicSmemSize: *mut usize,
    pub func: *const c_void,
    pub numBlocks: c_int,
    pub blockSize: c_int,
}

#[repr(C)]
pub struct cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000_params_st {
    pub numBlocks: *mut c_int,
    pub func: *const c_void,
    pub blockSize: c_int,
    pub dynamicSMemSize: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050_params_st {
    pub numBlocks: *mut c_int,
    pub func: *const c_void,
    pub blockSize: c_int,
    pub dynamicSMemSize: usize,
}

#[repr(C)]
pub struct cudaOccupancyMaxActiveClusters_v11070_params_st {
    pub numClusters: *mut c_int,
    pub func: *const c_void,
    pub launchConfig: *const cudaLaunchConfig_t,
}

#[repr(C)]
pub struct cudaOccupancyMaxPotentialClusterSize_v11070_params_st {
    pub clusterSize: *mut c_int,
    pub func: *const c_void,
    pub launchConfig: *const cudaLaunchConfig_t,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaOffset3D {
    pub x: usize,
    pub y: usize,
    pub z: usize,
}

#[repr(C)]
pub struct cudaPitchedPtr {
    pub ptr: *mut c_void,
    pub pitch: usize,
    pub xsize: usize,
    pub ysize: usize,
}

#[repr(C)]
pub struct cudaPointerAttributes {
    pub r#type: cudaMemoryType,
    pub device: c_int,
    pub devicePointer: *mut c_void,
    pub hostPointer: *mut c_void,
    pub reserved: [c_long; 8],
}

#[repr(C)]
pub struct cudaPointerGetAttributes_v4000_params_st {
    pub attributes: *mut cudaPointerAttributes,
    pub ptr: *const c_void,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaPos {
    pub x: usize,
    pub y: usize,
    pub z: usize,
}

#[repr(C)]
pub struct cudaResourceDesc {
    pub resType: cudaResourceType,
    pub res: cudaResourceDesc_res,
    pub flags: c_uint,
}

#[repr(C)]
pub union cudaResourceDesc_res {
    pub array: cudaResourceDesc_res_array,
    pub mipmap: cudaResourceDesc_res_mipmap,
    pub linear: cudaResourceDesc_res_linear,
    pub pitch2D: cudaResourceDesc_res_pitch2D,
    pub reserved: cudaResourceDesc_res_reserved,
}

#[repr(C)]
pub struct cudaResourceDesc_res_array {
    pub array: cudaArray_t,
}

#[repr(C)]
pub struct cudaResourceDesc_res_linear {
    pub devPtr: *mut c_void,
    pub desc: cudaChannelFormatDesc,
    pub sizeInBytes: usize,
}

#[repr(C)]
pub struct cudaResourceDesc_res_mipmap {
    pub mipmap: cudaMipmappedArray_t,
}

#[repr(C)]
pub struct cudaResourceDesc_res_pitch2D {
    pub devPtr: *mut c_void,
    pub desc: cudaChannelFormatDesc,
    pub width: usize,
    pub height: usize,
    pub pitchInBytes: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaResourceDesc_res_reserved {
    pub reserved: [c_int; 32],
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaResourceViewDesc {
    pub format: cudaResourceViewFormat,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub firstMipmapLevel: c_uint,
    pub lastMipmapLevel: c_uint,
    pub firstLayer: c_uint,
    pub lastLayer: c_uint,
    pub reserved: [c_uint; 16],
}

#[repr(C)]
pub struct cudaRuntimeGetVersion_v3020_params_st {
    pub runtimeVersion: *mut c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaSetDeviceFlags_v3020_params_st {
    pub flags: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct cudaSetDevice_v3020_params_st {
    pub device: c_int,
}

#[repr(C)]
pub struct cudaSetValidDevices_v3020_params_st {
    pub device_arr: *mut c_int,
    pub len: c_int,
}

#[repr(C)]
pub struct cudaSignalExternalSemaphoresAsync_ptsz_v11020_params_st {
    pub extSemArray: *const cudaExternalSemaphore_t,
    pub paramsArray: *const cudaExternalSemaphoreSignalParams,
    pub numExtSems: c_uint,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaSignalExternalSemaphoresAsync_v11020_params_st {
    pub extSemArray: *const cudaExternalSemaphore_t,
    pub paramsArray: *const cudaExternalSemaphoreSignalParams,
    pub numExtSems: c_uint,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamAddCallback_ptsz_v7000_params_st {
    pub stream: cudaStream_t,
    pub callback: cudaStreamCallback_t,
    pub userData: *mut c_void,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaStreamAddCallback_v5000_params_st {
    pub stream: cudaStream_t,
    pub callback: cudaStreamCallback_t,
    pub userData: *mut c_void,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaStreamAttachMemAsync_ptsz_v7000_params_st {
    pub stream: cudaStream_t,
    pub devPtr: *mut c_void,
    pub length: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaStreamAttachMemAsync_v6000_params_st {
    pub stream: cudaStream_t,
    pub devPtr: *mut c_void,
    pub length: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaStreamBeginCaptureToGraph_ptsz_v12030_params_st {
    pub stream: cudaStream_t,
    pub graph: cudaGraph_t,
    pub dependencies: *const cudaGraphNode_t,
    pub dependencyData: *const cudaGraphEdgeData,
    pub numDependencies: usize,
    pub mode: cudaStreamCaptureMode,
}

#[repr(C)]
pub struct cudaStreamBeginCaptureToGraph_v12030_params_st {
    pub stream: cudaStream_t,
    pub graph: cudaGraph_t,
    pub dependencies: *const cudaGraphNode_t,
    pub dependencyData: *const cudaGraphEdgeData,
    pub numDependencies: usize,
    pub mode: cudaStreamCaptureMode,
}

#[repr(C)]
pub struct cudaStreamBeginCapture_ptsz_v10000_params_st {
    pub stream: cudaStream_t,
    pub mode: cudaStreamCaptureMode,
}

#[repr(C)]
pub struct cudaStreamBeginCapture_v10000_params_st {
    pub stream: cudaStream_t,
    pub mode: cudaStreamCaptureMode,
}

#[repr(C)]
pub struct cudaStreamCopyAttributes_ptsz_v11000_params_st {
    pub dst: cudaStream_t,
    pub src: cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamCopyAttributes_v11000_params_st {
    pub dstStream: cudaStream_t,
    pub srcStream: cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamCreateWithFlags_v5000_params_st {
    pub pStream: *mut cudaStream_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaStreamCreateWithPriority_v5050_params_st {
    pub pStream: *mut cudaStream_t,
    pub flags: c_uint,
    pub priority: c_int,
}

#[repr(C)]
pub struct cudaStreamCreate_v3020_params_st {
    pub pStream: *mut cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamDestroy_v5050_params_st {
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamEndCapture_ptsz_v10000_params_st {
    pub stream: cudaStream_t,
    pub pGraph: *mut cudaGraph_t,
}

#[repr(C)]
pub struct cudaStreamEndCapture_v10000_params_st {
    pub stream: cudaStream_t,
    pub pGraph: *mut cudaGraph_t,
}

#[repr(C)]
pub struct cudaStreamGetAttribute_ptsz_v11000_params_st {
    pub hStream: cudaStream_t,
    pub attr: cudaLaunchAttributeID,
    pub value_out: *mut cudaLaunchAttributeValue,
}

#[repr(C)]
pub struct cudaStreamGetAttribute_v11000_params_st {
    pub stream: cudaStream_t,
    pub attr: cudaLaunchAttributeID,
    pub value: *mut cudaLaunchAttributeValue,
}

#[repr(C)]
pub struct cudaStreamGetCaptureInfo_ptsz_v12030_params_st {
    pub stream: cudaStream_t,
    pub captureStatus_out: *mut cudaStreamCaptureStatus,
    pub id_out: *mut c_ulonglong,
    pub graph_out: *mut cudaGraph_t,
    pub dependencies_out: *mut *const cudaGraphNode_t,
    pub edgeData_out: *mut *const cudaGraphEdgeData,
    pub numDependencies_out: *mut usize,
}

#[repr(C)]
pub struct cudaStreamGetCaptureInfo_v12030_params_st {
    pub stream: cudaStream_t,
    pub captureStatus_out: *mut cudaStreamCaptureStatus,
    pub id_out: *mut c_ulonglong,
    pub graph_out: *mut cudaGraph_t,
    pub dependencies_out: *mut *const cudaGraphNode_t,
    pub edgeData_out: *mut *const cudaGraphEdgeData,
    pub numDependencies_out: *mut usize,
}

#[repr(C)]
pub struct cudaStreamGetDevice_ptsz_v12080_params_st {
    pub hStream: cudaStream_t,
    pub device: *mut c_int,
}

#[repr(C)]
pub struct cudaStreamGetDevice_v12080_params_st {
    pub hStream: cudaStream_t,
    pub device: *mut c_int,
}

#[repr(C)]
pub struct cudaStreamGetFlags_ptsz_v7000_params_st {
    pub hStream: cudaStream_t,
    pub flags: *mut c_uint,
}

#[repr(C)]
pub struct cudaStreamGetFlags_v5050_params_st {
    pub hStream: cudaStream_t,
    pub flags: *mut c_uint,
}

#[repr(C)]
pub struct cudaStreamGetId_ptsz_v12000_params_st {
    pub hStream: cudaStream_t,
    pub streamId: *mut c_ulonglong,
}

#[repr(C)]
pub struct cudaStreamGetId_v12000_params_st {
    pub hStream: cudaStream_t,
    pub streamId: *mut c_ulonglong,
}

#[repr(C)]
pub struct cudaStreamGetPriority_ptsz_v7000_params_st {
    pub hStream: cudaStream_t,
    pub priority: *mut c_int,
}

#[repr(C)]
pub struct cudaStreamGetPriority_v5050_params_st {
    pub hStream: cudaStream_t,
    pub priority: *mut c_int,
}

#[repr(C)]
pub struct cudaStreamIsCapturing_ptsz_v10000_params_st {
    pub stream: cudaStream_t,
    pub pCaptureStatus: *mut cudaStreamCaptureStatus,
}

#[repr(C)]
pub struct cudaStreamIsCapturing_v10000_params_st {
    pub stream: cudaStream_t,
    pub pCaptureStatus: *mut cudaStreamCaptureStatus,
}

#[repr(C)]
pub struct cudaStreamQuery_ptsz_v7000_params_st {
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamQuery_v3020_params_st {
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamSetAttribute_ptsz_v11000_params_st {
    pub hStream: cudaStream_t,
    pub attr: cudaLaunchAttributeID,
    pub value: *const cudaLaunchAttributeValue,
}

#[repr(C)]
pub struct cudaStreamSetAttribute_v11000_params_st {
    pub stream: cudaStream_t,
    pub attr: cudaLaunchAttributeID,
    pub param: *const cudaLaunchAttributeValue,
}

#[repr(C)]
pub struct cudaStreamSynchronize_ptsz_v7000_params_st {
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamSynchronize_v3020_params_st {
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaStreamUpdateCaptureDependencies_ptsz_v12030_params_st {
    pub stream: cudaStream_t,
    pub dependencies: *mut cudaGraphNode_t,
    pub dependencyData: *const cudaGraphEdgeData,
    pub numDependencies: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaStreamUpdateCaptureDependencies_v12030_params_st {
    pub stream: cudaStream_t,
    pub dependencies: *mut cudaGraphNode_t,
    pub dependencyData: *const cudaGraphEdgeData,
    pub numDependencies: usize,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaStreamWaitEvent_ptsz_v7000_params_st {
    pub stream: cudaStream_t,
    pub event: cudaEvent_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaStreamWaitEvent_v3020_params_st {
    pub stream: cudaStream_t,
    pub event: cudaEvent_t,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaTextureDesc {
    pub addressMode: [cudaTextureAddressMode; 3],
    pub filterMode: cudaTextureFilterMode,
    pub readMode: cudaTextureReadMode,
    pub sRGB: c_int,
    pub borderColor: [f32; 4],
    pub normalizedCoords: c_int,
    pub maxAnisotropy: c_uint,
    pub mipmapFilterMode: cudaTextureFilterMode,
    pub mipmapLevelBias: f32,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
    pub disableTrilinearOptimization: c_int,
    pub seamlessCubemap: c_int,
}

#[repr(C)]
pub struct cudaThreadExchangeStreamCaptureMode_v10010_params_st {
    pub mode: *mut cudaStreamCaptureMode,
}

#[repr(C)]
pub struct cudaUserObjectCreate_v11030_params_st {
    pub object_out: *mut cudaUserObject_t,
    pub ptr: *mut c_void,
    pub destroy: cudaHostFn_t,
    pub initialRefcount: c_uint,
    pub flags: c_uint,
}

#[repr(C)]
pub struct cudaUserObjectRelease_v11030_params_st {
    pub object: cudaUserObject_t,
    pub count: c_uint,
}

#[repr(C)]
pub struct cudaUserObjectRetain_v11030_params_st {
    pub object: cudaUserObject_t,
    pub count: c_uint,
}

#[repr(C)]
pub struct cudaWaitExternalSemaphoresAsync_ptsz_v11020_params_st {
    pub extSemArray: *const cudaExternalSemaphore_t,
    pub paramsArray: *const cudaExternalSemaphoreWaitParams,
    pub numExtSems: c_uint,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudaWaitExternalSemaphoresAsync_v11020_params_st {
    pub extSemArray: *const cudaExternalSemaphore_t,
    pub paramsArray: *const cudaExternalSemaphoreWaitParams,
    pub numExtSems: c_uint,
    pub stream: cudaStream_t,
}

#[repr(C)]
pub struct cudalibraryHostUniversalFunctionAndDataTable {
    pub functionTable: *mut c_void,
    pub functionWindowSize: usize,
    pub dataTable: *mut c_void,
    pub dataWindowSize: usize,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct dim3 {
    pub x: c_uint,
    pub y: c_uint,
    pub z: c_uint,
}

#[repr(C)]
pub struct double1 {
    pub x: f64,
}

#[repr(C, align(16))]
pub struct double2 {
    pub x: f64,
    pub y: f64,
}

#[repr(C)]
pub struct double3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

#[deprecated]
#[repr(C, align(16))]
pub struct double4 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

#[repr(C, align(16))]
pub struct double4_16a {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

#[repr(C, align(32))]
pub struct double4_32a {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

#[repr(C)]
pub struct float1 {
    pub x: f32,
}

#[repr(C, align(8))]
pub struct float2 {
    pub x: f32,
    pub y: f32,
}

#[repr(C)]
pub struct float3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

#[repr(C, align(16))]
pub struct float4 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct int1 {
    pub x: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct int2 {
    pub x: c_int,
    pub y: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct int3 {
    pub x: c_int,
    pub y: c_int,
    pub z: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct int4 {
    pub x: c_int,
    pub y: c_int,
    pub z: c_int,
    pub w: c_int,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct long1 {
    pub x: c_long,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct long2 {
    pub x: c_long,
    pub y: c_long,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct long3 {
    pub x: c_long,
    pub y: c_long,
    pub z: c_long,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct long4 {
    pub x: c_long,
    pub y: c_long,
    pub z: c_long,
    pub w: c_long,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct long4_16a {
    pub x: c_long,
    pub y: c_long,
    pub z: c_long,
    pub w: c_long,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct long4_32a {
    pub x: c_long,
    pub y: c_long,
    pub z: c_long,
    pub w: c_long,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct longlong1 {
    pub x: c_longlong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct longlong2 {
    pub x: c_longlong,
    pub y: c_longlong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct longlong3 {
    pub x: c_longlong,
    pub y: c_longlong,
    pub z: c_longlong,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct longlong4 {
    pub x: c_longlong,
    pub y: c_longlong,
    pub z: c_longlong,
    pub w: c_longlong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct longlong4_16a {
    pub x: c_longlong,
    pub y: c_longlong,
    pub z: c_longlong,
    pub w: c_longlong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct longlong4_32a {
    pub x: c_longlong,
    pub y: c_longlong,
    pub z: c_longlong,
    pub w: c_longlong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct short1 {
    pub x: c_short,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct short2 {
    pub x: c_short,
    pub y: c_short,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct short3 {
    pub x: c_short,
    pub y: c_short,
    pub z: c_short,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct short4 {
    pub x: c_short,
    pub y: c_short,
    pub z: c_short,
    pub w: c_short,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct uchar1 {
    pub x: c_uchar,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(2))]
pub struct uchar2 {
    pub x: c_uchar,
    pub y: c_uchar,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct uchar3 {
    pub x: c_uchar,
    pub y: c_uchar,
    pub z: c_uchar,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct uchar4 {
    pub x: c_uchar,
    pub y: c_uchar,
    pub z: c_uchar,
    pub w: c_uchar,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct uint1 {
    pub x: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct uint2 {
    pub x: c_uint,
    pub y: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct uint3 {
    pub x: c_uint,
    pub y: c_uint,
    pub z: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct uint4 {
    pub x: c_uint,
    pub y: c_uint,
    pub z: c_uint,
    pub w: c_uint,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ulong1 {
    pub x: c_ulong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct ulong2 {
    pub x: c_ulong,
    pub y: c_ulong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ulong3 {
    pub x: c_ulong,
    pub y: c_ulong,
    pub z: c_ulong,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct ulong4 {
    pub x: c_ulong,
    pub y: c_ulong,
    pub z: c_ulong,
    pub w: c_ulong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct ulong4_16a {
    pub x: c_ulong,
    pub y: c_ulong,
    pub z: c_ulong,
    pub w: c_ulong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct ulong4_32a {
    pub x: c_ulong,
    pub y: c_ulong,
    pub z: c_ulong,
    pub w: c_ulong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ulonglong1 {
    pub x: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct ulonglong2 {
    pub x: c_ulonglong,
    pub y: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ulonglong3 {
    pub x: c_ulonglong,
    pub y: c_ulonglong,
    pub z: c_ulonglong,
}

#[deprecated]
#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct ulonglong4 {
    pub x: c_ulonglong,
    pub y: c_ulonglong,
    pub z: c_ulonglong,
    pub w: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct ulonglong4_16a {
    pub x: c_ulonglong,
    pub y: c_ulonglong,
    pub z: c_ulonglong,
    pub w: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct ulonglong4_32a {
    pub x: c_ulonglong,
    pub y: c_ulonglong,
    pub z: c_ulonglong,
    pub w: c_ulonglong,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ushort1 {
    pub x: c_ushort,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct ushort2 {
    pub x: c_ushort,
    pub y: c_ushort,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ushort3 {
    pub x: c_ushort,
    pub y: c_ushort,
    pub z: c_ushort,
}

#[derive(PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct ushort4 {
    pub x: c_ushort,
    pub y: c_ushort,
    pub z: c_ushort,
    pub w: c_ushort,
}
