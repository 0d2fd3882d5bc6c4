//! Choosing which of a story's languages it is told in.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{Session, session};

/// The start of the setting that says which.
const TOLD_IN: &str = "told_in=";

/// Whether a setting changes only the words of a story.
pub fn is_choice_of_language(setting: &str) -> bool {
    setting.starts_with(TOLD_IN)
}

/// What a language calls itself, if the browser knows.
pub fn name_of(tag: &str) -> String {
    let known = || {
        let (tags, options) = (js_sys::Array::of1(&tag.into()), js_sys::JSON::parse(r#"{"type":"language"}"#)?);
        let get = |owner: &JsValue, name: &str| js_sys::Reflect::get(owner, &name.into());
        let class = get(&get(&js_sys::global(), "Intl")?, "DisplayNames")?;
        let names = js_sys::Reflect::construct(&class.into(), &js_sys::Array::of2(&tags, &options))?;
        js_sys::Function::from(get(&names, "of")?).call1(&names, &tag.into())
    };
    known()
        .ok()
        .and_then(|name| name.as_string())
        .map_or_else(|| tag.to_owned(), |name| unscripted_format::capitalised(&name))
}

impl Session {
    /// With `None` it is told as it was written. The run stays where it is.
    pub fn tell_in(self, tag: Option<&str>) {
        let mut recipe = self.recipe.get_untracked();
        let settings = &mut recipe.preparation.settings;
        settings.retain(|setting| !is_choice_of_language(setting));
        // The file may have made a choice of its own.
        settings.extend(tag.or(recipe.text.contains("told_in").then_some("~")).map(|tag| format!("{TOLD_IN}{tag}")));
        let (frontier, step) = self.frame.cursor.with_untracked(|cursor| (cursor.frontier, cursor.step));
        self.reopen(recipe, frontier, step);
    }
}

/// A menu, if the story has any translation.
#[component]
pub fn Languages() -> impl IntoView {
    let session = session();
    let cast = session.cast.get_untracked().filter(|cast| cast.languages.len() > 1)?;
    let option = |(at, tag): (usize, &String)| {
        let value = if at == 0 { String::new() } else { tag.clone() };
        view! { <option value=value lang=tag.clone() selected=*tag == cast.language>{name_of(tag)}</option> }
    };
    let options = cast.languages.iter().enumerate().map(option).collect_view();
    let choose = move |event| session.tell_in(Some(&*event_target_value(&event)).filter(|tag| !tag.is_empty()));
    Some(view! { <select id="language" aria-label=t!("play.language") on:change=choose>{options}</select> })
}
