/** Text that some output could take for markup, a formula or a command. */

export const HOSTILE = {
  html: `"'><img src=x id=injected></title></svg>`,
  formula: '=HYPERLINK(A1)',
  colour: '\x1b[31m',
  title: '\x1b]0;injected\x07',
  c1: '\x9b31m\x85',
  bidi: '\u202egcg\u2066',
  newline: '\n>Eve: 8A INJECTED +99 99\r#player1 Eve Eve',
};

export const HOSTILE_TEXTS = Object.values(HOSTILE);

/** What a terminal would act on. A line feed is left to each test. */
export const TERMINAL_CONTROL = /(?!\n)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
export const INJECTED_TAG = /<img/;
/** A spreadsheet works out any such cell that is not a plain number. */
export const FORMULA = /^(?![-+]?[\d.]+%?$)[=+\-@\t\r]/;
