//! The only code that knows about the DOM.

mod address;
mod app;
mod display_manager;
mod dom;
mod double_press;
mod failure;
mod handlers;
mod input;
mod keyboard;
mod labels;
mod menu;
mod page;
mod pointer;
mod reset_dialog;
mod sound;
mod storage;
mod timer;
mod warm_up;
mod words;

use wasm_bindgen::prelude::*;

/// Starts the game once the page has loaded. It runs by itself when the module is instantiated.
#[wasm_bindgen(start)]
pub fn init() {
    console_error_panic_hook::set_once();
    let start = handlers::callback(|_| start());
    // The module usually arrives after `load`, and a handler set then would never fire.
    if dom::document().ready_state() == "complete" {
        start.call0(&JsValue::NULL).unwrap_throw();
    } else {
        dom::window().set_onload(Some(&start));
    }
}

fn start() {
    // The elements outlive the game, so every handler can share one `'static` borrow of them.
    let page = Box::leak(Box::new(page::Page::find()));
    labels::list_languages(&page.language);
    input::attach(page);
    app::start(page);
    warm_up::schedule();
}

/// The standard allocator would be a tenth of the download.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
