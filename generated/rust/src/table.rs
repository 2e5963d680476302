//! Each library's functions, as a table that is filled at run time.
//!
//! A program that uses one starts on a machine without the library. A field has the name that C
//! programs call, and holds the function or, if it is not there, an error:
//!
//! ```text
//! let driver = table::Driver::load(|symbol| unsafe { dlsym(library, symbol.as_ptr()) });
//! let status = unsafe { driver.cuInit?(0) };
//! ```

use core::ffi::*;
use core::fmt::{self, Display, Formatter};
use core::mem::{size_of, transmute, MaybeUninit};

/// The library lacks a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingSymbol {
    /// What was looked for: `cuMemAlloc_v2` for `cuMemAlloc`.
    pub symbol: &'static CStr,
}

impl Display for MissingSymbol {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the library has no symbol {:?}", self.symbol)
    }
}

#[cfg(feature = "std")]
const _: () = {
    extern crate std;
    impl std::error::Error for MissingSymbol {}
};

/// Any field of a table.
type Entry = Result<unsafe extern "C" fn(), MissingSymbol>;

fn entry(symbol: &'static CStr, address: *const c_void) -> Entry {
    // SAFETY: null is None, and the function is not called here.
    let function: Option<unsafe extern "C" fn()> = unsafe { transmute(address) };
    function.ok_or(MissingSymbol { symbol })
}

macro_rules! table {
    ($(#[$doc:meta])* $table:ident, $files:expr, $($symbol:literal => $name:ident: $type:ty,)*) => {
        $(#[$doc])*
        #[repr(C)]
        pub struct $table {
            $(pub $name: Result<$type, MissingSymbol>,)*
        }

        impl Copy for $table {}

        impl Clone for $table {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl $table {
            /// The file names to try with `dlopen` or `LoadLibrary`, best first, as far as they
            /// are known.
            pub const LIBRARIES: &'static [&'static CStr] = &$files;

            /// Asks `find` for the address of each symbol; null means that it is missing. The
            /// library must stay loaded for as long as its functions are called.
            pub fn load(mut find: impl FnMut(&CStr) -> *const c_void) -> Self {
                let entries = [$($symbol,)*].map(|symbol| entry(symbol, find(symbol)));
                // SAFETY: the fields are in this order, and differ from `Entry` only in the
                // pointer's signature. Naming each would take rustc twice as long.
                unsafe { transmute::<[Entry; size_of::<$table>() / size_of::<Entry>()], Self>(entries) }
            }
        }
    };
}

table! {
    /// The functions of the `driver` API.
    Driver, [c"libcuda.so.1"],
    c"cuArray3DCreate_v2" => cuArray3DCreate: unsafe extern "C" fn(
        *mut super::CUarray,
        *const super::CUDA_ARRAY3D_DESCRIPTOR,
    ) -> super::CUresult,
    c"cuArray3DGetDescriptor_v2" => cuArray3DGetDescriptor: unsafe extern "C" fn(
        *mut super::CUDA_ARRAY3D_DESCRIPTOR,
        super::CUarray,
    )
        -> super::CUresult,
    c"cuArrayCreate_v2" => cuArrayCreate: unsafe extern "C" fn(
        *mut super::CUarray,
        *const super::CUDA_ARRAY_DESCRIPTOR,
    ) -> super::CUresult,
    c"cuArrayDestroy" => cuArrayDestroy: unsafe extern "C" fn(super::CUarray) -> super::CUresult,
    c"cuArrayGetDescriptor_v2" => cuArrayGetDescriptor:
        unsafe extern "C" fn(*mut super::CUDA_ARRAY_DESCRIPTOR, super::CUarray) -> super::CUresult,
    c"cuArrayGetMemoryRequirements" => cuArrayGetMemoryRequirements:
        unsafe extern "C" fn(
            *mut super::CUDA_ARRAY_MEMORY_REQUIREMENTS,
            super::CUarray,
            super::CUdevice,
        ) -> super::CUresult,
    c"cuArrayGetPlane" => cuArrayGetPlane:
        unsafe extern "C" fn(*mut super::CUarray, super::CUarray, c_uint) -> super::CUresult,
    c"cuArrayGetSparseProperties" => cuArrayGetSparseProperties:
        unsafe extern "C" fn(
            *mut super::CUDA_ARRAY_SPARSE_PROPERTIES,
            super::CUarray,
        ) -> super::CUresult,
    c"cuCheckpointProcessCheckpoint" => cuCheckpointProcessCheckpoint:
        unsafe extern "C" fn(c_int, *mut super::CUcheckpointCheckpointArgs) -> super::CUresult,
    c"cuCheckpointProcessGetRestoreThreadId" => cuCheckpointProcessGetRestoreThreadId:
        unsafe extern "C" fn(c_int, *mut c_int) -> super::CUresult,
    c"cuCheckpointProcessGetState" => cuCheckpointProcessGetState:
        unsafe extern "C" fn(c_int, *mut super::CUprocessState) -> super::CUresult,
    c"cuCheckpointProcessLock" => cuCheckpointProcessLock:
        unsafe extern "C" fn(c_int, *mut super::CUcheckpointLockArgs) -> super::CUresult,
    c"cuCheckpointProcessRestore" => cuCheckpointProcessRestore:
        unsafe extern "C" fn(c_int, *mut super::CUcheckpointRestoreArgs) -> super::CUresult,
    c"cuCheckpointProcessUnlock" => cuCheckpointProcessUnlock:
        unsafe extern "C" fn(c_int, *mut super::CUcheckpointUnlockArgs) -> super::CUresult,
    c"cuCoredumpGetAttribute" => cuCoredumpGetAttribute:
        unsafe extern "C" fn(super::CUcoredumpSettings, *mut c_void, *mut usize) -> super::CUresult,
    c"cuCoredumpGetAttributeGlobal" => cuCoredumpGetAttributeGlobal:
        unsafe extern "C" fn(super::CUcoredumpSettings, *mut c_void, *mut usize) -> super::CUresult,
    c"cuCoredumpSetAttribute" => cuCoredumpSetAttribute:
        unsafe extern "C" fn(super::CUcoredumpSettings, *mut c_void, *mut usize) -> super::CUresult,
    c"cuCoredumpSetAttributeGlobal" => cuCoredumpSetAttributeGlobal:
        unsafe extern "C" fn(super::CUcoredumpSettings, *mut c_void, *mut usize) -> super::CUresult,
    c"cuCtxAttach" => cuCtxAttach:
        unsafe extern "C" fn(*mut super::CUcontext, c_uint) -> super::CUresult,
    c"cuCtxCreate_v4" => cuCtxCreate: unsafe extern "C" fn(
        *mut super::CUcontext,
        *mut super::CUctxCreateParams,
        c_uint,
        super::CUdevice,
    ) -> super::CUresult,
    c"cuCtxDestroy_v2" => cuCtxDestroy: unsafe extern "C" fn(super::CUcontext) -> super::CUresult,
    c"cuCtxDetach" => cuCtxDetach: unsafe extern "C" fn(super::CUcontext) -> super::CUresult,
    c"cuCtxDisablePeerAccess" => cuCtxDisablePeerAccess:
        unsafe extern "C" fn(super::CUcontext) -> super::CUresult,
    c"cuCtxEnablePeerAccess" => cuCtxEnablePeerAccess:
        unsafe extern "C" fn(super::CUcontext, c_uint) -> super::CUresult,
    c"cuCtxFromGreenCtx" => cuCtxFromGreenCtx:
        unsafe extern "C" fn(*mut super::CUcontext, super::CUgreenCtx) -> super::CUresult,
    c"cuCtxGetApiVersion" => cuCtxGetApiVersion:
        unsafe extern "C" fn(super::CUcontext, *mut c_uint) -> super::CUresult,
    c"cuCtxGetCacheConfig" => cuCtxGetCacheConfig:
        unsafe extern "C" fn(*mut super::CUfunc_cache) -> super::CUresult,
    c"cuCtxGetCurrent" => cuCtxGetCurrent:
        unsafe extern "C" fn(*mut super::CUcontext) -> super::CUresult,
    c"cuCtxGetDevResource" => cuCtxGetDevResource: unsafe extern "C" fn(
        super::CUcontext,
        *mut super::CUdevResource,
        super::CUdevResourceType,
    ) -> super::CUresult,
    c"cuCtxGetDevice" => cuCtxGetDevice:
        unsafe extern "C" fn(*mut super::CUdevice) -> super::CUresult,
    c"cuCtxGetDevice_v2" => cuCtxGetDevice_v2:
        unsafe extern "C" fn(*mut super::CUdevice, super::CUcontext) -> super::CUresult,
    c"cuCtxGetExecAffinity" => cuCtxGetExecAffinity: unsafe extern "C" fn(
        *mut super::CUexecAffinityParam,
        super::CUexecAffinityType,
    ) -> super::CUresult,
    c"cuCtxGetFlags" => cuCtxGetFlags: unsafe extern "C" fn(*mut c_uint) -> super::CUresult,
    c"cuCtxGetId" => cuCtxGetId:
        unsafe extern "C" fn(super::CUcontext, *mut c_ulonglong) -> super::CUresult,
    c"cuCtxGetLimit" => cuCtxGetLimit:
        unsafe extern "C" fn(*mut usize, super::CUlimit) -> super::CUresult,
    c"cuCtxGetSharedMemConfig" => cuCtxGetSharedMemConfig:
        unsafe extern "C" fn(*mut super::CUsharedconfig) -> super::CUresult,
    c"cuCtxGetStreamPriorityRange" => cuCtxGetStreamPriorityRange:
        unsafe extern "C" fn(*mut c_int, *mut c_int) -> super::CUresult,
    c"cuCtxPopCurrent_v2" => cuCtxPopCurrent:
        unsafe extern "C" fn(*mut super::CUcontext) -> super::CUresult,
    c"cuCtxPushCurrent_v2" => cuCtxPushCurrent:
        unsafe extern "C" fn(super::CUcontext) -> super::CUresult,
    c"cuCtxRecordEvent" => cuCtxRecordEvent:
        unsafe extern "C" fn(super::CUcontext, super::CUevent) -> super::CUresult,
    c"cuCtxResetPersistingL2Cache" => cuCtxResetPersistingL2Cache:
        unsafe extern "C" fn() -> super::CUresult,
    c"cuCtxSetCacheConfig" => cuCtxSetCacheConfig:
        unsafe extern "C" fn(super::CUfunc_cache) -> super::CUresult,
    c"cuCtxSetCurrent" => cuCtxSetCurrent:
        unsafe extern "C" fn(super::CUcontext) -> super::CUresult,
    c"cuCtxSetFlags" => cuCtxSetFlags: unsafe extern "C" fn(c_uint) -> super::CUresult,
    c"cuCtxSetLimit" => cuCtxSetLimit:
        unsafe extern "C" fn(super::CUlimit, usize) -> super::CUresult,
    c"cuCtxSetSharedMemConfig" => cuCtxSetSharedMemConfig:
        unsafe extern "C" fn(super::CUsharedconfig) -> super::CUresult,
    c"cuCtxSynchronize" => cuCtxSynchronize: unsafe extern "C" fn() -> super::CUresult,
    c"cuCtxSynchronize_v2" => cuCtxSynchronize_v2:
        unsafe extern "C" fn(super::CUcontext) -> super::CUresult,
    c"cuCtxWaitEvent" => cuCtxWaitEvent:
        unsafe extern "C" fn(super::CUcontext, super::CUevent) -> super::CUresult,
    c"cuDestroyExternalMemory" => cuDestroyExternalMemory:
        unsafe extern "C" fn(super::CUexternalMemory) -> super::CUresult,
    c"cuDestroyExternalSemaphore" => cuDestroyExternalSemaphore:
        unsafe extern "C" fn(super::CUexternalSemaphore) -> super::CUresult,
    c"cuDevResourceGenerateDesc" => cuDevResourceGenerateDesc:
        unsafe extern "C" fn(
            *mut super::CUdevResourceDesc,
            *mut super::CUdevResource,
            c_uint,
        ) -> super::CUresult,
    c"cuDevSmResourceSplitByCount" => cuDevSmResourceSplitByCount:
        unsafe extern "C" fn(
            *mut super::CUdevResource,
            *mut c_uint,
            *const super::CUdevResource,
            *mut super::CUdevResource,
            c_uint,
            c_uint,
        ) -> super::CUresult,
    c"cuDeviceCanAccessPeer" => cuDeviceCanAccessPeer:
        unsafe extern "C" fn(*mut c_int, super::CUdevice, super::CUdevice) -> super::CUresult,
    c"cuDeviceComputeCapability" => cuDeviceComputeCapability:
        unsafe extern "C" fn(*mut c_int, *mut c_int, super::CUdevice) -> super::CUresult,
    c"cuDeviceGet" => cuDeviceGet:
        unsafe extern "C" fn(*mut super::CUdevice, c_int) -> super::CUresult,
    c"cuDeviceGetAttribute" => cuDeviceGetAttribute: unsafe extern "C" fn(
        *mut c_int,
        super::CUdevice_attribute,
        super::CUdevice,
    ) -> super::CUresult,
    c"cuDeviceGetByPCIBusId" => cuDeviceGetByPCIBusId:
        unsafe extern "C" fn(*mut super::CUdevice, *const c_char) -> super::CUresult,
    c"cuDeviceGetCount" => cuDeviceGetCount: unsafe extern "C" fn(*mut c_int) -> super::CUresult,
    c"cuDeviceGetDefaultMemPool" => cuDeviceGetDefaultMemPool:
        unsafe extern "C" fn(*mut super::CUmemoryPool, super::CUdevice) -> super::CUresult,
    c"cuDeviceGetDevResource" => cuDeviceGetDevResource: unsafe extern "C" fn(
        super::CUdevice,
        *mut super::CUdevResource,
        super::CUdevResourceType,
    )
        -> super::CUresult,
    c"cuDeviceGetExecAffinitySupport" => cuDeviceGetExecAffinitySupport:
        unsafe extern "C" fn(
            *mut c_int,
            super::CUexecAffinityType,
            super::CUdevice,
        ) -> super::CUresult,
    c"cuDeviceGetGraphMemAttribute" => cuDeviceGetGraphMemAttribute:
        unsafe extern "C" fn(
            super::CUdevice,
            super::CUgraphMem_attribute,
            *mut c_void,
        ) -> super::CUresult,
    c"cuDeviceGetHostAtomicCapabilities" => cuDeviceGetHostAtomicCapabilities:
        unsafe extern "C" fn(
            *mut c_uint,
            *const super::CUatomicOperation,
            c_uint,
            super::CUdevice,
        ) -> super::CUresult,
    c"cuDeviceGetLuid" => cuDeviceGetLuid:
        unsafe extern "C" fn(*mut c_char, *mut c_uint, super::CUdevice) -> super::CUresult,
    c"cuDeviceGetMemPool" => cuDeviceGetMemPool:
        unsafe extern "C" fn(*mut super::CUmemoryPool, super::CUdevice) -> super::CUresult,
    c"cuDeviceGetName" => cuDeviceGetName:
        unsafe extern "C" fn(*mut c_char, c_int, super::CUdevice) -> super::CUresult,
    c"cuDeviceGetNvSciSyncAttributes" => cuDeviceGetNvSciSyncAttributes:
        unsafe extern "C" fn(*mut c_void, super::CUdevice, c_int) -> super::CUresult,
    c"cuDeviceGetP2PAtomicCapabilities" => cuDeviceGetP2PAtomicCapabilities:
        unsafe extern "C" fn(
            *mut c_uint,
            *const super::CUatomicOperation,
            c_uint,
            super::CUdevice,
            super::CUdevice,
        ) -> super::CUresult,
    c"cuDeviceGetP2PAttribute" => cuDeviceGetP2PAttribute: unsafe extern "C" fn(
        *mut c_int,
        super::CUdevice_P2PAttribute,
        super::CUdevice,
        super::CUdevice,
    )
        -> super::CUresult,
    c"cuDeviceGetPCIBusId" => cuDeviceGetPCIBusId:
        unsafe extern "C" fn(*mut c_char, c_int, super::CUdevice) -> super::CUresult,
    c"cuDeviceGetProperties" => cuDeviceGetProperties:
        unsafe extern "C" fn(*mut super::CUdevprop, super::CUdevice) -> super::CUresult,
    c"cuDeviceGetTexture1DLinearMaxWidth" => cuDeviceGetTexture1DLinearMaxWidth:
        unsafe extern "C" fn(
            *mut usize,
            super::CUarray_format,
            c_uint,
            super::CUdevice,
        ) -> super::CUresult,
    c"cuDeviceGetUuid_v2" => cuDeviceGetUuid:
        unsafe extern "C" fn(*mut super::CUuuid, super::CUdevice) -> super::CUresult,
    c"cuDeviceGraphMemTrim" => cuDeviceGraphMemTrim:
        unsafe extern "C" fn(super::CUdevice) -> super::CUresult,
    c"cuDevicePrimaryCtxGetState" => cuDevicePrimaryCtxGetState:
        unsafe extern "C" fn(super::CUdevice, *mut c_uint, *mut c_int) -> super::CUresult,
    c"cuDevicePrimaryCtxRelease_v2" => cuDevicePrimaryCtxRelease:
        unsafe extern "C" fn(super::CUdevice) -> super::CUresult,
    c"cuDevicePrimaryCtxReset_v2" => cuDevicePrimaryCtxReset:
        unsafe extern "C" fn(super::CUdevice) -> super::CUresult,
    c"cuDevicePrimaryCtxRetain" => cuDevicePrimaryCtxRetain:
        unsafe extern "C" fn(*mut super::CUcontext, super::CUdevice) -> super::CUresult,
    c"cuDevicePrimaryCtxSetFlags_v2" => cuDevicePrimaryCtxSetFlags:
        unsafe extern "C" fn(super::CUdevice, c_uint) -> super::CUresult,
    c"cuDeviceRegisterAsyncNotification" => cuDeviceRegisterAsyncNotification:
        unsafe extern "C" fn(
            super::CUdevice,
            super::CUasyncCallback,
            *mut c_void,
            *mut super::CUasyncCallbackHandle,
        ) -> super::CUresult,
    c"cuDeviceSetGraphMemAttribute" => cuDeviceSetGraphMemAttribute:
        unsafe extern "C" fn(
            super::CUdevice,
            super::CUgraphMem_attribute,
            *mut c_void,
        ) -> super::CUresult,
    c"cuDeviceSetMemPool" => cuDeviceSetMemPool:
        unsafe extern "C" fn(super::CUdevice, super::CUmemoryPool) -> super::CUresult,
    c"cuDeviceTotalMem_v2" => cuDeviceTotalMem:
        unsafe extern "C" fn(*mut usize, super::CUdevice) -> super::CUresult,
    c"cuDeviceUnregisterAsyncNotification" => cuDeviceUnregisterAsyncNotification:
        unsafe extern "C" fn(super::CUdevice, super::CUasyncCallbackHandle) -> super::CUresult,
    c"cuDriverGetVersion" => cuDriverGetVersion:
        unsafe extern "C" fn(*mut c_int) -> super::CUresult,
    c"cuEventCreate" => cuEventCreate:
        unsafe extern "C" fn(*mut super::CUevent, c_uint) -> super::CUresult,
    c"cuEventDestroy_v2" => cuEventDestroy: unsafe extern "C" fn(super::CUevent) -> super::CUresult,
    c"cuEventElapsedTime_v2" => cuEventElapsedTime:
        unsafe extern "C" fn(*mut f32, super::CUevent, super::CUevent) -> super::CUresult,
    c"cuEventQuery" => cuEventQuery: unsafe extern "C" fn(super::CUevent) -> super::CUresult,
    c"cuEventRecord" => cuEventRecord:
        unsafe extern "C" fn(super::CUevent, super::CUstream) -> super::CUresult,
    c"cuEventRecordWithFlags" => cuEventRecordWithFlags:
        unsafe extern "C" fn(super::CUevent, super::CUstream, c_uint) -> super::CUresult,
    c"cuEventSynchronize" => cuEventSynchronize:
        unsafe extern "C" fn(super::CUevent) -> super::CUresult,
    c"cuExternalMemoryGetMappedBuffer" => cuExternalMemoryGetMappedBuffer:
        unsafe extern "C" fn(
            *mut super::CUdeviceptr,
            super::CUexternalMemory,
            *const super::CUDA_EXTERNAL_MEMORY_BUFFER_DESC,
        ) -> super::CUresult,
    c"cuExternalMemoryGetMappedMipmappedArray" => cuExternalMemoryGetMappedMipmappedArray:
        unsafe extern "C" fn(
            *mut super::CUmipmappedArray,
            super::CUexternalMemory,
            *const super::CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC,
        ) -> super::CUresult,
    c"cuFlushGPUDirectRDMAWrites" => cuFlushGPUDirectRDMAWrites:
        unsafe extern "C" fn(
            super::CUflushGPUDirectRDMAWritesTarget,
            super::CUflushGPUDirectRDMAWritesScope,
        ) -> super::CUresult,
    c"cuFuncGetAttribute" => cuFuncGetAttribute: unsafe extern "C" fn(
        *mut c_int,
        super::CUfunction_attribute,
        super::CUfunction,
    ) -> super::CUresult,
    c"cuFuncGetModule" => cuFuncGetModule:
        unsafe extern "C" fn(*mut super::CUmodule, super::CUfunction) -> super::CUresult,
    c"cuFuncGetName" => cuFuncGetName:
        unsafe extern "C" fn(*mut *const c_char, super::CUfunction) -> super::CUresult,
    c"cuFuncGetParamInfo" => cuFuncGetParamInfo:
        unsafe extern "C" fn(super::CUfunction, usize, *mut usize, *mut usize) -> super::CUresult,
    c"cuFuncIsLoaded" => cuFuncIsLoaded: unsafe extern "C" fn(
        *mut super::CUfunctionLoadingState,
        super::CUfunction,
    ) -> super::CUresult,
    c"cuFuncLoad" => cuFuncLoad: unsafe extern "C" fn(super::CUfunction) -> super::CUresult,
    c"cuFuncSetAttribute" => cuFuncSetAttribute: unsafe extern "C" fn(
        super::CUfunction,
        super::CUfunction_attribute,
        c_int,
    ) -> super::CUresult,
    c"cuFuncSetBlockShape" => cuFuncSetBlockShape:
        unsafe extern "C" fn(super::CUfunction, c_int, c_int, c_int) -> super::CUresult,
    c"cuFuncSetCacheConfig" => cuFuncSetCacheConfig:
        unsafe extern "C" fn(super::CUfunction, super::CUfunc_cache) -> super::CUresult,
    c"cuFuncSetSharedMemConfig" => cuFuncSetSharedMemConfig:
        unsafe extern "C" fn(super::CUfunction, super::CUsharedconfig) -> super::CUresult,
    c"cuFuncSetSharedSize" => cuFuncSetSharedSize:
        unsafe extern "C" fn(super::CUfunction, c_uint) -> super::CUresult,
    c"cuGetErrorName" => cuGetErrorName:
        unsafe extern "C" fn(super::CUresult, *mut *const c_char) -> super::CUresult,
    c"cuGetErrorString" => cuGetErrorString:
        unsafe extern "C" fn(super::CUresult, *mut *const c_char) -> super::CUresult,
    c"cuGetExportTable" => cuGetExportTable:
        unsafe extern "C" fn(*mut *const c_void, *const super::CUuuid) -> super::CUresult,
    c"cuGetProcAddress_v2" => cuGetProcAddress: unsafe extern "C" fn(
        *const c_char,
        *mut *mut c_void,
        c_int,
        super::cuuint64_t,
        *mut super::CUdriverProcAddressQueryResult,
    ) -> super::CUresult,
    c"cuGraphAddBatchMemOpNode" => cuGraphAddBatchMemOpNode:
        unsafe extern "C" fn(
            *mut super::CUgraphNode,
            super::CUgraph,
            *const super::CUgraphNode,
            usize,
            *const super::CUDA_BATCH_MEM_OP_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphAddChildGraphNode" => cuGraphAddChildGraphNode:
        unsafe extern "C" fn(
            *mut super::CUgraphNode,
            super::CUgraph,
            *const super::CUgraphNode,
            usize,
            super::CUgraph,
        ) -> super::CUresult,
    c"cuGraphAddDependencies_v2" => cuGraphAddDependencies: unsafe extern "C" fn(
        super::CUgraph,
        *const super::CUgraphNode,
        *const super::CUgraphNode,
        *const super::CUgraphEdgeData,
        usize,
    )
        -> super::CUresult,
    c"cuGraphAddEmptyNode" => cuGraphAddEmptyNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        usize,
    ) -> super::CUresult,
    c"cuGraphAddEventRecordNode" => cuGraphAddEventRecordNode:
        unsafe extern "C" fn(
            *mut super::CUgraphNode,
            super::CUgraph,
            *const super::CUgraphNode,
            usize,
            super::CUevent,
        ) -> super::CUresult,
    c"cuGraphAddEventWaitNode" => cuGraphAddEventWaitNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        usize,
        super::CUevent,
    )
        -> super::CUresult,
    c"cuGraphAddExternalSemaphoresSignalNode" => cuGraphAddExternalSemaphoresSignalNode:
        unsafe extern "C" fn(
            *mut super::CUgraphNode,
            super::CUgraph,
            *const super::CUgraphNode,
            usize,
            *const super::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphAddExternalSemaphoresWaitNode" => cuGraphAddExternalSemaphoresWaitNode:
        unsafe extern "C" fn(
            *mut super::CUgraphNode,
            super::CUgraph,
            *const super::CUgraphNode,
            usize,
            *const super::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphAddHostNode" => cuGraphAddHostNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        usize,
        *const super::CUDA_HOST_NODE_PARAMS,
    ) -> super::CUresult,
    c"cuGraphAddKernelNode_v2" => cuGraphAddKernelNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        usize,
        *const super::CUDA_KERNEL_NODE_PARAMS,
    )
        -> super::CUresult,
    c"cuGraphAddMemAllocNode" => cuGraphAddMemAllocNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        usize,
        *mut super::CUDA_MEM_ALLOC_NODE_PARAMS,
    )
        -> super::CUresult,
    c"cuGraphAddMemFreeNode" => cuGraphAddMemFreeNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        usize,
        super::CUdeviceptr,
    ) -> super::CUresult,
    c"cuGraphAddMemcpyNode" => cuGraphAddMemcpyNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        usize,
        *const super::CUDA_MEMCPY3D,
        super::CUcontext,
    ) -> super::CUresult,
    c"cuGraphAddMemsetNode" => cuGraphAddMemsetNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        usize,
        *const super::CUDA_MEMSET_NODE_PARAMS,
        super::CUcontext,
    ) -> super::CUresult,
    c"cuGraphAddNode_v2" => cuGraphAddNode: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraph,
        *const super::CUgraphNode,
        *const super::CUgraphEdgeData,
        usize,
        *mut super::CUgraphNodeParams,
    ) -> super::CUresult,
    c"cuGraphBatchMemOpNodeGetParams" => cuGraphBatchMemOpNodeGetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUDA_BATCH_MEM_OP_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphBatchMemOpNodeSetParams" => cuGraphBatchMemOpNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *const super::CUDA_BATCH_MEM_OP_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphChildGraphNodeGetGraph" => cuGraphChildGraphNodeGetGraph:
        unsafe extern "C" fn(super::CUgraphNode, *mut super::CUgraph) -> super::CUresult,
    c"cuGraphClone" => cuGraphClone:
        unsafe extern "C" fn(*mut super::CUgraph, super::CUgraph) -> super::CUresult,
    c"cuGraphConditionalHandleCreate" => cuGraphConditionalHandleCreate:
        unsafe extern "C" fn(
            *mut super::CUgraphConditionalHandle,
            super::CUgraph,
            super::CUcontext,
            c_uint,
            c_uint,
        ) -> super::CUresult,
    c"cuGraphCreate" => cuGraphCreate:
        unsafe extern "C" fn(*mut super::CUgraph, c_uint) -> super::CUresult,
    c"cuGraphDebugDotPrint" => cuGraphDebugDotPrint:
        unsafe extern "C" fn(super::CUgraph, *const c_char, c_uint) -> super::CUresult,
    c"cuGraphDestroy" => cuGraphDestroy: unsafe extern "C" fn(super::CUgraph) -> super::CUresult,
    c"cuGraphDestroyNode" => cuGraphDestroyNode:
        unsafe extern "C" fn(super::CUgraphNode) -> super::CUresult,
    c"cuGraphEventRecordNodeGetEvent" => cuGraphEventRecordNodeGetEvent:
        unsafe extern "C" fn(super::CUgraphNode, *mut super::CUevent) -> super::CUresult,
    c"cuGraphEventRecordNodeSetEvent" => cuGraphEventRecordNodeSetEvent:
        unsafe extern "C" fn(super::CUgraphNode, super::CUevent) -> super::CUresult,
    c"cuGraphEventWaitNodeGetEvent" => cuGraphEventWaitNodeGetEvent:
        unsafe extern "C" fn(super::CUgraphNode, *mut super::CUevent) -> super::CUresult,
    c"cuGraphEventWaitNodeSetEvent" => cuGraphEventWaitNodeSetEvent:
        unsafe extern "C" fn(super::CUgraphNode, super::CUevent) -> super::CUresult,
    c"cuGraphExecBatchMemOpNodeSetParams" => cuGraphExecBatchMemOpNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            *const super::CUDA_BATCH_MEM_OP_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphExecChildGraphNodeSetParams" => cuGraphExecChildGraphNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            super::CUgraph,
        ) -> super::CUresult,
    c"cuGraphExecDestroy" => cuGraphExecDestroy:
        unsafe extern "C" fn(super::CUgraphExec) -> super::CUresult,
    c"cuGraphExecEventRecordNodeSetEvent" => cuGraphExecEventRecordNodeSetEvent:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            super::CUevent,
        ) -> super::CUresult,
    c"cuGraphExecEventWaitNodeSetEvent" => cuGraphExecEventWaitNodeSetEvent:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            super::CUevent,
        ) -> super::CUresult,
    c"cuGraphExecExternalSemaphoresSignalNodeSetParams" => cuGraphExecExternalSemaphoresSignalNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            *const super::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphExecExternalSemaphoresWaitNodeSetParams" => cuGraphExecExternalSemaphoresWaitNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            *const super::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphExecGetFlags" => cuGraphExecGetFlags:
        unsafe extern "C" fn(super::CUgraphExec, *mut super::cuuint64_t) -> super::CUresult,
    c"cuGraphExecHostNodeSetParams" => cuGraphExecHostNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            *const super::CUDA_HOST_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphExecKernelNodeSetParams_v2" => cuGraphExecKernelNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            *const super::CUDA_KERNEL_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphExecMemcpyNodeSetParams" => cuGraphExecMemcpyNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            *const super::CUDA_MEMCPY3D,
            super::CUcontext,
        ) -> super::CUresult,
    c"cuGraphExecMemsetNodeSetParams" => cuGraphExecMemsetNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            *const super::CUDA_MEMSET_NODE_PARAMS,
            super::CUcontext,
        ) -> super::CUresult,
    c"cuGraphExecNodeSetParams" => cuGraphExecNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphExec,
            super::CUgraphNode,
            *mut super::CUgraphNodeParams,
        ) -> super::CUresult,
    c"cuGraphExecUpdate_v2" => cuGraphExecUpdate: unsafe extern "C" fn(
        super::CUgraphExec,
        super::CUgraph,
        *mut super::CUgraphExecUpdateResultInfo,
    ) -> super::CUresult,
    c"cuGraphExternalSemaphoresSignalNodeGetParams" => cuGraphExternalSemaphoresSignalNodeGetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphExternalSemaphoresSignalNodeSetParams" => cuGraphExternalSemaphoresSignalNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *const super::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphExternalSemaphoresWaitNodeGetParams" => cuGraphExternalSemaphoresWaitNodeGetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphExternalSemaphoresWaitNodeSetParams" => cuGraphExternalSemaphoresWaitNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *const super::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphGetEdges_v2" => cuGraphGetEdges: unsafe extern "C" fn(
        super::CUgraph,
        *mut super::CUgraphNode,
        *mut super::CUgraphNode,
        *mut super::CUgraphEdgeData,
        *mut usize,
    ) -> super::CUresult,
    c"cuGraphGetNodes" => cuGraphGetNodes: unsafe extern "C" fn(
        super::CUgraph,
        *mut super::CUgraphNode,
        *mut usize,
    ) -> super::CUresult,
    c"cuGraphGetRootNodes" => cuGraphGetRootNodes: unsafe extern "C" fn(
        super::CUgraph,
        *mut super::CUgraphNode,
        *mut usize,
    ) -> super::CUresult,
    c"cuGraphHostNodeGetParams" => cuGraphHostNodeGetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUDA_HOST_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphHostNodeSetParams" => cuGraphHostNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *const super::CUDA_HOST_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphInstantiateWithFlags" => cuGraphInstantiate: unsafe extern "C" fn(
        *mut super::CUgraphExec,
        super::CUgraph,
        c_ulonglong,
    )
        -> super::CUresult,
    c"cuGraphInstantiateWithParams" => cuGraphInstantiateWithParams:
        unsafe extern "C" fn(
            *mut super::CUgraphExec,
            super::CUgraph,
            *mut super::CUDA_GRAPH_INSTANTIATE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphKernelNodeCopyAttributes" => cuGraphKernelNodeCopyAttributes:
        unsafe extern "C" fn(super::CUgraphNode, super::CUgraphNode) -> super::CUresult,
    c"cuGraphKernelNodeGetAttribute" => cuGraphKernelNodeGetAttribute:
        unsafe extern "C" fn(
            super::CUgraphNode,
            super::CUlaunchAttributeID,
            *mut super::CUlaunchAttributeValue,
        ) -> super::CUresult,
    c"cuGraphKernelNodeGetParams_v2" => cuGraphKernelNodeGetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUDA_KERNEL_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphKernelNodeSetAttribute" => cuGraphKernelNodeSetAttribute:
        unsafe extern "C" fn(
            super::CUgraphNode,
            super::CUlaunchAttributeID,
            *const super::CUlaunchAttributeValue,
        ) -> super::CUresult,
    c"cuGraphKernelNodeSetParams_v2" => cuGraphKernelNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *const super::CUDA_KERNEL_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphLaunch" => cuGraphLaunch:
        unsafe extern "C" fn(super::CUgraphExec, super::CUstream) -> super::CUresult,
    c"cuGraphMemAllocNodeGetParams" => cuGraphMemAllocNodeGetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUDA_MEM_ALLOC_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphMemFreeNodeGetParams" => cuGraphMemFreeNodeGetParams:
        unsafe extern "C" fn(super::CUgraphNode, *mut super::CUdeviceptr) -> super::CUresult,
    c"cuGraphMemcpyNodeGetParams" => cuGraphMemcpyNodeGetParams:
        unsafe extern "C" fn(super::CUgraphNode, *mut super::CUDA_MEMCPY3D) -> super::CUresult,
    c"cuGraphMemcpyNodeSetParams" => cuGraphMemcpyNodeSetParams:
        unsafe extern "C" fn(super::CUgraphNode, *const super::CUDA_MEMCPY3D) -> super::CUresult,
    c"cuGraphMemsetNodeGetParams" => cuGraphMemsetNodeGetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUDA_MEMSET_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphMemsetNodeSetParams" => cuGraphMemsetNodeSetParams:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *const super::CUDA_MEMSET_NODE_PARAMS,
        ) -> super::CUresult,
    c"cuGraphNodeFindInClone" => cuGraphNodeFindInClone: unsafe extern "C" fn(
        *mut super::CUgraphNode,
        super::CUgraphNode,
        super::CUgraph,
    )
        -> super::CUresult,
    c"cuGraphNodeGetDependencies_v2" => cuGraphNodeGetDependencies:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUgraphNode,
            *mut super::CUgraphEdgeData,
            *mut usize,
        ) -> super::CUresult,
    c"cuGraphNodeGetDependentNodes_v2" => cuGraphNodeGetDependentNodes:
        unsafe extern "C" fn(
            super::CUgraphNode,
            *mut super::CUgraphNode,
            *mut super::CUgraphEdgeData,
            *mut usize,
        ) -> super::CUresult,
    c"cuGraphNodeGetEnabled" => cuGraphNodeGetEnabled: unsafe extern "C" fn(
        super::CUgraphExec,
        super::CUgraphNode,
        *mut c_uint,
    ) -> super::CUresult,
    c"cuGraphNodeGetType" => cuGraphNodeGetType:
        unsafe extern "C" fn(super::CUgraphNode, *mut super::CUgraphNodeType) -> super::CUresult,
    c"cuGraphNodeSetEnabled" => cuGraphNodeSetEnabled:
        unsafe extern "C" fn(super::CUgraphExec, super::CUgraphNode, c_uint) -> super::CUresult,
    c"cuGraphNodeSetParams" => cuGraphNodeSetParams:
        unsafe extern "C" fn(super::CUgraphNode, *mut super::CUgraphNodeParams) -> super::CUresult,
    c"cuGraphReleaseUserObject" => cuGraphReleaseUserObject:
        unsafe extern "C" fn(super::CUgraph, super::CUuserObject, c_uint) -> super::CUresult,
    c"cuGraphRemoveDependencies_v2" => cuGraphRemoveDependencies:
        unsafe extern "C" fn(
            super::CUgraph,
            *const super::CUgraphNode,
            *const super::CUgraphNode,
            *const super::CUgraphEdgeData,
            usize,
        ) -> super::CUresult,
    c"cuGraphRetainUserObject" => cuGraphRetainUserObject: unsafe extern "C" fn(
        super::CUgraph,
        super::CUuserObject,
        c_uint,
        c_uint,
    )
        -> super::CUresult,
    c"cuGraphUpload" => cuGraphUpload:
        unsafe extern "C" fn(super::CUgraphExec, super::CUstream) -> super::CUresult,
    c"cuGraphicsMapResources" => cuGraphicsMapResources: unsafe extern "C" fn(
        c_uint,
        *mut super::CUgraphicsResource,
        super::CUstream,
    )
        -> super::CUresult,
    c"cuGraphicsResourceGetMappedMipmappedArray" => cuGraphicsResourceGetMappedMipmappedArray:
        unsafe extern "C" fn(
            *mut super::CUmipmappedArray,
            super::CUgraphicsResource,
        ) -> super::CUresult,
    c"cuGraphicsResourceGetMappedPointer_v2" => cuGraphicsResourceGetMappedPointer:
        unsafe extern "C" fn(
            *mut super::CUdeviceptr,
            *mut usize,
            super::CUgraphicsResource,
        ) -> super::CUresult,
    c"cuGraphicsResourceSetMapFlags_v2" => cuGraphicsResourceSetMapFlags:
        unsafe extern "C" fn(super::CUgraphicsResource, c_uint) -> super::CUresult,
    c"cuGraphicsSubResourceGetMappedArray" => cuGraphicsSubResourceGetMappedArray:
        unsafe extern "C" fn(
            *mut super::CUarray,
            super::CUgraphicsResource,
            c_uint,
            c_uint,
        ) -> super::CUresult,
    c"cuGraphicsUnmapResources" => cuGraphicsUnmapResources:
        unsafe extern "C" fn(
            c_uint,
            *mut super::CUgraphicsResource,
            super::CUstream,
        ) -> super::CUresult,
    c"cuGraphicsUnregisterResource" => cuGraphicsUnregisterResource:
        unsafe extern "C" fn(super::CUgraphicsResource) -> super::CUresult,
    c"cuGreenCtxCreate" => cuGreenCtxCreate: unsafe extern "C" fn(
        *mut super::CUgreenCtx,
        super::CUdevResourceDesc,
        super::CUdevice,
        c_uint,
    ) -> super::CUresult,
    c"cuGreenCtxDestroy" => cuGreenCtxDestroy:
        unsafe extern "C" fn(super::CUgreenCtx) -> super::CUresult,
    c"cuGreenCtxGetDevResource" => cuGreenCtxGetDevResource:
        unsafe extern "C" fn(
            super::CUgreenCtx,
            *mut super::CUdevResource,
            super::CUdevResourceType,
        ) -> super::CUresult,
    c"cuGreenCtxGetId" => cuGreenCtxGetId:
        unsafe extern "C" fn(super::CUgreenCtx, *mut c_ulonglong) -> super::CUresult,
    c"cuGreenCtxRecordEvent" => cuGreenCtxRecordEvent:
        unsafe extern "C" fn(super::CUgreenCtx, super::CUevent) -> super::CUresult,
    c"cuGreenCtxStreamCreate" => cuGreenCtxStreamCreate: unsafe extern "C" fn(
        *mut super::CUstream,
        super::CUgreenCtx,
        c_uint,
        c_int,
    )
        -> super::CUresult,
    c"cuGreenCtxWaitEvent" => cuGreenCtxWaitEvent:
        unsafe extern "C" fn(super::CUgreenCtx, super::CUevent) -> super::CUresult,
    c"cuImportExternalMemory" => cuImportExternalMemory: unsafe extern "C" fn(
        *mut super::CUexternalMemory,
        *const super::CUDA_EXTERNAL_MEMORY_HANDLE_DESC,
    )
        -> super::CUresult,
    c"cuImportExternalSemaphore" => cuImportExternalSemaphore:
        unsafe extern "C" fn(
            *mut super::CUexternalSemaphore,
            *const super::CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
        ) -> super::CUresult,
    c"cuInit" => cuInit: unsafe extern "C" fn(c_uint) -> super::CUresult,
    c"cuIpcCloseMemHandle" => cuIpcCloseMemHandle:
        unsafe extern "C" fn(super::CUdeviceptr) -> super::CUresult,
    c"cuIpcGetEventHandle" => cuIpcGetEventHandle:
        unsafe extern "C" fn(*mut super::CUipcEventHandle, super::CUevent) -> super::CUresult,
    c"cuIpcGetMemHandle" => cuIpcGetMemHandle:
        unsafe extern "C" fn(*mut super::CUipcMemHandle, super::CUdeviceptr) -> super::CUresult,
    c"cuIpcOpenEventHandle" => cuIpcOpenEventHandle:
        unsafe extern "C" fn(*mut super::CUevent, super::CUipcEventHandle) -> super::CUresult,
    c"cuIpcOpenMemHandle_v2" => cuIpcOpenMemHandle: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        super::CUipcMemHandle,
        c_uint,
    ) -> super::CUresult,
    c"cuKernelGetAttribute" => cuKernelGetAttribute: unsafe extern "C" fn(
        *mut c_int,
        super::CUfunction_attribute,
        super::CUkernel,
        super::CUdevice,
    ) -> super::CUresult,
    c"cuKernelGetFunction" => cuKernelGetFunction:
        unsafe extern "C" fn(*mut super::CUfunction, super::CUkernel) -> super::CUresult,
    c"cuKernelGetLibrary" => cuKernelGetLibrary:
        unsafe extern "C" fn(*mut super::CUlibrary, super::CUkernel) -> super::CUresult,
    c"cuKernelGetName" => cuKernelGetName:
        unsafe extern "C" fn(*mut *const c_char, super::CUkernel) -> super::CUresult,
    c"cuKernelGetParamInfo" => cuKernelGetParamInfo:
        unsafe extern "C" fn(super::CUkernel, usize, *mut usize, *mut usize) -> super::CUresult,
    c"cuKernelSetAttribute" => cuKernelSetAttribute: unsafe extern "C" fn(
        super::CUfunction_attribute,
        c_int,
        super::CUkernel,
        super::CUdevice,
    ) -> super::CUresult,
    c"cuKernelSetCacheConfig" => cuKernelSetCacheConfig: unsafe extern "C" fn(
        super::CUkernel,
        super::CUfunc_cache,
        super::CUdevice,
    )
        -> super::CUresult,
    c"cuLaunch" => cuLaunch: unsafe extern "C" fn(super::CUfunction) -> super::CUresult,
    c"cuLaunchCooperativeKernel" => cuLaunchCooperativeKernel:
        unsafe extern "C" fn(
            super::CUfunction,
            c_uint,
            c_uint,
            c_uint,
            c_uint,
            c_uint,
            c_uint,
            c_uint,
            super::CUstream,
            *mut *mut c_void,
        ) -> super::CUresult,
    c"cuLaunchCooperativeKernelMultiDevice" => cuLaunchCooperativeKernelMultiDevice:
        unsafe extern "C" fn(*mut super::CUDA_LAUNCH_PARAMS, c_uint, c_uint) -> super::CUresult,
    c"cuLaunchGrid" => cuLaunchGrid:
        unsafe extern "C" fn(super::CUfunction, c_int, c_int) -> super::CUresult,
    c"cuLaunchGridAsync" => cuLaunchGridAsync:
        unsafe extern "C" fn(super::CUfunction, c_int, c_int, super::CUstream) -> super::CUresult,
    c"cuLaunchHostFunc" => cuLaunchHostFunc:
        unsafe extern "C" fn(super::CUstream, super::CUhostFn, *mut c_void) -> super::CUresult,
    c"cuLaunchKernel" => cuLaunchKernel: unsafe extern "C" fn(
        super::CUfunction,
        c_uint,
        c_uint,
        c_uint,
        c_uint,
        c_uint,
        c_uint,
        c_uint,
        super::CUstream,
        *mut *mut c_void,
        *mut *mut c_void,
    ) -> super::CUresult,
    c"cuLaunchKernelEx" => cuLaunchKernelEx: unsafe extern "C" fn(
        *const super::CUlaunchConfig,
        super::CUfunction,
        *mut *mut c_void,
        *mut *mut c_void,
    ) -> super::CUresult,
    c"cuLibraryEnumerateKernels" => cuLibraryEnumerateKernels:
        unsafe extern "C" fn(*mut super::CUkernel, c_uint, super::CUlibrary) -> super::CUresult,
    c"cuLibraryGetGlobal" => cuLibraryGetGlobal: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        *mut usize,
        super::CUlibrary,
        *const c_char,
    ) -> super::CUresult,
    c"cuLibraryGetKernel" => cuLibraryGetKernel: unsafe extern "C" fn(
        *mut super::CUkernel,
        super::CUlibrary,
        *const c_char,
    ) -> super::CUresult,
    c"cuLibraryGetKernelCount" => cuLibraryGetKernelCount:
        unsafe extern "C" fn(*mut c_uint, super::CUlibrary) -> super::CUresult,
    c"cuLibraryGetManaged" => cuLibraryGetManaged: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        *mut usize,
        super::CUlibrary,
        *const c_char,
    ) -> super::CUresult,
    c"cuLibraryGetModule" => cuLibraryGetModule:
        unsafe extern "C" fn(*mut super::CUmodule, super::CUlibrary) -> super::CUresult,
    c"cuLibraryGetUnifiedFunction" => cuLibraryGetUnifiedFunction:
        unsafe extern "C" fn(*mut *mut c_void, super::CUlibrary, *const c_char) -> super::CUresult,
    c"cuLibraryLoadData" => cuLibraryLoadData: unsafe extern "C" fn(
        *mut super::CUlibrary,
        *const c_void,
        *mut super::CUjit_option,
        *mut *mut c_void,
        c_uint,
        *mut super::CUlibraryOption,
        *mut *mut c_void,
        c_uint,
    ) -> super::CUresult,
    c"cuLibraryLoadFromFile" => cuLibraryLoadFromFile: unsafe extern "C" fn(
        *mut super::CUlibrary,
        *const c_char,
        *mut super::CUjit_option,
        *mut *mut c_void,
        c_uint,
        *mut super::CUlibraryOption,
        *mut *mut c_void,
        c_uint,
    ) -> super::CUresult,
    c"cuLibraryUnload" => cuLibraryUnload:
        unsafe extern "C" fn(super::CUlibrary) -> super::CUresult,
    c"cuLinkAddData_v2" => cuLinkAddData: unsafe extern "C" fn(
        super::CUlinkState,
        super::CUjitInputType,
        *mut c_void,
        usize,
        *const c_char,
        c_uint,
        *mut super::CUjit_option,
        *mut *mut c_void,
    ) -> super::CUresult,
    c"cuLinkAddFile_v2" => cuLinkAddFile: unsafe extern "C" fn(
        super::CUlinkState,
        super::CUjitInputType,
        *const c_char,
        c_uint,
        *mut super::CUjit_option,
        *mut *mut c_void,
    ) -> super::CUresult,
    c"cuLinkComplete" => cuLinkComplete:
        unsafe extern "C" fn(super::CUlinkState, *mut *mut c_void, *mut usize) -> super::CUresult,
    c"cuLinkCreate_v2" => cuLinkCreate: unsafe extern "C" fn(
        c_uint,
        *mut super::CUjit_option,
        *mut *mut c_void,
        *mut super::CUlinkState,
    ) -> super::CUresult,
    c"cuLinkDestroy" => cuLinkDestroy: unsafe extern "C" fn(super::CUlinkState) -> super::CUresult,
    c"cuLogsCurrent" => cuLogsCurrent:
        unsafe extern "C" fn(*mut super::CUlogIterator, c_uint) -> super::CUresult,
    c"cuLogsDumpToFile" => cuLogsDumpToFile:
        unsafe extern "C" fn(*mut super::CUlogIterator, *const c_char, c_uint) -> super::CUresult,
    c"cuLogsDumpToMemory" => cuLogsDumpToMemory: unsafe extern "C" fn(
        *mut super::CUlogIterator,
        *mut c_char,
        *mut usize,
        c_uint,
    ) -> super::CUresult,
    c"cuLogsRegisterCallback" => cuLogsRegisterCallback: unsafe extern "C" fn(
        super::CUlogsCallback,
        *mut c_void,
        *mut super::CUlogsCallbackHandle,
    )
        -> super::CUresult,
    c"cuLogsUnregisterCallback" => cuLogsUnregisterCallback:
        unsafe extern "C" fn(super::CUlogsCallbackHandle) -> super::CUresult,
    c"cuMemAddressFree" => cuMemAddressFree:
        unsafe extern "C" fn(super::CUdeviceptr, usize) -> super::CUresult,
    c"cuMemAddressReserve" => cuMemAddressReserve: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        usize,
        usize,
        super::CUdeviceptr,
        c_ulonglong,
    ) -> super::CUresult,
    c"cuMemAdvise_v2" => cuMemAdvise: unsafe extern "C" fn(
        super::CUdeviceptr,
        usize,
        super::CUmem_advise,
        super::CUmemLocation,
    ) -> super::CUresult,
    c"cuMemAlloc_v2" => cuMemAlloc:
        unsafe extern "C" fn(*mut super::CUdeviceptr, usize) -> super::CUresult,
    c"cuMemAllocAsync" => cuMemAllocAsync:
        unsafe extern "C" fn(*mut super::CUdeviceptr, usize, super::CUstream) -> super::CUresult,
    c"cuMemAllocFromPoolAsync" => cuMemAllocFromPoolAsync: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        usize,
        super::CUmemoryPool,
        super::CUstream,
    )
        -> super::CUresult,
    c"cuMemAllocHost_v2" => cuMemAllocHost:
        unsafe extern "C" fn(*mut *mut c_void, usize) -> super::CUresult,
    c"cuMemAllocManaged" => cuMemAllocManaged:
        unsafe extern "C" fn(*mut super::CUdeviceptr, usize, c_uint) -> super::CUresult,
    c"cuMemAllocPitch_v2" => cuMemAllocPitch: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        *mut usize,
        usize,
        usize,
        c_uint,
    ) -> super::CUresult,
    c"cuMemBatchDecompressAsync" => cuMemBatchDecompressAsync:
        unsafe extern "C" fn(
            *mut super::CUmemDecompressParams,
            usize,
            c_uint,
            *mut usize,
            super::CUstream,
        ) -> super::CUresult,
    c"cuMemCreate" => cuMemCreate: unsafe extern "C" fn(
        *mut super::CUmemGenericAllocationHandle,
        usize,
        *const super::CUmemAllocationProp,
        c_ulonglong,
    ) -> super::CUresult,
    c"cuMemDiscardAndPrefetchBatchAsync" => cuMemDiscardAndPrefetchBatchAsync:
        unsafe extern "C" fn(
            *mut super::CUdeviceptr,
            *mut usize,
            usize,
            *mut super::CUmemLocation,
            *mut usize,
            usize,
            c_ulonglong,
            super::CUstream,
        ) -> super::CUresult,
    c"cuMemDiscardBatchAsync" => cuMemDiscardBatchAsync: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        *mut usize,
        usize,
        c_ulonglong,
        super::CUstream,
    )
        -> super::CUresult,
    c"cuMemExportToShareableHandle" => cuMemExportToShareableHandle:
        unsafe extern "C" fn(
            *mut c_void,
            super::CUmemGenericAllocationHandle,
            super::CUmemAllocationHandleType,
            c_ulonglong,
        ) -> super::CUresult,
    c"cuMemFree_v2" => cuMemFree: unsafe extern "C" fn(super::CUdeviceptr) -> super::CUresult,
    c"cuMemFreeAsync" => cuMemFreeAsync:
        unsafe extern "C" fn(super::CUdeviceptr, super::CUstream) -> super::CUresult,
    c"cuMemFreeHost" => cuMemFreeHost: unsafe extern "C" fn(*mut c_void) -> super::CUresult,
    c"cuMemGetAccess" => cuMemGetAccess: unsafe extern "C" fn(
        *mut c_ulonglong,
        *const super::CUmemLocation,
        super::CUdeviceptr,
    ) -> super::CUresult,
    c"cuMemGetAddressRange_v2" => cuMemGetAddressRange: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        *mut usize,
        super::CUdeviceptr,
    )
        -> super::CUresult,
    c"cuMemGetAllocationGranularity" => cuMemGetAllocationGranularity:
        unsafe extern "C" fn(
            *mut usize,
            *const super::CUmemAllocationProp,
            super::CUmemAllocationGranularity_flags,
        ) -> super::CUresult,
    c"cuMemGetAllocationPropertiesFromHandle" => cuMemGetAllocationPropertiesFromHandle:
        unsafe extern "C" fn(
            *mut super::CUmemAllocationProp,
            super::CUmemGenericAllocationHandle,
        ) -> super::CUresult,
    c"cuMemGetDefaultMemPool" => cuMemGetDefaultMemPool: unsafe extern "C" fn(
        *mut super::CUmemoryPool,
        *mut super::CUmemLocation,
        super::CUmemAllocationType,
    )
        -> super::CUresult,
    c"cuMemGetHandleForAddressRange" => cuMemGetHandleForAddressRange:
        unsafe extern "C" fn(
            *mut c_void,
            super::CUdeviceptr,
            usize,
            super::CUmemRangeHandleType,
            c_ulonglong,
        ) -> super::CUresult,
    c"cuMemGetInfo_v2" => cuMemGetInfo:
        unsafe extern "C" fn(*mut usize, *mut usize) -> super::CUresult,
    c"cuMemGetMemPool" => cuMemGetMemPool: unsafe extern "C" fn(
        *mut super::CUmemoryPool,
        *mut super::CUmemLocation,
        super::CUmemAllocationType,
    ) -> super::CUresult,
    c"cuMemHostAlloc" => cuMemHostAlloc:
        unsafe extern "C" fn(*mut *mut c_void, usize, c_uint) -> super::CUresult,
    c"cuMemHostGetDevicePointer_v2" => cuMemHostGetDevicePointer:
        unsafe extern "C" fn(*mut super::CUdeviceptr, *mut c_void, c_uint) -> super::CUresult,
    c"cuMemHostGetFlags" => cuMemHostGetFlags:
        unsafe extern "C" fn(*mut c_uint, *mut c_void) -> super::CUresult,
    c"cuMemHostRegister_v2" => cuMemHostRegister:
        unsafe extern "C" fn(*mut c_void, usize, c_uint) -> super::CUresult,
    c"cuMemHostUnregister" => cuMemHostUnregister:
        unsafe extern "C" fn(*mut c_void) -> super::CUresult,
    c"cuMemImportFromShareableHandle" => cuMemImportFromShareableHandle:
        unsafe extern "C" fn(
            *mut super::CUmemGenericAllocationHandle,
            *mut c_void,
            super::CUmemAllocationHandleType,
        ) -> super::CUresult,
    c"cuMemMap" => cuMemMap: unsafe extern "C" fn(
        super::CUdeviceptr,
        usize,
        usize,
        super::CUmemGenericAllocationHandle,
        c_ulonglong,
    ) -> super::CUresult,
    c"cuMemMapArrayAsync" => cuMemMapArrayAsync: unsafe extern "C" fn(
        *mut super::CUarrayMapInfo,
        c_uint,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemPoolCreate" => cuMemPoolCreate: unsafe extern "C" fn(
        *mut super::CUmemoryPool,
        *const super::CUmemPoolProps,
    ) -> super::CUresult,
    c"cuMemPoolDestroy" => cuMemPoolDestroy:
        unsafe extern "C" fn(super::CUmemoryPool) -> super::CUresult,
    c"cuMemPoolExportPointer" => cuMemPoolExportPointer: unsafe extern "C" fn(
        *mut super::CUmemPoolPtrExportData,
        super::CUdeviceptr,
    )
        -> super::CUresult,
    c"cuMemPoolExportToShareableHandle" => cuMemPoolExportToShareableHandle:
        unsafe extern "C" fn(
            *mut c_void,
            super::CUmemoryPool,
            super::CUmemAllocationHandleType,
            c_ulonglong,
        ) -> super::CUresult,
    c"cuMemPoolGetAccess" => cuMemPoolGetAccess: unsafe extern "C" fn(
        *mut super::CUmemAccess_flags,
        super::CUmemoryPool,
        *mut super::CUmemLocation,
    ) -> super::CUresult,
    c"cuMemPoolGetAttribute" => cuMemPoolGetAttribute: unsafe extern "C" fn(
        super::CUmemoryPool,
        super::CUmemPool_attribute,
        *mut c_void,
    ) -> super::CUresult,
    c"cuMemPoolImportFromShareableHandle" => cuMemPoolImportFromShareableHandle:
        unsafe extern "C" fn(
            *mut super::CUmemoryPool,
            *mut c_void,
            super::CUmemAllocationHandleType,
            c_ulonglong,
        ) -> super::CUresult,
    c"cuMemPoolImportPointer" => cuMemPoolImportPointer: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        super::CUmemoryPool,
        *mut super::CUmemPoolPtrExportData,
    )
        -> super::CUresult,
    c"cuMemPoolSetAccess" => cuMemPoolSetAccess: unsafe extern "C" fn(
        super::CUmemoryPool,
        *const super::CUmemAccessDesc,
        usize,
    ) -> super::CUresult,
    c"cuMemPoolSetAttribute" => cuMemPoolSetAttribute: unsafe extern "C" fn(
        super::CUmemoryPool,
        super::CUmemPool_attribute,
        *mut c_void,
    ) -> super::CUresult,
    c"cuMemPoolTrimTo" => cuMemPoolTrimTo:
        unsafe extern "C" fn(super::CUmemoryPool, usize) -> super::CUresult,
    c"cuMemPrefetchAsync_v2" => cuMemPrefetchAsync: unsafe extern "C" fn(
        super::CUdeviceptr,
        usize,
        super::CUmemLocation,
        c_uint,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemPrefetchBatchAsync" => cuMemPrefetchBatchAsync: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        *mut usize,
        usize,
        *mut super::CUmemLocation,
        *mut usize,
        usize,
        c_ulonglong,
        super::CUstream,
    )
        -> super::CUresult,
    c"cuMemRangeGetAttribute" => cuMemRangeGetAttribute: unsafe extern "C" fn(
        *mut c_void,
        usize,
        super::CUmem_range_attribute,
        super::CUdeviceptr,
        usize,
    )
        -> super::CUresult,
    c"cuMemRangeGetAttributes" => cuMemRangeGetAttributes: unsafe extern "C" fn(
        *mut *mut c_void,
        *mut usize,
        *mut super::CUmem_range_attribute,
        usize,
        super::CUdeviceptr,
        usize,
    )
        -> super::CUresult,
    c"cuMemRelease" => cuMemRelease:
        unsafe extern "C" fn(super::CUmemGenericAllocationHandle) -> super::CUresult,
    c"cuMemRetainAllocationHandle" => cuMemRetainAllocationHandle:
        unsafe extern "C" fn(
            *mut super::CUmemGenericAllocationHandle,
            *mut c_void,
        ) -> super::CUresult,
    c"cuMemSetAccess" => cuMemSetAccess: unsafe extern "C" fn(
        super::CUdeviceptr,
        usize,
        *const super::CUmemAccessDesc,
        usize,
    ) -> super::CUresult,
    c"cuMemSetMemPool" => cuMemSetMemPool: unsafe extern "C" fn(
        *mut super::CUmemLocation,
        super::CUmemAllocationType,
        super::CUmemoryPool,
    ) -> super::CUresult,
    c"cuMemUnmap" => cuMemUnmap: unsafe extern "C" fn(super::CUdeviceptr, usize) -> super::CUresult,
    c"cuMemcpy" => cuMemcpy:
        unsafe extern "C" fn(super::CUdeviceptr, super::CUdeviceptr, usize) -> super::CUresult,
    c"cuMemcpy2D_v2" => cuMemcpy2D:
        unsafe extern "C" fn(*const super::CUDA_MEMCPY2D) -> super::CUresult,
    c"cuMemcpy2DAsync_v2" => cuMemcpy2DAsync:
        unsafe extern "C" fn(*const super::CUDA_MEMCPY2D, super::CUstream) -> super::CUresult,
    c"cuMemcpy2DUnaligned_v2" => cuMemcpy2DUnaligned:
        unsafe extern "C" fn(*const super::CUDA_MEMCPY2D) -> super::CUresult,
    c"cuMemcpy3D_v2" => cuMemcpy3D:
        unsafe extern "C" fn(*const super::CUDA_MEMCPY3D) -> super::CUresult,
    c"cuMemcpy3DAsync_v2" => cuMemcpy3DAsync:
        unsafe extern "C" fn(*const super::CUDA_MEMCPY3D, super::CUstream) -> super::CUresult,
    c"cuMemcpy3DBatchAsync_v2" => cuMemcpy3DBatchAsync: unsafe extern "C" fn(
        usize,
        *mut super::CUDA_MEMCPY3D_BATCH_OP,
        c_ulonglong,
        super::CUstream,
    )
        -> super::CUresult,
    c"cuMemcpy3DPeer" => cuMemcpy3DPeer:
        unsafe extern "C" fn(*const super::CUDA_MEMCPY3D_PEER) -> super::CUresult,
    c"cuMemcpy3DPeerAsync" => cuMemcpy3DPeerAsync:
        unsafe extern "C" fn(*const super::CUDA_MEMCPY3D_PEER, super::CUstream) -> super::CUresult,
    c"cuMemcpyAsync" => cuMemcpyAsync: unsafe extern "C" fn(
        super::CUdeviceptr,
        super::CUdeviceptr,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemcpyAtoA_v2" => cuMemcpyAtoA: unsafe extern "C" fn(
        super::CUarray,
        usize,
        super::CUarray,
        usize,
        usize,
    ) -> super::CUresult,
    c"cuMemcpyAtoD_v2" => cuMemcpyAtoD:
        unsafe extern "C" fn(super::CUdeviceptr, super::CUarray, usize, usize) -> super::CUresult,
    c"cuMemcpyAtoH_v2" => cuMemcpyAtoH:
        unsafe extern "C" fn(*mut c_void, super::CUarray, usize, usize) -> super::CUresult,
    c"cuMemcpyAtoHAsync_v2" => cuMemcpyAtoHAsync: unsafe extern "C" fn(
        *mut c_void,
        super::CUarray,
        usize,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemcpyBatchAsync_v2" => cuMemcpyBatchAsync: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        *mut super::CUdeviceptr,
        *mut usize,
        usize,
        *mut super::CUmemcpyAttributes,
        *mut usize,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemcpyDtoA_v2" => cuMemcpyDtoA:
        unsafe extern "C" fn(super::CUarray, usize, super::CUdeviceptr, usize) -> super::CUresult,
    c"cuMemcpyDtoD_v2" => cuMemcpyDtoD:
        unsafe extern "C" fn(super::CUdeviceptr, super::CUdeviceptr, usize) -> super::CUresult,
    c"cuMemcpyDtoDAsync_v2" => cuMemcpyDtoDAsync: unsafe extern "C" fn(
        super::CUdeviceptr,
        super::CUdeviceptr,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemcpyDtoH_v2" => cuMemcpyDtoH:
        unsafe extern "C" fn(*mut c_void, super::CUdeviceptr, usize) -> super::CUresult,
    c"cuMemcpyDtoHAsync_v2" => cuMemcpyDtoHAsync: unsafe extern "C" fn(
        *mut c_void,
        super::CUdeviceptr,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemcpyHtoA_v2" => cuMemcpyHtoA:
        unsafe extern "C" fn(super::CUarray, usize, *const c_void, usize) -> super::CUresult,
    c"cuMemcpyHtoAAsync_v2" => cuMemcpyHtoAAsync: unsafe extern "C" fn(
        super::CUarray,
        usize,
        *const c_void,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemcpyHtoD_v2" => cuMemcpyHtoD:
        unsafe extern "C" fn(super::CUdeviceptr, *const c_void, usize) -> super::CUresult,
    c"cuMemcpyHtoDAsync_v2" => cuMemcpyHtoDAsync: unsafe extern "C" fn(
        super::CUdeviceptr,
        *const c_void,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemcpyPeer" => cuMemcpyPeer: unsafe extern "C" fn(
        super::CUdeviceptr,
        super::CUcontext,
        super::CUdeviceptr,
        super::CUcontext,
        usize,
    ) -> super::CUresult,
    c"cuMemcpyPeerAsync" => cuMemcpyPeerAsync: unsafe extern "C" fn(
        super::CUdeviceptr,
        super::CUcontext,
        super::CUdeviceptr,
        super::CUcontext,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemsetD16_v2" => cuMemsetD16:
        unsafe extern "C" fn(super::CUdeviceptr, c_ushort, usize) -> super::CUresult,
    c"cuMemsetD16Async" => cuMemsetD16Async: unsafe extern "C" fn(
        super::CUdeviceptr,
        c_ushort,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemsetD2D16_v2" => cuMemsetD2D16:
        unsafe extern "C" fn(super::CUdeviceptr, usize, c_ushort, usize, usize) -> super::CUresult,
    c"cuMemsetD2D16Async" => cuMemsetD2D16Async: unsafe extern "C" fn(
        super::CUdeviceptr,
        usize,
        c_ushort,
        usize,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemsetD2D32_v2" => cuMemsetD2D32:
        unsafe extern "C" fn(super::CUdeviceptr, usize, c_uint, usize, usize) -> super::CUresult,
    c"cuMemsetD2D32Async" => cuMemsetD2D32Async: unsafe extern "C" fn(
        super::CUdeviceptr,
        usize,
        c_uint,
        usize,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemsetD2D8_v2" => cuMemsetD2D8:
        unsafe extern "C" fn(super::CUdeviceptr, usize, c_uchar, usize, usize) -> super::CUresult,
    c"cuMemsetD2D8Async" => cuMemsetD2D8Async: unsafe extern "C" fn(
        super::CUdeviceptr,
        usize,
        c_uchar,
        usize,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMemsetD32_v2" => cuMemsetD32:
        unsafe extern "C" fn(super::CUdeviceptr, c_uint, usize) -> super::CUresult,
    c"cuMemsetD32Async" => cuMemsetD32Async:
        unsafe extern "C" fn(super::CUdeviceptr, c_uint, usize, super::CUstream) -> super::CUresult,
    c"cuMemsetD8_v2" => cuMemsetD8:
        unsafe extern "C" fn(super::CUdeviceptr, c_uchar, usize) -> super::CUresult,
    c"cuMemsetD8Async" => cuMemsetD8Async: unsafe extern "C" fn(
        super::CUdeviceptr,
        c_uchar,
        usize,
        super::CUstream,
    ) -> super::CUresult,
    c"cuMipmappedArrayCreate" => cuMipmappedArrayCreate: unsafe extern "C" fn(
        *mut super::CUmipmappedArray,
        *const super::CUDA_ARRAY3D_DESCRIPTOR,
        c_uint,
    )
        -> super::CUresult,
    c"cuMipmappedArrayDestroy" => cuMipmappedArrayDestroy:
        unsafe extern "C" fn(super::CUmipmappedArray) -> super::CUresult,
    c"cuMipmappedArrayGetLevel" => cuMipmappedArrayGetLevel:
        unsafe extern "C" fn(
            *mut super::CUarray,
            super::CUmipmappedArray,
            c_uint,
        ) -> super::CUresult,
    c"cuMipmappedArrayGetMemoryRequirements" => cuMipmappedArrayGetMemoryRequirements:
        unsafe extern "C" fn(
            *mut super::CUDA_ARRAY_MEMORY_REQUIREMENTS,
            super::CUmipmappedArray,
            super::CUdevice,
        ) -> super::CUresult,
    c"cuMipmappedArrayGetSparseProperties" => cuMipmappedArrayGetSparseProperties:
        unsafe extern "C" fn(
            *mut super::CUDA_ARRAY_SPARSE_PROPERTIES,
            super::CUmipmappedArray,
        ) -> super::CUresult,
    c"cuModuleEnumerateFunctions" => cuModuleEnumerateFunctions:
        unsafe extern "C" fn(*mut super::CUfunction, c_uint, super::CUmodule) -> super::CUresult,
    c"cuModuleGetFunction" => cuModuleGetFunction: unsafe extern "C" fn(
        *mut super::CUfunction,
        super::CUmodule,
        *const c_char,
    ) -> super::CUresult,
    c"cuModuleGetFunctionCount" => cuModuleGetFunctionCount:
        unsafe extern "C" fn(*mut c_uint, super::CUmodule) -> super::CUresult,
    c"cuModuleGetGlobal_v2" => cuModuleGetGlobal: unsafe extern "C" fn(
        *mut super::CUdeviceptr,
        *mut usize,
        super::CUmodule,
        *const c_char,
    ) -> super::CUresult,
    c"cuModuleGetLoadingMode" => cuModuleGetLoadingMode:
        unsafe extern "C" fn(*mut super::CUmoduleLoadingMode) -> super::CUresult,
    c"cuModuleGetSurfRef" => cuModuleGetSurfRef: unsafe extern "C" fn(
        *mut super::CUsurfref,
        super::CUmodule,
        *const c_char,
    ) -> super::CUresult,
    c"cuModuleGetTexRef" => cuModuleGetTexRef: unsafe extern "C" fn(
        *mut super::CUtexref,
        super::CUmodule,
        *const c_char,
    ) -> super::CUresult,
    c"cuModuleLoad" => cuModuleLoad:
        unsafe extern "C" fn(*mut super::CUmodule, *const c_char) -> super::CUresult,
    c"cuModuleLoadData" => cuModuleLoadData:
        unsafe extern "C" fn(*mut super::CUmodule, *const c_void) -> super::CUresult,
    c"cuModuleLoadDataEx" => cuModuleLoadDataEx: unsafe extern "C" fn(
        *mut super::CUmodule,
        *const c_void,
        c_uint,
        *mut super::CUjit_option,
        *mut *mut c_void,
    ) -> super::CUresult,
    c"cuModuleLoadFatBinary" => cuModuleLoadFatBinary:
        unsafe extern "C" fn(*mut super::CUmodule, *const c_void) -> super::CUresult,
    c"cuModuleUnload" => cuModuleUnload: unsafe extern "C" fn(super::CUmodule) -> super::CUresult,
    c"cuMulticastAddDevice" => cuMulticastAddDevice: unsafe extern "C" fn(
        super::CUmemGenericAllocationHandle,
        super::CUdevice,
    ) -> super::CUresult,
    c"cuMulticastBindAddr" => cuMulticastBindAddr: unsafe extern "C" fn(
        super::CUmemGenericAllocationHandle,
        usize,
        super::CUdeviceptr,
        usize,
        c_ulonglong,
    ) -> super::CUresult,
    c"cuMulticastBindMem" => cuMulticastBindMem: unsafe extern "C" fn(
        super::CUmemGenericAllocationHandle,
        usize,
        super::CUmemGenericAllocationHandle,
        usize,
        usize,
        c_ulonglong,
    ) -> super::CUresult,
    c"cuMulticastCreate" => cuMulticastCreate: unsafe extern "C" fn(
        *mut super::CUmemGenericAllocationHandle,
        *const super::CUmulticastObjectProp,
    ) -> super::CUresult,
    c"cuMulticastGetGranularity" => cuMulticastGetGranularity:
        unsafe extern "C" fn(
            *mut usize,
            *const super::CUmulticastObjectProp,
            super::CUmulticastGranularity_flags,
        ) -> super::CUresult,
    c"cuMulticastUnbind" => cuMulticastUnbind: unsafe extern "C" fn(
        super::CUmemGenericAllocationHandle,
        super::CUdevice,
        usize,
        usize,
    ) -> super::CUresult,
    c"cuOccupancyAvailableDynamicSMemPerBlock" => cuOccupancyAvailableDynamicSMemPerBlock:
        unsafe extern "C" fn(*mut usize, super::CUfunction, c_int, c_int) -> super::CUresult,
    c"cuOccupancyMaxActiveBlocksPerMultiprocessor" => cuOccupancyMaxActiveBlocksPerMultiprocessor:
        unsafe extern "C" fn(*mut c_int, super::CUfunction, c_int, usize) -> super::CUresult,
    c"cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags" => cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
        unsafe extern "C" fn(*mut c_int, super::CUfunction, c_int, usize, c_uint) -> super::CUresult,
    c"cuOccupancyMaxActiveClusters" => cuOccupancyMaxActiveClusters:
        unsafe extern "C" fn(
            *mut c_int,
            super::CUfunction,
            *const super::CUlaunchConfig,
        ) -> super::CUresult,
    c"cuOccupancyMaxPotentialBlockSize" => cuOccupancyMaxPotentialBlockSize:
        unsafe extern "C" fn(
            *mut c_int,
            *mut c_int,
            super::CUfunction,
            super::CUoccupancyB2DSize,
            usize,
            c_int,
        ) -> super::CUresult,
    c"cuOccupancyMaxPotentialBlockSizeWithFlags" => cuOccupancyMaxPotentialBlockSizeWithFlags:
        unsafe extern "C" fn(
            *mut c_int,
            *mut c_int,
            super::CUfunction,
            super::CUoccupancyB2DSize,
            usize,
            c_int,
            c_uint,
        ) -> super::CUresult,
    c"cuOccupancyMaxPotentialClusterSize" => cuOccupancyMaxPotentialClusterSize:
        unsafe extern "C" fn(
            *mut c_int,
            super::CUfunction,
            *const super::CUlaunchConfig,
        ) -> super::CUresult,
    c"cuParamSetSize" => cuParamSetSize:
        unsafe extern "C" fn(super::CUfunction, c_uint) -> super::CUresult,
    c"cuParamSetTexRef" => cuParamSetTexRef:
        unsafe extern "C" fn(super::CUfunction, c_int, super::CUtexref) -> super::CUresult,
    c"cuParamSetf" => cuParamSetf:
        unsafe extern "C" fn(super::CUfunction, c_int, f32) -> super::CUresult,
    c"cuParamSeti" => cuParamSeti:
        unsafe extern "C" fn(super::CUfunction, c_int, c_uint) -> super::CUresult,
    c"cuParamSetv" => cuParamSetv:
        unsafe extern "C" fn(super::CUfunction, c_int, *mut c_void, c_uint) -> super::CUresult,
    c"cuPointerGetAttribute" => cuPointerGetAttribute: unsafe extern "C" fn(
        *mut c_void,
        super::CUpointer_attribute,
        super::CUdeviceptr,
    ) -> super::CUresult,
    c"cuPointerGetAttributes" => cuPointerGetAttributes: unsafe extern "C" fn(
        c_uint,
        *mut super::CUpointer_attribute,
        *mut *mut c_void,
        super::CUdeviceptr,
    )
        -> super::CUresult,
    c"cuPointerSetAttribute" => cuPointerSetAttribute: unsafe extern "C" fn(
        *const c_void,
        super::CUpointer_attribute,
        super::CUdeviceptr,
    ) -> super::CUresult,
    c"cuSignalExternalSemaphoresAsync" => cuSignalExternalSemaphoresAsync:
        unsafe extern "C" fn(
            *const super::CUexternalSemaphore,
            *const super::CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
            c_uint,
            super::CUstream,
        ) -> super::CUresult,
    c"cuStreamAddCallback" => cuStreamAddCallback: unsafe extern "C" fn(
        super::CUstream,
        super::CUstreamCallback,
        *mut c_void,
        c_uint,
    ) -> super::CUresult,
    c"cuStreamAttachMemAsync" => cuStreamAttachMemAsync:
        unsafe extern "C" fn(super::CUstream, super::CUdeviceptr, usize, c_uint) -> super::CUresult,
    c"cuStreamBatchMemOp_v2" => cuStreamBatchMemOp: unsafe extern "C" fn(
        super::CUstream,
        c_uint,
        *mut super::CUstreamBatchMemOpParams,
        c_uint,
    ) -> super::CUresult,
    c"cuStreamBeginCapture_v2" => cuStreamBeginCapture:
        unsafe extern "C" fn(super::CUstream, super::CUstreamCaptureMode) -> super::CUresult,
    c"cuStreamBeginCaptureToGraph" => cuStreamBeginCaptureToGraph:
        unsafe extern "C" fn(
            super::CUstream,
            super::CUgraph,
            *const super::CUgraphNode,
            *const super::CUgraphEdgeData,
            usize,
            super::CUstreamCaptureMode,
        ) -> super::CUresult,
    c"cuStreamCopyAttributes" => cuStreamCopyAttributes:
        unsafe extern "C" fn(super::CUstream, super::CUstream) -> super::CUresult,
    c"cuStreamCreate" => cuStreamCreate:
        unsafe extern "C" fn(*mut super::CUstream, c_uint) -> super::CUresult,
    c"cuStreamCreateWithPriority" => cuStreamCreateWithPriority:
        unsafe extern "C" fn(*mut super::CUstream, c_uint, c_int) -> super::CUresult,
    c"cuStreamDestroy_v2" => cuStreamDestroy:
        unsafe extern "C" fn(super::CUstream) -> super::CUresult,
    c"cuStreamEndCapture" => cuStreamEndCapture:
        unsafe extern "C" fn(super::CUstream, *mut super::CUgraph) -> super::CUresult,
    c"cuStreamGetAttribute" => cuStreamGetAttribute: unsafe extern "C" fn(
        super::CUstream,
        super::CUlaunchAttributeID,
        *mut super::CUlaunchAttributeValue,
    ) -> super::CUresult,
    c"cuStreamGetCaptureInfo_v3" => cuStreamGetCaptureInfo: unsafe extern "C" fn(
        super::CUstream,
        *mut super::CUstreamCaptureStatus,
        *mut super::cuuint64_t,
        *mut super::CUgraph,
        *mut *const super::CUgraphNode,
        *mut *const super::CUgraphEdgeData,
        *mut usize,
    )
        -> super::CUresult,
    c"cuStreamGetCtx" => cuStreamGetCtx:
        unsafe extern "C" fn(super::CUstream, *mut super::CUcontext) -> super::CUresult,
    c"cuStreamGetCtx_v2" => cuStreamGetCtx_v2: unsafe extern "C" fn(
        super::CUstream,
        *mut super::CUcontext,
        *mut super::CUgreenCtx,
    ) -> super::CUresult,
    c"cuStreamGetDevice" => cuStreamGetDevice:
        unsafe extern "C" fn(super::CUstream, *mut super::CUdevice) -> super::CUresult,
    c"cuStreamGetFlags" => cuStreamGetFlags:
        unsafe extern "C" fn(super::CUstream, *mut c_uint) -> super::CUresult,
    c"cuStreamGetGreenCtx" => cuStreamGetGreenCtx:
        unsafe extern "C" fn(super::CUstream, *mut super::CUgreenCtx) -> super::CUresult,
    c"cuStreamGetId" => cuStreamGetId:
        unsafe extern "C" fn(super::CUstream, *mut c_ulonglong) -> super::CUresult,
    c"cuStreamGetPriority" => cuStreamGetPriority:
        unsafe extern "C" fn(super::CUstream, *mut c_int) -> super::CUresult,
    c"cuStreamIsCapturing" => cuStreamIsCapturing:
        unsafe extern "C" fn(super::CUstream, *mut super::CUstreamCaptureStatus) -> super::CUresult,
    c"cuStreamQuery" => cuStreamQuery: unsafe extern "C" fn(super::CUstream) -> super::CUresult,
    c"cuStreamSetAttribute" => cuStreamSetAttribute: unsafe extern "C" fn(
        super::CUstream,
        super::CUlaunchAttributeID,
        *const super::CUlaunchAttributeValue,
    ) -> super::CUresult,
    c"cuStreamSynchronize" => cuStreamSynchronize:
        unsafe extern "C" fn(super::CUstream) -> super::CUresult,
    c"cuStreamUpdateCaptureDependencies_v2" => cuStreamUpdateCaptureDependencies:
        unsafe extern "C" fn(
            super::CUstream,
            *mut super::CUgraphNode,
            *const super::CUgraphEdgeData,
            usize,
            c_uint,
        ) -> super::CUresult,
    c"cuStreamWaitEvent" => cuStreamWaitEvent:
        unsafe extern "C" fn(super::CUstream, super::CUevent, c_uint) -> super::CUresult,
    c"cuStreamWaitValue32_v2" => cuStreamWaitValue32: unsafe extern "C" fn(
        super::CUstream,
        super::CUdeviceptr,
        super::cuuint32_t,
        c_uint,
    ) -> super::CUresult,
    c"cuStreamWaitValue64_v2" => cuStreamWaitValue64: unsafe extern "C" fn(
        super::CUstream,
        super::CUdeviceptr,
        super::cuuint64_t,
        c_uint,
    ) -> super::CUresult,
    c"cuStreamWriteValue32_v2" => cuStreamWriteValue32: unsafe extern "C" fn(
        super::CUstream,
        super::CUdeviceptr,
        super::cuuint32_t,
        c_uint,
    )
        -> super::CUresult,
    c"cuStreamWriteValue64_v2" => cuStreamWriteValue64: unsafe extern "C" fn(
        super::CUstream,
        super::CUdeviceptr,
        super::cuuint64_t,
        c_uint,
    )
        -> super::CUresult,
    c"cuSurfObjectCreate" => cuSurfObjectCreate: unsafe extern "C" fn(
        *mut super::CUsurfObject,
        *const super::CUDA_RESOURCE_DESC,
    ) -> super::CUresult,
    c"cuSurfObjectDestroy" => cuSurfObjectDestroy:
        unsafe extern "C" fn(super::CUsurfObject) -> super::CUresult,
    c"cuSurfObjectGetResourceDesc" => cuSurfObjectGetResourceDesc:
        unsafe extern "C" fn(
            *mut super::CUDA_RESOURCE_DESC,
            super::CUsurfObject,
        ) -> super::CUresult,
    c"cuSurfRefGetArray" => cuSurfRefGetArray:
        unsafe extern "C" fn(*mut super::CUarray, super::CUsurfref) -> super::CUresult,
    c"cuSurfRefSetArray" => cuSurfRefSetArray:
        unsafe extern "C" fn(super::CUsurfref, super::CUarray, c_uint) -> super::CUresult,
    c"cuTensorMapEncodeIm2col" => cuTensorMapEncodeIm2col: unsafe extern "C" fn(
        *mut super::CUtensorMap,
        super::CUtensorMapDataType,
        super::cuuint32_t,
        *mut c_void,
        *const super::cuuint64_t,
        *const super::cuuint64_t,
        *const c_int,
        *const c_int,
        super::cuuint32_t,
        super::cuuint32_t,
        *const super::cuuint32_t,
        super::CUtensorMapInterleave,
        super::CUtensorMapSwizzle,
        super::CUtensorMapL2promotion,
        super::CUtensorMapFloatOOBfill,
    )
        -> super::CUresult,
    c"cuTensorMapEncodeIm2colWide" => cuTensorMapEncodeIm2colWide:
        unsafe extern "C" fn(
            *mut super::CUtensorMap,
            super::CUtensorMapDataType,
            super::cuuint32_t,
            *mut c_void,
            *const super::cuuint64_t,
            *const super::cuuint64_t,
            c_int,
            c_int,
            super::cuuint32_t,
            super::cuuint32_t,
            *const super::cuuint32_t,
            super::CUtensorMapInterleave,
            super::CUtensorMapIm2ColWideMode,
            super::CUtensorMapSwizzle,
            super::CUtensorMapL2promotion,
            super::CUtensorMapFloatOOBfill,
        ) -> super::CUresult,
    c"cuTensorMapEncodeTiled" => cuTensorMapEncodeTiled: unsafe extern "C" fn(
        *mut super::CUtensorMap,
        super::CUtensorMapDataType,
        super::cuuint32_t,
        *mut c_void,
        *const super::cuuint64_t,
        *const super::cuuint64_t,
        *const super::cuuint32_t,
        *const super::cuuint32_t,
        super::CUtensorMapInterleave,
        super::CUtensorMapSwizzle,
        super::CUtensorMapL2promotion,
        super::CUtensorMapFloatOOBfill,
    )
        -> super::CUresult,
    c"cuTensorMapReplaceAddress" => cuTensorMapReplaceAddress:
        unsafe extern "C" fn(*mut super::CUtensorMap, *mut c_void) -> super::CUresult,
    c"cuTexObjectCreate" => cuTexObjectCreate: unsafe extern "C" fn(
        *mut super::CUtexObject,
        *const super::CUDA_RESOURCE_DESC,
        *const super::CUDA_TEXTURE_DESC,
        *const super::CUDA_RESOURCE_VIEW_DESC,
    ) -> super::CUresult,
    c"cuTexObjectDestroy" => cuTexObjectDestroy:
        unsafe extern "C" fn(super::CUtexObject) -> super::CUresult,
    c"cuTexObjectGetResourceDesc" => cuTexObjectGetResourceDesc:
        unsafe extern "C" fn(*mut super::CUDA_RESOURCE_DESC, super::CUtexObject) -> super::CUresult,
    c"cuTexObjectGetResourceViewDesc" => cuTexObjectGetResourceViewDesc:
        unsafe extern "C" fn(
            *mut super::CUDA_RESOURCE_VIEW_DESC,
            super::CUtexObject,
        ) -> super::CUresult,
    c"cuTexObjectGetTextureDesc" => cuTexObjectGetTextureDesc:
        unsafe extern "C" fn(*mut super::CUDA_TEXTURE_DESC, super::CUtexObject) -> super::CUresult,
    c"cuTexRefCreate" => cuTexRefCreate:
        unsafe extern "C" fn(*mut super::CUtexref) -> super::CUresult,
    c"cuTexRefDestroy" => cuTexRefDestroy: unsafe extern "C" fn(super::CUtexref) -> super::CUresult,
    c"cuTexRefGetAddress_v2" => cuTexRefGetAddress:
        unsafe extern "C" fn(*mut super::CUdeviceptr, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetAddressMode" => cuTexRefGetAddressMode:
        unsafe extern "C" fn(*mut super::CUaddress_mode, super::CUtexref, c_int) -> super::CUresult,
    c"cuTexRefGetArray" => cuTexRefGetArray:
        unsafe extern "C" fn(*mut super::CUarray, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetBorderColor" => cuTexRefGetBorderColor:
        unsafe extern "C" fn(*mut f32, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetFilterMode" => cuTexRefGetFilterMode:
        unsafe extern "C" fn(*mut super::CUfilter_mode, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetFlags" => cuTexRefGetFlags:
        unsafe extern "C" fn(*mut c_uint, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetFormat" => cuTexRefGetFormat: unsafe extern "C" fn(
        *mut super::CUarray_format,
        *mut c_int,
        super::CUtexref,
    ) -> super::CUresult,
    c"cuTexRefGetMaxAnisotropy" => cuTexRefGetMaxAnisotropy:
        unsafe extern "C" fn(*mut c_int, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetMipmapFilterMode" => cuTexRefGetMipmapFilterMode:
        unsafe extern "C" fn(*mut super::CUfilter_mode, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetMipmapLevelBias" => cuTexRefGetMipmapLevelBias:
        unsafe extern "C" fn(*mut f32, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetMipmapLevelClamp" => cuTexRefGetMipmapLevelClamp:
        unsafe extern "C" fn(*mut f32, *mut f32, super::CUtexref) -> super::CUresult,
    c"cuTexRefGetMipmappedArray" => cuTexRefGetMipmappedArray:
        unsafe extern "C" fn(*mut super::CUmipmappedArray, super::CUtexref) -> super::CUresult,
    c"cuTexRefSetAddress_v2" => cuTexRefSetAddress: unsafe extern "C" fn(
        *mut usize,
        super::CUtexref,
        super::CUdeviceptr,
        usize,
    ) -> super::CUresult,
    c"cuTexRefSetAddress2D_v3" => cuTexRefSetAddress2D: unsafe extern "C" fn(
        super::CUtexref,
        *const super::CUDA_ARRAY_DESCRIPTOR,
        super::CUdeviceptr,
        usize,
    )
        -> super::CUresult,
    c"cuTexRefSetAddressMode" => cuTexRefSetAddressMode:
        unsafe extern "C" fn(super::CUtexref, c_int, super::CUaddress_mode) -> super::CUresult,
    c"cuTexRefSetArray" => cuTexRefSetArray:
        unsafe extern "C" fn(super::CUtexref, super::CUarray, c_uint) -> super::CUresult,
    c"cuTexRefSetBorderColor" => cuTexRefSetBorderColor:
        unsafe extern "C" fn(super::CUtexref, *mut f32) -> super::CUresult,
    c"cuTexRefSetFilterMode" => cuTexRefSetFilterMode:
        unsafe extern "C" fn(super::CUtexref, super::CUfilter_mode) -> super::CUresult,
    c"cuTexRefSetFlags" => cuTexRefSetFlags:
        unsafe extern "C" fn(super::CUtexref, c_uint) -> super::CUresult,
    c"cuTexRefSetFormat" => cuTexRefSetFormat:
        unsafe extern "C" fn(super::CUtexref, super::CUarray_format, c_int) -> super::CUresult,
    c"cuTexRefSetMaxAnisotropy" => cuTexRefSetMaxAnisotropy:
        unsafe extern "C" fn(super::CUtexref, c_uint) -> super::CUresult,
    c"cuTexRefSetMipmapFilterMode" => cuTexRefSetMipmapFilterMode:
        unsafe extern "C" fn(super::CUtexref, super::CUfilter_mode) -> super::CUresult,
    c"cuTexRefSetMipmapLevelBias" => cuTexRefSetMipmapLevelBias:
        unsafe extern "C" fn(super::CUtexref, f32) -> super::CUresult,
    c"cuTexRefSetMipmapLevelClamp" => cuTexRefSetMipmapLevelClamp:
        unsafe extern "C" fn(super::CUtexref, f32, f32) -> super::CUresult,
    c"cuTexRefSetMipmappedArray" => cuTexRefSetMipmappedArray:
        unsafe extern "C" fn(super::CUtexref, super::CUmipmappedArray, c_uint) -> super::CUresult,
    c"cuThreadExchangeStreamCaptureMode" => cuThreadExchangeStreamCaptureMode:
        unsafe extern "C" fn(*mut super::CUstreamCaptureMode) -> super::CUresult,
    c"cuUserObjectCreate" => cuUserObjectCreate: unsafe extern "C" fn(
        *mut super::CUuserObject,
        *mut c_void,
        super::CUhostFn,
        c_uint,
        c_uint,
    ) -> super::CUresult,
    c"cuUserObjectRelease" => cuUserObjectRelease:
        unsafe extern "C" fn(super::CUuserObject, c_uint) -> super::CUresult,
    c"cuUserObjectRetain" => cuUserObjectRetain:
        unsafe extern "C" fn(super::CUuserObject, c_uint) -> super::CUresult,
    c"cuWaitExternalSemaphoresAsync" => cuWaitExternalSemaphoresAsync:
        unsafe extern "C" fn(
            *const super::CUexternalSemaphore,
            *const super::CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
            c_uint,
            super::CUstream,
        ) -> super::CUresult,
}

table! {
    /// The functions of the `runtime` API.
    Runtime, [c"libcudart.so.13"],
    c"cudaArrayGetInfo" => cudaArrayGetInfo: unsafe extern "C" fn(
        *mut super::cudaChannelFormatDesc,
        *mut super::cudaExtent,
        *mut c_uint,
        super::cudaArray_t,
    ) -> super::cudaError_t,
    c"cudaArrayGetMemoryRequirements" => cudaArrayGetMemoryRequirements:
        unsafe extern "C" fn(
            *mut super::cudaArrayMemoryRequirements,
            super::cudaArray_t,
            c_int,
        ) -> super::cudaError_t,
    c"cudaArrayGetPlane" => cudaArrayGetPlane: unsafe extern "C" fn(
        *mut super::cudaArray_t,
        super::cudaArray_t,
        c_uint,
    ) -> super::cudaError_t,
    c"cudaArrayGetSparseProperties" => cudaArrayGetSparseProperties:
        unsafe extern "C" fn(
            *mut super::cudaArraySparseProperties,
            super::cudaArray_t,
        ) -> super::cudaError_t,
    c"cudaChooseDevice" => cudaChooseDevice:
        unsafe extern "C" fn(*mut c_int, *const super::cudaDeviceProp) -> super::cudaError_t,
    c"cudaCreateChannelDesc" => cudaCreateChannelDesc:
        unsafe extern "C" fn(
            c_int,
            c_int,
            c_int,
            c_int,
            super::cudaChannelFormatKind,
        ) -> super::cudaChannelFormatDesc,
    c"cudaCreateSurfaceObject" => cudaCreateSurfaceObject:
        unsafe extern "C" fn(
            *mut super::cudaSurfaceObject_t,
            *const super::cudaResourceDesc,
        ) -> super::cudaError_t,
    c"cudaCreateTextureObject" => cudaCreateTextureObject:
        unsafe extern "C" fn(
            *mut super::cudaTextureObject_t,
            *const super::cudaResourceDesc,
            *const super::cudaTextureDesc,
            *const super::cudaResourceViewDesc,
        ) -> super::cudaError_t,
    c"cudaCtxResetPersistingL2Cache" => cudaCtxResetPersistingL2Cache:
        unsafe extern "C" fn() -> super::cudaError_t,
    c"cudaDestroyExternalMemory" => cudaDestroyExternalMemory:
        unsafe extern "C" fn(super::cudaExternalMemory_t) -> super::cudaError_t,
    c"cudaDestroyExternalSemaphore" => cudaDestroyExternalSemaphore:
        unsafe extern "C" fn(super::cudaExternalSemaphore_t) -> super::cudaError_t,
    c"cudaDestroySurfaceObject" => cudaDestroySurfaceObject:
        unsafe extern "C" fn(super::cudaSurfaceObject_t) -> super::cudaError_t,
    c"cudaDestroyTextureObject" => cudaDestroyTextureObject:
        unsafe extern "C" fn(super::cudaTextureObject_t) -> super::cudaError_t,
    c"cudaDeviceCanAccessPeer" => cudaDeviceCanAccessPeer:
        unsafe extern "C" fn(*mut c_int, c_int, c_int) -> super::cudaError_t,
    c"cudaDeviceDisablePeerAccess" => cudaDeviceDisablePeerAccess:
        unsafe extern "C" fn(c_int) -> super::cudaError_t,
    c"cudaDeviceEnablePeerAccess" => cudaDeviceEnablePeerAccess:
        unsafe extern "C" fn(c_int, c_uint) -> super::cudaError_t,
    c"cudaDeviceFlushGPUDirectRDMAWrites" => cudaDeviceFlushGPUDirectRDMAWrites:
        unsafe extern "C" fn(
            super::cudaFlushGPUDirectRDMAWritesTarget,
            super::cudaFlushGPUDirectRDMAWritesScope,
        ) -> super::cudaError_t,
    c"cudaDeviceGetAttribute" => cudaDeviceGetAttribute:
        unsafe extern "C" fn(*mut c_int, super::cudaDeviceAttr, c_int) -> super::cudaError_t,
    c"cudaDeviceGetByPCIBusId" => cudaDeviceGetByPCIBusId:
        unsafe extern "C" fn(*mut c_int, *const c_char) -> super::cudaError_t,
    c"cudaDeviceGetCacheConfig" => cudaDeviceGetCacheConfig:
        unsafe extern "C" fn(*mut super::cudaFuncCache) -> super::cudaError_t,
    c"cudaDeviceGetDefaultMemPool" => cudaDeviceGetDefaultMemPool:
        unsafe extern "C" fn(*mut super::cudaMemPool_t, c_int) -> super::cudaError_t,
    c"cudaDeviceGetGraphMemAttribute" => cudaDeviceGetGraphMemAttribute:
        unsafe extern "C" fn(
            c_int,
            super::cudaGraphMemAttributeType,
            *mut c_void,
        ) -> super::cudaError_t,
    c"cudaDeviceGetHostAtomicCapabilities" => cudaDeviceGetHostAtomicCapabilities:
        unsafe extern "C" fn(
            *mut c_uint,
            *const super::cudaAtomicOperation,
            c_uint,
            c_int,
        ) -> super::cudaError_t,
    c"cudaDeviceGetLimit" => cudaDeviceGetLimit:
        unsafe extern "C" fn(*mut usize, super::cudaLimit) -> super::cudaError_t,
    c"cudaDeviceGetMemPool" => cudaDeviceGetMemPool:
        unsafe extern "C" fn(*mut super::cudaMemPool_t, c_int) -> super::cudaError_t,
    c"cudaDeviceGetNvSciSyncAttributes" => cudaDeviceGetNvSciSyncAttributes:
        unsafe extern "C" fn(*mut c_void, c_int, c_int) -> super::cudaError_t,
    c"cudaDeviceGetP2PAtomicCapabilities" => cudaDeviceGetP2PAtomicCapabilities:
        unsafe extern "C" fn(
            *mut c_uint,
            *const super::cudaAtomicOperation,
            c_uint,
            c_int,
            c_int,
        ) -> super::cudaError_t,
    c"cudaDeviceGetP2PAttribute" => cudaDeviceGetP2PAttribute:
        unsafe extern "C" fn(
            *mut c_int,
            super::cudaDeviceP2PAttr,
            c_int,
            c_int,
        ) -> super::cudaError_t,
    c"cudaDeviceGetPCIBusId" => cudaDeviceGetPCIBusId:
        unsafe extern "C" fn(*mut c_char, c_int, c_int) -> super::cudaError_t,
    c"cudaDeviceGetSharedMemConfig" => cudaDeviceGetSharedMemConfig:
        unsafe extern "C" fn(*mut super::cudaSharedMemConfig) -> super::cudaError_t,
    c"cudaDeviceGetStreamPriorityRange" => cudaDeviceGetStreamPriorityRange:
        unsafe extern "C" fn(*mut c_int, *mut c_int) -> super::cudaError_t,
    c"cudaDeviceGetTexture1DLinearMaxWidth" => cudaDeviceGetTexture1DLinearMaxWidth:
        unsafe extern "C" fn(
            *mut usize,
            *const super::cudaChannelFormatDesc,
            c_int,
        ) -> super::cudaError_t,
    c"cudaDeviceGraphMemTrim" => cudaDeviceGraphMemTrim:
        unsafe extern "C" fn(c_int) -> super::cudaError_t,
    c"cudaDeviceRegisterAsyncNotification" => cudaDeviceRegisterAsyncNotification:
        unsafe extern "C" fn(
            c_int,
            super::cudaAsyncCallback,
            *mut c_void,
            *mut super::cudaAsyncCallbackHandle_t,
        ) -> super::cudaError_t,
    c"cudaDeviceReset" => cudaDeviceReset: unsafe extern "C" fn() -> super::cudaError_t,
    c"cudaDeviceSetCacheConfig" => cudaDeviceSetCacheConfig:
        unsafe extern "C" fn(super::cudaFuncCache) -> super::cudaError_t,
    c"cudaDeviceSetGraphMemAttribute" => cudaDeviceSetGraphMemAttribute:
        unsafe extern "C" fn(
            c_int,
            super::cudaGraphMemAttributeType,
            *mut c_void,
        ) -> super::cudaError_t,
    c"cudaDeviceSetLimit" => cudaDeviceSetLimit:
        unsafe extern "C" fn(super::cudaLimit, usize) -> super::cudaError_t,
    c"cudaDeviceSetMemPool" => cudaDeviceSetMemPool:
        unsafe extern "C" fn(c_int, super::cudaMemPool_t) -> super::cudaError_t,
    c"cudaDeviceSetSharedMemConfig" => cudaDeviceSetSharedMemConfig:
        unsafe extern "C" fn(super::cudaSharedMemConfig) -> super::cudaError_t,
    c"cudaDeviceSynchronize" => cudaDeviceSynchronize: unsafe extern "C" fn() -> super::cudaError_t,
    c"cudaDeviceUnregisterAsyncNotification" => cudaDeviceUnregisterAsyncNotification:
        unsafe extern "C" fn(c_int, super::cudaAsyncCallbackHandle_t) -> super::cudaError_t,
    c"cudaDriverGetVersion" => cudaDriverGetVersion:
        unsafe extern "C" fn(*mut c_int) -> super::cudaError_t,
    c"cudaEventCreate" => cudaEventCreate:
        unsafe extern "C" fn(*mut super::cudaEvent_t) -> super::cudaError_t,
    c"cudaEventCreateWithFlags" => cudaEventCreateWithFlags:
        unsafe extern "C" fn(*mut super::cudaEvent_t, c_uint) -> super::cudaError_t,
    c"cudaEventDestroy" => cudaEventDestroy:
        unsafe extern "C" fn(super::cudaEvent_t) -> super::cudaError_t,
    c"cudaEventElapsedTime" => cudaEventElapsedTime: unsafe extern "C" fn(
        *mut f32,
        super::cudaEvent_t,
        super::cudaEvent_t,
    )
        -> super::cudaError_t,
    c"cudaEventQuery" => cudaEventQuery:
        unsafe extern "C" fn(super::cudaEvent_t) -> super::cudaError_t,
    c"cudaEventRecord" => cudaEventRecord:
        unsafe extern "C" fn(super::cudaEvent_t, super::cudaStream_t) -> super::cudaError_t,
    c"cudaEventRecordWithFlags" => cudaEventRecordWithFlags:
        unsafe extern "C" fn(super::cudaEvent_t, super::cudaStream_t, c_uint) -> super::cudaError_t,
    c"cudaEventSynchronize" => cudaEventSynchronize:
        unsafe extern "C" fn(super::cudaEvent_t) -> super::cudaError_t,
    c"cudaExternalMemoryGetMappedBuffer" => cudaExternalMemoryGetMappedBuffer:
        unsafe extern "C" fn(
            *mut *mut c_void,
            super::cudaExternalMemory_t,
            *const super::cudaExternalMemoryBufferDesc,
        ) -> super::cudaError_t,
    c"cudaExternalMemoryGetMappedMipmappedArray" => cudaExternalMemoryGetMappedMipmappedArray:
        unsafe extern "C" fn(
            *mut super::cudaMipmappedArray_t,
            super::cudaExternalMemory_t,
            *const super::cudaExternalMemoryMipmappedArrayDesc,
        ) -> super::cudaError_t,
    c"cudaFree" => cudaFree: unsafe extern "C" fn(*mut c_void) -> super::cudaError_t,
    c"cudaFreeArray" => cudaFreeArray:
        unsafe extern "C" fn(super::cudaArray_t) -> super::cudaError_t,
    c"cudaFreeAsync" => cudaFreeAsync:
        unsafe extern "C" fn(*mut c_void, super::cudaStream_t) -> super::cudaError_t,
    c"cudaFreeHost" => cudaFreeHost: unsafe extern "C" fn(*mut c_void) -> super::cudaError_t,
    c"cudaFreeMipmappedArray" => cudaFreeMipmappedArray:
        unsafe extern "C" fn(super::cudaMipmappedArray_t) -> super::cudaError_t,
    c"cudaFuncGetAttributes" => cudaFuncGetAttributes:
        unsafe extern "C" fn(*mut super::cudaFuncAttributes, *const c_void) -> super::cudaError_t,
    c"cudaFuncGetName" => cudaFuncGetName:
        unsafe extern "C" fn(*mut *const c_char, *const c_void) -> super::cudaError_t,
    c"cudaFuncGetParamInfo" => cudaFuncGetParamInfo:
        unsafe extern "C" fn(*const c_void, usize, *mut usize, *mut usize) -> super::cudaError_t,
    c"cudaFuncSetAttribute" => cudaFuncSetAttribute:
        unsafe extern "C" fn(*const c_void, super::cudaFuncAttribute, c_int) -> super::cudaError_t,
    c"cudaFuncSetCacheConfig" => cudaFuncSetCacheConfig:
        unsafe extern "C" fn(*const c_void, super::cudaFuncCache) -> super::cudaError_t,
    c"cudaFuncSetSharedMemConfig" => cudaFuncSetSharedMemConfig:
        unsafe extern "C" fn(*const c_void, super::cudaSharedMemConfig) -> super::cudaError_t,
    c"cudaGetChannelDesc" => cudaGetChannelDesc: unsafe extern "C" fn(
        *mut super::cudaChannelFormatDesc,
        super::cudaArray_const_t,
    ) -> super::cudaError_t,
    c"cudaGetDevice" => cudaGetDevice: unsafe extern "C" fn(*mut c_int) -> super::cudaError_t,
    c"cudaGetDeviceCount" => cudaGetDeviceCount:
        unsafe extern "C" fn(*mut c_int) -> super::cudaError_t,
    c"cudaGetDeviceFlags" => cudaGetDeviceFlags:
        unsafe extern "C" fn(*mut c_uint) -> super::cudaError_t,
    c"cudaGetDeviceProperties" => cudaGetDeviceProperties:
        unsafe extern "C" fn(*mut super::cudaDeviceProp, c_int) -> super::cudaError_t,
    c"cudaGetDriverEntryPoint" => cudaGetDriverEntryPoint:
        unsafe extern "C" fn(
            *const c_char,
            *mut *mut c_void,
            c_ulonglong,
            *mut super::cudaDriverEntryPointQueryResult,
        ) -> super::cudaError_t,
    c"cudaGetDriverEntryPointByVersion" => cudaGetDriverEntryPointByVersion:
        unsafe extern "C" fn(
            *const c_char,
            *mut *mut c_void,
            c_uint,
            c_ulonglong,
            *mut super::cudaDriverEntryPointQueryResult,
        ) -> super::cudaError_t,
    c"cudaGetErrorName" => cudaGetErrorName:
        unsafe extern "C" fn(super::cudaError_t) -> *const c_char,
    c"cudaGetErrorString" => cudaGetErrorString:
        unsafe extern "C" fn(super::cudaError_t) -> *const c_char,
    c"cudaGetExportTable" => cudaGetExportTable:
        unsafe extern "C" fn(*mut *const c_void, *const super::CUuuid) -> super::cudaError_t,
    c"cudaGetFuncBySymbol" => cudaGetFuncBySymbol:
        unsafe extern "C" fn(*mut super::cudaFunction_t, *const c_void) -> super::cudaError_t,
    c"cudaGetKernel" => cudaGetKernel:
        unsafe extern "C" fn(*mut super::cudaKernel_t, *const c_void) -> super::cudaError_t,
    c"cudaGetLastError" => cudaGetLastError: unsafe extern "C" fn() -> super::cudaError_t,
    c"cudaGetMipmappedArrayLevel" => cudaGetMipmappedArrayLevel:
        unsafe extern "C" fn(
            *mut super::cudaArray_t,
            super::cudaMipmappedArray_const_t,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaGetSurfaceObjectResourceDesc" => cudaGetSurfaceObjectResourceDesc:
        unsafe extern "C" fn(
            *mut super::cudaResourceDesc,
            super::cudaSurfaceObject_t,
        ) -> super::cudaError_t,
    c"cudaGetSymbolAddress" => cudaGetSymbolAddress:
        unsafe extern "C" fn(*mut *mut c_void, *const c_void) -> super::cudaError_t,
    c"cudaGetSymbolSize" => cudaGetSymbolSize:
        unsafe extern "C" fn(*mut usize, *const c_void) -> super::cudaError_t,
    c"cudaGetTextureObjectResourceDesc" => cudaGetTextureObjectResourceDesc:
        unsafe extern "C" fn(
            *mut super::cudaResourceDesc,
            super::cudaTextureObject_t,
        ) -> super::cudaError_t,
    c"cudaGetTextureObjectResourceViewDesc" => cudaGetTextureObjectResourceViewDesc:
        unsafe extern "C" fn(
            *mut super::cudaResourceViewDesc,
            super::cudaTextureObject_t,
        ) -> super::cudaError_t,
    c"cudaGetTextureObjectTextureDesc" => cudaGetTextureObjectTextureDesc:
        unsafe extern "C" fn(
            *mut super::cudaTextureDesc,
            super::cudaTextureObject_t,
        ) -> super::cudaError_t,
    c"cudaGraphAddChildGraphNode" => cudaGraphAddChildGraphNode:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            super::cudaGraph_t,
        ) -> super::cudaError_t,
    c"cudaGraphAddDependencies" => cudaGraphAddDependencies:
        unsafe extern "C" fn(
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            *const super::cudaGraphNode_t,
            *const super::cudaGraphEdgeData,
            usize,
        ) -> super::cudaError_t,
    c"cudaGraphAddEmptyNode" => cudaGraphAddEmptyNode: unsafe extern "C" fn(
        *mut super::cudaGraphNode_t,
        super::cudaGraph_t,
        *const super::cudaGraphNode_t,
        usize,
    )
        -> super::cudaError_t,
    c"cudaGraphAddEventRecordNode" => cudaGraphAddEventRecordNode:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            super::cudaEvent_t,
        ) -> super::cudaError_t,
    c"cudaGraphAddEventWaitNode" => cudaGraphAddEventWaitNode:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            super::cudaEvent_t,
        ) -> super::cudaError_t,
    c"cudaGraphAddExternalSemaphoresSignalNode" => cudaGraphAddExternalSemaphoresSignalNode:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            *const super::cudaExternalSemaphoreSignalNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphAddExternalSemaphoresWaitNode" => cudaGraphAddExternalSemaphoresWaitNode:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            *const super::cudaExternalSemaphoreWaitNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphAddHostNode" => cudaGraphAddHostNode: unsafe extern "C" fn(
        *mut super::cudaGraphNode_t,
        super::cudaGraph_t,
        *const super::cudaGraphNode_t,
        usize,
        *const super::cudaHostNodeParams,
    )
        -> super::cudaError_t,
    c"cudaGraphAddKernelNode" => cudaGraphAddKernelNode: unsafe extern "C" fn(
        *mut super::cudaGraphNode_t,
        super::cudaGraph_t,
        *const super::cudaGraphNode_t,
        usize,
        *const super::cudaKernelNodeParams,
    )
        -> super::cudaError_t,
    c"cudaGraphAddMemAllocNode" => cudaGraphAddMemAllocNode:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            *mut super::cudaMemAllocNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphAddMemFreeNode" => cudaGraphAddMemFreeNode:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            *mut c_void,
        ) -> super::cudaError_t,
    c"cudaGraphAddMemcpyNode" => cudaGraphAddMemcpyNode: unsafe extern "C" fn(
        *mut super::cudaGraphNode_t,
        super::cudaGraph_t,
        *const super::cudaGraphNode_t,
        usize,
        *const super::cudaMemcpy3DParms,
    )
        -> super::cudaError_t,
    c"cudaGraphAddMemcpyNode1D" => cudaGraphAddMemcpyNode1D:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            *mut c_void,
            *const c_void,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphAddMemcpyNodeFromSymbol" => cudaGraphAddMemcpyNodeFromSymbol:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            *mut c_void,
            *const c_void,
            usize,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphAddMemcpyNodeToSymbol" => cudaGraphAddMemcpyNodeToSymbol:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            usize,
            *const c_void,
            *const c_void,
            usize,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphAddMemsetNode" => cudaGraphAddMemsetNode: unsafe extern "C" fn(
        *mut super::cudaGraphNode_t,
        super::cudaGraph_t,
        *const super::cudaGraphNode_t,
        usize,
        *const super::cudaMemsetParams,
    )
        -> super::cudaError_t,
    c"cudaGraphAddNode" => cudaGraphAddNode: unsafe extern "C" fn(
        *mut super::cudaGraphNode_t,
        super::cudaGraph_t,
        *const super::cudaGraphNode_t,
        *const super::cudaGraphEdgeData,
        usize,
        *mut super::cudaGraphNodeParams,
    ) -> super::cudaError_t,
    c"cudaGraphChildGraphNodeGetGraph" => cudaGraphChildGraphNodeGetGraph:
        unsafe extern "C" fn(super::cudaGraphNode_t, *mut super::cudaGraph_t) -> super::cudaError_t,
    c"cudaGraphClone" => cudaGraphClone:
        unsafe extern "C" fn(*mut super::cudaGraph_t, super::cudaGraph_t) -> super::cudaError_t,
    c"cudaGraphConditionalHandleCreate" => cudaGraphConditionalHandleCreate:
        unsafe extern "C" fn(
            *mut super::cudaGraphConditionalHandle,
            super::cudaGraph_t,
            c_uint,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaGraphCreate" => cudaGraphCreate:
        unsafe extern "C" fn(*mut super::cudaGraph_t, c_uint) -> super::cudaError_t,
    c"cudaGraphDebugDotPrint" => cudaGraphDebugDotPrint:
        unsafe extern "C" fn(super::cudaGraph_t, *const c_char, c_uint) -> super::cudaError_t,
    c"cudaGraphDestroy" => cudaGraphDestroy:
        unsafe extern "C" fn(super::cudaGraph_t) -> super::cudaError_t,
    c"cudaGraphDestroyNode" => cudaGraphDestroyNode:
        unsafe extern "C" fn(super::cudaGraphNode_t) -> super::cudaError_t,
    c"cudaGraphEventRecordNodeGetEvent" => cudaGraphEventRecordNodeGetEvent:
        unsafe extern "C" fn(super::cudaGraphNode_t, *mut super::cudaEvent_t) -> super::cudaError_t,
    c"cudaGraphEventRecordNodeSetEvent" => cudaGraphEventRecordNodeSetEvent:
        unsafe extern "C" fn(super::cudaGraphNode_t, super::cudaEvent_t) -> super::cudaError_t,
    c"cudaGraphEventWaitNodeGetEvent" => cudaGraphEventWaitNodeGetEvent:
        unsafe extern "C" fn(super::cudaGraphNode_t, *mut super::cudaEvent_t) -> super::cudaError_t,
    c"cudaGraphEventWaitNodeSetEvent" => cudaGraphEventWaitNodeSetEvent:
        unsafe extern "C" fn(super::cudaGraphNode_t, super::cudaEvent_t) -> super::cudaError_t,
    c"cudaGraphExecChildGraphNodeSetParams" => cudaGraphExecChildGraphNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            super::cudaGraph_t,
        ) -> super::cudaError_t,
    c"cudaGraphExecDestroy" => cudaGraphExecDestroy:
        unsafe extern "C" fn(super::cudaGraphExec_t) -> super::cudaError_t,
    c"cudaGraphExecEventRecordNodeSetEvent" => cudaGraphExecEventRecordNodeSetEvent:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            super::cudaEvent_t,
        ) -> super::cudaError_t,
    c"cudaGraphExecEventWaitNodeSetEvent" => cudaGraphExecEventWaitNodeSetEvent:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            super::cudaEvent_t,
        ) -> super::cudaError_t,
    c"cudaGraphExecExternalSemaphoresSignalNodeSetParams" => cudaGraphExecExternalSemaphoresSignalNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *const super::cudaExternalSemaphoreSignalNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphExecExternalSemaphoresWaitNodeSetParams" => cudaGraphExecExternalSemaphoresWaitNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *const super::cudaExternalSemaphoreWaitNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphExecGetFlags" => cudaGraphExecGetFlags:
        unsafe extern "C" fn(super::cudaGraphExec_t, *mut c_ulonglong) -> super::cudaError_t,
    c"cudaGraphExecHostNodeSetParams" => cudaGraphExecHostNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *const super::cudaHostNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphExecKernelNodeSetParams" => cudaGraphExecKernelNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *const super::cudaKernelNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphExecMemcpyNodeSetParams" => cudaGraphExecMemcpyNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *const super::cudaMemcpy3DParms,
        ) -> super::cudaError_t,
    c"cudaGraphExecMemcpyNodeSetParams1D" => cudaGraphExecMemcpyNodeSetParams1D:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *mut c_void,
            *const c_void,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphExecMemcpyNodeSetParamsFromSymbol" => cudaGraphExecMemcpyNodeSetParamsFromSymbol:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *mut c_void,
            *const c_void,
            usize,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphExecMemcpyNodeSetParamsToSymbol" => cudaGraphExecMemcpyNodeSetParamsToSymbol:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *const c_void,
            *const c_void,
            usize,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphExecMemsetNodeSetParams" => cudaGraphExecMemsetNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *const super::cudaMemsetParams,
        ) -> super::cudaError_t,
    c"cudaGraphExecNodeSetParams" => cudaGraphExecNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *mut super::cudaGraphNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphExecUpdate" => cudaGraphExecUpdate: unsafe extern "C" fn(
        super::cudaGraphExec_t,
        super::cudaGraph_t,
        *mut super::cudaGraphExecUpdateResultInfo,
    ) -> super::cudaError_t,
    c"cudaGraphExternalSemaphoresSignalNodeGetParams" => cudaGraphExternalSemaphoresSignalNodeGetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaExternalSemaphoreSignalNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphExternalSemaphoresSignalNodeSetParams" => cudaGraphExternalSemaphoresSignalNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *const super::cudaExternalSemaphoreSignalNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphExternalSemaphoresWaitNodeGetParams" => cudaGraphExternalSemaphoresWaitNodeGetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaExternalSemaphoreWaitNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphExternalSemaphoresWaitNodeSetParams" => cudaGraphExternalSemaphoresWaitNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *const super::cudaExternalSemaphoreWaitNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphGetEdges" => cudaGraphGetEdges: unsafe extern "C" fn(
        super::cudaGraph_t,
        *mut super::cudaGraphNode_t,
        *mut super::cudaGraphNode_t,
        *mut super::cudaGraphEdgeData,
        *mut usize,
    ) -> super::cudaError_t,
    c"cudaGraphGetNodes" => cudaGraphGetNodes: unsafe extern "C" fn(
        super::cudaGraph_t,
        *mut super::cudaGraphNode_t,
        *mut usize,
    ) -> super::cudaError_t,
    c"cudaGraphGetRootNodes" => cudaGraphGetRootNodes: unsafe extern "C" fn(
        super::cudaGraph_t,
        *mut super::cudaGraphNode_t,
        *mut usize,
    )
        -> super::cudaError_t,
    c"cudaGraphHostNodeGetParams" => cudaGraphHostNodeGetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaHostNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphHostNodeSetParams" => cudaGraphHostNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *const super::cudaHostNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphInstantiate" => cudaGraphInstantiate: unsafe extern "C" fn(
        *mut super::cudaGraphExec_t,
        super::cudaGraph_t,
        c_ulonglong,
    )
        -> super::cudaError_t,
    c"cudaGraphInstantiateWithFlags" => cudaGraphInstantiateWithFlags:
        unsafe extern "C" fn(
            *mut super::cudaGraphExec_t,
            super::cudaGraph_t,
            c_ulonglong,
        ) -> super::cudaError_t,
    c"cudaGraphInstantiateWithParams" => cudaGraphInstantiateWithParams:
        unsafe extern "C" fn(
            *mut super::cudaGraphExec_t,
            super::cudaGraph_t,
            *mut super::cudaGraphInstantiateParams,
        ) -> super::cudaError_t,
    c"cudaGraphKernelNodeCopyAttributes" => cudaGraphKernelNodeCopyAttributes:
        unsafe extern "C" fn(super::cudaGraphNode_t, super::cudaGraphNode_t) -> super::cudaError_t,
    c"cudaGraphKernelNodeGetAttribute" => cudaGraphKernelNodeGetAttribute:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            super::cudaLaunchAttributeID,
            *mut super::cudaLaunchAttributeValue,
        ) -> super::cudaError_t,
    c"cudaGraphKernelNodeGetParams" => cudaGraphKernelNodeGetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaKernelNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphKernelNodeSetAttribute" => cudaGraphKernelNodeSetAttribute:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            super::cudaLaunchAttributeID,
            *const super::cudaLaunchAttributeValue,
        ) -> super::cudaError_t,
    c"cudaGraphKernelNodeSetParams" => cudaGraphKernelNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *const super::cudaKernelNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphLaunch" => cudaGraphLaunch:
        unsafe extern "C" fn(super::cudaGraphExec_t, super::cudaStream_t) -> super::cudaError_t,
    c"cudaGraphMemAllocNodeGetParams" => cudaGraphMemAllocNodeGetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaMemAllocNodeParams,
        ) -> super::cudaError_t,
    c"cudaGraphMemFreeNodeGetParams" => cudaGraphMemFreeNodeGetParams:
        unsafe extern "C" fn(super::cudaGraphNode_t, *mut c_void) -> super::cudaError_t,
    c"cudaGraphMemcpyNodeGetParams" => cudaGraphMemcpyNodeGetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaMemcpy3DParms,
        ) -> super::cudaError_t,
    c"cudaGraphMemcpyNodeSetParams" => cudaGraphMemcpyNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *const super::cudaMemcpy3DParms,
        ) -> super::cudaError_t,
    c"cudaGraphMemcpyNodeSetParams1D" => cudaGraphMemcpyNodeSetParams1D:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut c_void,
            *const c_void,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphMemcpyNodeSetParamsFromSymbol" => cudaGraphMemcpyNodeSetParamsFromSymbol:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut c_void,
            *const c_void,
            usize,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphMemcpyNodeSetParamsToSymbol" => cudaGraphMemcpyNodeSetParamsToSymbol:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *const c_void,
            *const c_void,
            usize,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaGraphMemsetNodeGetParams" => cudaGraphMemsetNodeGetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaMemsetParams,
        ) -> super::cudaError_t,
    c"cudaGraphMemsetNodeSetParams" => cudaGraphMemsetNodeSetParams:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *const super::cudaMemsetParams,
        ) -> super::cudaError_t,
    c"cudaGraphNodeFindInClone" => cudaGraphNodeFindInClone:
        unsafe extern "C" fn(
            *mut super::cudaGraphNode_t,
            super::cudaGraphNode_t,
            super::cudaGraph_t,
        ) -> super::cudaError_t,
    c"cudaGraphNodeGetDependencies" => cudaGraphNodeGetDependencies:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaGraphNode_t,
            *mut super::cudaGraphEdgeData,
            *mut usize,
        ) -> super::cudaError_t,
    c"cudaGraphNodeGetDependentNodes" => cudaGraphNodeGetDependentNodes:
        unsafe extern "C" fn(
            super::cudaGraphNode_t,
            *mut super::cudaGraphNode_t,
            *mut super::cudaGraphEdgeData,
            *mut usize,
        ) -> super::cudaError_t,
    c"cudaGraphNodeGetEnabled" => cudaGraphNodeGetEnabled:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            *mut c_uint,
        ) -> super::cudaError_t,
    c"cudaGraphNodeGetType" => cudaGraphNodeGetType: unsafe extern "C" fn(
        super::cudaGraphNode_t,
        *mut super::cudaGraphNodeType,
    )
        -> super::cudaError_t,
    c"cudaGraphNodeSetEnabled" => cudaGraphNodeSetEnabled:
        unsafe extern "C" fn(
            super::cudaGraphExec_t,
            super::cudaGraphNode_t,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaGraphNodeSetParams" => cudaGraphNodeSetParams: unsafe extern "C" fn(
        super::cudaGraphNode_t,
        *mut super::cudaGraphNodeParams,
    )
        -> super::cudaError_t,
    c"cudaGraphReleaseUserObject" => cudaGraphReleaseUserObject:
        unsafe extern "C" fn(
            super::cudaGraph_t,
            super::cudaUserObject_t,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaGraphRemoveDependencies" => cudaGraphRemoveDependencies:
        unsafe extern "C" fn(
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            *const super::cudaGraphNode_t,
            *const super::cudaGraphEdgeData,
            usize,
        ) -> super::cudaError_t,
    c"cudaGraphRetainUserObject" => cudaGraphRetainUserObject:
        unsafe extern "C" fn(
            super::cudaGraph_t,
            super::cudaUserObject_t,
            c_uint,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaGraphUpload" => cudaGraphUpload:
        unsafe extern "C" fn(super::cudaGraphExec_t, super::cudaStream_t) -> super::cudaError_t,
    c"cudaGraphicsMapResources" => cudaGraphicsMapResources:
        unsafe extern "C" fn(
            c_int,
            *mut super::cudaGraphicsResource_t,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaGraphicsResourceGetMappedMipmappedArray" => cudaGraphicsResourceGetMappedMipmappedArray:
        unsafe extern "C" fn(
            *mut super::cudaMipmappedArray_t,
            super::cudaGraphicsResource_t,
        ) -> super::cudaError_t,
    c"cudaGraphicsResourceGetMappedPointer" => cudaGraphicsResourceGetMappedPointer:
        unsafe extern "C" fn(
            *mut *mut c_void,
            *mut usize,
            super::cudaGraphicsResource_t,
        ) -> super::cudaError_t,
    c"cudaGraphicsResourceSetMapFlags" => cudaGraphicsResourceSetMapFlags:
        unsafe extern "C" fn(super::cudaGraphicsResource_t, c_uint) -> super::cudaError_t,
    c"cudaGraphicsSubResourceGetMappedArray" => cudaGraphicsSubResourceGetMappedArray:
        unsafe extern "C" fn(
            *mut super::cudaArray_t,
            super::cudaGraphicsResource_t,
            c_uint,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaGraphicsUnmapResources" => cudaGraphicsUnmapResources:
        unsafe extern "C" fn(
            c_int,
            *mut super::cudaGraphicsResource_t,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaGraphicsUnregisterResource" => cudaGraphicsUnregisterResource:
        unsafe extern "C" fn(super::cudaGraphicsResource_t) -> super::cudaError_t,
    c"cudaHostAlloc" => cudaHostAlloc:
        unsafe extern "C" fn(*mut *mut c_void, usize, c_uint) -> super::cudaError_t,
    c"cudaHostGetDevicePointer" => cudaHostGetDevicePointer:
        unsafe extern "C" fn(*mut *mut c_void, *mut c_void, c_uint) -> super::cudaError_t,
    c"cudaHostGetFlags" => cudaHostGetFlags:
        unsafe extern "C" fn(*mut c_uint, *mut c_void) -> super::cudaError_t,
    c"cudaHostRegister" => cudaHostRegister:
        unsafe extern "C" fn(*mut c_void, usize, c_uint) -> super::cudaError_t,
    c"cudaHostUnregister" => cudaHostUnregister:
        unsafe extern "C" fn(*mut c_void) -> super::cudaError_t,
    c"cudaImportExternalMemory" => cudaImportExternalMemory:
        unsafe extern "C" fn(
            *mut super::cudaExternalMemory_t,
            *const super::cudaExternalMemoryHandleDesc,
        ) -> super::cudaError_t,
    c"cudaImportExternalSemaphore" => cudaImportExternalSemaphore:
        unsafe extern "C" fn(
            *mut super::cudaExternalSemaphore_t,
            *const super::cudaExternalSemaphoreHandleDesc,
        ) -> super::cudaError_t,
    c"cudaInitDevice" => cudaInitDevice:
        unsafe extern "C" fn(c_int, c_uint, c_uint) -> super::cudaError_t,
    c"cudaIpcCloseMemHandle" => cudaIpcCloseMemHandle:
        unsafe extern "C" fn(*mut c_void) -> super::cudaError_t,
    c"cudaIpcGetEventHandle" => cudaIpcGetEventHandle: unsafe extern "C" fn(
        *mut super::cudaIpcEventHandle_t,
        super::cudaEvent_t,
    )
        -> super::cudaError_t,
    c"cudaIpcGetMemHandle" => cudaIpcGetMemHandle:
        unsafe extern "C" fn(*mut super::cudaIpcMemHandle_t, *mut c_void) -> super::cudaError_t,
    c"cudaIpcOpenEventHandle" => cudaIpcOpenEventHandle: unsafe extern "C" fn(
        *mut super::cudaEvent_t,
        super::cudaIpcEventHandle_t,
    )
        -> super::cudaError_t,
    c"cudaIpcOpenMemHandle" => cudaIpcOpenMemHandle: unsafe extern "C" fn(
        *mut *mut c_void,
        super::cudaIpcMemHandle_t,
        c_uint,
    )
        -> super::cudaError_t,
    c"cudaKernelSetAttributeForDevice" => cudaKernelSetAttributeForDevice:
        unsafe extern "C" fn(
            super::cudaKernel_t,
            super::cudaFuncAttribute,
            c_int,
            c_int,
        ) -> super::cudaError_t,
    c"cudaLaunchCooperativeKernel" => cudaLaunchCooperativeKernel:
        unsafe extern "C" fn(
            *const c_void,
            super::dim3,
            super::dim3,
            *mut *mut c_void,
            usize,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaLaunchHostFunc" => cudaLaunchHostFunc: unsafe extern "C" fn(
        super::cudaStream_t,
        super::cudaHostFn_t,
        *mut c_void,
    ) -> super::cudaError_t,
    c"cudaLaunchKernel" => cudaLaunchKernel: unsafe extern "C" fn(
        *const c_void,
        super::dim3,
        super::dim3,
        *mut *mut c_void,
        usize,
        super::cudaStream_t,
    ) -> super::cudaError_t,
    c"cudaLaunchKernelExC" => cudaLaunchKernelExC: unsafe extern "C" fn(
        *const super::cudaLaunchConfig_t,
        *const c_void,
        *mut *mut c_void,
    ) -> super::cudaError_t,
    c"cudaLibraryEnumerateKernels" => cudaLibraryEnumerateKernels:
        unsafe extern "C" fn(
            *mut super::cudaKernel_t,
            c_uint,
            super::cudaLibrary_t,
        ) -> super::cudaError_t,
    c"cudaLibraryGetGlobal" => cudaLibraryGetGlobal: unsafe extern "C" fn(
        *mut *mut c_void,
        *mut usize,
        super::cudaLibrary_t,
        *const c_char,
    )
        -> super::cudaError_t,
    c"cudaLibraryGetKernel" => cudaLibraryGetKernel: unsafe extern "C" fn(
        *mut super::cudaKernel_t,
        super::cudaLibrary_t,
        *const c_char,
    )
        -> super::cudaError_t,
    c"cudaLibraryGetKernelCount" => cudaLibraryGetKernelCount:
        unsafe extern "C" fn(*mut c_uint, super::cudaLibrary_t) -> super::cudaError_t,
    c"cudaLibraryGetManaged" => cudaLibraryGetManaged: unsafe extern "C" fn(
        *mut *mut c_void,
        *mut usize,
        super::cudaLibrary_t,
        *const c_char,
    )
        -> super::cudaError_t,
    c"cudaLibraryGetUnifiedFunction" => cudaLibraryGetUnifiedFunction:
        unsafe extern "C" fn(
            *mut *mut c_void,
            super::cudaLibrary_t,
            *const c_char,
        ) -> super::cudaError_t,
    c"cudaLibraryLoadData" => cudaLibraryLoadData: unsafe extern "C" fn(
        *mut super::cudaLibrary_t,
        *const c_void,
        *mut super::cudaJitOption,
        *mut *mut c_void,
        c_uint,
        *mut super::cudaLibraryOption,
        *mut *mut c_void,
        c_uint,
    ) -> super::cudaError_t,
    c"cudaLibraryLoadFromFile" => cudaLibraryLoadFromFile:
        unsafe extern "C" fn(
            *mut super::cudaLibrary_t,
            *const c_char,
            *mut super::cudaJitOption,
            *mut *mut c_void,
            c_uint,
            *mut super::cudaLibraryOption,
            *mut *mut c_void,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaLibraryUnload" => cudaLibraryUnload:
        unsafe extern "C" fn(super::cudaLibrary_t) -> super::cudaError_t,
    c"cudaLogsCurrent" => cudaLogsCurrent:
        unsafe extern "C" fn(*mut super::cudaLogIterator, c_uint) -> super::cudaError_t,
    c"cudaLogsDumpToFile" => cudaLogsDumpToFile: unsafe extern "C" fn(
        *mut super::cudaLogIterator,
        *const c_char,
        c_uint,
    ) -> super::cudaError_t,
    c"cudaLogsDumpToMemory" => cudaLogsDumpToMemory: unsafe extern "C" fn(
        *mut super::cudaLogIterator,
        *mut c_char,
        *mut usize,
        c_uint,
    )
        -> super::cudaError_t,
    c"cudaLogsRegisterCallback" => cudaLogsRegisterCallback:
        unsafe extern "C" fn(
            super::cudaLogsCallback_t,
            *mut c_void,
            *mut super::cudaLogsCallbackHandle,
        ) -> super::cudaError_t,
    c"cudaLogsUnregisterCallback" => cudaLogsUnregisterCallback:
        unsafe extern "C" fn(super::cudaLogsCallbackHandle) -> super::cudaError_t,
    c"cudaMalloc" => cudaMalloc:
        unsafe extern "C" fn(*mut *mut c_void, usize) -> super::cudaError_t,
    c"cudaMalloc3D" => cudaMalloc3D:
        unsafe extern "C" fn(*mut super::cudaPitchedPtr, super::cudaExtent) -> super::cudaError_t,
    c"cudaMalloc3DArray" => cudaMalloc3DArray: unsafe extern "C" fn(
        *mut super::cudaArray_t,
        *const super::cudaChannelFormatDesc,
        super::cudaExtent,
        c_uint,
    ) -> super::cudaError_t,
    c"cudaMallocArray" => cudaMallocArray: unsafe extern "C" fn(
        *mut super::cudaArray_t,
        *const super::cudaChannelFormatDesc,
        usize,
        usize,
        c_uint,
    ) -> super::cudaError_t,
    c"cudaMallocAsync" => cudaMallocAsync:
        unsafe extern "C" fn(*mut *mut c_void, usize, super::cudaStream_t) -> super::cudaError_t,
    c"cudaMallocFromPoolAsync" => cudaMallocFromPoolAsync:
        unsafe extern "C" fn(
            *mut *mut c_void,
            usize,
            super::cudaMemPool_t,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMallocHost" => cudaMallocHost:
        unsafe extern "C" fn(*mut *mut c_void, usize) -> super::cudaError_t,
    c"cudaMallocManaged" => cudaMallocManaged:
        unsafe extern "C" fn(*mut *mut c_void, usize, c_uint) -> super::cudaError_t,
    c"cudaMallocMipmappedArray" => cudaMallocMipmappedArray:
        unsafe extern "C" fn(
            *mut super::cudaMipmappedArray_t,
            *const super::cudaChannelFormatDesc,
            super::cudaExtent,
            c_uint,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaMallocPitch" => cudaMallocPitch:
        unsafe extern "C" fn(*mut *mut c_void, *mut usize, usize, usize) -> super::cudaError_t,
    c"cudaMemAdvise" => cudaMemAdvise: unsafe extern "C" fn(
        *const c_void,
        usize,
        super::cudaMemoryAdvise,
        super::cudaMemLocation,
    ) -> super::cudaError_t,
    c"cudaMemDiscardAndPrefetchBatchAsync" => cudaMemDiscardAndPrefetchBatchAsync:
        unsafe extern "C" fn(
            *mut *mut c_void,
            *mut usize,
            usize,
            *mut super::cudaMemLocation,
            *mut usize,
            usize,
            c_ulonglong,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMemDiscardBatchAsync" => cudaMemDiscardBatchAsync:
        unsafe extern "C" fn(
            *mut *mut c_void,
            *mut usize,
            usize,
            c_ulonglong,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMemGetDefaultMemPool" => cudaMemGetDefaultMemPool:
        unsafe extern "C" fn(
            *mut super::cudaMemPool_t,
            *mut super::cudaMemLocation,
            super::cudaMemAllocationType,
        ) -> super::cudaError_t,
    c"cudaMemGetInfo" => cudaMemGetInfo:
        unsafe extern "C" fn(*mut usize, *mut usize) -> super::cudaError_t,
    c"cudaMemGetMemPool" => cudaMemGetMemPool: unsafe extern "C" fn(
        *mut super::cudaMemPool_t,
        *mut super::cudaMemLocation,
        super::cudaMemAllocationType,
    ) -> super::cudaError_t,
    c"cudaMemPoolCreate" => cudaMemPoolCreate: unsafe extern "C" fn(
        *mut super::cudaMemPool_t,
        *const super::cudaMemPoolProps,
    ) -> super::cudaError_t,
    c"cudaMemPoolDestroy" => cudaMemPoolDestroy:
        unsafe extern "C" fn(super::cudaMemPool_t) -> super::cudaError_t,
    c"cudaMemPoolExportPointer" => cudaMemPoolExportPointer:
        unsafe extern "C" fn(
            *mut super::cudaMemPoolPtrExportData,
            *mut c_void,
        ) -> super::cudaError_t,
    c"cudaMemPoolExportToShareableHandle" => cudaMemPoolExportToShareableHandle:
        unsafe extern "C" fn(
            *mut c_void,
            super::cudaMemPool_t,
            super::cudaMemAllocationHandleType,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaMemPoolGetAccess" => cudaMemPoolGetAccess: unsafe extern "C" fn(
        *mut super::cudaMemAccessFlags,
        super::cudaMemPool_t,
        *mut super::cudaMemLocation,
    )
        -> super::cudaError_t,
    c"cudaMemPoolGetAttribute" => cudaMemPoolGetAttribute:
        unsafe extern "C" fn(
            super::cudaMemPool_t,
            super::cudaMemPoolAttr,
            *mut c_void,
        ) -> super::cudaError_t,
    c"cudaMemPoolImportFromShareableHandle" => cudaMemPoolImportFromShareableHandle:
        unsafe extern "C" fn(
            *mut super::cudaMemPool_t,
            *mut c_void,
            super::cudaMemAllocationHandleType,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaMemPoolImportPointer" => cudaMemPoolImportPointer:
        unsafe extern "C" fn(
            *mut *mut c_void,
            super::cudaMemPool_t,
            *mut super::cudaMemPoolPtrExportData,
        ) -> super::cudaError_t,
    c"cudaMemPoolSetAccess" => cudaMemPoolSetAccess: unsafe extern "C" fn(
        super::cudaMemPool_t,
        *const super::cudaMemAccessDesc,
        usize,
    )
        -> super::cudaError_t,
    c"cudaMemPoolSetAttribute" => cudaMemPoolSetAttribute:
        unsafe extern "C" fn(
            super::cudaMemPool_t,
            super::cudaMemPoolAttr,
            *mut c_void,
        ) -> super::cudaError_t,
    c"cudaMemPoolTrimTo" => cudaMemPoolTrimTo:
        unsafe extern "C" fn(super::cudaMemPool_t, usize) -> super::cudaError_t,
    c"cudaMemPrefetchAsync" => cudaMemPrefetchAsync: unsafe extern "C" fn(
        *const c_void,
        usize,
        super::cudaMemLocation,
        c_uint,
        super::cudaStream_t,
    )
        -> super::cudaError_t,
    c"cudaMemPrefetchBatchAsync" => cudaMemPrefetchBatchAsync:
        unsafe extern "C" fn(
            *mut *mut c_void,
            *mut usize,
            usize,
            *mut super::cudaMemLocation,
            *mut usize,
            usize,
            c_ulonglong,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMemRangeGetAttribute" => cudaMemRangeGetAttribute:
        unsafe extern "C" fn(
            *mut c_void,
            usize,
            super::cudaMemRangeAttribute,
            *const c_void,
            usize,
        ) -> super::cudaError_t,
    c"cudaMemRangeGetAttributes" => cudaMemRangeGetAttributes:
        unsafe extern "C" fn(
            *mut *mut c_void,
            *mut usize,
            *mut super::cudaMemRangeAttribute,
            usize,
            *const c_void,
            usize,
        ) -> super::cudaError_t,
    c"cudaMemSetMemPool" => cudaMemSetMemPool: unsafe extern "C" fn(
        *mut super::cudaMemLocation,
        super::cudaMemAllocationType,
        super::cudaMemPool_t,
    ) -> super::cudaError_t,
    c"cudaMemcpy" => cudaMemcpy: unsafe extern "C" fn(
        *mut c_void,
        *const c_void,
        usize,
        super::cudaMemcpyKind,
    ) -> super::cudaError_t,
    c"cudaMemcpy2D" => cudaMemcpy2D: unsafe extern "C" fn(
        *mut c_void,
        usize,
        *const c_void,
        usize,
        usize,
        usize,
        super::cudaMemcpyKind,
    ) -> super::cudaError_t,
    c"cudaMemcpy2DArrayToArray" => cudaMemcpy2DArrayToArray:
        unsafe extern "C" fn(
            super::cudaArray_t,
            usize,
            usize,
            super::cudaArray_const_t,
            usize,
            usize,
            usize,
            usize,
            super::cudaMemcpyKind,
        ) -> super::cudaError_t,
    c"cudaMemcpy2DAsync" => cudaMemcpy2DAsync: unsafe extern "C" fn(
        *mut c_void,
        usize,
        *const c_void,
        usize,
        usize,
        usize,
        super::cudaMemcpyKind,
        super::cudaStream_t,
    ) -> super::cudaError_t,
    c"cudaMemcpy2DFromArray" => cudaMemcpy2DFromArray: unsafe extern "C" fn(
        *mut c_void,
        usize,
        super::cudaArray_const_t,
        usize,
        usize,
        usize,
        usize,
        super::cudaMemcpyKind,
    )
        -> super::cudaError_t,
    c"cudaMemcpy2DFromArrayAsync" => cudaMemcpy2DFromArrayAsync:
        unsafe extern "C" fn(
            *mut c_void,
            usize,
            super::cudaArray_const_t,
            usize,
            usize,
            usize,
            usize,
            super::cudaMemcpyKind,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMemcpy2DToArray" => cudaMemcpy2DToArray: unsafe extern "C" fn(
        super::cudaArray_t,
        usize,
        usize,
        *const c_void,
        usize,
        usize,
        usize,
        super::cudaMemcpyKind,
    ) -> super::cudaError_t,
    c"cudaMemcpy2DToArrayAsync" => cudaMemcpy2DToArrayAsync:
        unsafe extern "C" fn(
            super::cudaArray_t,
            usize,
            usize,
            *const c_void,
            usize,
            usize,
            usize,
            super::cudaMemcpyKind,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMemcpy3D" => cudaMemcpy3D:
        unsafe extern "C" fn(*const super::cudaMemcpy3DParms) -> super::cudaError_t,
    c"cudaMemcpy3DAsync" => cudaMemcpy3DAsync: unsafe extern "C" fn(
        *const super::cudaMemcpy3DParms,
        super::cudaStream_t,
    ) -> super::cudaError_t,
    c"cudaMemcpy3DBatchAsync" => cudaMemcpy3DBatchAsync: unsafe extern "C" fn(
        usize,
        *mut super::cudaMemcpy3DBatchOp,
        c_ulonglong,
        super::cudaStream_t,
    )
        -> super::cudaError_t,
    c"cudaMemcpy3DPeer" => cudaMemcpy3DPeer:
        unsafe extern "C" fn(*const super::cudaMemcpy3DPeerParms) -> super::cudaError_t,
    c"cudaMemcpy3DPeerAsync" => cudaMemcpy3DPeerAsync: unsafe extern "C" fn(
        *const super::cudaMemcpy3DPeerParms,
        super::cudaStream_t,
    )
        -> super::cudaError_t,
    c"cudaMemcpyArrayToArray" => cudaMemcpyArrayToArray: unsafe extern "C" fn(
        super::cudaArray_t,
        usize,
        usize,
        super::cudaArray_const_t,
        usize,
        usize,
        usize,
        super::cudaMemcpyKind,
    )
        -> super::cudaError_t,
    c"cudaMemcpyAsync" => cudaMemcpyAsync: unsafe extern "C" fn(
        *mut c_void,
        *const c_void,
        usize,
        super::cudaMemcpyKind,
        super::cudaStream_t,
    ) -> super::cudaError_t,
    c"cudaMemcpyBatchAsync" => cudaMemcpyBatchAsync: unsafe extern "C" fn(
        *const *mut c_void,
        *const *const c_void,
        *const usize,
        usize,
        *mut super::cudaMemcpyAttributes,
        *mut usize,
        usize,
        super::cudaStream_t,
    )
        -> super::cudaError_t,
    c"cudaMemcpyFromArray" => cudaMemcpyFromArray: unsafe extern "C" fn(
        *mut c_void,
        super::cudaArray_const_t,
        usize,
        usize,
        usize,
        super::cudaMemcpyKind,
    ) -> super::cudaError_t,
    c"cudaMemcpyFromArrayAsync" => cudaMemcpyFromArrayAsync:
        unsafe extern "C" fn(
            *mut c_void,
            super::cudaArray_const_t,
            usize,
            usize,
            usize,
            super::cudaMemcpyKind,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMemcpyFromSymbol" => cudaMemcpyFromSymbol: unsafe extern "C" fn(
        *mut c_void,
        *const c_void,
        usize,
        usize,
        super::cudaMemcpyKind,
    )
        -> super::cudaError_t,
    c"cudaMemcpyFromSymbolAsync" => cudaMemcpyFromSymbolAsync:
        unsafe extern "C" fn(
            *mut c_void,
            *const c_void,
            usize,
            usize,
            super::cudaMemcpyKind,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMemcpyPeer" => cudaMemcpyPeer:
        unsafe extern "C" fn(*mut c_void, c_int, *const c_void, c_int, usize) -> super::cudaError_t,
    c"cudaMemcpyPeerAsync" => cudaMemcpyPeerAsync: unsafe extern "C" fn(
        *mut c_void,
        c_int,
        *const c_void,
        c_int,
        usize,
        super::cudaStream_t,
    ) -> super::cudaError_t,
    c"cudaMemcpyToArray" => cudaMemcpyToArray: unsafe extern "C" fn(
        super::cudaArray_t,
        usize,
        usize,
        *const c_void,
        usize,
        super::cudaMemcpyKind,
    ) -> super::cudaError_t,
    c"cudaMemcpyToArrayAsync" => cudaMemcpyToArrayAsync: unsafe extern "C" fn(
        super::cudaArray_t,
        usize,
        usize,
        *const c_void,
        usize,
        super::cudaMemcpyKind,
        super::cudaStream_t,
    )
        -> super::cudaError_t,
    c"cudaMemcpyToSymbol" => cudaMemcpyToSymbol: unsafe extern "C" fn(
        *const c_void,
        *const c_void,
        usize,
        usize,
        super::cudaMemcpyKind,
    ) -> super::cudaError_t,
    c"cudaMemcpyToSymbolAsync" => cudaMemcpyToSymbolAsync:
        unsafe extern "C" fn(
            *const c_void,
            *const c_void,
            usize,
            usize,
            super::cudaMemcpyKind,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaMemset" => cudaMemset:
        unsafe extern "C" fn(*mut c_void, c_int, usize) -> super::cudaError_t,
    c"cudaMemset2D" => cudaMemset2D:
        unsafe extern "C" fn(*mut c_void, usize, c_int, usize, usize) -> super::cudaError_t,
    c"cudaMemset2DAsync" => cudaMemset2DAsync: unsafe extern "C" fn(
        *mut c_void,
        usize,
        c_int,
        usize,
        usize,
        super::cudaStream_t,
    ) -> super::cudaError_t,
    c"cudaMemset3D" => cudaMemset3D:
        unsafe extern "C" fn(super::cudaPitchedPtr, c_int, super::cudaExtent) -> super::cudaError_t,
    c"cudaMemset3DAsync" => cudaMemset3DAsync: unsafe extern "C" fn(
        super::cudaPitchedPtr,
        c_int,
        super::cudaExtent,
        super::cudaStream_t,
    ) -> super::cudaError_t,
    c"cudaMemsetAsync" => cudaMemsetAsync:
        unsafe extern "C" fn(*mut c_void, c_int, usize, super::cudaStream_t) -> super::cudaError_t,
    c"cudaMipmappedArrayGetMemoryRequirements" => cudaMipmappedArrayGetMemoryRequirements:
        unsafe extern "C" fn(
            *mut super::cudaArrayMemoryRequirements,
            super::cudaMipmappedArray_t,
            c_int,
        ) -> super::cudaError_t,
    c"cudaMipmappedArrayGetSparseProperties" => cudaMipmappedArrayGetSparseProperties:
        unsafe extern "C" fn(
            *mut super::cudaArraySparseProperties,
            super::cudaMipmappedArray_t,
        ) -> super::cudaError_t,
    c"cudaOccupancyAvailableDynamicSMemPerBlock" => cudaOccupancyAvailableDynamicSMemPerBlock:
        unsafe extern "C" fn(*mut usize, *const c_void, c_int, c_int) -> super::cudaError_t,
    c"cudaOccupancyMaxActiveBlocksPerMultiprocessor" => cudaOccupancyMaxActiveBlocksPerMultiprocessor:
        unsafe extern "C" fn(*mut c_int, *const c_void, c_int, usize) -> super::cudaError_t,
    c"cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags" => cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
        unsafe extern "C" fn(*mut c_int, *const c_void, c_int, usize, c_uint) -> super::cudaError_t,
    c"cudaOccupancyMaxActiveClusters" => cudaOccupancyMaxActiveClusters:
        unsafe extern "C" fn(
            *mut c_int,
            *const c_void,
            *const super::cudaLaunchConfig_t,
        ) -> super::cudaError_t,
    c"cudaOccupancyMaxPotentialClusterSize" => cudaOccupancyMaxPotentialClusterSize:
        unsafe extern "C" fn(
            *mut c_int,
            *const c_void,
            *const super::cudaLaunchConfig_t,
        ) -> super::cudaError_t,
    c"cudaPeekAtLastError" => cudaPeekAtLastError: unsafe extern "C" fn() -> super::cudaError_t,
    c"cudaPointerGetAttributes" => cudaPointerGetAttributes:
        unsafe extern "C" fn(
            *mut super::cudaPointerAttributes,
            *const c_void,
        ) -> super::cudaError_t,
    c"cudaRuntimeGetVersion" => cudaRuntimeGetVersion:
        unsafe extern "C" fn(*mut c_int) -> super::cudaError_t,
    c"cudaSetDevice" => cudaSetDevice: unsafe extern "C" fn(c_int) -> super::cudaError_t,
    c"cudaSetDeviceFlags" => cudaSetDeviceFlags: unsafe extern "C" fn(c_uint) -> super::cudaError_t,
    c"cudaSetValidDevices" => cudaSetValidDevices:
        unsafe extern "C" fn(*mut c_int, c_int) -> super::cudaError_t,
    c"cudaSignalExternalSemaphoresAsync" => cudaSignalExternalSemaphoresAsync:
        unsafe extern "C" fn(
            *const super::cudaExternalSemaphore_t,
            *const super::cudaExternalSemaphoreSignalParams,
            c_uint,
            super::cudaStream_t,
        ) -> super::cudaError_t,
    c"cudaStreamAddCallback" => cudaStreamAddCallback: unsafe extern "C" fn(
        super::cudaStream_t,
        super::cudaStreamCallback_t,
        *mut c_void,
        c_uint,
    )
        -> super::cudaError_t,
    c"cudaStreamAttachMemAsync" => cudaStreamAttachMemAsync:
        unsafe extern "C" fn(super::cudaStream_t, *mut c_void, usize, c_uint) -> super::cudaError_t,
    c"cudaStreamBeginCapture" => cudaStreamBeginCapture: unsafe extern "C" fn(
        super::cudaStream_t,
        super::cudaStreamCaptureMode,
    )
        -> super::cudaError_t,
    c"cudaStreamBeginCaptureToGraph" => cudaStreamBeginCaptureToGraph:
        unsafe extern "C" fn(
            super::cudaStream_t,
            super::cudaGraph_t,
            *const super::cudaGraphNode_t,
            *const super::cudaGraphEdgeData,
            usize,
            super::cudaStreamCaptureMode,
        ) -> super::cudaError_t,
    c"cudaStreamCopyAttributes" => cudaStreamCopyAttributes:
        unsafe extern "C" fn(super::cudaStream_t, super::cudaStream_t) -> super::cudaError_t,
    c"cudaStreamCreate" => cudaStreamCreate:
        unsafe extern "C" fn(*mut super::cudaStream_t) -> super::cudaError_t,
    c"cudaStreamCreateWithFlags" => cudaStreamCreateWithFlags:
        unsafe extern "C" fn(*mut super::cudaStream_t, c_uint) -> super::cudaError_t,
    c"cudaStreamCreateWithPriority" => cudaStreamCreateWithPriority:
        unsafe extern "C" fn(*mut super::cudaStream_t, c_uint, c_int) -> super::cudaError_t,
    c"cudaStreamDestroy" => cudaStreamDestroy:
        unsafe extern "C" fn(super::cudaStream_t) -> super::cudaError_t,
    c"cudaStreamEndCapture" => cudaStreamEndCapture:
        unsafe extern "C" fn(super::cudaStream_t, *mut super::cudaGraph_t) -> super::cudaError_t,
    c"cudaStreamGetAttribute" => cudaStreamGetAttribute: unsafe extern "C" fn(
        super::cudaStream_t,
        super::cudaLaunchAttributeID,
        *mut super::cudaLaunchAttributeValue,
    )
        -> super::cudaError_t,
    c"cudaStreamGetCaptureInfo" => cudaStreamGetCaptureInfo:
        unsafe extern "C" fn(
            super::cudaStream_t,
            *mut super::cudaStreamCaptureStatus,
            *mut c_ulonglong,
            *mut super::cudaGraph_t,
            *mut *const super::cudaGraphNode_t,
            *mut *const super::cudaGraphEdgeData,
            *mut usize,
        ) -> super::cudaError_t,
    c"cudaStreamGetDevice" => cudaStreamGetDevice:
        unsafe extern "C" fn(super::cudaStream_t, *mut c_int) -> super::cudaError_t,
    c"cudaStreamGetFlags" => cudaStreamGetFlags:
        unsafe extern "C" fn(super::cudaStream_t, *mut c_uint) -> super::cudaError_t,
    c"cudaStreamGetId" => cudaStreamGetId:
        unsafe extern "C" fn(super::cudaStream_t, *mut c_ulonglong) -> super::cudaError_t,
    c"cudaStreamGetPriority" => cudaStreamGetPriority:
        unsafe extern "C" fn(super::cudaStream_t, *mut c_int) -> super::cudaError_t,
    c"cudaStreamIsCapturing" => cudaStreamIsCapturing: unsafe extern "C" fn(
        super::cudaStream_t,
        *mut super::cudaStreamCaptureStatus,
    )
        -> super::cudaError_t,
    c"cudaStreamQuery" => cudaStreamQuery:
        unsafe extern "C" fn(super::cudaStream_t) -> super::cudaError_t,
    c"cudaStreamSetAttribute" => cudaStreamSetAttribute: unsafe extern "C" fn(
        super::cudaStream_t,
        super::cudaLaunchAttributeID,
        *const super::cudaLaunchAttributeValue,
    )
        -> super::cudaError_t,
    c"cudaStreamSynchronize" => cudaStreamSynchronize:
        unsafe extern "C" fn(super::cudaStream_t) -> super::cudaError_t,
    c"cudaStreamUpdateCaptureDependencies" => cudaStreamUpdateCaptureDependencies:
        unsafe extern "C" fn(
            super::cudaStream_t,
            *mut super::cudaGraphNode_t,
            *const super::cudaGraphEdgeData,
            usize,
            c_uint,
        ) -> super::cudaError_t,
    c"cudaStreamWaitEvent" => cudaStreamWaitEvent:
        unsafe extern "C" fn(super::cudaStream_t, super::cudaEvent_t, c_uint) -> super::cudaError_t,
    c"cudaThreadExchangeStreamCaptureMode" => cudaThreadExchangeStreamCaptureMode:
        unsafe extern "C" fn(*mut super::cudaStreamCaptureMode) -> super::cudaError_t,
    c"cudaUserObjectCreate" => cudaUserObjectCreate: unsafe extern "C" fn(
        *mut super::cudaUserObject_t,
        *mut c_void,
        super::cudaHostFn_t,
        c_uint,
        c_uint,
    )
        -> super::cudaError_t,
    c"cudaUserObjectRelease" => cudaUserObjectRelease:
        unsafe extern "C" fn(super::cudaUserObject_t, c_uint) -> super::cudaError_t,
    c"cudaUserObjectRetain" => cudaUserObjectRetain:
        unsafe extern "C" fn(super::cudaUserObject_t, c_uint) -> super::cudaError_t,
    c"cudaWaitExternalSemaphoresAsync" => cudaWaitExternalSemaphoresAsync:
        unsafe extern "C" fn(
            *const super::cudaExternalSemaphore_t,
            *const super::cudaExternalSemaphoreWaitParams,
            c_uint,
            super::cudaStream_t,
        ) -> super::cudaError_t,
}

table! {
    /// The functions of the `cupti` API.
    Cupti, [c"libcupti.so.13"],
    c"cuptiActivityConfigurePCSampling" => cuptiActivityConfigurePCSampling:
        unsafe extern "C" fn(
            super::CUcontext,
            *mut super::CUpti_ActivityPCSamplingConfig,
        ) -> super::CUptiResult,
    c"cuptiActivityConfigureUnifiedMemoryCounter" => cuptiActivityConfigureUnifiedMemoryCounter:
        unsafe extern "C" fn(
            *mut super::CUpti_ActivityUnifiedMemoryCounterConfig,
            u32,
        ) -> super::CUptiResult,
    c"cuptiActivityDisable" => cuptiActivityDisable:
        unsafe extern "C" fn(super::CUpti_ActivityKind) -> super::CUptiResult,
    c"cuptiActivityDisableContext" => cuptiActivityDisableContext:
        unsafe extern "C" fn(super::CUcontext, super::CUpti_ActivityKind) -> super::CUptiResult,
    c"cuptiActivityEnable" => cuptiActivityEnable:
        unsafe extern "C" fn(super::CUpti_ActivityKind) -> super::CUptiResult,
    c"cuptiActivityEnableAllSyncRecords" => cuptiActivityEnableAllSyncRecords:
        unsafe extern "C" fn(u8) -> super::CUptiResult,
    c"cuptiActivityEnableAllocationSource" => cuptiActivityEnableAllocationSource:
        unsafe extern "C" fn(u8) -> super::CUptiResult,
    c"cuptiActivityEnableAndDump" => cuptiActivityEnableAndDump:
        unsafe extern "C" fn(super::CUpti_ActivityKind) -> super::CUptiResult,
    c"cuptiActivityEnableContext" => cuptiActivityEnableContext:
        unsafe extern "C" fn(super::CUcontext, super::CUpti_ActivityKind) -> super::CUptiResult,
    c"cuptiActivityEnableCudaEventDeviceTimestamps" => cuptiActivityEnableCudaEventDeviceTimestamps:
        unsafe extern "C" fn(u8) -> super::CUptiResult,
    c"cuptiActivityEnableDeviceGraph" => cuptiActivityEnableDeviceGraph:
        unsafe extern "C" fn(u8) -> super::CUptiResult,
    c"cuptiActivityEnableDriverApi" => cuptiActivityEnableDriverApi:
        unsafe extern "C" fn(super::CUpti_CallbackId, u8) -> super::CUptiResult,
    c"cuptiActivityEnableHWTrace" => cuptiActivityEnableHWTrace:
        unsafe extern "C" fn(u8) -> super::CUptiResult,
    c"cuptiActivityEnableLatencyTimestamps" => cuptiActivityEnableLatencyTimestamps:
        unsafe extern "C" fn(u8) -> super::CUptiResult,
    c"cuptiActivityEnableLaunchAttributes" => cuptiActivityEnableLaunchAttributes:
        unsafe extern "C" fn(u8) -> super::CUptiResult,
    c"cuptiActivityEnableRuntimeApi" => cuptiActivityEnableRuntimeApi:
        unsafe extern "C" fn(super::CUpti_CallbackId, u8) -> super::CUptiResult,
    c"cuptiActivityFlush" => cuptiActivityFlush:
        unsafe extern "C" fn(super::CUcontext, u32, u32) -> super::CUptiResult,
    c"cuptiActivityFlushAll" => cuptiActivityFlushAll:
        unsafe extern "C" fn(u32) -> super::CUptiResult,
    c"cuptiActivityFlushPeriod" => cuptiActivityFlushPeriod:
        unsafe extern "C" fn(u32) -> super::CUptiResult,
    c"cuptiActivityGetAttribute" => cuptiActivityGetAttribute:
        unsafe extern "C" fn(
            super::CUpti_ActivityAttribute,
            *mut usize,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiActivityGetNextRecord" => cuptiActivityGetNextRecord:
        unsafe extern "C" fn(*mut u8, usize, *mut *mut super::CUpti_Activity) -> super::CUptiResult,
    c"cuptiActivityGetNumDroppedRecords" => cuptiActivityGetNumDroppedRecords:
        unsafe extern "C" fn(super::CUcontext, u32, *mut usize) -> super::CUptiResult,
    c"cuptiActivityPopExternalCorrelationId" => cuptiActivityPopExternalCorrelationId:
        unsafe extern "C" fn(super::CUpti_ExternalCorrelationKind, *mut u64) -> super::CUptiResult,
    c"cuptiActivityPushExternalCorrelationId" => cuptiActivityPushExternalCorrelationId:
        unsafe extern "C" fn(super::CUpti_ExternalCorrelationKind, u64) -> super::CUptiResult,
    c"cuptiActivityRegisterCallbacks" => cuptiActivityRegisterCallbacks:
        unsafe extern "C" fn(
            super::CUpti_BuffersCallbackRequestFunc,
            super::CUpti_BuffersCallbackCompleteFunc,
        ) -> super::CUptiResult,
    c"cuptiActivityRegisterTimestampCallback" => cuptiActivityRegisterTimestampCallback:
        unsafe extern "C" fn(super::CUpti_TimestampCallbackFunc) -> super::CUptiResult,
    c"cuptiActivitySetAttribute" => cuptiActivitySetAttribute:
        unsafe extern "C" fn(
            super::CUpti_ActivityAttribute,
            *mut usize,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiComputeCapabilitySupported" => cuptiComputeCapabilitySupported:
        unsafe extern "C" fn(c_int, c_int, *mut c_int) -> super::CUptiResult,
    c"cuptiDeviceEnumEventDomains" => cuptiDeviceEnumEventDomains:
        unsafe extern "C" fn(
            super::CUdevice,
            *mut usize,
            *mut super::CUpti_EventDomainID,
        ) -> super::CUptiResult,
    c"cuptiDeviceEnumMetrics" => cuptiDeviceEnumMetrics: unsafe extern "C" fn(
        super::CUdevice,
        *mut usize,
        *mut super::CUpti_MetricID,
    )
        -> super::CUptiResult,
    c"cuptiDeviceGetAttribute" => cuptiDeviceGetAttribute:
        unsafe extern "C" fn(
            super::CUdevice,
            super::CUpti_DeviceAttribute,
            *mut usize,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiDeviceGetEventDomainAttribute" => cuptiDeviceGetEventDomainAttribute:
        unsafe extern "C" fn(
            super::CUdevice,
            super::CUpti_EventDomainID,
            super::CUpti_EventDomainAttribute,
            *mut usize,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiDeviceGetNumEventDomains" => cuptiDeviceGetNumEventDomains:
        unsafe extern "C" fn(super::CUdevice, *mut u32) -> super::CUptiResult,
    c"cuptiDeviceGetNumMetrics" => cuptiDeviceGetNumMetrics:
        unsafe extern "C" fn(super::CUdevice, *mut u32) -> super::CUptiResult,
    c"cuptiDeviceSupported" => cuptiDeviceSupported:
        unsafe extern "C" fn(super::CUdevice, *mut c_int) -> super::CUptiResult,
    c"cuptiDeviceVirtualizationMode" => cuptiDeviceVirtualizationMode:
        unsafe extern "C" fn(
            super::CUdevice,
            *mut super::CUpti_DeviceVirtualizationMode,
        ) -> super::CUptiResult,
    c"cuptiDisableKernelReplayMode" => cuptiDisableKernelReplayMode:
        unsafe extern "C" fn(super::CUcontext) -> super::CUptiResult,
    c"cuptiEnableAllDomains" => cuptiEnableAllDomains:
        unsafe extern "C" fn(u32, super::CUpti_SubscriberHandle) -> super::CUptiResult,
    c"cuptiEnableCallback" => cuptiEnableCallback: unsafe extern "C" fn(
        u32,
        super::CUpti_SubscriberHandle,
        super::CUpti_CallbackDomain,
        super::CUpti_CallbackId,
    ) -> super::CUptiResult,
    c"cuptiEnableDomain" => cuptiEnableDomain: unsafe extern "C" fn(
        u32,
        super::CUpti_SubscriberHandle,
        super::CUpti_CallbackDomain,
    ) -> super::CUptiResult,
    c"cuptiEnableKernelReplayMode" => cuptiEnableKernelReplayMode:
        unsafe extern "C" fn(super::CUcontext) -> super::CUptiResult,
    c"cuptiEnumEventDomains" => cuptiEnumEventDomains:
        unsafe extern "C" fn(*mut usize, *mut super::CUpti_EventDomainID) -> super::CUptiResult,
    c"cuptiEnumMetrics" => cuptiEnumMetrics:
        unsafe extern "C" fn(*mut usize, *mut super::CUpti_MetricID) -> super::CUptiResult,
    c"cuptiEventDomainEnumEvents" => cuptiEventDomainEnumEvents:
        unsafe extern "C" fn(
            super::CUpti_EventDomainID,
            *mut usize,
            *mut super::CUpti_EventID,
        ) -> super::CUptiResult,
    c"cuptiEventDomainGetAttribute" => cuptiEventDomainGetAttribute:
        unsafe extern "C" fn(
            super::CUpti_EventDomainID,
            super::CUpti_EventDomainAttribute,
            *mut usize,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiEventDomainGetNumEvents" => cuptiEventDomainGetNumEvents:
        unsafe extern "C" fn(super::CUpti_EventDomainID, *mut u32) -> super::CUptiResult,
    c"cuptiEventGetAttribute" => cuptiEventGetAttribute: unsafe extern "C" fn(
        super::CUpti_EventID,
        super::CUpti_EventAttribute,
        *mut usize,
        *mut c_void,
    )
        -> super::CUptiResult,
    c"cuptiEventGetIdFromName" => cuptiEventGetIdFromName:
        unsafe extern "C" fn(
            super::CUdevice,
            *const c_char,
            *mut super::CUpti_EventID,
        ) -> super::CUptiResult,
    c"cuptiEventGroupAddEvent" => cuptiEventGroupAddEvent:
        unsafe extern "C" fn(super::CUpti_EventGroup, super::CUpti_EventID) -> super::CUptiResult,
    c"cuptiEventGroupCreate" => cuptiEventGroupCreate: unsafe extern "C" fn(
        super::CUcontext,
        *mut super::CUpti_EventGroup,
        u32,
    )
        -> super::CUptiResult,
    c"cuptiEventGroupDestroy" => cuptiEventGroupDestroy:
        unsafe extern "C" fn(super::CUpti_EventGroup) -> super::CUptiResult,
    c"cuptiEventGroupDisable" => cuptiEventGroupDisable:
        unsafe extern "C" fn(super::CUpti_EventGroup) -> super::CUptiResult,
    c"cuptiEventGroupEnable" => cuptiEventGroupEnable:
        unsafe extern "C" fn(super::CUpti_EventGroup) -> super::CUptiResult,
    c"cuptiEventGroupGetAttribute" => cuptiEventGroupGetAttribute:
        unsafe extern "C" fn(
            super::CUpti_EventGroup,
            super::CUpti_EventGroupAttribute,
            *mut usize,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiEventGroupReadAllEvents" => cuptiEventGroupReadAllEvents:
        unsafe extern "C" fn(
            super::CUpti_EventGroup,
            super::CUpti_ReadEventFlags,
            *mut usize,
            *mut u64,
            *mut usize,
            *mut super::CUpti_EventID,
            *mut usize,
        ) -> super::CUptiResult,
    c"cuptiEventGroupReadEvent" => cuptiEventGroupReadEvent:
        unsafe extern "C" fn(
            super::CUpti_EventGroup,
            super::CUpti_ReadEventFlags,
            super::CUpti_EventID,
            *mut usize,
            *mut u64,
        ) -> super::CUptiResult,
    c"cuptiEventGroupRemoveAllEvents" => cuptiEventGroupRemoveAllEvents:
        unsafe extern "C" fn(super::CUpti_EventGroup) -> super::CUptiResult,
    c"cuptiEventGroupRemoveEvent" => cuptiEventGroupRemoveEvent:
        unsafe extern "C" fn(super::CUpti_EventGroup, super::CUpti_EventID) -> super::CUptiResult,
    c"cuptiEventGroupResetAllEvents" => cuptiEventGroupResetAllEvents:
        unsafe extern "C" fn(super::CUpti_EventGroup) -> super::CUptiResult,
    c"cuptiEventGroupSetAttribute" => cuptiEventGroupSetAttribute:
        unsafe extern "C" fn(
            super::CUpti_EventGroup,
            super::CUpti_EventGroupAttribute,
            usize,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiEventGroupSetDisable" => cuptiEventGroupSetDisable:
        unsafe extern "C" fn(*mut super::CUpti_EventGroupSet) -> super::CUptiResult,
    c"cuptiEventGroupSetEnable" => cuptiEventGroupSetEnable:
        unsafe extern "C" fn(*mut super::CUpti_EventGroupSet) -> super::CUptiResult,
    c"cuptiEventGroupSetsCreate" => cuptiEventGroupSetsCreate:
        unsafe extern "C" fn(
            super::CUcontext,
            usize,
            *mut super::CUpti_EventID,
            *mut *mut super::CUpti_EventGroupSets,
        ) -> super::CUptiResult,
    c"cuptiEventGroupSetsDestroy" => cuptiEventGroupSetsDestroy:
        unsafe extern "C" fn(*mut super::CUpti_EventGroupSets) -> super::CUptiResult,
    c"cuptiFinalize" => cuptiFinalize: unsafe extern "C" fn() -> super::CUptiResult,
    c"cuptiGetAutoBoostState" => cuptiGetAutoBoostState: unsafe extern "C" fn(
        super::CUcontext,
        *mut super::CUpti_ActivityAutoBoostState,
    )
        -> super::CUptiResult,
    c"cuptiGetCallbackName" => cuptiGetCallbackName: unsafe extern "C" fn(
        super::CUpti_CallbackDomain,
        u32,
        *mut *const c_char,
    )
        -> super::CUptiResult,
    c"cuptiGetCallbackState" => cuptiGetCallbackState: unsafe extern "C" fn(
        *mut u32,
        super::CUpti_SubscriberHandle,
        super::CUpti_CallbackDomain,
        super::CUpti_CallbackId,
    )
        -> super::CUptiResult,
    c"cuptiGetContextId" => cuptiGetContextId:
        unsafe extern "C" fn(super::CUcontext, *mut u32) -> super::CUptiResult,
    c"cuptiGetDeviceId" => cuptiGetDeviceId:
        unsafe extern "C" fn(super::CUcontext, *mut u32) -> super::CUptiResult,
    c"cuptiGetErrorMessage" => cuptiGetErrorMessage:
        unsafe extern "C" fn(super::CUptiResult, *mut *const c_char) -> super::CUptiResult,
    c"cuptiGetGraphExecId" => cuptiGetGraphExecId:
        unsafe extern "C" fn(super::CUgraphExec, *mut u32) -> super::CUptiResult,
    c"cuptiGetGraphId" => cuptiGetGraphId:
        unsafe extern "C" fn(super::CUgraph, *mut u32) -> super::CUptiResult,
    c"cuptiGetGraphNodeId" => cuptiGetGraphNodeId:
        unsafe extern "C" fn(super::CUgraphNode, *mut u64) -> super::CUptiResult,
    c"cuptiGetLastError" => cuptiGetLastError: unsafe extern "C" fn() -> super::CUptiResult,
    c"cuptiGetNumEventDomains" => cuptiGetNumEventDomains:
        unsafe extern "C" fn(*mut u32) -> super::CUptiResult,
    c"cuptiGetNumMetrics" => cuptiGetNumMetrics:
        unsafe extern "C" fn(*mut u32) -> super::CUptiResult,
    c"cuptiGetResultString" => cuptiGetResultString:
        unsafe extern "C" fn(super::CUptiResult, *mut *const c_char) -> super::CUptiResult,
    c"cuptiGetStreamId" => cuptiGetStreamId:
        unsafe extern "C" fn(super::CUcontext, super::CUstream, *mut u32) -> super::CUptiResult,
    c"cuptiGetStreamIdEx" => cuptiGetStreamIdEx:
        unsafe extern "C" fn(super::CUcontext, super::CUstream, u8, *mut u32) -> super::CUptiResult,
    c"cuptiGetThreadIdType" => cuptiGetThreadIdType:
        unsafe extern "C" fn(*mut super::CUpti_ActivityThreadIdType) -> super::CUptiResult,
    c"cuptiGetTimestamp" => cuptiGetTimestamp: unsafe extern "C" fn(*mut u64) -> super::CUptiResult,
    c"cuptiGetVersion" => cuptiGetVersion: unsafe extern "C" fn(*mut u32) -> super::CUptiResult,
    c"cuptiKernelReplaySubscribeUpdate" => cuptiKernelReplaySubscribeUpdate:
        unsafe extern "C" fn(
            super::CUpti_KernelReplayUpdateFunc,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiMetricCreateEventGroupSets" => cuptiMetricCreateEventGroupSets:
        unsafe extern "C" fn(
            super::CUcontext,
            usize,
            *mut super::CUpti_MetricID,
            *mut *mut super::CUpti_EventGroupSets,
        ) -> super::CUptiResult,
    c"cuptiMetricEnumEvents" => cuptiMetricEnumEvents: unsafe extern "C" fn(
        super::CUpti_MetricID,
        *mut usize,
        *mut super::CUpti_EventID,
    )
        -> super::CUptiResult,
    c"cuptiMetricEnumProperties" => cuptiMetricEnumProperties:
        unsafe extern "C" fn(
            super::CUpti_MetricID,
            *mut usize,
            *mut super::CUpti_MetricPropertyID,
        ) -> super::CUptiResult,
    c"cuptiMetricGetAttribute" => cuptiMetricGetAttribute:
        unsafe extern "C" fn(
            super::CUpti_MetricID,
            super::CUpti_MetricAttribute,
            *mut usize,
            *mut c_void,
        ) -> super::CUptiResult,
    c"cuptiMetricGetIdFromName" => cuptiMetricGetIdFromName:
        unsafe extern "C" fn(
            super::CUdevice,
            *const c_char,
            *mut super::CUpti_MetricID,
        ) -> super::CUptiResult,
    c"cuptiMetricGetNumEvents" => cuptiMetricGetNumEvents:
        unsafe extern "C" fn(super::CUpti_MetricID, *mut u32) -> super::CUptiResult,
    c"cuptiMetricGetNumProperties" => cuptiMetricGetNumProperties:
        unsafe extern "C" fn(super::CUpti_MetricID, *mut u32) -> super::CUptiResult,
    c"cuptiMetricGetRequiredEventGroupSets" => cuptiMetricGetRequiredEventGroupSets:
        unsafe extern "C" fn(
            super::CUcontext,
            super::CUpti_MetricID,
            *mut *mut super::CUpti_EventGroupSets,
        ) -> super::CUptiResult,
    c"cuptiMetricGetValue" => cuptiMetricGetValue: unsafe extern "C" fn(
        super::CUdevice,
        super::CUpti_MetricID,
        usize,
        *mut super::CUpti_EventID,
        usize,
        *mut u64,
        u64,
        *mut super::CUpti_MetricValue,
    ) -> super::CUptiResult,
    c"cuptiMetricGetValue2" => cuptiMetricGetValue2: unsafe extern "C" fn(
        super::CUpti_MetricID,
        usize,
        *mut super::CUpti_EventID,
        usize,
        *mut u64,
        usize,
        *mut super::CUpti_MetricPropertyID,
        usize,
        *mut u64,
        *mut super::CUpti_MetricValue,
    )
        -> super::CUptiResult,
    c"cuptiSetEventCollectionMode" => cuptiSetEventCollectionMode:
        unsafe extern "C" fn(
            super::CUcontext,
            super::CUpti_EventCollectionMode,
        ) -> super::CUptiResult,
    c"cuptiSetThreadIdType" => cuptiSetThreadIdType:
        unsafe extern "C" fn(super::CUpti_ActivityThreadIdType) -> super::CUptiResult,
    c"cuptiSubscribe" => cuptiSubscribe: unsafe extern "C" fn(
        *mut super::CUpti_SubscriberHandle,
        super::CUpti_CallbackFunc,
        *mut c_void,
    ) -> super::CUptiResult,
    c"cuptiSubscribe_v2" => cuptiSubscribe_v2: unsafe extern "C" fn(
        *mut super::CUpti_SubscriberHandle,
        super::CUpti_CallbackFunc,
        *mut c_void,
        *mut super::CUpti_SubscriberParams,
    ) -> super::CUptiResult,
    c"cuptiSupportedDomains" => cuptiSupportedDomains:
        unsafe extern "C" fn(*mut usize, *mut super::CUpti_DomainTable) -> super::CUptiResult,
    c"cuptiUnsubscribe" => cuptiUnsubscribe:
        unsafe extern "C" fn(super::CUpti_SubscriberHandle) -> super::CUptiResult,
}
