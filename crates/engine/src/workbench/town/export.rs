//! People, ties and events as tables.

use serde_json::{Value, json};
use unscripted_reports::{Notation, Records, Shown, as_text, csv_line};

use crate::model::{AttributeId, CharacterId, Domain, RelationId, Slot};
use crate::workbench::news::COLUMNS;
use crate::workbench::run::Run;

type TableRows<'r> = Box<dyn Iterator<Item = Vec<Value>> + 'r>;

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("; "),
        Value::Object(pairs) => as_text(
            &pairs
                .iter()
                .map(|(key, value)| {
                    format!("{key}: {}", value.as_str().map_or_else(|| value.to_string(), str::to_owned))
                })
                .collect::<Vec<_>>()
                .join("; "),
        ),
        plain => plain.to_string(),
    }
}

fn columns(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

impl Run {
    /// A whole file, as things stand at the cursor. Only a town has people and ties to give, and only a story with news has beliefs.
    pub fn export(&self, records: Records, notation: Notation) -> Option<String> {
        let (columns, rows) = match records {
            Records::Events => self.event_rows(),
            Records::People => self.world.town().map(|_| self.people_rows())?,
            Records::Beliefs => self
                .world
                .definition()
                .news
                .as_ref()
                .map(|_| (columns(&COLUMNS), Box::new(self.belief_rows()) as TableRows))?,
            Records::Ties => self.world.town().map(|_| self.tie_rows())?,
        };
        Some(match notation {
            Notation::Csv => {
                let header = csv_line(columns.iter().map(|name| as_text(name)));
                [header].into_iter().chain(rows.map(|row| csv_line(row.iter().map(cell)))).collect()
            }
            Notation::Json => {
                let objects = rows.map(|row| Value::Object(columns.iter().cloned().zip(row).collect()).to_string());
                format!("[\n{}\n]\n", objects.collect::<Vec<_>>().join(",\n"))
            }
        })
    }

    fn event_rows(&self) -> (Vec<String>, TableRows<'_>) {
        let rows = self.events(0..=self.step()).map(|event| {
            let roles = Value::Object(event.roles().map(|(role, holder)| (role.to_owned(), holder.into())).collect());
            let (tags, causes) = (event.tags().collect(), event.causes().collect());
            vec![
                json!(event.id()),
                json!(event.step),
                json!(event.year()),
                json!(event.action()),
                roles,
                tags,
                json!(event.text()),
                causes,
            ]
        });
        (columns(&["id", "step", "year", "action", "roles", "tags", "text", "causes"]), Box::new(rows))
    }

    fn people(&self) -> impl Iterator<Item = CharacterId> {
        let town = &self.world.store;
        town.all().filter(|&who| town.archetype(who).is_person)
    }

    fn json_in_town(&self, slot: Slot) -> Value {
        match self.shown_in_town(slot) {
            Shown::Number(number) => json!((number * 1e6).round() / 1e6),
            Shown::Flag(flag) => json!(flag),
            Shown::Word(word) if word.is_empty() => Value::Null,
            Shown::Word(word) => json!(word),
        }
    }

    fn people_rows(&self) -> (Vec<String>, TableRows<'_>) {
        let (town, attributes) = (&self.world.store, &self.world.definition().names.attributes);
        let mut header = columns(&["id", "name", "kind", "born", "age", "gone", "exit", "parents", "job"]);
        let is_of =
            |id, is_person| town.rules.kinds.iter().any(|kind| kind.is_person == is_person && kind.own.contains(&id));
        let declared = (AttributeId::OWNER.index() + 1..attributes.len()).map(AttributeId::new);
        let declared = declared
            .filter(|&id| (is_of(id, true) || !is_of(id, false)) && !header.contains(&attributes.keys()[id.index()]));
        let shown: Vec<AttributeId> = [AttributeId::HOME, AttributeId::WORK].into_iter().chain(declared).collect();
        header.extend(shown.iter().map(|id| attributes.keys()[id.index()].clone()));
        let rows = self.people().map(move |who| {
            let listing = self.listing(who);
            let (gone, exit) = listing.gone.unzip();
            let parents = town.entity(who).identity.parents.iter().map(|parent| parent.index()).collect();
            let [id, name, kind] = [json!(listing.id), json!(listing.name), json!(listing.kind)];
            let fixed = [
                id,
                name,
                kind,
                json!(listing.born),
                json!(listing.age),
                json!(gone),
                json!(exit),
                parents,
                json!(listing.job),
            ];
            fixed.into_iter().chain(shown.iter().map(|&id| self.json_in_town(Slot::Attribute(who, id)))).collect()
        });
        (header, Box::new(rows))
    }

    /// What is true or false is given for everyone who has ever lived there, and the rest only between the living.
    fn tie_rows(&self) -> (Vec<String>, TableRows<'_>) {
        let (town, relations) = (&self.world.store, &self.world.definition().names.relations);
        let rows = self.people().flat_map(move |from| {
            relations.iter().enumerate().flat_map(move |(index, (name, field))| {
                let (id, lasts) = (RelationId::new(index), matches!(field.domain, Domain::Flag));
                let others = town
                    .tied(id, from)
                    .iter()
                    .filter(move |&&to| lasts || town.is_present(from) && town.is_present(to));
                others.map(move |&to| {
                    let [from_name, to_name] = [from, to].map(|who| json!(&**town.name_of(who)));
                    vec![
                        json!(from.index()),
                        from_name,
                        json!(to.index()),
                        to_name,
                        json!(name),
                        self.json_in_town(Slot::Relation(id, from, to)),
                    ]
                })
            })
        });
        (columns(&["from_id", "from", "to_id", "to", "relation", "value"]), Box::new(rows))
    }
}
