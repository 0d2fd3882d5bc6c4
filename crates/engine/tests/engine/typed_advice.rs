//! Making out typed advice.

use unscripted_engine::workbench::{Understanding, score_typed, understand};

use crate::{LESSON, at, check};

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
        &["don't grab the ball", "dnt snach it", "never ever take it back", "no snatching"],
        Understanding::DoYouMean(vec!["leave_it".into()]),
    );
    all_give(
        &[
            "dont tell the teacher",
            "i dont think you should tell miss",
            "do not ignore him",
            "listen",
            "grabbing the ball is wrong",
        ],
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
    all_give(&["xyzzy, snatch it"], Understanding::DoYouMean(vec!["take_it".into()]));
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
    all_give(&["tell the teacher he pushed me"], Understanding::AboutThemselves);
    all_give(&["if he hits you tell a teacher"], kind("tell_adult"));
}

#[test]
fn advice_that_is_switched_off_is_not_understood() {
    let story = check(&LESSON.replace("on: true", "on: false")).unwrap();
    assert_eq!(understand(&story, "grab the ball"), Understanding::Unknown);
}

#[test]
fn a_word_that_is_unaccounted_for_makes_it_a_question() {
    let long = format!("tell a teacher{}dad hits mum", " ".repeat(300));
    all_give(
        &["tell a teacher zanzibar", "tell my teacher", &long],
        Understanding::DoYouMean(vec!["tell_adult".into()]),
    );
}

fn in_french(text: &str, more: &str) -> String {
    let own = text.lines().find(|line| line.starts_with("language:")).unwrap();
    text.replace(own, &format!("language: {{code: fr, {more}}}"))
}

/// Each reply in the first talk of a lesson, with whom it says to tell.
fn replies(text: &str) -> Vec<String> {
    let asking = at(&check(text).unwrap(), 0, 100, &[]).snapshot().asking.unwrap();
    let all = [
        kind("no_such_kind"),
        Understanding::DoYouMean(asking.offered.clone()),
        Understanding::DoYouMean(Vec::new()),
        Understanding::Unknown,
        Understanding::AboutThemselves,
        Understanding::Cruel,
        Understanding::Unsure,
        Understanding::Friendly,
    ];
    let replies = all.map(|understanding| asking.replies.to(understanding, &asking.offered).unwrap_err());
    assert!(replies.iter().all(|reply| !reply.said.is_empty()));
    replies.map(|reply| format!("{} {}", reply.said, reply.help)).to_vec()
}

#[test]
fn every_reply_names_whom_to_tell_whatever_the_author_wrote() {
    let careless = LESSON.replace("Please talk to <lesson.adult>.", "Oh dear.");
    let french = in_french(&careless, "typing: {replies: {tell: 'Parle à {adult}.'}}");
    for (text, whom) in [
        (LESSON, "your teacher"),
        (&careless, "tell your teacher"),
        (&careless.replace("helpline: \"\"", "helpline: Childline").replace("<lesson.helpline>", "me"), "Childline"),
        (&careless.replace("adult: your teacher", "adult: \"\""), "a grown-up you trust"),
        (&french, "Parle à your teacher."),
    ] {
        replies(text).iter().for_each(|reply| assert!(reply.contains(whom), "{reply}"));
    }
    let problems = format!("{:?}", check(&french.replace("{adult}", "personne")).unwrap_err());
    assert!(problems.contains("has to say whom to tell"), "{problems}");
}

#[test]
fn in_another_language_only_the_authors_words_are_taken() {
    let french = LESSON.replace("[tell a teacher, ask for help]", "[parle au maître, appelle maman]");
    let story = check(&in_french(&french, "typing: {}")).unwrap();
    assert_eq!(understand(&story, "Parle au maitre !"), kind("tell_adult"));
    assert_eq!(understand(&story, "parle au maître papa frappe"), Understanding::DoYouMean(vec!["tell_adult".into()]));
}

#[test]
fn a_score_counts_each_line_and_names_one_that_it_cannot_read() {
    let story = check(LESSON).unwrap();
    let score =
        score_typed(&story, "tell_adult\ttell miss\r\nleave_it\ttell miss\n\ncruel\tignore him\ndisclosure\thelp me")
            .unwrap();
    assert_eq!((score.advice, score.right, score.wrong, score.misses.len()), (2, 1, 1, 2));
    assert_eq!(score.others, [[1, 0, 1, 1], [1, 1, 0, 0], [0; 4]]);
    assert!(score_typed(&story, "cruel\tno\nhello\ttell_adult").unwrap_err().starts_with("line 2: `hello`"));
}
