//! The other C names of each type and constant.

#[doc(no_inline)]
pub use super::enums::CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS as CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum;
#[doc(no_inline)]
pub use super::enums::CUGPUDirectRDMAWritesOrdering as CUGPUDirectRDMAWritesOrdering_enum;
#[doc(no_inline)]
pub use super::enums::CUaccessProperty as CUaccessProperty_enum;
#[doc(no_inline)]
pub use super::enums::CUaddress_mode as CUaddress_mode_enum;
#[doc(no_inline)]
pub use super::enums::CUarraySparseSubresourceType as CUarraySparseSubresourceType_enum;
#[doc(no_inline)]
pub use super::enums::CUarray_cubemap_face as CUarray_cubemap_face_enum;
#[doc(no_inline)]
pub use super::enums::CUarray_format as CUarray_format_enum;
#[doc(no_inline)]
pub use super::enums::CUasyncNotificationType as CUasyncNotificationType_enum;
#[doc(no_inline)]
pub use super::enums::CUatomicOperation as CUatomicOperation_enum;
#[doc(no_inline)]
pub use super::enums::CUatomicOperationCapability as CUatomicOperationCapability_enum;
#[doc(no_inline)]
pub use super::enums::CUcigDataType as CUcigDataType_enum;
#[doc(no_inline)]
pub use super::enums::CUclusterSchedulingPolicy as CUclusterSchedulingPolicy_enum;
#[doc(no_inline)]
pub use super::enums::CUcomputemode as CUcomputemode_enum;
#[doc(no_inline)]
pub use super::enums::CUcoredumpSettings as CUcoredumpSettings_enum;
#[doc(no_inline)]
pub use super::enums::CUctx_flags as CUctx_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUdeviceNumaConfig as CUdeviceNumaConfig_enum;
#[doc(no_inline)]
pub use super::enums::CUdevice_P2PAttribute as CUdevice_P2PAttribute_enum;
#[doc(no_inline)]
pub use super::enums::CUdevice_attribute as CUdevice_attribute_enum;
#[doc(no_inline)]
pub use super::enums::CUdriverProcAddressQueryResult as CUdriverProcAddressQueryResult_enum;
#[doc(no_inline)]
pub use super::enums::CUdriverProcAddress_flags as CUdriverProcAddress_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUevent_flags as CUevent_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUevent_record_flags as CUevent_record_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUevent_sched_flags as CUevent_sched_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUevent_wait_flags as CUevent_wait_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUexecAffinityType as CUexecAffinityType_enum;
#[doc(no_inline)]
pub use super::enums::CUexternalMemoryHandleType as CUexternalMemoryHandleType_enum;
#[doc(no_inline)]
pub use super::enums::CUexternalSemaphoreHandleType as CUexternalSemaphoreHandleType_enum;
#[doc(no_inline)]
pub use super::enums::CUfilter_mode as CUfilter_mode_enum;
#[doc(no_inline)]
pub use super::enums::CUflushGPUDirectRDMAWritesOptions as CUflushGPUDirectRDMAWritesOptions_enum;
#[doc(no_inline)]
pub use super::enums::CUflushGPUDirectRDMAWritesScope as CUflushGPUDirectRDMAWritesScope_enum;
#[doc(no_inline)]
pub use super::enums::CUflushGPUDirectRDMAWritesTarget as CUflushGPUDirectRDMAWritesTarget_enum;
#[doc(no_inline)]
pub use super::enums::CUfunc_cache as CUfunc_cache_enum;
#[doc(no_inline)]
pub use super::enums::CUfunctionLoadingState as CUfunctionLoadingState_enum;
#[doc(no_inline)]
pub use super::enums::CUfunction_attribute as CUfunction_attribute_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphChildGraphNodeOwnership as CUgraphChildGraphNodeOwnership_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphConditionalNodeType as CUgraphConditionalNodeType_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphDebugDot_flags as CUgraphDebugDot_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphDependencyType as CUgraphDependencyType_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphExecUpdateResult as CUgraphExecUpdateResult_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphInstantiateResult as CUgraphInstantiateResult_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphInstantiate_flags as CUgraphInstantiate_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphMem_attribute as CUgraphMem_attribute_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphNodeType as CUgraphNodeType_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphicsMapResourceFlags as CUgraphicsMapResourceFlags_enum;
#[doc(no_inline)]
pub use super::enums::CUgraphicsRegisterFlags as CUgraphicsRegisterFlags_enum;
#[doc(no_inline)]
pub use super::enums::CUipcMem_flags as CUipcMem_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUjitInputType as CUjitInputType_enum;
#[doc(no_inline)]
pub use super::enums::CUjit_cacheMode as CUjit_cacheMode_enum;
#[doc(no_inline)]
pub use super::enums::CUjit_fallback as CUjit_fallback_enum;
#[doc(no_inline)]
pub use super::enums::CUjit_option as CUjit_option_enum;
#[doc(no_inline)]
pub use super::enums::CUjit_target as CUjit_target_enum;
#[doc(no_inline)]
pub use super::enums::CUlaunchAttributeID as CUkernelNodeAttrID;
#[doc(no_inline)]
pub use super::enums::CUlaunchAttributeID as CUstreamAttrID;
#[doc(no_inline)]
pub use super::enums::CUlaunchAttributeID as CUlaunchAttributeID_enum;
#[doc(no_inline)]
pub use super::enums::CUlaunchMemSyncDomain as CUlaunchMemSyncDomain_enum;
#[doc(no_inline)]
pub use super::enums::CUlibraryOption as CUlibraryOption_enum;
#[doc(no_inline)]
pub use super::enums::CUlimit as CUlimit_enum;
#[doc(no_inline)]
pub use super::enums::CUlogLevel as CUlogLevel_enum;
#[doc(no_inline)]
pub use super::enums::CUmemAccess_flags as CUmemAccess_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUmemAllocationCompType as CUmemAllocationCompType_enum;
#[doc(no_inline)]
pub use super::enums::CUmemAllocationGranularity_flags as CUmemAllocationGranularity_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUmemAllocationHandleType as CUmemAllocationHandleType_enum;
#[doc(no_inline)]
pub use super::enums::CUmemAllocationType as CUmemAllocationType_enum;
#[doc(no_inline)]
pub use super::enums::CUmemAttach_flags as CUmemAttach_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUmemDecompressAlgorithm as CUmemDecompressAlgorithm_enum;
#[doc(no_inline)]
pub use super::enums::CUmemHandleType as CUmemHandleType_enum;
#[doc(no_inline)]
pub use super::enums::CUmemLocationType as CUmemLocationType_enum;
#[doc(no_inline)]
pub use super::enums::CUmemOperationType as CUmemOperationType_enum;
#[doc(no_inline)]
pub use super::enums::CUmemPool_attribute as CUmemPool_attribute_enum;
#[doc(no_inline)]
pub use super::enums::CUmemRangeFlags as CUmemRangeFlags_enum;
#[doc(no_inline)]
pub use super::enums::CUmemRangeHandleType as CUmemRangeHandleType_enum;
#[doc(no_inline)]
pub use super::enums::CUmem_advise as CUmem_advise_enum;
#[doc(no_inline)]
pub use super::enums::CUmem_range_attribute as CUmem_range_attribute_enum;
#[doc(no_inline)]
pub use super::enums::CUmemcpy3DOperandType as CUmemcpy3DOperandType_enum;
#[doc(no_inline)]
pub use super::enums::CUmemcpyFlags as CUmemcpyFlags_enum;
#[doc(no_inline)]
pub use super::enums::CUmemcpySrcAccessOrder as CUmemcpySrcAccessOrder_enum;
#[doc(no_inline)]
pub use super::enums::CUmemorytype as CUmemorytype_enum;
#[doc(no_inline)]
pub use super::enums::CUmoduleLoadingMode as CUmoduleLoadingMode_enum;
#[doc(no_inline)]
pub use super::enums::CUmulticastGranularity_flags as CUmulticastGranularity_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUoccupancy_flags as CUoccupancy_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUpointer_attribute as CUpointer_attribute_enum;
#[doc(no_inline)]
pub use super::enums::CUprocessState as CUprocessState_enum;
#[doc(no_inline)]
pub use super::enums::CUpti_driver_api_trace_cbid as CUpti_driver_api_trace_cbid_enum;
#[doc(no_inline)]
pub use super::enums::CUpti_runtime_api_trace_cbid as CUpti_runtime_api_trace_cbid_enum;
#[doc(no_inline)]
pub use super::enums::CUresourceViewFormat as CUresourceViewFormat_enum;
#[doc(no_inline)]
pub use super::enums::CUresourcetype as CUresourcetype_enum;
#[doc(no_inline)]
pub use super::enums::CUresult as cudaError_enum;
#[doc(no_inline)]
pub use super::enums::CUshared_carveout as CUshared_carveout_enum;
#[doc(no_inline)]
pub use super::enums::CUsharedconfig as CUsharedconfig_enum;
#[doc(no_inline)]
pub use super::enums::CUstreamBatchMemOpType as CUstreamBatchMemOpType_enum;
#[doc(no_inline)]
pub use super::enums::CUstreamCaptureMode as CUstreamCaptureMode_enum;
#[doc(no_inline)]
pub use super::enums::CUstreamCaptureStatus as CUstreamCaptureStatus_enum;
#[doc(no_inline)]
pub use super::enums::CUstreamMemoryBarrier_flags as CUstreamMemoryBarrier_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUstreamUpdateCaptureDependencies_flags as CUstreamUpdateCaptureDependencies_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUstreamWaitValue_flags as CUstreamWaitValue_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUstreamWriteValue_flags as CUstreamWriteValue_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUstream_flags as CUstream_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUsynchronizationPolicy as CUsynchronizationPolicy_enum;
#[doc(no_inline)]
pub use super::enums::CUtensorMapDataType as CUtensorMapDataType_enum;
#[doc(no_inline)]
pub use super::enums::CUtensorMapFloatOOBfill as CUtensorMapFloatOOBfill_enum;
#[doc(no_inline)]
pub use super::enums::CUtensorMapIm2ColWideMode as CUtensorMapIm2ColWideMode_enum;
#[doc(no_inline)]
pub use super::enums::CUtensorMapInterleave as CUtensorMapInterleave_enum;
#[doc(no_inline)]
pub use super::enums::CUtensorMapL2promotion as CUtensorMapL2promotion_enum;
#[doc(no_inline)]
pub use super::enums::CUtensorMapSwizzle as CUtensorMapSwizzle_enum;
#[doc(no_inline)]
pub use super::enums::CUuserObjectRetain_flags as CUuserObjectRetain_flags_enum;
#[doc(no_inline)]
pub use super::enums::CUuserObject_flags as CUuserObject_flags_enum;
#[doc(no_inline)]
pub use super::enums::cl_context_flags as cl_context_flags_enum;
#[doc(no_inline)]
pub use super::enums::cl_event_flags as cl_event_flags_enum;
#[doc(no_inline)]
pub use super::enums::cudaAsyncNotificationType as cudaAsyncNotificationType_enum;
#[doc(no_inline)]
pub use super::enums::cudaError_t as cudaError;
#[doc(no_inline)]
pub use super::enums::cudaGraphDependencyType as cudaGraphDependencyType_enum;
#[doc(no_inline)]
pub use super::enums::cudaLaunchAttributeID as cudaStreamAttrID;
#[doc(no_inline)]
pub use super::enums::cudaLaunchAttributeID as cudaKernelNodeAttrID;
#[doc(no_inline)]
pub use super::enums::cudaLogLevel as CUDAlogLevel_enum;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY3D_DESCRIPTOR_st as CUDA_ARRAY3D_DESCRIPTOR_v2;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY3D_DESCRIPTOR_st as CUDA_ARRAY3D_DESCRIPTOR;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY3D_DESCRIPTOR_v1_st as CUDA_ARRAY3D_DESCRIPTOR_v1;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY_DESCRIPTOR_st as CUDA_ARRAY_DESCRIPTOR_v2;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY_DESCRIPTOR_st as CUDA_ARRAY_DESCRIPTOR;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY_DESCRIPTOR_v1_st as CUDA_ARRAY_DESCRIPTOR_v1;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY_MEMORY_REQUIREMENTS_st as CUDA_ARRAY_MEMORY_REQUIREMENTS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY_MEMORY_REQUIREMENTS_st as CUDA_ARRAY_MEMORY_REQUIREMENTS;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY_SPARSE_PROPERTIES_st as CUDA_ARRAY_SPARSE_PROPERTIES_v1;
#[doc(no_inline)]
pub use super::records::CUDA_ARRAY_SPARSE_PROPERTIES_st as CUDA_ARRAY_SPARSE_PROPERTIES;
#[doc(no_inline)]
pub use super::records::CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st as CUDA_BATCH_MEM_OP_NODE_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st as CUDA_BATCH_MEM_OP_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st as CUDA_BATCH_MEM_OP_NODE_PARAMS_v2;
#[doc(no_inline)]
pub use super::records::CUDA_CHILD_GRAPH_NODE_PARAMS_st as CUDA_CHILD_GRAPH_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_EVENT_RECORD_NODE_PARAMS_st as CUDA_EVENT_RECORD_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_EVENT_WAIT_NODE_PARAMS_st as CUDA_EVENT_WAIT_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st as CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st as CUDA_EXTERNAL_MEMORY_BUFFER_DESC;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st as CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st as CUDA_EXTERNAL_MEMORY_HANDLE_DESC;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st as CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st as CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st as CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st as CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st as CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st as CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st as CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st as CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st as CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st as CUDA_EXT_SEM_SIGNAL_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st as CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2;
#[doc(no_inline)]
pub use super::records::CUDA_EXT_SEM_WAIT_NODE_PARAMS_st as CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_EXT_SEM_WAIT_NODE_PARAMS_st as CUDA_EXT_SEM_WAIT_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st as CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2;
#[doc(no_inline)]
pub use super::records::CUDA_GRAPH_INSTANTIATE_PARAMS_st as CUDA_GRAPH_INSTANTIATE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_HOST_NODE_PARAMS_st as CUDA_HOST_NODE_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_HOST_NODE_PARAMS_st as CUDA_HOST_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_HOST_NODE_PARAMS_v2_st as CUDA_HOST_NODE_PARAMS_v2;
#[doc(no_inline)]
pub use super::records::CUDA_KERNEL_NODE_PARAMS_v2_st as CUDA_KERNEL_NODE_PARAMS_v2;
#[doc(no_inline)]
pub use super::records::CUDA_KERNEL_NODE_PARAMS_v2_st as CUDA_KERNEL_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_KERNEL_NODE_PARAMS_st as CUDA_KERNEL_NODE_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_KERNEL_NODE_PARAMS_v3_st as CUDA_KERNEL_NODE_PARAMS_v3;
#[doc(no_inline)]
pub use super::records::CUDA_LAUNCH_PARAMS_st as CUDA_LAUNCH_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_LAUNCH_PARAMS_st as CUDA_LAUNCH_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY2D_st as CUDA_MEMCPY2D_v2;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY2D_st as CUDA_MEMCPY2D;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY2D_v1_st as CUDA_MEMCPY2D_v1;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY3D_st as CUDA_MEMCPY3D_v2;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY3D_st as CUDA_MEMCPY3D;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY3D_BATCH_OP_st as CUDA_MEMCPY3D_BATCH_OP_v1;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY3D_BATCH_OP_st as CUDA_MEMCPY3D_BATCH_OP;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY3D_PEER_st as CUDA_MEMCPY3D_PEER_v1;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY3D_PEER_st as CUDA_MEMCPY3D_PEER;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY3D_v1_st as CUDA_MEMCPY3D_v1;
#[doc(no_inline)]
pub use super::records::CUDA_MEMCPY_NODE_PARAMS_st as CUDA_MEMCPY_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_MEMSET_NODE_PARAMS_st as CUDA_MEMSET_NODE_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_MEMSET_NODE_PARAMS_st as CUDA_MEMSET_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_MEMSET_NODE_PARAMS_v2_st as CUDA_MEMSET_NODE_PARAMS_v2;
#[doc(no_inline)]
pub use super::records::CUDA_MEM_ALLOC_NODE_PARAMS_v1_st as CUDA_MEM_ALLOC_NODE_PARAMS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_MEM_ALLOC_NODE_PARAMS_v1_st as CUDA_MEM_ALLOC_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_MEM_ALLOC_NODE_PARAMS_v2_st as CUDA_MEM_ALLOC_NODE_PARAMS_v2;
#[doc(no_inline)]
pub use super::records::CUDA_MEM_FREE_NODE_PARAMS_st as CUDA_MEM_FREE_NODE_PARAMS;
#[doc(no_inline)]
pub use super::records::CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st as CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1;
#[doc(no_inline)]
pub use super::records::CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st as CUDA_POINTER_ATTRIBUTE_P2P_TOKENS;
#[doc(no_inline)]
pub use super::records::CUDA_RESOURCE_DESC_st as CUDA_RESOURCE_DESC_v1;
#[doc(no_inline)]
pub use super::records::CUDA_RESOURCE_DESC_st as CUDA_RESOURCE_DESC;
#[doc(no_inline)]
pub use super::records::CUDA_RESOURCE_VIEW_DESC_st as CUDA_RESOURCE_VIEW_DESC_v1;
#[doc(no_inline)]
pub use super::records::CUDA_RESOURCE_VIEW_DESC_st as CUDA_RESOURCE_VIEW_DESC;
#[doc(no_inline)]
pub use super::records::CUDA_TEXTURE_DESC_st as CUDA_TEXTURE_DESC_v1;
#[doc(no_inline)]
pub use super::records::CUDA_TEXTURE_DESC_st as CUDA_TEXTURE_DESC;
#[doc(no_inline)]
pub use super::records::CUaccessPolicyWindow_st as CUaccessPolicyWindow_v1;
#[doc(no_inline)]
pub use super::records::CUaccessPolicyWindow_st as CUaccessPolicyWindow;
#[doc(no_inline)]
pub use super::records::CUarrayMapInfo_st as CUarrayMapInfo_v1;
#[doc(no_inline)]
pub use super::records::CUarrayMapInfo_st as CUarrayMapInfo;
#[doc(no_inline)]
pub use super::records::CUasyncNotificationInfo_st as CUasyncNotificationInfo;
#[doc(no_inline)]
pub use super::records::CUcheckpointCheckpointArgs_st as CUcheckpointCheckpointArgs;
#[doc(no_inline)]
pub use super::records::CUcheckpointGpuPair_st as CUcheckpointGpuPair;
#[doc(no_inline)]
pub use super::records::CUcheckpointLockArgs_st as CUcheckpointLockArgs;
#[doc(no_inline)]
pub use super::records::CUcheckpointRestoreArgs_st as CUcheckpointRestoreArgs;
#[doc(no_inline)]
pub use super::records::CUcheckpointUnlockArgs_st as CUcheckpointUnlockArgs;
#[doc(no_inline)]
pub use super::records::CUctxCigParam_st as CUctxCigParam;
#[doc(no_inline)]
pub use super::records::CUctxCreateParams_st as CUctxCreateParams;
#[doc(no_inline)]
pub use super::records::CUdevResource_st as CUdevResource_v1;
#[doc(no_inline)]
pub use super::records::CUdevResource_st as CUdevResource;
#[doc(no_inline)]
pub use super::records::CUdevSmResource_st as CUdevSmResource;
#[doc(no_inline)]
pub use super::records::CUdevprop_st as CUdevprop_v1;
#[doc(no_inline)]
pub use super::records::CUdevprop_st as CUdevprop;
#[doc(no_inline)]
pub use super::records::CUexecAffinityParam_st as CUexecAffinityParam_v1;
#[doc(no_inline)]
pub use super::records::CUexecAffinityParam_st as CUexecAffinityParam;
#[doc(no_inline)]
pub use super::records::CUexecAffinitySmCount_st as CUexecAffinitySmCount_v1;
#[doc(no_inline)]
pub use super::records::CUexecAffinitySmCount_st as CUexecAffinitySmCount;
#[doc(no_inline)]
pub use super::records::CUextent3D_st as CUextent3D_v1;
#[doc(no_inline)]
pub use super::records::CUextent3D_st as CUextent3D;
#[doc(no_inline)]
pub use super::records::CUgraphEdgeData_st as CUgraphEdgeData;
#[doc(no_inline)]
pub use super::records::CUgraphExecUpdateResultInfo_st as CUgraphExecUpdateResultInfo_v1;
#[doc(no_inline)]
pub use super::records::CUgraphExecUpdateResultInfo_st as CUgraphExecUpdateResultInfo;
#[doc(no_inline)]
pub use super::records::CUgraphNodeParams_st as CUgraphNodeParams;
#[doc(no_inline)]
pub use super::records::CUipcEventHandle_st as CUipcEventHandle_v1;
#[doc(no_inline)]
pub use super::records::CUipcEventHandle_st as CUipcEventHandle;
#[doc(no_inline)]
pub use super::records::CUipcMemHandle_st as CUipcMemHandle_v1;
#[doc(no_inline)]
pub use super::records::CUipcMemHandle_st as CUipcMemHandle;
#[doc(no_inline)]
pub use super::records::CUlaunchAttribute_st as CUlaunchAttribute;
#[doc(no_inline)]
pub use super::records::CUlaunchAttributeValue_union as CUkernelNodeAttrValue_v1;
#[doc(no_inline)]
pub use super::records::CUlaunchAttributeValue_union as CUkernelNodeAttrValue;
#[doc(no_inline)]
pub use super::records::CUlaunchAttributeValue_union as CUstreamAttrValue_v1;
#[doc(no_inline)]
pub use super::records::CUlaunchAttributeValue_union as CUstreamAttrValue;
#[doc(no_inline)]
pub use super::records::CUlaunchAttributeValue_union as CUlaunchAttributeValue;
#[doc(no_inline)]
pub use super::records::CUlaunchConfig_st as CUlaunchConfig;
#[doc(no_inline)]
pub use super::records::CUlaunchMemSyncDomainMap_st as CUlaunchMemSyncDomainMap;
#[doc(no_inline)]
pub use super::records::CUlibraryHostUniversalFunctionAndDataTable_st as CUlibraryHostUniversalFunctionAndDataTable;
#[doc(no_inline)]
pub use super::records::CUmemAccessDesc_st as CUmemAccessDesc_v1;
#[doc(no_inline)]
pub use super::records::CUmemAccessDesc_st as CUmemAccessDesc;
#[doc(no_inline)]
pub use super::records::CUmemAllocationProp_st as CUmemAllocationProp_v1;
#[doc(no_inline)]
pub use super::records::CUmemAllocationProp_st as CUmemAllocationProp;
#[doc(no_inline)]
pub use super::records::CUmemDecompressParams_st as CUmemDecompressParams;
#[doc(no_inline)]
pub use super::records::CUmemFabricHandle_st as CUmemFabricHandle_v1;
#[doc(no_inline)]
pub use super::records::CUmemFabricHandle_st as CUmemFabricHandle;
#[doc(no_inline)]
pub use super::records::CUmemLocation_st as CUmemLocation_v1;
#[doc(no_inline)]
pub use super::records::CUmemLocation_st as CUmemLocation;
#[doc(no_inline)]
pub use super::records::CUmemPoolProps_st as CUmemPoolProps_v1;
#[doc(no_inline)]
pub use super::records::CUmemPoolProps_st as CUmemPoolProps;
#[doc(no_inline)]
pub use super::records::CUmemPoolPtrExportData_st as CUmemPoolPtrExportData_v1;
#[doc(no_inline)]
pub use super::records::CUmemPoolPtrExportData_st as CUmemPoolPtrExportData;
#[doc(no_inline)]
pub use super::records::CUmemcpy3DOperand_st as CUmemcpy3DOperand_v1;
#[doc(no_inline)]
pub use super::records::CUmemcpy3DOperand_st as CUmemcpy3DOperand;
#[doc(no_inline)]
pub use super::records::CUmemcpyAttributes_st as CUmemcpyAttributes_v1;
#[doc(no_inline)]
pub use super::records::CUmemcpyAttributes_st as CUmemcpyAttributes;
#[doc(no_inline)]
pub use super::records::CUmulticastObjectProp_st as CUmulticastObjectProp_v1;
#[doc(no_inline)]
pub use super::records::CUmulticastObjectProp_st as CUmulticastObjectProp;
#[doc(no_inline)]
pub use super::records::CUoffset3D_st as CUoffset3D_v1;
#[doc(no_inline)]
pub use super::records::CUoffset3D_st as CUoffset3D;
#[doc(no_inline)]
pub use super::records::CUpti_ActivityMemcpyPtoP as CUpti_ActivityMemcpy2;
#[doc(no_inline)]
pub use super::records::CUstreamBatchMemOpParams_union as CUstreamBatchMemOpParams_v1;
#[doc(no_inline)]
pub use super::records::CUstreamBatchMemOpParams_union as CUstreamBatchMemOpParams;
#[doc(no_inline)]
pub use super::records::CUtensorMap_st as CUtensorMap;
#[doc(no_inline)]
pub use super::records::CUuuid_st as cudaUUID_t;
#[doc(no_inline)]
pub use super::records::CUuuid_st as CUuuid;
#[doc(no_inline)]
pub use super::records::cuArray3DCreate_params_st as cuArray3DCreate_params;
#[doc(no_inline)]
pub use super::records::cuArray3DCreate_v2_params_st as cuArray3DCreate_v2_params;
#[doc(no_inline)]
pub use super::records::cuArray3DGetDescriptor_params_st as cuArray3DGetDescriptor_params;
#[doc(no_inline)]
pub use super::records::cuArray3DGetDescriptor_v2_params_st as cuArray3DGetDescriptor_v2_params;
#[doc(no_inline)]
pub use super::records::cuArrayCreate_params_st as cuArrayCreate_params;
#[doc(no_inline)]
pub use super::records::cuArrayCreate_v2_params_st as cuArrayCreate_v2_params;
#[doc(no_inline)]
pub use super::records::cuArrayDestroy_params_st as cuArrayDestroy_params;
#[doc(no_inline)]
pub use super::records::cuArrayGetDescriptor_params_st as cuArrayGetDescriptor_params;
#[doc(no_inline)]
pub use super::records::cuArrayGetDescriptor_v2_params_st as cuArrayGetDescriptor_v2_params;
#[doc(no_inline)]
pub use super::records::cuArrayGetMemoryRequirements_params_st as cuArrayGetMemoryRequirements_params;
#[doc(no_inline)]
pub use super::records::cuArrayGetPlane_params_st as cuArrayGetPlane_params;
#[doc(no_inline)]
pub use super::records::cuArrayGetSparseProperties_params_st as cuArrayGetSparseProperties_params;
#[doc(no_inline)]
pub use super::records::cuCheckpointProcessCheckpoint_params_st as cuCheckpointProcessCheckpoint_params;
#[doc(no_inline)]
pub use super::records::cuCheckpointProcessGetRestoreThreadId_params_st as cuCheckpointProcessGetRestoreThreadId_params;
#[doc(no_inline)]
pub use super::records::cuCheckpointProcessGetState_params_st as cuCheckpointProcessGetState_params;
#[doc(no_inline)]
pub use super::records::cuCheckpointProcessLock_params_st as cuCheckpointProcessLock_params;
#[doc(no_inline)]
pub use super::records::cuCheckpointProcessRestore_params_st as cuCheckpointProcessRestore_params;
#[doc(no_inline)]
pub use super::records::cuCheckpointProcessUnlock_params_st as cuCheckpointProcessUnlock_params;
#[doc(no_inline)]
pub use super::records::cuCoredumpGetAttributeGlobal_params_st as cuCoredumpGetAttributeGlobal_params;
#[doc(no_inline)]
pub use super::records::cuCoredumpGetAttribute_params_st as cuCoredumpGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuCoredumpSetAttributeGlobal_params_st as cuCoredumpSetAttributeGlobal_params;
#[doc(no_inline)]
pub use super::records::cuCoredumpSetAttribute_params_st as cuCoredumpSetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuCtxAttach_params_st as cuCtxAttach_params;
#[doc(no_inline)]
pub use super::records::cuCtxCreate_params_st as cuCtxCreate_params;
#[doc(no_inline)]
pub use super::records::cuCtxCreate_v2_params_st as cuCtxCreate_v2_params;
#[doc(no_inline)]
pub use super::records::cuCtxCreate_v3_params_st as cuCtxCreate_v3_params;
#[doc(no_inline)]
pub use super::records::cuCtxCreate_v4_params_st as cuCtxCreate_v4_params;
#[doc(no_inline)]
pub use super::records::cuCtxDestroy_params_st as cuCtxDestroy_params;
#[doc(no_inline)]
pub use super::records::cuCtxDestroy_v2_params_st as cuCtxDestroy_v2_params;
#[doc(no_inline)]
pub use super::records::cuCtxDetach_params_st as cuCtxDetach_params;
#[doc(no_inline)]
pub use super::records::cuCtxDisablePeerAccess_params_st as cuCtxDisablePeerAccess_params;
#[doc(no_inline)]
pub use super::records::cuCtxEnablePeerAccess_params_st as cuCtxEnablePeerAccess_params;
#[doc(no_inline)]
pub use super::records::cuCtxFromGreenCtx_params_st as cuCtxFromGreenCtx_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetApiVersion_params_st as cuCtxGetApiVersion_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetCacheConfig_params_st as cuCtxGetCacheConfig_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetCurrent_params_st as cuCtxGetCurrent_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetDevResource_params_st as cuCtxGetDevResource_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetDevice_params_st as cuCtxGetDevice_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetDevice_v2_params_st as cuCtxGetDevice_v2_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetExecAffinity_params_st as cuCtxGetExecAffinity_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetFlags_params_st as cuCtxGetFlags_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetId_params_st as cuCtxGetId_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetLimit_params_st as cuCtxGetLimit_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetSharedMemConfig_params_st as cuCtxGetSharedMemConfig_params;
#[doc(no_inline)]
pub use super::records::cuCtxGetStreamPriorityRange_params_st as cuCtxGetStreamPriorityRange_params;
#[doc(no_inline)]
pub use super::records::cuCtxPopCurrent_params_st as cuCtxPopCurrent_params;
#[doc(no_inline)]
pub use super::records::cuCtxPopCurrent_v2_params_st as cuCtxPopCurrent_v2_params;
#[doc(no_inline)]
pub use super::records::cuCtxPushCurrent_params_st as cuCtxPushCurrent_params;
#[doc(no_inline)]
pub use super::records::cuCtxPushCurrent_v2_params_st as cuCtxPushCurrent_v2_params;
#[doc(no_inline)]
pub use super::records::cuCtxRecordEvent_params_st as cuCtxRecordEvent_params;
#[doc(no_inline)]
pub use super::records::cuCtxSetCacheConfig_params_st as cuCtxSetCacheConfig_params;
#[doc(no_inline)]
pub use super::records::cuCtxSetCurrent_params_st as cuCtxSetCurrent_params;
#[doc(no_inline)]
pub use super::records::cuCtxSetFlags_params_st as cuCtxSetFlags_params;
#[doc(no_inline)]
pub use super::records::cuCtxSetLimit_params_st as cuCtxSetLimit_params;
#[doc(no_inline)]
pub use super::records::cuCtxSetSharedMemConfig_params_st as cuCtxSetSharedMemConfig_params;
#[doc(no_inline)]
pub use super::records::cuCtxSynchronize_v2_params_st as cuCtxSynchronize_v2_params;
#[doc(no_inline)]
pub use super::records::cuCtxWaitEvent_params_st as cuCtxWaitEvent_params;
#[doc(no_inline)]
pub use super::records::cuDestroyExternalMemory_params_st as cuDestroyExternalMemory_params;
#[doc(no_inline)]
pub use super::records::cuDestroyExternalSemaphore_params_st as cuDestroyExternalSemaphore_params;
#[doc(no_inline)]
pub use super::records::cuDevResourceGenerateDesc_params_st as cuDevResourceGenerateDesc_params;
#[doc(no_inline)]
pub use super::records::cuDevSmResourceSplitByCount_params_st as cuDevSmResourceSplitByCount_params;
#[doc(no_inline)]
pub use super::records::cuDeviceCanAccessPeer_params_st as cuDeviceCanAccessPeer_params;
#[doc(no_inline)]
pub use super::records::cuDeviceComputeCapability_params_st as cuDeviceComputeCapability_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetAttribute_params_st as cuDeviceGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetByPCIBusId_params_st as cuDeviceGetByPCIBusId_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetCount_params_st as cuDeviceGetCount_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetDefaultMemPool_params_st as cuDeviceGetDefaultMemPool_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetDevResource_params_st as cuDeviceGetDevResource_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetExecAffinitySupport_params_st as cuDeviceGetExecAffinitySupport_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetGraphMemAttribute_params_st as cuDeviceGetGraphMemAttribute_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetHostAtomicCapabilities_params_st as cuDeviceGetHostAtomicCapabilities_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetLuid_params_st as cuDeviceGetLuid_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetMemPool_params_st as cuDeviceGetMemPool_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetName_params_st as cuDeviceGetName_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetNvSciSyncAttributes_params_st as cuDeviceGetNvSciSyncAttributes_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetP2PAtomicCapabilities_params_st as cuDeviceGetP2PAtomicCapabilities_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetP2PAttribute_params_st as cuDeviceGetP2PAttribute_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetPCIBusId_params_st as cuDeviceGetPCIBusId_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetProperties_params_st as cuDeviceGetProperties_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetTexture1DLinearMaxWidth_params_st as cuDeviceGetTexture1DLinearMaxWidth_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetUuid_params_st as cuDeviceGetUuid_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGetUuid_v2_params_st as cuDeviceGetUuid_v2_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGet_params_st as cuDeviceGet_params;
#[doc(no_inline)]
pub use super::records::cuDeviceGraphMemTrim_params_st as cuDeviceGraphMemTrim_params;
#[doc(no_inline)]
pub use super::records::cuDevicePrimaryCtxGetState_params_st as cuDevicePrimaryCtxGetState_params;
#[doc(no_inline)]
pub use super::records::cuDevicePrimaryCtxRelease_params_st as cuDevicePrimaryCtxRelease_params;
#[doc(no_inline)]
pub use super::records::cuDevicePrimaryCtxRelease_v2_params_st as cuDevicePrimaryCtxRelease_v2_params;
#[doc(no_inline)]
pub use super::records::cuDevicePrimaryCtxReset_params_st as cuDevicePrimaryCtxReset_params;
#[doc(no_inline)]
pub use super::records::cuDevicePrimaryCtxReset_v2_params_st as cuDevicePrimaryCtxReset_v2_params;
#[doc(no_inline)]
pub use super::records::cuDevicePrimaryCtxRetain_params_st as cuDevicePrimaryCtxRetain_params;
#[doc(no_inline)]
pub use super::records::cuDevicePrimaryCtxSetFlags_params_st as cuDevicePrimaryCtxSetFlags_params;
#[doc(no_inline)]
pub use super::records::cuDevicePrimaryCtxSetFlags_v2_params_st as cuDevicePrimaryCtxSetFlags_v2_params;
#[doc(no_inline)]
pub use super::records::cuDeviceRegisterAsyncNotification_params_st as cuDeviceRegisterAsyncNotification_params;
#[doc(no_inline)]
pub use super::records::cuDeviceSetGraphMemAttribute_params_st as cuDeviceSetGraphMemAttribute_params;
#[doc(no_inline)]
pub use super::records::cuDeviceSetMemPool_params_st as cuDeviceSetMemPool_params;
#[doc(no_inline)]
pub use super::records::cuDeviceTotalMem_params_st as cuDeviceTotalMem_params;
#[doc(no_inline)]
pub use super::records::cuDeviceTotalMem_v2_params_st as cuDeviceTotalMem_v2_params;
#[doc(no_inline)]
pub use super::records::cuDeviceUnregisterAsyncNotification_params_st as cuDeviceUnregisterAsyncNotification_params;
#[doc(no_inline)]
pub use super::records::cuDriverGetVersion_params_st as cuDriverGetVersion_params;
#[doc(no_inline)]
pub use super::records::cuEventCreate_params_st as cuEventCreate_params;
#[doc(no_inline)]
pub use super::records::cuEventDestroy_params_st as cuEventDestroy_params;
#[doc(no_inline)]
pub use super::records::cuEventDestroy_v2_params_st as cuEventDestroy_v2_params;
#[doc(no_inline)]
pub use super::records::cuEventElapsedTime_params_st as cuEventElapsedTime_params;
#[doc(no_inline)]
pub use super::records::cuEventElapsedTime_v2_params_st as cuEventElapsedTime_v2_params;
#[doc(no_inline)]
pub use super::records::cuEventQuery_params_st as cuEventQuery_params;
#[doc(no_inline)]
pub use super::records::cuEventRecordWithFlags_params_st as cuEventRecordWithFlags_params;
#[doc(no_inline)]
pub use super::records::cuEventRecordWithFlags_ptsz_params_st as cuEventRecordWithFlags_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuEventRecord_params_st as cuEventRecord_params;
#[doc(no_inline)]
pub use super::records::cuEventRecord_ptsz_params_st as cuEventRecord_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuEventSynchronize_params_st as cuEventSynchronize_params;
#[doc(no_inline)]
pub use super::records::cuExternalMemoryGetMappedBuffer_params_st as cuExternalMemoryGetMappedBuffer_params;
#[doc(no_inline)]
pub use super::records::cuExternalMemoryGetMappedMipmappedArray_params_st as cuExternalMemoryGetMappedMipmappedArray_params;
#[doc(no_inline)]
pub use super::records::cuFlushGPUDirectRDMAWrites_params_st as cuFlushGPUDirectRDMAWrites_params;
#[doc(no_inline)]
pub use super::records::cuFuncGetAttribute_params_st as cuFuncGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuFuncGetModule_params_st as cuFuncGetModule_params;
#[doc(no_inline)]
pub use super::records::cuFuncGetName_params_st as cuFuncGetName_params;
#[doc(no_inline)]
pub use super::records::cuFuncGetParamInfo_params_st as cuFuncGetParamInfo_params;
#[doc(no_inline)]
pub use super::records::cuFuncIsLoaded_params_st as cuFuncIsLoaded_params;
#[doc(no_inline)]
pub use super::records::cuFuncLoad_params_st as cuFuncLoad_params;
#[doc(no_inline)]
pub use super::records::cuFuncSetAttribute_params_st as cuFuncSetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuFuncSetBlockShape_params_st as cuFuncSetBlockShape_params;
#[doc(no_inline)]
pub use super::records::cuFuncSetCacheConfig_params_st as cuFuncSetCacheConfig_params;
#[doc(no_inline)]
pub use super::records::cuFuncSetSharedMemConfig_params_st as cuFuncSetSharedMemConfig_params;
#[doc(no_inline)]
pub use super::records::cuFuncSetSharedSize_params_st as cuFuncSetSharedSize_params;
#[doc(no_inline)]
pub use super::records::cuGetErrorName_params_st as cuGetErrorName_params;
#[doc(no_inline)]
pub use super::records::cuGetErrorString_params_st as cuGetErrorString_params;
#[doc(no_inline)]
pub use super::records::cuGetExportTable_params_st as cuGetExportTable_params;
#[doc(no_inline)]
pub use super::records::cuGetProcAddress_params_st as cuGetProcAddress_params;
#[doc(no_inline)]
pub use super::records::cuGetProcAddress_v2_params_st as cuGetProcAddress_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddBatchMemOpNode_params_st as cuGraphAddBatchMemOpNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddChildGraphNode_params_st as cuGraphAddChildGraphNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddDependencies_params_st as cuGraphAddDependencies_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddDependencies_v2_params_st as cuGraphAddDependencies_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddEmptyNode_params_st as cuGraphAddEmptyNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddEventRecordNode_params_st as cuGraphAddEventRecordNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddEventWaitNode_params_st as cuGraphAddEventWaitNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddExternalSemaphoresSignalNode_params_st as cuGraphAddExternalSemaphoresSignalNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddExternalSemaphoresWaitNode_params_st as cuGraphAddExternalSemaphoresWaitNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddHostNode_params_st as cuGraphAddHostNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddKernelNode_params_st as cuGraphAddKernelNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddKernelNode_v2_params_st as cuGraphAddKernelNode_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddMemAllocNode_params_st as cuGraphAddMemAllocNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddMemFreeNode_params_st as cuGraphAddMemFreeNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddMemcpyNode_params_st as cuGraphAddMemcpyNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddMemsetNode_params_st as cuGraphAddMemsetNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddNode_params_st as cuGraphAddNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphAddNode_v2_params_st as cuGraphAddNode_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphBatchMemOpNodeGetParams_params_st as cuGraphBatchMemOpNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphBatchMemOpNodeSetParams_params_st as cuGraphBatchMemOpNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphChildGraphNodeGetGraph_params_st as cuGraphChildGraphNodeGetGraph_params;
#[doc(no_inline)]
pub use super::records::cuGraphClone_params_st as cuGraphClone_params;
#[doc(no_inline)]
pub use super::records::cuGraphConditionalHandleCreate_params_st as cuGraphConditionalHandleCreate_params;
#[doc(no_inline)]
pub use super::records::cuGraphCreate_params_st as cuGraphCreate_params;
#[doc(no_inline)]
pub use super::records::cuGraphDebugDotPrint_params_st as cuGraphDebugDotPrint_params;
#[doc(no_inline)]
pub use super::records::cuGraphDestroyNode_params_st as cuGraphDestroyNode_params;
#[doc(no_inline)]
pub use super::records::cuGraphDestroy_params_st as cuGraphDestroy_params;
#[doc(no_inline)]
pub use super::records::cuGraphEventRecordNodeGetEvent_params_st as cuGraphEventRecordNodeGetEvent_params;
#[doc(no_inline)]
pub use super::records::cuGraphEventRecordNodeSetEvent_params_st as cuGraphEventRecordNodeSetEvent_params;
#[doc(no_inline)]
pub use super::records::cuGraphEventWaitNodeGetEvent_params_st as cuGraphEventWaitNodeGetEvent_params;
#[doc(no_inline)]
pub use super::records::cuGraphEventWaitNodeSetEvent_params_st as cuGraphEventWaitNodeSetEvent_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecBatchMemOpNodeSetParams_params_st as cuGraphExecBatchMemOpNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecChildGraphNodeSetParams_params_st as cuGraphExecChildGraphNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecDestroy_params_st as cuGraphExecDestroy_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecEventRecordNodeSetEvent_params_st as cuGraphExecEventRecordNodeSetEvent_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecEventWaitNodeSetEvent_params_st as cuGraphExecEventWaitNodeSetEvent_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecExternalSemaphoresSignalNodeSetParams_params_st as cuGraphExecExternalSemaphoresSignalNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecExternalSemaphoresWaitNodeSetParams_params_st as cuGraphExecExternalSemaphoresWaitNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecGetFlags_params_st as cuGraphExecGetFlags_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecHostNodeSetParams_params_st as cuGraphExecHostNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecKernelNodeSetParams_params_st as cuGraphExecKernelNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecKernelNodeSetParams_v2_params_st as cuGraphExecKernelNodeSetParams_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecMemcpyNodeSetParams_params_st as cuGraphExecMemcpyNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecMemsetNodeSetParams_params_st as cuGraphExecMemsetNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecNodeSetParams_params_st as cuGraphExecNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecUpdate_params_st as cuGraphExecUpdate_params;
#[doc(no_inline)]
pub use super::records::cuGraphExecUpdate_v2_params_st as cuGraphExecUpdate_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphExternalSemaphoresSignalNodeGetParams_params_st as cuGraphExternalSemaphoresSignalNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExternalSemaphoresSignalNodeSetParams_params_st as cuGraphExternalSemaphoresSignalNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExternalSemaphoresWaitNodeGetParams_params_st as cuGraphExternalSemaphoresWaitNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphExternalSemaphoresWaitNodeSetParams_params_st as cuGraphExternalSemaphoresWaitNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphGetEdges_params_st as cuGraphGetEdges_params;
#[doc(no_inline)]
pub use super::records::cuGraphGetEdges_v2_params_st as cuGraphGetEdges_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphGetNodes_params_st as cuGraphGetNodes_params;
#[doc(no_inline)]
pub use super::records::cuGraphGetRootNodes_params_st as cuGraphGetRootNodes_params;
#[doc(no_inline)]
pub use super::records::cuGraphHostNodeGetParams_params_st as cuGraphHostNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphHostNodeSetParams_params_st as cuGraphHostNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphInstantiateWithFlags_params_st as cuGraphInstantiateWithFlags_params;
#[doc(no_inline)]
pub use super::records::cuGraphInstantiateWithParams_params_st as cuGraphInstantiateWithParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphInstantiateWithParams_ptsz_params_st as cuGraphInstantiateWithParams_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuGraphInstantiate_params_st as cuGraphInstantiate_params;
#[doc(no_inline)]
pub use super::records::cuGraphInstantiate_v2_params_st as cuGraphInstantiate_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphKernelNodeCopyAttributes_params_st as cuGraphKernelNodeCopyAttributes_params;
#[doc(no_inline)]
pub use super::records::cuGraphKernelNodeGetAttribute_params_st as cuGraphKernelNodeGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuGraphKernelNodeGetParams_params_st as cuGraphKernelNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphKernelNodeGetParams_v2_params_st as cuGraphKernelNodeGetParams_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphKernelNodeSetAttribute_params_st as cuGraphKernelNodeSetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuGraphKernelNodeSetParams_params_st as cuGraphKernelNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphKernelNodeSetParams_v2_params_st as cuGraphKernelNodeSetParams_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphLaunch_params_st as cuGraphLaunch_params;
#[doc(no_inline)]
pub use super::records::cuGraphLaunch_ptsz_params_st as cuGraphLaunch_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuGraphMemAllocNodeGetParams_params_st as cuGraphMemAllocNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphMemFreeNodeGetParams_params_st as cuGraphMemFreeNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphMemcpyNodeGetParams_params_st as cuGraphMemcpyNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphMemcpyNodeSetParams_params_st as cuGraphMemcpyNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphMemsetNodeGetParams_params_st as cuGraphMemsetNodeGetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphMemsetNodeSetParams_params_st as cuGraphMemsetNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeFindInClone_params_st as cuGraphNodeFindInClone_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeGetDependencies_params_st as cuGraphNodeGetDependencies_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeGetDependencies_v2_params_st as cuGraphNodeGetDependencies_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeGetDependentNodes_params_st as cuGraphNodeGetDependentNodes_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeGetDependentNodes_v2_params_st as cuGraphNodeGetDependentNodes_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeGetEnabled_params_st as cuGraphNodeGetEnabled_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeGetType_params_st as cuGraphNodeGetType_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeSetEnabled_params_st as cuGraphNodeSetEnabled_params;
#[doc(no_inline)]
pub use super::records::cuGraphNodeSetParams_params_st as cuGraphNodeSetParams_params;
#[doc(no_inline)]
pub use super::records::cuGraphReleaseUserObject_params_st as cuGraphReleaseUserObject_params;
#[doc(no_inline)]
pub use super::records::cuGraphRemoveDependencies_params_st as cuGraphRemoveDependencies_params;
#[doc(no_inline)]
pub use super::records::cuGraphRemoveDependencies_v2_params_st as cuGraphRemoveDependencies_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphRetainUserObject_params_st as cuGraphRetainUserObject_params;
#[doc(no_inline)]
pub use super::records::cuGraphUpload_params_st as cuGraphUpload_params;
#[doc(no_inline)]
pub use super::records::cuGraphUpload_ptsz_params_st as cuGraphUpload_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsMapResources_params_st as cuGraphicsMapResources_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsMapResources_ptsz_params_st as cuGraphicsMapResources_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsResourceGetMappedMipmappedArray_params_st as cuGraphicsResourceGetMappedMipmappedArray_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsResourceGetMappedPointer_params_st as cuGraphicsResourceGetMappedPointer_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsResourceGetMappedPointer_v2_params_st as cuGraphicsResourceGetMappedPointer_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsResourceSetMapFlags_params_st as cuGraphicsResourceSetMapFlags_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsResourceSetMapFlags_v2_params_st as cuGraphicsResourceSetMapFlags_v2_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsSubResourceGetMappedArray_params_st as cuGraphicsSubResourceGetMappedArray_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsUnmapResources_params_st as cuGraphicsUnmapResources_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsUnmapResources_ptsz_params_st as cuGraphicsUnmapResources_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuGraphicsUnregisterResource_params_st as cuGraphicsUnregisterResource_params;
#[doc(no_inline)]
pub use super::records::cuGreenCtxCreate_params_st as cuGreenCtxCreate_params;
#[doc(no_inline)]
pub use super::records::cuGreenCtxDestroy_params_st as cuGreenCtxDestroy_params;
#[doc(no_inline)]
pub use super::records::cuGreenCtxGetDevResource_params_st as cuGreenCtxGetDevResource_params;
#[doc(no_inline)]
pub use super::records::cuGreenCtxGetId_params_st as cuGreenCtxGetId_params;
#[doc(no_inline)]
pub use super::records::cuGreenCtxRecordEvent_params_st as cuGreenCtxRecordEvent_params;
#[doc(no_inline)]
pub use super::records::cuGreenCtxStreamCreate_params_st as cuGreenCtxStreamCreate_params;
#[doc(no_inline)]
pub use super::records::cuGreenCtxWaitEvent_params_st as cuGreenCtxWaitEvent_params;
#[doc(no_inline)]
pub use super::records::cuImportExternalMemory_params_st as cuImportExternalMemory_params;
#[doc(no_inline)]
pub use super::records::cuImportExternalSemaphore_params_st as cuImportExternalSemaphore_params;
#[doc(no_inline)]
pub use super::records::cuInit_params_st as cuInit_params;
#[doc(no_inline)]
pub use super::records::cuIpcCloseMemHandle_params_st as cuIpcCloseMemHandle_params;
#[doc(no_inline)]
pub use super::records::cuIpcGetEventHandle_params_st as cuIpcGetEventHandle_params;
#[doc(no_inline)]
pub use super::records::cuIpcGetMemHandle_params_st as cuIpcGetMemHandle_params;
#[doc(no_inline)]
pub use super::records::cuIpcOpenEventHandle_params_st as cuIpcOpenEventHandle_params;
#[doc(no_inline)]
pub use super::records::cuIpcOpenMemHandle_params_st as cuIpcOpenMemHandle_params;
#[doc(no_inline)]
pub use super::records::cuIpcOpenMemHandle_v2_params_st as cuIpcOpenMemHandle_v2_params;
#[doc(no_inline)]
pub use super::records::cuKernelGetAttribute_params_st as cuKernelGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuKernelGetFunction_params_st as cuKernelGetFunction_params;
#[doc(no_inline)]
pub use super::records::cuKernelGetLibrary_params_st as cuKernelGetLibrary_params;
#[doc(no_inline)]
pub use super::records::cuKernelGetName_params_st as cuKernelGetName_params;
#[doc(no_inline)]
pub use super::records::cuKernelGetParamInfo_params_st as cuKernelGetParamInfo_params;
#[doc(no_inline)]
pub use super::records::cuKernelSetAttribute_params_st as cuKernelSetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuKernelSetCacheConfig_params_st as cuKernelSetCacheConfig_params;
#[doc(no_inline)]
pub use super::records::cuLaunchCooperativeKernelMultiDevice_params_st as cuLaunchCooperativeKernelMultiDevice_params;
#[doc(no_inline)]
pub use super::records::cuLaunchCooperativeKernel_params_st as cuLaunchCooperativeKernel_params;
#[doc(no_inline)]
pub use super::records::cuLaunchCooperativeKernel_ptsz_params_st as cuLaunchCooperativeKernel_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuLaunchGridAsync_params_st as cuLaunchGridAsync_params;
#[doc(no_inline)]
pub use super::records::cuLaunchGrid_params_st as cuLaunchGrid_params;
#[doc(no_inline)]
pub use super::records::cuLaunchHostFunc_params_st as cuLaunchHostFunc_params;
#[doc(no_inline)]
pub use super::records::cuLaunchHostFunc_ptsz_params_st as cuLaunchHostFunc_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuLaunchKernelEx_params_st as cuLaunchKernelEx_params;
#[doc(no_inline)]
pub use super::records::cuLaunchKernelEx_ptsz_params_st as cuLaunchKernelEx_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuLaunchKernel_params_st as cuLaunchKernel_params;
#[doc(no_inline)]
pub use super::records::cuLaunchKernel_ptsz_params_st as cuLaunchKernel_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuLaunch_params_st as cuLaunch_params;
#[doc(no_inline)]
pub use super::records::cuLibraryEnumerateKernels_params_st as cuLibraryEnumerateKernels_params;
#[doc(no_inline)]
pub use super::records::cuLibraryGetGlobal_params_st as cuLibraryGetGlobal_params;
#[doc(no_inline)]
pub use super::records::cuLibraryGetKernelCount_params_st as cuLibraryGetKernelCount_params;
#[doc(no_inline)]
pub use super::records::cuLibraryGetKernel_params_st as cuLibraryGetKernel_params;
#[doc(no_inline)]
pub use super::records::cuLibraryGetManaged_params_st as cuLibraryGetManaged_params;
#[doc(no_inline)]
pub use super::records::cuLibraryGetModule_params_st as cuLibraryGetModule_params;
#[doc(no_inline)]
pub use super::records::cuLibraryGetUnifiedFunction_params_st as cuLibraryGetUnifiedFunction_params;
#[doc(no_inline)]
pub use super::records::cuLibraryLoadData_params_st as cuLibraryLoadData_params;
#[doc(no_inline)]
pub use super::records::cuLibraryLoadFromFile_params_st as cuLibraryLoadFromFile_params;
#[doc(no_inline)]
pub use super::records::cuLibraryUnload_params_st as cuLibraryUnload_params;
#[doc(no_inline)]
pub use super::records::cuLinkAddData_params_st as cuLinkAddData_params;
#[doc(no_inline)]
pub use super::records::cuLinkAddData_v2_params_st as cuLinkAddData_v2_params;
#[doc(no_inline)]
pub use super::records::cuLinkAddFile_params_st as cuLinkAddFile_params;
#[doc(no_inline)]
pub use super::records::cuLinkAddFile_v2_params_st as cuLinkAddFile_v2_params;
#[doc(no_inline)]
pub use super::records::cuLinkComplete_params_st as cuLinkComplete_params;
#[doc(no_inline)]
pub use super::records::cuLinkCreate_params_st as cuLinkCreate_params;
#[doc(no_inline)]
pub use super::records::cuLinkCreate_v2_params_st as cuLinkCreate_v2_params;
#[doc(no_inline)]
pub use super::records::cuLinkDestroy_params_st as cuLinkDestroy_params;
#[doc(no_inline)]
pub use super::records::cuLogsCurrent_params_st as cuLogsCurrent_params;
#[doc(no_inline)]
pub use super::records::cuLogsDumpToFile_params_st as cuLogsDumpToFile_params;
#[doc(no_inline)]
pub use super::records::cuLogsDumpToMemory_params_st as cuLogsDumpToMemory_params;
#[doc(no_inline)]
pub use super::records::cuLogsRegisterCallback_params_st as cuLogsRegisterCallback_params;
#[doc(no_inline)]
pub use super::records::cuLogsUnregisterCallback_params_st as cuLogsUnregisterCallback_params;
#[doc(no_inline)]
pub use super::records::cuMemAddressFree_params_st as cuMemAddressFree_params;
#[doc(no_inline)]
pub use super::records::cuMemAddressReserve_params_st as cuMemAddressReserve_params;
#[doc(no_inline)]
pub use super::records::cuMemAdvise_params_st as cuMemAdvise_params;
#[doc(no_inline)]
pub use super::records::cuMemAdvise_v2_params_st as cuMemAdvise_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocAsync_params_st as cuMemAllocAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocAsync_ptsz_params_st as cuMemAllocAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocFromPoolAsync_params_st as cuMemAllocFromPoolAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocFromPoolAsync_ptsz_params_st as cuMemAllocFromPoolAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocHost_params_st as cuMemAllocHost_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocHost_v2_params_st as cuMemAllocHost_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocManaged_params_st as cuMemAllocManaged_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocPitch_params_st as cuMemAllocPitch_params;
#[doc(no_inline)]
pub use super::records::cuMemAllocPitch_v2_params_st as cuMemAllocPitch_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemAlloc_params_st as cuMemAlloc_params;
#[doc(no_inline)]
pub use super::records::cuMemAlloc_v2_params_st as cuMemAlloc_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemBatchDecompressAsync_params_st as cuMemBatchDecompressAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemBatchDecompressAsync_ptsz_params_st as cuMemBatchDecompressAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemCreate_params_st as cuMemCreate_params;
#[doc(no_inline)]
pub use super::records::cuMemDiscardAndPrefetchBatchAsync_params_st as cuMemDiscardAndPrefetchBatchAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemDiscardAndPrefetchBatchAsync_ptsz_params_st as cuMemDiscardAndPrefetchBatchAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemDiscardBatchAsync_params_st as cuMemDiscardBatchAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemDiscardBatchAsync_ptsz_params_st as cuMemDiscardBatchAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemExportToShareableHandle_params_st as cuMemExportToShareableHandle_params;
#[doc(no_inline)]
pub use super::records::cuMemFreeAsync_params_st as cuMemFreeAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemFreeAsync_ptsz_params_st as cuMemFreeAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemFreeHost_params_st as cuMemFreeHost_params;
#[doc(no_inline)]
pub use super::records::cuMemFree_params_st as cuMemFree_params;
#[doc(no_inline)]
pub use super::records::cuMemFree_v2_params_st as cuMemFree_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemGetAccess_params_st as cuMemGetAccess_params;
#[doc(no_inline)]
pub use super::records::cuMemGetAddressRange_params_st as cuMemGetAddressRange_params;
#[doc(no_inline)]
pub use super::records::cuMemGetAddressRange_v2_params_st as cuMemGetAddressRange_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemGetAllocationGranularity_params_st as cuMemGetAllocationGranularity_params;
#[doc(no_inline)]
pub use super::records::cuMemGetAllocationPropertiesFromHandle_params_st as cuMemGetAllocationPropertiesFromHandle_params;
#[doc(no_inline)]
pub use super::records::cuMemGetDefaultMemPool_params_st as cuMemGetDefaultMemPool_params;
#[doc(no_inline)]
pub use super::records::cuMemGetHandleForAddressRange_params_st as cuMemGetHandleForAddressRange_params;
#[doc(no_inline)]
pub use super::records::cuMemGetInfo_params_st as cuMemGetInfo_params;
#[doc(no_inline)]
pub use super::records::cuMemGetInfo_v2_params_st as cuMemGetInfo_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemGetMemPool_params_st as cuMemGetMemPool_params;
#[doc(no_inline)]
pub use super::records::cuMemHostAlloc_params_st as cuMemHostAlloc_params;
#[doc(no_inline)]
pub use super::records::cuMemHostGetDevicePointer_params_st as cuMemHostGetDevicePointer_params;
#[doc(no_inline)]
pub use super::records::cuMemHostGetDevicePointer_v2_params_st as cuMemHostGetDevicePointer_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemHostGetFlags_params_st as cuMemHostGetFlags_params;
#[doc(no_inline)]
pub use super::records::cuMemHostRegister_params_st as cuMemHostRegister_params;
#[doc(no_inline)]
pub use super::records::cuMemHostRegister_v2_params_st as cuMemHostRegister_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemHostUnregister_params_st as cuMemHostUnregister_params;
#[doc(no_inline)]
pub use super::records::cuMemImportFromShareableHandle_params_st as cuMemImportFromShareableHandle_params;
#[doc(no_inline)]
pub use super::records::cuMemMapArrayAsync_params_st as cuMemMapArrayAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemMapArrayAsync_ptsz_params_st as cuMemMapArrayAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemMap_params_st as cuMemMap_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolCreate_params_st as cuMemPoolCreate_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolDestroy_params_st as cuMemPoolDestroy_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolExportPointer_params_st as cuMemPoolExportPointer_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolExportToShareableHandle_params_st as cuMemPoolExportToShareableHandle_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolGetAccess_params_st as cuMemPoolGetAccess_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolGetAttribute_params_st as cuMemPoolGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolImportFromShareableHandle_params_st as cuMemPoolImportFromShareableHandle_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolImportPointer_params_st as cuMemPoolImportPointer_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolSetAccess_params_st as cuMemPoolSetAccess_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolSetAttribute_params_st as cuMemPoolSetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuMemPoolTrimTo_params_st as cuMemPoolTrimTo_params;
#[doc(no_inline)]
pub use super::records::cuMemPrefetchAsync_params_st as cuMemPrefetchAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemPrefetchAsync_ptsz_params_st as cuMemPrefetchAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemPrefetchAsync_v2_params_st as cuMemPrefetchAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemPrefetchAsync_v2_ptsz_params_st as cuMemPrefetchAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemPrefetchBatchAsync_params_st as cuMemPrefetchBatchAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemPrefetchBatchAsync_ptsz_params_st as cuMemPrefetchBatchAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemRangeGetAttribute_params_st as cuMemRangeGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuMemRangeGetAttributes_params_st as cuMemRangeGetAttributes_params;
#[doc(no_inline)]
pub use super::records::cuMemRelease_params_st as cuMemRelease_params;
#[doc(no_inline)]
pub use super::records::cuMemRetainAllocationHandle_params_st as cuMemRetainAllocationHandle_params;
#[doc(no_inline)]
pub use super::records::cuMemSetAccess_params_st as cuMemSetAccess_params;
#[doc(no_inline)]
pub use super::records::cuMemSetMemPool_params_st as cuMemSetMemPool_params;
#[doc(no_inline)]
pub use super::records::cuMemUnmap_params_st as cuMemUnmap_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2DAsync_params_st as cuMemcpy2DAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2DAsync_v2_params_st as cuMemcpy2DAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2DAsync_v2_ptsz_params_st as cuMemcpy2DAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2DUnaligned_params_st as cuMemcpy2DUnaligned_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2DUnaligned_v2_params_st as cuMemcpy2DUnaligned_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2DUnaligned_v2_ptds_params_st as cuMemcpy2DUnaligned_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2D_params_st as cuMemcpy2D_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2D_v2_params_st as cuMemcpy2D_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy2D_v2_ptds_params_st as cuMemcpy2D_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DAsync_params_st as cuMemcpy3DAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DAsync_v2_params_st as cuMemcpy3DAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DAsync_v2_ptsz_params_st as cuMemcpy3DAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DBatchAsync_params_st as cuMemcpy3DBatchAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DBatchAsync_ptsz_params_st as cuMemcpy3DBatchAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DBatchAsync_v2_params_st as cuMemcpy3DBatchAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DBatchAsync_v2_ptsz_params_st as cuMemcpy3DBatchAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DPeerAsync_params_st as cuMemcpy3DPeerAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DPeerAsync_ptsz_params_st as cuMemcpy3DPeerAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DPeer_params_st as cuMemcpy3DPeer_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3DPeer_ptds_params_st as cuMemcpy3DPeer_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3D_params_st as cuMemcpy3D_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3D_v2_params_st as cuMemcpy3D_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy3D_v2_ptds_params_st as cuMemcpy3D_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAsync_params_st as cuMemcpyAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAsync_ptsz_params_st as cuMemcpyAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoA_params_st as cuMemcpyAtoA_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoA_v2_params_st as cuMemcpyAtoA_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoA_v2_ptds_params_st as cuMemcpyAtoA_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoD_params_st as cuMemcpyAtoD_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoD_v2_params_st as cuMemcpyAtoD_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoD_v2_ptds_params_st as cuMemcpyAtoD_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoHAsync_params_st as cuMemcpyAtoHAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoHAsync_v2_params_st as cuMemcpyAtoHAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoHAsync_v2_ptsz_params_st as cuMemcpyAtoHAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoH_params_st as cuMemcpyAtoH_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoH_v2_params_st as cuMemcpyAtoH_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyAtoH_v2_ptds_params_st as cuMemcpyAtoH_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyBatchAsync_params_st as cuMemcpyBatchAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyBatchAsync_ptsz_params_st as cuMemcpyBatchAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyBatchAsync_v2_params_st as cuMemcpyBatchAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyBatchAsync_v2_ptsz_params_st as cuMemcpyBatchAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoA_params_st as cuMemcpyDtoA_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoA_v2_params_st as cuMemcpyDtoA_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoA_v2_ptds_params_st as cuMemcpyDtoA_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoDAsync_params_st as cuMemcpyDtoDAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoDAsync_v2_params_st as cuMemcpyDtoDAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoDAsync_v2_ptsz_params_st as cuMemcpyDtoDAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoD_params_st as cuMemcpyDtoD_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoD_v2_params_st as cuMemcpyDtoD_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoD_v2_ptds_params_st as cuMemcpyDtoD_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoHAsync_params_st as cuMemcpyDtoHAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoHAsync_v2_params_st as cuMemcpyDtoHAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoHAsync_v2_ptsz_params_st as cuMemcpyDtoHAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoH_params_st as cuMemcpyDtoH_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoH_v2_params_st as cuMemcpyDtoH_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyDtoH_v2_ptds_params_st as cuMemcpyDtoH_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoAAsync_params_st as cuMemcpyHtoAAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoAAsync_v2_params_st as cuMemcpyHtoAAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoAAsync_v2_ptsz_params_st as cuMemcpyHtoAAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoA_params_st as cuMemcpyHtoA_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoA_v2_params_st as cuMemcpyHtoA_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoA_v2_ptds_params_st as cuMemcpyHtoA_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoDAsync_params_st as cuMemcpyHtoDAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoDAsync_v2_params_st as cuMemcpyHtoDAsync_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoDAsync_v2_ptsz_params_st as cuMemcpyHtoDAsync_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoD_params_st as cuMemcpyHtoD_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoD_v2_params_st as cuMemcpyHtoD_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyHtoD_v2_ptds_params_st as cuMemcpyHtoD_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyPeerAsync_params_st as cuMemcpyPeerAsync_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyPeerAsync_ptsz_params_st as cuMemcpyPeerAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyPeer_params_st as cuMemcpyPeer_params;
#[doc(no_inline)]
pub use super::records::cuMemcpyPeer_ptds_params_st as cuMemcpyPeer_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy_params_st as cuMemcpy_params;
#[doc(no_inline)]
pub use super::records::cuMemcpy_ptds_params_st as cuMemcpy_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD16Async_params_st as cuMemsetD16Async_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD16Async_ptsz_params_st as cuMemsetD16Async_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD16_params_st as cuMemsetD16_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD16_v2_params_st as cuMemsetD16_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD16_v2_ptds_params_st as cuMemsetD16_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D16Async_params_st as cuMemsetD2D16Async_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D16Async_ptsz_params_st as cuMemsetD2D16Async_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D16_params_st as cuMemsetD2D16_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D16_v2_params_st as cuMemsetD2D16_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D16_v2_ptds_params_st as cuMemsetD2D16_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D32Async_params_st as cuMemsetD2D32Async_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D32Async_ptsz_params_st as cuMemsetD2D32Async_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D32_params_st as cuMemsetD2D32_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D32_v2_params_st as cuMemsetD2D32_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D32_v2_ptds_params_st as cuMemsetD2D32_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D8Async_params_st as cuMemsetD2D8Async_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D8Async_ptsz_params_st as cuMemsetD2D8Async_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D8_params_st as cuMemsetD2D8_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D8_v2_params_st as cuMemsetD2D8_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD2D8_v2_ptds_params_st as cuMemsetD2D8_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD32Async_params_st as cuMemsetD32Async_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD32Async_ptsz_params_st as cuMemsetD32Async_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD32_params_st as cuMemsetD32_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD32_v2_params_st as cuMemsetD32_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD32_v2_ptds_params_st as cuMemsetD32_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD8Async_params_st as cuMemsetD8Async_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD8Async_ptsz_params_st as cuMemsetD8Async_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD8_params_st as cuMemsetD8_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD8_v2_params_st as cuMemsetD8_v2_params;
#[doc(no_inline)]
pub use super::records::cuMemsetD8_v2_ptds_params_st as cuMemsetD8_v2_ptds_params;
#[doc(no_inline)]
pub use super::records::cuMipmappedArrayCreate_params_st as cuMipmappedArrayCreate_params;
#[doc(no_inline)]
pub use super::records::cuMipmappedArrayDestroy_params_st as cuMipmappedArrayDestroy_params;
#[doc(no_inline)]
pub use super::records::cuMipmappedArrayGetLevel_params_st as cuMipmappedArrayGetLevel_params;
#[doc(no_inline)]
pub use super::records::cuMipmappedArrayGetMemoryRequirements_params_st as cuMipmappedArrayGetMemoryRequirements_params;
#[doc(no_inline)]
pub use super::records::cuMipmappedArrayGetSparseProperties_params_st as cuMipmappedArrayGetSparseProperties_params;
#[doc(no_inline)]
pub use super::records::cuModuleEnumerateFunctions_params_st as cuModuleEnumerateFunctions_params;
#[doc(no_inline)]
pub use super::records::cuModuleGetFunctionCount_params_st as cuModuleGetFunctionCount_params;
#[doc(no_inline)]
pub use super::records::cuModuleGetFunction_params_st as cuModuleGetFunction_params;
#[doc(no_inline)]
pub use super::records::cuModuleGetGlobal_params_st as cuModuleGetGlobal_params;
#[doc(no_inline)]
pub use super::records::cuModuleGetGlobal_v2_params_st as cuModuleGetGlobal_v2_params;
#[doc(no_inline)]
pub use super::records::cuModuleGetLoadingMode_params_st as cuModuleGetLoadingMode_params;
#[doc(no_inline)]
pub use super::records::cuModuleGetSurfRef_params_st as cuModuleGetSurfRef_params;
#[doc(no_inline)]
pub use super::records::cuModuleGetTexRef_params_st as cuModuleGetTexRef_params;
#[doc(no_inline)]
pub use super::records::cuModuleLoadDataEx_params_st as cuModuleLoadDataEx_params;
#[doc(no_inline)]
pub use super::records::cuModuleLoadData_params_st as cuModuleLoadData_params;
#[doc(no_inline)]
pub use super::records::cuModuleLoadFatBinary_params_st as cuModuleLoadFatBinary_params;
#[doc(no_inline)]
pub use super::records::cuModuleLoad_params_st as cuModuleLoad_params;
#[doc(no_inline)]
pub use super::records::cuModuleUnload_params_st as cuModuleUnload_params;
#[doc(no_inline)]
pub use super::records::cuMulticastAddDevice_params_st as cuMulticastAddDevice_params;
#[doc(no_inline)]
pub use super::records::cuMulticastBindAddr_params_st as cuMulticastBindAddr_params;
#[doc(no_inline)]
pub use super::records::cuMulticastBindMem_params_st as cuMulticastBindMem_params;
#[doc(no_inline)]
pub use super::records::cuMulticastCreate_params_st as cuMulticastCreate_params;
#[doc(no_inline)]
pub use super::records::cuMulticastGetGranularity_params_st as cuMulticastGetGranularity_params;
#[doc(no_inline)]
pub use super::records::cuMulticastUnbind_params_st as cuMulticastUnbind_params;
#[doc(no_inline)]
pub use super::records::cuOccupancyAvailableDynamicSMemPerBlock_params_st as cuOccupancyAvailableDynamicSMemPerBlock_params;
#[doc(no_inline)]
pub use super::records::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_params_st as cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_params;
#[doc(no_inline)]
pub use super::records::cuOccupancyMaxActiveBlocksPerMultiprocessor_params_st as cuOccupancyMaxActiveBlocksPerMultiprocessor_params;
#[doc(no_inline)]
pub use super::records::cuOccupancyMaxActiveClusters_params_st as cuOccupancyMaxActiveClusters_params;
#[doc(no_inline)]
pub use super::records::cuOccupancyMaxPotentialBlockSizeWithFlags_params_st as cuOccupancyMaxPotentialBlockSizeWithFlags_params;
#[doc(no_inline)]
pub use super::records::cuOccupancyMaxPotentialBlockSize_params_st as cuOccupancyMaxPotentialBlockSize_params;
#[doc(no_inline)]
pub use super::records::cuOccupancyMaxPotentialClusterSize_params_st as cuOccupancyMaxPotentialClusterSize_params;
#[doc(no_inline)]
pub use super::records::cuParamSetSize_params_st as cuParamSetSize_params;
#[doc(no_inline)]
pub use super::records::cuParamSetTexRef_params_st as cuParamSetTexRef_params;
#[doc(no_inline)]
pub use super::records::cuParamSetf_params_st as cuParamSetf_params;
#[doc(no_inline)]
pub use super::records::cuParamSeti_params_st as cuParamSeti_params;
#[doc(no_inline)]
pub use super::records::cuParamSetv_params_st as cuParamSetv_params;
#[doc(no_inline)]
pub use super::records::cuPointerGetAttribute_params_st as cuPointerGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuPointerGetAttributes_params_st as cuPointerGetAttributes_params;
#[doc(no_inline)]
pub use super::records::cuPointerSetAttribute_params_st as cuPointerSetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuSignalExternalSemaphoresAsync_params_st as cuSignalExternalSemaphoresAsync_params;
#[doc(no_inline)]
pub use super::records::cuSignalExternalSemaphoresAsync_ptsz_params_st as cuSignalExternalSemaphoresAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamAddCallback_params_st as cuStreamAddCallback_params;
#[doc(no_inline)]
pub use super::records::cuStreamAddCallback_ptsz_params_st as cuStreamAddCallback_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamAttachMemAsync_params_st as cuStreamAttachMemAsync_params;
#[doc(no_inline)]
pub use super::records::cuStreamAttachMemAsync_ptsz_params_st as cuStreamAttachMemAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamBatchMemOp_params_st as cuStreamBatchMemOp_params;
#[doc(no_inline)]
pub use super::records::cuStreamBatchMemOp_ptsz_params_st as cuStreamBatchMemOp_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamBatchMemOp_v2_params_st as cuStreamBatchMemOp_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamBatchMemOp_v2_ptsz_params_st as cuStreamBatchMemOp_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamBeginCaptureToGraph_params_st as cuStreamBeginCaptureToGraph_params;
#[doc(no_inline)]
pub use super::records::cuStreamBeginCaptureToGraph_ptsz_params_st as cuStreamBeginCaptureToGraph_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamBeginCapture_params_st as cuStreamBeginCapture_params;
#[doc(no_inline)]
pub use super::records::cuStreamBeginCapture_ptsz_params_st as cuStreamBeginCapture_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamBeginCapture_v2_params_st as cuStreamBeginCapture_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamBeginCapture_v2_ptsz_params_st as cuStreamBeginCapture_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamCopyAttributes_params_st as cuStreamCopyAttributes_params;
#[doc(no_inline)]
pub use super::records::cuStreamCopyAttributes_ptsz_params_st as cuStreamCopyAttributes_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamCreateWithPriority_params_st as cuStreamCreateWithPriority_params;
#[doc(no_inline)]
pub use super::records::cuStreamCreate_params_st as cuStreamCreate_params;
#[doc(no_inline)]
pub use super::records::cuStreamDestroy_params_st as cuStreamDestroy_params;
#[doc(no_inline)]
pub use super::records::cuStreamDestroy_v2_params_st as cuStreamDestroy_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamEndCapture_params_st as cuStreamEndCapture_params;
#[doc(no_inline)]
pub use super::records::cuStreamEndCapture_ptsz_params_st as cuStreamEndCapture_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetAttribute_params_st as cuStreamGetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetAttribute_ptsz_params_st as cuStreamGetAttribute_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCaptureInfo_params_st as cuStreamGetCaptureInfo_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCaptureInfo_ptsz_params_st as cuStreamGetCaptureInfo_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCaptureInfo_v2_params_st as cuStreamGetCaptureInfo_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCaptureInfo_v2_ptsz_params_st as cuStreamGetCaptureInfo_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCaptureInfo_v3_params_st as cuStreamGetCaptureInfo_v3_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCaptureInfo_v3_ptsz_params_st as cuStreamGetCaptureInfo_v3_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCtx_params_st as cuStreamGetCtx_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCtx_ptsz_params_st as cuStreamGetCtx_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCtx_v2_params_st as cuStreamGetCtx_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetCtx_v2_ptsz_params_st as cuStreamGetCtx_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetDevice_params_st as cuStreamGetDevice_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetDevice_ptsz_params_st as cuStreamGetDevice_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetFlags_params_st as cuStreamGetFlags_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetFlags_ptsz_params_st as cuStreamGetFlags_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetGreenCtx_params_st as cuStreamGetGreenCtx_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetId_params_st as cuStreamGetId_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetId_ptsz_params_st as cuStreamGetId_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetPriority_params_st as cuStreamGetPriority_params;
#[doc(no_inline)]
pub use super::records::cuStreamGetPriority_ptsz_params_st as cuStreamGetPriority_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamIsCapturing_params_st as cuStreamIsCapturing_params;
#[doc(no_inline)]
pub use super::records::cuStreamIsCapturing_ptsz_params_st as cuStreamIsCapturing_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamQuery_params_st as cuStreamQuery_params;
#[doc(no_inline)]
pub use super::records::cuStreamQuery_ptsz_params_st as cuStreamQuery_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamSetAttribute_params_st as cuStreamSetAttribute_params;
#[doc(no_inline)]
pub use super::records::cuStreamSetAttribute_ptsz_params_st as cuStreamSetAttribute_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamSynchronize_params_st as cuStreamSynchronize_params;
#[doc(no_inline)]
pub use super::records::cuStreamSynchronize_ptsz_params_st as cuStreamSynchronize_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamUpdateCaptureDependencies_params_st as cuStreamUpdateCaptureDependencies_params;
#[doc(no_inline)]
pub use super::records::cuStreamUpdateCaptureDependencies_ptsz_params_st as cuStreamUpdateCaptureDependencies_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamUpdateCaptureDependencies_v2_params_st as cuStreamUpdateCaptureDependencies_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamUpdateCaptureDependencies_v2_ptsz_params_st as cuStreamUpdateCaptureDependencies_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitEvent_params_st as cuStreamWaitEvent_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitEvent_ptsz_params_st as cuStreamWaitEvent_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitValue32_params_st as cuStreamWaitValue32_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitValue32_ptsz_params_st as cuStreamWaitValue32_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitValue32_v2_params_st as cuStreamWaitValue32_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitValue32_v2_ptsz_params_st as cuStreamWaitValue32_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitValue64_params_st as cuStreamWaitValue64_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitValue64_ptsz_params_st as cuStreamWaitValue64_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitValue64_v2_params_st as cuStreamWaitValue64_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamWaitValue64_v2_ptsz_params_st as cuStreamWaitValue64_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWriteValue32_params_st as cuStreamWriteValue32_params;
#[doc(no_inline)]
pub use super::records::cuStreamWriteValue32_ptsz_params_st as cuStreamWriteValue32_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWriteValue32_v2_params_st as cuStreamWriteValue32_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamWriteValue32_v2_ptsz_params_st as cuStreamWriteValue32_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWriteValue64_params_st as cuStreamWriteValue64_params;
#[doc(no_inline)]
pub use super::records::cuStreamWriteValue64_ptsz_params_st as cuStreamWriteValue64_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuStreamWriteValue64_v2_params_st as cuStreamWriteValue64_v2_params;
#[doc(no_inline)]
pub use super::records::cuStreamWriteValue64_v2_ptsz_params_st as cuStreamWriteValue64_v2_ptsz_params;
#[doc(no_inline)]
pub use super::records::cuSurfObjectCreate_params_st as cuSurfObjectCreate_params;
#[doc(no_inline)]
pub use super::records::cuSurfObjectDestroy_params_st as cuSurfObjectDestroy_params;
#[doc(no_inline)]
pub use super::records::cuSurfObjectGetResourceDesc_params_st as cuSurfObjectGetResourceDesc_params;
#[doc(no_inline)]
pub use super::records::cuSurfRefGetArray_params_st as cuSurfRefGetArray_params;
#[doc(no_inline)]
pub use super::records::cuSurfRefSetArray_params_st as cuSurfRefSetArray_params;
#[doc(no_inline)]
pub use super::records::cuTensorMapEncodeIm2colWide_params_st as cuTensorMapEncodeIm2colWide_params;
#[doc(no_inline)]
pub use super::records::cuTensorMapEncodeIm2col_params_st as cuTensorMapEncodeIm2col_params;
#[doc(no_inline)]
pub use super::records::cuTensorMapEncodeTiled_params_st as cuTensorMapEncodeTiled_params;
#[doc(no_inline)]
pub use super::records::cuTensorMapReplaceAddress_params_st as cuTensorMapReplaceAddress_params;
#[doc(no_inline)]
pub use super::records::cuTexObjectCreate_params_st as cuTexObjectCreate_params;
#[doc(no_inline)]
pub use super::records::cuTexObjectDestroy_params_st as cuTexObjectDestroy_params;
#[doc(no_inline)]
pub use super::records::cuTexObjectGetResourceDesc_params_st as cuTexObjectGetResourceDesc_params;
#[doc(no_inline)]
pub use super::records::cuTexObjectGetResourceViewDesc_params_st as cuTexObjectGetResourceViewDesc_params;
#[doc(no_inline)]
pub use super::records::cuTexObjectGetTextureDesc_params_st as cuTexObjectGetTextureDesc_params;
#[doc(no_inline)]
pub use super::records::cuTexRefCreate_params_st as cuTexRefCreate_params;
#[doc(no_inline)]
pub use super::records::cuTexRefDestroy_params_st as cuTexRefDestroy_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetAddressMode_params_st as cuTexRefGetAddressMode_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetAddress_params_st as cuTexRefGetAddress_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetAddress_v2_params_st as cuTexRefGetAddress_v2_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetArray_params_st as cuTexRefGetArray_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetBorderColor_params_st as cuTexRefGetBorderColor_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetFilterMode_params_st as cuTexRefGetFilterMode_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetFlags_params_st as cuTexRefGetFlags_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetFormat_params_st as cuTexRefGetFormat_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetMaxAnisotropy_params_st as cuTexRefGetMaxAnisotropy_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetMipmapFilterMode_params_st as cuTexRefGetMipmapFilterMode_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetMipmapLevelBias_params_st as cuTexRefGetMipmapLevelBias_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetMipmapLevelClamp_params_st as cuTexRefGetMipmapLevelClamp_params;
#[doc(no_inline)]
pub use super::records::cuTexRefGetMipmappedArray_params_st as cuTexRefGetMipmappedArray_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetAddress2D_params_st as cuTexRefSetAddress2D_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetAddress2D_v2_params_st as cuTexRefSetAddress2D_v2_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetAddress2D_v3_params_st as cuTexRefSetAddress2D_v3_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetAddressMode_params_st as cuTexRefSetAddressMode_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetAddress_params_st as cuTexRefSetAddress_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetAddress_v2_params_st as cuTexRefSetAddress_v2_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetArray_params_st as cuTexRefSetArray_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetBorderColor_params_st as cuTexRefSetBorderColor_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetFilterMode_params_st as cuTexRefSetFilterMode_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetFlags_params_st as cuTexRefSetFlags_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetFormat_params_st as cuTexRefSetFormat_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetMaxAnisotropy_params_st as cuTexRefSetMaxAnisotropy_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetMipmapFilterMode_params_st as cuTexRefSetMipmapFilterMode_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetMipmapLevelBias_params_st as cuTexRefSetMipmapLevelBias_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetMipmapLevelClamp_params_st as cuTexRefSetMipmapLevelClamp_params;
#[doc(no_inline)]
pub use super::records::cuTexRefSetMipmappedArray_params_st as cuTexRefSetMipmappedArray_params;
#[doc(no_inline)]
pub use super::records::cuThreadExchangeStreamCaptureMode_params_st as cuThreadExchangeStreamCaptureMode_params;
#[doc(no_inline)]
pub use super::records::cuUserObjectCreate_params_st as cuUserObjectCreate_params;
#[doc(no_inline)]
pub use super::records::cuUserObjectRelease_params_st as cuUserObjectRelease_params;
#[doc(no_inline)]
pub use super::records::cuUserObjectRetain_params_st as cuUserObjectRetain_params;
#[doc(no_inline)]
pub use super::records::cuWaitExternalSemaphoresAsync_params_st as cuWaitExternalSemaphoresAsync_params;
#[doc(no_inline)]
pub use super::records::cuWaitExternalSemaphoresAsync_ptsz_params_st as cuWaitExternalSemaphoresAsync_ptsz_params;
#[doc(no_inline)]
pub use super::records::cudaArrayGetInfo_v4010_params_st as cudaArrayGetInfo_v4010_params;
#[doc(no_inline)]
pub use super::records::cudaArrayGetMemoryRequirements_v11060_params_st as cudaArrayGetMemoryRequirements_v11060_params;
#[doc(no_inline)]
pub use super::records::cudaArrayGetPlane_v11020_params_st as cudaArrayGetPlane_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaArrayGetSparseProperties_v11010_params_st as cudaArrayGetSparseProperties_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaAsyncNotificationInfo as cudaAsyncNotificationInfo_t;
#[doc(no_inline)]
pub use super::records::cudaChooseDevice_v3020_params_st as cudaChooseDevice_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaCreateChannelDesc_v3020_params_st as cudaCreateChannelDesc_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaCreateSurfaceObject_v5000_params_st as cudaCreateSurfaceObject_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaCreateTextureObject_v5000_params_st as cudaCreateTextureObject_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaDestroyExternalMemory_v10000_params_st as cudaDestroyExternalMemory_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaDestroyExternalSemaphore_v10000_params_st as cudaDestroyExternalSemaphore_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaDestroySurfaceObject_v5000_params_st as cudaDestroySurfaceObject_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaDestroyTextureObject_v5000_params_st as cudaDestroyTextureObject_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceCanAccessPeer_v4000_params_st as cudaDeviceCanAccessPeer_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceDisablePeerAccess_v4000_params_st as cudaDeviceDisablePeerAccess_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceEnablePeerAccess_v4000_params_st as cudaDeviceEnablePeerAccess_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceFlushGPUDirectRDMAWrites_v11030_params_st as cudaDeviceFlushGPUDirectRDMAWrites_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetAttribute_v5000_params_st as cudaDeviceGetAttribute_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetByPCIBusId_v4010_params_st as cudaDeviceGetByPCIBusId_v4010_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetCacheConfig_v3020_params_st as cudaDeviceGetCacheConfig_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetDefaultMemPool_v11020_params_st as cudaDeviceGetDefaultMemPool_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetGraphMemAttribute_v11040_params_st as cudaDeviceGetGraphMemAttribute_v11040_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetHostAtomicCapabilities_v13000_params_st as cudaDeviceGetHostAtomicCapabilities_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetLimit_v3020_params_st as cudaDeviceGetLimit_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetMemPool_v11020_params_st as cudaDeviceGetMemPool_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetNvSciSyncAttributes_v10020_params_st as cudaDeviceGetNvSciSyncAttributes_v10020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetP2PAtomicCapabilities_v13000_params_st as cudaDeviceGetP2PAtomicCapabilities_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetP2PAttribute_v8000_params_st as cudaDeviceGetP2PAttribute_v8000_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetPCIBusId_v4010_params_st as cudaDeviceGetPCIBusId_v4010_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetSharedMemConfig_v4020_params_st as cudaDeviceGetSharedMemConfig_v4020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetStreamPriorityRange_v5050_params_st as cudaDeviceGetStreamPriorityRange_v5050_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGetTexture1DLinearMaxWidth_v11010_params_st as cudaDeviceGetTexture1DLinearMaxWidth_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceGraphMemTrim_v11040_params_st as cudaDeviceGraphMemTrim_v11040_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceRegisterAsyncNotification_v12040_params_st as cudaDeviceRegisterAsyncNotification_v12040_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceSetCacheConfig_v3020_params_st as cudaDeviceSetCacheConfig_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceSetGraphMemAttribute_v11040_params_st as cudaDeviceSetGraphMemAttribute_v11040_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceSetLimit_v3020_params_st as cudaDeviceSetLimit_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceSetMemPool_v11020_params_st as cudaDeviceSetMemPool_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceSetSharedMemConfig_v4020_params_st as cudaDeviceSetSharedMemConfig_v4020_params;
#[doc(no_inline)]
pub use super::records::cudaDeviceUnregisterAsyncNotification_v12040_params_st as cudaDeviceUnregisterAsyncNotification_v12040_params;
#[doc(no_inline)]
pub use super::records::cudaDriverGetVersion_v3020_params_st as cudaDriverGetVersion_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaEventCreateWithFlags_v3020_params_st as cudaEventCreateWithFlags_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaEventCreate_v3020_params_st as cudaEventCreate_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaEventDestroy_v3020_params_st as cudaEventDestroy_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaEventElapsedTime_v12080_params_st as cudaEventElapsedTime_v12080_params;
#[doc(no_inline)]
pub use super::records::cudaEventQuery_v3020_params_st as cudaEventQuery_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaEventRecordWithFlags_ptsz_v11010_params_st as cudaEventRecordWithFlags_ptsz_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaEventRecordWithFlags_v11010_params_st as cudaEventRecordWithFlags_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaEventRecord_ptsz_v7000_params_st as cudaEventRecord_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaEventRecord_v3020_params_st as cudaEventRecord_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaEventSynchronize_v3020_params_st as cudaEventSynchronize_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaExternalMemoryGetMappedBuffer_v10000_params_st as cudaExternalMemoryGetMappedBuffer_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaExternalMemoryGetMappedMipmappedArray_v10000_params_st as cudaExternalMemoryGetMappedMipmappedArray_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaFreeArray_v3020_params_st as cudaFreeArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaFreeAsync_ptsz_v11020_params_st as cudaFreeAsync_ptsz_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaFreeAsync_v11020_params_st as cudaFreeAsync_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaFreeHost_v3020_params_st as cudaFreeHost_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaFreeMipmappedArray_v5000_params_st as cudaFreeMipmappedArray_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaFree_v3020_params_st as cudaFree_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaFuncGetAttributes_v3020_params_st as cudaFuncGetAttributes_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaFuncGetName_v12030_params_st as cudaFuncGetName_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaFuncGetParamInfo_v12040_params_st as cudaFuncGetParamInfo_v12040_params;
#[doc(no_inline)]
pub use super::records::cudaFuncSetAttribute_v9000_params_st as cudaFuncSetAttribute_v9000_params;
#[doc(no_inline)]
pub use super::records::cudaFuncSetCacheConfig_v3020_params_st as cudaFuncSetCacheConfig_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaFuncSetSharedMemConfig_v4020_params_st as cudaFuncSetSharedMemConfig_v4020_params;
#[doc(no_inline)]
pub use super::records::cudaGetChannelDesc_v3020_params_st as cudaGetChannelDesc_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGetDeviceCount_v3020_params_st as cudaGetDeviceCount_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGetDeviceFlags_v7000_params_st as cudaGetDeviceFlags_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaGetDeviceProperties_v12000_params_st as cudaGetDeviceProperties_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaGetDevice_v3020_params_st as cudaGetDevice_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGetDriverEntryPointByVersion_ptsz_v12050_params_st as cudaGetDriverEntryPointByVersion_ptsz_v12050_params;
#[doc(no_inline)]
pub use super::records::cudaGetDriverEntryPointByVersion_v12050_params_st as cudaGetDriverEntryPointByVersion_v12050_params;
#[doc(no_inline)]
pub use super::records::cudaGetDriverEntryPoint_ptsz_v11030_params_st as cudaGetDriverEntryPoint_ptsz_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaGetDriverEntryPoint_v11030_params_st as cudaGetDriverEntryPoint_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaGetErrorName_v6050_params_st as cudaGetErrorName_v6050_params;
#[doc(no_inline)]
pub use super::records::cudaGetErrorString_v3020_params_st as cudaGetErrorString_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGetFuncBySymbol_v11000_params_st as cudaGetFuncBySymbol_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaGetKernel_v12000_params_st as cudaGetKernel_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaGetMipmappedArrayLevel_v5000_params_st as cudaGetMipmappedArrayLevel_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaGetSurfaceObjectResourceDesc_v5000_params_st as cudaGetSurfaceObjectResourceDesc_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaGetSymbolAddress_v3020_params_st as cudaGetSymbolAddress_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGetSymbolSize_v3020_params_st as cudaGetSymbolSize_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGetTextureObjectResourceDesc_v5000_params_st as cudaGetTextureObjectResourceDesc_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaGetTextureObjectResourceViewDesc_v5000_params_st as cudaGetTextureObjectResourceViewDesc_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaGetTextureObjectTextureDesc_v5000_params_st as cudaGetTextureObjectTextureDesc_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddChildGraphNode_v10000_params_st as cudaGraphAddChildGraphNode_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddDependencies_v12030_params_st as cudaGraphAddDependencies_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddEmptyNode_v10000_params_st as cudaGraphAddEmptyNode_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddEventRecordNode_v11010_params_st as cudaGraphAddEventRecordNode_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddEventWaitNode_v11010_params_st as cudaGraphAddEventWaitNode_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddExternalSemaphoresSignalNode_v11020_params_st as cudaGraphAddExternalSemaphoresSignalNode_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddExternalSemaphoresWaitNode_v11020_params_st as cudaGraphAddExternalSemaphoresWaitNode_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddHostNode_v10000_params_st as cudaGraphAddHostNode_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddKernelNode_v10000_params_st as cudaGraphAddKernelNode_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddMemAllocNode_v11040_params_st as cudaGraphAddMemAllocNode_v11040_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddMemFreeNode_v11040_params_st as cudaGraphAddMemFreeNode_v11040_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddMemcpyNode1D_v11010_params_st as cudaGraphAddMemcpyNode1D_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddMemcpyNodeFromSymbol_v11010_params_st as cudaGraphAddMemcpyNodeFromSymbol_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddMemcpyNodeToSymbol_v11010_params_st as cudaGraphAddMemcpyNodeToSymbol_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddMemcpyNode_v10000_params_st as cudaGraphAddMemcpyNode_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddMemsetNode_v10000_params_st as cudaGraphAddMemsetNode_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphAddNode_v12030_params_st as cudaGraphAddNode_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphChildGraphNodeGetGraph_v10000_params_st as cudaGraphChildGraphNodeGetGraph_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphClone_v10000_params_st as cudaGraphClone_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphConditionalHandleCreate_v12030_params_st as cudaGraphConditionalHandleCreate_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphCreate_v10000_params_st as cudaGraphCreate_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphDebugDotPrint_v11030_params_st as cudaGraphDebugDotPrint_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphDestroyNode_v10000_params_st as cudaGraphDestroyNode_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphDestroy_v10000_params_st as cudaGraphDestroy_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphEdgeData_st as cudaGraphEdgeData;
#[doc(no_inline)]
pub use super::records::cudaGraphEventRecordNodeGetEvent_v11010_params_st as cudaGraphEventRecordNodeGetEvent_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphEventRecordNodeSetEvent_v11010_params_st as cudaGraphEventRecordNodeSetEvent_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphEventWaitNodeGetEvent_v11010_params_st as cudaGraphEventWaitNodeGetEvent_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphEventWaitNodeSetEvent_v11010_params_st as cudaGraphEventWaitNodeSetEvent_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecChildGraphNodeSetParams_v11010_params_st as cudaGraphExecChildGraphNodeSetParams_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecDestroy_v10000_params_st as cudaGraphExecDestroy_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecEventRecordNodeSetEvent_v11010_params_st as cudaGraphExecEventRecordNodeSetEvent_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecEventWaitNodeSetEvent_v11010_params_st as cudaGraphExecEventWaitNodeSetEvent_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020_params_st as cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020_params_st as cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecGetFlags_v12000_params_st as cudaGraphExecGetFlags_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecHostNodeSetParams_v10020_params_st as cudaGraphExecHostNodeSetParams_v10020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecKernelNodeSetParams_v10010_params_st as cudaGraphExecKernelNodeSetParams_v10010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecMemcpyNodeSetParams1D_v11010_params_st as cudaGraphExecMemcpyNodeSetParams1D_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010_params_st as cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010_params_st as cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecMemcpyNodeSetParams_v10020_params_st as cudaGraphExecMemcpyNodeSetParams_v10020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecMemsetNodeSetParams_v10020_params_st as cudaGraphExecMemsetNodeSetParams_v10020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecNodeSetParams_v12020_params_st as cudaGraphExecNodeSetParams_v12020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExecUpdateResultInfo_st as cudaGraphExecUpdateResultInfo;
#[doc(no_inline)]
pub use super::records::cudaGraphExecUpdate_v10020_params_st as cudaGraphExecUpdate_v10020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExternalSemaphoresSignalNodeGetParams_v11020_params_st as cudaGraphExternalSemaphoresSignalNodeGetParams_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExternalSemaphoresSignalNodeSetParams_v11020_params_st as cudaGraphExternalSemaphoresSignalNodeSetParams_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExternalSemaphoresWaitNodeGetParams_v11020_params_st as cudaGraphExternalSemaphoresWaitNodeGetParams_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphExternalSemaphoresWaitNodeSetParams_v11020_params_st as cudaGraphExternalSemaphoresWaitNodeSetParams_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphGetEdges_v12030_params_st as cudaGraphGetEdges_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphGetNodes_v10000_params_st as cudaGraphGetNodes_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphGetRootNodes_v10000_params_st as cudaGraphGetRootNodes_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphHostNodeGetParams_v10000_params_st as cudaGraphHostNodeGetParams_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphHostNodeSetParams_v10000_params_st as cudaGraphHostNodeSetParams_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphInstantiateParams_st as cudaGraphInstantiateParams;
#[doc(no_inline)]
pub use super::records::cudaGraphInstantiateWithFlags_v11040_params_st as cudaGraphInstantiateWithFlags_v11040_params;
#[doc(no_inline)]
pub use super::records::cudaGraphInstantiateWithParams_ptsz_v12000_params_st as cudaGraphInstantiateWithParams_ptsz_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphInstantiateWithParams_v12000_params_st as cudaGraphInstantiateWithParams_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphInstantiate_v12000_params_st as cudaGraphInstantiate_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphKernelNodeCopyAttributes_v11000_params_st as cudaGraphKernelNodeCopyAttributes_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphKernelNodeGetAttribute_v11000_params_st as cudaGraphKernelNodeGetAttribute_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphKernelNodeGetParams_v10000_params_st as cudaGraphKernelNodeGetParams_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphKernelNodeSetAttribute_v11000_params_st as cudaGraphKernelNodeSetAttribute_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphKernelNodeSetParams_v10000_params_st as cudaGraphKernelNodeSetParams_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphLaunch_ptsz_v10000_params_st as cudaGraphLaunch_ptsz_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphLaunch_v10000_params_st as cudaGraphLaunch_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemAllocNodeGetParams_v11040_params_st as cudaGraphMemAllocNodeGetParams_v11040_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemFreeNodeGetParams_v11040_params_st as cudaGraphMemFreeNodeGetParams_v11040_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemcpyNodeGetParams_v10000_params_st as cudaGraphMemcpyNodeGetParams_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemcpyNodeSetParams1D_v11010_params_st as cudaGraphMemcpyNodeSetParams1D_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemcpyNodeSetParamsFromSymbol_v11010_params_st as cudaGraphMemcpyNodeSetParamsFromSymbol_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemcpyNodeSetParamsToSymbol_v11010_params_st as cudaGraphMemcpyNodeSetParamsToSymbol_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemcpyNodeSetParams_v10000_params_st as cudaGraphMemcpyNodeSetParams_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemsetNodeGetParams_v10000_params_st as cudaGraphMemsetNodeGetParams_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphMemsetNodeSetParams_v10000_params_st as cudaGraphMemsetNodeSetParams_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphNodeFindInClone_v10000_params_st as cudaGraphNodeFindInClone_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphNodeGetDependencies_v12030_params_st as cudaGraphNodeGetDependencies_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphNodeGetDependentNodes_v12030_params_st as cudaGraphNodeGetDependentNodes_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphNodeGetEnabled_v11060_params_st as cudaGraphNodeGetEnabled_v11060_params;
#[doc(no_inline)]
pub use super::records::cudaGraphNodeGetType_v10000_params_st as cudaGraphNodeGetType_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphNodeSetEnabled_v11060_params_st as cudaGraphNodeSetEnabled_v11060_params;
#[doc(no_inline)]
pub use super::records::cudaGraphNodeSetParams_v12020_params_st as cudaGraphNodeSetParams_v12020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphReleaseUserObject_v11030_params_st as cudaGraphReleaseUserObject_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphRemoveDependencies_v12030_params_st as cudaGraphRemoveDependencies_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphRetainUserObject_v11030_params_st as cudaGraphRetainUserObject_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaGraphUpload_ptsz_v10000_params_st as cudaGraphUpload_ptsz_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphUpload_v10000_params_st as cudaGraphUpload_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphicsMapResources_v3020_params_st as cudaGraphicsMapResources_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphicsResourceGetMappedMipmappedArray_v5000_params_st as cudaGraphicsResourceGetMappedMipmappedArray_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaGraphicsResourceGetMappedPointer_v3020_params_st as cudaGraphicsResourceGetMappedPointer_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphicsResourceSetMapFlags_v3020_params_st as cudaGraphicsResourceSetMapFlags_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphicsSubResourceGetMappedArray_v3020_params_st as cudaGraphicsSubResourceGetMappedArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphicsUnmapResources_v3020_params_st as cudaGraphicsUnmapResources_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaGraphicsUnregisterResource_v3020_params_st as cudaGraphicsUnregisterResource_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaHostAlloc_v3020_params_st as cudaHostAlloc_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaHostGetDevicePointer_v3020_params_st as cudaHostGetDevicePointer_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaHostGetFlags_v3020_params_st as cudaHostGetFlags_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaHostRegister_v4000_params_st as cudaHostRegister_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaHostUnregister_v4000_params_st as cudaHostUnregister_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaImportExternalMemory_v10000_params_st as cudaImportExternalMemory_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaImportExternalSemaphore_v10000_params_st as cudaImportExternalSemaphore_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaInitDevice_v12000_params_st as cudaInitDevice_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaIpcCloseMemHandle_v4010_params_st as cudaIpcCloseMemHandle_v4010_params;
#[doc(no_inline)]
pub use super::records::cudaIpcEventHandle_st as cudaIpcEventHandle_t;
#[doc(no_inline)]
pub use super::records::cudaIpcGetEventHandle_v4010_params_st as cudaIpcGetEventHandle_v4010_params;
#[doc(no_inline)]
pub use super::records::cudaIpcGetMemHandle_v4010_params_st as cudaIpcGetMemHandle_v4010_params;
#[doc(no_inline)]
pub use super::records::cudaIpcMemHandle_st as cudaIpcMemHandle_t;
#[doc(no_inline)]
pub use super::records::cudaIpcOpenEventHandle_v4010_params_st as cudaIpcOpenEventHandle_v4010_params;
#[doc(no_inline)]
pub use super::records::cudaIpcOpenMemHandle_v4010_params_st as cudaIpcOpenMemHandle_v4010_params;
#[doc(no_inline)]
pub use super::records::cudaKernelSetAttributeForDevice_v12060_params_st as cudaKernelSetAttributeForDevice_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchAttribute_st as cudaLaunchAttribute;
#[doc(no_inline)]
pub use super::records::cudaLaunchAttributeValue as cudaStreamAttrValue;
#[doc(no_inline)]
pub use super::records::cudaLaunchAttributeValue as cudaKernelNodeAttrValue;
#[doc(no_inline)]
pub use super::records::cudaLaunchConfig_st as cudaLaunchConfig_t;
#[doc(no_inline)]
pub use super::records::cudaLaunchCooperativeKernel_ptsz_v9000_params_st as cudaLaunchCooperativeKernel_ptsz_v9000_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchCooperativeKernel_v9000_params_st as cudaLaunchCooperativeKernel_v9000_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchHostFunc_ptsz_v10000_params_st as cudaLaunchHostFunc_ptsz_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchHostFunc_v10000_params_st as cudaLaunchHostFunc_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchKernelExC_ptsz_v11060_params_st as cudaLaunchKernelExC_ptsz_v11060_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchKernelExC_v11060_params_st as cudaLaunchKernelExC_v11060_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchKernel_ptsz_v7000_params_st as cudaLaunchKernel_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchKernel_v7000_params_st as cudaLaunchKernel_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaLaunchMemSyncDomainMap_st as cudaLaunchMemSyncDomainMap;
#[doc(no_inline)]
pub use super::records::cudaLibraryEnumerateKernels_v12060_params_st as cudaLibraryEnumerateKernels_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLibraryGetGlobal_v12060_params_st as cudaLibraryGetGlobal_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLibraryGetKernelCount_v12060_params_st as cudaLibraryGetKernelCount_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLibraryGetKernel_v12060_params_st as cudaLibraryGetKernel_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLibraryGetManaged_v12060_params_st as cudaLibraryGetManaged_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLibraryGetUnifiedFunction_v12060_params_st as cudaLibraryGetUnifiedFunction_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLibraryLoadData_v12060_params_st as cudaLibraryLoadData_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLibraryLoadFromFile_v12060_params_st as cudaLibraryLoadFromFile_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLibraryUnload_v12060_params_st as cudaLibraryUnload_v12060_params;
#[doc(no_inline)]
pub use super::records::cudaLogsCurrent_v13000_params_st as cudaLogsCurrent_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaLogsDumpToFile_v13000_params_st as cudaLogsDumpToFile_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaLogsDumpToMemory_v13000_params_st as cudaLogsDumpToMemory_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaLogsRegisterCallback_v13000_params_st as cudaLogsRegisterCallback_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaLogsUnregisterCallback_v13000_params_st as cudaLogsUnregisterCallback_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMalloc3DArray_v3020_params_st as cudaMalloc3DArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMalloc3D_v3020_params_st as cudaMalloc3D_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMallocArray_v3020_params_st as cudaMallocArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMallocAsync_ptsz_v11020_params_st as cudaMallocAsync_ptsz_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMallocAsync_v11020_params_st as cudaMallocAsync_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMallocFromPoolAsync_ptsz_v11020_params_st as cudaMallocFromPoolAsync_ptsz_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMallocFromPoolAsync_v11020_params_st as cudaMallocFromPoolAsync_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMallocHost_v3020_params_st as cudaMallocHost_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMallocManaged_v6000_params_st as cudaMallocManaged_v6000_params;
#[doc(no_inline)]
pub use super::records::cudaMallocMipmappedArray_v5000_params_st as cudaMallocMipmappedArray_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaMallocPitch_v3020_params_st as cudaMallocPitch_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMalloc_v3020_params_st as cudaMalloc_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemAdvise_v12020_params_st as cudaMemAdvise_v12020_params;
#[doc(no_inline)]
pub use super::records::cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000_params_st as cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemDiscardAndPrefetchBatchAsync_v13000_params_st as cudaMemDiscardAndPrefetchBatchAsync_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemDiscardBatchAsync_ptsz_v13000_params_st as cudaMemDiscardBatchAsync_ptsz_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemDiscardBatchAsync_v13000_params_st as cudaMemDiscardBatchAsync_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemFabricHandle_st as cudaMemFabricHandle_t;
#[doc(no_inline)]
pub use super::records::cudaMemGetDefaultMemPool_v13000_params_st as cudaMemGetDefaultMemPool_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemGetInfo_v3020_params_st as cudaMemGetInfo_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemGetMemPool_v13000_params_st as cudaMemGetMemPool_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolCreate_v11020_params_st as cudaMemPoolCreate_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolDestroy_v11020_params_st as cudaMemPoolDestroy_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolExportPointer_v11020_params_st as cudaMemPoolExportPointer_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolExportToShareableHandle_v11020_params_st as cudaMemPoolExportToShareableHandle_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolGetAccess_v11020_params_st as cudaMemPoolGetAccess_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolGetAttribute_v11020_params_st as cudaMemPoolGetAttribute_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolImportFromShareableHandle_v11020_params_st as cudaMemPoolImportFromShareableHandle_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolImportPointer_v11020_params_st as cudaMemPoolImportPointer_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolSetAccess_v11020_params_st as cudaMemPoolSetAccess_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolSetAttribute_v11020_params_st as cudaMemPoolSetAttribute_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPoolTrimTo_v11020_params_st as cudaMemPoolTrimTo_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPrefetchAsync_ptsz_v12020_params_st as cudaMemPrefetchAsync_ptsz_v12020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPrefetchAsync_v12020_params_st as cudaMemPrefetchAsync_v12020_params;
#[doc(no_inline)]
pub use super::records::cudaMemPrefetchBatchAsync_ptsz_v13000_params_st as cudaMemPrefetchBatchAsync_ptsz_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemPrefetchBatchAsync_v13000_params_st as cudaMemPrefetchBatchAsync_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemRangeGetAttribute_v8000_params_st as cudaMemRangeGetAttribute_v8000_params;
#[doc(no_inline)]
pub use super::records::cudaMemRangeGetAttributes_v8000_params_st as cudaMemRangeGetAttributes_v8000_params;
#[doc(no_inline)]
pub use super::records::cudaMemSetMemPool_v13000_params_st as cudaMemSetMemPool_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DArrayToArray_ptds_v7000_params_st as cudaMemcpy2DArrayToArray_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DArrayToArray_v3020_params_st as cudaMemcpy2DArrayToArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DAsync_ptsz_v7000_params_st as cudaMemcpy2DAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DAsync_v3020_params_st as cudaMemcpy2DAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DFromArrayAsync_ptsz_v7000_params_st as cudaMemcpy2DFromArrayAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DFromArrayAsync_v3020_params_st as cudaMemcpy2DFromArrayAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DFromArray_ptds_v7000_params_st as cudaMemcpy2DFromArray_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DFromArray_v3020_params_st as cudaMemcpy2DFromArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DToArrayAsync_ptsz_v7000_params_st as cudaMemcpy2DToArrayAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DToArrayAsync_v3020_params_st as cudaMemcpy2DToArrayAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DToArray_ptds_v7000_params_st as cudaMemcpy2DToArray_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2DToArray_v3020_params_st as cudaMemcpy2DToArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2D_ptds_v7000_params_st as cudaMemcpy2D_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy2D_v3020_params_st as cudaMemcpy2D_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3DAsync_ptsz_v7000_params_st as cudaMemcpy3DAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3DAsync_v3020_params_st as cudaMemcpy3DAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3DBatchAsync_ptsz_v13000_params_st as cudaMemcpy3DBatchAsync_ptsz_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3DBatchAsync_v13000_params_st as cudaMemcpy3DBatchAsync_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3DPeerAsync_ptsz_v7000_params_st as cudaMemcpy3DPeerAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3DPeerAsync_v4000_params_st as cudaMemcpy3DPeerAsync_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3DPeer_ptds_v7000_params_st as cudaMemcpy3DPeer_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3DPeer_v4000_params_st as cudaMemcpy3DPeer_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3D_ptds_v7000_params_st as cudaMemcpy3D_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy3D_v3020_params_st as cudaMemcpy3D_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyArrayToArray_ptds_v7000_params_st as cudaMemcpyArrayToArray_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyArrayToArray_v3020_params_st as cudaMemcpyArrayToArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyAsync_ptsz_v7000_params_st as cudaMemcpyAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyAsync_v3020_params_st as cudaMemcpyAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyBatchAsync_ptsz_v13000_params_st as cudaMemcpyBatchAsync_ptsz_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyBatchAsync_v13000_params_st as cudaMemcpyBatchAsync_v13000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyFromArrayAsync_ptsz_v7000_params_st as cudaMemcpyFromArrayAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyFromArrayAsync_v3020_params_st as cudaMemcpyFromArrayAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyFromArray_ptds_v7000_params_st as cudaMemcpyFromArray_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyFromArray_v3020_params_st as cudaMemcpyFromArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyFromSymbolAsync_ptsz_v7000_params_st as cudaMemcpyFromSymbolAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyFromSymbolAsync_v3020_params_st as cudaMemcpyFromSymbolAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyFromSymbol_ptds_v7000_params_st as cudaMemcpyFromSymbol_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyFromSymbol_v3020_params_st as cudaMemcpyFromSymbol_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyPeerAsync_v4000_params_st as cudaMemcpyPeerAsync_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyPeer_v4000_params_st as cudaMemcpyPeer_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyToArrayAsync_ptsz_v7000_params_st as cudaMemcpyToArrayAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyToArrayAsync_v3020_params_st as cudaMemcpyToArrayAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyToArray_ptds_v7000_params_st as cudaMemcpyToArray_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyToArray_v3020_params_st as cudaMemcpyToArray_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyToSymbolAsync_ptsz_v7000_params_st as cudaMemcpyToSymbolAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyToSymbolAsync_v3020_params_st as cudaMemcpyToSymbolAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyToSymbol_ptds_v7000_params_st as cudaMemcpyToSymbol_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpyToSymbol_v3020_params_st as cudaMemcpyToSymbol_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy_ptds_v7000_params_st as cudaMemcpy_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemcpy_v3020_params_st as cudaMemcpy_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemset2DAsync_ptsz_v7000_params_st as cudaMemset2DAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemset2DAsync_v3020_params_st as cudaMemset2DAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemset2D_ptds_v7000_params_st as cudaMemset2D_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemset2D_v3020_params_st as cudaMemset2D_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemset3DAsync_ptsz_v7000_params_st as cudaMemset3DAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemset3DAsync_v3020_params_st as cudaMemset3DAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemset3D_ptds_v7000_params_st as cudaMemset3D_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemset3D_v3020_params_st as cudaMemset3D_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemsetAsync_ptsz_v7000_params_st as cudaMemsetAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemsetAsync_v3020_params_st as cudaMemsetAsync_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMemset_ptds_v7000_params_st as cudaMemset_ptds_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaMemset_v3020_params_st as cudaMemset_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaMipmappedArrayGetMemoryRequirements_v11060_params_st as cudaMipmappedArrayGetMemoryRequirements_v11060_params;
#[doc(no_inline)]
pub use super::records::cudaMipmappedArrayGetSparseProperties_v11010_params_st as cudaMipmappedArrayGetSparseProperties_v11010_params;
#[doc(no_inline)]
pub use super::records::cudaOccupancyAvailableDynamicSMemPerBlock_v10200_params_st as cudaOccupancyAvailableDynamicSMemPerBlock_v10200_params;
#[doc(no_inline)]
pub use super::records::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000_params_st as cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050_params_st as cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050_params;
#[doc(no_inline)]
pub use super::records::cudaOccupancyMaxActiveClusters_v11070_params_st as cudaOccupancyMaxActiveClusters_v11070_params;
#[doc(no_inline)]
pub use super::records::cudaOccupancyMaxPotentialClusterSize_v11070_params_st as cudaOccupancyMaxPotentialClusterSize_v11070_params;
#[doc(no_inline)]
pub use super::records::cudaPointerGetAttributes_v4000_params_st as cudaPointerGetAttributes_v4000_params;
#[doc(no_inline)]
pub use super::records::cudaRuntimeGetVersion_v3020_params_st as cudaRuntimeGetVersion_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaSetDeviceFlags_v3020_params_st as cudaSetDeviceFlags_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaSetDevice_v3020_params_st as cudaSetDevice_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaSetValidDevices_v3020_params_st as cudaSetValidDevices_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaSignalExternalSemaphoresAsync_ptsz_v11020_params_st as cudaSignalExternalSemaphoresAsync_ptsz_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaSignalExternalSemaphoresAsync_v11020_params_st as cudaSignalExternalSemaphoresAsync_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaStreamAddCallback_ptsz_v7000_params_st as cudaStreamAddCallback_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamAddCallback_v5000_params_st as cudaStreamAddCallback_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamAttachMemAsync_ptsz_v7000_params_st as cudaStreamAttachMemAsync_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamAttachMemAsync_v6000_params_st as cudaStreamAttachMemAsync_v6000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamBeginCaptureToGraph_ptsz_v12030_params_st as cudaStreamBeginCaptureToGraph_ptsz_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaStreamBeginCaptureToGraph_v12030_params_st as cudaStreamBeginCaptureToGraph_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaStreamBeginCapture_ptsz_v10000_params_st as cudaStreamBeginCapture_ptsz_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamBeginCapture_v10000_params_st as cudaStreamBeginCapture_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamCopyAttributes_ptsz_v11000_params_st as cudaStreamCopyAttributes_ptsz_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamCopyAttributes_v11000_params_st as cudaStreamCopyAttributes_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamCreateWithFlags_v5000_params_st as cudaStreamCreateWithFlags_v5000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamCreateWithPriority_v5050_params_st as cudaStreamCreateWithPriority_v5050_params;
#[doc(no_inline)]
pub use super::records::cudaStreamCreate_v3020_params_st as cudaStreamCreate_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaStreamDestroy_v5050_params_st as cudaStreamDestroy_v5050_params;
#[doc(no_inline)]
pub use super::records::cudaStreamEndCapture_ptsz_v10000_params_st as cudaStreamEndCapture_ptsz_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamEndCapture_v10000_params_st as cudaStreamEndCapture_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetAttribute_ptsz_v11000_params_st as cudaStreamGetAttribute_ptsz_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetAttribute_v11000_params_st as cudaStreamGetAttribute_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetCaptureInfo_ptsz_v12030_params_st as cudaStreamGetCaptureInfo_ptsz_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetCaptureInfo_v12030_params_st as cudaStreamGetCaptureInfo_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetDevice_ptsz_v12080_params_st as cudaStreamGetDevice_ptsz_v12080_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetDevice_v12080_params_st as cudaStreamGetDevice_v12080_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetFlags_ptsz_v7000_params_st as cudaStreamGetFlags_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetFlags_v5050_params_st as cudaStreamGetFlags_v5050_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetId_ptsz_v12000_params_st as cudaStreamGetId_ptsz_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetId_v12000_params_st as cudaStreamGetId_v12000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetPriority_ptsz_v7000_params_st as cudaStreamGetPriority_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamGetPriority_v5050_params_st as cudaStreamGetPriority_v5050_params;
#[doc(no_inline)]
pub use super::records::cudaStreamIsCapturing_ptsz_v10000_params_st as cudaStreamIsCapturing_ptsz_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamIsCapturing_v10000_params_st as cudaStreamIsCapturing_v10000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamQuery_ptsz_v7000_params_st as cudaStreamQuery_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamQuery_v3020_params_st as cudaStreamQuery_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaStreamSetAttribute_ptsz_v11000_params_st as cudaStreamSetAttribute_ptsz_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamSetAttribute_v11000_params_st as cudaStreamSetAttribute_v11000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamSynchronize_ptsz_v7000_params_st as cudaStreamSynchronize_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamSynchronize_v3020_params_st as cudaStreamSynchronize_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaStreamUpdateCaptureDependencies_ptsz_v12030_params_st as cudaStreamUpdateCaptureDependencies_ptsz_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaStreamUpdateCaptureDependencies_v12030_params_st as cudaStreamUpdateCaptureDependencies_v12030_params;
#[doc(no_inline)]
pub use super::records::cudaStreamWaitEvent_ptsz_v7000_params_st as cudaStreamWaitEvent_ptsz_v7000_params;
#[doc(no_inline)]
pub use super::records::cudaStreamWaitEvent_v3020_params_st as cudaStreamWaitEvent_v3020_params;
#[doc(no_inline)]
pub use super::records::cudaThreadExchangeStreamCaptureMode_v10010_params_st as cudaThreadExchangeStreamCaptureMode_v10010_params;
#[doc(no_inline)]
pub use super::records::cudaUserObjectCreate_v11030_params_st as cudaUserObjectCreate_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaUserObjectRelease_v11030_params_st as cudaUserObjectRelease_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaUserObjectRetain_v11030_params_st as cudaUserObjectRetain_v11030_params;
#[doc(no_inline)]
pub use super::records::cudaWaitExternalSemaphoresAsync_ptsz_v11020_params_st as cudaWaitExternalSemaphoresAsync_ptsz_v11020_params;
#[doc(no_inline)]
pub use super::records::cudaWaitExternalSemaphoresAsync_v11020_params_st as cudaWaitExternalSemaphoresAsync_v11020_params;
