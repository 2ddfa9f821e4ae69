//! Every message in every language.

mod common;

use std::collections::BTreeSet;

use common::random_action;
use fastrand::Rng;
use tic_tac_toe::language::{Language, Part, Sentence};
use tic_tac_toe::view::{Notices, Question, View};
use tic_tac_toe::{Action, LogicManager, save};

fn languages() -> Vec<Language> {
    Language::all().map(|(tag, _)| Language::first_of([tag])).collect()
}

fn places(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

#[test]
fn every_language_has_the_places_of_the_english_messages() {
    let outline = |language: &Language| {
        Vec::from_iter(language.messages().iter().map(|&(id, text)| (id, places(text))))
    };
    assert!(languages().len() >= 10);
    for language in languages() {
        for (theirs, english) in outline(&language).into_iter().zip(outline(&Language::english())) {
            assert_eq!(theirs, english, "in {}.txt", language.tag());
        }
        assert!(["ltr", "rtl"].contains(&language.text("direction")));
    }
}

#[test]
fn awkward_names_fill_every_place_and_stay_as_they_are() {
    for language in languages() {
        for &(id, text) in language.messages() {
            for name in ["{cell}", "ليلى", "<b>$1 = 李"] {
                let argument = Sentence::name(name);
                let sentence = language.say(
                    id,
                    &Vec::from_iter(places(text).into_iter().map(|place| (place, &argument))),
                );
                let names = sentence
                    .parts()
                    .iter()
                    .filter(|&part| *part == Part::Name(name.into()))
                    .count();
                assert_eq!(
                    (names, names),
                    (text.matches('{').count(), text.matches('}').count()),
                    "{id} in {}",
                    language.tag()
                );
                assert!(
                    !text.is_empty()
                        && !sentence.to_string().replace(name, "").contains(['{', '}'])
                );
            }
        }
    }
}

#[test]
fn nothing_is_left_in_english() {
    let same_word =
        [("pt", "menu"), ("fr", "menu"), ("id", "menu"), ("de", "computer"), ("de", "name")];
    for language in &languages()[1..] {
        for (&(id, text), &(_, english)) in
            language.messages().iter().zip(Language::english().messages())
        {
            let has_words = english
                .split(['{', '}'])
                .step_by(2)
                .any(|words| words.contains(char::is_alphabetic));
            let may_match =
                !has_words || id == "direction" || same_word.contains(&(language.tag(), id));
            assert!(text != english || may_match, "{id} in {}", language.tag());
        }
    }
}

#[test]
fn the_first_language_that_the_game_has_is_used_whatever_the_region() {
    for (tags, tag) in [
        (&["pt-BR", "en"][..], "pt"),
        (&["", "ko-KR", "es-419", "fr"], "es"),
        (&["zh-Hans-CN"], "zh"),
        (&["DE_at"], "de"),
        (&["fry", "est"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(Language::first_of(tags.iter().copied()).tag(), tag);
    }
}

#[test]
fn only_a_choice_is_saved() {
    let mut game = LogicManager::new();
    assert!(!save::write(&game).contains("language"));
    game.apply(&Action::SetLanguage("ja".into())).unwrap();
    assert_eq!(save::read(&save::write(&game)).unwrap().language(), "ja");
}

#[test]
fn the_page_names_real_messages_and_holds_their_english() {
    let page = include_str!("../index.html");
    let english = Language::english();
    for attribute in ["data-text=\"", "data-label=\"", "data-hint=\""] {
        let uses =
            Vec::from_iter(page.split(attribute).skip(1).map(|rest| rest.split_once('"').unwrap()));
        assert!(!uses.is_empty());
        for (id, rest) in uses {
            let text = english.text(id);
            assert!(!attribute.contains("text") || rest.starts_with(&format!(">{text}<")), "{id}");
        }
    }
}

/// A wrong id or a missing argument would panic.
#[test]
fn any_game_can_be_shown_in_any_language() {
    for (seed, language) in (0..).zip(languages()) {
        let mut rng = Rng::with_seed(seed);
        let (mut game, mut notices) = (LogicManager::new(), Notices::default());
        for _ in 0..3_000 {
            let action = random_action(&mut rng);
            if let Ok(event) = game.apply(&action) {
                notices.record(&action, event);
            }
            let view = View::new(&game, notices, &language);
            assert!(
                !view.status.headline.is_empty()
                    && !Question::reset(&game, &language).sentence.is_empty()
            );
            assert!(
                view.cells.iter().all(|cell| !cell.label.starts_with(char::is_lowercase)),
                "seed {seed}"
            );
        }
    }
}
