//! Small random worlds with places, objects, numbers and helpers, as scenario files.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub const PEOPLE: [&str; 3] = ["Jo", "Max", "Kim"];
pub const PLACES: [&str; 5] = ["hall", "yard", "shop", "barn", "mill"];
pub const OBJECTS: [&str; 2] = ["ball", "key"];

/// A piece of state, with every value that it can have.
pub struct Variable {
    pub path: String,
    pub values: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Action {
    pub name: String,
    /// After `agent`: any of `other`, `thing`, `to` (a way) and `spot` (any place).
    pub roles: Vec<&'static str>,
    when: Vec<String>,
    effects: Vec<String>,
    /// Those whom Jo counts on to do it.
    pub helpers: Vec<&'static str>,
    only: Option<&'static str>,
    /// The question that it answers.
    pub answers: Option<String>,
}

impl Action {
    /// Whether it takes its agent along a way, as `go` does and an odd action may.
    pub fn is_walk(&self) -> bool {
        self.effects.iter().any(|effect| effect.contains("agent.place = to"))
    }
}

pub struct Sketch {
    pub rng: ChaCha8Rng,
    pub places: &'static [&'static str],
    /// No two shortest paths are equally short.
    pub ways: Vec<[usize; 2]>,
    pub variables: Vec<Variable>,
    pub actions: Vec<Action>,
    state: String,
    starts: [String; 3],
}

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

impl Sketch {
    pub fn new(seed: u64) -> Sketch {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let places = &PLACES[..rng.random_range(2..=PLACES.len())];
        let ways = match places.len() % 2 == 1 && rng.random_bool(0.5) {
            true => (0..places.len()).map(|at| [at, (at + 1) % places.len()]).collect(),
            false => (1..places.len()).map(|at| [at, rng.random_range(0..at)]).collect(),
        };
        let (variables, actions, state, starts) = Default::default();
        let mut sketch = Sketch { rng, places, ways, variables, actions, state, starts };
        sketch.furnish();
        sketch.add_actions();
        sketch
    }

    fn pick(&mut self, from: &[&'static str]) -> &'static str {
        from.choose(&mut self.rng).unwrap()
    }

    fn furnish(&mut self) {
        let (flag, numbers) = (words(&["false", "true"]), |most: u32| (0..=most).map(|n| n.to_string()).collect());
        let mut variables: Vec<(String, Vec<String>)> = Vec::new();
        for (index, who) in PEOPLE.into_iter().enumerate() {
            self.starts[index] =
                format!("{{place: {}, coins: {}}}", self.pick(self.places), self.pick(&["0", "0", "2"]));
            variables.extend(
                [("place", words(self.places)), ("coins", numbers(9)), ("x", flag.clone())]
                    .map(|(name, values)| (format!("{who}.{name}"), values)),
            );
        }
        self.state = "places:\n".to_owned();
        for (index, place) in self.places.iter().enumerate() {
            let ways: Vec<_> = self.ways.iter().filter(|way| way[0] == index).map(|way| PLACES[way[1]]).collect();
            let ways = if ways.is_empty() { String::new() } else { format!("ways: {ways:?}, ") };
            let (locked, light) = (self.rng.random_bool(0.25), if self.rng.random_bool(0.15) { "dark" } else { "lit" });
            self.state += &format!("  {place}: {{name: {place}, {ways}start: {{locked: {locked}, light: {light}}}}}\n");
            variables.push((format!("{place}.locked"), flag.clone()));
            variables.push((format!("{place}.light"), words(&["dark", "lit"])));
        }
        self.state += "objects:\n";
        for object in OBJECTS {
            let (key, values) =
                if self.rng.random_bool(0.4) { ("holder", &PEOPLE[..]) } else { ("place", self.places) };
            let value = self.pick(values);
            self.state += &format!("  {object}: {{name: {object}, start: {{{key}: {value}}}}}\n");
            variables.push((format!("{object}.place"), words(self.places)));
            variables.push((format!("{object}.holder"), words(&["nobody", "Jo", "Max", "Kim"])));
        }
        variables.extend(
            [("p", flag.clone()), ("q", flag), ("n", numbers(4))]
                .map(|(name, values)| (format!("world.{name}"), values)),
        );
        self.variables = variables.into_iter().map(|(path, values)| Variable { path, values }).collect();
    }

    /// A condition or an effect, about the roles or about anyone and anything by name.
    fn term(&mut self, roles: &[&'static str], is_effect: bool) -> String {
        let among = |all: &[&'static str]| all.iter().copied().filter(|role| roles.contains(role)).collect::<Vec<_>>();
        let named = self.pick(&PEOPLE);
        let who = self.pick(&[&["agent", "agent", named], &among(&["other"])[..], &among(&["other"])].concat());
        let object = if roles.contains(&"thing") && self.rng.random_bool(0.8) { "thing" } else { self.pick(&OBJECTS) };
        let named = self.pick(self.places);
        let place = self.pick(&[&[named], &among(&["to", "spot"])[..]].concat());
        let (is, flag) =
            (if is_effect { "=" } else { self.pick(&["==", "==", "==", "!="]) }, self.rng.random_bool(0.7));
        let sum =
            if is_effect { self.pick(&["+=", "+=", "+=", "-=", "="]) } else { self.pick(&[">=", ">=", "<", "=="]) };
        match self.rng.random_range(0..11) {
            0 | 1 => format!("world.{} {is} {flag}", self.pick(&["p", "q"])),
            2 => format!("world.n {sum} {}", self.rng.random_range(1..=2)),
            3 | 4 => format!("{who}.x {is} {flag}"),
            5 | 6 => format!("{who}.coins {sum} {}", self.rng.random_range(1..=3)),
            7 => format!("{who}.place {is} {place}"),
            8 => format!("{object}.holder {is} {}", self.pick(&[who, who, "nobody"])),
            9 => format!("{object}.place {is} {place}"),
            _ => format!("{place}.locked {is} {}", !flag),
        }
    }

    fn add(&mut self, name: &str, roles: &[&'static str], when: &[&str], effects: &[&str], extras: f64) {
        let (mut when, mut effects) = (words(when), words(effects));
        while self.rng.random_bool(extras) && when.len() < 3 {
            when.push(self.term(roles, false));
        }
        while effects.is_empty() || self.rng.random_bool(extras) && effects.len() < 3 {
            let effect = self.term(roles, true);
            effects.push(match self.rng.random_bool(0.15) {
                true => format!("{{when: {}, do: [{effect}, {}]}}", self.term(roles, false), self.term(roles, true)),
                false => effect,
            });
        }
        let (only, helpers) = match self.rng.random_range(0..10) {
            _ if name == "go" => (self.rng.random_bool(0.2).then_some("Jo"), vec![]),
            0 | 1 => (Some("Max"), vec!["Max"]),
            2 => (None, vec!["Max", "Kim"]),
            _ => (None, vec![]),
        };
        let (name, roles) = (name.to_owned(), roles.to_vec());
        self.actions.push(Action { name, roles, when, effects, helpers, only, answers: None });
    }

    fn add_actions(&mut self) {
        let door: &[&str] = if self.rng.random_bool(0.6) { &["not to.locked"] } else { &[] };
        self.add("go", &["to"], door, &["agent.place = to"], 0.15);
        let stock: [(&str, &[&str], &[&str], &str); 9] = [
            ("take", &["thing"], &["thing.holder == nobody"], "thing.holder = agent"),
            ("drop", &["thing"], &["thing.holder == agent"], "thing.holder = nobody"),
            ("give", &["other", "thing"], &["thing.holder == agent"], "thing.holder = other"),
            ("unlock", &["to"], &["key.holder == agent"], "to.locked = false"),
            ("light", &["spot"], &["agent.place == spot"], "spot.light = lit"),
            ("dig", &[], &[], "agent.coins += 1"),
            ("mow", &[], &[], "agent.coins += 1"),
            ("mop", &[], &[], "agent.coins += 1"),
            ("buy", &["other", "thing"], &["agent.coins >= 3", "thing.holder == other"], "thing.holder = agent"),
        ];
        for (name, roles, when, effect) in stock {
            if self.rng.random_bool(0.6) {
                self.add(name, roles, when, &[effect], 0.2);
            }
        }
        let shapes: [&[&str]; 7] = [&[], &[], &["other"], &["other"], &["thing"], &["other", "thing"], &["to"]];
        for name in ["odd", "odder", "oddest"] {
            let roles = *shapes.choose(&mut self.rng).unwrap();
            self.add(name, roles, &[], &[], 0.5);
        }
        if self.rng.random_bool(0.3) {
            self.add("ask", &["other"], &[], &[], 0.3);
            self.add("agree", &["other"], &[], &[], 0.4);
            let [.., question, reply] = &mut self.actions[..] else { unreachable!() };
            (question.only, question.helpers) = (None, vec![]);
            (reply.only, reply.helpers, reply.answers) = (None, vec!["Max", "Kim"], Some("ask".to_owned()));
        }
        self.actions.shuffle(&mut self.rng);
    }

    /// With a goal Jo has a mind, and without one everybody does as they are told. The measure `vN` is the position of
    /// the Nth variable's value.
    pub fn file(&self, goal: Option<&str>) -> String {
        let mut actions = String::new();
        let mut counted = Vec::new();
        for action in &self.actions {
            let Action { name, roles, when, effects, helpers, only, .. } = action;
            let things = [("thing", "object"), ("to", "way"), ("spot", "place")];
            let things =
                things.iter().filter(|(role, _)| roles.contains(role)).map(|(role, kind)| format!("{role}: {kind}"));
            let keys = [
                Some(format!("roles: [agent{}]", if roles.contains(&"other") { ", other" } else { "" })),
                Some(format!("with: {{{}}}", things.collect::<Vec<_>>().join(", "))),
                Some(format!("label: do{}", roles.iter().map(|role| format!(" <{role}>")).collect::<String>())),
                only.map(|who| format!("only: {who}")),
                (name == "ask").then(|| "expects: agree".to_owned()),
                Some(format!("when: [{}], do: [{}]", when.join(", "), effects.join(", "))),
            ];
            actions += &format!("  {name}: {{{}}}\n", keys.into_iter().flatten().collect::<Vec<_>>().join(", "));
            let by = if let [who] = helpers[..] { format!(", by: {who}") } else { String::new() };
            counted.extend((!helpers.is_empty()).then(|| format!("{{action: {name}, chance: 0.9{by}}}")));
        }
        let measures = self.variables.iter().enumerate().map(|(index, Variable { path, values })| {
            let terms = values.iter().enumerate().skip(1).map(|(at, value)| format!("if({path} == {value}, {at}, 0)"));
            format!("  v{index}: \"{}\"\n", terms.collect::<Vec<_>>().join(" + "))
        });
        let mind = goal.map_or("player".to_owned(), |goal| {
            let goals = format!("{{goal: {{succeed: [{goal}], importance: {{success: 5}}}}}}");
            format!("affect, goals: {goals}, counts_on: [{}]", counted.join(", "))
        });
        let [jo, max, kim] = &self.starts;
        format!(
            "
affect: {{coping: false}}
attributes: {{x: {{start: false}}, coins: {{range: [0, 9]}}}}
properties: {{locked: {{start: false}}}}
world: {{p: {{start: false}}, q: {{start: false}}, n: {{range: [0, 4]}}}}
{}characters:
  Jo: {{mind: {mind}, start: {jo}}}
  Max: {{mind: player, start: {max}}}
  Kim: {{mind: player, start: {kim}}}
actions:
{actions}measures:
{}",
            self.state,
            measures.collect::<String>()
        )
    }
}
