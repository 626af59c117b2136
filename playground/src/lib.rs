//! Capy's engine for the playground. A request and its reply are JSON, and pass through one buffer in the module's
//! memory. `page/engine/protocol.ts` describes both.
//!
//! The interface is so small that a generator of bindings would be most of the build's time.

#![expect(unsafe_code, reason = "an export needs the attribute `no_mangle`; there is no unsafe block")]

mod folder;
mod reply;
mod session;

use std::cell::RefCell;

use crate::session::Session;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SESSION: RefCell<Session> = RefCell::default();
}

/// Makes room for a request of this many bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(bytes: usize) {
    BUFFER.set(vec![0; bytes]);
}

/// Where the buffer is now.
#[unsafe(no_mangle)]
pub extern "C" fn address() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// How many bytes the buffer holds.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Replaces the request with its reply. A panic traps, and leaves its message in the buffer.
#[unsafe(no_mangle)]
pub extern "C" fn run() {
    std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into_bytes())));
    let request = serde_json::from_slice(&BUFFER.take()).expect("the page sends JSON");
    BUFFER.set(SESSION.with_borrow_mut(|session| session.answer(&request)).to_string().into_bytes());
}
