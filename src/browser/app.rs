//! The one running game, and the steps that every event goes through.

use std::cell::RefCell;

use super::address::Address;
use super::display_manager::DisplayManager;
use super::labels::preferred_languages;
use super::page::Page;
use super::sound::Sound;
use super::storage::Storage;
use super::timer::ReplyTimer;
use crate::game::{Action, Event, LogicManager, Practice, save};
use crate::language::Language;
use crate::strategy::puzzles::Lesson;
use crate::view::{Notices, Question, View, tune};

struct App {
    game: LogicManager,
    notices: Notices,
    /// Whether the game was last changed by another tab or visit, and not by the player here.
    watching: bool,
    /// The event whose tune is still to be played.
    unheard: Option<Event>,
    address: Address,
    storage: Storage,
    display: DisplayManager,
    sound: Sound,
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
        watching: true,
        unheard: None,
        address: Address::default(),
        storage: Storage::default(),
        display: DisplayManager::new(page),
        sound: Sound::default(),
        timer: ReplyTimer::new(reply),
    }));
    follow_address();
}

/// Opens the lesson that the address names, or else the last opponent. That changes nothing to save.
pub fn follow_address() {
    update(|app| {
        let lesson = app.address.read();
        if lesson != app.lesson() {
            let actions = match lesson {
                Some(lesson) => {
                    vec![Action::StartPractice { luck: luck() }, Action::SetLesson(lesson)]
                }
                None => vec![Action::SetOpponent(app.game.opponent())],
            };
            for action in actions {
                (app.notices.event, app.notices.taken) = (app.game.apply(&action).ok(), None);
            }
        }
        app.show();
    });
}

/// Does what the player asked for, and shows the result.
pub fn dispatch(action: &Action) {
    update(|app| {
        app.watching = false;
        app.apply(action);
        app.show();
    });
}

/// Does and saves it, but leaves the page as it is, so that a screen reader says nothing.
pub fn dispatch_quietly(action: &Action) {
    update(|app| app.apply(action));
}

/// Keeps the status as it is, or lets it catch up.
pub fn hold_status(is_held: bool) {
    update(|app| app.display.words.hold(is_held));
}

/// Brings the page up to date.
pub fn refresh() {
    update(App::show);
}

/// What Reset scores should ask now.
pub fn reset_question() -> Option<Question> {
    update(|app| Question::reset(&app.game, &app.language()))
}

fn reply() {
    update(|app| {
        if app.timer.finish(&app.game) {
            app.apply(&Action::ComputerMove { luck: luck() });
        }
        app.show();
    });
}

/// A random number, for the actions that need one.
pub fn luck() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// Catches up with other tabs, and then runs `step`.
fn update<T>(step: impl FnOnce(&mut App) -> T) -> Option<T> {
    APP.with(|app| {
        // Drawing can fire an event at once, as when it moves the focus. That event is dropped.
        let mut app = app.try_borrow_mut().ok()?;
        let app = app.as_mut()?;
        app.load();
        Some(step(app))
    })
}

impl App {
    fn load(&mut self) {
        let changed = self.storage.read_if_changed();
        self.notices.not_saved |= changed.is_err();
        let Ok(Some(text)) = changed else { return };

        let saved = save::read(&text);
        self.notices = Notices { damaged: saved.is_err(), ..Notices::default() };
        self.game.catch_up(saved.unwrap_or_else(|error| *error.game));
        self.watching = true;
        // At once, so that the damage is reported, or the old save migrated, only one time.
        if self.notices.damaged || save::is_version_1(&text) {
            self.save();
        }
    }

    fn apply(&mut self, action: &Action) {
        if let Ok(event) = self.game.apply(action) {
            self.notices.record(event);
            if self.notices.event == Some(event) {
                // It is news, even if it is told in the same words as the last.
                self.display.words.repeat();
            }
            self.save();
            self.unheard = Some(event).filter(|_| !self.watching);
        } else if let Action::Play(cell) = *action
            && self.game.board().mark(cell).is_some()
        {
            // The one refusal that gets words, for a player who can't see the mark.
            self.notices.taken = Some(cell);
            self.display.words.repeat();
        }
    }

    fn save(&mut self) {
        self.notices.not_saved = self.storage.write(save::write(&self.game)).is_err();
    }

    /// The language that the player chose, or else the browser's.
    fn language(&self) -> Language {
        let tags = format!("{} {}", self.game.language(), preferred_languages());
        Language::first_of(tags.split_whitespace())
    }

    fn lesson(&self) -> Option<Lesson> {
        self.game.practice().map(Practice::lesson)
    }

    fn show(&mut self) {
        let language = self.language();
        let view = View::new(&self.game, self.notices, &language);
        if let Some(event) = self.unheard.take() {
            // Where there is no audio, the game plays on without it.
            self.sound.play(tune(&view, event)).ok();
        }
        self.display.draw(view, &language);
        self.address.follow(self.lesson());
        self.timer.follow(&self.game, self.watching);
    }
}
