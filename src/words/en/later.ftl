### The words of the views that no story opens in, which are fetched with those views.

## Asking a story questions.

ask_answer = The answer
ask_working = Working
ask_stopped = Stopped before the end.
ask_failed = That cannot be answered: { $cause }.
ask_outcome = Outcome
ask_endings = Endings
ask_patterns = Patterns
ask_actions = Actions
ask_typed = A condition of your own…
ask_condition = Condition
ask_condition-example = step > 20 and not Nina.present
ask_can = Can it happen?
ask_can-help = This tries one seed after another, and any moves that a player could make, and opens a run that gets there.
ask_show-me = Show me how
ask_found = Seed { $seed } gets there, at step { $step }.
ask_open-nearest = Open the nearest run
ask_nearest-opened = Seed { $seed } came nearest, at step { $step }.
ask_longer = Search for longer
ask_undecided = It was not found in the first { $steps } { $steps ->
    [one] step
   *[other] steps
}, but it may still be possible.
ask_mattered = What mattered?
ask_own-ending = The ending of this telling
ask_unfinished = Play the story to its end, and then come back to see which moves mattered.
ask_play-on = Play on
ask_weigh = Weigh the moves
ask_chance = Chance, in %
ask_curve = The chance of this outcome after each step, in %
ask_move = Step { $step }
ask_own-move = Your move at step { $step }
ask_advice = Your advice: { $advice }
ask_too-early = It is too early to say.
ask_nothing-yet = No move stands out so far.
ask_likeliest = It is too early to be sure, but the likeliest turning point so far is step { $step }: { $line }
ask_only-last = No move stands out until the very end, when the outcome was all but sure.
ask_lesson-ending = This time the story ended with “{ $label }”.
ask_about-advice = We told it again many times, with your advice and with other advice. Nobody can know for sure how advice will turn out, so it is always worth trying to help.
ask_no-advice = No advice was given. Try it again, and see what advice can change.
ask_without = See a telling without it
ask_side-by-side = With it and without it
ask_real = What happened
ask_one-without = One way that it goes without it
ask_much-the-same = Without it, and much the same
ask_ends = It ends with “{ $label }”.
ask_map = The map
ask_no-map = This story has no endings, so there are no ways to them to draw.
map_draw = Draw the map
map_help = These are { $runs } { $runs ->
    [one] telling
   *[other] tellings
}, parted by the moves that best tell their endings apart. A telling goes under the first move that it has. Choose a band to open one.
map_unforked = These are { $runs } { $runs ->
    [one] telling
   *[other] tellings
}. No one move tells their endings apart. Choose a band to open one.
map_simulated = The player’s moves are simulated.
map_early = In the first half
map_later = Later
map_all = Every telling
map_not-that = Without that
map_none-of-these = None of these
map_no-ending = No ending
map_share = { $percent }%
map_unseen = not seen
map_band = From “{ $from }” to “{ $to }”: { $runs } of { $all }. Open seed { $seed }.
tests_title = Tests
tests_none = This story has no tests. A test says what should hold over many seeds, such as that an ending can be reached, and is run again after each edit.
tests_again = Run the tests
tests_passes = Passes
tests_fails = Fails
tests_waits = Not yet run
tests_failing = { $count } { $count ->
    [one] test fails
   *[other] tests fail
}
tests_open = Open the counter-example
tests_opened = Seed { $seed }, at step { $step }, counts against “{ $name }”.
tests_keep = Keep this run as a test
tests_kept = seed { $seed } goes as it did
tests_nothing-to-keep = Nobody has acted in this run, so there is nothing to keep.

## The library

keeping_no-backup = Kept only in this browser, with no backup.
keeping_backed-up = Kept in this browser, and in your latest backup.

## Edit

edit_not-mine = You are reading this story. To change it, make a copy.
edit_copy-first = Make a copy first, and then you can type here.
edit_forms = Forms
edit_text = Text
edit_redo = Redo
edit_text-label = The story’s file
edit_text-help = Ctrl+Space offers keys and names. Point at a key, or press F1, for help. Ctrl+F finds. Tab indents; Escape and then Tab leaves.
edit_reading-help = Point at a key or a function, or press F1, for what it means. Ctrl+F finds.
versions_title = Earlier versions
versions_help = A version is kept every two minutes while you edit, and before anything is deleted. Going back keeps what you have now as another.
versions_summary = { $title } · { $count } { $count ->
    [one] line differs
   *[other] lines differ
} from now
versions_restore = Go back to this
versions_same = { $title } · the same as now
problem_line = Line { $line }
problem_last-good = The story cannot run until this is mended. The last run that worked is shown.
problem_no-run = The story cannot run until this is mended.
problem_in-pack = Pack “{ $pack }”, line { $line }
replay_title = Replay
replay_lines = The story. The arrow keys pick a step.
replay_follows = Every edit replays this seed.
replay_unchanged = That edit changed no line.
replay_changed = The first line that changed is at step { $step }.
replay_waits = The story waits for you. Go there
replay_awaited = The replay goes only as far as your next move.
replay_understudy = Let { $name } choose
replay_silent = Nobody acts. Open an action to ask why not.
coverage_title = Coverage
coverage_again = Tell many stories
coverage_ask = { $never } · why not?
coverage_stale = The story has changed since it was last counted.

## Forms

form_outline = Parts of the story
form_place = { $kind } “{ $name }”
form_name = Name
form_new-name = { $label }: name of a new one
form_add = Add
form_remove = Remove
form_up = Up
form_down = Down
form_duplicate = Duplicate
form_delete-anyway = Delete anyway
form_keep = Keep it
form_depends = These use “{ $name }”. Any grudges, ideals or starting values for it will go too, and the rest will need mending:
form_as-text = Edit as text
form_in-prose = A new name also replaces the old one in dialogue
form_default = (as usual)
form_see-text = See as text
form_not-set = (left out)
form_usually = ({ $word })
form_if-none = With none ticked, it is { $words }.
form_nothing-yet = The story has nothing to choose from yet.
form_unfetched = The forms could not be fetched. Check your connection. You can still edit the story as text.
form_try-again = Try again
help_pick = Pick a field, and what it does is explained here.
help_link = Help
help_link-title = Opens the manual in a new tab (F1)
help_required = It has to be there.
help_default = Left out, it is `{ $value }`.
help_least = It is at least { $low }.
help_range = It goes from { $low } to { $high }.
help_most = There can be up to { $most }.
help_function = { $help } For example, `{ $example }`.
names_title = Names
names_help = Change a name here, and it changes everywhere in the story. Characters, actions and the like are renamed on their own pages.
names_of = Name of “{ $name }”
names_roles = Roles and subjects
names_tags = Tags
names_goals = Goals
names_words = Words
names_variables = Plot variables
form_ideal = Ideal { $quality }, { $theme }
form_kind-of = Kind of { $label }
form_start-of = Starting { $name }
form_unused = More parts
form_gone = “{ $name }” is no longer in the story.
form_not-renamed = { $cause } It is still called “{ $name }”.
form_remove-named = Remove “{ $name }”
form_not-a-number = That cannot be read as one number, so it is still { $number }. Write it like 0.5 or 1250.
section_patterns = Patterns
ideal_none = does not mind
ideal_exactly = wants
ideal_at-least = wants at least
ideal_at-most = wants at most
ideal_between = wants between
type_title = Type
type_holder = A character, place, object or fact
type_number = A number
type_flag = True or false
type_words = One of some words
type_lowest = Lowest
type_highest = Highest
line_variant = { $label }, variant { $number }
line_add-variant = Add a variant
line_insertable = Name, pronoun or rule to insert
line_insert = Insert
rule_condition = condition { $number }
rule_effect = effect { $number }
rule_add-condition = Add a condition
rule_add-effect = Add an effect
rule_add-chance = Add a chance
rule_add-behaviour = Use a behaviour
rule_formula = A formula…
rule_subject = Subject of { $name }
rule_operator = Operator of { $name }
rule_value = Value of { $name }
rule_typed = Formula of { $name }
subject_attribute = { $who }’s { $name }
subject_relation = { $name }, { $a } to { $b }
subject_world = the world’s { $name }
subject_rivals = { $a } and { $b } are rivals
subject_friends = { $a } and { $b } are friends
subject_role = the { $who }
subject_step = the step
subject_happened = “{ $name }” has happened
operator_holds = is true
operator_fails = is false
operator_is = is
operator_is-not = is not
operator_above = is above
operator_below = is below
operator_at-least = is at least
operator_at-most = is at most
operator_up = goes up by
operator_down = goes down by
operator_becomes = becomes
operator_times = is multiplied by

## Lessons

guide_title = { $title }: teacher’s guide
guide_print = Print
guide_unit = The three lessons
guide_break-time = 1. Break Time
guide_new-kid = 2. The New Kid
guide_group-chat = 3. The Group Chat
guide_plan = Plan
guide_worksheet = Worksheet
guide_letter = Letter home
guide_every-line = Every line
guide_no-paper = This lesson does not have that paper. Its author can add one under “lesson” in the editor.
guide_no-claim = This is a way to start a discussion. No effect on real bullying has been measured.
guide_aims = Aims
guide_timing = The lesson, in { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}
guide_short = If you have only { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}
guide_exit = Exit questions
guide_name = Name
guide_before-you-go = Before you go
guide_dear = Dear families,
guide_privacy = The lesson runs on the device itself. It needs no account, and nothing that your child types is stored or sent anywhere. It is a way to start a discussion, and no effect on real bullying has been measured.
guide_yours = With best wishes,
guide_minutes = { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}. { $activity }
guide_questions = Questions for discussion
guide_disclosure = If a child confides in you
guide_lines = { $title }: every line that a child could see
guide_scenes = Scene by scene
guide_any-scene = In any scene
guide_talks = Giving advice
guide_endings = Endings
guide_word-lists = Lists of words
guide_lines-help = One telling uses only some of them. ‹Angle brackets› stand for a character. [Square brackets] give a choice of words, or name a list further down.
guide_story = The story
guide_talk = Between scenes
guide_episode = Scene: { $title }
guide_advice = Advice: { $title }
guide_ending = Ending: { $title }
prepare_title = Prepare the lesson
prepare_names-help = Change any name that someone in your class has.
prepare_name = Name for { $name }
prepare_pronouns = Pronouns for { $name }
prepare_adult = Whom a child should tell
prepare_helpline = A helpline, if you want one named
prepare_typing = Pupils may type their advice
prepare_one-each = Each pupil gets a different story
prepare_link = The link for your class
prepare_open = Open the pupil’s view
prepare_keep = The link holds your choices, and this browser remembers them. To show the lesson to the whole class, open it and press Projector.
prepare_she = she
prepare_he = he
prepare_they = they
prepare_language = The language of the link
prepare_any-language = Each device’s own

## A pupil's comic

comic_back = Back to the story
comic_help = This is how your story went. Under each picture, write what someone is thinking or feeling.
comic_next = What happens next? Draw it here.

## Relations

relations_graph = Rivals and friends · step { $step }
relations_thickness = Thicker is stronger
relations_none = Nobody feels strongly about anybody yet. Run the story.
relations_too-few = Relations need at least two characters, one of them with a mind of their own.
relations_shown = The first { $shown } of { $count } characters are shown.
relations_matrix = { $relation }, from row to column
relations_felt = Grudges and goodwill
relations_which = Relation to show
relations_signs = Plus is a grudge, and minus is goodwill.
relations_matrix-help = Pick a cell for that pair’s history.
relations_cell = { $a } to { $b }: { $hostility }
relations_from = From
relations_biggest = Biggest rivals
relations_closest = Closest friends
relations_tie = { $name }: { $there }
relations_ties = { $name }: { $there } from { $a }, { $back } from { $b }
relations_over-time = Their grudges over time
relations_curves = The grudges and goodwill between { $a } and { $b } over time.
relations_turnings = What passed between them
relations_no-turnings = Nothing yet.
relations_earlier = Show earlier ones ({ $count })
relations_worse = { $name }’s grudge { $change }
relations_better = { $name }’s goodwill { $change }

## Lab

lab_setup = Experiment
lab_results = Results
lab_waiting = Choose what to vary and run the experiment, or repeat one of the papers’ experiments.
lab_ready = This experiment is set up. Results last until the page is reloaded, and Run gives the same ones again.
lab_vary = Vary this setting
lab_values = over these values
lab_and-vary = And this one
lab_and-values = over these
lab_values-hint = 0, 0.5, 1
lab_first-seed = First seed
lab_last-seed = Last seed
lab_steps = Steps
lab_measures = Measures of each run
lab_followed = Measures to draw as curves
lab_followed-hint = such as conflict, or mood.Jo
lab_settings = Settings for every run
lab_settings-hint = such as turns=random
lab_bad-steps = “{ $typed }” is not a whole number of steps.
lab_run = Run the experiment
lab_cannot = It cannot run: { $cause }.
lab_too-many = the page makes at most { $most } runs, and the command “unscripted sweep” makes more
lab_unreadable = This link’s experiment cannot be read: { $cause }.
lab_starting = Starting…
lab_progress = { $done } of { $runs } { $runs ->
    [one] run
   *[other] runs
}. About { $left } s left.
lab_stopped = Stopped after { $done } of { $runs } { $runs ->
    [one] run
   *[other] runs
}.
lab_done = Finished { $runs } { $runs ->
    [one] run
   *[other] runs
} in { $seconds } s.
lab_done-some = Finished { $sound } of { $runs } { $runs ->
    [one] run
   *[other] runs
} in { $seconds } s.
lab_failures = { $count } failed.
lab_no-inputs = An experiment leaves out your moves, and any dial that you have moved.
lab_which = Results to show
lab_earlier = Earlier results…
lab_kept = { $number }. { $name } · seeds { $first } to { $last }
lab_refill = Set this one up again
lab_outdated = The story or its settings have changed since these runs were made.
lab_claim = The paper says
lab_finding = We find
lab_finding-so-far = So far we find
lab_curves = Curves
lab_distribution = Distribution
lab_heat = Heat map
lab_measure = Measure to draw
lab_step = step
lab_all-runs = the story as written
lab_curves-caption = The mean over seeds, in a band of 95% confidence. A run that has ended keeps its last value. Click a panel to open a run.
lab_example-caption = One run, of seed { $seed }. Click to open it.
lab_both-caption = The heavy line is the mean over seeds, in a band of 95% confidence, and a run that has ended keeps its last value. The thin ones are from seed { $seed }. Click a panel to open that run.
lab_distribution-caption = A dot is a run, of the first { $dots } seeds; click one to open it. The cross is the mean of all, with its 95% confidence interval.
lab_heat-caption = The mean over seeds, and half of its 95% confidence interval. Click a cell to open a run.
lab_open-seed = Open seed { $seed } in Simulate
lab_dot = Seed { $seed }: { $value }
lab_table = Means, each with its 95% confidence interval
lab_condition = Condition
lab_runs = Runs
lab_failed = { $count } failed: { $error }
lab_command = To make the same runs on the command line, download the experiment and run this beside it.
lab_command-own = To make the same runs on the command line, download the experiment and the story, and run this beside them.
lab_save-experiment = Download experiment
lab_save-story = Download story
lab_save-rows = Download CSV
lab_save-figure = Download figure
lab_source = { $title }, seeds { $first } to { $last }, { $runs } { $runs ->
    [one] run
   *[other] runs
}.
lab_source-seed = { $title }, seed { $first }, { $runs } { $runs ->
    [one] run
   *[other] runs
}.
lab_no-runs = No run has finished.
lab_limit = At most { $steps } { $steps ->
    [one] step
   *[other] steps
} each.
lab_credit = { $source } Intervals are 95%. Unscripted { $version }.

## Towns

stories_kinds = Kinds of story
stories_best = The best of all
stories_sifting = Telling the story, and sifting it…
stories_none = Nothing has been found up to here. Run or play the story further, or try another seed.
stories_events = The events behind it
stories_matches = Matches in the replay: { $matches }. Different casts: { $casts }.

## Shipping a story: its languages, pictures and sound.

ship_title = Ship
ship_file = One file
ship_file-help = A single web page that plays the story, with its languages, pictures and sound. It needs no server and no network, so it can go on itch.io or a shared drive.
ship_languages = Languages
ship_languages-help = Download the lines, translate them in any PO editor, and bring the file back. A line that is not translated stays as it is.
ship_lines-po = Lines to translate (PO)
ship_import = Import a translation…
ship_translated = { $done } of { $all } { $all ->
    [one] line
   *[other] lines
}
ship_download = Download
ship_download-named = Download the translation into { $language }
ship_remove = Remove
ship_remove-named = Remove { $name }
ship_imported = { $count } { $count ->
    [one] line was
   *[other] lines were
} imported in { $language }. Choose it under the stage to hear the story told so.
ship_nothing-translated = Nothing in “{ $name }” is translated yet, or all of it is marked as fuzzy.
ship_no-language = “{ $name }” does not say what language it is in. Put a tag such as fr or pt_BR after “Language:” at its top.
ship_not-imported = “{ $name }” was not imported, and the story is as it was.
ship_at-line = Line { $line }: { $problem }
ship_cannot-run = The story has errors, so its lines cannot be listed until they are mended.
ship_copy-first = Make a copy of this story to give it languages, pictures or sound of your own.
ship_pictures = Pictures
ship_pictures-help = Drop a PNG, JPEG, WebP or GIF file on a square, or click one. Someone with only a calm picture has it for every feeling.
ship_portrait = { $name }, { $feeling }
ship_calm = calm
ship_happy = happy
ship_sad = sad
ship_angry = angry
ship_afraid = afraid
ship_backdrops = Backdrops
ship_stage = The stage
ship_voice = Voice and sound
ship_voice-help = Drop a recording on a line, and it plays whenever that line is used. Files that are named after lines’ ids can be dropped anywhere here, many at once.
ship_lines-csv = Lines to record (CSV)
ship_find = Find a line
ship_more = { $count } more { $count ->
    [one] line matches
   *[other] lines match
}. Type to find one.
ship_no-match = No line has that in it.
ship_add-sound = Add a sound
ship_sound-for = Sound for “{ $line }”
ship_attached = { $count } { $count ->
    [one] sound was
   *[other] sounds were
} attached.
ship_no-line = “{ $name }” is not named after any line’s id. Drop it on a line, under Ship.
ship_no-square = Drop “{ $name }” on a character’s square or a backdrop’s, under Ship.
ship_unused = No longer used
ship_unused-help = What these were for has been renamed, reworded or removed. They are kept until you remove them.

## Beside a form: sample lines, and why not?

not_samples = Sample lines
not_no-samples = Write some narration or speech to hear it.
not_title = Why not at step { $step }?
not_earlier = Earlier step
not_later = Later step
not_whole = Why not in this run?
not_goals = How the goals fare in this run
not_working = Following it back…
not_refused = The run cannot go past step { $step }: { $reason }
not_player = This counts the moves that you have made. After those the player passes.
