# What a key can hold, other than a map with keys of its own. README.md says how an entry is written.

text:
  help: Plain text. Put it in quotes if it has a colon and a space in it, or starts with a bracket or a quotation mark.
note:
  is: text
  help: Plain text, which may run to a few sentences. A long one can go after `>-`, on lines of its own.
word:
  help: A name, or one of some fixed words.
number:
  help: A number, with a full stop in any decimal.
whole:
  help: A whole number.
flag:
  help: Either `true` or `false`. `yes` and `no` mean the same.
value:
  help: A value of some piece of state, which is a number, a word, a character's name, or `true` or `false`.
pair:
  is: list of number
  help: Two numbers in square brackets, such as `[8, 17]`.
span:
  is: list of number
  help: One number, or the least and the most in square brackets.
expression:
  help: A formula that reads the state, such as `agent.purse + 1` or `rival(agent)`.
amount:
  is: number or expression
  help: A number, or an expression that gives one.
condition:
  is: expression
  help: An expression that is true or false, such as `agent.purse > 5`.
conditions:
  is: list of condition
  help: One condition, or a list of them that all have to hold.
effect:
  is: expression
  help: >-
    A change to an attribute, a relation, a property or a part of the world, made with `=`, `+=`, `-=` or `*=`, such as
    `agent.purse += 5`.
effects:
  is: list of effect or block or use or first_of
  help: One effect, or a list of them that are applied in order.
line:
  is: text
  help: >-
    A line of the story. `<agent>` inserts a name or any other value, `<agent.they>` a pronoun, `[oath]` a rule of the
    `grammar`, and `[sighs|groans]` one of those words.
variants:
  is: list of line or variant
  help: One line, or a list of ways to word it, of which one is used each time.
narration:
  is: felt_text or variants
  help: Variants that the narrator tells. To have them felt, put them under `text`, beside `felt`.
