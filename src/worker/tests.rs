use unscripted_engine::Input;

use super::host::Host;
use crate::protocol::{Command, Export, Frame, Recipe, Reply};

fn finish(host: &mut Host, command: Command) -> Vec<Reply> {
    host.obey((0, command));
    while host.is_busy() {
        host.work();
    }
    host.report()
}

fn frame_after(host: &mut Host, command: Command) -> Frame {
    finish(host, command)
        .into_iter()
        .find_map(|reply| if let Reply::Frame(frame) = reply { Some(*frame) } else { None })
        .unwrap()
}

fn open(story: &str, inputs: Vec<Input>, frontier: u32, step: u32) -> Command {
    Command::Open { recipe: Recipe { story: story.into(), seed: 42, inputs }, frontier, step }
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
fn an_impossible_input_stops_the_run_just_before_it() {
    let early = Input::action(5, "serve_pudding", [("agent", "Ruth")]);
    let replies = finish(&mut Host::default(), open("dinner", vec![early], 30, 30));
    assert!(replies.iter().any(|reply| matches!(reply, Reply::Refused(refusal) if refusal.step == 5)));
    assert!(replies.iter().any(|reply| matches!(reply, Reply::Frame(frame) if frame.step == 4 && frame.why.is_some())));
}

#[test]
fn measures_are_exported_for_every_step_that_has_been_told() {
    let mut host = Host::default();
    let frontier = frame_after(&mut host, open("dinner", Vec::new(), 500, 3)).frontier;
    let Reply::Exported(_, csv) = &finish(&mut host, Command::Export(Export::Measures))[0] else { panic!() };
    assert_eq!(csv.lines().count() as u32, frontier + 1);
}
