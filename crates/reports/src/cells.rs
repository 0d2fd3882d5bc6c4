//! Cells and lines of CSV.

pub fn csv_line(cells: impl Iterator<Item = String>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail")).into_owned()
}

/// A spreadsheet would run a cell that starts like a formula.
pub fn as_text(cell: &str) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.to_owned() }
}

pub fn decimal(value: f64) -> String {
    match format!("{value:.9}") {
        zero if zero == "-0.000000000" => zero[1..].to_owned(),
        other => other,
    }
}

pub fn lines_as_csv(lines: &[unscripted_format::Line]) -> String {
    let rows = lines.iter().map(|line| [&line.id, &line.speaker, &line.context, &line.text].map(|cell| as_text(cell)));
    [["id", "speaker", "context", "text"].map(String::from)]
        .into_iter()
        .chain(rows)
        .map(|row| csv_line(row.into_iter()))
        .collect()
}
