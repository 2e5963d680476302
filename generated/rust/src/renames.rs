//! The other C names of each function.

#[doc(no_inline)]
pub use super::functions::cuArray3DCreate as cuArray3DCreate_v2;
#[doc(no_inline)]
pub use super::functions::cuArray3DGetDescriptor as cuArray3DGetDescriptor_v2;
#[doc(no_inline)]
pub use super::functions::cuArrayCreate as cuArrayCreate_v2;
#[doc(no_inline)]
pub use super::functions::cuArrayGetDescriptor as cuArrayGetDescriptor_v2;
#[doc(no_inline)]
pub use super::functions::cuCtxCreate as cuCtxCreate_v4;
#[doc(no_inline)]
pub use super::functions::cuCtxDestroy as cuCtxDestroy_v2;
#[doc(no_inline)]
pub use super::functions::cuCtxPopCurrent as cuCtxPopCurrent_v2;
#[doc(no_inline)]
pub use super::functions::cuCtxPushCurrent as cuCtxPushCurrent_v2;
#[doc(no_inline)]
pub use super::functions::cuDeviceGetUuid as cuDeviceGetUuid_v2;
#[doc(no_inline)]
pub use super::functions::cuDevicePrimaryCtxRelease as cuDevicePrimaryCtxRelease_v2;
#[doc(no_inline)]
pub use super::functions::cuDevicePrimaryCtxReset as cuDevicePrimaryCtxReset_v2;
#[doc(no_inline)]
pub use super::functions::cuDevicePrimaryCtxSetFlags as cuDevicePrimaryCtxSetFlags_v2;
#[doc(no_inline)]
pub use super::functions::cuDeviceTotalMem as cuDeviceTotalMem_v2;
#[doc(no_inline)]
pub use super::functions::cuEventDestroy as cuEventDestroy_v2;
#[doc(no_inline)]
pub use super::functions::cuEventElapsedTime as cuEventElapsedTime_v2;
#[doc(no_inline)]
pub use super::functions::cuGetProcAddress as cuGetProcAddress_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphAddDependencies as cuGraphAddDependencies_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphAddKernelNode as cuGraphAddKernelNode_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphAddNode as cuGraphAddNode_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphExecKernelNodeSetParams as cuGraphExecKernelNodeSetParams_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphExecUpdate as cuGraphExecUpdate_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphGetEdges as cuGraphGetEdges_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphInstantiate as cuGraphInstantiateWithFlags;
#[doc(no_inline)]
pub use super::functions::cuGraphKernelNodeGetParams as cuGraphKernelNodeGetParams_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphKernelNodeSetParams as cuGraphKernelNodeSetParams_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphNodeGetDependencies as cuGraphNodeGetDependencies_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphNodeGetDependentNodes as cuGraphNodeGetDependentNodes_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphRemoveDependencies as cuGraphRemoveDependencies_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphicsResourceGetMappedPointer as cuGraphicsResourceGetMappedPointer_v2;
#[doc(no_inline)]
pub use super::functions::cuGraphicsResourceSetMapFlags as cuGraphicsResourceSetMapFlags_v2;
#[doc(no_inline)]
pub use super::functions::cuIpcOpenMemHandle as cuIpcOpenMemHandle_v2;
#[doc(no_inline)]
pub use super::functions::cuLinkAddData as cuLinkAddData_v2;
#[doc(no_inline)]
pub use super::functions::cuLinkAddFile as cuLinkAddFile_v2;
#[doc(no_inline)]
pub use super::functions::cuLinkCreate as cuLinkCreate_v2;
#[doc(no_inline)]
pub use super::functions::cuMemAdvise as cuMemAdvise_v2;
#[doc(no_inline)]
pub use super::functions::cuMemAlloc as cuMemAlloc_v2;
#[doc(no_inline)]
pub use super::functions::cuMemAllocHost as cuMemAllocHost_v2;
#[doc(no_inline)]
pub use super::functions::cuMemAllocPitch as cuMemAllocPitch_v2;
#[doc(no_inline)]
pub use super::functions::cuMemFree as cuMemFree_v2;
#[doc(no_inline)]
pub use super::functions::cuMemGetAddressRange as cuMemGetAddressRange_v2;
#[doc(no_inline)]
pub use super::functions::cuMemGetInfo as cuMemGetInfo_v2;
#[doc(no_inline)]
pub use super::functions::cuMemHostGetDevicePointer as cuMemHostGetDevicePointer_v2;
#[doc(no_inline)]
pub use super::functions::cuMemHostRegister as cuMemHostRegister_v2;
#[doc(no_inline)]
pub use super::functions::cuMemPrefetchAsync as cuMemPrefetchAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpy2D as cuMemcpy2D_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpy2DAsync as cuMemcpy2DAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpy2DUnaligned as cuMemcpy2DUnaligned_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpy3D as cuMemcpy3D_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpy3DAsync as cuMemcpy3DAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpy3DBatchAsync as cuMemcpy3DBatchAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyAtoA as cuMemcpyAtoA_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyAtoD as cuMemcpyAtoD_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyAtoH as cuMemcpyAtoH_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyAtoHAsync as cuMemcpyAtoHAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyBatchAsync as cuMemcpyBatchAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyDtoA as cuMemcpyDtoA_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyDtoD as cuMemcpyDtoD_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyDtoDAsync as cuMemcpyDtoDAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyDtoH as cuMemcpyDtoH_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyDtoHAsync as cuMemcpyDtoHAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyHtoA as cuMemcpyHtoA_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyHtoAAsync as cuMemcpyHtoAAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyHtoD as cuMemcpyHtoD_v2;
#[doc(no_inline)]
pub use super::functions::cuMemcpyHtoDAsync as cuMemcpyHtoDAsync_v2;
#[doc(no_inline)]
pub use super::functions::cuMemsetD16 as cuMemsetD16_v2;
#[doc(no_inline)]
pub use super::functions::cuMemsetD2D16 as cuMemsetD2D16_v2;
#[doc(no_inline)]
pub use super::functions::cuMemsetD2D32 as cuMemsetD2D32_v2;
#[doc(no_inline)]
pub use super::functions::cuMemsetD2D8 as cuMemsetD2D8_v2;
#[doc(no_inline)]
pub use super::functions::cuMemsetD32 as cuMemsetD32_v2;
#[doc(no_inline)]
pub use super::functions::cuMemsetD8 as cuMemsetD8_v2;
#[doc(no_inline)]
pub use super::functions::cuModuleGetGlobal as cuModuleGetGlobal_v2;
#[doc(no_inline)]
pub use super::functions::cuStreamBatchMemOp as cuStreamBatchMemOp_v2;
#[doc(no_inline)]
pub use super::functions::cuStreamBeginCapture as cuStreamBeginCapture_v2;
#[doc(no_inline)]
pub use super::functions::cuStreamDestroy as cuStreamDestroy_v2;
#[doc(no_inline)]
pub use super::functions::cuStreamGetCaptureInfo as cuStreamGetCaptureInfo_v3;
#[doc(no_inline)]
pub use super::functions::cuStreamUpdateCaptureDependencies as cuStreamUpdateCaptureDependencies_v2;
#[doc(no_inline)]
pub use super::functions::cuStreamWaitValue32 as cuStreamWaitValue32_v2;
#[doc(no_inline)]
pub use super::functions::cuStreamWaitValue64 as cuStreamWaitValue64_v2;
#[doc(no_inline)]
pub use super::functions::cuStreamWriteValue32 as cuStreamWriteValue32_v2;
#[doc(no_inline)]
pub use super::functions::cuStreamWriteValue64 as cuStreamWriteValue64_v2;
#[doc(no_inline)]
pub use super::functions::cuTexRefGetAddress as cuTexRefGetAddress_v2;
#[doc(no_inline)]
pub use super::functions::cuTexRefSetAddress as cuTexRefSetAddress_v2;
#[doc(no_inline)]
pub use super::functions::cuTexRefSetAddress2D as cuTexRefSetAddress2D_v3;
