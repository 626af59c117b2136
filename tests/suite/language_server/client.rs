//! The protocol's plainest client, which shares no code with the server. The benchmark uses it too.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

/// It only keeps a broken server from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client {
    pub server: Child,
    pub input: Option<ChildStdin>,
    output: Receiver<Value>,
    requests: u64,
    /// All that the server has sent.
    pub heard: Vec<Value>,
}

impl Client {
    pub fn start(mut command: Command) -> Client {
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdout, (sender, output)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || while read_message(&mut stdout).is_some_and(|each| sender.send(each).is_ok()) {});
        Client { input: server.stdin.take(), server, output, requests: 0, heard: Vec::new() }
    }

    pub fn initialise(&mut self, capabilities: Value) -> Value {
        let response = self.request("initialize", json!({"processId": null, "capabilities": capabilities}));
        self.notify("initialized", json!({}));
        response["result"].clone()
    }

    pub fn send_bytes(&mut self, body: &[u8]) {
        let header = format!("Content-Length: {}\r\n\r\n", body.len());
        self.input.as_mut().unwrap().write_all(&[header.as_bytes(), body].concat()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send_bytes(json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string().as_bytes());
    }

    /// Gives the whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.requests += 1;
        let id = self.requests;
        self.send_bytes(json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}).to_string().as_bytes());
        self.wait_for(|message| message["id"] == id && message["method"].is_null())
    }

    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.output.recv_timeout(PATIENCE);
            let message = message.unwrap_or_else(|why| panic!("{why}; the last message was {:#?}", self.heard.last()));
            self.heard.push(message.clone());
            if is_wanted(&message) {
                return message;
            }
        }
    }

    /// The diagnostics of this version of a document.
    pub fn verdict(&mut self, uri: &str, version: i64) -> Value {
        let is_it = |message: &Value| message["params"]["uri"] == uri && message["params"]["version"] == version;
        self.wait_for(is_it)["params"]["diagnostics"].clone()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        output.read_line(&mut header).ok().filter(|length| *length > 0)?;
    }
    let length = header.strip_prefix("Content-Length: ").unwrap().trim().parse().unwrap();
    Some(serde_json::from_reader(Read::take(output, length)).unwrap())
}
