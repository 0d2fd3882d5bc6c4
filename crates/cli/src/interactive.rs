//! `unscripted run --interactive`.

use std::io::{self, BufRead, Read, Write};

use unscripted_engine::Input;
use unscripted_engine::workbench::game::{Game, Message};
use unscripted_engine::workbench::limits::MAX_FILE_BYTES;

use crate::failure::Failure;
use crate::output::output;

/// Each `awaiting` is answered by one line of standard input. `replayed` is in order of step.
pub fn play(mut game: Game, mut replayed: &[Input]) -> Result<(), Failure> {
    let (mut lines, mut out) = (io::stdin().lock(), output());
    let mut is_awaiting = false;
    loop {
        let messages = if is_awaiting {
            match next_line(&mut lines).map_err(|error| Failure::File(format!("cannot read the input: {error}")))? {
                Some(line) => game.answer(&line),
                None => vec![game.end()],
            }
        } else {
            let due = replayed.partition_point(|input| input.step() == game.steps() + 1);
            match game.step(replayed.split_off(..due).unwrap_or_default()) {
                Ok(messages) => messages,
                // No line could mend it: the step is past a limit, or the file of inputs is at fault.
                Err(refusal) => {
                    write(&[Message::Error { message: refusal.to_string() }, game.end()], &mut out)?;
                    return Err(Failure::File(refusal.to_string()));
                }
            }
        };
        write(&messages, &mut out)?;
        match messages.last() {
            Some(Message::End { .. }) => return Ok(()),
            last => is_awaiting = matches!(last, Some(Message::Awaiting { .. })),
        }
    }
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
