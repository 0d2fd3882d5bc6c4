//! How ids are written in a save. Each becomes `{"$action": 3}`, and `sim/save` then puts the name in place of the number.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{As, DeserializeAs, Same, Seq, SerializeAs};

use super::ids::{
    ActionId, AdviceId, ArchetypeId, AttributeId, CharacterId, DeedId, DirectionId, EndingId, EpisodeId, EventId,
    GlobalId, HappeningId, MindId, OwnGoalId, PointId, PolicyId, PronounsId, PropertyId, RelationId, ThingId,
    TriggerId, VariableId, WordId,
};

pub(crate) trait Id: Serialize + serde::de::DeserializeOwned {
    const TAG: &str;

    fn at(index: usize) -> Self;

    fn position(&self) -> usize;
}

macro_rules! tagged {
    ($($name:ident $tag:literal),*) => {$(
        impl Id for $name {
            const TAG: &str = concat!("$", $tag);

            fn at(index: usize) -> Self {
                Self::new(index)
            }

            fn position(&self) -> usize {
                self.index()
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map([(Self::TAG, self.0)])
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let tagged = BTreeMap::<String, u32>::deserialize(deserializer)?;
                tagged.get(Self::TAG).copied().map(Self).ok_or_else(|| serde::de::Error::missing_field(Self::TAG))
            }
        }
    )*};
}

tagged! {
    CharacterId "character", AttributeId "attribute", RelationId "relation", GlobalId "entry", ThingId "thing",
    PropertyId "property", ActionId "action", DeedId "deed", EndingId "ending", EpisodeId "episode",
    HappeningId "happening", AdviceId "advice", VariableId "pick", ArchetypeId "archetype", EventId "event",
    WordId "word", PronounsId "pronouns", PointId "point", DirectionId "direction", TriggerId "trigger",
    PolicyId "policy", MindId "mind", OwnGoalId "goal"
}

/// Saves a map whose keys are not text.
pub(crate) type AsPairs = As<Seq<(Same, Same)>>;

/// Saves a position as the id that it stands for.
pub(crate) struct AsId<I>(PhantomData<I>);

impl<I: Id> SerializeAs<usize> for AsId<I> {
    fn serialize_as<S: Serializer>(index: &usize, serializer: S) -> Result<S::Ok, S::Error> {
        I::at(*index).serialize(serializer)
    }
}

impl<'de, I: Id> DeserializeAs<'de, usize> for AsId<I> {
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
        I::deserialize(deserializer).map(|id| id.position())
    }
}

/// Saves a list that has an item for each id, with the ids.
pub(crate) struct ById<I>(PhantomData<I>);

impl<I: Id, T: Serialize> SerializeAs<Vec<T>> for ById<I> {
    fn serialize_as<S: Serializer>(items: &Vec<T>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(items.iter().enumerate().map(|(index, item)| (I::at(index), item)))
    }
}

impl<'de, I: Id, T: Deserialize<'de>> DeserializeAs<'de, Vec<T>> for ById<I> {
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        let items: BTreeMap<usize, T> =
            Vec::<(I, T)>::deserialize(deserializer)?.into_iter().map(|(id, item)| (id.position(), item)).collect();
        Ok(items.into_values().collect())
    }
}
