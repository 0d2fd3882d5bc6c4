//! A story's earlier versions.

use std::collections::BTreeMap;

use super::{Library, Saved, Store};

/// Milliseconds of editing between earlier versions.
const GAP: f64 = 120_000.0;
/// An edit that takes away more bytes than this, a few words, leaves an earlier version however soon it comes.
const LOSS: usize = 20;
pub(super) const MOST_VERSIONS: usize = 30;
/// Bytes of earlier versions for one story. A browser gives a site about ten times this.
const MOST_BYTES: usize = 500_000;

fn key(id: &str) -> String {
    format!("unscripted.versions.{id}")
}

fn add(versions: &mut Vec<Saved>, saved: Saved) {
    versions.retain(|version| version.text != saved.text);
    versions.push(saved);
    // The one that goes is the nearest in time to the one before it, so that old ones thin out but remain.
    while versions.len() > 3
        && (versions.len() > MOST_VERSIONS || versions.iter().map(|one| one.text.len()).sum::<usize>() > MOST_BYTES)
    {
        let gap = |&at: &usize| {
            (versions[at].time - versions[at - 1].time) / (1.0 + versions[versions.len() - 1].time - versions[at].time)
        };
        let nearest = (1..versions.len() - 1).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0);
        versions.remove(nearest);
    }
}

/// How many lines have been added, removed or changed or, failing that, moved. It is 0 only for the same text.
pub fn lines_apart(a: &str, b: &str) -> usize {
    let mut surplus = BTreeMap::<&str, isize>::new();
    for (text, sign) in [(a, 1), (b, -1)] {
        text.split('\n').for_each(|line| *surplus.entry(line).or_default() += sign);
    }
    let only_in = |sign: isize| surplus.values().map(|count| (sign * count).max(0).unsigned_abs()).sum::<usize>();
    match only_in(1).max(only_in(-1)) {
        0 => a.split('\n').zip(b.split('\n')).filter(|(a, b)| a != b).count(),
        count => count,
    }
}

impl<S: Store> Library<S> {
    /// The earliest first.
    pub fn versions(&self, id: &str) -> Vec<Saved> {
        let mut versions = self.read(&key(id)).unwrap_or_default();
        self.unsaved_versions.get(id).into_iter().flatten().for_each(|saved| add(&mut versions, saved.clone()));
        versions
    }

    pub(super) fn is_worth_keeping(&self, id: &str, before: &Saved, after: &Saved) -> bool {
        before.text.len() > after.text.len() + LOSS
            || self.versions(id).last().is_none_or(|last| after.time - last.time > GAP)
    }

    /// False if it has to wait for room.
    pub fn keep_version(&mut self, id: &str, saved: Saved) -> bool {
        add(self.unsaved_versions.entry(id.to_owned()).or_default(), saved);
        self.store_versions(id)
    }

    pub(super) fn store_versions(&mut self, id: &str) -> bool {
        let is_stored = self.write(&key(id), &self.versions(id));
        if is_stored {
            self.unsaved_versions.remove(id);
        }
        is_stored
    }

    pub(super) fn erase_versions(&mut self, id: &str) {
        self.unsaved_versions.remove(id);
        self.store.remove(&key(id));
    }
}
