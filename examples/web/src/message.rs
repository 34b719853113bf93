//! A request and its reply are JSON, passed in one buffer, so the page needs no generated glue.

use crate::sitting::{Reply, Sitting};
use serde::de::DeserializeOwned;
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
pub fn reply<Request: DeserializeOwned>(answer: fn(&mut Sitting, Request) -> Reply) -> usize {
    MESSAGE.with_borrow_mut(|message| {
        let reply =
            SITTING.with_borrow_mut(|sitting| answer(sitting, serde_json::from_slice(message)?));
        let reply = reply.map_err(|error| error.to_string());
        *message = serde_json::to_vec(&reply).expect("a JSON value can be written");
        message.len()
    })
}

/// Makes a module's `Request`, its `answer`, and the names of their types in TypeScript, from the signatures of the
/// functions that answer. Each of these takes the sitting first, and leaves the game as it was if it fails.
macro_rules! requests {
    ($requests:literal, $replies:literal; $($name:ident($($detail:ident: $kind:ty),*) -> $reply:ty;)*) => {
        #[derive(serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(rename = $requests))]
        #[serde(tag = "ask")]
        #[expect(non_camel_case_types)]
        pub enum Request {
            $($name { $($detail: $kind),* },)*
        }

        #[cfg(test)]
        #[derive(ts_rs::TS)]
        #[ts(rename = $replies)]
        #[expect(dead_code)]
        pub struct Replies {
            $($name: $reply,)*
        }

        pub fn answer(sitting: &mut Sitting, request: Request) -> Reply {
            Ok(match request {
                $(Request::$name { $($detail),* } => serde_json::to_value::<$reply>(self::$name(sitting, $($detail),*)?)?,)*
            })
        }
    };
}
pub(crate) use requests;
