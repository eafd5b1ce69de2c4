"""Every number that is set by hand and decides an answer, with its reason. All others are fitted, by `training/`."""

# Contradictions

# Only this many of the nearest passages in other documents are compared with a passage, sentence by sentence.
PASSAGES_COMPARED = 10
# In a huge folder those are sought only in the documents most like its own, up to this many passages.
PASSAGES_SEARCHED = 5_000
# And each sentence only with this many of theirs, the nearest, since a third is seldom about the same fact.
STATEMENTS_COMPARED = 2
# The cosine below which two sentences are about different matters, and are not worth a model's time.
ALIKE = 0.45
# Two sentences with no differing number and no denial are compared only if they share this much of their words.
NEARLY_THE_SAME = 0.6
# A denial is compared only with a sentence that has this share of the denying clause's words.
SHARED_WITH_DENIAL = 0.3
# A turn also compares this many other documents' passages, if each has at least this chance of answering its question.
SECOND_OPINIONS, MIGHT_ANSWER = 2, 0.01
# The reader's log-odds are cut off here, since beyond it they tell nothing more.
SUREST = 5.0
# The small model's log-odds that two statements conflict, or that their differing numbers are about the same fact,
# which a pair needs in a language that the model has not learned. Below these it is nearly always a false alarm.
IN_OTHER_LANGUAGES = {"conflict": 0.5, "same_fact": -1.0}

# The next five are fitted chances, and each bar says what the two mistakes cost.

# A pair is listed for staff from here. A large site has thousands of pairs, and a long list of false ones is not read.
CLEAR = 0.7
# A sentence that is this surely contradicted is not quoted even in passing.
BEYOND_DOUBT = 0.95
# Below this, no question could make a dispute of a pair, so the reader is spared it.
CONCEIVABLE = 0.03
# Giving one of two answers as the only one is worse than fetching a person for nothing, so the bar is below a half.
DISPUTED = 0.4
# A sales page's claim is not worth the risk if a manual or a policy may deny it, and quoting that instead costs little.
HINTED = 0.05

# A better-ranked document is quoted instead if its confidence is this share of the passage's, disagreeing or not.
ABOUT_AS_SURE = 0.8
# It may also replace a passage that it only seems to dispute, if the reader gives both these log-odds.
READS_AS_AN_ANSWER = 1.5
# A manual or a policy needs only this share of the confidence to answer, to be quoted instead of marketing.
SHARE_FOR_A_HINT = 0.4
# The rest of a paragraph is quoted without its contested sentence if it answers better by this much, in log-odds.
CLEARLY_BETTER = 1.5

# Search

# How the search adds up its scores, as fitted on the training sites and checked on the practice shops. A long article
# has more chances to match, which its size makes up for. The multilingual encoder is the weaker, so keywords count for
# more beside it.
SEARCH_WEIGHTS = {
    "english": {
        "meaning": 1, "heading_meaning": 0.1, "article_meaning": 0.35,
        "keywords": 0.2, "section_keywords": 0.25, "article_keywords": 0.4,
        "length": 0.04, "article_size": -0.05, "platform": 0.11,
    },
    "multilingual": {
        "meaning": 1, "heading_meaning": 0.2, "article_meaning": 0.1,
        "keywords": 1.2, "article_keywords": 0.2, "platform": 0.11,
    },
}  # fmt: skip
# The platform's score, by its fit. Steps for another system are of no use, however well their words match.
PLATFORM_SCORES = {1: 1, 0: 0, -1: -3}
# The passages that are read at first, then if none convinces, and then in other languages too. Each costs about 15 ms
# of one core, and beyond these the answer is seldom found.
READ_QUICKLY, READ_WIDELY, READ_ACROSS = 3, 12, 2
# The windows that the second reader then reads. Each costs about 35 ms of one core.
READ_IN_WINDOWS = 6
# In choosing those, a lead of 1 in the search's sum counts as much as this in the first reader's log-odds.
SEARCH_IN_LOG_ODDS = 10
# The characters that the second reader takes in at once: about 170 tokens, which is what a turn has time for.
WINDOW = 700
# Another document is read for a second opinion if its cosine is within this of the best.
SECOND_OPINION_MARGIN = 0.2
# Below this cosine an internal note is on another subject, and is not shown on the ticket.
STAFF_NOTE_MEANING = 0.3

# Confidence: the fitted chance that the quote around a passage is the right answer

# Enough to answer. On real sites, a lower bar adds about as many wrong answers as right ones, and a customer who is
# not answered is still offered the article.
SURE = 0.5
# A message such as "how do I undo that?" is taken for a new question only from here, since it fits many articles.
SURE_OUT_OF_CONTEXT = 0.6
# After an objection, another part of the same article is given from here. Below, it is mostly on another problem.
SURE_IN_THE_REST = 0.75
# Enough to read no further, and enough to ask no LLM.
CONVINCED, CERTAIN = 0.7, 0.85
# A passage for another product or region from here on is a rival answer, so the customer is asked which they mean.
RIVAL = 0.15
# Rivals share the confidence, so they are worth that question even when none is sure.
WORTH_ASKING = 0.2
# An unsure passage from here on is checked for a conflict, which tells staff more than "no evidence" does.
PROBABLY_THE_TOPIC = 0.15
# An unsure passage from here on is offered as related.
WORTH_OFFERING = 0.01
# A passage about safety is quoted to a report of danger from here. The reader expects a question, and underrates it.
MAY_APPLY_TO_DANGER = 0.02

# The length of a quote

# From this chance that a question asks how to do or fix something, it gets whole procedures. A missing step does more
# harm than a needless one, so the bar is low.
MAY_WANT_STEPS = 0.3
# From this chance it may also get the longest of the lengths below.
WANTS_STEPS = 0.7
# Such a question also gets the article's likeliest numbered list, from this fitted chance that the answer needs it.
STEPS_NEEDED = 0.05
# The fitted chance that the answer needs another passage, and the characters up to which that is worth adding it: half
# a phone's screen, a whole one, and two. Only a numbered list may be longer.
QUOTE_LENGTHS = ((0.07, 950), (0.12, 1370), (0.2, 2470))
# Another row needs this chance. A needless paragraph only pads an answer, but a needless row gives a second value.
ROW_NEEDED = 0.3
# The second reader decides on the passages that have this chance before it has read them, in up to this many windows.
WORTH_READING, READ_FOR_A_QUOTE = 0.05, 4
# Rows for several products or regions up to this length are all given, which saves the customer a question.
SHORT_ROWS = 520
