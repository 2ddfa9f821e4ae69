//! Plays a few notes through Web Audio.

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, OscillatorNode};

use super::handlers::callback;

const NOTE_SECONDS: f64 = 0.13;
const VOLUME: f32 = 0.3;

#[derive(Default)]
pub struct Sound {
    /// Made for the first tune, since browsers allow sound only after the player has done something.
    context: Option<AudioContext>,
    /// The last tune, which may still be playing.
    oscillator: Option<OscillatorNode>,
}

impl Sound {
    /// Plays `notes`, given in hertz, in place of whatever is playing.
    pub fn play(&mut self, notes: &[f32]) -> Result<(), JsValue> {
        if notes.is_empty() {
            return Ok(());
        }
        let context = match &self.context {
            Some(context) => context,
            None => self.context.insert(AudioContext::new()?),
        };
        if let Some(previous) = self.oscillator.take() {
            previous.set_onended(None);
            previous.stop()?;
        }

        let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
        oscillator
            .connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        let mut time = context.current_time();
        for &note in notes {
            oscillator.frequency().set_value_at_time(note, time)?;
            volume.gain().set_value_at_time(VOLUME, time)?;
            time += NOTE_SECONDS;
            volume.gain().exponential_ramp_to_value_at_time(0.005, time)?;
        }
        oscillator.start()?;
        oscillator.stop_with_when(time)?;

        // A running context keeps the speaker awake, and costs battery.
        let _ = context.resume()?;
        let context = context.clone();
        oscillator.set_onended(Some(&callback(move |_| drop(context.suspend()))));
        self.oscillator = Some(oscillator);
        Ok(())
    }
}
