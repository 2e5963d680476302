//! CUDA's awkward records and constants.

use api::*;
use std::mem::align_of;

#[test]
fn a_packed_and_aligned_record_has_plain_fields() {
    let mut kernel = CUpti_ActivityKernel10 {
        start: 5,
        ..Default::default()
    };
    let start: &u64 = &kernel.start;
    assert_eq!((*start, align_of::<CUpti_ActivityKernel10>()), (5, 8));
    unsafe {
        kernel.cacheConfig.config.set_executed(3);
        assert_eq!(kernel.cacheConfig.both, 0x30);
    }
    assert!(format!("{kernel:?}").contains(" start: 5, end: 0, "));
}

#[test]
fn an_over_aligned_record() {
    assert_eq!(align_of::<CUtensorMap>(), 128);
}

#[test]
fn constants_keep_the_types_of_their_casts() {
    let (legacy, host): (CUstream, CUdevice) = (CU_STREAM_LEGACY, CU_DEVICE_CPU);
    assert_eq!((legacy as usize, host), (1, -1));
}
