//! Transfer and content codings: which a client takes, and how a body is put in them.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use robots_cases::fetch::Coding;

pub fn name(coding: Coding) -> &'static str {
    match coding {
        Coding::Chunked => "chunked",
        Coding::Gzip => "gzip",
        Coding::Deflate => "deflate",
        Coding::Br => "br",
    }
}

/// Does this `Accept-Encoding` name the coding, with a weight above zero?
pub fn offers(accepted: &str, coding: Coding) -> bool {
    accepted.to_ascii_lowercase().split(',').any(|offer| {
        let (offered, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().trim_start_matches("q=").parse();
        offered.trim() == name(coding) && weight != Ok(0.0)
    })
}

pub fn compress(body: Vec<u8>, coding: Option<Coding>) -> io::Result<Vec<u8>> {
    match coding {
        None | Some(Coding::Chunked) => Ok(body),
        Some(Coding::Gzip) => {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&body)?;
            encoder.finish()
        }
        Some(Coding::Deflate) => {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&body)?;
            encoder.finish()
        }
        Some(Coding::Br) => {
            let (buffer_bytes, quality, window_bits) = (4096, 5, 22);
            let mut encoder =
                brotli::CompressorWriter::new(Vec::new(), buffer_bytes, quality, window_bits);
            encoder.write_all(&body)?;
            Ok(encoder.into_inner())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coding_is_offered_only_by_name_and_with_weight() {
        for accepted in ["br", "gzip, BR", "gzip;q=0, br ; q=0.5"] {
            assert!(offers(accepted, Coding::Br), "{accepted}");
        }
        for accepted in ["", "identity", "*", "brotli", "gzip, br;q=0", "br; Q=0.000"] {
            assert!(!offers(accepted, Coding::Br), "{accepted}");
        }
    }
}
