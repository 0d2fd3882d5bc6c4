//! Where the library is kept.

use std::collections::BTreeMap;

use web_sys::Storage;

pub trait Store {
    fn keys(&self) -> Vec<String>;

    fn get(&self, key: &str) -> Option<String>;

    /// False if the value could only be held in memory.
    fn set(&mut self, key: &str, value: &str) -> bool;

    /// The same, but a value that is refused is not held, and so is never written later over something newer.
    fn try_set(&mut self, key: &str, value: &str) -> bool {
        self.set(key, value)
    }

    fn remove(&mut self, key: &str);

    /// The keys whose values are only in memory.
    fn unsaved(&self) -> Vec<String>;
}

/// The browser's local storage. What that refuses, being full or blocked, is held in memory, so work can go on.
#[derive(Default)]
pub struct BrowserStore {
    overflow: BTreeMap<String, String>,
}

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn put(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

impl Store for BrowserStore {
    fn keys(&self) -> Vec<String> {
        let stored = storage()
            .into_iter()
            .flat_map(|storage| (0..storage.length().unwrap_or(0)).filter_map(move |at| storage.key(at).ok()?));
        stored.filter(|key| !self.overflow.contains_key(key)).chain(self.unsaved()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.overflow.get(key).cloned().or_else(|| storage()?.get_item(key).ok()?)
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.overflow.insert(key.to_owned(), value.to_owned());
        self.overflow.retain(|key, value| !put(key, value));
        !self.overflow.contains_key(key)
    }

    fn try_set(&mut self, key: &str, value: &str) -> bool {
        put(key, value)
    }

    fn remove(&mut self, key: &str) {
        self.overflow.remove(key);
        storage().inspect(|storage| _ = storage.remove_item(key));
    }

    fn unsaved(&self) -> Vec<String> {
        self.overflow.keys().cloned().collect()
    }
}
