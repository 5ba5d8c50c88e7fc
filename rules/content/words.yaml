# Words that key points and short answers treat specially, in their normalised spelling.
#   negations: they deny the next content word. The English ones are in facts/negation.py.
#   kept: spaCy lists them as stop words, but they can be the whole point of an answer.
#   numbers: compared as digits.
en:
  kept: [first, last, next, third, top, bottom, front, back, side, call, name, empty, full, same,
    before, after, above, below, up, down, more, less, most, least, all, only, none, move, part,
    whole, amount]
  numbers: {zero: "0", one: "1", two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7",
    eight: "8", nine: "9", ten: "10", eleven: "11", twelve: "12", twenty: "20", hundred: "100"}
ar:
  negations: [لا, لم, لن, ليس, ليست, غير, عدم, دون, بدون, ولا, ولم, ولن, وليس, وغير, وعدم, الغير]
  kept: [اكثر, اقل, قبل, بعد, تحت]
  numbers: {واحد: "1", اثنان: "2", اثنين: "2", ثلاث: "3", ثلاثه: "3", اربع: "4", اربعه: "4",
    خمس: "5", خمسه: "5", سته: "6", سبعه: "7", ثمانيه: "8", تسعه: "9", عشره: "10"}
