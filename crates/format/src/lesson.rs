//! What a teacher reads or sets.

use serde::{Deserialize, Serialize};

/// A scenario's `lesson`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// Whom a child should go to. The setting `lesson.adult` changes it.
    pub adult: String,
    /// Empty if there is none. The setting `lesson.helpline` changes it.
    pub helpline: String,
    /// Whether advice can be typed. The setting `lesson.typing` changes it.
    pub typing: bool,
    /// What a teacher can turn off.
    pub switches: Vec<Switch>,
    /// What the lesson is for.
    pub aims: Vec<String>,
    /// Each part of the lesson: its minutes, and what is done in it.
    pub timing: Vec<(u32, String)>,
    /// The same, for when there is little time.
    pub short: Vec<(u32, String)>,
    /// The tasks on a pupil's sheet.
    pub worksheet: Vec<String>,
    /// What each pupil answers before they leave.
    pub exit: Vec<String>,
    /// The paragraphs of a letter to families.
    pub letter: Vec<String>,
    /// For discussion.
    pub questions: Vec<String>,
    /// What to do if a child confides in the teacher.
    pub disclosure: Vec<String>,
}

/// Something in a story that a teacher can turn off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Switch {
    /// The setting `lesson.switches.NAME.on` changes it.
    pub name: String,
    /// What to call it.
    pub label: String,
    /// With any setting applied.
    pub on: bool,
    /// Those of the actions, episodes and advice that it takes away when it is off.
    pub tags: Vec<String>,
}

impl Lesson {
    /// What `<lesson.NAME>` inserts.
    pub fn text(&self, name: &str) -> Option<&str> {
        match name {
            "adult" => Some(&self.adult),
            "helpline" => Some(&self.helpline),
            _ => None,
        }
    }

    /// What `lesson.NAME` is in a condition.
    pub fn flag(&self, name: &str) -> Option<bool> {
        let switch = self.switches.iter().find(|switch| switch.name == name);
        switch.map(|switch| switch.on).or(self.text(name).map(|text| !text.is_empty()))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        ["adult", "helpline"].into_iter().chain(self.switches.iter().map(|switch| switch.name.as_str()))
    }

    /// A switch that takes away whatever has these tags.
    pub fn bar(&self, tags: &[String]) -> Option<&Switch> {
        self.switches.iter().find(|switch| !switch.on && switch.tags.iter().any(|tag| tags.contains(tag)))
    }
}
