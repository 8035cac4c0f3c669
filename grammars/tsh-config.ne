# One line of a tsh configuration that names a division or gives a setting a plain value.
# The real thing may hold any Perl, which does not parse here and is never run.

@preprocessor typescript

@{%
import moo from 'moo';

const lexer = moo.compile({
  space: /[ \t]+/,
  comment: /#.*/,
  text: { match: /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/, value: (text) => text.slice(1, -1).replace(/\\(.)/g, '$1') },
  word: { match: /[^\s#=,;[\]"']+/, type: moo.keywords({ division: 'division', config: 'config' }) },
  mark: ['=', ',', ';', '[', ']'],
  other: moo.error,
});
%}

@lexer lexer

line -> _ statement _ (";" _):? %comment:? {% ([, statement]) => statement %}

statement ->
    %division %space scalar %space scalar  {% ([, , name, , file]) => ({ kind: 'division', name, file }) %}
  | %config %space %word _ "=" _ values    {% ([, , key, , , , values]) => ({ kind: 'setting', key: key.value, values }) %}

values ->
    scalar                       {% ([value]) => [value] %}
  | "[" _ "]"                    {% () => [] %}
  | "[" _ list _ ("," _):? "]"   {% ([, , list]) => list %}

list ->
    scalar                  {% ([value]) => [value] %}
  | list _ "," _ scalar     {% ([list, , , , value]) => [...list, value] %}

scalar -> (%word | %text) {% ([[token]]) => token.value %}

_ -> %space:? {% () => null %}
