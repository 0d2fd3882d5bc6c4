//! How ids are written in a save. Each becomes `{"$action": 3}`, and `sim/save` then puts the name in place of the number.
//!
//! A name that the story no longer has is never numbered again, so whatever holds it cannot be read. The helpers here leave
//! out just that much. A save has a checksum, so nothing else fails to be read.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value as Json;
use serde_with::{As, DeserializeAs, Same, Seq, SerializeAs};

use super::ids::{
    ActionId, AdviceId, ArchetypeId, AttributeId, CharacterId, DeedId, DirectionId, EndingId, EpisodeId, EventId,
    GlobalId, HappeningId, MindId, OwnGoalId, PointId, PolicyId, PronounsId, PropertyId, RelationId, ThemeId, ThingId,
    TriggerId, VariableId, WordId,
};

pub(crate) trait Id: Serialize + DeserializeOwned {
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
    PolicyId "policy", ThemeId "theme", MindId "mind", OwnGoalId "goal"
}

/// Saves a map whose keys are not text.
pub(crate) type AsPairs = As<Pairs<Same, Same>>;

/// The same, with a way to save each key and each value. It is read without the entries that name something which has gone.
pub(crate) struct Pairs<K, V>(PhantomData<(K, V)>);

impl<A, B, K: SerializeAs<A>, V: SerializeAs<B>> SerializeAs<BTreeMap<A, B>> for Pairs<K, V> {
    fn serialize_as<S: Serializer>(map: &BTreeMap<A, B>, serializer: S) -> Result<S::Ok, S::Error> {
        Seq::<(K, V)>::serialize_as(map, serializer)
    }
}

impl<'de, A: Ord, B, K, V> DeserializeAs<'de, BTreeMap<A, B>> for Pairs<K, V>
where
    K: for<'any> DeserializeAs<'any, A>,
    V: for<'any> DeserializeAs<'any, B>,
{
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<A, B>, D::Error> {
        let mut map = BTreeMap::new();
        map.extend(
            Vec::<Json>::deserialize(deserializer)?.into_iter().filter_map(|pair| <(K, V)>::deserialize_as(pair).ok()),
        );
        Ok(map)
    }
}

/// Reads a list without the items that name something which has gone. `C` is what they are collected in.
pub(crate) fn kept<'de, D, T, C, Whole>(deserializer: D) -> Result<Whole, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned,
    C: FromIterator<T> + IntoIterator<Item = T> + Into<Whole>,
{
    Ok(Vec::<Json>::deserialize(deserializer)?
        .into_iter()
        .filter_map(|item| T::deserialize(item).ok())
        .collect::<C>()
        .into())
}

/// Reads something that starts again if it names something which has gone.
pub(crate) fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(Json::deserialize(deserializer)?).unwrap_or_default())
}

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

/// Saves a list that has an item for each id, with the ids. One that is new since then has the default.
pub(crate) struct ById<I>(PhantomData<I>);

impl<I: Id, T: Serialize> SerializeAs<Vec<T>> for ById<I> {
    fn serialize_as<S: Serializer>(items: &Vec<T>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(items.iter().enumerate().map(|(index, item)| (I::at(index), item)))
    }
}

impl<'de, I: Id, T: DeserializeOwned + Default> DeserializeAs<'de, Vec<T>> for ById<I> {
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        let mut items = Vec::new();
        for (id, item) in kept::<_, (I, T), Vec<_>, Vec<_>>(deserializer)? {
            items.resize_with(items.len().max(id.position() + 1), T::default);
            items[id.position()] = item;
        }
        Ok(items)
    }
}
