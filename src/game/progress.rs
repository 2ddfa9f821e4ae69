//! How far a learner has come in one lesson.

/// The tasks in a row, each done at the first try, that earn a star.
pub const RUN_FOR_STAR: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub star: bool,
    /// The run so far, which is below [`RUN_FOR_STAR`].
    pub run: usize,
}

impl Progress {
    /// A lesson that has its star counts none.
    pub fn dots(self) -> Option<usize> {
        (!self.star).then_some(self.run)
    }

    /// Counts a task done right at the first try. True if that earned the star.
    pub fn add_dot(&mut self) -> bool {
        let Some(dots) = self.dots() else { return false };
        self.run = (dots + 1) % RUN_FOR_STAR;
        self.star = self.run == 0;
        self.star
    }
}
