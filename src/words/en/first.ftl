### The words that the page starts with. In the code, `talk_label` is written "talk.label".

## Before the page starts. The build writes these into index.html.

name = Unscripted
home_headline = Stories that characters make up themselves
home_lead = Each character wants something, believes what they have seen and heard, and decides what to do next. Watch a story unfold, ask why, then rewind and change it.
home_for-players = Play a story
home_for-players-text = Watch seven actors scheme for the lead, or be one of them.
home_for-teachers = Teach a lesson
home_for-teachers-text = Three lessons on bullying, with plans and worksheets to print.
home_for-writers-text = Name four people, give each a want, and see what they do.
home_for-researchers = Test a model
home_for-researchers-text = Repeat a paper’s experiment, and take the numbers with you.
home_lessons = Lessons on bullying
boot_loading = Getting ready…
boot_no-script = Unscripted needs JavaScript, which is turned off in this browser.
boot_unsupported = This browser cannot run Unscripted. It needs at least Safari 16.4 (on an iPad, iPadOS 16.4), Chrome or Edge 111, or Firefox 121, with WebAssembly turned on.
boot_unserved = Unscripted cannot run from a file on your disk. Put this folder on any web server, and open it from there.
boot_unloaded = Unscripted could not be loaded. Check your connection, and reload the page.
page_title = { $story } · { $view } · Unscripted
value_yes = yes
value_no = no
pair = { $a } and { $b }

## Home

home_stories = Stories to watch and play
home_write = Write your own
home_size = { $characters } { $characters ->
    [one] character
   *[other] characters
} · { $actions } { $actions ->
    [one] action
   *[other] actions
}
home_plot-free = The lines are written. The plot is not.
home_plot-aimed = The lines and the worst ending are written. The way there is not.
home_plot-scenes = The scenes are written. The characters choose their way through them.
home_plot-spreads = The scenes are written. Who hears the rumour, and who believes it, is not.
home_plot-written = The plot is written. A director paces it to suit you.
home_lesson-size = A lesson of { $minutes } minutes, with a teacher’s guide
home_watch = Watch { $title }
home_to-stage = See it on stage
home_to-curves = See it with curves
home_to-guide = For teachers
home_tutorial = Learn to write a story, a few lines at a time.
shell_language = The page’s language
shell_caveat = This translation was made by a language model, and has not yet been read by a teacher.
home_private = Everything runs in your browser. There is no account and no tracking.
home_lab = Repeat a paper’s experiment
home_play = Play { $title }
home_to-backstage = Look backstage
home_example = Or step through a paper’s worked example: { $title }
home_grow = Grow { $title }
home_to-stories = Read its stories
home_town-size = { $years } years · { $events } life events

## The frame round every view

shell_views = Views
shell_manual = Manual
shell_loading = Opening the story…
shell_fetching-view = Fetching this view…
shell_view-unfetched = This view could not be fetched. Check your connection.
shell_try-again = Try again
shell_dismiss = Dismiss
shell_close = Close
shell_saved = Saved
shell_unsaved = Not saved
view_edit = Edit
view_play = Play
view_simulate = Simulate
view_relations = Relations
view_guide = Teacher
view_lesson = Lesson
view_lab = Lab
view_backstage = Backstage
view_town = Town
view_stories = Stories
export = Export
export_file = Scenario file
export_story = Story, as text
export_measures = Conflict at each step, as CSV
export_chart = Chart, as SVG
export_people = People, as { $notation }
export_ties = Ties, as { $notation }
export_events = Events, as { $notation }
notice_recovered = The engine stopped unexpectedly ({ $cause }). It has been restarted, and your story is back where it was.
notice_given-up = The engine keeps stopping ({ $cause }). Check your connection and reload the page.
notice_silent = it no longer answered
notice_unloaded = it could not be loaded
notice_unfetched = A story could not be fetched from this site ({ $file }). Check your connection, and try again.
notice_refused = The story cannot go on to step { $step }: { $reason }.
notice_no-story = There is no story called “{ $name }” here. Choose one below.
notice_unreadable = This story cannot run. At line { $line }: { $problem }.
notice_mend = Mend it
notice_not-here = That story is kept in another browser, or has been deleted. To send someone a story, use Share.
notice_unfit = The story has changed, and the choice that you made at step { $step } no longer fits it.
notice_why = Why not?
notice_undo = Undo the change
notice_forget = Play on from there
notice_unwritten = The names and settings of this run could not be written into the story, so this copy is without them.
notice_unsaved = Your work is not being saved, because this browser’s storage is full or blocked. It will be lost when you close this tab.
notice_download = Download it
notice_clash = This story was changed in another tab at the same moment. That tab’s text is now under Earlier versions.
notice_bad-seed = “{ $typed }” is not a seed. A seed is a whole number from 0 to { $most }.
notice_bad-length = “{ $typed }” is not a length. A run can have from 1 to { $most } steps.

## This run, and earlier ones

runs = Runs
runs_title = Earlier runs of this story
runs_help = Choose one to go back to it. The run that you are in now is kept too. This browser keeps up to { $most } for each story.
runs_none = There are none yet. When you restart, take back a move or try a new seed, the run that you leave is kept here.
runs_unsafe = This browser’s storage is full or blocked, so runs last only until you reload or close this tab. Share gives a link that keeps one.
runs_seed = Seed { $seed }
runs_step = step { $step }
runs_choices = { $count } { $count ->
    [one] choice
   *[other] choices
}
runs_prepared = other names or settings
runs_text = changed text
runs_resumed = You are back where you left this story. Restart or New seed begins again.
runs_aside = { $count } { $count ->
    [one] choice was
   *[other] choices were
} set aside.
runs_changes-aside = Your changes to the story were set aside.
runs_bring-back = Bring { $count ->
    [one] it
   *[other] them
} back
runs_replay = This is a replay: playing on repeats { $count } { $count ->
    [one] choice that was
   *[other] choices that were
} made before.
runs_take-over = Choose for myself
runs_changes = Changes to the story as written
runs_unchanged = This is the story as it was written.
runs_edited = The story’s text has been changed
runs_edition = An earlier edition of the story
runs_as-written = Start as written
runs_renamed = { $old } is called { $new }
runs_pronouns = { $name } is “{ $pronouns }”
runs_setting = { $what }: { $value }
runs_on = { $what }: on
runs_off = { $what }: off
runs_typing = Typed advice
runs_adult = Whom to tell
runs_helpline = Helpline
runs_from-step = { $change } from step { $step }

## Story controls

transport = Story controls
transport_run = Run
transport_stop = Stop
transport_step = Step
transport_length = Steps in the run
transport_year = Year
pace_one = 1 step/s
pace_many = { $steps } steps/s
pace_flat-out = Flat out
pace_one-year = 1 year/s
pace_years = { $years } years/s

## Links

share = Share
share_title = Share this story
share_making = Making the link…
share_holds = The link holds the whole story, its seed and your choices, and opens at step { $step }. Nothing is uploaded.
share_holds-start = The link holds the whole story and its seed. Nothing is uploaded.
share_holds-experiment = The link holds the story and this experiment, ready to run again. Nothing is uploaded.
share_last-good = The text has problems, so the link holds its last version that could run.
share_cannot-run = This story cannot run yet, so there is nothing to link to. You can still send its file.
share_link = Link
share_copy = Copy
share_copied = Copied.
share_copy-by-hand = The link is selected. Copy it with your keyboard or the menu.
share_too-long = This link has { $length } characters, and some chat apps cut a link off at { $limit }. Send the file instead, or use email.
share_file = Download the file
share_qr = A QR code of the link
share_fine-qr = This code is a fine one. It may only scan from close up.
embed_title = Embed it in another page
embed_label = HTML to paste into your page
embed_open = Open in Unscripted
chart_table = Table
chart_step = Step
link_cut-short = This link has been cut short: its end is missing. Ask for it again, or for the story’s file.
link_altered = This link has been altered since it was made, so it cannot be opened. Ask for it again.
link_newer = This link was made by a newer version of Unscripted. Reload the page, or open it where it was made.
link_too-large = This link unpacks to more than the limit of 5 MB (MAX_FILE_BYTES), so it was not opened.
link_unprepared = The names and settings that were chosen do not fit this story, so it is being told without them.
link_differs = This version of Unscripted tells the story differently from the one that made the link. The characters, seed and choices are the same.

## The ways into the editor and the other views, and what can stop an edit

view_ask = Ask
play_turning-points = Turning points
play_what-helped = Which advice mattered?
library_title = Your stories
library_new = Write a new story
library_open = Open a file or backup
library_back-up = Back up all
library_help = Your stories are saved in this browser as you type. You can also drop a story file or a backup anywhere on the page.
library_untitled = Untitled
library_unreadable = Stories that a newer version saved, or that are damaged: { $count }. They have been left as they are.
library_watch = Watch
library_download = Download
library_download-named = Download { $title }
library_confirm = Delete “{ $title }” and its earlier versions for good?
library_at-risk = { $count } { $count ->
    [one] story has
   *[other] stories have
} changes that are in no backup.
library_removed = Deleted stories ({ $count })
library_put-back = Put back
library_put-back-named = Put back { $title }
library_erase = Delete for good
library_erase-named = Delete { $title } for good
keeping_framed = This page is inside another site. Stories that you write here may not last, and may not be there when you open Unscripted by itself, so back them up.
keeping_how-long = How long does a browser keep them?
keeping_cleared = Until its data is cleared, or a private window is closed. Safari also deletes them after seven days on which you use it without coming here. A backup is a file of your own, and is safe from all that.
keeping_home-screen = On an iPad or iPhone, choose Add to Home Screen in Safari’s Share menu, and the seven days do not apply. The Home Screen’s copy starts with no stories, so back up here and open the backup there.
file_unreadable = “{ $name }” cannot be read: { $cause }. Nothing has been changed.
file_no-story = “{ $name }” is not a story or a backup. Nothing has been changed.
file_too-large = “{ $name }” is larger than the limit of { $megabytes } MB (MAX_FILE_BYTES). Nothing has been changed.
file_newer = “{ $name }” is a backup from a newer version of Unscripted. Nothing has been changed.
file_restored = Stories added from the backup: { $count }. Those that were here are as they were.
edit_copy = Make my own copy
obstacle_broken = The text is not well-formed, so the forms cannot show it. The list of problems says where.
obstacle_layout = The forms cannot make that change to this file. Make it in the text instead.
obstacle_in-pack = The pack “{ $pack }” uses this name too, and a pack cannot be changed from here.
obstacle_taken = That name is already in use.
obstacle_problem = That name will not do: { $problem }.
coverage_working = Telling many stories
form_of = { $label }: { $name }
form_delete = Delete
form_delete-named = Delete { $name }
section_director = Director
section_plot = Plot
field_user = The player’s character
field_happenings = Happenings
field_mode = Mode

## An author's own pictures and sound

export_one-file = One file that plays it (HTML)
export_failed = The file could not be made, as a part of this site could not be fetched. Try again when you are online.
share_no-media = Your own pictures and sound cannot go in a link, which will show the usual drawings. One file that plays the story has them all.
media_not-a-picture = “{ $name }” is not a PNG, JPEG, WebP or GIF picture, or is damaged. Nothing has been changed.
media_not-a-sound = “{ $name }” is not a sound that this browser can play, or is damaged. Nothing has been changed.
media_too-large = “{ $name }” is over the limit of { $limit } MB. Nothing has been changed.
media_too-wide = “{ $name }” is over the limit of { $limit } pixels on a side. Nothing has been changed.
media_too-much = With “{ $name }”, this story’s pictures and sound would be over the limit of { $limit } MB. Nothing has been changed.
media_no-room = “{ $name }” could not be kept, as this browser’s storage is full or blocked. Nothing has been changed.
runs_from-save = The story has changed since you left it. Your game goes on from where it was, without its earlier lines. { $losses }
library_not-backed-up = The backup was not made, as the pictures and sound in this browser’s storage could not be read. Try again.

## Play

play_why = Ask why
play_share = Share a replay
play_share-help = This link tells the story again from the start, with the choices that you made.

## Exploring

strings_title = When the director stepped in
strings_none = The director has left you alone.
strings_turn = Turn { $turn }: { $label }
strings_unseen = out of your sight
strings_impossible = “{ $point }” had become impossible.
strings_missed = “{ $point }” was overdue.
strings_foreseen = The forecast put the chance of “{ $point }” coming on time at { $odds }.
strings_whim = The blind director’s lot came up, and it chose “{ $point }”.
strings_price = Obtrusiveness { $price }.
strings_chosen = Obtrusiveness { $price }, chosen from { $tried } that it tried.
strings_idle = You had done nothing for a while.
strings_reckless = You were taking needless risks.
strings_stuck = You seemed stuck for want of a fact.
strings_out-of-role = You were acting out of your role.
strings_wrong-goal = You were after the wrong thing.
plot_watch = Only watches
plot_reactive = Reacts
plot_predictive = Predicts
plot_blind = Directs blindly
plot_score = Turn { $turns } · { $done } done · windows missed: { $missed } · obtrusiveness: { $price }
plot_waiting = waiting
plot_active = active
plot_due = due by turn { $turn }
plot_forecast = { $odds } likely by turn { $turn }
plot_late = late by { $turns }
plot_done = ✓ turn { $turn }
plot_done-late = ✓ turn { $turn }, late
plot_after = It comes after: { $points }.
plot_awaited = What the plot is waiting for
plot_met = holds
plot_unmet = not yet
plot_impossible = impossible
plot_model = What the director thinks of the player
plot_knows = Knows:
plot_unknown = Does not know:
plot_visited = Has been to:
plot_habits = Is most likely to:
plot_nothing = nothing
plot_who = Who or what
plot_believed = Thought to be in
plot_real = Really in
plot_no-idea = no idea
plot_nowhere = nowhere
habit_pass = wait
habit_fresh = try “{ $action }” on something new
habit_again = repeat “{ $action }”
habit_sound = follow a sound
habit_light = go towards light
habit_company = seek company
habit_unvisited = go somewhere new
habit_back = go back

## Preparing a lesson, and the pupil’s bar

pupil_rewind = Try other advice
pupil_compare = Compare
pupil_compare-help = Try other advice first, and then compare what came of each.
pupil_compare-title = What came of each piece of advice
pupil_try = Try { $number }
hands_title = Show of hands
hands_go = Go with the most hands
hands_none = Enter how many hands went up for each idea.
hands_tie = It is a tie. Talk it over, and ask for hands again.
play_trace = Trace the rumour
play_comic = Make my comic

## Stories

stories_more = Show more ({ $count } left)
view_people = People
view_knowledge = Who knows what
export_beliefs = Beliefs, as { $notation }
knows_tales = Tales
knows_people = People
knows_none = Nobody has anything to tell yet. Run the story on.
knows_believers = { $count } { $count ->
    [one] believes
   *[other] believe
} it
knows_began = It began with { $name }.
knows_believes = believes it
knows_doubts = doubts it
knows_unaware = has not heard
knows_made-it-up = made it up
knows_mistook = got it wrong
knows_key-told = told
knows_key-lie = told as a lie
knows_key-denial = denied
knows_way = How it went round
knows_replay = Watch it spread
knows_hop-did = { $names } did it.
knows_hop-saw = { $names } saw it.
knows_hop-invented = { $names } made it up.
knows_hop-inferred = Something suggested it to { $names }.
knows_hop-unmasked = { $names } decided that it had been told as a lie.
knows_hop-told = { $teller } told { $names }.
knows_hop-denied = { $teller } denied it to { $names }.
knows_hop-believers = { $names } believed the tale.
knows_hop-unmoved = { $names } still believed the tale.
knows_hop-doubters = { $names } did not believe the tale.
knows_garbled-from = It changed here. { $names } got this wrong: { $tale }
knows_garbled-to = It changed here. { $names } took it to be this: { $tale }
knows_thinks = What { $name } has heard and seen
knows_unheard = What { $name } has missed
knows_missed-nothing = Nothing, so far.
knows_tale = Tale
knows_in-fact = In fact
troupe_help = Name four people, and say what each is like and wants. They will do the rest, and you can change anything afterwards in Edit.
troupe_title = Title
troupe_stake = What is at stake
troupe_person = Person { $number }
troupe_judge = In charge
troupe_name = Name
troupe_pronouns = Pronoun
troupe_trait = Trait
troupe_wants = Wants
troupe_she = she
troupe_he = he
troupe_they = they
troupe_nothing = a quiet life
troupe_prize = what is at stake
troupe_secret = to keep a secret
troupe_win = to win { $name }
troupe_ruin = to ruin { $name }
troupe_watch = Watch them
troupe_from-scratch = Start from scratch instead
troupe_blank = The title, what is at stake and each name all need filling in.
troupe_twice = Two people are called { $name }. Give one another name.
troupe_sample-title = The Promotion
troupe_sample-prize = the top job
troupe_about = Four people, and what each of them wants.
troupe_opening = It is up to { $judge } who gets { $prize }, and there is not long to go.
troupe_past = <agent> has a secret: <agent.they> [offence]. One of the others knows.
troupe_places = by the window, on the stairs, in a corner, by the door
troupe_topics = the weather, the price of things, the new rules, the noise
trait_ambitious = ambitious
trait_fiery = fiery
trait_greedy = greedy
trait_honest = honest
trait_jealous = jealous
trait_joker = a joker
trait_kind = kind
trait_nosy = nosy
trait_proud = proud
trait_romantic = romantic
trait_shy = shy
trait_sly = sly
trait_trusting = trusting
trait_wary = wary

## Simulate

cast_title = Cast · conflict
cast_title-plain = Cast
cast_absent = has left
cast_more = and { $count } more
dials_title = Live settings
dials_friction = Friction
dials_friction-help = How fast grudges and goodwill fade
dials_witness = Witness scale
dials_witness-help = How much an action affects those who only see it
dials_changed = { $name } set to { $value }
speed_title = Engine
speed_step = per step
speed_rate = steps/s
speed_milliseconds = { $number } ms
speed_unknown = –
curves_title = Conflict over time
curves_all = All
curves_mean = Mean
curves_one = One
curves_whole = Whole run
curves_rivals = Biggest rivals now:
curves_description = Conflict from step { $from } to { $to }. The cast list gives each character's at the current step.
curves_original = { $name }, before
curves_chart-title = { $subject } · { $title }, seed { $seed }
curves_settings = Settings: { $settings }.
curves_from = { $path }={ $value } from step { $step }
story_empty = Press Run, and they will begin.
story_earlier = Earlier lines
story_later = Later lines
story_quiet = Nobody acts.
story_end = The end
story_instead = Before:
story_instead-nothing = Before, nothing happened here.
fork_banner = What if? Two futures part at step { $step }.
fork_dashed = The dashed curves are the one before.
fork_keep = Keep this one
fork_revert = Go back
inspect_label = Details
inspect_why = Why?
inspect_character = Character
why_title = Why · step { $step }
why_waiting = Pick a line of the story to see why it happened.
why_moving = The story is moving. Stop it to ask why.
why_weighed = What { $name } weighed
why_option = Option
why_own = own
why_others = others
why_urge-column = urge
why_scores-help = “Own” is how far an option moves them towards their ideals. “Others” is how far it repays the others in it.
why_what-if = What if?
why_what-if-named = What if? { $label }
why_chosen = chosen
why_nothing = Do nothing
why_changed = What it changed
why_conflict-of = { $name }’s conflict
why_witness = (witness)
why_change = { $before } → { $after }
why_state-of = { $name }: { $state }
why_relation-of = { $a } to { $b }: { $state }
why_rules = The author’s rules for it
why_disclose = More
why_urge-rule = urge: { $urge }
why_ending-title = Ending · { $label }
why_felt = { $name }: { $emotion }
character_waiting = Pick someone in the cast to see what they want, and whom they like.
character_ideals = How it seems to { $name }
character_legend-perceived = as it seems now
character_ideal = { $theme } ideal: { $ideal }
character_range = { $low } to { $high }
character_relations = How { $name } feels about others
character_goodwill = goodwill
character_grudge = grudge
character_state = State
character_world = The world

## Relations

relations_graph-label = Who are rivals and friends. The matrix gives the same in numbers.
relations_rivals = Rivals
relations_friends = Friends
relations_step = Step { $step }
relations_awaited = Step { $step } · the story waits for you

## Affect minds

mind_curves = How { $name } feels over time
mind_mood = mood
mind_feelings = Feelings · mood { $mood }
mind_advice = Following your advice: { $advice }
mind_intentions = Intentions
mind_none = None just now.
mind_focus = In focus: { $goal }
mind_intention = Also intends: { $goal }
mind_hope = hope
mind_fear = fear
mind_now = Now
mind_goal = The goal
mind_ordering = comes before
mind_plan = It seems { $odds } likely to work. Threats: { $threats }. Needs not yet met: { $open }.

## Backstage

kind_none = No director
kind_double-appraisal = Double appraisal
kind_ddm = Drama manager
kind_plot = Plot director
backstage_arc = The arc
backstage_arc-of = The arc · { $measure }
backstage_whose = Choose whose arc…
backstage_undirected = Nobody directs this story. Choose a character for the player, and draw how they should feel over time.
backstage_unbegun = Take a step, to see what the director weighs.
backstage_wish = { $name } is at { $level } and should be at { $target }, so the director wants an impact of { $impact }.
backstage_shortfall = Nobody offers anything close.
backstage_appraisal = The one whose turn it is takes the offer that stirs the others most.
backstage_cut-short = There was too much to try it all.
backstage_offers = What each actor offers
backstage_offer = Offer
backstage_strongest = Strongest feeling
backstage_impact = Impact
backstage_distance = Distance
backstage_fate = Outcome
backstage_taken = done
backstage_shortlisted = shortlisted
backstage_no-offers = Nothing to offer.
backstage_ranking = The drama manager’s ranking
backstage_rank = Rank
backstage_first = Offer
backstage_follow-up = Likely follow-up
backstage_unranked = The drama manager had no say in this step.
arc_wanted = Intended
arc_lived = Lived
arc_band = Median, and 80% of { $runs } runs
arc_low = 10th percentile
arc_high = 90th percentile
arc_off-by = { $name } (off by { $distance })
arc_chart = The intended arc, against: { $lines }
arc_point = Point { $number }: level { $level } at step { $step }
arc_keys = Drag a point, or move it with the arrow keys. Delete or a double tap removes it.
arc_none = There is no arc yet, so the director has nothing to aim at. Pick a shape to start from.
arc_add = Add a point
arc_shape = Pick a shape…
arc_this-run = This run
arc_compare = Compare directors
arc_seeds = 100 runs
arc_policy = Who moves for the player
arc_own = Played in character
arc_random = Played at random
arc_contrary = Played against the arc
arc_no-gaps = The cast nearly always had something suitable to offer.
arc_gaps = The shaded steps are those where the cast had nothing suitable: { $gaps }.
arc_gap-up = { $from }–{ $to } (to raise it)
arc_gap-down = { $from }–{ $to } (to lower it)
shape_pyramid = Rise and fall
shape_three-acts = Three acts
shape_slow-burn = Slow burn
shape_false-dawn = False dawn
shape_relief = Shock and recovery

## Towns

town_title = { $name }, { $year } · { $people } { $people ->
    [one] person
   *[other] people
}
town_map = Map and population
town_map-help = The town’s buildings. The list of places has the same.
town_dwelling = home
town_population = Population
town_directory = People and places
town_people = People
town_places = Places
town_search = Search by name or job
town_found = { $count }, with those who are gone
town_growing = The list comes back when the years stop.
town_more = Show more
town_news = Latest news
town_to-news = Back to the news
town_dates = { $from }–{ $to }
town_exit = { $how } { $year }
town_gone = gone { $year }
town_went = born { $born } · { $exit }
town_since = since { $year }
town_aged = aged { $age }
town_cares = Cares for { $values }.
town_scorns = Has no time for { $values }.
town_traits = In company: { $traits }.
town_lives-at = Lives at { $place }.
town_works-at = Spends the day at { $place }.
town_choose = Choose for a scene
town_drop = Leave out { $name }
town_life = Life story
town_returned = mutual
town_unreturned = one-sided
town_activities = People come here for { $activities }.
town_owner = Owner
town_history = History
town_staff = Who is here by day
town_dwellers = Who lives here
family_title = Family
family_parent = parent
family_child = child
family_co-parent = co-parent
family_older = an older generation
family_same = the same generation
family_younger = a younger generation
week_title = A week
week_hours = { $from }:00 to { $to }:00
week_sleep = asleep
week_home = home
day_monday = Mon
day_tuesday = Tue
day_wednesday = Wed
day_thursday = Thu
day_friday = Fri
day_saturday = Sat
day_sunday = Sun
casting_title = Cast a scene
casting_help = They come as they were in { $year }, with their values, grudges and friendships.
casting_size = It takes from { $least } to { $most } people.
casting_absent = One of them is not in the town in this year.
casting_unfit = One of them does not meet its condition, “{ $condition }”.
casting_problem = The scene would have a problem: { $problem }.
casting_none = This town’s pack has no such scene.
export_feelings = Feelings at each step, as CSV
chart_means = A row of several steps gives their mean.
living_title = Your life
living_play = Play this life
living_arrive = Arrive as a newcomer
living_or-choose = Or choose anyone, and play their life.
living_stop = Stop playing
living_heard = What you have done and heard
living_choice = Your choice
living_passing = Time passes…
living_paused = Press Run, and the town will stop when it wants you.
living_free = Is there anything that you mean to do?
living_start = Start something…
living_wait = Let time pass
living_obituary = The stories of this life
living_quiet = It was a quiet life, and nobody will make a story of it.
living_blameless = The town has nothing to say against it.
living_heirs = That life is over. Who will you be now?
living_watch = Only watch
visit_drop-in = Drop in
visit_directed = Let the drama manager direct the visit
said_of-the-town = The talk of the town
said_said = What is said of them
said_hidden = What is so, and is not said
said_secret = Dates from { $year }. Nobody else knows.
said_unknown = Dates from { $year }. Nobody has believed it.
said_forgotten = Dates from { $year }. { $count } { $count ->
    [one] person
   *[other] people
} once believed it.
said_believed = Dates from { $year }. { $count } { $count ->
    [one] person believes
   *[other] people believe
} it.
said_way = How it reached { $name }
said_believers = Trace it from someone else
said_replay = Watch it spread
said_believed-here = believed here
said_doubted-here = heard and doubted
circle_link = Their circle
circle_title = Round { $name }
circle_help = Faint lines join the others. Choose anyone to put them in the middle.
circle_nobody = They have no strong feelings about anyone yet.
circle_empty = Nobody lives here yet. Run the town for a year or two.
