//! An input as JSON. A binary format, which could not leave fields out, carries that JSON as a string.

use std::borrow::Cow;

use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Input;
use crate::source::composed;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Input", deny_unknown_fields)]
struct Object {
    #[serde(deserialize_with = "whole")]
    step: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    action: Option<String>,
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    roles: Pairs,
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    set: Pairs,
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    control: Pairs,
    #[serde(default, deserialize_with = "flag", skip_serializing_if = "std::ops::Not::not")]
    pass: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    advice: Option<String>,
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    visit: Pairs,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    happening: Option<String>,
}

/// A table that is saved as JSON often has `1.0` or `"1"` for 1.
fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let given = serde_json::Value::deserialize(deserializer)?;
    let number = given.as_f64().or_else(|| given.as_str()?.trim().parse().ok());
    let whole = number.map(|number| number as u32).filter(|&whole| Some(f64::from(whole)) == number);
    whole.ok_or_else(|| {
        D::Error::invalid_value(Unexpected::Other(&format!("{:.60}", given.to_string())), &"a whole number")
    })
}

/// Such a table also has `null` wherever a line lacks a key.
fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

impl Serialize for Input {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return Object::serialize(self, serializer);
        }
        let mut json = Vec::new();
        Object::serialize(self, &mut serde_json::Serializer::new(&mut json)).map_err(serde::ser::Error::custom)?;
        serializer.serialize_str(&String::from_utf8_lossy(&json))
    }
}

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return Object::deserialize(deserializer);
        }
        let json = String::deserialize(deserializer)?;
        Object::deserialize(&mut serde_json::Deserializer::from_str(&json)).map_err(D::Error::custom)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number, a word, true or false, or a claim with an `action` and `roles`")]
pub enum Scalar {
    Flag(bool),
    Number(f64),
    Word(String),
    /// Only a role can have one.
    Claim(Box<NamedClaim>),
}

/// That an action was done, with these holders.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedClaim {
    pub action: String,
    pub roles: Pairs,
}

impl Scalar {
    pub fn name(&self) -> Cow<'_, str> {
        match self {
            Scalar::Word(word) => composed(word),
            other => other.to_string().into(),
        }
    }
}

impl std::fmt::Display for Scalar {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Scalar::Flag(flag) => flag.fmt(f),
            Scalar::Number(number) => number.fmt(f),
            Scalar::Word(word) => word.fmt(f),
            Scalar::Claim(claim) => f.write_str(&serde_json::to_string(claim).map_err(|_| std::fmt::Error)?),
        }
    }
}

/// A JSON object that keeps its order and refuses a duplicate key.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pairs(pub Vec<(String, Scalar)>);

impl Pairs {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn covers(&self, other: &Pairs) -> bool {
        other.0.iter().all(|(key, _)| self.0.iter().any(|(own, _)| own == key))
    }
}

impl Serialize for Pairs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de> Deserialize<'de> for Pairs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Pairs::default())
    }
}

impl<'de> Visitor<'de> for Pairs {
    type Value = Pairs;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_unit<E: Error>(self) -> Result<Pairs, E> {
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Pairs, A::Error> {
        let mut seen = std::collections::BTreeSet::new();
        while let Some((key, value)) = map.next_entry::<String, Scalar>()? {
            if !seen.insert(key.clone()) {
                return Err(A::Error::custom(format!("duplicate key `{key}`")));
            }
            self.0.push((key, value));
        }
        Ok(self)
    }
}
