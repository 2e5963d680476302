//! Both styles of enum. The numbers are those of CUDA's documentation.

use api::names::UnknownValue;
use api::*;
use std::collections::HashSet;
use std::ffi::{c_uint, CStr};

#[test]
fn open_enums_hold_any_value_under_each_of_their_names() {
    let high: CUgraphMem_attribute = CUgraphMem_attribute_enum(1);
    let CUgraphMem_attribute_enum(number): CUgraphMem_attribute_enum = high;
    let _: c_uint = number;
    assert_eq!(high.name(), Some("CU_GRAPH_MEM_ATTR_USED_MEM_HIGH"));
    let unknown = cudaMemRangeAttribute(99);
    assert_eq!(unknown.name(), None);
    assert_eq!(format!("{unknown:?}"), "cudaMemRangeAttribute(99)");
    assert_eq!(unknown.to_string().parse(), Ok(unknown));
    assert_eq!(HashSet::from([unknown, unknown]).len(), 1);
    assert!(cudaMemRangeAttribute::cudaMemRangeAttributeAccessedBy < unknown);
}

#[test]
fn constants_are_patterns() {
    let describe = |status| match status {
        CUresult::CUDA_SUCCESS => "fine",
        CUresult::CUDA_ERROR_ILLEGAL_ADDRESS => "address",
        _ => "other",
    };
    let words = [0, 700, 12345].map(CUresult).map(describe);
    assert_eq!(words, ["fine", "address", "other"]);
}

#[test]
fn flags_combine_print_and_parse() {
    let mut flags = CUevent_flags::CU_EVENT_BLOCKING_SYNC | CUevent_flags::CU_EVENT_DISABLE_TIMING;
    let text = "CU_EVENT_BLOCKING_SYNC|CU_EVENT_DISABLE_TIMING";
    assert_eq!((flags.0, flags.to_string().as_str()), (3, text));
    assert_eq!((flags & CUevent_flags(6)).0, 2);
    assert_eq!((flags ^ CUevent_flags(6)).0, 5);
    flags &= !CUevent_flags::CU_EVENT_BLOCKING_SYNC;
    flags |= CUevent_flags(0x42);
    flags ^= CUevent_flags(0xc0);
    assert_eq!(flags.to_string(), "CU_EVENT_DISABLE_TIMING|0x80");
    for flags in (0..300).chain([u32::MAX]).map(CUevent_flags) {
        assert_eq!(flags.to_string().parse(), Ok(flags));
    }
}

#[test]
fn closed_enums_convert_order_and_print() {
    let heap = cudaLimit::cudaLimitMallocHeapSize;
    assert_eq!(heap as u32, 2);
    assert_eq!(cudaLimit::try_from(2), Ok(heap));
    assert_eq!(cudaLimit::try_from(7), Err(UnknownValue(7)));
    assert_eq!(heap.max(cudaLimit::cudaLimitStackSize), heap);
    assert_eq!(heap.name(), Some("cudaLimitMallocHeapSize"));
    assert_eq!(format!("{heap:?}").parse(), Ok(heap));
    let error = "cudaLimit(7)".parse::<cudaLimit>().unwrap_err();
    assert_eq!(error.to_string(), "not a value of cudaLimit");

    let known = (0..99).filter_map(|number| cudaFuncAttribute::try_from(number).ok());
    let known: Vec<_> = known.collect();
    assert!(known.iter().map(|&value| value as u32).eq(8..=16));
    assert!(known.windows(2).all(|two| two[0].cmp(&two[1]).is_lt()));
}

#[test]
#[allow(deprecated)]
fn a_closed_enums_aliases_are_constants_and_its_twin_has_the_bit_operators() {
    let sync = CUctx_flags::CU_CTX_BLOCKING_SYNC;
    assert!(matches!(sync, CUctx_flags::CU_CTX_SCHED_BLOCKING_SYNC));
    assert_eq!("CU_CTX_BLOCKING_SYNC".parse(), Ok(sync));
    let both = CUctx_flags_raw::from(sync) | CUctx_flags_raw::CU_CTX_SYNC_MEMOPS;
    let text = "CU_CTX_SCHED_BLOCKING_SYNC|CU_CTX_SYNC_MEMOPS";
    assert_eq!(both.to_string(), text);
    assert_eq!(CUctx_flags::try_from(both), Err(UnknownValue(both)));
}

#[test]
fn whatever_cuda_can_write_is_the_open_twin() {
    let field: cudaLimit_raw = cudaDeviceSetLimit_v3020_params::default().limit;
    assert_eq!(field.try_into(), Ok(cudaLimit::cudaLimitStackSize));
    let _: cudaMemcpyKind_raw = cudaMemcpy3DParms::default().kind;
    let _: unsafe extern "C" fn(cudaLimit, usize) -> cudaError_t_raw = cudaDeviceSetLimit;
    let _: Option<unsafe extern "C" fn(_, cudaError_t_raw, _)> = cudaStreamCallback_t::None;
    assert_eq!(cudaLimit_raw(7).to_string(), "cudaLimit(7)");
}

#[test]
fn the_runtime_gives_each_error_the_same_name() {
    let errors: Vec<_> = (0..1000).flat_map(cudaError::try_from).collect();
    assert!(errors.len() > 100);
    for error in errors {
        let name = unsafe { CStr::from_ptr(cudaGetErrorName(error)) };
        assert_eq!(name.to_str().ok(), error.name());
    }
}
