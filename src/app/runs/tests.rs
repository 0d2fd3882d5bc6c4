use std::collections::BTreeMap;

use unscripted_format::Input;
use unscripted_link::Link;

use super::Bookmark;
use super::choose::{Wanted, choose};
use super::storage::{MOST_RUNS, MOST_STORIES};

type RunStorage = super::RunStorage<BTreeMap<String, String>>;

fn run(seed: u64, passes: &[u32]) -> Bookmark {
    Bookmark { seed, inputs: passes.iter().copied().map(Input::pass).collect(), ..Bookmark::default() }
}

fn after(runs: &[Bookmark]) -> Vec<Bookmark> {
    let mut storage = RunStorage::default();
    runs.iter().for_each(|run| storage.keep("dinner", run.clone(), None, 0.0));
    storage.runs("dinner")
}

#[test]
fn a_run_stays_until_another_has_all_of_it() {
    assert_eq!(after(&[run(1, &[2]), run(1, &[2, 5])]), [run(1, &[2, 5])]);
    assert_eq!(after(&[run(1, &[2, 5]), run(1, &[2]), run(1, &[])]), [run(1, &[]), run(1, &[2, 5])]);
    assert_eq!(after(&[run(1, &[2, 5]), run(1, &[2, 6])]), [run(1, &[2, 6]), run(1, &[2, 5])]);
    assert_eq!(after(&[run(1, &[2]), run(1, &[]), run(2, &[2])]), [run(2, &[2]), run(1, &[]), run(1, &[2])]);
}

#[test]
fn turning_a_dial_further_loses_nothing_but_an_earlier_nudge_does() {
    let dialled = |step, value| Bookmark { inputs: vec![Input::set(step, "forces.friction", value)], ..run(1, &[]) };
    assert_eq!([dialled(41, 0.6), dialled(21, 0.5)].map(|next| dialled(41, 0.5).inputs_lost_in(&next)), [0, 1]);
}

#[test]
fn runs_with_no_choices_give_way_first() {
    let runs: Vec<Bookmark> = [run(0, &[3])].into_iter().chain((1..50).map(|seed| run(seed, &[]))).collect();
    let kept = after(&runs);
    assert_eq!((kept.len(), kept.first(), kept.last()), (MOST_RUNS, runs.last(), runs.first()));
}

#[test]
fn links_that_were_only_looked_at_never_push_out_a_game() {
    let mut storage = RunStorage::default();
    storage.keep("inn", run(1, &[2]), None, 0.0);
    (1..99).for_each(|seed| storage.keep(&Link::new("", seed).encode_with([]), run(seed, &[]), None, seed as f64));
    assert_eq!((storage.store.len(), storage.runs("inn")), (MOST_STORIES, vec![run(1, &[2])]));
}

#[test]
fn an_address_opens_the_run_that_was_wanted_with_the_latest_choices() {
    let mut kept = [run(1, &[2]), run(2, &[3])];
    kept[0].preparation.settings = vec!["lesson.typing=false".into()];
    let opened = |wanted, seed, kept: &[Bookmark]| {
        let (run, _) = choose(wanted, run(seed, &[]), kept);
        (run.seed, run.inputs.len(), run.is_prepared())
    };
    assert_eq!(opened(Wanted::AsGiven, 1, &kept), (1, 0, false));
    assert_eq!([2, 9].map(|seed| opened(Wanted::Seed, seed, &kept)), [(2, 1, true), (9, 0, true)]);
    assert_eq!(opened(Wanted::Any, 9, &kept), (1, 1, true));
    kept[0].has_ended = true;
    assert_eq!([Wanted::Any, Wanted::Latest].map(|wanted| opened(wanted, 9, &kept)), [(9, 0, true), (1, 1, false)]);
}

#[test]
fn the_first_releases_lesson_opens_in_the_first_edition_and_moves_to_its_own_story() {
    let stored = r#"{"version":1,"story":"break-time","seed":7,"inputs":[{"step":21,"advice":"tell_adult"}],"step":30,"fingerprint":5}"#;
    let mut storage = RunStorage::default();
    storage.store.insert("unscripted.lesson".into(), stored.into());
    storage.keep("new-kid", run(1, &[]), None, 0.0);
    let inputs = vec![Input::advice(21, "tell_adult")];
    let lesson = Bookmark { text: Some("break-time-1".into()), inputs, step: 30, fingerprint: 5, ..run(7, &[]) };
    assert_eq!((storage.runs("break-time"), storage.runs("new-kid")), (vec![lesson.clone()], vec![run(1, &[])]));
    storage.keep("break-time", run(1, &[]), None, 0.0);
    assert_eq!((storage.runs("break-time"), storage.store.get("unscripted.lesson")), (vec![run(1, &[]), lesson], None));
}

#[test]
fn the_frozen_sample_of_version_1_opens() {
    let mut storage = RunStorage::default();
    storage.store.insert("unscripted.place.dinner".into(), include_str!("place-1.json").into());
    let [run] = &storage.runs("dinner")[..] else { panic!("there is one run") };
    assert_eq!((run.seed, run.step, run.frontier, &run.inputs[..]), (u64::MAX, 9, 12, &[Input::pass(4)][..]));
    assert_eq!((&run.preparation.names[0].1[..], &run.open["selected"]), ("Téo", &2.into()));
    let dinner = crate::bundled::keep(run.edition().unwrap(), unscripted_stories::text("dinner-1").unwrap().into());
    assert!(run.edition().unwrap().name == "dinner-1" && run.own_text().as_deref() == Some(dinner));
}
