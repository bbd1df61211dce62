//! Who may ask, how much, and the headers of every answer.

use std::io::Read;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result};
use oxhttp::model::header::{CONTENT_DISPOSITION, CONTENT_TYPE, HOST, HeaderName, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};

use super::params::Params;
use crate::files::MIB;

const MAX_BODY: u64 = MIB;
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
         img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cache-control", "no-store"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

/// A request that may be answered.
pub struct Asked<'a> {
    /// What follows the key.
    pub path: &'a str,
    pub query: Params,
    /// Of a `POST`.
    pub form: Option<Params>,
}

pub struct Answer {
    pub status: StatusCode,
    pub kind: &'static str,
    pub body: Vec<u8>,
    pub is_download: bool,
}

impl Answer {
    pub fn of(kind: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status: StatusCode::OK,
            kind,
            body: body.into(),
            is_download: false,
        }
    }

    pub fn refusal(status: StatusCode, why: impl Into<Vec<u8>>) -> Self {
        Self {
            status,
            ..Self::of("text/plain", why)
        }
    }
}

/// Serves on a free port of the loopback interface until the process ends. Returns the address.
pub fn listen(answer: impl Fn(Asked) -> Answer + Send + Sync + 'static) -> Result<String> {
    let key = format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?);
    let cannot = "cannot listen on 127.0.0.1";
    // The server would not tell us which port it was given.
    let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|it| it.local_addr());
    let socket = free.context(cannot)?;
    let address = format!("http://{socket}/{key}/");
    let serve = move |request: &mut Request<Body>| {
        let path = request.uri().path().to_owned();
        let asked = admit(request, &path, &socket.to_string(), &key);
        respond(asked.map_or_else(|refusal| refusal, &answer))
    };
    (oxhttp::Server::new(serve).bind(socket).spawn()).context(cannot)?;
    Ok(address)
}

/// Another site can make a browser send requests here, under its own `Origin`, or under its own
/// `Host` if it points its name at us. Another user of this machine lacks only the key.
fn admit<'a>(
    request: &mut Request<Body>,
    path: &'a str,
    host: &str,
    key: &str,
) -> Result<Asked<'a>, Answer> {
    let all = |name: HeaderName| Vec::from_iter(request.headers().get_all(name));
    let origin = format!("http://{host}");
    let (given, path) = (path.get(1..).unwrap_or_default().split_once('/')).unwrap_or_default();
    // It takes as long however much of the key is right.
    let differences = (given.bytes().zip(key.bytes())).fold(0, |sum, (a, b)| sum | (a ^ b));
    if all(HOST) != [host]
        || all(ORIGIN).iter().any(|&given| *given != origin)
        || given.len() != key.len()
        || differences != 0
    {
        let why = "Open the whole address that `guess review` printed.";
        return Err(Answer::refusal(StatusCode::FORBIDDEN, why));
    }

    let form = match *request.method() {
        Method::GET => None,
        Method::POST => {
            let mut body = Vec::new();
            let read = request.body_mut().take(MAX_BODY + 1).read_to_end(&mut body);
            read.map_err(|error| Answer::refusal(StatusCode::BAD_REQUEST, error.to_string()))?;
            if body.len() as u64 > MAX_BODY {
                let why = "A request may hold up to 1 MiB.";
                return Err(Answer::refusal(StatusCode::PAYLOAD_TOO_LARGE, why));
            }
            Some(Params::parse(&body))
        }
        _ => return Err(Answer::refusal(StatusCode::METHOD_NOT_ALLOWED, "")),
    };
    let query = Params::parse(request.uri().query().unwrap_or_default().as_bytes());
    Ok(Asked { path, query, form })
}

fn respond(answer: Answer) -> Response<Body> {
    let charset = if answer.kind.starts_with("text/") {
        "; charset=utf-8"
    } else {
        ""
    };
    let mut response = (Response::builder().status(answer.status))
        .header(CONTENT_TYPE, format!("{}{charset}", answer.kind));
    for (name, value) in HEADERS {
        response = response.header(name, value);
    }
    if answer.is_download {
        response = response.header(CONTENT_DISPOSITION, "attachment");
    }
    (response.body(answer.body.into())).expect("the headers are our own")
}
