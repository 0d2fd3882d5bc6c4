//! A program written against release 0.1.0, which uses all of its public interface. It is never edited.

use std::error::Error;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use unscripted_engine::{
    Choice, Event, Input, Match, Patterns, Problem, Refusal, Scenario, Setting, Severity, Sifter, Source, Step, Table,
    World,
};
use unscripted_link::{CHAT_LIMIT, Fault, Link, Preparation, fingerprint};

const TAVERN: &str = include_str!("files/tavern.yaml");

fn tavern() -> Scenario {
    Scenario::check(&Source::new("tavern", TAVERN), &[]).unwrap()
}

fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
fn stored<T: PartialEq + serde::Serialize + DeserializeOwned>() {}
fn written<T: serde::Serialize>() {}
fn error<T: Error + Eq>() {}
fn plain<T: Copy + Eq>() {}

#[test]
fn types_keep_their_traits() {
    shared::<(Choice, Event, Input, Match, Patterns, Problem, Refusal, Scenario)>();
    shared::<(Setting, Severity, Source, Step, Table, World, Fault, Link, Preparation)>();
    stored::<(Input, Problem, Refusal, Severity, Preparation)>();
    written::<(Choice, Event, Match)>();
    let _ = (error::<Problem>, error::<Refusal>, error::<Fault>, plain::<Severity>, plain::<Fault>);
    assert_eq!((Input::default().step(), Link::default().preparation), (0, Preparation::default()));
    assert_eq!(Patterns::default().needing_state().count(), 0);
}

#[test]
fn checking() {
    let source = Source::from_bytes("tavern", TAVERN.replace('\n', "\r\n").as_bytes()).unwrap();
    assert_eq!(source.text(), TAVERN);
    let outer = Source::new("outer", "format: 1\ninclude: base\ntitle: Outer");
    let outer = outer.with_packs(|name: &str| (name == "base").then(|| source.clone()));
    let scenario: Scenario = Scenario::check(&outer, &["Ada.purse=20".parse::<Setting>().unwrap()]).unwrap();
    let warnings: &[Problem] = scenario.warnings();
    assert_eq!((scenario.title(), scenario.has_ending(), warnings.len()), ("Outer", true, 0));
    assert_eq!((scenario.usual_steps(), scenario.steps_in(None)), (Scenario::PATIENCE, None));
    assert_eq!((Scenario::DEFAULT_STEPS, Scenario::PATIENCE), (150, 10_000));

    let problems: Vec<Problem> =
        Scenario::check(&Source::new("typo", &TAVERN.replace("Energy +=", "Enrgy +=")), &[]).unwrap_err();
    let Problem { severity, source: name, line, column, message, hint, excerpt, .. } = problems[0].clone();
    assert_eq!((severity, &*name, line, column), (Severity::Error, "typo", 14, 39));
    assert!(severity != Severity::Warning && message.contains("`Enrgy`") && hint.unwrap().contains("`Energy`"));
    assert_eq!(&*excerpt[1], "Enrgy");
    assert!(problems[0].to_string().starts_with("typo:14:39: "));
    let problems = Scenario::check(&source, &["forces.friction=2".parse().unwrap()]).unwrap_err();
    assert_eq!(&*problems[0].source, Setting::SOURCE);
    let unparsed: String = "friction".parse::<Setting>().unwrap_err();
    assert!(unparsed.contains("PATH=VALUE"));
}

#[test]
fn playing() -> Result<(), Box<dyn Error>> {
    let (scenario, control) = (tavern(), [Input::control(1, [("Ada", "person")])]);
    let mut world = World::new(&scenario, u64::MAX);
    let opening: Option<Event> = world.opening();
    assert!(opening.is_none());
    assert!(matches!(world.step(&control)?, Step::Awaiting(who) if who == "Ada"));
    let Choice { label, input, .. } = world.choices(&control)?.remove(0);
    assert!(!label.is_empty());
    assert_eq!(input, Input::action(1, "pay", [("agent", "Ada"), ("recipient", "Aunt May")]));
    let Step::Taken(events) = world.step(&[control[0].clone(), input])? else { panic!("the move was not taken") };
    let event: &Event = &events[0];
    assert_eq!((event.id(), event.step(), event.year(), event.action()), (0, 1, None, "pay"));
    assert_eq!((event.episode(), event.name(), event.advice()), (None, None, None));
    assert_eq!(event.roles().collect::<Vec<_>>(), [("agent", "Ada"), ("recipient", "Aunt May")]);
    assert_eq!((event.picks().count(), event.causes().count(), event.tags().next()), (0, 0, Some("trade")));
    assert_eq!((event.narration(), event.speech()), ("Ada pays Aunt May.", "Keep the change."));
    assert_eq!(serde_json::to_value(event)?["text"], event.text());

    let table = Table::new(&scenario, &["Ada.purse"])?;
    assert_eq!(table.header(), "step,action,holders,Ada.purse\n");
    assert_eq!(table.row(&world, &events), "1,pay,\"Ada \"\"Aunt May\"\"\",40.000000000\n");
    assert!(Table::new(&scenario, &["nothing"]).is_err() && world.measure("nothing").is_err());

    let Refusal { step, reason, .. } = world.step(&[Input::advice(2, "hide")]).unwrap_err();
    assert!(step == 2 && !reason.is_empty() && world.steps() == 1);
    let mut fork = world.clone().without_text();
    assert_eq!(fork.step_or_pass(&[Input::set(2, "Ada.purse", 0.0)])?[0].text(), "");
    assert_eq!((fork.ending(), world.ending(), world.measure("Ada.purse")?), (Some("broke"), None, 40.0));
    assert!(matches!(fork.step(&[])?, Step::Ended));

    let inputs = Input::read_lines(&Source::new("inputs", include_str!("files/inputs.jsonl")), &scenario).unwrap();
    assert_eq!((inputs.len(), &inputs[1]), (4, &Input::pass(2)));
    assert_eq!(serde_json::to_value(Input::pass(2))?, json!({"step": 2, "pass": true}));
    Ok(())
}

#[test]
fn sifting() -> Result<(), String> {
    let patterns = Patterns::check(&Source::new("tavern", TAVERN)).unwrap();
    let (mut streaming, mut holding) = (Sifter::new(&patterns), Sifter::new(&patterns));
    let mut matches: Vec<Match> = Vec::new();
    for line in include_str!("files/log.jsonl").lines() {
        matches.extend(streaming.push(line)?);
        holding.hold(line)?;
    }
    assert_eq!((holding.stopped().count(), patterns.needing_state().count()), (0, 0));
    assert_eq!(holding.finish().collect::<Vec<_>>(), matches);
    let (pattern, events): (&String, &Vec<Value>) = (&matches[0].pattern, &matches[0].events);
    assert_eq!((pattern.as_str(), events), ("repaid", &vec![json!(1), json!(2)]));
    assert_eq!(matches[0].bindings().collect::<Vec<_>>(), [("a", "Ada"), ("b", "Bram")]);
    assert!(streaming.push("not JSON").is_err());
    Ok(())
}

#[test]
fn linking() {
    let events = World::new(&tavern(), 3).step_or_pass(&[]).unwrap();
    let mut link = Link::new(TAVERN, 3);
    (link.step, link.view, link.fingerprint) = (1, "play".to_owned(), fingerprint(&events));
    link.inputs = vec![Input::pass(2)];
    link.preparation.names = vec![("Ada".to_owned(), "Ida".to_owned())];
    link.preparation.settings = vec!["turns=random".to_owned()];
    (link.preparation.is_one_each, link.preparation.experiment) = (true, Some("{}".to_owned()));
    let code: String = link.encode();
    assert!(Link::is_one(&code) && code.len() < CHAT_LIMIT && link.fingerprint != fingerprint([]));
    assert_eq!((Link::trimmed(&format!("{code}).")), link.text.as_str(), link.seed), (code.as_str(), TAVERN, 3));
    assert_eq!(Link::decode(&code), Ok(link));
    let faults = [&code[..20], "s1.0.A.end", "s999.0.A.end", &Link::new(&" ".repeat(9_000_000), 0).encode()];
    assert_eq!(faults.map(Link::decode), [Fault::CutShort, Fault::Altered, Fault::Newer, Fault::TooLarge].map(Err));
}

#[test]
fn the_bundled_stories() {
    let names: Vec<&'static str> = unscripted_stories::names().collect();
    for name in "negotiation dinner break-time new-kid interview interview-tables inn town fantasy lift".split(' ') {
        let source = Source::new(name, unscripted_stories::text(name).unwrap());
        let source = source.with_packs(|pack| Some(Source::new(pack, unscripted_stories::text(pack)?)));
        assert!(names.contains(&name) && Scenario::check(&source, &[]).is_ok(), "{name}");
    }
    assert!(Scenario::check(&Source::new("starter", unscripted_stories::STARTER), &[]).is_ok());
    assert!(unscripted_stories::editions().any(|(name, text)| name == "dinner-1" && text.contains("The Dinner")));
    let experiments: Vec<&'static str> = unscripted_stories::experiments().collect();
    for name in "forces-figure-2 forces-figure-3 forces-settings advice drama plot towns".split(' ') {
        let (story, json) = unscripted_stories::experiment(name).unwrap();
        assert!(experiments.contains(&name) && names.contains(&story) && json.contains("\"format\""), "{name}");
    }
}
