//! One connection: HTTP or HTTPS, one request, and a reply or a network error.

use std::convert::Infallible;
use std::future::{pending, ready};
use std::io;
use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll};
use std::time::Duration;

use http_body_util::{Either, Full};
use hyper::body::{Body, Bytes, Frame, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use robots_cases::fetch::{Address, Coding, Failure};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use super::Shared;
use super::reply::Reply;

/// The first octet that a TLS client sends.
const TLS_HANDSHAKE: u8 = 0x16;

/// Short enough to split keys and patterns.
const CHUNK_BYTES: usize = 7;

const ACCEPT_RETRY: Duration = Duration::from_millis(10);

pub(super) async fn accept(
    listener: TcpListener,
    authority: String,
    tls: TlsAcceptor,
    shared: Arc<Shared>,
) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Perhaps there are too many open files just now.
            tokio::time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        tokio::spawn(open(stream, authority.clone(), tls.clone(), shared.clone()));
    }
}

/// Both schemes share a port, as they seem to when a URL leaves the port out.
async fn open(
    mut stream: TcpStream,
    authority: String,
    tls: TlsAcceptor,
    shared: Arc<Shared>,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut first = [0];
    stream.peek(&mut first).await?;
    let site = |scheme| Address {
        scheme,
        authority: &authority,
        target: "",
    };
    let failure = match first {
        [TLS_HANDSHAKE] => serve(tls.accept(&mut stream).await?, site("https"), &shared).await?,
        _ => serve(&mut stream, site("http"), &shared).await?,
    };
    match failure {
        Some(Failure::Reset) => stream.set_zero_linger(),
        _ => Ok(()),
    }
}

/// Answers one request. Returns the failure that took the place of a response, if one did.
async fn serve(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    site: Address<'_>,
    shared: &Shared,
) -> io::Result<Option<Failure>> {
    // hyper sends nothing but sound HTTP, so for a failure it is made to let go of the stream.
    let broken = OnceLock::new();
    let respond = |request: hyper::Request<Incoming>| {
        let reply = shared.reply(site, &request.into_parts().0)?;
        let Some(failure) = reply.failure else {
            return response(reply);
        };
        broken.get_or_init(|| (failure, reply));
        Err(io::ErrorKind::ConnectionAborted.into())
    };
    let service = service_fn(|request| ready(respond(request)));
    // A client may hang up whenever it likes.
    let _ = http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .title_case_headers(true)
        .serve_connection(TokioIo::new(&mut stream), service)
        .await;
    let Some((failure, reply)) = broken.into_inner() else {
        return Ok(None);
    };
    match failure {
        Failure::Refused | Failure::Reset => return Ok(Some(Failure::Reset)),
        Failure::Closed => {}
        Failure::Stalled => pending().await,
        Failure::CutOff => stream.write_all(&first_half(&reply)).await?,
        Failure::NotHttp => stream.write_all(b"220 mail service ready\r\n\r\n").await?,
    }
    stream.shutdown().await.map(|()| Some(failure))
}

fn response(reply: Reply) -> io::Result<hyper::Response<Either<Full<Bytes>, Chunks>>> {
    let mut head = hyper::Response::builder().status(reply.status);
    for (name, value) in reply.headers {
        head = head.header(name, value);
    }
    let body = match reply.coding {
        Some(Coding::Chunked) => Either::Right(Chunks(reply.body.into())),
        _ => Either::Left(Full::from(reply.body)),
    };
    head.body(body).map_err(io::Error::other)
}

/// A response that announces its whole body, and holds half.
fn first_half(reply: &Reply) -> Vec<u8> {
    let mut head = format!("HTTP/1.1 {} OK\r\nConnection: close\r\n", reply.status);
    for (name, value) in &reply.headers {
        head += &format!("{name}: {value}\r\n");
    }
    let length = reply.body.len();
    head += &match reply.coding {
        Some(Coding::Chunked) => format!("Transfer-Encoding: chunked\r\n\r\n{length:x}\r\n"),
        _ => format!("Content-Length: {length}\r\n\r\n"),
    };
    [head.as_bytes(), &reply.body[..length / 2]].concat()
}

/// A body of unknown length, which hyper sends in chunks.
struct Chunks(Bytes);

impl Body for Chunks {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        _: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let length = self.0.len().min(CHUNK_BYTES);
        Poll::Ready((length > 0).then(|| Ok(Frame::data(self.0.split_to(length)))))
    }
}
