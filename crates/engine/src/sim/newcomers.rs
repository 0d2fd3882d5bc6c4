//! Making people and places, and giving them names from the grammar.

use std::sync::Arc;

use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;
use unscripted_format::limits::{MAX_NAME_CHARS, MAX_STEP_WORK};
use unscripted_format::{capitalised, spaced};
use unscripted_reports::Refusal;

use super::Simulation;
use super::life::Batch;
use crate::minds::{Moment, resident};
use crate::model::{Action, ArchetypeId, CharacterId, Population, Slot, Value, Variants};
use crate::state::{Budget, Luck, Purpose, View, Writes, all_hold, between, can_own, lottery};
use crate::text::{Wording, Writer};

/// The work of making and naming someone.
const MAKING_COST: u64 = 5000;
/// How often a name that is taken is drawn again, before it is given a numeral.
const TRIES: usize = 8;

/// The kind of each newcomer in an action, unless there is one of whom no kind can be made now.
pub(super) fn draw_kinds(
    now: &Moment,
    action: &Action,
    binding: &[Value],
    rng: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<Option<SmallVec<[ArchetypeId; 4]>>, Refusal> {
    let (store, mut kinds) = (&now.store, SmallVec::new());
    for (_, new) in action.newcomers() {
        budget.spend(MAKING_COST + 100 * new.kinds.len() as u64, &action.name)?;
        let [like, owner] = [&new.like, &new.owner].map(|who| who.as_ref().and_then(|who| who.character(now, binding)));
        let is_open = |&kind: &ArchetypeId| {
            store.has_call_for(kind) && owner.is_none_or(|owner| can_own(now.truth(), owner, kind))
        };
        let open: Vec<ArchetypeId> = new.kinds.iter().copied().filter(is_open).collect();
        let drawn = lottery(&open, |&kind| store.rules.kind(kind).weight, 0.0, rng);
        let Some(kind) = like.map(|like| store.kind_of(like)).or(drawn.copied()) else { return Ok(None) };
        kinds.push(kind);
    }
    Ok(Some(kinds))
}

/// In a story with `places` they arrive where the audience is looking, or else where the first of the others is.
pub(super) fn make_newcomers<'a>(
    world: &mut Simulation,
    action: &'a Action,
    kinds: &[ArchetypeId],
    binding: &mut [Value],
    writes: &mut Writes<'a>,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    for ((place, new), &kind) in action.newcomers().zip(kinds) {
        if let Some(limit) = world.store.limit_reached() {
            let what = if world.definition().is_town() { "town" } else { "story" };
            return Err(Refusal::new(world.step, format!("`{}` took the {what} past {limit}", action.name)));
        }
        let mut parents: SmallVec<[CharacterId; 2]> =
            new.parents.iter().filter_map(|who| who.character(world, binding)).collect();
        parents.dedup();
        let owner = new.owner.as_ref().and_then(|who| who.character(world, binding));
        let Moment { state, minds } = &mut world.now;
        let who = state.store.add(kind, between(new.age, &mut batch.rng), parents, &mut batch.rng);
        owner.into_iter().for_each(|owner| state.store.hand_over(who, Some(owner), writes.event));
        let there = state
            .episodes
            .place
            .map(|place| place as Value)
            .or(action.holders(binding).next().map(|host| state.place_of(host)));
        if let Some((id, there)) = state.definition().place.zip(there) {
            state.store.set(Slot::Attribute(who, id), there, None);
        }
        binding[place] = who.value();
        state.apply(&new.set_up, binding, minds, Luck::Shared(&mut batch.rng), writes);
        name(world, who, &mut batch.name_work);
        resident::choose_haunts(&mut world.now.state, &world.now.minds, who, &mut batch.rng);
    }
    Ok(())
}

/// In the story's own words, whatever it is told in. `work` is what is left for names.
fn draw_name(
    world: &mut Simulation,
    text: &Variants,
    who: Option<CharacterId>,
    rng: &mut ChaCha8Rng,
    work: &mut u64,
) -> String {
    if text.0.is_empty() || *work == 0 {
        return String::new();
    }
    let mut writer = Writer::new(&world.now, &mut world.naming, rng, None);
    writer.untranslate();
    who.into_iter().for_each(|who| writer.speak_as(who));
    let name = writer.phrase(text).chars().take(MAX_NAME_CHARS).collect();
    *work = work.saturating_sub(writer.spent());
    world.naming.said.clear();
    name
}

fn own_rules(world: &Simulation) -> Arc<Population> {
    world.definition().original.as_deref().unwrap_or(world.definition()).population.clone()
}

/// Gives a place the name that the translation has for it. With the same luck and the same variants, that is its own.
fn translate_name(world: &mut Simulation, who: CharacterId, naming: Wording, mut rng: ChaCha8Rng) {
    let (rules, mut naming) = (world.store.rules.clone(), naming.fitted(world.definition().grammar.variants));
    let (kind, mut writer) =
        (rules.kind(world.store.kind_of(who)), Writer::new(&world.now, &mut naming, &mut rng, None));
    writer.speak_as(who);
    let name = match kind.name.0.is_empty() {
        true => capitalised(&world.definition().names.spoken(kind.word as usize)),
        false => writer.phrase(&kind.name),
    };
    world.store.show_as(who, &name);
}

pub(super) fn name_town(world: &mut Simulation) {
    let (rules, mut rng) = (own_rules(world), world.dice.stream(Purpose::Name, 0, None));
    let drawn = draw_name(world, &rules.name, None, &mut rng, &mut { MAX_STEP_WORK });
    let name = if drawn.is_empty() { &world.definition().lineage.title } else { &drawn }.as_str().into();
    Arc::make_mut(&mut world.store.roll).name = name;
}

fn name(world: &mut Simulation, who: CharacterId, work: &mut u64) {
    let (rules, mut rng) = (own_rules(world), world.dice.stream(Purpose::Name, 0, Some(who)));
    let kind = rules.kind(world.store.kind_of(who));
    let pronouns =
        kind.pronouns.iter().find(|(_, when)| all_hold(when, world, &[who.value()])).map_or(0, |&(set, _)| set);
    for tries in 1..=TRIES {
        let parts = kind.parts.each_ref().map(|part| draw_name(world, part, Some(who), &mut rng, work));
        let identity = Arc::make_mut(&mut world.store.entity_mut(who).identity);
        (identity.parts, identity.pronouns) = (parts.clone(), pronouns);
        let is_translated = world.definition().original.is_some() && (!kind.is_person || !kind.name.0.is_empty());
        let luck = is_translated.then(|| (world.naming.clone(), rng.clone()));
        let drawn = [draw_name(world, &kind.name, Some(who), &mut rng, work), parts.join(" ").trim().to_owned()];
        let plain = || capitalised(&spaced(&world.definition().names.words[kind.word as usize]));
        let name = drawn.into_iter().find(|name| !name.is_empty()).unwrap_or_else(plain);
        if tries == TRIES || !world.store.is_name_taken(&name) {
            world.store.christen(who, &name, parts, pronouns);
            return luck.into_iter().for_each(|(naming, rng)| translate_name(world, who, naming, rng));
        }
    }
}
