//! Reading each line aloud. Only a voice that runs on the device is used, as the others send the text to a server.

use leptos::prelude::*;
use unscripted_reports::Beat;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::app::session;
use crate::library::{BrowserStore, Store};

/// Where the name of the chosen voice is kept.
const KEY: &str = "unscripted.voice";

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// Apple's joke and robot voices, as their names or the ends of their addresses have them.
const JOKES: &str = "Albert BadNews Bahh Bells Boing Bubbles Cellos Deranged Eddy Flo Fred GoodNews Grandma Grandpa Hysterical \
                     Jester Junior Kathy Organ PipeOrgan Princess Ralph Reed Rocko Sandy Shelley Superstar Trinoids Whisper \
                     Wobble Zarvox";

thread_local! {
    static ASIDE: ArcRwSignal<String> = ArcRwSignal::default();
}

/// Speaks something that is no line of the story, if the story is being read aloud.
pub(super) fn say(text: String) {
    ASIDE.with(|aside| aside.set(text));
}

fn is_joke(voice: &SpeechSynthesisVoice) -> bool {
    // Safari translates a voice's name, and Chrome gives no other address than the name.
    let (name, address) = (voice.name(), voice.voice_uri());
    let names = [name.split('(').next(), address.rsplit('.').next()].map(|name| name.unwrap_or("").replace(' ', ""));
    JOKES.split_whitespace().any(|joke| names.iter().any(|name| name == joke))
}

/// Those with the device's own accent come first, and among them its usual voice.
fn local_voices(language: &str) -> Vec<SpeechSynthesisVoice> {
    let tag = |code: &str| code.to_lowercase().replace('_', "-");
    let base = |code: &str| tag(code).split('-').next().unwrap_or_default().to_owned();
    let all = synthesis().map(|synthesis| synthesis.get_voices().to_vec()).unwrap_or_default();
    let mut voices: Vec<SpeechSynthesisVoice> = all.into_iter().map(JsCast::unchecked_into).collect();
    voices.retain(|voice| voice.local_service() && base(&voice.lang()) == base(language) && !is_joke(voice));
    let accent = tag(&window().navigator().language().unwrap_or_default());
    voices.sort_by_cached_key(|voice| (tag(&voice.lang()) != accent, !voice.default()));
    voices
}

/// A button, if there is a voice for the story's language, and a choice if there are several.
#[component]
pub(super) fn ReadAloud() -> impl IntoView {
    let (session, voices) = (session(), Trigger::new());
    let on_voices = StoredValue::new_local(Closure::<dyn Fn()>::new(move || voices.notify()));
    synthesis()
        .inspect(|synthesis| synthesis.set_onvoiceschanged(Some(on_voices.read_value().as_ref().unchecked_ref())));
    let offered = move || {
        voices.track();
        session.cast.get().map(|cast| local_voices(&cast.language)).unwrap_or_default()
    };
    let names = Memo::new(move |_| offered().iter().map(SpeechSynthesisVoice::name).collect::<Vec<_>>());
    let chosen = RwSignal::new(BrowserStore::default().get(KEY).unwrap_or_default());
    let choose = move |event| {
        let name = event_target_value(&event);
        BrowserStore::default().set(KEY, &name);
        chosen.set(name);
    };
    let voice = move || offered().into_iter().min_by_key(|voice| voice.name() != *chosen.read());
    let line = Memo::new(move |_| {
        let story = session.frame.story.read();
        let told = story.current().filter(|line| line.beat != Beat::Opening).map(|line| line.prose.as_str());
        let opening = session.cast.get().and_then(|cast| cast.opening.clone()).filter(|_| story.step == 0);
        (story.step, opening.unwrap_or_else(|| told.collect::<Vec<_>>().join(" ")))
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
    let speak = move |text: String| {
        hush();
        (session.reads_aloud.get_untracked() && !text.is_empty()).then_some(())?;
        let utterance = SpeechSynthesisUtterance::new_with_text(&text).ok()?;
        utterance.set_voice(Some(&untrack(voice)?));
        utterance.set_onend(Some(on_end.read_value().as_ref().unchecked_ref()));
        utterance.set_onerror(utterance.onend().as_ref());
        session.is_speaking.set(true);
        synthesis()?.speak(&utterance);
        speaking.set_value(Some(utterance));
        Some(())
    };
    Effect::new(move || {
        chosen.track();
        speak(if session.reads_aloud.get() { line.get().1 } else { String::new() });
    });
    Effect::new(move |last: Option<()>| {
        let aside = ASIDE.with(ArcRwSignal::get);
        last.and_then(|()| speak(aside));
    });
    on_cleanup(move || {
        hush();
        session.reads_aloud.set(false);
        synthesis().inspect(|synthesis| synthesis.set_onvoiceschanged(None));
    });
    view! {
        <button hidden=move || names.read().is_empty() aria-pressed=move || session.reads_aloud.get().to_string() on:click=move |_| session.reads_aloud.update(|on| *on = !*on)>
            {t!("pupil.aloud")}
        </button>
        <select class="voices" hidden=move || names.read().len() <= 1 aria-label=t!("pupil.voice") on:change=choose>
            {move || names.get().into_iter().map(|name| view! { <option selected=name == chosen.get_untracked()>{name.clone()}</option> }).collect_view()}
        </select>
    }
}
