# What the words of a clause (words.yaml) add up to. Forms are tried in order.
#   needs    kinds of word that must all be there; a|b is either
#   may      kinds of word that the form also accounts for
#   use, ban, allow, change, keep    the settings for each stance; $kind is the value of each word of that kind
#   named    to name the topic is to ask for it: `3인칭 시점`
#   voiced   it needs a voice
#   listed   it may share its clause with other such forms: `느낌표와 이모지 금지`
- needs: mark=… after|end stop
  may: part=sentence joined dots
  use: {punctuation.ellipsis_full_stop: true}
  ban: {punctuation.ellipsis_full_stop: false}
- needs: voice=dialogue stop
  may: end closing inside quotes double part=sentence joined
  use: {punctuation.dialogue_full_stop: true}
  ban: {punctuation.dialogue_full_stop: false}
- needs: closing stop
  may: inside
  use: {punctuation.dialogue_full_stop: true}
  ban: {punctuation.dialogue_full_stop: false}
- needs: double inside end|part=sentence stop
  use: {punctuation.dialogue_full_stop: true}
  ban: {punctuation.dialogue_full_stop: false}
- {needs: voice=dialogue voice=narration between own_line, named: true, use: {layout.dialogue_on_own_line: true}}
- needs: voice=dialogue own_line
  may: voice=narration split end start after around apart double each
  named: true
  use: {layout.dialogue_on_own_line: true}
- needs: voice=dialogue voice=narration split|apart
  may: between part=paragraph around
  use: {layout.dialogue_on_own_line: true}
- needs: voice=dialogue voice=narration same_line|joined
  may: after around
  ban: {layout.dialogue_on_own_line: true}
  allow: {layout.dialogue_on_own_line: false}
- needs: scene_break divider
  may: divider_name only one one_line own_line same_line as split spaced
  named: true
  use: {layout.scene_break: $divider}
  ban: {}
- needs: scene_break others|divider_name
  ban: {}
- {needs: indent space, may: part=paragraph start line_start new, named: true, use: {layout.indent: true}, ban: {layout.indent: false}}
- {needs: flush, may: part=paragraph joined, use: {layout.indent: false}}
- needs: indent
  may: part=paragraph start line_start new
  use: {layout.indent: true}
  ban: {layout.indent: false}
- {needs: part=paragraph start space=one spaced, use: {layout.indent: true}, ban: {layout.indent: false}}
- {needs: part=paragraph start space one, use: {layout.indent: true}}
- {needs: part=paragraph start space|spaced, ban: {layout.indent: false}}
- {needs: line_start space|spaced, may: part=paragraph, ban: {layout.indent: false}}
- {needs: blank repeated, ban: {layout.max_blank_lines: 1}}
- needs: part=paragraph between blank|one_line
  may: spaced one space
  named: true
  use: {layout.blank_lines: 1}
  ban: {layout.blank_lines: 0}
- {needs: part=paragraph between spaced, ban: {layout.blank_lines: 0}}
- needs: part=paragraph one_line spaced
  may: end after
  use: {layout.blank_lines: 1}
- needs: auxiliary joined
  may: only main_verb
  named: true
  use: {spelling.auxiliary_verbs: joined}
  ban: {spelling.auxiliary_verbs: spaced}
- needs: auxiliary spaced
  may: only main_verb between start space=one
  named: true
  use: {spelling.auxiliary_verbs: spaced}
  ban: {spelling.auxiliary_verbs: joined}
- needs: double_passive
  may: category
  ban: {spelling.double_passives: false}
  change: {spelling.double_passives: false}
  allow: {spelling.double_passives: true}
- needs: passive repeated
  ban: {spelling.double_passives: false}

- needs: mark=! mark=? repeated
  may: run like marks joined
  ban: {punctuation.repeated_marks: false}
  allow: {punctuation.repeated_marks: true}
- needs: mark=! mark=? one
  use: {punctuation.repeated_marks: false}
- {needs: same_marks repeated, may: run like joined, ban: {forbidden.ngrams: ['!!', '??']}}
- needs: marks run repeated
  may: like
  ban: {punctuation.repeated_marks: false}
- needs: mark=! repeated
  may: run like joined
  ban: {forbidden.ngrams: '!!'}
- needs: mark=? repeated
  may: run like joined
  ban: {forbidden.ngrams: '??'}
- needs: run
  may: like
  listed: true
  ban: {forbidden.ngrams: $run}
  allow: {allow.text: $run}
- needs: mark=… dots
  may: dot_count only one
  named: true
  use: {punctuation.ellipsis: $dots}
  ban: {forbidden.ngrams: $dots}
- needs: dots
  may: dot_count one
  listed: true
  ban: {forbidden.ngrams: $dots}
  allow: {allow.text: $dots}
- {needs: mark=!, listed: true, ban: {tone.markers.exclamation: false}, allow: {tone.markers.exclamation: true}}
- {needs: 'mark=?', listed: true, ban: {tone.markers.question: false}, allow: {tone.markers.question: true}}
- {needs: mark=…, listed: true, ban: {tone.markers.ellipsis: false}, allow: {tone.markers.ellipsis: true}}
- {needs: mark, may: like=etc, listed: true, ban: {forbidden.ngrams: $mark}, allow: {allow.text: $mark}}
- {needs: emoji, listed: true, ban: {forbidden.patterns: '[\p{Emoji_Presentation}❤]+'}}
- {needs: hanja, listed: true, ban: {forbidden.patterns: '\p{Han}+'}}
- {needs: latin, listed: true, ban: {forbidden.patterns: '[A-Za-z]+'}}

- {needs: straight double single, may: quotes straight_pair only, use: {punctuation.quote_shape: straight}}
- needs: curly double single
  may: quotes curly_pair only
  use: {punctuation.quote_shape: curly}
- needs: curly double
  may: curly_pair=double
  voiced: true
  named: true
  use: {punctuation.quote_shape: curly, punctuation.quote_marks: double}
- needs: curly quotes
  may: curly_pair only
  named: true
  use: {punctuation.quote_shape: curly}
  ban: {punctuation.quote_shape: straight}
- needs: straight quotes
  may: straight_pair only
  named: true
  use: {punctuation.quote_shape: straight}
  ban: {punctuation.quote_shape: curly}
- needs: quotes curly_pair
  may: only
  named: true
  use: {punctuation.quote_shape: curly}
- {needs: double|curly_pair=double, may: straight_pair inside only, named: true, voiced: true, use: {punctuation.quote_marks: double}}
- {needs: single|curly_pair=single, may: straight_pair inside only, named: true, voiced: true, use: {punctuation.quote_marks: single}}
- {needs: corner, may: inside only, named: true, voiced: true, use: {punctuation.quote_marks: corner}}

- {needs: tense=past, may: tense_word only, named: true, listed: true, use: {narrative.tense: past}, ban: {narrative.tense: present}}
- {needs: tense=present, may: tense_word only, named: true, listed: true, use: {narrative.tense: present}, ban: {narrative.tense: past}}
- {needs: person=first, may: viewpoint only, named: true, listed: true, use: {narrative.point_of_view: first}, ban: {narrative.point_of_view: third}}
- {needs: person=third, may: viewpoint only, named: true, listed: true, use: {narrative.point_of_view: third}, ban: {narrative.point_of_view: first}}
- {needs: banmal tone, named: true, use: {tone.allowed: $tone}}
- {needs: tone, may: manner only, named: true, listed: true, use: {tone.allowed: $tone}, ban: {tone.banned: $tone}, allow: {tone.tolerated: $tone}}
- {needs: honorific, may: manner only, named: true, listed: true, use: {tone.allowed: [deferential, polite]}, ban: {tone.banned: [deferential, polite]}}
- {needs: banmal, may: manner only, listed: true, use: {tone.allowed: [plain, casual]}, ban: {tone.banned: casual}}
- {needs: svo, may: order part=sentence, named: true, use: {structure.type: svo}}
- {needs: free_order, named: true, use: {structure.type: free}, allow: {structure.type: free}}
- {needs: inversion, ban: {structure.type: svo}}

- needs: thousands comma_mark|separator
  may: numbers amounts size format split joined
  named: true
  use: {number_format.pattern: '^\d{1,3}(,\d{3})*(\.\d+)?$'}
  ban: {number_format.pattern: '^\d+(\.\d+)?$'}
- needs: numbers comma_mark|separator
  may: amounts size format split joined like
  use: {number_format.pattern: '^\d{1,3}(,\d{3})*(\.\d+)?$'}
  ban: {number_format.pattern: '^\d+(\.\d+)?$'}
- {needs: unit measure, may: numbers joined, use: {number_format.unit_required: true, number_format.allowed_units: $measure}}
- {needs: unit listed_unit, may: only, named: true, use: {number_format.allowed_units: $listed_unit}, allow: {number_format.allowed_units: $listed_unit}}
- {needs: unit, may: numbers joined, use: {number_format.unit_required: true}}
- {needs: template format, may: source, named: true, use: {citation.format: $template}}
- {needs: source template +to, named: true, use: {citation.format: $template}}
- {needs: source template, may: claim, named: true, use: {citation.mandatory: true, citation.format: $template}}
- {needs: source part=paragraph, may: claim, use: {citation.mandatory: true, citation.per_paragraph: true}}
- {needs: source, may: claim, use: {citation.mandatory: true}}

- {needs: regex code, ban: {forbidden.patterns: $code}}
- {needs: rule_id, may: rule, allow: {allow.rules: $rule_id}}
- {needs: brand term, may: like following, ban: {forbidden.names: $term}}
- needs: term
  may: category profanity like=etc following masked
  listed: true
  ban: {forbidden.ngrams: $term}
  allow: {allow.text: $term}
  keep: {allow.text: $term}
