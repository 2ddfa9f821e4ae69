//! The tones. No speaker is listened to: these tests watch what Web Audio is asked to do.

use harness::Engine;

use crate::page::{Page, Route};

crate::cases! {
    Engine::ALL, [Route::Served] => [sound_is_off_at_first_remembered_and_silent_unless_played_here]
    // Without a sound card, only Chromium runs an audio context.
    [Engine::Chromium], [Route::Served] => [the_audio_context_rests_between_tunes]
}

const LISTEN: &str = "window.notes = [];
    const { createOscillator } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.createOscillator = function () {
      window.audio = this;
      const oscillator = createOscillator.call(this);
      const { frequency } = oscillator;
      (window.kept ??= []).push(frequency);
      frequency.setValueAtTime = (hertz) => window.notes.push(Math.round(hertz));
      return oscillator;
    };";

fn take_notes(page: &Page) -> Vec<u32> {
    page.eval("window.notes.splice(0)")
}

fn turn_on(page: &Page) {
    for control in ["#menu summary", "#sound", "#menu summary"] {
        page.click(control);
    }
}

fn sound_is_off_at_first_remembered_and_silent_unless_played_here(page: &Page) {
    page.run(LISTEN);
    page.play("1");
    assert_eq!(take_notes(page), [0; 0]);
    turn_on(page);
    page.play("4253");
    assert_eq!(take_notes(page), [784, 523, 659, 523, 523, 659, 784, 1047]);

    // A reply that is due on loading, and one that another tab left.
    page.hold_timers();
    page.choose("perfect");
    page.play("1");
    page.open_game_after(LISTEN);
    page.wait_until("$('#cell4').textContent");
    assert!(page.eval::<bool>("$('#sound').checked && !window.audio"));
    page.play("9");
    page.wait_until("$$('[data-mark]').length === 4");
    assert_eq!(take_notes(page), [659, 523]);
    page.load("sound=on; opponent=perfect; perfect.round=X 1 3");
    page.wait_until("$('#cell4').textContent");
    assert_eq!(take_notes(page), [0; 0]);
}

fn the_audio_context_rests_between_tunes(page: &Page) {
    page.run(LISTEN);
    turn_on(page);
    for digit in ["1", "2"] {
        let started: f64 = page.eval("window.audio.currentTime");
        page.play(digit);
        page.wait_until(&format!(
            "window.audio.state === 'suspended' && window.audio.currentTime > {started} + 0.1"
        ));
    }
}
