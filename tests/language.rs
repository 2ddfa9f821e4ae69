//! Every message in every language.

mod common;

use std::collections::BTreeSet;
use std::fs;

use common::random_action;
use fastrand::Rng;
use tic_tac_toe::language::{Language, Message, Part, Sentence};
use tic_tac_toe::view::{Notices, Question, View};
use tic_tac_toe::{Action, LogicManager, save};

fn languages() -> Vec<Language> {
    Language::all().map(|(tag, _)| Language::first_of([tag])).collect()
}

fn places(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

#[test]
fn every_language_has_a_direction() {
    assert!(languages().len() >= 11);
    for language in languages() {
        assert!(["ltr", "rtl"].contains(&language.text(Message::Direction)));
    }
}

/// A line that a file lacks is the build's to report. This finds one that was copied and forgotten.
#[test]
fn no_line_is_left_in_english() {
    let same_word =
        [("pt", "menu"), ("fr", "menu"), ("id", "menu"), ("de", "computer"), ("de", "name")];
    let english = Vec::from_iter(include_str!("../src/language/en.txt").lines());
    for (tag, _) in Language::all().filter(|&(tag, _)| tag != "en") {
        let file = fs::read_to_string(format!("src/language/{tag}.txt")).unwrap();
        for line in file.lines().filter(|line| english.contains(line)) {
            let Some((id, text)) = line.split_once(" = ") else { continue };
            let has_words =
                text.split(['{', '}']).step_by(2).any(|words| words.contains(char::is_alphabetic));
            assert!(
                !has_words || id == "direction" || same_word.contains(&(tag, id)),
                "{tag}: {line}"
            );
        }
    }
}

#[test]
fn awkward_names_fill_every_place_and_stay_as_they_are() {
    for language in languages() {
        for &message in Message::ALL {
            let text = language.text(message);
            for name in ["{cell}", "ليلى", "<b>$1 = 李"] {
                let argument = Sentence::name(name);
                let sentence = language.say(
                    message,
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
                    "{message:?} in {}",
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
fn the_first_language_that_the_game_has_is_used_whatever_the_region() {
    for (tags, tag) in [
        (&["pt-BR", "en"][..], "pt"),
        (&["", "ko-KR", "es-419", "fr"], "es"),
        (&["zh-Hans-CN"], "zh"),
        (&["zh", "zh-TW"], "zh"),
        (&["zh-Hans-HK"], "zh"),
        (&["zh-SG"], "zh"),
        (&["zh-Hant"], "zh-Hant"),
        (&["zh-Hant-CN"], "zh-Hant"),
        (&["zh_tw"], "zh-Hant"),
        (&["zh-HK"], "zh-Hant"),
        (&["zh-MO"], "zh-Hant"),
        (&["en-HK"], "en"),
        (&["DE_at"], "de"),
        (&["fry", "est"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(Language::first_of(tags.iter().copied()).tag(), tag);
    }
}

#[test]
fn sentences_are_spaced_as_their_language_does_it() {
    for (tag, space) in [("en", " "), ("hi", " "), ("ja", ""), ("zh", "")] {
        let rule = Language::first_of([tag]).say(Message::Rule, &[]);
        assert_eq!(rule.clone().then(&rule).to_string(), format!("{rule}{space}{rule}"));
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
            let text = english.text(Message::named(id).expect(id));
            assert!(!attribute.contains("text") || rest.starts_with(&format!(">{text}<")), "{id}");
        }
    }
}

/// A missing argument would panic.
#[test]
fn any_game_can_be_shown_in_any_language() {
    for (seed, language) in (0..).zip(languages()) {
        let mut rng = Rng::with_seed(seed);
        let (mut game, mut notices) = (LogicManager::new(), Notices::default());
        for _ in 0..3_000 {
            let action = random_action(&mut rng);
            if let Ok(event) = game.apply(&action) {
                notices.record(event);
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
