//! The save in `localStorage`, which every tab of the game shares.

use wasm_bindgen::JsValue;

use super::dom::window;
use crate::game::save::KEY;

/// Where version 1 was stored. It is read until there is a newer save, and never changed.
const VERSION_1_KEY: &str = "tic-tac-toe:v1";

#[derive(Default)]
pub struct Storage {
    /// The save as this tab last read or wrote it. Comparing with this, and not with the game,
    /// keeps an old save from replacing a newer game that couldn't be written.
    known: String,
}

impl Storage {
    /// The save, unless it is the one that this tab knows. Without one it is that of version 1, or empty.
    pub fn read_if_changed(&mut self) -> Result<Option<String>, JsValue> {
        let storage = local_storage()?;
        let text = match storage.get_item(KEY)? {
            Some(text) => text,
            None => storage.get_item(VERSION_1_KEY)?.unwrap_or_default(),
        };
        if text == self.known {
            return Ok(None);
        }
        self.known.clone_from(&text);
        Ok(Some(text))
    }

    pub fn write(&mut self, text: String) -> Result<(), JsValue> {
        local_storage()?.set_item(KEY, &text)?;
        self.known = text;
        Ok(())
    }
}

/// Where site data is blocked, even asking for the storage throws.
fn local_storage() -> Result<web_sys::Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}
