//! What is needed to read typed advice. `languages/en-typing.yaml` says what each part is for.

#[derive(Clone, Debug, Default)]
pub(crate) struct Typing {
    pub negators: Vec<String>,
    pub doubts: Vec<String>,
    pub breaks: Vec<String>,
    pub fillers: Vec<String>,
    pub endings: Vec<String>,
    pub own_life: Vec<String>,
    pub quoting: Vec<String>,
    pub remarking: Vec<String>,
    pub advising: Vec<String>,
    pub cruel: Vec<String>,
    pub unsure: Vec<String>,
    pub friendly: Vec<String>,
    pub synonyms: Vec<String>,
    pub spellings: Vec<(String, String)>,
    pub sounds: Vec<(String, String)>,
    pub sets: Vec<(String, String)>,
    pub replies: Vec<(String, String)>,
}

impl Typing {
    pub fn lists(&mut self) -> [(&'static str, &mut Vec<String>); 13] {
        [
            ("negators", &mut self.negators),
            ("doubts", &mut self.doubts),
            ("breaks", &mut self.breaks),
            ("fillers", &mut self.fillers),
            ("endings", &mut self.endings),
            ("own_life", &mut self.own_life),
            ("quoting", &mut self.quoting),
            ("remarking", &mut self.remarking),
            ("advising", &mut self.advising),
            ("cruel", &mut self.cruel),
            ("unsure", &mut self.unsure),
            ("friendly", &mut self.friendly),
            ("synonyms", &mut self.synonyms),
        ]
    }

    pub fn tables(&mut self) -> [(&'static str, &mut Vec<(String, String)>); 4] {
        [
            ("spellings", &mut self.spellings),
            ("sounds", &mut self.sounds),
            ("sets", &mut self.sets),
            ("replies", &mut self.replies),
        ]
    }
}
