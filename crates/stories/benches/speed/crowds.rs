//! What a large cast costs.

use std::time::Instant;

use unscripted_engine::{Scenario, Source, World};

use crate::{check, steps};

/// `affect` minds with two reactions each, and three actions of one role. Some people's words weigh more than others'.
fn crowd(cast: u32, director: &str) -> String {
    let person = |who: u32| {
        format!(
            "  P{who}: {{mind: affect, start: {{weight: {}}}, reactions: [\
             {{action: cheer, desirability: 2 * agent.weight}}, {{action: jeer, desirability: -2 * agent.weight}}]}}\n",
            f64::from(5 + who * 7 % 11) / 10.0
        )
    };
    format!(
        "format: 1\ntitle: T\n{director}\nattributes: {{weight: {{range: [0, 2]}}}}\ncharacters:\n{}actions:\n  \
         cheer: {{roles: agent, urge: 1}}\n  jeer: {{roles: agent, urge: 1}}\n  hum: {{roles: agent, urge: 1}}",
        (0..cast).map(person).collect::<String>()
    )
}

pub fn affect() {
    let [few, many] = [20, 200].map(|cast| steps(&mut World::new(&check(&crowd(cast, "")), 0).without_text(), 1000));
    println!("20 affect minds: {few:.0} steps/s");
    println!("200 affect minds: {many:.0} steps/s");
    println!("Ten times the affect minds: {:.1} times the cost", few / many);
}

/// The seconds that a step takes, and the distance from the arc, over ten seeds. `None` if the engine lacks a key.
fn directed(cast: u32, keys: &str) -> Option<[f64; 2]> {
    let (seeds, length) = (10, 60);
    let arc = "[[0, 0], [15, -3], [35, 5], [60, -2]]";
    let text = crowd(cast, &format!("director: {{kind: ddm, user: P0, measure: distress - joy, arc: {arc}, {keys}}}"));
    let scenario = Scenario::check(&Source::new("", &text), &[]).ok()?;
    let (start, mut squares) = (Instant::now(), 0.0);
    for mut world in (0..seeds).map(|seed| World::new(&scenario, seed).without_text()) {
        for _ in 0..length {
            world.step_or_pass(&[]).expect("a step");
            let [level, target] =
                ["director.level", "director.target"].map(|name| world.measure(name).expect("an arc"));
            squares += (level - target).powi(2);
        }
    }
    let count = (seeds * length) as f64;
    Some([start.elapsed().as_secs_f64() / count, (squares / count).sqrt()])
}

pub fn drama() {
    let [few, many] = [4, 40].map(|cast| directed(cast, "").expect("a sound story"));
    println!("The drama manager with a cast of 4: {:.3} ms a step", 1000.0 * few[0]);
    println!("The drama manager with a cast of 40: {:.3} ms a step", 1000.0 * many[0]);
    println!("The drama manager, ten times the cast: {:.0} times the cost", many[0] / few[0]);
    println!("Its distance from the arc: {:.3}", many[1]);
    if let Some(capped) = directed(40, "proposers: 6") {
        println!("The drama manager, ten times the cast, with 6 proposers: {:.1} times the cost", capped[0] / few[0]);
        println!("Its distance from the arc, with 6 proposers: {:.3}", capped[1]);
    }
}

/// Everyone has two traits, and one in five has a goal.
fn society_of(cast: usize) -> Option<Scenario> {
    let traits = ["sly", "honest", "nosy", "kind", "proud", "fiery", "shy", "joker", "wary", "trusting", "jealous"];
    let person = |who: usize| {
        let goal = match who % 15 {
            1 => "get_post: {}".to_owned(),
            6 => format!("win: P{}", who - 2),
            11 => format!("ruin: P{}", who - 10),
            _ => String::new(),
        };
        let [first, second] = [who, who + 2].map(|at| traits[at % traits.len()]);
        format!("  P{who}: {{traits: [{}, {second}], goals: {{{goal}}}}}\n", if who == 0 { "judge" } else { first })
    };
    let people: String = (0..cast).map(person).collect();
    let text = format!(
        "format: 1\ninclude: society\ntitle: T\nworld: {{length: {{start: 500}}}}\ngrammar: {{prize: the job, place: here, topic: that}}\n\
         characters:\n{people}"
    );
    let pack = unscripted_stories::text("society")?;
    let source = Source::new("", &text).with_packs(|name| Some(Source::new(name, pack)));
    Some(Scenario::check(&source, &[]).unwrap_or_else(|problems| panic!("{}", problems[0])))
}

pub fn society() {
    for cast in [10, 100] {
        let Some(scenario) = society_of(cast) else { return };
        let (start, mut taken) = (Instant::now(), 0);
        for mut world in (0..3).map(|seed| World::new(&scenario, seed).without_text()) {
            (0..500).for_each(|_| _ = world.step_or_pass(&[]).expect("a step"));
            taken += world.steps();
        }
        println!(
            "{cast} people with the society pack: {:.0} steps/s",
            f64::from(taken) / start.elapsed().as_secs_f64()
        );
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    peak.into_iter().for_each(|peak: u32| println!("The most memory that those took: {} MB", peak / 1000));
}
