# Words that show how a shop's files are laid out, and what in them is not public.

# An audience that is the public.
everyone: |
  (?:(?:all|any|new|end|general|external)[ _-]?)?
    (?:public|all|any|general|external|every(?:one|body)|anyone|customers?|consumers?|shoppers?|buyers?|users?
    |visitors?|guests?|readers?|developers?|beginners?|intermediate|advanced)

# Part of an audience that is not.
staff: internal|staff|employee|agent|private|confidential|team

# A cell that keeps a row of facts for staff.
for_staff: 'internal(?: only)?|staff(?: only)?|confidential'

# The values of a key or a column that mean no.
no: no n off

# Marks a draft, as a key, a column or a cell.
draft: draft unpublished

# Other keys and columns that hide a page when they are set.
hiding: private hidden internal archived confidential headless

# Those that hide it when they are not.
showing: published publish public visible

# Those that hold its status.
status: status state access

# The same, as the label of a line below the title. Case matters.
status_label: '(?:Page |Document )?[Ss]tatus|Visibility'

# A status that is not public.
unpublished: |
  draft|unpublished|not published|private|internal(?: only)?|confidential|archived|hidden|trash(?:ed)?|wip
  work in progress|(?:in|under|needs) review

# Further ones, which count only in a key or a column.
closed: |
  review|pending|in progress|not started|deleted|restricted|protected|staff|agents?|admins?|team|members|paid
  secret

# Folders whose files are not public.
closed_folders: archive archived draft drafts internal private unpublished

# May stand before a time of day.
before_time: '\bat[ ]'

# `afternoon`, which English leaves out: puts the time after it in the afternoon.

# `after_year_or_month`, which English leaves out: follows the year or the month in a date.

# `after_day`, which English leaves out: follows the day.

# Opens a sentence that limits the one before it, so that the two stay together.
qualifies: |
  \W*(?:however|but|except|exception|unless|otherwise|note|caution|warning|important|the (?:only |one )?exception
    |(?:this|that|these|it) (?:\w+ )?(?:does not|do not|doesn['’]t|is not|only|applies only|excludes))\b

# A heading that is no document's title.
no_title: |
  related(?: \w+)?|see also|next steps|further reading|(?:table of )?contents|in this \w+|on this page|attachments
  untitled

# Opens the heading of a step.
step: 'step \d'

# Shows that a short line is a rule, and no heading.
states_a_rule: |
  ^(?:no|never|do not|don['’]t|we|you)\s|\b(?:must|cannot)\b

# `numbered_heading`, which English leaves out: opens a heading that is numbered in words.

# Labels a question in plain text. Case matters.
question_label: 'Q\d*|Question'

# Labels its answer.
answer_label: 'A\d*|Answer'

# Labels a note or a warning.
note_label: |
  (?:please |pro[ -]?)?(?:danger|error|failure|critical|warning|warn|caution|attention|important|tip|hint|success
    |example|note|info|information)s?

# `note_names`, which English leaves out: pairs of a label that Baton gives a note, and this language's word for it.

# Heads a column of questions.
question_column: '(?:\w+ )?(?:q|questions?|faqs?)\W*'

# Heads a column of answers.
answer_column: '(?:\w+ )?(?:a|answers?|reply|response)\W*'

# Heads a column of properties' names.
name_column: |
  (?:item|feature|spec|specification|parameter|attribute|characteristic|field|key|name|term)s?|propert(?:y|ies)

# Heads a column of their values.
value_column: |
  (?:value|description|detail|spec|specification|meaning|definition|explanation)s?|data|info(?:rmation)?
  what it (?:means|does|is)

# Heads a column of topics.
topic_column: category|topic|section

# Heads a column that says which products or regions a row is for.
scope_column: products?|models?|regions?|country|applies to

# Heads a column of articles' titles.
title_column: '(?:article[ _]?)?(?:title|name|subject)'

# Heads a column of their texts.
body_column: '(?:(?:article|html)[ _]?)?(?:body|content|description|text|html)(?:[ _(]+html\)?)?'

# Shows that a table lists goods, and no articles.
goods_column: price|sku

# What Excel calls a sheet that nobody has named. English also lists this for languages that have no folder.
unnamed_sheet: sheet|tabelle|feuil|hoja

# May stand before the number of a page.
before_page_number: 'page[ ]'

# Stands between it and the number of pages.
page_of: of

# `after_page_number`, which English leaves out: may follow it.

# Words that keep their hyphen when a line ends after it.
before_a_hyphen: anti built e five four full half high long low non one self short six ten third three two well

# Endings that show that such a hyphen only broke a word.
endings: '(?:ments?|ings?|ed|ers?|ly|able|ness|less|ful|ance|ity|ties|al|ages?)'

# Follows a hyphen with a space, as in "pre- and post-sale".
after_a_loose_hyphen: '(?:and|or)\b'

# A word that cannot end a sentence, so that text struck out after it leaves a hole.
needs_more: is|are|an?|the|and|or|of|to|for|in|at|by|on|from|with|over|under|within

# A help centre's request for feedback below an article.
asks_for_a_vote: |
  (?:was this (?:\w+ )?(?:helpful|useful)
    |did (?:you find (?:it|this)(?: \w+)? (?:helpful|useful)|this (?:\w+ )?(?:answer your question|help(?: you)?)))\?
    (?:\W*(?:yes|no))*\W*
  \d+ out of \d+ found this helpful|have more questions\? submit a request

# Announces a table of contents.
announces_contents: 'contents|\b(?:page|article|jump|sections?|topics)\b'

# Heads a list of links to other articles.
related: |
  see also
  (?:related|similar|recommended|other|more|popular|recently viewed|additional|further|useful)
    (?: (?:help )?(?:articles?|topics?|links?|pages?|posts?|guides?|content|resources|reading|info(?:rmation)?))?
  (?:read|learn) more|read next|next steps?|what['’]?s next|where to go next|resources|references
  (?:articles )?in this (?:section|category)
  you (?:may|might) also (?:like|be interested in)|attachments

# Shows that a link is to a file.
download: download

# Shows that a page only leads to others.
signpost: '\b(?:this (?:section|category|chapter)|(?:articles|guides|topics|pages) below)\b'

# Shows that a sentence does.
points_elsewhere: |
  \b(?:see|read|learn|visit|check|refer|explore|browse|find|discover|look|more|guides?|articles?|pages?|docs)\b

# Announces a list that is part of the answer.
announces_list: '\b(?:these|following)\b(?! (?:\w+ )?(?:articles|guides|topics|pages|links|sections))'

# The title of a page that is missing.
not_found: '^\W*(?:error\W*)?404\b|^not found|\b(?:page|article) not found'

# Says that a site is down for now.
out_of_service: |
  \b(?:under|undergoing|down for) (?:scheduled )?maintenance
  \bbe (?:right back|back (?:soon|shortly))
  \b(?:site|service) (?:is )?(?:temporarily |currently )?unavailable
  ^just a moment

# Stands in for a page that only scripts can show.
needs_scripts: '\b(?:enable|requires?|turn on) javascript|^loading\W*$'

# The whole title of a login page.
sign_in: '(?:please )?(?:sign|log) ?in(?: required)?'

# Asks for consent to cookies.
uses_cookies: '\buses? cookies\b'
