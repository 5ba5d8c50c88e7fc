# Wordings that signal a sentence's part in an argument. Each pattern is one input of the network
# in roles.onnx, so run scripts/train_argument.py after any change. Letter case is ignored.
others-think: '\b(some|many|other|others|opponents?|critics?|those|one|you|people|they|someone)\b( \w+){0,5} (say|argue|think|believe|claim|feel|disagree|object|oppose|contend|suggest)s?\b'
may-think: '\b(may|might|could|would)( \w+)? (say|argue|think|believe|claim|feel|disagree|seem|ask|be thinking|be true)'
concedes: '^\W*(although|though|even though|while|yes|sure|granted|admittedly|despite|of course|true|i know|i understand|now|it is true)\b'
turns: '^\W*(however|but|yet|well|still|nevertheless|in reality|actually|on the (other hand|contrary))\b'
contrasts: '\b(but|however|yet|still)\b'
weighs: '\b(true|false|wrong|case|valid|argument|arguments|point|understandable|understand|incorrect|concern|opposing|counter\w*|side)\b'
takes-a-side: '\b(i (\w+ )?(think|believe|feel|agree|disagree|am (for|against))|my opinion|should\w*)\b'
enumerates: '^\W*(first\w*|second\w*|third\w*|another|also|next|finally|last\w*|one reason|the (first|second|last|final)|my (first|second|last|final)|additionally|furthermore|in addition|moreover)\b'
cites: '\b(for (example|instance)|according|states?|says|paragraph|source|article|percent)\b|\d'
sums-up: '\b(conclu\w+|overall|all in all|sum|summary|in the end|that.?s why|is why|are (the|my) reasons)\b'
denies: 'n.t\b|\b(not|no|never|dont|cant)\b'
explains: '\b(because|reasons?)\b'
