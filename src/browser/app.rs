//! The one running game, and the steps that every event goes through.

use std::cell::RefCell;

use super::display_manager::DisplayManager;
use super::page::Page;
use super::reply_timer::{PAUSE_MS, ReplyTimer};
use super::storage::Storage;
use crate::game::{Action, LogicManager};
use crate::view::{Notices, View};

struct App {
    game: LogicManager,
    notices: Notices,
    storage: Storage,
    display: DisplayManager,
    timer: ReplyTimer,
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Shows the saved game, or a new one.
pub fn start(page: &'static Page) {
    APP.set(Some(App {
        game: LogicManager::new(),
        notices: Notices::default(),
        storage: Storage::default(),
        display: DisplayManager::new(page),
        timer: ReplyTimer::new(reply),
    }));
    update(PAUSE_MS, &|_| {});
}

/// Does what a player asked for.
pub fn dispatch(action: &Action) {
    update(PAUSE_MS, &|app| app.apply(action));
}

/// Shows what another tab has saved. A reply that is due is left to that tab, unless it has closed.
pub fn refresh() {
    update(2 * PAUSE_MS, &|_| {});
}

/// Makes the status live again before the next move, since a screen reader may miss both at once.
pub fn stop_typing() {
    update(PAUSE_MS, &|app| app.notices.stop_typing());
}

fn reply() {
    update(PAUSE_MS, &|app| {
        if app.timer.finish(&app.game) {
            let luck = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
            app.apply(&Action::ComputerMove { luck });
        }
    });
}

/// Catches up with other tabs, makes a change, and brings the page and the timer into line.
///
/// `change` is `dyn` so that the module holds one copy of all this, not one for each caller.
fn update(pause_ms: i32, change: &dyn Fn(&mut App)) {
    APP.with(|app| {
        // Drawing can fire an event at once, as when it ends an input method's composition.
        let Ok(mut app) = app.try_borrow_mut() else { return };
        let Some(app) = app.as_mut() else { return };
        if let Some(saved) = app.storage.load_if_changed() {
            app.game = saved;
            app.notices = Notices::default();
        }
        change(app);
        if let Some(trouble) = app.storage.take_trouble() {
            app.notices.report(trouble);
        }
        app.display.draw(View::new(&app.game, app.notices));
        app.timer.follow(&app.game, pause_ms);
    });
}

impl App {
    fn apply(&mut self, action: &Action) {
        let answer = self.game.apply(action);
        self.notices.record(action, answer);
        if answer.is_ok() {
            self.storage.save(&self.game);
        }
    }
}
