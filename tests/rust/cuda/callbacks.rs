//! From a callback's id to its typed struct, with CUPTI as the witness of each id.

use api::{callback::Params, *};
use std::ffi::CStr;
use std::ptr::{from_ref, null};

#[test]
fn the_reference_struct_is_decoded() {
    let sent = cudaGraphAddMemcpyNode_v10000_params_st {
        pGraphNode: 8 as *mut cudaGraphNode_t,
        graph: 16 as cudaGraph_t,
        pDependencies: 24 as *const cudaGraphNode_t,
        numDependencies: 2_usize,
        pCopyParams: 32 as *const cudaMemcpy3DParms,
    };
    let id = CUpti_runtime_api_trace_cbid::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode_v10000.0;
    let params = unsafe { Params::new(2, id, from_ref(&sent).cast()) };
    let Some(Params::cudaGraphAddMemcpyNode_v10000(seen)) = params else {
        panic!("{params:?}")
    };
    assert!(std::ptr::eq(seen, &sent));
    assert_eq!(
        format!("{:?}", params.unwrap()),
        "cudaGraphAddMemcpyNode_v10000_params_st { pGraphNode: 0x8, graph: 0x10, \
         pDependencies: 0x18, numDependencies: 2, pCopyParams: 0x20 }"
    );
    assert!(unsafe { Params::new(2, id, null()) }.is_none());
}

#[test]
fn every_id_leads_to_the_struct_of_the_callback_that_cupti_names() {
    let zeros = [0u128; 256];
    let mut found = [0; 4];
    for (domain, id) in (0..4).flat_map(|domain| (0..2000).map(move |id| (domain, id))) {
        if let Some(params) = unsafe { Params::new(domain, id, zeros.as_ptr().cast()) } {
            let mut name = null();
            let status =
                unsafe { cuptiGetCallbackName(CUpti_CallbackDomain(domain), id, &mut name) };
            assert_eq!(status, CUptiResult::CUPTI_SUCCESS);
            let name = unsafe { CStr::from_ptr(name) }.to_str().unwrap();
            let text = format!("{params:?}");
            assert!(text.starts_with(&format!("{name}_params")), "{text}");
            found[domain as usize] += 1;
        }
    }
    assert_eq!(found, [0, 632, 372, 0]);
}
