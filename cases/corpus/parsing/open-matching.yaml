# Questions about matching that RFC 9309 leaves open, with Google's answers.

- id: open-matching/four-ways-to-count
  about: Three contests that together show which octets a parser counts.
  requirement: { rfc9309: open-most-octets, google: google-rule-length }
  robots: |
    User-agent: *
    Allow: /éé
    Disallow: /%C3%A9
    Allow: /shop/
    Disallow: /*z
    Allow: /blog/post
    Disallow: /blog*
  checks:
    - { url: /%C3%A9%C3%A9, expect: { rfc9309: open, google: allow } }
    - { url: /shop/z, expect: { rfc9309: open, google: allow } }
    - { url: /blog/post/1, expect: { rfc9309: open, google: allow } }
    - { url: /blog/other, expect: { google: disallow } }

- id: open-matching/short-wildcard-allow
  about: A short allow with a wildcard may lose to a longer pattern, or win by the text that it matches.
  requirement: { rfc9309: open-most-octets, google: google-rule-length }
  robots: |
    User-agent: *
    Disallow: /assets/
    Allow: /*.js
  checks:
    - { url: /assets/app.js, expect: { rfc9309: open, google: disallow } }
    - { url: /app.js, expect: { google: allow } }

- id: open-matching/anchor-as-an-octet
  about: A disallow that adds $ to the allow's pattern is longer as a pattern but matches the same text.
  requirement: { rfc9309: open-most-octets, google: google-rule-length }
  robots: |
    User-agent: *
    Allow: /page
    Disallow: /page$
  checks:
    - { url: /page, expect: { rfc9309: open, google: disallow } }
    - { url: /pages, expect: { google: allow } }

- id: open-matching/star-as-an-octet
  about: >-
    Disallow /* against allow / is open. Google's page calls the two patterns equivalent, but its parser counts the
    *.
  requirement: { rfc9309: open-most-octets, google: google-rule-length }
  source: Google, How Google interprets the robots.txt specification
  robots: |
    User-agent: *
    Allow: /
    Disallow: /*
  checks:
    - { url: /page, expect: { rfc9309: open, google: disallow } }
    - { url: /, expect: { rfc9309: open, google: disallow } }

- id: open-matching/star-padding
  about: >-
    Padding a pattern with * wins only where the pattern is what is counted. The article says that it works, which
    holds for Google but is not required.
  requirement: { rfc9309: open-most-octets, google: google-rule-length }
  source: Semetrical, guide to the robots.txt file (in Spanish)
  robots: |
    User-agent: *
    Allow: /make-longer/a
    Disallow: ********/make-longer
  checks:
    - { url: /make-longer/a, expect: { rfc9309: open, google: disallow } }
    - { url: /other, expect: { google: allow } }

- id: open-matching/leading-star-as-an-octet
  about: A pattern that starts with * is counted as it stands, with no slash put in front.
  requirement: { rfc9309: open-most-octets, google: google-rule-length }
  robots: |
    User-agent: *
    Allow: /ab
    Disallow: *cd
    Disallow: /xyz
    Allow: *st
  checks:
    - { url: /abcd, expect: { rfc9309: open, google: allow } }
    - { url: /xyzst, expect: { rfc9309: open, google: disallow } }

- id: open-matching/comma-against-escape
  about: A comma in a pattern may equal its escape nowhere, in the query, or in the path too.
  requirement: { rfc9309: open-reserved-escape, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /a,b
    Disallow: /find?q=a,b
  checks:
    - { url: /a%2Cb, expect: { rfc9309: open, google: allow } }
    - { url: "/find?q=a%2Cb", expect: { rfc9309: open, google: allow } }
    - { url: "/a,b", expect: { google: disallow } }

- id: open-matching/escape-against-comma
  about: An escaped comma in a pattern may equal a raw one nowhere, in the query, or in the path too.
  requirement: { rfc9309: open-reserved-escape, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /a%2Cb
    Disallow: /find?q=a%2Cb
  checks:
    - { url: "/a,b", expect: { rfc9309: open, google: allow } }
    - { url: "/find?q=a,b", expect: { rfc9309: open, google: allow } }
    - { url: /a%2Cb, expect: { google: disallow } }

- id: open-matching/at-sign-against-escape
  about: An @ in a pattern may equal its escape nowhere, in the query, or in the path too.
  requirement: { rfc9309: open-reserved-escape, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /@ana
    Disallow: /find?q=@ana
  checks:
    - { url: /%40ana, expect: { rfc9309: open, google: allow } }
    - { url: "/find?q=%40ana", expect: { rfc9309: open, google: allow } }
    - { url: "/@ana", expect: { google: disallow } }

- id: open-matching/space-in-pattern
  about: A space in a pattern may equal its escape, stay as written, end the pattern, or spoil the line.
  requirement: { rfc9309: open-non-uri-character, google: google-encoding }
  robots: |
    User-agent: FooBot
    Disallow: /my files
    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /my%20files, expect: { rfc9309: open, google: allow } }
    - { url: /my-photos, expect: { rfc9309: open, google: allow } }
    - { url: /bar, expect: { rfc9309: open, google: allow } }
    - { url: /bar, agent: BarBot, expect: { google: disallow } }

- id: open-matching/bar-against-escape
  about: A vertical bar in a pattern may or may not equal its escape.
  requirement: { rfc9309: open-non-uri-character, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /a|b
  checks:
    - { url: /a%7Cb, expect: { rfc9309: open, google: allow } }

- id: open-matching/stray-percent
  about: A % that starts no escape may or may not equal %25.
  requirement: { rfc9309: open-non-uri-character, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /50%off
  checks:
    - { url: /50%25off, expect: { rfc9309: open, google: allow } }

- id: open-matching/text-starts-inside-escape
  about: The text after * may or may not match the digits of an escape.
  requirement: { rfc9309: open-escape-width, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /*20
  checks:
    - { url: /a%20b, expect: { rfc9309: open, google: disallow } }
    - { url: /a%21b, expect: { google: allow } }

- id: open-matching/suffix-inside-escape
  about: The text before $ may or may not match the last digit of an escape.
  requirement: { rfc9309: open-escape-width, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /*9$
  checks:
    - { url: /th%C3%A9, expect: { rfc9309: open, google: disallow } }
    - { url: /th%C3%A8, expect: { google: allow } }

- id: open-matching/dollar-inside-pattern
  about: A $ inside a pattern may be literal, anchor the pattern there, or keep it from matching.
  requirement: { rfc9309: open-inner-dollar, google: google-inner-dollar }
  robots: |
    User-agent: *
    Disallow: /price$list
  checks:
    - { url: "/price$list", expect: { rfc9309: open, google: disallow } }
    - { url: /price, expect: { rfc9309: open, google: allow } }

- id: open-matching/doubled-dollar
  about: In $$ the first may be literal, the anchor, or keep the pattern from matching.
  requirement: { rfc9309: open-inner-dollar, google: google-inner-dollar }
  robots: |
    User-agent: *
    Disallow: /price$$
  checks:
    - { url: "/price$", expect: { rfc9309: open, google: disallow } }
    - { url: /price, expect: { rfc9309: open, google: allow } }
    - { url: "/price$list", expect: { google: allow } }

- id: open-matching/dollar-before-star
  about: A $ before a final * may be literal, the anchor, or keep the pattern from matching.
  requirement: { rfc9309: open-inner-dollar, google: google-inner-dollar }
  robots: |
    User-agent: *
    Disallow: /price$*
  checks:
    - { url: "/price$list", expect: { rfc9309: open, google: disallow } }
    - { url: /price, expect: { rfc9309: open, google: allow } }

- id: open-matching/dollar-inside-allow
  about: A $ inside an allow pattern has the same readings.
  requirement: { rfc9309: open-inner-dollar, google: google-inner-dollar }
  robots: |
    User-agent: *
    Allow: /api/$metadata
    Disallow: /api
  checks:
    - { url: "/api/$metadata", expect: { rfc9309: open, google: allow } }
    - { url: /api/, expect: { rfc9309: open, google: disallow } }

- id: open-matching/slash-outside-query-value
  about: Figure 4 settles a slash in a query value only; in a parameter's name it may or may not equal its escape.
  requirement: { rfc9309: open-reserved-escape, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /find?q=1&a/b
  checks:
    - { url: "/find?q=1&a%2Fb", expect: { rfc9309: open, google: allow } }
    - { url: "/find?q=1&a/b", expect: { google: disallow } }

- id: open-matching/word-starts-inside-escape
  about: The text after * may or may not start at the digits of an escape and run on past it.
  requirement: { rfc9309: open-escape-width, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /*20files
  checks:
    - { url: /a%20files, expect: { rfc9309: open, google: disallow } }
    - { url: /a%21files, expect: { google: allow } }

- id: open-matching/digits-of-an-encoded-character
  about: The text after * may or may not match the digits that encoding gives to a character of the URL.
  requirement: { rfc9309: open-escape-width, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /*2F
    Disallow: /*7C
  checks:
    - { url: "/go?to=x/y", expect: { rfc9309: open, google: allow } }
    - { url: "/go?to=x|y", expect: { rfc9309: open, google: allow } }
    - { url: "/go?to=x%2Fy", expect: { google: disallow } }

- id: open-matching/two-wildcards-into-query
  about: A parser that escapes the URL's query may match an escape after a wildcard, but not one beside a raw slash.
  requirement: { rfc9309: open-reserved-escape, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /*%2F
    Allow: /*%2F/docs
  checks:
    - { url: "/go?to=//docs", expect: { rfc9309: open, google: allow } }

- id: open-matching/value-after-second-question-mark
  about: Figure 4 does not settle a value after a second ?, which is itself data.
  requirement: { rfc9309: open-reserved-escape, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /go?a=%2F
    Allow: /*page?to=%2F
  checks:
    - { url: "/go?a=/&next=page?to=/", expect: { rfc9309: open, google: allow } }

- id: open-matching/wildcard-into-query
  about: An escape after a wildcard may or may not match the reserved character in the URL's query.
  requirement: { rfc9309: open-reserved-escape, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /*%2C
  checks:
    - { url: "/list?a,b", expect: { rfc9309: open, google: allow } }
    - { url: "/list?a%2Cb", expect: { google: disallow } }

- id: open-matching/comma-in-path-and-query
  about: A comma may equal its escape in the query, and not in the path of the same URL.
  requirement: { rfc9309: open-reserved-escape, google: google-encoding }
  robots: |
    User-agent: *
    Disallow: /a,b?c%2C
    Allow: /a%2Cb?c%2Cd
  checks:
    - { url: "/a,b?c,d", expect: { rfc9309: open, google: allow } }
