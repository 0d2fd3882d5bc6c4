//! `unscripted sift`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};

use clap::Args;

use unscripted_engine::workbench::as_utf8;
use unscripted_engine::workbench::limits::MAX_FILE_BYTES;
use unscripted_engine::{Match, Patterns, Sifter};

use crate::failure::{self, Failure};
use crate::load;
use crate::output::output;

#[derive(Args)]
pub struct Options {
    /// A log, as JSON lines; or -, to print each match as its last event arrives on standard input
    log: String,
    /// A file of patterns, a scenario that has some, or the name of a bundled story
    #[arg(long, value_name = "FILE")]
    patterns: String,
}

pub fn sift(options: &Options) -> Result<(), Failure> {
    let patterns = Patterns::check(&load::source(&options.patterns)?).map_err(Failure::Problems)?;
    for name in patterns.needing_state() {
        failure::say(&format!(
            "warning: `{name}` is left out, as it has conditions on state and a log has only events"
        ));
    }
    let (name, is_live) = (&options.log, options.log == "-");
    let unreadable = |error: io::Error| Failure::File(format!("cannot read `{name}`: {error}"));
    let bytes: Box<dyn Read> =
        if is_live { Box::new(io::stdin()) } else { Box::new(File::open(name).map_err(unreadable)?) };
    let mut log = BufReader::new(as_utf8(bytes));
    let (mut sifter, mut out, mut line) = (Sifter::new(&patterns), output(), Vec::new());
    for number in 1.. {
        line.clear();
        if log.by_ref().take(MAX_FILE_BYTES as u64 + 4).read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
            break;
        }
        let at_line = |problem: String| Failure::File(format!("{name}:{number}: {problem}"));
        let text =
            str::from_utf8(&line).map_err(|_| at_line("this line is not UTF-8; save the file as UTF-8".into()))?;
        if is_live {
            write(sifter.push(text).map_err(at_line)?, &mut out)?;
        } else {
            sifter.hold(text).map_err(at_line)?;
        }
    }
    sifter.warnings().iter().for_each(|warning| failure::say(&format!("warning: {warning}")));
    let mut stopped: Vec<String> = sifter.stopped().map(str::to_owned).collect();
    let last = stopped.pop();
    stopped.iter().for_each(|reason| failure::say(&format!("error: {reason}")));
    write(sifter.finish(), &mut out)?;
    last.map_or(Ok(()), |reason| Err(Failure::File(reason)))
}

fn write(matches: impl IntoIterator<Item = Match>, out: &mut impl Write) -> io::Result<()> {
    for found in matches {
        serde_json::to_writer(&mut *out, &found)?;
        writeln!(out)?;
    }
    out.flush()
}
