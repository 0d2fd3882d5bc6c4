//! A soft tone for each sound in the story, from the side that it comes from. The caption is always there too.

use leptos::prelude::*;
use unscripted_reports::Sight;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const SECONDS: f64 = 1.6;

/// `side` is from -1 for the left to 1. Each place has a pitch of its own.
fn play(audio: &AudioContext, place: usize, side: f32) -> Result<(), JsValue> {
    let (tone, fade, pan, now) =
        (audio.create_oscillator()?, audio.create_gain()?, audio.create_stereo_panner()?, audio.current_time());
    tone.frequency().set_value([220.0, 262.0, 294.0, 330.0, 392.0][place % 5]);
    fade.gain().set_value_at_time(0.2, now)?.exponential_ramp_to_value_at_time(0.001, now + SECONDS)?;
    pan.pan().set_value(side);
    tone.connect_with_audio_node(&fade)?
        .connect_with_audio_node(&pan)?
        .connect_with_audio_node(&audio.destination())?;
    tone.start()?;
    tone.stop_with_when(now + SECONDS)
}

/// The button that turns them on.
#[component]
pub(super) fn Tones(sight: Memo<Option<Sight>>) -> impl IntoView {
    let audio = RwSignal::new_local(None::<AudioContext>);
    let sound = Memo::new(move |_| sight.read().as_ref()?.sound.as_ref().map(|sound| (sound.step, sound.from)));
    Effect::new(move |_: Option<Option<()>>| {
        let ((_, from), sight) = (sound.get()?, sight.get_untracked()?);
        let [there, here] = [from, sight.here].map(|place| sight.rooms[place].grid[0] as f32);
        play(&audio.get_untracked()?, from, (there - here).clamp(-0.8, 0.8)).ok()
    });
    let close = move || audio.try_update(Option::take).flatten().map(|audio| audio.close());
    on_cleanup(move || _ = close());
    let toggle = move |_| {
        if close().is_none() {
            audio.set(AudioContext::new().ok());
        }
    };
    view! { <div class="help">{crate::controls::tick(t!("explore.tones"), Signal::derive(move || audio.read().is_some()), toggle)}</div> }
}
