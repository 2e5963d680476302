//! `cudaLimit`, as a closed enum: each limit is set, and read back.

use crate::{report::value, Outcome, Report, MIB};
use cuda::attribute::{self, Attribute};
use cuda::{cudaError_t, cudaLimit, table::Runtime};

/// The attribute, a new value, and the most that CUDA may round it up to. Values are low, since a
/// limit can reserve memory for every thread that the GPU can run.
fn plan(limit: cudaLimit) -> (Attribute<cudaLimit, usize>, usize, usize) {
    use attribute::*;
    match limit {
        cudaLimit::cudaLimitStackSize => (cudaLimitStackSize, 512, 512),
        cudaLimit::cudaLimitPrintfFifoSize => (cudaLimitPrintfFifoSize, MIB, 2 * MIB),
        cudaLimit::cudaLimitMallocHeapSize => (cudaLimitMallocHeapSize, 4 * MIB, 6 * MIB),
        cudaLimit::cudaLimitDevRuntimeSyncDepth => (cudaLimitDevRuntimeSyncDepth, 1, 1),
        cudaLimit::cudaLimitDevRuntimePendingLaunchCount => {
            (cudaLimitDevRuntimePendingLaunchCount, 1024, 1024)
        }
        cudaLimit::cudaLimitMaxL2FetchGranularity => (cudaLimitMaxL2FetchGranularity, 32, 32),
        cudaLimit::cudaLimitPersistingL2CacheSize => (cudaLimitPersistingL2CacheSize, MIB, 4 * MIB),
    }
}

pub unsafe fn check(report: &mut Report, runtime: &Runtime) -> Outcome {
    for limit in (0..64).filter_map(|number| cudaLimit::try_from(number).ok()) {
        let (attribute, least, most) = plan(limit);
        let before = match runtime.cudaDeviceGetLimit(attribute)? {
            Err(answer @ cudaError_t::cudaErrorUnsupportedLimit) => {
                report.unsupported(limit, answer);
                continue;
            }
            answer => value(limit, answer)?,
        };
        if (least..=most).contains(&before) {
            return Err(format!("{limit} is {before} already, so setting it shows nothing").into());
        }
        call!(runtime.cudaDeviceSetLimit(limit, least));
        let after = value(limit, runtime.cudaDeviceGetLimit(attribute)?)?;
        report.within(format!("{limit}, which was {before}"), after, least..=most);
        call!(runtime.cudaDeviceSetLimit(limit, before));
    }
    Ok(())
}
