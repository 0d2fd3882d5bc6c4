//! The text editor, which is CodeMirror (`editor/main.ts`), fetched when it is first shown.

use leptos::html::Div;
use leptos::prelude::*;
use serde::Serialize;
use unscripted_format::Severity;
use wasm_bindgen::prelude::*;

use super::{completion, editor, problems};

#[wasm_bindgen]
extern "C" {
    type UnscriptedEditor;

    #[wasm_bindgen(constructor, catch)]
    fn new(parent: &web_sys::HtmlElement, text: &str, host: &js_sys::Object) -> Result<UnscriptedEditor, JsValue>;
    #[wasm_bindgen(method, js_name = setText)]
    fn set_text(this: &UnscriptedEditor, text: &str);
    #[wasm_bindgen(method, js_name = setMarks)]
    fn set_marks(this: &UnscriptedEditor, marks: JsValue);
    #[wasm_bindgen(method, js_name = goTo)]
    fn go_to(this: &UnscriptedEditor, line: u32, column: u32);
    #[wasm_bindgen(method)]
    fn destroy(this: &UnscriptedEditor);
}

#[derive(Serialize)]
struct Mark {
    line: u32,
    column: u32,
    length: u32,
    is_error: bool,
    message: String,
}

fn plain(data: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(data).expect("it is plain data")
}

/// Sets `loaded` to whether the script has arrived.
fn load(loaded: RwSignal<Option<bool>>) -> Result<(), JsValue> {
    if js_sys::Reflect::has(&window(), &"UnscriptedEditor".into())? {
        loaded.set(Some(true));
        return Ok(());
    }
    let script: web_sys::HtmlScriptElement = document().create_element("script")?.unchecked_into();
    script.set_src(&crate::app::code("editor.js"));
    script.set_onload(Some(Closure::once_into_js(move || _ = loaded.try_set(Some(true))).unchecked_ref()));
    script.set_onerror(Some(Closure::once_into_js(move || _ = loaded.try_set(Some(false))).unchecked_ref()));
    document().head().ok_or(JsValue::NULL)?.append_child(&script).map(|_| ())
}

#[component]
pub(super) fn TextEditor() -> impl IntoView {
    let editor = editor();
    let (parent, loaded) = (NodeRef::<Div>::new(), RwSignal::new(None));
    load(loaded).unwrap_or_else(|_| loaded.set(Some(false)));
    let mounted = RwSignal::new_local(None::<UnscriptedEditor>);
    let change = move |text: String| editor.change(text, Some("text".into()));
    Effect::new(move || {
        let Some(parent) = parent.get().filter(|_| loaded.get() == Some(true)) else { return };
        let complete = move |before: String, after: String, is_asked: bool| {
            plain(&completion::complete(&editor.names.read_untracked(), &before, &after, is_asked))
        };
        let explain = |before: String, word: String, after: String| plain(&completion::explain(&before, &word, &after));
        let moved = move |line: u32, column: u32| _ = editor.read_to.try_set_value(Some((line, column)));
        let host = js_sys::Object::new();
        let entries = [
            ("label", t!("edit.text-label").into()),
            ("linkLabel", t!("help.link").into()),
            ("isReading", editor.is_reading.into()),
            ("moved", Closure::<dyn Fn(u32, u32)>::new(moved).into_js_value()),
            ("explain", Closure::<dyn Fn(String, String, String) -> JsValue>::new(explain).into_js_value()),
            ("changed", Closure::<dyn Fn(String)>::new(change).into_js_value()),
            ("complete", Closure::<dyn Fn(String, String, bool) -> JsValue>::new(complete).into_js_value()),
        ];
        entries.iter().for_each(|(key, value)| _ = js_sys::Reflect::set(&host, &(*key).into(), value));
        mounted.set(UnscriptedEditor::new(&parent, &editor.workspace.text.read_untracked(), &host).ok());
    });
    on_cleanup(move || _ = mounted.try_with_untracked(|mounted| mounted.iter().for_each(UnscriptedEditor::destroy)));
    Effect::new(move || mounted.read().iter().for_each(|mounted| mounted.set_text(&editor.workspace.text.read())));
    Effect::new(move || {
        let checked = editor.session.checked.read();
        let Some((_, found)) = checked.as_ref().filter(|(text, _)| *text == *editor.workspace.text.read_untracked())
        else {
            return;
        };
        let marks = found.iter().filter(|problem| problem.source.is_empty()).map(|problem| Mark {
            line: problem.line,
            column: problem.column,
            length: problem.excerpt[1].chars().count() as u32,
            is_error: problem.severity == Severity::Error,
            message: problems::sentence(problem),
        });
        let marks = plain(&marks.collect::<Vec<_>>());
        mounted.read().iter().for_each(|mounted| mounted.set_marks(marks.clone()));
    });
    Effect::new(move || {
        if let (Some(mounted), Some((line, column))) = (mounted.read().as_ref(), editor.caret.get()) {
            mounted.go_to(line, column);
            *editor.caret.write_untracked() = None;
        }
    });
    view! {
        <Show when=move || loaded.get() != Some(false) fallback=move || view! {
            <textarea class="code" readonly=editor.is_reading spellcheck="false" autocapitalize="off" aria-label=t!("edit.text-label") prop:value=editor.workspace.text on:input=move |event| change(event_target_value(&event)) {..leptos::attr::custom::custom_attribute("autocorrect", "off")} />
        }>
            <div class="code" node_ref=parent />
            <p class="help fine">{t!(if editor.is_reading { "edit.reading-help" } else { "edit.text-help" })}</p>
        </Show>
    }
}
