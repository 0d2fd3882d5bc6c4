//! Lines that an action might give, for its author to hear.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use unscripted_format::limits::MAX_STEP_WORK;

use crate::casting::draw_picks;
use crate::model::{ActionId, Binding, CharacterId, Claim, EventKind, Kind, NOBODY, Type, Value};
use crate::sim::Simulation;
use crate::state::Purpose;
use crate::text::{Line, Wording, Writer};
use crate::workbench::run::Run;

const ATTEMPTS: usize = 60;

impl Run {
    /// Up to `count` different lines, in the world at the cursor. Castings that pass more conditions come first.
    pub fn samples(&self, action: &str, count: usize) -> Vec<String> {
        let (world, definition) = (&self.world, self.world.definition());
        let Ok(id) = definition.names.find_action(action) else { return Vec::new() };
        if !definition.action(id).cast.is_plain {
            // Its holders are searched for, so the lines that it has had say more than a random casting would.
            let told = self.events(0..=self.frontier()).filter(|event| event.what == EventKind::Action(id));
            return told.take(count).map(|event| event.text().to_owned()).collect();
        }
        let action = definition.action(id);
        let mut rng = world.dice.stream(Purpose::Wording, 0, None);
        let attempts = ATTEMPTS.min((MAX_STEP_WORK / 10 / action.cost) as usize);
        let castings = (0..attempts).filter_map(|_| random_binding(world, id, &mut rng));
        let failures =
            |binding: &Binding| action.when.iter().filter(|clause| !clause.expr.holds(world, binding)).count();
        let mut castings: Vec<(usize, Binding)> = castings.map(|binding| (failures(&binding), binding)).collect();
        let fewest = castings.iter().map(|&(failed, _)| failed).min();
        castings.retain(|&(failed, _)| Some(failed) == fewest);

        let (mut wording, mut lines) = (Wording::new(definition.grammar.variants), Vec::new());
        for (_, binding) in castings.iter().cycle().take(3 * count) {
            let (narration, speech) = Writer::new(world, &mut wording, &mut rng, Some((action, binding)))
                .narration_and_speech(&action.script.text);
            let names: Vec<&str> = binding[..action.roles.len()]
                .iter()
                .map(|&who| definition.names.character(CharacterId(who as u32)))
                .collect();
            let line = Line::compose(narration, &speech, &names, action.is_reply, &definition.language).prose;
            if lines.len() < count && !line.is_empty() && !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }
}

fn random_binding(world: &Simulation, id: ActionId, rng: &mut ChaCha8Rng) -> Option<Binding> {
    let (definition, action) = (world.definition(), world.definition().action(id));
    let mut cast: Vec<Value> = definition.cast().map(CharacterId::value).collect();
    cast.shuffle(rng);
    let mut binding: Binding = cast.get(..action.roles.len())?.into();
    let tale = |rng: &mut ChaCha8Rng| {
        let deeds = definition.news.iter().flat_map(|news| &news.code.actions);
        let deed = *deeds.filter(|&&deed| definition.action(deed).tale_role().is_none()).choose(rng)?;
        let blank = Binding::from_elem(NOBODY, definition.action(deed).variables.len());
        world.make_up(deed, blank, &definition.cast().collect::<Vec<_>>(), rng).map(Claim::value)
    };
    for &kind in &action.things {
        binding.push(if let Kind::Tale(_) = kind {
            tale(rng)?
        } else {
            definition.things().all(kind).choose(rng)?.value()
        });
    }
    for variable in &action.variables[action.parts()..] {
        match &definition.names.variables[variable.index()] {
            Type::Word(words) => binding.push(words.choose(rng).map_or(NOBODY, |&word| word as Value)),
            Type::Tale => binding.push(tale(rng)?),
            _ => {}
        }
    }
    draw_picks(world, id, &mut binding, u8::MAX).then_some(binding)
}
