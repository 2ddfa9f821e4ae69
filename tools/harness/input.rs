//! Real mouse, keyboard and touch input, as the browser gets it from the system.

use std::thread::sleep;
use std::time::Duration;

use fantoccini::Locator;
use fantoccini::actions::{
    InputSource, KeyAction, KeyActions, MouseActions, PointerAction, TouchActions,
};
use fantoccini::elements::Element;

use crate::Browser;

impl Browser {
    fn element(&self, selector: &str) -> Element {
        self.finish(self.client.find(Locator::Css(selector)))
    }

    fn move_to(&self, selector: &str) -> PointerAction {
        PointerAction::MoveToElement {
            element: self.element(selector),
            duration: Some(Duration::ZERO),
            x: 0.0,
            y: 0.0,
        }
    }

    fn mouse(&self, steps: Vec<PointerAction>) {
        let mouse = steps.into_iter().fold(MouseActions::new("mouse".into()), InputSource::then);
        self.finish(self.client.perform_actions(mouse));
    }

    fn keyboard(&self, steps: Vec<KeyAction>) {
        let keyboard =
            steps.into_iter().fold(KeyActions::new("keyboard".into()), InputSource::then);
        self.finish(self.client.perform_actions(keyboard));
    }

    fn finger(&self, steps: Vec<PointerAction>) {
        let finger = steps.into_iter().fold(TouchActions::new("finger".into()), InputSource::then);
        self.finish(self.client.perform_actions(finger));
    }

    /// Moves the mouse onto an element.
    pub fn hover(&self, selector: &str) {
        self.mouse(vec![self.move_to(selector)]);
    }

    /// Presses a mouse button on an element and keeps it down: 0 is primary, 1 middle and 2 right.
    pub fn press(&self, selector: &str, button: u64) {
        self.mouse(vec![self.move_to(selector), PointerAction::Down { button }]);
    }

    /// Lets a mouse button go.
    pub fn release(&self, button: u64) {
        self.mouse(vec![PointerAction::Up { button }]);
    }

    /// Scrolls to an element and clicks it. For an `option`, chooses it. Two clicks running on the
    /// same element are too far apart to be a double press.
    pub fn click(&self, selector: &str) {
        if self.last_clicked.replace(selector.to_owned()) == selector {
            self.pause();
        }
        self.finish(self.element(selector).click());
    }

    /// Waits until another press can no longer count as the second of a double press.
    pub fn pause(&self) {
        sleep(Duration::from_millis(550));
    }

    /// Presses an element and then the same spot, whatever is there by then.
    pub fn press_twice(&self, selector: &str, by_finger: bool) {
        let press = || [PointerAction::Down { button: 0 }, PointerAction::Up { button: 0 }];
        let steps = [self.move_to(selector)].into_iter().chain(press()).chain(press()).collect();
        if by_finger { self.finger(steps) } else { self.mouse(steps) }
    }

    /// Clicks the cells numbered by `digits`, from 1 to 9.
    pub fn play(&self, digits: &str) {
        for digit in digits.chars() {
            self.click(&format!("#cell{}", digit.to_digit(10).unwrap() - 1));
        }
    }

    /// Presses and releases each key in turn.
    pub fn keys(&self, keys: &str) {
        self.keyboard(
            keys.chars()
                .flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }])
                .collect(),
        );
    }

    /// Holds `modifiers` down during `meanwhile`.
    pub fn holding(&self, modifiers: &str, meanwhile: impl FnOnce()) {
        self.keyboard(modifiers.chars().map(|value| KeyAction::Down { value }).collect());
        meanwhile();
        self.keyboard(modifiers.chars().rev().map(|value| KeyAction::Up { value }).collect());
    }

    /// Taps each element in turn, without a pause.
    pub fn tap(&self, selectors: &[&str]) {
        let tap = |selector: &&str| {
            [
                self.move_to(selector),
                PointerAction::Down { button: 0 },
                PointerAction::Up { button: 0 },
            ]
        };
        self.finger(selectors.iter().flat_map(tap).collect());
    }

    /// Drags a finger upwards from an element.
    pub fn swipe_up(&self, selector: &str) {
        let drag =
            PointerAction::MoveBy { duration: Some(Duration::from_millis(200)), x: 0.0, y: -70.0 };
        self.finger(vec![
            self.move_to(selector),
            PointerAction::Down { button: 0 },
            drag,
            PointerAction::Up { button: 0 },
        ]);
    }
}
