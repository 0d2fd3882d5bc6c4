//! What the page asks of the script that starts it. `site/host.ts` and `site/kept.ts` say what each function does.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = unscripted)]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn worker() -> Result<web_sys::Worker, JsValue>;
    pub fn text(address: &str) -> Promise;
    fn given() -> JsValue;
    pub fn language() -> String;
    pub fn languages() -> Vec<String>;
    pub fn speak(language: &str);
    #[wasm_bindgen(js_name = oneFile)]
    pub fn one_file(name: &str, title: &str, text: &str, packs: &str, media: &str, unsupported: &str) -> Promise;
    pub fn media(story: &str) -> Promise;
    #[wasm_bindgen(js_name = keepMedium)]
    pub fn keep_medium(story: &str, slot: &str, file: &web_sys::File) -> Promise;
    pub fn forget(story: &str, slot: &str) -> Promise;
    #[wasm_bindgen(js_name = packMedia)]
    pub fn pack_media(story: &str) -> Promise;
    #[wasm_bindgen(js_name = unpackMedia)]
    pub fn unpack_media(story: &str, packed: &str) -> Promise;
    pub fn save(story: &str) -> Promise;
    #[wasm_bindgen(js_name = keepSave)]
    pub fn keep_save(story: &str, save: &str) -> Promise;
    pub fn play(addresses: Vec<String>) -> Promise;
}

/// What a promise comes to, which is `undefined` if it fails.
pub async fn answer(promise: Promise) -> JsValue {
    JsFuture::from(promise).await.unwrap_or_default()
}

/// Those in an array, if it is one.
pub fn texts(list: JsValue) -> Vec<String> {
    list.dyn_into::<js_sys::Array>().iter().flat_map(|list| list.iter()).filter_map(|item| item.as_string()).collect()
}

/// The name and the text of the story, if the page is the one file that plays it.
pub fn given_story() -> Option<[String; 2]> {
    texts(given()).try_into().ok()
}
