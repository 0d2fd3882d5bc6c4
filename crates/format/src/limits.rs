//! The most that the engine accepts. Whatever goes past a limit is refused with a message that names it, unless its
//! comment says otherwise.

/// Bytes in a scenario or a file of inputs, also after its YAML aliases are expanded.
pub const MAX_FILE_BYTES: usize = 5_000_000;
/// Bytes in a save.
pub const MAX_SAVE_BYTES: usize = 200_000_000;
/// Depth of nesting, in YAML and in an expression.
pub const MAX_NESTING: usize = 64;
/// Roles in one action.
pub const MAX_ROLES: usize = 6;
/// Different names of roles and picks in one scenario.
pub const MAX_VARIABLES: usize = 120;
/// Characters in one scenario.
pub const MAX_CHARACTERS: usize = 10_000;
/// Characters with `forces` minds.
pub const MAX_FORCES_MINDS: usize = 200;
/// Characters with `affect` minds.
pub const MAX_AFFECT_MINDS: usize = 200;
/// Entries in each of a character's `reactions`, `tendencies`, `goals` and `counts_on`.
pub const MAX_RULES: usize = 500;
/// Episodes in one scenario.
pub const MAX_EPISODES: usize = 500;
/// Kinds of advice in one scenario.
pub const MAX_ADVICE: usize = 50;
/// Happenings in one scenario.
pub const MAX_HAPPENINGS: usize = 500;
/// Tests in one scenario.
pub const MAX_TESTS: usize = 500;
/// Seeds in one test.
pub const MAX_TEST_SEEDS: u64 = 1_000_000;
/// Points in an arc.
pub const MAX_ARC_POINTS: usize = 200;
/// Offers that one actor proposes to the drama manager.
pub const MAX_SHORTLIST: usize = 20;
/// Work that a director spends looking ahead in one step. Beyond it the director chooses among what it has tried.
pub const MAX_FORESIGHT_WORK: u64 = 30_000_000;
/// Steps of each run that are compared with an arc.
pub const MAX_STUDY_STEPS: u32 = 1_000;
/// Cues in one episode.
pub const MAX_CUES: usize = 10_000;
/// Steps in one plan.
pub const MAX_PLAN_STEPS: usize = 12;
/// Plans that one intention keeps. Beyond it the dearest is forgotten.
pub const MAX_PLANS: usize = 2_000;
/// Flaws that are repaired in search of one plan, before its goal is given up.
pub const MAX_REPAIRS: u32 = 3_000;
/// Units of work in one search for a plan forwards from how things are.
pub const MAX_PLAN_WORK: u64 = 3_000_000;
/// Events that an `affect` mind remembers, and times that it has coped.
pub const MAX_MEMORIES: usize = 32;
/// Entries in each of `plot`, `directions`, `triggers` and `policies`, and items in a list inside one.
pub const MAX_PLOT_ENTRIES: usize = 200;
/// Entries in `variables`.
pub const MAX_PLOT_VARIABLES: usize = 24;
/// Castings of one action that are open to a player in a turn, and castings of a direction that are compared.
pub const MAX_OPTIONS: usize = 200;
/// The player's turns that a forecast looks ahead.
pub const MAX_FORECAST_TURNS: u32 = 20;
/// Directions that are tried on a fork for one plot point in one turn.
pub const MAX_TRIALS: usize = 10;
/// Rounds of the search for what is still possible. Whatever it has not ruled out by then counts as possible.
pub const MAX_SEARCH_DEPTH: u32 = 60;
/// Work in one turn's forecasts, trials and search. The plot director then decides on what it has found.
pub const MAX_FORECAST_WORK: u64 = 3_000_000;
/// Characters of typed advice that are read.
pub const MAX_TYPED_CHARS: usize = 300;
/// Themes times propositions.
pub const MAX_CELLS: usize = 100;
/// Entries in each of `attributes`, `relations`, `world` and `properties`.
pub const MAX_STATE_ENTRIES: usize = 500;
/// Actions in one scenario.
pub const MAX_ACTIONS: usize = 5_000;
/// Endings in one scenario.
pub const MAX_ENDINGS: usize = 500;
/// Words in one `one_of` or `pick`.
pub const MAX_WORDS: usize = 500;
/// Characters in a name.
pub const MAX_NAME_CHARS: usize = 60;
/// Characters in one line of text or one expression, as written and as told.
pub const MAX_LINE_CHARS: usize = 10_000;
/// Depth to which grammar rules use one another.
pub const MAX_GRAMMAR_DEPTH: usize = 32;
/// Depth to which `[this|that]` choices nest in one line.
pub const MAX_CHOICE_DEPTH: usize = 8;
/// Replies in one chain.
pub const MAX_REPLY_CHAIN: u32 = 6;
/// Size of a number. Arithmetic saturates here, so no value is ever infinite.
pub const MAX_NUMBER: f64 = 1e15;
/// Characters in a story that the checker searches for conditions which can never hold.
pub const MAX_SEARCHED_CAST: usize = 100;
/// Times that "why not?" tells a run again, each of which follows its chain of causes one link further back.
pub const MAX_INQUIRY_DEPTH: usize = 12;
/// Actions, goals and the like that one such chain looks into.
pub const MAX_INQUIRY_LEADS: usize = 40;
/// Work in one step, in units of about one term of an expression.
pub const MAX_STEP_WORK: u64 = 100_000_000;
/// Work in wording one line. A line that needs more is cut short, as text may not change what happens.
pub const MAX_LINE_WORK: u64 = 2_000_000;
/// Steps in one run.
pub const MAX_STEPS: u32 = 1_000_000_000;
/// Problems reported from one file.
pub const MAX_PROBLEMS: usize = 500;
/// Bytes of story and curves that the page keeps of one run.
pub const MAX_HISTORY_BYTES: usize = 400_000_000;
/// Bytes that the page spends on a run's checkpoints before it thins them out.
pub const MAX_CHECKPOINT_BYTES: usize = 32_000_000;
/// Combinations of settings in one experiment.
pub const MAX_CONDITIONS: usize = 1_000;
/// Those that are kept ready to run, as each holds a whole scenario. Any other is checked again when it is needed.
pub const MAX_READY_CONDITIONS: usize = 64;
/// The others to whom a player is offered each action. An input may name anyone.
pub const MAX_ADDRESSEES: usize = 24;
/// Packs that one scenario includes.
pub const MAX_PACKS: usize = 32;
/// Times that a story is checked to find what in its packs relied on the parts that it leaves out. What is then left is reported.
pub const MAX_SWEEPS: usize = 16;
/// Patterns in one file.
pub const MAX_PATTERNS: usize = 200;
/// Entries in each of a pattern's `events` and `unless`.
pub const MAX_PATTERN_EVENTS: usize = 12;
/// Matches of one pattern, and unfinished ones that it keeps.
pub const MAX_MATCHES: usize = 1_000_000;
/// Matches and unfinished ones of all patterns together. Beyond it the pattern with the most is stopped.
pub const MAX_ALL_MATCHES: usize = 4_000_000;
/// Unfinished matches that one pattern tries to extend, on average for each event.
pub const MAX_SIFT_WORK: u64 = 2_000;
/// Work in the conditions of one pattern, occupation or part of an archetype.
pub const MAX_CONDITION_WORK: u64 = 400;
/// Entries in each of `archetypes`, `occupations`, `activities`, `curves`, `behaviours` and `scenes`.
pub const MAX_KINDS: usize = 300;
/// A town's `values`.
pub const MAX_VALUES: usize = 32;
/// Occupations in one archetype's `jobs`.
pub const MAX_JOBS: usize = 12;
/// Years in a calendar, an age or a delay.
pub const MAX_YEARS: u32 = 100_000;
/// Residents in one of a town's scenes.
pub const MAX_SCENE_CAST: usize = 12;
/// Actions in a town that are waiting for their `delay` to pass.
pub const MAX_PENDING: usize = 200_000;
/// Pieces of state in a town, for all the people and places that it has ever had.
pub const MAX_TOWN_CELLS: usize = 20_000_000;
/// Others towards whom one resident keeps one relation. Beyond it, one who has gone or the weakest is forgotten.
pub const MAX_TIES: usize = 48;
/// Candidates who are looked at for one role of a life event.
pub const MAX_CANDIDATES: usize = 48;

/// The most that `news.keep` can be.
pub const MAX_BELIEFS: usize = 500;
/// Entries in each of `traits` and the story's standard `goals`.
pub const MAX_TRAITS: usize = 100;
/// The bytes of traits that a whole cast takes on, counting each trait once for each who has it.
pub const MAX_TRAIT_BYTES: usize = 8_000_000;
/// People and places that a claim can name, in a story that makes them as it goes.
pub const MAX_CLAIMED: usize = 260_000;
/// The claims of their own, the most salient first, that a mind weighs for one role.
pub const MAX_TALES: usize = 12;
/// The lies that a mind thinks of for one role, unless a goal tells it what to look for.
pub const MAX_LIES: usize = 24;
/// Those whom a character keeps track of, among the others who see or hear something.
pub const MAX_ONLOOKERS: usize = 12;
/// Steps that are tried out in the mind for one set of conditions, in one turn of scheming.
pub const MAX_IDEAS: usize = 100;

/// One of those that the table of keys names.
pub(crate) fn named(name: &str) -> Option<f64> {
    macro_rules! by_name {
        ($($limit:ident)*) => { [$((stringify!($limit), $limit as f64)),*] };
    }
    let limits = by_name!(
        MAX_ACTIONS MAX_ADVICE MAX_ARC_POINTS MAX_CHARACTERS MAX_CUES MAX_ENDINGS MAX_EPISODES MAX_TESTS MAX_FORECAST_TURNS
        MAX_HAPPENINGS MAX_JOBS MAX_KINDS MAX_NUMBER MAX_PATTERNS MAX_PATTERN_EVENTS MAX_PLOT_ENTRIES
        MAX_PLOT_VARIABLES MAX_REPAIRS MAX_ROLES MAX_RULES MAX_SCENE_CAST MAX_SHORTLIST MAX_STATE_ENTRIES MAX_STEPS
        MAX_VALUES MAX_WORDS MAX_YEARS MAX_BELIEFS MAX_TRAITS
    );
    limits.into_iter().find(|&(own, _)| own == name).map(|(_, limit)| limit)
}
