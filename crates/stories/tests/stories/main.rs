//! The bundled stories. What a story's own `tests` can say is said there, and `own_tests` runs them.

mod dinner;
mod drama;
mod inn;
mod interview;
mod lessons;
mod lift;
mod negotiation;
mod own_tests;
mod packs;
mod saves;
mod society;
mod town;
mod translations;
mod typed_words;
