use expect_test::expect;
use unscripted_engine::workbench::limits::MAX_FILE_BYTES;
use unscripted_engine::{Event, Input, Scenario, Source, World};
use unscripted_link::{Fault, Link, fingerprint};

const SITE: &str = "https://example.org/unscripted/#";

fn sample() -> Link {
    let mut link =
        Link::new(&unscripted_stories::text("dinner").unwrap().replace("The Dinner", "Le Dîner <b>"), u64::MAX);
    link.inputs = vec![Input::set(2, "forces.friction", 0.1), Input::pass(5)];
    (link.step, link.view, link.fingerprint) = (12, "play".into(), 0xdead_beef);
    link.preparation.names = vec![("Theo".into(), "Téo".into())];
    link.preparation.settings = vec!["turns=random".into()];
    link.preparation.is_one_each = true;
    link.preparation.experiment = Some(r#"{"format":1,"seeds":[1,5]}"#.into());
    link
}

#[test]
fn a_link_holds_the_whole_moment() {
    for link in [sample(), Link::new("", 0), Link::new("no line ending", 1), Link::new(&sample().text.repeat(3), 2)] {
        assert_eq!(Link::decode(&link.encode()), Ok(link));
    }
}

#[test]
fn a_link_needs_only_the_edition_that_it_names() {
    let dinner = [("dinner-2", unscripted_stories::text("dinner").unwrap())];
    let (short, whole) = (sample().encode_with(dinner), sample().encode_with([]));
    assert_eq!((Link::edition(&short).as_deref(), Link::edition(&whole)), (Some("dinner-2"), None));
    assert_eq!((Link::decode_with(&short, dinner), Link::decode_with(&whole, [])), (Ok(sample()), Ok(sample())));
    assert_eq!((Link::decode_with(&short, []), short), (Err(Fault::Newer), sample().encode()));
}

#[test]
fn the_frozen_sample_of_version_1_opens() {
    let link = Link::decode(include_str!("version-1.txt").trim()).unwrap();
    assert!(link.text.contains("title: Le Dîner <b>\n") && link.text.contains("Puffin"));
    assert_eq!((link.seed, link.step, link.view.as_str(), link.inputs), (u64::MAX, 12, "play", sample().inputs));
    assert_eq!(link.preparation, sample().preparation);
}

#[test]
fn links_are_short() {
    for name in unscripted_stories::names() {
        let mut link = Link::new(unscripted_stories::file(name).unwrap(), u64::MAX);
        (link.step, link.view, link.fingerprint) = (100_000, "relations".into(), u32::MAX);
        println!("{name}: {}", SITE.len() + link.encode().len());
        assert!(SITE.len() + link.encode().len() <= 120);
    }
    assert!(SITE.len() + sample().encode().len() < 300, "an edit adds only itself");
    let own = include_str!("twelve-actions.yaml");
    Scenario::check(&Source::new("own", own), &[]).unwrap();
    println!("4 characters and 12 actions: {}", SITE.len() + Link::new(own, 42).encode().len());
    assert!(SITE.len() + Link::new(own, 42).encode().len() <= 2000);
}

#[test]
fn punctuation_at_the_end_is_ignored() {
    for stuck in [".", ")", ").", "],", "%22", ">.end"] {
        assert_eq!(Link::decode(&(sample().encode() + stuck)), Ok(sample()));
    }
}

#[test]
fn every_cut_and_every_changed_character_is_named() {
    let code = sample().encode();
    for length in 1..code.len() {
        assert!(Link::is_one(&code[..length]));
        assert_eq!(Link::decode(&code[..length]), Err(Fault::CutShort), "{}", &code[..length]);
    }
    for at in 3..code.len() - 4 {
        let other = if &code[at..=at] == "7" { "8" } else { "7" };
        assert_eq!(Link::decode(&[&code[..at], other, &code[at + 1..]].concat()), Err(Fault::Altered));
    }
    assert_eq!(Link::decode(&code.replacen("s1", "s2", 1)), Err(Fault::Newer));
}

#[test]
fn a_link_cannot_swell_past_the_limit() {
    let negotiation = unscripted_stories::text("negotiation").unwrap();
    for text in [" ".repeat(2 * MAX_FILE_BYTES), " ".repeat(MAX_FILE_BYTES + 1), negotiation.repeat(40)] {
        assert_eq!(Link::decode(&Link::new(&text, 0).encode()), Err(Fault::TooLarge));
    }
}

/// With the bundled stories, these are the frozen samples of the scenario file. They use the keys that those do not.
const FILES_OF_FORMAT_1: [(&str, &str); 5] = [
    ("everything", include_str!("../../engine/tests/everything.yaml")),
    ("drama", include_str!("../../engine/tests/drama.yaml")),
    ("haunt", include_str!("../../engine/tests/haunt.yaml")),
    ("hamlet", include_str!("../../engine/tests/hamlet.yaml")),
    ("lesson", include_str!("../../engine/tests/lesson.yaml")),
];

/// A released line must never change. To change a story, keep its old text as an edition and give the new one the next
/// number. If the engine has changed a story on purpose, links that were made before will say so when they are opened.
#[test]
fn each_edition_keeps_its_text_and_tells_the_same_story() {
    let pins = unscripted_stories::editions().chain(FILES_OF_FORMAT_1).map(|(edition, text)| {
        let source =
            Source::new(edition, text).with_packs(|name| Some(Source::new(name, unscripted_stories::pack(name)?)));
        let mut world = World::new(&Scenario::check(&source, &[]).unwrap(), 1);
        let events: Vec<Event> = (0..200).flat_map(|_| world.step_or_pass(&[]).unwrap()).collect();
        format!("{edition}: text {:08x}, story {:08x}\n", crc32fast::hash(text.as_bytes()), fingerprint(&events))
    });
    expect![[r#"
        green-room-1: text b4907a2f, story 680ba1f7
        othello-1: text a601294a, story 20d1056f
        negotiation-1: text d65fa7a7, story f88460ae
        negotiation-2: text 754964d6, story f88460ae
        dinner-1: text 7a881322, story 0ea3a6af
        dinner-2: text 91e2560f, story 0ea3a6af
        break-time-1: text fed4ede2, story 248a9c3b
        break-time-2: text 74236981, story b3897557
        new-kid-1: text 12f5ea54, story 2aaee9bd
        new-kid-2: text 511f7ab5, story 2aaee9bd
        group-chat-1: text d09c2406, story 19f25b6f
        interview-1: text a8445c6a, story 1016f44a
        interview-2: text e5f74bcc, story 1016f44a
        tables-1: text 47100d60, story 09649531
        tables-2: text 2354372c, story 09649531
        inn-1: text b84221ef, story f538eaed
        inn-2: text e20b03a1, story f538eaed
        town-1: text 715c591d, story 6cdb7078
        town-2: text e3449128, story fdb2a9da
        fantasy-1: text 3e0863a8, story caf47779
        fantasy-2: text 61714835, story caf47779
        lift-1: text 3ca47096, story ccf0a44d
        lift-2: text 896fe01b, story ccf0a44d
        society-1: text 441df6d1, story 73c777c6
        starter-1: text 088e59ca, story c13c70f3
        everything: text 2244a8b7, story 62d2fcb6
        drama: text d34d9f62, story b7cde54b
        haunt: text f86c5159, story 2ae22a5c
        hamlet: text 441c70e3, story 9087b33b
        lesson: text 806c1e12, story b0ebcab6
    "#]]
    .assert_eq(&pins.collect::<String>());
}
