//! What Rust programmers expect of statuses, flags and plain records.

use api::*;
use std::collections::HashSet;
use std::error::Error;

#[test]
fn a_status_is_a_result_and_an_error() {
    fn pass_on(status: CUresult) -> Result<u8, Box<dyn Error>> {
        status.result()?;
        Ok(1)
    }
    assert_eq!(pass_on(CUresult::CUDA_SUCCESS).unwrap(), 1);
    let error = pass_on(CUresult(2)).unwrap_err();
    assert_eq!(error.to_string(), "CUDA_ERROR_OUT_OF_MEMORY");
    assert_eq!(cudaError_t::cudaSuccess.result(), Ok(()));
    assert_eq!(cudaError_t_raw(1).result(), Err(cudaError_t_raw(1)));
}

#[test]
fn flags_are_passed_with_no_cast() {
    let timing = CUevent_flags::CU_EVENT_DISABLE_TIMING;
    let both = timing | CUevent_flags::CU_EVENT_BLOCKING_SYNC;
    assert!(both.contains(timing) && !timing.contains(both));
    let call = cuEventCreate_params {
        Flags: both.into(),
        ..Default::default()
    };
    assert_eq!(call.Flags, 3);
    let macros =
        cudaHostAllocFlags::cudaHostAllocMapped | cudaHostAllocFlags::cudaHostAllocPortable;
    let call = cudaHostAlloc_v3020_params {
        flags: macros.into(),
        ..Default::default()
    };
    assert_eq!(call.flags, 3);
    let _: i32 = cudaHostAllocMapped;
}

#[test]
fn a_plain_record_is_a_key() {
    let ids = [1, 2, 1].map(|byte| CUuuid { bytes: [byte; 16] });
    assert_eq!(HashSet::from(ids).len(), 2);
}
