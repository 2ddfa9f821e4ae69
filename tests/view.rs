//! What the page shows and says.

mod common;

use common::{attempt, game_after};
use tic_tac_toe::language::Language;
use tic_tac_toe::view::{Mood, Notices, Question, Ring, View, tune};
use tic_tac_toe::{Action, Cell, LogicManager, Symbol, save};

fn view_from(mut game: LogicManager, mut notices: Notices, script: &str) -> View {
    attempt(&mut game, &mut notices, script);
    View::new(&game, notices, &Language::english())
}

fn view_after(script: &str) -> View {
    view_from(game_after(""), Notices::default(), script)
}

#[test]
fn the_status_gives_what_happened_and_then_the_state() {
    for (script, status) in [
        ("", "Three in a row wins. Ada to play"),
        ("5", "Ada took the centre. Ben to play"),
        ("14253", "Ada took the top right. Ada wins"),
        ("123546879", "Ada took the bottom right. It's a draw"),
        ("5 new", "New game. Ada to play"),
        ("5 new coach", "New game. Ada to play"),
        ("5 new undo", "The round is back. Ada took the centre. Ben to play"),
        ("5 swap", "Sides swapped. Ben to play"),
        ("14253 reset", "Scores reset. Ada to play"),
        ("51 undo", "Back to move 1. Ada took the centre. Ben to play"),
        ("5 undo", "Back to the start. Ada to play"),
        ("51 undo redo", "Ben took the top left. Ada to play"),
        ("perfect 1", "Ada took the top left. Computer is thinking…"),
        ("perfect 1 reply", "Computer took the centre. Ada to play"),
    ] {
        assert_eq!(view_after(script).status.to_string(), status);
    }
}

#[test]
fn the_headline_leaves_no_doubt_who_is_meant() {
    for (x, o, script, headline) in [
        ("O", "", "14253", "O (X) wins"),
        ("Ada", "x", "1", "x (O) to play"),
        ("Sam", "sam", "1", "sam (O) to play"),
        ("Computer", "", "easy", "Computer (X) to play"),
        ("X", "", "", "X to play"),
        ("", "Ben", "easy", "Your turn"),
        ("", "", "easy 7 reply 8 reply 9", "You win"),
        ("Ada", "", "easy 7 reply 8 reply 9", "Ada wins"),
        ("\u{2060}", "", "", "X to play"),
    ] {
        let mut game = LogicManager::new();
        game.apply(&Action::Rename(Symbol::X, x.into())).unwrap();
        game.apply(&Action::Rename(Symbol::O, o.into())).unwrap();
        assert_eq!(
            view_from(game, Notices::default(), script).status.headline.to_string(),
            headline
        );
    }
}

#[test]
fn a_refused_press_changes_nothing() {
    for (script, refused) in [("51 undo", "5"), ("14253", "9"), ("perfect 1", "2")] {
        assert_eq!(view_after(&format!("{script} {refused}")), view_after(script));
    }
}

#[test]
fn the_coach_gives_one_sentence() {
    for (script, advice) in [
        ("5", ""),
        ("coach perfect 1", ""),
        ("coach 1425", "Play top right: it wins now."),
        ("coach 531", "Block at bottom right, or Ada wins there."),
        ("coach 5219", "Play middle left: it makes two threats at once."),
        ("coach 52", "Play top left: from there you can force a win."),
        ("coach", "Play top left, or anywhere: every move keeps the draw."),
        ("coach 1", "Play centre: anywhere else, Ada can force two threats."),
        ("coach 5", "Play top left: after a wrong move, Ada can force two threats."),
        ("coach 2", "Play centre: after a wrong move, Ada can force two threats."),
        ("coach 51374692", "Play bottom middle: it is the last cell."),
        ("coach 254", "Play top left: a wrong move lets Ada make two threats."),
        ("coach 159", "Make a threat at top middle: a wrong move lets Ada make two."),
        ("coach 521", "Block at bottom right and hope for a slip: Ada can still force a win."),
    ] {
        assert_eq!(view_after(script).advice.to_string(), advice, "{script}");
    }
}

/// The page for a saved game, since the computer can't be told what to play.
fn view_of_save(lines: &str, script: &str) -> View {
    view_from(save::read(&lines.replace("; ", "\n")).unwrap(), Notices::default(), script)
}

const LOST_TO_MEDIUM: &str = "opponent=medium; medium.round=X 6 156723";

#[test]
fn the_review_fits_the_result_and_marks_its_cell() {
    let mistake = |cell: usize| vec![(cell, Ring::Mistake)];
    for (save, script, sentence, rings) in [
        ("", "142596", "", vec![]),
        ("", "coach 142596", "The X at bottom right missed a chance to win.", mistake(9)),
        ("", "coach 52139", "The O at top middle gave X a chance to win.", mistake(2)),
        ("", "coach 123546879", "The X at bottom middle missed a chance to win.", mistake(8)),
        ("", "coach 513746928", "Nobody made a mistake. Well played!", vec![]),
        (LOST_TO_MEDIUM, "", "The X at top middle missed a block.", mistake(2)),
        (LOST_TO_MEDIUM, "coach", "The X at top middle missed a block.", mistake(2)),
        (
            "opponent=easy; easy.round=X 5 14253",
            "",
            "You spotted the open line at top right. Well done!",
            vec![(3, Ring::Decisive)],
        ),
        // The centre added one threat to another that had been overlooked, which is no fork.
        (
            "opponent=easy; easy.round=X 7 1429538",
            "",
            "You spotted the open line at bottom middle. Well done!",
            vec![(8, Ring::Decisive)],
        ),
        (
            "opponent=medium; medium.round=X 7 1593748",
            "",
            "Your move at bottom left made two threats at once. Clever!",
            vec![(7, Ring::Decisive)],
        ),
        (
            "opponent=easy; easy.round=O 9 513746928",
            "",
            "You made no mistakes. Well played!",
            vec![],
        ),
        (
            "opponent=perfect; perfect.round=X 9 513746928",
            "",
            "Against Perfect, a draw is the best result there is. Well played!",
            vec![],
        ),
    ] {
        let view = view_of_save(save, script);
        assert_eq!(view.advice.to_string(), sentence);
        assert_eq!(
            Vec::from_iter(
                (1..).zip(&view.cells).filter_map(|(digit, cell)| Some((digit, cell.ring?)))
            ),
            rings
        );
        assert_eq!(view.can_retry, matches!(rings[..], [(_, Ring::Mistake)]), "{sentence}");
    }
}

#[test]
fn trying_again_is_undo_to_just_before_the_mistake_with_advice() {
    let (retried, undone) =
        (view_of_save(LOST_TO_MEDIUM, "retry"), view_of_save(LOST_TO_MEDIUM, "undo"));
    assert_eq!(
        retried.status.to_string(),
        "Try another move. Computer took the bottom left. Your turn"
    );
    assert_eq!(retried.cells.each_ref().map(|cell| cell.mark), undone.cells.map(|cell| cell.mark));
    assert_eq!(retried.advice.to_string(), "Block at top right, or Computer wins there.");
    assert_eq!((retried.coach, retried.cells[2].ring), (false, Some(Ring::Advised)));
    assert!(view_of_save(LOST_TO_MEDIUM, "retry 3 reply").advice.is_empty(), "for one move only");
    let computers_wins = |script| view_of_save(LOST_TO_MEDIUM, script).players[1].wins;
    assert_eq!([computers_wins("retry"), computers_wins("retry 3")], [1, 0]);
}

#[test]
fn each_ending_has_its_mood_and_each_moment_its_tune() {
    let mut tunes = Vec::new();
    for (script, last, mood) in [
        ("", '1', None),
        ("1", '2', None),
        ("1425", '3', Some(Mood::Cheer)),
        ("12354687", '9', Some(Mood::Even)),
    ] {
        let action = Action::Play(Cell::from_digit(last).unwrap());
        let mut game = game_after(script);
        let event = game.apply(&action).unwrap();
        assert_eq!(view_from(game.clone(), Notices::default(), "").mood, mood);
        assert_eq!(
            tune(&view_from(game.clone(), Notices::default(), ""), event),
            [0.0; 0],
            "the sound starts off"
        );
        game.apply(&Action::SetSound(true)).unwrap();
        let notes = tune(&view_from(game.clone(), Notices::default(), ""), event);
        assert!(!notes.is_empty() && !tunes.contains(&notes), "{script}");
        tunes.push(notes);
    }
    assert_eq!(view_of_save(LOST_TO_MEDIUM, "").mood, Some(Mood::Gentle));
    assert!(view_after("14253").suggest_swap && !view_after("1425").suggest_swap);
    assert!(!view_of_save(LOST_TO_MEDIUM, "").suggest_swap);
}

#[test]
fn cells_are_named_by_place_and_content() {
    for (script, index, label) in [
        ("", 0, "Top left, empty"),
        ("52139", 4, "Centre, X, winning line"),
        ("52139", 1, "Top middle, O"),
        ("coach 52", 0, "Top left, empty, wins, play here"),
        ("coach 52139", 1, "Top middle, O, this went wrong"),
        ("easy 7 reply 8 reply 9", 8, "Bottom right, X, winning line, this move won"),
        ("coach 52", 7, "Bottom middle, empty, draws"),
        ("coach 5", 1, "Top middle, empty, loses"),
        ("coach perfect 5", 1, "Top middle, empty"),
    ] {
        assert_eq!(view_after(script).cells[index].label, label);
    }
}

#[test]
fn damage_is_shown_until_the_player_moves_on_and_a_failure_to_save_for_good() {
    let damaged = Notices { damaged: true, ..Notices::default() };
    let not_saved = Notices { not_saved: true, ..Notices::default() };
    let trouble = |notices, script| view_from(game_after("perfect 1"), notices, script).trouble;
    assert!(trouble(damaged, "coach reply").contains("damaged"));
    assert_eq!(trouble(damaged, "reply 9"), "");
    assert!(trouble(not_saved, "reply 9").starts_with("Can't save"));
}

#[test]
fn reset_names_the_opponent() {
    let question =
        |script| Question::reset(&game_after(script), &Language::english()).sentence.to_string();
    assert_eq!(question(""), "Reset the score between friends to zero?");
    assert_eq!(question("medium"), "Reset the score against Medium to zero?");
}
