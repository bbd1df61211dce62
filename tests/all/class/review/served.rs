//! A running `guess review`, and small classes for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use regex::Regex;

use crate::class::support::{RIGHT, backwards, course, fixture, grade};
use crate::common::{Scratch, edit};

/// It would be right, if its hints were known to mean what they are used for.
pub fn foreign() -> String {
    edit(RIGHT, &[("Too low", "Zorp"), ("Too high", "Blix")])
}

/// Five students of `canvas.csv`. The first is right and the second is not; the third and fourth
/// are `foreign`, and the fifth does not compile. The second and third are late.
pub fn class() -> Scratch {
    let scratch = course();
    let broken = RIGHT.replace("return 0;", "return 0");
    for (name, source) in [
        ("one_101_90011", RIGHT),
        ("two_LATE_102_90027", &backwards()),
        ("three_LATE_103_90035", &foreign()),
        ("four_104_90018", &foreign()),
        ("five_105_90022", &broken),
    ] {
        scratch.write(&format!("class/{name}_game.c"), source);
    }
    scratch.write("export.csv", fixture("canvas.csv"));
    grade(&scratch, "--class class").success();
    scratch
}

/// Dropping it kills the server.
pub struct Served {
    pub process: Child,
    pub host: String,
    /// Such as `/KEY/`.
    pub root: String,
}

impl Served {
    /// On the folder `out`.
    pub fn start(scratch: &Scratch, flags: &str) -> Self {
        let mut command = scratch.process(&format!("review out --no-open {flags}"));
        let command = command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let address = lines.next().expect("it starts").unwrap();
        let rest = address.strip_prefix("http://").unwrap();
        let (host, root) = rest.split_at(rest.find('/').unwrap());
        Self {
            process,
            host: host.into(),
            root: root.into(),
        }
    }

    pub fn address(&self) -> String {
        format!("http://{}{}", self.host, self.root)
    }

    /// The status and body of the answer, or `None` if the server has gone. `head` is the
    /// request's first line less its version, and any headers follow.
    pub fn exchange(&self, head: &str, headers: &str, body: &str) -> Option<(u16, String)> {
        let length = match head.starts_with("GET") {
            true => String::new(),
            false => format!("Content-Length: {}\r\n", body.len()),
        };
        let request =
            format!("{head} HTTP/1.1\r\n{headers}\r\n{length}Connection: close\r\n\r\n{body}");
        let (mut stream, mut answer) = (TcpStream::connect(&self.host).ok()?, Vec::new());
        stream.write_all(request.as_bytes()).ok()?;
        stream.read_to_end(&mut answer).ok()?;
        let answer = String::from_utf8_lossy(&answer);
        let (head, body) = answer.split_once("\r\n\r\n")?;
        Some((head.split(' ').nth(1)?.parse().ok()?, body.into()))
    }

    pub fn ask(&self, method: &str, path: &str, body: &str) -> Option<(u16, String)> {
        let head = format!("{method} {}{path}", self.root);
        self.exchange(&head, &format!("Host: {}", self.host), body)
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> String {
        let (status, body) = self.ask("GET", path, "").unwrap();
        assert_eq!(status, 200, "{body}");
        body
    }

    /// The form of a student's `comment`, `adjust` or whole `mark` as the page has it now, filled in.
    pub fn form(&self, student: &str, field: &str, value: &str) -> String {
        let key = first(&self.get(&format!("main?q={student}")), "entry-(\\w+)");
        let html = self.get(&format!("main?view={key}"));
        let footer = html.split_once("<footer>").unwrap().1;
        let seen = first(footer, &format!(r#""{field}"><[^>]*value="(\w+)"#));
        let out_of = first(footer, r#""out_of" value="(\d+)"#);
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.append_pair("hand_in", &first(footer, r#""hand_in" value="([^"]*)"#));
        form.extend_pairs([("student", key), ("seen", seen), ("out_of", out_of)]);
        form.extend_pairs([("field", field), ("value", value)]);
        form.finish()
    }

    #[track_caller]
    pub fn post(&self, path: &str, form: &str) -> Result<String, String> {
        match self.ask("POST", path, form).unwrap() {
            (200, body) => Ok(body),
            (_, why) => Err(why),
        }
    }

    /// Answers the phrase with this text, and returns the page.
    #[track_caller]
    pub fn teach(&self, text: &str, meaning: &str) -> String {
        let (page, quoted) = (self.get("main?view=phrases"), format!("<bdi>{text}<"));
        let form = page.split("<form").find(|form| form.contains(&quoted));
        let phrase = first(form.expect(text), r#"name="phrase" value="(\w+)"#);
        let answer = format!("phrase={phrase}&value={meaning}");
        self.post("teach", &answer).unwrap()
    }

    pub fn set(&self, student: &str, field: &str, value: &str) -> Result<String, String> {
        self.post("edit", &self.form(student, field, value))
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The group of the pattern's first match.
#[track_caller]
pub fn first(text: &str, pattern: &str) -> String {
    let found = Regex::new(pattern).unwrap().captures(text);
    found.unwrap_or_else(|| panic!("{pattern}: {text}"))[1].into()
}
