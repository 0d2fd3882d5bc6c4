//! A plan as a graph. A step is its position in [`PlanGraph::steps`].

use unscripted_reports::{PlanGraph, PlanLink, PlanNode, PlanThreat};

use crate::minds::affect::{Condition, Flaw, Plan};
use crate::model::{CharacterId, Plannable};
use crate::sim::Simulation;
use crate::text::action_label;
use crate::workbench::script::titled;

pub(crate) fn plan_graph_of(world: &Simulation, plan: &Plan) -> PlanGraph {
    let (definition, count) = (world.definition(), plan.steps.len());
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_cached_key(|&step| plan.before[step].count_ones());
    let mut depths = vec![0; count];
    for &step in &order {
        depths[step] =
            (0..count).filter(|&other| plan.precedes(other, step)).map(|other| depths[other] + 1).max().unwrap_or(0);
    }
    order.sort_by_cached_key(|&step| depths[step]);
    let at = |step: usize| order.iter().position(|&other| other == step).unwrap_or(0);
    let written = |condition: Condition| match condition {
        Condition::State(literal) => literal.written(&definition.names, |who| world.name(who)),
        Condition::Asked => String::new(),
    };
    let steps = order.iter().map(|&index| {
        let step = &plan.steps[index];
        let action = definition.action(step.action);
        PlanNode {
            label: if step.unbound().is_some() {
                titled(&action.name)
            } else {
                action_label(world, step.action, &step.binding)
            },
            action: action.name.clone(),
            holders: step.holders().map(|holder| holder.map(CharacterId::index)).collect(),
            depth: depths[index],
            counted_on: step.reliance.map(|_| step.chance),
        }
    });
    let is_whereabouts =
        |condition| matches!(condition, Condition::State(literal) if definition.is_whereabouts(literal.slot));
    let shown = || plan.links.iter().filter(|link| link.from.is_some() || !is_whereabouts(link.condition));
    let links = shown().map(|link| PlanLink {
        from: link.from.map(at),
        to: link.to.map(at),
        condition: written(link.condition),
        chance: link
            .from
            .zip(link.outcome)
            .and_then(|(from, outcome)| plan.steps[from].write(outcome))
            .map_or(1.0, |write| write.chance),
    });
    let is_bare = |&[a, b]: &[usize; 2]| {
        plan.precedes(a, b)
            && !(0..count).any(|between| plan.precedes(a, between) && plan.precedes(between, b))
            && !plan.links.iter().any(|link| (link.from, link.to) == (Some(a), Some(b)))
    };
    let pairs = (0..count).flat_map(|a| (0..count).map(move |b| [a, b]));
    let mut threats = Vec::new();
    for (link, step) in shown().flat_map(|link| (0..count).map(move |step| (link, step))) {
        let Condition::State(literal) = link.condition else { continue };
        let undoes = plan.steps[step]
            .writes
            .iter()
            .any(|write| write.slot == literal.slot && !write.is_sum && !literal.accepts(write.value));
        if undoes && link.from != Some(step) && link.to != Some(step) {
            threats.push(PlanThreat {
                step: at(step),
                to: link.to.map(at),
                condition: written(link.condition),
                is_resolved: plan.is_outside(step, link),
            });
        }
    }
    let mut open = Vec::new();
    for &flaw in &plan.flaws {
        match flaw {
            Flaw::Open { to, condition } => open.push((to.map(at), written(condition))),
            Flaw::Race { steps: [step, _], to, literal } => {
                threats.push(PlanThreat {
                    step: at(step),
                    to: to.map(at),
                    condition: literal.written(&definition.names, |who| world.name(who)),
                    is_resolved: false,
                });
            }
            Flaw::Threat { .. } | Flaw::Unbound { .. } => {}
        }
    }
    // A step may also wait on a condition that no plan can bring about.
    for (index, step) in plan.steps.iter().enumerate().filter(|(_, step)| step.unbound().is_none()) {
        let action = definition.action(step.action);
        let fails = |part: &Plannable| matches!(part, Plannable::Tested(test) if !test.holds(world, &step.binding));
        let unmet = action.when.iter().filter(|_| action.picks.is_empty());
        let unmet = unmet.filter(|clause| Plannable::of(&clause.expr, action.parts()).iter().any(fails));
        open.extend(unmet.map(|clause| (Some(at(index)), clause.text.clone())));
    }
    let mut orderings: Vec<[usize; 2]> = pairs.filter(is_bare).map(|pair| pair.map(at)).collect();
    orderings.sort_unstable();
    PlanGraph {
        probability: plan.probability,
        is_finished: plan.flaws.is_empty(),
        steps: steps.collect(),
        links: links.collect(),
        orderings,
        threats,
        open,
    }
}
