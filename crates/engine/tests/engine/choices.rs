//! What a game can offer to the person who is awaited.

use unscripted_engine::{Input, Step, World};

use crate::{LESSON, after, check, deed};

const SHOP: &str = "
attributes: {purse: {range: [0, 9], start: 0}}
actions:
  greet: {roles: [agent, recipient], label: Greet <recipient>}
  buy: {roles: agent, when: agent.purse > 0}
";

fn labels(world: &World, inputs: &[Input]) -> Vec<String> {
    world.choices(inputs).unwrap().into_iter().map(|choice| choice.label).collect()
}

#[test]
fn choices_follow_the_inputs_that_come_before_the_move() {
    let mut world = after(SHOP, 1);
    let mut inputs = vec![Input::control(2, [("Bram", "person")])];
    assert_eq!(labels(&world, &[]), [""; 0]);
    assert_eq!(labels(&world, &inputs), ["Greet Ada", "Greet Cleo"]);
    inputs.push(Input::set(2, "Bram.purse", 1.0));
    assert_eq!(labels(&world, &inputs), ["Greet Ada", "Greet Cleo", "Buy"]);
    assert_eq!(world.choices(&[Input::pass(9)]).unwrap_err().reason, "this input is for step 9");

    inputs.push(world.choices(&inputs).unwrap().remove(1).input);
    assert_eq!(labels(&world, &inputs), [""; 0]);
    assert_eq!(deed(&world.step_or_pass(&inputs).unwrap()[0]), "greet Bram Cleo");
}

#[test]
fn a_talk_offers_kinds_of_advice_and_an_ended_story_offers_nothing() {
    let mut world = World::new(&check(LESSON).unwrap(), 0);
    while let Step::Taken(_) = world.step(&[]).unwrap() {}
    let choices = world.choices(&[]).unwrap();
    assert!(choices.len() > 1);
    for choice in choices {
        let events = world.clone().step_or_pass(std::slice::from_ref(&choice.input)).unwrap();
        assert_eq!(choice.input, Input::advice(world.steps() + 1, events[0].advice().unwrap().0));
    }
    while world.ending().is_none() {
        world.step_or_pass(&[]).unwrap();
    }
    assert_eq!(labels(&world, &[]), [""; 0]);
}
