# Lines that cannot be parsed, and files that are not robots.txt at all (RFC 9309, section 2.3.1.5).

- id: bad-lines/text-before-group
  about: Text before the first group is skipped.
  requirement: unparseable-lines
  source: >-
    Google, How Google interprets the robots.txt specification; Spanish-language article on how Google interprets
    robots.txt (no publisher named)
  robots: |
    Welcome to our site
    User-agent: *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/text-between-agents
  about: Text does not split a run of agents.
  requirement: unparseable-lines
  robots: |
    User-agent: FooBot
    and also this one
    User-agent: BarBot
    -----
    User-agent: BazBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }

- id: bad-lines/text-among-rules
  about: Text does not end a group, nor hide the line after it.
  requirement: unparseable-lines
  robots: |
    User-agent: FooBot
    keep out please
    Disallow: /one
    -----
    Disallow: /two
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }
    - { url: /two, agent: BarBot, expect: allow }

- id: bad-lines/text-between-groups
  about: Text does not join two groups.
  requirement: unparseable-lines
  robots: |
    User-agent: FooBot
    Disallow: /foo
    =====
    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /foo, expect: disallow }
    - { url: /bar, expect: allow }

- id: bad-lines/text-at-the-end
  about: Text at the end does not undo what came before it.
  requirement: unparseable-lines
  robots: |
    User-agent: *
    Disallow: /private
    generated in 0.02 seconds
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/no-key
  about: A line with nothing before its colon is no record.
  requirement: unparseable-lines
  robots: |
    User-agent: FooBot
    :
    User-agent: BarBot
    : /one
    :::
    Disallow: /two
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: disallow }

- id: bad-lines/bare-path
  about: A path alone on a line is no rule.
  requirement: unparseable-lines
  robots: |
    User-agent: *
    Disallow: /one
    /two
    Disallow: /three
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: allow }
    - { url: /three, expect: disallow }

- id: bad-lines/text-before-key
  about: A rule is not picked out of the middle of a line.
  requirement: unparseable-lines
  robots: |
    User-agent: *
    please do not Disallow: /one
    /// Disallow: /two
    Disallow: /three
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: allow }
    - { url: /three, expect: disallow }

- id: bad-lines/end-markers
  about: No word or control character ends the file early.
  requirement: unparseable-lines
  robots: "User-agent: *\nDisallow: /one\nEOF\n__END__\n\u001A\n\u0004\nDisallow: /two\n"
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: bad-lines/open-quote
  about: An unclosed quotation mark does not swallow the lines after it.
  requirement: unparseable-lines
  robots: |
    User-agent: *
    "unclosed
    Disallow: /one
    'unclosed
    Disallow: /two
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: bad-lines/many-bad-lines
  about: A parser does not give up after many bad lines.
  requirement: unparseable-lines
  robots:
    - "User-agent: *\n"
    - { repeat: 1100, text: "bad line number {n}\n" }
    - "Disallow: /private\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/bad-pattern-spares-group
  about: A rule with a malformed pattern does not take the group's other rules with it.
  requirement: unparseable-lines
  robots: |
    User-agent: *
    Disallow: /one
    Disallow: no-slash
    Disallow: /a b
    Disallow: /c%zz
    Disallow: /d$e
    Disallow: /two
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: bad-lines/bad-agent-spares-run
  about: A malformed user-agent value does not take the rest of its run with it.
  requirement: unparseable-lines
  robots: |
    User-agent: FooBot
    User-agent: 360 Spider/2.0
    User-agent: BarBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }

- id: bad-lines/bad-agent-spares-file
  about: A group with a malformed user-agent value does not harm the groups after it.
  requirement: unparseable-lines
  robots: |
    User-agent: Bar(Bot [v2
    Disallow: /bar
    User-agent: FooBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/html-page
  about: An HTML page holds no rules, so it allows everything.
  requirement: unparseable-lines
  source: >-
    Google, How Google interprets the robots.txt specification; Google, 2006 blog post on analysing a robots.txt
    file (in Spanish)
  robots: |
    <!DOCTYPE html>
    <html lang="en">
    <head><title>404: Not Found</title>
    <style>body { margin: 0 }</style>
    <meta name="robots" content="noindex, nofollow"></head>
    <body><h1>Access denied</h1></body>
    </html>
  checks:
    - { url: /, expect: allow }
    - { url: /page, expect: allow }

- id: bad-lines/rules-inside-html
  about: Valid lines inside an HTML page are used.
  requirement: unparseable-lines
  source: Google, How Google interprets the robots.txt specification
  robots: |
    <!DOCTYPE html>
    <html><body><pre>
    User-agent: *
    Disallow: /private
    </pre></body></html>
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/html-among-rules
  about: Markup between rules hides none of them, not even an HTML comment.
  requirement: unparseable-lines
  robots: |
    User-agent: *
    Disallow: /one
    <html>
    <!--
    Disallow: /two
    -->
    </html>
    Disallow: /three
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: disallow }
    - { url: /four, expect: allow }

- id: bad-lines/other-formats-first
  about: Valid lines are used although the file starts like JSON or a server's error message.
  requirement: unparseable-lines
  robots: |
    {"error": "none"}
    <?php echo 1; ?>
    <b>Warning</b>: headers already sent
    User-agent: *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/nul-line
  about: A NUL on another line ends neither the file nor the group.
  requirement: unparseable-lines
  robots: "User-agent: *\nDisallow: /one\n\0\nDisallow: /two\n# a\0b\nDisallow: /three\n"
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: disallow }
    - { url: /four, expect: allow }

- id: bad-lines/binary-first-line
  about: Binary data on the first line does not make the rest unreadable.
  requirement: unparseable-lines
  robots:
    - { hex: "00 01 02 03 7F 80 9F 0A" }
    - "User-agent: *\nDisallow: /private\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/latin-1-comment
  about: A comment line that is not UTF-8 harms no other line.
  requirement: unparseable-lines
  robots:
    - "User-agent: *\nDisallow: /one\n# r"
    - { hex: "E8" }
    - "gles\nDisallow: /two\n"
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: bad-lines/latin-1-pattern
  about: A pattern that is not UTF-8 harms no other rule.
  requirement: unparseable-lines
  robots:
    - "User-agent: *\nDisallow: /one\nDisallow: /men"
    - { hex: "FA" }
    - "/hoy\nDisallow: /two\n"
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: bad-lines/cut-character-before-line-end
  about: An unfinished UTF-8 character does not swallow the line end after it.
  requirement: unparseable-lines
  robots:
    - "User-agent: *\n# "
    - { hex: "C3" }
    - "\nDisallow: /one\n# "
    - { hex: "F0 9F" }
    - "\nDisallow: /two\n"
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: bad-lines/overlong-line-end
  about: An overlong encoding of LF is not a line end.
  requirement: unparseable-lines
  robots:
    - "User-agent: *\n# a"
    - { hex: "C0 8A" }
    - "Disallow: /one\nDisallow: /two\n"
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: disallow }

- id: bad-lines/byte-order-mark-before-comment
  about: A byte order mark before a comment does not harm later lines.
  requirement: unparseable-lines
  robots:
    - { hex: "EF BB BF" }
    - "# rules\nUser-agent: *\nDisallow: /private\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/byte-order-mark-before-blank-line
  about: A byte order mark alone on the first line does not harm later lines.
  requirement: unparseable-lines
  robots:
    - { hex: "EF BB BF" }
    - "\r\nUser-agent: *\r\nDisallow: /private\r\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/byte-order-mark-spares-later-groups
  about: Whatever a byte order mark does to the first group, the second is read.
  requirement: unparseable-lines
  robots:
    - { hex: "EF BB BF" }
    - "User-agent: BarBot\nDisallow: /bar\nUser-agent: FooBot\nDisallow: /private\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/html-and-space-before-colon
  about: An HTML tag does not void a file whose user-agent line has a space before its colon.
  requirement: white-space
  robots: |
    <body>
    User-agent : *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/key-alone-spares-next-line
  about: A key with neither colon nor value does not take the next line for its value.
  requirement: unparseable-lines
  robots: "User-agent: *\nDisallow \nDisallow: /private\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/rule-inside-html-tags
  about: Text that would be a rule but for the HTML tags around it is no rule.
  requirement: unparseable-lines
  robots: |
    User-agent: *
    Disallow: /private
    <html>
    <pre>Disallow: /public</pre>
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/many-missing-colons
  about: Lines without a colon, whether they are obeyed or not, leave other paths alone.
  requirement: unparseable-lines
  robots:
    - "User-agent: *\n"
    - { repeat: 12, text: "Disallow /*?key-{n}=\n" }
    - "Disallow: /private\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: bad-lines/list-of-odd-agents
  about: However a list of names with digits and wildcards is read, the group before it keeps its rules.
  requirement: unparseable-lines
  robots:
    - "User-agent: FooBot\nDisallow: /private\n"
    - { repeat: 9, text: "User-agent: Spider{n}\n" }
    - |
      User-agent: Spider0
      User-agent: Spider9
      User-agent: Spider/1.0
      User-agent: *Archiver*
      User-agent: *Bandit*
      User-agent: *Copier*
      User-agent: *Digger*
      User-agent: *Extractor*
      User-agent: *Grabber*
      User-agent: *Harvester*
      User-agent: *Leech*
      User-agent: *Miner*
      User-agent: *Ripper*
      Disallow: /other
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
