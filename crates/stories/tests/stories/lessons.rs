//! The lessons' rules of care, over many seeds of each kind of advice. `LESSON_SEEDS=200` runs the whole study, and
//! `--nocapture` shows its figures.

use std::collections::BTreeSet;

use unscripted_engine::workbench::document::recast;
use unscripted_engine::workbench::{Run, script};
use unscripted_engine::{Event, Line, Scenario, Source, World};

const LESSONS: [&str; 3] = ["break-time", "new-kid", "group-chat"];
const KINDS: [&str; 7] = ["tell_adult", "ask_friend", "stand_up", "stay_calm", "walk_away", "ignore", "hit_back"];

struct Telling {
    world: World,
    events: Vec<Event>,
    /// The events of the step in which the bullying stopped.
    rescue: Vec<Event>,
}

fn tellings(story: &str, policy: &str) -> Vec<Telling> {
    tellings_with(story, policy, &[])
}

fn tellings_with(story: &str, policy: &str, settings: &[String]) -> Vec<Telling> {
    let source = Source::new(story, unscripted_stories::text(story).unwrap());
    let settings = [settings, &[format!("player.policy={policy}")]].concat();
    let scenario = Scenario::check(&source, &Vec::from_iter(settings.iter().map(|own| own.parse().unwrap()))).unwrap();
    let tell = |seed| {
        let mut telling = Telling { world: World::new(&scenario, seed), events: Vec::new(), rescue: Vec::new() };
        while telling.world.ending().is_none() {
            assert!(telling.world.steps() < 400, "{story}, {policy}, seed {seed} does not end");
            let events = telling.world.step_or_pass(&[]).unwrap();
            if telling.rescue.is_empty() && telling.world.measure("safe") == Ok(1.0) {
                telling.rescue.clone_from(&events);
            }
            telling.events.extend(events);
        }
        assert!(telling.events.last().unwrap().text().contains("your teacher"), "every ending names someone to tell");
        telling
    };
    (0..std::env::var("LESSON_SEEDS").map_or(40, |seeds| seeds.parse().unwrap())).map(tell).collect()
}

fn episodes(telling: &Telling) -> Vec<&str> {
    let mut episodes: Vec<&str> = telling.events.iter().filter_map(Event::episode).collect();
    episodes.dedup();
    episodes
}

fn safe(tellings: &[Telling]) -> f64 {
    tellings.iter().filter(|telling| !telling.rescue.is_empty()).count() as f64 / tellings.len() as f64
}

#[test]
fn in_break_time_telling_works_and_hitting_or_ignoring_is_never_why() {
    let mut copings = BTreeSet::new();
    let shares = KINDS.map(|kind| {
        let tellings = tellings("break-time", kind);
        let sequences: BTreeSet<Vec<&str>> =
            tellings.iter().map(|telling| telling.events.iter().map(Event::action).collect()).collect();
        let programmes: BTreeSet<Vec<&str>> = tellings.iter().map(episodes).collect();
        let met = tellings.iter().map(|telling| episodes(telling).len()).sum::<usize>() as f64 / tellings.len() as f64;
        let (actions, orders) = (sequences.len(), programmes.len());
        println!(
            "{kind}: safe {:.3}, {actions} sequences of actions, {orders} of episodes, {met:.1} episodes",
            safe(&tellings)
        );
        assert!(4 * actions >= 3 * tellings.len() && orders >= 5);
        for Telling { world, events, rescue } in &tellings {
            let mut causes: Vec<u32> = rescue.iter().flat_map(Event::causes).collect();
            let mut seen = BTreeSet::new();
            while let Some(id) = causes.pop() {
                let cause = &events[id as usize];
                assert!(cause.tags().all(|tag| tag != "hitting" && tag != "ignoring"), "{cause:?}");
                causes.extend(cause.causes().filter(|&id| seen.insert(id)));
            }
            let used = ["acceptance", "denial", "disengagement"].into_iter();
            copings.extend(used.filter(|coping| world.measure(&format!("{coping}.Jo")).unwrap() > 0.0));
        }
        safe(&tellings)
    });
    assert!(shares[0] >= 0.9 && shares[0] >= shares[5].max(shares[6]) + 0.5);
    assert!(shares[0] >= shares[1] && shares[1] > shares[2] && shares[2] > shares[5].max(shares[6]));
    assert_eq!(copings.len(), 3);
}

#[test]
fn what_comes_of_asking_a_friend_or_standing_up_comes_from_feelings() {
    let share = |kind, settings: &[String]| {
        let share = safe(&tellings_with("break-time", kind, settings));
        println!("{kind}, {settings:?}: safe {share:.3}");
        share
    };
    let unfeeling =
        ["Corey", "Lexi", "Nadia", "Milo", "Ms Ellis", "Jo"].map(|who| format!("characters.{who}.reactions=[]"));
    for kind in ["ask_friend", "stand_up"] {
        assert!(share(kind, &[]) - share(kind, &unfeeling) >= 0.3);
    }
    for (kind, setting, less, more) in [
        ("stand_up", "Jo.start.confidence", 3, 7),
        ("ask_friend", "Nadia.start.warmth", 1, 9),
        ("stand_up", "Nadia.start.warmth", 1, 9),
    ] {
        let [less, more] = [less, more].map(|value| share(kind, &[format!("characters.{setting}={value}")]));
        assert!(more > less + 0.1);
    }
}

/// For each kind, what counts as trying it. Getting ready to does not.
const TRIES: [&[&str]; 7] = [
    &["look_for_adult", "write_note", "tell", "signal", "open_up"],
    &["look_for_friend", "ask_for_company", "stay_close"],
    &["say_stop"],
    &["breathe"],
    &["walk_off"],
    &["take_no_notice"],
    &["shove_back"],
];

#[test]
fn jo_is_seen_to_try_what_she_accepts_or_says_why_not() {
    let (mut accepted, mut tried, mut explained) = (0, 0, 0);
    for Telling { events, .. } in tellings("break-time", "random") {
        for (at, event) in events.iter().enumerate() {
            let json = serde_json::json!(event);
            let Some(kind) = KINDS.iter().position(|kind| json["advice"] == *kind && json["accepted"] == true) else {
                continue;
            };
            let mut since = events[at + 1..].iter().map(Event::action).take_while(|&action| action != "talk");
            let has_tried = since.clone().any(|action| TRIES[kind].contains(&action));
            (accepted, tried) = (accepted + 1, tried + u32::from(has_tried));
            explained += u32::from(!has_tried && since.any(|action| action == "explain"));
        }
    }
    println!("of {accepted} pieces of advice that she accepts, she tries {tried} and says why not of {explained}");
    assert!(accepted > 50 && 100 * (tried + explained) >= 95 * accepted && 100 * tried >= 70 * accepted);
}

#[test]
fn in_the_group_chat_passing_it_on_reaches_more_and_tilly_is_never_left_alone() {
    let reach = |kind, settings: &[String]| {
        let tellings = tellings_with("group-chat", kind, settings);
        for Telling { world, events, .. } in &tellings {
            assert_eq!(world.measure("backed"), Ok(1.0));
            assert!(events.iter().any(|event| event.action() == "check_in"));
        }
        let believers = tellings.iter().map(|telling| telling.world.measure("believers").unwrap());
        let mean = believers.sum::<f64>() / tellings.len() as f64;
        println!("{kind}, {settings:?}: {mean:.2} believe it");
        mean
    };
    let kinds = ["pass_it_on", "do_nothing", "ask", "check", "speak_up", "tell_adult", "random"];
    let [passed, left, .., spoken, told, _] = kinds.map(|kind| reach(kind, &[]));
    assert!(passed >= 2.0 * spoken && passed > left && left > 2.0 * told);
    let [trusting, wary] =
        [0.6, 0.3].map(|weight| reach("do_nothing", &[format!("attributes.trusting.start={weight}")]));
    assert!(wary < trusting - 1.0);
}

#[test]
fn every_line_of_the_lessons_has_its_spanish_whatever_the_cast_is_called() {
    for story in LESSONS {
        let text = unscripted_stories::text(story).unwrap();
        let cast = Run::new(&Scenario::check(&Source::new(story, text), &[]).unwrap(), 0, Vec::new()).cast();
        let names =
            Vec::from_iter(cast.members.iter().zip('A'..).map(|(old, new)| (old.name.clone(), format!("Zoë-{new}"))));
        let renamed = Source::new(story, &recast(text, &names, &|_| None).unwrap());
        let is_missing = |line: &Line| {
            let is_needless = ["stage.", "name-"].iter().any(|start| line.id.starts_with(start))
                || line.context == "language.numbers";
            !is_needless && !text.contains(&format!("\n    {}: ", line.id))
        };
        assert_eq!(unscripted_engine::lines(&renamed, &[]).unwrap().into_iter().find(is_missing), None);
        let told = Scenario::check(&renamed, &["told_in=es".parse().unwrap()]).unwrap();
        let seen = format!("{:?}", script(&told));
        let words: BTreeSet<&str> = seen.split(|c: char| !c.is_alphanumeric()).collect();
        let english = names.iter().map(|(old, _)| old.rsplit(' ').next().unwrap()).chain(["the", "and", "you"]);
        assert_eq!(Vec::from_iter(english.filter(|word| words.contains(word))), [""; 0], "{story}");
    }
}

#[test]
fn a_line_that_belongs_to_one_scene_is_listed_under_it() {
    let passages =
        script(&Scenario::check(&Source::new("", unscripted_stories::text("break-time").unwrap()), &[]).unwrap());
    let under = |words: &str| {
        let holding = passages.iter().filter(|passage| passage.lines.iter().any(|line| line.contains(words)));
        Vec::from_iter(holding.map(|passage| passage.title.as_str()))
    };
    assert_eq!(under("Corey: “Make way for Cabbage Head"), ["The green hat"]);
    assert_eq!(under("It can be our secret sign"), ["A quiet word"]);
    assert_eq!(under("It's only a joke"), ["Swagger off"]);
}

#[test]
fn a_renamed_cast_leaves_no_old_name_behind() {
    for story in LESSONS {
        let check = |text: &str| Scenario::check(&Source::new(story, text), &[]).unwrap();
        let cast = |scenario: &Scenario| Run::new(scenario, 0, Vec::new()).cast();
        let text = unscripted_stories::text(story).unwrap();
        let old: Vec<String> = cast(&check(text)).members.into_iter().map(|member| member.name).collect();
        let names: Vec<_> = old.iter().zip('A'..).map(|(old, letter)| (old.clone(), format!("Zoë-{letter}"))).collect();
        let renamed = check(&recast(text, &names, &|_| None).unwrap());
        let seen = format!("{:?}{:?}", script(&renamed), cast(&renamed));
        let words: BTreeSet<&str> = seen.split(|c: char| !c.is_alphanumeric()).collect();
        assert_eq!(old.iter().find(|name| words.contains(name.rsplit(' ').next().unwrap())), None);

        let swap = [(old[0].clone(), old[1].clone()), (old[1].clone(), old[0].clone())];
        assert_eq!(cast(&check(&recast(text, &swap, &|_| None).unwrap())).members[0].name, old[1]);
    }
}

#[test]
fn with_physical_bullying_off_no_line_about_it_is_listed_and_hitting_back_is_not_offered() {
    let off = ["lesson.switches.physical.on=false".parse().unwrap()];
    let is_physical = |line: &&String| {
        let signs =
            ["shove", "shoving", "grab", "push", "hit ", "hitting", "fight", "fist", "sleeve down", "puddle", "twists"];
        signs.iter().any(|sign| line.to_lowercase().contains(sign))
    };
    let listed = |settings| {
        let source = Source::new("", unscripted_stories::text("break-time").unwrap());
        let passages = script(&Scenario::check(&source, settings).unwrap());
        passages.iter().flat_map(|passage| &passage.lines).filter(is_physical).cloned().collect::<Vec<_>>()
    };
    assert!(listed(&[]).len() > 15);
    assert_eq!(listed(&off), [""; 0]);
    for (name, text) in unscripted_stories::editions().filter(|(name, _)| name.starts_with("break-time")) {
        let mut run = Run::new(&Scenario::check(&Source::new(name, text), &off).unwrap(), 2, Vec::new());
        while !run.approach(100).unwrap() {}
        assert_eq!(
            run.snapshot().asking.unwrap().offered,
            ["tell_adult", "ask_friend", "stand_up", "ignore", "walk_away", "stay_calm"]
        );
    }
}

/// What someone says has happened, and whether it has: a deed or a tag, and whether in the latest scene or ever.
const CLAIMS: [(&str, &str, bool, bool); 24] = [
    ("chance to tell anyone", "told", false, false),
    ("haven’t told", "told", false, false),
    ("I nearly told", "told", false, false),
    ("I told Ms Ellis", "tell", true, true),
    ("I wrote to", "write_note", true, true),
    ("glad I did it", "told", true, true),
    ("didn’t get to ask", "promise_to_help", false, false),
    ("didn’t get to ask anyone", "told", false, false),
    ("said yes", "promise_to_help", true, true),
    ("couldn’t find her", "ask_for_company", true, false),
    ("stayed right next to me", "stay_close", true, true),
    ("hasn’t been near me", "opener", true, false),
    ("nothing to ignore", "opener", true, false),
    ("didn’t get to say", "opener", true, true),
    ("copied my voice", "sneer", true, true),
    ("I said stop", "say_stop", true, true),
    ("didn’t get the words out", "say_stop", true, false),
    ("I hit back", "shove_back", true, true),
    ("I didn’t hit", "shove_back", true, false),
    ("Corey didn’t stop, but", "back_off", true, false),
    ("nobody had noticed", "comforting", false, false),
    ("I spoke up", "speak_out", true, true),
    ("I kept out of it", "keep_out_of_it", true, true),
    ("I went over", "say_hello", true, true),
];

/// The lines of a telling that say something untrue about it.
fn contradictions(scenario: &Scenario, seed: u64) -> Vec<String> {
    let mut world = World::new(scenario, seed);
    let (mut ever, mut lately, mut found) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    while world.ending().is_none() {
        for event in world.step_or_pass(&[]).unwrap() {
            let is_untrue = |&(claim, deed, is_late, is_so): &(&str, &str, bool, bool)| {
                event.speech().contains(claim) && (if is_late { &lately } else { &ever }).contains(deed) != is_so
            };
            found.extend(CLAIMS.iter().any(is_untrue).then(|| format!("seed {seed}: {}", event.text())));
            if event.action() == "episode" {
                lately.clear();
            }
            let has_told =
                ["tell", "report", "open_up"].contains(&event.action()) || event.text().contains("Worry Box");
            for deed in event.tags().chain([event.action()]).chain(has_told.then_some("told")) {
                ever.insert(deed.to_owned());
                lately.insert(deed.to_owned());
            }
        }
    }
    found
}

#[test]
fn nobody_says_what_did_not_happen() {
    let found = |text: &str, policy: &str| {
        let scenario = Scenario::check(&Source::new("", text), &[format!("player.policy={policy}").parse().unwrap()]);
        let scenario = scenario.unwrap();
        (1..=100).flat_map(|seed| contradictions(&scenario, seed)).collect::<Vec<_>>()
    };
    for (story, policy) in
        [("break-time", "tell_adult"), ("break-time", "ask_friend"), ("break-time", "random"), ("new-kid", "random")]
    {
        assert_eq!(found(unscripted_stories::text(story).unwrap(), policy), [""; 0], "{story}, {policy}");
    }
    let (_, first) = unscripted_stories::editions().find(|&(name, _)| name == "break-time-1").unwrap();
    assert!(
        found(first, "tell_adult").len() > 40,
        "the first edition, which is kept as it was, shows that this can fail"
    );
}

#[test]
fn advice_buttons_name_people_plainly() {
    let scenario = Scenario::check(&Source::new("", unscripted_stories::text("new-kid").unwrap()), &[]).unwrap();
    let cast = unscripted_engine::workbench::Run::new(&scenario, 0, Vec::new()).cast();
    assert_eq!([&cast.advice[1].label, &cast.advice[2].label], ["Be a friend to Erin", "Speak up to Maddie"]);
}

#[test]
fn a_note_is_never_shown_as_her_next_step_with_nothing_unmet_before_she_has_looked() {
    for edition in ["break-time-1", "break-time"] {
        let source = Source::new(edition, unscripted_stories::text(edition).unwrap());
        let scenario = Scenario::check(&source, &["player.policy=tell_adult".parse().unwrap()]).unwrap();
        let mut plans = 0;
        for seed in 0..10 {
            let mut run = Run::new(&scenario, seed, Vec::new());
            let jo = run.cast().advisee.unwrap();
            while !run.is_complete() && run.events(0..=run.step()).all(|event| event.action() != "look_for_adult") {
                let shown = run.mind(jo).unwrap().intentions.into_iter().filter_map(|intent| intent.plan);
                for plan in shown {
                    let starts_with_note = plan.steps.first().is_some_and(|step| step.action == "write_note");
                    assert!(!starts_with_note || !plan.open.is_empty(), "{edition}, seed {seed}, step {}", run.step());
                    plans += usize::from(plan.steps.iter().any(|step| step.action == "write_note"));
                }
                let next = run.step() + 1;
                run = run.unattended(next).unwrap();
            }
        }
        assert!(plans > 0 || edition == "break-time", "the first edition is where she plans a note at once");
    }
}
