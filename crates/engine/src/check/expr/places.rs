//! What an expression can ask about places, objects and facts.

use unscripted_format::Sort;

use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use crate::check::things::misplaced;
use crate::model::{Address, AttributeId, Binary, Expr, Kind, PropertyId, Type};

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
            self.member(Some(Sort::Property), "noun.property", known, |name| properties.get_index_of(name))?,
        );
        let is_place = self.is_all(Kind::Place, &thing.kind);
        if id <= PropertyId::LIGHT && is_place != (id == PropertyId::LIGHT) {
            let message = misplaced(is_place, &properties.keys()[id.index()]);
            return Err(Mistake::new(start..self.cursor.done, message));
        }
        let kind = Type::of(&properties[id.index()].domain);
        self.node(Expr::read(Address::Property(thing.expr, id)), kind, start, thing.height)
    }

    /// An argument that is a tale, a fact, a place or an object.
    pub(super) fn knowable(&mut self) -> Result<Typed, Mistake> {
        let subjects = Type::words(0..self.names.things.subjects());
        let thing = self.expression(&subjects)?;
        if !subjects.accepts(&thing.kind) && thing.kind != Type::Tale {
            return Err(Mistake::new(thing.at, "expression.not-knowable").hint("fix.list-fact"));
        }
        Ok(thing)
    }

    pub(super) fn hears(&self, who: &Typed, place: &Typed, start: usize) -> Result<Typed, Mistake> {
        // Both sides are copied, so nesting them would double the tree each time.
        let (height, things) = (who.height.max(place.height), &self.names.things);
        if height > 3 {
            return Err(Mistake::new(start..self.cursor.done, "expression.deep-hears"));
        }
        let is =
            |id| Expr::binary(Binary::Equal, Expr::read(Address::Attribute(who.expr.clone(), id)), place.expr.clone());
        let mut expr = is(self.place_attribute(who)?);
        if let Some(listening) = things.listening {
            let is_real = Expr::binary(Binary::NotEqual, place.expr.clone(), Expr::Constant(things.nowhere()));
            expr = Expr::binary(Binary::Or, expr, Expr::binary(Binary::And, is(listening), is_real));
        }
        self.node(expr, Type::Flag, start, height + 3)
    }

    fn place_attribute(&self, who: &Typed) -> Result<AttributeId, Mistake> {
        let id = self.names.attributes.get_index_of("place").filter(|_| self.names.things.places > 0);
        id.map(AttributeId::new).ok_or_else(|| Mistake::new(who.at.clone(), say!("kind.none", key = "places")))
    }

    /// An argument that is a place, or a character or an object and so stands for where they are.
    pub(super) fn whereabouts(&mut self) -> Result<Typed, Mistake> {
        let somewhere = Type::words(self.names.things.or_none(Kind::Place));
        let given = self.expression(&somewhere)?;
        let place = match &given.kind {
            kind if somewhere.accepts(kind) => return Ok(given),
            Type::Character => Address::Attribute(given.expr.clone(), self.place_attribute(&given)?),
            kind if self.is_all(Kind::Object, kind) => Address::Property(given.expr, PropertyId::PLACE),
            _ => return Err(Mistake::new(given.at, "expression.not-a-place")),
        };
        Ok(Typed { expr: Expr::read(place), kind: somewhere, at: given.at, height: given.height + 1 })
    }
}
