# Characters that are special in regular expressions, globs, SQL or format strings, but not in a pattern (RFC 9309,
# section 2.2.3). Many parsers take another route when a pattern has * or $, so each is tried both ways.

- id: literals/dot
  about: A dot matches only a dot.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a.b.c
    Disallow: /w*/a.b.c
  checks:
    - { url: /p/a.b.c, expect: disallow }
    - { url: /p/axb.c, expect: allow }
    - { url: /p/a.bxc, expect: allow }
    - { url: /w1/axb.c, expect: allow }
    - { url: /w1/a.bxc, expect: allow }

- id: literals/question-mark
  about: A ? neither stands for one character nor makes the one before it optional.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/ab?c
    Disallow: /w*/ab?c
  checks:
    - { url: "/p/ab?c", expect: disallow }
    - { url: /p/abxc, expect: allow }
    - { url: /p/ac, expect: allow }
    - { url: /w1/abxc, expect: allow }
    - { url: /w1/ac, expect: allow }

- id: literals/plus
  about: A + does not repeat the character before it.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a+b
    Disallow: /w*/a+b
  checks:
    - { url: /p/a+b, expect: disallow }
    - { url: /p/aab, expect: allow }
    - { url: /w1/aab, expect: allow }

- id: literals/parentheses
  about: Parentheses do not group.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a(b)c
    Disallow: /w*/a(b)c
  checks:
    - { url: "/p/a(b)c", expect: disallow }
    - { url: /p/abc, expect: allow }
    - { url: /w1/abc, expect: allow }

- id: literals/brackets
  about: Square brackets are no character class.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a?t[0-9]
    Disallow: /w*/a?t[0-9]
  checks:
    - { url: "/p/a?t[0-9]", expect: disallow }
    - { url: "/p/a?t5", expect: allow }
    - { url: "/w1/a?t5", expect: allow }

- id: literals/empty-brackets
  about: Empty square brackets are two ordinary characters.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a?t[]=
    Disallow: /w*/a?t[]=
  checks:
    - { url: "/p/a?t[]=1", expect: disallow }
    - { url: "/p/a?t=1", expect: allow }
    - { url: "/w1/a?t=1", expect: allow }

- id: literals/braces-as-count
  about: Braces are no repeat count.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a?x{2}
    Disallow: /w*/a?x{2}
  checks:
    - { url: "/p/a?x{2}", expect: disallow }
    - { url: "/p/a?xx", expect: allow }
    - { url: "/w1/a?xx", expect: allow }

- id: literals/braces-as-choice
  about: Braces are no list of alternatives.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a?{x,y}
    Disallow: /w*/a?{x,y}
  checks:
    - { url: "/p/a?{x,y}", expect: disallow }
    - { url: "/p/a?x", expect: allow }
    - { url: "/w1/a?x", expect: allow }

- id: literals/bar
  about: A vertical bar does not separate alternatives.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a?x|y
    Disallow: /w*/a?x|y
  checks:
    - { url: "/p/a?x|y", expect: disallow }
    - { url: "/p/a?x", expect: allow }
    - { url: "/w1/a?x", expect: allow }

- id: literals/caret
  about: A caret is no anchor.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a?x^y
    Disallow: /w*/a?x^y
  checks:
    - { url: "/p/a?x^y", expect: disallow }
    - { url: "/p/a?xy", expect: allow }
    - { url: "/w1/a?xy", expect: allow }

- id: literals/underscore
  about: An underscore does not stand for one character.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a_b
    Disallow: /w*/a_b
  checks:
    - { url: /p/a_b, expect: disallow }
    - { url: /p/axb, expect: allow }
    - { url: /w1/axb, expect: allow }

- id: literals/hyphen
  about: A hyphen is neither a range nor a repeat.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a-c
    Disallow: /w*/a-c
  checks:
    - { url: /p/a-c, expect: disallow }
    - { url: /p/c, expect: allow }
    - { url: /w1/c, expect: allow }

- id: literals/backslash-class
  about: A backslash starts no character class.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/\d
    Disallow: /w*/\w
    Disallow: /private
  checks:
    - { url: /p/1, expect: allow }
    - { url: /p/d, expect: allow }
    - { url: /w1/a, expect: allow }
    - { url: /private, expect: disallow }

- id: literals/backslash-escape
  about: A backslash does not escape the character after it, and is not a slash.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a\.b
    Disallow: /w/a\*b
    Disallow: /x\y
    Disallow: /private
  checks:
    - { url: /p/a.b, expect: allow }
    - { url: "/w/a*b", expect: allow }
    - { url: /x/y, expect: allow }
    - { url: /private, expect: disallow }

- id: literals/backslash-ends-quoting
  about: The sequence \E does not turn the rest of a pattern into a regular expression.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /*a\E.
    Disallow: /private
  checks:
    - { url: /ab, expect: allow }
    - { url: /private, expect: disallow }

- id: literals/unbalanced
  about: An unbalanced parenthesis or bracket is an ordinary character.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /a(
    Disallow: /b)
    Disallow: /x?c[
    Disallow: /x?d]
  checks:
    - { url: "/a(", expect: disallow }
    - { url: "/b)", expect: disallow }
    - { url: "/x?c[", expect: disallow }
    - { url: "/x?d]", expect: disallow }
    - { url: /a, expect: allow }

- id: literals/before-anchor
  about: Characters are literal in a pattern that ends in $ too.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /a.b$
    Disallow: /c++$
    Disallow: /(d)$
    Disallow: /private
  checks:
    - { url: /axb, expect: allow }
    - { url: /cc, expect: allow }
    - { url: /d, expect: allow }
    - { url: /private, expect: disallow }

- id: literals/in-allow
  about: Characters are literal in an allow pattern too.
  requirement: literal-characters
  robots: |
    User-agent: *
    Allow: /a.b
    Allow: /c+d
    Allow: /(e)
    Disallow: /
  checks:
    - { url: /a.b, expect: allow }
    - { url: /axb, expect: disallow }
    - { url: /c+d, expect: allow }
    - { url: /ccd, expect: disallow }
    - { url: "/(e)", expect: allow }
    - { url: /e, expect: disallow }

- id: literals/query-punctuation-before-anchor
  about: Brackets, braces, bars and backslashes are literal in a pattern that ends in $.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /a?[x]$
    Disallow: /b?x{2}$
    Disallow: /c?x|y$
    Disallow: /e\d$
    Disallow: /private
  checks:
    - { url: "/a?x", expect: allow }
    - { url: "/b?xx", expect: allow }
    - { url: "/c?x", expect: allow }
    - { url: /e1, expect: allow }
    - { url: /private, expect: disallow }

- id: literals/query-punctuation-in-allow
  about: Brackets, braces, bars and carets are literal in an allow pattern.
  requirement: literal-characters
  robots: |
    User-agent: *
    Allow: /a?[x]
    Allow: /b?x{2}
    Allow: /c?x|y
    Allow: /d?x^y
    Allow: /e\d
    Allow: /f,g.
    Disallow: /
  checks:
    - { url: "/a?[x]", expect: allow }
    - { url: "/a?x", expect: disallow }
    - { url: "/b?xx", expect: disallow }
    - { url: "/c?x", expect: disallow }
    - { url: "/d?x^y", expect: allow }
    - { url: /e1, expect: disallow }
    - { url: "/f,g.", expect: allow }
    - { url: "/f,gh", expect: disallow }

- id: literals/percent-is-no-wildcard
  about: A % does not stand for any text, and starts no format directive.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /a%20b
    Disallow: /c%s
    Disallow: /d%
  checks:
    - { url: /a%20b, expect: disallow }
    - { url: /ax20b, expect: allow }
    - { url: /cs, expect: allow }
    - { url: /dx, expect: allow }

- id: literals/beside-wildcard-or-anchor
  about: Parentheses, brackets, ^ and + match themselves in a pattern that holds * or $, balanced or not.
  requirement: literal-characters
  # Only a wildcard rule stands against the allow rules, so a parser with no wildcards is not blamed here.
  robots: |
    User-agent: *
    Allow: /*g)
    Allow: /*?c[
    Allow: /*?d]
    Allow: /*c+d
    Allow: /*(e)
    Allow: /xc++$
    Allow: /x(f)$
    Allow: /x?[y]$
    Allow: /x?y^z$
    Disallow: /*x
    Disallow: /private
  checks:
    - { url: "/xg)", expect: allow }
    - { url: "/x?c[", expect: allow }
    - { url: "/x?d]", expect: allow }
    - { url: /xc+d, expect: allow }
    - { url: "/x(e)", expect: allow }
    - { url: /xc++, expect: allow }
    - { url: "/x(f)", expect: allow }
    - { url: "/x?[y]", expect: allow }
    - { url: "/x?y^z", expect: allow }
    - { url: /private, expect: disallow }

- id: literals/private-use-characters
  about: Characters that a parser might borrow to stand for * or $ stand for themselves.
  requirement: literal-characters
  robots: "User-agent: *\nDisallow: /a\uE000z\nDisallow: /b\uE001\n"
  checks:
    - { url: /a%EE%80%80z, expect: disallow }
    - { url: /axz, expect: allow }
    - { url: /b%EE%80%81x, expect: disallow }
    - { url: /b, expect: allow }

- id: literals/brackets-around-a-letter
  about: A letter in square brackets is three characters, also beside a wildcard.
  requirement: literal-characters
  robots: |
    User-agent: *
    Disallow: /p/a?t[x]
    Disallow: /w*/a?t[x]
  checks:
    - { url: "/p/a?t[x]", expect: disallow }
    - { url: "/p/a?tx", expect: allow }
    - { url: "/w1/a?tx", expect: allow }
