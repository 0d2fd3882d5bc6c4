//! The stories that come with Unscripted, as the text of their scenario files.

#![warn(missing_docs)]

const STORIES: [(&str, &str); 2] =
    [("negotiation", include_str!("../stories/negotiation.yaml")), ("dinner", include_str!("../stories/dinner.yaml"))];

/// The name of each story.
pub fn names() -> impl Iterator<Item = &'static str> {
    STORIES.into_iter().map(|(name, _)| name)
}

/// The scenario file of the story with this name.
pub fn text(name: &str) -> Option<&'static str> {
    STORIES.into_iter().find(|(known, _)| *known == name).map(|(_, text)| text)
}
