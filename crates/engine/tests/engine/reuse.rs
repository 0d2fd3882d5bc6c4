//! Packs that say what they need, that are included in part, and that lose a character or an action.

use expect_test::expect;
use unscripted_engine::workbench::document::inlined;
use unscripted_engine::workbench::script;
use unscripted_engine::{Scenario, Source};

use crate::{listed, play};

const CONTEST: &str = "format: 1
title: A Contest
needs:
  characters: {One: {mind: affect}, Two: {mind: affect}}
  grammar: {prize: the cup, cheer: Hooray}
  opening: It begins.
actions:
  boast: {roles: [agent, recipient], urge: 1, text: '<agent> wants [prize].', say: '[cheer]!'}
";

const SUPPER: &str = "format: 1
title: Supper
turns: round_robin
opening: Ms Hill has cooked.
forces: {propositions: [Energy], themes: [Personal]}
world: {told: {start: false}}
characters:
  Ada: {mind: forces, hostility: {Ms Hill: 0.5}, grammar: {oath: Drat}}
  Ms Hill: {mind: forces, grammar: {oath: Really}}
  Jo: {mind: affect, grammar: {oath: Bother}, reactions: [{action: ask, desirability: -1}], tendencies: [{action: ask, emotion: joy}]}
grammar:
  subject: the <topic>
actions:
  grumble:
    roles: [agent]
    tags: [harm]
    urge: 1
    do: [Ms Hill.Energy += 0.1, agent.Energy += 0.1]
    text:
      - <agent> grumbles.
      - <agent> glares at <Ms Hill>.
      - <agent> insults Ms Hill's soup.
      - {by: Ms Hill, text: <agent> sniffs.}
      - {by: [Ms Hill, Ada], text: <agent> tuts.}
      - {when: [step > 1, Ms Hill.present], text: <agent> whispers.}
      - '[Oath], says <agent>.'
  carve: {roles: [agent], only: Ms Hill, do: world.told = true, text: <agent> carves.}
  thank: {roles: [agent], when: happened(carve), text: <agent> gives thanks.}
  ask: {roles: [agent, recipient], tags: [talk], pick: {topic: [work]}, expects: [answer], text: '<agent> asks about [subject].'}
  answer: {roles: [agent, recipient], text: <agent> answers.}
endings:
  thanked: {when: happened(thank), text: All are thankful.}
  late: {when: step > 9, text: It is late.}
patterns:
  asking: {events: [{action: ask}]}
";

fn source(text: &str) -> Source {
    let packs = [("contest", CONTEST), ("supper", SUPPER)];
    Source::new("f", text)
        .with_packs(|name| packs.iter().find(|pack| pack.0 == name).map(|pack| Source::new(name, pack.1)))
}

/// Its problems, and then every line that it could tell.
fn lines(source: &Source) -> String {
    Scenario::check(source, &[]).map_or_else(
        |problems| listed(&problems),
        |story| {
            let passages = script(&story).into_iter().map(|own| format!("{}: {}\n", own.title, own.lines.join(" / ")));
            listed(story.warnings()) + &passages.collect::<String>()
        },
    )
}

#[test]
fn a_pack_checks_and_runs_by_itself_on_its_samples() {
    let story = Scenario::check(&source(CONTEST), &[]).unwrap();
    assert_eq!(story.warnings(), []);
    assert!(play(&story, 0, 1, &[]).1[1].text().ends_with("wants the cup. “Hooray!”"));
}

#[test]
fn a_story_is_told_once_of_each_need_that_it_does_not_meet() {
    expect![[r#"
        f:1:10: error: this pack needs at least 2 characters, and the story has 0
        f:1:10: error: this pack needs `prize` under `grammar`; add your own there, like `prize: the cup`
        f:1:10: error: this pack needs `cheer` under `grammar`; add your own there, like `cheer: Hooray`
        f:1:10: error: this pack needs `opening`; add your own, like `opening: It begins.`
    "#]]
    .assert_eq(&lines(&source("include: contest")));
    expect![[r#"
        f:1:10: error: this pack needs at least 2 characters, and the story has 1
    "#]]
    .assert_eq(&lines(&source(
        "include: contest\nopening: Hi.\ngrammar: {prize: x, cheer: y}\ncharacters: {A: {mind: affect}}",
    )));
}

#[test]
fn a_story_that_meets_the_needs_has_none_of_the_samples() {
    let cast = "characters: {A: {mind: affect, grammar: {cheer: Yes}}, B: {mind: affect, grammar: {cheer: Ha}}}";
    let told = lines(&source(&format!("include: contest\nopening: Go.\ngrammar: {{prize: the job}}\n{cast}")));
    assert!(
        told.contains("the job")
            && ["One", "cup", "Hooray", "begins", "error"].iter().all(|sample| !told.contains(sample)),
        "{told}"
    );
}

#[test]
fn a_character_takes_with_them_what_relied_on_them() {
    expect![[r#"
        : Supper / ‹someone› tries, but cannot.
        Grumble: ‹agent› grumbles. / ‹agent› tuts. / [Oath], says ‹agent›.
        Ask: ‹agent› asks about [Subject].
        Answer: ‹agent› answers.
        Late: It is late.
        Subject: the work
        Oath: Drat / Bother
    "#]]
    .assert_eq(&lines(&source("include: supper\ncharacters: {Ms Hill: ~}")));
}

#[test]
fn an_action_takes_with_it_the_rules_and_reactions_that_only_it_used() {
    let told = lines(&source("include: supper\nactions: {ask: ~, answer: ~}"));
    assert!(
        told.contains("carves") && !told.contains("asks") && !told.contains("f:") && !told.contains("supper:"),
        "{told}"
    );
}

#[test]
fn a_new_cast_is_told_which_rules_would_bring_lines_back() {
    let story = "include: {pack: supper, without: [characters, opening]}\ncharacters: {Bo: {mind: forces}, Cy: {mind: forces}}\n";
    expect![[r#"
        f:1:10: warning: the pack's lines that use `oath` are left out, as only characters who are gone had those rules; to keep them, add `oath` and any others under `grammar`, or give each character their own
        : Supper
        Grumble: ‹agent› grumbles.
        Ask: ‹agent› asks about [Subject].
        Answer: ‹agent› answers.
        Late: It is late.
        Subject: the work
    "#]].assert_eq(&lines(&source(story)));
    let voiced = lines(&source(&format!("{story}grammar: {{oath: Gosh}}")));
    assert!(voiced.contains("Gosh, says") && !voiced.contains("warning"), "{voiced}");
}

#[test]
fn a_part_is_picked_by_tag_or_by_name_and_replies_follow_their_questions() {
    let actions = |part: &str| {
        let told = lines(&source(&format!("include: {{pack: supper, {part}}}")));
        assert!(!told.contains("error"), "{told}");
        let known = ["Grumble", "Carve", "Thank:", "Ask", "Answer", "Thanked"].into_iter();
        known.filter(|action| told.contains(&format!("\n{action}"))).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(actions("only: talk"), "Ask Answer");
    assert_eq!(actions("only: [harm, carve]"), "Grumble Carve");
    assert_eq!(actions("without: talk"), "Grumble Carve Thank: Thanked");
    assert_eq!(actions("only: [harm, talk], without: ask"), "Grumble");
    expect![[r#"
        f:1:33: error: no name, tag or key in the pack called `hram`; did you mean `harm`?
        f:1:40: error: no key in a part of a pack called `witout`; did you mean `without`?
        f:1:53: warning: this pack has been included already, so this entry adds nothing
    "#]]
    .assert_eq(&lines(&source("include: [{pack: supper, only: [hram], witout: []}, {pack: supper, only: ask}]")));
}

#[test]
fn the_storys_own_slips_and_a_packs_are_still_reported() {
    let own = "include: supper\ncharacters: {Ms Hill: ~}\nendings: {own: {when: Ms Hill.present, text: x}}";
    assert!(lines(&source(own)).starts_with("f:3:23: error: no role, character or word `Ms`"));
    let pack = "include: [supper, {actions: {carve: {urge: Adda.Energy, only: Ada}}}]\ncharacters: {Ms Hill: ~}";
    assert!(lines(&source(pack)).contains("error: no role, character or word `Adda`"));
}

#[test]
fn a_part_tells_the_same_story_when_it_is_written_out_for_a_link() {
    let story = source("include: {pack: supper, without: [Ms Hill, talk]}");
    let alone = inlined(&story, |_| false).unwrap();
    assert_eq!(lines(&Source::new("f", &alone)), lines(&story));
}
