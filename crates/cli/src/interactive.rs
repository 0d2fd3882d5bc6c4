//! `unscripted run --interactive`.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};

use unscripted_engine::Input;
use unscripted_engine::workbench::game::{Game, Message};
use unscripted_engine::workbench::limits::MAX_FILE_BYTES;

use crate::failure::Failure;
use crate::output::output;

/// Each `awaiting` is answered by one line of standard input, after any requests. `replayed` is in order of step.
pub fn play(mut game: Game, replayed: Vec<Input>) -> Result<(), Failure> {
    let (mut lines, mut out, mut replayed) = (io::stdin().lock(), output(), VecDeque::from(replayed));
    let (pauses, mut is_awaiting) = (game.pauses, false);
    loop {
        let mut messages = if is_awaiting {
            match next_line(&mut lines).map_err(|error| Failure::File(format!("cannot read the input: {error}")))? {
                Some(line) => game.answer(&line),
                None => vec![game.end()],
            }
        } else {
            let due =
                Vec::from_iter(replayed.drain(..replayed.partition_point(|input| input.step() == game.steps() + 1)));
            game.pauses = pauses && !replayed.iter().any(Input::takes_turn);
            match game.step(&due) {
                Ok(messages) => messages,
                // No line could mend it: the step is past a limit, or the file of inputs is at fault.
                Err(refusal) => {
                    write(&[Message::Error { message: refusal.to_string() }, game.end()], &mut out)?;
                    return Err(Failure::File(refusal.to_string()));
                }
            }
        };
        if let (Some(unfit), Some(last)) = (drop_unfit(&mut replayed, messages.last()), messages.len().checked_sub(1)) {
            messages.insert(last, unfit);
        }
        write(&messages, &mut out)?;
        match messages.last() {
            Some(Message::End { .. }) => return Ok(()),
            last => {
                is_awaiting =
                    matches!(last, Some(Message::Awaiting { .. } | Message::Save { .. } | Message::Values { .. }))
            }
        }
    }
}

/// If the story has stopped where the replay has no move, its later moves were made in some other story.
fn drop_unfit(replayed: &mut VecDeque<Input>, last: Option<&Message>) -> Option<Message> {
    let stop = match last? {
        Message::Awaiting { step, .. } => format!("awaits a move at step {step}, for which they have none"),
        Message::End { step, ending: Some(_) } => format!("ends at step {step}"),
        _ => return None,
    };
    let next = replayed.iter().find(|input| input.takes_turn())?.step();
    replayed.clear();
    let message = format!(
        "the inputs no longer fit the story, which {stop}; the move at step {next} and all that is left are dropped"
    );
    Some(Message::Error { message })
}

/// Of a line that is past the limit, only enough is kept to show that.
fn next_line(lines: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    lines.by_ref().take(MAX_FILE_BYTES as u64 + 4).read_until(b'\n', &mut line)?;
    if line.len() > MAX_FILE_BYTES && !line.ends_with(b"\n") {
        lines.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}

fn write(messages: &[Message], out: &mut impl Write) -> io::Result<()> {
    for message in messages {
        serde_json::to_writer(&mut *out, message)?;
        writeln!(out)?;
    }
    out.flush()
}
