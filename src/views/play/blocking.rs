//! Who stands where on the stage, and which way they look.

use unscripted_engine::workbench::Told;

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
    use unscripted_engine::workbench::Beat;

    use super::*;

    fn line(holders: &[usize]) -> Told {
        let (text, holders, feeling) = (String::new, holders.to_vec(), Default::default());
        Told {
            id: 0,
            step: 1,
            beat: Beat::Action,
            holders,
            prose: text(),
            narration: text(),
            speech: text(),
            gesture: None,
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
    fn everyone_in_a_line_gets_a_seat_however_large_the_cast() {
        let seats = seating(100, Some(&line(&[50, 11, 99])));
        assert_eq!(seats, [0, 1, 2, 3, 4, 5, 6, 7, 8, 99, 50, 11]);
    }
}
