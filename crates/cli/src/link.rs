//! `unscripted link`.

use std::io::Write;

use clap::Args;
use unscripted_engine::World;
use unscripted_engine::workbench::document::inlined;
use unscripted_engine::workbench::limits;
use unscripted_link::{CHAT_LIMIT, Link, fingerprint};

use crate::failure::{self, Failure};
use crate::load;

#[derive(Args)]
pub struct Options {
    /// A scenario file, or the name of a bundled story
    file: String,
    /// The same seed tells the same story
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The step to open at
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=i64::from(limits::MAX_STEPS)))]
    step: u32,
    /// A file of inputs, as JSON lines
    #[arg(long, value_name = "F")]
    inputs: Option<String>,
    /// The view to open in
    #[arg(long, default_value = "simulate", value_parser = ["play", "simulate", "relations"])]
    view: String,
    /// The address of the page
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    site: String,
}

pub fn link(options: &Options) -> Result<(), Failure> {
    let source = load::source(&options.file)?;
    let scenario = load::checked(&source, &[])?;
    let text = inlined(&source, |pack| load::bundled_pack(&options.file, pack).is_some());
    let text = text
        .map_err(|_| Failure::File("its packs cannot be written into it; put them under `include` by hand".into()))?;
    let mut link = Link::new(&text, options.seed);
    link.inputs = options.inputs.as_ref().map_or(Ok(Vec::new()), |file| load::inputs(file, &scenario))?;
    let (mut world, mut events) = (World::new(&scenario, options.seed), Vec::new());
    while world.steps() < options.step && world.ending().is_none() {
        let due: Vec<_> = link.inputs.iter().filter(|input| input.step() == world.steps() + 1).cloned().collect();
        events.extend(world.step_or_pass(&due).map_err(|refusal| Failure::File(refusal.to_string()))?);
    }
    (link.step, link.view, link.fingerprint) = (world.steps(), options.view.clone(), fingerprint(&events));
    let url = format!("{}#{}", options.site.split('#').next().unwrap_or_default(), link.encode());
    let mut output = crate::output::output();
    writeln!(output, "{url}")?;
    output.flush()?;
    if url.len() > CHAT_LIMIT {
        failure::say(&format!(
            "warning: the link has {} characters, and some chat apps stop at {CHAT_LIMIT}; send the file instead",
            url.len()
        ));
    }
    Ok(())
}
