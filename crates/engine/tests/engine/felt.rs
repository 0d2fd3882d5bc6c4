//! Any event can be felt, and only actions and happenings are unless their author says so.

use unscripted_engine::{Event, Input, World};

use crate::{after, play, problems, scenario};

/// Jo is upset by anything with the tag `grim`. Pat is the player.
const CAST: &str = "
turns: round_robin
places: {yard: {ways: shed}, shed: {}}
world: {n: {range: [0, 9]}}
characters:
  Pat: {mind: player}
  Jo: {mind: affect, reactions: [{tags: grim, desirability: -6}]}
";
const WAIT: &str = "actions: {wait: {roles: agent, text: <agent> waits.}}\n";
const OVER: &str = "endings: {over: {when: false, text: Over.}}\n";

/// Each kind of event by its name in a log, with a story in which it has `FELT` among its keys.
fn kinds() -> Vec<(&'static str, String)> {
    let episode = |more: &str| format!("{OVER}episodes: {{one: {{place: yard, cast: [Jo, Pat], steps: 1, {more}}}}}\n");
    let talk = |talk: &str, advice: &str| {
        format!(
            "{}talk: {{with: Jo, ask: Well?, {talk}}}\nadvice: {{rest: {{label: Rest, accept: Yes., {advice}}}}}\nplayer: {{policy: rest}}\n",
            episode("")
        )
    };
    let plot = |more: &str| format!("director: {{kind: plot, mode: reactive}}\nplot: {{first: {{{more}}}}}\n");
    let direction = "directions: {nudge: {class: luck, obtrusiveness: 1, do: world.n = 1, FELT}}";
    let kinds = [
        ("opening", "opening: {text: Rain., FELT}".to_owned()),
        ("ending", "endings: {over: {when: true, text: Over., FELT}}".to_owned()),
        ("episode", episode("opening: {text: Rain., FELT}")),
        ("cue", episode("cues: [{text: Thunder., FELT}]")),
        ("episode_end", episode("closing: {text: Dusk., FELT}")),
        ("talk", talk("FELT", "")),
        ("advice", talk("", "FELT")),
        ("plot_point", plot("text: A scream., FELT")),
        ("line", plot("scene: [{speaker: Pat, say: Boo., FELT}]")),
        ("sound", plot("at: shed, sound: {text: A crash., FELT}")),
        ("direction", plot("window: 0, when: [{that: world.n == 1, class: luck}]") + direction),
        ("trigger", "triggers: {prod: {on: idle, after: 1, text: A draught., FELT}}".to_owned()),
    ];
    kinds.into()
}

/// Whether the event happened, and Jo's distress at the end of its step.
fn distress_after(kind: &str, yaml: &str) -> f64 {
    let mut world = World::new(&scenario(&format!("{CAST}{WAIT}{yaml}")), 0);
    let has_happened = (0..8).any(|_| world.step_or_pass(&[]).unwrap().iter().any(|event| event.action() == kind));
    assert!(has_happened, "no {kind} in {yaml}");
    world.measure("distress.Jo").unwrap()
}

#[test]
fn every_kind_of_event_is_felt_if_it_says_so_and_not_otherwise() {
    for (kind, yaml) in kinds() {
        assert!(distress_after(kind, &yaml.replace("FELT", "felt: true, tags: grim")) > 5.0, "{kind}");
        assert_eq!(distress_after(kind, &yaml.replace("FELT", "felt: false")), 0.0, "{kind}");
    }
}

#[test]
fn an_event_is_not_felt_by_someone_who_is_elsewhere() {
    let yaml = "director: {kind: plot}\nplot: {first: {at: shed, text: A scream., felt: true, tags: grim}}";
    assert_eq!(distress_after("plot_point", yaml), 0.0);
}

#[test]
fn an_action_is_felt_unless_it_says_otherwise() {
    let distress = |felt: &str| {
        let story = scenario(&format!("{CAST}actions: {{sneer: {{roles: agent, tags: grim, {felt}}}}}"));
        play(&story, 0, 1, &[Input::action(1, "sneer", [("agent", "Pat")])]).0.measure("distress.Jo").unwrap()
    };
    assert_eq!([distress(""), distress("felt: false")], [6.0, 0.0]);
}

#[test]
fn an_action_that_is_not_felt_moves_no_onlooker_and_earns_no_grudge() {
    let measures = |felt: &str| {
        let yaml = format!(
            "characters: {{Ada: {{mind: forces}}, Bram: {{mind: forces, ideals: {{Personal: {{Energy: 0}}}}}}}}
actions: {{shout: {{roles: agent, urge: 1, do: agent.Energy += 0.2, {felt}}}}}"
        );
        let world = after(&yaml, 1);
        ["Bram.Energy", "hostility.Bram.Ada"].map(|name| (100.0 * world.measure(name).unwrap()).round())
    };
    assert_eq!([measures(""), measures("felt: false")], [[64.0, 14.0], [50.0, 0.0]]);
}

#[test]
fn a_felt_event_has_its_tags_in_the_log_and_can_be_looked_back_at() {
    let yaml = "opening: {text: Rain., felt: true, tags: grim}\nendings: {wet: {when: happened(grim), text: Wet.}}";
    let (world, events) = play(&scenario(yaml), 0, 1, &[]);
    assert_eq!((world.ending(), events.iter().flat_map(Event::tags).collect()), (Some("wet"), vec!["grim"]));
}

#[test]
fn tags_on_an_event_that_is_not_felt_get_a_warning() {
    assert!(problems("endings: {wet: {when: true, text: Wet., tags: grim}}").contains("add `felt: true`"));
}
