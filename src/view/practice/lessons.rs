//! The row of lessons in Practice, and the progress towards a star.

use crate::game::{LogicManager, Practice};
use crate::language::{Language, Message, Sentence};
use crate::strategy::puzzles::Lesson;

/// The row of lessons, and the progress towards a star.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LessonsView {
    /// The lesson that is open.
    pub lesson: Lesson,
    /// In the order of [`Lesson::ALL`]. One with a star has words that say so to a screen reader.
    pub stars: [Option<String>; 5],
    /// The lesson to bring forward, once the open one has its star.
    pub suggested: Option<Lesson>,
    /// The dots that are filled: all three as the star is earned, and none after that.
    pub run: usize,
    /// The same in words.
    pub progress: String,
}

pub fn lessons(game: &LogicManager, practice: &Practice, language: &Language) -> LessonsView {
    LessonsView {
        lesson: practice.lesson(),
        stars: Lesson::ALL
            .map(|lesson| game.has_star(lesson).then(|| with_star(lesson, language).to_string())),
        suggested: game.next_lesson().filter(|_| game.has_star(practice.lesson())),
        run: run(game, practice),
        progress: progress(game, practice, language).to_string(),
    }
}

/// What is said about one lesson.
pub struct Wording {
    pub name: Message,
    pub task: Message,
    pub right: Message,
    pub wrong: Message,
    pub example: Message,
}

pub const fn wording(lesson: Lesson) -> Wording {
    use Message as M;
    let [name, task, right, wrong, example] = match lesson {
        Lesson::Win => [M::LessonWin, M::TaskWin, M::RightWin, M::WrongWin, M::ExampleWin],
        Lesson::Block => {
            [M::LessonBlock, M::TaskBlock, M::RightBlock, M::WrongBlock, M::ExampleBlock]
        }
        Lesson::Fork => [M::LessonFork, M::TaskFork, M::RightFork, M::WrongFork, M::ExampleFork],
        Lesson::Defend => {
            [M::LessonDefend, M::TaskDefend, M::RightDefend, M::WrongDefend, M::ExampleDefend]
        }
        Lesson::Hold => [M::LessonHold, M::TaskHold, M::RightHold, M::Wrong, M::ExampleHold],
    };
    Wording { name, task, right, wrong, example }
}

fn with_star(lesson: Lesson, language: &Language) -> Sentence {
    language.say(Message::LessonWithStar, &[("lesson", &language.say(wording(lesson).name, &[]))])
}

fn run(game: &LogicManager, practice: &Practice) -> usize {
    if practice.has_full_run() { Practice::RUN_FOR_STAR } else { game.dots(practice.lesson()) }
}

pub fn progress(game: &LogicManager, practice: &Practice, language: &Language) -> Sentence {
    if game.has_star(practice.lesson()) {
        return with_star(practice.lesson(), language);
    }
    let dots = Sentence::words(&run(game, practice).to_string());
    language.say(Message::Progress, &[("number", &dots)])
}

/// Whether the last star has just been earned.
pub fn is_finale(game: &LogicManager, practice: &Practice) -> bool {
    practice.has_full_run() && game.next_lesson().is_none()
}
