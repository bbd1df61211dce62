//! Headless Chromium, driven through WebDriver.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::common::{Scratch, eventually, require};

pub const BACKSPACE: &str = "\u{e003}";
pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const UP: &str = "\u{e013}";
pub const DOWN: &str = "\u{e015}";

pub struct Browser {
    driver: Child,
    session: String,
    /// Chromium leaves files in its temporary folder.
    _temporary: Scratch,
}

impl Browser {
    /// Its downloads go to that folder of `scratch`.
    pub fn start(scratch: &Scratch) -> Self {
        require("chromedriver");
        let mut driver = Command::new("chromedriver");
        let temporary = Scratch::new();
        let driver = driver
            .arg("--port=0")
            .env("TMPDIR", temporary.path(""))
            .stdout(Stdio::piped());
        let mut driver = driver.stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
        let port = lines.find_map(|line| {
            let line = line.unwrap();
            Some(line.split_once("successfully on port ")?.1.replace('.', ""))
        });
        let session = format!("http://127.0.0.1:{}/session", port.unwrap());
        let mut browser = Self {
            driver,
            session,
            _temporary: temporary,
        };

        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--window-size=1280,900",
        ];
        // Chromium's sandbox refuses to run as root.
        args.extend(
            rustix::process::geteuid()
                .is_root()
                .then_some("--no-sandbox"),
        );
        let prefs = json!({ "download.default_directory": scratch.path("downloads") });
        let options = json!({ "goog:chromeOptions": { "args": args, "prefs": prefs } });
        let made = browser.send("", json!({ "capabilities": { "alwaysMatch": options } }));
        browser.session += &format!("/{}", made["sessionId"].as_str().unwrap());
        browser
    }

    #[track_caller]
    fn send(&self, command: &str, body: Value) -> Value {
        let request = minreq::post(format!("{}{command}", self.session));
        let response = request.with_body(body.to_string()).send().unwrap();
        let mut answer: Value = serde_json::from_slice(response.as_bytes()).unwrap();
        assert_eq!(response.status_code, 200, "{command}: {answer}");
        answer["value"].take()
    }

    /// Sends a command, and waits until the page has done all that follows from it.
    #[track_caller]
    fn act(&self, command: &str, body: Value) {
        self.send(command, body);
        let is_idle = || self.value("document.body.ariaBusy") != "true";
        eventually("the page comes to rest", is_idle);
    }

    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        let script = json!({ "script": format!("return {expression}"), "args": [] });
        self.send("/execute/sync", script)
    }

    pub fn open(&self, address: &str) {
        self.act("/url", json!({ "url": address }));
    }

    pub fn reload(&self) {
        self.act("/refresh", json!({}));
    }

    /// Presses the keys of each text, and lets the page rest after each.
    pub fn press(&self, texts: &[&str]) {
        for text in texts {
            let stroke =
                |key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
            let strokes = Vec::from_iter(text.chars().flat_map(stroke));
            let keyboard = json!({ "type": "key", "id": "keyboard", "actions": strokes });
            self.act("/actions", json!({ "actions": [keyboard] }));
        }
    }

    /// Makes each answer of the server take this much longer.
    pub fn delay(&self, milliseconds: u32) {
        let conditions = json!({ "latency": milliseconds, "throughput": 1e9 });
        self.send(
            "/chromium/network_conditions",
            json!({ "network_conditions": conditions }),
        );
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.act("/window/rect", json!({ "width": width, "height": height }));
    }

    #[track_caller]
    fn find(&self, selector: &str) -> Value {
        self.send(
            "/element",
            json!({ "using": "css selector", "value": selector }),
        )
    }

    /// The second click comes once the page has answered the first.
    #[track_caller]
    pub fn double_click(&self, selector: &str) {
        let [down, up] =
            ["pointerDown", "pointerUp"].map(|kind| json!({ "type": kind, "button": 0 }));
        let point = json!({ "type": "pointerMove", "origin": self.find(selector), "x": 0, "y": 0 });
        let actions = json!([point, down, up, { "type": "pause", "duration": 200 }, down, up]);
        let mouse = json!({ "type": "pointer", "id": "mouse", "actions": actions });
        self.act("/actions", json!({ "actions": [mouse] }));
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        let found = self.find(selector);
        let id = found.as_object().unwrap().values().next().unwrap();
        self.act(
            &format!("/element/{}/click", id.as_str().unwrap()),
            json!({}),
        );
    }

    /// Picks an option of a list. WebDriver's click leaves out the `input` event of a real one.
    #[track_caller]
    pub fn choose(&self, list: &str, value: &str) {
        self.click(&format!("[name={list}] [value='{value}']"));
        let input = "document.activeElement.dispatchEvent(new Event('input', { bubbles: true }))";
        self.act("/execute/sync", json!({ "script": input, "args": [] }));
    }

    /// The text of each element that the selector finds, joined by `|`.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let all = format!("[...document.querySelectorAll({})]", json!(selector));
        let text = self.value(&format!("{all}.map(it => it.textContent).join('|')"));
        text.as_str().unwrap().into()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = minreq::delete(&self.session).send();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
