//! The figures in `docs/towns.md` and `docs/sifting.md`: `cargo run --release -p unscripted-stories --example towns -- STUDY`.

#[path = "../tests/stories/town/study.rs"]
mod study;

use std::time::Instant;

use study::{BANDS, PAPERS_PATTERNS, TALK_PATTERNS, bundled, census, grown, mortality, played_life, vital_rates};
use unscripted_engine::{Event, Patterns, Sifter, Source, World};

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("census") => take_censuses(&Vec::from_iter(std::env::args().skip(2))),
        Some("lives") => play_lives(),
        Some("detail") => compare_detail(),
        Some("speed") => time_everything(),
        _ => eprintln!("name a study: census, detail, lives or speed"),
    }
}

fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    format!("median {:.3}, from {:.3} to {:.3}", values[values.len() / 2], values[0], values[values.len() - 1])
}

/// With settings, such as `calendar.steps=365`.
fn take_censuses(settings: &[String]) {
    let (town, mortality) = (bundled("town", &Vec::from_iter(settings.iter().map(String::as_str))), mortality());
    let all: Vec<_> = (0..100).map(|seed| census(&town, seed, &mortality)).collect();
    println!("sound towns: {} of 100", all.iter().filter(|census| census.is_sound()).count());
    println!("residents: {}", spread(all.iter().map(|census| census.population as f64).collect()));
    for (at, name) in ["mean", "standard deviation"].into_iter().enumerate() {
        println!("{name} of age at death: {}", spread(all.iter().map(|census| census.lifespan[at]).collect()));
    }
    for (band, from) in BANDS.into_iter().enumerate() {
        let [seen, expected] = [0, 1].map(|side| all.iter().map(|census| census.deaths[band][side]).sum::<f64>());
        println!("deaths from age {from}: {seen}, and {expected:.0} by the curve");
    }
    for pattern in all[0].finds.keys() {
        let marks = [(&PAPERS_PATTERNS[..], " (the paper's)"), (&TALK_PATTERNS, " (of talk)")];
        let mark = marks.iter().find(|(own, _)| own.contains(&pattern.as_str())).map_or("", |own| own.1);
        let towns = all.iter().filter(|census| census.finds[pattern] > 0).count();
        println!(
            "{pattern}{mark}: in {towns} towns; {}",
            spread(all.iter().map(|census| census.finds[pattern] as f64).collect())
        );
    }
}

fn play_lives() {
    let town = bundled("town", &[]);
    let lives: Vec<_> = (0..20).map(|seed| played_life(&town, seed, 60)).collect();
    let years: f64 = lives.iter().map(|life| life.years).sum();
    let yearly = |count: fn(&study::PlayedLife) -> f64| lives.iter().map(count).sum::<f64>() / years;
    println!("{years:.0} years in {} lives, and in each year:", lives.len());
    println!("questions: {:.2}; turns: {:.2}", yearly(|life| life.questions), yearly(|life| life.turns));
    let [soon, later] = [yearly(|life| life.mattered[0]), yearly(|life| life.mattered[1])];
    println!("choices that changed events within a year: {soon:.2}; within five: {later:.2}");
}

fn compare_detail() {
    let [coarse, fine] = [12, 365].map(|steps| vital_rates(steps, 140, 30));
    for (at, name) in ["births", "deaths", "marriages"].into_iter().enumerate() {
        let (coarse, fine) = (1000.0 * coarse[at], 1000.0 * fine[at]);
        println!(
            "{name} in 1,000 person-years: {coarse:.2} at 12 steps, {fine:.2} at 365, {:+.1}%",
            100.0 * (fine / coarse - 1.0)
        );
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

/// Seconds for the whole history, the residents at its end, and the tales that were told or denied in it.
fn grow(story: &str, settings: &[&str], seed: u64, has_text: bool) -> [f64; 3] {
    let (town, mut tellings) = (bundled(story, settings), 0);
    let is_telling =
        |event: &&Event| event.tags().any(|tag| ["rumour", "denial", "confession", "verdict"].contains(&tag));
    let (seconds, residents) = timed(|| {
        let mut world = World::new(&town, seed);
        world = if has_text { world } else { world.without_text() };
        (0..town.usual_steps())
            .for_each(|_| tellings += world.step_or_pass(&[]).unwrap().iter().filter(is_telling).count());
        world.measure("population").unwrap()
    });
    [seconds, residents, tellings as f64]
}

fn time_everything() {
    let town = bundled("town", &[]);
    println!("as the page grows it, s: {}", spread((0..5).map(|seed| timed(|| grown(&town, seed)).0).collect()));
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|line| println!("peak memory so far, {line}"));
    for (name, story, settings, has_text, seeds) in [
        ("with text", "town", &[][..], true, 5),
        ("without text", "town", &[], false, 5),
        ("ten times the size, with text", "town", &["world.size=2550"], true, 3),
    ] {
        let runs: Vec<[f64; 3]> = (0..seeds).map(|seed| grow(story, settings, seed, has_text)).collect();
        let [seconds, residents] = [0, 1].map(|at| spread(runs.iter().map(|run| run[at]).collect()));
        let tellings = runs.iter().map(|run| run[2]).sum::<f64>() / runs.iter().map(|run| run[0]).sum::<f64>();
        println!("{name}, s: {seconds}; residents: {residents}; tellings a second: {tellings:.0}");
    }
    let mut run = grown(&town, 0);
    let events = run.events(0..=run.step()).count() as f64;
    println!("finds, events a second: {:.0}", events / timed(|| run.finds(None, 10)).0);
    let seeks = (1..20).map(|at| timed(|| while !run.approach(1680 - 83 * at).unwrap() {}).0);
    println!("going back to a step, s: {}", spread(seeks.collect()));
    let mut world = World::new(&town, 0);
    let events = (0..town.usual_steps()).flat_map(|_| world.step_or_pass(&[]).unwrap());
    let log: Vec<String> = events.map(|event| serde_json::to_string(&event).unwrap()).collect();
    let mut sifter =
        Sifter::new(&Patterns::check(&Source::new("town", unscripted_stories::text("town").unwrap())).unwrap());
    let (seconds, ()) = timed(|| log.iter().for_each(|line| sifter.hold(line).unwrap()));
    println!("a log of {} JSON lines, events a second: {:.0}", log.len(), log.len() as f64 / seconds);
}
