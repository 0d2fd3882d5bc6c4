//! Playing a life in a town, and dropping in on it.

use unscripted_engine::{Event, Input, Scenario, Step, World};

use crate::towns::file;
use crate::{at, check, deed, listed, play};

fn town(yaml: &str) -> Scenario {
    check(&file(yaml)).unwrap_or_else(|problems| panic!("{}", listed(&problems)))
}

/// A world in which a person plays someone, at the first step that awaits them.
fn awaiting(yaml: &str, who: &str) -> World {
    let mut world = World::new(&town(yaml), 0);
    world.step_or_pass(&[Input::control(1, [(who, "person")])]).unwrap();
    while !matches!(world.step(&[]).unwrap(), Step::Awaiting(_)) {
        assert!(world.steps() < 200, "nothing is asked");
    }
    world
}

fn choose(world: &mut World, label: &str) -> Vec<String> {
    let choices = world.choices(&[]).unwrap();
    let choice = choices.iter().find(|choice| choice.label == label).unwrap_or_else(|| panic!("{choices:?}"));
    world.step_or_pass(std::slice::from_ref(&choice.input)).unwrap().iter().map(deed).collect()
}

const WOOING: &str = "
calendar: {turns: 0.01}
attributes: {cold: {start: false}}
actions:
  woo:
    roles: [agent, recipient]
    rate: 1
    when: agent == Ada
    refuses: {recipient: recipient.cold}
    asks: {agent: 'Will you woo <recipient>?', recipient: '<agent> woos you. Well?'}
  spurn: {roles: [agent, recipient], instead_of: woo, cast: {agent: {was: recipient}, recipient: {was: agent}}, asks: {}}
";

#[test]
fn a_life_event_waits_for_the_answer_of_whoever_is_played() {
    let world = awaiting(WOOING, "Bram");
    assert_eq!(world.question(&[]).unwrap(), "Ada woos you. Well?");
    assert_eq!(choose(&mut world.clone(), "Yes"), ["woo Ada Bram"]);
    assert_eq!(choose(&mut world.clone(), "No"), ["spurn Bram Ada"]);
}

#[test]
fn nobody_is_turned_down_before_they_have_chosen_to_ask() {
    let world = awaiting(&format!("{WOOING}characters: {{Bram: {{start: {{cold: true}}}}}}"), "Ada");
    assert_eq!(world.question(&[]).unwrap(), "Will you woo Bram?");
    assert_eq!(choose(&mut world.clone(), "Yes"), ["spurn Bram Ada"]);
    assert_eq!(choose(&mut world.clone(), "No"), [""; 0]);
}

#[test]
fn the_dead_go_on_as_an_heir() {
    let yaml = "
calendar: {turns: 0.01}
actions:
  bear: {roles: [agent, child], founding: 1, cast: {agent: {from: residents, when: agent == Ada}, child: {new: person, parents: agent}}, asks: {}}
  die: {roles: [agent], rate: 1, when: agent == Ada, do: agent.present = false, asks: {}}
  hum: {roles: [agent], rate: 1, asks: {agent: 'Will you hum, <agent>?'}, when: not Ada.present}
";
    let mut world = awaiting(yaml, "Ada");
    choose(&mut world, "Go on as Al");
    while world.question(&[]).is_none() {
        world.step_or_pass(&[]).unwrap();
        assert!(world.steps() < 400);
    }
    assert_eq!(world.question(&[]).unwrap(), "Will you hum, Al?");
}

const TALK: &str = "
calendar: {turns: 0.01}
characters: {Cleo: {mind: resident, start: {age: 20}}, Dan: {mind: resident, start: {age: 9}}}
archetypes: {inn: {name: the Bell, capacity: 9}}
relations: {grudge: {start: false}, feud: {same_as: grudge, start: false}}
visits:
  evening: {guests: self.age >= 18, invited: 1, steps: 4, opening: <list(true)> are at <host>., closing: They go home.}
actions:
  open: {roles: [place], founding: 1, cast: {place: {new: inn}}}
  sneer: {roles: [agent, recipient], urge: 1, do: 'feud(recipient, agent) = true', text: <agent> sneers.}
  sulk: {roles: [agent, recipient], rate: 12, cast: {recipient: {from: grudge}}}
";

fn drop_in(step: u32) -> Input {
    Input::visit(step, [("host", "the Bell")])
}

#[test]
fn the_calendar_waits_for_a_visit_and_what_was_done_there_goes_on_with_it() {
    let has = |events: &[Event], action| events.iter().any(|event| event.action() == action);
    let (_, unvisited) = play(&town(TALK), 0, 30, &[]);
    assert!(!has(&unvisited, "sneer") && !has(&unvisited, "sulk"));
    let (world, events) = play(&town(TALK), 0, 30, &[drop_in(3)]);
    let actions: Vec<&str> = events.iter().skip_while(|event| event.step() < 3).map(Event::action).take(6).collect();
    assert_eq!(actions, ["visit", "sneer", "sneer", "sneer", "sneer", "visit_end"]);
    assert!(events.iter().any(|event| event.text() == "Ada, Bram and Cleo are at the Bell."));
    assert!(has(&events, "sulk") && events.iter().flat_map(Event::roles).all(|(_, name)| name != "Dan"));
    assert_eq!(world.calendar_steps(), 24);
}

#[test]
fn a_visit_can_be_cut_short_but_not_begun_twice_or_ended_unbegun() {
    let (mut world, _) = play(&town(TALK), 0, 3, &[drop_in(3)]);
    assert_eq!(world.step(&[drop_in(4)]).unwrap_err().reason, "a visit is already going on");
    assert_eq!(world.step_or_pass(&[Input::end_of_visit(4)]).unwrap()[0].text(), "They go home.");
    assert_eq!(world.step(&[Input::end_of_visit(5)]).unwrap_err().reason, "there is no visit to end");
}

#[test]
fn a_world_that_is_saved_in_a_visit_or_at_a_question_goes_on_the_same() {
    let (visited, asked) = (town(TALK), town(WOOING));
    for (scenario, mut world) in [(&visited, play(&visited, 0, 4, &[drop_in(3)]).0), (&asked, awaiting(WOOING, "Bram"))]
    {
        let mut restored = World::load(scenario, &world.save()).unwrap().0;
        for _ in 0..30 {
            let [one, other] =
                [&mut world, &mut restored].map(|world| format!("{:?}", world.step_or_pass(&[]).unwrap()));
            assert_eq!(one, other);
        }
    }
}

#[test]
fn a_tale_can_be_told_of_someone_who_has_gone() {
    let yaml = "
characters: {Cleo: {mind: resident, start: {age: 20}}}
actions:
  flee: {roles: [agent], founding: 1, cast: {agent: {from: residents, when: agent == Cleo}}, news: 5, seen: 0, do: agent.present = false, recalled: fled}
  tell: {roles: [agent, recipient], rate: 0.001, with: {tale: lie}, passes: tale, text: <tale>.}
";
    let line = r#"{"step": 2, "action": "tell", "roles": {"agent": "Ada", "recipient": "Bram", "tale": {"action": "flee", "roles": {"agent": "Cleo"}}}}"#;
    let scenario = town(yaml);
    let inputs = Input::read_lines(&unscripted_engine::Source::new("inputs", line), &scenario).unwrap();
    assert_eq!(at(&scenario, 0, 2, &inputs).lines(2..=2)[0].prose, "Cleo fled.");
}
