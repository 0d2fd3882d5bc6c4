//! The force model as `docs/forces.md` words it, scoring every casting in full. The benchmarks use it too.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

pub const PROPOSITIONS: usize = 3;
pub const THEMES: usize = 3;

pub type Values = Vec<[f64; PROPOSITIONS]>;
pub type Matrix = [f64; PROPOSITIONS * THEMES];
/// A role and a proposition.
pub type Place = (usize, usize);

/// `target += amount`, or `target += amount * source`.
pub struct Effect {
    target: Place,
    amount: f64,
    source: Option<Place>,
}

pub struct Action {
    roles: usize,
    /// Each is `left <= right + 0.105`.
    when: Vec<[Place; 2]>,
    effects: Vec<Effect>,
}

pub struct Story {
    pub ideals: Vec<[Option<f64>; PROPOSITIONS * THEMES]>,
    actions: Vec<Action>,
    friction: f64,
    witness: f64,
    greedy: bool,
}

/// `is_plain` makes it like the paper's: FD's settings, up to three roles, and nothing that links two of them.
pub fn random_story(rng: &mut ChaCha8Rng, cast: u32, actions: u32, is_plain: bool) -> Story {
    let mut tenths = |range: std::ops::RangeInclusive<i32>| f64::from(rng.random_range(range)) / 10.0;
    let (friction, witness) = if is_plain { (0.05, 0.7) } else { (tenths(0..=3), tenths(0..=10)) };
    let ideal = |rng: &mut ChaCha8Rng| rng.random_bool(0.85).then(|| f64::from(rng.random_range(0..=10)) / 10.0);
    let ideals = (0..cast).map(|_| std::array::from_fn(|_| ideal(rng))).collect();
    let actions = (0..actions).map(|_| {
        let roles = rng.random_range(1..=if is_plain { 3 } else { 4 });
        let place = |rng: &mut ChaCha8Rng| (rng.random_range(0..roles), rng.random_range(0..PROPOSITIONS));
        let when = (0..rng.random_range(0..=u32::from(!is_plain))).map(|_| [place(rng), place(rng)]).collect();
        let effects = (0..rng.random_range(1..=5)).map(|_| Effect {
            target: place(rng),
            amount: f64::from(rng.random_range(-4..=4)) / 10.0,
            source: (!is_plain && rng.random_bool(0.2)).then(|| place(rng)),
        });
        let mut effects: Vec<Effect> = effects.collect();
        if is_plain {
            effects.sort_by_key(|effect| effect.target);
            effects.dedup_by_key(|effect| effect.target);
        }
        Action { roles, when, effects }
    });
    Story { actions: actions.collect(), ideals, friction, witness, greedy: !is_plain && rng.random_bool(0.2) }
}

impl Story {
    pub fn yaml(&self) -> String {
        let Story { friction, witness, .. } = self;
        let choice = if self.greedy { "greedy" } else { "forces" };
        let mut yaml = format!(
            "format: 1\ntitle: T\nturns: round_robin\nforces: {{propositions: [P0, P1, P2], themes: [T0, T1, T2], \
             friction: {friction}, witness: {witness}, choice: {choice}}}\ncharacters:\n"
        );
        for (who, ideals) in self.ideals.iter().enumerate() {
            let theme = |theme: usize| {
                let cells =
                    (0..PROPOSITIONS).filter_map(|p| Some(format!("P{p}: {}", ideals[theme * PROPOSITIONS + p]?)));
                cells.collect::<Vec<_>>().join(", ")
            };
            yaml += &format!(
                "  C{who}: {{mind: forces, ideals: {{T0: {{{}}}, T1: {{{}}}, T2: {{{}}}}}}}\n",
                theme(0),
                theme(1),
                theme(2)
            );
        }
        yaml += "actions:\n";
        let place = |(role, proposition): Place| format!("r{role}.P{proposition}");
        for (id, action) in self.actions.iter().enumerate() {
            let roles: Vec<String> = (0..action.roles).map(|role| format!("r{role}")).collect();
            let when: Vec<String> =
                action.when.iter().map(|&[a, b]| format!("{} <= {} + 0.105", place(a), place(b))).collect();
            let effects = action.effects.iter().map(|effect| {
                let (sign, factor) = (
                    if effect.amount < 0.0 { '-' } else { '+' },
                    effect.source.map(|source| format!(" * {}", place(source))),
                );
                format!("{} {sign}= {}{}", place(effect.target), effect.amount.abs(), factor.unwrap_or_default())
            });
            let effects = effects.collect::<Vec<_>>().join(", ");
            yaml +=
                &format!("  a{id}: {{roles: [{}], when: [{}], do: [{effects}]}}\n", roles.join(", "), when.join(", "));
        }
        yaml
    }

    pub fn position(&self, who: usize, values: &Values) -> Matrix {
        std::array::from_fn(|cell| {
            self.ideals[who][cell].map_or(0.0, |ideal| (ideal - values[who][cell % PROPOSITIONS]).abs())
        })
    }

    fn movement(&self, who: usize, before: &Values, after: &Values) -> Matrix {
        let [from, to] = [before, after].map(|values| self.position(who, values));
        std::array::from_fn(|cell| to[cell] - from[cell])
    }

    fn score(&self, action: &Action, holders: &[usize], values: &Values, forces: &[Vec<Matrix>]) -> f64 {
        let (actor, after) = (holders[0], applied(action.effects.iter(), holders, values));
        let own = self.movement(actor, values, &after);
        if self.greedy {
            return -own.iter().sum::<f64>() / own.len() as f64;
        }
        let others = holders[1..].iter().map(|&who| similarity(forces[actor][who], self.movement(who, values, &after)));
        similarity(self.position(actor, values).map(|cell| -cell), own) + others.sum::<f64>()
    }

    pub fn step(&self, actor: usize, values: &mut Values, forces: &mut [Vec<Matrix>]) -> Option<String> {
        forces.iter_mut().flatten().flatten().for_each(|cell| *cell -= self.friction * *cell);
        let mut options = Vec::new();
        for (id, action) in self.actions.iter().enumerate() {
            for holders in castings(vec![actor], action.roles, values.len()) {
                let read = |(role, proposition): Place| values[holders[role]][proposition];
                if action.when.iter().all(|&[a, b]| read(a) <= read(b) + 0.105 + 1e-9) {
                    options.push((self.score(action, &holders, values, forces), id, holders));
                }
            }
        }
        let best = options.iter().map(|option| option.0).fold(f64::NEG_INFINITY, f64::max);
        let (_, id, holders) = options.into_iter().find(|option| best >= -1e-9 && option.0 >= best - 1e-9)?;
        let (effects, before) = (&self.actions[id].effects, values.clone());
        *values = applied(effects.iter(), &holders, &before);
        for witness in (0..before.len()).filter(|who| !holders.contains(who)) {
            let standing_in = [&[witness], &holders[1..]].concat();
            let imagined =
                applied(effects.iter().filter(|effect| effect.target.0 == 0), &standing_in, &before)[witness];
            values[witness] =
                std::array::from_fn(|p| before[witness][p] + self.witness * (imagined[p] - before[witness][p]));
        }
        for who in (0..before.len()).filter(|&who| who != actor) {
            forces[who][actor]
                .iter_mut()
                .zip(self.movement(who, &before, values))
                .for_each(|(cell, moved)| *cell += moved);
        }
        Some(holders.iter().fold(format!("a{id}"), |deed, who| format!("{deed} C{who}")))
    }
}

fn castings(so_far: Vec<usize>, roles: usize, cast: usize) -> Vec<Vec<usize>> {
    if so_far.len() == roles {
        return vec![so_far];
    }
    (0..cast)
        .filter(|who| !so_far.contains(who))
        .flat_map(|who| castings([&so_far[..], &[who]].concat(), roles, cast))
        .collect()
}

fn applied<'e>(effects: impl Iterator<Item = &'e Effect>, holders: &[usize], before: &Values) -> Values {
    let mut values = before.clone();
    for Effect { target: (role, proposition), amount, source } in effects {
        let shift = amount * source.map_or(1.0, |(role, proposition)| values[holders[role]][proposition]);
        let value = &mut values[holders[*role]][*proposition];
        *value = (*value + shift).clamp(0.0, 1.0);
    }
    values
}

fn similarity(desired: Matrix, actual: Matrix) -> f64 {
    let cells = desired.into_iter().zip(actual).map(|pair| {
        match [pair.0, pair.1].map(|x| if x.abs() < 1e-9 { 0.0 } else { x }) {
            [d, a] if d * a < 0.0 => -(d.abs() + a.abs()),
            [d, a] if a.abs() > d.abs() + 1e-9 => d.abs() - a.abs(),
            [_, a] => a.abs(),
        }
    });
    cells.sum::<f64>() / desired.len() as f64
}
