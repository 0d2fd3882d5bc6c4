//! The planner against a brute force that knows nothing of it, and only ever asks a real world to take a step.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use unscripted_engine::workbench::limits::MAX_PLAN_STEPS;
use unscripted_engine::workbench::{PlanGraph, PlanNode};
use unscripted_engine::{Input, World};

use super::first_plan;
use super::worlds::{Action, OBJECTS, PEOPLE, PLACES, Sketch};
use crate::{play, scenario};

/// The states at which the brute force stops, so that the test stays quick. A goal is drawn from those that it has met.
const STATES: usize = 600;

/// For each variable, the position of its value.
type State = Vec<u8>;

/// Conditions, each a variable, a comparison and the position of a value.
type Goal = Vec<(usize, &'static str, u8)>;

fn meets(state: &State, goal: &Goal) -> bool {
    goal.iter().all(|&(at, is, value)| if is == "==" { state[at] == value } else { state[at] >= value })
}

impl Sketch {
    fn state(&self, world: &World) -> State {
        (0..self.variables.len()).map(|index| world.measure(&format!("v{index}")).unwrap() as u8).collect()
    }

    fn place(&self, world: &World, who: &str) -> usize {
        let index = self.variables.iter().position(|known| known.path.strip_suffix(".place") == Some(who));
        world.measure(&format!("v{}", index.unwrap())).unwrap() as usize
    }

    /// The places after `from` on the shortest path to `to`.
    fn path(&self, from: usize, to: usize) -> Vec<usize> {
        let mut paths = vec![vec![from]];
        for at in 0.. {
            let (path, end) = (paths[at].clone(), *paths[at].last().unwrap());
            if end == to {
                return path[1..].to_vec();
            }
            let next = self.ways.iter().filter(|way| way.contains(&end)).map(|way| way[0] + way[1] - end);
            paths.extend(next.filter(|next| !path.contains(next)).map(|next| [&path[..], &[next]].concat()));
        }
        unreachable!()
    }

    fn action(&self, name: &str) -> &Action {
        self.actions.iter().find(|action| action.name == name).unwrap()
    }

    /// `holders` starts with the agent.
    fn step(&self, world: &World, action: &Action, holders: &[&str]) -> Option<World> {
        let roles = ["agent"].into_iter().chain(action.roles.iter().copied()).zip(holders.iter().copied());
        let mut world = world.clone();
        world.step_or_pass(&[Input::action(world.steps() + 1, &action.name, roles)]).ok().map(|_| world)
    }

    /// An action with a way, done for each way to the place that it names. `None` if a way does not lead where it should.
    fn walk(&self, world: &World, action: &Action, holders: &[&str]) -> Option<World> {
        let end = PLACES.iter().position(|place| Some(place) == holders.last())?;
        let path = self.path(self.place(world, holders[0]), end);
        path.first()?;
        path.into_iter().try_fold(world.clone(), |world, next| {
            let world = self.step(&world, action, &[holders[0], PLACES[next]])?;
            (next == end || self.place(&world, holders[0]) == next).then_some(world)
        })
    }

    /// A helper walks to the nearest place where they can do what is counted on, unless it is a reply or itself a walk.
    fn deed(&self, world: &World, action: &Action, holders: &[&str]) -> Option<World> {
        if action.is_walk() {
            return self.walk(world, action, holders);
        }
        self.step(world, action, holders).or_else(|| {
            (holders[0] != "Jo" && action.answers.is_none()).then_some(())?;
            let (from, mut sites) = (self.place(world, holders[0]), Vec::from_iter(0..self.places.len()));
            sites.sort_by_key(|&site| self.path(from, site).len());
            self.actions.iter().filter(|walk| walk.is_walk()).find_map(|walk| {
                let mut arrivals = sites.iter().filter_map(|&site| self.walk(world, walk, &[holders[0], PLACES[site]]));
                arrivals.find_map(|there| self.step(&there, action, holders))
            })
        })
    }

    /// Every action that Jo can do or count on, with every casting.
    fn deeds(&self) -> Vec<(&Action, Vec<&'static str>)> {
        let mut deeds = Vec::new();
        for action in &self.actions {
            let own = action.answers.is_none().then_some(&"Jo");
            let mut castings: Vec<_> = own.into_iter().chain(&action.helpers).map(|&who| vec![who]).collect();
            for role in &action.roles {
                let holders = match *role {
                    "other" => &PEOPLE[..],
                    "thing" => &OBJECTS,
                    _ => self.places,
                };
                let free = |cast: &Vec<&'static str>| {
                    let free = holders.iter().filter(|holder| !cast.contains(holder));
                    free.map(|holder| [&cast[..], &[holder]].concat()).collect::<Vec<_>>()
                };
                castings = castings.iter().flat_map(free).collect();
            }
            deeds.extend(castings.into_iter().map(|holders| (action, holders)));
        }
        deeds
    }

    /// Each state that can be reached, with its number of steps, the nearest first; and whether that is all of them.
    fn reachable(&self, start: &World) -> (Vec<(State, usize)>, bool) {
        let (replies, deeds): (Vec<_>, Vec<_>) = self.deeds().into_iter().partition(|deed| deed.0.answers.is_some());
        let mut found = vec![(self.state(start), 0)];
        let (mut worlds, mut seen) = (vec![start.clone()], BTreeSet::from([self.state(start)]));
        for at in 0..STATES {
            let Some(world) = worlds.get(at).cloned() else { return (found, true) };
            for (action, holders) in &deeds {
                let Some(after) = self.deed(&world, action, holders) else { continue };
                let replies = replies.iter().filter(|(reply, _)| reply.answers.as_ref() == Some(&action.name));
                let answered: Vec<_> =
                    replies.filter_map(|(reply, by)| Some((self.step(&after, reply, by)?, 2))).collect();
                for (mut world, steps) in [(after, 1)].into_iter().chain(answered) {
                    let (state, steps) = (self.state(&world), found[at].1 + steps);
                    if steps <= MAX_PLAN_STEPS && seen.insert(state.clone()) {
                        // Any question lapses.
                        world.step_or_pass(&[]).unwrap();
                        found.push((state, steps));
                        worlds.push(world);
                    }
                }
            }
            if found.len() > STATES {
                break;
            }
        }
        (found, false)
    }

    /// Mostly part of a state that can be reached, and often of one of the farthest. Otherwise anything.
    fn goal(&mut self, reachable: &[(State, usize)]) -> Goal {
        let (start, rng) = (&reachable[0].0, &mut self.rng);
        let anything = self.variables.iter().map(|variable| rng.random_range(0..variable.values.len()) as u8).collect();
        let wanted: State = match rng.random_range(0..5) {
            0 => anything,
            1 | 2 => reachable.choose(rng).unwrap().0.clone(),
            _ => reachable[reachable.len() * 9 / 10..].choose(rng).unwrap().0.clone(),
        };
        let mut order = Vec::from_iter(0..wanted.len());
        order.shuffle(rng);
        let kept = order.iter().copied().filter(|&at| wanted[at] == start[at]).take(rng.random_range(0..=1));
        let changed = order.iter().copied().filter(|&at| wanted[at] != start[at]).take(rng.random_range(1..=4));
        let condition = |at: usize| {
            (at, if self.variables[at].values[0] == "0" && rng.random_bool(0.7) { ">=" } else { "==" }, wanted[at])
        };
        changed.chain(kept).map(condition).collect()
    }

    /// Whether the rest of a plan works in every order that it allows. A reply comes straight after its question.
    fn works(
        &self,
        plan: &PlanGraph,
        goal: &Goal,
        world: &World,
        done: &[usize],
        seen: &mut BTreeSet<(u16, State)>,
    ) -> bool {
        if done.len() == plan.steps.len() {
            return meets(&self.state(world), goal);
        }
        let reply = plan.links.iter().find(|link| link.condition.is_empty() && link.from == done.last().copied());
        if reply.is_none() && !seen.insert((done.iter().map(|step| 1 << step).sum(), self.state(world))) {
            return true;
        }
        let links = plan.links.iter().filter_map(|link| Some([link.from?, link.to?]));
        let edges: Vec<[usize; 2]> = links.chain(plan.orderings.iter().copied()).collect();
        let is_due = |step: &usize| {
            !done.contains(step)
                && reply.is_none_or(|reply| reply.to == Some(*step))
                && edges.iter().all(|[before, after]| after != step || done.contains(before))
        };
        let due: Vec<usize> = (0..plan.steps.len()).filter(is_due).collect();
        !due.is_empty()
            && due.into_iter().all(|step| {
                let PlanNode { action, holders, label, .. } = &plan.steps[step];
                let holders: Vec<_> =
                    [PEOPLE[holders[0].unwrap()]].into_iter().chain(label.split(' ').skip(1)).collect();
                let after = self.deed(world, self.action(action), &holders);
                after.is_some_and(|after| self.works(plan, goal, &after, &[done, &[step]].concat(), seen))
            })
    }
}

#[derive(Debug, Default)]
struct Counts {
    /// By the brute force, and of those, in five steps or more.
    solved: usize,
    long: usize,
    /// It met every state, and none would do.
    impossible: usize,
    /// Plans that count on someone, and that handle an object.
    helped: usize,
    handling: usize,
    /// The seeds for which no plan was found, whose plan does not work, and whose plan Jo did not carry out.
    missed: Vec<u64>,
    unsound: Vec<u64>,
    abandoned: Vec<u64>,
}

/// `PLANNER_WORLDS=5000` tries more, and `--nocapture` shows the counts.
#[test]
fn a_plan_is_found_whenever_brute_force_finds_one_and_works_in_every_order() {
    let worlds = std::env::var("PLANNER_WORLDS").map_or(150, |worlds| worlds.parse().unwrap());
    let (mut counts, mut examples) = (Counts::default(), String::new());
    for seed in 0..worlds {
        let mut sketch = Sketch::new(seed);
        let start = World::new(&scenario(&sketch.file(None)), 0).without_text();
        let (reachable, is_all) = sketch.reachable(&start);
        let goal = sketch.goal(&reachable);
        let shortest = reachable.iter().find(|(state, _)| meets(state, &goal)).map(|&(_, steps)| steps);
        if shortest == Some(0) {
            continue;
        }
        let written = goal.iter().map(|&(at, is, value)| {
            format!("{} {is} {}", sketch.variables[at].path, sketch.variables[at].values[usize::from(value)])
        });
        let yaml = sketch.file(Some(&written.collect::<Vec<_>>().join(", ")));
        let planning = scenario(&yaml);
        counts.solved += usize::from(shortest.is_some());
        counts.long += usize::from(shortest >= Some(5));
        counts.impossible += usize::from(shortest.is_none() && is_all);
        let plan = first_plan(&planning, seed).filter(|plan| plan.is_finished);
        let failures = match &plan {
            None if shortest.is_none() => continue,
            None => &mut counts.missed,
            Some(plan) if !sketch.works(plan, &goal, &start, &[], &mut BTreeSet::new()) => &mut counts.unsound,
            Some(plan) => {
                let is_helped = plan.steps.iter().any(|step| step.counted_on.is_some());
                counts.helped += usize::from(is_helped);
                counts.handling +=
                    usize::from(plan.steps.iter().any(|step| sketch.action(&step.action).roles.contains(&"thing")));
                if is_helped || meets(&sketch.state(&play(&planning, seed, 200, &[]).0), &goal) {
                    continue;
                }
                &mut counts.abandoned
            }
        };
        failures.push(seed);
        if failures.len() <= 2 {
            let steps =
                plan.iter().flat_map(|plan| &plan.steps).map(|step| (&step.action, &step.label, step.holders[0]));
            let story = yaml.split("measures:").next().unwrap();
            examples += &format!("seed {seed}, {shortest:?} steps: {:?}{story}\n", steps.collect::<Vec<_>>());
        }
    }
    println!("{counts:?}");
    assert!(examples.is_empty(), "{examples}");
    let Counts { long, impossible, helped, handling, .. } = counts;
    assert!([long, impossible, helped, handling].iter().all(|&count| count as u64 >= worlds / 40), "{counts:?}");
}
