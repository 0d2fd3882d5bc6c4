//! Reading each line aloud. Only a voice that runs on the device is used, as the others send the text to a server.

use leptos::prelude::*;
use unscripted_engine::workbench::Beat;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::app::session;

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

fn local_voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let base = |code: &str| code.split(['-', '_']).next().unwrap_or_default().to_lowercase();
    let voices = synthesis()?.get_voices().to_vec().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    voices
        .filter(|voice| voice.local_service() && base(&voice.lang()) == base(language))
        .min_by_key(|voice| !voice.default())
}

/// A button, if there is a voice for the story's language.
#[component]
pub(super) fn ReadAloud() -> impl IntoView {
    let (session, voices) = (session(), Trigger::new());
    let on_voices = StoredValue::new_local(Closure::<dyn Fn()>::new(move || voices.notify()));
    synthesis()
        .inspect(|synthesis| synthesis.set_onvoiceschanged(Some(on_voices.read_value().as_ref().unchecked_ref())));
    let voice = move || {
        voices.track();
        local_voice(&session.cast.get()?.language)
    };
    let line = Memo::new(move |_| {
        let frame = session.frame.read();
        let told = frame.current().filter(|line| line.beat != Beat::Opening).map(|line| line.prose.as_str());
        let opening = session.cast.get().and_then(|cast| cast.opening.clone()).filter(|_| frame.step == 0);
        (frame.step, opening.unwrap_or_else(|| told.collect::<Vec<_>>().join(" ")))
    });
    // A line that is cut off reports its end late, when the next has begun.
    let speaking = StoredValue::new_local(None::<SpeechSynthesisUtterance>);
    let hush = move || {
        if let Some(utterance) = speaking.try_update_value(Option::take).flatten() {
            utterance.set_onend(None);
            utterance.set_onerror(None);
            synthesis().inspect(|synthesis| synthesis.cancel());
        }
        session.is_speaking.set(false);
    };
    let on_end = StoredValue::new_local(Closure::<dyn Fn()>::new(move || session.is_speaking.set(false)));
    Effect::new(move |_: Option<Option<()>>| {
        hush();
        let (_, text) = session.reads_aloud.get().then(|| line.get()).filter(|(_, text)| !text.is_empty())?;
        let utterance = SpeechSynthesisUtterance::new_with_text(&text).ok()?;
        utterance.set_voice(Some(&untrack(voice)?));
        utterance.set_onend(Some(on_end.read_value().as_ref().unchecked_ref()));
        utterance.set_onerror(utterance.onend().as_ref());
        session.is_speaking.set(true);
        synthesis()?.speak(&utterance);
        speaking.set_value(Some(utterance));
        Some(())
    });
    on_cleanup(move || {
        hush();
        session.reads_aloud.set(false);
        synthesis().inspect(|synthesis| synthesis.set_onvoiceschanged(None));
    });
    view! {
        <button hidden=move || voice().is_none() aria-pressed=move || session.reads_aloud.get().to_string() on:click=move |_| session.reads_aloud.update(|on| *on = !*on)>
            {t!("pupil.aloud")}
        </button>
    }
}
