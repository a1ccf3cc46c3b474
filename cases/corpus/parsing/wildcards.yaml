# The wildcard * (RFC 9309, section 2.2.3).

- id: wildcards/some-characters
  about: A * stands for one character or several.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - { url: /abz, expect: disallow }
    - { url: /abcdefz, expect: disallow }
    - { url: /abc, expect: allow }
    - { url: /bz, expect: allow }

- id: wildcards/no-characters
  about: A * may stand for nothing.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - { url: /az, expect: disallow }
    - { url: /a, expect: allow }

- id: wildcards/crosses-slashes
  about: A * may stand for several path segments.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - { url: /a/b/c/z, expect: disallow }
    - { url: /a/b/c/, expect: allow }

- id: wildcards/crosses-into-query
  about: A * may run from the path into the query.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - { url: "/a?x=z", expect: disallow }
    - { url: "/a/b?x=1&y=z", expect: disallow }
    - { url: "/a?x=y", expect: allow }

- id: wildcards/inside-query
  about: A * works inside the query, across parameters.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /list?*sort=
  checks:
    - { url: "/list?sort=up", expect: disallow }
    - { url: "/list?page=2&n=5&sort=up", expect: disallow }
    - { url: "/list?page=2", expect: allow }
    - { url: /list/sort=up, expect: allow }

- id: wildcards/crosses-punctuation
  about: A * stands for dots and other punctuation, also at the start of a segment.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a/*z
  checks:
    - { url: /a/.hidden.z, expect: disallow }
    - { url: "/a/-_~!$&'()+,;=:@z", expect: disallow }
    - { url: /a/.hidden, expect: allow }

- id: wildcards/crosses-escapes
  about: A * stands for escapes and for characters outside ASCII.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - { url: /a%20z, expect: disallow }
    - { url: /a%2Fz, expect: disallow }
    - { url: /a%C3%A9z, expect: disallow }
    - { url: "/aéz", expect: disallow }
    - { url: "/a🤖z", expect: disallow }
    - { url: /a%FFz, expect: disallow }
    - { url: /a%20y, expect: allow }

- id: wildcards/crosses-escaped-line-ends
  about: A * stands for escaped line ends too.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - { url: /a%0Az, expect: disallow }
    - { url: /a%0Dz, expect: disallow }
    - { url: /a%E2%80%A8z, expect: disallow }
    - { url: /a%00z, expect: disallow }
    - { url: /a%0Ay, expect: allow }

- id: wildcards/whole-segment
  about: A * between slashes needs both slashes.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a/*/z
  checks:
    - { url: /a/b/z, expect: disallow }
    - { url: /a/b/c/z, expect: disallow }
    - { url: /a//z, expect: disallow }
    - { url: /a/z, expect: allow }

- id: wildcards/still-a-prefix
  about: A pattern with a wildcard need not reach the end of the URL.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*.bak
  checks:
    - { url: /a.bak, expect: disallow }
    - { url: /a.bak2, expect: disallow }
    - { url: "/a.bak/b?x=1", expect: disallow }
    - { url: /a.ba, expect: allow }

- id: wildcards/at-the-end
  about: A final * adds nothing to what a pattern matches.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /tmp*
  checks:
    - { url: /tmp, expect: disallow }
    - { url: /tmp1, expect: disallow }
    - { url: /tmp/a/b, expect: disallow }
    - { url: /tm, expect: allow }
    - { url: /temp, expect: allow }

- id: wildcards/after-final-slash
  about: A final /* still needs its slash.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /tmp/*
  checks:
    - { url: /tmp/, expect: disallow }
    - { url: /tmp/a, expect: disallow }
    - { url: /tmp, expect: allow }
    - { url: /tmp1, expect: allow }

- id: wildcards/everything
  about: The pattern /* matches every path, the root included.
  requirement: wildcard
  source: Google, How Google interprets the robots.txt specification
  robots: |
    User-agent: FooBot
    Disallow: /*
  checks:
    - { url: /, expect: disallow }
    - { url: /page, expect: disallow }
    - { url: /page, agent: BarBot, expect: allow }

- id: wildcards/two-wildcards
  about: The second * of a pattern is a wildcard too.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*m*z
  checks:
    - { url: /a1m2z, expect: disallow }
    - { url: /amz, expect: disallow }
    - { url: /a1m2, expect: allow }
    - { url: /a12z, expect: allow }

- id: wildcards/five-wildcards
  about: Every part between wildcards must be present.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*b*c*d*e*f
  checks:
    - { url: /a1b2c3d4e5f, expect: disallow }
    - { url: /abcdef, expect: disallow }
    - { url: /a1b2d4e5f, expect: allow }
    - { url: /a1b2c3d4f, expect: allow }
    - { url: /a1b2c3d4e5, expect: allow }

- id: wildcards/parts-in-order
  about: The parts of a pattern must come in their order.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*one*two
  checks:
    - { url: /one/two, expect: disallow }
    - { url: /two/one/two, expect: disallow }
    - { url: /two/one, expect: allow }

- id: wildcards/doubled
  about: Several * in a row act as one.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a**z
    Disallow: /b***y
  checks:
    - { url: /az, expect: disallow }
    - { url: /a/1/z, expect: disallow }
    - { url: /by, expect: disallow }
    - { url: /b12y, expect: disallow }
    - { url: /a1, expect: allow }
    - { url: /b1, expect: allow }

- id: wildcards/doubled-is-no-globstar
  about: The text /**/ needs both of its slashes.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a/**/z
  checks:
    - { url: /a/b/c/z, expect: disallow }
    - { url: /a/z, expect: allow }

- id: wildcards/false-start
  about: A * goes on past a place where the following text only begins to match.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*/edit
  checks:
    - { url: /a/editor, expect: disallow }
    - { url: /a/ed/edit, expect: disallow }
    - { url: /a/e/b/c/edit, expect: disallow }
    - { url: /a/ed/it, expect: allow }

- id: wildcards/overlapping-false-start
  about: The text after * may begin inside a failed attempt to match it.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*aab
    Disallow: /*xyxz
  checks:
    - { url: /aaab, expect: disallow }
    - { url: /xyxyxz, expect: disallow }
    - { url: /abab, expect: allow }
    - { url: /xyxy, expect: allow }

- id: wildcards/gives-back
  about: A * leaves enough for the rest of the pattern, although its next part occurs again later.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*a*b
  checks:
    - { url: /a-b-a, expect: disallow }
    - { url: /b-a-a, expect: allow }

- id: wildcards/prefix-is-not-reused
  about: The text after * cannot overlap the text before it.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /ab*bc
  checks:
    - { url: /abbc, expect: disallow }
    - { url: /abc, expect: allow }

- id: wildcards/parts-are-not-reused
  about: A part that the pattern repeats must occur as often in the URL.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*ab*ab
    Disallow: /*xyx*xyx
  checks:
    - { url: /abab, expect: disallow }
    - { url: /ab, expect: allow }
    - { url: /xyxxyx, expect: disallow }
    - { url: /xyxyx, expect: allow }

- id: wildcards/first-slash-is-not-reused
  about: The pattern /*/ needs a second slash.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*/
  checks:
    - { url: /a/, expect: disallow }
    - { url: /a/b, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /, expect: allow }

- id: wildcards/question-mark-after-star
  about: A ? after * is a literal ?, so only URLs with a query match.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /shop*?
  checks:
    - { url: "/shop/hats?size=2", expect: disallow }
    - { url: "/shop?", expect: disallow }
    - { url: /shop/hats, expect: allow }

- id: wildcards/dot-before-star
  about: A dot before * is a literal dot.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a.*z
  checks:
    - { url: /a.bz, expect: disallow }
    - { url: /abz, expect: allow }
    - { url: /az, expect: allow }

- id: wildcards/star-in-url
  about: A * in the URL is a character that a wildcard can stand for.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - { url: "/a*z", expect: disallow }
    - { url: "/a*bz", expect: disallow }
    - { url: "/a**z", expect: disallow }
    - { url: "/a*", expect: allow }

- id: wildcards/punctuation-after-star
  about: The text after * may hold any punctuation.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /a*.+(b)_-!&',;=:@~
    Disallow: /c*?[0-9][]{2}{x,y}|^z
  checks:
    - { url: "/a1.+(b)_-!&',;=:@~", expect: disallow }
    - { url: "/a1.+(b)", expect: allow }
    - { url: "/c1?[0-9][]{2}{x,y}|^z", expect: disallow }
    - { url: "/c1?[0-9]", expect: allow }

- id: wildcards/in-allow
  about: An allow pattern may have wildcards.
  requirement: wildcard
  robots: |
    User-agent: *
    Allow: /shop/*/photo*.jpg
    Disallow: /shop/
  checks:
    - { url: /shop/a/b/photo1.jpg, expect: allow }
    - { url: /shop/a/b/price.txt, expect: disallow }

- id: wildcards/in-named-group
  about: Wildcards work in a named group, in each of its rules.
  requirement: wildcard
  robots: |
    User-agent: FooBot
    Disallow: /*.one
    Disallow: /plain
    Disallow: /*.two
  checks:
    - { url: /a.one, expect: disallow }
    - { url: /a.two, expect: disallow }
    - { url: /a.three, expect: allow }

- id: wildcards/allow-is-still-a-prefix
  about: An allow pattern with a wildcard need not reach the end of the URL.
  requirement: wildcard
  robots: |
    User-agent: *
    Allow: /*.css
    Allow: /img/*
    Allow: /a**z
    Disallow: /
  checks:
    - { url: "/a.css?v=2", expect: allow }
    - { url: /img/a, expect: allow }
    - { url: /img, expect: disallow }
    - { url: /az, expect: allow }
    - { url: /b.js, expect: disallow }

- id: wildcards/allow-crosses-into-query
  about: A * in an allow pattern runs into the query and across its parameters.
  requirement: wildcard
  robots: |
    User-agent: *
    Allow: /list*page=
    Allow: /find?*lang=
    Disallow: /
  checks:
    - { url: "/list?a=1&b=%20&page=2", expect: allow }
    - { url: "/find?q=a&lang=en", expect: allow }
    - { url: "/list?a=1", expect: disallow }

- id: wildcards/escaped-false-start
  about: The text after * is still found when it first occurs with its slash escaped.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*x/y
  checks:
    - { url: /x%2Fy/x/y, expect: disallow }
    - { url: /x/z, expect: allow }

- id: wildcards/false-start-overlaps-match
  about: Text after a * is found even where it starts inside a false start.
  requirement: wildcard
  robots: |
    User-agent: *
    Disallow: /*aab*c
  checks:
    - { url: /aaabc, expect: disallow }
    - { url: /aaacb, expect: allow }
