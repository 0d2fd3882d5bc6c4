//! A pseudo-translation of each story leaves no English, and changes nothing but words.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unscripted_engine::workbench::{Run, write_po};
use unscripted_engine::{Scenario, Source, World, lines};

use crate::saves::{any_move, source};

/// Turns each letter into a Cyrillic one, but for those of placeholders and of the names of rules.
fn pseudo(text: &str) -> String {
    let cyrillic = |c: char| match c {
        'a'..='z' => char::from_u32(0x430 + c as u32 - 'a' as u32).unwrap(),
        'A'..='Z' => char::from_u32(0x410 + c as u32 - 'A' as u32).unwrap(),
        _ => c,
    };
    let (mut told, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        let mut depth = 0;
        let mut closes = |own: char| {
            depth += i32::from(own == '(') - i32::from(own == ')');
            own == '>' && depth == 0
        };
        let kept = match c {
            '\\' => Some(1),
            '<' => rest.find(&mut closes),
            '{' => rest.find(['|', '}']),
            '[' => rest[1..].find(['[', '|', ']']).map(|at| at + 1).filter(|&at| rest[at..].starts_with(']')),
            _ => None,
        };
        let (piece, later) = rest.split_at(kept.map_or(c.len_utf8(), |end| end + 1));
        // The two forms of a verb or a noun are words too.
        let forms = piece.rfind('.').filter(|&at| c == '<' && piece[at..].contains('/') && !piece[at..].contains(')'));
        let (code, words) = piece.split_at(if kept.is_some() { forms.unwrap_or(piece.len()) } else { 0 });
        told.extend(code.chars().chain(words.chars().map(cyrillic)));
        rest = later;
    }
    told.replace(" in plural]", "]")
}

#[test]
fn a_pseudo_translation_leaves_no_english_and_changes_no_event() {
    for name in unscripted_stories::names() {
        let own = source(unscripted_stories::file(name).unwrap());
        let all = lines(&own, &[]).unwrap();
        let texts: std::collections::BTreeMap<&str, String> =
            all.iter().map(|line| (&*line.id, pseudo(&line.text))).collect();
        assert_eq!(texts.len(), all.len(), "{name} has two lines with one id");
        let po = Source::new("xx.po", &write_po(name, "xx", &all, &|id| texts.get(id).cloned()));
        let [english, told] = [own.clone(), own.with_translation(po).unwrap()]
            .map(|source| Scenario::check(&source, &[]).unwrap_or_else(|all| panic!("{name}: {}", all[0])));
        assert_eq!(told.warnings(), [], "{name}");
        let cast = Run::new(&told, 0, Vec::new()).cast();
        let mut seen =
            Vec::from_iter(cast.members.iter().map(|member| member.shown.clone()).chain([cast.title, cast.about]));
        seen.extend(
            cast.places.into_iter().map(|place| place.label).chain(cast.advice.into_iter().map(|kind| kind.label)),
        );
        let (mut worlds, mut rng) =
            ([&english, &told].map(|scenario| World::new(scenario, 5)), ChaCha8Rng::seed_from_u64(5));
        // The names of a town's people are the same in any language.
        let mut people = String::new();
        while worlds[0].steps() < 150 && worlds[0].ending().is_none() {
            let inputs = any_move(&worlds[0], &mut rng);
            seen.extend(worlds[1].choices(&[]).unwrap().into_iter().map(|choice| choice.label));
            let [mut before, mut after] = worlds.each_mut().map(|world| json!(world.step_or_pass(&inputs).unwrap()));
            for event in [&mut before, &mut after].into_iter().flat_map(|events| events.as_array_mut().unwrap()) {
                ["narration", "say", "aside", "lines"]
                    .iter()
                    .for_each(|key| _ = event.as_object_mut().unwrap().remove(*key));
            }
            before.as_array_mut().unwrap().iter_mut().for_each(|event| event["text"] = Value::Null);
            seen.extend(
                after.as_array_mut().unwrap().iter_mut().map(|event| event["text"].take().as_str().unwrap().to_owned()),
            );
            assert_eq!(before, after, "{name}");
        }
        if cast.town.is_some() {
            let save: Value = serde_json::from_str(&worlds[1].save()).unwrap();
            let parts = save["world"]["store"]["entities"]
                .as_array()
                .unwrap()
                .iter()
                .map(|own| &own[1][0]["identity"]["parts"]);
            people = format!("{} {} II III IV", json!(Vec::from_iter(parts)), save["world"]["store"]["name"]);
        }
        let words = |text: &str| Vec::from_iter(text.split(|c: char| !c.is_ascii_alphabetic()).map(str::to_owned));
        let people: std::collections::BTreeSet<String> = words(&people).into_iter().chain([String::new()]).collect();
        let english: Vec<&String> =
            seen.iter().filter(|text| words(text).iter().any(|word| !people.contains(word))).take(5).collect();
        assert_eq!(english, [""; 0], "{name}");
    }
}
