//! What to run and what to measure.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unscripted_format::limits::{MAX_CONDITIONS, MAX_STEPS};

const FORMAT: u32 = 1;

/// As JSON, this is a preset's file and part of a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Experiment {
    pub format: u32,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// What a paper says.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub claim: String,
    /// What the runs say. `{2:safe}` is that measure's mean in the second condition, and `{2:safe%}` is it as a percentage.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub finding: String,
    /// For every run, each as `PATH=VALUE`.
    pub settings: Vec<String>,
    pub factors: Vec<Factor>,
    /// The first and the last.
    pub seeds: [u64; 2],
    /// By default, as for a single run.
    pub steps: Option<u32>,
    /// Each gives a number for a run. With none, the usual ones are taken.
    pub measures: Vec<String>,
    /// Each is followed through every run.
    pub curves: Vec<String>,
    /// Each is followed through the first seed's runs only.
    pub example: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Factor {
    /// The path that its values are for.
    pub name: String,
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Level {
    Value(String),
    /// Several settings that go together.
    Named {
        label: String,
        settings: Vec<String>,
    },
}

impl Default for Experiment {
    fn default() -> Self {
        let (text, list) = (String::new, Vec::new);
        let (title, claim, finding) = (text(), text(), text());
        let (settings, measures, curves, example) = (list(), list(), list(), list());
        Experiment {
            format: FORMAT,
            title,
            claim,
            finding,
            settings,
            factors: Vec::new(),
            seeds: [1, 100],
            steps: None,
            measures,
            curves,
            example,
        }
    }
}

impl Level {
    pub fn label(&self) -> &str {
        let (Level::Value(label) | Level::Named { label, .. }) = self;
        label
    }

    fn settings(&self, path: &str) -> Vec<String> {
        match self {
            Level::Value(value) => vec![format!("{path}={value}")],
            Level::Named { settings, .. } => settings.clone(),
        }
    }
}

impl Factor {
    /// `values` has commas between them. One inside brackets or quotes belongs to its value.
    pub fn new(path: &str, values: &str) -> Factor {
        let (mut depth, mut is_quoted) = (0, false);
        let values = values.split(|c| {
            is_quoted ^= c == '"';
            depth += if is_quoted { 0 } else { i32::from("[{(".contains(c)) - i32::from("]})".contains(c)) };
            c == ',' && depth == 0 && !is_quoted
        });
        let levels =
            values.map(str::trim).filter(|value| !value.is_empty()).map(|value| Level::Value(value.to_owned()));
        Factor { name: path.trim().to_owned(), levels: levels.collect() }
    }
}

impl Experiment {
    pub fn read(json: &str) -> Result<Experiment, String> {
        if !json.trim_start().starts_with('{') {
            return Err("an experiment is a JSON object, which starts with `{`".into());
        }
        let value: serde_json::Value = serde_json::from_str(json).map_err(|error| error.to_string())?;
        match value["format"].as_u64() {
            Some(format) if format > FORMAT.into() => {
                Err(format!("its format is {format}, and this version reads {FORMAT}"))
            }
            _ => serde_json::from_value(value).map_err(|error| error.to_string()),
        }
    }

    /// The number of runs, or why they cannot be made.
    pub fn runs(&self) -> Result<u64, String> {
        let [first, last] = self.seeds;
        for (at, factor) in self.factors.iter().enumerate() {
            match &*factor.name {
                "" => return Err("some values have no setting to vary".into()),
                name if factor.levels.is_empty() => return Err(format!("`{name}` has no values to take")),
                name if self.factors[..at].iter().any(|other| other.name == name) => {
                    return Err(format!("`{name}` is varied twice"));
                }
                _ => {}
            }
        }
        if self.conditions() > MAX_CONDITIONS {
            return Err(format!(
                "there are more combinations of settings than the limit of {MAX_CONDITIONS} (MAX_CONDITIONS)"
            ));
        }
        for condition in 0..self.conditions() {
            let settings = self.settings_of(condition);
            let mut paths = BTreeSet::new();
            if let Some(path) = settings.iter().map(|setting| path_of(setting)).find(|&path| !paths.insert(path)) {
                return Err(format!("`{path}` would be set twice in one run, so one of its values would do nothing"));
            }
        }
        if self.steps.is_some_and(|steps| steps > MAX_STEPS) {
            return Err(format!("a run cannot pass the limit of {MAX_STEPS} steps (MAX_STEPS)"));
        }
        let seeds = last.checked_sub(first).ok_or(format!("the last seed, {last}, comes before the first, {first}"))?;
        seeds
            .checked_add(1)
            .and_then(|seeds| seeds.checked_mul(self.conditions() as u64))
            .ok_or("there are too many runs to count".into())
    }

    /// The combinations of levels. The last factor changes fastest.
    pub fn conditions(&self) -> usize {
        self.factors.iter().fold(1, |count, factor| count.saturating_mul(factor.levels.len()))
    }

    /// A run's seed and condition. Every condition has a seed before any has the next, so partial results cover them all.
    pub fn run(&self, index: u64) -> (u64, usize) {
        let conditions = self.conditions() as u64;
        (self.seeds[0] + index / conditions, (index % conditions) as usize)
    }

    pub fn levels(&self, condition: usize) -> impl Iterator<Item = (&Factor, &Level)> {
        let mut span = self.conditions();
        self.factors.iter().map(move |factor| {
            span /= factor.levels.len();
            (factor, &factor.levels[condition / span % factor.levels.len()])
        })
    }

    pub fn settings_of(&self, condition: usize) -> Vec<String> {
        let varied = self.levels(condition).flat_map(|(factor, level)| level.settings(&factor.name));
        self.settings.iter().cloned().chain(varied).collect()
    }

    /// The same runs as it gives of a story that already has some settings, which its own replace.
    pub fn over(mut self, beneath: &[String]) -> Experiment {
        for setting in beneath.iter().rev() {
            let replaces = |settings: &[String]| settings.iter().any(|own| path_of(own) == path_of(setting));
            let varies =
                |factor: &&mut Factor| factor.levels.iter().any(|level| replaces(&level.settings(&factor.name)));
            match self.factors.iter_mut().find(varies) {
                None if replaces(&self.settings) => {}
                None => self.settings.insert(0, setting.clone()),
                Some(factor) => {
                    for level in &mut factor.levels {
                        if let Level::Named { settings, .. } = level
                            && !replaces(settings)
                        {
                            settings.insert(0, setting.clone());
                        }
                    }
                }
            }
        }
        self
    }
}

pub(super) fn path_of(setting: &str) -> &str {
    setting.split('=').next().unwrap_or_default().trim()
}
