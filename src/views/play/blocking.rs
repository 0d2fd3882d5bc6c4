//! Who stands where on the stage, and which way they look.

use unscripted_reports::Told;

/// The most figures on the stage.
const ON_STAGE: usize = 12;

/// Who is in each seat. A larger cast lends its last seats to whoever the line is about.
pub fn seating(cast: usize, line: Option<&Told>) -> Vec<usize> {
    let mut seats: Vec<usize> = (0..cast.min(ON_STAGE)).collect();
    let holders = line.map_or(&[][..], |line| &line.holders);
    let mut spare: Vec<usize> = seats.iter().copied().filter(|who| !holders.contains(who)).collect();
    for &visitor in holders.iter().filter(|&&who| who >= ON_STAGE) {
        if let Some(seat) = spare.pop() {
            seats[seat] = visitor;
        }
    }
    seats
}

/// Gestures for which the actor goes up to the one addressed.
const CLOSE: [&str; 5] = ["comfort", "whisper", "push", "grab", "offer"];
/// How much of the gap between two seats that closes.
const NEARER: f64 = 0.34;

/// The actor and the one whom they go up to, if the line has them do so.
fn closing(line: Option<&Told>) -> Option<[usize; 2]> {
    line.filter(|line| line.gesture.as_deref().is_some_and(|gesture| CLOSE.contains(&gesture)))?
        .holders
        .first_chunk()
        .copied()
}

/// The order in which people stand once any such actor has walked over. Whoever was `before` stays as they were.
pub fn standing(mut seats: Vec<usize>, before: &[usize], line: Option<&Told>) -> Vec<usize> {
    seats.sort_by_cached_key(|who| before.iter().position(|other| other == who).unwrap_or(usize::MAX));
    let places = closing(line).map(|pair| pair.map(|who| seats.iter().position(|&other| other == who)));
    if let Some([Some(from), Some(to)]) = places {
        let actor = seats.remove(from);
        seats.insert(if from < to { to - 1 } else { to + 1 }, actor);
    }
    seats
}

/// Where someone is, counted in seats.
pub fn mark(who: usize, seats: &[usize], line: Option<&Told>) -> Option<f64> {
    let seat = |who: usize| seats.iter().position(|&other| other == who).map(|seat| seat as f64);
    let (own, other) = (seat(who)?, closing(line).filter(|pair| pair[0] == who).and_then(|pair| seat(pair[1])));
    Some(own + other.map_or(0.0, |other| NEARER * (other - own).signum()))
}

/// From -1 for the viewer's left to 1. The actor turns to the one addressed, and everyone else to the actor.
pub fn facing(seat: usize, seats: &[usize], line: Option<&Told>) -> f64 {
    let holders = line.map_or(&[][..], |line| &line.holders);
    let watched = holders.iter().find(|&&who| who != seats[seat]);
    let amount = if holders.contains(&seats[seat]) { 1.0 } else { 0.6 };
    match watched.and_then(|who| seats.iter().position(|other| other == who)) {
        Some(other) if other < seat => -amount,
        Some(_) => amount,
        None if 2 * seat + 1 > seats.len() => -0.2,
        None => 0.2,
    }
}

#[cfg(test)]
mod tests {
    use unscripted_reports::Beat;

    use super::*;

    fn line(holders: &[usize]) -> Told {
        let (text, holders, feeling) = (String::new, holders.to_vec(), Default::default());
        Told {
            lines: Vec::new(),
            id: 0,
            step: 1,
            beat: Beat::Action,
            holders,
            prose: text(),
            narration: text(),
            speech: text(),
            gesture: None,
            is_overheard: false,
            is_whisper: false,
            aside: String::new(),
            is_lie: false,
            feeling,
        }
    }

    #[test]
    fn the_actor_turns_to_the_one_addressed_and_the_rest_to_the_actor() {
        let line = line(&[2, 0]);
        let seats = seating(4, Some(&line));
        assert_eq!([0, 1, 2, 3].map(|seat| facing(seat, &seats, Some(&line))), [1.0, 0.6, -1.0, -0.6]);
    }

    #[test]
    fn someone_who_comforts_walks_over_and_stays() {
        let comfort = Told { gesture: Some("comfort".into()), ..line(&[0, 3]) };
        let seats = standing(vec![0, 1, 2, 3], &[], Some(&comfort));
        assert_eq!((&seats[..], mark(0, &seats, Some(&comfort))), (&[1, 2, 0, 3][..], Some(2.0 + NEARER)));
        assert_eq!(standing(vec![0, 2, 3, 4], &seats, None), [2, 0, 3, 4]);
    }

    #[test]
    fn everyone_in_a_line_gets_a_seat_however_large_the_cast() {
        let seats = seating(100, Some(&line(&[50, 11, 99])));
        assert_eq!(seats, [0, 1, 2, 3, 4, 5, 6, 7, 8, 99, 50, 11]);
    }
}
