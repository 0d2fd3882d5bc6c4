//! Standard output, on which nothing from a file or an argument can steer a terminal.

use std::io::{self, BufWriter, StdoutLock, Write};

/// It writes a control character as JSON's escape for it, so that a line of JSON keeps its meaning. It is buffered.
pub struct Output(BufWriter<StdoutLock<'static>>);

pub fn output() -> Output {
    Output(BufWriter::new(io::stdout().lock()))
}

impl Write for Output {
    /// Every writer hands over whole characters.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        let mut done = 0;
        for (at, stray) in text.char_indices().filter(|&(_, c)| c.is_control() && !matches!(c, '\n' | '\t')) {
            write!(self.0, "{}\\u{:04x}", &text[done..at], u32::from(stray))?;
            done = at + stray.len_utf8();
        }
        self.0.write_all(&bytes[done..])?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
