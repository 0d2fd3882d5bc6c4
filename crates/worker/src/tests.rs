use unscripted_engine::{Input, Scenario};
use unscripted_protocol::{self as protocol, Answer, Command, Frame, Order, Question, Recipe, Reply, Revised};

use crate::host::Host;
use crate::packs::Packs;

fn packs() -> Packs {
    Packs { given: vec![("dinner".into(), unscripted_stories::pack("dinner").unwrap().into())], language: "en".into() }
}

fn order(command: Command) -> Order {
    Order { number: 0, command, packs: packs().given, language: "en".into() }
}

fn finish(host: &mut Host, command: Command) -> Vec<Reply> {
    host.obey(protocol::decode(&protocol::encode(&order(command))).unwrap());
    while host.is_busy() {
        host.work();
    }
    protocol::decode(&protocol::encode(&host.report())).unwrap()
}

fn frame_after(host: &mut Host, command: Command) -> Frame {
    finish(host, command)
        .into_iter()
        .find_map(|reply| if let Reply::Frame(frame) = reply { Some(*frame) } else { None })
        .unwrap()
}

fn open(story: &str, inputs: Vec<Input>, frontier: u32, step: u32) -> Command {
    Command::Open {
        recipe: Recipe { text: unscripted_stories::text(story).unwrap().into(), seed: 42, inputs, ..Recipe::default() },
        frontier,
        step,
    }
}

#[test]
fn the_page_has_the_engines_lengths_of_a_run() {
    assert_eq!((protocol::DEFAULT_STEPS, protocol::PATIENCE), (Scenario::DEFAULT_STEPS, Scenario::PATIENCE));
}

#[test]
fn a_what_if_keeps_the_original_to_compare_and_to_go_back_to() {
    let mut host = Host::default();
    let before = frame_after(&mut host, open("negotiation", Vec::new(), 20, 20));
    let other = before.simulate.why.as_ref().unwrap().alternatives[1].input.clone();
    let forked = frame_after(&mut host, Command::WhatIf(other));
    let original = forked.story.original.as_ref().unwrap();
    assert_eq!((forked.cursor.step, forked.cursor.frontier, original.frontier), (20, 50, 50));
    assert_eq!(original.lines.first(), before.story.current().next());
    assert_ne!(forked.story.current().next(), before.story.current().next());
    let back = frame_after(&mut host, Command::Resolve { keep_new: false });
    assert_eq!((back.simulate.why, back.cursor.inputs, back.story.original), (before.simulate.why, Vec::new(), None));
}

#[test]
fn a_recipe_brings_back_a_run_with_its_settings() {
    let mut host = Host::default();
    frame_after(&mut host, open("negotiation", Vec::new(), 10, 10));
    for value in [0.3, 0.9] {
        assert_eq!(frame_after(&mut host, Command::Set { path: "forces.friction".into(), value }).now.friction, value);
    }
    let lived = frame_after(&mut host, Command::Seek(40));
    assert_eq!(lived.cursor.inputs, [Input::set(11, "forces.friction", 0.9)]);
    let recovered = frame_after(&mut Host::default(), open("negotiation", lived.cursor.inputs.clone(), 40, 40));
    assert_eq!((recovered.story.lines, recovered.now), (lived.story.lines, lived.now));
}

#[test]
fn stop_takes_one_more_step_and_can_explain_it() {
    let mut host = Host::default();
    frame_after(&mut host, open("negotiation", Vec::new(), 0, 0));
    host.obey(order(Command::Seek(100_000)));
    (0..25).for_each(|_| _ = host.work());
    assert_eq!(frame_after(&mut host, Command::Stop).simulate.why.unwrap().step, 26);
}

#[test]
fn an_impossible_input_stops_the_run_just_before_it_until_it_is_dropped() {
    let (mut host, early) = (Host::default(), Input::action(5, "serve_pudding", [("agent", "Ruth")]));
    let frame = frame_after(&mut host, open("dinner", vec![early], 30, 30));
    assert_eq!((frame.cursor.step, frame.cursor.halted.unwrap().step, frame.simulate.why.unwrap().step), (4, 5, 4));
    frame_after(&mut host, Command::Forget(5));
    assert_eq!(frame_after(&mut host, Command::Seek(30)).cursor.step, 30);
}

#[test]
fn measures_are_exported_for_every_step_that_is_being_told() {
    let mut host = Host::default();
    host.obey(order(open("negotiation", Vec::new(), 40, 3)));
    let replies = finish(&mut host, Command::Ask(Question::Measures(protocol::Measured::Usual, Vec::new())));
    assert!(
        replies.iter().any(|reply| matches!(reply, Reply::Answer(_, Answer::Text(csv)) if csv.lines().count() == 41))
    );
}

#[test]
fn an_edit_marks_the_first_line_that_it_changed_and_a_broken_one_changes_nothing() {
    let (mut host, text) = (Host::default(), unscripted_stories::text("negotiation").unwrap());
    host.obey(order(Command::Look(protocol::Focus { is_editing: true, length: 100, ..Default::default() })));
    let before = frame_after(&mut host, open("negotiation", Vec::new(), 100, 7));
    assert_eq!(
        frame_after(&mut host, Command::Revise(format!("{text}# only a comment"))).edit.revised,
        Some(Revised::Same)
    );
    let first = before.story.lines.iter().find(|line| line.prose.contains("ink")).unwrap().step;
    let edited = frame_after(&mut host, Command::Revise(text.replace("ink", "onk")));
    assert_eq!((edited.edit.revised, edited.cursor.step), (Some(Revised::From(first)), 7));
    assert_eq!(frame_after(&mut host, Command::Revise("title: [".into())).story.lines, edited.story.lines);
}

#[test]
fn moves_follow_a_character_and_an_action_that_are_renamed() {
    let (mut host, text) = (Host::default(), unscripted_stories::text("dinner").unwrap());
    let played = vec![Input::control(1, [("Theo", "person")])];
    let offered = frame_after(&mut host, open("dinner", played, 30, 30)).turn.choices.unwrap().first.remove(0).input;
    let action = serde_json::to_value(&offered).unwrap()["action"].as_str().unwrap().to_owned();
    let before = frame_after(&mut host, Command::Respond(offered.clone(), offered.step()));
    let renamed = text.replace("Theo", "Tam").replace(&action, "act_anew");
    let after = frame_after(&mut host, Command::Revise(renamed));
    let inputs = serde_json::to_string(&after.cursor.inputs).unwrap();
    assert!(inputs.contains("Tam") && inputs.contains("act_anew") && !inputs.contains("Theo"), "{inputs}");
    assert_eq!((after.cursor.halted, after.cursor.step), (None, before.cursor.step));
    assert_eq!(frame_after(&mut host, Command::Revise(text.into())).cursor.inputs, before.cursor.inputs);
}

#[test]
fn a_file_that_is_written_out_tells_the_prepared_story_alone() {
    let lesson = ["lesson.switches.physical.on=false", "lesson.adult=\"Mr: Khan\"", "characters.Zoë.pronouns=they"];
    let cases: [(&str, Option<&str>, &[&str]); 3] = [
        (unscripted_stories::text("break-time").unwrap(), Some("Jo"), &lesson),
        (unscripted_stories::text("negotiation").unwrap(), None, &["forces.witness=0", "turns=round_robin"]),
        ("format: 1\ninclude: dinner\ntitle: Built on it\n", None, &["Ruth.Temper=1", "forces.friction=0.9"]),
    ];
    for (text, old, settings) in cases {
        let mut prepared = Recipe { text: text.into(), ..Recipe::default() };
        prepared.preparation.names.extend(old.map(|old| (old.into(), "Zoë".into())));
        prepared.preparation.settings = settings.iter().map(|&setting| setting.into()).collect();
        let told = |recipe| {
            let frame = frame_after(&mut Host::default(), Command::Open { recipe, frontier: 40, step: 40 });
            (frame.story.lines, frame.now)
        };
        let plain = |text: &str| told(Recipe { text: text.into(), ..Recipe::default() });
        let written = packs().written_out(text, &prepared.preparation).unwrap();
        assert!(plain(&written) == told(prepared) && plain(&written) != plain(text), "{settings:?}");
    }
}

#[test]
fn every_move_can_be_reached_and_not_only_the_favourites() {
    let played = vec![Input::control(1, [("Ophelia", "person")])];
    let frame = frame_after(&mut Host::default(), open("negotiation", played.clone(), 150, 150));
    let scenario = packs().check(unscripted_stories::text("negotiation").unwrap(), &[]).unwrap();
    let mut world = unscripted_engine::World::new(&scenario, 42);
    (0..frame.cursor.step).for_each(|step| _ = world.step_or_pass(if step == 0 { &played } else { &[] }).unwrap());
    let offered: usize = frame.turn.choices.unwrap().more.iter().map(|group| group.choices.len()).sum();
    assert_eq!(offered, world.choices(if frame.cursor.step == 0 { &played } else { &[] }).unwrap().len());
}

#[test]
fn why_not_goes_before_a_survey_and_gives_way_to_the_next() {
    let mut host = Host::default();
    finish(&mut host, open("dinner", Vec::new(), 0, 0));
    finish(&mut host, Command::Look(protocol::Focus { length: 5, is_editing: true, ..Default::default() }));
    let ask = |name: &str| Question::WhyNot(unscripted_engine::workbench::Asked::Ending(name.into()));
    for (number, question) in [Question::Coverage, ask("kept")].into_iter().enumerate() {
        host.obey(Order { number: number as u32 + 1, ..order(Command::Ask(question)) });
        host.work();
    }
    let answers = finish(&mut host, Command::Ask(ask("mended"))).into_iter().filter_map(|reply| match reply {
        Reply::Answer(number, Answer::Findings(findings)) => Some((number, findings[0].name.clone())),
        Reply::Answer(number, _) => Some((number, String::new())),
        _ => None,
    });
    assert_eq!(answers.collect::<Vec<_>>(), [(2, String::new()), (0, "mended".into()), (1, String::new())]);
}
