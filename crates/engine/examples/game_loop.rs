//! A small game: it tells each event, and asks the player what to do when their turn comes.
//!
//! `cargo run --example game_loop`

use std::error::Error;
use std::io::{self, BufRead, Write};

use unscripted_engine::{Input, Scenario, Source, Step, World};

const STORY: &str = "
format: 1
title: The Ferry
turns: round_robin
forces: {propositions: [Warmth], themes: [Personal]}
world: {goodwill: {range: [0, 2], start: 0}}
characters:
  Odo: {mind: forces, pronouns: he, ideals: {Personal: {Warmth: 1}}}
  Wren: {mind: player, pronouns: she}
actions:
  grumble: {roles: agent, only: Odo, when: world.goodwill == 0, text: <agent> frowns at the river.}
  whistle: {roles: agent, only: Odo, when: world.goodwill > 0, text: <agent> whistles a little.}
  demand:
    roles: [agent, recipient]
    only: Wren
    do: world.goodwill = 0
    label: Demand a crossing
    say: Row me over, <recipient.name>!
  share:
    roles: [agent, recipient]
    only: Wren
    do: world.goodwill += 1
    label: Share your bread
    text: <agent> hands <recipient> some bread.
endings:
  across: {when: world.goodwill == 2, text: The ferry pushes off.}
";

fn play(keys: impl BufRead, screen: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let scenario = Scenario::check(&Source::new("ferry.yaml", STORY), &[]).map_err(|problems| problems[0].clone())?;
    let (mut world, mut inputs, mut keys) = (World::new(&scenario, 7), Vec::new(), keys.lines());
    loop {
        match world.step(&std::mem::take(&mut inputs))? {
            Step::Taken(events) => events.iter().try_for_each(|event| writeln!(screen, "{}", event.text()))?,
            Step::Awaiting(who) => {
                let choices = world.choices(&[])?;
                for (number, choice) in (1..).zip(&choices) {
                    writeln!(screen, "  {number}. {}", choice.label)?;
                }
                writeln!(screen, "What does {who} do? Anything but these numbers passes.")?;
                let Some(typed) = keys.next().transpose()? else { return Ok(()) };
                let chosen = typed.trim().parse().ok().and_then(|number: usize| choices.get(number.checked_sub(1)?));
                inputs.push(chosen.map_or(Input::pass(world.steps() + 1), |choice| choice.input.clone()));
            }
            _ => return Ok(()),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    play(io::stdin().lock(), &mut io::stdout())
}

#[test]
fn bread_pays_the_fare() {
    let mut screen = Vec::new();
    play("2\nwait\n2\n".as_bytes(), &mut screen).unwrap();
    let menu = "  1. Demand a crossing\n  2. Share your bread\nWhat does Wren do? Anything but these numbers passes.\n";
    let expected = format!(
        "Odo frowns at the river.\n{menu}Wren hands Odo some bread.\nOdo whistles a little.\n{menu}\
         Odo whistles a little.\n{menu}Wren hands Odo some bread.\nThe ferry pushes off.\n"
    );
    assert_eq!(String::from_utf8(screen).unwrap(), expected);
}
