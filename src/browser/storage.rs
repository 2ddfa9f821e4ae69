//! The save in `localStorage`, which every tab of the game shares.

use wasm_bindgen::JsValue;

use super::dom::window;
use crate::game::LogicManager;
use crate::game::save::{self, DAMAGED_KEY, KEY};
use crate::view::Trouble;

#[derive(Default)]
pub struct Storage {
    /// The save as this tab last read or wrote it. Comparing with this, and not with the game,
    /// keeps an old save from replacing a newer game that couldn't be written.
    known: Option<String>,
    /// Whether `known` is a damaged save that has yet to be set aside.
    holds_damage: bool,
    trouble: Option<Trouble>,
    has_failed: bool,
}

impl Storage {
    /// The saved game, if it isn't the one that this tab knows. A fresh one if it is gone or damaged.
    pub fn load_if_changed(&mut self) -> Option<LogicManager> {
        let stored = self.check(local_storage().and_then(|storage| storage.get_item(KEY)))?;
        if stored == self.known {
            return None;
        }
        let game = stored.as_deref().map_or(Ok(LogicManager::new()), save::read);
        self.known = stored;
        self.holds_damage = game.is_err();
        if self.holds_damage {
            // If there is no room for the text, `save` tries again and reports it.
            self.set_damage_aside().ok();
            self.trouble = Some(Trouble::DamagedSave);
        }
        Some(game.unwrap_or_default())
    }

    pub fn save(&mut self, game: &LogicManager) {
        let text = save::write(game);
        let written = self.set_damage_aside().and_then(|()| local_storage()?.set_item(KEY, &text));
        if self.check(written).is_some() {
            self.known = Some(text);
        }
    }

    /// What the player has yet to be told.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    /// Copies a damaged save before anything removes or replaces it.
    fn set_damage_aside(&mut self) -> Result<(), JsValue> {
        if let (true, Some(text)) = (self.holds_damage, &self.known) {
            let storage = local_storage()?;
            storage.set_item(DAMAGED_KEY, text)?;
            storage.remove_item(KEY)?;
            (self.known, self.holds_damage) = (None, false);
        }
        Ok(())
    }

    /// Only the first failure is worth telling.
    fn check<T>(&mut self, result: Result<T, JsValue>) -> Option<T> {
        if result.is_err() && !self.has_failed {
            self.has_failed = true;
            self.trouble = Some(Trouble::NotRemembered);
        }
        result.ok()
    }
}

/// Where site data is blocked, even asking for the storage throws.
fn local_storage() -> Result<web_sys::Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}
