//! What an expression can ask about places, objects, facts and the plot.

use unscripted_format::Sort;

use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use crate::model::{Address, AttributeId, Binary, Expr, Kind, PropertyId, Query, Type};

impl Parser<'_> {
    fn is_all(&self, kind: Kind, found: &Type) -> bool {
        matches!(found, Type::Word(_)) && Type::words(self.names.things.or_none(kind)).accepts(found)
    }

    pub(super) fn has_properties(&self, found: &Type) -> bool {
        self.is_all(Kind::Place, found) || self.is_all(Kind::Object, found)
    }

    /// Parses what follows `thing.`.
    pub(super) fn property(&mut self, thing: Typed, start: usize) -> Result<Typed, Mistake> {
        let properties = &self.names.properties;
        let known = properties.keys().map(String::as_str);
        let id = PropertyId::new(
            self.member(Some(Sort::Property), "property", known, |name| properties.get_index_of(name))?,
        );
        let is_place = self.is_all(Kind::Place, &thing.kind);
        if id <= PropertyId::LIGHT && is_place != (id == PropertyId::LIGHT) {
            let owner = if is_place { "an object" } else { "a place" };
            let message = format!("only {owner} has a `{}`", properties.keys()[id.index()]);
            return Err(Mistake::new(start..self.cursor.done, message));
        }
        let kind = Type::of(&properties[id.index()].domain);
        self.node(Expr::read(Address::Property(thing.expr, id)), kind, start, thing.height)
    }

    /// Parses what follows `name(`.
    pub(super) fn about_places(&mut self, name: &str, start: usize) -> Result<Typed, Mistake> {
        let (names, somewhere) = (self.names, Type::words(self.names.things.or_none(Kind::Place)));
        match name {
            "knows" => {
                let who = self.someone(name, 1)?;
                let subjects = Type::words(0..names.things.subjects());
                let thing = self.argument(name, &subjects, 0)?;
                if !subjects.accepts(&thing.kind) {
                    let hint = "list it under `facts`".to_owned();
                    return Err(Mistake::new(thing.at, "only a fact, a place or an object can be known").hint(hint));
                }
                let height = who.height.max(thing.height);
                self.node(Expr::read(Address::Knows([who.expr, thing.expr])), Type::Flag, start, height)
            }
            "hears" => {
                let (who, place) = (self.someone(name, 1)?, self.whereabouts(name, 0)?);
                // Both sides are copied, so nesting them would double the tree each time.
                if who.height.max(place.height) > 3 {
                    return Err(Mistake::new(
                        start..self.cursor.done,
                        "`hears` takes only a plain character and place",
                    ));
                }
                let is = |id| {
                    Expr::binary(
                        Binary::Equal,
                        Expr::read(Address::Attribute(who.expr.clone(), id)),
                        place.expr.clone(),
                    )
                };
                let here = is(self.place_attribute(&who)?);
                let expr = match names.things.listening {
                    Some(listening) => {
                        let nowhere = Expr::Constant(names.things.nowhere());
                        let is_real = Expr::binary(Binary::NotEqual, place.expr.clone(), nowhere);
                        Expr::binary(Binary::Or, here, Expr::binary(Binary::And, is(listening), is_real))
                    }
                    None => here,
                };
                self.node(expr, Type::Flag, start, who.height.max(place.height) + 3)
            }
            "heard" => {
                let who = self.someone(name, 0)?;
                self.node(Expr::Query(Query::Heard, Box::new([Some(who.expr), None])), somewhere, start, who.height)
            }
            "distance" | "towards" => {
                let (from, to) = (self.whereabouts(name, 1)?, self.whereabouts(name, 0)?);
                let (operator, kind) =
                    if name == "distance" { (Binary::Distance, Type::Number) } else { (Binary::Towards, somewhere) };
                let height = from.height.max(to.height);
                self.node(Expr::binary(operator, from.expr, to.expr), kind, start, height)
            }
            _ => {
                let (query, kind) = if name == "done" {
                    let known = names.points.iter().map(String::as_str);
                    let point =
                        self.member(Some(Sort::Point), "plot point", known, |name| names.points.get_index_of(name))?;
                    (Query::Done(point), Type::Flag)
                } else {
                    (Query::Turns, Type::Number)
                };
                if !self.cursor.eat(")") {
                    return Err(self.cursor.unexpected(&format!("`)`, as `{name}` takes no more")).hint(None));
                }
                self.node(Expr::Query(query, Box::new([None, None])), kind, start, 0)
            }
        }
    }

    fn someone(&mut self, name: &str, more: usize) -> Result<Typed, Mistake> {
        let who = self.argument(name, &Type::Character, more)?;
        self.require(&who, &Type::Character)?;
        Ok(who)
    }

    fn place_attribute(&self, who: &Typed) -> Result<AttributeId, Mistake> {
        let id = self.names.attributes.get_index_of("place").filter(|_| self.names.things.places > 0);
        id.map(AttributeId::new).ok_or_else(|| Mistake::new(who.at.clone(), "this story has no `places`"))
    }

    /// An argument that is a place, or a character or an object and so stands for where they are.
    fn whereabouts(&mut self, name: &str, more: usize) -> Result<Typed, Mistake> {
        let somewhere = Type::words(self.names.things.or_none(Kind::Place));
        let given = self.argument(name, &somewhere, more)?;
        let place = match &given.kind {
            kind if somewhere.accepts(kind) => return Ok(given),
            Type::Character => Address::Attribute(given.expr.clone(), self.place_attribute(&given)?),
            kind if self.is_all(Kind::Object, kind) => Address::Property(given.expr, PropertyId::PLACE),
            _ => return Err(Mistake::new(given.at, "expected a place, a character or an object")),
        };
        Ok(Typed { expr: Expr::read(place), kind: somewhere, at: given.at, height: given.height + 1 })
    }
}
