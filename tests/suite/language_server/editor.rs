//! An editor on a sandbox. In the texts of a test, `‸` is the cursor.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::client::Client;
use crate::sandbox::{CAPY, Sandbox};

pub struct Editor {
    pub client: Client,
    pub sandbox: Sandbox,
    /// The version and the text of each open file.
    open: BTreeMap<String, (i64, String)>,
}

impl Editor {
    pub fn with(files: &[(&str, &str)]) -> Editor {
        let nests = json!({"documentSymbol": {"hierarchicalDocumentSymbolSupport": true}});
        let mut editor = Editor::uninitialised(files);
        editor.client.initialise(json!({"textDocument": nests}));
        editor
    }

    pub fn uninitialised(files: &[(&str, &str)]) -> Editor {
        let sandbox = Sandbox::with(files);
        let mut command = sandbox.command(CAPY, &["lsp"]);
        command.env("XDG_CACHE_HOME", sandbox.path("cache")).env("PATH", sandbox.path("bin"));
        Editor { client: Client::start(command), sandbox, open: BTreeMap::new() }
    }

    pub fn uri(&self, name: &str) -> String {
        format!("file://{}", self.sandbox.path(name).display())
    }

    /// Opens the file with this text, or replaces all of its text. Nothing is saved.
    pub fn put(&mut self, name: &str, text: &str) -> i64 {
        let (uri, version) = (self.uri(name), self.open.get(name).map_or(1, |open| open.0 + 1));
        match self.open.insert(name.into(), (version, text.into())) {
            None => {
                let document = json!({"uri": uri, "languageId": "", "version": version, "text": text});
                self.client.notify("textDocument/didOpen", json!({"textDocument": document}));
            }
            Some(_) => {
                let change =
                    json!({"textDocument": {"uri": uri, "version": version}, "contentChanges": [{"text": text}]});
                self.client.notify("textDocument/didChange", change);
            }
        }
        version
    }

    pub fn close(&mut self, name: &str) {
        self.open.remove(name);
        self.client.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri(name)}}));
    }

    /// Changes a file behind the editor's back, and tells the server as a watcher would.
    pub fn save_elsewhere(&mut self, name: &str, text: &str) {
        self.sandbox.write(name, text);
        self.tell_of(name);
    }

    pub fn tell_of(&mut self, name: &str) {
        self.client.notify("workspace/didChangeWatchedFiles", json!({"changes": [{"uri": self.uri(name), "type": 2}]}));
    }

    /// The problems of this text, each as [`brief`] has it.
    pub fn check(&mut self, name: &str, text: &str) -> Vec<String> {
        let version = self.put(name, text);
        self.client.verdict(&self.uri(name), version).as_array().unwrap().iter().map(brief).collect()
    }

    /// Waits until the editor shows just these problems for a file.
    pub fn expect(&mut self, name: &str, wanted: &[&str]) {
        let uri = self.uri(name);
        let is_its = |message: &Value| message["params"]["uri"] == uri.as_str();
        let is_wanted = |message: &Value| {
            let shown = Vec::from_iter(message["params"]["diagnostics"].as_array().into_iter().flatten().map(brief));
            is_its(message) && shown == wanted
        };
        if !self.client.heard.iter().rfind(|message| is_its(message)).is_some_and(is_wanted) {
            self.client.wait_for(is_wanted);
        }
    }

    pub fn ask(&mut self, method: &str, name: &str, marked: &str) -> Value {
        let (before, after) = marked.split_once('‸').unwrap_or(("", marked));
        let text = format!("{before}{after}");
        if self.open.get(name).is_none_or(|open| open.1 != text) {
            self.put(name, &text);
        }
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({"line": before.matches('\n').count(), "character": character});
        let params = json!({"textDocument": {"uri": self.uri(name)}, "position": position});
        let response = self.client.request(&format!("textDocument/{method}"), params);
        assert!(response["error"].is_null(), "{method} failed with {response} in:\n{marked}");
        response["result"].clone()
    }

    pub fn hover(&mut self, name: &str, marked: &str) -> String {
        self.ask("hover", name, marked)["contents"]["value"].as_str().unwrap_or_default().into()
    }

    /// Sorted.
    pub fn offers(&mut self, name: &str, marked: &str) -> Vec<String> {
        let items = self.ask("completion", name, marked);
        let mut labels = Vec::from_iter(items.as_array().unwrap().iter().map(|item| text_of(&item["label"])));
        labels.sort();
        labels
    }

    /// Each as its file's name, and its line with the target in `«»`.
    pub fn definitions(&mut self, name: &str, marked: &str) -> Vec<String> {
        let places = self.ask("definition", name, marked);
        let shown = |place: &Value| {
            let uri = text_of(&place["uri"]);
            let name = uri.strip_prefix(&self.uri("")).unwrap();
            let text = self.open.get(name).map_or_else(|| self.sandbox.read(name), |open| open.1.clone());
            let [line, start, end] = numbers(&place["range"]);
            let line = Vec::from_iter(text.lines().nth(line).unwrap().encode_utf16());
            let [before, own, after] = [&line[..start], &line[start..end], &line[end..]].map(String::from_utf16_lossy);
            format!("{}: {}«{own}»{after}", name.rsplit('/').next().unwrap(), before.trim_start())
        };
        places.as_array().unwrap().iter().map(shown).collect()
    }

    /// Each name with its lines, from 1, and its children in brackets.
    pub fn outline(&mut self, name: &str, text: &str) -> String {
        fn shown(symbols: &Value) -> String {
            let one = |symbol: &Value| {
                let [first, last] = ["start", "end"].map(|side| symbol["range"][side]["line"].as_u64().unwrap() + 1);
                let inner = Some(&symbol["children"]).filter(|inner| !inner.is_null());
                let inner = inner.map(|inner| format!(" [{}]", shown(inner))).unwrap_or_default();
                format!("{} {first}-{last}{inner}", text_of(&symbol["name"]))
            };
            Vec::from_iter(symbols.as_array().unwrap().iter().map(one)).join(", ")
        }
        shown(&self.ask("documentSymbol", name, text))
    }
}

pub fn text_of(value: &Value) -> String {
    value.as_str().unwrap().into()
}

/// The first line, and the two columns.
pub fn numbers(range: &Value) -> [usize; 3] {
    let [start, end] = [&range["start"], &range["end"]];
    [&start["line"], &start["character"], &end["character"]].map(|number| number.as_u64().unwrap() as usize)
}

/// `LINE:START-END`, all from 0, the severity, and the message's first line.
pub fn brief(problem: &Value) -> String {
    let ([line, start, end], message) = (numbers(&problem["range"]), text_of(&problem["message"]));
    let severity = ["error", "warning", "note"][problem["severity"].as_u64().unwrap() as usize - 1];
    format!("{line}:{start}-{end} {severity}: {}", message.lines().next().unwrap())
}

/// The text with the cursor in it, which `marked` shows in a part that is there once.
#[track_caller]
pub fn at(text: &str, marked: &str) -> String {
    assert_eq!(text.matches(&marked.replace('‸', "")).count(), 1, "{marked}");
    text.replace(&marked.replace('‸', ""), marked)
}

/// Each word of `present` is offered, and none of `absent`.
#[track_caller]
pub fn assert_offers(offers: &[String], present: &str, absent: &str) {
    let is_offered = |word: &str| offers.iter().any(|offer| offer == word);
    assert!(present.split_whitespace().all(is_offered), "expected `{present}` among {offers:?}");
    assert!(!absent.split_whitespace().any(is_offered), "expected none of `{absent}` among {offers:?}");
}
