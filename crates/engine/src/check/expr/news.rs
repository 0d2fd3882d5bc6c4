//! What an expression can ask about claims, and about the whole cast.

use unscripted_format::Sort;

use super::arguments::Arguments;
use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use crate::model::{CharacterId, DeedId, Expr, NOBODY, NewsQuery, Over, Type, VariableId};

impl Parser<'_> {
    /// Parses what follows `tale.`.
    pub(super) fn holder(&mut self, tale: Typed, start: usize) -> Result<Typed, Mistake> {
        let variables = &self.names.variables;
        let is_held = |name: &str| variables.get(name).is_some_and(|kind| matches!(kind, Type::Character | Type::Tale));
        let known =
            variables.keys().skip(VariableId::OWNER.index() + 1).map(String::as_str).filter(|name| is_held(name));
        let role = self.member(Some(Sort::Role), "noun.role-of-tale", known, |name| {
            variables.get_index_of(name).filter(|_| is_held(name))
        })?;
        let expr = Expr::News(NewsQuery::Holder(VariableId::new(role)), [Some(tale.expr), None, None].into());
        self.node(expr, variables[role].clone(), start, tale.height)
    }

    /// Whether the name of an action or a tag comes next, and not a tale.
    pub(super) fn at_deed(&self) -> bool {
        let is_tale = |name: &str| self.scope.iter().any(|(own, kind)| own == name && *kind == Type::Tale);
        let next = self.cursor.known_name(|name| self.names.deeds.contains(name) || is_tale(name));
        let next = next.unwrap_or(&self.cursor.text[self.cursor.next_token()]);
        !is_tale(next) && !self.cursor.rest()[next.len()..].starts_with('(')
    }

    /// An argument that is worked out for `each` who is present.
    pub(super) fn for_each(&mut self, name: &str, kind: &Type) -> Result<Typed, Mistake> {
        if self.names.population.has_archetypes && !self.names.population.has_visits {
            return Err(Mistake::new(self.cursor.next_token(), say!("expression.each-of-many", name = name)));
        }
        if std::mem::replace(&mut self.has_each, true) {
            return Err(Mistake::new(self.cursor.next_token(), "expression.each-in-each"));
        }
        let operand = self.operand(kind);
        self.has_each = false;
        operand
    }

    /// The whole text as the condition of a `list`.
    pub fn whole_list(mut self) -> Result<Expr, Mistake> {
        let condition = self.for_each("list", &Type::Flag)?;
        self.end().map(|()| condition.expr)
    }

    /// `None` if it is no such function.
    pub(super) fn social(&self, name: &str, arguments: &Arguments) -> Result<Option<Expr>, Mistake> {
        let Arguments { values, named } = arguments;
        let value = |at: usize| values.get(at).and_then(Option::as_ref);
        let parts = || [0, 1, 2].map(|at| value(at).map(|value| value.expr.clone()));
        let (deed, has_tale) = (named.map(DeedId::new), value(1).is_some_and(|value| value.kind == Type::Tale));
        let query = match (name, deed) {
            ("how_many" | "total" | "most", _) => {
                let over = if name == "most" { Over::Most } else { Over::Total };
                return Ok(value(0).map(|value| Expr::Over(over, value.expr.clone().into())));
            }
            ("the", _) => {
                return Ok(named.map(|at| Expr::Constant(self.names.traits[at].map_or(NOBODY, CharacterId::value))));
            }
            ("believes", Some(deed)) => NewsQuery::CredenceIn(deed),
            ("believes", None) if let Some(tale) = value(1).filter(|_| values.len() > 2) => {
                return Err(Mistake::new(tale.at.end..self.cursor.done, "expression.tale-and-more"));
            }
            ("believes", None) => NewsQuery::Credence,
            ("tale_of", Some(deed)) => NewsQuery::TaleOf(deed),
            ("is_about", Some(deed)) => NewsQuery::IsAbout(deed),
            ("knows", _) if has_tale => NewsQuery::Knows,
            ("source", _) if has_tale => NewsQuery::Source,
            ("source", _) => NewsQuery::Teacher,
            ("salience", _) => NewsQuery::Salience,
            ("is_false", _) => NewsQuery::IsFalse,
            ("began", _) => NewsQuery::Began,
            ("overheard", _) => NewsQuery::Overheard,
            _ => return Ok(None),
        };
        Ok(Some(Expr::News(query, parts().into())))
    }
}
