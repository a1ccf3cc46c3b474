# Input on which parsers tend to throw (RFC 9309, section 2.3.1.5). No verdict here depends on how the odd lines are
# read, unless it is marked open.

- id: no-error/key-alone
  about: A key with no colon and no value is no cause for an error.
  requirement: no-error
  robots: "User-agent: *\nDisallow: /private\nDisallow\nAllow \nUser-agent\nSitemap\nCrawl-delay\t\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/file-ends-in-key
  about: A file may stop in the middle of a key.
  requirement: no-error
  robots: "User-agent: *\nDisallow: /private\nDisa"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/file-ends-in-agent-line
  about: A user-agent line that the end of the file cuts off after its colon names no crawler.
  requirement: token-whole
  robots: "User-agent: *\nDisallow: /private\nUser-agent:"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/file-ends-in-character
  about: A file may stop in the middle of a UTF-8 character.
  requirement: no-error
  robots:
    - "User-agent: *\nDisallow: /private\n# "
    - { hex: "E2 82" }
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/file-ends-in-escape
  about: A file may stop in the middle of an escape.
  requirement: no-error
  robots: "User-agent: *\nDisallow: /private\nDisallow: /x%4"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/one-byte
  about: A file may be shorter than a byte order mark.
  requirement: no-error
  robots:
    - { hex: "EF" }
  checks:
    - { url: /page, expect: allow }

- id: no-error/byte-order-mark-only
  about: A file may hold a byte order mark and nothing else.
  requirement: no-error
  robots:
    - { hex: "EF BB BF" }
  checks:
    - { url: /page, expect: allow }

- id: no-error/white-space-only
  about: A file may hold only white space.
  requirement: no-error
  robots: " \t\r\n "
  checks:
    - { url: /page, expect: allow }

- id: no-error/rule-before-any-group
  about: A rule with no group to join is no cause for an error, and the groups after it count.
  requirement: no-error
  robots: |
    Disallow: /early
    Allow: /earlier
    User-agent: *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/malformed-escapes
  about: A % that starts no escape is no cause for an error.
  requirement: no-error
  robots: |
    User-agent: *
    Disallow: /x%
    Disallow: /x%2
    Disallow: /x%zz
    Disallow: /x%%
    Disallow: /x%u00e9
    Disallow: /x%é
    Disallow: /x%-1
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/odd-escapes-in-url
  about: Escapes in the URL that are unfinished or not UTF-8 are no cause for an error.
  requirement: no-error
  robots: |
    User-agent: *
    Disallow: /private
  checks:
    - { url: /private/%C3, expect: disallow }
    - { url: /private/%ED%A0%80, expect: disallow }
    - { url: "/private?off=50%", expect: disallow }
    - { url: /public/%FF, expect: allow }
    - { url: "/public?off=5%zz", expect: allow }

- id: no-error/broken-regular-expressions
  about: Patterns that would be broken regular expressions are no cause for an error.
  requirement: no-error
  robots: |
    User-agent: *
    Disallow: /x*(
    Disallow: /x*[z-a]
    Disallow: /x*{2,1}
    Disallow: /x*+?+
    Disallow: /x*(?<
    Disallow: /x*\
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/broken-urls
  about: Patterns that would be broken URLs are no cause for an error.
  requirement: no-error
  robots: |
    User-agent: *
    Disallow: //[x
    Disallow: http://[x
    Disallow: //x:port/
    Disallow: ://
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/lone-specials
  about: Patterns made only of special characters are no cause for an error.
  requirement: no-error
  robots: |
    User-agent: *
    Disallow: $
    Disallow: $$
    Disallow: ?
    Disallow: %
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/pattern-longer-than-url
  about: A pattern may be far longer than the URL.
  requirement: no-error
  robots: |
    User-agent: *
    Disallow: /a/very/long/pattern/*/that/goes/on$
    Disallow: /*another-long-ending$
    Disallow: /b
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: no-error/odd-agents
  about: User-agent values of any shape are no cause for an error.
  requirement: no-error
  robots: |
    User-agent: FooBot
    Disallow: /private
    User-agent: (
    User-agent: [a
    User-agent: +
    User-agent: \
    User-agent: /
    User-agent: 机器人
    User-agent: İ
    Disallow: /x
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/ill-formed-utf-8
  about: Surrogates, overlong forms and stray bytes are no cause for an error, in any part of a line.
  requirement: no-error
  robots:
    - "User-agent: *\nDisallow: /private\nDisallow: /x"
    - { hex: "ED A0 80 C0 AF F4 90 80 80 80" }
    - "\n"
    - { hex: "FF FE FD" }
    - ": /x\nUser-agent: "
    - { hex: "E9 FF" }
    - "\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/every-byte
  about: A line may hold every byte but the line ends.
  requirement: no-error
  robots:
    - "User-agent: *\nDisallow: /private\n"
    - { hex: "00 01 02 03 04 05 06 07 08 09 0B 0C 0E 0F 10 11 12 13 14 15 16 17 18 19 1A 1B 1C 1D 1E 1F" }
    - { hex: "20 21 22 23 24 25 26 27 28 29 2A 2B 2C 2D 2E 2F 30 31 32 33 34 35 36 37 38 39 3A 3B 3C 3D 3E 3F" }
    - { hex: "40 41 42 43 44 45 46 47 48 49 4A 4B 4C 4D 4E 4F 50 51 52 53 54 55 56 57 58 59 5A 5B 5C 5D 5E 5F" }
    - { hex: "60 61 62 63 64 65 66 67 68 69 6A 6B 6C 6D 6E 6F 70 71 72 73 74 75 76 77 78 79 7A 7B 7C 7D 7E 7F" }
    - { hex: "80 81 82 83 84 85 86 87 88 89 8A 8B 8C 8D 8E 8F 90 91 92 93 94 95 96 97 98 99 9A 9B 9C 9D 9E 9F" }
    - { hex: "A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 AA AB AC AD AE AF B0 B1 B2 B3 B4 B5 B6 B7 B8 B9 BA BB BC BD BE BF" }
    - { hex: "C0 C1 C2 C3 C4 C5 C6 C7 C8 C9 CA CB CC CD CE CF D0 D1 D2 D3 D4 D5 D6 D7 D8 D9 DA DB DC DD DE DF" }
    - { hex: "E0 E1 E2 E3 E4 E5 E6 E7 E8 E9 EA EB EC ED EE EF F0 F1 F2 F3 F4 F5 F6 F7 F8 F9 FA FB FC FD FE FF" }
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/utf-16
  about: A UTF-16 file, decoded or not, is no cause for an error.
  requirement: no-error
  robots:
    - { hex: "FF FE" }
    - { hex: "55 00 73 00 65 00 72 00 2D 00 61 00 67 00 65 00 6E 00 74 00 3A 00 20 00 2A 00 0A 00" }
    - { hex: "44 00 69 00 73 00 61 00 6C 00 6C 00 6F 00 77 00 3A 00 20 00 2F 00 78 00 0A 00" }
  checks:
    - { url: /x, expect: { rfc9309: open, google: allow } }

- id: no-error/long-line-of-wide-characters
  about: A parser that shortens a long line does not fail when the cut falls inside a character.
  requirement: no-error
  robots:
    - "User-agent: *\nDisallow: /private\nDisallow: /"
    - { repeat: 35000, text: "é" }
    - "\nDisallow: /a"
    - { repeat: 35000, text: "é" }
    - "\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/wide-character-near-start-of-line
  about: A character of several bytes may lie across the offset at which a key would end.
  requirement: no-error
  robots: |
    User-agent: *
    Disallow: /private
    Allow: /…
    ……………
    x……………
    xx……………
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: no-error/digits-of-an-escaped-special
  about: A parser that escapes * and $ in the URL may find the digits of those escapes there.
  requirement: no-error
  robots: |
    User-agent: *
    Disallow: /*2A
    Disallow: /*24
  checks:
    - { url: /a*, expect: { rfc9309: open, google: allow } }
    - { url: /a$, expect: { rfc9309: open, google: allow } }
