//! What a problem says, as an id with arguments. Its words are in `problems/en.txt`, so that they can be translated.

use std::fmt::{self, Display};
use std::rc::Rc;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::catalogue::Catalogue;

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(&[include_str!("problems/en.txt")]));

/// A [`Message`] with its blanks filled: `say!("key.missing", map = what, key = "roles")`.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $blank:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id, &[$((stringify!($blank), &$value as &dyn $crate::Sayable)),*])
    };
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub id: String,
    pub arguments: Vec<(String, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// A name or a number, or something that was typed.
    Text(String),
    /// Words that are translated in their turn.
    Phrase(Message),
    /// Names, of which one is wanted.
    Names(Vec<String>),
}

/// What can fill a blank.
pub trait Sayable {
    fn argument(&self) -> Argument;
}

/// A [`Message`], or the id of one that has no blanks.
pub trait Phrase {
    fn message(&self) -> Message;
}

impl Message {
    pub fn new(id: &str, arguments: &[(&str, &dyn Sayable)]) -> Message {
        let arguments = arguments.iter().map(|(blank, value)| ((*blank).to_owned(), value.argument()));
        Message { id: id.to_owned(), arguments: arguments.collect() }
    }

    /// Empty unless it has that argument, and it is text.
    pub fn text(&self, blank: &str) -> &str {
        match self.arguments.iter().find(|(own, _)| own == blank) {
            Some((_, Argument::Text(text))) => text,
            _ => "",
        }
    }

    /// `{"id": …, "arguments": {…}}`, in which a phrase has the same form.
    pub fn to_json(&self) -> Json {
        let arguments = self.arguments.iter().map(|(blank, argument)| match argument {
            Argument::Text(text) => (blank, json!(text)),
            Argument::Phrase(phrase) => (blank, phrase.to_json()),
            Argument::Names(names) => (blank, json!(names)),
        });
        json!({"id": self.id, "arguments": arguments.collect::<Json>()})
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values: Vec<(&str, &dyn Display)> =
            self.arguments.iter().map(|(blank, value)| (blank.as_str(), value as _)).collect();
        let key = ENGLISH.key(&self.id);
        debug_assert!(key.is_some(), "problems/en.txt has no `{}`", self.id);
        f.write_str(&key.map(|key| ENGLISH.fill(key, &values)).unwrap_or_default())
    }
}

impl Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Argument::Text(text) => f.write_str(text),
            Argument::Phrase(phrase) => phrase.fmt(f),
            Argument::Names(names) => match &names[..] {
                [] => Ok(()),
                [only] => write!(f, "`{only}`"),
                [most @ .., last] => say!("list.or", most = most.join("`, `"), last = last).fmt(f),
            },
        }
    }
}

macro_rules! as_text {
    ($($kind:ty),*) => {
        $(impl Sayable for $kind {
            fn argument(&self) -> Argument {
                Argument::Text(self.to_string())
            }
        })*
    };
}

as_text!(str, String, Rc<str>, char, f64, u32, u64, usize);

impl Sayable for Message {
    fn argument(&self) -> Argument {
        Argument::Phrase(self.clone())
    }
}

impl Sayable for Vec<&str> {
    fn argument(&self) -> Argument {
        Argument::Names(self.iter().map(|&name| name.to_owned()).collect())
    }
}

impl<T: Sayable + ?Sized> Sayable for &T {
    fn argument(&self) -> Argument {
        (**self).argument()
    }
}

impl Phrase for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl Phrase for str {
    fn message(&self) -> Message {
        Message::new(self, &[])
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn message(&self) -> Message {
        (**self).message()
    }
}
