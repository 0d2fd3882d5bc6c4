//! Targets, fits, happenings and simulated players.

use expect_test::expect;
use unscripted_engine::workbench::{Beat, Manner, Verdict, Wish};
use unscripted_engine::{Input, World};

use crate::{after, assert_near, at, deeds, events, play, problems, scenario};

/// Ada and Bram can do four things to Jo, whose feelings do not fade. Jo's own turn is the third.
pub fn panel(more: &str) -> String {
    format!(
        "{more}
affect: {{mood_influence: 0}}
characters:
  Ada: {{mind: affect}}
  Bram: {{mind: affect}}
  Jo:
    mind: affect
    dispositions: {{default: {{half_life: 1e9}}}}
    reactions:
      - {{action: praise, desirability: 2}}
      - {{action: scold, desirability: -1, fear: 4}}
      - {{action: tut, desirability: -1}}
      - {{action: roar, desirability: -5}}
      - {{action: sulk, desirability: -3}}
      - {{action: hum, desirability: 1}}
      - {{tags: [mishap], desirability: -8, praiseworthiness: -5}}
actions:
  praise: {{roles: agent, only: Ada, urge: 3}}
  scold: {{roles: agent, only: Ada, urge: 2}}
  tut: {{roles: agent, only: Ada, urge: 1}}
  roar: {{roles: agent, only: Bram, urge: 1}}
  hum: {{roles: agent, only: Jo, urge: 1}}
  sulk: {{roles: agent, only: Jo}}"
    )
}

fn managed(keys: &str) -> String {
    panel(&format!("director: {{kind: ddm, user: Jo, shortlist: 1, {keys}}}"))
}

fn wish(yaml: &str, step: u32) -> Wish {
    let passes: Vec<Input> = (1..step).map(Input::pass).collect();
    at(&scenario(yaml), 0, step, &passes).backstage().unwrap().wish.unwrap()
}

fn measures(world: &World) -> [f64; 2] {
    ["director.level", "director.target"].map(|name| (world.measure(name).unwrap() * 1e6).round() / 1e6)
}

#[test]
fn each_director_picks_in_its_own_way() {
    let first = |kind| deeds(&panel(&format!("director: {{kind: {kind}, user: Jo, measure: distress, slope: 5}}")), 1);
    assert_eq!(["none", "double_appraisal", "ddm"].map(first), [["praise Ada"], ["scold Ada"], ["tut Ada"]]);
}

#[test]
fn a_sequence_is_judged_by_its_follow_up_too() {
    // Bram's roar is just what is wanted, but Ada would undo it with praise.
    let run = at(&scenario(&managed("measure: distress - joy, arc: [[1, 5], [2, 6]]")), 0, 1, &[]);
    let ranking = run.backstage().unwrap().ranking;
    let rows =
        ranking.iter().map(|row| (&*row.first.label, &*row.follow_up.as_ref().unwrap().label, row.distance.round()));
    assert_eq!(rows.collect::<Vec<_>>(), [("Roar", "Praise", 2.0), ("Tut", "Roar", 2.0)]);
}

#[test]
fn a_tie_goes_to_the_offer_that_stirs_least_else() {
    let shortlisted = |measure: &str| {
        let backstage = at(&scenario(&managed(&format!("measure: {measure}"))), 0, 1, &[]).backstage().unwrap();
        backstage.actors[0].offers.iter().find(|offer| offer.is_shortlisted).unwrap().foreseen.label.clone()
    };
    assert_eq!(shortlisted("distress, slope: 1"), "Tut");
    assert_eq!(shortlisted("[distress, fear], slope: 3"), "Scold");
    assert_eq!(shortlisted("negative, slope: high"), "Scold");
    assert_eq!(shortlisted("positive, slope: low"), "Praise");
    assert_eq!(shortlisted("'feels(self, fear, Ada)', slope: 4"), "Scold");
}

#[test]
fn slope_compares_angles_and_level_compares_changes() {
    let distance = |keys: &str| {
        let backstage = at(&scenario(&managed(keys)), 0, 1, &[]).backstage().unwrap();
        backstage.actors[1].offers[0].foreseen.distance.unwrap()
    };
    assert_near(distance("measure: distress, slope: medium"), 5f64.atan() - 3f64.atan());
    assert_near(distance("measure: distress, arc: [[1, 3]]"), 2.0);
}

#[test]
fn an_arc_is_aimed_at_within_the_horizon() {
    let arc = "arc: [[2, 2], [6, 10], [8, 0]]";
    let targets = [1, 2, 4, 7, 10].map(|step| wish(&managed(arc), step).target);
    assert_eq!(targets, [2.0, 2.0, 6.0, 5.0, 0.0]);
    let wanted = [1, 2, 100].map(|horizon| wish(&managed(&format!("{arc}, horizon: {horizon}")), 4).impact);
    assert_eq!(wanted, [6.0, 8.0 / 2.0, 10.0 / 3.0]);
}

#[test]
fn an_episodes_target_replaces_the_arc_while_it_lasts() {
    let yaml = managed("measure: joy, arc: [[0, 1]]")
        + "
places: {room: {}}
endings: {done: {when: false, text: End.}}
episodes:
  rise: {place: room, cast: [Ada, Bram], steps: 3, target: {measure: distress, level: 6}}
  slide: {place: room, cast: [Ada, Bram], steps: 2, when: played() == 1, target: {slope: -0.5}}
  rest: {place: room, cast: [Ada, Bram], steps: 2, when: played() == 2}";
    let wished = [2, 4, 7, 9].map(|step| wish(&yaml, step)).map(|wish| (wish.measure, wish.target, wish.impact));
    let expected = [("distress", 2.0, 2.0), ("distress", 6.0, 6.0), ("joy", -1.0, -0.5), ("joy", 1.0, 1.0)];
    assert_eq!(wished, expected.map(|(measure, target, impact)| (measure.to_owned(), target, impact)));
}

#[test]
fn the_measures_are_there_under_any_director() {
    let world = after(&panel("director: {user: Jo, measure: distress - joy, arc: [[0, 0], [4, 2]]}"), 2);
    assert_eq!(measures(&world), [3.0, 1.0]);
    expect!["this story has no `arc`, `slope` or episode's `target`, so there is no `director.level`"]
        .assert_eq(&after("", 1).measure("director.level").unwrap_err());
}

#[test]
fn the_simulated_players() {
    let moves = |policy: &str, level: i32| {
        let story =
            scenario(&panel(&format!("director: {{user: Jo, arc: [[0, {level}]]}}\nplayer: {{policy: {policy}}}")));
        let moves = (0..20).map(|seed| play(&story, seed, 3, &[]).1[2].action().to_owned());
        Vec::from_iter(moves.collect::<std::collections::BTreeSet<_>>())
    };
    assert_eq!(moves("own", 0), ["hum"]);
    assert_eq!(moves("random", 0), ["hum", "sulk"]);
    assert_eq!((moves("contrary", 0), moves("contrary", 9)), (vec!["sulk".into()], vec!["hum".into()]));
    let yaml = panel("director: {user: Jo, slope: 1}\nplayer: {policy: contrary}");
    assert_eq!(at(&scenario(&yaml), 0, 3, &[]).why().unwrap().manner, Manner::Contrary);
}

const LEAK: &str = "
world: {wet: {start: false}}
happenings:
  leak: {tags: [mishap], once: true, when: not world.wet, do: world.wet = true, text: The roof leaks.}";

#[test]
fn a_happening_comes_only_when_no_offer_suits() {
    let first = |keys: &str| deeds(&(managed(&format!("measure: distress, {keys}")) + LEAK), 1).remove(0);
    assert_eq!(first("arc: [[1, 8]], tolerance: 2"), "happening");
    assert_ne!(first("arc: [[1, 8]], tolerance: 3"), "happening", "the roar is near enough");
    assert_ne!(first("arc: [[1, 6]], tolerance: 0"), "happening", "the roar is nearer");
    assert_ne!(first("arc: [[1, 8]], tolerance: 2, use_happenings: false"), "happening");
}

#[test]
fn a_happening_is_felt_and_remembered_but_blamed_on_nobody() {
    let yaml = managed("measure: distress, slope: 9, tolerance: 0") + LEAK + "\nmeasures: {leaks: times(mishap)}";
    expect![[r#"{"id":0,"step":1,"action":"happening","happening":"leak","roles":{},"picks":{},"tags":["mishap"],"text":"The roof leaks.","narration":"The roof leaks.","say":"","causes":[],"changes":[{"path":"world.wet","before":false,"after":true}],"lines":["leak-6918c943"],"feelings":[{"who":"Jo","emotion":"distress","intensity":8.0}]}"#]]
        .assert_eq(&format!("{:?}", events(&yaml, 1)[0]));
    assert_eq!(after(&yaml, 9).measure("leaks"), Ok(1.0));
    let run = at(&scenario(&yaml), 0, 1, &[]);
    assert_eq!(run.snapshot().people[2].emotions, [("distress".to_owned(), 8.0)]);
    let why = run.why().unwrap();
    assert_eq!((why.manner, why.actor, why.felt.len()), (Manner::Happening, None, 1));
    assert_eq!(why.conditions, ["once: true", "not world.wet"]);
    assert!(run.lines(1..=1)[0].beat == Beat::Happening && run.backstage().unwrap().happenings[0].is_taken);
}

#[test]
fn why_does_not_pass_a_directed_action_off_as_a_favourite() {
    let run = at(&scenario(&managed("measure: distress, slope: 1")), 0, 1, &[]);
    let why = run.why().unwrap();
    assert_eq!((why.manner, why.reason, why.directed.unwrap().preference), (Manner::Directed, None, 2));
    assert_eq!(run.why_not("praise").unwrap().verdict, Verdict::Overruled);
}

#[test]
fn a_question_is_answered_by_the_one_who_was_asked() {
    let yaml = "
director: {kind: ddm, user: Ada, measure: Ada.Energy, arc: [[0, 1]]}
player: {policy: own}
actions:
  ask: {roles: [agent, recipient], only: Ada, when: recipient == Cleo, expects: [yes, no]}
  yes: {roles: [agent, recipient], urge: 1}
  no: {roles: [agent, recipient], do: Ada.Energy += 0.1}
  butt_in: {roles: agent, only: Bram, do: Ada.Energy = 1}";
    assert_eq!(deeds(yaml, 3), ["ask Ada Cleo", "no Cleo Ada", "butt_in Bram"]);
}

#[test]
fn with_no_offers_or_an_arc_out_of_reach_the_story_still_ends() {
    let frame = "\nplaces: {room: {}}\nepisodes: {only: {place: room, cast: [Ada, Bram, Jo], steps: 9}}\n\
                 endings: {done: {when: false, text: End.}}";
    for player in ["", "\nplayer: {policy: own}", "\nplayer: {policy: contrary}"] {
        let out_of_reach = managed("arc: [[1, 1e15], [2, -1e15], [3, 1e15]]") + frame + player;
        assert!(deeds(&out_of_reach, 11).len() >= 9);
        assert_eq!(after(&out_of_reach, 11).ending(), Some("done"));
        assert_eq!(after(&out_of_reach.replace("urge: ", "urge: -"), 11).ending(), Some("done"));
    }
}

#[test]
fn bad_directions_are_explained() {
    let found = [
        "director: {kind: dmm, user: Adda, shortlist: 0, horizon: 1.5, tolerance: -1, use_happenings: maybe}",
        "director: {arc: [0, 5]}",
        "director: {arc: [[0, 0], [5, 1,5], [9, 2], [9, 3], {step: 12}, [-1, x]]}",
        "director: {arc: [[0, 0]], slope: steep, measure: distres - joy}",
        "director: ddm",
        "director: {kind: ddm}",
        "director: {kind: ddm, slope: 1}",
        "director: {user: Ada, measure: distress}",
        "happenings: {wait: {text: Rain.}, hail: {roles: agent, do: agent.Energy = 1}}",
        "places: {p: {}}\nendings: {e: {when: no, text: End.}}\nepisodes: {a: {place: p, cast: Ada, target: {measure: joy}}}",
    ];
    expect![[r#"
        f:1:18: error: `kind` cannot be `dmm`; did you mean `ddm`?
        f:1:29: error: no character `Adda`; did you mean `Ada`?
        f:1:46: error: `shortlist` has to be from 1 to 20, but this is 0
        f:1:58: error: `horizon` has to be a whole number, but this is 1.5
        f:1:74: error: `tolerance` has to be from 0 to 1000000000000000, but this is -1
        f:1:94: error: expected true or false, but this is `maybe`
        f:1:17: error: an arc is a list of points, each a step and a level; write `[[0, 0], [20, 5], [40, 1]]`
        f:1:26: error: a point is two numbers, a step and a level; write `[20, 5.5]`, with a full stop in any decimal
        f:1:44: error: step 9 does not come after step 9; list an arc's points in order, one for each step
        f:1:52: error: a point needs `level`
        f:1:65: error: `step` has to be from 0 to 1000000000, but this is -1
        f:1:69: error: expected a number, but this is `x`
        f:1:34: error: `slope` and `arc` each say what is wanted, so keep only one
        f:1:34: error: `slope` cannot be `steep`; use `low`, `medium` or `high`
        f:1:50: error: no role, character or word `distres`; did you mean `distress`?
        f:1:11: error: `director` should be a map of `key: value`, but this is `ddm`
        f:1:18: warning: the drama manager has no target, so it will leave everyone alone; add `arc: [[0, 0], [20, 5]]` to `director`, or a `target` to an episode
        f:1:18: warning: there is no Virtual User, so nothing is directed until someone is taken over; name a character as the director's `user`
        f:1:32: warning: `distress` is always 0 for Ada, as it needs an `affect` mind
        f:1:14: error: there is already an action called `wait`
        f:1:35: error: the happening `hail` needs `text`
        f:1:42: error: no key in the happening `hail` called `roles`; use `text`, `label`, `tags`, `when`, `do`, `once`, `cooldown`, `felt` or `cues`
        f:1:60: error: no role, character or word `agent`; it is a role or pick elsewhere, but not here
        f:3:45: error: a target needs a `level` or a `slope`; write `{level: 5}` for where the episode should end, or `{slope: low}` for each step's change
    "#]].assert_eq(&found.map(problems).concat());
}

/// Each can only shout, which distresses Jo by their own number. It distresses each of them as much, too.
fn crowd(size: usize, keys: &str) -> String {
    let person = |name: String, loudness: usize| {
        format!(
            "  {name}: {{mind: affect, start: {{loud: {loudness}}}, reactions: [{{action: shout, desirability: -agent.loud}}]}}\n"
        )
    };
    format!(
        "director: {{kind: ddm, user: Jo, arc: [[1, 4.2], [2, 4.2]], {keys}}}\nturns: round_robin\naffect: {{mood_influence: 0}}\n\
         attributes: {{loud: {{range: [0, 20]}}}}\nactions: {{shout: {{roles: agent, urge: 1}}}}\ncharacters:\n{}{}",
        (1..=size).map(|at| person(format!("P{at}"), at)).collect::<String>(),
        person("Jo".into(), 0)
    )
}

#[test]
fn only_the_proposers_with_the_nearest_offers_are_followed_up() {
    let weighed = |keys: &str| at(&scenario(&crowd(6, keys)), 0, 1, &[]).backstage().unwrap();
    for measure in ["distress", "'feels(P6, distress)'"] {
        let [all, two] = ["", "proposers: 2"].map(|keys| weighed(&format!("measure: {measure}, {keys}")));
        let pairs = two.ranking.iter().map(|row| [row.first.holders[0], row.follow_up.as_ref().unwrap().holders[0]]);
        assert_eq!((all.ranking.len(), pairs.collect::<Vec<_>>()), (30, vec![[3, 4], [4, 3]]), "{measure}");
        let impacts = [all, two].map(|own| Vec::from_iter(own.actors.iter().map(|own| own.offers[0].foreseen.impact)));
        assert_eq!(impacts, [[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]; 2], "{measure}");
    }
    assert_eq!(weighed("proposers: 6"), weighed(""));
}

#[test]
fn everyone_feels_what_is_really_done_under_a_cap_on_proposers() {
    let world = after(&crowd(6, "proposers: 1"), 1);
    assert_eq!(["Jo", "P1", "P6"].map(|who| world.measure(&format!("distress.{who}")).unwrap()), [4.0; 3]);
}

#[test]
fn proposers_is_suggested_for_a_large_cast() {
    let warnings =
        |size, keys| Vec::from_iter(scenario(&crowd(size, keys)).warnings().iter().map(|own| own.hint.clone()));
    assert_eq!(warnings(12, ""), [Some("add `proposers: 6` to the `director`".into())]);
    assert!(warnings(11, "").is_empty() && warnings(12, "proposers: 20").is_empty());
}
