//! The row of lessons in Practice, and the progress towards a star.

use crate::game::{LogicManager, Practice};
use crate::language::{Language, Sentence};
use crate::strategy::puzzles::Lesson;

/// The row of lessons, and the progress towards a star.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonsView {
    /// The lesson that is open.
    pub lesson: Lesson,
    /// In the order of [`Lesson::ALL`]. One with a star has words that say so to a screen reader.
    pub stars: [Option<String>; 5],
    /// The lesson to bring forward, once the open one has its star.
    pub suggested: Option<Lesson>,
    /// The tasks done in a row at the first try.
    pub run: usize,
    /// The same in words.
    pub progress: String,
}

pub fn lessons(game: &LogicManager, practice: &Practice, language: &Language) -> LessonsView {
    let with_star = |lesson: Lesson| {
        language
            .say("lesson_with_star", &[("lesson", &about("lesson", lesson, &[], language))])
            .to_string()
    };
    LessonsView {
        lesson: practice.lesson(),
        stars: Lesson::ALL.map(|lesson| game.has_star(lesson).then(|| with_star(lesson))),
        suggested: game.next_lesson().filter(|_| game.has_star(practice.lesson())),
        run: practice.run(),
        progress: progress(practice, language).to_string(),
    }
}

/// The message of this `kind` for `lesson`, such as `task_fork`.
pub fn about(
    kind: &str,
    lesson: Lesson,
    arguments: &[(&str, &Sentence)],
    language: &Language,
) -> Sentence {
    language.say(&format!("{kind}_{}", lesson.as_str()), arguments)
}

pub fn progress(practice: &Practice, language: &Language) -> Sentence {
    language.say("progress", &[("number", &Sentence::words(&practice.run().to_string()))])
}
