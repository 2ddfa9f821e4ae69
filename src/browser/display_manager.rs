//! Draws a [`View`] on the page, by setting the text and the attributes that the style sheets follow.

use wasm_bindgen::prelude::*;

use super::dom::{document, set_attribute, set_class, set_text, window};
use super::labels::translate;
use super::page::{CellElements, Page};
use super::words::Words;
use crate::game::{Name, Opponent};
use crate::language::Language;
use crate::rules::{Cell, Symbol};
use crate::strategy::puzzles::Lesson;
use crate::view::{CellView, Mood, Ring, State, Stroke, View};

/// Writes only what differs, so that nothing animates or is spoken a second time.
#[doc(alias = "displayManager")]
pub struct DisplayManager {
    page: &'static Page,
    shown: Option<View>,
    pub words: Words,
}

impl DisplayManager {
    pub fn new(page: &'static Page) -> Self {
        Self { page, shown: None, words: Words::new(page) }
    }

    pub fn draw(&mut self, view: View, language: &Language) {
        // First, since moving the focus after a change would lay the page out an extra time.
        self.keep_focus(&view);
        if self.shown.as_ref().is_none_or(|shown| shown.language != view.language) {
            translate(language);
        }
        self.draw_board(&view);
        self.draw_score(&view);
        self.draw_lessons(&view);
        self.draw_controls(&view);
        self.words.draw(&view, language);
        self.shown = Some(view);
    }

    /// Try that move again goes away when it is pressed, and Next goes dead. The board takes the focus:
    /// at the cell to play, or else at a mark, where one more Enter can't be a wrong answer.
    fn keep_focus(&self, view: &View) {
        let (page, focused) = (self.page, document().active_element());
        let was_live = self.shown.as_ref().is_some_and(|shown| shown.can_start_anew);
        if !view.can_retry && focused.as_ref() == Some(&page.retry)
            || was_live && !view.can_start_anew && focused.as_ref() == Some(&page.new_game)
        {
            let advised = view.cells.iter().position(|cell| cell.ring == Some(Ring::Advised));
            let marked = view.cells.iter().position(|cell| cell.mark.is_some());
            // With large text, the task may have been scrolled out of sight.
            window().scroll_to_with_x_and_y(0.0, 0.0);
            page.cells[advised.or(marked).unwrap_or_default()].button.focus().unwrap_throw();
        }
    }

    fn draw_board(&self, view: &View) {
        let page = self.page;
        let state = match view.state {
            State::Playing => "playing",
            State::Won(_) => "won",
            State::Drawn => "drawn",
            State::Solved => "solved",
            State::Missed => "missed",
        };
        let mood = view.mood.map(|mood| match mood {
            Mood::Finale => "finale",
            Mood::Cheer => "cheer",
            Mood::Pleased => "pleased",
            Mood::Gentle => "gentle",
            Mood::Even => "even",
        });
        set_attribute(&page.main, "data-state", Some(state));
        set_attribute(&page.main, "data-mood", mood);
        set_attribute(
            &page.board,
            "data-turn",
            view.turn.filter(|_| view.playable).map(Symbol::as_str),
        );

        for (cell, elements) in Cell::ALL.into_iter().zip(&page.cells) {
            let index = cell.index();
            if self.shown.as_ref().is_none_or(|shown| shown.cells[index] != view.cells[index]) {
                draw_cell(elements, &view.cells[index]);
            }
            set_class(&elements.td, "latestMove", view.latest == Some(cell));
        }
        for (path, line) in page.lines.iter().zip(view.lines) {
            let stroke = line.map(|(_, stroke)| match stroke {
                Stroke::Won => "won",
                Stroke::Threat => "threat",
                Stroke::Spoiled => "spoiled",
            });
            set_attribute(path, "data-stroke", stroke);
            set_attribute(path, "data-symbol", line.map(|(symbol, _)| symbol.as_str()));
        }
    }

    fn draw_score(&self, view: &View) {
        for (elements, player) in self.page.players.iter().zip(&view.players) {
            set_class(&elements.card, "toMove", view.turn == Some(player.symbol));
            set_class(&elements.card, "winner", view.state == State::Won(player.symbol));
            set_text(&elements.wins, &player.wins.to_string());
            set_attribute(&elements.name, "readonly", player.is_computer.then_some(""));
            // The field is left alone while it spells the name, or a space just typed could vanish.
            if Name::new(&elements.name.value()).as_str() != player.name {
                elements.name.set_value(&player.name);
            }
        }
        set_text(&self.page.draws, &view.draws.to_string());
    }

    fn draw_lessons(&self, view: &View) {
        let page = self.page;
        page.practice.set_checked(view.lessons.is_some());
        set_class(&page.main, "practice", view.lessons.is_some());
        let Some(lessons) = &view.lessons else { return };
        for ((lesson, radio), star) in
            Lesson::ALL.into_iter().zip(&page.lessons).zip(&lessons.stars)
        {
            radio.set_checked(lesson == lessons.lesson);
            set_attribute(radio, "data-star", star.as_ref().map(|_| ""));
            set_attribute(radio, "aria-label", star.as_deref());
            set_class(radio, "suggested", lessons.suggested == Some(lesson));
        }
        set_class(&page.progress, "earned", lessons.stars[lessons.lesson as usize].is_some());
        set_attribute(&page.progress, "data-run", Some(&lessons.run.to_string()));
        set_attribute(&page.progress, "aria-label", Some(&lessons.progress));
    }

    fn draw_controls(&self, view: &View) {
        let page = self.page;
        // `disabled` would drop the keyboard focus.
        for (control, enabled) in [
            (&page.new_game, view.can_start_anew),
            (&page.undo, view.can_undo),
            (&page.redo, view.can_redo),
        ] {
            set_attribute(control, "aria-disabled", Some(if enabled { "false" } else { "true" }));
        }
        set_text(&page.new_game_word, view.new_game);
        page.reset_words.iter().for_each(|words| set_text(words, view.reset));
        set_class(&page.swap, "suggested", view.suggest_swap);
        for (opponent, radio) in Opponent::ALL.into_iter().zip(&page.opponents) {
            radio.set_checked(Some(opponent) == view.opponent);
        }
        page.coach.set_checked(view.coach);
        page.sound.set_checked(view.sound);
        if page.language.value() != view.language {
            page.language.set_value(view.language);
        }
        set_attribute(&page.retry, "hidden", (!view.can_retry).then_some(""));
    }
}

fn draw_cell(CellElements { td, button }: &CellElements, cell: &CellView) {
    set_text(button, cell.mark.map_or("", Symbol::as_str));
    set_attribute(button, "aria-label", Some(&cell.label));
    set_attribute(button, "data-word", cell.value.map(|(_, word)| word));
    set_attribute(td, "data-mark", cell.mark.map(Symbol::as_str));
    set_attribute(td, "data-value", cell.value.map(|(value, _)| value.as_str()));
    set_class(td, "winningCell", cell.winning);
    for (class, ring) in
        [("advised", Ring::Advised), ("mistake", Ring::Mistake), ("decisive", Ring::Decisive)]
    {
        set_class(td, class, cell.ring == Some(ring));
    }
}
