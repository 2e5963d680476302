//! Runs a kernel with no toolkit installed, and exits 77 if there is no GPU.

use cuda_driver::{table::Driver, CUresult};
use std::ffi::{c_char, c_int, c_void, CStr};
use std::ptr::{from_mut, null, null_mut};
use std::{error::Error, process::ExitCode};

const RTLD_NOW: c_int = 2;
extern "C" {
    fn dlopen(file: *const c_char, mode: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, symbol: *const c_char) -> *const c_void;
}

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

fn check(status: CUresult) -> Result<(), String> {
    match status {
        CUresult::CUDA_SUCCESS => Ok(()),
        error => Err(format!("CUDA answered {error}")),
    }
}

unsafe fn squares(cuda: &Driver) -> Result<[u32; 64], Box<dyn Error>> {
    let (mut context, mut module, mut kernel) = (null_mut(), null_mut(), null_mut());
    let (mut device, mut out, mut squares) = (0, 0, [0; 64]);
    let bytes = std::mem::size_of_val(&squares);
    check(cuda.cuDeviceGet?(&mut device, 0))?;
    check(cuda.cuDevicePrimaryCtxRetain?(&mut context, device))?;
    check(cuda.cuCtxSetCurrent?(context))?;
    check(cuda.cuModuleLoadData?(&mut module, PTX.as_ptr().cast()))?;
    let name = c"squares".as_ptr();
    check(cuda.cuModuleGetFunction?(&mut kernel, module, name))?;
    check(cuda.cuMemAlloc?(&mut out, bytes))?;
    let (launch, stream, extra) = (cuda.cuLaunchKernel?, null_mut(), null_mut());
    let args = &mut from_mut(&mut out).cast();
    check(launch(kernel, 1, 1, 1, 64, 1, 1, 0, stream, args, extra))?;
    check(cuda.cuMemcpyDtoH?(squares.as_mut_ptr().cast(), out, bytes))?;
    check(cuda.cuDevicePrimaryCtxRelease?(device))?;
    Ok(squares)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let library = unsafe { dlopen(Driver::LIBRARIES[0].as_ptr(), RTLD_NOW) };
    let cuda = Driver::load(|symbol| match library.is_null() {
        true => null(),
        false => unsafe { dlsym(library, symbol.as_ptr()) },
    });
    if cuda.cuInit.map(|init| unsafe { init(0) }) != Ok(CUresult::CUDA_SUCCESS) {
        println!("no GPU");
        return Ok(ExitCode::from(77));
    }
    let squares = unsafe { squares(&cuda)? };
    let right = (0..).zip(squares).filter(|(i, s)| i * i == *s).count();
    println!("{right} of 64 squares are right");
    Ok(ExitCode::from(u8::from(right != 64)))
}
