//! Capy's engine for the playground. A request and its reply are JSON, which `page/engine/protocol.ts` describes.

mod folder;
mod reply;
mod session;

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::session::Session;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
}

/// The reply to a request. A panic is thrown as an `Error`, after which the module is of no more use.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    let request = serde_json::from_str(request).expect("the page sends JSON");
    SESSION.with_borrow_mut(|session| session.answer(&request)).to_string()
}
