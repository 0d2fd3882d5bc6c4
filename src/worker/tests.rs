use unscripted_engine::Input;

use super::host::Host;
use crate::protocol::{self, Answer, Command, Frame, Question, Recipe, Reply, Revised};

fn finish(host: &mut Host, command: Command) -> Vec<Reply> {
    host.obey(protocol::decode(&protocol::encode(&(0_u32, command))).unwrap());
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
fn a_what_if_keeps_the_original_to_compare_and_to_go_back_to() {
    let mut host = Host::default();
    let before = frame_after(&mut host, open("negotiation", Vec::new(), 20, 20));
    let other = before.why.as_ref().unwrap().alternatives[1].input.clone();
    let forked = frame_after(&mut host, Command::WhatIf(other));
    let original = forked.original.as_ref().unwrap();
    assert_eq!((forked.step, forked.frontier, original.frontier), (20, 50, 50));
    assert_eq!(original.lines.first(), before.current().next());
    assert_ne!(forked.current().next(), before.current().next());
    let back = frame_after(&mut host, Command::Resolve { keep_new: false });
    assert_eq!((back.why, back.inputs, back.original), (before.why, Vec::new(), None));
}

#[test]
fn a_recipe_brings_back_a_run_with_its_settings() {
    let mut host = Host::default();
    frame_after(&mut host, open("negotiation", Vec::new(), 10, 10));
    for value in [0.3, 0.9] {
        assert_eq!(frame_after(&mut host, Command::Set { path: "forces.friction".into(), value }).now.friction, value);
    }
    let lived = frame_after(&mut host, Command::Seek(40));
    assert_eq!(lived.inputs, [Input::set(11, "forces.friction", 0.9)]);
    let recovered = frame_after(&mut Host::default(), open("negotiation", lived.inputs.clone(), 40, 40));
    assert_eq!((recovered.lines, recovered.now), (lived.lines, lived.now));
}

#[test]
fn stop_takes_one_more_step_and_can_explain_it() {
    let mut host = Host::default();
    frame_after(&mut host, open("negotiation", Vec::new(), 0, 0));
    host.obey((0, Command::Seek(100_000)));
    (0..25).for_each(|_| _ = host.work());
    assert_eq!(frame_after(&mut host, Command::Stop).why.unwrap().step, 26);
}

#[test]
fn an_impossible_input_stops_the_run_just_before_it_until_it_is_dropped() {
    let (mut host, early) = (Host::default(), Input::action(5, "serve_pudding", [("agent", "Ruth")]));
    let frame = frame_after(&mut host, open("dinner", vec![early], 30, 30));
    assert_eq!((frame.step, frame.halted.unwrap().step, frame.why.unwrap().step), (4, 5, 4));
    frame_after(&mut host, Command::Forget(5));
    assert_eq!(frame_after(&mut host, Command::Seek(30)).step, 30);
}

#[test]
fn measures_are_exported_for_every_step_that_is_being_told() {
    let mut host = Host::default();
    host.obey((0, open("negotiation", Vec::new(), 40, 3)));
    let replies = finish(&mut host, Command::Ask(Question::Measures(protocol::Measured::Usual, Vec::new())));
    assert!(
        replies.iter().any(|reply| matches!(reply, Reply::Answer(_, Answer::Text(csv)) if csv.lines().count() == 41))
    );
}

#[test]
fn an_edit_marks_the_first_line_that_it_changed_and_a_broken_one_changes_nothing() {
    let (mut host, text) = (Host::default(), unscripted_stories::text("negotiation").unwrap());
    let before = frame_after(&mut host, open("negotiation", Vec::new(), 100, 7));
    assert_eq!(frame_after(&mut host, Command::Revise(format!("{text}# only a comment"))).revised, Some(Revised::Same));
    let first = before.lines.iter().find(|line| line.prose.contains("ink")).unwrap().step;
    let edited = frame_after(&mut host, Command::Revise(text.replace("ink", "onk")));
    assert_eq!((edited.revised, edited.step), (Some(Revised::From(first)), 7));
    assert_eq!(frame_after(&mut host, Command::Revise("title: [".into())).lines, edited.lines);
}
