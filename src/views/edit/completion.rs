//! What could be typed next in the text editor.

use unscripted_format::vocabulary;

use super::names::{Kind, Names};

pub const PRONOUNS: [&str; 5] = ["they", "them", "their", "theirs", "themself"];
const PROSE: [&str; 7] = ["text", "say", "label", "recalled", "about", "opening", "title"];

/// `before` is the line up to the word that is being typed.
pub fn complete(names: &Names, before: &str) -> Vec<String> {
    let keys = |state: &[(String, Kind)]| state.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>();
    let fixed = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    let key = before.rsplit_once(':').map_or("", |(key, _)| key.rsplit([' ', '{', ',']).next().unwrap_or_default());
    let is_inserting =
        before.rfind('<').is_some_and(|at| !before[at..].contains('>') && !before[at..].starts_with("< "));
    let people = [names.roles.clone(), names.characters.clone()].concat();
    let opens_list = before.strip_suffix('[').is_some_and(|before| before.trim_end().ends_with(':'));
    match key {
        _ if before.ends_with("world.") => keys(&names.world),
        _ if before.ends_with('.') && is_inserting => [fixed(&PRONOUNS), keys(&names.personal())].concat(),
        _ if before.ends_with('[') && !opens_list => names.rules.clone(),
        _ if is_inserting => people,
        // In a sentence, a list that opens at every word would be a nuisance.
        _ if PROSE.contains(&key) || is_sentence(before) => Vec::new(),
        _ if before.ends_with('.') => keys(&names.personal()),
        "expects" => names.actions.clone(),
        "include" => unscripted_stories::pack_names().collect(),
        "only" | "by" => names.characters.clone(),
        _ if !vocabulary(key).is_empty() => fixed(vocabulary(key)),
        _ => {
            let words = names
                .attributes
                .iter()
                .chain(&names.world)
                .flat_map(|(_, kind)| if let Kind::Words(words) = kind { words.clone() } else { Vec::new() });
            let deeds = [names.actions.clone(), names.tags.clone()].concat();
            [
                people,
                keys(&names.relations),
                keys(&names.personal()),
                names.themes.clone(),
                words.collect(),
                deeds,
                fixed(vocabulary("function")),
                fixed(&["world"]),
            ]
            .concat()
        }
    }
}

fn is_sentence(before: &str) -> bool {
    let item = before.trim_start().strip_prefix("- ").unwrap_or_default().trim_start_matches(['"', '\'']);
    item.starts_with(['<', '['])
        || item.split(' ').filter(|word| word.chars().all(char::is_alphabetic) && word.len() > 3).count() > 1
}

#[cfg(test)]
mod tests {
    use unscripted_format::document::Document;

    use super::*;

    #[test]
    fn what_is_offered_depends_on_what_comes_before() {
        let names = Names::of(Document::parse(unscripted_stories::STARTER).unwrap().value());
        assert_eq!(complete(&names, "    do: [agent."), ["Noise", "Warmth", "present"]);
        assert_eq!(complete(&names, "    say: Tell me about ["), ["subject"]);
        assert_eq!(complete(&names, "    text: <"), ["agent", "recipient", "Mabel", "Otto"]);
        assert_eq!(complete(&names, "    expects: ["), ["sing", "hush"]);
        assert!(complete(&names, "    text: <agent.").contains(&"their".to_owned()));
        assert!(complete(&names, "    when: [agent.Noise < 1 and ").contains(&"rivals".to_owned()));
        assert!(
            complete(&names, "    say: Hello, ").is_empty() && complete(&names, "      - <agent> sings ").is_empty()
        );
    }
}
