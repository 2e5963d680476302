//! `cudaFuncAttribute`, as a closed enum: each is set, and shows in `cudaFuncAttributes`.

use crate::{Outcome, Report, KIB};
use cuda::cudaFuncAttribute::{self, *};
use cuda::{cudaError_t, cudaFuncAttributes, dim3, table::Runtime};
use std::ffi::{c_int, c_void, CStr};
use std::ptr::null_mut;

const PTX: &CStr =
    c".version 7.0\n.target sm_52\n.address_size 64\n.visible .entry idle() { ret; }";
const LARGE_SHARED_BYTES: usize = 56 * KIB;

type Field = fn(&cudaFuncAttributes) -> c_int;

/// The value to set and the field that then holds it; `None` for what cannot be set.
fn plan(attribute: cudaFuncAttribute) -> Option<(c_int, Field)> {
    Some(match attribute {
        cudaFuncAttributeMaxDynamicSharedMemorySize => (40 * 1024, |a| a.maxDynamicSharedSizeBytes),
        cudaFuncAttributePreferredSharedMemoryCarveout => (37, |a| a.preferredShmemCarveout),
        cudaFuncAttributeRequiredClusterWidth => (4, |a| a.requiredClusterWidth),
        cudaFuncAttributeRequiredClusterHeight => (3, |a| a.requiredClusterHeight),
        cudaFuncAttributeRequiredClusterDepth => (2, |a| a.requiredClusterDepth),
        cudaFuncAttributeNonPortableClusterSizeAllowed => (1, |a| a.nonPortableClusterSizeAllowed),
        cudaFuncAttributeClusterSchedulingPolicyPreference => {
            (2, |a| a.clusterSchedulingPolicyPreference)
        }
        cudaFuncAttributeClusterDimMustBeSet | cudaFuncAttributeMax => return None,
    })
}

unsafe fn load_kernel(runtime: &Runtime) -> Outcome<*const c_void> {
    let (mut library, mut kernel) = (null_mut(), null_mut());
    call!(runtime.cudaLibraryLoadData(
        &mut library,
        PTX.as_ptr().cast(),
        null_mut(),
        null_mut(),
        0,
        null_mut(),
        null_mut(),
        0
    ));
    call!(runtime.cudaLibraryGetKernel(&mut kernel, library, c"idle".as_ptr()));
    Ok(kernel.cast())
}

unsafe fn check_attribute(
    report: &mut Report,
    runtime: &Runtime,
    attribute: cudaFuncAttribute,
) -> Outcome {
    let kernel = load_kernel(runtime)?;
    let Some((value, field)) = plan(attribute) else {
        let answer = runtime.cudaFuncSetAttribute?(kernel, attribute, 1);
        let what = format!("{attribute} cannot be set");
        report.equal(what, answer, cudaError_t::cudaErrorInvalidValue);
        return Ok(());
    };
    let [mut before, mut after] = [cudaFuncAttributes::default(); 2];
    call!(runtime.cudaFuncGetAttributes(&mut before, kernel));
    call!(runtime.cudaFuncSetAttribute(kernel, attribute, value));
    call!(runtime.cudaFuncGetAttributes(&mut after, kernel));
    let changed_to = Some(field(&after)).filter(|&now| now != field(&before));
    let what = format!("{attribute}, which was {}", field(&before));
    report.equal(what, changed_to, Some(value));
    Ok(())
}

unsafe fn check_launch(report: &mut Report, runtime: &Runtime) -> Outcome {
    let kernel = load_kernel(runtime)?;
    let (one, launch) = (dim3 { x: 1, y: 1, z: 1 }, runtime.cudaLaunchKernel?);
    let runs = || launch(kernel, one, one, null_mut(), LARGE_SHARED_BYTES, null_mut()).0 == 0;
    report.equal("a launch with 56 KiB runs at first", runs(), false);
    let attribute = cudaFuncAttributeMaxDynamicSharedMemorySize;
    call!(runtime.cudaFuncSetAttribute(kernel, attribute, LARGE_SHARED_BYTES as c_int));
    report.equal(format!("it runs with {attribute} raised"), runs(), true);
    call!(runtime.cudaDeviceSynchronize());
    Ok(())
}

pub unsafe fn check(report: &mut Report, runtime: &Runtime) -> Outcome {
    for attribute in (0..64).filter_map(|number| cudaFuncAttribute::try_from(number).ok()) {
        let name = attribute.to_string();
        report.part(&name, |report| check_attribute(report, runtime, attribute));
    }
    check_launch(report, runtime)
}
