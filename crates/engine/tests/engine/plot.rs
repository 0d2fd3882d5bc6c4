//! The plot director, with the examples from Magerko and Laird (2004).

use expect_test::expect;
use unscripted_engine::workbench::limits::{MAX_PLOT_ENTRIES, MAX_PLOT_VARIABLES};
use unscripted_engine::workbench::{Grounds, Intervention, Occasion, PromptKind, Reason, Run, Standing};
use unscripted_engine::{Event, Input, Scenario, Setting, Source};

use crate::{at, listed, play, problems};

pub const HAUNT: &str = include_str!("../haunt.yaml");

fn checked(settings: &[&str]) -> Result<Scenario, Vec<unscripted_engine::Problem>> {
    let settings: Vec<Setting> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    Scenario::check(&Source::new("f", HAUNT), &settings)
}

pub fn haunt(settings: &[&str]) -> Scenario {
    checked(settings).unwrap_or_else(|problems| panic!("{}", listed(&problems)))
}

/// "go lounge", or "pass", for one of the ghost's turns.
pub fn ghost(turn: u32, made: &str) -> Input {
    let step = 3 * turn - 2;
    made.split_once(' ').map_or(Input::pass(step), |(action, thing)| {
        let role = if matches!(action, "go" | "listen") { "to" } else { "thing" };
        Input::action(step, action, [("agent", "Ghost"), (role, thing)])
    })
}

pub fn moves(made: &[&str]) -> Vec<Input> {
    made.iter().zip(1..).map(|(made, turn)| ghost(turn, made)).collect()
}

/// The ghost passes once the moves have run out.
pub fn after_turns(scenario: &Scenario, turns: u32, made: &[&str]) -> Run {
    let made: Vec<&str> = made.iter().copied().chain(std::iter::repeat("pass")).take(turns as usize).collect();
    at(scenario, 0, 3 * turns, &moves(&made))
}

fn told(run: &Run) -> Vec<String> {
    run.perceived_lines(0..=run.step()).into_iter().map(|line| line.prose).collect()
}

fn occasion(string: &Intervention) -> (Occasion, i64) {
    let Grounds::Direction { occasion, left, .. } = string.grounds else { panic!("{string:?}") };
    (occasion, left)
}

fn measures(scenario: &Scenario, turns: u32, made: &[&str]) -> [f64; 4] {
    let world = play(scenario, 0, 3 * turns, &moves(made)).0;
    ["done", "missed", "late", "obtrusiveness"].map(|name| world.measure(&format!("plot.{name}")).unwrap())
}

#[test]
fn the_overheard_talk_binds_its_room_and_a_later_point_reuses_it() {
    for room in ["lounge", "porch"] {
        let starts = ["Innkeeper", "Sally"].map(|who| format!("characters.{who}.start.place={room}"));
        let scenario = haunt(&["director.mode=watch", "characters.Sally.start.pale=true", &starts[0], &starts[1]]);
        let (listen, go) = (format!("listen {room}"), format!("go {room}"));
        let waiting = after_turns(&scenario, 6, &[&listen, "read book"]);
        let report = waiting.plot().unwrap();
        assert_eq!(report.variables[0].1.as_ref().unwrap().to_lowercase(), room);
        assert_eq!(report.variables[1].1.as_deref(), Some("Sally"));
        assert_eq!(report.points[2].standing, Standing::Active, "the lobby is not the room");
        assert_eq!(told(&waiting)[1..3], ["“Where is he?” asks Sally.", "“Missing,” says Innkeeper."]);

        let back = after_turns(&scenario, 7, &[&listen, "read book", "pass", "pass", "pass", "pass", &go]);
        assert!(told(&back).ends_with(&[format!("Back in the {room}, Sally faints."), "Sally wakes.".into()]));
    }
}

#[test]
fn a_player_who_lingers_is_drawn_by_the_clock_before_the_window_closes() {
    // They stay where they are unless they hear something.
    let lingerer = ["player.policy=curious", "characters.Ghost.start.place=porch"];
    for seed in 0..20 {
        let run = at(&haunt(&lingerer), seed, 24, &[]);
        let (first, talk) = (&run.interventions()[0], &run.plot().unwrap().points[0]);
        assert_eq!(
            (&*first.label, &first.lines[..]),
            ("The clock", &[("A clock chimes in the lounge.".into(), true)][..])
        );
        assert!(matches!(occasion(first), (Occasion::Foreseen(chance), 1..=4) if chance < 0.5), "{first:?}");
        assert!(matches!(talk.standing, Standing::Done { .. }) && talk.lateness == 0, "seed {seed}: {talk:?}");
    }
    let run = at(&haunt(&[&lingerer[..], &["director.mode=reactive"]].concat()), 0, 36, &[]);
    assert_eq!(occasion(&run.interventions()[0]), (Occasion::Missed, -1));
    assert_eq!(run.plot().unwrap().points[0].lateness, 3);
}

#[test]
fn a_destroyed_book_is_replaced_somewhere_not_yet_seen() {
    // The nearest rooms have been seen, and the attic is dark.
    let made = ["burn book", "go porch", "go lobby", "go lounge", "go study", "read copy"];
    let run = after_turns(&haunt(&[]), 6, &made);
    let [repair] = &run.interventions()[..] else { panic!("{:?}", run.interventions()) };
    let Grounds::Direction { is_impossible: true, is_repair: true, cast, .. } = &repair.grounds else {
        panic!("{repair:?}")
    };
    assert_eq!(cast[2..], [("spare".into(), "Copy".into()), ("spot".into(), "Study".into())]);
    assert!(matches!(run.plot().unwrap().points[1].standing, Standing::Done { turn: 6, .. }));
}

#[test]
fn with_nowhere_unseen_to_put_it_the_book_is_not_replaced() {
    let run = after_turns(&haunt(&["characters.Ghost.knows=[porch, study]"]), 20, &["burn book", "go lounge"]);
    let reading = &run.plot().unwrap().points[1];
    assert_eq!((reading.standing, reading.conditions[0].is_impossible), (Standing::Late, true));
    assert_eq!(run.interventions(), []);
}

#[test]
fn what_is_only_unlikely_is_not_repaired() {
    let run = after_turns(&haunt(&[]), 20, &["go lounge", "go study"]);
    let reading = &run.plot().unwrap().points[1];
    assert_eq!((reading.standing, reading.conditions[0].is_impossible), (Standing::Late, false));
    assert_eq!(run.interventions(), []);
}

#[test]
fn the_least_obtrusive_direction_that_works_is_taken() {
    let useless = "directions.whisper={class: nerve, obtrusiveness: 1, text: Psst.}";
    let blunt = "directions.blanch={class: nerve, obtrusiveness: 9, do: who.pale = true}";
    let still = "actions.go.when=agent != Ghost or turns() < 3";
    let run = after_turns(&haunt(&["director.mode=reactive", useless, blunt, still]), 16, &["read book", "go lounge"]);
    let [string] = &run.interventions()[..] else { panic!("{:?}", run.interventions()) };
    let Grounds::Direction { tried, condition, .. } = &string.grounds else { panic!() };
    let tried: Vec<_> = tried.iter().map(|tried| (&*tried.label, tried.chance)).collect();
    assert_eq!((&**condition, tried), ("guest.pale", vec![("Whisper", 0.0), ("Fright", 1.0)]));
}

#[test]
fn why_names_the_direction_behind_a_need_a_goal_or_an_order() {
    let cases = [
        ("Innkeeper.place == porch", "Thirst", 2),
        ("Sally.place == study", "Tiredness", 3),
        ("{that: Sally.pale, class: nerve}", "Fright", 3),
    ];
    for (condition, label, step) in cases {
        let point = format!("plot={{only: {{window: 0, when: [{condition}]}}}}");
        let scenario = haunt(&["director.mode=reactive", &point, "endings.over.when=false"]);
        let inputs = moves(&["pass"]);
        let staged = at(&scenario, 0, 1, &inputs).why().unwrap().staged;
        assert_eq!(staged.iter().map(|prompt| &*prompt.label).collect::<Vec<_>>(), [label]);
        let why = at(&scenario, 0, step, &inputs).why().unwrap();
        let prompts: Vec<_> = why.prompts.iter().map(|prompt| (prompt.kind, &*prompt.label, prompt.step)).collect();
        assert_eq!(prompts, [(PromptKind::Direction, label, 1)]);
        assert_eq!(why.reason == Some(Reason::Ordered), label == "Fright");
    }
}

#[test]
fn the_measures_count_points_misses_delay_and_obtrusiveness() {
    let watch = haunt(&["director.mode=watch"]);
    assert_eq!(measures(&watch, 8, &[]), [0.0; 4]);
    assert_eq!(measures(&watch, 11, &[]), [0.0, 1.0, 3.0, 0.0]);
    let late = [&["pass"; 9][..], &["go lounge"]].concat();
    assert_eq!(measures(&watch, 21, &late), [1.0 / 3.0, 2.0, 3.0, 0.0]);
    assert_eq!(measures(&haunt(&["director.mode=reactive"]), 10, &late), [1.0 / 3.0, 1.0, 2.0, 1.0]);
}

#[test]
fn a_point_waits_for_its_window_to_open() {
    let run = after_turns(&haunt(&["plot.small_talk.window=[4, 8]"]), 5, &["go lounge"]);
    assert_eq!(run.plot().unwrap().points[0].standing, Standing::Done { step: 10, turn: 4 });
}

#[test]
fn the_blind_director_steps_in_at_its_rate_without_a_forecast() {
    let first = |rate: &str| after_turns(&haunt(&["director.mode=blind", rate]), 12, &[]);
    assert_eq!(occasion(&first("director.rate=0").interventions()[0]), (Occasion::Missed, -1));
    assert_eq!(occasion(&first("director.rate=1").interventions()[0]), (Occasion::Whim, 7));
    assert_eq!(first("director.rate=1").plot().unwrap().forecast_turn, None);
}

#[test]
fn a_forecast_that_runs_out_of_work_does_not_stop_the_story() {
    let crowd: Vec<String> = (0..60).map(|extra| format!("characters.E{extra}={{mind: affect}}")).collect();
    let costly = "actions.plot={roles: [a, b, c], when: a.thirst + b.thirst + c.thirst > 99}";
    let settings: Vec<&str> = crowd.iter().map(String::as_str).chain([costly]).collect();
    let (world, events) = play(&haunt(&settings), 0, 64, &[]);
    assert_eq!((world.steps(), events.iter().filter_map(Event::name).count()), (64, 0));
    let run = at(&haunt(&settings), 0, 1, &moves(&["pass"]));
    assert_eq!((run.plot().unwrap().forecast_turn, run.plot().unwrap().points[0].chance), (Some(1), None));
}

#[test]
fn a_plot_past_its_limits_is_refused_by_name() {
    for (key, count, value, limit) in [
        ("plot", MAX_PLOT_ENTRIES, "{}", "MAX_PLOT_ENTRIES"),
        ("directions", MAX_PLOT_ENTRIES, "{class: knowledge, obtrusiveness: 1}", "MAX_PLOT_ENTRIES"),
        ("triggers", MAX_PLOT_ENTRIES, "{on: idle}", "MAX_PLOT_ENTRIES"),
        ("variables", MAX_PLOT_VARIABLES, "place", "MAX_PLOT_VARIABLES"),
    ] {
        let section = |count| {
            (0..count)
                .fold(format!("characters: {{You: {{mind: player}}}}\nplaces: {{hall: {{}}}}\n{key}:"), |yaml, at| {
                    format!("{yaml}\n  e{at}: {value}")
                })
        };
        assert_eq!(problems(&section(count)), "");
        assert!(problems(&section(count + 1)).contains(limit), "{key}");
    }
}

#[test]
fn the_graph_is_laid_out_by_depth() {
    let plot = "plot={a: {}, b: {}, under_b: {after: b}, under_a: {after: a}, showdown: {after: [a, under_b]}}";
    let points = at(&haunt(&[plot]), 0, 0, &[]).plot().unwrap().points;
    let places: Vec<_> = points.iter().map(|point| [point.depth, point.lane]).collect();
    assert_eq!(places, [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]]);
}

#[test]
fn the_checker_finds_cycles_unreachable_points_and_other_mistakes() {
    let cases = [
        "plot.small_talk.after=showdown",
        "plot.reading.after=reading",
        "plot.reading.after=smal_talk",
        "actions.read.do=[]",
        "plot.reading.when=[Ghost.thirst > 3, done(showdown)]",
        "plot.small_talk.when=guest.guest",
        "plot.reading.window=[9, 2]",
        "plot.reading.window=[1, 2, 3]",
        "plot.reading.when={that: Sally.pale}",
        "plot.small_talk.scene={say: Hello}",
        "variables.Sally=character",
        "director.mode=predictve",
        "director.lead=21",
        "directions.fright.class=nerves",
        "directions.clock.obtrusiveness=11",
        "directions.replace.with.who=place",
        "directions.tiredness.goals={for: who, goal: retyre}",
        "directions.fright.act={action: go, roles: {agent: who}}",
        "characters.Ghost.mind=affect",
        "triggers.warning={on: stuck}",
        "triggers.warning.actions=ham",
        "policies.random={pass: 1}",
        "policies.curious.prefers={when: to == study}",
        "player.policy=curius",
    ];
    let report = |case: &&str| {
        let problems = checked(&[case]).map_or_else(|problems| problems, |scenario| scenario.warnings().to_vec());
        let said = problems.iter().map(|problem| {
            format!(
                "  {}\n",
                [problem.message.clone()]
                    .into_iter()
                    .chain(problem.hint.as_deref().map(String::from))
                    .collect::<Vec<_>>()
                    .join("; ")
            )
        });
        format!("{case}\n{}", said.collect::<String>())
    };
    assert_eq!(haunt(&[]).warnings(), []);
    expect![[r#"
        plot.small_talk.after=showdown
          these plot points wait for each other: `small_talk` is after `showdown` is after `reading` is after `small_talk`; take one of them out of an `after`
        plot.reading.after=reading
          these plot points wait for each other: `reading` is after `reading`; take one of them out of an `after`
        plot.reading.after=smal_talk
          no plot point `smal_talk`; did you mean `small_talk`?
        actions.read.do=[]
          `reading` can never be reached, as nothing that comes before it makes `knows(Ghost, secret)` hold; add an action or a direction that does
          the ending `over` can never come, as nothing in the story can make `done(showdown)` hold; whatever would do so can never happen either, and `unscripted why-not` follows that back
        plot.reading.when=[Ghost.thirst > 3, done(showdown)]
          `reading` can never be reached, as nothing that comes before it makes `done(showdown)` hold; add an action or a direction that does
          the ending `over` can never come, as nothing in the story can make `done(showdown)` hold; whatever would do so can never happen either, and `unscripted why-not` follows that back
        plot.small_talk.when=guest.guest
          `small_talk` uses `room`, which nothing has bound by then; name it in a condition of this point, or of one that it comes after
        plot.reading.window=[9, 2]
          this window closes before it opens; write `[2, 9]`
        plot.reading.window=[1, 2, 3]
          a window is one or two numbers of turns; write `10`, or `[2, 10]`
        plot.reading.when={that: Sally.pale}
          a condition with a class needs `class`
        plot.small_talk.scene={say: Hello}
          a line of a `scene` needs `speaker`
        variables.Sally=character
          `Sally` already names a character or an entry of `world`; use another name
        director.mode=predictve
          `mode` cannot be `predictve`; did you mean `predictive`?
        director.lead=21
          `lead` is more than the limit of 20 (MAX_FORECAST_TURNS)
        directions.fright.class=nerves
          no condition has the class `nerves`, so this direction is never given; did you mean `nerve`?
        directions.clock.obtrusiveness=11
          `obtrusiveness` has to be from 0 to 10, but this is 11
        directions.replace.with.who=place
          `who` already has a meaning here; use another name
        directions.tiredness.goals={for: who, goal: retyre}
          no goal `retyre`; did you mean `retire`?
        directions.fright.act={action: go, roles: {agent: who}}
          `go` needs a holder for its role `to`
        characters.Ghost.mind=affect
          a story with `plot` needs a player; give a character `mind: player`, or name one as `director.user`
        triggers.warning={on: stuck}
          the trigger `warning` needs `fact`
        triggers.warning.actions=ham
          no action or tag `ham`; did you mean `harm`?
        policies.random={pass: 1}
          there is already a policy `random`; use another name
        policies.curious.prefers={when: to == study}
          no role, character or word `to`; it is a role or pick elsewhere, but not here
        player.policy=curius
          no policy `curius`; did you mean `curious`?
    "#]].assert_eq(&cases.iter().map(report).collect::<String>());
}
