//! Answers requests, and keeps each library loaded until one of its files changes.

use std::collections::BTreeMap;
use std::sync::Arc;

use capy::{Error, Input, Library, Options};
use serde_json::{Value, json};

use crate::folder::{Folder, Texts, Visit};
use crate::reply;

#[derive(Default)]
pub struct Session {
    texts: Arc<Texts>,
    libraries: BTreeMap<String, Loaded>,
}

struct Loaded {
    library: Result<Library, Error>,
    visits: Vec<Visit>,
}

impl Session {
    pub fn answer(&mut self, request: &Value) -> Value {
        let wanted = Vec::from_iter(request["libraries"].as_array().into_iter().flatten().filter_map(Value::as_str));
        self.libraries.retain(|name, _| wanted.contains(&name.as_str()));
        for (name, text) in request["changes"].as_object().into_iter().flatten() {
            self.libraries.retain(|_, loaded| loaded.visits.iter().all(|visit| visit.name != *name));
            let texts = Arc::make_mut(&mut self.texts);
            match text.as_str() {
                Some(text) => texts.insert(name.clone(), text.to_owned()),
                None => texts.remove(name),
            };
        }
        wanted.into_iter().map(|library| self.translate(library, request)).collect()
    }

    fn translate(&mut self, library: &str, request: &Value) -> Value {
        let loaded = self.libraries.entry(library.to_owned()).or_insert_with(|| {
            let folder = Folder::new(&self.texts);
            let library = Library::load(Input::file(library), &reading(&folder));
            Loaded { library, visits: folder.visits().clone() }
        });
        let folder = Folder::new(&self.texts);
        let mut options = reading(&folder);
        options.optimise = request["optimise"] == true;
        options.annotate = request["annotate"] == true;
        let source = Input::file(request["source"].as_str().unwrap_or_default());
        let library = loaded.library.as_ref().map_err(Error::clone);
        let outcome = library.and_then(|library| library.trace(source, &options));
        let visits = [&loaded.visits[..], &folder.visits()[..]].concat();
        let (listing, problems) = match &outcome {
            Ok((output, lines)) => (reply::listing(output, lines), reply::problems(&output.remarks, &visits)),
            Err(error) => (Value::Null, reply::problems(&[error.diagnostics(), error.remarks()].concat(), &visits)),
        };
        let (of_library, of_source) = visits.split_at(loaded.visits.len());
        json!({
            "listing": listing,
            "problems": problems,
            "libraryFiles": reply::files_read(of_library),
            "sourceFiles": reply::files_read(of_source),
        })
    }
}

fn reading(folder: &Arc<Folder>) -> Options {
    let mut options = Options::default();
    options.file_system = folder.clone();
    // Where the bundled libraries are, so that an import by name finds the page's copy from any folder.
    options.search_path = vec!["".into()];
    options
}
