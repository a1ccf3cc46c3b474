# Which part of the URL is matched (RFC 9309, section 2.2.2). URL libraries tend to drop or tidy these parts.

- id: urls/query-is-matched
  about: A pattern may reach into the query.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /find?q=cats
  checks:
    - { url: "/find?q=cats", expect: disallow }
    - { url: "/find?q=cats&page=2", expect: disallow }
    - { url: "/find?q=dogs", expect: allow }
    - { url: /find, expect: allow }

- id: urls/query-does-not-hide-path
  about: A rule for a path also matches that path with a query.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /find
  checks:
    - { url: "/find?q=cats", expect: disallow }
    - { url: "/list?q=cats", expect: allow }

- id: urls/query-in-allow
  about: An allow pattern may reach into the query.
  requirement: path-and-query
  robots: |
    User-agent: *
    Allow: /view?mode=public
    Disallow: /view
  checks:
    - { url: "/view?mode=public", expect: allow }
    - { url: "/view?mode=edit", expect: disallow }
    - { url: /view, expect: disallow }

- id: urls/query-on-root
  about: A query may follow the first slash directly.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /?page=
  checks:
    - { url: "/?page=2", expect: disallow }
    - { url: /, expect: allow }
    - { url: "/list?page=2", expect: allow }

- id: urls/question-mark-ends-pattern
  about: A ? at the end of a pattern is kept, so only URLs with a query match.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /find?
  checks:
    - { url: "/find?q=cats", expect: disallow }
    - { url: /find, expect: allow }
    - { url: /finder, expect: allow }

- id: urls/question-mark-ends-url
  about: A ? at the end of the URL is kept although the query is empty.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /find?
  checks:
    - { url: "/find?", expect: disallow }
    - { url: /find, expect: allow }

- id: urls/empty-query-is-not-the-end
  about: A URL with an empty query does not end where its path does.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /find$
    Disallow: /private
  checks:
    - { url: "/find?", expect: allow }
    - { url: "/private?", expect: disallow }

- id: urls/empty-query-before-fragment
  about: An empty query is kept when a fragment follows it.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /find?
  checks:
    - { url: "/find?#top", expect: disallow }
    - { url: "/find#top", expect: allow }

- id: urls/punctuation-ends-url
  about: A dot or an ampersand at the end of the URL is kept.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /one.
    Disallow: /two?x=1&
  checks:
    - { url: /one., expect: disallow }
    - { url: /one, expect: allow }
    - { url: "/two?x=1&", expect: disallow }
    - { url: "/two?x=1", expect: allow }

- id: urls/second-question-mark
  about: A second ? is part of the query.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /go?to=a?b
  checks:
    - { url: "/go?to=a?b", expect: disallow }
    - { url: "/go?to=a?c", expect: allow }
    - { url: "/go?to=a", expect: allow }

- id: urls/parameter-order
  about: Query parameters are not sorted.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /list?b=2&a=1
    Disallow: /find?a=1&b=2
  checks:
    - { url: "/list?b=2&a=1", expect: disallow }
    - { url: "/list?a=1&b=2", expect: allow }
    - { url: "/find?a=1&b=2", expect: disallow }
    - { url: "/find?b=2&a=1", expect: allow }

- id: urls/empty-parameters
  about: A parameter with no value keeps or lacks its = as written.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /one?flag=
    Disallow: /two?flag&x
  checks:
    - { url: "/one?flag=", expect: disallow }
    - { url: "/one?flag", expect: allow }
    - { url: "/two?flag&x", expect: disallow }
    - { url: "/two?flag=&x", expect: allow }

- id: urls/repeated-parameters
  about: Repeated parameters and doubled ampersands stay as they are.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /one?t=1&t=2
    Disallow: /two?a&&b
  checks:
    - { url: "/one?t=1&t=2", expect: disallow }
    - { url: "/one?t=2", expect: allow }
    - { url: "/one?t=1", expect: allow }
    - { url: "/two?a&&b", expect: disallow }
    - { url: "/two?a&b", expect: allow }

- id: urls/tracking-parameters
  about: Tracking and session parameters are not removed.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /page?utm_source=
    Disallow: /page?PHPSESSID=
  checks:
    - { url: "/page?utm_source=mail", expect: disallow }
    - { url: "/page?PHPSESSID=1", expect: disallow }
    - { url: /page, expect: allow }

- id: urls/path-parameters
  about: A ;parameter is part of the path.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /cart;jsessionid=
  checks:
    - { url: "/cart;jsessionid=1", expect: disallow }
    - { url: /cart, expect: allow }
    - { url: "/cart;lang=en", expect: allow }

- id: urls/path-parameters-and-query
  about: A ;parameter stays in place, before the query or in an earlier segment.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /one;v=1?q
    Disallow: /two;v=1/page
    Disallow: /three$
  checks:
    - { url: "/one;v=1?q", expect: disallow }
    - { url: "/one?q", expect: allow }
    - { url: "/two;v=1/page", expect: disallow }
    - { url: /two/page, expect: allow }
    - { url: "/three;v=1", expect: allow }

- id: urls/semicolon-ends-path
  about: A ; at the end of a pattern or a URL is kept.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /cart;
  checks:
    - { url: "/cart;", expect: disallow }
    - { url: /cart, expect: allow }

- id: urls/fragment-is-not-matched
  about: Text in the fragment is not matched.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /*secret
    Disallow: /private
  checks:
    - { url: "/page#secret", expect: allow }
    - { url: "/page?q=1#secret", expect: allow }
    - { url: "/private#top", expect: disallow }

- id: urls/fragment-is-not-the-end
  about: A URL ends, for $, where its fragment starts.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /page$
  checks:
    - { url: "/page#top", expect: disallow }
    - { url: "/page#", expect: disallow }
    - { url: "/page#a/b?c", expect: disallow }
    - { url: "/pages#top", expect: allow }

- id: urls/question-mark-in-fragment
  about: A ? in the fragment starts no query.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /page?
  checks:
    - { url: "/page?x", expect: disallow }
    - { url: "/page#a?x", expect: allow }

- id: urls/empty-path
  about: A URL with no path has the path /.
  requirement: path-and-query
  robots: |
    User-agent: FooBot
    Disallow: /
  checks:
    - { url: "http://example.com", expect: disallow }
    - { url: "http://example.com", agent: BarBot, expect: allow }

- id: urls/empty-path-is-exactly-root
  about: A URL with no path ends right after its implied slash.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /$
  checks:
    - { url: "http://example.com", expect: disallow }
    - { url: "http://example.com#top", expect: disallow }
    - { url: /page, expect: allow }

- id: urls/empty-path-with-query
  about: A query right after the host follows an implied slash.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /?page
  checks:
    - { url: "http://example.com?page=2", expect: disallow }
    - { url: "http://example.com?sort=up", expect: allow }

- id: urls/empty-path-with-later-slash
  about: A slash in the query or fragment is not the start of the path.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /private
  checks:
    - { url: "http://example.com?next=/private", expect: allow }
    - { url: "http://example.com#/private", expect: allow }
    - { url: /private, expect: disallow }

- id: urls/host-is-not-matched
  about: Neither the scheme nor the host is matched.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /*example
    Disallow: *http
    Disallow: *.com
    Disallow: /private
  checks:
    - { url: /page, expect: allow }
    - { url: /private, expect: disallow }

- id: urls/url-inside-url
  about: A URL inside the path or query is only text.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /private
    Disallow: /web/http://example.com/a
  checks:
    - { url: "/go?to=http://example.com/private", expect: allow }
    - { url: "/old/http://example.com/private", expect: allow }
    - { url: "/web/http://example.com/a", expect: disallow }
    - { url: /web/a, expect: allow }

- id: urls/double-slash-in-url
  about: Slashes in the URL are not collapsed.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /a/b
  checks:
    - { url: /a/b, expect: disallow }
    - { url: /a//b, expect: allow }
    - { url: //a/b, expect: allow }

- id: urls/double-slash-in-pattern
  about: Slashes in a pattern are not collapsed.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /a//b
    Disallow: /x//
  checks:
    - { url: /a//b, expect: disallow }
    - { url: /a/b, expect: allow }
    - { url: /x//y, expect: disallow }
    - { url: /x/y, expect: allow }

- id: urls/pattern-starts-with-two-slashes
  about: A pattern that starts with // is a path, not a host.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: //cdn/files
  checks:
    - { url: //cdn/files, expect: disallow }
    - { url: /cdn/files, expect: allow }
    - { url: /files, expect: allow }

- id: urls/url-starts-with-two-slashes
  about: A path that starts with // names no host.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /private
  checks:
    - { url: //cdn/private, expect: allow }
    - { url: /private, expect: disallow }

- id: urls/pattern-is-two-slashes
  about: The pattern // matches only paths that start with two slashes.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: //
  checks:
    - { url: //page, expect: disallow }
    - { url: /page, expect: allow }
    - { url: /, expect: allow }

- id: urls/allow-is-not-tidied
  about: An allow pattern keeps its final ? or ;, its parameters and its doubled slashes.
  requirement: path-and-query
  robots: |
    User-agent: *
    Allow: /a?
    Allow: /b;
    Allow: /c;v=1
    Allow: /d//e
    Allow: //f/g
    Disallow: /
  checks:
    - { url: "/a?x", expect: allow }
    - { url: /ab, expect: disallow }
    - { url: "/b;x", expect: allow }
    - { url: /bc, expect: disallow }
    - { url: "/c;v=1", expect: allow }
    - { url: /c, expect: disallow }
    - { url: /d//e, expect: allow }
    - { url: /d/e, expect: disallow }
    - { url: //f/g, expect: allow }
    - { url: /f/g, expect: disallow }
    - { url: /g, expect: disallow }

- id: urls/dot-segments-in-pattern
  about: Dot segments in a pattern are not resolved.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /old/../one
    Disallow: /./two
    Disallow: /three/.
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: allow }
    - { url: /three/page, expect: allow }
    - { url: /three/.hidden, expect: disallow }

- id: urls/fragment-with-exclamation-mark
  about: A fragment that starts with ! is a fragment like any other.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /app$
  checks:
    - { url: "/app#!view", expect: disallow }
    - { url: "/app?view", expect: allow }

- id: urls/dot-segments-in-query
  about: Dots between slashes mean nothing in a query.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /private
  checks:
    - { url: "/private?to=/../public", expect: disallow }
    - { url: "/public?to=/../private", expect: allow }

- id: urls/segment-starts-with-two-dots
  about: A segment that only starts or ends with two dots is a name.
  requirement: path-and-query
  robots: |
    User-agent: *
    Disallow: /..data
    Disallow: /wait../
  checks:
    - { url: /..data, expect: disallow }
    - { url: /wait../page, expect: disallow }
    - { url: /data, expect: allow }
