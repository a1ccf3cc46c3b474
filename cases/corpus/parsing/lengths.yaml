# Lengths of patterns, lines, tokens and URLs, which RFC 9309 does not limit, in files well within 500 KiB (section
# 2.5).

- id: lengths/pattern-of-300-bytes
  about: A pattern of 300 bytes is neither dropped nor cut short.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 298, text: "x" }
    - "1\n"
  checks:
    - { url: ["/", { repeat: 298, text: "x" }, "1"], expect: disallow }
    - { url: ["/", { repeat: 298, text: "x" }, "2"], expect: allow }

- id: lengths/pattern-of-2100-bytes
  about: A pattern of 2,100 bytes is neither dropped nor cut short.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 2098, text: "x" }
    - "1\n"
  checks:
    - { url: ["/", { repeat: 2098, text: "x" }, "1"], expect: disallow }
    - { url: ["/", { repeat: 2098, text: "x" }, "2"], expect: allow }

- id: lengths/pattern-of-16000-bytes
  about: A pattern of 16,000 bytes is neither dropped nor cut short.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 15998, text: "x" }
    - "1\n"
  checks:
    - { url: ["/", { repeat: 15998, text: "x" }, "1"], expect: disallow }
    - { url: ["/", { repeat: 15998, text: "x" }, "2"], expect: allow }

- id: lengths/pattern-of-70000-bytes
  about: A pattern of 70,000 bytes is neither dropped nor cut short.
  requirement: { rfc9309: no-other-limit, google: google-line-length }
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 69998, text: "x" }
    - "1\n"
  checks:
    - { url: ["/", { repeat: 69998, text: "x" }, "1"], expect: disallow }
    - { url: ["/", { repeat: 69998, text: "x" }, "2"], expect: { rfc9309: allow, google: disallow } }
    - { url: /x, expect: { google: allow } }

- id: lengths/long-allow-pattern
  about: An allow pattern of 5,000 bytes is neither dropped nor cut short.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nAllow: /"
    - { repeat: 4998, text: "x" }
    - "1\nDisallow: /\n"
  checks:
    - { url: ["/", { repeat: 4998, text: "x" }, "1"], expect: allow }
    - { url: ["/", { repeat: 4998, text: "x" }, "2"], expect: disallow }

- id: lengths/length-past-127
  about: A pattern of 131 bytes outranks one of 101.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 130, text: "x" }
    - "\nAllow: /"
    - { repeat: 100, text: "x" }
    - "\nAllow: /"
    - { repeat: 130, text: "y" }
    - "\nDisallow: /"
    - { repeat: 100, text: "y" }
    - "\n"
  checks:
    - { url: ["/", { repeat: 130, text: "x" }], expect: disallow }
    - { url: ["/", { repeat: 130, text: "y" }], expect: allow }

- id: lengths/length-past-255
  about: A pattern of 261 bytes outranks one of 101.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 260, text: "x" }
    - "\nAllow: /"
    - { repeat: 100, text: "x" }
    - "\nAllow: /"
    - { repeat: 260, text: "y" }
    - "\nDisallow: /"
    - { repeat: 100, text: "y" }
    - "\n"
  checks:
    - { url: ["/", { repeat: 260, text: "x" }], expect: disallow }
    - { url: ["/", { repeat: 260, text: "y" }], expect: allow }

- id: lengths/two-long-patterns
  about: Of two patterns of over 4,096 bytes, the longer wins.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 4201, text: "x" }
    - "\nAllow: /"
    - { repeat: 4200, text: "x" }
    - "\nAllow: /"
    - { repeat: 4201, text: "y" }
    - "\nDisallow: /"
    - { repeat: 4200, text: "y" }
    - "\n"
  checks:
    - { url: ["/", { repeat: 4201, text: "x" }], expect: disallow }
    - { url: ["/", { repeat: 4201, text: "y" }], expect: allow }

- id: lengths/length-past-65535
  about: A pattern of 65,541 bytes outranks one of 101.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 65540, text: "x" }
    - "\nAllow: /"
    - { repeat: 100, text: "x" }
    - "\n"
  checks:
    - { url: ["/", { repeat: 65540, text: "x" }], expect: disallow }
    - { url: ["/", { repeat: 100, text: "x" }], expect: allow }

- id: lengths/long-comment
  about: A comment of 70,000 bytes harms neither its own rule nor the next.
  requirement: no-other-limit
  robots:
    - "User-agent: *\nDisallow: /one # "
    - { repeat: 70000, text: "x" }
    - "\nDisallow: /two\n"
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: lengths/long-comment-has-no-tail
  about: No part of a long comment is read as a line of its own.
  requirement: no-other-limit
  robots:
    - "User-agent: *\n#"
    - { repeat: 70000, text: " " }
    - "Disallow: /one\nDisallow: /two\n"
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: disallow }

- id: lengths/line-of-400-kb
  about: A rule counts after a single line of 400,000 bytes.
  requirement: no-other-limit
  robots:
    - "User-agent: *\n"
    - { repeat: 40000, text: "<br><br/>." }
    - "\nDisallow: /private\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: lengths/long-white-space
  about: Hundreds of spaces may stand around the key and the pattern.
  requirement: white-space
  robots:
    - "User-agent: *\n"
    - { repeat: 300, text: " " }
    - "Disallow"
    - { repeat: 300, text: " " }
    - ":"
    - { repeat: 300, text: " " }
    - "/private"
    - { repeat: 300, text: " " }
    - "\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: lengths/long-token
  about: A product token of 261 characters is compared to its end.
  requirement: no-other-limit
  agent: LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-LongRobot-A
  robots:
    - "User-agent: "
    - { repeat: 26, text: "LongRobot-" }
    - "A\nDisallow: /own\nUser-agent: "
    - { repeat: 26, text: "LongRobot-" }
    - "B\nDisallow: /other\n"
  checks:
    - { url: /own, expect: disallow }
    - { url: /other, expect: allow }

- id: lengths/long-url
  about: A URL of 2,100 or 70,000 bytes is matched to its end.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*.zip
  checks:
    - { url: ["/", { repeat: 2100, text: "x" }, ".zip"], expect: disallow }
    - { url: ["/", { repeat: 2100, text: "x" }, ".txt"], expect: allow }
    - { url: ["/", { repeat: 70000, text: "x" }, ".zip"], expect: disallow }
    - { url: ["/", { repeat: 70000, text: "x" }, ".txt"], expect: allow }

- id: lengths/deep-url
  about: A URL of 1,100 segments or parameters is matched to its end.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*last
  checks:
    - { url: [{ repeat: 1100, text: "/d" }, "/last"], expect: disallow }
    - { url: ["/?", { repeat: 1100, text: "p{n}=1&" }, "last"], expect: disallow }
    - { url: [{ repeat: 1100, text: "/d" }, "/other"], expect: allow }

- id: lengths/many-escapes
  about: Each of 300 characters outside ASCII is escaped.
  requirement: non-ascii-encoded
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 300, text: "é" }
    - "1\n"
  checks:
    - { url: ["/", { repeat: 300, text: "%C3%A9" }, "1"], expect: disallow }
    - { url: ["/", { repeat: 300, text: "%C3%A9" }, "2"], expect: allow }

- id: lengths/twenty-wildcards
  about: Each of 20 wildcards in a pattern counts.
  requirement: wildcard
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 20, text: "*_{n}-" }
    - "\n"
  checks:
    - { url: ["/", { repeat: 20, text: "x_{n}-" }], expect: disallow }
    - { url: ["/", { repeat: 19, text: "x_{n}-" }], expect: allow }

- id: lengths/wildcards-in-allow
  about: Each of 120 wildcards in an allow pattern counts.
  requirement: wildcard
  robots:
    - "User-agent: *\nAllow: /"
    - { repeat: 120, text: "*_{n}-" }
    - "\nDisallow: /\n"
  checks:
    - { url: ["/", { repeat: 120, text: "x_{n}-" }], expect: allow }
    - { url: ["/", { repeat: 119, text: "x_{n}-" }], expect: disallow }

- id: lengths/hundreds-of-wildcards
  about: Each of 260 wildcards in a pattern counts.
  requirement: wildcard
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 260, text: "*_{n}-" }
    - "\n"
  checks:
    - { url: ["/", { repeat: 260, text: "x_{n}-" }], expect: disallow }
    - { url: ["/", { repeat: 259, text: "x_{n}-" }], expect: allow }

- id: lengths/over-a-thousand-wildcards
  about: A pattern with 1,100 wildcards matches, which is deeper than some languages let a matcher recurse.
  requirement: wildcard
  robots:
    - "User-agent: *\nDisallow: /"
    - { repeat: 1100, text: "*_{n}-" }
    - "\n"
  checks:
    - { url: ["/", { repeat: 1100, text: "x_{n}-" }], expect: disallow }
    - { url: /public, expect: allow }
