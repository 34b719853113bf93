//! What the page asks of the library. A request and its reply are JSON, passed in one buffer, so the page needs no
//! generated glue. `site/types.d.ts` has the shapes.

mod advice;
mod calls;
mod house_rules;
mod labels;
mod look;
mod requests;
mod scene;
mod sitting;

use sitting::Sitting;
use std::cell::RefCell;

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static SITTING: RefCell<Sitting> = RefCell::default();
}

/// Gives the message this length, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn resize_message(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(length, 0);
        message.as_mut_ptr()
    })
}

/// Replaces the request in the message by its reply, and returns the new length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    MESSAGE.with_borrow_mut(|message| {
        let reply = SITTING
            .with_borrow_mut(|sitting| requests::answer(sitting, serde_json::from_slice(message)?));
        let reply = reply.map_err(|error| error.to_string());
        *message = serde_json::to_vec(&reply).expect("a JSON value can be written");
        message.len()
    })
}
