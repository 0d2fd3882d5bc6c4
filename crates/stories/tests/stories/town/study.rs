//! Figures about the bundled town. The tests take small samples of them, and the `towns` example takes the full ones.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::{Lookup, Run};
use unscripted_engine::{Event, Input, Scenario, Setting, Source, Step, World};

pub const PAPERS_PATTERNS: [&str; 5] = ["legacy", "infidelity", "one_sided_friendship", "love_triangle", "rivalry"];
/// What talk makes.
pub const TALK_PATTERNS: [&str; 6] =
    ["ruinous_lie", "broken_marriage", "long_secret", "deathbed", "feud_over_nothing", "name_cleared"];
/// The youngest age of each band in which deaths are counted.
pub const BANDS: [u32; 7] = [0, 1, 15, 45, 65, 75, 85];

pub fn bundled(name: &str, settings: &[&str]) -> Scenario {
    let pack = |name: &str| Some(Source::new(name, unscripted_stories::pack(name)?));
    let source = Source::new(name, unscripted_stories::file(name).unwrap());
    let settings: Vec<Setting> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    let scenario = Scenario::check(&source.with_packs(pack), &settings).unwrap();
    assert_eq!(scenario.warnings(), []);
    scenario
}

pub fn grown(scenario: &Scenario, seed: u64) -> Run {
    let mut run = Run::new(scenario, seed, Vec::new());
    while !run.approach(scenario.usual_steps()).unwrap() {}
    run
}

/// The pack's deaths a year, by age.
pub fn mortality() -> Vec<f64> {
    let measures: Vec<String> = (0..130).map(|age| format!("measures.m{age}=mortality({age})")).collect();
    let world = World::new(&bundled("town", &measures.iter().map(String::as_str).collect::<Vec<_>>()), 0);
    (0..130).map(|age| world.measure(&format!("m{age}")).unwrap()).collect()
}

pub struct Census {
    pub population: usize,
    /// Whether it has children, marriages, divorces, one-sided friendships, and businesses that opened and closed.
    pub has_everything: bool,
    /// Of those who were born there in its first 50 years: the mean and standard deviation of their ages at death.
    pub lifespan: [f64; 2],
    /// By band, their deaths, and the deaths that the curve gives for the time that they spent in it.
    pub deaths: [[f64; 2]; BANDS.len()],
    pub finds: BTreeMap<String, usize>,
}

pub fn census(scenario: &Scenario, seed: u64, mortality: &[f64]) -> Census {
    let run = grown(scenario, seed);
    let (mut lives, mut counts) = (BTreeMap::new(), BTreeMap::new());
    let month = |step: u32| step * 12 * 140 / scenario.usual_steps();
    for event in run.events(0..=run.step()) {
        *counts.entry(event.action()).or_insert(0) += 1;
        if event.action() == "birth" && month(event.step()) <= 50 * 12 {
            lives.insert(
                event.roles().find(|(role, _)| *role == "child").unwrap().1,
                (month(event.step()), month(run.step()), false),
            );
        }
        let is_death = event.action() == "death";
        let going = if event.action() == "elope" { 2 } else { usize::from(is_death || event.action() == "leave") };
        for (_, name) in event.roles().take(going) {
            lives.entry(name).and_modify(|life| *life = (life.0, month(event.step()), is_death));
        }
    }
    let band = |months: u32| BANDS.iter().rposition(|&from| from <= months / 12).unwrap();
    let (mut deaths, mut ages) = ([[0.0; 2]; BANDS.len()], Vec::new());
    for (born, gone, died) in lives.into_values() {
        (0..=gone - born).for_each(|months| deaths[band(months)][1] += mortality[months as usize / 12] / 12.0);
        deaths[band(gone - born)][0] += f64::from(died);
        ages.extend(died.then_some(f64::from(gone - born) / 12.0));
    }
    let mean = ages.iter().sum::<f64>() / ages.len() as f64;
    let variance = ages.iter().map(|age| (age - mean) * (age - mean)).sum::<f64>() / (ages.len() - 1) as f64;
    let living =
        run.directory(&Lookup { present: Some(true), count: usize::MAX, ..Lookup::default() }).unwrap().listings;
    let is_unreturned =
        |id| {
            run.life(id).unwrap().friends.iter().any(|other| {
                other.ties.contains(&"friend".into()) && other.returned.is_some_and(|liking| liking <= 0.0)
            })
        };
    Census {
        population: living.len(),
        has_everything: living.iter().any(|person| person.age < 16)
            && living.iter().any(|person| is_unreturned(person.id))
            && ["marry", "divorce", "found", "fail", "pass_away"].iter().all(|action| counts.contains_key(action)),
        lifespan: [mean, variance.sqrt()],
        deaths,
        finds: run.finds(None, 0).patterns.into_iter().map(|sought| (sought.name, sought.finds)).collect(),
    }
}

impl Census {
    pub fn is_sound(&self) -> bool {
        let [mean, deviation] = self.lifespan;
        (200..=800).contains(&self.population)
            && self.has_everything
            && (45.0..=85.0).contains(&mean)
            && deviation >= 12.0
    }
}

/// Births, deaths and marriages for each person-year, over some seeds.
pub fn vital_rates(steps_a_year: u32, years: u32, seeds: u64) -> [f64; 3] {
    let scenario = bundled("town", &[&format!("calendar.steps={steps_a_year}")]);
    let (mut counts, mut person_years) = ([0.0; 3], 0.0);
    for seed in 0..seeds {
        let mut world = World::new(&scenario, seed).without_text();
        for _ in 0..years * steps_a_year {
            for event in world.step_or_pass(&[]).unwrap() {
                ["birth", "death", "marry"]
                    .iter()
                    .zip(&mut counts)
                    .for_each(|(name, count)| *count += f64::from(event.action() == *name));
            }
            person_years += world.measure("population").unwrap() / f64::from(steps_a_year);
        }
    }
    counts.map(|count| count / person_years)
}

/// A newcomer of 1889, played by lot until they are gone or the years are up.
#[derive(Default)]
pub struct PlayedLife {
    pub years: f64,
    pub questions: f64,
    /// The times that they could start something.
    pub turns: f64,
    /// The stops of either kind at which some choice, in place of doing nothing, changed who did what within a year, and within five.
    pub mattered: [f64; 2],
}

pub fn played_life(scenario: &Scenario, seed: u64, years: u32) -> PlayedLife {
    const ARRIVAL: u32 = 600;
    /// The most choices that are played out at one stop.
    const TRIED: usize = 4;
    let (mut world, mut rng) = (World::new(scenario, seed).without_text(), ChaCha8Rng::seed_from_u64(seed));
    (1..ARRIVAL).for_each(|_| _ = world.step_or_pass(&[]).unwrap());
    world.step_or_pass(&[Input::control(ARRIVAL, [("newcomer", "person")])]).unwrap();
    let mut life = PlayedLife::default();
    while world.steps() < ARRIVAL + 12 * years {
        if !matches!(world.step(&[]).unwrap(), Step::Awaiting(_)) {
            continue;
        }
        let (choices, is_question) = (world.choices(&[]).unwrap(), world.question(&[]).is_some());
        let pass = Input::pass(world.steps() + 1);
        let tried = choices.iter().map(|choice| &choice.input).filter(|input| input.action.is_some());
        let tried: Vec<&Input> = Vec::from_iter(tried).sample(&mut rng, TRIED).copied().collect();
        let Some(&deed) = tried.first() else { break };
        let after = |input: &Input| {
            let mut world = world.clone();
            world.step_or_pass(std::slice::from_ref(input)).unwrap();
            let deeds = |event: &Event| format!("{} {:?}", event.action(), Vec::from_iter(event.roles()));
            std::iter::repeat_with(move || Vec::from_iter(world.step_or_pass(&[]).unwrap().iter().map(deeds)))
        };
        let unchanged: Vec<_> = after(&pass).take(60).collect();
        let mut parting = unchanged.len();
        for deed in &tried {
            parting =
                unchanged[..parting].iter().zip(after(deed)).position(|(one, other)| *one != other).unwrap_or(parting);
        }
        life.mattered[0] += f64::from(parting < 12);
        life.mattered[1] += f64::from(parting < 60);
        *if is_question { &mut life.questions } else { &mut life.turns } += 1.0;
        // They start nothing of their own, or they would soon have left town.
        let answers = if is_question { vec![deed, &pass] } else { vec![&pass] };
        world.step_or_pass(std::slice::from_ref(*answers.choose(&mut rng).unwrap())).unwrap();
    }
    PlayedLife { years: f64::from(world.steps() - ARRIVAL) / 12.0, ..life }
}
