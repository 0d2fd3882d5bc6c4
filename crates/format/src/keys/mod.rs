//! The table of keys and functions, which is written in the crate's `keys` folder. Its README explains an entry.

mod entries;
mod reference;
mod schema;
mod types;

use std::sync::LazyLock;

pub use entries::{Function, KeyInfo, Limit, MapInfo, TypeInfo};
pub use reference::reference;
pub use schema::schema;
pub use types::{Expected, Shape, Type};

use crate::problem::Reader;
use crate::source::Source;
use crate::value::Value;
use crate::yaml::parse;

#[derive(Default)]
pub struct KeyTable {
    /// The first is the top of a file.
    pub maps: Vec<MapInfo>,
    pub types: Vec<TypeInfo>,
    pub functions: Vec<Function>,
}

/// The table as the engine has it, without its labels, help and examples.
pub fn bare() -> &'static KeyTable {
    static TABLE: LazyLock<KeyTable> = LazyLock::new(|| built_in(include_str!(concat!(env!("OUT_DIR"), "/bare.yaml"))));
    &TABLE
}

/// All of the table. The page fetches its text instead, as it is large.
pub fn whole() -> &'static KeyTable {
    static TABLE: LazyLock<KeyTable> =
        LazyLock::new(|| built_in(include_str!(concat!(env!("OUT_DIR"), "/whole.yaml"))));
    &TABLE
}

fn built_in(text: &str) -> KeyTable {
    KeyTable::parse(text).expect("the table of keys is well-formed")
}

impl KeyTable {
    /// Reads the table's files, joined in any order.
    pub fn parse(text: &str) -> Option<KeyTable> {
        let source = Source::new("", text);
        let sources = [&source];
        let mut reader = Reader::new(&sources);
        let root = parse(0, 0, &mut reader).filter(|root| root.get("story").is_some() && !reader.has_errors())?;
        let (root, mut table) = (Value::of(&root), KeyTable::default());
        for (name, entry) in root.entries() {
            match name.strip_suffix("()") {
                Some(name) => table.functions.push(Function::new(name, entry)),
                None if ["keys", "like"].iter().all(|part| *entry.get(part) == Value::Nothing) => {
                    table.types.push(TypeInfo::new(name, entry))
                }
                None if name == "story" => table.maps.insert(0, MapInfo::new(name, &root)),
                None => table.maps.push(MapInfo::new(name, &root)),
            }
        }
        Some(table)
    }

    pub fn find_map(&self, name: &str) -> Option<&MapInfo> {
        self.maps.iter().find(|map| map.name == name)
    }

    /// One that the code knows to be there.
    pub fn map(&self, name: &str) -> &MapInfo {
        self.find_map(name).unwrap_or_else(|| panic!("the table of keys has no map `{name}`"))
    }
}
