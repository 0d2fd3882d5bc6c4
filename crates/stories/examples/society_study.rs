//! The figures in `docs/society.md`: `cargo run --release -p unscripted-stories --example society_study -- 200`.

#[path = "../tests/stories/society/study.rs"]
mod study;

use study::*;

fn main() {
    let count = std::env::args().nth(1).map_or(200, |seeds| seeds.parse().expect("a number of seeds"));
    let tell = |text: &str, settings: &[&str]| tellings(&checked(text, settings), 0..count);
    let room = tell(text("green-room"), &[]);
    println!("The Green Room\n  endings: {:.3?}", endings(&room));
    println!("  a lie believed: {:.3}, and exposed: {:.3}", share(&room, has_dupe), share(&room, has_exposure));
    println!("  new lines in a fifth telling: {:.3}", novelty(&room));
    for (title, all) in [("as written", room), ("swapped", tell(&swapped(), &[]))] {
        println!(
            "  lies, is accused, gets the lead, {title}: Vivian {:.3?}, Owen {:.3?}",
            fortune(&all, "Vivian"),
            fortune(&all, "Owen")
        );
    }
    let othello = tell(text("othello"), &["player.policy=own"]);
    println!(
        "Othello\n  endings: {:.3?}\n  false claims behind a tragedy: {}",
        endings(&othello),
        fatal_claims(&othello).len()
    );
    let aimless = tell(text("othello"), &["player.policy=own", "characters.Iago.goals=~"]);
    println!("  without Iago's goals: {:.3?}", endings(&aimless));
    let (played, seeds) = (checked(text("othello"), &[]), Vec::from_iter(0..count));
    println!(
        "  tragedy with an Emilia who acts well: {:.3}",
        share(&seeds, |&seed| is_tragic_despite_emilia(&played, seed))
    );
    println!("Maki and Thompson's rumour misses {:.4}", missed(0..count));
}
