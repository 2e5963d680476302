//! Typedefs that are more than another name for an enum or record.

use super::*;

pub type CUarray = *mut CUarray_st;

pub type CUasyncCallback = Option<unsafe extern "C" fn(*mut CUasyncNotificationInfo, *mut c_void, CUasyncCallbackHandle)>;

pub type CUasyncCallbackHandle = *mut CUasyncCallbackEntry_st;

pub type CUcontext = *mut CUctx_st;

pub type CUdevResourceDesc = *mut CUdevResourceDesc_st;

pub type CUdevice = CUdevice_v1;

pub type CUdevice_v1 = c_int;

pub type CUdeviceptr = CUdeviceptr_v2;

pub type CUdeviceptr_v1 = c_uint;

pub type CUdeviceptr_v2 = c_ulonglong;

pub type CUevent = *mut CUevent_st;

pub type CUexternalMemory = *mut CUextMemory_st;

pub type CUexternalSemaphore = *mut CUextSemaphore_st;

pub type CUfunction = *mut CUfunc_st;

pub type CUgraph = *mut CUgraph_st;

pub type CUgraphConditionalHandle = cuuint64_t;

pub type CUgraphDeviceNode = *mut CUgraphDeviceUpdatableNode_st;

pub type CUgraphExec = *mut CUgraphExec_st;

pub type CUgraphNode = *mut CUgraphNode_st;

pub type CUgraphicsResource = *mut CUgraphicsResource_st;

pub type CUgreenCtx = *mut CUgreenCtx_st;

pub type CUhostFn = Option<unsafe extern "C" fn(*mut c_void)>;

pub type CUkernel = *mut CUkern_st;

pub type CUlibrary = *mut CUlib_st;

pub type CUlinkState = *mut CUlinkState_st;

pub type CUlogIterator = c_uint;

pub type CUlogsCallback = Option<unsafe extern "C" fn(*mut c_void, CUlogLevel, *mut c_char, usize)>;

pub type CUlogsCallbackHandle = *mut CUlogsCallbackEntry_st;

pub type CUmemGenericAllocationHandle = CUmemGenericAllocationHandle_v1;

pub type CUmemGenericAllocationHandle_v1 = c_ulonglong;

pub type CUmemoryPool = *mut CUmemPoolHandle_st;

pub type CUmipmappedArray = *mut CUmipmappedArray_st;

pub type CUmodule = *mut CUmod_st;

pub type CUoccupancyB2DSize = Option<unsafe extern "C" fn(c_int) -> usize>;

pub type CUpti_BuffersCallbackCompleteFunc = Option<unsafe extern "C" fn(CUcontext, u32, *mut u8, usize, usize)>;

pub type CUpti_BuffersCallbackRequestFunc = Option<unsafe extern "C" fn(*mut *mut u8, *mut usize, *mut usize)>;

pub type CUpti_CallbackFunc = Option<unsafe extern "C" fn(*mut c_void, CUpti_CallbackDomain, CUpti_CallbackId, *const c_void)>;

pub type CUpti_CallbackId = u32;

pub type CUpti_DomainTable = *mut CUpti_CallbackDomain;

pub type CUpti_EventDomainID = u32;

pub type CUpti_EventGroup = *mut c_void;

pub type CUpti_EventID = u32;

pub type CUpti_KernelReplayUpdateFunc = Option<unsafe extern "C" fn(*const c_char, c_int, *mut c_void)>;

pub type CUpti_MetricID = u32;

pub type CUpti_SubscriberHandle = *mut CUpti_Subscriber_st;

pub type CUpti_TimestampCallbackFunc = Option<unsafe extern "C" fn() -> u64>;

pub type CUstream = *mut CUstream_st;

pub type CUstreamCallback = Option<unsafe extern "C" fn(CUstream, CUresult, *mut c_void)>;

pub type CUsurfObject = CUsurfObject_v1;

pub type CUsurfObject_v1 = c_ulonglong;

pub type CUsurfref = *mut CUsurfref_st;

pub type CUtexObject = CUtexObject_v1;

pub type CUtexObject_v1 = c_ulonglong;

pub type CUtexref = *mut CUtexref_st;

pub type CUuserObject = *mut CUuserObject_st;

pub type cudaArray_const_t = *const cudaArray;

pub type cudaArray_t = *mut cudaArray;

pub type cudaAsyncCallback = Option<unsafe extern "C" fn(*mut cudaAsyncNotificationInfo_t, *mut c_void, cudaAsyncCallbackHandle_t)>;

pub type cudaAsyncCallbackHandle_t = *mut cudaAsyncCallbackEntry;

pub type cudaEvent_t = *mut CUevent_st;

pub type cudaExternalMemory_t = *mut CUexternalMemory_st;

pub type cudaExternalSemaphore_t = *mut CUexternalSemaphore_st;

pub type cudaFunction_t = *mut CUfunc_st;

pub type cudaGraphConditionalHandle = c_ulonglong;

pub type cudaGraphDeviceNode_t = *mut CUgraphDeviceUpdatableNode_st;

pub type cudaGraphExec_t = *mut CUgraphExec_st;

pub type cudaGraphNode_t = *mut CUgraphNode_st;

pub type cudaGraph_t = *mut CUgraph_st;

pub type cudaGraphicsResource_t = *mut cudaGraphicsResource;

pub type cudaHostFn_t = Option<unsafe extern "C" fn(*mut c_void)>;

pub type cudaKernel_t = *mut CUkern_st;

pub type cudaLibrary_t = *mut CUlib_st;

pub type cudaLogIterator = c_uint;

pub type cudaLogsCallbackHandle = *mut CUlogsCallbackEntry_st;

pub type cudaLogsCallback_t = Option<unsafe extern "C" fn(*mut c_void, cudaLogLevel, *mut c_char, usize)>;

pub type cudaMemPool_t = *mut CUmemPoolHandle_st;

pub type cudaMipmappedArray_const_t = *const cudaMipmappedArray;

pub type cudaMipmappedArray_t = *mut cudaMipmappedArray;

pub type cudaStreamCallback_t = Option<unsafe extern "C" fn(cudaStream_t, cudaError_t, *mut c_void)>;

pub type cudaStream_t = *mut CUstream_st;

pub type cudaSurfaceObject_t = c_ulonglong;

pub type cudaTextureObject_t = c_ulonglong;

pub type cudaUserObject_t = *mut CUuserObject_st;

pub type cuuint32_t = u32;

pub type cuuint64_t = u64;
