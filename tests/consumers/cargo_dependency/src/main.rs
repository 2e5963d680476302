//! Built for CUDA 11.8, it runs a kernel on that driver or any later one, with no toolkit
//! installed. It exits 77 if there is no GPU.

use cuda::*;
use std::ptr::{from_mut, null_mut};
use std::{ffi::CStr, process::ExitCode};

const PTX: &CStr = c".version 6.0\n.target sm_50\n.address_size 64
.entry squares(.param .u64 out) {
    .reg .u32 i; .reg .u64 at;
    mov.u32 i, %tid.x;
    ld.param.u64 at, [out];
    mad.wide.u32 at, i, 4, at;
    mul.lo.u32 i, i, i;
    st.u32 [at], i;
    ret;
}";

unsafe fn squares() -> Result<[u32; 64], CUresult> {
    let (mut context, mut module, mut kernel) = (null_mut(), null_mut(), null_mut());
    let (mut device, mut out, mut squares) = (0, 0, [0; 64]);
    let bytes = std::mem::size_of_val(&squares);
    cuDeviceGet(&mut device, 0).result()?;
    // These three arguments are 11.8's. From 13.0 on, the name means a function that takes four.
    cuCtxCreate(&mut context, CUctx_flags::CU_CTX_SCHED_AUTO.into(), device).result()?;
    cuModuleLoadData(&mut module, PTX.as_ptr().cast()).result()?;
    cuModuleGetFunction(&mut kernel, module, c"squares".as_ptr()).result()?;
    cuMemAlloc(&mut out, bytes).result()?;
    let (stream, args, extra) = (null_mut(), &mut from_mut(&mut out).cast(), null_mut());
    cuLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, stream, args, extra).result()?;
    cuMemcpyDtoH(squares.as_mut_ptr().cast(), out, bytes).result()?;
    cuCtxDestroy(context).result()?;
    Ok(squares)
}

fn main() -> Result<ExitCode, CUresult> {
    if unsafe { cuInit(0) } != CUresult::CUDA_SUCCESS {
        println!("no GPU");
        return Ok(ExitCode::from(77));
    }
    let mut driver = 0;
    unsafe { cuDriverGetVersion(&mut driver) }.result()?;
    eprintln!("built for {CUDA_VERSION}, running on {driver}");
    let squares = unsafe { squares()? };
    let right = (0..).zip(squares).filter(|(i, s)| i * i == *s).count();
    println!("{right} of 64 squares are right");
    Ok(ExitCode::from(u8::from(right != 64)))
}
