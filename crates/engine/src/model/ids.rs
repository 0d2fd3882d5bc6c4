//! Typed indices, which stand in for names once a scenario is checked.

use smallvec::SmallVec;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub u32);

        impl $name {
            pub fn new(index: usize) -> Self {
                Self(index as u32)
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    CharacterId;
    /// An attribute of every character. `present` comes first, then any that archetypes bring, and then the propositions.
    AttributeId;
    RelationId;
    /// An entry of the scenario's `world`.
    GlobalId;
    /// A place, an object or a fact. It is also the index of its name among the words.
    ThingId;
    /// A piece of state that every place and object has. `place`, `holder` and `light` come first.
    PropertyId;
    ActionId;
    /// An action's name or a tag: something that can have `happened`.
    DeedId;
    EndingId;
    EpisodeId;
    /// One of the scenario's `happenings`.
    HappeningId;
    /// A kind of advice.
    AdviceId;
    /// The name of a goal, across all characters.
    GoalId;
    /// The name of a role or a pick, across all actions.
    VariableId;
    RuleId;

    ArchetypeId;
    /// One variant of a text.
    VariantId;
    EventId;
    // A run keeps the rest as plain positions, and uses these types only to save them by name.
    WordId;
    PronounsId;
    ThemeId;
    PointId;
    DirectionId;
    TriggerId;
    PolicyId;
    /// An `affect` mind, by its row.
    MindId;
    /// A goal, by its place in one mind's profile.
    OwnGoalId;
}

/// The holders of an action's roles, and then its picks.
pub(crate) type Binding = SmallVec<[Value; 4]>;

/// Every value at run time. The checker knows its type: a flag is 0 or 1, and a word or a character is its index.
pub(crate) type Value = f64;

/// The value of a character or word that is not there.
pub(crate) const NOBODY: Value = -1.0;

impl CharacterId {
    pub fn value(self) -> Value {
        f64::from(self.0)
    }

    pub fn from_value(value: Value) -> Option<Self> {
        (value >= 0.0).then_some(Self(value as u32))
    }
}

impl ThingId {
    pub fn value(self) -> Value {
        f64::from(self.0)
    }

    pub fn from_value(value: Value) -> Option<Self> {
        (value >= 0.0).then_some(Self(value as u32))
    }
}

impl PropertyId {
    pub const PLACE: Self = Self(0);
    pub const HOLDER: Self = Self(1);
    pub const LIGHT: Self = Self(2);
}

impl AttributeId {
    pub const PRESENT: Self = Self(0);
}

impl VariableId {
    /// In a grammar rule, whoever acts, whatever their role is called.
    pub const ACTOR: Self = Self(0);
    /// In a grammar rule, `self`.
    pub const OWNER: Self = Self(1);

    pub fn bit(self) -> u128 {
        1 << self.0
    }
}
