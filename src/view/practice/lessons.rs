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
    /// The tasks done in a row at the first try.
    pub run: usize,
    /// The same in words.
    pub progress: String,
}

pub fn lessons(game: &LogicManager, practice: &Practice, language: &Language) -> LessonsView {
    let with_star = |lesson: Lesson| {
        let name = language.say(wording(lesson).name, &[]);
        language.say(Message::LessonWithStar, &[("lesson", &name)]).to_string()
    };
    LessonsView {
        lesson: practice.lesson(),
        stars: Lesson::ALL.map(|lesson| game.has_star(lesson).then(|| with_star(lesson))),
        suggested: game.next_lesson().filter(|_| game.has_star(practice.lesson())),
        run: practice.run(),
        progress: progress(practice, language).to_string(),
    }
}

/// What is said about one lesson.
pub struct Wording {
    pub name: Message,
    pub task: Message,
    pub right: Message,
    pub wrong: Message,
}

pub const fn wording(lesson: Lesson) -> Wording {
    use Message as M;
    let (name, task, right, wrong) = match lesson {
        Lesson::Win => (M::LessonWin, M::TaskWin, M::RightWin, M::WrongWin),
        Lesson::Block => (M::LessonBlock, M::TaskBlock, M::RightBlock, M::WrongBlock),
        Lesson::Fork => (M::LessonFork, M::TaskFork, M::RightFork, M::WrongFork),
        Lesson::Defend => (M::LessonDefend, M::TaskDefend, M::RightDefend, M::WrongDefend),
        Lesson::Hold => (M::LessonHold, M::TaskHold, M::RightHold, M::Wrong),
    };
    Wording { name, task, right, wrong }
}

pub fn progress(practice: &Practice, language: &Language) -> Sentence {
    language.say(Message::Progress, &[("number", &Sentence::words(&practice.run().to_string()))])
}
