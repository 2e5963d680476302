//! What it takes to match C's records, and the assertions that they do match.

use core::ffi::*;
use core::fmt::{self, Debug, Formatter};
use core::marker::{PhantomData, PhantomPinned};
use core::mem::{align_of, offset_of, size_of, transmute_copy, zeroed};
use core::ops::Range;

/// A field of a packed record, at an offset where Rust cannot put its type. Read and assign `.0`.
#[repr(C, packed)]
#[derive(Clone, Copy, Default)]
pub struct Unaligned<T>(pub T);

impl<T: Copy + Debug> Debug for Unaligned<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&{ self.0 }, f)
    }
}

/// The inside of a record that the headers never define.
#[repr(C)]
#[derive(Debug)]
pub(super) struct Opaque([u8; 0], PhantomData<(*mut u8, PhantomPinned)>);

const fn assert_same(rust: &[usize], c: &[usize], message: &str) {
    let mut index = 0;
    while index < c.len() {
        assert!(rust[index] == c[index], "{}", message);
        index += 1;
    }
}

/// Takes the size, the alignment and each field's offset, as C has them.
macro_rules! record {
    ($record:ident: size $size:literal, align $align:literal $(, $field:ident $offset:literal)*) => {
        const _: () = assert_same(
            &[size_of::<super::$record>(), align_of::<super::$record>() $(, offset_of!(super::$record, $field))*],
            &[$size, $align $(, $offset)*],
            concat!("on this target, Rust's layout of ", stringify!($record), " differs from C's"),
        );

        impl Default for super::$record {
            fn default() -> Self {
                // SAFETY: zero is a value of every field, since a record holds no closed enum.
                unsafe { zeroed() }
            }
        }
    };
}

/// Shows bit-fields by value and no padding. A union shows nothing, as any member may be the one
/// that is not initialized.
macro_rules! debug {
    (union $record:ident) => {
        impl Debug for super::$record {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.debug_struct(plain(stringify!($record))).finish_non_exhaustive()
            }
        }
    };
    (struct $record:ident: $($field:ident $(($($no_arguments:tt)*))?),*) => {
        impl Debug for super::$record {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.debug_struct(plain(stringify!($record)))
                    $(.field(plain(stringify!($field)), &{ self.$field $(($($no_arguments)*))? }))*
                    .finish()
            }
        }
    };
}

fn plain(identifier: &str) -> &str {
    identifier.trim_start_matches("r#")
}

/// # Safety
///
/// `T` is an integer, an open enum, or for one bit, a `bool`.
#[inline]
unsafe fn read_bits<T>(bytes: &[u8], bits: Range<usize>, is_signed: bool) -> T {
    let spare = 128 - bits.len();
    let bit = |at: usize| u128::from((bytes[at / 8] >> (at % 8)) & 1);
    let mut value = bits.rev().fold(0, |value, at| (value << 1) | bit(at));
    if is_signed {
        value = ((value << spare) as i128 >> spare) as u128;
    }
    // The target is little-endian, so the first bytes hold the value.
    transmute_copy(&value)
}

/// # Safety
///
/// As for `read_bits`.
#[inline]
unsafe fn write_bits<T>(bytes: &mut [u8], bits: Range<usize>, value: T) {
    let mut wide = 0u128;
    core::ptr::from_mut(&mut wide).cast::<T>().write(value);
    for (place, at) in bits.enumerate() {
        let bit = (wide >> place) as u8 & 1;
        bytes[at / 8] = (bytes[at / 8] & !(1 << (at % 8))) | (bit << (at % 8));
    }
}

macro_rules! bit_field {
    (
        $(#[$doc:meta])*
        $record:ident.$bytes:ident[$bits:expr], signed $is_signed:literal,
        fn $get:ident, fn $set:ident: $type:ty $(, $unsafe:tt)?
    ) => {
        impl super::$record {
            $(#[$doc])*
            $(#[doc = concat!("\n# Safety\n\nThis is `", stringify!($unsafe), "`: the union's bit-fields must be initialized.")])?
            #[inline]
            pub $($unsafe)? fn $get(&self) -> $type {
                // SAFETY: C allows no other types in a bit-field.
                unsafe { read_bits(&self.$bytes, $bits, $is_signed) }
            }

            /// Keeps as many of the low bits of `value` as fit.
            $(#[doc = concat!("\n# Safety\n\nThis is `", stringify!($unsafe), "`: the union's bit-fields must be initialized.")])?
            #[inline]
            pub $($unsafe)? fn $set(&mut self, value: $type) {
                // SAFETY: as above.
                unsafe { write_bits(&mut self.$bytes, $bits, value) }
            }
        }
    };
}

record! {
    CUDA_ARRAY3D_DESCRIPTOR_st: size 40, align 8,
    Width 0,
    Height 8,
    Depth 16,
    Format 24,
    NumChannels 28,
    Flags 32
}

record! {
    CUDA_ARRAY3D_DESCRIPTOR_v1_st: size 4, align 4,
    dummy 0
}

record! {
    CUDA_ARRAY_DESCRIPTOR_st: size 24, align 8,
    Width 0,
    Height 8,
    Format 16,
    NumChannels 20
}

record! {
    CUDA_ARRAY_DESCRIPTOR_v1_st: size 4, align 4,
    dummy 0
}

record! {
    CUDA_ARRAY_MEMORY_REQUIREMENTS_st: size 32, align 8,
    size 0,
    alignment 8,
    reserved 16
}

record! {
    CUDA_ARRAY_SPARSE_PROPERTIES_st: size 48, align 8,
    tileExtent 0,
    miptailFirstLevel 12,
    miptailSize 16,
    flags 24,
    reserved 28
}

record! {
    CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent: size 12, align 4,
    width 0,
    height 4,
    depth 8
}

record! {
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st: size 32, align 8,
    ctx 0,
    count 8,
    paramArray 16,
    flags 24
}

record! {
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st: size 32, align 8,
    ctx 0,
    count 8,
    paramArray 16,
    flags 24
}

record! {
    CUDA_CHILD_GRAPH_NODE_PARAMS_st: size 16, align 8,
    graph 0,
    ownership 8
}

record! {
    CUDA_CONDITIONAL_NODE_PARAMS: size 32, align 8,
    handle 0,
    r#type 8,
    size 12,
    phGraph_out 16,
    ctx 24
}

record! {
    CUDA_EVENT_RECORD_NODE_PARAMS_st: size 8, align 8,
    event 0
}

record! {
    CUDA_EVENT_WAIT_NODE_PARAMS_st: size 8, align 8,
    event 0
}

record! {
    CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st: size 88, align 8,
    offset 0,
    size 8,
    flags 16,
    reserved 20
}

record! {
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st: size 104, align 8,
    r#type 0,
    handle 8,
    size 24,
    flags 32,
    reserved 36
}

record! {
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle: size 16, align 8,
    fd 0,
    win32 0,
    nvSciBufObject 0
}
debug! { union CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle }

record! {
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle_win32: size 16, align 8,
    handle 0,
    name 8
}

record! {
    CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st: size 120, align 8,
    offset 0,
    arrayDesc 8,
    numLevels 48,
    reserved 52
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st: size 96, align 8,
    r#type 0,
    handle 8,
    flags 24,
    reserved 28
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle: size 16, align 8,
    fd 0,
    win32 0,
    nvSciSyncObj 0
}
debug! { union CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle }

record! {
    CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle_win32: size 16, align 8,
    handle 0,
    name 8
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st: size 144, align 8,
    params 0,
    flags 72,
    reserved 76
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params: size 72, align 8,
    fence 0,
    nvSciSync 8,
    keyedMutex 16,
    reserved 24
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_fence: size 8, align 8,
    value 0
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_keyedMutex: size 8, align 8,
    key 0
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_nvSciSync: size 8, align 8,
    fence 0,
    reserved 0
}
debug! { union CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_nvSciSync }

record! {
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st: size 144, align 8,
    params 0,
    flags 72,
    reserved 76
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params: size 72, align 8,
    fence 0,
    nvSciSync 8,
    keyedMutex 16,
    reserved 32
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_fence: size 8, align 8,
    value 0
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_keyedMutex: size 16, align 8,
    key 0,
    timeoutMs 8
}

record! {
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_nvSciSync: size 8, align 8,
    fence 0,
    reserved 0
}
debug! { union CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_nvSciSync }

record! {
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st: size 24, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16
}

record! {
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st: size 24, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16
}

record! {
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_st: size 24, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16
}

record! {
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st: size 24, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16
}

record! {
    CUDA_GRAPH_INSTANTIATE_PARAMS_st: size 32, align 8,
    flags 0,
    hUploadStream 8,
    hErrNode_out 16,
    result_out 24
}

record! {
    CUDA_HOST_NODE_PARAMS_st: size 16, align 8,
    r#fn 0,
    userData 8
}

record! {
    CUDA_HOST_NODE_PARAMS_v2_st: size 16, align 8,
    r#fn 0,
    userData 8
}

record! {
    CUDA_KERNEL_NODE_PARAMS_v2_st: size 72, align 8,
    func 0,
    gridDimX 8,
    gridDimY 12,
    gridDimZ 16,
    blockDimX 20,
    blockDimY 24,
    blockDimZ 28,
    sharedMemBytes 32,
    kernelParams 40,
    extra 48,
    kern 56,
    ctx 64
}

record! {
    CUDA_KERNEL_NODE_PARAMS_st: size 56, align 8,
    func 0,
    gridDimX 8,
    gridDimY 12,
    gridDimZ 16,
    blockDimX 20,
    blockDimY 24,
    blockDimZ 28,
    sharedMemBytes 32,
    kernelParams 40,
    extra 48
}

record! {
    CUDA_KERNEL_NODE_PARAMS_v3_st: size 72, align 8,
    func 0,
    gridDimX 8,
    gridDimY 12,
    gridDimZ 16,
    blockDimX 20,
    blockDimY 24,
    blockDimZ 28,
    sharedMemBytes 32,
    kernelParams 40,
    extra 48,
    kern 56,
    ctx 64
}

record! {
    CUDA_LAUNCH_PARAMS_st: size 56, align 8,
    function 0,
    gridDimX 8,
    gridDimY 12,
    gridDimZ 16,
    blockDimX 20,
    blockDimY 24,
    blockDimZ 28,
    sharedMemBytes 32,
    hStream 40,
    kernelParams 48
}

record! {
    CUDA_MEMCPY2D_st: size 128, align 8,
    srcXInBytes 0,
    srcY 8,
    srcMemoryType 16,
    srcHost 24,
    srcDevice 32,
    srcArray 40,
    srcPitch 48,
    dstXInBytes 56,
    dstY 64,
    dstMemoryType 72,
    dstHost 80,
    dstDevice 88,
    dstArray 96,
    dstPitch 104,
    WidthInBytes 112,
    Height 120
}

record! {
    CUDA_MEMCPY2D_v1_st: size 4, align 4,
    dummy 0
}

record! {
    CUDA_MEMCPY3D_st: size 200, align 8,
    srcXInBytes 0,
    srcY 8,
    srcZ 16,
    srcLOD 24,
    srcMemoryType 32,
    srcHost 40,
    srcDevice 48,
    srcArray 56,
    reserved0 64,
    srcPitch 72,
    srcHeight 80,
    dstXInBytes 88,
    dstY 96,
    dstZ 104,
    dstLOD 112,
    dstMemoryType 120,
    dstHost 128,
    dstDevice 136,
    dstArray 144,
    reserved1 152,
    dstPitch 160,
    dstHeight 168,
    WidthInBytes 176,
    Height 184,
    Depth 192
}

record! {
    CUDA_MEMCPY3D_BATCH_OP_st: size 112, align 8,
    src 0,
    dst 40,
    extent 80,
    srcAccessOrder 104,
    flags 108
}

record! {
    CUDA_MEMCPY3D_PEER_st: size 200, align 8,
    srcXInBytes 0,
    srcY 8,
    srcZ 16,
    srcLOD 24,
    srcMemoryType 32,
    srcHost 40,
    srcDevice 48,
    srcArray 56,
    srcContext 64,
    srcPitch 72,
    srcHeight 80,
    dstXInBytes 88,
    dstY 96,
    dstZ 104,
    dstLOD 112,
    dstMemoryType 120,
    dstHost 128,
    dstDevice 136,
    dstArray 144,
    dstContext 152,
    dstPitch 160,
    dstHeight 168,
    WidthInBytes 176,
    Height 184,
    Depth 192
}

record! {
    CUDA_MEMCPY3D_v1_st: size 4, align 4,
    dummy 0
}

record! {
    CUDA_MEMCPY_NODE_PARAMS_st: size 216, align 8,
    flags 0,
    reserved 4,
    copyCtx 8,
    copyParams 16
}

record! {
    CUDA_MEMSET_NODE_PARAMS_st: size 40, align 8,
    dst 0,
    pitch 8,
    value 16,
    elementSize 20,
    width 24,
    height 32
}

record! {
    CUDA_MEMSET_NODE_PARAMS_v2_st: size 48, align 8,
    dst 0,
    pitch 8,
    value 16,
    elementSize 20,
    width 24,
    height 32,
    ctx 40
}

record! {
    CUDA_MEM_ALLOC_NODE_PARAMS_v1_st: size 120, align 8,
    poolProps 0,
    accessDescs 88,
    accessDescCount 96,
    bytesize 104,
    dptr 112
}

record! {
    CUDA_MEM_ALLOC_NODE_PARAMS_v2_st: size 120, align 8,
    poolProps 0,
    accessDescs 88,
    accessDescCount 96,
    bytesize 104,
    dptr 112
}

record! {
    CUDA_MEM_FREE_NODE_PARAMS_st: size 8, align 8,
    dptr 0
}

record! {
    CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st: size 16, align 8,
    p2pToken 0,
    vaSpaceToken 8
}

record! {
    CUDA_RESOURCE_DESC_st: size 144, align 8,
    resType 0,
    res 8,
    flags 136
}

record! {
    CUDA_RESOURCE_DESC_res: size 128, align 8,
    array 0,
    mipmap 0,
    linear 0,
    pitch2D 0,
    reserved 0
}
debug! { union CUDA_RESOURCE_DESC_res }

record! {
    CUDA_RESOURCE_DESC_res_array: size 8, align 8,
    hArray 0
}

record! {
    CUDA_RESOURCE_DESC_res_linear: size 24, align 8,
    devPtr 0,
    format 8,
    numChannels 12,
    sizeInBytes 16
}

record! {
    CUDA_RESOURCE_DESC_res_mipmap: size 8, align 8,
    hMipmappedArray 0
}

record! {
    CUDA_RESOURCE_DESC_res_pitch2D: size 40, align 8,
    devPtr 0,
    format 8,
    numChannels 12,
    width 16,
    height 24,
    pitchInBytes 32
}

record! {
    CUDA_RESOURCE_DESC_res_reserved: size 128, align 4,
    reserved 0
}

record! {
    CUDA_RESOURCE_VIEW_DESC_st: size 112, align 8,
    format 0,
    width 8,
    height 16,
    depth 24,
    firstMipmapLevel 32,
    lastMipmapLevel 36,
    firstLayer 40,
    lastLayer 44,
    reserved 48
}

record! {
    CUDA_TEXTURE_DESC_st: size 104, align 4,
    addressMode 0,
    filterMode 12,
    flags 16,
    maxAnisotropy 20,
    mipmapFilterMode 24,
    mipmapLevelBias 28,
    minMipmapLevelClamp 32,
    maxMipmapLevelClamp 36,
    borderColor 40,
    reserved 56
}

record! {
    CUaccessPolicyWindow_st: size 32, align 8,
    base_ptr 0,
    num_bytes 8,
    hitRatio 16,
    hitProp 20,
    missProp 24
}

record! {
    CUarrayMapInfo_st: size 96, align 8,
    resourceType 0,
    resource 8,
    subresourceType 16,
    subresource 24,
    memOperationType 56,
    memHandleType 60,
    memHandle 64,
    offset 72,
    deviceBitMask 80,
    flags 84,
    reserved 88
}

record! {
    CUarrayMapInfo_memHandle: size 8, align 8,
    memHandle 0
}
debug! { union CUarrayMapInfo_memHandle }

record! {
    CUarrayMapInfo_resource: size 8, align 8,
    mipmap 0,
    array 0
}
debug! { union CUarrayMapInfo_resource }

record! {
    CUarrayMapInfo_subresource: size 32, align 8,
    sparseLevel 0,
    miptail 0
}
debug! { union CUarrayMapInfo_subresource }

record! {
    CUarrayMapInfo_subresource_miptail: size 24, align 8,
    layer 0,
    offset 8,
    size 16
}

record! {
    CUarrayMapInfo_subresource_sparseLevel: size 32, align 4,
    level 0,
    layer 4,
    offsetX 8,
    offsetY 12,
    offsetZ 16,
    extentWidth 20,
    extentHeight 24,
    extentDepth 28
}

// CUarray_st is opaque.

// CUasyncCallbackEntry_st is opaque.

record! {
    CUasyncNotificationInfo_st: size 16, align 8,
    r#type 0,
    info 8
}

record! {
    CUasyncNotificationInfo_info: size 8, align 8,
    overBudget 0
}
debug! { union CUasyncNotificationInfo_info }

record! {
    CUasyncNotificationInfo_info_overBudget: size 8, align 8,
    bytesOverBudget 0
}

record! {
    CUcheckpointCheckpointArgs_st: size 64, align 8,
    reserved 0
}

record! {
    CUcheckpointGpuPair_st: size 32, align 1,
    oldUuid 0,
    newUuid 16
}

record! {
    CUcheckpointLockArgs_st: size 64, align 8,
    timeoutMs 0,
    reserved0 4,
    reserved1 8
}

record! {
    CUcheckpointRestoreArgs_st: size 64, align 8,
    gpuPairs 0,
    gpuPairsCount 8,
    reserved 12,
    reserved1 56
}

record! {
    CUcheckpointUnlockArgs_st: size 64, align 8,
    reserved 0
}

record! {
    CUctxCigParam_st: size 16, align 8,
    sharedDataType 0,
    sharedData 8
}

record! {
    CUctxCreateParams_st: size 24, align 8,
    execAffinityParams 0,
    numExecAffinityParams 8,
    cigParams 16
}

// CUctx_st is opaque.

record! {
    CUdevResource_st: size 144, align 4,
    r#type 0,
    _internal_padding 4,
    anon0 96
}

// CUdevResourceDesc_st is opaque.

record! {
    CUdevResource_anon0: size 48, align 4,
    sm 0,
    _oversize 0
}
debug! { union CUdevResource_anon0 }

record! {
    CUdevSmResource_st: size 12, align 4,
    smCount 0,
    minSmPartitionSize 4,
    smCoscheduledAlignment 8
}

record! {
    CUdevprop_st: size 56, align 4,
    maxThreadsPerBlock 0,
    maxThreadsDim 4,
    maxGridSize 16,
    sharedMemPerBlock 28,
    totalConstantMemory 32,
    SIMDWidth 36,
    memPitch 40,
    regsPerBlock 44,
    clockRate 48,
    textureAlign 52
}

// CUevent_st is opaque.

record! {
    CUexecAffinityParam_st: size 8, align 4,
    r#type 0,
    param 4
}

record! {
    CUexecAffinityParam_param: size 4, align 4,
    smCount 0
}
debug! { union CUexecAffinityParam_param }

record! {
    CUexecAffinitySmCount_st: size 4, align 4,
    val 0
}

// CUextMemory_st is opaque.

// CUextSemaphore_st is opaque.

record! {
    CUextent3D_st: size 24, align 8,
    width 0,
    height 8,
    depth 16
}

// CUexternalMemory_st is opaque.

// CUexternalSemaphore_st is opaque.

// CUfunc_st is opaque.

// CUgraphDeviceUpdatableNode_st is opaque.

record! {
    CUgraphEdgeData_st: size 8, align 1,
    from_port 0,
    to_port 1,
    r#type 2,
    reserved 3
}

record! {
    CUgraphExecUpdateResultInfo_st: size 24, align 8,
    result 0,
    errorNode 8,
    errorFromNode 16
}

// CUgraphExec_st is opaque.

record! {
    CUgraphNodeParams_st: size 256, align 8,
    r#type 0,
    reserved0 4,
    anon0 16,
    reserved2 248
}

record! {
    CUgraphNodeParams_anon0: size 232, align 8,
    reserved1 0,
    kernel 0,
    memcpy 0,
    memset 0,
    host 0,
    graph 0,
    eventWait 0,
    eventRecord 0,
    extSemSignal 0,
    extSemWait 0,
    alloc 0,
    free 0,
    memOp 0,
    conditional 0
}
debug! { union CUgraphNodeParams_anon0 }

// CUgraphNode_st is opaque.

// CUgraph_st is opaque.

// CUgraphicsResource_st is opaque.

// CUgreenCtx_st is opaque.

record! {
    CUipcEventHandle_st: size 64, align 1,
    reserved 0
}

record! {
    CUipcMemHandle_st: size 64, align 1,
    reserved 0
}

// CUkern_st is opaque.

record! {
    CUlaunchAttribute_st: size 72, align 8,
    id 0,
    pad 4,
    value 8
}

record! {
    CUlaunchAttributeValue_union: size 64, align 8,
    pad 0,
    accessPolicyWindow 0,
    cooperative 0,
    syncPolicy 0,
    clusterDim 0,
    clusterSchedulingPolicyPreference 0,
    programmaticStreamSerializationAllowed 0,
    programmaticEvent 0,
    launchCompletionEvent 0,
    priority 0,
    memSyncDomainMap 0,
    memSyncDomain 0,
    preferredClusterDim 0,
    deviceUpdatableKernelNode 0,
    sharedMemCarveout 0,
    nvlinkUtilCentricScheduling 0
}
debug! { union CUlaunchAttributeValue_union }

record! {
    CUlaunchAttributeValue_clusterDim: size 12, align 4,
    x 0,
    y 4,
    z 8
}

record! {
    CUlaunchAttributeValue_deviceUpdatableKernelNode: size 16, align 8,
    deviceUpdatable 0,
    devNode 8
}

record! {
    CUlaunchAttributeValue_launchCompletionEvent: size 16, align 8,
    event 0,
    flags 8
}

record! {
    CUlaunchAttributeValue_preferredClusterDim: size 12, align 4,
    x 0,
    y 4,
    z 8
}

record! {
    CUlaunchAttributeValue_programmaticEvent: size 16, align 8,
    event 0,
    flags 8,
    triggerAtBlockStart 12
}

record! {
    CUlaunchConfig_st: size 56, align 8,
    gridDimX 0,
    gridDimY 4,
    gridDimZ 8,
    blockDimX 12,
    blockDimY 16,
    blockDimZ 20,
    sharedMemBytes 24,
    hStream 32,
    attrs 40,
    numAttrs 48
}

record! {
    CUlaunchMemSyncDomainMap_st: size 2, align 1,
    default_ 0,
    remote 1
}

// CUlib_st is opaque.

record! {
    CUlibraryHostUniversalFunctionAndDataTable_st: size 32, align 8,
    functionTable 0,
    functionWindowSize 8,
    dataTable 16,
    dataWindowSize 24
}

// CUlinkState_st is opaque.

// CUlogsCallbackEntry_st is opaque.

record! {
    CUmemAccessDesc_st: size 12, align 4,
    location 0,
    flags 8
}

record! {
    CUmemAllocationProp_st: size 32, align 8,
    r#type 0,
    requestedHandleTypes 4,
    location 8,
    win32HandleMetaData 16,
    allocFlags 24
}

record! {
    CUmemAllocationProp_allocFlags: size 8, align 2,
    compressionType 0,
    gpuDirectRDMACapable 1,
    usage 2,
    reserved 4
}

record! {
    CUmemDecompressParams_st: size 64, align 8,
    srcNumBytes 0,
    dstNumBytes 8,
    dstActBytes 16,
    src 24,
    dst 32,
    algo 40,
    padding 44
}

record! {
    CUmemFabricHandle_st: size 64, align 1,
    data 0
}

record! {
    CUmemLocation_st: size 8, align 4,
    r#type 0,
    id 4
}

// CUmemPoolHandle_st is opaque.

record! {
    CUmemPoolProps_st: size 88, align 8,
    allocType 0,
    handleTypes 4,
    location 8,
    win32SecurityAttributes 16,
    maxSize 24,
    usage 32,
    reserved 34
}

record! {
    CUmemPoolPtrExportData_st: size 64, align 1,
    reserved 0
}

record! {
    CUmemcpy3DOperand_st: size 40, align 8,
    r#type 0,
    op 8
}

record! {
    CUmemcpy3DOperand_op: size 32, align 8,
    ptr 0,
    array 0
}
debug! { union CUmemcpy3DOperand_op }

record! {
    CUmemcpy3DOperand_op_array: size 32, align 8,
    array 0,
    offset 8
}

record! {
    CUmemcpy3DOperand_op_ptr: size 32, align 8,
    ptr 0,
    rowLength 8,
    layerHeight 16,
    locHint 24
}

record! {
    CUmemcpyAttributes_st: size 24, align 4,
    srcAccessOrder 0,
    srcLocHint 4,
    dstLocHint 12,
    flags 20
}

// CUmipmappedArray_st is opaque.

// CUmod_st is opaque.

record! {
    CUmulticastObjectProp_st: size 32, align 8,
    numDevices 0,
    size 8,
    handleTypes 16,
    flags 24
}

record! {
    CUoffset3D_st: size 24, align 8,
    x 0,
    y 8,
    z 16
}

record! {
    CUpti_Activity: size 8, align 8,
    kind 0
}

record! {
    CUpti_ActivityAPI: size 40, align 8,
    kind 0,
    cbid 4,
    start 8,
    end 16,
    processId 24,
    threadId 28,
    correlationId 32,
    returnValue 36
}

record! {
    CUpti_ActivityAutoBoostState: size 8, align 8,
    enabled 0,
    pid 4
}

record! {
    CUpti_ActivityBranch: size 32, align 8,
    kind 0,
    sourceLocatorId 4,
    correlationId 8,
    pcOffset 12,
    executed 16,
    diverged 20,
    threadsExecuted 24
}

record! {
    CUpti_ActivityBranch2: size 40, align 8,
    kind 0,
    sourceLocatorId 4,
    correlationId 8,
    functionId 12,
    pcOffset 16,
    diverged 20,
    threadsExecuted 24,
    executed 32,
    pad 36
}

record! {
    CUpti_ActivityCdpKernel: size 144, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    start 8,
    end 16,
    deviceId 24,
    contextId 28,
    streamId 32,
    gridX 36,
    gridY 40,
    gridZ 44,
    blockX 48,
    blockY 52,
    blockZ 56,
    staticSharedMemory 60,
    dynamicSharedMemory 64,
    localMemoryPerThread 68,
    localMemoryTotal 72,
    correlationId 76,
    gridId 80,
    parentGridId 88,
    queued 96,
    submitted 104,
    completed 112,
    parentBlockX 120,
    parentBlockY 124,
    parentBlockZ 128,
    pad 132,
    name 136
}

record! {
    CUpti_ActivityCdpKernel_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityCdpKernel_cacheConfig }

record! {
    CUpti_ActivityCdpKernel_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityCdpKernel_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityCdpKernel_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityCdpKernel_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityConfidentialComputeRotation: size 32, align 8,
    kind 0,
    eventType 4,
    deviceId 8,
    contextId 12,
    channelId 16,
    channelType 20,
    timestamp 24
}

record! {
    CUpti_ActivityContext: size 16, align 8,
    kind 0,
    contextId 4,
    deviceId 8,
    computeApiKind 12,
    nullStreamId 14
}

record! {
    CUpti_ActivityContext2: size 24, align 8,
    kind 0,
    contextId 4,
    deviceId 8,
    computeApiKind 12,
    nullStreamId 14,
    parentContextId 16,
    isGreenContext 20,
    padding 21,
    numMultiprocessors 22
}

record! {
    CUpti_ActivityContext3: size 32, align 8,
    kind 0,
    contextId 4,
    deviceId 8,
    computeApiKind 12,
    nullStreamId 14,
    parentContextId 16,
    isGreenContext 20,
    padding 21,
    numMultiprocessors 22,
    cigMode 24,
    padding2 28
}

record! {
    CUpti_ActivityCudaEvent: size 24, align 8,
    kind 0,
    correlationId 4,
    contextId 8,
    streamId 12,
    eventId 16,
    pad 20
}

record! {
    CUpti_ActivityCudaEvent2: size 56, align 8,
    kind 0,
    correlationId 4,
    contextId 8,
    streamId 12,
    eventId 16,
    pad 20,
    deviceId 24,
    pad2 28,
    reserved0 32,
    deviceTimestamp 40,
    cudaEventSyncId 48
}

record! {
    CUpti_ActivityDevice: size 120, align 8,
    kind 0,
    flags 4,
    globalMemoryBandwidth 8,
    globalMemorySize 16,
    constantMemorySize 24,
    l2CacheSize 28,
    numThreadsPerWarp 32,
    coreClockRate 36,
    numMemcpyEngines 40,
    numMultiprocessors 44,
    maxIPC 48,
    maxWarpsPerMultiprocessor 52,
    maxBlocksPerMultiprocessor 56,
    maxRegistersPerBlock 60,
    maxSharedMemoryPerBlock 64,
    maxThreadsPerBlock 68,
    maxBlockDimX 72,
    maxBlockDimY 76,
    maxBlockDimZ 80,
    maxGridDimX 84,
    maxGridDimY 88,
    maxGridDimZ 92,
    computeCapabilityMajor 96,
    computeCapabilityMinor 100,
    id 104,
    pad 108,
    name 112
}

record! {
    CUpti_ActivityDevice2: size 144, align 8,
    kind 0,
    flags 4,
    globalMemoryBandwidth 8,
    globalMemorySize 16,
    constantMemorySize 24,
    l2CacheSize 28,
    numThreadsPerWarp 32,
    coreClockRate 36,
    numMemcpyEngines 40,
    numMultiprocessors 44,
    maxIPC 48,
    maxWarpsPerMultiprocessor 52,
    maxBlocksPerMultiprocessor 56,
    maxSharedMemoryPerMultiprocessor 60,
    maxRegistersPerMultiprocessor 64,
    maxRegistersPerBlock 68,
    maxSharedMemoryPerBlock 72,
    maxThreadsPerBlock 76,
    maxBlockDimX 80,
    maxBlockDimY 84,
    maxBlockDimZ 88,
    maxGridDimX 92,
    maxGridDimY 96,
    maxGridDimZ 100,
    computeCapabilityMajor 104,
    computeCapabilityMinor 108,
    id 112,
    eccEnabled 116,
    uuid 120,
    name 136
}

record! {
    CUpti_ActivityDevice3: size 152, align 8,
    kind 0,
    flags 4,
    globalMemoryBandwidth 8,
    globalMemorySize 16,
    constantMemorySize 24,
    l2CacheSize 28,
    numThreadsPerWarp 32,
    coreClockRate 36,
    numMemcpyEngines 40,
    numMultiprocessors 44,
    maxIPC 48,
    maxWarpsPerMultiprocessor 52,
    maxBlocksPerMultiprocessor 56,
    maxSharedMemoryPerMultiprocessor 60,
    maxRegistersPerMultiprocessor 64,
    maxRegistersPerBlock 68,
    maxSharedMemoryPerBlock 72,
    maxThreadsPerBlock 76,
    maxBlockDimX 80,
    maxBlockDimY 84,
    maxBlockDimZ 88,
    maxGridDimX 92,
    maxGridDimY 96,
    maxGridDimZ 100,
    computeCapabilityMajor 104,
    computeCapabilityMinor 108,
    id 112,
    eccEnabled 116,
    uuid 120,
    name 136,
    isCudaVisible 144,
    reserved 145
}

record! {
    CUpti_ActivityDevice4: size 176, align 8,
    kind 0,
    flags 4,
    globalMemoryBandwidth 8,
    globalMemorySize 16,
    constantMemorySize 24,
    l2CacheSize 28,
    numThreadsPerWarp 32,
    coreClockRate 36,
    numMemcpyEngines 40,
    numMultiprocessors 44,
    maxIPC 48,
    maxWarpsPerMultiprocessor 52,
    maxBlocksPerMultiprocessor 56,
    maxSharedMemoryPerMultiprocessor 60,
    maxRegistersPerMultiprocessor 64,
    maxRegistersPerBlock 68,
    maxSharedMemoryPerBlock 72,
    maxThreadsPerBlock 76,
    maxBlockDimX 80,
    maxBlockDimY 84,
    maxBlockDimZ 88,
    maxGridDimX 92,
    maxGridDimY 96,
    maxGridDimZ 100,
    computeCapabilityMajor 104,
    computeCapabilityMinor 108,
    id 112,
    eccEnabled 116,
    uuid 120,
    name 136,
    isCudaVisible 144,
    isMigEnabled 145,
    reserved 146,
    gpuInstanceId 152,
    computeInstanceId 156,
    migUuid 160
}

record! {
    CUpti_ActivityDevice5: size 184, align 8,
    kind 0,
    flags 4,
    globalMemoryBandwidth 8,
    globalMemorySize 16,
    constantMemorySize 24,
    l2CacheSize 28,
    numThreadsPerWarp 32,
    coreClockRate 36,
    numMemcpyEngines 40,
    numMultiprocessors 44,
    maxIPC 48,
    maxWarpsPerMultiprocessor 52,
    maxBlocksPerMultiprocessor 56,
    maxSharedMemoryPerMultiprocessor 60,
    maxRegistersPerMultiprocessor 64,
    maxRegistersPerBlock 68,
    maxSharedMemoryPerBlock 72,
    maxThreadsPerBlock 76,
    maxBlockDimX 80,
    maxBlockDimY 84,
    maxBlockDimZ 88,
    maxGridDimX 92,
    maxGridDimY 96,
    maxGridDimZ 100,
    computeCapabilityMajor 104,
    computeCapabilityMinor 108,
    id 112,
    eccEnabled 116,
    uuid 120,
    name 136,
    isCudaVisible 144,
    isMigEnabled 145,
    reserved 146,
    gpuInstanceId 152,
    computeInstanceId 156,
    migUuid 160,
    isNumaNode 176,
    numaId 180
}

record! {
    CUpti_ActivityDeviceAttribute: size 24, align 8,
    kind 0,
    flags 4,
    deviceId 8,
    attribute 12,
    value 16
}

record! {
    CUpti_ActivityDeviceAttribute_attribute: size 4, align 4,
    cu 0,
    cupti 0
}
debug! { union CUpti_ActivityDeviceAttribute_attribute }

record! {
    CUpti_ActivityDeviceAttribute_value: size 8, align 8,
    vDouble 0,
    vUint32 0,
    vUint64 0,
    vInt32 0,
    vInt64 0
}
debug! { union CUpti_ActivityDeviceAttribute_value }

record! {
    CUpti_ActivityDeviceGraphTrace: size 56, align 8,
    kind 0,
    deviceId 4,
    start 8,
    end 16,
    graphId 24,
    launcherGraphId 28,
    deviceLaunchMode 32,
    contextId 36,
    streamId 40,
    reserved 48
}

record! {
    CUpti_ActivityEnvironment: size 40, align 8,
    kind 0,
    deviceId 4,
    timestamp 8,
    environmentKind 16,
    data 20
}

record! {
    CUpti_ActivityEnvironment_data: size 20, align 4,
    speed 0,
    temperature 0,
    power 0,
    cooling 0
}
debug! { union CUpti_ActivityEnvironment_data }

record! {
    CUpti_ActivityEnvironment_data_cooling: size 4, align 4,
    fanSpeed 0
}

record! {
    CUpti_ActivityEnvironment_data_power: size 8, align 4,
    power 0,
    powerLimit 4
}

record! {
    CUpti_ActivityEnvironment_data_speed: size 20, align 4,
    smClock 0,
    memoryClock 4,
    pcieLinkGen 8,
    pcieLinkWidth 12,
    clocksThrottleReasons 16
}

record! {
    CUpti_ActivityEnvironment_data_temperature: size 4, align 4,
    gpuTemperature 0
}

record! {
    CUpti_ActivityEvent: size 24, align 8,
    kind 0,
    id 4,
    value 8,
    domain 16,
    correlationId 20
}

record! {
    CUpti_ActivityEventInstance: size 32, align 8,
    kind 0,
    id 4,
    domain 8,
    instance 12,
    value 16,
    correlationId 24,
    pad 28
}

record! {
    CUpti_ActivityExternalCorrelation: size 24, align 8,
    kind 0,
    externalKind 4,
    externalId 8,
    correlationId 16,
    reserved 20
}

record! {
    CUpti_ActivityFunction: size 32, align 8,
    kind 0,
    id 4,
    contextId 8,
    moduleId 12,
    functionIndex 16,
    pad 20,
    name 24
}

record! {
    CUpti_ActivityGlobalAccess: size 40, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    correlationId 12,
    pcOffset 16,
    executed 20,
    threadsExecuted 24,
    l2_transactions 32
}

record! {
    CUpti_ActivityGlobalAccess2: size 56, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    correlationId 12,
    functionId 16,
    pcOffset 20,
    threadsExecuted 24,
    l2_transactions 32,
    theoreticalL2Transactions 40,
    executed 48,
    pad 52
}

record! {
    CUpti_ActivityGlobalAccess3: size 56, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    correlationId 12,
    functionId 16,
    executed 20,
    pcOffset 24,
    threadsExecuted 32,
    l2_transactions 40,
    theoreticalL2Transactions 48
}

record! {
    CUpti_ActivityGraphTrace: size 48, align 8,
    kind 0,
    correlationId 4,
    start 8,
    end 16,
    deviceId 24,
    graphId 28,
    contextId 32,
    streamId 36,
    reserved 40
}

record! {
    CUpti_ActivityGraphTrace2: size 56, align 8,
    kind 0,
    correlationId 4,
    start 8,
    end 16,
    deviceId 24,
    graphId 28,
    contextId 32,
    streamId 36,
    reserved 40,
    endDeviceId 48,
    endContextId 52
}

record! {
    CUpti_ActivityInstantaneousEvent: size 32, align 8,
    kind 0,
    id 4,
    value 8,
    timestamp 16,
    deviceId 24,
    reserved 28
}

record! {
    CUpti_ActivityInstantaneousEventInstance: size 32, align 8,
    kind 0,
    id 4,
    value 8,
    timestamp 16,
    deviceId 24,
    instance 28,
    pad 29
}

record! {
    CUpti_ActivityInstantaneousMetric: size 32, align 8,
    kind 0,
    id 4,
    value 8,
    timestamp 16,
    deviceId 24,
    flags 28,
    pad 29
}

record! {
    CUpti_ActivityInstantaneousMetricInstance: size 32, align 8,
    kind 0,
    id 4,
    value 8,
    timestamp 16,
    deviceId 24,
    flags 28,
    instance 29,
    pad 30
}

record! {
    CUpti_ActivityInstructionCorrelation: size 24, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    functionId 12,
    pcOffset 16,
    pad 20
}

record! {
    CUpti_ActivityInstructionExecution: size 48, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    correlationId 12,
    functionId 16,
    pcOffset 20,
    threadsExecuted 24,
    notPredOffThreadsExecuted 32,
    executed 40,
    pad 44
}

record! {
    CUpti_ActivityJit: size 64, align 8,
    kind 0,
    jitEntryType 4,
    jitOperationType 8,
    deviceId 12,
    start 16,
    end 24,
    correlationId 32,
    padding 36,
    jitOperationCorrelationId 40,
    cacheSize 48,
    cachePath 56
}

record! {
    CUpti_ActivityJit2: size 72, align 8,
    kind 0,
    jitEntryType 4,
    jitOperationType 8,
    deviceId 12,
    start 16,
    end 24,
    correlationId 32,
    padding 36,
    jitOperationCorrelationId 40,
    cacheSize 48,
    cachePath 56,
    processId 64,
    threadId 68
}

record! {
    CUpti_ActivityKernel: size 104, align 8,
    kind 0,
    cacheConfigRequested 4,
    cacheConfigExecuted 5,
    registersPerThread 6,
    start 8,
    end 16,
    deviceId 24,
    contextId 28,
    streamId 32,
    gridX 36,
    gridY 40,
    gridZ 44,
    blockX 48,
    blockY 52,
    blockZ 56,
    staticSharedMemory 60,
    dynamicSharedMemory 64,
    localMemoryPerThread 68,
    localMemoryTotal 72,
    correlationId 76,
    runtimeCorrelationId 80,
    pad 84,
    name 88,
    reserved0 96
}

record! {
    CUpti_ActivityKernel10: size 216, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    partitionedGlobalCacheRequested 8,
    partitionedGlobalCacheExecuted 12,
    start 16,
    end 24,
    completed 32,
    deviceId 40,
    contextId 44,
    streamId 48,
    gridX 52,
    gridY 56,
    gridZ 60,
    blockX 64,
    blockY 68,
    blockZ 72,
    staticSharedMemory 76,
    dynamicSharedMemory 80,
    localMemoryPerThread 84,
    localMemoryTotal 88,
    correlationId 92,
    gridId 96,
    name 104,
    reserved0 112,
    queued 120,
    submitted 128,
    launchType 136,
    isSharedMemoryCarveoutRequested 137,
    sharedMemoryCarveoutRequested 138,
    padding 139,
    sharedMemoryExecuted 140,
    graphNodeId 144,
    shmemLimitConfig 152,
    graphId 156,
    pAccessPolicyWindow 160,
    channelID 168,
    channelType 172,
    clusterX 176,
    clusterY 180,
    clusterZ 184,
    clusterSchedulingPolicy 188,
    localMemoryTotal_v2 192,
    maxPotentialClusterSize 200,
    maxActiveClusters 204,
    isDeviceLaunched 208,
    padding3 209
}

record! {
    CUpti_ActivityKernel10_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel10_cacheConfig }

record! {
    CUpti_ActivityKernel10_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel10_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel10_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel10_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityKernel2: size 112, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    start 8,
    end 16,
    completed 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    gridX 44,
    gridY 48,
    gridZ 52,
    blockX 56,
    blockY 60,
    blockZ 64,
    staticSharedMemory 68,
    dynamicSharedMemory 72,
    localMemoryPerThread 76,
    localMemoryTotal 80,
    correlationId 84,
    gridId 88,
    name 96,
    reserved0 104
}

record! {
    CUpti_ActivityKernel2_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel2_cacheConfig }

record! {
    CUpti_ActivityKernel2_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel2_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel2_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel2_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityKernel3: size 120, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    partitionedGlobalCacheRequested 8,
    partitionedGlobalCacheExecuted 12,
    start 16,
    end 24,
    completed 32,
    deviceId 40,
    contextId 44,
    streamId 48,
    gridX 52,
    gridY 56,
    gridZ 60,
    blockX 64,
    blockY 68,
    blockZ 72,
    staticSharedMemory 76,
    dynamicSharedMemory 80,
    localMemoryPerThread 84,
    localMemoryTotal 88,
    correlationId 92,
    gridId 96,
    name 104,
    reserved0 112
}

record! {
    CUpti_ActivityKernel3_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel3_cacheConfig }

record! {
    CUpti_ActivityKernel3_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel3_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel3_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel3_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityKernel4: size 144, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    partitionedGlobalCacheRequested 8,
    partitionedGlobalCacheExecuted 12,
    start 16,
    end 24,
    completed 32,
    deviceId 40,
    contextId 44,
    streamId 48,
    gridX 52,
    gridY 56,
    gridZ 60,
    blockX 64,
    blockY 68,
    blockZ 72,
    staticSharedMemory 76,
    dynamicSharedMemory 80,
    localMemoryPerThread 84,
    localMemoryTotal 88,
    correlationId 92,
    gridId 96,
    name 104,
    reserved0 112,
    queued 120,
    submitted 128,
    launchType 136,
    isSharedMemoryCarveoutRequested 137,
    sharedMemoryCarveoutRequested 138,
    padding 139,
    sharedMemoryExecuted 140
}

record! {
    CUpti_ActivityKernel4_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel4_cacheConfig }

record! {
    CUpti_ActivityKernel4_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel4_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel4_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel4_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityKernel5: size 160, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    partitionedGlobalCacheRequested 8,
    partitionedGlobalCacheExecuted 12,
    start 16,
    end 24,
    completed 32,
    deviceId 40,
    contextId 44,
    streamId 48,
    gridX 52,
    gridY 56,
    gridZ 60,
    blockX 64,
    blockY 68,
    blockZ 72,
    staticSharedMemory 76,
    dynamicSharedMemory 80,
    localMemoryPerThread 84,
    localMemoryTotal 88,
    correlationId 92,
    gridId 96,
    name 104,
    reserved0 112,
    queued 120,
    submitted 128,
    launchType 136,
    isSharedMemoryCarveoutRequested 137,
    sharedMemoryCarveoutRequested 138,
    padding 139,
    sharedMemoryExecuted 140,
    graphNodeId 144,
    shmemLimitConfig 152,
    graphId 156
}

record! {
    CUpti_ActivityKernel5_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel5_cacheConfig }

record! {
    CUpti_ActivityKernel5_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel5_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel5_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel5_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityKernel6: size 168, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    partitionedGlobalCacheRequested 8,
    partitionedGlobalCacheExecuted 12,
    start 16,
    end 24,
    completed 32,
    deviceId 40,
    contextId 44,
    streamId 48,
    gridX 52,
    gridY 56,
    gridZ 60,
    blockX 64,
    blockY 68,
    blockZ 72,
    staticSharedMemory 76,
    dynamicSharedMemory 80,
    localMemoryPerThread 84,
    localMemoryTotal 88,
    correlationId 92,
    gridId 96,
    name 104,
    reserved0 112,
    queued 120,
    submitted 128,
    launchType 136,
    isSharedMemoryCarveoutRequested 137,
    sharedMemoryCarveoutRequested 138,
    padding 139,
    sharedMemoryExecuted 140,
    graphNodeId 144,
    shmemLimitConfig 152,
    graphId 156,
    pAccessPolicyWindow 160
}

record! {
    CUpti_ActivityKernel6_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel6_cacheConfig }

record! {
    CUpti_ActivityKernel6_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel6_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel6_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel6_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityKernel7: size 176, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    partitionedGlobalCacheRequested 8,
    partitionedGlobalCacheExecuted 12,
    start 16,
    end 24,
    completed 32,
    deviceId 40,
    contextId 44,
    streamId 48,
    gridX 52,
    gridY 56,
    gridZ 60,
    blockX 64,
    blockY 68,
    blockZ 72,
    staticSharedMemory 76,
    dynamicSharedMemory 80,
    localMemoryPerThread 84,
    localMemoryTotal 88,
    correlationId 92,
    gridId 96,
    name 104,
    reserved0 112,
    queued 120,
    submitted 128,
    launchType 136,
    isSharedMemoryCarveoutRequested 137,
    sharedMemoryCarveoutRequested 138,
    padding 139,
    sharedMemoryExecuted 140,
    graphNodeId 144,
    shmemLimitConfig 152,
    graphId 156,
    pAccessPolicyWindow 160,
    channelID 168,
    channelType 172
}

record! {
    CUpti_ActivityKernel7_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel7_cacheConfig }

record! {
    CUpti_ActivityKernel7_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel7_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel7_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel7_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityKernel8: size 200, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    partitionedGlobalCacheRequested 8,
    partitionedGlobalCacheExecuted 12,
    start 16,
    end 24,
    completed 32,
    deviceId 40,
    contextId 44,
    streamId 48,
    gridX 52,
    gridY 56,
    gridZ 60,
    blockX 64,
    blockY 68,
    blockZ 72,
    staticSharedMemory 76,
    dynamicSharedMemory 80,
    localMemoryPerThread 84,
    localMemoryTotal 88,
    correlationId 92,
    gridId 96,
    name 104,
    reserved0 112,
    queued 120,
    submitted 128,
    launchType 136,
    isSharedMemoryCarveoutRequested 137,
    sharedMemoryCarveoutRequested 138,
    padding 139,
    sharedMemoryExecuted 140,
    graphNodeId 144,
    shmemLimitConfig 152,
    graphId 156,
    pAccessPolicyWindow 160,
    channelID 168,
    channelType 172,
    clusterX 176,
    clusterY 180,
    clusterZ 184,
    clusterSchedulingPolicy 188,
    localMemoryTotal_v2 192
}

record! {
    CUpti_ActivityKernel8_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel8_cacheConfig }

record! {
    CUpti_ActivityKernel8_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel8_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel8_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel8_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityKernel9: size 208, align 8,
    kind 0,
    cacheConfig 4,
    sharedMemoryConfig 5,
    registersPerThread 6,
    partitionedGlobalCacheRequested 8,
    partitionedGlobalCacheExecuted 12,
    start 16,
    end 24,
    completed 32,
    deviceId 40,
    contextId 44,
    streamId 48,
    gridX 52,
    gridY 56,
    gridZ 60,
    blockX 64,
    blockY 68,
    blockZ 72,
    staticSharedMemory 76,
    dynamicSharedMemory 80,
    localMemoryPerThread 84,
    localMemoryTotal 88,
    correlationId 92,
    gridId 96,
    name 104,
    reserved0 112,
    queued 120,
    submitted 128,
    launchType 136,
    isSharedMemoryCarveoutRequested 137,
    sharedMemoryCarveoutRequested 138,
    padding 139,
    sharedMemoryExecuted 140,
    graphNodeId 144,
    shmemLimitConfig 152,
    graphId 156,
    pAccessPolicyWindow 160,
    channelID 168,
    channelType 172,
    clusterX 176,
    clusterY 180,
    clusterZ 184,
    clusterSchedulingPolicy 188,
    localMemoryTotal_v2 192,
    maxPotentialClusterSize 200,
    maxActiveClusters 204
}

record! {
    CUpti_ActivityKernel9_cacheConfig: size 1, align 1,
    both 0,
    config 0
}
debug! { union CUpti_ActivityKernel9_cacheConfig }

record! {
    CUpti_ActivityKernel9_cacheConfig_config: size 1, align 1,
    _bits0 0
}
debug! { struct CUpti_ActivityKernel9_cacheConfig_config: requested(), executed() }
bit_field! {
    CUpti_ActivityKernel9_cacheConfig_config._bits0[0..4], signed false,
    fn requested, fn set_requested: u8
}
bit_field! {
    CUpti_ActivityKernel9_cacheConfig_config._bits0[4..8], signed false,
    fn executed, fn set_executed: u8
}

record! {
    CUpti_ActivityMarker: size 48, align 8,
    kind 0,
    flags 4,
    timestamp 8,
    id 16,
    objectKind 20,
    objectId 24,
    pad 36,
    name 40
}

record! {
    CUpti_ActivityMarker2: size 56, align 8,
    kind 0,
    flags 4,
    timestamp 8,
    id 16,
    objectKind 20,
    objectId 24,
    pad 36,
    name 40,
    domain 48
}

record! {
    CUpti_ActivityMarkerData: size 32, align 8,
    kind 0,
    flags 4,
    id 8,
    payloadKind 12,
    payload 16,
    color 24,
    category 28
}

record! {
    CUpti_ActivityMarkerData2: size 40, align 8,
    kind 0,
    flags 4,
    id 8,
    payloadKind 12,
    payload 16,
    color 24,
    category 28,
    cuptiDomainId 32,
    padding 36
}

record! {
    CUpti_ActivityMemDecompress: size 64, align 8,
    kind 0,
    deviceId 4,
    contextId 8,
    streamId 12,
    channelID 16,
    channelType 20,
    correlationId 24,
    numberOfOperations 28,
    sourceBytes 32,
    reserved0 40,
    start 48,
    end 56
}

record! {
    CUpti_ActivityMemcpy: size 64, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    runtimeCorrelationId 48,
    pad 52,
    reserved0 56
}

record! {
    CUpti_ActivityMemcpy3: size 72, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    runtimeCorrelationId 48,
    pad 52,
    reserved0 56,
    graphNodeId 64
}

record! {
    CUpti_ActivityMemcpy4: size 80, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    runtimeCorrelationId 48,
    pad 52,
    reserved0 56,
    graphNodeId 64,
    graphId 72,
    padding 76
}

record! {
    CUpti_ActivityMemcpy5: size 88, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    runtimeCorrelationId 48,
    pad 52,
    reserved0 56,
    graphNodeId 64,
    graphId 72,
    channelID 76,
    channelType 80,
    pad2 84
}

record! {
    CUpti_ActivityMemcpy6: size 96, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    runtimeCorrelationId 48,
    pad 52,
    reserved0 56,
    graphNodeId 64,
    graphId 72,
    channelID 76,
    channelType 80,
    isDeviceLaunched 84,
    pad2 85,
    copyCount 88
}

record! {
    CUpti_ActivityMemcpyPtoP: size 72, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    srcDeviceId 44,
    srcContextId 48,
    dstDeviceId 52,
    dstContextId 56,
    correlationId 60,
    reserved0 64
}

record! {
    CUpti_ActivityMemcpyPtoP2: size 80, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    srcDeviceId 44,
    srcContextId 48,
    dstDeviceId 52,
    dstContextId 56,
    correlationId 60,
    reserved0 64,
    graphNodeId 72
}

record! {
    CUpti_ActivityMemcpyPtoP3: size 88, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    srcDeviceId 44,
    srcContextId 48,
    dstDeviceId 52,
    dstContextId 56,
    correlationId 60,
    reserved0 64,
    graphNodeId 72,
    graphId 80,
    padding 84
}

record! {
    CUpti_ActivityMemcpyPtoP4: size 96, align 8,
    kind 0,
    copyKind 4,
    srcKind 5,
    dstKind 6,
    flags 7,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    srcDeviceId 44,
    srcContextId 48,
    dstDeviceId 52,
    dstContextId 56,
    correlationId 60,
    reserved0 64,
    graphNodeId 72,
    graphId 80,
    channelID 84,
    channelType 88
}

record! {
    CUpti_ActivityMemory: size 80, align 8,
    kind 0,
    memoryKind 4,
    address 8,
    bytes 16,
    start 24,
    end 32,
    allocPC 40,
    freePC 48,
    processId 56,
    deviceId 60,
    contextId 64,
    pad 68,
    name 72
}

record! {
    CUpti_ActivityMemory2: size 112, align 8,
    kind 0,
    memoryOperationType 4,
    memoryKind 8,
    correlationId 12,
    address 16,
    bytes 24,
    timestamp 32,
    PC 40,
    processId 48,
    deviceId 52,
    contextId 56,
    streamId 60,
    name 64,
    isAsync 72,
    pad1 76,
    memoryPoolConfig 80
}

record! {
    CUpti_ActivityMemory2_memoryPoolConfig: size 32, align 8,
    memoryPoolType 0,
    pad2 4,
    address 8,
    releaseThreshold 16,
    pool 24
}

record! {
    CUpti_ActivityMemory2_memoryPoolConfig_pool: size 8, align 8,
    size 0,
    processId 0
}
debug! { union CUpti_ActivityMemory2_memoryPoolConfig_pool }

record! {
    CUpti_ActivityMemory3: size 120, align 8,
    kind 0,
    memoryOperationType 4,
    memoryKind 8,
    correlationId 12,
    address 16,
    bytes 24,
    timestamp 32,
    PC 40,
    processId 48,
    deviceId 52,
    contextId 56,
    streamId 60,
    name 64,
    isAsync 72,
    pad1 76,
    memoryPoolConfig 80
}

record! {
    CUpti_ActivityMemory3_memoryPoolConfig: size 40, align 8,
    memoryPoolType 0,
    pad2 4,
    address 8,
    releaseThreshold 16,
    pool 24,
    utilizedSize 32
}

record! {
    CUpti_ActivityMemory3_memoryPoolConfig_pool: size 8, align 8,
    size 0,
    processId 0
}
debug! { union CUpti_ActivityMemory3_memoryPoolConfig_pool }

record! {
    CUpti_ActivityMemory4: size 128, align 8,
    kind 0,
    memoryOperationType 4,
    memoryKind 8,
    correlationId 12,
    address 16,
    bytes 24,
    timestamp 32,
    PC 40,
    processId 48,
    deviceId 52,
    contextId 56,
    streamId 60,
    name 64,
    isAsync 72,
    pad1 76,
    memoryPoolConfig 80,
    source 120
}

record! {
    CUpti_ActivityMemory4_memoryPoolConfig: size 40, align 8,
    memoryPoolType 0,
    pad2 4,
    address 8,
    releaseThreshold 16,
    pool 24,
    utilizedSize 32
}

record! {
    CUpti_ActivityMemory4_memoryPoolConfig_pool: size 8, align 8,
    size 0,
    processId 0
}
debug! { union CUpti_ActivityMemory4_memoryPoolConfig_pool }

record! {
    CUpti_ActivityMemoryPool: size 64, align 8,
    kind 0,
    memoryPoolOperationType 4,
    memoryPoolType 8,
    correlationId 12,
    processId 16,
    deviceId 20,
    minBytesToKeep 24,
    address 32,
    size 40,
    releaseThreshold 48,
    timestamp 56
}

record! {
    CUpti_ActivityMemoryPool2: size 72, align 8,
    kind 0,
    memoryPoolOperationType 4,
    memoryPoolType 8,
    correlationId 12,
    processId 16,
    deviceId 20,
    minBytesToKeep 24,
    address 32,
    size 40,
    releaseThreshold 48,
    timestamp 56,
    utilizedSize 64
}

record! {
    CUpti_ActivityMemoryPool3: size 80, align 8,
    kind 0,
    memoryPoolOperationType 4,
    memoryPoolType 8,
    correlationId 12,
    processId 16,
    deviceId 20,
    minBytesToKeep 24,
    address 32,
    size 40,
    releaseThreshold 48,
    timestamp 56,
    utilizedSize 64,
    isManagedPool 72,
    pad2 73
}

record! {
    CUpti_ActivityMemset: size 64, align 8,
    kind 0,
    value 4,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    flags 48,
    memoryKind 50,
    pad 52,
    reserved0 56
}

record! {
    CUpti_ActivityMemset2: size 72, align 8,
    kind 0,
    value 4,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    flags 48,
    memoryKind 50,
    pad 52,
    reserved0 56,
    graphNodeId 64
}

record! {
    CUpti_ActivityMemset3: size 80, align 8,
    kind 0,
    value 4,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    flags 48,
    memoryKind 50,
    pad 52,
    reserved0 56,
    graphNodeId 64,
    graphId 72,
    padding 76
}

record! {
    CUpti_ActivityMemset4: size 88, align 8,
    kind 0,
    value 4,
    bytes 8,
    start 16,
    end 24,
    deviceId 32,
    contextId 36,
    streamId 40,
    correlationId 44,
    flags 48,
    memoryKind 50,
    pad 52,
    reserved0 56,
    graphNodeId 64,
    graphId 72,
    channelID 76,
    channelType 80,
    isDeviceLaunched 84,
    pad2 85
}

record! {
    CUpti_ActivityMetric: size 24, align 8,
    kind 0,
    id 4,
    value 8,
    correlationId 16,
    flags 20,
    pad 21
}

record! {
    CUpti_ActivityMetricInstance: size 32, align 8,
    kind 0,
    id 4,
    value 8,
    instance 16,
    correlationId 20,
    flags 24,
    pad 25
}

record! {
    CUpti_ActivityModule: size 24, align 8,
    kind 0,
    contextId 4,
    id 8,
    cubinSize 12,
    cubin 16
}

record! {
    CUpti_ActivityName: size 32, align 8,
    kind 0,
    objectKind 4,
    objectId 8,
    pad 20,
    name 24
}

record! {
    CUpti_ActivityNvLink: size 72, align 8,
    kind 0,
    nvlinkVersion 4,
    typeDev0 8,
    typeDev1 12,
    idDev0 16,
    idDev1 32,
    flag 48,
    physicalNvLinkCount 52,
    portDev0 56,
    portDev1 60,
    bandwidth 64
}

record! {
    CUpti_ActivityNvLink2: size 128, align 8,
    kind 0,
    nvlinkVersion 4,
    typeDev0 8,
    typeDev1 12,
    idDev0 16,
    idDev1 32,
    flag 48,
    physicalNvLinkCount 52,
    portDev0 56,
    portDev1 88,
    bandwidth 120
}

record! {
    CUpti_ActivityNvLink2_idDev0: size 16, align 4,
    uuidDev 0,
    npu 0
}
debug! { union CUpti_ActivityNvLink2_idDev0 }

record! {
    CUpti_ActivityNvLink2_idDev0_npu: size 8, align 4,
    index 0,
    domainId 4
}

record! {
    CUpti_ActivityNvLink2_idDev1: size 16, align 4,
    uuidDev 0,
    npu 0
}
debug! { union CUpti_ActivityNvLink2_idDev1 }

record! {
    CUpti_ActivityNvLink2_idDev1_npu: size 8, align 4,
    index 0,
    domainId 4
}

record! {
    CUpti_ActivityNvLink3: size 136, align 8,
    kind 0,
    nvlinkVersion 4,
    typeDev0 8,
    typeDev1 12,
    idDev0 16,
    idDev1 32,
    flag 48,
    physicalNvLinkCount 52,
    portDev0 56,
    portDev1 88,
    bandwidth 120,
    nvswitchConnected 128,
    pad 129
}

record! {
    CUpti_ActivityNvLink3_idDev0: size 16, align 4,
    uuidDev 0,
    npu 0
}
debug! { union CUpti_ActivityNvLink3_idDev0 }

record! {
    CUpti_ActivityNvLink3_idDev0_npu: size 8, align 4,
    index 0,
    domainId 4
}

record! {
    CUpti_ActivityNvLink3_idDev1: size 16, align 4,
    uuidDev 0,
    npu 0
}
debug! { union CUpti_ActivityNvLink3_idDev1 }

record! {
    CUpti_ActivityNvLink3_idDev1_npu: size 8, align 4,
    index 0,
    domainId 4
}

record! {
    CUpti_ActivityNvLink4: size 136, align 8,
    kind 0,
    nvlinkVersion 4,
    typeDev0 8,
    typeDev1 12,
    idDev0 16,
    idDev1 32,
    flag 48,
    physicalNvLinkCount 52,
    portDev0 56,
    portDev1 88,
    bandwidth 120,
    nvswitchConnected 128,
    pad 129
}

record! {
    CUpti_ActivityNvLink4_idDev0: size 16, align 4,
    uuidDev 0,
    npu 0
}
debug! { union CUpti_ActivityNvLink4_idDev0 }

record! {
    CUpti_ActivityNvLink4_idDev0_npu: size 8, align 4,
    index 0,
    domainId 4
}

record! {
    CUpti_ActivityNvLink4_idDev1: size 16, align 4,
    uuidDev 0,
    npu 0
}
debug! { union CUpti_ActivityNvLink4_idDev1 }

record! {
    CUpti_ActivityNvLink4_idDev1_npu: size 8, align 4,
    index 0,
    domainId 4
}

record! {
    CUpti_ActivityNvLink_idDev0: size 16, align 4,
    uuidDev 0,
    npu 0
}
debug! { union CUpti_ActivityNvLink_idDev0 }

record! {
    CUpti_ActivityNvLink_idDev0_npu: size 8, align 4,
    index 0,
    domainId 4
}

record! {
    CUpti_ActivityNvLink_idDev1: size 16, align 4,
    uuidDev 0,
    npu 0
}
debug! { union CUpti_ActivityNvLink_idDev1 }

record! {
    CUpti_ActivityNvLink_idDev1_npu: size 8, align 4,
    index 0,
    domainId 4
}

record! {
    CUpti_ActivityObjectKindId: size 12, align 4,
    pt 0,
    dcs 0
}
debug! { union CUpti_ActivityObjectKindId }

record! {
    CUpti_ActivityObjectKindId_dcs: size 12, align 4,
    deviceId 0,
    contextId 4,
    streamId 8
}

record! {
    CUpti_ActivityObjectKindId_pt: size 8, align 4,
    processId 0,
    threadId 4
}

record! {
    CUpti_ActivityOpenAcc: size 120, align 8,
    kind 0,
    eventKind 4,
    parentConstruct 8,
    version 12,
    implicit 16,
    deviceType 20,
    deviceNumber 24,
    threadId 28,
    r#async 32,
    asyncMap 40,
    lineNo 48,
    endLineNo 52,
    funcLineNo 56,
    funcEndLineNo 60,
    start 64,
    end 72,
    cuDeviceId 80,
    cuContextId 84,
    cuStreamId 88,
    cuProcessId 92,
    cuThreadId 96,
    externalId 100,
    srcFile 104,
    funcName 112
}

record! {
    CUpti_ActivityOpenAccData: size 152, align 8,
    kind 0,
    eventKind 4,
    parentConstruct 8,
    version 12,
    implicit 16,
    deviceType 20,
    deviceNumber 24,
    threadId 28,
    r#async 32,
    asyncMap 40,
    lineNo 48,
    endLineNo 52,
    funcLineNo 56,
    funcEndLineNo 60,
    start 64,
    end 72,
    cuDeviceId 80,
    cuContextId 84,
    cuStreamId 88,
    cuProcessId 92,
    cuThreadId 96,
    externalId 100,
    srcFile 104,
    funcName 112,
    bytes 120,
    hostPtr 128,
    devicePtr 136,
    varName 144
}

record! {
    CUpti_ActivityOpenAccLaunch: size 152, align 8,
    kind 0,
    eventKind 4,
    parentConstruct 8,
    version 12,
    implicit 16,
    deviceType 20,
    deviceNumber 24,
    threadId 28,
    r#async 32,
    asyncMap 40,
    lineNo 48,
    endLineNo 52,
    funcLineNo 56,
    funcEndLineNo 60,
    start 64,
    end 72,
    cuDeviceId 80,
    cuContextId 84,
    cuStreamId 88,
    cuProcessId 92,
    cuThreadId 96,
    externalId 100,
    srcFile 104,
    funcName 112,
    numGangs 120,
    numWorkers 128,
    vectorLength 136,
    kernelName 144
}

record! {
    CUpti_ActivityOpenAccOther: size 120, align 8,
    kind 0,
    eventKind 4,
    parentConstruct 8,
    version 12,
    implicit 16,
    deviceType 20,
    deviceNumber 24,
    threadId 28,
    r#async 32,
    asyncMap 40,
    lineNo 48,
    endLineNo 52,
    funcLineNo 56,
    funcEndLineNo 60,
    start 64,
    end 72,
    cuDeviceId 80,
    cuContextId 84,
    cuStreamId 88,
    cuProcessId 92,
    cuThreadId 96,
    externalId 100,
    srcFile 104,
    funcName 112
}

record! {
    CUpti_ActivityOpenMp: size 40, align 8,
    kind 0,
    eventKind 4,
    version 8,
    threadId 12,
    start 16,
    end 24,
    cuProcessId 32,
    cuThreadId 36
}

record! {
    CUpti_ActivityOverhead: size 40, align 8,
    kind 0,
    overheadKind 4,
    objectKind 8,
    objectId 12,
    start 24,
    end 32
}

record! {
    CUpti_ActivityOverhead2: size 48, align 8,
    kind 0,
    overheadKind 4,
    objectKind 8,
    objectId 12,
    start 24,
    end 32,
    correlationId 40,
    reserved0 44
}

record! {
    CUpti_ActivityOverhead3: size 56, align 8,
    kind 0,
    overheadKind 4,
    objectKind 8,
    objectId 12,
    start 24,
    end 32,
    correlationId 40,
    reserved0 44,
    overheadData 48
}

record! {
    CUpti_ActivityOverheadCommandBufferFullData: size 12, align 4,
    commandBufferLength 0,
    channelID 4,
    channelType 8
}

record! {
    CUpti_ActivityPCSampling: size 32, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    correlationId 12,
    functionId 16,
    pcOffset 20,
    samples 24,
    stallReason 28
}

record! {
    CUpti_ActivityPCSampling2: size 40, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    correlationId 12,
    functionId 16,
    pcOffset 20,
    latencySamples 24,
    samples 28,
    stallReason 32,
    pad 36
}

record! {
    CUpti_ActivityPCSampling3: size 40, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    correlationId 12,
    functionId 16,
    latencySamples 20,
    samples 24,
    stallReason 28,
    pcOffset 32
}

record! {
    CUpti_ActivityPCSamplingConfig: size 16, align 8,
    size 0,
    samplingPeriod 4,
    samplingPeriod2 8
}

record! {
    CUpti_ActivityPCSamplingRecordInfo: size 32, align 8,
    kind 0,
    correlationId 4,
    totalSamples 8,
    droppedSamples 16,
    samplingPeriodInCycles 24
}

record! {
    CUpti_ActivityPcie: size 168, align 8,
    kind 0,
    r#type 4,
    id 8,
    domain 12,
    pcieGeneration 16,
    linkRate 18,
    linkWidth 20,
    upstreamBus 22,
    attr 24
}

record! {
    CUpti_ActivityPcie_attr: size 144, align 4,
    gpuAttr 0,
    bridgeAttr 0
}
debug! { union CUpti_ActivityPcie_attr }

record! {
    CUpti_ActivityPcie_attr_bridgeAttr: size 8, align 2,
    secondaryBus 0,
    deviceId 2,
    vendorId 4,
    pad0 6
}

record! {
    CUpti_ActivityPcie_attr_gpuAttr: size 144, align 4,
    uuidDev 0,
    peerDev 16
}

record! {
    CUpti_ActivityPcie_id: size 4, align 4,
    devId 0,
    bridgeId 0
}
debug! { union CUpti_ActivityPcie_id }

record! {
    CUpti_ActivityPreemption: size 40, align 8,
    kind 0,
    preemptionKind 4,
    timestamp 8,
    gridId 16,
    blockX 24,
    blockY 28,
    blockZ 32,
    pad 36
}

record! {
    CUpti_ActivitySharedAccess: size 56, align 8,
    kind 0,
    flags 4,
    sourceLocatorId 8,
    correlationId 12,
    functionId 16,
    pcOffset 20,
    threadsExecuted 24,
    sharedTransactions 32,
    theoreticalSharedTransactions 40,
    executed 48,
    pad 52
}

record! {
    CUpti_ActivitySourceLocator: size 24, align 8,
    kind 0,
    id 4,
    lineNumber 8,
    pad 12,
    fileName 16
}

record! {
    CUpti_ActivityStream: size 24, align 8,
    kind 0,
    contextId 4,
    streamId 8,
    priority 12,
    flag 16,
    correlationId 20
}

record! {
    CUpti_ActivitySynchronization: size 40, align 8,
    kind 0,
    r#type 4,
    start 8,
    end 16,
    correlationId 24,
    contextId 28,
    streamId 32,
    cudaEventId 36
}

record! {
    CUpti_ActivitySynchronization2: size 56, align 8,
    kind 0,
    r#type 4,
    start 8,
    end 16,
    correlationId 24,
    contextId 28,
    streamId 32,
    cudaEventId 36,
    cudaEventSyncId 40,
    returnValue 48,
    pad 52
}

record! {
    CUpti_ActivityUnifiedMemoryCounter: size 40, align 8,
    kind 0,
    counterKind 4,
    scope 8,
    deviceId 12,
    value 16,
    timestamp 24,
    processId 32,
    pad 36
}

record! {
    CUpti_ActivityUnifiedMemoryCounter2: size 64, align 8,
    kind 0,
    counterKind 4,
    value 8,
    start 16,
    end 24,
    address 32,
    srcId 40,
    dstId 44,
    streamId 48,
    processId 52,
    flags 56,
    pad 60
}

record! {
    CUpti_ActivityUnifiedMemoryCounter3: size 104, align 8,
    kind 0,
    counterKind 4,
    value 8,
    start 16,
    end 24,
    address 32,
    srcId 40,
    dstId 44,
    streamId 48,
    processId 52,
    flags 56,
    pad 60,
    processors 64
}

record! {
    CUpti_ActivityUnifiedMemoryCounterConfig: size 16, align 8,
    scope 0,
    kind 4,
    deviceId 8,
    enable 12
}

record! {
    CUpti_CallbackData: size 72, align 8,
    callbackSite 0,
    functionName 8,
    functionParams 16,
    functionReturnValue 24,
    symbolName 32,
    context 40,
    contextUid 48,
    correlationData 56,
    correlationId 64
}

record! {
    CUpti_EventGroupSet: size 16, align 8,
    numEventGroups 0,
    eventGroups 8
}

record! {
    CUpti_EventGroupSets: size 16, align 8,
    numSets 0,
    sets 8
}

record! {
    CUpti_GraphData: size 56, align 8,
    graph 0,
    originalGraph 8,
    node 16,
    originalNode 24,
    nodeType 32,
    dependency 40,
    graphExec 48
}

record! {
    CUpti_MetricValue: size 8, align 8,
    metricValueDouble 0,
    metricValueUint64 0,
    metricValueInt64 0,
    metricValuePercent 0,
    metricValueThroughput 0,
    metricValueUtilizationLevel 0,
    metricValueNvtxExtendedPayload 0
}
debug! { union CUpti_MetricValue }

record! {
    CUpti_ModuleResourceData: size 24, align 8,
    moduleId 0,
    cubinSize 8,
    pCubin 16
}

record! {
    CUpti_NvtxData: size 24, align 8,
    functionName 0,
    functionParams 8,
    functionReturnValue 16
}

record! {
    CUpti_NvtxExtPayloadAttr: size 16, align 8,
    structSize 0,
    r#type 4,
    attributes 8
}

record! {
    CUpti_ResourceData: size 24, align 8,
    context 0,
    resourceHandle 8,
    resourceDescriptor 16
}

record! {
    CUpti_ResourceData_resourceHandle: size 8, align 8,
    stream 0
}
debug! { union CUpti_ResourceData_resourceHandle }

record! {
    CUpti_StateData: size 16, align 8,
    anon0 0
}

record! {
    CUpti_StateData_anon0: size 16, align 8,
    notification 0
}
debug! { union CUpti_StateData_anon0 }

record! {
    CUpti_StateData_anon0_notification: size 16, align 8,
    result 0,
    message 8
}

record! {
    CUpti_StreamAttrData: size 24, align 8,
    stream 0,
    attr 8,
    value 16
}

record! {
    CUpti_SubscriberParams: size 32, align 8,
    structSize 0,
    subscriberName 8,
    oldSubscriberName 16,
    oldSubscriberSize 24
}

// CUpti_Subscriber_st is opaque.

record! {
    CUpti_SynchronizeData: size 16, align 8,
    context 0,
    stream 8
}

record! {
    CUstreamBatchMemOpParams_union: size 48, align 8,
    operation 0,
    waitValue 0,
    writeValue 0,
    flushRemoteWrites 0,
    memoryBarrier 0,
    pad 0
}
debug! { union CUstreamBatchMemOpParams_union }

record! {
    CUstreamMemOpFlushRemoteWritesParams_st: size 8, align 4,
    operation 0,
    flags 4
}

record! {
    CUstreamMemOpMemoryBarrierParams_st: size 8, align 4,
    operation 0,
    flags 4
}

record! {
    CUstreamMemOpWaitValueParams_st: size 40, align 8,
    operation 0,
    address 8,
    anon0 16,
    flags 24,
    alias 32
}

record! {
    CUstreamMemOpWaitValueParams_st_anon0: size 8, align 8,
    value 0,
    value64 0
}
debug! { union CUstreamMemOpWaitValueParams_st_anon0 }

record! {
    CUstreamMemOpWriteValueParams_st: size 40, align 8,
    operation 0,
    address 8,
    anon0 16,
    flags 24,
    alias 32
}

record! {
    CUstreamMemOpWriteValueParams_st_anon0: size 8, align 8,
    value 0,
    value64 0
}
debug! { union CUstreamMemOpWriteValueParams_st_anon0 }

// CUstream_st is opaque.

// CUsurfref_st is opaque.

record! {
    CUtensorMap_st: size 128, align 128,
    opaque 0
}

// CUtexref_st is opaque.

// CUuserObject_st is opaque.

record! {
    CUuuid_st: size 16, align 1,
    bytes 0
}

record! {
    char1: size 1, align 1,
    x 0
}

record! {
    char2: size 2, align 2,
    x 0,
    y 1
}

record! {
    char3: size 3, align 1,
    x 0,
    y 1,
    z 2
}

record! {
    char4: size 4, align 4,
    x 0,
    y 1,
    z 2,
    w 3
}

record! {
    cuArray3DCreate_params_st: size 16, align 8,
    pHandle 0,
    pAllocateArray 8
}

record! {
    cuArray3DCreate_v2_params_st: size 16, align 8,
    pHandle 0,
    pAllocateArray 8
}

record! {
    cuArray3DGetDescriptor_params_st: size 16, align 8,
    pArrayDescriptor 0,
    hArray 8
}

record! {
    cuArray3DGetDescriptor_v2_params_st: size 16, align 8,
    pArrayDescriptor 0,
    hArray 8
}

record! {
    cuArrayCreate_params_st: size 16, align 8,
    pHandle 0,
    pAllocateArray 8
}

record! {
    cuArrayCreate_v2_params_st: size 16, align 8,
    pHandle 0,
    pAllocateArray 8
}

record! {
    cuArrayDestroy_params_st: size 8, align 8,
    hArray 0
}

record! {
    cuArrayGetDescriptor_params_st: size 16, align 8,
    pArrayDescriptor 0,
    hArray 8
}

record! {
    cuArrayGetDescriptor_v2_params_st: size 16, align 8,
    pArrayDescriptor 0,
    hArray 8
}

record! {
    cuArrayGetMemoryRequirements_params_st: size 24, align 8,
    memoryRequirements 0,
    array 8,
    device 16
}

record! {
    cuArrayGetPlane_params_st: size 24, align 8,
    pPlaneArray 0,
    hArray 8,
    planeIdx 16
}

record! {
    cuArrayGetSparseProperties_params_st: size 16, align 8,
    sparseProperties 0,
    array 8
}

record! {
    cuCheckpointProcessCheckpoint_params_st: size 16, align 8,
    pid 0,
    args 8
}

record! {
    cuCheckpointProcessGetRestoreThreadId_params_st: size 16, align 8,
    pid 0,
    tid 8
}

record! {
    cuCheckpointProcessGetState_params_st: size 16, align 8,
    pid 0,
    state 8
}

record! {
    cuCheckpointProcessLock_params_st: size 16, align 8,
    pid 0,
    args 8
}

record! {
    cuCheckpointProcessRestore_params_st: size 16, align 8,
    pid 0,
    args 8
}

record! {
    cuCheckpointProcessUnlock_params_st: size 16, align 8,
    pid 0,
    args 8
}

record! {
    cuCoredumpGetAttributeGlobal_params_st: size 24, align 8,
    attrib 0,
    value 8,
    size 16
}

record! {
    cuCoredumpGetAttribute_params_st: size 24, align 8,
    attrib 0,
    value 8,
    size 16
}

record! {
    cuCoredumpSetAttributeGlobal_params_st: size 24, align 8,
    attrib 0,
    value 8,
    size 16
}

record! {
    cuCoredumpSetAttribute_params_st: size 24, align 8,
    attrib 0,
    value 8,
    size 16
}

record! {
    cuCtxAttach_params_st: size 16, align 8,
    pctx 0,
    flags 8
}

record! {
    cuCtxCreate_params_st: size 16, align 8,
    pctx 0,
    flags 8,
    dev 12
}

record! {
    cuCtxCreate_v2_params_st: size 16, align 8,
    pctx 0,
    flags 8,
    dev 12
}

record! {
    cuCtxCreate_v3_params_st: size 32, align 8,
    pctx 0,
    paramsArray 8,
    numParams 16,
    flags 20,
    dev 24
}

record! {
    cuCtxCreate_v4_params_st: size 24, align 8,
    pctx 0,
    ctxCreateParams 8,
    flags 16,
    dev 20
}

record! {
    cuCtxDestroy_params_st: size 8, align 8,
    ctx 0
}

record! {
    cuCtxDestroy_v2_params_st: size 8, align 8,
    ctx 0
}

record! {
    cuCtxDetach_params_st: size 8, align 8,
    ctx 0
}

record! {
    cuCtxDisablePeerAccess_params_st: size 8, align 8,
    peerContext 0
}

record! {
    cuCtxEnablePeerAccess_params_st: size 16, align 8,
    peerContext 0,
    Flags 8
}

record! {
    cuCtxFromGreenCtx_params_st: size 16, align 8,
    pContext 0,
    hCtx 8
}

record! {
    cuCtxGetApiVersion_params_st: size 16, align 8,
    ctx 0,
    version 8
}

record! {
    cuCtxGetCacheConfig_params_st: size 8, align 8,
    pconfig 0
}

record! {
    cuCtxGetCurrent_params_st: size 8, align 8,
    pctx 0
}

record! {
    cuCtxGetDevResource_params_st: size 24, align 8,
    hCtx 0,
    resource 8,
    r#type 16
}

record! {
    cuCtxGetDevice_params_st: size 8, align 8,
    device 0
}

record! {
    cuCtxGetDevice_v2_params_st: size 16, align 8,
    device 0,
    ctx 8
}

record! {
    cuCtxGetExecAffinity_params_st: size 16, align 8,
    pExecAffinity 0,
    r#type 8
}

record! {
    cuCtxGetFlags_params_st: size 8, align 8,
    flags 0
}

record! {
    cuCtxGetId_params_st: size 16, align 8,
    ctx 0,
    ctxId 8
}

record! {
    cuCtxGetLimit_params_st: size 16, align 8,
    pvalue 0,
    limit 8
}

record! {
    cuCtxGetSharedMemConfig_params_st: size 8, align 8,
    pConfig 0
}

record! {
    cuCtxGetStreamPriorityRange_params_st: size 16, align 8,
    leastPriority 0,
    greatestPriority 8
}

record! {
    cuCtxPopCurrent_params_st: size 8, align 8,
    pctx 0
}

record! {
    cuCtxPopCurrent_v2_params_st: size 8, align 8,
    pctx 0
}

record! {
    cuCtxPushCurrent_params_st: size 8, align 8,
    ctx 0
}

record! {
    cuCtxPushCurrent_v2_params_st: size 8, align 8,
    ctx 0
}

record! {
    cuCtxRecordEvent_params_st: size 16, align 8,
    hCtx 0,
    hEvent 8
}

record! {
    cuCtxSetCacheConfig_params_st: size 4, align 4,
    config 0
}

record! {
    cuCtxSetCurrent_params_st: size 8, align 8,
    ctx 0
}

record! {
    cuCtxSetFlags_params_st: size 4, align 4,
    flags 0
}

record! {
    cuCtxSetLimit_params_st: size 16, align 8,
    limit 0,
    value 8
}

record! {
    cuCtxSetSharedMemConfig_params_st: size 4, align 4,
    config 0
}

record! {
    cuCtxSynchronize_v2_params_st: size 8, align 8,
    ctx 0
}

record! {
    cuCtxWaitEvent_params_st: size 16, align 8,
    hCtx 0,
    hEvent 8
}

record! {
    cuDestroyExternalMemory_params_st: size 8, align 8,
    extMem 0
}

record! {
    cuDestroyExternalSemaphore_params_st: size 8, align 8,
    extSem 0
}

record! {
    cuDevResourceGenerateDesc_params_st: size 24, align 8,
    phDesc 0,
    resources 8,
    nbResources 16
}

record! {
    cuDevSmResourceSplitByCount_params_st: size 40, align 8,
    result 0,
    nbGroups 8,
    input 16,
    remaining 24,
    useFlags 32,
    minCount 36
}

record! {
    cuDeviceCanAccessPeer_params_st: size 16, align 8,
    canAccessPeer 0,
    dev 8,
    peerDev 12
}

record! {
    cuDeviceComputeCapability_params_st: size 24, align 8,
    major 0,
    minor 8,
    dev 16
}

record! {
    cuDeviceGetAttribute_params_st: size 16, align 8,
    pi 0,
    attrib 8,
    dev 12
}

record! {
    cuDeviceGetByPCIBusId_params_st: size 16, align 8,
    dev 0,
    pciBusId 8
}

record! {
    cuDeviceGetCount_params_st: size 8, align 8,
    count 0
}

record! {
    cuDeviceGetDefaultMemPool_params_st: size 16, align 8,
    pool_out 0,
    dev 8
}

record! {
    cuDeviceGetDevResource_params_st: size 24, align 8,
    device 0,
    resource 8,
    r#type 16
}

record! {
    cuDeviceGetExecAffinitySupport_params_st: size 16, align 8,
    pi 0,
    r#type 8,
    dev 12
}

record! {
    cuDeviceGetGraphMemAttribute_params_st: size 16, align 8,
    device 0,
    attr 4,
    value 8
}

record! {
    cuDeviceGetHostAtomicCapabilities_params_st: size 24, align 8,
    capabilities 0,
    operations 8,
    count 16,
    dev 20
}

record! {
    cuDeviceGetLuid_params_st: size 24, align 8,
    luid 0,
    deviceNodeMask 8,
    dev 16
}

record! {
    cuDeviceGetMemPool_params_st: size 16, align 8,
    pool 0,
    dev 8
}

record! {
    cuDeviceGetName_params_st: size 16, align 8,
    name 0,
    len 8,
    dev 12
}

record! {
    cuDeviceGetNvSciSyncAttributes_params_st: size 16, align 8,
    nvSciSyncAttrList 0,
    dev 8,
    flags 12
}

record! {
    cuDeviceGetP2PAtomicCapabilities_params_st: size 32, align 8,
    capabilities 0,
    operations 8,
    count 16,
    srcDevice 20,
    dstDevice 24
}

record! {
    cuDeviceGetP2PAttribute_params_st: size 24, align 8,
    value 0,
    attrib 8,
    srcDevice 12,
    dstDevice 16
}

record! {
    cuDeviceGetPCIBusId_params_st: size 16, align 8,
    pciBusId 0,
    len 8,
    dev 12
}

record! {
    cuDeviceGetProperties_params_st: size 16, align 8,
    prop 0,
    dev 8
}

record! {
    cuDeviceGetTexture1DLinearMaxWidth_params_st: size 24, align 8,
    maxWidthInElements 0,
    format 8,
    numChannels 12,
    dev 16
}

record! {
    cuDeviceGetUuid_params_st: size 16, align 8,
    uuid 0,
    dev 8
}

record! {
    cuDeviceGetUuid_v2_params_st: size 16, align 8,
    uuid 0,
    dev 8
}

record! {
    cuDeviceGet_params_st: size 16, align 8,
    device 0,
    ordinal 8
}

record! {
    cuDeviceGraphMemTrim_params_st: size 4, align 4,
    device 0
}

record! {
    cuDevicePrimaryCtxGetState_params_st: size 24, align 8,
    dev 0,
    flags 8,
    active 16
}

record! {
    cuDevicePrimaryCtxRelease_params_st: size 4, align 4,
    dev 0
}

record! {
    cuDevicePrimaryCtxRelease_v2_params_st: size 4, align 4,
    dev 0
}

record! {
    cuDevicePrimaryCtxReset_params_st: size 4, align 4,
    dev 0
}

record! {
    cuDevicePrimaryCtxReset_v2_params_st: size 4, align 4,
    dev 0
}

record! {
    cuDevicePrimaryCtxRetain_params_st: size 16, align 8,
    pctx 0,
    dev 8
}

record! {
    cuDevicePrimaryCtxSetFlags_params_st: size 8, align 4,
    dev 0,
    flags 4
}

record! {
    cuDevicePrimaryCtxSetFlags_v2_params_st: size 8, align 4,
    dev 0,
    flags 4
}

record! {
    cuDeviceRegisterAsyncNotification_params_st: size 32, align 8,
    device 0,
    callbackFunc 8,
    userData 16,
    callback 24
}

record! {
    cuDeviceSetGraphMemAttribute_params_st: size 16, align 8,
    device 0,
    attr 4,
    value 8
}

record! {
    cuDeviceSetMemPool_params_st: size 16, align 8,
    dev 0,
    pool 8
}

record! {
    cuDeviceTotalMem_params_st: size 16, align 8,
    bytes 0,
    dev 8
}

record! {
    cuDeviceTotalMem_v2_params_st: size 16, align 8,
    bytes 0,
    dev 8
}

record! {
    cuDeviceUnregisterAsyncNotification_params_st: size 16, align 8,
    device 0,
    callback 8
}

record! {
    cuDriverGetVersion_params_st: size 8, align 8,
    driverVersion 0
}

record! {
    cuEventCreate_params_st: size 16, align 8,
    phEvent 0,
    Flags 8
}

record! {
    cuEventDestroy_params_st: size 8, align 8,
    hEvent 0
}

record! {
    cuEventDestroy_v2_params_st: size 8, align 8,
    hEvent 0
}

record! {
    cuEventElapsedTime_params_st: size 24, align 8,
    pMilliseconds 0,
    hStart 8,
    hEnd 16
}

record! {
    cuEventElapsedTime_v2_params_st: size 24, align 8,
    pMilliseconds 0,
    hStart 8,
    hEnd 16
}

record! {
    cuEventQuery_params_st: size 8, align 8,
    hEvent 0
}

record! {
    cuEventRecordWithFlags_params_st: size 24, align 8,
    hEvent 0,
    hStream 8,
    flags 16
}

record! {
    cuEventRecordWithFlags_ptsz_params_st: size 24, align 8,
    hEvent 0,
    hStream 8,
    flags 16
}

record! {
    cuEventRecord_params_st: size 16, align 8,
    hEvent 0,
    hStream 8
}

record! {
    cuEventRecord_ptsz_params_st: size 16, align 8,
    hEvent 0,
    hStream 8
}

record! {
    cuEventSynchronize_params_st: size 8, align 8,
    hEvent 0
}

record! {
    cuExternalMemoryGetMappedBuffer_params_st: size 24, align 8,
    devPtr 0,
    extMem 8,
    bufferDesc 16
}

record! {
    cuExternalMemoryGetMappedMipmappedArray_params_st: size 24, align 8,
    mipmap 0,
    extMem 8,
    mipmapDesc 16
}

record! {
    cuFlushGPUDirectRDMAWrites_params_st: size 8, align 4,
    target 0,
    scope 4
}

record! {
    cuFuncGetAttribute_params_st: size 24, align 8,
    pi 0,
    attrib 8,
    hfunc 16
}

record! {
    cuFuncGetModule_params_st: size 16, align 8,
    hmod 0,
    hfunc 8
}

record! {
    cuFuncGetName_params_st: size 16, align 8,
    name 0,
    hfunc 8
}

record! {
    cuFuncGetParamInfo_params_st: size 32, align 8,
    func 0,
    paramIndex 8,
    paramOffset 16,
    paramSize 24
}

record! {
    cuFuncIsLoaded_params_st: size 16, align 8,
    state 0,
    function 8
}

record! {
    cuFuncLoad_params_st: size 8, align 8,
    function 0
}

record! {
    cuFuncSetAttribute_params_st: size 16, align 8,
    hfunc 0,
    attrib 8,
    value 12
}

record! {
    cuFuncSetBlockShape_params_st: size 24, align 8,
    hfunc 0,
    x 8,
    y 12,
    z 16
}

record! {
    cuFuncSetCacheConfig_params_st: size 16, align 8,
    hfunc 0,
    config 8
}

record! {
    cuFuncSetSharedMemConfig_params_st: size 16, align 8,
    hfunc 0,
    config 8
}

record! {
    cuFuncSetSharedSize_params_st: size 16, align 8,
    hfunc 0,
    bytes 8
}

record! {
    cuGetErrorName_params_st: size 16, align 8,
    error 0,
    pStr 8
}

record! {
    cuGetErrorString_params_st: size 16, align 8,
    error 0,
    pStr 8
}

record! {
    cuGetExportTable_params_st: size 16, align 8,
    ppExportTable 0,
    pExportTableId 8
}

record! {
    cuGetProcAddress_params_st: size 32, align 8,
    symbol 0,
    pfn 8,
    cudaVersion 16,
    flags 24
}

record! {
    cuGetProcAddress_v2_params_st: size 40, align 8,
    symbol 0,
    pfn 8,
    cudaVersion 16,
    flags 24,
    symbolStatus 32
}

record! {
    cuGraphAddBatchMemOpNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cuGraphAddChildGraphNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    childGraph 32
}

record! {
    cuGraphAddDependencies_params_st: size 32, align 8,
    hGraph 0,
    from 8,
    to 16,
    numDependencies 24
}

record! {
    cuGraphAddDependencies_v2_params_st: size 40, align 8,
    hGraph 0,
    from 8,
    to 16,
    edgeData 24,
    numDependencies 32
}

record! {
    cuGraphAddEmptyNode_params_st: size 32, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24
}

record! {
    cuGraphAddEventRecordNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    event 32
}

record! {
    cuGraphAddEventWaitNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    event 32
}

record! {
    cuGraphAddExternalSemaphoresSignalNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cuGraphAddExternalSemaphoresWaitNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cuGraphAddHostNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cuGraphAddKernelNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cuGraphAddKernelNode_v2_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cuGraphAddMemAllocNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cuGraphAddMemFreeNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    dptr 32
}

record! {
    cuGraphAddMemcpyNode_params_st: size 48, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    copyParams 32,
    ctx 40
}

record! {
    cuGraphAddMemsetNode_params_st: size 48, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    memsetParams 32,
    ctx 40
}

record! {
    cuGraphAddNode_params_st: size 40, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cuGraphAddNode_v2_params_st: size 48, align 8,
    phGraphNode 0,
    hGraph 8,
    dependencies 16,
    dependencyData 24,
    numDependencies 32,
    nodeParams 40
}

record! {
    cuGraphBatchMemOpNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams_out 8
}

record! {
    cuGraphBatchMemOpNodeSetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphChildGraphNodeGetGraph_params_st: size 16, align 8,
    hNode 0,
    phGraph 8
}

record! {
    cuGraphClone_params_st: size 16, align 8,
    phGraphClone 0,
    originalGraph 8
}

record! {
    cuGraphConditionalHandleCreate_params_st: size 32, align 8,
    pHandle_out 0,
    hGraph 8,
    ctx 16,
    defaultLaunchValue 24,
    flags 28
}

record! {
    cuGraphCreate_params_st: size 16, align 8,
    phGraph 0,
    flags 8
}

record! {
    cuGraphDebugDotPrint_params_st: size 24, align 8,
    hGraph 0,
    path 8,
    flags 16
}

record! {
    cuGraphDestroyNode_params_st: size 8, align 8,
    hNode 0
}

record! {
    cuGraphDestroy_params_st: size 8, align 8,
    hGraph 0
}

record! {
    cuGraphEventRecordNodeGetEvent_params_st: size 16, align 8,
    hNode 0,
    event_out 8
}

record! {
    cuGraphEventRecordNodeSetEvent_params_st: size 16, align 8,
    hNode 0,
    event 8
}

record! {
    cuGraphEventWaitNodeGetEvent_params_st: size 16, align 8,
    hNode 0,
    event_out 8
}

record! {
    cuGraphEventWaitNodeSetEvent_params_st: size 16, align 8,
    hNode 0,
    event 8
}

record! {
    cuGraphExecBatchMemOpNodeSetParams_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cuGraphExecChildGraphNodeSetParams_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    childGraph 16
}

record! {
    cuGraphExecDestroy_params_st: size 8, align 8,
    hGraphExec 0
}

record! {
    cuGraphExecEventRecordNodeSetEvent_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    event 16
}

record! {
    cuGraphExecEventWaitNodeSetEvent_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    event 16
}

record! {
    cuGraphExecExternalSemaphoresSignalNodeSetParams_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cuGraphExecExternalSemaphoresWaitNodeSetParams_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cuGraphExecGetFlags_params_st: size 16, align 8,
    hGraphExec 0,
    flags 8
}

record! {
    cuGraphExecHostNodeSetParams_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cuGraphExecKernelNodeSetParams_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cuGraphExecKernelNodeSetParams_v2_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cuGraphExecMemcpyNodeSetParams_params_st: size 32, align 8,
    hGraphExec 0,
    hNode 8,
    copyParams 16,
    ctx 24
}

record! {
    cuGraphExecMemsetNodeSetParams_params_st: size 32, align 8,
    hGraphExec 0,
    hNode 8,
    memsetParams 16,
    ctx 24
}

record! {
    cuGraphExecNodeSetParams_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cuGraphExecUpdate_params_st: size 32, align 8,
    hGraphExec 0,
    hGraph 8,
    hErrorNode_out 16,
    updateResult_out 24
}

record! {
    cuGraphExecUpdate_v2_params_st: size 24, align 8,
    hGraphExec 0,
    hGraph 8,
    resultInfo 16
}

record! {
    cuGraphExternalSemaphoresSignalNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    params_out 8
}

record! {
    cuGraphExternalSemaphoresSignalNodeSetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphExternalSemaphoresWaitNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    params_out 8
}

record! {
    cuGraphExternalSemaphoresWaitNodeSetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphGetEdges_params_st: size 32, align 8,
    hGraph 0,
    from 8,
    to 16,
    numEdges 24
}

record! {
    cuGraphGetEdges_v2_params_st: size 40, align 8,
    hGraph 0,
    from 8,
    to 16,
    edgeData 24,
    numEdges 32
}

record! {
    cuGraphGetNodes_params_st: size 24, align 8,
    hGraph 0,
    nodes 8,
    numNodes 16
}

record! {
    cuGraphGetRootNodes_params_st: size 24, align 8,
    hGraph 0,
    rootNodes 8,
    numRootNodes 16
}

record! {
    cuGraphHostNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphHostNodeSetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphInstantiateWithFlags_params_st: size 24, align 8,
    phGraphExec 0,
    hGraph 8,
    flags 16
}

record! {
    cuGraphInstantiateWithParams_params_st: size 24, align 8,
    phGraphExec 0,
    hGraph 8,
    instantiateParams 16
}

record! {
    cuGraphInstantiateWithParams_ptsz_params_st: size 24, align 8,
    phGraphExec 0,
    hGraph 8,
    instantiateParams 16
}

record! {
    cuGraphInstantiate_params_st: size 40, align 8,
    phGraphExec 0,
    hGraph 8,
    phErrorNode 16,
    logBuffer 24,
    bufferSize 32
}

record! {
    cuGraphInstantiate_v2_params_st: size 40, align 8,
    phGraphExec 0,
    hGraph 8,
    phErrorNode 16,
    logBuffer 24,
    bufferSize 32
}

record! {
    cuGraphKernelNodeCopyAttributes_params_st: size 16, align 8,
    dst 0,
    src 8
}

record! {
    cuGraphKernelNodeGetAttribute_params_st: size 24, align 8,
    hNode 0,
    attr 8,
    value_out 16
}

record! {
    cuGraphKernelNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphKernelNodeGetParams_v2_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphKernelNodeSetAttribute_params_st: size 24, align 8,
    hNode 0,
    attr 8,
    value 16
}

record! {
    cuGraphKernelNodeSetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphKernelNodeSetParams_v2_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphLaunch_params_st: size 16, align 8,
    hGraph 0,
    hStream 8
}

record! {
    cuGraphLaunch_ptsz_params_st: size 16, align 8,
    hGraphExec 0,
    hStream 8
}

record! {
    cuGraphMemAllocNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    params_out 8
}

record! {
    cuGraphMemFreeNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    dptr_out 8
}

record! {
    cuGraphMemcpyNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphMemcpyNodeSetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphMemsetNodeGetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphMemsetNodeSetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphNodeFindInClone_params_st: size 24, align 8,
    phNode 0,
    hOriginalNode 8,
    hClonedGraph 16
}

record! {
    cuGraphNodeGetDependencies_params_st: size 24, align 8,
    hNode 0,
    dependencies 8,
    numDependencies 16
}

record! {
    cuGraphNodeGetDependencies_v2_params_st: size 32, align 8,
    hNode 0,
    dependencies 8,
    edgeData 16,
    numDependencies 24
}

record! {
    cuGraphNodeGetDependentNodes_params_st: size 24, align 8,
    hNode 0,
    dependentNodes 8,
    numDependentNodes 16
}

record! {
    cuGraphNodeGetDependentNodes_v2_params_st: size 32, align 8,
    hNode 0,
    dependentNodes 8,
    edgeData 16,
    numDependentNodes 24
}

record! {
    cuGraphNodeGetEnabled_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    isEnabled 16
}

record! {
    cuGraphNodeGetType_params_st: size 16, align 8,
    hNode 0,
    r#type 8
}

record! {
    cuGraphNodeSetEnabled_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    isEnabled 16
}

record! {
    cuGraphNodeSetParams_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cuGraphReleaseUserObject_params_st: size 24, align 8,
    graph 0,
    object 8,
    count 16
}

record! {
    cuGraphRemoveDependencies_params_st: size 32, align 8,
    hGraph 0,
    from 8,
    to 16,
    numDependencies 24
}

record! {
    cuGraphRemoveDependencies_v2_params_st: size 40, align 8,
    hGraph 0,
    from 8,
    to 16,
    edgeData 24,
    numDependencies 32
}

record! {
    cuGraphRetainUserObject_params_st: size 24, align 8,
    graph 0,
    object 8,
    count 16,
    flags 20
}

record! {
    cuGraphUpload_params_st: size 16, align 8,
    hGraph 0,
    hStream 8
}

record! {
    cuGraphUpload_ptsz_params_st: size 16, align 8,
    hGraphExec 0,
    hStream 8
}

record! {
    cuGraphicsMapResources_params_st: size 24, align 8,
    count 0,
    resources 8,
    hStream 16
}

record! {
    cuGraphicsMapResources_ptsz_params_st: size 24, align 8,
    count 0,
    resources 8,
    hStream 16
}

record! {
    cuGraphicsResourceGetMappedMipmappedArray_params_st: size 16, align 8,
    pMipmappedArray 0,
    resource 8
}

record! {
    cuGraphicsResourceGetMappedPointer_params_st: size 24, align 8,
    pDevPtr 0,
    pSize 8,
    resource 16
}

record! {
    cuGraphicsResourceGetMappedPointer_v2_params_st: size 24, align 8,
    pDevPtr 0,
    pSize 8,
    resource 16
}

record! {
    cuGraphicsResourceSetMapFlags_params_st: size 16, align 8,
    resource 0,
    flags 8
}

record! {
    cuGraphicsResourceSetMapFlags_v2_params_st: size 16, align 8,
    resource 0,
    flags 8
}

record! {
    cuGraphicsSubResourceGetMappedArray_params_st: size 24, align 8,
    pArray 0,
    resource 8,
    arrayIndex 16,
    mipLevel 20
}

record! {
    cuGraphicsUnmapResources_params_st: size 24, align 8,
    count 0,
    resources 8,
    hStream 16
}

record! {
    cuGraphicsUnmapResources_ptsz_params_st: size 24, align 8,
    count 0,
    resources 8,
    hStream 16
}

record! {
    cuGraphicsUnregisterResource_params_st: size 8, align 8,
    resource 0
}

record! {
    cuGreenCtxCreate_params_st: size 24, align 8,
    phCtx 0,
    desc 8,
    dev 16,
    flags 20
}

record! {
    cuGreenCtxDestroy_params_st: size 8, align 8,
    hCtx 0
}

record! {
    cuGreenCtxGetDevResource_params_st: size 24, align 8,
    hCtx 0,
    resource 8,
    r#type 16
}

record! {
    cuGreenCtxGetId_params_st: size 16, align 8,
    greenCtx 0,
    greenCtxId 8
}

record! {
    cuGreenCtxRecordEvent_params_st: size 16, align 8,
    hCtx 0,
    hEvent 8
}

record! {
    cuGreenCtxStreamCreate_params_st: size 24, align 8,
    phStream 0,
    greenCtx 8,
    flags 16,
    priority 20
}

record! {
    cuGreenCtxWaitEvent_params_st: size 16, align 8,
    hCtx 0,
    hEvent 8
}

record! {
    cuImportExternalMemory_params_st: size 16, align 8,
    extMem_out 0,
    memHandleDesc 8
}

record! {
    cuImportExternalSemaphore_params_st: size 16, align 8,
    extSem_out 0,
    semHandleDesc 8
}

record! {
    cuInit_params_st: size 4, align 4,
    Flags 0
}

record! {
    cuIpcCloseMemHandle_params_st: size 8, align 8,
    dptr 0
}

record! {
    cuIpcGetEventHandle_params_st: size 16, align 8,
    pHandle 0,
    event 8
}

record! {
    cuIpcGetMemHandle_params_st: size 16, align 8,
    pHandle 0,
    dptr 8
}

record! {
    cuIpcOpenEventHandle_params_st: size 72, align 8,
    phEvent 0,
    handle 8
}

record! {
    cuIpcOpenMemHandle_params_st: size 80, align 8,
    pdptr 0,
    handle 8,
    Flags 72
}

record! {
    cuIpcOpenMemHandle_v2_params_st: size 80, align 8,
    pdptr 0,
    handle 8,
    Flags 72
}

record! {
    cuKernelGetAttribute_params_st: size 32, align 8,
    pi 0,
    attrib 8,
    kernel 16,
    dev 24
}

record! {
    cuKernelGetFunction_params_st: size 16, align 8,
    pFunc 0,
    kernel 8
}

record! {
    cuKernelGetLibrary_params_st: size 16, align 8,
    pLib 0,
    kernel 8
}

record! {
    cuKernelGetName_params_st: size 16, align 8,
    name 0,
    hfunc 8
}

record! {
    cuKernelGetParamInfo_params_st: size 32, align 8,
    kernel 0,
    paramIndex 8,
    paramOffset 16,
    paramSize 24
}

record! {
    cuKernelSetAttribute_params_st: size 24, align 8,
    attrib 0,
    val 4,
    kernel 8,
    dev 16
}

record! {
    cuKernelSetCacheConfig_params_st: size 16, align 8,
    kernel 0,
    config 8,
    dev 12
}

record! {
    cuLaunchCooperativeKernelMultiDevice_params_st: size 16, align 8,
    launchParamsList 0,
    numDevices 8,
    flags 12
}

record! {
    cuLaunchCooperativeKernel_params_st: size 56, align 8,
    f 0,
    gridDimX 8,
    gridDimY 12,
    gridDimZ 16,
    blockDimX 20,
    blockDimY 24,
    blockDimZ 28,
    sharedMemBytes 32,
    hStream 40,
    kernelParams 48
}

record! {
    cuLaunchCooperativeKernel_ptsz_params_st: size 56, align 8,
    f 0,
    gridDimX 8,
    gridDimY 12,
    gridDimZ 16,
    blockDimX 20,
    blockDimY 24,
    blockDimZ 28,
    sharedMemBytes 32,
    hStream 40,
    kernelParams 48
}

record! {
    cuLaunchGridAsync_params_st: size 24, align 8,
    f 0,
    grid_width 8,
    grid_height 12,
    hStream 16
}

record! {
    cuLaunchGrid_params_st: size 16, align 8,
    f 0,
    grid_width 8,
    grid_height 12
}

record! {
    cuLaunchHostFunc_params_st: size 24, align 8,
    hStream 0,
    r#fn 8,
    userData 16
}

record! {
    cuLaunchHostFunc_ptsz_params_st: size 24, align 8,
    hStream 0,
    r#fn 8,
    userData 16
}

record! {
    cuLaunchKernelEx_params_st: size 32, align 8,
    config 0,
    f 8,
    kernelParams 16,
    extra 24
}

record! {
    cuLaunchKernelEx_ptsz_params_st: size 32, align 8,
    config 0,
    f 8,
    kernelParams 16,
    extra 24
}

record! {
    cuLaunchKernel_params_st: size 64, align 8,
    f 0,
    gridDimX 8,
    gridDimY 12,
    gridDimZ 16,
    blockDimX 20,
    blockDimY 24,
    blockDimZ 28,
    sharedMemBytes 32,
    hStream 40,
    kernelParams 48,
    extra 56
}

record! {
    cuLaunchKernel_ptsz_params_st: size 64, align 8,
    f 0,
    gridDimX 8,
    gridDimY 12,
    gridDimZ 16,
    blockDimX 20,
    blockDimY 24,
    blockDimZ 28,
    sharedMemBytes 32,
    hStream 40,
    kernelParams 48,
    extra 56
}

record! {
    cuLaunch_params_st: size 8, align 8,
    f 0
}

record! {
    cuLibraryEnumerateKernels_params_st: size 24, align 8,
    kernels 0,
    numKernels 8,
    lib 16
}

record! {
    cuLibraryGetGlobal_params_st: size 32, align 8,
    dptr 0,
    bytes 8,
    library 16,
    name 24
}

record! {
    cuLibraryGetKernelCount_params_st: size 16, align 8,
    count 0,
    lib 8
}

record! {
    cuLibraryGetKernel_params_st: size 24, align 8,
    pKernel 0,
    library 8,
    name 16
}

record! {
    cuLibraryGetManaged_params_st: size 32, align 8,
    dptr 0,
    bytes 8,
    library 16,
    name 24
}

record! {
    cuLibraryGetModule_params_st: size 16, align 8,
    pMod 0,
    library 8
}

record! {
    cuLibraryGetUnifiedFunction_params_st: size 24, align 8,
    fptr 0,
    library 8,
    symbol 16
}

record! {
    cuLibraryLoadData_params_st: size 64, align 8,
    library 0,
    code 8,
    jitOptions 16,
    jitOptionsValues 24,
    numJitOptions 32,
    libraryOptions 40,
    libraryOptionValues 48,
    numLibraryOptions 56
}

record! {
    cuLibraryLoadFromFile_params_st: size 64, align 8,
    library 0,
    fileName 8,
    jitOptions 16,
    jitOptionsValues 24,
    numJitOptions 32,
    libraryOptions 40,
    libraryOptionValues 48,
    numLibraryOptions 56
}

record! {
    cuLibraryUnload_params_st: size 8, align 8,
    library 0
}

record! {
    cuLinkAddData_params_st: size 64, align 8,
    state 0,
    r#type 8,
    data 16,
    size 24,
    name 32,
    numOptions 40,
    options 48,
    optionValues 56
}

record! {
    cuLinkAddData_v2_params_st: size 64, align 8,
    state 0,
    r#type 8,
    data 16,
    size 24,
    name 32,
    numOptions 40,
    options 48,
    optionValues 56
}

record! {
    cuLinkAddFile_params_st: size 48, align 8,
    state 0,
    r#type 8,
    path 16,
    numOptions 24,
    options 32,
    optionValues 40
}

record! {
    cuLinkAddFile_v2_params_st: size 48, align 8,
    state 0,
    r#type 8,
    path 16,
    numOptions 24,
    options 32,
    optionValues 40
}

record! {
    cuLinkComplete_params_st: size 24, align 8,
    state 0,
    cubinOut 8,
    sizeOut 16
}

record! {
    cuLinkCreate_params_st: size 32, align 8,
    numOptions 0,
    options 8,
    optionValues 16,
    stateOut 24
}

record! {
    cuLinkCreate_v2_params_st: size 32, align 8,
    numOptions 0,
    options 8,
    optionValues 16,
    stateOut 24
}

record! {
    cuLinkDestroy_params_st: size 8, align 8,
    state 0
}

record! {
    cuLogsCurrent_params_st: size 16, align 8,
    iterator_out 0,
    flags 8
}

record! {
    cuLogsDumpToFile_params_st: size 24, align 8,
    iterator 0,
    pathToFile 8,
    flags 16
}

record! {
    cuLogsDumpToMemory_params_st: size 32, align 8,
    iterator 0,
    buffer 8,
    size 16,
    flags 24
}

record! {
    cuLogsRegisterCallback_params_st: size 24, align 8,
    callbackFunc 0,
    userData 8,
    callback_out 16
}

record! {
    cuLogsUnregisterCallback_params_st: size 8, align 8,
    callback 0
}

record! {
    cuMemAddressFree_params_st: size 16, align 8,
    ptr 0,
    size 8
}

record! {
    cuMemAddressReserve_params_st: size 40, align 8,
    ptr 0,
    size 8,
    alignment 16,
    addr 24,
    flags 32
}

record! {
    cuMemAdvise_params_st: size 24, align 8,
    devPtr 0,
    count 8,
    advice 16,
    device 20
}

record! {
    cuMemAdvise_v2_params_st: size 32, align 8,
    devPtr 0,
    count 8,
    advice 16,
    location 20
}

record! {
    cuMemAllocAsync_params_st: size 24, align 8,
    dptr 0,
    bytesize 8,
    hStream 16
}

record! {
    cuMemAllocAsync_ptsz_params_st: size 24, align 8,
    dptr 0,
    bytesize 8,
    hStream 16
}

record! {
    cuMemAllocFromPoolAsync_params_st: size 32, align 8,
    dptr 0,
    bytesize 8,
    pool 16,
    hStream 24
}

record! {
    cuMemAllocFromPoolAsync_ptsz_params_st: size 32, align 8,
    dptr 0,
    bytesize 8,
    pool 16,
    hStream 24
}

record! {
    cuMemAllocHost_params_st: size 16, align 8,
    pp 0,
    bytesize 8
}

record! {
    cuMemAllocHost_v2_params_st: size 16, align 8,
    pp 0,
    bytesize 8
}

record! {
    cuMemAllocManaged_params_st: size 24, align 8,
    dptr 0,
    bytesize 8,
    flags 16
}

record! {
    cuMemAllocPitch_params_st: size 32, align 8,
    dptr 0,
    pPitch 8,
    WidthInBytes 16,
    Height 20,
    ElementSizeBytes 24
}

record! {
    cuMemAllocPitch_v2_params_st: size 40, align 8,
    dptr 0,
    pPitch 8,
    WidthInBytes 16,
    Height 24,
    ElementSizeBytes 32
}

record! {
    cuMemAlloc_params_st: size 16, align 8,
    dptr 0,
    bytesize 8
}

record! {
    cuMemAlloc_v2_params_st: size 16, align 8,
    dptr 0,
    bytesize 8
}

record! {
    cuMemBatchDecompressAsync_params_st: size 40, align 8,
    paramsArray 0,
    count 8,
    flags 16,
    errorIndex 24,
    stream 32
}

record! {
    cuMemBatchDecompressAsync_ptsz_params_st: size 40, align 8,
    paramsArray 0,
    count 8,
    flags 16,
    errorIndex 24,
    stream 32
}

record! {
    cuMemCreate_params_st: size 32, align 8,
    handle 0,
    size 8,
    prop 16,
    flags 24
}

record! {
    cuMemDiscardAndPrefetchBatchAsync_params_st: size 64, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    prefetchLocs 24,
    prefetchLocIdxs 32,
    numPrefetchLocs 40,
    flags 48,
    hStream 56
}

record! {
    cuMemDiscardAndPrefetchBatchAsync_ptsz_params_st: size 64, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    prefetchLocs 24,
    prefetchLocIdxs 32,
    numPrefetchLocs 40,
    flags 48,
    hStream 56
}

record! {
    cuMemDiscardBatchAsync_params_st: size 40, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    flags 24,
    hStream 32
}

record! {
    cuMemDiscardBatchAsync_ptsz_params_st: size 40, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    flags 24,
    hStream 32
}

record! {
    cuMemExportToShareableHandle_params_st: size 32, align 8,
    shareableHandle 0,
    handle 8,
    handleType 16,
    flags 24
}

record! {
    cuMemFreeAsync_params_st: size 16, align 8,
    dptr 0,
    hStream 8
}

record! {
    cuMemFreeAsync_ptsz_params_st: size 16, align 8,
    dptr 0,
    hStream 8
}

record! {
    cuMemFreeHost_params_st: size 8, align 8,
    p 0
}

record! {
    cuMemFree_params_st: size 4, align 4,
    dptr 0
}

record! {
    cuMemFree_v2_params_st: size 8, align 8,
    dptr 0
}

record! {
    cuMemGetAccess_params_st: size 24, align 8,
    flags 0,
    location 8,
    ptr 16
}

record! {
    cuMemGetAddressRange_params_st: size 24, align 8,
    pbase 0,
    psize 8,
    dptr 16
}

record! {
    cuMemGetAddressRange_v2_params_st: size 24, align 8,
    pbase 0,
    psize 8,
    dptr 16
}

record! {
    cuMemGetAllocationGranularity_params_st: size 24, align 8,
    granularity 0,
    prop 8,
    option 16
}

record! {
    cuMemGetAllocationPropertiesFromHandle_params_st: size 16, align 8,
    prop 0,
    handle 8
}

record! {
    cuMemGetDefaultMemPool_params_st: size 24, align 8,
    pool_out 0,
    location 8,
    r#type 16
}

record! {
    cuMemGetHandleForAddressRange_params_st: size 40, align 8,
    handle 0,
    dptr 8,
    size 16,
    handleType 24,
    flags 32
}

record! {
    cuMemGetInfo_params_st: size 16, align 8,
    free 0,
    total 8
}

record! {
    cuMemGetInfo_v2_params_st: size 16, align 8,
    free 0,
    total 8
}

record! {
    cuMemGetMemPool_params_st: size 24, align 8,
    pool 0,
    location 8,
    r#type 16
}

record! {
    cuMemHostAlloc_params_st: size 24, align 8,
    pp 0,
    bytesize 8,
    Flags 16
}

record! {
    cuMemHostGetDevicePointer_params_st: size 24, align 8,
    pdptr 0,
    p 8,
    Flags 16
}

record! {
    cuMemHostGetDevicePointer_v2_params_st: size 24, align 8,
    pdptr 0,
    p 8,
    Flags 16
}

record! {
    cuMemHostGetFlags_params_st: size 16, align 8,
    pFlags 0,
    p 8
}

record! {
    cuMemHostRegister_params_st: size 24, align 8,
    p 0,
    bytesize 8,
    Flags 16
}

record! {
    cuMemHostRegister_v2_params_st: size 24, align 8,
    p 0,
    bytesize 8,
    Flags 16
}

record! {
    cuMemHostUnregister_params_st: size 8, align 8,
    p 0
}

record! {
    cuMemImportFromShareableHandle_params_st: size 24, align 8,
    handle 0,
    osHandle 8,
    shHandleType 16
}

record! {
    cuMemMapArrayAsync_params_st: size 24, align 8,
    mapInfoList 0,
    count 8,
    hStream 16
}

record! {
    cuMemMapArrayAsync_ptsz_params_st: size 24, align 8,
    mapInfoList 0,
    count 8,
    hStream 16
}

record! {
    cuMemMap_params_st: size 40, align 8,
    ptr 0,
    size 8,
    offset 16,
    handle 24,
    flags 32
}

record! {
    cuMemPoolCreate_params_st: size 16, align 8,
    pool 0,
    poolProps 8
}

record! {
    cuMemPoolDestroy_params_st: size 8, align 8,
    pool 0
}

record! {
    cuMemPoolExportPointer_params_st: size 16, align 8,
    shareData_out 0,
    ptr 8
}

record! {
    cuMemPoolExportToShareableHandle_params_st: size 32, align 8,
    handle_out 0,
    pool 8,
    handleType 16,
    flags 24
}

record! {
    cuMemPoolGetAccess_params_st: size 24, align 8,
    flags 0,
    memPool 8,
    location 16
}

record! {
    cuMemPoolGetAttribute_params_st: size 24, align 8,
    pool 0,
    attr 8,
    value 16
}

record! {
    cuMemPoolImportFromShareableHandle_params_st: size 32, align 8,
    pool_out 0,
    handle 8,
    handleType 16,
    flags 24
}

record! {
    cuMemPoolImportPointer_params_st: size 24, align 8,
    ptr_out 0,
    pool 8,
    shareData 16
}

record! {
    cuMemPoolSetAccess_params_st: size 24, align 8,
    pool 0,
    map 8,
    count 16
}

record! {
    cuMemPoolSetAttribute_params_st: size 24, align 8,
    pool 0,
    attr 8,
    value 16
}

record! {
    cuMemPoolTrimTo_params_st: size 16, align 8,
    pool 0,
    minBytesToKeep 8
}

record! {
    cuMemPrefetchAsync_params_st: size 32, align 8,
    devPtr 0,
    count 8,
    dstDevice 16,
    hStream 24
}

record! {
    cuMemPrefetchAsync_ptsz_params_st: size 32, align 8,
    devPtr 0,
    count 8,
    dstDevice 16,
    hStream 24
}

record! {
    cuMemPrefetchAsync_v2_params_st: size 40, align 8,
    devPtr 0,
    count 8,
    location 16,
    flags 24,
    hStream 32
}

record! {
    cuMemPrefetchAsync_v2_ptsz_params_st: size 40, align 8,
    devPtr 0,
    count 8,
    location 16,
    flags 24,
    hStream 32
}

record! {
    cuMemPrefetchBatchAsync_params_st: size 64, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    prefetchLocs 24,
    prefetchLocIdxs 32,
    numPrefetchLocs 40,
    flags 48,
    hStream 56
}

record! {
    cuMemPrefetchBatchAsync_ptsz_params_st: size 64, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    prefetchLocs 24,
    prefetchLocIdxs 32,
    numPrefetchLocs 40,
    flags 48,
    hStream 56
}

record! {
    cuMemRangeGetAttribute_params_st: size 40, align 8,
    data 0,
    dataSize 8,
    attribute 16,
    devPtr 24,
    count 32
}

record! {
    cuMemRangeGetAttributes_params_st: size 48, align 8,
    data 0,
    dataSizes 8,
    attributes 16,
    numAttributes 24,
    devPtr 32,
    count 40
}

record! {
    cuMemRelease_params_st: size 8, align 8,
    handle 0
}

record! {
    cuMemRetainAllocationHandle_params_st: size 16, align 8,
    handle 0,
    addr 8
}

record! {
    cuMemSetAccess_params_st: size 32, align 8,
    ptr 0,
    size 8,
    desc 16,
    count 24
}

record! {
    cuMemSetMemPool_params_st: size 24, align 8,
    location 0,
    r#type 8,
    pool 16
}

record! {
    cuMemUnmap_params_st: size 16, align 8,
    ptr 0,
    size 8
}

record! {
    cuMemcpy2DAsync_params_st: size 16, align 8,
    pCopy 0,
    hStream 8
}

record! {
    cuMemcpy2DAsync_v2_params_st: size 16, align 8,
    pCopy 0,
    hStream 8
}

record! {
    cuMemcpy2DAsync_v2_ptsz_params_st: size 16, align 8,
    pCopy 0,
    hStream 8
}

record! {
    cuMemcpy2DUnaligned_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy2DUnaligned_v2_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy2DUnaligned_v2_ptds_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy2D_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy2D_v2_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy2D_v2_ptds_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy3DAsync_params_st: size 16, align 8,
    pCopy 0,
    hStream 8
}

record! {
    cuMemcpy3DAsync_v2_params_st: size 16, align 8,
    pCopy 0,
    hStream 8
}

record! {
    cuMemcpy3DAsync_v2_ptsz_params_st: size 16, align 8,
    pCopy 0,
    hStream 8
}

record! {
    cuMemcpy3DBatchAsync_params_st: size 40, align 8,
    numOps 0,
    opList 8,
    failIdx 16,
    flags 24,
    hStream 32
}

record! {
    cuMemcpy3DBatchAsync_ptsz_params_st: size 40, align 8,
    numOps 0,
    opList 8,
    failIdx 16,
    flags 24,
    hStream 32
}

record! {
    cuMemcpy3DBatchAsync_v2_params_st: size 32, align 8,
    numOps 0,
    opList 8,
    flags 16,
    hStream 24
}

record! {
    cuMemcpy3DBatchAsync_v2_ptsz_params_st: size 32, align 8,
    numOps 0,
    opList 8,
    flags 16,
    hStream 24
}

record! {
    cuMemcpy3DPeerAsync_params_st: size 16, align 8,
    pCopy 0,
    hStream 8
}

record! {
    cuMemcpy3DPeerAsync_ptsz_params_st: size 16, align 8,
    pCopy 0,
    hStream 8
}

record! {
    cuMemcpy3DPeer_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy3DPeer_ptds_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy3D_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy3D_v2_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpy3D_v2_ptds_params_st: size 8, align 8,
    pCopy 0
}

record! {
    cuMemcpyAsync_params_st: size 32, align 8,
    dst 0,
    src 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyAsync_ptsz_params_st: size 32, align 8,
    dst 0,
    src 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyAtoA_params_st: size 32, align 8,
    dstArray 0,
    dstOffset 8,
    srcArray 16,
    srcOffset 24,
    ByteCount 28
}

record! {
    cuMemcpyAtoA_v2_params_st: size 40, align 8,
    dstArray 0,
    dstOffset 8,
    srcArray 16,
    srcOffset 24,
    ByteCount 32
}

record! {
    cuMemcpyAtoA_v2_ptds_params_st: size 40, align 8,
    dstArray 0,
    dstOffset 8,
    srcArray 16,
    srcOffset 24,
    ByteCount 32
}

record! {
    cuMemcpyAtoD_params_st: size 24, align 8,
    dstDevice 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 20
}

record! {
    cuMemcpyAtoD_v2_params_st: size 32, align 8,
    dstDevice 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 24
}

record! {
    cuMemcpyAtoD_v2_ptds_params_st: size 32, align 8,
    dstDevice 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 24
}

record! {
    cuMemcpyAtoHAsync_params_st: size 32, align 8,
    dstHost 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 20,
    hStream 24
}

record! {
    cuMemcpyAtoHAsync_v2_params_st: size 40, align 8,
    dstHost 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 24,
    hStream 32
}

record! {
    cuMemcpyAtoHAsync_v2_ptsz_params_st: size 40, align 8,
    dstHost 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 24,
    hStream 32
}

record! {
    cuMemcpyAtoH_params_st: size 24, align 8,
    dstHost 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 20
}

record! {
    cuMemcpyAtoH_v2_params_st: size 32, align 8,
    dstHost 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 24
}

record! {
    cuMemcpyAtoH_v2_ptds_params_st: size 32, align 8,
    dstHost 0,
    srcArray 8,
    srcOffset 16,
    ByteCount 24
}

record! {
    cuMemcpyBatchAsync_params_st: size 72, align 8,
    dsts 0,
    srcs 8,
    sizes 16,
    count 24,
    attrs 32,
    attrsIdxs 40,
    numAttrs 48,
    failIdx 56,
    hStream 64
}

record! {
    cuMemcpyBatchAsync_ptsz_params_st: size 72, align 8,
    dsts 0,
    srcs 8,
    sizes 16,
    count 24,
    attrs 32,
    attrsIdxs 40,
    numAttrs 48,
    failIdx 56,
    hStream 64
}

record! {
    cuMemcpyBatchAsync_v2_params_st: size 64, align 8,
    dsts 0,
    srcs 8,
    sizes 16,
    count 24,
    attrs 32,
    attrsIdxs 40,
    numAttrs 48,
    hStream 56
}

record! {
    cuMemcpyBatchAsync_v2_ptsz_params_st: size 64, align 8,
    dsts 0,
    srcs 8,
    sizes 16,
    count 24,
    attrs 32,
    attrsIdxs 40,
    numAttrs 48,
    hStream 56
}

record! {
    cuMemcpyDtoA_params_st: size 24, align 8,
    dstArray 0,
    dstOffset 8,
    srcDevice 12,
    ByteCount 16
}

record! {
    cuMemcpyDtoA_v2_params_st: size 32, align 8,
    dstArray 0,
    dstOffset 8,
    srcDevice 16,
    ByteCount 24
}

record! {
    cuMemcpyDtoA_v2_ptds_params_st: size 32, align 8,
    dstArray 0,
    dstOffset 8,
    srcDevice 16,
    ByteCount 24
}

record! {
    cuMemcpyDtoDAsync_params_st: size 24, align 8,
    dstDevice 0,
    srcDevice 4,
    ByteCount 8,
    hStream 16
}

record! {
    cuMemcpyDtoDAsync_v2_params_st: size 32, align 8,
    dstDevice 0,
    srcDevice 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyDtoDAsync_v2_ptsz_params_st: size 32, align 8,
    dstDevice 0,
    srcDevice 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyDtoD_params_st: size 12, align 4,
    dstDevice 0,
    srcDevice 4,
    ByteCount 8
}

record! {
    cuMemcpyDtoD_v2_params_st: size 24, align 8,
    dstDevice 0,
    srcDevice 8,
    ByteCount 16
}

record! {
    cuMemcpyDtoD_v2_ptds_params_st: size 24, align 8,
    dstDevice 0,
    srcDevice 8,
    ByteCount 16
}

record! {
    cuMemcpyDtoHAsync_params_st: size 24, align 8,
    dstHost 0,
    srcDevice 8,
    ByteCount 12,
    hStream 16
}

record! {
    cuMemcpyDtoHAsync_v2_params_st: size 32, align 8,
    dstHost 0,
    srcDevice 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyDtoHAsync_v2_ptsz_params_st: size 32, align 8,
    dstHost 0,
    srcDevice 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyDtoH_params_st: size 16, align 8,
    dstHost 0,
    srcDevice 8,
    ByteCount 12
}

record! {
    cuMemcpyDtoH_v2_params_st: size 24, align 8,
    dstHost 0,
    srcDevice 8,
    ByteCount 16
}

record! {
    cuMemcpyDtoH_v2_ptds_params_st: size 24, align 8,
    dstHost 0,
    srcDevice 8,
    ByteCount 16
}

record! {
    cuMemcpyHtoAAsync_params_st: size 40, align 8,
    dstArray 0,
    dstOffset 8,
    srcHost 16,
    ByteCount 24,
    hStream 32
}

record! {
    cuMemcpyHtoAAsync_v2_params_st: size 40, align 8,
    dstArray 0,
    dstOffset 8,
    srcHost 16,
    ByteCount 24,
    hStream 32
}

record! {
    cuMemcpyHtoAAsync_v2_ptsz_params_st: size 40, align 8,
    dstArray 0,
    dstOffset 8,
    srcHost 16,
    ByteCount 24,
    hStream 32
}

record! {
    cuMemcpyHtoA_params_st: size 32, align 8,
    dstArray 0,
    dstOffset 8,
    srcHost 16,
    ByteCount 24
}

record! {
    cuMemcpyHtoA_v2_params_st: size 32, align 8,
    dstArray 0,
    dstOffset 8,
    srcHost 16,
    ByteCount 24
}

record! {
    cuMemcpyHtoA_v2_ptds_params_st: size 32, align 8,
    dstArray 0,
    dstOffset 8,
    srcHost 16,
    ByteCount 24
}

record! {
    cuMemcpyHtoDAsync_params_st: size 32, align 8,
    dstDevice 0,
    srcHost 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyHtoDAsync_v2_params_st: size 32, align 8,
    dstDevice 0,
    srcHost 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyHtoDAsync_v2_ptsz_params_st: size 32, align 8,
    dstDevice 0,
    srcHost 8,
    ByteCount 16,
    hStream 24
}

record! {
    cuMemcpyHtoD_params_st: size 24, align 8,
    dstDevice 0,
    srcHost 8,
    ByteCount 16
}

record! {
    cuMemcpyHtoD_v2_params_st: size 24, align 8,
    dstDevice 0,
    srcHost 8,
    ByteCount 16
}

record! {
    cuMemcpyHtoD_v2_ptds_params_st: size 24, align 8,
    dstDevice 0,
    srcHost 8,
    ByteCount 16
}

record! {
    cuMemcpyPeerAsync_params_st: size 48, align 8,
    dstDevice 0,
    dstContext 8,
    srcDevice 16,
    srcContext 24,
    ByteCount 32,
    hStream 40
}

record! {
    cuMemcpyPeerAsync_ptsz_params_st: size 48, align 8,
    dstDevice 0,
    dstContext 8,
    srcDevice 16,
    srcContext 24,
    ByteCount 32,
    hStream 40
}

record! {
    cuMemcpyPeer_params_st: size 40, align 8,
    dstDevice 0,
    dstContext 8,
    srcDevice 16,
    srcContext 24,
    ByteCount 32
}

record! {
    cuMemcpyPeer_ptds_params_st: size 40, align 8,
    dstDevice 0,
    dstContext 8,
    srcDevice 16,
    srcContext 24,
    ByteCount 32
}

record! {
    cuMemcpy_params_st: size 24, align 8,
    dst 0,
    src 8,
    ByteCount 16
}

record! {
    cuMemcpy_ptds_params_st: size 24, align 8,
    dst 0,
    src 8,
    ByteCount 16
}

record! {
    cuMemsetD16Async_params_st: size 32, align 8,
    dstDevice 0,
    us 8,
    N 16,
    hStream 24
}

record! {
    cuMemsetD16Async_ptsz_params_st: size 32, align 8,
    dstDevice 0,
    us 8,
    N 16,
    hStream 24
}

record! {
    cuMemsetD16_params_st: size 12, align 4,
    dstDevice 0,
    us 4,
    N 8
}

record! {
    cuMemsetD16_v2_params_st: size 24, align 8,
    dstDevice 0,
    us 8,
    N 16
}

record! {
    cuMemsetD16_v2_ptds_params_st: size 24, align 8,
    dstDevice 0,
    us 8,
    N 16
}

record! {
    cuMemsetD2D16Async_params_st: size 48, align 8,
    dstDevice 0,
    dstPitch 8,
    us 16,
    Width 24,
    Height 32,
    hStream 40
}

record! {
    cuMemsetD2D16Async_ptsz_params_st: size 48, align 8,
    dstDevice 0,
    dstPitch 8,
    us 16,
    Width 24,
    Height 32,
    hStream 40
}

record! {
    cuMemsetD2D16_params_st: size 20, align 4,
    dstDevice 0,
    dstPitch 4,
    us 8,
    Width 12,
    Height 16
}

record! {
    cuMemsetD2D16_v2_params_st: size 40, align 8,
    dstDevice 0,
    dstPitch 8,
    us 16,
    Width 24,
    Height 32
}

record! {
    cuMemsetD2D16_v2_ptds_params_st: size 40, align 8,
    dstDevice 0,
    dstPitch 8,
    us 16,
    Width 24,
    Height 32
}

record! {
    cuMemsetD2D32Async_params_st: size 48, align 8,
    dstDevice 0,
    dstPitch 8,
    ui 16,
    Width 24,
    Height 32,
    hStream 40
}

record! {
    cuMemsetD2D32Async_ptsz_params_st: size 48, align 8,
    dstDevice 0,
    dstPitch 8,
    ui 16,
    Width 24,
    Height 32,
    hStream 40
}

record! {
    cuMemsetD2D32_params_st: size 20, align 4,
    dstDevice 0,
    dstPitch 4,
    ui 8,
    Width 12,
    Height 16
}

record! {
    cuMemsetD2D32_v2_params_st: size 40, align 8,
    dstDevice 0,
    dstPitch 8,
    ui 16,
    Width 24,
    Height 32
}

record! {
    cuMemsetD2D32_v2_ptds_params_st: size 40, align 8,
    dstDevice 0,
    dstPitch 8,
    ui 16,
    Width 24,
    Height 32
}

record! {
    cuMemsetD2D8Async_params_st: size 48, align 8,
    dstDevice 0,
    dstPitch 8,
    uc 16,
    Width 24,
    Height 32,
    hStream 40
}

record! {
    cuMemsetD2D8Async_ptsz_params_st: size 48, align 8,
    dstDevice 0,
    dstPitch 8,
    uc 16,
    Width 24,
    Height 32,
    hStream 40
}

record! {
    cuMemsetD2D8_params_st: size 20, align 4,
    dstDevice 0,
    dstPitch 4,
    uc 8,
    Width 12,
    Height 16
}

record! {
    cuMemsetD2D8_v2_params_st: size 40, align 8,
    dstDevice 0,
    dstPitch 8,
    uc 16,
    Width 24,
    Height 32
}

record! {
    cuMemsetD2D8_v2_ptds_params_st: size 40, align 8,
    dstDevice 0,
    dstPitch 8,
    uc 16,
    Width 24,
    Height 32
}

record! {
    cuMemsetD32Async_params_st: size 32, align 8,
    dstDevice 0,
    ui 8,
    N 16,
    hStream 24
}

record! {
    cuMemsetD32Async_ptsz_params_st: size 32, align 8,
    dstDevice 0,
    ui 8,
    N 16,
    hStream 24
}

record! {
    cuMemsetD32_params_st: size 12, align 4,
    dstDevice 0,
    ui 4,
    N 8
}

record! {
    cuMemsetD32_v2_params_st: size 24, align 8,
    dstDevice 0,
    ui 8,
    N 16
}

record! {
    cuMemsetD32_v2_ptds_params_st: size 24, align 8,
    dstDevice 0,
    ui 8,
    N 16
}

record! {
    cuMemsetD8Async_params_st: size 32, align 8,
    dstDevice 0,
    uc 8,
    N 16,
    hStream 24
}

record! {
    cuMemsetD8Async_ptsz_params_st: size 32, align 8,
    dstDevice 0,
    uc 8,
    N 16,
    hStream 24
}

record! {
    cuMemsetD8_params_st: size 12, align 4,
    dstDevice 0,
    uc 4,
    N 8
}

record! {
    cuMemsetD8_v2_params_st: size 24, align 8,
    dstDevice 0,
    uc 8,
    N 16
}

record! {
    cuMemsetD8_v2_ptds_params_st: size 24, align 8,
    dstDevice 0,
    uc 8,
    N 16
}

record! {
    cuMipmappedArrayCreate_params_st: size 24, align 8,
    pHandle 0,
    pMipmappedArrayDesc 8,
    numMipmapLevels 16
}

record! {
    cuMipmappedArrayDestroy_params_st: size 8, align 8,
    hMipmappedArray 0
}

record! {
    cuMipmappedArrayGetLevel_params_st: size 24, align 8,
    pLevelArray 0,
    hMipmappedArray 8,
    level 16
}

record! {
    cuMipmappedArrayGetMemoryRequirements_params_st: size 24, align 8,
    memoryRequirements 0,
    mipmap 8,
    device 16
}

record! {
    cuMipmappedArrayGetSparseProperties_params_st: size 16, align 8,
    sparseProperties 0,
    mipmap 8
}

record! {
    cuModuleEnumerateFunctions_params_st: size 24, align 8,
    functions 0,
    numFunctions 8,
    r#mod 16
}

record! {
    cuModuleGetFunctionCount_params_st: size 16, align 8,
    count 0,
    r#mod 8
}

record! {
    cuModuleGetFunction_params_st: size 24, align 8,
    hfunc 0,
    hmod 8,
    name 16
}

record! {
    cuModuleGetGlobal_params_st: size 32, align 8,
    dptr 0,
    bytes 8,
    hmod 16,
    name 24
}

record! {
    cuModuleGetGlobal_v2_params_st: size 32, align 8,
    dptr 0,
    bytes 8,
    hmod 16,
    name 24
}

record! {
    cuModuleGetLoadingMode_params_st: size 8, align 8,
    mode 0
}

record! {
    cuModuleGetSurfRef_params_st: size 24, align 8,
    pSurfRef 0,
    hmod 8,
    name 16
}

record! {
    cuModuleGetTexRef_params_st: size 24, align 8,
    pTexRef 0,
    hmod 8,
    name 16
}

record! {
    cuModuleLoadDataEx_params_st: size 40, align 8,
    module 0,
    image 8,
    numOptions 16,
    options 24,
    optionValues 32
}

record! {
    cuModuleLoadData_params_st: size 16, align 8,
    module 0,
    image 8
}

record! {
    cuModuleLoadFatBinary_params_st: size 16, align 8,
    module 0,
    fatCubin 8
}

record! {
    cuModuleLoad_params_st: size 16, align 8,
    module 0,
    fname 8
}

record! {
    cuModuleUnload_params_st: size 8, align 8,
    hmod 0
}

record! {
    cuMulticastAddDevice_params_st: size 16, align 8,
    mcHandle 0,
    dev 8
}

record! {
    cuMulticastBindAddr_params_st: size 40, align 8,
    mcHandle 0,
    mcOffset 8,
    memptr 16,
    size 24,
    flags 32
}

record! {
    cuMulticastBindMem_params_st: size 48, align 8,
    mcHandle 0,
    mcOffset 8,
    memHandle 16,
    memOffset 24,
    size 32,
    flags 40
}

record! {
    cuMulticastCreate_params_st: size 16, align 8,
    mcHandle 0,
    prop 8
}

record! {
    cuMulticastGetGranularity_params_st: size 24, align 8,
    granularity 0,
    prop 8,
    option 16
}

record! {
    cuMulticastUnbind_params_st: size 32, align 8,
    mcHandle 0,
    dev 8,
    mcOffset 16,
    size 24
}

record! {
    cuOccupancyAvailableDynamicSMemPerBlock_params_st: size 24, align 8,
    dynamicSmemSize 0,
    func 8,
    numBlocks 16,
    blockSize 20
}

record! {
    cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_params_st: size 40, align 8,
    numBlocks 0,
    func 8,
    blockSize 16,
    dynamicSMemSize 24,
    flags 32
}

record! {
    cuOccupancyMaxActiveBlocksPerMultiprocessor_params_st: size 32, align 8,
    numBlocks 0,
    func 8,
    blockSize 16,
    dynamicSMemSize 24
}

record! {
    cuOccupancyMaxActiveClusters_params_st: size 24, align 8,
    numClusters 0,
    func 8,
    config 16
}

record! {
    cuOccupancyMaxPotentialBlockSizeWithFlags_params_st: size 48, align 8,
    minGridSize 0,
    blockSize 8,
    func 16,
    blockSizeToDynamicSMemSize 24,
    dynamicSMemSize 32,
    blockSizeLimit 40,
    flags 44
}

record! {
    cuOccupancyMaxPotentialBlockSize_params_st: size 48, align 8,
    minGridSize 0,
    blockSize 8,
    func 16,
    blockSizeToDynamicSMemSize 24,
    dynamicSMemSize 32,
    blockSizeLimit 40
}

record! {
    cuOccupancyMaxPotentialClusterSize_params_st: size 24, align 8,
    clusterSize 0,
    func 8,
    config 16
}

record! {
    cuParamSetSize_params_st: size 16, align 8,
    hfunc 0,
    numbytes 8
}

record! {
    cuParamSetTexRef_params_st: size 24, align 8,
    hfunc 0,
    texunit 8,
    hTexRef 16
}

record! {
    cuParamSetf_params_st: size 16, align 8,
    hfunc 0,
    offset 8,
    value 12
}

record! {
    cuParamSeti_params_st: size 16, align 8,
    hfunc 0,
    offset 8,
    value 12
}

record! {
    cuParamSetv_params_st: size 32, align 8,
    hfunc 0,
    offset 8,
    ptr 16,
    numbytes 24
}

record! {
    cuPointerGetAttribute_params_st: size 24, align 8,
    data 0,
    attribute 8,
    ptr 16
}

record! {
    cuPointerGetAttributes_params_st: size 32, align 8,
    numAttributes 0,
    attributes 8,
    data 16,
    ptr 24
}

record! {
    cuPointerSetAttribute_params_st: size 24, align 8,
    value 0,
    attribute 8,
    ptr 16
}

record! {
    cuSignalExternalSemaphoresAsync_params_st: size 32, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16,
    stream 24
}

record! {
    cuSignalExternalSemaphoresAsync_ptsz_params_st: size 32, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16,
    stream 24
}

record! {
    cuStreamAddCallback_params_st: size 32, align 8,
    hStream 0,
    callback 8,
    userData 16,
    flags 24
}

record! {
    cuStreamAddCallback_ptsz_params_st: size 32, align 8,
    hStream 0,
    callback 8,
    userData 16,
    flags 24
}

record! {
    cuStreamAttachMemAsync_params_st: size 32, align 8,
    hStream 0,
    dptr 8,
    length 16,
    flags 24
}

record! {
    cuStreamAttachMemAsync_ptsz_params_st: size 32, align 8,
    hStream 0,
    dptr 8,
    length 16,
    flags 24
}

record! {
    cuStreamBatchMemOp_params_st: size 32, align 8,
    stream 0,
    count 8,
    paramArray 16,
    flags 24
}

record! {
    cuStreamBatchMemOp_ptsz_params_st: size 32, align 8,
    stream 0,
    count 8,
    paramArray 16,
    flags 24
}

record! {
    cuStreamBatchMemOp_v2_params_st: size 32, align 8,
    stream 0,
    count 8,
    paramArray 16,
    flags 24
}

record! {
    cuStreamBatchMemOp_v2_ptsz_params_st: size 32, align 8,
    stream 0,
    count 8,
    paramArray 16,
    flags 24
}

record! {
    cuStreamBeginCaptureToGraph_params_st: size 48, align 8,
    hStream 0,
    hGraph 8,
    dependencies 16,
    dependencyData 24,
    numDependencies 32,
    mode 40
}

record! {
    cuStreamBeginCaptureToGraph_ptsz_params_st: size 48, align 8,
    hStream 0,
    hGraph 8,
    dependencies 16,
    dependencyData 24,
    numDependencies 32,
    mode 40
}

record! {
    cuStreamBeginCapture_params_st: size 8, align 8,
    hStream 0
}

record! {
    cuStreamBeginCapture_ptsz_params_st: size 8, align 8,
    hStream 0
}

record! {
    cuStreamBeginCapture_v2_params_st: size 16, align 8,
    hStream 0,
    mode 8
}

record! {
    cuStreamBeginCapture_v2_ptsz_params_st: size 16, align 8,
    hStream 0,
    mode 8
}

record! {
    cuStreamCopyAttributes_params_st: size 16, align 8,
    dstStream 0,
    srcStream 8
}

record! {
    cuStreamCopyAttributes_ptsz_params_st: size 16, align 8,
    dst 0,
    src 8
}

record! {
    cuStreamCreateWithPriority_params_st: size 16, align 8,
    phStream 0,
    flags 8,
    priority 12
}

record! {
    cuStreamCreate_params_st: size 16, align 8,
    phStream 0,
    Flags 8
}

record! {
    cuStreamDestroy_params_st: size 8, align 8,
    hStream 0
}

record! {
    cuStreamDestroy_v2_params_st: size 8, align 8,
    hStream 0
}

record! {
    cuStreamEndCapture_params_st: size 16, align 8,
    hStream 0,
    phGraph 8
}

record! {
    cuStreamEndCapture_ptsz_params_st: size 16, align 8,
    hStream 0,
    phGraph 8
}

record! {
    cuStreamGetAttribute_params_st: size 24, align 8,
    hStream 0,
    attr 8,
    value 16
}

record! {
    cuStreamGetAttribute_ptsz_params_st: size 24, align 8,
    hStream 0,
    attr 8,
    value_out 16
}

record! {
    cuStreamGetCaptureInfo_params_st: size 24, align 8,
    hStream 0,
    captureStatus_out 8,
    id_out 16
}

record! {
    cuStreamGetCaptureInfo_ptsz_params_st: size 24, align 8,
    hStream 0,
    captureStatus_out 8,
    id_out 16
}

record! {
    cuStreamGetCaptureInfo_v2_params_st: size 48, align 8,
    hStream 0,
    captureStatus_out 8,
    id_out 16,
    graph_out 24,
    dependencies_out 32,
    numDependencies_out 40
}

record! {
    cuStreamGetCaptureInfo_v2_ptsz_params_st: size 48, align 8,
    hStream 0,
    captureStatus_out 8,
    id_out 16,
    graph_out 24,
    dependencies_out 32,
    numDependencies_out 40
}

record! {
    cuStreamGetCaptureInfo_v3_params_st: size 56, align 8,
    hStream 0,
    captureStatus_out 8,
    id_out 16,
    graph_out 24,
    dependencies_out 32,
    edgeData_out 40,
    numDependencies_out 48
}

record! {
    cuStreamGetCaptureInfo_v3_ptsz_params_st: size 56, align 8,
    hStream 0,
    captureStatus_out 8,
    id_out 16,
    graph_out 24,
    dependencies_out 32,
    edgeData_out 40,
    numDependencies_out 48
}

record! {
    cuStreamGetCtx_params_st: size 16, align 8,
    hStream 0,
    pctx 8
}

record! {
    cuStreamGetCtx_ptsz_params_st: size 16, align 8,
    hStream 0,
    pctx 8
}

record! {
    cuStreamGetCtx_v2_params_st: size 24, align 8,
    hStream 0,
    pCtx 8,
    pGreenCtx 16
}

record! {
    cuStreamGetCtx_v2_ptsz_params_st: size 24, align 8,
    hStream 0,
    pCtx 8,
    pGreenCtx 16
}

record! {
    cuStreamGetDevice_params_st: size 16, align 8,
    hStream 0,
    device 8
}

record! {
    cuStreamGetDevice_ptsz_params_st: size 16, align 8,
    hStream 0,
    device 8
}

record! {
    cuStreamGetFlags_params_st: size 16, align 8,
    hStream 0,
    flags 8
}

record! {
    cuStreamGetFlags_ptsz_params_st: size 16, align 8,
    hStream 0,
    flags 8
}

record! {
    cuStreamGetGreenCtx_params_st: size 16, align 8,
    hStream 0,
    phCtx 8
}

record! {
    cuStreamGetId_params_st: size 16, align 8,
    hStream 0,
    streamId 8
}

record! {
    cuStreamGetId_ptsz_params_st: size 16, align 8,
    hStream 0,
    streamId 8
}

record! {
    cuStreamGetPriority_params_st: size 16, align 8,
    hStream 0,
    priority 8
}

record! {
    cuStreamGetPriority_ptsz_params_st: size 16, align 8,
    hStream 0,
    priority 8
}

record! {
    cuStreamIsCapturing_params_st: size 16, align 8,
    hStream 0,
    captureStatus 8
}

record! {
    cuStreamIsCapturing_ptsz_params_st: size 16, align 8,
    hStream 0,
    captureStatus 8
}

record! {
    cuStreamQuery_params_st: size 8, align 8,
    hStream 0
}

record! {
    cuStreamQuery_ptsz_params_st: size 8, align 8,
    hStream 0
}

record! {
    cuStreamSetAttribute_params_st: size 24, align 8,
    hStream 0,
    attr 8,
    param 16
}

record! {
    cuStreamSetAttribute_ptsz_params_st: size 24, align 8,
    hStream 0,
    attr 8,
    value 16
}

record! {
    cuStreamSynchronize_params_st: size 8, align 8,
    hStream 0
}

record! {
    cuStreamSynchronize_ptsz_params_st: size 8, align 8,
    hStream 0
}

record! {
    cuStreamUpdateCaptureDependencies_params_st: size 32, align 8,
    hStream 0,
    dependencies 8,
    numDependencies 16,
    flags 24
}

record! {
    cuStreamUpdateCaptureDependencies_ptsz_params_st: size 32, align 8,
    hStream 0,
    dependencies 8,
    numDependencies 16,
    flags 24
}

record! {
    cuStreamUpdateCaptureDependencies_v2_params_st: size 40, align 8,
    hStream 0,
    dependencies 8,
    dependencyData 16,
    numDependencies 24,
    flags 32
}

record! {
    cuStreamUpdateCaptureDependencies_v2_ptsz_params_st: size 40, align 8,
    hStream 0,
    dependencies 8,
    dependencyData 16,
    numDependencies 24,
    flags 32
}

record! {
    cuStreamWaitEvent_params_st: size 24, align 8,
    hStream 0,
    hEvent 8,
    Flags 16
}

record! {
    cuStreamWaitEvent_ptsz_params_st: size 24, align 8,
    hStream 0,
    hEvent 8,
    Flags 16
}

record! {
    cuStreamWaitValue32_params_st: size 24, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 20
}

record! {
    cuStreamWaitValue32_ptsz_params_st: size 24, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 20
}

record! {
    cuStreamWaitValue32_v2_params_st: size 24, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 20
}

record! {
    cuStreamWaitValue32_v2_ptsz_params_st: size 24, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 20
}

record! {
    cuStreamWaitValue64_params_st: size 32, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 24
}

record! {
    cuStreamWaitValue64_ptsz_params_st: size 32, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 24
}

record! {
    cuStreamWaitValue64_v2_params_st: size 32, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 24
}

record! {
    cuStreamWaitValue64_v2_ptsz_params_st: size 32, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 24
}

record! {
    cuStreamWriteValue32_params_st: size 24, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 20
}

record! {
    cuStreamWriteValue32_ptsz_params_st: size 24, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 20
}

record! {
    cuStreamWriteValue32_v2_params_st: size 24, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 20
}

record! {
    cuStreamWriteValue32_v2_ptsz_params_st: size 24, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 20
}

record! {
    cuStreamWriteValue64_params_st: size 32, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 24
}

record! {
    cuStreamWriteValue64_ptsz_params_st: size 32, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 24
}

record! {
    cuStreamWriteValue64_v2_params_st: size 32, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 24
}

record! {
    cuStreamWriteValue64_v2_ptsz_params_st: size 32, align 8,
    stream 0,
    addr 8,
    value 16,
    flags 24
}

record! {
    cuSurfObjectCreate_params_st: size 16, align 8,
    pSurfObject 0,
    pResDesc 8
}

record! {
    cuSurfObjectDestroy_params_st: size 8, align 8,
    surfObject 0
}

record! {
    cuSurfObjectGetResourceDesc_params_st: size 16, align 8,
    pResDesc 0,
    surfObject 8
}

record! {
    cuSurfRefGetArray_params_st: size 16, align 8,
    phArray 0,
    hSurfRef 8
}

record! {
    cuSurfRefSetArray_params_st: size 24, align 8,
    hSurfRef 0,
    hArray 8,
    Flags 16
}

record! {
    cuTensorMapEncodeIm2colWide_params_st: size 88, align 8,
    tensorMap 0,
    tensorDataType 8,
    tensorRank 12,
    globalAddress 16,
    globalDim 24,
    globalStrides 32,
    pixelBoxLowerCornerWidth 40,
    pixelBoxUpperCornerWidth 44,
    channelsPerPixel 48,
    pixelsPerColumn 52,
    elementStrides 56,
    interleave 64,
    mode 68,
    swizzle 72,
    l2Promotion 76,
    oobFill 80
}

record! {
    cuTensorMapEncodeIm2col_params_st: size 88, align 8,
    tensorMap 0,
    tensorDataType 8,
    tensorRank 12,
    globalAddress 16,
    globalDim 24,
    globalStrides 32,
    pixelBoxLowerCorner 40,
    pixelBoxUpperCorner 48,
    channelsPerPixel 56,
    pixelsPerColumn 60,
    elementStrides 64,
    interleave 72,
    swizzle 76,
    l2Promotion 80,
    oobFill 84
}

record! {
    cuTensorMapEncodeTiled_params_st: size 72, align 8,
    tensorMap 0,
    tensorDataType 8,
    tensorRank 12,
    globalAddress 16,
    globalDim 24,
    globalStrides 32,
    boxDim 40,
    elementStrides 48,
    interleave 56,
    swizzle 60,
    l2Promotion 64,
    oobFill 68
}

record! {
    cuTensorMapReplaceAddress_params_st: size 16, align 8,
    tensorMap 0,
    globalAddress 8
}

record! {
    cuTexObjectCreate_params_st: size 32, align 8,
    pTexObject 0,
    pResDesc 8,
    pTexDesc 16,
    pResViewDesc 24
}

record! {
    cuTexObjectDestroy_params_st: size 8, align 8,
    texObject 0
}

record! {
    cuTexObjectGetResourceDesc_params_st: size 16, align 8,
    pResDesc 0,
    texObject 8
}

record! {
    cuTexObjectGetResourceViewDesc_params_st: size 16, align 8,
    pResViewDesc 0,
    texObject 8
}

record! {
    cuTexObjectGetTextureDesc_params_st: size 16, align 8,
    pTexDesc 0,
    texObject 8
}

record! {
    cuTexRefCreate_params_st: size 8, align 8,
    pTexRef 0
}

record! {
    cuTexRefDestroy_params_st: size 8, align 8,
    hTexRef 0
}

record! {
    cuTexRefGetAddressMode_params_st: size 24, align 8,
    pam 0,
    hTexRef 8,
    dim 16
}

record! {
    cuTexRefGetAddress_params_st: size 16, align 8,
    pdptr 0,
    hTexRef 8
}

record! {
    cuTexRefGetAddress_v2_params_st: size 16, align 8,
    pdptr 0,
    hTexRef 8
}

record! {
    cuTexRefGetArray_params_st: size 16, align 8,
    phArray 0,
    hTexRef 8
}

record! {
    cuTexRefGetBorderColor_params_st: size 16, align 8,
    pBorderColor 0,
    hTexRef 8
}

record! {
    cuTexRefGetFilterMode_params_st: size 16, align 8,
    pfm 0,
    hTexRef 8
}

record! {
    cuTexRefGetFlags_params_st: size 16, align 8,
    pFlags 0,
    hTexRef 8
}

record! {
    cuTexRefGetFormat_params_st: size 24, align 8,
    pFormat 0,
    pNumChannels 8,
    hTexRef 16
}

record! {
    cuTexRefGetMaxAnisotropy_params_st: size 16, align 8,
    pmaxAniso 0,
    hTexRef 8
}

record! {
    cuTexRefGetMipmapFilterMode_params_st: size 16, align 8,
    pfm 0,
    hTexRef 8
}

record! {
    cuTexRefGetMipmapLevelBias_params_st: size 16, align 8,
    pbias 0,
    hTexRef 8
}

record! {
    cuTexRefGetMipmapLevelClamp_params_st: size 24, align 8,
    pminMipmapLevelClamp 0,
    pmaxMipmapLevelClamp 8,
    hTexRef 16
}

record! {
    cuTexRefGetMipmappedArray_params_st: size 16, align 8,
    phMipmappedArray 0,
    hTexRef 8
}

record! {
    cuTexRefSetAddress2D_params_st: size 24, align 8,
    hTexRef 0,
    desc 8,
    dptr 16,
    Pitch 20
}

record! {
    cuTexRefSetAddress2D_v2_params_st: size 32, align 8,
    hTexRef 0,
    desc 8,
    dptr 16,
    Pitch 24
}

record! {
    cuTexRefSetAddress2D_v3_params_st: size 32, align 8,
    hTexRef 0,
    desc 8,
    dptr 16,
    Pitch 24
}

record! {
    cuTexRefSetAddressMode_params_st: size 16, align 8,
    hTexRef 0,
    dim 8,
    am 12
}

record! {
    cuTexRefSetAddress_params_st: size 24, align 8,
    ByteOffset 0,
    hTexRef 8,
    dptr 16,
    bytes 20
}

record! {
    cuTexRefSetAddress_v2_params_st: size 32, align 8,
    ByteOffset 0,
    hTexRef 8,
    dptr 16,
    bytes 24
}

record! {
    cuTexRefSetArray_params_st: size 24, align 8,
    hTexRef 0,
    hArray 8,
    Flags 16
}

record! {
    cuTexRefSetBorderColor_params_st: size 16, align 8,
    hTexRef 0,
    pBorderColor 8
}

record! {
    cuTexRefSetFilterMode_params_st: size 16, align 8,
    hTexRef 0,
    fm 8
}

record! {
    cuTexRefSetFlags_params_st: size 16, align 8,
    hTexRef 0,
    Flags 8
}

record! {
    cuTexRefSetFormat_params_st: size 16, align 8,
    hTexRef 0,
    fmt 8,
    NumPackedComponents 12
}

record! {
    cuTexRefSetMaxAnisotropy_params_st: size 16, align 8,
    hTexRef 0,
    maxAniso 8
}

record! {
    cuTexRefSetMipmapFilterMode_params_st: size 16, align 8,
    hTexRef 0,
    fm 8
}

record! {
    cuTexRefSetMipmapLevelBias_params_st: size 16, align 8,
    hTexRef 0,
    bias 8
}

record! {
    cuTexRefSetMipmapLevelClamp_params_st: size 16, align 8,
    hTexRef 0,
    minMipmapLevelClamp 8,
    maxMipmapLevelClamp 12
}

record! {
    cuTexRefSetMipmappedArray_params_st: size 24, align 8,
    hTexRef 0,
    hMipmappedArray 8,
    Flags 16
}

record! {
    cuThreadExchangeStreamCaptureMode_params_st: size 8, align 8,
    mode 0
}

record! {
    cuUserObjectCreate_params_st: size 32, align 8,
    object_out 0,
    ptr 8,
    destroy 16,
    initialRefcount 24,
    flags 28
}

record! {
    cuUserObjectRelease_params_st: size 16, align 8,
    object 0,
    count 8
}

record! {
    cuUserObjectRetain_params_st: size 16, align 8,
    object 0,
    count 8
}

record! {
    cuWaitExternalSemaphoresAsync_params_st: size 32, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16,
    stream 24
}

record! {
    cuWaitExternalSemaphoresAsync_ptsz_params_st: size 32, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16,
    stream 24
}

record! {
    cudaAccessPolicyWindow: size 32, align 8,
    base_ptr 0,
    num_bytes 8,
    hitRatio 16,
    hitProp 20,
    missProp 24
}

// cudaArray is opaque.

record! {
    cudaArrayGetInfo_v4010_params_st: size 32, align 8,
    desc 0,
    extent 8,
    flags 16,
    array 24
}

record! {
    cudaArrayGetMemoryRequirements_v11060_params_st: size 24, align 8,
    memoryRequirements 0,
    array 8,
    device 16
}

record! {
    cudaArrayGetPlane_v11020_params_st: size 24, align 8,
    pPlaneArray 0,
    hArray 8,
    planeIdx 16
}

record! {
    cudaArrayGetSparseProperties_v11010_params_st: size 16, align 8,
    sparseProperties 0,
    array 8
}

record! {
    cudaArrayMemoryRequirements: size 32, align 8,
    size 0,
    alignment 8,
    reserved 16
}

record! {
    cudaArraySparseProperties: size 48, align 8,
    tileExtent 0,
    miptailFirstLevel 12,
    miptailSize 16,
    flags 24,
    reserved 28
}

record! {
    cudaArraySparseProperties_tileExtent: size 12, align 4,
    width 0,
    height 4,
    depth 8
}

// cudaAsyncCallbackEntry is opaque.

record! {
    cudaAsyncNotificationInfo: size 16, align 8,
    r#type 0,
    info 8
}

record! {
    cudaAsyncNotificationInfo_t_info: size 8, align 8,
    overBudget 0
}
debug! { union cudaAsyncNotificationInfo_t_info }

record! {
    cudaAsyncNotificationInfo_t_info_overBudget: size 8, align 8,
    bytesOverBudget 0
}

record! {
    cudaChannelFormatDesc: size 20, align 4,
    x 0,
    y 4,
    z 8,
    w 12,
    f 16
}

record! {
    cudaChildGraphNodeParams: size 16, align 8,
    graph 0,
    ownership 8
}

record! {
    cudaChooseDevice_v3020_params_st: size 16, align 8,
    device 0,
    prop 8
}

record! {
    cudaConditionalNodeParams: size 24, align 8,
    handle 0,
    r#type 8,
    size 12,
    phGraph_out 16
}

record! {
    cudaCreateChannelDesc_v3020_params_st: size 20, align 4,
    x 0,
    y 4,
    z 8,
    w 12,
    f 16
}

record! {
    cudaCreateSurfaceObject_v5000_params_st: size 16, align 8,
    pSurfObject 0,
    pResDesc 8
}

record! {
    cudaCreateTextureObject_v5000_params_st: size 32, align 8,
    pTexObject 0,
    pResDesc 8,
    pTexDesc 16,
    pResViewDesc 24
}

record! {
    cudaDestroyExternalMemory_v10000_params_st: size 8, align 8,
    extMem 0
}

record! {
    cudaDestroyExternalSemaphore_v10000_params_st: size 8, align 8,
    extSem 0
}

record! {
    cudaDestroySurfaceObject_v5000_params_st: size 8, align 8,
    surfObject 0
}

record! {
    cudaDestroyTextureObject_v5000_params_st: size 8, align 8,
    texObject 0
}

record! {
    cudaDeviceCanAccessPeer_v4000_params_st: size 16, align 8,
    canAccessPeer 0,
    device 8,
    peerDevice 12
}

record! {
    cudaDeviceDisablePeerAccess_v4000_params_st: size 4, align 4,
    peerDevice 0
}

record! {
    cudaDeviceEnablePeerAccess_v4000_params_st: size 8, align 4,
    peerDevice 0,
    flags 4
}

record! {
    cudaDeviceFlushGPUDirectRDMAWrites_v11030_params_st: size 8, align 4,
    target 0,
    scope 4
}

record! {
    cudaDeviceGetAttribute_v5000_params_st: size 16, align 8,
    value 0,
    attr 8,
    device 12
}

record! {
    cudaDeviceGetByPCIBusId_v4010_params_st: size 16, align 8,
    device 0,
    pciBusId 8
}

record! {
    cudaDeviceGetCacheConfig_v3020_params_st: size 8, align 8,
    pCacheConfig 0
}

record! {
    cudaDeviceGetDefaultMemPool_v11020_params_st: size 16, align 8,
    memPool 0,
    device 8
}

record! {
    cudaDeviceGetGraphMemAttribute_v11040_params_st: size 16, align 8,
    device 0,
    attr 4,
    value 8
}

record! {
    cudaDeviceGetHostAtomicCapabilities_v13000_params_st: size 24, align 8,
    capabilities 0,
    operations 8,
    count 16,
    device 20
}

record! {
    cudaDeviceGetLimit_v3020_params_st: size 16, align 8,
    pValue 0,
    limit 8
}

record! {
    cudaDeviceGetMemPool_v11020_params_st: size 16, align 8,
    memPool 0,
    device 8
}

record! {
    cudaDeviceGetNvSciSyncAttributes_v10020_params_st: size 16, align 8,
    nvSciSyncAttrList 0,
    device 8,
    flags 12
}

record! {
    cudaDeviceGetP2PAtomicCapabilities_v13000_params_st: size 32, align 8,
    capabilities 0,
    operations 8,
    count 16,
    srcDevice 20,
    dstDevice 24
}

record! {
    cudaDeviceGetP2PAttribute_v8000_params_st: size 24, align 8,
    value 0,
    attr 8,
    srcDevice 12,
    dstDevice 16
}

record! {
    cudaDeviceGetPCIBusId_v4010_params_st: size 16, align 8,
    pciBusId 0,
    len 8,
    device 12
}

record! {
    cudaDeviceGetSharedMemConfig_v4020_params_st: size 8, align 8,
    pConfig 0
}

record! {
    cudaDeviceGetStreamPriorityRange_v5050_params_st: size 16, align 8,
    leastPriority 0,
    greatestPriority 8
}

record! {
    cudaDeviceGetTexture1DLinearMaxWidth_v11010_params_st: size 24, align 8,
    maxWidthInElements 0,
    fmtDesc 8,
    device 16
}

record! {
    cudaDeviceGraphMemTrim_v11040_params_st: size 4, align 4,
    device 0
}

record! {
    cudaDeviceProp: size 1008, align 8,
    name 0,
    uuid 256,
    luid 272,
    luidDeviceNodeMask 280,
    totalGlobalMem 288,
    sharedMemPerBlock 296,
    regsPerBlock 304,
    warpSize 308,
    memPitch 312,
    maxThreadsPerBlock 320,
    maxThreadsDim 324,
    maxGridSize 336,
    totalConstMem 352,
    major 360,
    minor 364,
    textureAlignment 368,
    texturePitchAlignment 376,
    multiProcessorCount 384,
    integrated 388,
    canMapHostMemory 392,
    maxTexture1D 396,
    maxTexture1DMipmap 400,
    maxTexture2D 404,
    maxTexture2DMipmap 412,
    maxTexture2DLinear 420,
    maxTexture2DGather 432,
    maxTexture3D 440,
    maxTexture3DAlt 452,
    maxTextureCubemap 464,
    maxTexture1DLayered 468,
    maxTexture2DLayered 476,
    maxTextureCubemapLayered 488,
    maxSurface1D 496,
    maxSurface2D 500,
    maxSurface3D 508,
    maxSurface1DLayered 520,
    maxSurface2DLayered 528,
    maxSurfaceCubemap 540,
    maxSurfaceCubemapLayered 544,
    surfaceAlignment 552,
    concurrentKernels 560,
    ECCEnabled 564,
    pciBusID 568,
    pciDeviceID 572,
    pciDomainID 576,
    tccDriver 580,
    asyncEngineCount 584,
    unifiedAddressing 588,
    memoryBusWidth 592,
    l2CacheSize 596,
    persistingL2CacheMaxSize 600,
    maxThreadsPerMultiProcessor 604,
    streamPrioritiesSupported 608,
    globalL1CacheSupported 612,
    localL1CacheSupported 616,
    sharedMemPerMultiprocessor 624,
    regsPerMultiprocessor 632,
    managedMemory 636,
    isMultiGpuBoard 640,
    multiGpuBoardGroupID 644,
    hostNativeAtomicSupported 648,
    pageableMemoryAccess 652,
    concurrentManagedAccess 656,
    computePreemptionSupported 660,
    canUseHostPointerForRegisteredMem 664,
    cooperativeLaunch 668,
    sharedMemPerBlockOptin 672,
    pageableMemoryAccessUsesHostPageTables 680,
    directManagedMemAccessFromHost 684,
    maxBlocksPerMultiProcessor 688,
    accessPolicyMaxWindowSize 692,
    reservedSharedMemPerBlock 696,
    hostRegisterSupported 704,
    sparseCudaArraySupported 708,
    hostRegisterReadOnlySupported 712,
    timelineSemaphoreInteropSupported 716,
    memoryPoolsSupported 720,
    gpuDirectRDMASupported 724,
    gpuDirectRDMAFlushWritesOptions 728,
    gpuDirectRDMAWritesOrdering 732,
    memoryPoolSupportedHandleTypes 736,
    deferredMappingCudaArraySupported 740,
    ipcEventSupported 744,
    clusterLaunch 748,
    unifiedFunctionPointers 752,
    deviceNumaConfig 756,
    deviceNumaId 760,
    mpsEnabled 764,
    hostNumaId 768,
    gpuPciDeviceID 772,
    gpuPciSubsystemID 776,
    hostNumaMultinodeIpcSupported 780,
    reserved 784
}

record! {
    cudaDeviceRegisterAsyncNotification_v12040_params_st: size 32, align 8,
    device 0,
    callbackFunc 8,
    userData 16,
    callback 24
}

record! {
    cudaDeviceSetCacheConfig_v3020_params_st: size 4, align 4,
    cacheConfig 0
}

record! {
    cudaDeviceSetGraphMemAttribute_v11040_params_st: size 16, align 8,
    device 0,
    attr 4,
    value 8
}

record! {
    cudaDeviceSetLimit_v3020_params_st: size 16, align 8,
    limit 0,
    value 8
}

record! {
    cudaDeviceSetMemPool_v11020_params_st: size 16, align 8,
    device 0,
    memPool 8
}

record! {
    cudaDeviceSetSharedMemConfig_v4020_params_st: size 4, align 4,
    config 0
}

record! {
    cudaDeviceUnregisterAsyncNotification_v12040_params_st: size 16, align 8,
    device 0,
    callback 8
}

record! {
    cudaDriverGetVersion_v3020_params_st: size 8, align 8,
    driverVersion 0
}

record! {
    cudaEventCreateWithFlags_v3020_params_st: size 16, align 8,
    event 0,
    flags 8
}

record! {
    cudaEventCreate_v3020_params_st: size 8, align 8,
    event 0
}

record! {
    cudaEventDestroy_v3020_params_st: size 8, align 8,
    event 0
}

record! {
    cudaEventElapsedTime_v12080_params_st: size 24, align 8,
    ms 0,
    start 8,
    end 16
}

record! {
    cudaEventQuery_v3020_params_st: size 8, align 8,
    event 0
}

record! {
    cudaEventRecordNodeParams: size 8, align 8,
    event 0
}

record! {
    cudaEventRecordWithFlags_ptsz_v11010_params_st: size 24, align 8,
    event 0,
    stream 8,
    flags 16
}

record! {
    cudaEventRecordWithFlags_v11010_params_st: size 24, align 8,
    event 0,
    stream 8,
    flags 16
}

record! {
    cudaEventRecord_ptsz_v7000_params_st: size 16, align 8,
    event 0,
    stream 8
}

record! {
    cudaEventRecord_v3020_params_st: size 16, align 8,
    event 0,
    stream 8
}

record! {
    cudaEventSynchronize_v3020_params_st: size 8, align 8,
    event 0
}

record! {
    cudaEventWaitNodeParams: size 8, align 8,
    event 0
}

record! {
    cudaExtent: size 24, align 8,
    width 0,
    height 8,
    depth 16
}

record! {
    cudaExternalMemoryBufferDesc: size 88, align 8,
    offset 0,
    size 8,
    flags 16,
    reserved 20
}

record! {
    cudaExternalMemoryGetMappedBuffer_v10000_params_st: size 24, align 8,
    devPtr 0,
    extMem 8,
    bufferDesc 16
}

record! {
    cudaExternalMemoryGetMappedMipmappedArray_v10000_params_st: size 24, align 8,
    mipmap 0,
    extMem 8,
    mipmapDesc 16
}

record! {
    cudaExternalMemoryHandleDesc: size 104, align 8,
    r#type 0,
    handle 8,
    size 24,
    flags 32,
    reserved 36
}

record! {
    cudaExternalMemoryHandleDesc_handle: size 16, align 8,
    fd 0,
    win32 0,
    nvSciBufObject 0
}
debug! { union cudaExternalMemoryHandleDesc_handle }

record! {
    cudaExternalMemoryHandleDesc_handle_win32: size 16, align 8,
    handle 0,
    name 8
}

record! {
    cudaExternalMemoryMipmappedArrayDesc: size 128, align 8,
    offset 0,
    formatDesc 8,
    extent 32,
    flags 56,
    numLevels 60,
    reserved 64
}

record! {
    cudaExternalSemaphoreHandleDesc: size 96, align 8,
    r#type 0,
    handle 8,
    flags 24,
    reserved 28
}

record! {
    cudaExternalSemaphoreHandleDesc_handle: size 16, align 8,
    fd 0,
    win32 0,
    nvSciSyncObj 0
}
debug! { union cudaExternalSemaphoreHandleDesc_handle }

record! {
    cudaExternalSemaphoreHandleDesc_handle_win32: size 16, align 8,
    handle 0,
    name 8
}

record! {
    cudaExternalSemaphoreSignalNodeParams: size 24, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16
}

record! {
    cudaExternalSemaphoreSignalNodeParamsV2: size 24, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16
}

record! {
    cudaExternalSemaphoreSignalParams: size 144, align 8,
    params 0,
    flags 72,
    reserved 76
}

record! {
    cudaExternalSemaphoreSignalParams_params: size 72, align 8,
    fence 0,
    nvSciSync 8,
    keyedMutex 16,
    reserved 24
}

record! {
    cudaExternalSemaphoreSignalParams_params_fence: size 8, align 8,
    value 0
}

record! {
    cudaExternalSemaphoreSignalParams_params_keyedMutex: size 8, align 8,
    key 0
}

record! {
    cudaExternalSemaphoreSignalParams_params_nvSciSync: size 8, align 8,
    fence 0,
    reserved 0
}
debug! { union cudaExternalSemaphoreSignalParams_params_nvSciSync }

record! {
    cudaExternalSemaphoreWaitNodeParams: size 24, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16
}

record! {
    cudaExternalSemaphoreWaitNodeParamsV2: size 24, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16
}

record! {
    cudaExternalSemaphoreWaitParams: size 144, align 8,
    params 0,
    flags 72,
    reserved 76
}

record! {
    cudaExternalSemaphoreWaitParams_params: size 72, align 8,
    fence 0,
    nvSciSync 8,
    keyedMutex 16,
    reserved 32
}

record! {
    cudaExternalSemaphoreWaitParams_params_fence: size 8, align 8,
    value 0
}

record! {
    cudaExternalSemaphoreWaitParams_params_keyedMutex: size 16, align 8,
    key 0,
    timeoutMs 8
}

record! {
    cudaExternalSemaphoreWaitParams_params_nvSciSync: size 8, align 8,
    fence 0,
    reserved 0
}
debug! { union cudaExternalSemaphoreWaitParams_params_nvSciSync }

record! {
    cudaFreeArray_v3020_params_st: size 8, align 8,
    array 0
}

record! {
    cudaFreeAsync_ptsz_v11020_params_st: size 16, align 8,
    devPtr 0,
    hStream 8
}

record! {
    cudaFreeAsync_v11020_params_st: size 16, align 8,
    devPtr 0,
    hStream 8
}

record! {
    cudaFreeHost_v3020_params_st: size 8, align 8,
    ptr 0
}

record! {
    cudaFreeMipmappedArray_v5000_params_st: size 8, align 8,
    mipmappedArray 0
}

record! {
    cudaFree_v3020_params_st: size 8, align 8,
    devPtr 0
}

record! {
    cudaFuncAttributes: size 144, align 8,
    sharedSizeBytes 0,
    constSizeBytes 8,
    localSizeBytes 16,
    maxThreadsPerBlock 24,
    numRegs 28,
    ptxVersion 32,
    binaryVersion 36,
    cacheModeCA 40,
    maxDynamicSharedSizeBytes 44,
    preferredShmemCarveout 48,
    clusterDimMustBeSet 52,
    requiredClusterWidth 56,
    requiredClusterHeight 60,
    requiredClusterDepth 64,
    clusterSchedulingPolicyPreference 68,
    nonPortableClusterSizeAllowed 72,
    reserved 76
}

record! {
    cudaFuncGetAttributes_v3020_params_st: size 16, align 8,
    attr 0,
    func 8
}

record! {
    cudaFuncGetName_v12030_params_st: size 16, align 8,
    name 0,
    func 8
}

record! {
    cudaFuncGetParamInfo_v12040_params_st: size 32, align 8,
    func 0,
    paramIndex 8,
    paramOffset 16,
    paramSize 24
}

record! {
    cudaFuncSetAttribute_v9000_params_st: size 16, align 8,
    func 0,
    attr 8,
    value 12
}

record! {
    cudaFuncSetCacheConfig_v3020_params_st: size 16, align 8,
    func 0,
    cacheConfig 8
}

record! {
    cudaFuncSetSharedMemConfig_v4020_params_st: size 16, align 8,
    func 0,
    config 8
}

record! {
    cudaGetChannelDesc_v3020_params_st: size 16, align 8,
    desc 0,
    array 8
}

record! {
    cudaGetDeviceCount_v3020_params_st: size 8, align 8,
    count 0
}

record! {
    cudaGetDeviceFlags_v7000_params_st: size 8, align 8,
    flags 0
}

record! {
    cudaGetDeviceProperties_v12000_params_st: size 16, align 8,
    prop 0,
    device 8
}

record! {
    cudaGetDevice_v3020_params_st: size 8, align 8,
    device 0
}

record! {
    cudaGetDriverEntryPointByVersion_ptsz_v12050_params_st: size 40, align 8,
    symbol 0,
    funcPtr 8,
    cudaVersion 16,
    flags 24,
    driverStatus 32
}

record! {
    cudaGetDriverEntryPointByVersion_v12050_params_st: size 40, align 8,
    symbol 0,
    funcPtr 8,
    cudaVersion 16,
    flags 24,
    driverStatus 32
}

record! {
    cudaGetDriverEntryPoint_ptsz_v11030_params_st: size 32, align 8,
    symbol 0,
    funcPtr 8,
    flags 16,
    driverStatus 24
}

record! {
    cudaGetDriverEntryPoint_v11030_params_st: size 32, align 8,
    symbol 0,
    funcPtr 8,
    flags 16,
    driverStatus 24
}

record! {
    cudaGetErrorName_v6050_params_st: size 4, align 4,
    error 0
}

record! {
    cudaGetErrorString_v3020_params_st: size 4, align 4,
    error 0
}

record! {
    cudaGetFuncBySymbol_v11000_params_st: size 16, align 8,
    functionPtr 0,
    symbolPtr 8
}

record! {
    cudaGetKernel_v12000_params_st: size 16, align 8,
    kernelPtr 0,
    entryFuncAddr 8
}

record! {
    cudaGetMipmappedArrayLevel_v5000_params_st: size 24, align 8,
    levelArray 0,
    mipmappedArray 8,
    level 16
}

record! {
    cudaGetSurfaceObjectResourceDesc_v5000_params_st: size 16, align 8,
    pResDesc 0,
    surfObject 8
}

record! {
    cudaGetSymbolAddress_v3020_params_st: size 16, align 8,
    devPtr 0,
    symbol 8
}

record! {
    cudaGetSymbolSize_v3020_params_st: size 16, align 8,
    size 0,
    symbol 8
}

record! {
    cudaGetTextureObjectResourceDesc_v5000_params_st: size 16, align 8,
    pResDesc 0,
    texObject 8
}

record! {
    cudaGetTextureObjectResourceViewDesc_v5000_params_st: size 16, align 8,
    pResViewDesc 0,
    texObject 8
}

record! {
    cudaGetTextureObjectTextureDesc_v5000_params_st: size 16, align 8,
    pTexDesc 0,
    texObject 8
}

record! {
    cudaGraphAddChildGraphNode_v10000_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    childGraph 32
}

record! {
    cudaGraphAddDependencies_v12030_params_st: size 40, align 8,
    graph 0,
    from 8,
    to 16,
    edgeData 24,
    numDependencies 32
}

record! {
    cudaGraphAddEmptyNode_v10000_params_st: size 32, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24
}

record! {
    cudaGraphAddEventRecordNode_v11010_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    event 32
}

record! {
    cudaGraphAddEventWaitNode_v11010_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    event 32
}

record! {
    cudaGraphAddExternalSemaphoresSignalNode_v11020_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cudaGraphAddExternalSemaphoresWaitNode_v11020_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cudaGraphAddHostNode_v10000_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    pNodeParams 32
}

record! {
    cudaGraphAddKernelNode_v10000_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    pNodeParams 32
}

record! {
    cudaGraphAddMemAllocNode_v11040_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    nodeParams 32
}

record! {
    cudaGraphAddMemFreeNode_v11040_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    dptr 32
}

record! {
    cudaGraphAddMemcpyNode1D_v11010_params_st: size 64, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    dst 32,
    src 40,
    count 48,
    kind 56
}

record! {
    cudaGraphAddMemcpyNodeFromSymbol_v11010_params_st: size 72, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    dst 32,
    symbol 40,
    count 48,
    offset 56,
    kind 64
}

record! {
    cudaGraphAddMemcpyNodeToSymbol_v11010_params_st: size 72, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    symbol 32,
    src 40,
    count 48,
    offset 56,
    kind 64
}

record! {
    cudaGraphAddMemcpyNode_v10000_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    pCopyParams 32
}

record! {
    cudaGraphAddMemsetNode_v10000_params_st: size 40, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    numDependencies 24,
    pMemsetParams 32
}

record! {
    cudaGraphAddNode_v12030_params_st: size 48, align 8,
    pGraphNode 0,
    graph 8,
    pDependencies 16,
    dependencyData 24,
    numDependencies 32,
    nodeParams 40
}

record! {
    cudaGraphChildGraphNodeGetGraph_v10000_params_st: size 16, align 8,
    node 0,
    pGraph 8
}

record! {
    cudaGraphClone_v10000_params_st: size 16, align 8,
    pGraphClone 0,
    originalGraph 8
}

record! {
    cudaGraphConditionalHandleCreate_v12030_params_st: size 24, align 8,
    pHandle_out 0,
    graph 8,
    defaultLaunchValue 16,
    flags 20
}

record! {
    cudaGraphCreate_v10000_params_st: size 16, align 8,
    pGraph 0,
    flags 8
}

record! {
    cudaGraphDebugDotPrint_v11030_params_st: size 24, align 8,
    graph 0,
    path 8,
    flags 16
}

record! {
    cudaGraphDestroyNode_v10000_params_st: size 8, align 8,
    node 0
}

record! {
    cudaGraphDestroy_v10000_params_st: size 8, align 8,
    graph 0
}

record! {
    cudaGraphEdgeData_st: size 8, align 1,
    from_port 0,
    to_port 1,
    r#type 2,
    reserved 3
}

record! {
    cudaGraphEventRecordNodeGetEvent_v11010_params_st: size 16, align 8,
    node 0,
    event_out 8
}

record! {
    cudaGraphEventRecordNodeSetEvent_v11010_params_st: size 16, align 8,
    node 0,
    event 8
}

record! {
    cudaGraphEventWaitNodeGetEvent_v11010_params_st: size 16, align 8,
    node 0,
    event_out 8
}

record! {
    cudaGraphEventWaitNodeSetEvent_v11010_params_st: size 16, align 8,
    node 0,
    event 8
}

record! {
    cudaGraphExecChildGraphNodeSetParams_v11010_params_st: size 24, align 8,
    hGraphExec 0,
    node 8,
    childGraph 16
}

record! {
    cudaGraphExecDestroy_v10000_params_st: size 8, align 8,
    graphExec 0
}

record! {
    cudaGraphExecEventRecordNodeSetEvent_v11010_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    event 16
}

record! {
    cudaGraphExecEventWaitNodeSetEvent_v11010_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    event 16
}

record! {
    cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    nodeParams 16
}

record! {
    cudaGraphExecGetFlags_v12000_params_st: size 16, align 8,
    graphExec 0,
    flags 8
}

record! {
    cudaGraphExecHostNodeSetParams_v10020_params_st: size 24, align 8,
    hGraphExec 0,
    node 8,
    pNodeParams 16
}

record! {
    cudaGraphExecKernelNodeSetParams_v10010_params_st: size 24, align 8,
    hGraphExec 0,
    node 8,
    pNodeParams 16
}

record! {
    cudaGraphExecMemcpyNodeSetParams1D_v11010_params_st: size 48, align 8,
    hGraphExec 0,
    node 8,
    dst 16,
    src 24,
    count 32,
    kind 40
}

record! {
    cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010_params_st: size 56, align 8,
    hGraphExec 0,
    node 8,
    dst 16,
    symbol 24,
    count 32,
    offset 40,
    kind 48
}

record! {
    cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010_params_st: size 56, align 8,
    hGraphExec 0,
    node 8,
    symbol 16,
    src 24,
    count 32,
    offset 40,
    kind 48
}

record! {
    cudaGraphExecMemcpyNodeSetParams_v10020_params_st: size 24, align 8,
    hGraphExec 0,
    node 8,
    pNodeParams 16
}

record! {
    cudaGraphExecMemsetNodeSetParams_v10020_params_st: size 24, align 8,
    hGraphExec 0,
    node 8,
    pNodeParams 16
}

record! {
    cudaGraphExecNodeSetParams_v12020_params_st: size 24, align 8,
    graphExec 0,
    node 8,
    nodeParams 16
}

record! {
    cudaGraphExecUpdateResultInfo_st: size 24, align 8,
    result 0,
    errorNode 8,
    errorFromNode 16
}

record! {
    cudaGraphExecUpdate_v10020_params_st: size 24, align 8,
    hGraphExec 0,
    hGraph 8,
    resultInfo 16
}

record! {
    cudaGraphExternalSemaphoresSignalNodeGetParams_v11020_params_st: size 16, align 8,
    hNode 0,
    params_out 8
}

record! {
    cudaGraphExternalSemaphoresSignalNodeSetParams_v11020_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cudaGraphExternalSemaphoresWaitNodeGetParams_v11020_params_st: size 16, align 8,
    hNode 0,
    params_out 8
}

record! {
    cudaGraphExternalSemaphoresWaitNodeSetParams_v11020_params_st: size 16, align 8,
    hNode 0,
    nodeParams 8
}

record! {
    cudaGraphGetEdges_v12030_params_st: size 40, align 8,
    graph 0,
    from 8,
    to 16,
    edgeData 24,
    numEdges 32
}

record! {
    cudaGraphGetNodes_v10000_params_st: size 24, align 8,
    graph 0,
    nodes 8,
    numNodes 16
}

record! {
    cudaGraphGetRootNodes_v10000_params_st: size 24, align 8,
    graph 0,
    pRootNodes 8,
    pNumRootNodes 16
}

record! {
    cudaGraphHostNodeGetParams_v10000_params_st: size 16, align 8,
    node 0,
    pNodeParams 8
}

record! {
    cudaGraphHostNodeSetParams_v10000_params_st: size 16, align 8,
    node 0,
    pNodeParams 8
}

record! {
    cudaGraphInstantiateParams_st: size 32, align 8,
    flags 0,
    uploadStream 8,
    errNode_out 16,
    result_out 24
}

record! {
    cudaGraphInstantiateWithFlags_v11040_params_st: size 24, align 8,
    pGraphExec 0,
    graph 8,
    flags 16
}

record! {
    cudaGraphInstantiateWithParams_ptsz_v12000_params_st: size 24, align 8,
    pGraphExec 0,
    graph 8,
    instantiateParams 16
}

record! {
    cudaGraphInstantiateWithParams_v12000_params_st: size 24, align 8,
    pGraphExec 0,
    graph 8,
    instantiateParams 16
}

record! {
    cudaGraphInstantiate_v12000_params_st: size 24, align 8,
    pGraphExec 0,
    graph 8,
    flags 16
}

record! {
    cudaGraphKernelNodeCopyAttributes_v11000_params_st: size 16, align 8,
    hDst 0,
    hSrc 8
}

record! {
    cudaGraphKernelNodeGetAttribute_v11000_params_st: size 24, align 8,
    hNode 0,
    attr 8,
    value_out 16
}

record! {
    cudaGraphKernelNodeGetParams_v10000_params_st: size 16, align 8,
    node 0,
    pNodeParams 8
}

record! {
    cudaGraphKernelNodeSetAttribute_v11000_params_st: size 24, align 8,
    hNode 0,
    attr 8,
    value 16
}

record! {
    cudaGraphKernelNodeSetParams_v10000_params_st: size 16, align 8,
    node 0,
    pNodeParams 8
}

record! {
    cudaGraphKernelNodeUpdate: size 40, align 8,
    node 0,
    field 8,
    updateData 16
}

record! {
    cudaGraphKernelNodeUpdate_updateData: size 24, align 8,
    gridDim 0,
    param 0,
    isEnabled 0
}
debug! { union cudaGraphKernelNodeUpdate_updateData }

record! {
    cudaGraphKernelNodeUpdate_updateData_param: size 24, align 8,
    pValue 0,
    offset 8,
    size 16
}

record! {
    cudaGraphLaunch_ptsz_v10000_params_st: size 16, align 8,
    graphExec 0,
    stream 8
}

record! {
    cudaGraphLaunch_v10000_params_st: size 16, align 8,
    graphExec 0,
    stream 8
}

record! {
    cudaGraphMemAllocNodeGetParams_v11040_params_st: size 16, align 8,
    node 0,
    params_out 8
}

record! {
    cudaGraphMemFreeNodeGetParams_v11040_params_st: size 16, align 8,
    node 0,
    dptr_out 8
}

record! {
    cudaGraphMemcpyNodeGetParams_v10000_params_st: size 16, align 8,
    node 0,
    pNodeParams 8
}

record! {
    cudaGraphMemcpyNodeSetParams1D_v11010_params_st: size 40, align 8,
    node 0,
    dst 8,
    src 16,
    count 24,
    kind 32
}

record! {
    cudaGraphMemcpyNodeSetParamsFromSymbol_v11010_params_st: size 48, align 8,
    node 0,
    dst 8,
    symbol 16,
    count 24,
    offset 32,
    kind 40
}

record! {
    cudaGraphMemcpyNodeSetParamsToSymbol_v11010_params_st: size 48, align 8,
    node 0,
    symbol 8,
    src 16,
    count 24,
    offset 32,
    kind 40
}

record! {
    cudaGraphMemcpyNodeSetParams_v10000_params_st: size 16, align 8,
    node 0,
    pNodeParams 8
}

record! {
    cudaGraphMemsetNodeGetParams_v10000_params_st: size 16, align 8,
    node 0,
    pNodeParams 8
}

record! {
    cudaGraphMemsetNodeSetParams_v10000_params_st: size 16, align 8,
    node 0,
    pNodeParams 8
}

record! {
    cudaGraphNodeFindInClone_v10000_params_st: size 24, align 8,
    pNode 0,
    originalNode 8,
    clonedGraph 16
}

record! {
    cudaGraphNodeGetDependencies_v12030_params_st: size 32, align 8,
    node 0,
    pDependencies 8,
    edgeData 16,
    pNumDependencies 24
}

record! {
    cudaGraphNodeGetDependentNodes_v12030_params_st: size 32, align 8,
    node 0,
    pDependentNodes 8,
    edgeData 16,
    pNumDependentNodes 24
}

record! {
    cudaGraphNodeGetEnabled_v11060_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    isEnabled 16
}

record! {
    cudaGraphNodeGetType_v10000_params_st: size 16, align 8,
    node 0,
    pType 8
}

record! {
    cudaGraphNodeParams: size 256, align 8,
    r#type 0,
    reserved0 4,
    anon0 16,
    reserved2 248
}

record! {
    cudaGraphNodeParams_anon0: size 232, align 8,
    reserved1 0,
    kernel 0,
    memcpy 0,
    memset 0,
    host 0,
    graph 0,
    eventWait 0,
    eventRecord 0,
    extSemSignal 0,
    extSemWait 0,
    alloc 0,
    free 0,
    conditional 0
}
debug! { union cudaGraphNodeParams_anon0 }

record! {
    cudaGraphNodeSetEnabled_v11060_params_st: size 24, align 8,
    hGraphExec 0,
    hNode 8,
    isEnabled 16
}

record! {
    cudaGraphNodeSetParams_v12020_params_st: size 16, align 8,
    node 0,
    nodeParams 8
}

record! {
    cudaGraphReleaseUserObject_v11030_params_st: size 24, align 8,
    graph 0,
    object 8,
    count 16
}

record! {
    cudaGraphRemoveDependencies_v12030_params_st: size 40, align 8,
    graph 0,
    from 8,
    to 16,
    edgeData 24,
    numDependencies 32
}

record! {
    cudaGraphRetainUserObject_v11030_params_st: size 24, align 8,
    graph 0,
    object 8,
    count 16,
    flags 20
}

record! {
    cudaGraphUpload_ptsz_v10000_params_st: size 16, align 8,
    graphExec 0,
    stream 8
}

record! {
    cudaGraphUpload_v10000_params_st: size 16, align 8,
    graphExec 0,
    stream 8
}

record! {
    cudaGraphicsMapResources_v3020_params_st: size 24, align 8,
    count 0,
    resources 8,
    stream 16
}

// cudaGraphicsResource is opaque.

record! {
    cudaGraphicsResourceGetMappedMipmappedArray_v5000_params_st: size 16, align 8,
    mipmappedArray 0,
    resource 8
}

record! {
    cudaGraphicsResourceGetMappedPointer_v3020_params_st: size 24, align 8,
    devPtr 0,
    size 8,
    resource 16
}

record! {
    cudaGraphicsResourceSetMapFlags_v3020_params_st: size 16, align 8,
    resource 0,
    flags 8
}

record! {
    cudaGraphicsSubResourceGetMappedArray_v3020_params_st: size 24, align 8,
    array 0,
    resource 8,
    arrayIndex 16,
    mipLevel 20
}

record! {
    cudaGraphicsUnmapResources_v3020_params_st: size 24, align 8,
    count 0,
    resources 8,
    stream 16
}

record! {
    cudaGraphicsUnregisterResource_v3020_params_st: size 8, align 8,
    resource 0
}

record! {
    cudaHostAlloc_v3020_params_st: size 24, align 8,
    pHost 0,
    size 8,
    flags 16
}

record! {
    cudaHostGetDevicePointer_v3020_params_st: size 24, align 8,
    pDevice 0,
    pHost 8,
    flags 16
}

record! {
    cudaHostGetFlags_v3020_params_st: size 16, align 8,
    pFlags 0,
    pHost 8
}

record! {
    cudaHostNodeParams: size 16, align 8,
    r#fn 0,
    userData 8
}

record! {
    cudaHostNodeParamsV2: size 16, align 8,
    r#fn 0,
    userData 8
}

record! {
    cudaHostRegister_v4000_params_st: size 24, align 8,
    ptr 0,
    size 8,
    flags 16
}

record! {
    cudaHostUnregister_v4000_params_st: size 8, align 8,
    ptr 0
}

record! {
    cudaImportExternalMemory_v10000_params_st: size 16, align 8,
    extMem_out 0,
    memHandleDesc 8
}

record! {
    cudaImportExternalSemaphore_v10000_params_st: size 16, align 8,
    extSem_out 0,
    semHandleDesc 8
}

record! {
    cudaInitDevice_v12000_params_st: size 12, align 4,
    device 0,
    deviceFlags 4,
    flags 8
}

record! {
    cudaIpcCloseMemHandle_v4010_params_st: size 8, align 8,
    devPtr 0
}

record! {
    cudaIpcEventHandle_st: size 64, align 1,
    reserved 0
}

record! {
    cudaIpcGetEventHandle_v4010_params_st: size 16, align 8,
    handle 0,
    event 8
}

record! {
    cudaIpcGetMemHandle_v4010_params_st: size 16, align 8,
    handle 0,
    devPtr 8
}

record! {
    cudaIpcMemHandle_st: size 64, align 1,
    reserved 0
}

record! {
    cudaIpcOpenEventHandle_v4010_params_st: size 72, align 8,
    event 0,
    handle 8
}

record! {
    cudaIpcOpenMemHandle_v4010_params_st: size 80, align 8,
    devPtr 0,
    handle 8,
    flags 72
}

record! {
    cudaKernelNodeParams: size 56, align 8,
    func 0,
    gridDim 8,
    blockDim 20,
    sharedMemBytes 32,
    kernelParams 40,
    extra 48
}

record! {
    cudaKernelNodeParamsV2: size 56, align 8,
    func 0,
    gridDim 8,
    blockDim 20,
    sharedMemBytes 32,
    kernelParams 40,
    extra 48
}

record! {
    cudaKernelSetAttributeForDevice_v12060_params_st: size 24, align 8,
    kernel 0,
    attr 8,
    value 12,
    device 16
}

record! {
    cudaLaunchAttribute_st: size 72, align 8,
    id 0,
    pad 4,
    val 8
}

record! {
    cudaLaunchAttributeValue: size 64, align 8,
    pad 0,
    accessPolicyWindow 0,
    cooperative 0,
    syncPolicy 0,
    clusterDim 0,
    clusterSchedulingPolicyPreference 0,
    programmaticStreamSerializationAllowed 0,
    programmaticEvent 0,
    priority 0,
    memSyncDomainMap 0,
    memSyncDomain 0,
    preferredClusterDim 0,
    launchCompletionEvent 0,
    deviceUpdatableKernelNode 0,
    sharedMemCarveout 0,
    nvlinkUtilCentricScheduling 0
}
debug! { union cudaLaunchAttributeValue }

record! {
    cudaLaunchAttributeValue_clusterDim: size 12, align 4,
    x 0,
    y 4,
    z 8
}

record! {
    cudaLaunchAttributeValue_deviceUpdatableKernelNode: size 16, align 8,
    deviceUpdatable 0,
    devNode 8
}

record! {
    cudaLaunchAttributeValue_launchCompletionEvent: size 16, align 8,
    event 0,
    flags 8
}

record! {
    cudaLaunchAttributeValue_preferredClusterDim: size 12, align 4,
    x 0,
    y 4,
    z 8
}

record! {
    cudaLaunchAttributeValue_programmaticEvent: size 16, align 8,
    event 0,
    flags 8,
    triggerAtBlockStart 12
}

record! {
    cudaLaunchConfig_st: size 56, align 8,
    gridDim 0,
    blockDim 12,
    dynamicSmemBytes 24,
    stream 32,
    attrs 40,
    numAttrs 48
}

record! {
    cudaLaunchCooperativeKernel_ptsz_v9000_params_st: size 56, align 8,
    func 0,
    gridDim 8,
    blockDim 20,
    args 32,
    sharedMem 40,
    stream 48
}

record! {
    cudaLaunchCooperativeKernel_v9000_params_st: size 56, align 8,
    func 0,
    gridDim 8,
    blockDim 20,
    args 32,
    sharedMem 40,
    stream 48
}

record! {
    cudaLaunchHostFunc_ptsz_v10000_params_st: size 24, align 8,
    stream 0,
    r#fn 8,
    userData 16
}

record! {
    cudaLaunchHostFunc_v10000_params_st: size 24, align 8,
    stream 0,
    r#fn 8,
    userData 16
}

record! {
    cudaLaunchKernelExC_ptsz_v11060_params_st: size 24, align 8,
    config 0,
    func 8,
    args 16
}

record! {
    cudaLaunchKernelExC_v11060_params_st: size 24, align 8,
    config 0,
    func 8,
    args 16
}

record! {
    cudaLaunchKernel_ptsz_v7000_params_st: size 56, align 8,
    func 0,
    gridDim 8,
    blockDim 20,
    args 32,
    sharedMem 40,
    stream 48
}

record! {
    cudaLaunchKernel_v7000_params_st: size 56, align 8,
    func 0,
    gridDim 8,
    blockDim 20,
    args 32,
    sharedMem 40,
    stream 48
}

record! {
    cudaLaunchMemSyncDomainMap_st: size 2, align 1,
    default_ 0,
    remote 1
}

record! {
    cudaLibraryEnumerateKernels_v12060_params_st: size 24, align 8,
    kernels 0,
    numKernels 8,
    lib 16
}

record! {
    cudaLibraryGetGlobal_v12060_params_st: size 32, align 8,
    dptr 0,
    bytes 8,
    library 16,
    name 24
}

record! {
    cudaLibraryGetKernelCount_v12060_params_st: size 16, align 8,
    count 0,
    lib 8
}

record! {
    cudaLibraryGetKernel_v12060_params_st: size 24, align 8,
    pKernel 0,
    library 8,
    name 16
}

record! {
    cudaLibraryGetManaged_v12060_params_st: size 32, align 8,
    dptr 0,
    bytes 8,
    library 16,
    name 24
}

record! {
    cudaLibraryGetUnifiedFunction_v12060_params_st: size 24, align 8,
    fptr 0,
    library 8,
    symbol 16
}

record! {
    cudaLibraryLoadData_v12060_params_st: size 64, align 8,
    library 0,
    code 8,
    jitOptions 16,
    jitOptionsValues 24,
    numJitOptions 32,
    libraryOptions 40,
    libraryOptionValues 48,
    numLibraryOptions 56
}

record! {
    cudaLibraryLoadFromFile_v12060_params_st: size 64, align 8,
    library 0,
    fileName 8,
    jitOptions 16,
    jitOptionsValues 24,
    numJitOptions 32,
    libraryOptions 40,
    libraryOptionValues 48,
    numLibraryOptions 56
}

record! {
    cudaLibraryUnload_v12060_params_st: size 8, align 8,
    library 0
}

record! {
    cudaLogsCurrent_v13000_params_st: size 16, align 8,
    iterator_out 0,
    flags 8
}

record! {
    cudaLogsDumpToFile_v13000_params_st: size 24, align 8,
    iterator 0,
    pathToFile 8,
    flags 16
}

record! {
    cudaLogsDumpToMemory_v13000_params_st: size 32, align 8,
    iterator 0,
    buffer 8,
    size 16,
    flags 24
}

record! {
    cudaLogsRegisterCallback_v13000_params_st: size 24, align 8,
    callbackFunc 0,
    userData 8,
    callback_out 16
}

record! {
    cudaLogsUnregisterCallback_v13000_params_st: size 8, align 8,
    callback 0
}

record! {
    cudaMalloc3DArray_v3020_params_st: size 48, align 8,
    array 0,
    desc 8,
    extent 16,
    flags 40
}

record! {
    cudaMalloc3D_v3020_params_st: size 32, align 8,
    pitchedDevPtr 0,
    extent 8
}

record! {
    cudaMallocArray_v3020_params_st: size 40, align 8,
    array 0,
    desc 8,
    width 16,
    height 24,
    flags 32
}

record! {
    cudaMallocAsync_ptsz_v11020_params_st: size 24, align 8,
    devPtr 0,
    size 8,
    hStream 16
}

record! {
    cudaMallocAsync_v11020_params_st: size 24, align 8,
    devPtr 0,
    size 8,
    hStream 16
}

record! {
    cudaMallocFromPoolAsync_ptsz_v11020_params_st: size 32, align 8,
    ptr 0,
    size 8,
    memPool 16,
    stream 24
}

record! {
    cudaMallocFromPoolAsync_v11020_params_st: size 32, align 8,
    ptr 0,
    size 8,
    memPool 16,
    stream 24
}

record! {
    cudaMallocHost_v3020_params_st: size 16, align 8,
    ptr 0,
    size 8
}

record! {
    cudaMallocManaged_v6000_params_st: size 24, align 8,
    devPtr 0,
    size 8,
    flags 16
}

record! {
    cudaMallocMipmappedArray_v5000_params_st: size 48, align 8,
    mipmappedArray 0,
    desc 8,
    extent 16,
    numLevels 40,
    flags 44
}

record! {
    cudaMallocPitch_v3020_params_st: size 32, align 8,
    devPtr 0,
    pitch 8,
    width 16,
    height 24
}

record! {
    cudaMalloc_v3020_params_st: size 16, align 8,
    devPtr 0,
    size 8
}

record! {
    cudaMemAccessDesc: size 12, align 4,
    location 0,
    flags 8
}

record! {
    cudaMemAdvise_v12020_params_st: size 32, align 8,
    devPtr 0,
    count 8,
    advice 16,
    location 20
}

record! {
    cudaMemAllocNodeParams: size 120, align 8,
    poolProps 0,
    accessDescs 88,
    accessDescCount 96,
    bytesize 104,
    dptr 112
}

record! {
    cudaMemAllocNodeParamsV2: size 120, align 8,
    poolProps 0,
    accessDescs 88,
    accessDescCount 96,
    bytesize 104,
    dptr 112
}

record! {
    cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000_params_st: size 64, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    prefetchLocs 24,
    prefetchLocIdxs 32,
    numPrefetchLocs 40,
    flags 48,
    stream 56
}

record! {
    cudaMemDiscardAndPrefetchBatchAsync_v13000_params_st: size 64, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    prefetchLocs 24,
    prefetchLocIdxs 32,
    numPrefetchLocs 40,
    flags 48,
    stream 56
}

record! {
    cudaMemDiscardBatchAsync_ptsz_v13000_params_st: size 40, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    flags 24,
    stream 32
}

record! {
    cudaMemDiscardBatchAsync_v13000_params_st: size 40, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    flags 24,
    stream 32
}

record! {
    cudaMemFabricHandle_st: size 64, align 1,
    reserved 0
}

record! {
    cudaMemFreeNodeParams: size 8, align 8,
    dptr 0
}

record! {
    cudaMemGetDefaultMemPool_v13000_params_st: size 24, align 8,
    memPool 0,
    location 8,
    r#type 16
}

record! {
    cudaMemGetInfo_v3020_params_st: size 16, align 8,
    free 0,
    total 8
}

record! {
    cudaMemGetMemPool_v13000_params_st: size 24, align 8,
    memPool 0,
    location 8,
    r#type 16
}

record! {
    cudaMemLocation: size 8, align 4,
    r#type 0,
    id 4
}

record! {
    cudaMemPoolCreate_v11020_params_st: size 16, align 8,
    memPool 0,
    poolProps 8
}

record! {
    cudaMemPoolDestroy_v11020_params_st: size 8, align 8,
    memPool 0
}

record! {
    cudaMemPoolExportPointer_v11020_params_st: size 16, align 8,
    exportData 0,
    ptr 8
}

record! {
    cudaMemPoolExportToShareableHandle_v11020_params_st: size 24, align 8,
    shareableHandle 0,
    memPool 8,
    handleType 16,
    flags 20
}

record! {
    cudaMemPoolGetAccess_v11020_params_st: size 24, align 8,
    flags 0,
    memPool 8,
    location 16
}

record! {
    cudaMemPoolGetAttribute_v11020_params_st: size 24, align 8,
    memPool 0,
    attr 8,
    value 16
}

record! {
    cudaMemPoolImportFromShareableHandle_v11020_params_st: size 24, align 8,
    memPool 0,
    shareableHandle 8,
    handleType 16,
    flags 20
}

record! {
    cudaMemPoolImportPointer_v11020_params_st: size 24, align 8,
    ptr 0,
    memPool 8,
    exportData 16
}

record! {
    cudaMemPoolProps: size 88, align 8,
    allocType 0,
    handleTypes 4,
    location 8,
    win32SecurityAttributes 16,
    maxSize 24,
    usage 32,
    reserved 34
}

record! {
    cudaMemPoolPtrExportData: size 64, align 1,
    reserved 0
}

record! {
    cudaMemPoolSetAccess_v11020_params_st: size 24, align 8,
    memPool 0,
    descList 8,
    count 16
}

record! {
    cudaMemPoolSetAttribute_v11020_params_st: size 24, align 8,
    memPool 0,
    attr 8,
    value 16
}

record! {
    cudaMemPoolTrimTo_v11020_params_st: size 16, align 8,
    memPool 0,
    minBytesToKeep 8
}

record! {
    cudaMemPrefetchAsync_ptsz_v12020_params_st: size 40, align 8,
    devPtr 0,
    count 8,
    location 16,
    flags 24,
    stream 32
}

record! {
    cudaMemPrefetchAsync_v12020_params_st: size 40, align 8,
    devPtr 0,
    count 8,
    location 16,
    flags 24,
    stream 32
}

record! {
    cudaMemPrefetchBatchAsync_ptsz_v13000_params_st: size 64, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    prefetchLocs 24,
    prefetchLocIdxs 32,
    numPrefetchLocs 40,
    flags 48,
    stream 56
}

record! {
    cudaMemPrefetchBatchAsync_v13000_params_st: size 64, align 8,
    dptrs 0,
    sizes 8,
    count 16,
    prefetchLocs 24,
    prefetchLocIdxs 32,
    numPrefetchLocs 40,
    flags 48,
    stream 56
}

record! {
    cudaMemRangeGetAttribute_v8000_params_st: size 40, align 8,
    data 0,
    dataSize 8,
    attribute 16,
    devPtr 24,
    count 32
}

record! {
    cudaMemRangeGetAttributes_v8000_params_st: size 48, align 8,
    data 0,
    dataSizes 8,
    attributes 16,
    numAttributes 24,
    devPtr 32,
    count 40
}

record! {
    cudaMemSetMemPool_v13000_params_st: size 24, align 8,
    location 0,
    r#type 8,
    memPool 16
}

record! {
    cudaMemcpy2DArrayToArray_ptds_v7000_params_st: size 72, align 8,
    dst 0,
    wOffsetDst 8,
    hOffsetDst 16,
    src 24,
    wOffsetSrc 32,
    hOffsetSrc 40,
    width 48,
    height 56,
    kind 64
}

record! {
    cudaMemcpy2DArrayToArray_v3020_params_st: size 72, align 8,
    dst 0,
    wOffsetDst 8,
    hOffsetDst 16,
    src 24,
    wOffsetSrc 32,
    hOffsetSrc 40,
    width 48,
    height 56,
    kind 64
}

record! {
    cudaMemcpy2DAsync_ptsz_v7000_params_st: size 64, align 8,
    dst 0,
    dpitch 8,
    src 16,
    spitch 24,
    width 32,
    height 40,
    kind 48,
    stream 56
}

record! {
    cudaMemcpy2DAsync_v3020_params_st: size 64, align 8,
    dst 0,
    dpitch 8,
    src 16,
    spitch 24,
    width 32,
    height 40,
    kind 48,
    stream 56
}

record! {
    cudaMemcpy2DFromArrayAsync_ptsz_v7000_params_st: size 72, align 8,
    dst 0,
    dpitch 8,
    src 16,
    wOffset 24,
    hOffset 32,
    width 40,
    height 48,
    kind 56,
    stream 64
}

record! {
    cudaMemcpy2DFromArrayAsync_v3020_params_st: size 72, align 8,
    dst 0,
    dpitch 8,
    src 16,
    wOffset 24,
    hOffset 32,
    width 40,
    height 48,
    kind 56,
    stream 64
}

record! {
    cudaMemcpy2DFromArray_ptds_v7000_params_st: size 64, align 8,
    dst 0,
    dpitch 8,
    src 16,
    wOffset 24,
    hOffset 32,
    width 40,
    height 48,
    kind 56
}

record! {
    cudaMemcpy2DFromArray_v3020_params_st: size 64, align 8,
    dst 0,
    dpitch 8,
    src 16,
    wOffset 24,
    hOffset 32,
    width 40,
    height 48,
    kind 56
}

record! {
    cudaMemcpy2DToArrayAsync_ptsz_v7000_params_st: size 72, align 8,
    dst 0,
    wOffset 8,
    hOffset 16,
    src 24,
    spitch 32,
    width 40,
    height 48,
    kind 56,
    stream 64
}

record! {
    cudaMemcpy2DToArrayAsync_v3020_params_st: size 72, align 8,
    dst 0,
    wOffset 8,
    hOffset 16,
    src 24,
    spitch 32,
    width 40,
    height 48,
    kind 56,
    stream 64
}

record! {
    cudaMemcpy2DToArray_ptds_v7000_params_st: size 64, align 8,
    dst 0,
    wOffset 8,
    hOffset 16,
    src 24,
    spitch 32,
    width 40,
    height 48,
    kind 56
}

record! {
    cudaMemcpy2DToArray_v3020_params_st: size 64, align 8,
    dst 0,
    wOffset 8,
    hOffset 16,
    src 24,
    spitch 32,
    width 40,
    height 48,
    kind 56
}

record! {
    cudaMemcpy2D_ptds_v7000_params_st: size 56, align 8,
    dst 0,
    dpitch 8,
    src 16,
    spitch 24,
    width 32,
    height 40,
    kind 48
}

record! {
    cudaMemcpy2D_v3020_params_st: size 56, align 8,
    dst 0,
    dpitch 8,
    src 16,
    spitch 24,
    width 32,
    height 40,
    kind 48
}

record! {
    cudaMemcpy3DAsync_ptsz_v7000_params_st: size 16, align 8,
    p 0,
    stream 8
}

record! {
    cudaMemcpy3DAsync_v3020_params_st: size 16, align 8,
    p 0,
    stream 8
}

record! {
    cudaMemcpy3DBatchAsync_ptsz_v13000_params_st: size 32, align 8,
    numOps 0,
    opList 8,
    flags 16,
    stream 24
}

record! {
    cudaMemcpy3DBatchAsync_v13000_params_st: size 32, align 8,
    numOps 0,
    opList 8,
    flags 16,
    stream 24
}

record! {
    cudaMemcpy3DBatchOp: size 112, align 8,
    src 0,
    dst 40,
    extent 80,
    srcAccessOrder 104,
    flags 108
}

record! {
    cudaMemcpy3DOperand: size 40, align 8,
    r#type 0,
    op 8
}

record! {
    cudaMemcpy3DOperand_op: size 32, align 8,
    ptr 0,
    array 0
}
debug! { union cudaMemcpy3DOperand_op }

record! {
    cudaMemcpy3DOperand_op_array: size 32, align 8,
    array 0,
    offset 8
}

record! {
    cudaMemcpy3DOperand_op_ptr: size 32, align 8,
    ptr 0,
    rowLength 8,
    layerHeight 16,
    locHint 24
}

record! {
    cudaMemcpy3DParms: size 160, align 8,
    srcArray 0,
    srcPos 8,
    srcPtr 32,
    dstArray 64,
    dstPos 72,
    dstPtr 96,
    extent 128,
    kind 152
}

record! {
    cudaMemcpy3DPeerAsync_ptsz_v7000_params_st: size 16, align 8,
    p 0,
    stream 8
}

record! {
    cudaMemcpy3DPeerAsync_v4000_params_st: size 16, align 8,
    p 0,
    stream 8
}

record! {
    cudaMemcpy3DPeerParms: size 168, align 8,
    srcArray 0,
    srcPos 8,
    srcPtr 32,
    srcDevice 64,
    dstArray 72,
    dstPos 80,
    dstPtr 104,
    dstDevice 136,
    extent 144
}

record! {
    cudaMemcpy3DPeer_ptds_v7000_params_st: size 8, align 8,
    p 0
}

record! {
    cudaMemcpy3DPeer_v4000_params_st: size 8, align 8,
    p 0
}

record! {
    cudaMemcpy3D_ptds_v7000_params_st: size 8, align 8,
    p 0
}

record! {
    cudaMemcpy3D_v3020_params_st: size 8, align 8,
    p 0
}

record! {
    cudaMemcpyArrayToArray_ptds_v7000_params_st: size 64, align 8,
    dst 0,
    wOffsetDst 8,
    hOffsetDst 16,
    src 24,
    wOffsetSrc 32,
    hOffsetSrc 40,
    count 48,
    kind 56
}

record! {
    cudaMemcpyArrayToArray_v3020_params_st: size 64, align 8,
    dst 0,
    wOffsetDst 8,
    hOffsetDst 16,
    src 24,
    wOffsetSrc 32,
    hOffsetSrc 40,
    count 48,
    kind 56
}

record! {
    cudaMemcpyAsync_ptsz_v7000_params_st: size 40, align 8,
    dst 0,
    src 8,
    count 16,
    kind 24,
    stream 32
}

record! {
    cudaMemcpyAsync_v3020_params_st: size 40, align 8,
    dst 0,
    src 8,
    count 16,
    kind 24,
    stream 32
}

record! {
    cudaMemcpyAttributes: size 24, align 4,
    srcAccessOrder 0,
    srcLocHint 4,
    dstLocHint 12,
    flags 20
}

record! {
    cudaMemcpyBatchAsync_ptsz_v13000_params_st: size 64, align 8,
    dsts 0,
    srcs 8,
    sizes 16,
    count 24,
    attrs 32,
    attrsIdxs 40,
    numAttrs 48,
    stream 56
}

record! {
    cudaMemcpyBatchAsync_v13000_params_st: size 64, align 8,
    dsts 0,
    srcs 8,
    sizes 16,
    count 24,
    attrs 32,
    attrsIdxs 40,
    numAttrs 48,
    stream 56
}

record! {
    cudaMemcpyFromArrayAsync_ptsz_v7000_params_st: size 56, align 8,
    dst 0,
    src 8,
    wOffset 16,
    hOffset 24,
    count 32,
    kind 40,
    stream 48
}

record! {
    cudaMemcpyFromArrayAsync_v3020_params_st: size 56, align 8,
    dst 0,
    src 8,
    wOffset 16,
    hOffset 24,
    count 32,
    kind 40,
    stream 48
}

record! {
    cudaMemcpyFromArray_ptds_v7000_params_st: size 48, align 8,
    dst 0,
    src 8,
    wOffset 16,
    hOffset 24,
    count 32,
    kind 40
}

record! {
    cudaMemcpyFromArray_v3020_params_st: size 48, align 8,
    dst 0,
    src 8,
    wOffset 16,
    hOffset 24,
    count 32,
    kind 40
}

record! {
    cudaMemcpyFromSymbolAsync_ptsz_v7000_params_st: size 48, align 8,
    dst 0,
    symbol 8,
    count 16,
    offset 24,
    kind 32,
    stream 40
}

record! {
    cudaMemcpyFromSymbolAsync_v3020_params_st: size 48, align 8,
    dst 0,
    symbol 8,
    count 16,
    offset 24,
    kind 32,
    stream 40
}

record! {
    cudaMemcpyFromSymbol_ptds_v7000_params_st: size 40, align 8,
    dst 0,
    symbol 8,
    count 16,
    offset 24,
    kind 32
}

record! {
    cudaMemcpyFromSymbol_v3020_params_st: size 40, align 8,
    dst 0,
    symbol 8,
    count 16,
    offset 24,
    kind 32
}

record! {
    cudaMemcpyNodeParams: size 176, align 8,
    flags 0,
    reserved 4,
    copyParams 16
}

record! {
    cudaMemcpyPeerAsync_v4000_params_st: size 48, align 8,
    dst 0,
    dstDevice 8,
    src 16,
    srcDevice 24,
    count 32,
    stream 40
}

record! {
    cudaMemcpyPeer_v4000_params_st: size 40, align 8,
    dst 0,
    dstDevice 8,
    src 16,
    srcDevice 24,
    count 32
}

record! {
    cudaMemcpyToArrayAsync_ptsz_v7000_params_st: size 56, align 8,
    dst 0,
    wOffset 8,
    hOffset 16,
    src 24,
    count 32,
    kind 40,
    stream 48
}

record! {
    cudaMemcpyToArrayAsync_v3020_params_st: size 56, align 8,
    dst 0,
    wOffset 8,
    hOffset 16,
    src 24,
    count 32,
    kind 40,
    stream 48
}

record! {
    cudaMemcpyToArray_ptds_v7000_params_st: size 48, align 8,
    dst 0,
    wOffset 8,
    hOffset 16,
    src 24,
    count 32,
    kind 40
}

record! {
    cudaMemcpyToArray_v3020_params_st: size 48, align 8,
    dst 0,
    wOffset 8,
    hOffset 16,
    src 24,
    count 32,
    kind 40
}

record! {
    cudaMemcpyToSymbolAsync_ptsz_v7000_params_st: size 48, align 8,
    symbol 0,
    src 8,
    count 16,
    offset 24,
    kind 32,
    stream 40
}

record! {
    cudaMemcpyToSymbolAsync_v3020_params_st: size 48, align 8,
    symbol 0,
    src 8,
    count 16,
    offset 24,
    kind 32,
    stream 40
}

record! {
    cudaMemcpyToSymbol_ptds_v7000_params_st: size 40, align 8,
    symbol 0,
    src 8,
    count 16,
    offset 24,
    kind 32
}

record! {
    cudaMemcpyToSymbol_v3020_params_st: size 40, align 8,
    symbol 0,
    src 8,
    count 16,
    offset 24,
    kind 32
}

record! {
    cudaMemcpy_ptds_v7000_params_st: size 32, align 8,
    dst 0,
    src 8,
    count 16,
    kind 24
}

record! {
    cudaMemcpy_v3020_params_st: size 32, align 8,
    dst 0,
    src 8,
    count 16,
    kind 24
}

record! {
    cudaMemset2DAsync_ptsz_v7000_params_st: size 48, align 8,
    devPtr 0,
    pitch 8,
    value 16,
    width 24,
    height 32,
    stream 40
}

record! {
    cudaMemset2DAsync_v3020_params_st: size 48, align 8,
    devPtr 0,
    pitch 8,
    value 16,
    width 24,
    height 32,
    stream 40
}

record! {
    cudaMemset2D_ptds_v7000_params_st: size 40, align 8,
    devPtr 0,
    pitch 8,
    value 16,
    width 24,
    height 32
}

record! {
    cudaMemset2D_v3020_params_st: size 40, align 8,
    devPtr 0,
    pitch 8,
    value 16,
    width 24,
    height 32
}

record! {
    cudaMemset3DAsync_ptsz_v7000_params_st: size 72, align 8,
    pitchedDevPtr 0,
    value 32,
    extent 40,
    stream 64
}

record! {
    cudaMemset3DAsync_v3020_params_st: size 72, align 8,
    pitchedDevPtr 0,
    value 32,
    extent 40,
    stream 64
}

record! {
    cudaMemset3D_ptds_v7000_params_st: size 64, align 8,
    pitchedDevPtr 0,
    value 32,
    extent 40
}

record! {
    cudaMemset3D_v3020_params_st: size 64, align 8,
    pitchedDevPtr 0,
    value 32,
    extent 40
}

record! {
    cudaMemsetAsync_ptsz_v7000_params_st: size 32, align 8,
    devPtr 0,
    value 8,
    count 16,
    stream 24
}

record! {
    cudaMemsetAsync_v3020_params_st: size 32, align 8,
    devPtr 0,
    value 8,
    count 16,
    stream 24
}

record! {
    cudaMemsetParams: size 40, align 8,
    dst 0,
    pitch 8,
    value 16,
    elementSize 20,
    width 24,
    height 32
}

record! {
    cudaMemsetParamsV2: size 40, align 8,
    dst 0,
    pitch 8,
    value 16,
    elementSize 20,
    width 24,
    height 32
}

record! {
    cudaMemset_ptds_v7000_params_st: size 24, align 8,
    devPtr 0,
    value 8,
    count 16
}

record! {
    cudaMemset_v3020_params_st: size 24, align 8,
    devPtr 0,
    value 8,
    count 16
}

// cudaMipmappedArray is opaque.

record! {
    cudaMipmappedArrayGetMemoryRequirements_v11060_params_st: size 24, align 8,
    memoryRequirements 0,
    mipmap 8,
    device 16
}

record! {
    cudaMipmappedArrayGetSparseProperties_v11010_params_st: size 16, align 8,
    sparseProperties 0,
    mipmap 8
}

record! {
    cudaOccupancyAvailableDynamicSMemPerBlock_v10200_params_st: size 24, align 8,
    dynamicSmemSize 0,
    func 8,
    numBlocks 16,
    blockSize 20
}

record! {
    cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000_params_st: size 40, align 8,
    numBlocks 0,
    func 8,
    blockSize 16,
    dynamicSMemSize 24,
    flags 32
}

record! {
    cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050_params_st: size 32, align 8,
    numBlocks 0,
    func 8,
    blockSize 16,
    dynamicSMemSize 24
}

record! {
    cudaOccupancyMaxActiveClusters_v11070_params_st: size 24, align 8,
    numClusters 0,
    func 8,
    launchConfig 16
}

record! {
    cudaOccupancyMaxPotentialClusterSize_v11070_params_st: size 24, align 8,
    clusterSize 0,
    func 8,
    launchConfig 16
}

record! {
    cudaOffset3D: size 24, align 8,
    x 0,
    y 8,
    z 16
}

record! {
    cudaPitchedPtr: size 32, align 8,
    ptr 0,
    pitch 8,
    xsize 16,
    ysize 24
}

record! {
    cudaPointerAttributes: size 88, align 8,
    r#type 0,
    device 4,
    devicePointer 8,
    hostPointer 16,
    reserved 24
}

record! {
    cudaPointerGetAttributes_v4000_params_st: size 16, align 8,
    attributes 0,
    ptr 8
}

record! {
    cudaPos: size 24, align 8,
    x 0,
    y 8,
    z 16
}

record! {
    cudaResourceDesc: size 144, align 8,
    resType 0,
    res 8,
    flags 136
}

record! {
    cudaResourceDesc_res: size 128, align 8,
    array 0,
    mipmap 0,
    linear 0,
    pitch2D 0,
    reserved 0
}
debug! { union cudaResourceDesc_res }

record! {
    cudaResourceDesc_res_array: size 8, align 8,
    array 0
}

record! {
    cudaResourceDesc_res_linear: size 40, align 8,
    devPtr 0,
    desc 8,
    sizeInBytes 32
}

record! {
    cudaResourceDesc_res_mipmap: size 8, align 8,
    mipmap 0
}

record! {
    cudaResourceDesc_res_pitch2D: size 56, align 8,
    devPtr 0,
    desc 8,
    width 32,
    height 40,
    pitchInBytes 48
}

record! {
    cudaResourceDesc_res_reserved: size 128, align 4,
    reserved 0
}

record! {
    cudaResourceViewDesc: size 112, align 8,
    format 0,
    width 8,
    height 16,
    depth 24,
    firstMipmapLevel 32,
    lastMipmapLevel 36,
    firstLayer 40,
    lastLayer 44,
    reserved 48
}

record! {
    cudaRuntimeGetVersion_v3020_params_st: size 8, align 8,
    runtimeVersion 0
}

record! {
    cudaSetDeviceFlags_v3020_params_st: size 4, align 4,
    flags 0
}

record! {
    cudaSetDevice_v3020_params_st: size 4, align 4,
    device 0
}

record! {
    cudaSetValidDevices_v3020_params_st: size 16, align 8,
    device_arr 0,
    len 8
}

record! {
    cudaSignalExternalSemaphoresAsync_ptsz_v11020_params_st: size 32, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16,
    stream 24
}

record! {
    cudaSignalExternalSemaphoresAsync_v11020_params_st: size 32, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16,
    stream 24
}

record! {
    cudaStreamAddCallback_ptsz_v7000_params_st: size 32, align 8,
    stream 0,
    callback 8,
    userData 16,
    flags 24
}

record! {
    cudaStreamAddCallback_v5000_params_st: size 32, align 8,
    stream 0,
    callback 8,
    userData 16,
    flags 24
}

record! {
    cudaStreamAttachMemAsync_ptsz_v7000_params_st: size 32, align 8,
    stream 0,
    devPtr 8,
    length 16,
    flags 24
}

record! {
    cudaStreamAttachMemAsync_v6000_params_st: size 32, align 8,
    stream 0,
    devPtr 8,
    length 16,
    flags 24
}

record! {
    cudaStreamBeginCaptureToGraph_ptsz_v12030_params_st: size 48, align 8,
    stream 0,
    graph 8,
    dependencies 16,
    dependencyData 24,
    numDependencies 32,
    mode 40
}

record! {
    cudaStreamBeginCaptureToGraph_v12030_params_st: size 48, align 8,
    stream 0,
    graph 8,
    dependencies 16,
    dependencyData 24,
    numDependencies 32,
    mode 40
}

record! {
    cudaStreamBeginCapture_ptsz_v10000_params_st: size 16, align 8,
    stream 0,
    mode 8
}

record! {
    cudaStreamBeginCapture_v10000_params_st: size 16, align 8,
    stream 0,
    mode 8
}

record! {
    cudaStreamCopyAttributes_ptsz_v11000_params_st: size 16, align 8,
    dst 0,
    src 8
}

record! {
    cudaStreamCopyAttributes_v11000_params_st: size 16, align 8,
    dstStream 0,
    srcStream 8
}

record! {
    cudaStreamCreateWithFlags_v5000_params_st: size 16, align 8,
    pStream 0,
    flags 8
}

record! {
    cudaStreamCreateWithPriority_v5050_params_st: size 16, align 8,
    pStream 0,
    flags 8,
    priority 12
}

record! {
    cudaStreamCreate_v3020_params_st: size 8, align 8,
    pStream 0
}

record! {
    cudaStreamDestroy_v5050_params_st: size 8, align 8,
    stream 0
}

record! {
    cudaStreamEndCapture_ptsz_v10000_params_st: size 16, align 8,
    stream 0,
    pGraph 8
}

record! {
    cudaStreamEndCapture_v10000_params_st: size 16, align 8,
    stream 0,
    pGraph 8
}

record! {
    cudaStreamGetAttribute_ptsz_v11000_params_st: size 24, align 8,
    hStream 0,
    attr 8,
    value_out 16
}

record! {
    cudaStreamGetAttribute_v11000_params_st: size 24, align 8,
    stream 0,
    attr 8,
    value 16
}

record! {
    cudaStreamGetCaptureInfo_ptsz_v12030_params_st: size 56, align 8,
    stream 0,
    captureStatus_out 8,
    id_out 16,
    graph_out 24,
    dependencies_out 32,
    edgeData_out 40,
    numDependencies_out 48
}

record! {
    cudaStreamGetCaptureInfo_v12030_params_st: size 56, align 8,
    stream 0,
    captureStatus_out 8,
    id_out 16,
    graph_out 24,
    dependencies_out 32,
    edgeData_out 40,
    numDependencies_out 48
}

record! {
    cudaStreamGetDevice_ptsz_v12080_params_st: size 16, align 8,
    hStream 0,
    device 8
}

record! {
    cudaStreamGetDevice_v12080_params_st: size 16, align 8,
    hStream 0,
    device 8
}

record! {
    cudaStreamGetFlags_ptsz_v7000_params_st: size 16, align 8,
    hStream 0,
    flags 8
}

record! {
    cudaStreamGetFlags_v5050_params_st: size 16, align 8,
    hStream 0,
    flags 8
}

record! {
    cudaStreamGetId_ptsz_v12000_params_st: size 16, align 8,
    hStream 0,
    streamId 8
}

record! {
    cudaStreamGetId_v12000_params_st: size 16, align 8,
    hStream 0,
    streamId 8
}

record! {
    cudaStreamGetPriority_ptsz_v7000_params_st: size 16, align 8,
    hStream 0,
    priority 8
}

record! {
    cudaStreamGetPriority_v5050_params_st: size 16, align 8,
    hStream 0,
    priority 8
}

record! {
    cudaStreamIsCapturing_ptsz_v10000_params_st: size 16, align 8,
    stream 0,
    pCaptureStatus 8
}

record! {
    cudaStreamIsCapturing_v10000_params_st: size 16, align 8,
    stream 0,
    pCaptureStatus 8
}

record! {
    cudaStreamQuery_ptsz_v7000_params_st: size 8, align 8,
    stream 0
}

record! {
    cudaStreamQuery_v3020_params_st: size 8, align 8,
    stream 0
}

record! {
    cudaStreamSetAttribute_ptsz_v11000_params_st: size 24, align 8,
    hStream 0,
    attr 8,
    value 16
}

record! {
    cudaStreamSetAttribute_v11000_params_st: size 24, align 8,
    stream 0,
    attr 8,
    param 16
}

record! {
    cudaStreamSynchronize_ptsz_v7000_params_st: size 8, align 8,
    stream 0
}

record! {
    cudaStreamSynchronize_v3020_params_st: size 8, align 8,
    stream 0
}

record! {
    cudaStreamUpdateCaptureDependencies_ptsz_v12030_params_st: size 40, align 8,
    stream 0,
    dependencies 8,
    dependencyData 16,
    numDependencies 24,
    flags 32
}

record! {
    cudaStreamUpdateCaptureDependencies_v12030_params_st: size 40, align 8,
    stream 0,
    dependencies 8,
    dependencyData 16,
    numDependencies 24,
    flags 32
}

record! {
    cudaStreamWaitEvent_ptsz_v7000_params_st: size 24, align 8,
    stream 0,
    event 8,
    flags 16
}

record! {
    cudaStreamWaitEvent_v3020_params_st: size 24, align 8,
    stream 0,
    event 8,
    flags 16
}

record! {
    cudaTextureDesc: size 72, align 4,
    addressMode 0,
    filterMode 12,
    readMode 16,
    sRGB 20,
    borderColor 24,
    normalizedCoords 40,
    maxAnisotropy 44,
    mipmapFilterMode 48,
    mipmapLevelBias 52,
    minMipmapLevelClamp 56,
    maxMipmapLevelClamp 60,
    disableTrilinearOptimization 64,
    seamlessCubemap 68
}

record! {
    cudaThreadExchangeStreamCaptureMode_v10010_params_st: size 8, align 8,
    mode 0
}

record! {
    cudaUserObjectCreate_v11030_params_st: size 32, align 8,
    object_out 0,
    ptr 8,
    destroy 16,
    initialRefcount 24,
    flags 28
}

record! {
    cudaUserObjectRelease_v11030_params_st: size 16, align 8,
    object 0,
    count 8
}

record! {
    cudaUserObjectRetain_v11030_params_st: size 16, align 8,
    object 0,
    count 8
}

record! {
    cudaWaitExternalSemaphoresAsync_ptsz_v11020_params_st: size 32, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16,
    stream 24
}

record! {
    cudaWaitExternalSemaphoresAsync_v11020_params_st: size 32, align 8,
    extSemArray 0,
    paramsArray 8,
    numExtSems 16,
    stream 24
}

record! {
    cudalibraryHostUniversalFunctionAndDataTable: size 32, align 8,
    functionTable 0,
    functionWindowSize 8,
    dataTable 16,
    dataWindowSize 24
}

record! {
    dim3: size 12, align 4,
    x 0,
    y 4,
    z 8
}

record! {
    double1: size 8, align 8,
    x 0
}

record! {
    double2: size 16, align 16,
    x 0,
    y 8
}

record! {
    double3: size 24, align 8,
    x 0,
    y 8,
    z 16
}

record! {
    double4: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    double4_16a: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    double4_32a: size 32, align 32,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    float1: size 4, align 4,
    x 0
}

record! {
    float2: size 8, align 8,
    x 0,
    y 4
}

record! {
    float3: size 12, align 4,
    x 0,
    y 4,
    z 8
}

record! {
    float4: size 16, align 16,
    x 0,
    y 4,
    z 8,
    w 12
}

record! {
    int1: size 4, align 4,
    x 0
}

record! {
    int2: size 8, align 8,
    x 0,
    y 4
}

record! {
    int3: size 12, align 4,
    x 0,
    y 4,
    z 8
}

record! {
    int4: size 16, align 16,
    x 0,
    y 4,
    z 8,
    w 12
}

record! {
    long1: size 8, align 8,
    x 0
}

record! {
    long2: size 16, align 16,
    x 0,
    y 8
}

record! {
    long3: size 24, align 8,
    x 0,
    y 8,
    z 16
}

record! {
    long4: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    long4_16a: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    long4_32a: size 32, align 32,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    longlong1: size 8, align 8,
    x 0
}

record! {
    longlong2: size 16, align 16,
    x 0,
    y 8
}

record! {
    longlong3: size 24, align 8,
    x 0,
    y 8,
    z 16
}

record! {
    longlong4: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    longlong4_16a: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    longlong4_32a: size 32, align 32,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    short1: size 2, align 2,
    x 0
}

record! {
    short2: size 4, align 4,
    x 0,
    y 2
}

record! {
    short3: size 6, align 2,
    x 0,
    y 2,
    z 4
}

record! {
    short4: size 8, align 8,
    x 0,
    y 2,
    z 4,
    w 6
}

record! {
    uchar1: size 1, align 1,
    x 0
}

record! {
    uchar2: size 2, align 2,
    x 0,
    y 1
}

record! {
    uchar3: size 3, align 1,
    x 0,
    y 1,
    z 2
}

record! {
    uchar4: size 4, align 4,
    x 0,
    y 1,
    z 2,
    w 3
}

record! {
    uint1: size 4, align 4,
    x 0
}

record! {
    uint2: size 8, align 8,
    x 0,
    y 4
}

record! {
    uint3: size 12, align 4,
    x 0,
    y 4,
    z 8
}

record! {
    uint4: size 16, align 16,
    x 0,
    y 4,
    z 8,
    w 12
}

record! {
    ulong1: size 8, align 8,
    x 0
}

record! {
    ulong2: size 16, align 16,
    x 0,
    y 8
}

record! {
    ulong3: size 24, align 8,
    x 0,
    y 8,
    z 16
}

record! {
    ulong4: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    ulong4_16a: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    ulong4_32a: size 32, align 32,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    ulonglong1: size 8, align 8,
    x 0
}

record! {
    ulonglong2: size 16, align 16,
    x 0,
    y 8
}

record! {
    ulonglong3: size 24, align 8,
    x 0,
    y 8,
    z 16
}

record! {
    ulonglong4: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    ulonglong4_16a: size 32, align 16,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    ulonglong4_32a: size 32, align 32,
    x 0,
    y 8,
    z 16,
    w 24
}

record! {
    ushort1: size 2, align 2,
    x 0
}

record! {
    ushort2: size 4, align 4,
    x 0,
    y 2
}

record! {
    ushort3: size 6, align 2,
    x 0,
    y 2,
    z 4
}

record! {
    ushort4: size 8, align 8,
    x 0,
    y 2,
    z 4,
    w 6
}
