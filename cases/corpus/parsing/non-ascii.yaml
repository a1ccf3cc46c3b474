# Characters outside ASCII, raw and escaped (RFC 9309, section 2.2.2).

- id: non-ascii/raw-pattern-escaped-url
  about: A raw character in a pattern matches its UTF-8 escapes in the URL.
  requirement: non-ascii-encoded
  source: Google, How Google interprets the robots.txt specification
  robots: |
    User-agent: *
    Disallow: /menú
  checks:
    - { url: /men%C3%BA, expect: disallow }
    - { url: /men%C3%BA/hoy, expect: disallow }
    - { url: /menu, expect: allow }
    - { url: /men%C3%B9, expect: allow }

- id: non-ascii/escaped-pattern-raw-url
  about: Escapes in a pattern match the raw character in the URL.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /men%C3%BA
  checks:
    - { url: "/menú", expect: disallow }
    - { url: "/menù", expect: allow }

- id: non-ascii/both-raw
  about: A raw character matches itself.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /menú
  checks:
    - { url: "/menú", expect: disallow }
    - { url: "/menù", expect: allow }
    - { url: /menu, expect: allow }

- id: non-ascii/both-escaped
  about: Escapes match themselves, and are not escaped a second time.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /men%C3%BA
  checks:
    - { url: /men%C3%BA, expect: disallow }
    - { url: /men%25C3%25BA, expect: allow }

- id: non-ascii/allow
  about: An allow pattern is escaped too.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Allow: /menú
    Allow: /a%C3%B1o
    Disallow: /
  checks:
    - { url: /men%C3%BA, expect: allow }
    - { url: "/año", expect: allow }
    - { url: /menu, expect: disallow }

- id: non-ascii/three-bytes
  about: Characters of three bytes are escaped byte by byte.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /検索
  checks:
    - { url: /%E6%A4%9C%E7%B4%A2, expect: disallow }
    - { url: "/検索", expect: disallow }
    - { url: /%E6%A4%9C%E6%9F%BB, expect: allow }

- id: non-ascii/four-bytes
  about: A character beyond U+FFFF is four escapes, not a surrogate pair.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /🤖
    Disallow: /%F0%A0%AE%B7
  checks:
    - { url: /%F0%9F%A4%96, expect: disallow }
    - { url: "/🤖", expect: disallow }
    - { url: /%F0%9F%A4%97, expect: allow }
    - { url: "/🤗", expect: allow }
    - { url: "/𠮷", expect: disallow }

- id: non-ascii/allow-is-not-normalised
  about: An allow pattern keeps its decomposed and four-byte characters.
  requirement: non-ascii-encoded
  robots: "User-agent: *\nAllow: /menu\u0301\nAllow: /🤖\nDisallow: /\n"
  checks:
    - { url: /menu%CC%81, expect: allow }
    - { url: /men%C3%BA, expect: disallow }
    - { url: /%F0%9F%A4%96, expect: allow }

- id: non-ascii/many-characters
  about: Every character is escaped, not only the first.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /книги/новые
  checks:
    - { url: /%D0%BA%D0%BD%D0%B8%D0%B3%D0%B8/%D0%BD%D0%BE%D0%B2%D1%8B%D0%B5, expect: disallow }
    - { url: /%D0%BA%D0%BD%D0%B8%D0%B3%D0%B8/, expect: allow }

- id: non-ascii/raw-beside-escaped
  about: Raw and escaped characters may be mixed in one pattern or URL.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /é%C3%A8
  checks:
    - { url: /%C3%A9%C3%A8, expect: disallow }
    - { url: "/%C3%A9è", expect: disallow }
    - { url: "/éè", expect: disallow }
    - { url: "/éé", expect: allow }

- id: non-ascii/in-query
  about: Characters in the query are escaped as those in the path are.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /find?q=ñ
    Disallow: /list?q=%C3%B1
  checks:
    - { url: "/find?q=%C3%B1", expect: disallow }
    - { url: "/find?q=ñ", expect: disallow }
    - { url: "/list?q=ñ", expect: disallow }
    - { url: "/find?q=n", expect: allow }

- id: non-ascii/with-wildcard
  about: Characters on either side of a wildcard are escaped.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /ü*ß
  checks:
    - { url: /%C3%BC-gro%C3%9F, expect: disallow }
    - { url: "/ü-groß", expect: disallow }
    - { url: /%C3%BC-gross, expect: allow }

- id: non-ascii/with-anchor
  about: A character just before $ is escaped.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /menú$
  checks:
    - { url: /men%C3%BA, expect: disallow }
    - { url: "/menú", expect: disallow }
    - { url: /men%C3%BAs, expect: allow }

- id: non-ascii/composed-pattern
  about: A composed character does not match its decomposed form.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /menú
  checks:
    - { url: /men%C3%BA, expect: disallow }
    - { url: /menu%CC%81, expect: allow }
    - { url: "/menu\u0301", expect: allow }

- id: non-ascii/decomposed-pattern
  about: A decomposed character is not composed.
  requirement: non-ascii-encoded
  robots: "User-agent: *\nDisallow: /menu\u0301\n"
  checks:
    - { url: /menu%CC%81, expect: disallow }
    - { url: /men%C3%BA, expect: allow }

- id: non-ascii/compatibility-characters
  about: Ligatures and full-width letters are not folded to ASCII.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /ﬁle
    Disallow: /abc
  checks:
    - { url: /%EF%AC%81le, expect: disallow }
    - { url: /file, expect: allow }
    - { url: /%EF%BD%81bc, expect: allow }

- id: non-ascii/full-width-specials
  about: "The full-width forms of *, $ and # are ordinary characters."
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /a＊b
    Disallow: /c＄
    Disallow: /d＃e
  checks:
    - { url: /a%EF%BC%8Ab, expect: disallow }
    - { url: /axb, expect: allow }
    - { url: /c%EF%BC%84, expect: disallow }
    - { url: /c, expect: allow }
    - { url: /d%EF%BC%83e, expect: disallow }
    - { url: /d, expect: allow }

- id: non-ascii/invisible-characters
  about: Zero-width characters inside a pattern, U+FEFF among them, are kept.
  requirement: non-ascii-encoded
  robots: "User-agent: *\nDisallow: /a\uFEFFb\nDisallow: /c\u200Bd\n"
  checks:
    - { url: /a%EF%BB%BFb, expect: disallow }
    - { url: /ab, expect: allow }
    - { url: /c%E2%80%8Bd, expect: disallow }
    - { url: /cd, expect: allow }

- id: non-ascii/replacement-character
  about: A well-formed U+FFFD in a pattern is an ordinary character.
  requirement: non-ascii-encoded
  robots: "User-agent: *\nDisallow: /a\uFFFDb\n"
  checks:
    - { url: /a%EF%BF%BDb, expect: disallow }
    - { url: /ab, expect: allow }
    - { url: /a%FFb, expect: allow }

- id: non-ascii/not-latin-1
  about: A character is escaped as UTF-8, not as Latin-1, and not twice over.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /menú
  checks:
    - { url: /men%C3%BA, expect: disallow }
    - { url: /men%FA, expect: allow }
    - { url: /men%C3%83%C2%BA, expect: allow }

- id: non-ascii/escapes-that-are-not-utf-8
  about: Escapes that do not spell UTF-8 are compared as they are, and stay distinct.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /men%FA
  checks:
    - { url: /men%FA, expect: disallow }
    - { url: /men%F9, expect: allow }
    - { url: /men%C3%BA, expect: allow }
    - { url: /men%EF%BF%BD, expect: allow }
    - { url: /men, expect: allow }

- id: non-ascii/prefix-of-a-character
  about: Octets are compared, so the escape of a first byte matches each character that starts with it.
  requirement: non-ascii-encoded
  robots: |
    User-agent: *
    Disallow: /%D0
  checks:
    - { url: /%D0%BA, expect: disallow }
    - { url: /%D1%8B, expect: allow }

- id: non-ascii/across-buffer-boundaries
  about: A character is read whole when a power-of-two offset falls between its bytes.
  requirement: non-ascii-encoded
  robots:
    - "User-agent: *\n"
    - { pad-to: 1007 }
    - "Disallow: /1024/é\n"
    - { pad-to: 2031 }
    - "Disallow: /2048/é\n"
    - { pad-to: 4079 }
    - "Disallow: /4096/é\n"
    - { pad-to: 8175 }
    - "Disallow: /8192/é\n"
    - { pad-to: 16366 }
    - "Disallow: /16384/é\n"
    - { pad-to: 32750 }
    - "Disallow: /32768/é\n"
    - { pad-to: 65518 }
    - "Disallow: /65536/é\n"
  checks:
    - { url: /1024/%C3%A9, expect: disallow }
    - { url: /2048/%C3%A9, expect: disallow }
    - { url: /4096/%C3%A9, expect: disallow }
    - { url: /8192/%C3%A9, expect: disallow }
    - { url: /16384/%C3%A9, expect: disallow }
    - { url: /32768/%C3%A9, expect: disallow }
    - { url: /65536/%C3%A9, expect: disallow }
    - { url: /4096/e, expect: allow }
    - { url: /8192/e, expect: allow }
    - { url: /65536/e, expect: allow }

- id: non-ascii/after-byte-order-mark
  about: A byte order mark does not change how the characters of a later group are read.
  requirement: non-ascii-encoded
  robots:
    - { hex: "EF BB BF" }
    - "User-agent: BarBot\nDisallow: /bar\nUser-agent: FooBot\nDisallow: /menú\n"
  checks:
    - { url: /men%C3%BA, expect: disallow }
    - { url: /public, expect: allow }

- id: non-ascii/first-of-each-length
  about: The first characters of two, three and four bytes are encoded like any other.
  requirement: non-ascii-encoded
  robots: "User-agent: *\nDisallow: /a\u0080z\nDisallow: /b\u0800z\nDisallow: /c\U00010000z\n"
  checks:
    - { url: /a%C2%80z, expect: disallow }
    - { url: /b%E0%A0%80z, expect: disallow }
    - { url: /c%F0%90%80%80z, expect: disallow }
    - { url: /az, expect: allow }
