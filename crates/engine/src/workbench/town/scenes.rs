//! Casting a scene: lifting a few residents into a scenario of their own.

use unscripted_format::Source;
use unscripted_format::document::Value;
use unscripted_reports::{Miscast, SceneOffer};

use super::directory::looks;
use crate::model::{CharacterId, Expr, Scenario, TownScene, Type, VariableId};
use crate::state::{Purpose, all_hold};
use crate::text::{Wording, Writer};
use crate::workbench::run::Run;

fn number(value: f64) -> Value {
    Value::Text(((value * 100.0).round() / 100.0 + 0.0).to_string())
}

impl Run {
    /// The town's scenes, each judged for the residents who have been `chosen`.
    pub fn scenes(&self, chosen: &[usize]) -> Vec<SceneOffer> {
        self.world
            .town()
            .iter()
            .flat_map(|town| &town.rules.scenes)
            .map(|scene| SceneOffer {
                name: scene.name.clone(),
                label: scene.label.clone(),
                about: scene.about.clone(),
                size: scene.size,
                obstacle: self.players(scene, chosen).err(),
            })
            .collect()
    }

    /// The text of a scenario in which the `chosen` are `forces` characters, as they are at the cursor.
    pub fn cast_scene(&self, name: &str, chosen: &[usize]) -> Result<String, Miscast> {
        let scene = self.world.town().and_then(|town| town.rules.scenes.iter().find(|scene| scene.name == name));
        let (scene, town) = scene.zip(self.world.town()).ok_or(Miscast::NoSuchScene)?;
        let players = self.players(scene, chosen)?;
        let mut named = players.clone();
        let cast: Vec<(CharacterId, String)> =
            players.iter().map(|&who| (who, town.mention(who, &mut named).to_owned())).collect();
        let mut wording = Wording::new(self.world.definition().grammar.variants);
        let sheets =
            (0..cast.len()).map(|seat| (cast[seat].1.clone(), self.sheet_in(scene, &cast, seat, &mut wording)));
        let mut file = vec![("format".to_owned(), Value::from("1"))];
        file.extend(scene.story.entries().iter().filter(|(key, _)| key != "format").cloned());
        let before_actions = file.iter().position(|(key, _)| key == "actions").unwrap_or(file.len());
        file.insert(before_actions, ("characters".to_owned(), Value::Map(sheets.collect())));
        let text = Value::Map(file).written();
        match Scenario::check(&Source::new(name, &text), &[]) {
            Ok(_) => Ok(text),
            Err(problems) => Err(Miscast::Problem(problems[0].message.clone())),
        }
    }

    fn players(&self, scene: &TownScene, chosen: &[usize]) -> Result<Vec<CharacterId>, Miscast> {
        let is_repeated = || chosen.iter().enumerate().any(|(at, id)| chosen[..at].contains(id));
        if !(scene.size[0]..=scene.size[1]).contains(&chosen.len()) || is_repeated() {
            return Err(Miscast::Size);
        }
        let players = chosen.iter().map(|&id| {
            let who =
                self.inhabitant(id, true).filter(|&who| self.world.store.is_present(who)).ok_or(Miscast::Absent(id))?;
            let failed =
                scene.when.iter().find(|clause| !all_hold(std::slice::from_ref(clause), &self.world, &[who.value()]));
            failed.map_or(Ok(who), |clause| Err(Miscast::Unfit(id, clause.text.clone())))
        });
        players.collect()
    }

    fn sheet_in(&self, scene: &TownScene, cast: &[(CharacterId, String)], seat: usize, wording: &mut Wording) -> Value {
        let (world, who) = (&self.world, cast[seat].0);
        let towards = |other: CharacterId| [who.value(), other.value(), seat as f64 + 1.0];
        // Where no pair is in question, `other` is the first who was chosen or, for them, the second.
        let alone = towards(cast[usize::from(seat == 0).min(cast.len() - 1)].0);
        let typed = |expr: &Expr, kind: &Type, binding: &[f64]| match (kind, expr.eval(world, binding)) {
            (Type::Flag, flag) => Value::Text((flag != 0.0).to_string()),
            (Type::Word(_), word) => Value::Text(world.definition().names.words[word as usize].clone()),
            (_, value) => number(value),
        };
        let each_other = |expr: &Expr, kind: &Type| {
            let others = cast.iter().filter(|(other, _)| *other != who);
            Value::Map(others.map(|(other, name)| (name.clone(), typed(expr, kind, &towards(*other)))).collect())
        };
        let ideals = scene.ideals.iter().map(|(theme, ideals)| {
            let ideals =
                ideals.iter().map(|(name, ideal)| (name.clone(), number(ideal.eval(world, &alone).clamp(0.0, 1.0))));
            (theme.clone(), Value::Map(ideals.collect()))
        });
        let mut rng = world.dice.stream(Purpose::Wording, world.step, Some(who));
        let mut writer = Writer::new(world, wording, &mut rng, None);
        writer.bind_shared(&[VariableId::OWNER], &alone);
        let pronouns = &world.definition().language.pronouns.keys()[world.store.entity(who).identity.pronouns];
        let parts = [
            ("mind", Value::from("forces")),
            ("about", Value::from(writer.sentence(&scene.introduction).as_str())),
            ("pronouns", Value::from(pronouns.as_str())),
            (
                "looks",
                Value::Map(looks(world, who).into_iter().map(|(feature, word)| (feature, Value::Text(word))).collect()),
            ),
            (
                "start",
                Value::Map(
                    scene.start.iter().map(|(name, expr, kind)| (name.clone(), typed(expr, kind, &alone))).collect(),
                ),
            ),
            (
                "relations",
                Value::Map(
                    scene.relations.iter().map(|(name, expr, kind)| (name.clone(), each_other(expr, kind))).collect(),
                ),
            ),
            ("ideals", Value::Map(ideals.collect())),
            ("hostility", scene.hostility.as_ref().map(|expr| each_other(expr, &Type::Number)).unwrap_or_default()),
        ];
        Value::map(parts.into_iter().filter(|(_, part)| !part.text().is_empty() || !part.entries().is_empty()))
    }
}
