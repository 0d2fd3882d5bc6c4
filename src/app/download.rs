//! Handing the person a file.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

pub fn save(name: &str, media: &str, text: &str) {
    try_save(name, media, text).expect("every browser that runs WebAssembly can save a blob");
}

fn try_save(name: &str, media: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(&format!("{media};charset=utf-8"));
    // Without a byte-order mark, Excel does not read a table as UTF-8.
    let mark = if media == "text/csv" { "\u{feff}" } else { "" };
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of2(&mark.into(), &text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    Ok(())
}
