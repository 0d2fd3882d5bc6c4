//! Lines, their ids, and telling a story in another language.

use expect_test::expect;
use unscripted_engine::workbench::{lines_as_csv, write_po};
use unscripted_engine::{Line, Problem, Scenario, Source, lines};

use crate::{file, listed, play, problems, prose, scenario};

const INN: &str = "attributes: {purse: {range: [0, 99]}}
characters:
  Ada: {mind: affect, pronouns: she, start: {purse: 21}}
  Bram: {mind: affect, pronouns: he, start: {purse: 12}}
grammar: {drink: [ale, cider]}
actions:
  yawn:
    roles: [agent]
    urge: 1
    lines:
      - {text: <agent> is tired., say: 'Some [drink], please.'}
      - {when: step > 9, by: Bram, say: Good night.}";

fn all(yaml: &str) -> Vec<Line> {
    lines(&Source::new("f", &file(yaml)), &[]).unwrap()
}

/// With the lines that have these texts translated.
fn po(yaml: &str, told: &[(&str, &str)]) -> String {
    let all = all(yaml);
    let text_of = |id: &str| &all.iter().find(|line| line.id == id).unwrap().text;
    write_po("Test", "fr", &all, &|id| told.iter().find(|own| own.0 == text_of(id)).map(|own| own.1.to_owned()))
}

fn translated(yaml: &str, po: &str) -> Result<Scenario, Vec<Problem>> {
    Scenario::check(&Source::new("f", &file(yaml)).with_translation(Source::new("fr.po", po))?, &[])
}

fn told(po: &str, steps: u32) -> Vec<String> {
    play(&translated(INN, po).unwrap(), 0, steps, &[]).1.iter().map(|event| event.text().to_owned()).collect()
}

#[test]
fn each_line_has_an_id_a_speaker_and_a_context_and_events_list_those_that_they_used() {
    let own: Vec<Line> = all(INN)
        .into_iter()
        .filter(|line| !line.id.starts_with("language") && !line.id.starts_with("stage."))
        .collect();
    expect![[r#"
        id,speaker,context,text
        drink-3a0c33e5,,grammar.drink,ale
        drink-5ec37925,,grammar.drink,cider
        yawn-1d29bc8b,narrator,actions.yawn.lines.text,<agent> is tired.
        yawn-cbeeb6b8,agent,actions.yawn.lines.say,"Some [drink], please."
        yawn-6e3a62e2,Bram,"actions.yawn.lines.say, when step > 9",Good night.
        title-66ca35f1,,title,Test
        name-d1013040,,"a name or a word that may be put in a line, or shown as a label",Ada
        name-5cb4c9c0,,"a name or a word that may be put in a line, or shown as a label",Bram
        name-c10a9dea,,"a name or a word that may be put in a line, or shown as a label",nowhere
        name-2a42686a,,"a name or a word that may be put in a line, or shown as a label",nothing
        name-18a351ba,,"a name or a word that may be put in a line, or shown as a label",dark
        name-bc3432e4,,"a name or a word that may be put in a line, or shown as a label",lit
        name-183e3b8a,,"a name or a word that may be put in a line, or shown as a label",bright
        name-fb6f3427,,"a name or a word that may be put in a line, or shown as a label",yawn
    "#]]
    .assert_eq(&lines_as_csv(&own));
    let event = play(&scenario(INN), 0, 1, &[]).1.remove(0);
    let used = event.lines().map(|id| &*own.iter().find(|line| line.id == id).unwrap().text);
    assert_eq!(used.collect::<Vec<_>>()[..2], ["<agent> is tired.", "Some [drink], please."]);
    assert_eq!(event.lines().count(), 3);
}

#[test]
fn moving_wrapping_or_adding_lines_changes_no_other_id() {
    let edited = INN
        .replace("[ale, cider]", "[mead, {when: step > 1, text: cider}, ale]")
        .replace("actions:", "actions:\n  sigh: {roles: [agent], say: Good night.}")
        .replace("    lines:", "    lines:\n      - A new first line.");
    let ids = |yaml| Vec::from_iter(all(yaml).into_iter().map(|line| (line.id, line.text)));
    let (before, after) = (ids(INN), ids(&edited));
    assert!(before.iter().all(|line| after.contains(line)));
    assert_eq!(after.len(), before.len() + 4);
}

#[test]
fn a_translator_can_add_variants_leave_some_out_and_agree_with_gender_and_number() {
    let po = po(
        INN,
        &[
            (
                "<agent> is tired.",
                "<agent> est <agent? she: fatiguée | fatigué>, avec <agent.purse> <agent.purse? *11, *12: monet | *1: moneta | monety>.",
            ),
            ("Some [drink], please.", "[Du|Un] [drink] !"),
            ("ale", "~"),
            ("cider", "cidre"),
            ("Bram", "Bruno"),
            ("“", "« "),
            ("”", " »"),
        ],
    );
    let mut lines = told(&po, 2);
    let speeches = [0, 1].map(|at| {
        let split = lines[at].find('«').unwrap();
        lines[at].split_off(split)
    });
    assert_eq!(lines, ["Ada est fatiguée, avec 21 moneta. ", "Bruno est fatigué, avec 12 monet. "]);
    assert!(speeches.contains(&"« Du cidre ! »".into()) && speeches.contains(&"« Un cidre ! »".into()), "{speeches:?}");
    assert_eq!(play(&translated(INN, &po).unwrap(), 0, 2, &[]).1[1].roles().next(), Some(("agent", "Bram")));
}

#[test]
fn what_is_missing_fuzzy_or_stale_falls_back_and_a_file_from_windows_reads_the_same() {
    assert_eq!(told(&po(INN, &[]), 2), prose(INN, 2));
    let po = po(INN, &[("<agent> is tired.", "<agent> bâille.")]);
    assert!(told(&po, 1)[0].starts_with("Ada bâille. “Some"));
    assert_eq!(told(&format!("\u{feff}{}", po.replace('\n', "\r\n")), 1), told(&po, 1));
    assert_eq!(told(&po.replace("msgctxt", "#, fuzzy\nmsgctxt"), 2), prose(INN, 2));
    let reworded = translated(&INN.replace("is tired", "is weary"), &po).unwrap();
    expect![[r#"
        fr.po:26:8: warning: 1 translation is for a line that the story no longer has, such as `yawn-1d29bc8b`
    "#]]
    .assert_eq(&listed(reworded.warnings()));
}

#[test]
fn a_broken_translation_is_reported_with_its_line() {
    let broken = [
        po(INN, &[("<agent> is tired.", "<agnet> bâille.")]),
        po(INN, &[("Some [drink], please.", "Du [boisson].")]),
        po(INN, &[("Good night.", "Bonne <agent? elle: a | b> [nuit.")]),
        po(INN, &[("says {speaker}", "dit {locuteur}")]),
        po(INN, &[]).replacen("msgstr \"\"\n\n", "msgstr Oui\n\n", 1),
        "title: Not a PO file".to_owned(),
        String::new(),
    ];
    let said = broken.iter().map(|po| {
        let problems = translated(INN, po).unwrap_err();
        format!("{}  {}\n", listed(&problems), po.lines().nth(problems[0].line as usize - 1).unwrap_or_default())
    });
    expect![[r#"
        fr.po:26:10: error: no role, character or word `agnet`; did you mean `agent`?
          msgstr "<agnet> bâille."
        fr.po:32:13: error: no grammar rule `boisson`; use `drink`
          msgstr "Du [boisson]."
        fr.po:38:16: error: `elle` is not something that `agent` can be
        fr.po:38:36: error: this `[` has no partner; pair it up, or write `\[` for the mark itself
          msgstr "Bonne <agent? elle: a | b> [nuit."
        fr.po:168:8: error: no placeholder `locuteur`; use `speaker`
          msgstr "dit {locuteur}"
        fr.po:15:1: error: this text needs a straight quotation mark, `"`, at each end
          msgstr Oui
        fr.po:1:1: error: this is not a PO file: unrecognized PO syntax
          title: Not a PO file
        fr.po:1:1: error: no entry here has a `msgctxt`, which is where the id of its line goes; start from the file that `unscripted lines` writes
          
    "#]].assert_eq(&said.collect::<String>());
}

#[test]
fn a_story_can_hold_its_translations() {
    let id = all(INN).into_iter().find(|line| line.text == "<agent> is tired.").unwrap().id;
    let yaml = format!("{INN}\ntranslations: {{fr: {{{id}: <agent> bâille.}}}}");
    assert_eq!(prose(&yaml, 2), prose(INN, 2));
    assert!(prose(&format!("{yaml}\ntold_in: fr"), 1)[0].starts_with("Ada bâille."));
    expect![[r#"
        f:14:10: error: no translation into `de`; use `fr` or `en`
    "#]]
    .assert_eq(&problems(&format!("{yaml}\ntold_in: de")));
}

#[test]
fn a_tag_that_begins_with_a_comma_puts_stops_outside_the_marks() {
    let story = |say: &str| {
        format!(
            "language: {{code: es, quotes: [«, »], speech: {{says: ', dice {{speaker}}'}}}}\ngrammar: {{que: qué}}
characters: {{Ana: {{mind: affect}}}}\nactions: {{hablar: {{roles: [agent], urge: 1, say: '{say}'}}}}"
        )
    };
    assert_eq!(
        ["Hola. Me voy.", "¿[que] pasa? ¡Nada!", "Bueno..."].map(|say| prose(&story(say), 1).concat()),
        ["«Hola», dice Ana. «Me voy».", "«¿Qué pasa?», dice Ana. «¡Nada!».", "«Bueno...», dice Ana."]
    );
}

#[test]
fn a_recast_story_keeps_its_translation_and_advice_is_typed_in_it() {
    let story = "characters: {Jo: {mind: affect, pronouns: she}, Sam: {mind: affect, pronouns: he}}
opening: <Jo> meets <Sam>.\nplaces: {yard: {}}\nepisodes: {one: {cast: [Jo], place: yard}}\nendings: {done: {when: false, text: Done.}}\ntalk: {with: Jo, ask: Well?}
advice: {wave: {label: Wave, accept: OK., phrases: [wave at <Sam>, say hello]}}";
    let id = |text: &str| all(story).into_iter().find(|line| line.text == text).unwrap().id;
    let (opening, phrases) = (id("<Jo> meets <Sam>."), id("wave at <Sam>, say hello"));
    let story = file(&format!(
        "{story}\ntranslations:\n  fr:\n    {opening}: '<Jo>, <Jo? she: seule | seul>, voit <Sam>.'\n    {phrases}: salue <Sam>, dis bonjour, fais coucou"
    ));
    let swap = [("Jo", "Sam"), ("Sam", "Jo")].map(|(old, new)| (old.to_owned(), new.to_owned()));
    let swapped = unscripted_engine::workbench::document::recast(&story, &swap, &|_| None).unwrap();
    let told = |settings: &[&str]| {
        let settings = Vec::from_iter(settings.iter().map(|setting| setting.parse().unwrap()));
        Scenario::check(&Source::new("f", &swapped).preferring("fr"), &settings).unwrap()
    };
    let first = |scenario: &Scenario| play(scenario, 0, 1, &[]).1[0].text().to_owned();
    assert_eq!([first(&told(&[])), first(&told(&["told_in=en"]))], ["Sam, seule, voit Jo.", "Sam meets Jo."]);
    let understood = |typed| format!("{:?}", unscripted_engine::workbench::understand(&told(&[]), typed));
    assert_eq!(
        ["salue jo", "fais coucou", "say hello"].map(understood),
        ["Understood(\"wave\")", "Understood(\"wave\")", "Unknown"]
    );
}

#[test]
fn writing_an_alias_out_changes_no_id() {
    let story = |second: &str| {
        format!("{INN}\n  sigh: {{roles: [agent], text: &ah [Ah.]}}\n  groan: {{roles: [agent], text: {second}}}")
    };
    assert_eq!(all(&story("*ah")), all(&story("[Ah.]")));
}
