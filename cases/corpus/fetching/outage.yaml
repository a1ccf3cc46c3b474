# The file stays unreachable for hours or weeks. These cases need a library that takes the time from its caller.

- id: outage/cached-rule-stays
  about: A server error does not lift a rule of the cached copy.
  requirement: server-error
  fetch:
    serve:
      - { url: /robots.txt, body: "User-agent: *\nDisallow: /private\n" }
      - { url: /robots.txt, from-hour: 1, status: 503 }
    checks:
      - { url: /private, expect: disallow }
      - { url: /private, hour: 25, expect: disallow }

- id: outage/first-hours
  about: Early in an outage the RFC lets the cached copy stand. Google stops crawling.
  requirement: { rfc9309: caching, google: google-server-error }
  source: Google, How Google interprets the robots.txt specification
  fetch:
    serve:
      - { url: /robots.txt, body: "User-agent: *\nDisallow: /private\n" }
      - { url: /robots.txt, from-hour: 1, status: 503 }
    checks:
      - { url: /public, expect: allow }
      - { url: /public, hour: 25, expect: { rfc9309: open, google: disallow } }
      - { url: /public, hour: 36, expect: { rfc9309: open, google: disallow } }

- id: outage/last-good-copy
  about: After 12 hours of errors Google goes back to the last good copy.
  requirement: google-last-good-copy
  source: Google, How Google interprets the robots.txt specification
  fetch:
    serve:
      - { url: /robots.txt, body: "User-agent: *\nDisallow: /private\n" }
      - { url: /robots.txt, from-hour: 1, status: 503 }
    checks:
      - { url: /public, expect: allow }
      - { url: /public, hour: 25, expect: disallow }
      - { url: /private, hour: 38, expect: disallow }
      - { url: /public, hour: 38, expect: allow }
      - { url: /private, hour: 700, expect: disallow }
      - { url: /public, hour: 700, expect: allow }

- id: outage/no-copy
  about: With no copy, the RFC still disallows everything after 13 hours of errors. Google no longer does.
  requirement: { rfc9309: server-error, google: google-last-good-copy }
  source: Google, How Google interprets the robots.txt specification
  fetch:
    serve:
      - { url: /robots.txt, status: 503 }
    checks:
      - { url: /public, expect: disallow }
      - { url: /public, hour: 11, expect: disallow }
      # Google does not say to which period this instant belongs.
      - { url: /public, hour: 12, expect: { google: open } }
      - { url: /public, hour: 13, expect: { rfc9309: disallow, google: allow } }

- id: outage/over-30-days
  about: The file has been unreachable for more than 30 days.
  requirement: { rfc9309: long-outage, google: google-long-outage }
  fetch:
    serve:
      - { url: /robots.txt, body: "User-agent: *\nDisallow: /private\n" }
      - { url: /robots.txt, from-hour: 1, status: 503 }
    checks:
      - { url: /private, expect: disallow }
      - { url: /private, hour: 25, expect: disallow }
      - { url: /private, hour: 745, expect: open }
      - { url: /private, hour: 800, expect: open }
      - { url: /public, hour: 800, expect: open }

- id: outage/recovery
  about: A day after an outage has ended, the file counts again.
  requirement: cache-24-hours
  fetch:
    serve:
      - { url: /robots.txt, status: 503 }
      - { url: /robots.txt, from-hour: 1, body: "User-agent: *\nDisallow: /private\n" }
    checks:
      - { url: /public, expect: disallow }
      - { url: /private, hour: 25, expect: disallow }
      - { url: /public, hour: 25, expect: { google: allow } }

- id: outage/error-with-max-age
  about: A max-age on a server error does not keep the crawler from finding the file a day later.
  requirement: cache-24-hours
  fetch:
    serve:
      - { url: /robots.txt, status: 503, max-age: 604800 }
      - { url: /robots.txt, from-hour: 1, body: "User-agent: *\nDisallow: /private\n" }
    checks:
      - { url: /private, expect: disallow }
      - { url: /private, hour: 25, expect: disallow }

- id: outage/redirect-to-nowhere
  about: A redirect that does not say where to need not count as an outage, however long it lasts.
  requirement: more-redirects
  fetch:
    serve:
      - { url: /robots.txt, status: 302 }
    checks:
      - { url: /public, expect: open }
      - { url: /public, hour: 13, expect: open }
