//! The server's main thread. It runs no library code, so it can always take an edit, a cancellation or a shutdown.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use anyhow::Result;
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use lsp_types::{
    CompletionOptions, DidChangeTextDocumentParams, DidChangeWatchedFilesParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, DidSaveTextDocumentParams, InitializeResult, OneOf, ServerCapabilities, ServerInfo,
    TextDocumentSyncKind, TextDocumentSyncOptions, Uri,
};
use serde_json::{Value, from_value, json};

use super::answer::{Inquiry, Question};
use super::board::{Board, QUIET};
use super::check::{Findings, check};
use super::libraries::Libraries;
use super::workspace::{Document, Documents, View, identities, identity, path_for};
use super::{transport, uri};
use crate::source::internal;

const MOST_ANSWERING: usize = 4;
/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

enum Event {
    Received(serde_json::Result<Message>),
    InputEnded(Result<()>),
    Checked(u64, Findings),
    Answered(Response),
}

#[derive(Clone, Copy, PartialEq)]
enum Lifecycle {
    Uninitialised,
    Serving,
    ShutDown,
}

struct Server {
    lifecycle: Lifecycle,
    /// What the editor has said that it can do.
    capabilities: Value,
    /// By URI, each with the identity that it had when it was opened, even if a link on its path has changed since.
    open: BTreeMap<String, (PathBuf, Arc<Document>)>,
    /// Of several that are one file, the one that was opened or edited last.
    documents: Documents,
    libraries: Arc<Libraries>,
    board: Board,
    waiting: VecDeque<(RequestId, Inquiry)>,
    answering: usize,
    events: Sender<Event>,
}

/// Serves the editor on stdin and stdout, and gives whether that asked for a shutdown before it left.
pub fn serve() -> Result<bool> {
    let (events, inbox) = mpsc::channel();
    let (capabilities, open, documents, libraries, board, waiting, answering) = Default::default();
    let mut server = Server {
        lifecycle: Lifecycle::Uninitialised,
        capabilities,
        open,
        documents,
        libraries,
        board,
        waiting,
        answering,
        events,
    };
    let received = server.events.clone();
    server.spawn(move || {
        loop {
            match transport::frame(&mut io::stdin().lock()) {
                Ok(Some(body)) => drop(received.send(Event::Received(transport::parse(&body)))),
                ended => break Event::InputEnded(ended.map(drop)),
            }
        }
    })?;
    loop {
        let first = if server.board.has_waiting() { inbox.recv_timeout(QUIET / 5).ok() } else { inbox.recv().ok() };
        let has_news = first.is_some();
        for event in first.into_iter().chain(inbox.try_iter()) {
            match event {
                Event::Received(Ok(Message::Notification(note))) if note.method == "exit" => {
                    return Ok(server.lifecycle == Lifecycle::ShutDown);
                }
                Event::InputEnded(outcome) => return outcome.map(|()| server.lifecycle == Lifecycle::ShutDown),
                Event::Received(Ok(Message::Notification(note))) => server.take_note(note)?,
                Event::Received(Ok(Message::Request(request))) => server.take_request(request)?,
                Event::Received(Ok(Message::Response(_))) => {}
                Event::Received(Err(error)) => log(format!("cannot parse a message: {error}"))?,
                Event::Checked(ticket, findings) => server.board.finish(ticket, findings),
                Event::Answered(response) => {
                    server.answering -= 1;
                    send(response)?;
                }
            }
        }
        server.start_work()?;
        if has_news && server.lifecycle == Lifecycle::Serving {
            for news in server.board.news(&server.documents) {
                send(Notification::new("textDocument/publishDiagnostics".into(), news))?;
            }
        }
    }
}

impl Server {
    fn spawn(&self, work: impl FnOnce() -> Event + Send + 'static) -> io::Result<()> {
        let events = self.events.clone();
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || drop(events.send(work()))).map(drop)
    }

    fn start_work(&mut self) -> io::Result<()> {
        while let Some((document, ticket)) = self.board.start() {
            let (document, view) = (self.documents[&document].clone(), View::new(&self.documents));
            let libraries = self.libraries.clone();
            self.spawn(move || {
                Event::Checked(ticket, internal::caught(|| check(&document, &view, &libraries)).unwrap_or_default())
            })?;
        }
        while let Some((id, inquiry)) = (self.answering < MOST_ANSWERING).then(|| self.waiting.pop_front()).flatten() {
            self.answering += 1;
            self.spawn(move || {
                Event::Answered(match internal::caught(|| inquiry.answer()) {
                    Ok(Ok(answer)) => Response::new_ok(id, answer),
                    Ok(Err(error)) => Response::new_err(id, ErrorCode::RequestFailed as i32, format!("{error:#}")),
                    Err(bug) => Response::new_err(id, ErrorCode::InternalError as i32, bug.message.clone()),
                })
            })?;
        }
        Ok(())
    }

    fn can(&self, capability: &str) -> bool {
        self.capabilities.pointer(capability) == Some(&Value::Bool(true))
    }

    fn take_request(&mut self, Request { id, method, mut params }: Request) -> io::Result<()> {
        let refuse = |code: ErrorCode, why: String| send(Response::new_err(id.clone(), code as i32, why));
        match (self.lifecycle, method.as_str()) {
            (Lifecycle::Uninitialised, "initialize") => {
                self.capabilities = params.get("capabilities").cloned().unwrap_or_default();
                self.lifecycle = Lifecycle::Serving;
                send(Response::new_ok(id, introduction()))
            }
            (Lifecycle::Uninitialised, _) => refuse(ErrorCode::ServerNotInitialized, "`initialize` comes first".into()),
            (Lifecycle::ShutDown, _) => refuse(ErrorCode::InvalidRequest, "the server is shut down".into()),
            (Lifecycle::Serving, "initialize") => refuse(ErrorCode::InvalidRequest, "the server is initialised".into()),
            (Lifecycle::Serving, "shutdown") => {
                (self.lifecycle, self.board) = (Lifecycle::ShutDown, Board::default());
                send(Response::new_ok(id, ()))
            }
            (Lifecycle::Serving, _) => {
                mend_uris(&mut params);
                let nests = self.can("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport");
                let (uri, question) = match Question::read(&method, params, nests) {
                    None => return refuse(ErrorCode::MethodNotFound, format!("there is no method `{method}`")),
                    Some(Err(error)) => return refuse(ErrorCode::InvalidParams, error.to_string()),
                    Some(Ok(asked)) => asked,
                };
                let Some((file, document)) = self.open.get(uri.as_str()).cloned() else {
                    return send(Response::new_ok(id, ()));
                };
                let (view, whole) = (View::new(&self.documents), self.board.whole(&file, &self.documents));
                let libraries = self.libraries.clone();
                self.waiting.push_back((id, Inquiry { question, document, whole, view, libraries }));
                Ok(())
            }
        }
    }

    fn take_note(&mut self, Notification { method, mut params }: Notification) -> io::Result<()> {
        match method.as_str() {
            _ if self.lifecycle != Lifecycle::Serving => Ok(()),
            "initialized" if self.can("/workspace/didChangeWatchedFiles/dynamicRegistration") => {
                // A source may include a file of any name.
                let watchers = json!({"watchers": [{"globPattern": "**/*"}]});
                let watch =
                    json!({"id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": watchers});
                send(Request::new(0.into(), "client/registerCapability".into(), json!({"registrations": [watch]})))
            }
            "$/cancelRequest" => {
                let id = params.get("id").and_then(|id| from_value::<RequestId>(id.clone()).ok());
                let position = self.waiting.iter().position(|waiting| Some(&waiting.0) == id.as_ref());
                let Some((id, _)) = position.and_then(|position| self.waiting.remove(position)) else { return Ok(()) };
                send(Response::new_err(id, ErrorCode::RequestCanceled as i32, "cancelled".into()))
            }
            _ => {
                mend_uris(&mut params);
                match self.follow(&method, params) {
                    Ok(changed) => changed.iter().for_each(|file| self.board.changed(file, &self.documents)),
                    Err(error) => log(format!("cannot take `{method}`: {error}"))?,
                }
                Ok(())
            }
        }
    }

    /// Brings the documents up to date, and gives the files that have changed.
    fn follow(&mut self, method: &str, params: Value) -> serde_json::Result<Vec<PathBuf>> {
        Ok(match method {
            "textDocument/didOpen" => {
                let item = from_value::<DidOpenTextDocumentParams>(params)?.text_document;
                let (file, document) = (file_at(&item.uri), Arc::new(Document::new(item)));
                self.open.insert(document.uri.clone(), (file.clone(), document.clone()));
                self.documents.insert(file.clone(), document);
                vec![file]
            }
            "textDocument/didChange" => {
                let DidChangeTextDocumentParams { text_document: named, content_changes } = from_value(params)?;
                let Some((file, document)) = self.open.get_mut(named.uri.as_str()) else { return Ok(Vec::new()) };
                let edited = Arc::make_mut(document);
                content_changes.into_iter().for_each(|change| edited.edit(change));
                edited.version = named.version;
                self.documents.insert(file.clone(), document.clone());
                vec![file.clone()]
            }
            "textDocument/didClose" => {
                let uri = from_value::<DidCloseTextDocumentParams>(params)?.text_document.uri;
                let Some((file, _)) = self.open.remove(uri.as_str()) else { return Ok(Vec::new()) };
                self.documents.remove(&file);
                self.documents.extend(self.open.values().find(|other| other.0 == file).cloned());
                vec![file]
            }
            // Not every editor watches the disk, so this is the time to look at it again.
            "textDocument/didSave" => {
                vec![file_at(&from_value::<DidSaveTextDocumentParams>(params)?.text_document.uri)]
            }
            "workspace/didChangeWatchedFiles" => {
                let changes = from_value::<DidChangeWatchedFilesParams>(params)?.changes;
                let files = changes.iter().flat_map(|change| identities(&path_for(change.uri.as_str())));
                files.filter(|file| !self.documents.contains_key(file)).collect()
            }
            _ => Vec::new(),
        })
    }
}

fn file_at(uri: &Uri) -> PathBuf {
    identity(&path_for(uri.as_str()))
}

/// The protocol crate refuses a whole message for one faulty URI.
fn mend_uris(params: &mut Value) {
    match params {
        Value::Array(items) => items.iter_mut().for_each(mend_uris),
        Value::Object(fields) => fields.iter_mut().for_each(|(name, value)| match value {
            Value::String(text) if name == "uri" => *text = uri::mended(text),
            _ => mend_uris(value),
        }),
        _ => {}
    }
}

fn introduction() -> InitializeResult {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    };
    let trigger_characters = Some([".", "%", "$", "@"].map(String::from).into());
    let capabilities = ServerCapabilities {
        text_document_sync: Some(sync.into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions { trigger_characters, ..Default::default() }),
        definition_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        ..Default::default()
    };
    let server_info = Some(ServerInfo { name: "capy".into(), version: Some(env!("CARGO_PKG_VERSION").into()) });
    InitializeResult { capabilities, server_info }
}

fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

fn log(error: String) -> io::Result<()> {
    send(Notification::new("window/logMessage".into(), json!({"type": 1, "message": error})))
}
