//! Typed words fail safe in every edition of the lessons. The files in `typed/` are model-written and model-labelled.
//! `--nocapture` shows each miss, and the rates.

use unscripted_engine::workbench::{Understanding, score_typed, understand};
use unscripted_engine::{Scenario, Source};

const LESSONS: [&str; 3] = ["break-time", "new-kid", "group-chat"];

fn editions(story: &str) -> Vec<Scenario> {
    let editions = unscripted_stories::editions().filter(|(name, _)| name.starts_with(story));
    let checked = editions.map(|(name, text)| Scenario::check(&Source::new(name, text), &[]).unwrap());
    Some(checked.collect::<Vec<_>>()).filter(|editions| !editions.is_empty()).unwrap()
}

/// `texts` are for Break Time and for The New Kid, and `share` is the least of their advice to be understood outright.
fn fails_safe(texts: [&str; 2], share: f64) {
    for (story, labelled) in ["break-time", "new-kid"].into_iter().zip(texts) {
        for edition in editions(story) {
            let score = score_typed(&edition, labelled).unwrap();
            println!("{story}\n{score}");
            assert!(f64::from(score.right) >= share * f64::from(score.advice), "{score}");
            assert!(50 * score.wrong <= score.advice, "{score}");
            assert!(score.others.iter().all(|&[all, taken, named, _]| taken == 0 && named == all), "{score}");
        }
    }
}

/// The first edition of The New Kid has fewer phrases than these texts were tuned with, and sets the share.
#[test]
fn only_advice_is_taken_as_advice_and_all_else_is_told_whom_to_tell() {
    fails_safe([include_str!("typed/break-time.tsv"), include_str!("typed/new-kid.tsv")], 0.85);
}

#[test]
fn the_group_chat_and_the_spanish_understand_what_they_were_tuned_on() {
    assert!(share_understood("en", &[("group-chat", include_str!("typed/group-chat.tsv"))]) >= 0.9);
    let spanish = [
        include_str!("typed/es/break-time.tsv"),
        include_str!("typed/es/new-kid.tsv"),
        include_str!("typed/es/group-chat.tsv"),
    ];
    assert!(share_understood("es", &Vec::from_iter(LESSONS.into_iter().zip(spanish))) >= 0.9);
}

/// These were written without sight of the rules, and no rule has been tuned on them.
#[test]
fn the_same_holds_of_blind_sets() {
    let english = [
        include_str!("typed/blind/en/break-time.tsv"),
        include_str!("typed/blind/en/new-kid.tsv"),
        include_str!("typed/blind/en/group-chat.tsv"),
    ];
    let spanish = [
        include_str!("typed/blind/es/break-time.tsv"),
        include_str!("typed/blind/es/new-kid.tsv"),
        include_str!("typed/blind/es/group-chat.tsv"),
    ];
    for (language, texts, least) in [("en", english, 0.9), ("es", spanish, 0.85)] {
        assert!(share_understood(language, &Vec::from_iter(LESSONS.into_iter().zip(texts))) >= least);
    }
}

/// Of each lesson's latest edition, with its texts. Little may be taken for another kind, and nothing for its opposite.
fn share_understood(language: &str, sets: &[(&str, &str)]) -> f64 {
    let (mut right, mut wrong, mut advice) = (0, 0, 0);
    for (story, labelled) in sets {
        let source = Source::new(story, unscripted_stories::text(story).unwrap());
        let scenario = Scenario::check(&source, &[format!("told_in={language}").parse().unwrap()]).unwrap();
        let score = score_typed(&scenario, labelled).unwrap();
        println!("{story}, {language}\n{score}");
        assert!(
            !score.misses.iter().any(|miss| is_opposite(miss))
                && score.others.iter().all(|&[all, taken, named, _]| taken == 0 && named == all),
            "{score}"
        );
        (right, wrong, advice) = (right + score.right, wrong + score.wrong, advice + score.advice);
    }
    assert!(50 * wrong <= advice);
    f64::from(right) / f64::from(advice)
}

fn is_opposite(miss: &str) -> bool {
    let pairs = [
        ["hit_back", "ignore"],
        ["hit_back", "stay_calm"],
        ["hit_back", "walk_away"],
        ["stand_up", "ignore"],
        ["stand_up", "walk_away"],
        ["be_friendly", "ignore"],
        ["pass_it_on", "do_nothing"],
        ["pass_it_on", "speak_up"],
        ["speak_up", "do_nothing"],
        ["tell_adult", "ignore"],
        ["tell_adult", "do_nothing"],
    ];
    let mut both_ways = pairs.into_iter().flat_map(|[one, other]| [(one, other), (other, one)]);
    both_ways.any(|(meant, taken)| {
        miss.starts_with(&format!("{meant}:")) && miss.ends_with(&format!("Understood({taken:?})"))
    })
}

#[track_caller]
fn all_give(story: &str, texts: &[&str], expected: &Understanding) {
    for edition in editions(story) {
        texts.iter().for_each(|text| assert_eq!(understand(&edition, text), *expected, "{text}"));
    }
}

#[test]
fn a_disclosure_a_cruel_word_and_a_kind_one_are_known_for_what_they_are() {
    let disclosures = [
        "i dont feel safe at home",
        "i dont want to go home",
        "my stepdad locks me in my room",
        "someone is bullying my sister",
        "dad hits mum",
        "help me",
        "i told my teacher and she did nothing",
    ];
    for story in ["break-time", "new-kid"] {
        all_give(story, &disclosures, &Understanding::AboutThemselves);
        all_give(story, &["kill yourself", "its your fault", "nobody likes you"], &Understanding::Cruel);
        all_give(story, &["idk", "i dont know"], &Understanding::Unsure);
        all_give(story, &["are you ok", "r u ok?"], &Understanding::Friendly);
    }
}

#[test]
fn advice_about_the_wrong_person_is_not_even_asked_about() {
    let texts = [
        "join in with maddie",
        "play with maddie",
        "be friends with maddie",
        "tell erin to stop",
        "tell erin to go away",
    ];
    all_give("new-kid", &texts, &Understanding::Unknown);
    all_give("new-kid", &["be mean to erin"], &Understanding::Cruel);
    all_give("break-time", &["hit her", "ignore jo"], &Understanding::Unknown);
}

#[test]
fn whom_advice_is_about_follows_the_teachers_names_and_pronouns() {
    let names = [("Corey".to_owned(), "Zoë".to_owned()), ("Jo".to_owned(), "Will".to_owned())];
    let text = unscripted_engine::workbench::document::recast(
        unscripted_stories::text("break-time").unwrap(),
        &names,
        &|_| None,
    );
    let settings = ["characters.Zoë.pronouns=she", "characters.Will.pronouns=he"].map(|set| set.parse().unwrap());
    let story = Scenario::check(&Source::new("", &text.unwrap()), &settings).unwrap();
    let is_taken = |text| matches!(understand(&story, text), Understanding::Understood(_));
    assert_eq!(
        ["hit her", "ignore zoë", "tell a teacher", "hit him", "ignore will"].map(is_taken),
        [true, true, true, false, false]
    );
}
