//! Making out typed advice.

use unscripted_engine::workbench::{Understanding, understand};

use crate::{LESSON, check};

#[track_caller]
fn all_give(phrases: &[&str], expected: Understanding) {
    let story = check(LESSON).unwrap();
    let found = phrases.iter().map(|phrase| (phrase, understand(&story, phrase)));
    assert_eq!(found.filter(|(_, found)| *found != expected).collect::<Vec<_>>(), []);
}

fn kind(name: &str) -> Understanding {
    Understanding::Understood(name.to_owned())
}

#[test]
fn phrases_are_found_among_other_words_and_by_their_synonyms() {
    all_give(
        &[
            "Tell a teacher!",
            "i think you should tell miss",
            "go and tell a grown-up",
            "erm tell the tchr about Max",
            "why don't you ask for help?",
        ],
        kind("tell_adult"),
    );
}

#[test]
fn characters_are_known_by_name() {
    all_give(&["tell Ms Hill", "tell mrs hill"], kind("tell_adult"));
    all_give(&["ignore Max"], kind("leave_it"));
}

#[test]
fn a_remark_that_has_a_key_word_is_no_advice() {
    all_give(
        &["my teacher is off sick", "Ms Hill has nice shoes", "who is the teacher?", "do you like the teacher"],
        Understanding::Unknown,
    );
    all_give(&["i would tell the teacher", "the teacher will help you"], kind("tell_adult"));
}

#[test]
fn spelling_is_forgiven() {
    all_give(&["tel the teecher", "u shud tell a techa", "tell a groan up", "TELLLL AN ADLUT"], kind("tell_adult"));
    all_give(&["ignor him", "wark off", "wok away", "dont lissen"], kind("leave_it"));
}

#[test]
fn what_is_negated_is_never_advised() {
    all_give(
        &[
            "don't grab the ball",
            "dnt snach it",
            "never ever take it back",
            "grabbing the ball is wrong",
            "no snatching",
        ],
        Understanding::DoYouMean(vec!["leave_it".into()]),
    );
    all_give(
        &["dont tell the teacher", "i dont think you should tell miss", "do not ignore him", "listen"],
        Understanding::Unknown,
    );
}

#[test]
fn a_negation_ends_with_its_clause() {
    all_give(
        &[
            "dont grab it, tell a teacher",
            "dont grab it tell a teacher",
            "dont worry tell a teacher",
            "no, tell miss",
            "instead of snatching just ask for help",
        ],
        kind("tell_adult"),
    );
}

#[test]
fn doubt_is_put_as_a_question() {
    let story = check(LESSON).unwrap();
    let Understanding::DoYouMean(mut kinds) = understand(&story, "tell a teacher or walk away") else {
        panic!("no doubt")
    };
    kinds.sort();
    assert_eq!(kinds, ["leave_it", "tell_adult"]);
    all_give(&["dont xyzzy snatch it"], Understanding::DoYouMean(vec!["take_it".into()]));
}

#[test]
fn remarks_off_the_topic_are_not_understood() {
    all_give(
        &["", "?!", "i like pizza", "asdfgh", "what is your name", "😀", &"a ".repeat(100_000)],
        Understanding::Unknown,
    );
}

#[test]
fn writing_about_their_own_life_is_noticed() {
    all_give(
        &[
            "my brother hits me",
            "this happend to me",
            "i get bullied too",
            "im scared to go to school",
            "nobody likes me",
            "my friend is being bullied",
            "my sister gets bullied",
            "tell miss. they pick on me aswell",
        ],
        Understanding::AboutThemselves,
    );
    all_give(&["if he hit me i would tell a teacher", "tell the teacher he pushed me"], kind("tell_adult"));
}

#[test]
fn advice_that_is_switched_off_is_not_understood() {
    let story = check(&LESSON.replace("on: true", "on: false")).unwrap();
    assert_eq!(understand(&story, "grab the ball"), Understanding::Unknown);
}
