# One line of a GCG file. A parse gives the line's kind and the token that fills each field.
# Rules must depend on token types alone: lib/formats/gcg/parse-line.ts reuses a parse for every
# line with the same sequence of types.

@preprocessor typescript

@{%
import moo from 'moo';

const lexer = moo.states({
  start: {
    nickname: { match: />(?:.*?:(?=\s)|[^:\n]*:)/, next: 'event', lineBreaks: true },
    pragma: { match: /#\S*/, next: 'pragma' },
    other: moo.error,
  },
  pragma: {
    text: { match: /[^]+/, lineBreaks: true },
  },
  // Each token takes the spaces before it, and must run up to the next space.
  event: {
    position: { match: /\s*(?:\d{1,2}[A-Za-z]|[A-Za-z]\d{1,2})(?!\S)/, lineBreaks: true },
    negative: { match: /\s*-\d{1,6}(?!\S)/, lineBreaks: true },
    number: { match: /\s*(?:\+-?)?\d{1,6}(?!\S)/, lineBreaks: true },
    withdrawn: { match: /\s*--(?!\S)/, lineBreaks: true },
    dash: { match: /\s*-(?!\S)/, lineBreaks: true },
    exchanged: { match: /\s*-[^\s\d+-]+(?!\S)/, lineBreaks: true },
    challenge: { match: /\s*\((?:[Cc]hallenge|CHALLENGE)\)(?!\S)/, lineBreaks: true },
    // In capitals it would be four leftover tiles.
    time: { match: /\s*\([Tt]ime\)(?!\S)/, lineBreaks: true },
    wordless: { match: /\s*\(score\)(?!\S)/, lineBreaks: true },
    someExchange: { match: /\s*\(exchange\)(?!\S)/, lineBreaks: true },
    leftover: { match: /\s*\([^\s\d()]*\)(?!\S)/, lineBreaks: true },
    // A lone blank as a rack, or the position of a play whose squares are not known.
    query: { match: /\s*\?(?!\S)/, lineBreaks: true },
    tiles: { match: /\s*[^\s\d+-]+(?!\S)/, lineBreaks: true },
    other: { match: /\s*\S+/, lineBreaks: true },
  },
});
%}

@lexer lexer

line ->
    %pragma %text:?                      {% ([name, value]) => ({ kind: 'pragma', name, value }) %}
  | %nickname rack:? action numbers:?    {% ([nickname, rack, action, numbers]) => ({ nickname, rack, ...action, ...numbers }) %}

rack -> %tiles {% id %} | %query {% id %}

action ->
    %position (%tiles | %leftover)  {% ([position, [word]]) => ({ kind: 'play', position, word }) %}
  | %query %tiles                   {% ([, word]) => ({ kind: 'play', word }) %}
  | %wordless                       {% () => ({ kind: 'wordless' }) %}
  | %someExchange                   {% () => ({ kind: 'exchange' }) %}
  | %exchanged                      {% ([tiles]) => ({ kind: 'exchange', tiles }) %}
  | %negative                       {% ([count]) => ({ kind: 'exchange', count }) %}
  | %dash                           {% () => ({ kind: 'pass' }) %}
  | %withdrawn                      {% () => ({ kind: 'withdrawal' }) %}
  | %challenge                      {% () => ({ kind: 'challenge' }) %}
  | %time                           {% () => ({ kind: 'time' }) %}
  | %leftover                       {% ([tiles]) => ({ kind: 'leftover', tiles }) %}

# Old championship files list the cross-words after the total.
numbers ->
    signed                  {% ([score]) => ({ score }) %}
  | signed signed %tiles:*  {% ([score, total]) => ({ score, total }) %}

signed -> %number {% id %} | %negative {% id %}
