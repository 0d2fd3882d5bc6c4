//! Choosing the page's language, and which of a story's it is told in.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{Session, session};
use crate::host;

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
    /// The run stays where it is.
    pub fn tell_in(self, tag: &str) {
        let mut recipe = self.recipe.get_untracked();
        recipe.preparation.settings.retain(|setting| !is_choice_of_language(setting));
        recipe.preparation.settings.push(format!("{TOLD_IN}{tag}"));
        let (frontier, step) = self.frame.cursor.with_untracked(|cursor| (cursor.frontier, cursor.step));
        self.reopen(recipe, frontier, step);
    }
}

fn options(tags: &[String], chosen: &str) -> impl IntoView + use<> {
    let option = |tag: &String| view! { <option value=tag.clone() lang=tag.clone() selected=tag == chosen>{name_of(tag)}</option> };
    Vec::from_iter(tags.iter().map(option))
}

#[component]
pub fn PageLanguage() -> impl IntoView {
    let (options, choose) =
        (options(&host::languages(), &host::language()), |event| host::speak(&event_target_value(&event)));
    view! { <select class="page-language" aria-label=t!("shell.language") on:change=choose>{options}</select> }
}

/// A menu, if the story has any translation.
#[component]
pub fn Languages() -> impl IntoView {
    let session = session();
    let cast = session.cast.get_untracked().filter(|cast| cast.languages.len() > 1)?;
    let options = options(&cast.languages, &cast.language);
    let choose = move |event| session.tell_in(&event_target_value(&event));
    Some(view! { <select id="language" aria-label=t!("play.language") on:change=choose>{options}</select> })
}
