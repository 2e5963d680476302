//! `cudaGraphAddMemcpyNode_v10000_params_st`: a real call, decoded inside a CUPTI callback.

use crate::{Outcome, Report};
use cuda::callback::Params;
use cuda::table::{Cupti, Runtime};
use cuda::*;
use std::ffi::c_void;
use std::ptr::{from_mut, from_ref, null, null_mut};

const EXTENT: [usize; 3] = [256, 3, 2];

/// What the callback saw: the arguments, and the copy that the last one pointed to.
type Seen = Vec<(cudaGraphAddMemcpyNode_v10000_params_st, cudaMemcpy3DParms)>;

unsafe extern "C" fn on_call(
    seen: *mut c_void,
    domain: CUpti_CallbackDomain,
    id: CUpti_CallbackId,
    data: *const c_void,
) {
    let data = &*data.cast::<CUpti_CallbackData>();
    let params = Params::new(domain.0, id, data.functionParams);
    if let Some(Params::cudaGraphAddMemcpyNode_v10000(call)) = params {
        if data.callbackSite == CUpti_ApiCallbackSite::CUPTI_API_ENTER {
            (*seen.cast::<Seen>()).push((*call, *call.pCopyParams));
        }
    }
}

fn copy(source: *mut c_void, target: *mut c_void) -> cudaMemcpy3DParms {
    let [width, height, depth] = EXTENT;
    let pitched = |ptr| cudaPitchedPtr {
        ptr,
        pitch: width,
        xsize: width,
        ysize: height,
    };
    cudaMemcpy3DParms {
        srcPtr: pitched(source),
        dstPtr: pitched(target),
        extent: cudaExtent {
            width,
            height,
            depth,
        },
        kind: cudaMemcpyKind::cudaMemcpyHostToDevice,
        ..Default::default()
    }
}

pub unsafe fn check(report: &mut Report, runtime: &Runtime, cupti: &Cupti) -> Outcome {
    // Leaked, since a call that fails leaves the subscription in place.
    let seen = Box::into_raw(Box::<Seen>::default());
    let mut subscriber = null_mut();
    let domain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_RUNTIME_API;
    call!(cupti.cuptiSubscribe(&mut subscriber, Some(on_call), seen.cast()));
    call!(cupti.cuptiEnableDomain(1, subscriber, domain));

    let mut source = vec![0u8; EXTENT.iter().product()];
    let (mut target, mut graph, mut node) = (null_mut(), null_mut(), null_mut());
    let mut earlier = [null_mut(); 2];
    call!(runtime.cudaMalloc(&mut target, source.len()));
    call!(runtime.cudaGraphCreate(&mut graph, 0));
    for node in &mut earlier {
        call!(runtime.cudaGraphAddEmptyNode(node, graph, null(), 0));
    }
    let copy = copy(source.as_mut_ptr().cast(), target);
    call!(runtime.cudaGraphAddMemcpyNode(&mut node, graph, earlier.as_ptr(), 2, &copy));
    call!(cupti.cuptiUnsubscribe(subscriber));

    let [(call, seen_copy)] = (*seen).as_slice() else {
        return Err(format!("{} callbacks were decoded, not one", (*seen).len()).into());
    };
    report.equal("pGraphNode", call.pGraphNode, from_mut(&mut node));
    report.equal("graph", call.graph, graph);
    report.equal("pDependencies", call.pDependencies, earlier.as_ptr());
    report.equal("numDependencies", call.numDependencies, 2);
    report.equal("pCopyParams", call.pCopyParams, from_ref(&copy));
    let extent = seen_copy.extent;
    let behind = ([extent.width, extent.height, extent.depth], seen_copy.kind);
    report.equal("behind pCopyParams", behind, (EXTENT, copy.kind));
    call!(runtime.cudaGraphDestroy(graph));
    call!(runtime.cudaFree(target));
    Ok(())
}
